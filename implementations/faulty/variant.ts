import type { Description } from "../../harness/protocol/adapter.ts";
import type { Algorithm } from "../reference/aacp/index.ts";
import { describe as reference } from "../reference/adapter.ts";
import { ISSUER } from "../reference/operations.ts";

/** Answers a call. Most variants have one operation, and need not look at its name. */
export type Handler = (request: never, operation: string) => unknown;

/** The reference, with one thing done differently. */
export interface Variant {
  /** Unique within its operation. */
  name: string;
  operation: string;
  /** What it does differently, in a sentence. */
  how: string;
  /** Where its description differs from the reference's. */
  declares?: Partial<Description>;
  /** Gives a new instance, with nothing remembered. */
  start(): Handler;
}

export interface Fault extends Variant {
  /** The ledger id that the suite must report it under. */
  breaks: string;
  /** It was written from the drafts and the reference, without sight of the cases. */
  blind?: true;
}

export const idOf = ({ operation, name }: Variant) => `${operation}/${name}`;

export function descriptionOf(variant: Variant): Description {
  return { ...reference, name: idOf(variant), note: variant.how, operations: [variant.operation], ...variant.declares };
}

/** A fault, without what all those of one operation share. */
export interface Slip extends Omit<Fault, "operation" | "blind"> {
  /** It was written with the cases in view, so it does not count as blind. */
  sighted?: true;
}

export function blindFaults(operation: string, slips: readonly Slip[]): Fault[] {
  return slips.map(({ sighted, ...slip }) => ({ ...slip, operation, blind: sighted ? undefined : true }));
}

/** An AACP fault, without the members that all faults of one operation share. */
export interface AacpSlip extends Slip {
  /** Default: ES256. Each algorithm that is declared makes the run longer. */
  algorithms?: Algorithm[];
}

export function aacpFaults(operation: string, slips: readonly AacpSlip[]): Fault[] {
  const declared = slips.map(({ algorithms = ["ES256"], declares, ...slip }) => {
    const keys = reference.issuer?.keys.filter(({ alg }) => algorithms.includes(alg as Algorithm)) ?? [];
    return { ...slip, declares: { algorithms, issuer: { iss: ISSUER, keys }, ...declares } };
  });
  return blindFaults(operation, declared);
}
