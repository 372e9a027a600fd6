// The model has few values for what a call carries. These checks vary the bundle, the names and the authorizations.
import type { AqsFamily } from "../../encoder.ts";
import { AUTHORIZATION_CHECKS } from "./authorizations.ts";
import { bundleChecks } from "./bundles.ts";
import { ADMITTED, admit, QUALIFIED, qualify } from "./calls.ts";
import { chainChecks } from "./chains.ts";
import type { Check } from "./check.ts";
import { crowdChecks } from "./crowds.ts";
import type { CheckGroup } from "./group.ts";
import { RECORD_CHECKS } from "./records.ts";
import { RETENTION_CHECKS } from "./retention.ts";
import { unrelatedCalls } from "./unrelated.ts";

/** The twin of every other check. */
const VALID: Check = {
  name: "valid",
  description: "A valid bundle is presented, and then its action is admitted",
  requirements: [ADMITTED.requirement, QUALIFIED.requirement],
  items: () => [],
  *history(_, presenter) {
    const valid = presenter.present(presenter.scenario());
    yield qualify("a valid bundle", valid);
    yield admit("its action", valid);
  },
};

/** `families` are those of `aqs.verify`. */
export function contentsChecks(families: readonly AqsFamily[]): CheckGroup {
  const checks = [
    ...[...bundleChecks(families), ...AUTHORIZATION_CHECKS, ...RECORD_CHECKS, ...RETENTION_CHECKS],
    ...[...chainChecks(families), ...crowdChecks(families), unrelatedCalls],
  ];
  return { name: "contents", twin: VALID, checks };
}
