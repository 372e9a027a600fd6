import { join } from "node:path";
import { loadSuite } from "../drafts/index.ts";
import { DEFAULT_CONTEXT } from "../engine/case.ts";
import { toVectors, vectorFiles } from "../engine/vectors.ts";
import { writeText } from "../files/write-files.ts";
import type { Algorithm } from "../protocol/names.ts";
import type { CaseFlags } from "./flags.ts";

export async function exportVectors(flags: CaseFlags & { out: string; algorithm: Algorithm }): Promise<void> {
  const { out, algorithm } = flags;
  const { cases, seed, ledger } = await loadSuite(flags);
  const vectors = toVectors(cases, { ...DEFAULT_CONTEXT, seed, algorithm }, ledger);
  const files = vectorFiles(vectors);
  for (const [path, text] of files) writeText(join(out, path), text);
  console.log(`Wrote ${vectors.length} cases in ${files.size} files to ${out}, under the seed ${seed}`);
}
