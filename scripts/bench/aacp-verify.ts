// The reference verifier compared with jose's `jwtVerify`, which has its key imported and checks only the signature and
// the times.
import { importJWK, jwtVerify } from "jose";
import { verifyRequest } from "../../harness/drafts/aacp/verify/encoder.ts";
import { validScenario } from "../../harness/drafts/aacp/verify/scenario.ts";
import { DEFAULT_CONTEXT } from "../../harness/engine/case.ts";
import { publicJwk } from "../../harness/jose/keys.ts";
import type { Algorithm } from "../../harness/protocol/names.ts";
import { verifyCredential } from "../../implementations/reference/aacp/index.ts";
import { verifyOptionsFor } from "../../implementations/reference/operations.ts";
import { type Benchmark, type Figure, wallTimeInTurns } from "./benchmark.ts";

const CREDENTIALS = 500;

async function figureFor(algorithm: Algorithm): Promise<Figure> {
  const context = { ...DEFAULT_CONTEXT, algorithm, now: Math.floor(Date.now() / 1000) };
  const model = validScenario(context, "model");
  const options = verifyOptionsFor(verifyRequest(model, []));
  const key = await importJWK(publicJwk(model.credential.key));
  const credentials = Array.from(
    { length: CREDENTIALS },
    (_, index) => verifyRequest(validScenario(context, String(index)), []).credential,
  );
  const overAll = (verify: (credential: string) => Promise<unknown>) => async () => {
    for (const credential of credentials) await verify(credential);
  };
  const [reference = 0, jose = 0] = await wallTimeInTurns(15, [
    overAll((credential) => verifyCredential(credential, options)),
    overAll((credential) => jwtVerify(credential, key)),
  ]);
  const rate = (milliseconds: number) => ((CREDENTIALS * 1000) / milliseconds).toFixed(0);
  const detail = `${rate(reference)} a second, to ${rate(jose)}`;
  return { name: `${algorithm}, credentials a second to those of jose`, value: jose / reference, atLeast: 0.8, detail };
}

export const aacpVerify: Benchmark = async () => [
  await figureFor("ES256"),
  await figureFor("EdDSA"),
  await figureFor("RS256"),
];
