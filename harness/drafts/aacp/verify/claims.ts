import { underContract } from "../citations.ts";
import type { VerifyFamily } from "./encoder.ts";
import { claim, credential, defect, either, type Value, type VerifyStep, validCredential } from "./steps.ts";

const WELL_FORMED = "INFER-WELL-FORMED-CLAIMS";

type Shape = [name: string, description: string, value: Value];

const MISSING: Shape = ["missing", "is missing", undefined];
const NULL: Shape = ["null", "is null", null];
const TRUE: Shape = ["boolean", "is `true`", true];
const NUMBER: Shape = ["number", "is a number", 1];
const IN_ARRAY: Shape = ["array", "is an array that contains the right value", (_, value) => [value]];
const AS_KEY: Shape = [
  "object",
  "is an object with the right value as a name",
  (_, value) => ({ [String(value)]: true }),
];
const AS_TEXT: Shape = ["string", "is the right number, but as a string", (_, value) => String(value)];
const WORD: Shape = ["word", "is the string `never`", "never"];
const EMPTY: Shape = ["empty", "is an empty string", ""];
const EMPTY_ARRAY: Shape = ["empty-array", "is an empty array", []];
const EMPTY_OBJECT: Shape = ["empty-object", "is an empty object", {}];

const NOT_A_STRING = [MISSING, NULL, TRUE, NUMBER, IN_ARRAY, AS_KEY];
const NOT_A_DATE: Shape[] = [
  TRUE,
  AS_TEXT,
  WORD,
  ["iso-date", "is an ISO 8601 date", (_, value) => new Date(Number(value) * 1000).toISOString()],
  IN_ARRAY,
  EMPTY_OBJECT,
];

/** No reading of these passes a validation step. A lenient verifier could find a value in any other shape. */
const WITHOUT_VALUE = [MISSING, NULL, TRUE, NUMBER, WORD, EMPTY, EMPTY_ARRAY, EMPTY_OBJECT];

function malformed(path: string, requirements: string | string[], shapes: Shape[], ...setup: VerifyStep[]) {
  const cited = [requirements].flat();
  return shapes.map((shape) => {
    const [name, description, value] = shape;
    return defect(
      `${path.replaceAll(/[._]/g, "-")}-${name}`,
      WITHOUT_VALUE.includes(shape) ? cited : underContract("SUITE-CLAIM-FORM", cited),
      `\`${path}\` ${description}`,
      ...setup,
      claim(path, value),
    );
  });
}

const withNbf = claim("nbf", (scenario) => scenario.credential.iat);
const expLiteral = (text: string) => [claim("exp", undefined), credential.append("claims", () => `"exp":${text}`)];

export const claims: VerifyFamily = {
  name: "claim",
  groups: [
    {
      twin: validCredential,
      changes: [
        ...malformed("iss", "AACP-VERIFY-ISSUER", [
          ...NOT_A_STRING,
          [
            "array-with-other",
            "is an array of an untrusted issuer and the trusted one",
            (_, iss) => ["https://stranger.example", iss],
          ],
        ]),
        ...malformed("sub", "BCP-SUBJECT", NOT_A_STRING),
        ...malformed("aud", "AACP-VERIFY-AUDIENCE", [MISSING, NULL, TRUE, NUMBER, AS_KEY, EMPTY_ARRAY]),
        ...malformed("exp", "AACP-VERIFY-EXP", [MISSING, NULL]),
        ...malformed("exp", ["AACP-VERIFY-EXP", "JWT-NUMERIC-DATE"], [...NOT_A_DATE, EMPTY]),
        defect(
          "exp-nan",
          ["JWT-CLAIMS-OBJECT", "AACP-VERIFY-EXP"],
          "`exp` is `NaN`, which is not JSON",
          ...expLiteral("NaN"),
        ),
        defect(
          "exp-infinity",
          ["JWT-CLAIMS-OBJECT", "AACP-VERIFY-EXP"],
          "`exp` is `Infinity`, which is not JSON",
          ...expLiteral("Infinity"),
        ),
        defect(
          "exp-overflow",
          "INFER-FINITE-EXP",
          "`exp` is `1e400`, which overflows a double",
          ...expLiteral("1e400"),
        ),
        ...malformed("nbf", ["SUITE-CLAIM-FORM", "JWT-NUMERIC-DATE", "AACP-VERIFY-NBF"], NOT_A_DATE, withNbf),
        // Many parsers cannot tell null from absent, and an absent `nbf` is valid.
        ...malformed("nbf", WELL_FORMED, [NULL]),
        ...malformed("aacp_profile", "AACP-VERIFY-PROFILE", [
          MISSING,
          NULL,
          TRUE,
          IN_ARRAY,
          EMPTY_OBJECT,
          ["string", "is the profile's identifier alone", ({ require }) => require.profile],
          ["json-text", "is the right object, but as JSON text", (_, value) => JSON.stringify(value)],
          [
            "pair",
            "is an array of the identifier and the version",
            ({ require }) => [require.profile, require.minVersion],
          ],
        ]),
        ...malformed("aacp_profile.id", "AACP-VERIFY-PROFILE", NOT_A_STRING),
        ...malformed("aacp_profile.version", "AACP-VERIFY-VERSION", [
          MISSING,
          NULL,
          TRUE,
          IN_ARRAY,
          AS_KEY,
          ["number", "is a high number, and not a string", 99],
        ]),
        ...malformed("aacp_capabilities", "AACP-VERIFY-CAPABILITY", [
          MISSING,
          NULL,
          TRUE,
          NUMBER,
          AS_KEY,
          EMPTY_ARRAY,
          ["string", "is the required capability, but not in an array", ({ require }) => require.capability],
          ["nested", "contains the required capability only in an inner array", (_, value) => [value]],
          [
            "objects",
            "contains the required capability only as the `id` of an object",
            ({ require }) => [{ id: require.capability }],
          ],
        ]),
        ...malformed("aacp_capabilities", WELL_FORMED, [
          ["with-number", "contains the required capability and a number", ({ require }) => [require.capability, 1]],
        ]),
        ...malformed("agent_config_digest", "AACP-VERIFY-CONFIGURATION", NOT_A_STRING),
        ...malformed("iat", WELL_FORMED, [MISSING, NULL, AS_TEXT, IN_ARRAY]),
        ...malformed("jti", WELL_FORMED, [MISSING, NULL, NUMBER, IN_ARRAY]),
        ...malformed("evaluated_at", WELL_FORMED, [MISSING, NULL, AS_TEXT, IN_ARRAY]),
        ...malformed("evaluation_digest", WELL_FORMED, [MISSING, NULL, NUMBER, IN_ARRAY, WORD]),
        either(
          "aud-with-number",
          "JWT-AUDIENCE-FORMS",
          "`aud` contains the verifier's name and a number",
          "RFC 7519, section 4.1.3, makes the claim malformed, but does not tell a verifier what to do about it.",
          claim("aud", (_, aud) => [aud, 1]),
        ),
      ],
    },
  ],
};
