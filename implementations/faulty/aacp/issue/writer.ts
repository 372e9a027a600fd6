import { sign } from "node:crypto";
import { SCHEMES } from "../../../reference/aacp/algorithms.ts";
import type { Signer } from "../../../reference/aacp/signer.ts";
import { issuer } from "./issuer.ts";

/** The reference's `signJwt`, as steps. */
interface Writer {
  header(header: object): string;
  claims(claims: Record<string, unknown>): string;
  encoding: BufferEncoding;
  segment(bytes: Buffer): string;
  signature(input: Buffer, signer: Signer): Buffer;
  join(segments: string[]): string;
}

export function signatureOf(input: Buffer, { alg, key }: Signer): Buffer {
  return sign(SCHEMES[alg].hash, input, { key, ...SCHEMES[alg].options });
}

const WRITER: Writer = {
  header: JSON.stringify,
  claims: JSON.stringify,
  encoding: "utf8",
  segment: (bytes) => bytes.toString("base64url"),
  signature: signatureOf,
  join: (segments) => segments.join("."),
};

/** The reference issuer, with one step of writing the token replaced. */
export function writingIssuer(changes: Partial<Writer>) {
  const steps = { ...WRITER, ...changes };
  return issuer({
    async sign(header, claims, signer) {
      const texts = [steps.header(header), steps.claims({ ...claims })];
      const signed = texts.map((text) => steps.segment(Buffer.from(text, steps.encoding)));
      return steps.join([...signed, steps.segment(steps.signature(Buffer.from(signed.join(".")), signer))]);
    },
  });
}
