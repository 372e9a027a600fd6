// Needs the adapter on jsonwebtoken: .ci/adapters installs it.
import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { packagePath } from "../../harness/files/package-files.ts";
import type { Report } from "../../harness/protocol/report.ts";
import { finished, scratchFolder } from "../support/cli.ts";

const EVENT_FOLDER = packagePath("reports", "interop");
const published = (file: string) => readFileSync(`${EVENT_FOLDER}/site/participants/jsonwebtoken/${file}`);

test("a published replay line works exactly as printed, and gives the published answer", async () => {
  const [, line = "", id, note] =
    /<pre class="replay">(npx agent-conformance replay (aacp\.verify\/\S+) [^<&]*)<\/pre>.*?(To run this command.*?)<\/p>/.exec(
      String(published("report.html")),
    ) ?? [];
  expect(note).toMatch(/go to the event file's folder\.$/);
  const { results }: Report = JSON.parse(String(gunzipSync(published("report.json.gz"))));
  const { outcome, answer, requirements = [] } = results.find((result) => result.id === id) ?? {};
  expect(outcome).toBe("fail");

  // With an empty cache and no network, npx can find only the clone. Its scripts would rebuild it under the other tests.
  const npm = {
    npm_config_cache: scratchFolder(),
    npm_config_offline: "true",
    npm_config_update_notifier: "false",
    npm_config_ignore_scripts: "true",
  };
  const { status, stdout, stderr } = await finished("sh", ["-c", line], npm, EVENT_FOLDER);
  expect(status, stderr).toBe(1);
  expect(stdout).toMatch(new RegExp(`^FAIL ${requirements[0]}\\n.*^  ${id}\\n.*received +${answer};`, "ms"));
});
