import { base64url, compact, type Part } from "../../../jose/token.ts";
import type { VerifyFamily } from "./encoder.ts";
import { claim, credential, defect, either, header, type VerifyStep, validCredential } from "./steps.ts";

const { edit, segments, text } = credential;

const padding = (segment: string) => "=".repeat(4 - (segment.length % 4));
const standardAlphabet = (segment: string) => segment.replaceAll("-", "+").replaceAll("_", "/");
const insert = (segment: string, extra: string) => `${segment.slice(0, 20)}${extra}${segment.slice(20)}`;

/** Rewrites a segment before signing. Spaces pad its length to `remainder` modulo 3, which decides how it ends. */
const encoded = (part: Part, remainder: number, rewrite: (segment: string) => string) =>
  edit((token) => {
    token.serialize[part] = (json) => json + " ".repeat((remainder + 3 - (Buffer.byteLength(json) % 3)) % 3);
    token.encode[part] = (bytes) => rewrite(base64url(bytes));
  });

const signatureText = (rewrite: (segment: string) => string) =>
  segments((parts) => `${parts.header}.${parts.claims}.${rewrite(parts.signature)}`);

// Its encoding contains both `-` and `_`, at any offset.
const NEEDS_URL_ALPHABET = "???>>>";

const signatureNeedingUrlAlphabet = edit((token) => {
  while (!/[-_][^.]*$/.test(compact(token))) token.claims.jti += "0";
});

const malformed = (name: string, description: string, ...steps: VerifyStep[]) =>
  defect(name, "JWS-BASE64URL", description, ...steps);

export const base64: VerifyFamily = {
  name: "base64url",
  groups: [
    {
      twin: validCredential,
      changes: [
        ...(["header", "claims"] as const).flatMap((part) => [
          malformed(
            `${part}-padded`,
            `The ${part} segment ends in \`=\`, and is signed in that form`,
            encoded(part, 1, (segment) => segment + padding(segment)),
          ),
          malformed(
            `${part}-standard-alphabet`,
            `The ${part} segment uses \`+\` and \`/\`, and is signed in that form`,
            (part === "header" ? header : claim)("remark", NEEDS_URL_ALPHABET),
            encoded(part, 0, standardAlphabet),
          ),
          malformed(
            `${part}-line-break`,
            `The ${part} segment contains a line break, and is signed in that form`,
            encoded(part, 0, (segment) => insert(segment, "\r\n")),
          ),
          malformed(
            `${part}-stray-character`,
            `The ${part} segment contains \`****\`, and is signed in that form`,
            encoded(part, 0, (segment) => insert(segment, "****")),
          ),
          malformed(
            `${part}-impossible-length`,
            `The ${part} segment has one character too many to decode, and is signed in that form`,
            encoded(part, 0, (segment) => `${segment}A`),
          ),
        ]),
        malformed(
          "signature-padded",
          "The signature ends in `=`",
          signatureText((segment) => segment + padding(segment)),
        ),
        malformed(
          "signature-standard-alphabet",
          "The signature uses `+` or `/`",
          signatureNeedingUrlAlphabet,
          signatureText(standardAlphabet),
        ),
        malformed(
          "signature-space",
          "The signature contains a space",
          signatureText((segment) => insert(segment, " ")),
        ),
        malformed(
          "signature-stray-character",
          "The signature contains `****`",
          signatureText((segment) => insert(segment, "****")),
        ),
        malformed(
          "leading-space",
          "A space precedes the credential",
          text((token) => ` ${token}`),
        ),
        malformed(
          "trailing-newline",
          "A line feed follows the credential",
          text((token) => `${token}\n`),
        ),
        malformed(
          "trailing-nul",
          "A NUL and more text follow the credential",
          text((token) => `${token}\0x`),
        ),
        malformed(
          "trailing-tilde",
          "A tilde follows the credential, as in an SD-JWT",
          text((token) => `${token}~`),
        ),
        malformed(
          "trailing-non-ascii",
          "A zero-width space follows the credential",
          text((token) => `${token}\u200b`),
        ),
        either(
          "spare-bits",
          "JWS-BASE64URL",
          "The unused bits of the claims segment's last character are set",
          "RFC 4648, section 3.5, lets a decoder either refuse or ignore them.",
          encoded(
            "claims",
            1,
            (segment) => segment.slice(0, -1) + String.fromCharCode(segment.charCodeAt(segment.length - 1) + 1),
          ),
        ),
      ],
    },
  ],
};
