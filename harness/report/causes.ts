// Says whose fault each failure is, for a report on an adapter around someone else's software.
import { groupBy } from "../collections.ts";
import { globMatcher } from "../engine/select.ts";
import { readYaml } from "../files/read-yaml.ts";
import type { Cause, CausesFile } from "../protocol/causes.ts";
import type { Result } from "../protocol/report.ts";
import { sanitizeText } from "./sanitize.ts";

const MAX_NAME = 100;

export const readCauses = (path: string) =>
  readYaml<CausesFile>(path, "causes", "a file of causes of format 1").content;

export const CAUSES_NOTE =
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
  explanation: "No listed cause explains these.",
};

function matcherOf({ fails, cases, examples }: Cause): (failure: Result) => boolean {
  const patterns = cases.map(globMatcher);
  const fitsExample = (drawn?: string) => !drawn || !examples || examples.some((text) => drawn.includes(text));
  return (failure) =>
    (!fails || fails === failure.fails) &&
    patterns.some((matches) => matches(failure.id)) &&
    fitsExample(failure.generated?.drawn);
}

function described({ name, owner, explanation }: Cause, library: string) {
  const whose = {
    library: `${sanitizeText(library, MAX_NAME)}'s`,
    caller: "the caller's",
    adapter: "the adapter's",
    specifications: "a conflict between specifications",
  };
  return { name: sanitizeText(name, MAX_NAME), whose: whose[owner], explanation: sanitizeText(explanation) };
}

/** The causes that these results show, in the file's order, and then the failures that have none. */
export function attributions(results: readonly Result[], { library, causes }: CausesFile): Attribution[] {
  const matchers = causes.map(matcherOf);
  const failed = results.filter(({ outcome }) => outcome === "fail");
  const byPlace = groupBy(failed, (failure) => String(matchers.findIndex((explains) => explains(failure))));
  return [...causes.entries(), [-1] as const].flatMap(([place, cause]) => {
    const failures = byPlace.get(String(place));
    return failures ? [{ ...(cause ? described(cause, library) : UNATTRIBUTED), failures }] : [];
  });
}

/** Such as `PyJWT's (12), the caller's (3)`. */
export function ownerTally(attributed: readonly Attribution[]): string {
  return [...groupBy(attributed, ({ whose }) => whose)]
    .map(([whose, group]) => `${whose} (${group.flatMap(({ failures }) => failures).length})`)
    .join(", ");
}
