// Faults that were written without sight of the cases, as patches to two independent implementations. Each runs as a
// module in its own process, so it may crash or hang.
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { parse } from "yaml";
import { packagePath } from "../../harness/files/package-files.ts";
import { DEFAULT_TIMEOUT } from "../../harness/protocol/names.ts";
import type { Adapter } from "../../harness/transport/adapter.ts";
import { connect } from "../../harness/transport/connect.ts";

const SOURCE = packagePath("implementations", "independent");
const CACHED_CRYPTO = fileURLToPath(new URL("cached-crypto.js", import.meta.url));

interface Edit {
  file: string;
  find: string;
  replace: string;
}

export interface BlindFault {
  /** `SET/OPERATION/NAME` */
  id: string;
  operation: string;
  breaks: string;
  how: string;
  edits: Edit[];
}

export const BLIND_FAULTS: readonly BlindFault[] = readdirSync(join(SOURCE, "faults"))
  .filter((file) => file.endsWith(".yaml"))
  .flatMap((file) => {
    const set = basename(file, ".yaml").replace(/-[a-z]+$/, "");
    const faults: (BlindFault & { name: string })[] = parse(readFileSync(join(SOURCE, "faults", file), "utf8"));
    return faults.map((fault) => ({ ...fault, id: `${set}/${fault.operation}/${fault.name}` }));
  });

/** The text of each file that the edits change. */
export function patchedFiles(edits: readonly Edit[]): Map<string, string> {
  const files = new Map<string, string>();
  for (const { file, find, replace } of edits) {
    const parts = (files.get(file) ?? readFileSync(join(SOURCE, file), "utf8")).split(find);
    if (parts.length !== 2) throw new Error(`${file} has ${parts.length - 1} matches, and not one, for: ${find}`);
    files.set(file, parts.join(replace));
  }
  return files;
}

/** Starts a patched copy of the implementation that has the operation. */
export async function startIndependent(operation: string, edits: readonly Edit[] = []): Promise<Adapter> {
  const draft = operation.startsWith("aacp.") ? "aacp" : "aqs";
  const folder = mkdtempSync(join(tmpdir(), "independent-"));
  cpSync(join(SOURCE, draft), join(folder, draft), { recursive: true });
  writeFileSync(join(folder, "package.json"), '{"type": "module"}');
  for (const [file, text] of patchedFiles(edits)) writeFileSync(join(folder, file), text);
  const entry = join(folder, "entry.ts");
  writeFileSync(entry, `import ${JSON.stringify(CACHED_CRYPTO)};\nexport * from "./${draft}/adapter.ts";\n`);
  const adapter = await connect({ module: entry }, { timeout: DEFAULT_TIMEOUT });
  return { ...adapter, close: () => adapter.close().finally(() => rmSync(folder, { recursive: true })) };
}
