// Records runs as `run --record` does, and keeps them on disk if it is given a folder.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { brotliCompressSync, brotliDecompressSync, constants } from "node:zlib";
import { recording } from "../../harness/cli/record.ts";
import type { Adapter } from "../../harness/transport/adapter.ts";
import { type Part, runOn } from "./trial.ts";

export interface RecordedRun {
  /** Each is the text of a line. */
  lines: string[];
  /** The first result that the run's own report gives as a failure to refuse. */
  failsOpen?: string;
}

/** Requests repeat each other, so a long window matters more than effort. */
const COMPRESSION = { params: { [constants.BROTLI_PARAM_QUALITY]: 2, [constants.BROTLI_PARAM_LGWIN]: 22 } };

export async function recordedRun(
  start: () => Adapter | Promise<Adapter>,
  part: Part & { only?: string[] },
  seed: string,
  path?: string,
): Promise<RecordedRun> {
  if (path && existsSync(path)) {
    const [failsOpen, ...lines] = brotliDecompressSync(readFileSync(path)).toString().split("\n");
    return { lines, failsOpen: failsOpen || undefined };
  }
  const lines: string[] = [];
  const adapter = recording(await start(), (line) => lines.push(JSON.stringify(line)));
  const results = await runOn(adapter, part, seed).finally(() => adapter.close());
  const failsOpen = results.find(({ outcome, fails }) => outcome === "fail" && fails === "open")?.id;
  if (path) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, brotliCompressSync([failsOpen ?? "", ...lines].join("\n"), COMPRESSION));
  }
  return { lines, failsOpen };
}
