import { AacpError } from "../../reference/aacp/errors.ts";

/** Refuses if a replaced step returned `false`. A step may also refuse by throwing, as the reference's steps do. */
export function enforce(verdict: unknown): void {
  if (verdict === false) refuse();
}

export function refuse(): never {
  throw new AacpError("malformed", "A step of this variant refuses");
}

/** Turns any error into a refusal. Use it for a parser or a cipher, where every error means bad input. */
export function orRefuse<Value>(read: () => Value): Value {
  try {
    return read();
  } catch {
    return refuse();
  }
}

export async function passes(step: () => unknown): Promise<boolean> {
  try {
    return (await step()) !== false;
  } catch (error) {
    if (error instanceof AacpError) return false;
    throw error;
  }
}

/** Returns the steps in the same order, with those that `changes` names replaced. */
export function replaceSteps<Step extends { name: string }, Change>(
  steps: readonly Step[],
  changes: object,
  adapt: (change: Change) => Step,
): Step[] {
  return steps.map((step) => {
    const change = (changes as Record<string, Change | undefined>)[step.name];
    return change ? adapt(change) : step;
  });
}

/** Runs a step until it has passed once under this key. */
export function once(): (key: unknown, step: () => unknown) => Promise<void> {
  const passed = new Set<unknown>();
  return async (key, step) => {
    if (!passed.has(key)) enforce(await step());
    passed.add(key);
  };
}

export const skipped = () => true;
export const normalUrl = (name: string) => (URL.canParse(name) ? new URL(name).href : name);
export const hasOnly = (value: object, names: readonly string[]) =>
  Object.keys(value).every((name) => names.includes(name));
