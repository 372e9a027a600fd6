import { isObject, type JsonObject } from "../json.ts";

/** The header or the claims, decoded as far as they go. */
export interface Part {
  bytes?: Buffer;
  text?: string;
  members?: JsonObject;
}

export interface Token {
  segments: string[];
  header: Part;
  claims: Part;
  signature?: Buffer;
}

/** Reads past padding, white space and the other alphabet, so that a wrong spelling hides no second flaw. */
function bytesOf(segment: string): Buffer | undefined {
  const digits = segment.replace(/[\s=]/g, "");
  return /[^\w+/-]/.test(digits) || digits.length % 4 === 1 ? undefined : Buffer.from(digits, "base64");
}

function partOf(segment: string): Part {
  const part: Part = { bytes: bytesOf(segment) };
  if (!part.bytes) return part;
  try {
    part.text = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(part.bytes);
    const value: unknown = JSON.parse(part.text);
    if (isObject(value)) part.members = value;
  } catch {
    // The member that is missing tells the rules which step failed.
  }
  return part;
}

export function decodeToken(compact: string): Token {
  const segments = compact.split(".");
  if (segments.length !== 3) return { segments, header: {}, claims: {} };
  const [header = "", claims = "", signature = ""] = segments;
  return { segments, header: partOf(header), claims: partOf(claims), signature: bytesOf(signature) };
}

/** `typ` is a media type: its case, the `application/` prefix and parameters are free. */
export function hasType({ typ }: JsonObject, subtype: string): boolean {
  const [name] = typeof typ === "string" ? typ.toLowerCase().split(";") : [];
  const bare = typeof typ === "string" && typ.includes(";") ? name?.trimEnd() : name;
  return bare === subtype || bare === `application/${subtype}`;
}
