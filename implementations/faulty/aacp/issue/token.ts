import { credentialHeader } from "../../../reference/aacp/issue.ts";
import type { AacpFault } from "../../variant.ts";
import { issuer, writingIssuer } from "./issuer.ts";

const withHeaderMembers = (members: object) =>
  issuer({ header: (signer) => ({ ...credentialHeader(signer), ...members }) });

export const TOKEN_FAULTS: AacpFault[] = [
  {
    name: "flattened-json",
    breaks: "JWS-COMPACT",
    how: "It returns the JWS in its JSON serialization.",
    start: () =>
      writingIssuer({
        join: ([header, payload, signature]) => JSON.stringify({ protected: header, payload, signature }),
      }),
  },
  {
    name: "one-pad-left",
    breaks: "JWS-BASE64URL",
    how: "It strips one padding character from a segment, where there may be two.",
    start: () =>
      writingIssuer({ segment: (bytes) => bytes.toString("base64url") + (bytes.length % 3 === 1 ? "=" : "") }),
  },
  {
    name: "header-with-terminator",
    breaks: "JWS-HEADER-OBJECT",
    how: "It encodes the header with the zero byte that ends a C string.",
    start: () => writingIssuer({ header: (header) => `${JSON.stringify(header)}\0` }),
  },
  {
    name: "subject-not-escaped",
    breaks: "JWT-CLAIMS-OBJECT",
    how: "It puts the agent's name into the claims by template, so a quote or a backslash breaks them.",
    start: () => writingIssuer({ claims: ({ sub, ...rest }) => `{"sub":"${sub}",${JSON.stringify(rest).slice(1)}` }),
  },
  {
    name: "iat-twice",
    breaks: "JWS-UNIQUE-NAMES",
    how: "Its JWT library writes iat, and so do its own claims.",
    start: () => writingIssuer({ claims: (claims) => `{"iat":${claims.iat},${JSON.stringify(claims).slice(1)}` }),
  },
  {
    name: "claims-in-latin-1",
    breaks: "BCP-UTF-8",
    how: "It encodes text in Latin-1, as btoa does.",
    start: () => writingIssuer({ encoding: "latin1" }),
  },
  {
    name: "typ-of-library",
    breaks: "AACP-HEADER-TYP",
    how: "Its JWT library overwrites typ with JWT.",
    start: () => withHeaderMembers({ typ: "JWT" }),
  },
  {
    name: "kid-null",
    breaks: "JWS-KID",
    how: "It has no kid, and writes null instead.",
    start: () => withHeaderMembers({ kid: null }),
  },
  {
    name: "crit-empty",
    breaks: "JWS-CRIT-PRODUCER",
    how: "It writes its empty list of critical extensions into the header.",
    start: () => withHeaderMembers({ crit: [] }),
  },
  {
    name: "private-key-in-header",
    breaks: "JWS-JWK-PUBLIC",
    how: "It exports the signing key into the jwk header without dropping its private part.",
    start: () =>
      issuer({ header: (signer) => ({ ...credentialHeader(signer), jwk: signer.key.export({ format: "jwk" }) }) }),
  },
];
