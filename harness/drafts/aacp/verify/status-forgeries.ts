// A verifier may check a list with other code than a credential, so the credential's forgeries are tried on it too.
import { ALGORITHMS } from "../../../protocol/names.ts";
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

/** What the step does to the credential and its key, it does to the list and its key instead. */
const onList = (step: VerifyStep): VerifyStep => ({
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

function borrowed(family: VerifyFamily, names: readonly string[]): VerifyChange[] {
  return names.map((name) => {
    const change = family.groups[0]?.changes.find((each) => each.name === name);
    if (!change) throw new Error(`The family ${family.name} has no change named ${name}`);
    return {
      ...change,
      // The draft's own rules speak of the credential alone.
      requirements: [...change.requirements.filter((id) => !id.startsWith("AACP-")), ...SIGNED],
      description: `${change.description} (in the list, not the credential)`,
      steps: change.steps.map(onList),
    };
  });
}

/** Those that are tried under the adapter's first algorithm alone. */
export const listForgeries: readonly VerifyChange[] = [
  ...borrowed(alg, ["none", "none-mixed-case", "none-with-signature", "none-without-dot", "none-without-kid"]),
  ...borrowed(alg, ["none-unknown-kid", "none-permitted", "missing-unsigned", "hmac-empty-secret"]),
  ...borrowed(signatures, ["cut-short", "altered-header", "stranger"]),
  ...borrowed(signatures, ["hmac-der", "hmac-jwk", "hmac-raw", "hmac-permitted"]),
  ...borrowed(keys, ["unknown-kid", "no-kid", "inherited-kid", "object-kid", "other-issuer-no-kid"]),
  ...borrowed(keys, ["embedded-jwk", "embedded-jwk-no-kid", "embedded-jwk-trusted-kid", "embedded-x5c", "jku", "x5u"]),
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
  "The list is under this case's algorithm, and the credential under the adapter's first",
  amongOtherAlgorithms,
  issued((scenario) => ({ key: keyOf(scenario, "signing", scenario.firstAlgorithm) })),
);

/** In one part for each algorithm, since each has forgeries of its own. */
export const statusSignatures: readonly VerifyFamily[] = ALGORITHMS.map((algorithm) => ({
  name: "status-signature",
  algorithms: [algorithm],
  groups: [
    {
      twin: validStatus,
      changes: [
        mixedAlgorithms,
        ...BY_ALGORITHM.flatMap(([family, names]) =>
          family.algorithms?.includes(algorithm) ? borrowed(family, names) : [],
        ),
      ],
    },
  ],
}));
