// Separate from check.ts, so that a user's compiler reads none of the suite's internal types, which need Node's types.

import { loadSuite } from "../drafts/index.ts";
import { DEFAULT_SEED } from "../engine/case.ts";
import { runSuite } from "../engine/run.ts";
import type { Suite } from "../engine/suite.ts";
import { DEFAULT_TIMEOUT } from "../protocol/names.ts";
import type { Report } from "../protocol/report.ts";
import { invocationOf } from "../report/invocation.ts";
import { connect, flagsOfServer } from "../transport/connect.ts";
import { inProcess } from "../transport/in-process.ts";
import type { CheckOptions, CheckTarget } from "./check-options.ts";

type Rule = [description: string, isValid: (value: unknown) => boolean];

const TEXT: Rule = ["a string", (value) => typeof value === "string"];
const TEXTS: Rule = ["an array of strings", (value) => Array.isArray(value) && value.every(TEXT[1])];
const integerFrom = (min: number): Rule => [
  `a whole number of at least ${min}`,
  (value) => Number.isInteger(value) && Number(value) >= min,
];

const TARGETS = ["adapter", "module", "url", "command"];
const OPTIONS: Record<keyof CheckOptions, Rule> = {
  edition: TEXT,
  only: TEXTS,
  skip: TEXTS,
  binding: TEXT,
  bindingModules: TEXTS,
  vectors: TEXTS,
  seed: TEXT,
  runs: integerFrom(0),
  traces: ['"default" or "all"', (value) => value === "default" || value === "all"],
  heavy: ["true or false", (value) => typeof value === "boolean"],
  timeout: integerFrom(1),
  concurrency: integerFrom(1),
};

/** A caller in plain JavaScript has no compiler to catch a wrong argument. */
function requireArguments(target: unknown, options: CheckOptions): void {
  const [kind, ...others] = TARGETS.filter((name) => name in Object(target));
  if (kind === undefined || others.length > 0)
    throw new TypeError("The target needs exactly one of `adapter`, `module`, `url` and `command`");
  if (!Object(target)[kind]) throw new TypeError(`The target's \`${kind}\` is empty`);
  for (const [name, value] of Object.entries(options)) {
    if (!Object.hasOwn(OPTIONS, name))
      throw new TypeError(`There is no option \`${name}\`. The options are ${Object.keys(OPTIONS).join(", ")}`);
    const [description, isValid] = OPTIONS[name as keyof CheckOptions];
    if (value !== undefined && !isValid(value)) throw new TypeError(`\`${name}\` must be ${description}`);
  }
}

/** An adapter object has no path, so it gets a placeholder. A replay command without a target would test the reference. */
function flagsOf(target: CheckTarget) {
  if ("adapter" in target) return { module: "…" };
  if ("url" in target) return flagsOfServer(target);
  return "module" in target ? { module: String(target.module) } : target;
}

export async function checkWithSource(
  target: CheckTarget,
  options: CheckOptions,
): Promise<{ report: Report; source: Suite }> {
  requireArguments(target, options);
  const {
    only,
    skip,
    binding,
    runs,
    traces,
    heavy,
    seed = DEFAULT_SEED,
    timeout = DEFAULT_TIMEOUT,
    concurrency,
  } = options;
  const cases = { seed, edition: options.edition, vectors: options.vectors, bindingModule: options.bindingModules };
  const source = await loadSuite(cases);
  const adapter = "adapter" in target ? inProcess(target.adapter, { timeout }) : await connect(target, { timeout });
  const invocation = invocationOf({ ...flagsOf(target), ...cases, timeout, heavy });
  try {
    const { report } = await runSuite(adapter, {
      ...source,
      only,
      skip,
      binding,
      runs,
      traces,
      heavy,
      concurrency,
      invocation,
    });
    return { report, source };
  } finally {
    await adapter.close();
  }
}
