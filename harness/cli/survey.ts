// The `inspect` command, for many artifacts or with a policy.
import { readdirSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { loadArtifactKinds, loadDiagnosers, loadLedger, loadPolicyFormats } from "../drafts/index.ts";
import { type ArtifactKind, detectKind, type Input, inputOf, inspectAs } from "../engine/inspect.ts";
import { applyPolicy, type Findings, findingsOf, type Survey, surveyOf } from "../engine/survey.ts";
import { LIMITS } from "../files/limits.ts";
import { errorAt } from "../files/parsed-file.ts";
import { parseByName } from "../files/read-yaml.ts";
import { readSource, withFile } from "../files/user-files.ts";
import { surveyView } from "../report/survey.ts";
import { UsageError } from "../usage-error.ts";
import {
  hasArtifactsAsLines,
  type InspectFlags,
  inspect,
  kindNamed,
  linesOf,
  printableJson,
  readingOnce,
  readKeys,
} from "./inspect.ts";
import { logInspection } from "./inspect-log.ts";

interface SurveyFlags extends InspectFlags {
  policy?: string;
  lines?: boolean;
}

function isFolder(path: string): boolean {
  try {
    return path !== "-" && statSync(path).isDirectory();
  } catch {
    // Reading it as a file reports the cause.
    return false;
  }
}

/** In the order of their names, without hidden files. Links to folders are not followed. */
function entriesOf(folder: string): { path: string; isFolder: boolean }[] {
  return withFile(folder, "read", () => readdirSync(folder, { withFileTypes: true }))
    .filter(({ name }) => !name.startsWith("."))
    .sort((one, other) => one.name.localeCompare(other.name, "en", { numeric: true }))
    .map((entry) => ({ path: join(folder, entry.name), isFolder: entry.isDirectory() }));
}

type Examine = (kind: ArtifactKind, input: Input) => Findings | Promise<Findings>;

async function underPolicy(path: string, now: number): Promise<Examine> {
  const [formats, diagnosers] = await Promise.all([loadPolicyFormats(), loadDiagnosers()]);
  const file = parseByName(readSource(path, LIMITS.artifact), "a policy");
  const format = formats.find(({ member }) => Object.hasOwn(Object(file.content), member));
  if (!format) throw errorAt(file, [], "not a policy: expected `trust` for credentials, or `context` for bundles");
  const policy = await format.read(file, now, diagnosers);
  return (kind, input) => applyPolicy(policy, kind, input, diagnosers);
}

async function survey(paths: readonly string[], flags: SurveyFlags): Promise<Survey> {
  const [kinds, ledger, now] = [await loadArtifactKinds(), loadLedger(), Date.now() / 1000];
  const named = kindNamed(flags.as, kinds);
  const keys = flags.keys === undefined ? undefined : readKeys(flags.keys);
  const examine: Examine =
    flags.policy === undefined
      ? (kind, input) => findingsOf(kind, inspectAs(kind, input, { now, keys: kind.signed && keys }, ledger))
      : await underPolicy(flags.policy, now);
  const settings = [flags.policy, flags.keys, flags.config].flatMap((path) =>
    path === undefined ? [] : resolve(path),
  );
  const examined: ({ name: string } & Findings)[] = [];
  const unreadable: Survey["unreadable"] = [];

  async function attempt(name: string, step: () => Promise<unknown>): Promise<void> {
    try {
      await step();
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      unreadable.push({ name, problem: error.message });
    }
  }
  async function visit(path: string, asFolder: boolean): Promise<void> {
    if (asFolder) {
      for (const entry of entriesOf(path).filter((one) => !settings.includes(resolve(one.path))))
        await attempt(entry.path, () => visit(entry.path, entry.isFolder));
      return;
    }
    const readOnce = readingOnce(path);
    const log = flags.lines ? undefined : await logInspection(path, readOnce, { ...flags, keys: undefined });
    if (log) return void examined.push({ name: path, ...findingsOf({}, log.inspection) });
    const source = await readOnce();
    const asLines = flags.lines || hasArtifactsAsLines(source, kinds);
    for (const { name, text } of asLines ? linesOf(source) : [source]) {
      await attempt(name, async () => {
        const input = inputOf(text, name);
        examined.push({ name, ...(await examine(named ?? detectKind(input, kinds), input)) });
      });
    }
  }
  for (const path of new Set(paths)) await attempt(path, () => visit(path, isFolder(path)));
  if (examined.length + unreadable.length === 0)
    throw new UsageError(`There is nothing to inspect in ${paths.join(", ")}.`);
  return surveyOf(examined, unreadable, ledger);
}

export async function inspectAll(paths: [string, ...string[]], flags: SurveyFlags): Promise<void> {
  const [first] = paths;
  if (paths.length === 1 && flags.policy === undefined && !flags.lines && !isFolder(first))
    return inspect(first, flags);
  if (flags.previous !== undefined) throw new UsageError("--previous applies to one profile, without a policy.");
  if (flags.policy !== undefined && flags.keys !== undefined)
    throw new UsageError("--keys cannot be used with --policy, which lists the keys of each signer.");
  const found = await survey(paths, flags);
  console.log(flags.json ? printableJson(found) : surveyView(found));
  process.exitCode = found.unreadable.length > 0 ? 2 : Number(!found.ok);
}
