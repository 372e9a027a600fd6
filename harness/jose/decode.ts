import { isObject, type JsonObject } from "../json.ts";

/** The header or the claims. If a decoding step fails, its member and the later ones are absent. */
export interface DecodedPart {
  bytes?: Buffer;
  text?: string;
  members?: JsonObject;
}

export interface DecodedToken {
  segments: string[];
  header: DecodedPart;
  claims: DecodedPart;
  signature?: Buffer;
}

/** Tolerates padding, white space and standard base64, so that a wrong encoding does not hide a second problem. */
function decodeSegment(segment: string): Buffer | undefined {
  const digits = segment.replace(/[\s=]/g, "");
  return /[^\w+/-]/.test(digits) || digits.length % 4 === 1 ? undefined : Buffer.from(digits, "base64");
}

function decodePart(segment: string): DecodedPart {
  const part: DecodedPart = { bytes: decodeSegment(segment) };
  if (!part.bytes) return part;
  try {
    part.text = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(part.bytes);
    const value: unknown = JSON.parse(part.text);
    if (isObject(value)) part.members = value;
  } catch {
    // The rules can tell which step failed from the member that is absent.
  }
  return part;
}

export function decodeToken(compact: string): DecodedToken {
  const segments = compact.split(".");
  if (segments.length !== 3) return { segments, header: {}, claims: {} };
  const [header = "", claims = "", signature = ""] = segments;
  return { segments, header: decodePart(header), claims: decodePart(claims), signature: decodeSegment(signature) };
}

/** `typ` is a media type, so its letter case, the `application/` prefix and any parameters are ignored. */
export function hasType({ typ }: JsonObject, subtype: string): boolean {
  const [name] = typeof typ === "string" ? typ.toLowerCase().split(";") : [];
  const bare = typeof typ === "string" && typ.includes(";") ? name?.trimEnd() : name;
  return bare === subtype || bare === `application/${subtype}`;
}
