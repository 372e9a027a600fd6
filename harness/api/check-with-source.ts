// Apart from `check`, so that a user's compiler reads none of the suite's inner types, which need Node's.

import { loadSuite } from "../drafts/index.ts";
import { DEFAULT_SEED } from "../engine/case.ts";
import { runSuite } from "../engine/run.ts";
import type { Suite } from "../engine/suite.ts";
import { DEFAULT_TIMEOUT } from "../protocol/names.ts";
import type { Report } from "../protocol/report.ts";
import { invocationOf } from "../report/invocation.ts";
import { connect } from "../transport/connect.ts";
import { inProcess } from "../transport/in-process.ts";
import { requireArguments } from "./arguments.ts";
import type { CheckOptions, CheckTarget } from "./check-options.ts";

/** An object has no path, and its place is left blank: a replay line with no target would test the reference. */
function flagsOf(target: CheckTarget) {
  if ("adapter" in target) return { module: "…" };
  if ("url" in target) return { url: target.url, header: Object.keys(target.headers ?? {}).map((name) => `${name}:`) };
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
    seed = DEFAULT_SEED,
    timeout = DEFAULT_TIMEOUT,
    concurrency = 1,
  } = options;
  const cases = { seed, edition: options.edition, vectors: options.vectors, bindingModule: options.bindingModules };
  const source = await loadSuite(cases);
  const adapter = "adapter" in target ? inProcess(target.adapter, { timeout }) : await connect(target, { timeout });
  const invocation = invocationOf({ ...flagsOf(target), ...cases, timeout });
  try {
    const { report } = await runSuite(adapter, {
      ...source,
      only,
      skip,
      binding,
      runs,
      traces,
      concurrency,
      invocation,
    });
    return { report, source };
  } finally {
    await adapter.close();
  }
}
