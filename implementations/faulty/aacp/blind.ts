import type { Algorithm } from "../../reference/aacp/index.ts";
import { describe } from "../../reference/adapter.ts";
import { ISSUER } from "../../reference/operations.ts";
import type { Fault } from "../variant.ts";

/** A fault, without what all those of one operation share. */
export interface Slip extends Omit<Fault, "operation" | "blind"> {
  /** Default: ES256. Each one that is declared lengthens the run. */
  algorithms?: Algorithm[];
  /** It was written with the cases in sight, so it does not count as blind. */
  sighted?: true;
}

export function blindFaults(operation: string, slips: readonly Slip[]): Fault[] {
  return slips.map(({ algorithms = ["ES256"], declares, sighted, ...slip }) => {
    const keys = describe.issuer?.keys.filter(({ alg }) => algorithms.includes(alg as Algorithm)) ?? [];
    return {
      ...slip,
      operation,
      ...(!sighted && { blind: true }),
      declares: { algorithms, issuer: { iss: ISSUER, keys }, ...declares },
    };
  });
}
