// The `model check` command.

import { basename } from "node:path";
import { loadLedger, MODELS } from "../drafts/index.ts";
import type { Entry } from "../engine/ledger.ts";
import {
  type Check,
  type Engine,
  livenessChecks,
  moduleOf,
  requirementsOf,
  type State,
  safetyChecks,
  type Violation,
} from "../engine/models/checks.ts";
import { membersOf } from "../engine/models/embedded.ts";
import { docker, tlc } from "../engine/models/tlc.ts";
import { readText } from "../files/user-files.ts";
import { tag } from "../report/terminal.ts";
import { pluralize, printable } from "../text.ts";
import { UsageError } from "../usage-error.ts";

const unquoted = (value: string) => value.replace(/^"(.*)"$/, "$1");

/** Shows the step that the variable `last` records, and then each variable that the step changed. */
function stepLines(state: State, before: State | undefined, place: number): string[] {
  const { action, outcome, answer, answers, ...details } = Object.fromEntries(membersOf(state.get("last") ?? ""));
  const given = Object.entries(details).map(([name, value]) => `${name} ${unquoted(value)}`);
  const answered = [answer, outcome].flatMap((value) => (value && value !== '"done"' ? [unquoted(value)] : []));
  const heading = [
    action ? unquoted(action) : before ? "Step" : "Init",
    given.length > 0 ? ` (${given.join(", ")})` : "",
    answered.length > 0 ? `: ${answered.join(", ")}` : "",
  ];
  const changed = [...state].filter(([name, value]) => before?.get(name) !== value && !(action && name === "last"));
  return [
    `${String(place).padStart(4)}. ${heading.join("")}`,
    ...changed.map(([name, value]) => `        ${name} = ${value}`),
  ];
}

function headline({ kind, name }: Violation): string {
  if (kind === "deadlock") return "Deadlock: no further step is possible.";
  if (name === undefined) return `${kind === "invariant" ? "An invariant" : "A temporal property"} is violated.`;
  return `The ${kind} ${name} is violated.`;
}

function violationLines(violation: Violation, requirements: readonly Entry[]): string[] {
  const { states, repeatsFrom } = violation;
  const ending =
    repeatsFrom === states.length - 1 ? "nothing more happens" : `it repeats from step ${repeatsFrom} forever`;
  return [
    `  ${headline(violation)}`,
    ...requirements.map(({ id, statement }) => `  ${id}: ${statement}`),
    `  Counterexample, in ${pluralize(states.length - 1, "step")}:`,
    ...states.flatMap((state, place) => stepLines(state, states[place - 1], place)),
    ...(repeatsFrom === undefined ? [] : [`      Then ${ending}.`]),
  ];
}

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
    if (!named) throw new UsageError("--config needs a model. Give the model's name or path as the argument.");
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
  if (maxStates !== undefined)
    throw new UsageError("--max-states applies only to the embedded engine. TLC always explores every state.");
  if (engine === "docker") return docker();
  const jar = process.env.TLA2TOOLS_JAR;
  if (!jar) throw new UsageError("--engine tlc needs the path of tla2tools.jar in TLA2TOOLS_JAR.");
  return tlc(jar);
}

function explainViolation(violation: Violation, { module }: Check): string[] {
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
    console.log(explainViolation(violation, check).map(printable).join("\n"));
  }
  const liveness = flags.engine === "embedded" ? " Liveness was not checked: that needs TLC." : "";
  console.log(`\n${pluralize(checks.length, "configuration")} checked, ${violated} with a violation.${liveness}`);
  process.exitCode = violated > 0 ? 1 : 0;
}
