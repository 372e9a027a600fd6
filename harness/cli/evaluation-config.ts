// Reads the configuration that `import`, `issue` and `inspect` share.
import { createHash } from "node:crypto";
import { createReadStream, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import pMap from "p-map";
import type { LogSettings } from "../evaluations/compare.ts";
import { EvaluationConfig } from "../evaluations/config.ts";
import { isDigest } from "../evaluations/evidence.ts";
import { errorAt } from "../files/parsed-file.ts";
import { readYaml } from "../files/read-yaml.ts";

const WHAT = "a configuration for evaluation logs";

export function readEvaluationConfig(path: string) {
  const file = readYaml<EvaluationConfig>(path, EvaluationConfig, WHAT);
  return { file, config: file.content, beside: (name: string) => resolve(dirname(path), name) };
}

/** `inspect` needs none of the members that are otherwise required. */
const SETTINGS = { ...EvaluationConfig, required: [] };

export const readLogSettings = (path: string) => readYaml<LogSettings>(path, SETTINGS, WHAT).content;

/** Replaces each pin that names a file by that file's digest. */
export async function withDigests({ file, config, beside }: ReturnType<typeof readEvaluationConfig>) {
  const digests = async <Pins extends Record<string, string>>(member: string, pins: Pins) => {
    const entries = await pMap(Object.entries(pins), async ([name, pin]) => {
      if (isDigest(pin)) return [name, pin];
      try {
        if (!statSync(beside(pin)).isFile()) throw new Error("not a file");
        const hash = createHash("sha256");
        for await (const chunk of createReadStream(beside(pin))) hash.update(chunk);
        return [name, `sha256:${hash.digest("hex")}`];
      } catch {
        throw errorAt(file, [member, name], `${pin} is neither a readable file nor \`sha256:\` and 64 hex digits`);
      }
    });
    return Object.fromEntries(entries) as Pins;
  };
  return { ...config, pins: await digests("pins", config.pins), models: await digests("models", config.models ?? {}) };
}
