import { loadArtifactKinds, loadLedger } from "../drafts/index.ts";
import { detectKind, inputOf, inspectAs } from "../engine/inspect.ts";
import { LIMITS } from "../files/limits.ts";
import { parseJson } from "../files/read-json.ts";
import { decodeText, readSource, type Source, streamBytes, withFile } from "../files/user-files.ts";
import { signingKeys } from "../jose/verify.ts";
import { inspectionView, printableJson } from "../report/inspection.ts";
import { UsageError } from "../usage-error.ts";

interface InspectFlags {
  as?: string;
  keys?: string;
  json?: boolean;
}

const STDIN = "standard input";

async function readStdin(): Promise<Source> {
  const bytes = await streamBytes(process.stdin, LIMITS.artifact).catch((error: Error) => {
    throw new UsageError(`Cannot read ${STDIN}: ${error.message}`);
  });
  return decodeText(STDIN, bytes);
}

const readKeys = (path: string) => signingKeys(parseJson(readSource(path), "a JWK set"));

export async function inspect(file: string, flags: InspectFlags): Promise<void> {
  const kinds = await loadArtifactKinds();
  const named = kinds.find(({ name }) => name === flags.as);
  if (flags.as !== undefined && !named) {
    throw new UsageError(`--as takes one of ${kinds.map(({ name }) => name).join(", ")}, not ${flags.as}.`);
  }
  const keys = flags.keys === undefined ? undefined : readKeys(flags.keys);
  const { name, text } = file === "-" ? await readStdin() : readSource(file, LIMITS.artifact);
  const input = inputOf(text, name);
  const ledger = loadLedger();
  withFile(name, "inspect", () => {
    const kind = named ?? detectKind(input, kinds);
    const inspection = inspectAs(kind, input, { now: Date.now() / 1000, keys }, ledger);
    console.log(flags.json ? printableJson(inspection) : inspectionView(kind.title, inspection));
    process.exitCode = inspection.ok ? 0 : 1;
  });
}
