// How a statement that someone else issued goes into a `dsse-v1` bundle, and what can be changed in it.

import { createPublicKey } from "node:crypto";
import { memoizeByObject } from "../../../collections.ts";
import type { Habit } from "../../../engine/exchange-script.ts";
import type { Problem } from "../../../engine/rule.ts";
import { type Envelope, IN_TOTO_TYPE } from "../../../jose/dsse.ts";
import type { PublicJwk } from "../bindings/binding.ts";
import { Encoder } from "../bindings/dsse-v1/encoder.ts";
import { ISSUING } from "../bindings/dsse-v1/issuing.ts";
import { isSignedBy, type Opened, openEnvelope } from "../bindings/dsse-v1/read.ts";
import { TOOLS } from "../bindings/tools.ts";
import type { Artifact, Context } from "../linked-request.ts";
import type { QualifyRequest } from "../messages.ts";
import type { ExchangeFormat, PinnedIssuer } from "./format.ts";

const NAME = "dsse-v1";
const SUITE_OF = new Map<unknown, string>([
  ["Ed25519", "Ed25519"],
  ["P-256", "ES256"],
]);

function opened(statement: unknown): Opened | undefined {
  try {
    return openEnvelope(statement, IN_TOTO_TYPE, TOOLS);
  } catch {
    return undefined;
  }
}

/** An issuer's description also lists its keys for AACP. A context that had one of those would not be valid. */
function pinnable({ kty, crv, x, y, kid }: PublicJwk): PublicJwk[] {
  const [key, alg] = [{ kty, crv, x, ...(crv === "P-256" && { y }) }, SUITE_OF.get(crv)];
  try {
    createPublicKey({ key: key as { kty: string }, format: "jwk" });
  } catch {
    return [];
  }
  return alg ? [{ ...key, kid: kid || "unnamed", alg }] : [];
}

/** The status chain is about the issued statement, because it takes its digest from `serialize`. */
class EncoderAround extends Encoder {
  readonly #statement: unknown;
  readonly #issuer: PinnedIssuer;

  constructor(statement: unknown, issuer: PinnedIssuer) {
    super(TOOLS);
    this.#statement = statement;
    this.#issuer = issuer;
  }

  override serialize(artifact: Artifact): Buffer {
    return (artifact.type === "statement" && opened(this.#statement)?.bytes) || super.serialize(artifact);
  }

  override seal(artifact: Artifact): Envelope {
    return artifact.type === "statement" ? (this.#statement as Envelope) : super.seal(artifact);
  }

  override context(context: Context) {
    const keys = this.#issuer.keys.flatMap(pinnable);
    const suites = [...new Set([...context.suites, ...keys.map(({ alg }) => alg)])] as Context["suites"];
    const trust = super.context({ ...context, suites });
    // If the issuer has no key of a suite, the scenario's own issuer stays pinned.
    return keys.length > 0 ? Object.assign(trust, { issuers: [{ id: this.#issuer.iss, threshold: 1, keys }] }) : trust;
  }
}

/** The statement of a request, and the `keyid` of each signature that a verifier which trusts it would not count. */
const partsOf = memoizeByObject(({ bundle, context }: QualifyRequest) => {
  const { statement } = bundle as { statement: unknown };
  const keys = (context as { issuers: { keys: PublicJwk[] }[] }).issuers.flatMap((party) => party.keys);
  const envelope = opened(statement);
  const good = (envelope?.signatures ?? []).flatMap((signature) => {
    const signers = keys.filter((key) => envelope && isSignedBy(key, { ...envelope, signatures: [signature] }, TOOLS));
    const { keyid } = signature;
    return signers.length > 0 ? [{ keyid, isFound: !keyid || signers.some(({ kid }) => kid === keyid) }] : [];
  });
  const wrongIds = good.some(({ isFound }) => isFound) ? [] : good.map(({ keyid }) => keyid);
  const { critical } = Object(envelope?.payload.predicate);
  return { statement, critical, wrongIds, isPinned: (keyid: unknown) => keys.some(({ kid }) => kid === keyid) };
});

const habit = (
  name: string,
  description: string,
  isIn: (parts: ReturnType<typeof partsOf>) => boolean,
): Habit<QualifyRequest> => ({
  ...{ name, description },
  cases: [`aqs.verify/bytes/${name}@${NAME}`],
  isIn: (request) => request.binding === NAME && isIn(partsOf(request)),
});

function otherReasons(request: QualifyRequest): Problem[] {
  const { payload, signatures } = Object(partsOf(request).statement);
  const texts = [payload, ...[signatures].flat().map((entry) => entry?.sig)].map(String);
  const standard = texts.map((text) => text.replaceAll("-", "+").replaceAll("_", "/"));
  return [
    standard.some((text) => Buffer.from(text, "base64").toString("base64") !== text) &&
      "its base64 is not in the usual form",
  ];
}

const withSignatures = (statement: unknown, change: (signatures: Opened["signatures"]) => object[]) => ({
  ...(statement as object),
  signatures: change(opened(statement)?.signatures ?? []),
});

const flipped = (bytes: Buffer) => Buffer.from(bytes.map((byte, at) => (at === bytes.length >> 2 ? byte ^ 1 : byte)));

export const DSSE_V1_FORMAT: ExchangeFormat = {
  name: NAME,
  issuing: ISSUING,
  encode: (linked, statement, issuer) => new EncoderAround(statement, issuer).encode(linked),
  withAlteredPayload(statement) {
    const payload = opened(statement)?.payload ?? {};
    const predicate = { ...Object(payload.predicate) };
    predicate.expiresAt = Number(predicate.expiresAt) + 1;
    return {
      ...(statement as object),
      payload: Buffer.from(JSON.stringify({ ...payload, predicate })).toString("base64"),
    };
  },
  withAlteredSignatures: (statement) =>
    withSignatures(statement, (all) =>
      all.map(({ keyid, bytes }) => ({ keyid, sig: flipped(bytes).toString("base64") })),
    ),
  withoutSignatures: (statement) => withSignatures(statement, () => []),
  habits: [
    habit("keyid-unknown", "its `keyid` names no key of the issuer", ({ wrongIds, isPinned }) =>
      wrongIds.some((keyid) => !isPinned(keyid)),
    ),
    habit("keyid-of-other-key", "its `keyid` names another key of the issuer", ({ wrongIds, isPinned }) =>
      wrongIds.some(isPinned),
    ),
    habit("critical-itself", "its `critical` lists `critical`", ({ critical }) =>
      [critical].flat().includes("critical"),
    ),
  ],
  otherReasons,
};
