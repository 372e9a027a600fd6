import fc from "fast-check";
import { anyOf, byteMask, damaged } from "../../../engine/arbitraries.ts";
import type { BuildContext } from "../../../engine/case.ts";
import { varying } from "../../../engine/declaration.ts";
import { mutations } from "../../../engine/generate.ts";
import { equivalent, misspelling } from "../../../engine/near-misses.ts";
import { niHash, niName } from "../../../jose/ni.ts";
import { highRisk } from "./background.ts";
import { DRIFT } from "./digest.ts";
import { borrowed } from "./mutations.ts";
import { CAPABILITY, ISSUER, misspelt, type NameSlot, PROFILE, SOURCE, SUBJECT, wronglyNamed } from "./name-slots.ts";
import { runtime } from "./runtime.ts";
import type { VerifyChange } from "./steps.ts";
import { defect, evidence, issued, mutation } from "./steps.ts";

const TRUSTED_SOURCE = "AACP-RUNTIME-TRUSTED-SOURCE";

const wrong = (slot: NameSlot) => () => mutations(wronglyNamed(slot, misspelling));
const normalizable = (...slots: NameSlot[]) => mutations(anyOf(...slots.map((slot) => misspelt(slot, equivalent))));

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
  defect("issuer", "AACP-VERIFY-ISSUER", "`iss` is nearly a trusted issuer", { draw: wrong(ISSUER) }),
  defect("subject", "BCP-SUBJECT", "`sub` is nearly the presenter", { draw: wrong(SUBJECT) }),
  defect("profile", "AACP-VERIFY-PROFILE", "The profile is nearly the required one", { draw: wrong(PROFILE) }),
  defect("capability", "AACP-VERIFY-CAPABILITY", "A capability is nearly the required one", {
    draw: wrong(CAPABILITY),
  }),
  defect("source", TRUSTED_SOURCE, "The source of the runtime evidence is nearly a trusted one", {
    draw: wrong(SOURCE),
  }),
  defect("equivalent-claim", "JWT-EXACT-STRINGS", "`iss` or `sub` is right only once normalized", {
    draw: () => normalizable(ISSUER, SUBJECT),
  }),
  defect(
    "equivalent-name",
    "SUITE-EXACT-NAMES",
    "The profile, the capability or the source is right only once normalized",
    { draw: (context) => normalizable(PROFILE, CAPABILITY, ...varying(context, "runtime.source", SOURCE)) },
  ),
  defect("drift", DRIFT, "The running and the certified configuration differ in one byte of their digests", {
    draw: drift,
  }),
  defect("no-evidence", [TRUSTED_SOURCE, "AACP-VERIFY-CONFIGURATION"], "There is no runtime evidence", {
    draw: () => mutations(borrowed(runtime, "missing", "in-credential")),
  }),
  defect(
    "self-asserted",
    "AACP-RUNTIME-SELF-HIGH-RISK",
    "The agent reports its own configuration, for a high-risk capability",
    {
      draw: (context) =>
        mutations(
          borrowed(
            runtime,
            "high-risk-self-asserted",
            ...varying(context, "trust.runtimeSources", "high-risk-self-asserted-listed"),
          ),
          fc.constant(highRisk),
        ),
    },
  ),
];
