import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import canonicalize from "canonicalize";
import { groupBy } from "../collections.ts";
import { withFile } from "../files/file-error.ts";
import { LIMITS } from "../files/limits.ts";
import { errorAt, type ParsedFile, stepsTo } from "../files/parsed-file.ts";
import { readJson } from "../files/read-json.ts";
import { schemaProblem } from "../files/validate.ts";
import type { Needs, Vector, VectorFile } from "../protocol/vector.ts";
import { asciiJson } from "../transport/ascii-json.ts";
import { UsageError } from "../usage-error.ts";
import { OPERATION_RULES } from "./draft.ts";
import { readReleasedIds } from "./releases.ts";

function ownProblem({ operation, request, before = [], expect }: Vector): string | undefined {
  const { isAnswer, answersInWords } = OPERATION_RULES[operation];
  const strange = expect.answers.find((answer) => !isAnswer(answer));
  if (strange !== undefined) return `expects "${strange}", but ${operation} answers ${answersInWords}`;
  const problem = [...before, request].map((sent) => schemaProblem(`${operation}.request`, sent)).find(Boolean);
  return problem && `has a request that breaks its schema: ${problem}`;
}

function twinProblem({ operation, twin }: Vector, byId: Map<string, Vector[]>): string | undefined {
  if (twin === undefined) return undefined;
  const [found] = byId.get(twin) ?? [];
  if (!found) return `names the twin ${twin}, which is in none of the given files`;
  const { refusals } = OPERATION_RULES[operation];
  const isValid =
    found.operation === operation && !found.twin && !found.expect.answers.some((answer) => refusals.includes(answer));
  return isValid
    ? undefined
    : `names the twin ${twin}, which is not a valid case of ${operation} without a twin of its own`;
}

/** Whether no one adapter is sent both. */
function exclusive(one: Needs = {}, other: Needs = {}): boolean {
  const denies = (a: Needs, b: Needs) => a.feature !== undefined && a.feature === b.withoutFeature;
  const readings = new Set([one.versionMatch, other.versionMatch].filter(Boolean));
  return readings.size > 1 || denies(one, other) || denies(other, one);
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
export function lintVectors(vectors: readonly Vector[]): { vector: Vector; problem: string }[] {
  const byId = groupBy(vectors, ({ id }) => id);
  const alikes = groupBy(vectors, ({ operation, request }) => `${operation} ${canonicalize(request)}`).values();
  return [...alikes].flatMap((alike) =>
    alike.flatMap((vector) => {
      const repeated = byId.get(vector.id)?.[0] === vector ? undefined : "has the id of an earlier case";
      const problem = repeated ?? ownProblem(vector) ?? twinProblem(vector, byId) ?? clashProblem(vector, alike);
      return problem ? [{ vector, problem }] : [];
    }),
  );
}

function filesAt(path: string): string[] {
  if (!withFile(path, "read", () => statSync(path, { throwIfNoEntry: false }))?.isDirectory()) return [path];
  const all = withFile(path, "list", () => readdirSync(path, { recursive: true, encoding: "utf8" }));
  const names = all.filter((name) => /\.json$/i.test(name));
  if (names.length === 0) throw new UsageError(`${path} holds no .json file.`);
  return names.sort().map((name) => join(path, name));
}

const readVectorFile = (path: string) =>
  readJson<VectorFile>(path, "vectors", "a vector file of format 1", LIMITS.largeFile);

/** Points into the request if that is what is wrong, since one can be hundreds of lines long. */
function lintError(file: ParsedFile<VectorFile>, vector: Vector, problem: string): UsageError {
  const ofRequest = schemaProblem(`${vector.operation}.request`, vector.request);
  const within = ofRequest && problem.endsWith(ofRequest) ? ["request", ...stepsTo(ofRequest, vector.request)] : [];
  return errorAt(file, ["cases", file.content.cases.indexOf(vector), ...within], `case ${vector.id} ${problem}`);
}

/** Reads vector files, and folders of them. Twins come first, wherever they stand. */
export function readVectors(paths: readonly string[]): Vector[] {
  const files = [...new Set(paths.flatMap(filesAt))].map(readVectorFile);
  const vectors = files.flatMap(({ content }) => content.cases);
  const [first] = lintVectors(vectors);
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

/** The text of each family's file, by its path under the vectors folder. Each binding has files of its own. */
export function vectorFiles(vectors: readonly Vector[]): Map<string, string> {
  const { since } = readReleasedIds();
  const families = groupBy(
    vectors.map((vector) => ({ ...vector, since: since.get(vector.id) })),
    ({ id, binding }) => id.slice(0, id.lastIndexOf("/")) + (binding ? `@${binding}` : ""),
  );
  return new Map([...families].map(([family, members]) => [`${family}.json`, vectorFileText(family, members)]));
}
