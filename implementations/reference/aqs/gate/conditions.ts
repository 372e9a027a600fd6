// The optional conditions of an admission: typed arguments, and evidence of authority.
import { isObject } from "../../json.ts";
import { ANYTHING, type Members, strictObject } from "../../validation.ts";
import { serialize } from "../dsse.ts";
import type { Party } from "../dsse-v1/context.ts";
import { readParties } from "../dsse-v1/trust.ts";
import { toRefusal } from "../errors.ts";
import { requireArgument } from "../input.ts";
import type { ActionType } from "./caid.ts";
import type { GateSteps } from "./steps.ts";
import type { Action, AdmissionOptions, AdmittedAction } from "./types.ts";

// The values are validated where they are used. A misspelled name must not turn a condition off.
const OPTIONS = strictObject({
  actionObject: ANYTHING,
  actionTypes: ANYTHING,
  authorities: ANYTHING,
  authorityEvidence: ANYTHING,
} satisfies Members<AdmissionOptions>);

export interface Conditions {
  /** With a copy of its object and the identifier of that, if it has a valid one. */
  readonly wanted: AdmittedAction;
  /** Why the object has no identifier. */
  readonly invalidObject: string | undefined;
  /** Says why the evidence of authority does not allow the action at this time. It checks no signature again. */
  lackOfAuthority(now: number): string | undefined;
}

/** Nothing in the result refers to `options`, so the caller may change those at once. */
export function readConditions(steps: GateSteps, action: Action, options: AdmissionOptions): Conditions {
  requireArgument("options", options, OPTIONS);
  const { actionObject, actionTypes } = options;
  // The names count, and not the values. Otherwise a setting that is undefined would admit whoever offers no evidence.
  const needsEvidence = "authorities" in options || "authorityEvidence" in options;

  const identified =
    actionObject === undefined ? undefined : steps.computeCaid(actionObject, actionTypes as ActionType[]);
  const caid = identified?.caid;
  const typed = caid !== undefined &&
    isObject(actionObject) && { caid, actionObject: JSON.parse(serialize(actionObject)) };
  const wanted = { ...action, ...typed };
  return {
    wanted,
    invalidObject: identified?.refusals?.join(", "),
    lackOfAuthority: needsEvidence ? examineEvidence(steps, wanted, options) : () => undefined,
  };
}

function examineEvidence(
  steps: GateSteps,
  wanted: AdmittedAction,
  { authorities, authorityEvidence }: AdmissionOptions,
): Conditions["lackOfAuthority"] {
  const pinned = readParties("options.authorities", authorities as Party[]);
  try {
    const claims = steps.openAuthorityEvidence(authorityEvidence, pinned);
    if (!steps.isEvidenceFor(wanted, claims)) return () => "The evidence is for another action";
    return (now) => (steps.isEvidenceCurrent(claims, now) ? undefined : "The evidence has expired");
  } catch (error) {
    return () => toRefusal(error).message;
  }
}
