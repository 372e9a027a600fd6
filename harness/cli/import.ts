// The `import` command. It is a front end to the reference library, which signs the results.
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import pMap from "p-map";
import * as aqs from "../../implementations/reference/aqs/index.ts";
import { type Evidence, EvidenceError, importLogs } from "../evaluations/evidence.ts";
import { countOutcomes, evalSetDigest } from "../evaluations/log.ts";
import { readEvaluationLog } from "../evaluations/read.ts";
import { LIMITS } from "../files/limits.ts";
import { readJson } from "../files/read-json.ts";
import { withFile } from "../files/user-files.ts";
import { writeTogether } from "../files/write-files.ts";
import { readPrivateKey } from "../report/signing.ts";
import { field, printable } from "../text.ts";
import { UsageError } from "../usage-error.ts";
import { readEvaluationConfig, withDigests } from "./evaluation-config.ts";

function signedBundle({ manifest, campaigns: inputs }: NonNullable<Evidence["aqs"]>, evaluator: aqs.Signer) {
  const count = inputs.reduce((sum, { results }) => sum + results.length + 1, 0);
  // A statement, a status and a measurement must still fit.
  if (count + 3 > LIMITS.envelopes)
    throw new UsageError(
      `A bundle of ${count} results and campaigns is too large: verifiers allow ${LIMITS.envelopes} envelopes.`,
    );
  const campaigns: aqs.Envelope[] = [];
  const results = inputs.flatMap((input) => {
    const own = input.results.map((result) => aqs.signResult({ ...result, manifest, campaign: input.id }, evaluator));
    campaigns.push(aqs.signCampaign({ ...input, manifest, results: own, previous: campaigns.at(-1) }, evaluator));
    return own;
  });
  return { manifest, results, campaigns };
}

const json = (value: unknown) => `${JSON.stringify(value, null, 2)}\n`;

export async function importCommand(paths: string[], flags: { config: string; key?: string; out: string }) {
  const read = readEvaluationConfig(flags.config);
  const config = await withDigests(read);
  if (!config.aacp && !config.aqs) throw new UsageError(`${flags.config} needs \`aacp\`, \`aqs\` or both.`);
  if (config.aqs && flags.key === undefined)
    throw new UsageError("AQS results are signed. Give the evaluator's --key.");
  const keys = flags.key === undefined ? [] : [{ key: readPrivateKey(flags.key) }];
  const evaluator = { id: config.aqs?.evaluator ?? "", keys };
  const resolutions = config.aqs?.resolutions?.map(
    (path) => readJson(read.beside(path), "dsse-v1.envelope", "a signed resolution").content,
  );
  // Files from an earlier import could be mistaken for this one's.
  if (existsSync(flags.out) && withFile(flags.out, "write to", () => readdirSync(flags.out)).length > 0)
    throw new UsageError(`${flags.out} is not empty. Choose a new folder with --out.`);

  const logs = await pMap(paths, (path) => readEvaluationLog(path), { concurrency: 1 });
  let all: Evidence[];
  try {
    all = importLogs(logs, config);
  } catch (error) {
    if (!(error instanceof EvidenceError)) throw error;
    console.log(["Nothing was imported.", ...error.reasons.map((reason) => `  ${printable(reason)}`)].join("\n"));
    process.exitCode = 1;
    return;
  }
  const outputs = all.map(({ candidate, aacp, aqs: unsigned }) => {
    const bundle = unsigned && withFile(flags.config, "sign with", () => signedBundle(unsigned, evaluator));
    const files = {
      ...(aacp && { "manifest.json": json(aacp.manifest), "evaluation.json": json(aacp.evaluation) }),
      ...(bundle && { "bundle.json": json({ ...bundle, resolutions }) }),
    };
    return { candidate, files };
  });
  for (const [index, { candidate, files }] of outputs.entries()) {
    const folder = join(flags.out, String(index + 1));
    writeTogether(folder, files);
    const { passed, failed, errored } = countOutcomes(candidate.runs, config.thresholds);
    const isPinned = Object.hasOwn(config.models, candidate.model);
    const lines = [
      `Wrote ${Object.keys(files).join(", ")} in ${folder}`,
      field("model", `${candidate.model} (${isPinned ? "pinned" : "a mutable alias"})`),
      field("prompt", candidate.prompt),
      field("suite", evalSetDigest(candidate.runs)),
      field("runs", `${passed} passed, ${failed} failed, ${errored} errored`),
    ];
    console.log(lines.map(printable).join("\n"));
  }
  for (const note of new Set(logs.flatMap(({ notes }) => notes))) console.log(`Note: ${printable(note)}`);
}
