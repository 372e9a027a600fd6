import * as v from "valibot";
import type * as binding from "../../reference/aqs/dsse-v1/binding-checks.ts";
import type * as candidate from "../../reference/aqs/dsse-v1/candidate-checks.ts";
import type { Decoded, Evaluation } from "../../reference/aqs/dsse-v1/evidence.ts";
import type * as form from "../../reference/aqs/dsse-v1/form-checks.ts";
import type { Form } from "../../reference/aqs/dsse-v1/forms.ts";
import type * as graph from "../../reference/aqs/dsse-v1/graph-checks.ts";
import { OPENING, type Opening } from "../../reference/aqs/dsse-v1/open.ts";
import type * as replay from "../../reference/aqs/dsse-v1/replay.ts";
import type * as runtime from "../../reference/aqs/dsse-v1/runtime-checks.ts";
import * as signature from "../../reference/aqs/dsse-v1/signature-checks.ts";
import type * as status from "../../reference/aqs/dsse-v1/status-checks.ts";
import { refuse } from "../../reference/aqs/errors.ts";
import { type Members, object } from "../../reference/validation.ts";

type ChecksOf<Module> = Module extends unknown ? Extract<keyof Module, `check${string}`> : never;
type CheckName = ChecksOf<
  typeof signature | typeof graph | typeof candidate | typeof binding | typeof replay | typeof status | typeof runtime
>;

/** Replacements for the named checks and rules. A check refuses by returning `false` or by throwing. */
export type Changes<Evidence, Trust> = Partial<
  Record<CheckName, (evidence: Evidence, trust: Trust) => unknown> &
    Record<ChecksOf<typeof form>, (decoded: Decoded<Record<string, unknown>>) => unknown> &
    signature.SignatureRules
>;

/** Returns the steps in the same order, with those that `changes` names replaced. */
export function replaceSteps<Step>(steps: readonly Step[], changes: object): Step[] {
  return steps.map((step) => {
    if (typeof step !== "function") return step;
    const change = (changes as Record<string, ((...given: unknown[]) => unknown) | undefined>)[step.name];
    if (!change) return step;
    return ((...given: unknown[]) => {
      if (change(...given) !== false) return;
      // If the reference also refuses, its result is used, so that the variant differs only by its one fault.
      step(...given);
      refuse("malformed", "A step of this variant refuses");
    }) as Step;
  });
}

export function opening(changes: Partial<signature.SignatureRules>): Opening {
  return { ...OPENING, ...changes, formChecks: replaceSteps(OPENING.formChecks, changes) };
}

/** A `checkPredicateShape` with different schemas for some members of one artifact. */
export function shapes<Predicate>(changed: Form<Predicate>, members: Partial<Members<Predicate>>) {
  const predicate = object({ ...changed.members, ...members } as Members);
  return ({ form, body }: Decoded) => v.is(form === changed ? predicate : form.predicate, body.predicate);
}

/** The three signature checks, applied to only some of the artifacts. */
export function signaturesOf<Evidence extends Evaluation>(pick: (evidence: Evidence) => Evaluation["artifacts"]) {
  const narrowed = (check: (evaluation: Evaluation) => void) => (evidence: Evidence) =>
    check({ ...evidence, artifacts: pick(evidence) });
  return {
    checkSignersPinned: narrowed(signature.checkSignersPinned),
    checkSigned: narrowed(signature.checkSigned),
    checkAccepted: narrowed(signature.checkAccepted),
  };
}

/** Runs a check until it has passed once under this key. */
export function once(): (key: string, check: () => void) => void {
  const passed = new Set<string>();
  return (key, check) => {
    if (!passed.has(key)) check();
    passed.add(key);
  };
}

export function headOnly<Evidence extends Evaluation>(evidence: Evidence): Evidence {
  return { ...evidence, campaigns: evidence.campaigns.slice(-1) };
}

export function passRate(results: Evaluation["results"]): number {
  return results.filter(({ predicate }) => predicate.outcome === "PASSED").length / results.length;
}

export function resultsOf({ results }: Evaluation, { predicate }: Evaluation["campaigns"][number]) {
  return results.filter(({ digest }) => predicate.results.includes(digest));
}

export const listedResults = ({ campaigns }: Evaluation) => campaigns.flatMap(({ predicate }) => predicate.results);
export const skipped = () => true;
