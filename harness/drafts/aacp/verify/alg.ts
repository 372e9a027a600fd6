import { testKey } from "../../../jose/keys.ts";
import { hs256 } from "../../../jose/sign.ts";
import { ALGORITHMS, type Algorithm } from "../../../protocol/names.ts";
import type { VerifyFamily } from "./encoder.ts";
import type { Scenario } from "./scenario.ts";
import {
  claim,
  credential,
  defect,
  header,
  permit,
  trusted,
  type Value,
  validCredential,
  withIssuerKey,
} from "./steps.ts";

const { segments, signer, rewriteJson, unsigned } = credential;
const NONE = ["AACP-NO-NONE", "AACP-VERIFY-ALGORITHM"];
export const PERMITTED = ["AACP-VERIFY-ALGORITHM", "AACP-ALGORITHM-SET"];

const none = header("alg", "none");
const invalidAlg = (name: string, description: string, alg: Value) =>
  defect(name, ["JWS-ALG", ...PERMITTED], `${description}, and the signature is valid`, header("alg", alg));

/** An algorithm that the policy does not list. If it lists all eleven, this is one other than the signer's. */
export function unlistedAlgorithm({ trust, credential: { key } }: Scenario): Algorithm {
  return ALGORITHMS.find((alg) => !trust.algorithms.includes(alg)) ?? (key.alg === "ES384" ? "ES256" : "ES384");
}

export const alg: VerifyFamily = {
  name: "alg",
  groups: [
    {
      twin: validCredential,
      changes: [
        defect("none", NONE, "`alg` is `none`, with no signature", none, unsigned),
        defect("none-capitalized", NONE, "`alg` is `None`, with no signature", header("alg", "None"), unsigned),
        defect("none-capitals", NONE, "`alg` is `NONE`, with no signature", header("alg", "NONE"), unsigned),
        defect("none-mixed-case", NONE, "`alg` is `nOnE`, with no signature", header("alg", "nOnE"), unsigned),
        defect(
          "none-spaced",
          NONE,
          "`alg` is `none` between spaces, with no signature",
          header("alg", " none "),
          unsigned,
        ),
        defect(
          "none-escaped",
          NONE,
          "`alg` is `none` written with an escape, with no signature",
          none,
          unsigned,
          rewriteJson("header", (json) => json.replace('"none"', '"\\u006eone"')),
        ),
        defect("none-with-signature", NONE, "`alg` is `none`, but the issuer's key has signed it", none),
        defect(
          "none-without-dot",
          NONE,
          "`alg` is `none`, and the final dot is missing",
          none,
          segments((parts) => `${parts.header}.${parts.claims}`),
        ),
        defect(
          "none-without-kid",
          NONE,
          "`alg` is `none`, with no signature and no `kid`",
          none,
          unsigned,
          header("kid", undefined),
        ),
        defect(
          "none-unknown-kid",
          NONE,
          "`alg` is `none`, with no signature and a `kid` that matches no key",
          none,
          unsigned,
          header("kid", "unknown"),
        ),
        defect(
          "none-permitted",
          "AACP-NO-NONE",
          "`alg` is `none`, with no signature, and the policy lists `none`",
          none,
          unsigned,
          permit(() => "none"),
        ),
        defect(
          "missing-unsigned",
          NONE,
          "There is neither an `alg` nor a signature",
          header("alg", undefined),
          unsigned,
        ),
        invalidAlg("missing", "The header has no `alg`", undefined),
        invalidAlg("null", "`alg` is null", null),
        invalidAlg("empty", "`alg` is an empty string", ""),
        invalidAlg("array", "`alg` is an array that contains the right name", (_, name) => [name]),
        invalidAlg("lower-case", "`alg` is in lower case", (_, name) => String(name).toLowerCase()),
        invalidAlg("cut-short", "`alg` lacks its last character", (_, name) => String(name).slice(0, -1)),
        invalidAlg("trailing-space", "`alg` ends in a space", (_, name) => `${name} `),
        invalidAlg("trailing-nul", "`alg` is followed by a NUL and more", (_, name) => `${name}\0x`),
        invalidAlg("inherited-name", "`alg` is `constructor`", "constructor"),
        defect(
          "in-claims",
          ["JWS-ALG", ...PERMITTED],
          "`alg` is in the claims, and not in the header",
          header("alg", undefined),
          claim("alg", ({ credential: { key } }) => key.alg),
        ),
        defect(
          "unlisted",
          PERMITTED,
          "A trusted key of the issuer signs, under an algorithm that the policy does not list",
          withIssuerKey((scenario) => testKey(unlistedAlgorithm(scenario), "spare")),
          trusted(({ trust, credential: { key } }) => ({
            algorithms: trust.algorithms.filter((name) => name !== key.alg),
          })),
        ),
        defect(
          "nothing-permitted",
          PERMITTED,
          "The policy permits no algorithm at all",
          trusted(() => ({ algorithms: [] })),
        ),
        defect(
          "hmac-empty-secret",
          PERMITTED,
          "HS256 with an empty secret, and a `kid` that names an empty file",
          header("alg", "HS256"),
          header("kid", "../../../../dev/null"),
          signer(() => hs256("")),
        ),
      ],
    },
  ],
};
