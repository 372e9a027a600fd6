import type { Part } from "../../../jose/token.ts";
import type { VerifyFamily } from "./encoder.ts";
import { DAY } from "./scenario.ts";
import { claim, credential, defect, either, header, type VerifyStep, validCredential, variation } from "./steps.ts";

const { append, prepend, rewriteJson } = credential;
const OBJECT = { header: "JWS-HEADER-OBJECT", claims: "JWT-CLAIMS-OBJECT" };

/** Puts raw bytes into the value of a member that no verifier reads. */
const withBytes = (part: Part, ...bytes: number[]) =>
  rewriteJson(part, (json) =>
    Buffer.concat([Buffer.from(`${json.slice(0, -1)},"remark":"`), Buffer.of(...bytes), Buffer.from('"}')]),
  );

const utf32 = (json: string) => Buffer.from([...Buffer.from(json)].flatMap((byte) => [byte, 0, 0, 0]));
const unicodeEscape = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;

function changesOfPart(part: Part) {
  const malformed = (name: string, description: string, rewrite: (json: string) => string) =>
    defect(`${part}-${name}`, OBJECT[part], `The ${part} segment ${description}`, rewriteJson(part, rewrite));
  const notJson = (name: string, description: string, member: string) =>
    malformed(name, description, (json) => `${json.slice(0, -1)},${member}}`);
  const notUtf8 = (name: string, description: string, step: VerifyStep) =>
    defect(`${part}-${name}`, "BCP-UTF-8", `The ${part} segment ${description}`, step);
  const reformatted = (name: string, description: string, rewrite: (json: string) => string) =>
    variation(`${part}-${name}`, "JWS-AS-RECEIVED", `The ${part} segment ${description}`, rewriteJson(part, rewrite));
  return [
    malformed("array", "contains an array around the object", (json) => `[${json}]`),
    malformed("string", "contains the object as a JSON string", (json) => JSON.stringify(json)),
    malformed("null", "contains `null`", () => "null"),
    malformed("number", "contains a number", () => "1"),
    malformed("unclosed", "lacks its closing brace", (json) => json.slice(0, -1)),
    malformed("trailing-text", "has text after the object", (json) => `${json}x`),
    malformed("two-objects", "has a second object after the first", (json) => `${json}{}`),
    malformed("trailing-nul", "has a NUL after the object", (json) => `${json}\0`),
    notJson("trailing-comma", "has a comma after its last member", ""),
    notJson("comment", "contains a comment", '"remark":1/* a comment */'),
    notJson("single-quotes", "has a member in single quotes", "'remark':'x'"),
    notJson("nan", "has a member whose value is `NaN`", '"remark":NaN'),
    notJson("raw-control", "has a string with an unescaped line feed", '"remark":"a\nb"'),
    notUtf8("invalid-byte", "contains the byte FF", withBytes(part, 0xff)),
    notUtf8("overlong", "contains an overlong encoding of `/`", withBytes(part, 0xc0, 0xaf)),
    notUtf8("encoded-surrogate", "contains the three bytes of a surrogate", withBytes(part, 0xed, 0xa0, 0x80)),
    notUtf8(
      "utf-16",
      "is in UTF-16",
      rewriteJson(part, (json) => Buffer.from(json, "utf16le")),
    ),
    notUtf8("utf-32", "is in UTF-32", rewriteJson(part, utf32)),
    either(
      `${part}-byte-order-mark`,
      "BCP-UTF-8",
      `The ${part} segment begins with a byte-order mark`,
      "RFC 8259, section 8.1, lets a parser ignore one or refuse it.",
      rewriteJson(part, (json) => `\ufeff${json}`),
    ),
    reformatted(
      "white-space",
      "is spread over lines, with spaces, tabs and CRLF around its tokens",
      (json) =>
        ` \r\n${JSON.stringify(JSON.parse(json), null, "\t ").replaceAll("\n", "\r\n").replaceAll('": ', '" : ')}\n`,
    ),
    reformatted("reversed", "has its members in reverse order", (json) =>
      JSON.stringify(Object.fromEntries(Object.entries(JSON.parse(json)).reverse())),
    ),
    reformatted("escaped-names", "has a `\\u` escape in each name", (json) =>
      json.replace(/(?<=[{,]")[a-z](?=[a-z_]*":)/g, unicodeEscape),
    ),
    reformatted("escaped-values", "has a `\\u` escape in each string value", (json) =>
      json.replace(/(?<=":\[?")[a-zA-Z0-9]/g, unicodeEscape),
    ),
  ];
}

const REPEATED = "JWS-REPEATED-NAMES";
const LAST_OR_REFUSE =
  "RFC 7515, section 4, and RFC 7519, section 4, let a parser either refuse a duplicate key or use its last value.";

export const json: VerifyFamily = {
  name: "json",
  groups: [
    {
      twin: validCredential,
      changes: [
        ...changesOfPart("header"),
        ...changesOfPart("claims"),
        variation(
          "escaped-solidus",
          "JWS-AS-RECEIVED",
          "Each `/` in the claims is written `\\/`",
          rewriteJson("claims", (text) => text.replaceAll("/", "\\/")),
        ),
        defect(
          "repeated-alg",
          REPEATED,
          "`alg` appears again, last, as `none`",
          append("header", () => '"alg":"none"'),
        ),
        defect(
          "repeated-typ",
          REPEATED,
          "`typ` appears again, last, as `JWT`",
          append("header", () => '"typ":"JWT"'),
        ),
        defect(
          "repeated-exp",
          REPEATED,
          "`exp` appears again, last, with a time in the past",
          append("claims", ({ now }) => `"exp":${now - DAY}`),
        ),
        defect(
          "repeated-aud-escaped",
          REPEATED,
          "`aud` appears again, last, under an escaped name and with another audience",
          append("claims", () => '"\\u0061ud":"https://other.example"'),
        ),
        defect(
          "repeated-capabilities",
          REPEATED,
          "`aacp_capabilities` appears again, last, without the required one",
          append("claims", () => '"aacp_capabilities":["https://other.example/read"]'),
        ),
        defect(
          "repeated-nested",
          ["SUITE-CLAIM-FORM", REPEATED],
          "`id` appears again inside `aacp_profile`, last, as another profile",
          rewriteJson("claims", (text) =>
            text.replace(/("version":"[^"]*")/, '$1,"id":"https://other.example/profile"'),
          ),
        ),
        either(
          "repeated-good-last",
          REPEATED,
          "`exp` appears twice, first in the past and then in the future",
          LAST_OR_REFUSE,
          prepend("claims", ({ now }) => `"exp":${now - DAY}`),
        ),
        defect(
          "name-in-capitals",
          ["JWT-EXACT-STRINGS", "AACP-VERIFY-AUDIENCE"],
          "The audience is in `AUD`, and there is no `aud`",
          claim("AUD", ({ trust }) => trust.audience),
          claim("aud", undefined),
        ),
        defect(
          "name-shadowed",
          ["JWT-EXACT-STRINGS", "AACP-VERIFY-EXP"],
          "`exp` is in the past, and a later `EXP` is in the future",
          claim("exp", ({ now }) => now - DAY),
          claim("EXP", ({ now }) => now + DAY),
        ),
        defect(
          "claim-in-prototype",
          ["AACP-VERIFY-AUDIENCE", "JWT-UNKNOWN-CLAIMS"],
          "The audience is only inside a claim named `__proto__`",
          claim("aud", undefined),
          append("claims", ({ trust }) => `"__proto__":${JSON.stringify({ aud: trust.audience })}`),
        ),
        defect(
          "claim-in-header",
          "AACP-VERIFY-AUDIENCE",
          "The audience is only in the header",
          claim("aud", undefined),
          header("aud", ({ trust }) => trust.audience),
        ),
      ],
    },
  ],
};
