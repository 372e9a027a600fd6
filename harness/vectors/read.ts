import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { withFile } from "../files/file-error.ts";
import { LIMITS } from "../files/limits.ts";
import { errorAt, type ParsedFile, stepsTo } from "../files/parsed-file.ts";
import { readJson } from "../files/read-json.ts";
import { schemaProblem } from "../files/validate.ts";
import type { Vector, VectorFile } from "../protocol/vector.ts";
import { UsageError } from "../usage-error.ts";
import { lintVectors } from "./lint.ts";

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
