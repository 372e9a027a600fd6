// The lists of the fixed and generated cases of `aqs.verify`.

import type { AqsChange, AqsFamily } from "../encoder.ts";
import { ALIAS_DRIFT } from "./alias.generated.ts";
import { alias } from "./alias.ts";
import { cache, memory } from "./cache.ts";
import { candidate } from "./candidate.ts";
import { ROLLBACK } from "./chain.generated.ts";
import { chain, seen } from "./chain.ts";
import { covered } from "./covered.ts";
import { drift } from "./drift.ts";
import { graph } from "./graph.ts";
import { input } from "./input.ts";
import { measurement } from "./measurement.ts";
import { order } from "./order.ts";
import { plainFamily } from "./plain.ts";
import { rate } from "./rate.ts";
import { POLICY_REPLAY } from "./replay.generated.ts";
import { replay } from "./replay.ts";
import { resolution } from "./resolution.ts";
import { OMITTED_RESULTS } from "./results.generated.ts";
import { results } from "./results.ts";
import { scope } from "./scope.ts";
import { BYTE_DAMAGE } from "./signature.generated.ts";
import { signature } from "./signature.ts";
import { KEY_SUBSTITUTION } from "./signer.generated.ts";
import { signer } from "./signer.ts";
import { smuggling } from "./smuggling.ts";
import { statement, subjectsFamily, unknown } from "./statement.ts";
import { status } from "./status.ts";
import { suite } from "./suite.ts";
import { assignment, policyFamily, tenant } from "./terms.ts";
import { ASSIGNMENT_WIDENING } from "./terms-assignment.generated.ts";
import { CROSS_TENANT_REPLAY } from "./terms-tenant.generated.ts";
import { threshold } from "./threshold.ts";
import { time } from "./time.ts";

/** Roughly in the order of the draft's steps. */
export const VERIFY_FAMILIES: readonly AqsFamily[] = [
  ...[plainFamily, signature, signer, threshold, suite, smuggling, statement, subjectsFamily, unknown],
  ...[results, graph, candidate, alias, resolution, assignment, policyFamily, tenant, replay, rate, time],
  ...[status, chain, seen, measurement, drift, covered, scope, cache, memory, order, input],
];

/** The properties of `aqs.verify` whose expected answers follow from how their cases are built. */
export const VERIFY_GENERATED: Record<string, readonly AqsChange[]> = {
  "alias-drift": ALIAS_DRIFT,
  "omitted-results": OMITTED_RESULTS,
  rollback: ROLLBACK,
  "key-substitution": KEY_SUBSTITUTION,
  "assignment-widening": ASSIGNMENT_WIDENING,
  "cross-tenant-replay": CROSS_TENANT_REPLAY,
  "byte-damage": BYTE_DAMAGE,
  "policy-replay": POLICY_REPLAY,
};
