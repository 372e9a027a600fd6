// Says whose fault each failure is, for a report on an adapter around someone else's software.
import { groupBy } from "../collections.ts";
import { globMatcher } from "../engine/select.ts";
import { readYaml } from "../files/read-yaml.ts";
import type { AttributionsFile, KnownFault } from "../protocol/attributions.ts";
import type { Result } from "../protocol/report.ts";
import { sanitizeText } from "./sanitize.ts";

const MAX_NAME = 100;

export const readAttributions = (path: string) =>
  readYaml<AttributionsFile>(path, "attributions", "an attribution file of format 1").content;

export const ATTRIBUTIONS_NOTE =
  "The verdict is about the adapter and the library together. A fault is the caller's if it comes from something that the library leaves to its caller, such as a key or a setting. Whoever published this report made these attributions; the suite did not.";

export interface Attribution {
  name: string;
  /** Such as `PyJWT's` or `the caller's`. */
  whose: string;
  explanation: string;
  failures: Result[];
}

export const UNATTRIBUTED = {
  name: "Unknown",
  whose: "not attributed",
  explanation: "No listed fault explains these.",
};

function matcherOf({ fails, cases, examples }: KnownFault): (failure: Result) => boolean {
  const patterns = cases.map(globMatcher);
  const fitsExample = (drawn?: string) => !drawn || !examples || examples.some((text) => drawn.includes(text));
  return (failure) =>
    (!fails || fails === failure.fails) &&
    patterns.some((matches) => matches(failure.id)) &&
    fitsExample(failure.generated?.drawn);
}

function described({ name, owner, explanation }: KnownFault, library: string) {
  const whose = {
    library: `${sanitizeText(library, MAX_NAME)}'s`,
    caller: "the caller's",
    adapter: "the adapter's",
    specifications: "a conflict between specifications",
  };
  return { name: sanitizeText(name, MAX_NAME), whose: whose[owner], explanation: sanitizeText(explanation) };
}

/** The faults that these results show, in the file's order, and then the failures that have none. */
export function attribute(results: readonly Result[], { library, faults }: AttributionsFile): Attribution[] {
  const matchers = faults.map(matcherOf);
  const failed = results.filter(({ outcome }) => outcome === "fail");
  const byPlace = groupBy(failed, (failure) => String(matchers.findIndex((explains) => explains(failure))));
  return [...faults.entries(), [-1] as const].flatMap(([place, fault]) => {
    const failures = byPlace.get(String(place));
    return failures ? [{ ...(fault ? described(fault, library) : UNATTRIBUTED), failures }] : [];
  });
}

/** Such as `PyJWT's (12), the caller's (3)`. */
export function ownerTally(attributed: readonly Attribution[]): string {
  return [...groupBy(attributed, ({ whose }) => whose)]
    .map(([whose, group]) => `${whose} (${group.flatMap(({ failures }) => failures).length})`)
    .join(", ");
}
