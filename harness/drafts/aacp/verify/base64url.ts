import { base64url, compact, type Part } from "../../../jose/token.ts";
import type { VerifyFamily } from "./encoder.ts";
import { claim, credential, defect, either, header, plain, type VerifyStep } from "./steps.ts";

const { edit, segments, text } = credential;

const padding = (segment: string) => "=".repeat(4 - (segment.length % 4));
const standardAlphabet = (segment: string) => segment.replaceAll("-", "+").replaceAll("_", "/");
const insert = (segment: string, extra: string) => `${segment.slice(0, 20)}${extra}${segment.slice(20)}`;

/** Rewrites a segment before signing. Spaces bring its bytes to the given length modulo 3, which sets its ending. */
const encoded = (part: Part, remainder: number, rewrite: (segment: string) => string) =>
  edit((token) => {
    token.serialize[part] = (json) => json + " ".repeat((remainder + 3 - (Buffer.byteLength(json) % 3)) % 3);
    token.encode[part] = (bytes) => rewrite(base64url(bytes));
  });

const signatureText = (rewrite: (segment: string) => string) =>
  segments((parts) => `${parts.header}.${parts.claims}.${rewrite(parts.signature)}`);

// Encodes to both `-` and `_` at any offset.
const NEEDS_URL_ALPHABET = "???>>>";

const signatureNeedingUrlAlphabet = edit((token) => {
  while (!/[-_][^.]*$/.test(compact(token))) token.claims.jti += "0";
});

const spoilt = (name: string, description: string, ...steps: VerifyStep[]) =>
  defect(name, "JWS-BASE64URL", description, ...steps);

export const base64: VerifyFamily = {
  name: "base64url",
  groups: [
    {
      twin: plain,
      changes: [
        ...(["header", "claims"] as const).flatMap((part) => [
          spoilt(
            `${part}-padded`,
            `The ${part} segment ends in \`=\`, and is signed so`,
            encoded(part, 1, (segment) => segment + padding(segment)),
          ),
          spoilt(
            `${part}-standard-alphabet`,
            `The ${part} segment uses \`+\` and \`/\`, and is signed so`,
            (part === "header" ? header : claim)("remark", NEEDS_URL_ALPHABET),
            encoded(part, 0, standardAlphabet),
          ),
          spoilt(
            `${part}-line-break`,
            `The ${part} segment holds a line break, and is signed so`,
            encoded(part, 0, (segment) => insert(segment, "\r\n")),
          ),
          spoilt(
            `${part}-stray-character`,
            `The ${part} segment holds \`****\`, and is signed so`,
            encoded(part, 0, (segment) => insert(segment, "****")),
          ),
          spoilt(
            `${part}-impossible-length`,
            `The ${part} segment has one character too many to decode, and is signed so`,
            encoded(part, 0, (segment) => `${segment}A`),
          ),
        ]),
        spoilt(
          "signature-padded",
          "The signature ends in `=`",
          signatureText((segment) => segment + padding(segment)),
        ),
        spoilt(
          "signature-standard-alphabet",
          "The signature uses `+` or `/`",
          signatureNeedingUrlAlphabet,
          signatureText(standardAlphabet),
        ),
        spoilt(
          "signature-space",
          "The signature holds a space",
          signatureText((segment) => insert(segment, " ")),
        ),
        spoilt(
          "signature-stray-character",
          "The signature holds `****`",
          signatureText((segment) => insert(segment, "****")),
        ),
        spoilt(
          "leading-space",
          "A space precedes the credential",
          text((token) => ` ${token}`),
        ),
        spoilt(
          "trailing-newline",
          "A line feed follows the credential",
          text((token) => `${token}\n`),
        ),
        spoilt(
          "trailing-nul",
          "A NUL and more text follow the credential",
          text((token) => `${token}\0x`),
        ),
        spoilt(
          "trailing-tilde",
          "A tilde follows the credential, as in an SD-JWT",
          text((token) => `${token}~`),
        ),
        spoilt(
          "trailing-non-ascii",
          "A zero-width space follows the credential",
          text((token) => `${token}\u200b`),
        ),
        either(
          "spare-bits",
          "JWS-BASE64URL",
          "The unused bits of the claims segment's last character are set",
          "RFC 4648, section 3.5, lets a decoder refuse them or not.",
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
