import {
  createHash,
  createPrivateKey,
  createPublicKey,
  type JsonWebKey,
  type KeyObject,
  sign,
  verify,
} from "node:crypto";
import { LIMITS } from "../files/limits.ts";
import { errorAt, type ParsedFile } from "../files/parsed-file.ts";
import { asReport, parseJson } from "../files/read-json.ts";
import { decodeText, readSource, withFile } from "../files/user-files.ts";
import { type Envelope, IN_TOTO_STATEMENT, IN_TOTO_TYPE, signedBytes, subject } from "../jose/dsse.ts";
import { importPrivateJwk } from "../jose/keys.ts";
import { isObject } from "../json.ts";
import type { Report } from "../protocol/report.ts";
import { UsageError } from "../usage-error.ts";

const IMPORTS = {
  private: { pem: createPrivateKey, jwk: importPrivateJwk },
  public: { pem: createPublicKey, jwk: (key: JsonWebKey) => createPublicKey({ key, format: "jwk" }) },
};

type Kind = keyof typeof IMPORTS;

function fromPem(text: string, kind: Kind): KeyObject {
  try {
    return IMPORTS[kind].pem(text);
  } catch (cause) {
    throw new Error("its PEM is truncated or damaged, or does not contain such a key", { cause });
  }
}

function fromJwk({ content }: ParsedFile, kind: Kind): KeyObject {
  if (!isObject(content)) throw new Error("expected a JSON object");
  return IMPORTS[kind].jwk(content as JsonWebKey);
}

function readKey(path: string, kind: Kind): KeyObject {
  const source = readSource(path);
  const { text } = source;
  // OpenSSL's messages for these two mistakes do not name the cause.
  if (/-----BEGIN ENCRYPTED|Proc-Type: 4,ENCRYPTED/.test(text))
    throw new UsageError(
      `The key in ${path} is encrypted. \`openssl pkey -in FILE\` prints it without its passphrase.`,
    );
  if (kind === "private" && text.includes("PUBLIC KEY-----") && !text.includes("PRIVATE KEY-----"))
    throw new UsageError(`${path} contains a public key, but signing needs the private key.`);
  const what = `a ${kind} key, in PEM or as a JWK`;
  const key = withFile(path, `read ${what}, from`, () =>
    /^ *-----BEGIN/m.test(text) ? fromPem(text, kind) : fromJwk(parseJson(source, what), kind),
  );
  if (key.asymmetricKeyType === "ed25519" || key.asymmetricKeyDetails?.namedCurve === "prime256v1") return key;
  throw new UsageError(`The key in ${path} is neither Ed25519 nor P-256.`);
}

export const readPrivateKey = (path: string) => readKey(path, "private");
export const readPublicKey = (path: string) => readKey(path, "public");

/** The SHA-256 of the public key in DER, as `openssl pkey -pubout -outform der | sha256sum` prints it. */
export function fingerprint(key: KeyObject): string {
  const publicKey = key.type === "private" ? createPublicKey(key) : key;
  return createHash("sha256")
    .update(publicKey.export({ type: "spki", format: "der" }))
    .digest("hex");
}

const PREDICATE_TYPE = "urn:agent-conformance:report:1";

export const SIGNATURE_CAVEAT = "A signature proves only who published a report, not that its results are true.";

const hashFor = (key: KeyObject) => (key.asymmetricKeyType === "ec" ? "sha256" : null);

/** The subject is the report's file, since the suite never sees the implementation's own bytes. */
export function signReport(report: Report, key: KeyObject, file: { name: string; bytes: Uint8Array }): Envelope {
  const statement = {
    _type: IN_TOTO_STATEMENT,
    subject: [subject(file.name, createHash("sha256").update(file.bytes).digest("hex"))],
    predicateType: PREDICATE_TYPE,
    predicate: report,
  };
  const payload = Buffer.from(JSON.stringify(statement));
  const sig = sign(hashFor(key), signedBytes(IN_TOTO_TYPE, payload), key).toString("base64");
  return {
    payloadType: IN_TOTO_TYPE,
    payload: payload.toString("base64"),
    signatures: [{ keyid: fingerprint(key), sig }],
  };
}

/** Returns undefined if the file has no `payloadType`, and so is not meant as a DSSE envelope. */
export function envelopeIn(file: ParsedFile): Envelope | undefined {
  const { payloadType, payload, signatures } = Object(file.content);
  if (payloadType === undefined) return undefined;
  const wrong = (expected: string, ...steps: (string | number)[]) =>
    errorAt(file, steps, `not a signed report: /${steps.join("/")} must be ${expected}`);
  if (typeof payloadType !== "string") throw wrong("a string", "payloadType");
  if (typeof payload !== "string") throw wrong("a string", "payload");
  if (!Array.isArray(signatures) || signatures.length > LIMITS.signaturesPerEnvelope)
    throw wrong(`an array of at most ${LIMITS.signaturesPerEnvelope}`, "signatures");
  const unsigned = signatures.findIndex((one) => typeof one?.sig !== "string");
  if (unsigned !== -1) throw wrong("a string", "signatures", unsigned, "sig");
  return { payloadType, payload, signatures };
}

export function isSignedBy({ payloadType, payload, signatures }: Envelope, key: KeyObject): boolean {
  const message = signedBytes(payloadType, Buffer.from(payload, "base64"));
  return signatures.some((one) => verify(hashFor(key), message, key, Buffer.from(one.sig, "base64")));
}

export function reportIn({ payloadType, payload }: Envelope, path: string): Report {
  const file = parseJson(decodeText(`${path} (its payload)`, Buffer.from(payload, "base64")), "an in-toto statement");
  const { predicateType, predicate = null } = Object(file.content);
  if (payloadType !== IN_TOTO_TYPE || predicateType !== PREDICATE_TYPE)
    throw new UsageError(`${path} is signed, but is not an in-toto statement of the type ${PREDICATE_TYPE}.`);
  return asReport(file, predicate, ["predicate"]);
}
