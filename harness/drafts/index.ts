import { randomBytes } from "node:crypto";
import type { Audit } from "../engine/audit.ts";
import type { CaseDefinition } from "../engine/case.ts";
import type { Property } from "../engine/generate.ts";
import type { Kind } from "../engine/inspect.ts";
import { loadLedger } from "../engine/ledger.ts";
import { fromVector } from "../engine/plan.ts";
import type { RunOptions } from "../engine/run.ts";
import { factsIn } from "../engine/select.ts";
import { replayOf } from "../engine/traces/replay.ts";
import type { Replay } from "../engine/traces/script.ts";
import { readVectors } from "../engine/vectors.ts";
import { AUTHORIZE_CASES } from "./aacp/authorize/index.ts";
import { DIGEST_CASES } from "./aacp/digest/index.ts";
import { CREDENTIAL, MANIFEST, PROFILE } from "./aacp/inspect.ts";
import { ISSUED_AUDITS } from "./aacp/issue/audits.ts";
import { ISSUE_CASES } from "./aacp/issue/index.ts";
import { CERTIFICATION_REPLAYS } from "./aacp/lifecycle/index.ts";
import { AACP_PROPERTIES } from "./aacp/tests.ts";
import { casesOfFamily } from "./aacp/verify/encoder.ts";
import { VERIFY_FAMILIES } from "./aacp/verify/index.ts";
import type { Binding } from "./aqs/bindings/binding.ts";
import { BINDINGS, loadBindings } from "./aqs/bindings/index.ts";
import { racesIn } from "./aqs/gate/races.ts";
import { qualificationScript } from "./aqs/gate/script.ts";
import { BUNDLE } from "./aqs/inspect/bundle.ts";
import { statementAudits, statementCases } from "./aqs/issue/index.ts";
import { aqsProperties } from "./aqs/tests.ts";
import { claimAudits } from "./aqs/verify/claims.ts";
import { verifyCases } from "./aqs/verify/encoder.ts";
import { QUALIFY_FAMILIES } from "./aqs/verify/index.ts";

export function casesIn(binding: Binding): CaseDefinition[] {
  return [...verifyCases(binding, QUALIFY_FAMILIES), ...statementCases(binding)];
}

export function auditsIn(binding: Binding): Audit[] {
  return [...claimAudits(binding), ...statementAudits(binding)];
}

/** Every fixed case, each twin ahead of the cases that differ from it. The first of each scope is its plainest. */
export const CATALOG: readonly CaseDefinition[] = [
  ...VERIFY_FAMILIES.flatMap(casesOfFamily),
  ...AUTHORIZE_CASES,
  ...DIGEST_CASES,
  ...ISSUE_CASES,
  ...BINDINGS.flatMap(casesIn),
];

export const AUDITS: readonly Audit[] = [...ISSUED_AUDITS, ...BINDINGS.flatMap(auditsIn)];

export function propertiesFor(bindings: readonly Binding[]): Property[] {
  return [...AACP_PROPERTIES, ...bindings.flatMap(aqsProperties)];
}

export function replaysFor(bindings: readonly Binding[]): Replay[] {
  const gates = bindings.flatMap((binding) => [replayOf(qualificationScript(binding)), racesIn(binding)]);
  return [...CERTIFICATION_REPLAYS, ...gates];
}

/** The first that recognises a file reads it. Nearly any object can be a manifest, so that comes last. */
export const KINDS: readonly Kind[] = [CREDENTIAL, BUNDLE, PROFILE, MANIFEST];

export interface CaseFlags {
  seed: string;
  vectors?: string[];
  bindingModule?: string[];
  runs?: number;
  traces?: "default" | "all";
}

export type CaseSource = Pick<
  RunOptions,
  "cases" | "audits" | "properties" | "replays" | "bindings" | "fromVectors" | "ledger" | "seed"
>;

export async function caseSource({ seed, vectors, bindingModule = [] }: CaseFlags): Promise<CaseSource> {
  const ledger = loadLedger();
  const own = await loadBindings(bindingModule, ledger);
  const bindings = [...BINDINGS, ...own];
  return {
    cases: vectors ? readVectors(vectors).map(fromVector) : [...CATALOG, ...own.flatMap(casesIn)],
    audits: [...AUDITS, ...own.flatMap(auditsIn)],
    properties: vectors ? [] : propertiesFor(bindings),
    replays: vectors ? [] : replaysFor(bindings),
    bindings,
    fromVectors: vectors !== undefined,
    ledger,
    seed: seed === "random" ? randomBytes(6).toString("hex") : seed,
  };
}

/** Every id that this release, the given bindings or the given vectors have. */
export function knownIds(source: CaseSource): Set<string> {
  const { bindings } = source;
  const builtIn = {
    cases: CATALOG,
    audits: AUDITS,
    properties: propertiesFor(bindings),
    replays: replaysFor(bindings),
  };
  return new Set([...factsIn(source), ...(source.fromVectors ? factsIn(builtIn) : [])].map(({ id }) => id));
}
