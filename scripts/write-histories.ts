import { writeFileSync } from "node:fs";
import { historyFilePath, loadHistories } from "../harness/engine/histories/stored.ts";
import { HISTORY_MODEL, makeHistoryFile } from "./history-source.ts";

writeFileSync(historyFilePath(HISTORY_MODEL), makeHistoryFile());
for (const [family, histories] of loadHistories(HISTORY_MODEL).histories) {
  const calls = histories.flat(2).filter((move) => "tenant" in move);
  console.log(`${family}: ${histories.length} histories, ${calls.length} calls`);
}
