export type Label = "NOT_QUALIFIED" | "INDETERMINATE";

export class Refusal extends Error {
  readonly label: Label;

  constructor(label: Label, reason: string) {
    super(reason);
    this.label = label;
  }
}

/** A check whose failure is conclusive. */
export function demand(condition: unknown, reason: string): asserts condition {
  if (!condition) throw new Refusal("NOT_QUALIFIED", reason);
}

/** A check whose failure means that the input is missing, ambiguous or stale. */
export function need(condition: unknown, reason: string): asserts condition {
  if (!condition) throw new Refusal("INDETERMINATE", reason);
}

export function explain(error: unknown): { result: Label; reason: string } {
  if (error instanceof Refusal) return { result: error.label, reason: error.message };
  return { result: "INDETERMINATE", reason: "the input could not be processed" };
}
