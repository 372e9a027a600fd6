import type { VerifyFamily } from "./encoder.ts";
import { DAY } from "./scenario.ts";
import { claim, either, header, request, validCredential, variation } from "./steps.ts";

const CLAIMS = "JWT-UNKNOWN-CLAIMS";
const HEADER = "JWS-UNKNOWN-HEADER";

const nested = (depth: number): object => (depth === 0 ? {} : { inner: nested(depth - 1) });

export const extras: VerifyFamily = {
  name: "extras",
  groups: [
    {
      twin: validCredential,
      changes: [
        variation("claim", CLAIMS, "The credential has an unknown claim", claim("department", "operations")),
        variation(
          "claims-of-every-type",
          CLAIMS,
          "The credential has unknown claims of every JSON type",
          claim("x_null", null),
          claim("x_false", false),
          claim("x_number", -1.5e300),
          claim("x_array", [[], {}]),
          claim("", ""),
        ),
        variation(
          "claim-with-prefix",
          CLAIMS,
          "The credential has an unknown claim whose name begins with `aacp_`",
          claim("aacp_tier", 2),
        ),
        variation(
          "claim-in-capitals",
          [CLAIMS, "JWT-EXACT-STRINGS"],
          "An unknown claim named `EXP` contains a time in the past",
          claim("EXP", ({ now }) => now - DAY),
        ),
        variation(
          "claim-with-inherited-name",
          CLAIMS,
          "Unknown claims are named `toString` and `hasOwnProperty`",
          claim("toString", 1),
          claim("hasOwnProperty", 1),
        ),
        variation(
          "claims-inside-claim",
          CLAIMS,
          "An unknown claim contains a past `exp` and another `aud`",
          claim("previous", ({ now }) => ({ exp: now - DAY, aud: "https://other.example" })),
        ),
        variation(
          "json-inside-string",
          CLAIMS,
          "An unknown claim contains text that looks like more members",
          claim("remark", '","exp":0,"x":"\\'),
        ),
        variation(
          "header-names-as-claims",
          CLAIMS,
          "Unknown claims are named `alg`, `typ` and `crit`",
          claim("alg", "none"),
          claim("typ", "Bearer"),
          claim("crit", ["x"]),
        ),
        variation(
          "nested-claim",
          CLAIMS,
          "An unknown claim is nested 16 deep",
          claim("context", () => nested(16)),
        ),
        variation(
          "large-claim",
          CLAIMS,
          "An unknown claim brings the credential to about 7 KB",
          claim("remark", "x".repeat(4200)),
        ),
        variation(
          "non-ascii-claim",
          CLAIMS,
          "An unknown claim contains Greek, Japanese, an emoji and U+FFFD",
          claim("remark", "δοκιμή 試験 \u{1f50d} \ufffd"),
        ),
        either(
          "profile-member",
          "SUITE-ACCEPT-VALID",
          "`aacp_profile` has a third member",
          "The draft names two members, and RFC 7519 tells a verifier to ignore unknown claims, but not unknown members inside a known claim.",
          claim("aacp_profile.title", "Log analysis"),
        ),
        variation(
          "jti-as-urn",
          "SUITE-ACCEPT-VALID",
          "`jti` is a long URN",
          claim("jti", (_, jti) => `urn:example:${String(jti).repeat(8)}`),
        ),
        variation(
          "header-object",
          HEADER,
          "The header has an unknown parameter whose value is an object",
          header("example-context", { alg: "none", crit: ["x"] }),
        ),
        variation(
          "header-in-capitals",
          HEADER,
          "The header has unknown parameters named `ALG` and `TYP`",
          header("ALG", "none"),
          header("TYP", "JWT"),
        ),
        variation(
          "request-members",
          "SUITE-UNKNOWN-MEMBERS",
          "The request has members that the protocol does not define",
          request((sent) => Object.assign(sent, { remark: "ignore this", example: { later: true } })),
        ),
        variation(
          "inner-request-members",
          "SUITE-UNKNOWN-MEMBERS",
          "`trust`, its issuers, `require` and `runtime` have members that the protocol does not define",
          request(({ trust, require, runtime }) => {
            for (const part of [trust, ...trust.issuers, require, runtime ?? {}])
              Object.assign(part, { remark: "ignore this" });
          }),
        ),
      ],
    },
  ],
};
