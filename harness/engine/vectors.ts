// Cases as data: building a vector, and writing, reading and checking vector files.
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import canonicalize from "canonicalize";
import { groupBy } from "../collections.ts";
import { LIMITS } from "../files/limits.ts";
import { errorAt, type ParsedFile, pathOfProblem } from "../files/parsed-file.ts";
import { readJson } from "../files/read-json.ts";
import { withFile } from "../files/user-files.ts";
import { schemaProblem } from "../files/validate.ts";
import { asciiJson } from "../json.ts";
import type { Needs, Vector, VectorFile } from "../protocol/vector.ts";
import { UsageError } from "../usage-error.ts";
import {
  type BuildContext,
  type BuiltCase,
  type CaseDefinition,
  DEFAULT_CONTEXT,
  isHeavy,
  isNotApplicable,
  type NotApplicable,
} from "./case.ts";
import { type Operation, operationNamed, type Tests } from "./draft.ts";
import { isRetired, releasedIds, whyChanged } from "./editions.ts";
import { type Ledger, severityOf } from "./ledger.ts";

function vectorOf(definition: CaseDefinition, built: BuiltCase, ledger: Ledger): Vector {
  const { id, operation, binding, since, description, requirements, twin, needs } = definition;
  const { algorithms, expect, before, request } = built;
  const { answers, otherwise = severityOf(requirements, ledger), label, ...details } = expect;
  return {
    ...{ id, operation, binding, since, description, requirements, twin },
    needs: { ...needs, ...(algorithms && { algorithms }) },
    expect: {
      answers,
      otherwise,
      label: label && { ...label, outcome: label.outcome ?? severityOf([label.requirement], ledger) },
      ...details,
    },
    before,
    request,
  };
}

export function buildVector(definition: CaseDefinition, context: BuildContext, ledger: Ledger): Vector | NotApplicable {
  const { id, binding, notApplicable } = definition;
  if (notApplicable) return { notApplicable };
  let built: BuiltCase | NotApplicable;
  try {
    built = definition.build(context);
  } catch (cause) {
    // A user's binding may throw, and then the run cannot take place.
    if (binding === undefined) throw cause;
    throw new UsageError(`The binding ${binding} could not write ${id}: ${cause}`, { cause });
  }
  return isNotApplicable(built) ? built : vectorOf(definition, built, ledger);
}

/** The vectors of the cases that apply. */
export function toVectors(cases: readonly CaseDefinition[], context: BuildContext, ledger: Ledger): Vector[] {
  return cases.map((definition) => buildVector(definition, context, ledger)).filter((built) => "request" in built);
}

export function fromVector({ request, before, expect, ...info }: Vector): CaseDefinition {
  return { ...info, build: () => ({ request, before, expect }) };
}

/** A stored vector of a case that was relaxed later also accepts what that case accepts today. */
function relaxed(stored: Vector, today: Vector): Vector {
  const { answers, otherwise, label, latitude, edge, unfounded } = today.expect;
  // The other members of an expectation depend on the seed that the vector was made with.
  const expect = { ...stored.expect, otherwise, label, latitude, edge, unfounded };
  expect.answers = [...new Set([...stored.expect.answers, ...answers])];
  const needs = { ...today.needs, algorithms: stored.needs?.algorithms };
  return { ...stored, requirements: today.requirements, needs, expect };
}

/**
 * The cases of some vector files, as this release judges them. A retired case is left out. So is a relaxed one that
 * cannot be built again, such as a saved counterexample.
 */
export function storedCases(vectors: readonly Vector[], { cases }: Tests, ledger: Ledger): CaseDefinition[] {
  const current = vectors.flatMap((stored) => {
    if (isRetired(stored.id)) return [];
    if (!whyChanged("relaxed", stored.id)) return [stored];
    const sameCase = cases.filter(({ id }) => id === stored.id);
    return toVectors(sameCase, DEFAULT_CONTEXT, ledger).map((today) => relaxed(stored, today));
  });
  const ids = new Set(current.map(({ id }) => id));
  return current.filter(({ twin }) => twin === undefined || ids.has(twin)).map(fromVector);
}

function ownProblem(
  { request, before = [], expect }: Vector,
  { name, answers, schemas }: Operation,
): string | undefined {
  const unknown = expect.answers.find(
    (answer) => !("test" in answers ? answers.test(answer) : answers.includes(answer)),
  );
  if (unknown !== undefined) {
    const known = "test" in answers ? answers.description : answers.map((answer) => `"${answer}"`).join(" or ");
    return `expects "${unknown}", but ${name} answers ${known}`;
  }
  const problem = [...before, request].map((sent) => schemaProblem(schemas.request, sent)).find(Boolean);
  return problem && `has a request that is not valid against its schema: ${problem}`;
}

function twinProblem(
  { operation, twin }: Vector,
  { refusals }: Operation,
  byId: Map<string, Vector[]>,
): string | undefined {
  if (twin === undefined) return undefined;
  const [found] = byId.get(twin) ?? [];
  if (!found) return `names the twin ${twin}, which is in none of the given files`;
  const isValid =
    found.operation === operation && !found.twin && !found.expect.answers.some((answer) => refusals.includes(answer));
  return isValid
    ? undefined
    : `names the twin ${twin}, which is not a valid case of ${operation} without a twin of its own`;
}

/** Whether no adapter can be sent both cases. */
function exclusive(one: Needs = {}, other: Needs = {}): boolean {
  const denies = (a: Needs, b: Needs) => a.feature !== undefined && a.feature === b.withoutFeature;
  const matches = new Set([one.versionMatch, other.versionMatch].filter(Boolean));
  const sharesRevision = !other.revisions || (one.revisions?.some((own) => other.revisions?.includes(own)) ?? true);
  return !sharesRevision || matches.size > 1 || denies(one, other) || denies(other, one);
}

function clashProblem(vector: Vector, alike: readonly Vector[]): string | undefined {
  const opposite = alike.find(
    (other) =>
      !exclusive(vector.needs, other.needs) &&
      !other.expect.answers.some((answer) => vector.expect.answers.includes(answer)),
  );
  return opposite && `has the same request as ${opposite.id}, and no answer passes both`;
}

/** What is wrong with a set of vectors, beyond their schema. */
export function lintVectors(
  vectors: readonly Vector[],
  operations: readonly Operation[],
): { vector: Vector; problem: string }[] {
  const byId = groupBy(vectors, ({ id }) => id);
  const byRequest = groupBy(vectors, ({ operation, request }) => `${operation} ${canonicalize(request)}`).values();
  return [...byRequest].flatMap((alike) =>
    alike.flatMap((vector) => {
      const repeated = byId.get(vector.id)?.[0] === vector ? undefined : "has the id of an earlier case";
      const operation = operationNamed(vector.operation, operations);
      const problem =
        repeated ??
        ownProblem(vector, operation) ??
        twinProblem(vector, operation, byId) ??
        clashProblem(vector, alike);
      return problem ? [{ vector, problem }] : [];
    }),
  );
}

function filesAt(path: string): string[] {
  if (!withFile(path, "read", () => statSync(path, { throwIfNoEntry: false }))?.isDirectory()) return [path];
  const all = withFile(path, "list", () => readdirSync(path, { recursive: true, encoding: "utf8" }));
  const names = all.filter((name) => /\.json$/i.test(name));
  if (names.length === 0) throw new UsageError(`${path} contains no .json file.`);
  return names.sort().map((name) => join(path, name));
}

const readVectorFile = (path: string) =>
  readJson<VectorFile>(path, "vectors", "a vector file of format 1", LIMITS.largeFile);

/** Points into the request if that is what is wrong, since one can be hundreds of lines long. */
function lintError(file: ParsedFile<VectorFile>, vector: Vector, problem: string): UsageError {
  const ofRequest = schemaProblem(`${vector.operation}.request`, vector.request);
  const within =
    ofRequest && problem.endsWith(ofRequest) ? ["request", ...pathOfProblem(ofRequest, vector.request)] : [];
  return errorAt(file, ["cases", file.content.cases.indexOf(vector), ...within], `case ${vector.id} ${problem}`);
}

/** Reads vector files, and folders of them. Twins come first, whichever file they are in. */
export function readVectors(paths: readonly string[], operations: readonly Operation[]): Vector[] {
  const files = [...new Set(paths.flatMap(filesAt))].map(readVectorFile);
  const vectors = files.flatMap(({ content }) => content.cases);
  const [first] = lintVectors(vectors, operations);
  const faulty = first && files.find(({ content }) => content.cases.includes(first.vector));
  if (faulty) throw lintError(faulty, first.vector, first.problem);
  return [...vectors.filter(({ twin }) => !twin), ...vectors.filter(({ twin }) => twin)];
}

/** One line for each member: short files, and a diff that shows which part of a case changed. */
function layOut(vector: Vector): string {
  const members = Object.entries(vector).filter(([, value]) => value !== undefined);
  return `    {\n${members.map(([name, value]) => `      "${name}": ${asciiJson(value)}`).join(",\n")}\n    }`;
}

export function vectorFileText(family: string, vectors: readonly Vector[]): string {
  return `{\n  "format": 1,\n  "family": "${family}",\n  "cases": [\n${vectors.map(layOut).join(",\n")}\n  ]\n}\n`;
}

const familyOf = ({ id }: Pick<Vector, "id">) => id.slice(0, id.lastIndexOf("/"));

/** Leaves out the unexported cases, and the families of large inputs, which are past the limits of a vector file. */
export function exportedVectors(cases: readonly CaseDefinition[], context: BuildContext, ledger: Ledger): Vector[] {
  const large = new Set(cases.filter(isHeavy).map(familyOf));
  const exported = cases.filter((definition) => !definition.unexported && !large.has(familyOf(definition)));
  return toVectors(exported, context, ledger);
}

/** The text of each family's file, by its path under the vectors folder. Each binding has files of its own. */
export function vectorFiles(vectors: readonly Vector[]): Map<string, string> {
  const { since } = releasedIds();
  const families = groupBy(
    vectors.map((vector) => ({ ...vector, since: since.get(vector.id) })),
    (vector) => familyOf(vector) + (vector.binding ? `@${vector.binding}` : ""),
  );
  return new Map([...families].map(([family, members]) => [`${family}.json`, vectorFileText(family, members)]));
}
