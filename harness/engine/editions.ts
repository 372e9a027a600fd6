// An edition is the set of ids that one release had. It lets a user upgrade the suite and still run the same cases.
import { readFileSync } from "node:fs";
import compare from "semver/functions/compare.js";
import prerelease from "semver/functions/prerelease.js";
import valid from "semver/functions/valid.js";
import { groupBy } from "../collections.ts";
import { packagePath, suiteVersion } from "../files/package-files.ts";
import type { Report } from "../protocol/report.ts";
import { UsageError } from "../usage-error.ts";
import type { CaseInfo } from "./case.ts";

export const RELEASED_IDS = packagePath("spec", "released-ids.txt");

/** The edition of a baseline that names none. */
export const FIRST_EDITION = "0.1.0";

/** Requirement ids have no slash, so they are listed with no prefix. */
const NO_PREFIX = "-";

let released: { since: Map<string, string>; releases: Set<string> } | undefined;

/** The release that added each id, and all releases. After the format, a line is `RELEASE PREFIX NAME…`. */
export function releasedIds() {
  if (released) return released;
  const [, ...lines] = readFileSync(RELEASED_IDS, "utf8").trim().split("\n");
  released = { since: new Map(), releases: new Set() };
  for (const line of lines) {
    const [release = "", prefix, ...names] = line.split(" ");
    released.releases.add(release);
    for (const name of names) released.since.set(prefix === NO_PREFIX ? name : prefix + name, release);
  }
  return released;
}

/** The lines to append for a version. A prerelease has none, and neither has a release that is already recorded. */
export function linesOfRelease(release: string, ids: Iterable<string>): string[] {
  const { since, releases } = releasedIds();
  if (releases.has(release) || prerelease(release)) return [];
  const families = groupBy(
    [...ids].filter((id) => !since.has(id)),
    (id) => id.slice(0, id.lastIndexOf("/") + 1),
  );
  const lines = [...families].map(([prefix, members]) =>
    [release, prefix || NO_PREFIX, ...members.map((id) => id.slice(prefix.length))].join(" "),
  );
  return lines.length > 0 ? lines : [release];
}

let changed: Record<"retired" | "relaxed", ReadonlyMap<string, string>> | undefined;

/** The released ids that are gone, and those that now accept more answers, each with the reason. */
export function changedIds() {
  if (changed) return changed;
  const { retired, relaxed } = JSON.parse(readFileSync(packagePath("spec", "retired-ids.json"), "utf8"));
  changed = { retired: new Map(Object.entries(retired)), relaxed: new Map(Object.entries(relaxed)) };
  return changed;
}

/** The reason why an id was retired or relaxed, if it was. An entry without `@…` covers every binding or algorithm. */
export function whyChanged(change: "retired" | "relaxed", id: string): string | undefined {
  const reasons = changedIds()[change];
  return reasons.get(id) ?? reasons.get(id.replace(/@.*/, ""));
}

export const isRetired = (id: string) => whyChanged("retired", id) !== undefined;

/** Whether a result may differ from that of an earlier release although the implementation is the same. */
export function isRelaxed({ id, twin = id }: Pick<CaseInfo, "id" | "twin">): boolean {
  return [id, twin].some((own) => whyChanged("relaxed", own));
}

/** Features are recorded like ids, so that a run of an old edition does not list newer ones as left out. */
export const featureId = (operation: string, feature: string) => `feature/${operation}/${feature}`;

export const featureIds = (operations: readonly { name: string; features?: readonly string[] }[]) =>
  operations.flatMap(({ name, features = [] }) => features.map((feature) => featureId(name, feature)));

/** The editions that this release can run. The last is the default, and has every case. */
export const knownEditions = () => [...new Set([...releasedIds().releases, suiteVersion()])];

export function requireEdition(edition: string): void {
  if (!knownEditions().includes(edition))
    throw new UsageError(`${edition} is not a known edition. This release has ${knownEditions().join(", ")}.`);
}

/** A report of 0.1.0 does not name its edition. */
export const editionOf = ({ edition, suite }: Report) => edition ?? suite.version;

/** Whether `version` comes after `other`. It is false if either one is not a valid version. */
export const isLater = (version: string, other: string) =>
  [version, other].every((one) => valid(one)) && compare(version, other) > 0;

const withoutBinding = ({ id, binding }: CaseInfo) => (binding ? id.replace(`@${binding}`, "") : id);

/** Knows which release added each id. Ids that users made themselves, in vectors or bindings, are in every edition. */
export class Editions {
  readonly #since: Map<string, string>;

  /** `ids` are those that the suite ships, and `cases` may also be in the user's own bindings. */
  constructor(ids: readonly string[], cases: readonly CaseInfo[]) {
    const current = suiteVersion();
    this.#since = new Map([...ids.map((id) => [id, current] as const), ...releasedIds().since]);
    // A case in the user's binding is as old as the same case in a built-in binding.
    for (const alike of groupBy(cases, withoutBinding).values()) {
      const [oldest] = alike.flatMap(({ id }) => this.#since.get(id) ?? []).sort(compare);
      for (const { id } of alike) if (oldest && !this.#since.has(id)) this.#since.set(id, oldest);
    }
  }

  /** Returns a test for the ids that were added after this edition. */
  newerThan(edition: string): (id: string) => boolean {
    const later = new Set(knownEditions().filter((release) => isLater(release, edition)));
    return (id) => later.has(this.#since.get(id) ?? "");
  }

  /** The same for the edition that added an id. A result that is made from other cases must not use newer ones. */
  newerThanId(id: string): (other: string) => boolean {
    return this.newerThan(this.#since.get(id) ?? suiteVersion());
  }

  /** Keeps the order of the items within each release. */
  oldestFirst<Item>(items: readonly Item[], idOf: (item: Item) => string): Item[] {
    const byRelease = groupBy(items, (item) => this.#since.get(idOf(item)) ?? suiteVersion());
    return [...byRelease].sort(([one], [other]) => compare(one, other)).flatMap(([, group]) => group);
  }
}
