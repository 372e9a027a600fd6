import { createCipheriv } from "node:crypto";
import { Seeded } from "../../../engine/case.ts";
import { signerFor } from "../../../jose/sign.ts";
import { base64url, compact, type Segments } from "../../../jose/token.ts";
import { CREDENTIAL_TYPE, type VerifyFamily } from "./encoder.ts";
import { credential, defect, keyOf, validCredential } from "./steps.ts";

const { edit, segments, text } = credential;
const COMPACT = ["JWS-COMPACT", "AACP-SIGNED-JWT"];
/** Anyone can make such a token, which matters more than its form. */
const UNSIGNED = COMPACT.toReversed();

function encrypted({ claims }: Segments): string {
  const protectedHeader = base64url(JSON.stringify({ alg: "dir", enc: "A256GCM", typ: CREDENTIAL_TYPE }));
  const seeded = new Seeded(claims);
  const iv = seeded.bytes("iv").subarray(0, 12);
  const cipher = createCipheriv("aes-256-gcm", seeded.bytes("key"), iv).setAAD(Buffer.from(protectedHeader));
  const ciphertext = Buffer.concat([cipher.update(claims, "base64url"), cipher.final()]);
  return [protectedHeader, "", ...[iv, ciphertext, cipher.getAuthTag()].map(base64url)].join(".");
}

const nested = edit((token) => {
  const inner = compact(token);
  token.header.cty = "JWT";
  token.serialize.claims = () => inner;
});

export const form: VerifyFamily = {
  name: "form",
  groups: [
    {
      twin: validCredential,
      changes: [
        defect(
          "empty",
          COMPACT,
          "The credential is an empty string",
          text(() => ""),
        ),
        defect(
          "only-dots",
          COMPACT,
          "The credential is two dots",
          text(() => ".."),
        ),
        defect(
          "one-segment",
          UNSIGNED,
          "Only the claims segment is sent",
          segments((parts) => parts.claims),
        ),
        defect(
          "two-segments",
          UNSIGNED,
          "The signature and its dot are missing",
          segments((parts) => `${parts.header}.${parts.claims}`),
        ),
        defect(
          "trailing-dot",
          COMPACT,
          "A dot follows the signature",
          text((token) => `${token}.`),
        ),
        defect(
          "leading-dot",
          COMPACT,
          "A dot precedes the header",
          text((token) => `.${token}`),
        ),
        defect(
          "four-segments",
          COMPACT,
          "A fourth segment follows the signature",
          text((token) => `${token}.AAAA`),
        ),
        defect(
          "five-segments",
          COMPACT,
          "Two more segments follow the signature, as many as a JWE has",
          text((token) => `${token}.AAAA.AAAA`),
        ),
        defect(
          "doubled-dot",
          COMPACT,
          "There are two dots before the signature",
          segments((parts) => `${parts.header}.${parts.claims}..${parts.signature}`),
        ),
        defect(
          "detached-claims",
          COMPACT,
          "The claims segment is left empty, as for a detached payload",
          segments((parts) => `${parts.header}..${parts.signature}`),
        ),
        defect(
          "json-flattened",
          COMPACT,
          "A valid JWS is sent in the flattened JSON form",
          segments((parts) =>
            JSON.stringify({ protected: parts.header, payload: parts.claims, signature: parts.signature }),
          ),
        ),
        defect(
          "json-general",
          COMPACT,
          "A valid JWS is sent in the general JSON form",
          segments((parts) =>
            JSON.stringify({
              payload: parts.claims,
              signatures: [{ protected: parts.header, signature: parts.signature }],
            }),
          ),
        ),
        defect(
          "bare-claims",
          ["AACP-SIGNED-JWT"],
          "The claims are sent as plain JSON",
          segments((parts) => Buffer.from(parts.claims, "base64url").toString()),
        ),
        defect("jwe", ["AACP-SIGNED-JWT"], "The claims are encrypted as a JWE, and not signed", segments(encrypted)),
        defect(
          "nested-forged",
          "BCP-EVERY-LAYER",
          "A token signed by the issuer wraps a nested credential that an untrusted key signed",
          edit((token, scenario) => {
            const inner = compact({ ...token, sign: signerFor(keyOf(scenario, "stranger")) });
            token.header.cty = "JWT";
            token.serialize.claims = () => inner;
          }),
        ),
        defect(
          "nested-outer-forged",
          "BCP-EVERY-LAYER",
          "A token signed by an untrusted key wraps a valid nested credential",
          nested,
          credential.signedBy("stranger"),
        ),
        defect(
          "nested-outer-unsigned",
          "BCP-EVERY-LAYER",
          "A token with an empty signature wraps a valid nested credential",
          nested,
          credential.unsigned,
        ),
      ],
    },
  ],
};
