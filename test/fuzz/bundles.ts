import fc from "fast-check";
import type { Binding } from "../../harness/drafts/aqs/bindings/binding.ts";
import { TOOLS } from "../../harness/drafts/aqs/bindings/tools.ts";
import { link } from "../../harness/drafts/aqs/link.ts";
import { validScenario } from "../../harness/drafts/aqs/scenario.ts";
import { DEFAULT_CONTEXT } from "../../harness/engine/case.ts";
import { jsonText, type Mutation, mutated, mutations } from "./support.ts";

export { BINDINGS } from "../../harness/drafts/aqs/bindings/index.ts";

export function requestOf(binding: Binding, { isRevoked = false, tools = TOOLS } = {}) {
  const scenario = validScenario(DEFAULT_CONTEXT);
  if (isRevoked) scenario.status = scenario.status.map((entry) => ({ ...entry, state: "REVOKED" }));
  return JSON.parse(JSON.stringify(binding.encode(link(scenario), tools))) as { bundle: object; context: object };
}

export const signedMutations = fc.record({ payload: fc.noBias(fc.nat()), mutation: mutations() });

const isPayload = (value: unknown) => Object.hasOwn(Object(value), "predicate");
const payloadsOf = new Map<string, string[]>();

function payloadTexts(binding: Binding, isRevoked: boolean): string[] {
  const texts = new Set<string>();
  const canonical = (value: unknown) => {
    const text = TOOLS.canonical(value);
    if (isPayload(value)) texts.add(text);
    return text;
  };
  requestOf(binding, { isRevoked, tools: { ...TOOLS, canonical } });
  return [...texts];
}

function canonicalIfPossible(value: unknown): string {
  try {
    return TOOLS.canonical(value) || "null";
  } catch {
    return jsonText(value);
  }
}

/**
 * One payload is changed before it is signed and linked, so that it reaches the checks that follow the signature
 * checks.
 */
export function signedMutant(binding: Binding, given: { payload: number; mutation: Mutation }, isRevoked = false) {
  const key = `${binding.name} ${isRevoked}`;
  const texts = payloadsOf.get(key) ?? payloadTexts(binding, isRevoked);
  payloadsOf.set(key, texts);
  const target = texts[given.payload % texts.length];
  if (!target) throw new Error(`No payload of ${binding.name} was found`);
  const mutant = canonicalIfPossible(mutated(JSON.parse(target), given.mutation));
  const canonical = (value: unknown) => {
    const text = TOOLS.canonical(value);
    return text === target ? mutant : text;
  };
  return requestOf(binding, { isRevoked, tools: { ...TOOLS, canonical } }).bundle;
}
