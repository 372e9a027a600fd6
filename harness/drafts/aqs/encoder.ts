// How the AQS operations turn a scenario into a request, in any binding.

import { memoizeByObject } from "../../collections.ts";
import type { Encoder } from "../../engine/build.ts";
import { type BuildContext, Seeded } from "../../engine/case.ts";
import { type Change, changesOf, type Family, noted, type Step } from "../../engine/change.ts";
import type { AqsClaim } from "../../protocol/names.ts";
import type { Binding, Issuing } from "./bindings/binding.ts";
import { FACTS, type Fact, factEntry } from "./bindings/facts.ts";
import { TOOLS } from "./bindings/tools.ts";
import { link } from "./link.ts";
import type { LinkedRequest } from "./linked-request.ts";
import type { QualifyRequest } from "./messages.ts";
import { type Scenario, validScenario } from "./scenario.ts";

/** The parts of the background that a generated case may set for itself. */
export type Aspect = "results" | "campaigns" | "status" | "runtime" | "keys" | "suites" | "spare-signatures";

export interface AqsContext extends BuildContext {
  binding: Binding;
}

interface AqsNotes {
  /** What a binding must be able to express for this case to apply. */
  facts?: readonly Fact[];
  /** The case applies only to a binding that lacks this fact. */
  lacking?: Fact;
  /** The case only shows the format gap of a binding that lacks this fact. Every answer conforms. */
  showsGap?: Fact;
  /** Why a binding cannot express the case, if no fact covers the reason. */
  notApplicableTo?(binding: Binding): string | undefined;
  /** The label that the draft requires for the defect. If this is not set, both refusals pass. */
  label?: "NOT_QUALIFIED" | "INDETERMINATE";
  /** The requirement that a wrong label breaks, if it is not the usual one. */
  labelRequirement?: string;
  /** The claims that are clearly false for this case. */
  unfounded?: readonly AqsClaim[];
  /** The aspects that a generated case sets itself, so its background must not vary them. */
  sets?: readonly Aspect[];
  /** Replaces the binding's own `encode`. */
  encode?: Binding["encode"];
  /** What a statement must bind if the evidence is written by this step's `encode`. */
  bound?: Issuing["bound"];
}

export interface AqsStages {
  scenario: Scenario;
  linked: LinkedRequest;
  sealed: QualifyRequest;
  notes: AqsNotes;
  context: AqsContext;
}

export type AqsStep = Step<AqsStages>;
export type AqsChange = Change<AqsStages>;
export type AqsFamily = Family<AqsStages>;

export const { defect, variation, either, mutation } = changesOf<AqsStages>();

/** Why the binding cannot express a case of these steps, if it cannot. */
export function cannotExpress(binding: Binding, steps: readonly AqsStep[]): string | undefined {
  const { name, facts } = binding;
  const isAtLimit = steps.findLast(({ edge }) => edge !== undefined)?.edge === 0;
  const needed: Fact[] = [
    ...steps.flatMap((step) => step.facts ?? []),
    ...(isAtLimit ? ["exact-limits" as const] : []),
  ];
  const missing = needed.find((fact) => !facts.includes(fact));
  if (missing) return `${name} cannot carry ${FACTS[missing].description}`;
  const present = steps.map((step) => step.lacking ?? step.showsGap).find((fact) => fact && facts.includes(fact));
  return present
    ? `is for a format that cannot carry ${FACTS[present].description}`
    : noted(steps, "notApplicableTo")?.(binding);
}

/** What differs between the AQS operations. */
interface OperationOptions extends Pick<Encoder<AqsStages>, "operation" | "expect"> {
  /** Why the binding cannot express the operation at all. */
  notApplicable?: string;
  encode: Binding["encode"];
  /** Puts a text into the scenario that makes a generated request differ from those of other draws. */
  mark(scenario: Scenario, unique: string): void;
  /** Cited after the change's own requirements. */
  requirements?(steps: readonly AqsStep[]): string[];
}

const jsonOf = memoizeByObject((request: QualifyRequest) => JSON.stringify(request));

/** Returns a reason to skip the case if the binding encodes both requests identically. */
export function identicalEncoding(one: QualifyRequest, other: QualifyRequest): string | undefined {
  return JSON.stringify(one) === jsonOf(other) ? `${one.binding} encodes it exactly like its twin` : undefined;
}

export function linkIn(binding: Binding, scenario: Scenario): LinkedRequest {
  const linked = link(scenario);
  binding.conform?.(linked);
  return linked;
}

export function aqsEncoder(binding: Binding, options: OperationOptions): Encoder<AqsStages> {
  return {
    operation: options.operation,
    binding: binding.name,
    expect: options.expect,
    scenario(context, { serial }) {
      const scenario = validScenario(context);
      if (serial !== undefined) options.mark(scenario, new Seeded(context.seed).hex(serial, 16));
      return scenario;
    },
    link: (scenario) => linkIn(binding, scenario),
    seal(linked, _, steps) {
      const { bundle, context } = (noted(steps, "encode") ?? options.encode)(linked, TOOLS);
      return { binding: binding.name, bundle, context };
    },
    noEffect: ({ sealed, recipe }, twin) =>
      noted(recipe.steps, "before") ? undefined : identicalEncoding(sealed, twin().sealed),
    info(steps) {
      const gap = noted(steps, "showsGap");
      return {
        requirements: options.requirements?.(steps),
        notApplicable: options.notApplicable ?? cannotExpress(binding, steps),
        showsGap: gap && factEntry(gap).demandedBy,
      };
    },
  };
}
