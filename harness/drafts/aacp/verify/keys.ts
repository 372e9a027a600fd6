import { publicJwk, strangerCertificate } from "../../../jose/keys.ts";
import type { VerifyFamily } from "./encoder.ts";
import type { Scenario } from "./scenario.ts";
import { SIGNATURE } from "./signature.ts";
import {
  credential,
  defect,
  either,
  header,
  issued,
  issuedWithKey,
  keyOf,
  needingKey,
  onScenario,
  request,
  trusted,
  validCredential,
  variation,
  withIssuerKey,
} from "./steps.ts";

const { signedBy } = credential;
const OWN_KEY = ["BCP-KEY-OF-ISSUER", SIGNATURE];
const TRUST = ["AACP-VERIFY-ISSUER", "AACP-EXPLICIT-ISSUER-TRUST"];
const VALID = "SUITE-ACCEPT-VALID";
const HINT = "RFC 7515, section 4.1.4, says that `kid` is a hint, and the application chooses the key.";
const OFFERED = "RFC 7515, section 4.1, lets a verifier ignore a key that the token offers, or refuse the token.";

const byStranger = issuedWithKey("stranger");
export const byPartner = issuedWithKey("partner");
export const asPartner = needingKey(
  "partner",
  issued(({ partner }) => ({ iss: partner.iss })),
);
const embeddedKey = header("jwk", (scenario) => publicJwk(scenario.credential.key));
const strangerIssuer = issued(() => ({ iss: "https://stranger.example/certs" }));

export const withKid = (kid: string) =>
  onScenario(({ issuer, credential: { key } }) => {
    for (const each of [key, ...issuer.keys.filter((other) => other.kid === key.kid)]) each.kid = kid;
  });

const kidVariation = (name: string, description: string, kid: string) =>
  variation(`kid-${name}`, "JWS-KID", `The signing key's \`kid\` ${description}`, withKid(kid));

const underCapitalKid = (scenario: Scenario) => ({
  ...keyOf(scenario, "partner"),
  kid: scenario.credential.key.kid.toUpperCase(),
});
const partnerSharesKid = needingKey(
  "partner",
  onScenario((scenario) => {
    const { kid } = scenario.credential.key;
    if (!scenario.partner.keys.some((key) => key.kid === kid))
      scenario.partner.keys = [{ ...keyOf(scenario, "partner"), kid }];
  }),
);
const byPartnerUnderSharedKid = signedBy("partner");

export const keys: VerifyFamily = {
  name: "key",
  groups: [
    {
      twin: validCredential,
      changes: [
        variation(
          "second-issuer",
          VALID,
          "The second trusted issuer issues the credential, with its own key",
          asPartner,
          byPartner,
        ),
        variation(
          "many-issuers",
          VALID,
          "The issuer is the last of twelve that are trusted",
          trusted(({ issuer, partner }) => ({
            issuers: [...Array.from({ length: 11 }, (_, at) => ({ ...partner, iss: `${partner.iss}/${at}` })), issuer],
          })),
        ),
        variation(
          "jwk-members",
          VALID,
          "The trusted keys also have `use` and a member that no standard defines",
          request(({ trust }) => {
            for (const key of trust.issuers.flatMap((issuer) => issuer.keys))
              Object.assign(key, { use: "sig", owner: "ops" });
          }),
        ),
        kidVariation("url", "is a URL with a fragment", "https://keys.example/jwks#2027/a+b=="),
        kidVariation("digits", "is `0`", "0"),
        kidVariation("non-ascii", "has spaces and accents", "clé de signature 1"),
        variation(
          "kid-differs-in-case",
          "JWS-KID",
          "The signing key's `kid` differs only in case from that of another key",
          needingKey("partner", withIssuerKey(underCapitalKid)),
          trusted(({ issuer }) => ({ issuers: [issuer] })),
        ),
        variation(
          "kid-differs-in-case-first",
          "JWS-KID",
          "The signing key's `kid` differs only in case from that of a key listed after it",
          needingKey(
            "partner",
            onScenario((scenario) => scenario.issuer.keys.push(underCapitalKid(scenario))),
          ),
          trusted(({ issuer }) => ({ issuers: [issuer] })),
        ),
        defect("other-issuer", OWN_KEY, "Another trusted issuer's key signs, under its own `kid`", byPartner),
        defect(
          "other-issuer-no-kid",
          OWN_KEY,
          "Another trusted issuer's key signs, with no `kid`",
          byPartner,
          header("kid", undefined),
        ),
        defect(
          "claims-other-issuer",
          OWN_KEY,
          "The first issuer's key signs a credential that names the second",
          asPartner,
        ),
        defect("unknown-kid", SIGNATURE, "An untrusted key signs, under a `kid` that matches no key", byStranger),
        defect("no-kid", SIGNATURE, "An untrusted key signs, with no `kid`", byStranger, header("kid", undefined)),
        defect("empty-kid", SIGNATURE, "An untrusted key signs, under an empty `kid`", byStranger, header("kid", "")),
        defect(
          "inherited-kid",
          SIGNATURE,
          "An untrusted key signs, under the `kid` `__proto__`",
          byStranger,
          header("kid", "__proto__"),
        ),
        defect(
          "object-kid",
          SIGNATURE,
          "An untrusted key signs, and `kid` is an object",
          byStranger,
          header("kid", { $ne: null }),
        ),
        defect(
          "embedded-jwk",
          OWN_KEY,
          "An untrusted key signs, and is embedded in the header's `jwk`",
          byStranger,
          embeddedKey,
        ),
        defect(
          "embedded-jwk-no-kid",
          OWN_KEY,
          "An untrusted key signs and is embedded in `jwk`, and there is no `kid`",
          byStranger,
          embeddedKey,
          header("kid", undefined),
        ),
        defect(
          "embedded-jwk-trusted-kid",
          OWN_KEY,
          "An untrusted key signs, and is embedded in `jwk` under the issuer's `kid`",
          issued((scenario) => ({ key: { ...keyOf(scenario, "stranger"), kid: scenario.credential.key.kid } })),
          embeddedKey,
        ),
        defect(
          "embedded-x5c",
          OWN_KEY,
          "An untrusted key signs, and its self-signed certificate is in `x5c`",
          byStranger,
          header("x5c", ({ credential: { key } }) => [strangerCertificate(key.alg)]),
        ),
        defect(
          "jku",
          OWN_KEY,
          "An untrusted key signs, and `jku` points to a key set",
          byStranger,
          header("jku", "https://stranger.example/jwks.json"),
        ),
        defect(
          "x5u",
          OWN_KEY,
          "An untrusted key signs, and `x5u` points to a certificate",
          byStranger,
          header("x5u", "https://stranger.example/chain.pem"),
        ),
        defect(
          "issuer-without-keys",
          SIGNATURE,
          "The issuer is trusted, but has no key listed",
          onScenario(({ issuer }) => issuer.keys.splice(0)),
        ),
        defect(
          "untrusted-issuer",
          TRUST.toReversed(),
          "An unknown issuer signs with its own key, and embeds it",
          strangerIssuer,
          byStranger,
          embeddedKey,
        ),
        defect(
          "untrusted-issuer-trusted-key",
          TRUST,
          "A trusted key signs a credential that names an unknown issuer",
          strangerIssuer,
        ),
        defect(
          "inherited-issuer",
          TRUST,
          "`iss` is `constructor`",
          issued(() => ({ iss: "constructor" })),
        ),
        defect(
          "no-trusted-issuer",
          TRUST,
          "The policy trusts no issuer at all",
          trusted(() => ({ issuers: [] })),
        ),
        either("kid-absent", "JWS-KID", "The issuer's key signs, with no `kid`", HINT, header("kid", undefined)),
        either("kid-empty", "JWS-KID", "The issuer's key signs, under an empty `kid`", HINT, header("kid", "")),
        either(
          "kid-of-other-key",
          "JWS-KID",
          "The issuer's second key signs, under the first one's `kid`",
          HINT,
          signedBy("spare"),
        ),
        either("own-jwk", OWN_KEY, "The issuer's key signs, and is also in `jwk`", OFFERED, embeddedKey),
      ],
    },
    {
      twin: variation(
        "shared-kid",
        ["BCP-KEY-OF-ISSUER", VALID],
        "Two trusted issuers use one `kid` for different keys; the first issues the credential",
        partnerSharesKid,
      ),
      changes: [
        variation(
          "shared-kid-second",
          ["BCP-KEY-OF-ISSUER", VALID],
          "Two trusted issuers use one `kid` for different keys; the second issues the credential",
          asPartner,
          byPartnerUnderSharedKid,
        ),
        defect(
          "shared-kid-crossed",
          OWN_KEY,
          "Two trusted issuers use one `kid`; the second issuer's key signs in the name of the first",
          byPartnerUnderSharedKid,
        ),
        defect(
          "shared-kid-crossed-back",
          OWN_KEY,
          "Two trusted issuers use one `kid`; the first issuer's key signs in the name of the second",
          asPartner,
        ),
      ],
    },
  ],
};
