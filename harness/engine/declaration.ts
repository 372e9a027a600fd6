import { registryFlaw } from "../drafts/aacp/issue/hosted/registry.ts";
import type { Profile } from "../drafts/aacp/messages.ts";
import { schemaProblem } from "../files/validate.ts";
import { testKey } from "../jose/keys.ts";
import type { Description } from "../protocol/adapter.ts";
import { LIFECYCLE_CALLS, OPERATIONS, type Operation } from "../protocol/names.ts";
import type { Report } from "../protocol/report.ts";
import type { Adapter } from "../transport/adapter.ts";
import { UsageError } from "../usage-error.ts";
import type { Deployment, World } from "./case.ts";

/** A description with its defaults filled in, and only the operations that this release knows. */
export type Declaration = Required<
  Pick<Description, "algorithms" | "bindings" | "features" | "versionMatch" | "fixed" | "clock" | "leeway">
> & {
  operations: Operation[];
  /** The algorithms of its issuer's keys. */
  issuerKeys: string[];
  /** The registry of a hosted issuer. */
  profiles?: Profile[];
};

export function declarationOf(description: Description): Declaration {
  const {
    algorithms = ["ES256"],
    bindings = [],
    features = [],
    versionMatch = "minimum",
    fixed = [],
    clock = "request",
    leeway = 0,
  } = description;
  const operations = OPERATIONS.filter((operation) => description.operations.includes(operation));
  const issuerKeys = description.issuer?.keys.map(({ alg }) => alg) ?? [];
  // The manifest and the evaluation follow from the profile, so whoever holds one of them fixed has one profile in use.
  const hasOneProfile = fixed.some((member) => /^(profile|manifest|evaluation)(\.|$)/.test(member));
  const profiles = description.issuer?.profiles?.slice(0, hasOneProfile ? 1 : undefined);
  return { operations, issuerKeys, profiles, algorithms, bindings, features, versionMatch, fixed, clock, leeway };
}

/** For making a stored report's cases again. No run keeps a registry that cannot be tested, but an edit may. */
export function storedDeclarationOf(description: Description): Declaration {
  const flaw = registryFlaw(description.issuer?.profiles ?? []);
  if (flaw) throw new UsageError(`The report's ${flaw} No run gives such a report.`);
  return declarationOf(description);
}

export async function askDescription(adapter: Adapter): Promise<Description> {
  const result = await adapter.call("describe", {});
  if ("fault" in result) throw new UsageError(`The adapter's describe failed: ${result.message}`);
  const problem = schemaProblem("describe.reply", result.reply);
  if (problem) throw new UsageError(`The adapter's describe reply is wrong: ${problem}.`);
  const description = result.reply as Description;
  const flaw = registryFlaw(description.issuer?.profiles ?? []);
  if (flaw) throw new UsageError(`The adapter's ${flaw} Correct the profile, or leave it out of \`describe\`.`);
  if (declarationOf(description).operations.length === 0) {
    throw new UsageError(
      `The adapter lists ${description.operations.join(", ")}, but this release tests ${OPERATIONS.join(", ")}.`,
    );
  }
  const demand = (member: "issuer" | "bindings", of: RegExp) => {
    const operation = description.operations.find((name) => of.test(name));
    if (operation && !description[member])
      throw new UsageError(`The adapter's describe reply lists ${operation}, so it must have \`${member}\`.`);
  };
  demand("issuer", /^(aacp|aqs)\.issue$/);
  demand("bindings", /^(aqs\.(verify|issue)|lifecycle\.admit)$/);
  const lacking = LIFECYCLE_CALLS.filter((call) => !description.operations.includes(call));
  if (lacking.length > 0 && lacking.length < LIFECYCLE_CALLS.length)
    throw new UsageError(`The adapter lists some lifecycle operations, but not ${lacking.join(", ")}.`);
  return description;
}

/** The cases take their wrong names from here. */
const FOREIGN = /(?<![\w-])other\.example(?![\w.-])/;

export function requireFit(world: World, { fixed, algorithms, features }: Declaration): void {
  const [foreign] = Object.entries(world).find(([, name]) => typeof name === "string" && FOREIGN.test(name)) ?? [];
  if (foreign)
    throw new UsageError(`The world's \`${foreign}\` is at other.example, which the cases use for wrong names.`);
  if (fixed.length === 0) {
    throw new UsageError(
      '--world is for an adapter that declares what it cannot vary, as in `"fixed": ["trust", "require"]`. This one takes its whole world from each request.',
    );
  }
  if (world.maxAge && !features.includes("max-age"))
    throw new UsageError("The world has a `maxAge`, but the adapter does not declare the feature max-age.");
  const lacking = algorithms.find((algorithm) => !world.keys.some(({ alg }) => alg === algorithm));
  if (lacking)
    throw new UsageError(`The target declares ${lacking}, but the world has no key for it; see setup --algorithm.`);
}

/** What a report keeps. It holds no key material. */
export function recordOf({ world, statusBase }: Deployment): Pick<Report, "world" | "statusBase"> {
  return {
    world: world && { ...world, keys: world.keys.map(({ kid, alg, role }) => ({ kid, alg, role })) },
    statusBase,
  };
}

/** A report's deployment with test keys in place of its own. The signatures differ, but not which cases are skipped. */
export function standInFor({ world, statusBase }: Report): Deployment {
  return {
    world: world && { ...world, keys: world.keys.map((key) => ({ ...testKey(key.alg, key.role), ...key })) },
    statusBase,
  };
}
