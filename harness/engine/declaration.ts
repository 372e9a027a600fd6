import type { Description, Profile } from "../protocol/adapter.ts";

/** An adapter's description, with its defaults filled in. */
export type Declaration = Required<
  Pick<
    Description,
    "operations" | "drafts" | "algorithms" | "bindings" | "features" | "versionMatch" | "fixed" | "clock" | "leeway"
  >
> & {
  /** The algorithms of its issuer's keys. */
  issuerKeys: string[];
  /** The registry of a hosted issuer. */
  profiles?: readonly Profile[];
};

export function declarationOf(description: Omit<Description, "protocol" | "name" | "version">): Declaration {
  const {
    operations,
    algorithms = ["ES256"],
    bindings = [],
    features = [],
    versionMatch = "minimum",
    fixed = [],
    clock = "request",
    leeway = 0,
  } = description;
  const drafts = [description.drafts ?? []]
    .flat()
    .map((name) => (typeof name === "string" ? name : JSON.stringify(name)));
  const issuerKeys = description.issuer?.keys.map(({ alg }) => alg) ?? [];
  // The manifest and the evaluation follow from the profile, so a target that fixes any of them uses one profile.
  const hasOneProfile = fixed.some((member) => /^(profile|manifest|evaluation)(\.|$)/.test(member));
  const profiles = description.issuer?.profiles?.slice(0, hasOneProfile ? 1 : undefined);
  return {
    operations,
    drafts,
    issuerKeys,
    profiles,
    algorithms,
    bindings,
    features,
    versionMatch,
    fixed,
    clock,
    leeway,
  };
}

export const DEFAULT_DECLARATION = declarationOf({ operations: [] });

/** Whether the target cannot vary this request member, a part of it or a member that contains it. */
export function isFixed({ fixed }: Declaration, member: string): boolean {
  return fixed.some((path) => `${member}.`.startsWith(`${path}.`) || path.startsWith(`${member}.`));
}

/** The items, unless the target cannot vary the request member that they vary. */
export function varying<Item>(declared: Declaration, member: string, ...items: Item[]): Item[] {
  return isFixed(declared, member) ? [] : items;
}
