import { readFileSync } from "node:fs";
import { packagePath } from "../files/package-files.ts";

let reasons: ReadonlyMap<string, string> | undefined;

/** Why each released id is gone. Read on first use, since only an id that the suite lacks is looked up. */
export function retiredIds(): ReadonlyMap<string, string> {
  reasons ??= new Map(
    Object.entries<string>(JSON.parse(readFileSync(packagePath("spec", "retired-ids.json"), "utf8")).retired),
  );
  return reasons;
}
