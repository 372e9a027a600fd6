import { preAuthEncoding } from "@sigstore/core/dist/dsse.js";
import type { Tools } from "../drafts/aqs/bindings/binding.ts";
import type { Signature } from "../drafts/aqs/world.ts";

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

export function envelope(
  payloadType: string,
  payload: Buffer,
  signatures: readonly Signature[],
  tools: Tools,
): Envelope {
  const message = signedBytes(payloadType, payload);
  return {
    payloadType,
    payload: payload.toString("base64"),
    signatures: signatures.map((signature) => ({
      keyid: signature.keyId,
      sig: tools.sign(signature, message).toString("base64"),
    })),
  };
}

export function subject(name: string, sha256: string) {
  return { name, digest: { sha256 } };
}
