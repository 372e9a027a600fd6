import type { Entry } from "../engine/ledger.ts";
import type { State, Violation } from "../engine/models/checks.ts";
import { membersOf } from "../engine/models/embedded.ts";
import { pluralize } from "../text.ts";

const unquoted = (value: string) => value.replace(/^"(.*)"$/, "$1");

/** The step as `last` records it, and then each variable that it changed. */
function stepLines(state: State, before: State | undefined, place: number): string[] {
  const { action, outcome, answer, answers, ...details } = Object.fromEntries(membersOf(state.get("last") ?? ""));
  const given = Object.entries(details).map(([name, value]) => `${name} ${unquoted(value)}`);
  const came = [answer, outcome].flatMap((value) => (value && value !== '"done"' ? [unquoted(value)] : []));
  const heading = [
    action ? unquoted(action) : before ? "Step" : "Init",
    given.length > 0 ? ` (${given.join(", ")})` : "",
    came.length > 0 ? `: ${came.join(", ")}` : "",
  ];
  const changed = [...state].filter(([name, value]) => before?.get(name) !== value && !(action && name === "last"));
  return [
    `${String(place).padStart(4)}. ${heading.join("")}`,
    ...changed.map(([name, value]) => `        ${name} = ${value}`),
  ];
}

function headline({ kind, name }: Violation): string {
  if (kind === "deadlock") return "Deadlock: no step can follow the last.";
  if (name === undefined) return `${kind === "invariant" ? "An invariant" : "A temporal property"} is violated.`;
  return `The ${kind} ${name} is violated.`;
}

export function violationLines(violation: Violation, requirements: readonly Entry[]): string[] {
  const { states, repeatsFrom } = violation;
  const ending = repeatsFrom === states.length - 1 ? "nothing more happens" : `it returns to ${repeatsFrom}, for ever`;
  return [
    `  ${headline(violation)}`,
    ...requirements.map(({ id, statement }) => `  ${id}: ${statement}`),
    `  Counterexample, in ${pluralize(states.length - 1, "step")}:`,
    ...states.flatMap((state, place) => stepLines(state, states[place - 1], place)),
    ...(repeatsFrom === undefined ? [] : [`      Then ${ending}.`]),
  ];
}
