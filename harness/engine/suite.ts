// Gathers the tests of all drafts, and checks that an adapter's description fits them.
import { randomBytes } from "node:crypto";
import { suiteVersion } from "../files/package-files.ts";
import { schemaProblem } from "../files/validate.ts";
import type { Description } from "../protocol/adapter.ts";
import type { FormatGap } from "../protocol/report.ts";
import type { Adapter } from "../transport/adapter.ts";
import { UsageError } from "../usage-error.ts";
import { type CaseInfo, scopeOf } from "./case.ts";
import { declarationOf } from "./declaration.ts";
import type { Draft, DraftTests, Setting, Tests } from "./draft.ts";
import { Editions, featureIds, requireEdition } from "./editions.ts";
import { infoOf } from "./generate.ts";
import { ledgerOf } from "./ledger.ts";
import { reviewedProperty } from "./review.ts";
import { revisionProblem } from "./revisions.ts";
import { readVectors, storedCases } from "./vectors.ts";

export interface SuiteOptions {
  /** `random` picks one. */
  seed: string;
  /** The release whose cases to run. By default, that is this one. */
  edition?: string;
  /** Vector files, whose cases replace the built-in ones. */
  vectors?: string[];
  bindingModule?: string[];
  /** Saves time if the tests of only these operations are needed. Vectors and binding modules always load them all. */
  needed?: readonly string[];
}

export interface Suite extends Tests, Omit<Setting, "context"> {
  gaps: readonly FormatGap[];
  /** The operations whose tests may be missing, here and in the ids below, because they were not needed. */
  unloaded: readonly string[];
  /** Every id that the drafts, the given bindings or the given vectors have. */
  knownIds: ReadonlySet<string>;
  /** The ids that a release records: requirements, features, and cases other than those of the user's bindings. */
  shippedIds: readonly string[];
  editions: Editions;
  edition: string;
  /** Whether the cases come from vector files, and so are not the whole suite. */
  fromVectors: boolean;
  seed: string;
}

/** One entry for each result. */
export function allCases({ cases, audits, properties, replays }: Tests): CaseInfo[] {
  return [...cases, ...audits, ...properties.flatMap(infoOf), ...replays.flatMap((replay) => replay.cases)];
}

export async function suiteOf(drafts: readonly Draft[], options: SuiteOptions): Promise<Suite> {
  const { seed, edition = suiteVersion(), vectors, bindingModule: bindingModules = [] } = options;
  requireEdition(edition);
  const ledger = ledgerOf(drafts);
  const operations = drafts.flatMap((draft) => draft.operations);
  const needed = vectors || bindingModules.length > 0 ? undefined : options.needed;
  const isNeeded = (name: string) => needed?.includes(name) ?? true;
  const loaded = await Promise.all(
    drafts.map((draft): DraftTests | Promise<DraftTests> => {
      const own = draft.operations.map(({ name }) => name).filter(isNeeded);
      return own.length > 0 ? draft.load({ operations: own, bindingModules, ledger }) : {};
    }),
  );
  const audits = loaded.flatMap(({ audits = [] }) => audits);
  const builtIn: Tests = {
    cases: loaded.flatMap(({ cases = [] }) => cases),
    audits,
    properties: loaded.flatMap(({ properties = [] }) => properties).map((one) => reviewedProperty(one, audits)),
    replays: loaded.flatMap(({ replays = [] }) => replays),
  };
  const stored = vectors && storedCases(readVectors(vectors, operations), builtIn, ledger);
  const all = allCases(builtIn);
  const ofUser = loaded.flatMap(({ userBindings = [] }) => userBindings.map(({ name }) => name));
  const shipped = all.filter(({ binding = "" }) => !ofUser.includes(binding));
  const shippedIds = [...ledger.keys(), ...featureIds(operations), ...shipped.map(({ id }) => id)];
  return {
    ...(stored ? { cases: stored, audits: builtIn.audits, properties: [], replays: [] } : builtIn),
    ...{ drafts, ledger, operations, shippedIds, edition },
    unloaded: operations.map(({ name }) => name).filter((name) => !isNeeded(name)),
    editions: new Editions(shippedIds, ofUser.length > 0 ? all : []),
    bindings: loaded.flatMap(({ bindings = [] }) => bindings),
    gaps: loaded.flatMap(({ gaps = [] }) => gaps),
    plainCases: new Map([...builtIn.cases, ...(stored ?? [])].reverse().map((known) => [scopeOf(known), known])),
    knownIds: new Set([...all, ...(stored ?? [])].map(({ id }) => id)),
    fromVectors: stored !== undefined,
    seed: seed === "random" ? randomSeed() : seed,
  };
}

export const randomSeed = () => randomBytes(6).toString("hex");

/** What a draft finds wrong with a description. It completes "The adapter's …". */
export function descriptionProblem(description: Description, drafts: readonly Draft[]): string | undefined {
  return drafts.map((draft) => draft.checkDescription?.(description)).find(Boolean);
}

export async function askDescription(adapter: Adapter, drafts: readonly Draft[]): Promise<Description> {
  const result = await adapter.call("describe", {});
  if ("fault" in result) throw new UsageError(`The adapter's describe failed: ${result.message}`);
  const invalid = schemaProblem("describe.reply", result.reply);
  if (invalid) throw new UsageError(`The adapter's describe reply is invalid: ${invalid}.`);
  const description = result.reply as Description;
  const problem = descriptionProblem(description, drafts);
  if (problem) throw new UsageError(`The adapter's ${problem} Correct the profile, or leave it out of \`describe\`.`);

  const listed = description.operations;
  const known = drafts.flatMap((draft) => draft.operations);
  const offered = known.filter(({ name }) => listed.includes(name));
  if (offered.length === 0) {
    const names = known.map(({ name }) => name).join(", ");
    throw new UsageError(`The adapter lists ${listed.join(", ")}, but this release tests ${names}.`);
  }
  for (const draft of drafts.filter(({ operations }) => operations.some((own) => offered.includes(own)))) {
    const unknown = revisionProblem(draft, declarationOf(description));
    if (unknown) throw new UsageError(`The adapter ${unknown}.`);
  }
  for (const { name, requires = [] } of offered) {
    const missing = requires.find((member) => !description[member]);
    if (missing) throw new UsageError(`The adapter's describe reply lists ${name}, so it must have \`${missing}\`.`);
  }
  for (const [feature, call] of offered.flatMap(({ featureCalls = {} }) => Object.entries(featureCalls))) {
    if (description.features?.includes(feature) && !listed.includes(call))
      throw new UsageError(`The adapter declares the feature ${feature}, but does not list ${call}.`);
  }
  for (const { name, calls = [] } of known) {
    const missing = calls.filter((call) => !listed.includes(call));
    if (missing.length > 0 && missing.length < calls.length)
      throw new UsageError(`The adapter lists some ${name.split(".")[0]} operations, but not ${missing.join(", ")}.`);
  }
  return description;
}
