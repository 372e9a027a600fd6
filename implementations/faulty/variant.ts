import type { Description } from "../../harness/protocol/adapter.ts";
import type { Algorithm } from "../reference/aacp/index.ts";
import { describe as reference } from "../reference/adapter.ts";
import { ISSUER } from "../reference/operations.ts";

/** Answers a call. Most variants have one operation, and can ignore its name. */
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
  /** Returns a new instance with no state. */
  start(): Handler;
}

export interface Fault extends Variant {
  /** The ledger id that the suite must report it under. */
  breaks: string;
}

export const idOf = ({ operation, name }: Variant) => `${operation}/${name}`;

export function descriptionOf(variant: Variant): Description {
  return { ...reference, name: idOf(variant), note: variant.how, operations: [variant.operation], ...variant.declares };
}

/** A fault, without the members that all faults of one operation share. */
export type FaultDefinition = Omit<Fault, "operation">;

export function faultsOf(operation: string, faults: readonly FaultDefinition[]): Fault[] {
  return faults.map((fault) => ({ ...fault, operation }));
}

/** An AACP fault, without the members that all faults of one operation share. */
export interface AacpFault extends FaultDefinition {
  /** Default: ES256. Each algorithm that is declared makes the run longer. */
  algorithms?: Algorithm[];
}

export function aacpFaults(operation: string, faults: readonly AacpFault[]): Fault[] {
  const declared = faults.map(({ algorithms = ["ES256"], declares, ...fault }) => {
    const keys = reference.issuer?.keys.filter(({ alg }) => algorithms.includes(alg as Algorithm)) ?? [];
    return { ...fault, declares: { algorithms, issuer: { iss: ISSUER, keys }, ...declares } };
  });
  return faultsOf(operation, declared);
}
