import { CLAIM_SCHEMAS } from "../../../reference/aacp/claims.ts";
import { isString } from "../../../reference/json.ts";
import type { AacpFault } from "../../variant.ts";
import { refuse } from "../parts.ts";
import { bytesOf, decodingVerifier, jsonOf, leadingMembers, textOf } from "./decoder.ts";

export const FORM_FAULTS: AacpFault[] = [
  {
    name: "empty-segments-dropped",
    breaks: "JWS-COMPACT",
    how: "Its split drops empty segments at the end, as Java's does, so a token may end in a third dot.",
    start: () => decodingVerifier({ split: (token) => token.replace(/\.+$/, "").split(".") }),
  },
  {
    name: "either-alphabet",
    breaks: "JWS-BASE64URL",
    how: "It refuses padding and white space, but reads + and / as well as - and _.",
    start: () => decodingVerifier({ bytes: (segment) => bytesOf(segment.replaceAll("+", "-").replaceAll("/", "_")) }),
  },
  {
    name: "token-trimmed",
    breaks: "JWS-BASE64URL",
    how: "It trims white space from around the token.",
    start: () => decodingVerifier({ split: (token) => token.trim().split(".") }),
  },
  {
    name: "text-after-header",
    breaks: "JWS-HEADER-OBJECT",
    how: "It reads the header with a streaming parser, which stops at the end of the first value.",
    start: () => decodingVerifier({ header: (bytes) => Object.fromEntries(leadingMembers(textOf(bytes))) }),
  },
  {
    name: "claims-parsed-twice",
    breaks: "JWT-CLAIMS-OBJECT",
    how: "When the payload is a JSON string, it parses that string for the claims.",
    start: () =>
      decodingVerifier({ claims: (bytes) => (isString(jsonOf(bytes)) ? JSON.parse(jsonOf(bytes)) : jsonOf(bytes)) }),
  },
  {
    name: "header-bytes-replaced",
    breaks: "BCP-UTF-8",
    how: "It decodes the claims strictly, but turns invalid bytes in the header into U+FFFD.",
    start: () => decodingVerifier({ header: (bytes) => JSON.parse(bytes.toString()) }),
  },
  {
    name: "first-header-member-wins",
    breaks: "JWS-REPEATED-NAMES",
    how: "If a header parameter is repeated, it uses the first value.",
    start: () =>
      decodingVerifier({
        header: (bytes) => jsonOf(bytes) && Object.fromEntries(leadingMembers(textOf(bytes)).reverse()),
      }),
  },
  {
    name: "header-serialized-again",
    breaks: "JWS-AS-RECEIVED",
    how: "It checks the signature over the header as it would write it, not as it was received.",
    start: () =>
      decodingVerifier({
        signingInput: (header, payload) =>
          `${Buffer.from(JSON.stringify(jsonOf(bytesOf(header)))).toString("base64url")}.${payload}`,
      }),
  },
  {
    name: "header-of-strings",
    breaks: "JWS-UNKNOWN-HEADER",
    how: "It decodes the header into a map of strings, so an unknown parameter of another type is an error.",
    start: () =>
      decodingVerifier({
        header: (bytes) => (Object.values(jsonOf(bytes)).every(isString) ? jsonOf(bytes) : refuse()),
      }),
  },
  {
    name: "aacp-prefix-reserved",
    breaks: "JWT-UNKNOWN-CLAIMS",
    how: "It refuses an unknown claim whose name starts with aacp_.",
    start: () => {
      const isReserved = (name: string) => name.startsWith("aacp_") && !(name in CLAIM_SCHEMAS);
      return decodingVerifier({
        claims: (bytes) => (Object.keys(jsonOf(bytes)).some(isReserved) ? refuse() : jsonOf(bytes)),
      });
    },
  },
  {
    name: "claims-assigned",
    breaks: "JWT-UNKNOWN-CLAIMS",
    how: "It copies the claims with Object.assign, so the members of a claim named __proto__ are read as claims.",
    start: () => decodingVerifier({ claims: (bytes) => Object.assign({}, jsonOf(bytes)) }),
  },
  {
    name: "claim-names-any-case",
    breaks: "JWT-EXACT-STRINGS",
    how: "It matches claim names case-insensitively, as Go's encoding/json does.",
    start: () =>
      decodingVerifier({
        claims: (bytes) =>
          Object.fromEntries(Object.entries(jsonOf(bytes)).map(([name, value]) => [name.toLowerCase(), value])),
      }),
  },
];
