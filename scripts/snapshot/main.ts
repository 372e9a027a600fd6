// Shows that a refactoring changed nothing: it records what a build sends and reports, or compares another build with that.
// Usage: npm run snapshot -- BUILD FOLDER [--part I/N] [PATTERN]. BUILD is a built checkout. The first run records.
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { FAULTS } from "../../implementations/faulty/index.ts";
import { idOf } from "../../implementations/faulty/variant.ts";
import { ODD_VARIANTS } from "../../implementations/odd/index.ts";
import { COMMAND_SNAPSHOTS, makeWorlds } from "./commands.ts";
import { snapshotOfVariant } from "./variants.ts";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { part: { type: "string", default: "1/1" } },
});
const [buildPath, folderPath, pattern = ""] = positionals;
if (!buildPath || !folderPath) throw new Error("Give a built checkout, and a folder for the snapshots.");
const place = { build: resolve(buildPath), folder: resolve(folderPath) };
const [part = 1, parts = 1] = values.part.split("/").map(Number);

const snapshots = [
  ...[...COMMAND_SNAPSHOTS].map(([name, take]) => ({ name: `command ${name}`, take: () => take(place) })),
  ...[...FAULTS, ...ODD_VARIANTS].map((variant) => ({
    name: idOf(variant).replace("/", " "),
    take: () => snapshotOfVariant(variant, place.build, place.folder),
  })),
].filter(({ name }) => new RegExp(pattern).test(name));

mkdirSync(place.folder, { recursive: true });
await makeWorlds(place);
const counts = { recorded: 0, same: 0, different: 0 };
for (const { name, take } of snapshots.filter((_, index) => index % parts === part - 1)) {
  const [recorded, differing] = [join(place.folder, `${name}.txt`), join(place.folder, `${name}.different.txt`)];
  const snapshot = await take();
  rmSync(differing, { force: true });
  if (!existsSync(recorded)) {
    writeFileSync(recorded, snapshot);
    counts.recorded++;
  } else if (readFileSync(recorded, "utf8") === snapshot) {
    counts.same++;
  } else {
    writeFileSync(differing, snapshot);
    console.log(`${name} differs; see ${differing}`);
    counts.different++;
  }
}
console.log(`${counts.recorded} recorded, ${counts.same} the same, ${counts.different} different`);
process.exitCode = counts.different > 0 ? 1 : 0;
