import { basename } from "node:path";
import { loadLedger, MODELS } from "../drafts/index.ts";
import {
  type Check,
  type Engine,
  livenessChecks,
  moduleOf,
  requirementsOf,
  safetyChecks,
  type Violation,
} from "../engine/models/checks.ts";
import { docker, tlc } from "../engine/models/tlc.ts";
import { readText } from "../files/user-files.ts";
import { tag } from "../report/terminal.ts";
import { violationLines } from "../report/violation.ts";
import { pluralize, printable } from "../text.ts";
import { UsageError } from "../usage-error.ts";

interface CheckFlags {
  engine: "embedded" | "tlc" | "docker";
  config?: string;
  maxStates?: number;
}

const DEFAULT_MAX_STATES = 1_000_000;

function checksOf(model: string | undefined, { config, engine }: CheckFlags): Check[] {
  if (model?.endsWith(".tla")) return [{ module: model, configuration: config ?? model.replace(/tla$/, "cfg") }];
  const named = MODELS.find((name) => name === model?.toLowerCase());
  if (model !== undefined && !named)
    throw new UsageError(`There is no model ${model}. Give ${MODELS.join(", ")} or the path of a .tla file.`);
  if (config !== undefined) {
    if (!named) throw new UsageError("--config needs the model that it configures.");
    return [{ module: moduleOf(named), configuration: config }];
  }
  return (named ? [named] : MODELS).flatMap((name) => [
    ...safetyChecks(name),
    ...(engine === "embedded" ? [] : livenessChecks(name)),
  ]);
}

async function engineOf({ engine, maxStates }: CheckFlags): Promise<Engine> {
  if (engine === "embedded")
    return (await import("../engine/models/embedded.ts")).embedded(maxStates ?? DEFAULT_MAX_STATES);
  if (maxStates !== undefined) throw new UsageError("--max-states is for the embedded engine. TLC runs to the end.");
  if (engine === "docker") return docker();
  const jar = process.env.TLA2TOOLS_JAR;
  if (!jar) throw new UsageError("--engine tlc needs the path of tla2tools.jar in TLA2TOOLS_JAR.");
  return tlc(jar);
}

function explained(violation: Violation, { module }: Check): string[] {
  const ledger = loadLedger();
  const cited = requirementsOf(violation.name ?? "", readText(module));
  const requirements = cited.flatMap((id) => ledger.get(id) ?? []);
  return violationLines(violation, requirements);
}

export async function checkModel(model: string | undefined, flags: CheckFlags): Promise<void> {
  const checks = checksOf(model, flags);
  const engine = await engineOf(flags);
  let violated = 0;
  for (const check of checks) {
    const { engine: checker, states, violation } = await engine(check);
    const facts = `${basename(check.configuration)}: ${pluralize(states, "state")}, ${flags.engine} (${checker})`;
    console.log(`${tag(violation ? "fail" : "pass")} ${printable(facts)}`);
    if (!violation) continue;
    violated++;
    console.log(explained(violation, check).map(printable).join("\n"));
  }
  const liveness = flags.engine === "embedded" ? " Liveness was not checked: that needs TLC." : "";
  console.log(`\n${pluralize(checks.length, "configuration")} checked, ${violated} with a violation.${liveness}`);
  process.exitCode = violated > 0 ? 1 : 0;
}
