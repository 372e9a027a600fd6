// Which release added each requirement and result. A run reads none of this.
import { readFileSync } from "node:fs";
import { groupBy } from "../collections.ts";
import { packagePath } from "../files/package-files.ts";

export const RELEASED_IDS = packagePath("spec", "released-ids.txt");

/** Requirements have no slash, so they make one family with no prefix. */
const NO_PREFIX = "-";

/** The release that added each id, and all releases. After the format, a line is `RELEASE PREFIX NAME…`. */
export function readReleasedIds(): { since: Map<string, string>; releases: Set<string> } {
  const [, ...lines] = readFileSync(RELEASED_IDS, "utf8").trim().split("\n");
  const [since, releases] = [new Map<string, string>(), new Set<string>()];
  for (const line of lines) {
    const [release = "", prefix, ...names] = line.split(" ");
    releases.add(release);
    for (const name of names) since.set(prefix === NO_PREFIX ? name : prefix + name, release);
  }
  return { since, releases };
}

/** The lines to append for a release: none if it is recorded, and its bare name if it adds no id. */
export function linesOfRelease(release: string, ids: Iterable<string>): string[] {
  const { since, releases } = readReleasedIds();
  if (releases.has(release)) return [];
  const families = groupBy(
    [...ids].filter((id) => !since.has(id)),
    (id) => id.slice(0, id.lastIndexOf("/") + 1),
  );
  const lines = [...families].map(([prefix, members]) =>
    [release, prefix || NO_PREFIX, ...members.map((id) => id.slice(prefix.length))].join(" "),
  );
  return lines.length > 0 ? lines : [release];
}

let reasons: ReadonlyMap<string, string> | undefined;

/** Why each released id is gone. Read on first use, since only an id that the suite lacks is looked up. */
export function retiredIds(): ReadonlyMap<string, string> {
  reasons ??= new Map(
    Object.entries<string>(JSON.parse(readFileSync(packagePath("spec", "retired-ids.json"), "utf8")).retired),
  );
  return reasons;
}
