// Runs the embedded model checker. It and TLC print the same value differently, so values are put in a canonical form.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { check_spec_with_options, explore_init, explore_invariants, initSync } from "tla-checker";
import { readText } from "../../files/user-files.ts";
import { UsageError } from "../../usage-error.ts";
import type { Check, Engine, State, Violation } from "./checks.ts";

/** Splits at each separator that is outside all brackets and strings. */
function itemsOf(text: string, separator: "," | "@@" | ":>" | "|->"): string[] {
  const items: string[] = [];
  let depth = 0;
  let start = 0;
  for (const { 0: token, index } of text.matchAll(/"(?:[^"\\]|\\.)*"|<<|>>|\|->|:>|@@|[,()[\]{}]/g)) {
    if (/^(<<|[([{])$/.test(token)) depth++;
    else if (/^(>>|[)\]}])$/.test(token)) depth--;
    else if (depth === 0 && token === separator) {
      items.push(text.slice(start, index));
      start = index + token.length;
    }
  }
  return [...items, text.slice(start)].map((item) => item.trim()).filter(Boolean);
}

function pairsOf(text: string, separator: "," | "@@", arrow: "|->" | ":>"): [string, string][] {
  return itemsOf(text.slice(1, -1), separator).map((pair) => {
    const [key = "", value = ""] = itemsOf(pair, arrow);
    return [canonical(key), canonical(value)];
  });
}

/** The members of a record. Any other value has none. */
export function membersOf(value: string): Map<string, string> {
  return new Map(/^\[\s*[\w-]+ \|->/.test(value) ? pairsOf(value, ",", "|->") : []);
}

/** A record is a function on strings, and either model checker may write it as one. */
function mapping(pairs: [key: string, value: string][]): string {
  const members = pairs.map(([key, value]) => `${key.slice(1, -1)} |-> ${value}`);
  if (pairs.every(([key]) => /^"\w+"$/.test(key))) return `[${members.sort().join(", ")}]`;
  const entries = pairs.map(([key, value]) => `${key} :> ${value}`);
  return `(${entries.sort().join(" @@ ")})`;
}

function canonical(value: string): string {
  const range = /^(-?\d+)\.\.(-?\d+)$/.exec(value);
  if (range) {
    const [first, last] = [Number(range[1]), Number(range[2])];
    return canonical(`{${Array.from({ length: last - first + 1 }, (_, offset) => first + offset)}}`);
  }
  if (value.startsWith("{")) return `{${itemsOf(value.slice(1, -1), ",").map(canonical).sort().join(", ")}}`;
  if (value.startsWith("<<")) return `<<${itemsOf(value.slice(2, -2), ",").map(canonical).join(", ")}>>`;
  if (value.startsWith("(") && value.includes(":>")) return mapping(pairsOf(value, "@@", ":>"));
  const members = [...membersOf(value)];
  if (members.length > 0) return mapping(members.map(([name, member]) => [`"${name}"`, member]));
  return value === "true" || value === "false" ? value.toUpperCase() : value;
}

/** Reads `name = value` for each variable, each at the start of a line and perhaps after `/\`. */
export function readState(text: string): State {
  const [, ...parts] = text.split(/^(?:\/\\)? *(\w+) ?= ?/m);
  const variables = parts.flatMap((name, at) => (at % 2 === 0 ? [[name, parts[at + 1] ?? ""] as const] : []));
  variables.sort(([one], [other]) => (one < other ? -1 : 1));
  return new Map(variables.map(([name, value]) => [name, canonical(value.trim())]));
}

const require = createRequire(import.meta.url);
const ENGINE = `tla-checker ${require("tla-checker/package.json").version}`;

interface Reply {
  success: boolean;
  error_type: string | null;
  error_message: string | null;
  states_explored: number;
  trace: string[] | null;
  dot: string | null;
  warnings: string[];
}

const withoutComments = (text: string) => text.replace(/\(\*[\s\S]*?\*\)|\\\*.*/g, "");

/** Returns the model checker's own reply. `options` are passed on to it. */
export function runEmbedded({ module, configuration }: Check, maxStates: number, options: object = {}): Reply {
  const settings = readText(configuration);
  // It cannot check temporal properties, but it would still report success.
  if (/\bPROPERT(Y|IES)\b/.test(withoutComments(settings)))
    throw new UsageError(`${configuration} has a temporal property, which needs --engine tlc or --engine docker.`);
  initSync({ module: readFileSync(require.resolve("tla-checker/tla_checker_bg.wasm")) });
  const all = { cfg_source: settings, max_states: maxStates, max_depth: maxStates, ...options };
  return JSON.parse(check_spec_with_options(readText(module), JSON.stringify(all)));
}

/** A violation gives only the invariant's index. Evaluating them all in any one state gives their names, in order. */
function invariantAt(index: number, { module, configuration }: Check): string | undefined {
  const model = [readText(module), readText(configuration), "{}"] as const;
  const [initial] = JSON.parse(explore_init(...model)).states;
  return JSON.parse(explore_invariants(...model, JSON.stringify(initial.json))).invariants?.[index]?.name;
}

function violationOf({ error_type, error_message, trace }: Reply, check: Check): Violation | undefined {
  const [, ...states] = (trace ?? []).join("").split(/^State \d+$/m);
  if (error_type === "Deadlock") return { kind: "deadlock", states: states.map(readState) };
  if (error_type !== "InvariantViolation") return undefined;
  const index = Number(/\d+/.exec(error_message ?? ""));
  return { kind: "invariant", name: invariantAt(index, check), states: states.map(readState) };
}

export function embedded(maxStates: number): Engine {
  return async (check) => {
    const reply = runEmbedded(check, maxStates);
    const violation = violationOf(reply, check);
    if (violation || (reply.success && reply.warnings.length === 0))
      return { engine: ENGINE, states: reply.states_explored, violation };
    if (/^Max(States|Depth)Exceeded$/.test(reply.error_type ?? "")) {
      throw new UsageError(
        `The check of ${check.configuration} stopped at the limit of ${maxStates} states, and so proves nothing. Raise --max-states.`,
      );
    }
    const cause = reply.error_message ?? reply.warnings.join("; ");
    throw new UsageError(`${ENGINE} cannot check ${check.module} with ${check.configuration}: ${cause}`);
  };
}
