import { registryFlaw } from "../cases/aacp/issue/hosted/registry.ts";
import type { Profile } from "../protocol/aacp-issue.ts";
import type { Description } from "../protocol/describe.ts";
import { OPERATIONS, type Operation } from "../protocol/names.ts";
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
