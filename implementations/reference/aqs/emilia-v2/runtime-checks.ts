// Step 8: runtime candidate measurement.
import { serialize } from "../dsse.ts";
import { refuse } from "../errors.ts";
import type { Evidence } from "./evidence.ts";
import type { Trust } from "./trust.ts";
import { parseTime } from "./values.ts";

export function checkMeasurer({ measurement }: Evidence, trust: Trust): void {
  if (measurement.body.authority_id !== trust.expected_runtime_measurement_authority_id) {
    refuse("measurement_mismatch", "The measurement is not from the expected authority");
  }
}

export function checkMechanism({ measurement }: Evidence, trust: Trust): void {
  if (measurement.body.measurement_mechanism_digest !== trust.expected_runtime_measurement_mechanism_digest) {
    refuse("method_not_accepted", "The measurement's mechanism is not the expected one");
  }
}

/** The cutoff is never before `measured_at`, so this also checks that `measured_at` is not in the future. */
export function checkMeasuredByNow({ measurement }: Evidence, { now }: Trust): void {
  if (parseTime(measurement.body.candidate_influence_cutoff) > now) {
    refuse("time_invalid", "The measurement is dated in the future");
  }
}

export function checkMeasurementAge({ measurement }: Evidence, trust: Trust): void {
  const max = trust.max_runtime_measurement_age_seconds;
  if (trust.now - parseTime(measurement.body.measured_at) > max * 1000) {
    refuse("measurement_stale", `The measurement is over ${max} seconds old`);
  }
}

export function checkMeasurementRequest({ measurement }: Evidence, trust: Trust): void {
  if (measurement.body.protected_request_digest !== trust.expected_protected_request_digest) {
    refuse("measurement_mismatch", "The measurement is for another request");
  }
}

export function checkExactMatch({ measurement, manifest }: Evidence): void {
  if (serialize(measurement.body.static) !== serialize(manifest.static)) {
    refuse("candidate_drifted", "The running candidate differs from the manifest");
  }
}

/** The format has only digests, so it is the measurer who places the request within an assignment. */
export function checkScope({ measurement }: Evidence, trust: Trust): void {
  if (measurement.body.assignment_digest !== trust.expected_assignment_digest) {
    refuse("out_of_scope", "The measurement places the request in another assignment");
  }
}
