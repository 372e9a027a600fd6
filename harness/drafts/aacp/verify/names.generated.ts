import fc from "fast-check";
import { anyIndex, anyOf, byteMask, damaged, quoted } from "../../../engine/arbitraries.ts";
import type { BuildContext } from "../../../engine/case.ts";
import { varying } from "../../../engine/declaration.ts";
import { mutations } from "../../../engine/generate.ts";
import { cutShort, equivalent, extended, misspelling, nearMiss, spliced } from "../../../engine/near-misses.ts";
import { niHash, niName } from "../../../jose/ni.ts";
import { amongAudiences, highRisk } from "./background.ts";
import { DRIFT } from "./digest.ts";
import {
  AUDIENCE,
  CAPABILITY,
  ISSUER,
  misspelled,
  type NameSlot,
  offering,
  otherParty,
  PROFILE,
  SOURCE,
  SUBJECT,
  wronglyNamed,
} from "./name-slots.ts";
import { runtime } from "./runtime.ts";
import { claim, defect, evidence, fromFixedCases, issued, mutation, type VerifyChange, variation } from "./steps.ts";

const TRUSTED_SOURCE = "AACP-RUNTIME-TRUSTED-SOURCE";

const wrong = (slot: NameSlot) => () => mutations(wronglyNamed(slot, misspelling));
const normalizable = (...slots: NameSlot[]) => mutations(anyOf(...slots.map((slot) => misspelled(slot, equivalent))));

function drift(context: BuildContext) {
  const sides = fc.constantFrom("certified", ...varying(context, "runtime.digest", "running"));
  const changes = fc.tuple(sides, fc.nat(31), byteMask).map(([side, at, mask]) => {
    const changed = (digest: string) => niName(damaged(niHash(digest), at, mask));
    return mutation(
      `byte ${at} of the ${side} configuration's digest is changed by the mask 0x${mask.toString(16)}`,
      side === "certified"
        ? issued(({ credential }) => ({ configDigest: changed(credential.configDigest) }))
        : evidence((scenario) => ({ digest: changed(scenario.runtime.digest) })),
    );
  });
  return mutations(changes);
}

export const NAMES: readonly VerifyChange[] = [
  defect("issuer", "AACP-VERIFY-ISSUER", "`iss` differs slightly from a trusted issuer", { draw: wrong(ISSUER) }),
  defect("subject", "BCP-SUBJECT", "`sub` differs slightly from the agent that presents the credential", {
    draw: wrong(SUBJECT),
  }),
  defect("profile", "AACP-VERIFY-PROFILE", "The profile differs slightly from the required one", {
    draw: wrong(PROFILE),
  }),
  defect("capability", "AACP-VERIFY-CAPABILITY", "A capability differs slightly from the required one", {
    draw: wrong(CAPABILITY),
  }),
  defect("source", TRUSTED_SOURCE, "The source of the runtime evidence differs slightly from a trusted one", {
    draw: wrong(SOURCE),
  }),
  defect(
    "equivalent-claim",
    ["SUITE-EXACT-NAMES", "JWT-EXACT-STRINGS"],
    "`iss` or `sub` matches only after normalization",
    {
      draw: () => normalizable(ISSUER, SUBJECT),
    },
  ),
  defect(
    "equivalent-name",
    "SUITE-EXACT-NAMES",
    "The profile, the capability or the source matches only after normalization",
    { draw: (context) => normalizable(PROFILE, CAPABILITY, ...varying(context, "runtime.source", SOURCE)) },
  ),
  defect("drift", DRIFT, "The running and the certified configuration differ in one byte of their digests", {
    draw: drift,
  }),
  defect("no-evidence", [TRUSTED_SOURCE, "AACP-VERIFY-CONFIGURATION"], "There is no runtime evidence", {
    draw: () => mutations(fromFixedCases(runtime, "missing", "in-credential")),
  }),
  defect(
    "self-asserted",
    "AACP-RUNTIME-SELF-HIGH-RISK",
    "The agent reports its own configuration, for a high-risk capability",
    {
      draw: (context) =>
        mutations(
          fromFixedCases(
            runtime,
            "high-risk-self-asserted",
            ...varying(context, "trust.runtimeSources", "high-risk-self-asserted-listed"),
          ),
          fc.constant(highRisk),
        ),
    },
  ),
];

const AUDIENCE_RULE = "AACP-VERIFY-AUDIENCE";

const inPieces = anyIndex.map((at) =>
  mutation(
    ({ credential }) => `\`aud\` is ${quoted(credential.aud)}`,
    issued(({ trust }) => {
      const characters = [...trust.audience];
      // The split is within the last four characters, so that the host stays intact.
      const cut = -1 - (at % 4);
      const pieces = [characters.slice(0, cut).join(""), characters.slice(cut).join("")];
      return { aud: pieces.filter((piece) => piece !== trust.audience) };
    }),
  ),
);

const elsewhere = fc.constantFrom("azp", "audience", "Aud", "AUD", "resource", "client_id").map((name) =>
  mutation(
    `\`aud\` names another service, and \`${name}\` names the verifier`,
    ...offering(AUDIENCE, () => "https://other.example/api").steps,
    claim(name, ({ trust }) => trust.audience),
  ),
);

export const AUDIENCE_SWAP: readonly VerifyChange[] = [
  defect("prefix", AUDIENCE_RULE, "The verifier's name is only a prefix of `aud`", {
    draw: () => mutations(misspelled(AUDIENCE, extended)),
  }),
  defect("cut-short", AUDIENCE_RULE, "`aud` is only a prefix of the verifier's name", {
    draw: () => mutations(misspelled(AUDIENCE, cutShort)),
  }),
  defect("spliced", AUDIENCE_RULE, "`aud` differs from the verifier's name in a few characters", {
    draw: () => mutations(misspelled(AUDIENCE, spliced)),
  }),
  defect("near-miss", AUDIENCE_RULE, "`aud` is a name that a loose comparison mistakes for the verifier's", {
    draw: () => mutations(misspelled(AUDIENCE, nearMiss)),
  }),
  defect(
    "equivalent",
    ["JWT-EXACT-STRINGS", AUDIENCE_RULE],
    "`aud` matches the verifier's name only after normalization",
    {
      draw: () => mutations(misspelled(AUDIENCE, equivalent)),
    },
  ),
  defect("other-party", AUDIENCE_RULE, "`aud` is another name that the verifier knows", {
    draw: () => mutations(otherParty.map((party) => offering(AUDIENCE, party))),
  }),
  defect("in-pieces", AUDIENCE_RULE, "`aud` lists the verifier's name in two pieces", {
    draw: () => mutations(inPieces),
  }),
  defect("other-claim", AUDIENCE_RULE, "The verifier is named in a claim other than `aud`", {
    draw: () => mutations(elsewhere),
  }),
  variation("among-others", "JWT-AUDIENCE-FORMS", "`aud` lists the verifier among others", {
    draw: () => mutations(amongAudiences),
  }),
];
