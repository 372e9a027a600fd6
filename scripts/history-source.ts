// What tla/histories/qualification.json is made from.
import { hash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { READING } from "../harness/drafts/aqs/gate/histories/reading.ts";
import { makeHistories } from "../harness/drafts/aqs/gate/histories/stored.ts";
import { checkedModel, sourceOf } from "../harness/engine/histories/checker.ts";
import { Oracle } from "../harness/engine/histories/oracle.ts";
import { historyFileText } from "../harness/engine/histories/stored.ts";
import { packagePath } from "../harness/files/package-files.ts";

export const HISTORY_MODEL = "qualification";

/** Making the file is slow, so a test compares this digest of the model and the generators instead. */
export function historySourceDigest(): string {
  const folder = ["harness", "drafts", "aqs", "gate", "histories"];
  const generators = readdirSync(packagePath(...folder))
    .filter((name) => name !== "script.ts") // It only plays them.
    .sort()
    .map((name) => readFileSync(packagePath(...folder, name), "utf8"));
  return hash("sha256", JSON.stringify([sourceOf(HISTORY_MODEL), generators]));
}

export function makeHistoryFile(): string {
  const { edgesOf } = checkedModel(HISTORY_MODEL);
  const histories = makeHistories(new Oracle(edgesOf, READING));
  return historyFileText({ histories, edgesOf }, READING, historySourceDigest());
}
