import { preAuthEncoding } from "@sigstore/core/dist/dsse.js";

export const IN_TOTO_TYPE = "application/vnd.in-toto+json";
export const IN_TOTO_STATEMENT = "https://in-toto.io/Statement/v1";

export interface Envelope {
  payloadType: string;
  payload: string;
  signatures: { keyid?: string; sig: string }[];
}

export function signedBytes(payloadType: string, payload: Buffer): Buffer {
  return preAuthEncoding(payloadType, payload);
}

export function subject(name: string, sha256: string) {
  return { name, digest: { sha256 } };
}
