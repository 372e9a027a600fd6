// Runs a build on seeded faults and odd variants. A comparison plays the recorded replies back, since some are random.
import { hash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import canonicalize from "canonicalize";
import { descriptionOf, idOf, type Variant } from "../../implementations/faulty/variant.ts";
import { insideAdapter, restartRandomSequence } from "./repeatable.ts";

type Answer = { reply: unknown } | { thrown: string };

/** Returns the digest of each request and the whole report, as text. The first run of a variant records its replies. */
export async function snapshotOfVariant(variant: Variant, build: string, folder: string): Promise<string> {
  const { check } = await import(pathToFileURL(join(build, "dist/harness/api/index.js")).href);
  const path = join(folder, `${idOf(variant).replace("/", " ")}.replies.json`);
  const isRecorded = existsSync(path);
  const answers: Answer[] = isRecorded ? JSON.parse(readFileSync(path, "utf8")) : [];
  const handle = insideAdapter.run(true, () => variant.start());
  const requests: string[] = [];

  async function call(operation: string, request: never): Promise<unknown> {
    const index = requests.push(`${operation} ${hash("sha256", JSON.stringify(request))}`) - 1;
    if (!isRecorded) {
      answers[index] = await insideAdapter
        .run(true, async () => ({ reply: await handle(request, operation) }))
        .catch((error) => ({ thrown: String(error) }));
    }
    const answer = answers[index] ?? { thrown: "No reply was recorded." };
    if ("thrown" in answer) throw answer.thrown;
    return answer.reply;
  }

  const group = (name: string) =>
    new Proxy({}, { get: (_, method: string) => (request: never) => call(`${name}.${method}`, request) });
  const adapter = {
    describe: descriptionOf(variant),
    ...Object.fromEntries(["aacp", "aqs", "lifecycle"].map((name) => [name, group(name)])),
  };
  restartRandomSequence();
  const { timing, ...report } = await check({ adapter }, { timeout: 600_000 });
  if (!isRecorded) writeFileSync(path, JSON.stringify(answers));
  // The order of an object's members has no meaning.
  const sorted = JSON.parse(canonicalize(report) ?? "");
  return `${requests.join("\n")}\n${JSON.stringify(sorted, null, 1)}\n`;
}
