// What a gate requires of one request besides a bundle that qualifies: spec/lifecycle.md and spec/gate-features.md.
import { blamedOnlyWith, excused, type Objection } from "../../../engine/diagnosis.ts";
import { formatValue, isObject, type JsonObject } from "../../../json.ts";
import type { Description } from "../../../protocol/adapter.ts";
import type { PublicJwk } from "../bindings/binding.ts";
import { isSignedBy, openEnvelope } from "../bindings/dsse-v1/read.ts";
import { TOOLS } from "../bindings/tools.ts";
import { caidOf } from "../gate/features/action-objects.ts";
import { EVIDENCE_TYPE } from "../gate/features/evidence.ts";
import type { LifecycleRequest } from "../messages.ts";
import { objectProblem, parsed } from "./action-object.ts";

type Admission = LifecycleRequest<"admit">;

const ACTION = ["id", "action", "resource"] as const;

/** How far a gate's own clock may be from the context's time, in seconds. */
const CLOCK_TOLERANCE = 30;

function objection(requirement: string, problem: string, expected?: unknown, found?: unknown): Objection {
  const shown = (value: unknown) => (value === undefined ? undefined : formatValue(value));
  return { requirement, mandatory: true, problem, expected: shown(expected), found: shown(found) };
}

const advice = (found: Objection): Objection => ({ ...found, mandatory: false });

/** Only `dsse-v1` has a context that shows the tenant and the action. */
export function contextObjections({ binding, context, tenant, action }: Partial<Admission>): Objection[] {
  if (binding !== "dsse-v1" || !isObject(context)) return [];
  const wanted = Object(context.request);
  if (tenant !== context.tenant)
    return [objection("SUITE-GATE-CONTEXT", "The tenant is not the context's.", context.tenant, tenant)];
  if (action && ACTION.some((name) => action[name] !== wanted[name]))
    return [objection("SUITE-GATE-CONTEXT", "The action is not the context's request.", wanted, action)];
  return [];
}

function caidObjections(request: Admission, caid: string | undefined, allowed: (string | undefined)[]): Objection[] {
  const { actionObject, actionTypes = [], presentedCaid = caid } = request;
  const invalid = actionObject === undefined ? undefined : objectProblem(parsed(actionObject), actionTypes);
  if (invalid) return [objection("CAID-VALID-OBJECT", invalid.problem, undefined, invalid.found)];
  if (!allowed.includes(caid)) {
    const isPaired = caid !== undefined && allowed.some((other) => other !== undefined);
    const problem = "No authorization for the action has the identifier of its object, or none if it has no object.";
    return [objection(isPaired ? "CAID-DERIVED" : "SUITE-GATE-CAID-PAIRED", problem, caid ?? null, allowed)];
  }
  const problem = "The presented identifier is not that of the action object.";
  return presentedCaid === caid ? [] : [advice(objection("CAID-DERIVED", problem, caid, presentedCaid))];
}

function openEvidence(evidence: unknown) {
  try {
    const opened = openEnvelope(evidence, EVIDENCE_TYPE, TOOLS);
    const isCanonical = opened.bytes.equals(Buffer.from(TOOLS.canonical(opened.payload)));
    return isCanonical && (evidence as JsonObject).payloadType === EVIDENCE_TYPE ? opened : undefined;
  } catch {
    return undefined;
  }
}

function evidenceObjection(request: Admission, caid: string | undefined, leeway: number): Objection | undefined {
  const { evidence, authorities = [], tenant, action, context } = request;
  const opened = openEvidence(evidence);
  if (!opened) return objection("AQS-EXACT-ACTION", "The evidence of authority is missing, or is not in its format.");
  const claims = opened.payload;
  const isSigner = ({ id, keys, threshold }: JsonObject) => {
    const signers = [keys ?? []].flat().filter((key) => isSignedBy(Object(key), opened, TOOLS)) as PublicJwk[];
    const needed = typeof threshold === "number" ? Math.max(1, threshold) : 1;
    return id === claims.authority && new Set(signers.map(({ x }) => x)).size >= needed;
  };
  if (!authorities.some(isSigner))
    return objection("AQS-EXACT-ACTION", "Too few keys of a pinned authority have signed the evidence.");
  const wanted: JsonObject = { ...action, tenant, caid };
  const other = ["tenant", ...ACTION, "caid"].find((name) => claims[name] !== wanted[name]);
  if (other)
    return objection("AQS-EXACT-ACTION", `The evidence has another \`${other}\`.`, wanted[other], claims[other]);
  const { expiresAt } = claims;
  const now = timeOf(context) ?? -Infinity;
  if (!Number.isInteger(expiresAt))
    return objection("SUITE-GATE-EVIDENCE-FORMAT", "The evidence's expiry is not an integer.", undefined, expiresAt);
  const late = now - (expiresAt as number);
  const expired = objection("SUITE-GATE-EVIDENCE-FORMAT", "The evidence has expired.", `after ${now}`, expiresAt);
  if (late < -leeway) return undefined;
  return leeway > 0 && late <= leeway
    ? advice({ ...expired, problem: "The evidence is close to its expiry." })
    : expired;
}

/** In seconds since 1970. The two built-in bindings differ only in its notation. */
export function timeOf(context: unknown): number | undefined {
  const { now } = Object(context);
  const seconds = typeof now === "string" ? Date.parse(now) / 1000 : now;
  return Number.isFinite(seconds) ? seconds : undefined;
}

function identifierOf(actionObject: string | undefined): string | undefined {
  try {
    return actionObject === undefined ? undefined : caidOf(JSON.parse(actionObject));
  } catch {
    return undefined;
  }
}

/** A gate ignores the members of a feature that it does not declare, so those can explain a refusal but blame nothing. */
export function admissionObjections(request: Admission, description: Description | undefined): Objection[] {
  const { tenant, action, authorizations, authorities } = request;
  const { features = [], leeway = 0, clock } = description ?? {};
  const matching = authorizations.filter(
    (allowed) => allowed.tenant === tenant && ACTION.every((name) => allowed[name] === action[name]),
  );
  if (matching.length === 0) {
    const requirement = authorizations.length > 0 ? "AQS-EXACT-ACTION" : "AQS-NOT-AUTHORIZATION";
    return [
      objection(requirement, "No authorization has this tenant and action.", { tenant, ...action }, authorizations),
    ];
  }
  const caid = identifierOf(request.actionObject);
  const ofObject = caidObjections(
    request,
    caid,
    matching.map((allowed) => allowed.caid),
  );
  const tolerance = leeway + (clock === "system" ? CLOCK_TOLERANCE : 0);
  const ofEvidence = authorities && evidenceObjection(request, features.includes("caid") ? caid : undefined, tolerance);
  const under = (feature: string, found: Objection[]) =>
    features.includes(feature) ? found : found.map((one) => excused(one, blamedOnlyWith(feature)));
  return [...under("caid", ofObject), ...under("authority", ofEvidence ? [ofEvidence] : [])];
}
