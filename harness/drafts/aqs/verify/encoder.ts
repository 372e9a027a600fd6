import type { BuiltCase, CaseDefinition } from "../../../engine/case.ts";
import { AQS_RESULTS } from "../../../protocol/names.ts";
import type { Binding, ByteCase } from "../bindings/binding.ts";
import { TOOLS } from "../bindings/tools.ts";
import {
  type AqsChange,
  type AqsFamily,
  type AqsStep,
  type Casting,
  casesOfFamilies,
  noted,
  variation,
} from "../encoder.ts";

const REFUSALS = ["NOT_QUALIFIED", "INDETERMINATE"];

function labelRequirement(steps: readonly AqsStep[]): string | undefined {
  const label = noted(steps, "label");
  return label && (noted(steps, "labelRequirement") ?? `AQS-LABEL-${label.replace("_", "-")}`);
}

export function verifyExpectation(kind: AqsChange["kind"], steps: readonly AqsStep[]): BuiltCase["expect"] {
  if (kind !== "defect") return { answers: kind === "variation" ? ["QUALIFIED"] : [...AQS_RESULTS] };
  const label = noted(steps, "label");
  const requirement = labelRequirement(steps);
  const unfounded = [...new Set(steps.flatMap((step) => step.unfounded ?? []))];
  return {
    answers: label ? [label] : REFUSALS,
    label: requirement ? { answers: REFUSALS.filter((other) => other !== label), requirement } : undefined,
    unfounded: unfounded.length > 0 ? unfounded : undefined,
  };
}

function changeOf({ kind, name, description, because, requirements = ["BINDING-FORM"], label }: ByteCase): AqsChange {
  return { kind, name, description, requirements, latitude: because, steps: [{ label }] };
}

/** The cases of `aqs.verify` in one binding: the given families, and then the binding's own. */
export function verifyCases(binding: Binding, families: readonly AqsFamily[]): CaseDefinition[] {
  const byteCases = new Map((binding.byteCases ?? []).map((byteCase) => [changeOf(byteCase), byteCase]));
  const twin = variation("valid", "SUITE-QUALIFY-VALID", "A valid bundle");
  const bytes = byteCases.size > 0 ? [{ name: "bytes", groups: [{ twin, changes: [...byteCases.keys()] }] }] : [];
  const casting: Casting = {
    operation: "aqs.verify",
    binding,
    encode: (world, change) => (byteCases.get(change) ?? binding).encode(world, TOOLS),
    expect: ({ kind }, steps) => verifyExpectation(kind, steps),
    requirements: (steps) => [labelRequirement(steps) ?? []].flat(),
  };
  return casesOfFamilies(casting, [...families, ...bytes]);
}
