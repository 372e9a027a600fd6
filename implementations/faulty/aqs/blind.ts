import type { Fault } from "../variant.ts";

/** A fault, without what all those of one operation share. */
export interface Slip extends Omit<Fault, "operation" | "blind"> {
  /** It was written with the cases in view, so it does not count as blind. */
  sighted?: true;
}

export function blindFaults(operation: string, slips: readonly Slip[]): Fault[] {
  return slips.map(({ sighted, ...slip }) => ({ ...slip, operation, blind: sighted ? undefined : true }));
}
