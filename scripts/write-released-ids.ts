// Records the ids that are new in this release, the first time that it runs under its version. A prerelease records none.
import { appendFileSync } from "node:fs";
import { loadSuite } from "../harness/drafts/index.ts";
import { DEFAULT_SEED } from "../harness/engine/case.ts";
import { linesOfRelease, RELEASED_IDS } from "../harness/engine/editions.ts";
import { suiteVersion } from "../harness/files/package-files.ts";

const source = await loadSuite({ seed: DEFAULT_SEED });
const lines = linesOfRelease(suiteVersion(), source.shippedIds);
appendFileSync(RELEASED_IDS, lines.map((line) => `${line}\n`).join(""));
