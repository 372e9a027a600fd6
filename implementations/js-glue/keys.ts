import { createPublicKey } from "node:crypto";
import type { VerifyRequest } from "../../harness/drafts/aacp/messages.ts";
import type { Expected } from "./library.ts";
import { setup } from "./setup.ts";

type Trust = Pick<VerifyRequest["trust"], "issuers" | "algorithms">;
type Jwk = Trust["issuers"][number]["keys"][number];
export type Candidate = Pick<Expected, "key" | "algorithms" | "issuer">;

function toPem(jwk: Jwk): string {
  const type = jwk.kty === "RSA" ? setup.rsaFormat : "spki";
  return createPublicKey({ key: jwk, format: "jwk" }).export({ type, format: "pem" }).toString();
}

/**
 * The usable keys under a `kid`, each with its one algorithm and its owner, which the library then compares with `iss`.
 * There may be several, since a `kid` is unique only within an issuer.
 */
export function keysFor(kid: unknown, { issuers, algorithms }: Trust): [Candidate, ...Candidate[]] {
  const [first, ...others] = issuers.flatMap(({ iss, keys }) =>
    keys
      .filter((jwk) => jwk.kid === kid && algorithms.includes(jwk.alg))
      .map((jwk) => ({ key: toPem(jwk), algorithms: setup.algorithmList ? [jwk.alg] : undefined, issuer: iss })),
  );
  if (first) return [first, ...others];
  if (setup.algorithmList) throw new Error("no trusted key has this kid and a permitted algorithm");
  return [{ key: undefined, algorithms: undefined }];
}

/** The result of a check that succeeds under any of the keys. Otherwise it rejects with all the reasons. */
export function underAny<T>(candidates: Candidate[], check: (candidate: Candidate) => Promise<T>): Promise<T> {
  return Promise.any(candidates.map(check)).catch(({ errors }: AggregateError) => {
    throw new Error(errors.map(({ message }) => message).join("; "));
  });
}
