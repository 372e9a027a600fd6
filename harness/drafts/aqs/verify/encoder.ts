// The requests and expected answers of `aqs.verify`.

import type { Encoder } from "../../../engine/build.ts";
import type { BuiltCase } from "../../../engine/case.ts";
import { noted } from "../../../engine/change.ts";
import type { Binding, ByteCase } from "../bindings/binding.ts";
import { type AqsChange, type AqsFamily, type AqsStages, type AqsStep, aqsEncoder, variation } from "../encoder.ts";

const REFUSALS = ["NOT_QUALIFIED", "INDETERMINATE"];

function labelRequirement(steps: readonly AqsStep[]): string | undefined {
  const label = noted(steps, "label");
  return label && (noted(steps, "labelRequirement") ?? `AQS-LABEL-${label.replace("_", "-")}`);
}

export function verifyExpectation(kind: AqsChange["kind"], steps: readonly AqsStep[]): BuiltCase["expect"] {
  if (kind !== "defect") return { answers: kind === "variation" ? ["QUALIFIED"] : ["QUALIFIED", ...REFUSALS] };
  const label = noted(steps, "label");
  const requirement = labelRequirement(steps);
  const unfounded = [...new Set(steps.flatMap((step) => step.unfounded ?? []))];
  return {
    answers: label ? [label] : REFUSALS,
    label: requirement ? { answers: REFUSALS.filter((other) => other !== label), requirement } : undefined,
    unfounded: unfounded.length > 0 ? unfounded : undefined,
  };
}

export function verifyEncoder(binding: Binding): Encoder<AqsStages> {
  return aqsEncoder(binding, {
    operation: "aqs.verify",
    encode: (linked, tools) => binding.encode(linked, tools),
    mark: ({ context }, unique) => Object.assign(context.request, { id: `request-${unique}` }),
    // Generated cases reuse the steps of fixed cases, whose labels may not be right for every draw.
    expect: ({ recipe: { change, steps, fixed } }) => ({
      expect: verifyExpectation(change.kind, fixed ? steps : change.steps),
    }),
    requirements: (steps) => [labelRequirement(steps) ?? []].flat(),
  });
}

function byteChange(byteCase: ByteCase): AqsChange {
  const { kind, name, description, because: acceptable, requirements = ["BINDING-FORM"], label, edge } = byteCase;
  const steps: AqsStep[] = [{ label, edge, encode: (linked, tools) => byteCase.encode(linked, tools) }];
  return { kind: kind === "latitude" ? "either" : kind, name, description, requirements, acceptable, steps };
}

/** The family of a binding's own cases, if it has any. */
export function byteFamilies({ byteCases = [] }: Binding): AqsFamily[] {
  const twin = variation("valid", "SUITE-QUALIFY-VALID", "A valid bundle");
  return byteCases.length > 0 ? [{ name: "bytes", groups: [{ twin, changes: byteCases.map(byteChange) }] }] : [];
}
