// Makes each step's request from the scenarios of the fixed cases.

import { applySteps } from "../../../engine/build.ts";
import type { BuildContext } from "../../../engine/case.ts";
import type { Step } from "../../../engine/change.ts";
import { niDigest } from "../../../jose/ni.ts";
import { compressStatuses, packStatuses } from "../../../jose/token.ts";
import type { Profile } from "../../../protocol/adapter.ts";
import { AUTHORIZE_ENCODER, noGrants } from "../authorize/steps.ts";
import { ISSUE_ENCODER } from "../issue/encoder.ts";
import { allFallShort } from "../issue/hosted/steps.ts";
import { validIssueScenario } from "../issue/scenario.ts";
import { configured, itemAt, reconfigured, result, scored } from "../issue/steps.ts";
import { VERIFY_ENCODER, type VerifyStages } from "../verify/encoder.ts";
import { HOUR, type Scenario, validScenario } from "../verify/scenario.ts";
import type { CertifyStep, Configuration, List, RequestStep } from "./steps.ts";

/** A scenario's list lasts 12 hours more and its credential 24, so no step comes within 4 hours of a limit. */
const TICK = 16 * HOUR;
const MINUTE = 60;
/** More than any trace has, so that its last evaluation still ends in the past. */
const MOST_EVALUATIONS = 180;

/** What one trace's requests have in common. */
export interface Cast {
  context: BuildContext;
  /** The one of a hosted issuer's profiles that it is played on. */
  profile?: Profile;
  /** Sets its credentials and its list apart from those of every other trace. */
  mark: string;
  /** Gives the name that this trace uses within a member of the request. */
  own(member: "agent" | "manifest", usual: string): string;
}

/** `evaluations` counts those so far, so that no two end at the same time. */
export function certifyRequest(step: CertifyStep, { context, profile, own }: Cast, evaluations: number) {
  const scenario = validIssueScenario(context, profile);
  const { boundElements } = scenario.profile;
  const element = boundElements.find((name) => typeof scenario.manifest[name] === "string") ?? itemAt(boundElements, 0);
  const usual = String(scenario.manifest[element]);
  const marked = own("manifest", usual);
  const values = { a: marked === usual ? scenario.manifest[element] : marked, b: `${marked}-b` };
  const manifest = (configuration: Configuration) => () => ({ [element]: values[configuration] });
  const pause = Math.floor((scenario.now - scenario.completedAt) / MOST_EVALUATIONS);
  scenario.agent = own("agent", scenario.agent);
  scenario.now += step.now * TICK;
  scenario.completedAt += step.now * TICK + evaluations * pause;
  const failures = {
    passed: [],
    "low-score": [profile ? allFallShort : scored(1500, 2000)],
    violation: [result(0, (_, { profile }) => ({ violations: profile.invariants.slice(0, 1) }))],
  };
  return applySteps(ISSUE_ENCODER, scenario, [
    configured(manifest(step.evaluated)),
    ...failures[step.result],
    reconfigured(manifest(step.running)),
  ]);
}

function scenarioOf(step: RequestStep, { context, mark, own }: Cast): Scenario {
  const scenario = validScenario(context, mark);
  const { credential, runtime } = scenario;
  const usual = runtime.digest;
  const digest = (configuration: Configuration) => (configuration === "a" ? usual : niDigest(`changed ${mark}`));
  scenario.now += step.now * TICK;
  scenario.agent = own("agent", scenario.agent);
  runtime.digest = digest(step.running);
  credential.sub = scenario.agent;
  credential.jti += `-${step.credential}`;
  credential.configDigest = digest(step.certified);
  credential.evaluationDigest = niDigest(credential.jti);
  for (const time of ["evaluatedAt", "iat", "exp"] as const) credential[time] += step.issuedAt * TICK;
  return scenario;
}

/** A list has the same bytes, whichever credential it comes with. A credential's place is its index. */
function listed({ at, revoked }: List, credential: number): Step<VerifyStages> {
  return {
    scenario({ status }) {
      status.referenced = true;
      status.index = credential;
      // A list with one more revocation is the later one.
      status.iat += at * TICK + revoked.length * MINUTE;
      status.exp += at * TICK;
    },
    linked({ list }, { status: { size, bits } }) {
      const statuses = Array.from({ length: size }, (_, index) => Number(revoked.includes(index)));
      Object.assign(list?.claims ?? {}, { status_list: { bits, lst: compressStatuses(packStatuses(statuses, bits)) } });
    },
  };
}

const statusOf = ({ lists, credential }: RequestStep) => lists.map((list) => listed(list, credential));

export const evidenceRequest = (step: RequestStep, cast: Cast) =>
  applySteps(VERIFY_ENCODER, scenarioOf(step, cast), statusOf(step));

export const accessRequest = (step: RequestStep, cast: Cast) =>
  applySteps(AUTHORIZE_ENCODER, scenarioOf(step, cast), [...statusOf(step), ...(step.permitted ? [] : [noGrants])]);
