// The `issue` command. It is a front end to the reference libraries, which judge the evidence and sign.
import type { KeyObject } from "node:crypto";
import { existsSync } from "node:fs";
import { join } from "node:path";
import * as aacp from "../../implementations/reference/aacp/index.ts";
import * as aqs from "../../implementations/reference/aqs/index.ts";
import { Evaluation } from "../drafts/aacp/messages.ts";
import { LIMITS } from "../files/limits.ts";
import { errorAt } from "../files/parsed-file.ts";
import { readJson } from "../files/read-json.ts";
import { writeText } from "../files/write-files.ts";
import { formatValue, isObject } from "../json.ts";
import { fingerprint, readPrivateKey, readPublicKey } from "../report/signing.ts";
import { printable } from "../text.ts";
import { UsageError } from "../usage-error.ts";
import { readEvaluationConfig } from "./evaluation-config.ts";

interface IssueFlags {
  config: string;
  key: string;
  out: string;
  kid?: string;
  statusKey?: string;
  lifetime?: number;
  nextUpdate: number;
}

/** `text` is absent if the evidence falls short. */
type Issued = { text?: string; remarks: string[] };
type Config = ReturnType<typeof readEvaluationConfig>;

function required<Value>({ file }: Config, path: string[], value: Value | undefined): Value {
  if (value === undefined) throw errorAt(file, path, `\`${path.join(".")}\` is needed to issue this`);
  return value;
}

const algorithmOf = (key: KeyObject) => (key.asymmetricKeyType === "ec" ? "ES256" : "Ed25519");
const said = ({ code, message }: { code: string; message: string }) => `${message} (${code}).`;

async function credential(folder: string, read: Config, flags: IssueFlags): Promise<Issued> {
  const { profile, ...terms } = required(read, ["aacp"], read.config.aacp);
  const issuer = required(read, ["aacp", "issuer"], terms.issuer);
  const audience = required(read, ["aacp", "audience"], terms.audience);
  const key = readPrivateKey(flags.key);
  const manifest = readJson<aacp.Manifest>(join(folder, "manifest.json"), { type: "object" }, "a manifest").content;
  const evaluation = readJson<aacp.Evaluation>(join(folder, "evaluation.json"), Evaluation, "an evaluation").content;
  if (isObject(manifest.model) && "alias" in manifest.model)
    return {
      remarks: [
        `The model ${formatValue(manifest.model.alias)} is a mutable alias. Pin it in \`models\`, and import again.`,
      ],
    };

  const explain = ({ capability, error }: aacp.Judgement["failed"][number]) => {
    const found = evaluation.results
      .filter((result) => result.capability === capability)
      .map(
        ({ successes, runs, evalSet }) => ` ${successes} of ${runs} runs passed, on the eval set ${evalSet.digest}.`,
      );
    return `Not certified: ${said(error)}${found.join("")}`;
  };
  try {
    const submission = { profile, manifest, evaluation };
    const { passed, failed } = aacp.judgeEvaluation(submission);
    if (passed.length === 0) return { remarks: failed.map(explain) };
    const algorithm = key.asymmetricKeyType === "ec" ? "ES256" : "EdDSA";
    const names = { issuer, audience, agent: read.config.candidate };
    const options = { ...names, key, algorithm, kid: flags.kid, maxLifetime: flags.lifetime } as const;
    const issued = await aacp.issueCredential(submission, options);
    const remarks = [...issued.claims.aacp_capabilities.map((name) => `Certified: ${name}`), ...failed.map(explain)];
    return { text: issued.credential, remarks };
  } catch (error) {
    if (!(error instanceof aacp.AacpError)) throw error;
    if (error.code === "profile_invalid") throw errorAt(read.file, ["aacp", "profile"], error.message);
    return { remarks: [said(error)] };
  }
}

/** The library's messages name only a position in the bundle. This adds what is there. */
function detailsOf({ code, message }: aqs.AqsError, bundle: aqs.EvaluationBundle, policy: aqs.Policy): string[] {
  if (code === "candidate_unpinned") return ["Pin the model in `models`, or give `aqs.resolutions`, and import again."];
  if (code === "policy_mismatch") return ["A campaign is bound to its policy. If that has changed, import again."];
  const [, member, index] = /^(results|campaigns)\[(\d+)\]/.exec(message) ?? [];
  const found = (): Record<string, unknown> => {
    const { payload = "" } = bundle[member as "results" | "campaigns"][Number(index)] ?? {};
    return JSON.parse(Buffer.from(payload, "base64").toString()).predicate;
  };
  if (code === "test_failed" || code === "invariant_violated") return [`The test is ${JSON.stringify(found().test)}.`];
  if (code !== "suite_mismatch" && code !== "harness_mismatch") return [];
  const name = code === "suite_mismatch" ? "suite" : "harness";
  return [`Expected ${JSON.stringify(policy[name])}, and found ${JSON.stringify(found()[name])}.`];
}

function statement(folder: string, read: Config, flags: IssueFlags): Issued {
  const { tenant, assignment, policy, ...terms } = required(read, ["aqs"], read.config.aqs);
  const issuer = {
    id: required(read, ["aqs", "issuer"], terms.issuer),
    keys: [{ key: readPrivateKey(flags.key), kid: flags.kid }],
  };
  const authority = {
    id: terms.statusAuthority ?? issuer.id,
    keys: flags.statusKey === undefined ? issuer.keys : [{ key: readPrivateKey(flags.statusKey) }],
  };
  const parties = (paths: Record<string, string> = {}) =>
    Object.entries(paths).map(([id, path]): aqs.Party => {
      const key = readPublicKey(read.beside(path));
      const jwk = { ...key.export({ format: "jwk" }), kid: fingerprint(key), alg: algorithmOf(key) } as const;
      return { id, threshold: 1, keys: [jwk] };
    });
  const evaluators = parties(required(read, ["aqs", "evaluators"], terms.evaluators));
  const now = Math.floor(Date.now() / 1000);
  const trust = { evaluators, resolvers: parties(terms.resolvers), suites: ["Ed25519", "ES256"] } as const;
  const path = join(folder, "bundle.json");
  const evaluation = readJson<aqs.EvaluationBundle>(
    path,
    "dsse-v1.issuing-bundle",
    "a bundle",
    LIMITS.artifact,
  ).content;
  const [found, expected] = [evaluation.manifest.candidate, read.config.candidate];
  if (found !== expected)
    return { remarks: [`The evidence is about ${formatValue(found)}, but \`candidate\` is ${formatValue(expected)}.`] };
  try {
    const context = { now, tenant, assignment, policy, ...trust };
    const statement = aqs.issueStatement(evaluation, context, issuer, { lifetime: flags.lifetime });
    const times = { issuedAt: now, nextUpdate: now + flags.nextUpdate };
    const status = aqs.appendStatus([], { statement, state: "QUALIFIED", ...times, evaluation }, authority);
    const remarks = [
      `QUALIFIED. Its status needs a new entry before ${new Date(times.nextUpdate * 1000).toISOString()}.`,
      "Add a measurement for each request. Until then, a verifier refuses the bundle, and so does `inspect` without --log.",
    ];
    return { text: `${JSON.stringify({ ...evaluation, statement, status }, null, 2)}\n`, remarks };
  } catch (error) {
    if (!(error instanceof aqs.AqsError)) throw error;
    return { remarks: [said(error), ...detailsOf(error, evaluation, policy)] };
  }
}

export async function issue(kind: "credential" | "statement", folder: string, flags: IssueFlags): Promise<void> {
  // It may be a key, or the only copy of a status chain.
  if (existsSync(flags.out)) throw new UsageError(`${flags.out} exists, and \`issue\` never replaces a file.`);
  const read = readEvaluationConfig(flags.config);
  let issued: Issued;
  try {
    issued = await { credential, statement }[kind](folder, read, flags);
  } catch (error) {
    // This is how the libraries report a wrong argument.
    throw error instanceof TypeError ? new UsageError(`Cannot issue with ${flags.config}: ${error.message}`) : error;
  }
  if (issued.text === undefined) process.exitCode = 1;
  else writeText(flags.out, issued.text);
  const heading = issued.text === undefined ? `No ${kind} was issued.` : `Wrote ${flags.out}`;
  console.log([heading, ...issued.remarks.map((remark) => `  ${remark}`)].map(printable).join("\n"));
}
