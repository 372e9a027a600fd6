import { registryFlaw } from "../cases/aacp/issue/hosted/registry.ts";
import { schemaProblem } from "../files/validate.ts";
import type { Profile } from "../protocol/aacp-issue.ts";
import type { Description } from "../protocol/describe.ts";
import { LIFECYCLE_CALLS, OPERATIONS, type Operation } from "../protocol/names.ts";
import type { Adapter } from "../transport/adapter.ts";
import { UsageError } from "../usage-error.ts";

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
