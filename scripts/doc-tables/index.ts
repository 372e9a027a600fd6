// A page gets a generated table by having the two lines `<!--table:NAME-->` and `<!--/table-->`.
import { readdirSync, readFileSync } from "node:fs";
import { packagePath } from "../../harness/files/package-files.ts";
import { caseCounts } from "./case-counts.ts";
import { commands, flagsOfRun } from "./command-line.ts";
import { fileLimits } from "./file-limits.ts";

const TABLES: Record<string, () => string> = {
  "case-counts": caseCounts,
  commands,
  "flags-of-run": flagsOfRun,
  "file-limits": fileLimits,
};

const REGION = /^<!--table:(\S+)-->\n[\s\S]*?^<!--\/table-->$/gm;

const pagesIn = (folder: string) =>
  readdirSync(packagePath(folder)).flatMap((name) => (name.endsWith(".md") ? [`${folder}/${name}`] : []));

/** The up-to-date text of each page that has a generated table, by path. */
export function pagesWithTables(): Map<string, string> {
  const unused = new Set(Object.keys(TABLES));
  const pages = new Map<string, string>();
  for (const page of [".", "docs", "spec"].flatMap(pagesIn)) {
    const text = readFileSync(packagePath(page), "utf8");
    if (!text.match(REGION)) continue;
    const filled = text.replace(REGION, (_, name: string) => {
      const make = TABLES[name];
      if (!make) throw new Error(`${page} asks for the unknown table ${name}.`);
      unused.delete(name);
      return `<!--table:${name}-->\n\n${make()}\n\n<!--/table-->`;
    });
    pages.set(page, filled);
  }
  if (unused.size > 0) throw new Error(`No page has these tables: ${[...unused].join(", ")}.`);
  return pages;
}
