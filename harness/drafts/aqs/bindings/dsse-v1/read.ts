import type { Problem } from "../../../../engine/rule.ts";
import { signedBytes } from "../../../../jose/dsse.ts";
import { formatValue, isObject, type JsonObject, mismatchMessage } from "../../../../json.ts";
import type { PublicJwk, Tools } from "../binding.ts";

/** An untrusted envelope. It is parsed leniently, so that one problem does not hide another or cause a false one. */
export interface Opened {
  bytes: Buffer;
  payload: JsonObject;
  /** The bytes that its signatures must cover. */
  message: Buffer;
  signatures: { keyid: unknown; bytes: Buffer }[];
  problems: string[];
  /** Kept separate, because a verifier skips a malformed signature. */
  signatureProblems: string[];
}

const CURVE_OF = new Map<unknown, string>([
  ["Ed25519", "Ed25519"],
  ["EdDSA", "Ed25519"],
  ["ES256", "P-256"],
]);

export const messagesOf = (problems: readonly Problem[]) => problems.filter((problem) => typeof problem === "string");

function base64Problem(name: string, text: unknown): Problem {
  if (typeof text !== "string") return mismatchMessage(name, text, "a string");
  if (!/^([A-Za-z0-9+/]*|[\w-]*)={0,2}$/.test(text))
    return `\`${name}\` is not valid base64, or mixes the two alphabets.`;
  return text.length % 4 !== 0 && `\`${name}\` is not padded to a multiple of four characters.`;
}

function isCanonical(bytes: Buffer, payload: JsonObject, tools: Tools): boolean {
  try {
    return bytes.equals(Buffer.from(tools.canonical(payload)));
  } catch {
    return false;
  }
}

function parsed(bytes: Buffer): JsonObject {
  let value: unknown;
  try {
    value = JSON.parse(bytes.toString());
  } catch {
    throw new Error("Its `payload` is not JSON in base64.");
  }
  if (!isObject(value)) throw new Error(`Its payload is ${formatValue(value)}, not an object.`);
  return value;
}

/** Throws an error with a message for the user if the payload cannot be read. */
export function openEnvelope(envelope: unknown, expectedType: string, tools: Tools): Opened {
  if (!isObject(envelope)) throw new Error(`It is ${formatValue(envelope ?? null)}, not a DSSE envelope.`);
  const { payloadType, payload: text, signatures } = envelope;
  if (typeof text !== "string")
    throw new Error(`It is not a DSSE envelope: ${mismatchMessage("payload", text, "a string")}`);
  const bytes = Buffer.from(text, "base64");
  const payload = parsed(bytes);
  const entries = [signatures ?? []].flat().map((entry) => (isObject(entry) ? entry : {}));
  return {
    bytes,
    payload,
    message: signedBytes(typeof payloadType === "string" ? payloadType : expectedType, bytes),
    signatures: entries.flatMap(({ keyid, sig }) =>
      typeof sig === "string" ? [{ keyid, bytes: Buffer.from(sig, "base64") }] : [],
    ),
    problems: messagesOf([
      payloadType !== expectedType && mismatchMessage("payloadType", payloadType, formatValue(expectedType)),
      base64Problem("payload", text),
      !isCanonical(bytes, payload, tools) && "The payload is not in the canonical form of RFC 8785.",
      !Array.isArray(signatures) && mismatchMessage("signatures", signatures, "an array"),
    ]),
    signatureProblems: messagesOf(
      entries.flatMap(({ keyid, sig }) => [
        base64Problem("sig", sig),
        keyid !== undefined && typeof keyid !== "string" && mismatchMessage("keyid", keyid, "a string"),
      ]),
    ),
  };
}

/** `keyid` is only a hint, so every signature is tried. A key that has an `alg` is used only with that algorithm. */
export function isSignedBy(key: PublicJwk, { message, signatures }: Opened, tools: Pick<Tools, "verify">): boolean {
  if (key.alg !== undefined && CURVE_OF.get(key.alg) !== key.crv) return false;
  try {
    return signatures.some(({ bytes }) => tools.verify(key, message, bytes));
  } catch {
    // An invalid JWK cannot have signed anything.
    return false;
  }
}

/** Each subject's name and SHA-256 digest, without checking their types. */
export function subjectsOf({ subject }: JsonObject): { name: unknown; digest: unknown }[] {
  return (Array.isArray(subject) ? subject : []).map((entry) => ({ name: entry?.name, digest: entry?.digest?.sha256 }));
}
