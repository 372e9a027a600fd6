// A model whose edges the embedded checker computes when they are asked for. Its state space may be of any size.
import { readFileSync } from "node:fs";
import { explore_next } from "tla-checker";
import { packagePath } from "../../files/package-files.ts";
import { moduleOf, titleOf } from "../models/checks.ts";
import { initialState, replyOf, type State } from "../traces/explore.ts";
import type { Edge } from "../traces/trace.ts";
import type { Model } from "./oracle.ts";

/** The text of a model without its comments, and of its configuration for histories. */
export function sourceOf(model: string) {
  const commented = readFileSync(moduleOf(model), "utf8");
  return {
    module: commented.replace(/\(\*[\s\S]*?\*\)|\\\*.*|^-{5,}$|^={4,}$/gm, "").replace(/\s*\n/g, "\n"),
    configuration: readFileSync(packagePath("tla", "histories", `${titleOf(model)}.cfg`), "utf8"),
  };
}

/** Writes a value in TLA+. An array is a sequence. */
export function tla(value: unknown): string {
  if (Array.isArray(value)) return `<<${value.map(tla).join(", ")}>>`;
  if (typeof value === "boolean") return value ? "TRUE" : "FALSE";
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  const members = Object.entries(value).map(([name, member]) => `${name} |-> ${tla(member)}`);
  return `[${members.join(", ")}]`;
}

const namesIn = (text: string) => text.replace(/".*?"/g, "").match(/\w+/g) ?? [];

/**
 * Returns a function that gives the module with another `Next`. The checker parses the module at every step, which is
 * most of the cost, so the definitions that the step does not use are left out.
 */
function narrower(module: string): (formula: string) => string {
  const [declarations, ...texts] = module.split(/^(?=\w+(?:\(.*?\))? *==)/m);
  const definitions = new Map(texts.map((text) => [namesIn(text)[0], { text, uses: namesIn(text) }]));
  return (formula) => {
    const used = new Set(["Init", ...namesIn(formula)]);
    for (const name of used) for (const other of definitions.get(name)?.uses ?? []) used.add(other);
    const kept = [...definitions].flatMap(([name = "", { text }]) => (used.has(name) ? [text] : []));
    return `${declarations}${kept.join("")}Next == ${formula}\n====`;
  };
}

export interface CheckedModel {
  edgesOf: Model;
  /** How many steps the checker has computed. Each takes several milliseconds. */
  computed(): number;
}

export function checkedModel(model: string): CheckedModel {
  const { module, configuration } = sourceOf(model);
  const moduleFor = narrower(module);
  const initial = initialState(module, configuration);
  const states: string[] = [];
  const indexes = new Map<string, number>();
  const indexOf = (state: State) => {
    const text = JSON.stringify({ ...state, last: initial.last });
    if (!indexes.has(text)) indexes.set(text, states.push(text) - 1);
    return indexes.get(text) as number;
  };
  indexOf(initial);

  const compute: Model = (state, formula) => {
    const next = explore_next(moduleFor(formula), configuration, "{}", states[state] as string);
    return replyOf<{ transitions: { state: { json: State } }[] }>(next).transitions.map(({ state: { json } }) => ({
      step: json.last as Edge["step"],
      to: indexOf(json),
    }));
  };
  const known = new Map<string, readonly Edge[]>();
  return {
    edgesOf(state, formula) {
      const key = `${state} ${formula}`;
      const edges = known.get(key) ?? compute(state, formula);
      known.set(key, edges);
      return edges;
    },
    computed: () => known.size,
  };
}
