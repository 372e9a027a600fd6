import fc from "fast-check";
import { anyIndex, anyOf, basicPlaneText, pick, quoted } from "../../../engine/arbitraries.ts";
import { mutations } from "../../../engine/generate.ts";
import { alg, PERMITTED } from "./alg.ts";
import { keys } from "./keys.ts";
import type { Scenario } from "./scenario.ts";
import { SIGNATURE, signatures } from "./signature.ts";
import { SIGNER } from "./status-forgeries.ts";
import {
  credential,
  defect,
  fromFixedCases,
  header,
  keyOf,
  list,
  listSignedWith,
  mutation,
  needingKey,
  onScenario,
  onStatusList,
  STATUS_LIST,
  type VerifyChange,
  variation,
} from "./steps.ts";

const OWN_KEY = ["BCP-KEY-OF-ISSUER", SIGNATURE];
const SIGNERS = { partner: "another trusted issuer's key", stranger: "an untrusted key" };

function otherIssuer(scenario: Scenario, at: number) {
  return pick(
    scenario.trust.issuers.filter((other) => other !== scenario.issuer),
    at,
  );
}

function signedBy(role: keyof typeof SIGNERS) {
  const under = (description: string, kid: (scenario: Scenario) => string | undefined) =>
    mutation(`${SIGNERS[role]} signs, ${description}`, credential.signedBy(role), header("kid", kid));
  return anyOf(
    fc.constant(under("under its own `kid`", (scenario) => keyOf(scenario, role).kid)),
    fc.constant(under("under the issuer's `kid`", (scenario) => scenario.credential.key.kid)),
    fc.constant(under("with no `kid`", () => undefined)),
    basicPlaneText.map((kid) => under(`under the \`kid\` ${quoted(kid)}`, () => kid)),
  );
}

/** The issuer's key signs. If there is a status list, the other issuer signs it correctly. */
const inOtherIssuersName = anyIndex.map((at) =>
  mutation(
    (scenario) => `the issuer's key signs in the name of ${quoted(scenario.credential.iss)}`,
    needingKey(
      "partner",
      onScenario((scenario) => {
        scenario.credential.iss = otherIssuer(scenario, at).iss;
        scenario.status.key = keyOf(scenario, "partner");
      }),
    ),
  ),
);

const byOtherIssuer = anyIndex.map((at) =>
  mutation(
    (scenario) => `${quoted(scenario.credential.iss)} issues the credential, with its own key`,
    needingKey(
      "partner",
      onScenario((scenario) => {
        scenario.credential.iss = otherIssuer(scenario, at).iss;
        scenario.credential.key = scenario.status.key = keyOf(scenario, "partner");
      }),
    ),
  ),
);

const sharedKid = mutation(
  "the other trusted issuers use the signing key's `kid` too",
  onScenario(({ partner, credential: { key } }) => {
    if (partner.keys.some(({ kid }) => kid === key.kid)) return;
    for (const each of partner.keys) if (each.alg === key.alg) each.kid = key.kid;
  }),
);

const listByOther = fc
  .constantFrom("partner", "stranger")
  .chain((role) =>
    fc.constantFrom(
      mutation(`${SIGNERS[role]} signs the list, under the issuer's \`kid\``, list.signedBy(role)),
      mutation(`${SIGNERS[role]} signs the list`, listSignedWith(role)),
    ),
  );

export const KEY_SUBSTITUTION: readonly VerifyChange[] = [
  defect("other-issuer", OWN_KEY, "Another trusted issuer's key signs", { draw: () => mutations(signedBy("partner")) }),
  defect("other-name", OWN_KEY, "The issuer's key signs in another trusted issuer's name", {
    draw: () => mutations(inOtherIssuersName),
  }),
  defect("shared-kid", OWN_KEY, "Another trusted issuer's key signs, and has the same `kid`", {
    draw: () =>
      mutations(
        fc.constant(mutation(`${SIGNERS.partner} signs`, credential.signedBy("partner"))),
        fc.constant(sharedKid),
      ),
  }),
  defect("stranger", SIGNATURE, "A key that nobody trusts signs", { draw: () => mutations(signedBy("stranger")) }),
  defect("offered-key", OWN_KEY, "An untrusted key signs, and the header offers that key", {
    draw: () =>
      mutations(
        fromFixedCases(keys, "embedded-jwk", "embedded-jwk-no-kid", "embedded-jwk-trusted-kid", "embedded-x5c", "jku"),
      ),
  }),
  defect(
    "public-key-as-secret",
    [...PERMITTED, "BCP-KEY-ONE-ALGORITHM"],
    "HS256, with the issuer's public key as the secret",
    { draw: () => mutations(fromFixedCases(signatures, "hmac-pem", "hmac-der", "hmac-jwk", "hmac-raw")) },
  ),
  defect("unlisted-algorithm", PERMITTED, "A key of the issuer signs, under an algorithm that is not permitted", {
    draw: () => mutations(fromFixedCases(alg, "unlisted")),
  }),
  defect(
    "status-list",
    SIGNER,
    "A key that is not the issuer's signs the status list",
    { draw: () => mutations(listByOther, onStatusList) },
    STATUS_LIST,
  ),
  variation("any-issuer", "SUITE-ACCEPT-VALID", "Another trusted issuer issues the credential, with its own key", {
    draw: () => mutations(byOtherIssuer),
  }),
];
