// Makes each step's request from the scenarios of the fixed cases.

import { applySteps } from "../../../engine/build.ts";
import type { BuildContext } from "../../../engine/case.ts";
import type { Step } from "../../../engine/change.ts";
import { niDigest } from "../../../jose/ni.ts";
import { compressStatuses, packStatuses } from "../../../jose/token.ts";
import type { Profile } from "../../../protocol/adapter.ts";
import { AUTHORIZE_ENCODER, noGrants } from "../authorize/steps.ts";
import { ISSUE_ENCODER } from "../issue/encoder.ts";
import { allNarrowlyFail } from "../issue/hosted/steps.ts";
import { validIssueScenario } from "../issue/scenario.ts";
import { editManifest, editManifestAfterEvaluation, editResult, itemAt, withTally } from "../issue/steps.ts";
import { VERIFY_ENCODER, type VerifyStages } from "../verify/encoder.ts";
import { HOUR, type Scenario, validScenario } from "../verify/scenario.ts";
import type { CertifyStep, Configuration, List, RequestStep } from "./steps.ts";

/** A scenario's list expires in 12 hours and its credential in 24, so no step comes within 4 hours of a limit. */
const TICK = 16 * HOUR;
const MINUTE = 60;
/** More than any trace has, so that its last evaluation still ends in the past. */
const MAX_EVALUATIONS = 180;

/** What one trace's requests have in common. */
export interface TraceContext {
  context: BuildContext;
  /** For a hosted issuer: the profile that the trace uses. */
  profile?: Profile;
  /** Makes its credentials and its status list differ from those of every other trace. */
  traceId: string;
  /** Returns a name for this trace alone, or the usual name if the target cannot vary that member of the request. */
  uniqueName(member: "agent" | "manifest", usual: string): string;
}

/** `evaluations` is the number of evaluations so far, which keeps any two from ending at the same time. */
export function issueRequestOf(step: CertifyStep, { context, profile, uniqueName }: TraceContext, evaluations: number) {
  const scenario = validIssueScenario(context, profile);
  const { boundElements } = scenario.profile;
  const element = boundElements.find((name) => typeof scenario.manifest[name] === "string") ?? itemAt(boundElements, 0);
  const usual = String(scenario.manifest[element]);
  const unique = uniqueName("manifest", usual);
  const values = { a: unique === usual ? scenario.manifest[element] : unique, b: `${unique}-b` };
  const manifest = (configuration: Configuration) => () => ({ [element]: values[configuration] });
  const pause = Math.floor((scenario.now - scenario.completedAt) / MAX_EVALUATIONS);
  scenario.agent = uniqueName("agent", scenario.agent);
  scenario.now += step.now * TICK;
  scenario.completedAt += step.now * TICK + evaluations * pause;
  const failures = {
    passed: [],
    "low-score": [profile ? allNarrowlyFail : withTally(1500, 2000)],
    violation: [editResult(0, (_, { profile }) => ({ violations: profile.invariants.slice(0, 1) }))],
  };
  return applySteps(ISSUE_ENCODER, scenario, [
    editManifest(manifest(step.evaluated)),
    ...failures[step.result],
    editManifestAfterEvaluation(manifest(step.running)),
  ]);
}

function scenarioOf(step: RequestStep, { context, traceId, uniqueName }: TraceContext): Scenario {
  const scenario = validScenario(context, traceId);
  const { credential, runtime } = scenario;
  const usual = runtime.digest;
  const digest = (configuration: Configuration) => (configuration === "a" ? usual : niDigest(`changed ${traceId}`));
  scenario.now += step.now * TICK;
  scenario.agent = uniqueName("agent", scenario.agent);
  runtime.digest = digest(step.running);
  credential.sub = scenario.agent;
  credential.jti += `-${step.credential}`;
  credential.configDigest = digest(step.certified);
  credential.evaluationDigest = niDigest(credential.jti);
  for (const time of ["evaluatedAt", "iat", "exp"] as const) credential[time] += step.issuedAt * TICK;
  return scenario;
}

/** A list has the same bytes, whichever credential it comes with. A credential's number is its index in the list. */
function withList({ at, revoked }: List, credential: number): Step<VerifyStages> {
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

const statusOf = ({ lists, credential }: RequestStep) => lists.map((list) => withList(list, credential));

export const verifyRequestOf = (step: RequestStep, trace: TraceContext) =>
  applySteps(VERIFY_ENCODER, scenarioOf(step, trace), statusOf(step));

export const authorizeRequestOf = (step: RequestStep, trace: TraceContext) =>
  applySteps(AUTHORIZE_ENCODER, scenarioOf(step, trace), [...statusOf(step), ...(step.permitted ? [] : [noGrants])]);
