// Records the ids that are new in the version of package.json, the first time that it runs under that version.
import { appendFileSync } from "node:fs";
import { loadSuite } from "../harness/drafts/index.ts";
import { DEFAULT_SEED } from "../harness/engine/case.ts";
import { linesOfRelease, RELEASED_IDS } from "../harness/engine/releases.ts";
import { suiteVersion } from "../harness/files/package-files.ts";

const source = await loadSuite({ seed: DEFAULT_SEED });
const lines = linesOfRelease(suiteVersion(), [...source.ledger.keys(), ...source.knownIds]);
appendFileSync(RELEASED_IDS, lines.map((line) => `${line}\n`).join(""));
