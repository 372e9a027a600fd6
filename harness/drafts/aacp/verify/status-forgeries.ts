// A verifier may check status lists and credentials with different code, so each forgery is also tried on the list.
import { ALGORITHMS } from "../../../protocol/names.ts";
import { underContract } from "../citations.ts";
import { alg } from "./alg.ts";
import { ecdsa, eddsa } from "./curves.ts";
import type { VerifyFamily } from "./encoder.ts";
import { keys } from "./keys.ts";
import { pss, rsa } from "./rsa.ts";
import type { Scenario } from "./scenario.ts";
import { amongOtherAlgorithms, signatures } from "./signature.ts";
import { STATUS, validStatus } from "./status.ts";
import { issued, keyOf, type VerifyChange, type VerifyStep, variation } from "./steps.ts";

export const SIGNED = ["TSL-TOKEN-SIGNED", STATUS];
export const SIGNER = "SUITE-STATUS-SIGNER";

const withListKey = (scenario: Scenario): Scenario => ({
  ...scenario,
  credential: { ...scenario.credential, key: scenario.status.key },
});

/** Applies a step to the status list and its key, instead of the credential and its key. */
export const onList = (step: VerifyStep): VerifyStep => ({
  needs: step.needs,
  scenario(scenario) {
    const view = withListKey(scenario);
    step.scenario?.(view);
    scenario.status.key = view.credential.key;
  },
  linked: ({ list }, scenario) => list && step.linked?.({ credential: list }, withListKey(scenario)),
  sealed(sent, scenario) {
    const view = { ...sent, credential: sent.statusLists[scenario.status.uri] ?? "" };
    step.sealed?.(view, withListKey(scenario));
    sent.statusLists[scenario.status.uri] = view.credential;
  },
});

/** The draft's own requirements apply only to the credential, and an RFC makes only the list invalid. */
export function citedForList({ kind, requirements }: VerifyChange): string[] {
  const general = requirements.filter((id) => !id.startsWith("AACP-"));
  return kind === "defect"
    ? underContract("TSL-TOKEN-SIGNED", [...general, ...SIGNED])
    : [...general, "TSL-TOKEN-FORM"];
}

function appliedToList(family: VerifyFamily, names: readonly string[]): VerifyChange[] {
  return names.map((name) => {
    const change = family.groups[0]?.changes.find((each) => each.name === name);
    if (!change) throw new Error(`The family ${family.name} has no change named ${name}`);
    return {
      ...change,
      requirements: citedForList(change),
      description: `${change.description} (in the status list, not the credential)`,
      steps: change.steps.map(onList),
    };
  });
}

/** The forgeries that are tried only with the adapter's first algorithm. */
export const listForgeries: readonly VerifyChange[] = [
  ...appliedToList(alg, ["none", "none-mixed-case", "none-with-signature", "none-without-dot", "none-without-kid"]),
  ...appliedToList(alg, ["none-unknown-kid", "none-permitted", "missing-unsigned", "hmac-empty-secret"]),
  ...appliedToList(signatures, ["cut-short", "altered-header", "stranger"]),
  ...appliedToList(signatures, ["hmac-der", "hmac-jwk", "hmac-raw", "hmac-permitted"]),
  ...appliedToList(keys, ["unknown-kid", "no-kid", "inherited-kid", "object-kid", "other-issuer-no-kid"]),
  ...appliedToList(keys, [
    "embedded-jwk",
    "embedded-jwk-no-kid",
    "embedded-jwk-trusted-kid",
    "embedded-x5c",
    "jku",
    "x5u",
  ]),
];

const BY_ALGORITHM: [VerifyFamily, string[]][] = [
  [signatures, ["first-bit", "zero", "hmac-pem"]],
  [ecdsa, ["der", "der-zero", "group-order", "other-hash"]],
  [rsa, ["2040-bits", "other-hash", "other-padding", "hmac-pkcs1"]],
  [pss, ["no-salt"]],
  [eddsa, ["unreduced-s", "other-name"]],
];

const mixedAlgorithms = variation(
  "mixed-algorithms",
  SIGNER,
  "The status list is signed with this case's algorithm, and the credential with the adapter's first algorithm",
  amongOtherAlgorithms,
  issued((scenario) => ({ key: keyOf(scenario, "signing", scenario.firstAlgorithm) })),
);

/** The family has one part for each algorithm, because each algorithm has its own forgeries. */
export const statusSignatures: readonly VerifyFamily[] = ALGORITHMS.map((algorithm) => ({
  name: "status-signature",
  algorithms: [algorithm],
  groups: [
    {
      twin: validStatus,
      changes: [
        mixedAlgorithms,
        ...BY_ALGORITHM.flatMap(([family, names]) =>
          family.algorithms?.includes(algorithm) ? appliedToList(family, names) : [],
        ),
      ],
    },
  ],
}));
