import type { Problem } from "../../../../engine/rule.ts";
import { signedBytes } from "../../../../jose/dsse.ts";
import { formatValue, isObject, type JsonObject, mismatchMessage } from "../../../../json.ts";
import type { PublicJwk, Tools } from "../binding.ts";

/** A stranger's envelope, read as leniently as it can be, so that one flaw neither hides nor feigns another. */
export interface Opened {
  bytes: Buffer;
  payload: JsonObject;
  /** What its signatures must be over. */
  message: Buffer;
  signatures: { keyid: unknown; bytes: Buffer }[];
  flaws: string[];
  /** Apart from the others, since a verifier skips such a signature. */
  signatureFlaws: string[];
}

const CURVE_OF = new Map<unknown, string>([
  ["Ed25519", "Ed25519"],
  ["EdDSA", "Ed25519"],
  ["ES256", "P-256"],
]);

export const sentences = (flaws: readonly Problem[]) => flaws.filter((flaw) => typeof flaw === "string");

function base64Flaw(name: string, text: unknown): Problem {
  if (typeof text !== "string") return mismatchMessage(name, text, "a string");
  if (!/^([A-Za-z0-9+/]*|[\w-]*)={0,2}$/.test(text)) return `\`${name}\` is not base64 in one alphabet.`;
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

/** Throws a sentence if there is no payload to read. */
export function openEnvelope(envelope: unknown, expectedType: string, tools: Tools): Opened {
  if (!isObject(envelope)) throw new Error(`It is ${formatValue(envelope ?? null)}, not a DSSE envelope.`);
  const { payloadType, payload: text, signatures } = envelope;
  if (typeof text !== "string")
    throw new Error(`It is no DSSE envelope: ${mismatchMessage("payload", text, "a string")}`);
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
    flaws: sentences([
      payloadType !== expectedType && mismatchMessage("payloadType", payloadType, formatValue(expectedType)),
      base64Flaw("payload", text),
      !isCanonical(bytes, payload, tools) && "The payload is not its own RFC 8785 serialization.",
      !Array.isArray(signatures) && mismatchMessage("signatures", signatures, "an array"),
    ]),
    signatureFlaws: sentences(
      entries.flatMap(({ keyid, sig }) => [
        base64Flaw("sig", sig),
        keyid !== undefined && typeof keyid !== "string" && mismatchMessage("keyid", keyid, "a string"),
      ]),
    ),
  };
}

/** `keyid` is only a hint, so every signature is tried. A key with an `alg` counts only under it. */
export function isSignedBy(key: PublicJwk, { message, signatures }: Opened, tools: Tools): boolean {
  if (key.alg !== undefined && CURVE_OF.get(key.alg) !== key.crv) return false;
  try {
    return signatures.some(({ bytes }) => tools.verify(key, message, bytes));
  } catch {
    // A JWK that is no key signed nothing.
    return false;
  }
}

/** Each subject's name and SHA-256, whatever they are. */
export function subjectsOf({ subject }: JsonObject): { name: unknown; digest: unknown }[] {
  return (Array.isArray(subject) ? subject : []).map((entry) => ({ name: entry?.name, digest: entry?.digest?.sha256 }));
}
