import { readdirSync } from "node:fs";
import { packagePath } from "../../files/package-files.ts";

/** A TLA+ module and one configuration of it, as paths. */
export interface Check {
  module: string;
  configuration: string;
}

/** The value of each variable, in TLA+ notation. Equal values have equal text, whichever model checker wrote them. */
export type State = ReadonlyMap<string, string>;

export interface Violation {
  kind: "invariant" | "property" | "deadlock";
  /** TLC does not say which liveness property it was. */
  name?: string;
  /** From the initial state on. */
  states: State[];
  /** For an infinite behavior, the index in `states` from which it repeats. */
  repeatsFrom?: number;
}

export interface Finding {
  /** The name and version of the model checker. */
  engine: string;
  /** The number of distinct states found. If there is no violation, that is every reachable state. */
  states: number;
  violation?: Violation;
}

/** Throws a UsageError unless it finds a violation or sees every state. */
export type Engine = (check: Check) => Promise<Finding>;

export const titleOf = (model: string) => model.replace(/^./, (letter) => letter.toUpperCase());

export const moduleOf = (model: string) => packagePath("tla", `${titleOf(model)}.tla`);

/** `NAME.cfg` and each `NAME.variant.cfg` of a folder, with the module `NAME.tla`. */
export function checksIn(folder: string, name: string): Check[] {
  return readdirSync(packagePath(folder))
    .filter((file) => file.startsWith(`${name}.`) && file.endsWith(".cfg"))
    .sort((one, other) => Number(other === `${name}.cfg`) - Number(one === `${name}.cfg`) || (one < other ? -1 : 1))
    .map((file) => ({ module: packagePath("tla", `${name}.tla`), configuration: packagePath(folder, file) }));
}

export const safetyChecks = (model: string) => checksIn("tla", titleOf(model));

/** Only TLC can run these checks. */
export const livenessChecks = (model: string) => checksIn("tla", `${titleOf(model)}Liveness`);

/** The ledger ids in the comment just above a definition. */
export function requirementsOf(definition: string, source: string): string[] {
  const commented = source.matchAll(/((?:^\\\*.*\r?\n)+)(\w+)\s*==/gm);
  const comment = [...commented].find(([, , name]) => name === definition)?.[1];
  return comment?.match(/\b[A-Z]+(?:-[A-Z0-9]+)+\b/g) ?? [];
}
