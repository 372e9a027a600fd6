import { resolve } from "node:path";
import { readReport } from "../files/read-json.ts";
import { writeText } from "../files/write-files.ts";
import { fingerprint, readPrivateKey, signReport } from "../report/signing.ts";
import { inconsistencies } from "../report/soundness.ts";
import { UsageError } from "../usage-error.ts";

export const WHAT_IT_PROVES = "A signature proves only who published a report, and not that its results are true.";

export function sign(path: string, flags: { key: string; out?: string }): void {
  const [report, key] = [readReport(path), readPrivateKey(flags.key)];
  const [problem] = inconsistencies(report);
  if (problem) throw new UsageError(`${path} is not signed, since ${problem}.`);
  const { out = `${path.replace(/\.json$/i, "")}.dsse.json` } = flags;
  const input = [path, flags.key].find((one) => resolve(one) === resolve(out));
  if (input) throw new UsageError(`--out would overwrite ${input}.`);
  writeText(out, `${JSON.stringify(signReport(report, key))}\n`);
  console.log(`Wrote ${out}, signed by the key ${fingerprint(key)}.\n${WHAT_IT_PROVES}`);
}
