// The `init` command, which writes a project's first adapter, its configuration and its workflow.
import { lstatSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { withFile } from "../files/user-files.ts";
import { makeFolder } from "../files/write-files.ts";
import { type ProjectChoices, projectOf } from "../init/project.ts";
import { printable } from "../text.ts";
import { UsageError } from "../usage-error.ts";

/** A dangling link counts too, because writing would follow it. */
const exists = (path: string) =>
  withFile(path, "write", () => lstatSync(path, { throwIfNoEntry: false }) !== undefined);

export function init(choices: ProjectChoices): void {
  const { files, adapter, notes, next } = projectOf(choices);
  const taken = [...files.keys()].filter(exists);
  if (taken.length > 0)
    throw new UsageError(`init never overwrites a file, so it wrote nothing. These exist: ${taken.join(", ")}.`);
  for (const path of files.keys()) makeFolder(dirname(path));
  for (const [path, text] of files) withFile(path, "write", () => writeFileSync(path, text, { flag: "wx" }));
  const lines = [
    "Wrote:",
    ...[...files.keys()].map((path) => `  ${path}`),
    "",
    `The adapter refuses everything until you fill in what is marked TODO in ${adapter}.`,
    ...notes,
    "",
    "Next, get a first report:",
    `  ${next}`,
  ];
  console.log(lines.map(printable).join("\n"));
}
