// How a `dsse-v1` bundle is diagnosed.
import { isDeepStrictEqual } from "node:util";
import * as binding from "../../../../implementations/reference/aqs/dsse-v1/binding-checks.ts";
import * as candidate from "../../../../implementations/reference/aqs/dsse-v1/candidate-checks.ts";
import type { Evaluation, Evidence } from "../../../../implementations/reference/aqs/dsse-v1/evidence.ts";
import * as graph from "../../../../implementations/reference/aqs/dsse-v1/graph-checks.ts";
import { ISSUING_STEPS } from "../../../../implementations/reference/aqs/dsse-v1/issue.ts";
import {
  OPENING,
  openBundle,
  openEvaluation,
  wholeBundle,
} from "../../../../implementations/reference/aqs/dsse-v1/open.ts";
import * as runtime from "../../../../implementations/reference/aqs/dsse-v1/runtime-checks.ts";
import * as signature from "../../../../implementations/reference/aqs/dsse-v1/signature-checks.ts";
import * as status from "../../../../implementations/reference/aqs/dsse-v1/status-checks.ts";
import {
  type IssuingTrust,
  readContext,
  readIssuingContext,
  type Trust,
} from "../../../../implementations/reference/aqs/dsse-v1/trust.ts";
import { STEPS } from "../../../../implementations/reference/aqs/dsse-v1/verify.ts";
import { compared, comparedTimes, oneOf, show } from "../../../engine/diagnosis.ts";
import { isObject } from "../../../json.ts";
import type { QualifyRequest } from "../messages.ts";
import { byCheck, type Procedure, stepBack } from "./steps.ts";

const headOf = ({ status: chain }: Evidence) => (chain.at(-1) as Evidence["status"][number]).predicate;
const stated = ({ statement }: Evidence) => statement.predicate;
const measured = ({ measurement }: Evidence) => measurement.predicate;

/** Deeper than the reference reads. */
const MAX_DEPTH = 600;

/** Copies a value, with U+FFFD for each lone surrogate, as some JSON parsers read it. */
function wellFormed(value: unknown, depth = 0): unknown {
  const repaired = (text: string) => text.replace(/\p{Surrogate}/gu, "\ufffd");
  if (typeof value === "string") return repaired(value);
  if (depth > MAX_DEPTH) return value;
  if (Array.isArray(value)) return value.map((item) => wellFormed(item, depth + 1));
  if (!isObject(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([name, member]) => [repaired(name), wellFormed(member, depth + 1)]),
  );
}

/** The items of the lists named `list`, in the members of a bundle or a context. */
const itemsOf = (parent: unknown, list: string) =>
  Object.values(Object(parent))
    .flat()
    .flatMap((holder) => Object(holder)[list])
    .filter(isObject);

/** A `keyid` is only a hint, a key's stated use may be ignored, and null may count as absent. */
function tolerate({ binding: name, ...given }: QualifyRequest): QualifyRequest {
  const [bundle, context] = [wellFormed(given.bundle), wellFormed(given.context)];
  const envelopes = { ...Object(bundle), manifest: undefined };
  const parties = Object.values(SIGNERS).map((role) => Object(context)[role]);
  for (const entry of itemsOf(envelopes, "signatures")) entry.keyid = undefined;
  for (const key of itemsOf(parties, "keys")) Object.assign(key, { use: undefined, key_ops: undefined });
  if (isObject(bundle) && bundle.resolutions === null) bundle.resolutions = [];
  return { binding: name, bundle, context };
}

/** The seconds by which the best resolution of some alias begins too late or ends too soon. */
function lateStart(evaluation: Evaluation, { now }: IssuingTrust): number {
  const start = Math.min(...evaluation.campaigns.map(({ predicate }) => predicate.startedAt));
  const lateness = ({ predicate: { from, until } }: Evaluation["resolutions"][number]) =>
    Math.max(from - start, now - until);
  const resolved = [...candidate.resolutionsByAlias(evaluation).values()].filter(({ length }) => length > 0);
  return Math.max(...resolved.map((resolutions) => Math.min(...resolutions.map(lateness))));
}

const OF_EVALUATION = byCheck<Evaluation, IssuingTrust, number>(
  [
    graph.checkCampaignPeriods,
    ({ campaigns }) => Math.max(...campaigns.map(({ predicate }) => predicate.startedAt - predicate.completedAt)),
  ],
  [candidate.checkResolutionPeriods, lateStart],
);

export const DSSE_V1: Procedure<Evidence, Trust> = {
  readContext,
  contextSchema: "dsse-v1.context",
  open: (bundle, trust) => openBundle(OPENING, wholeBundle(OPENING), bundle, trust),
  steps: STEPS,
  perSecond: 1,
  tolerate,
  disorders: byCheck<Evidence, Trust, number>(
    ...OF_EVALUATION,
    [
      binding.checkCreatedAfterCampaigns,
      (given) => Math.max(...given.campaigns.map(({ predicate }) => predicate.completedAt)) - stated(given).createdAt,
    ],
    [status.checkStatusTimeOrder, (given) => stepBack(given.status.map(({ predicate }) => predicate.issuedAt))],
  ),
  comparisons: byCheck<Evidence, Trust>(
    [binding.checkStatementTenant, (given, { tenant }) => compared(tenant, stated(given).tenant)],
    [binding.checkStatementAssignment, (given, trust) => compared(trust.assignmentDigest, stated(given).assignment)],
    [binding.checkStatementPolicy, (given, { policyDigest }) => compared(policyDigest, stated(given).policy)],
    [binding.checkCreatedByNow, (given, { now }) => comparedTimes("`createdAt` by", now, stated(given).createdAt)],
    [binding.checkExpiry, (given, { now }) => comparedTimes("`expiresAt` after", now, stated(given).expiresAt)],
    [status.checkHeadState, (given) => compared("QUALIFIED", headOf(given).state)],
    [status.checkNextUpdate, (given, { now }) => comparedTimes("`nextUpdate` after", now, headOf(given).nextUpdate)],
    [
      status.checkStatusAge,
      (given, trust) => comparedTimes("`issuedAt` from", trust.now - trust.maxStatusAge, headOf(given).issuedAt),
    ],
    [runtime.checkMeasurementMethod, (given, trust) => oneOf(trust.measurementMethods, measured(given).method)],
    [
      runtime.checkMeasurementAge,
      (given, trust) =>
        comparedTimes("`measuredAt` from", trust.now - trust.maxMeasurementAge, measured(given).measuredAt),
    ],
    [runtime.checkMeasurementTenant, (given, { tenant }) => compared(tenant, measured(given).tenant)],
    [
      runtime.checkMeasurementAssignment,
      (given, trust) => compared(trust.assignmentDigest, measured(given).assignment),
    ],
    [runtime.checkMeasurementRequest, (given, { requestDigest }) => compared(requestDigest, measured(given).request)],
    [runtime.checkNoElementChanged, changedElement],
    [runtime.checkVocabulary, (_, { vocabulary, request }) => oneOf(vocabulary, request.action)],
    [
      runtime.checkScope,
      (_, { assignment, request: { action, resource } }) => oneOf(assignment.scope, { action, resource }),
    ],
    [signature.checkSignersPinned, unpinnedSigner],
  ),
};

function changedElement(evidence: Evidence, { policy }: Trust) {
  const isCovered = (change: object) => policy.coveredChanges.some((covered) => isDeepStrictEqual(covered, change));
  const { kind, name, from, to } = { ...runtime.changesOf(evidence).find((change) => !isCovered(change)) };
  return { expected: `${kind} ${show(name)} at ${from}`, found: to };
}

/** The member that names an artifact's signer, and the member of the context that pins it. */
const SIGNERS = {
  issuer: "issuers",
  evaluator: "evaluators",
  authority: "statusAuthorities",
  measurer: "measurers",
  resolver: "resolvers",
} as const;

function unpinnedSigner({ artifacts }: Evidence, trust: Trust) {
  const predicate = Object(artifacts.find(({ signing }) => !signing.party)?.predicate);
  const [member, role] = Object.entries(SIGNERS).find(([name]) => name in predicate) ?? [];
  return member && role
    ? oneOf(
        trust[role].map(({ id }) => id),
        predicate[member],
      )
    : {};
}

export const DSSE_V1_ISSUING: Procedure<Evaluation, IssuingTrust> = {
  readContext: readIssuingContext,
  open: (bundle, trust) => openEvaluation(OPENING, bundle, trust),
  steps: ISSUING_STEPS.checks,
  perSecond: 1,
  tolerate,
  disorders: OF_EVALUATION,
  comparisons: new Map(),
};
