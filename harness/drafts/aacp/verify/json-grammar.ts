// Malformed JSON, repeated members and misspelled names, in each segment of the credential and of its status list.
import type { Part } from "../../../jose/token.ts";
import { AROUND_JSON, IN_JSON, type Malformation } from "../malformed-json.ts";
import type { VerifyFamily } from "./encoder.ts";
import { DAY } from "./scenario.ts";
import { validStatus } from "./status.ts";
import { SIGNED } from "./status-forgeries.ts";
import { claim, credential, defect, list, validCredential, variation } from "./steps.ts";

const OBJECT = { header: "JWS-HEADER-OBJECT", claims: "JWT-CLAIMS-OBJECT" };

function segment(token: typeof credential, part: Part) {
  const isList = token === list;
  const inSegment = (name: string, requirement: string, description: string, rewrite: (json: string) => string) =>
    defect(
      `${isList ? "list-" : ""}${part}-${name.replaceAll("_", "-")}`,
      [requirement, ...(isList ? SIGNED : [])],
      `The ${part} segment of the ${isList ? "status list" : "credential"} ${description}`,
      token.rewriteJson(part, rewrite),
    );
  return {
    malformed: ({ name, description, of }: Malformation) => inSegment(name, OBJECT[part], description, of),
    /** The last value is not valid by itself, so both answers that the RFCs allow end in a refusal. */
    repeated: (member: string, name: string, last: unknown) =>
      inSegment(
        `${member}-then-${name}`,
        "JWS-REPEATED-NAMES",
        `has \`${member}\` again, last, as \`${JSON.stringify(last)}\``,
        (json) => `${json.slice(0, -1)},"${member}":${JSON.stringify(last)}}`,
      ),
    renamed: (member: string, other: string, requirement: string) =>
      inSegment(`${member}-renamed`, requirement, `has \`${other}\` in place of \`${member}\``, (json) =>
        json.replace(`"${member}":`, `"${other}":`),
      ),
  };
}

const [header, claims] = [segment(credential, "header"), segment(credential, "claims")];
const [listHeader, listClaims] = [segment(list, "header"), segment(list, "claims")];

export const jsonSyntax: VerifyFamily = {
  name: "json-syntax",
  groups: [
    {
      twin: validCredential,
      changes: [...AROUND_JSON.map(header.malformed), ...[...AROUND_JSON, ...IN_JSON].map(claims.malformed)],
    },
    {
      twin: { ...validStatus, name: "list-valid" },
      changes: [...AROUND_JSON.slice(0, 2).map(listHeader.malformed), ...AROUND_JSON.map(listClaims.malformed)],
    },
  ],
};

const OTHER_CASES = {
  capitals: (name: string) => name.toUpperCase(),
  capitalized: (name: string) => name.charAt(0).toUpperCase() + name.slice(1),
};

export const jsonMembers: VerifyFamily = {
  name: "json-member",
  groups: [
    {
      twin: validCredential,
      changes: [
        // A decoder that fills a structure may skip a null or an empty value, merge objects, or append to an array.
        ...["alg", "typ"].map((member) => header.repeated(member, "null", null)),
        ...["sub", "exp", "aacp_profile", "aacp_capabilities"].map((member) => claims.repeated(member, "null", null)),
        claims.repeated("iss", "empty", ""),
        claims.repeated("exp", "zero", 0),
        claims.repeated("agent_config_digest", "false", false),
        claims.repeated("aacp_profile", "empty", {}),
        claims.repeated("aacp_profile", "part", { version: "999.0" }),
        claims.repeated("aacp_capabilities", "empty", []),
        claims.repeated("aud", "array", ["https://other.example"]),
        header.renamed("typ", "Typ", "AACP-VERIFY-TYP"),
        claims.renamed("id", "ID", "AACP-VERIFY-PROFILE"),
        claims.renamed("aacp_capabilities", "aacpCapabilities", "AACP-VERIFY-CAPABILITY"),
        // Go's encoding/json folds the long s to `s`.
        claims.renamed("sub", "\u017fub", "BCP-SUBJECT"),
        ...Object.entries(OTHER_CASES).map(([name, respell]) =>
          variation(
            `optional-${name}`,
            "JWT-UNKNOWN-CLAIMS",
            `There is no \`nbf\` or \`status\`, but the unknown \`${respell("nbf")}\` and \`${respell("status")}\` would refuse it`,
            claim("nbf", undefined),
            claim(respell("nbf"), ({ now }) => now + DAY),
            claim(respell("status"), "revoked"),
          ),
        ),
      ],
    },
    {
      twin: { ...validStatus, name: "list-valid" },
      changes: [
        claims.repeated("status", "part", { status_list: { idx: 10 } }),
        claims.renamed("uri", "URI", "TSL-REFERENCE"),
        listHeader.repeated("typ", "null", null),
        listClaims.repeated("sub", "null", null),
        listClaims.repeated("status_list", "null", null),
        listClaims.repeated("status_list", "part", { bits: 1 }),
        listClaims.renamed("lst", "LST", "TSL-TOKEN-FORM"),
      ],
    },
  ],
};
