import { readFileSync } from "node:fs";
import { parse } from "yaml";
import type { Mutant } from "./mutants.ts";
import type { Part } from "./parts.ts";

/** Why a mutant may survive. Only the last changes an answer. */
export const CLASSES = {
  message: "message text",
  code: "an error code",
  repeated: "a check that another repeats",
  equivalent: "equivalent on every request that the protocol allows",
  unused: "a library option or function that no operation sets or calls",
  limit: "a cache or limit that only affects speed or size",
  latitude: "changes an answer, and both answers conform",
} as const;

export type Class = keyof typeof CLASSES;

/** Classifies every survivor in one place, or every survivor of one mutator. */
interface Rule {
  class: Class;
  place: string;
  mutator?: string;
}

/** Without `mutants`, it stands for a declaration that no case reaches. A key is listed once for each survivor. */
interface Entry {
  in: string;
  class: Class;
  why?: string;
  mutants?: string[];
}

export interface Labels {
  rules: Rule[];
  files: Record<string, Entry[]>;
}

export function loadLabels(part: Part): Labels {
  const labels: Labels = parse(readFileSync(new URL(`survivors/${part}.yaml`, import.meta.url), "utf8"));
  const unknown = [...labels.rules, ...Object.values(labels.files).flat()].find(
    (label) => !Object.hasOwn(CLASSES, label.class),
  );
  if (unknown) throw new Error(`survivors/${part}.yaml has the unknown class ${unknown.class}.`);
  return labels;
}

export const isKilled = ({ status }: Mutant) => status === "Killed" || status === "Timeout";

export function follows({ places, key }: Mutant, { place, mutator }: Rule): boolean {
  return places.includes(place) && (mutator === undefined || key.startsWith(`${mutator} `));
}

/** The class of each survivor in a file that has one, and a line for each survivor or entry that has a problem. */
export function classify(file: string, mutants: readonly Mutant[], { rules, files }: Labels) {
  const unmatched = (files[file] ?? []).flatMap((entry) =>
    (entry.mutants ?? [undefined]).map((key) => ({ entry, key })),
  );
  const wholes = (files[file] ?? []).filter((entry) => !entry.mutants);

  function classOf(mutant: Mutant): Class | undefined {
    const whole = wholes.find((entry) => entry.in === mutant.in && mutant.status === "NoCoverage");
    const at = unmatched.findIndex(({ entry, key }) =>
      whole ? entry === whole : entry.in === mutant.in && key === mutant.key,
    );
    const [match] = at < 0 ? [] : unmatched.splice(at, 1);
    return (whole ?? match?.entry ?? rules.find((rule) => follows(mutant, rule)))?.class;
  }

  const classes: Class[] = [];
  const problems: string[] = [];
  for (const mutant of mutants.filter((known) => !isKilled(known))) {
    const found = classOf(mutant);
    const named = `${file}:${mutant.line} in ${mutant.in} (${mutant.status}): ${mutant.key}`;
    const change = mutant.changed ? `; it changes the answer to ${mutant.changed}` : "";
    if (!found) problems.push(`unclassed: ${named}${change}`);
    else if (change && found !== "latitude") problems.push(`wrongly classed: ${named}${change}`);
    else classes.push(found);
  }
  for (const { entry, key = "all of it" } of unmatched) problems.push(`stale: ${file} in ${entry.in}: ${key}`);
  return { classes, problems };
}
