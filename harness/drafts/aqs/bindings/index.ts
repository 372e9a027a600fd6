import type { Ledger } from "../../../engine/ledger.ts";
import { importModule } from "../../../files/import-module.ts";
import { UsageError } from "../../../usage-error.ts";
import type { Binding, ByteCase } from "./binding.ts";
import { dsseV1 } from "./dsse-v1/index.ts";
import { emiliaV2 } from "./emilia-v2/index.ts";
import { FACTS } from "./facts.ts";

export const BINDINGS: readonly Binding[] = [dsseV1, emiliaV2];

/** A name becomes part of case ids and file names. */
const isName = (name: unknown) => typeof name === "string" && /^\w[\w.-]*$/.test(name);
const NAME_RULE = "letters, digits, `.`, `_` and `-`";

function byteCaseProblem(byteCase: ByteCase, at: number, all: readonly ByteCase[], ledger: Ledger): string | undefined {
  const { name, description, kind, encode, requirements = [] } = Object(byteCase) as ByteCase;
  if (!isName(name) || name === "valid" || all.findIndex((other) => other?.name === name) < at)
    return `byteCases[${at}] needs a unique name that has only ${NAME_RULE}`;
  if (typeof description !== "string" || typeof encode !== "function")
    return `the byte case ${name} needs a description and the function encode`;
  if (!["defect", "variation", "latitude"].includes(kind))
    return `the kind of the byte case ${name} must be defect, variation or latitude`;
  if (!Array.isArray(requirements)) return `the requirements of the byte case ${name} must be an array`;
  const unknown = requirements.find((id) => !ledger.has(id));
  return unknown && `the byte case ${name} cites ${unknown}, which is not in the ledger`;
}

function problemOf(binding: Binding, taken: readonly Binding[], ledger: Ledger): string | undefined {
  const { format, name, facts, byteCases = [], issuing } = binding;
  if (format !== 1) return "its format must be 1";
  if (!isName(name)) return `its name must be made of ${NAME_RULE}`;
  if (taken.some((other) => other.name === name)) return `the name ${name} is taken`;
  if (!Array.isArray(facts) || !Array.isArray(byteCases)) return "its facts and byteCases must be arrays";
  const unknownFact = facts.find((fact) => !Object.hasOwn(FACTS, fact));
  if (unknownFact !== undefined) return `${unknownFact} is not one of the facts: ${Object.keys(FACTS).join(", ")}`;
  if (issuing && [issuing.encode, issuing.bound, issuing.decode].some((member) => typeof member !== "function"))
    return "its issuing must have the functions encode, bound and decode";
  return byteCases.map((byteCase, at) => byteCaseProblem(byteCase, at, byteCases, ledger)).find(Boolean);
}

async function importBinding(path: string): Promise<Binding> {
  const exportWith = await importModule(path).catch((cause: Error) => {
    throw new UsageError(`Cannot load the binding ${path}: ${cause.message}`, { cause });
  });
  const binding = exportWith("encode");
  if (typeof binding?.encode !== "function")
    throw new UsageError(`${path} is not a binding: it has no function encode.`);
  return binding as unknown as Binding;
}

/** Loads users' own wire formats. They run in this process, unlike adapters. */
export async function loadBindings(paths: readonly string[], ledger: Ledger): Promise<Binding[]> {
  const loaded: Binding[] = [];
  for (const path of paths) {
    const binding = await importBinding(path);
    const problem = problemOf(binding, [...BINDINGS, ...loaded], ledger);
    if (problem) throw new UsageError(`The binding ${path} cannot be used: ${problem}.`);
    loaded.push(binding);
  }
  return loaded;
}
