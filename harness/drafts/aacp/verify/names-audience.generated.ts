import fc from "fast-check";
import { anyIndex, quoted } from "../../../engine/arbitraries.ts";
import { mutations } from "../../../engine/generate.ts";
import { cutShort, equivalent, extended, nearMiss, spliced } from "../../../engine/near-misses.ts";
import { amongAudiences } from "./background.ts";
import { AUDIENCE, misspelt, offering, otherParty } from "./name-slots.ts";
import type { VerifyChange } from "./steps.ts";
import { claim, defect, issued, mutation, variation } from "./steps.ts";

const RULE = "AACP-VERIFY-AUDIENCE";

const inPieces = anyIndex.map((at) =>
  mutation(
    ({ credential }) => `\`aud\` is ${quoted(credential.aud)}`,
    issued(({ trust }) => {
      const characters = [...trust.audience];
      // Within the last four characters, which leaves a host whole.
      const cut = -1 - (at % 4);
      const pieces = [characters.slice(0, cut).join(""), characters.slice(cut).join("")];
      return { aud: pieces.filter((piece) => piece !== trust.audience) };
    }),
  ),
);

const elsewhere = fc.constantFrom("azp", "audience", "Aud", "AUD", "resource", "client_id").map((name) =>
  mutation(
    `\`aud\` names another service, and \`${name}\` the verifier`,
    ...offering(AUDIENCE, () => "https://other.example/api").steps,
    claim(name, ({ trust }) => trust.audience),
  ),
);

export const AUDIENCE_SWAP: readonly VerifyChange[] = [
  defect("prefix", RULE, "The verifier's name is only a prefix of `aud`", {
    draw: () => mutations(misspelt(AUDIENCE, extended)),
  }),
  defect("cut-short", RULE, "`aud` is only a prefix of the verifier's name", {
    draw: () => mutations(misspelt(AUDIENCE, cutShort)),
  }),
  defect("spliced", RULE, "`aud` differs from the verifier's name in a few characters", {
    draw: () => mutations(misspelt(AUDIENCE, spliced)),
  }),
  defect("near-miss", RULE, "`aud` is a name that a loose comparison takes for the verifier's", {
    draw: () => mutations(misspelt(AUDIENCE, nearMiss)),
  }),
  defect("equivalent", ["JWT-EXACT-STRINGS", RULE], "`aud` is the verifier's name only once normalized", {
    draw: () => mutations(misspelt(AUDIENCE, equivalent)),
  }),
  defect("other-party", RULE, "`aud` is another name that the verifier knows", {
    draw: () => mutations(otherParty.map((party) => offering(AUDIENCE, party))),
  }),
  defect("in-pieces", RULE, "`aud` lists the verifier's name in two pieces", { draw: () => mutations(inPieces) }),
  defect("other-claim", RULE, "The verifier is named in a claim other than `aud`", {
    draw: () => mutations(elsewhere),
  }),
  variation("among-others", "JWT-AUDIENCE-FORMS", "`aud` lists the verifier among others", {
    draw: () => mutations(amongAudiences),
  }),
];
