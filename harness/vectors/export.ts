import { groupBy } from "../group-by.ts";
import { readReleasedIds } from "../ledger/released-ids.ts";
import type { Vector } from "../protocol/vector.ts";
import { asciiJson } from "../transport/ascii-json.ts";

/** One line for each member: short files, and a diff that shows which part of a case changed. */
function layOut(vector: Vector): string {
  const members = Object.entries(vector).filter(([, value]) => value !== undefined);
  return `    {\n${members.map(([name, value]) => `      "${name}": ${asciiJson(value)}`).join(",\n")}\n    }`;
}

export function vectorFileText(family: string, vectors: readonly Vector[]): string {
  return `{\n  "format": 1,\n  "family": "${family}",\n  "cases": [\n${vectors.map(layOut).join(",\n")}\n  ]\n}\n`;
}

/** The text of each family's file, by its path under the vectors folder. Each binding has files of its own. */
export function vectorFiles(vectors: readonly Vector[]): Map<string, string> {
  const { since } = readReleasedIds();
  const families = groupBy(
    vectors.map((vector) => ({ ...vector, since: since.get(vector.id) })),
    ({ id, binding }) => id.slice(0, id.lastIndexOf("/")) + (binding ? `@${binding}` : ""),
  );
  return new Map([...families].map(([family, members]) => [`${family}.json`, vectorFileText(family, members)]));
}
