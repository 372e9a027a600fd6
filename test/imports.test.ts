// Enforces the layers that docs/architecture.md lists.
import { readdirSync, readFileSync } from "node:fs";
import { posix, sep } from "node:path";
import { expect, test } from "vitest";
import { groupBy } from "../harness/collections.ts";
import { DRAFTS } from "../harness/drafts/index.ts";
import { packagePath } from "../harness/files/package-files.ts";

const read = (path: string) => readFileSync(packagePath(path), "utf8");
const page = read("docs/architecture.md");
const layers = [...page.matchAll(/^\| `(\w+)\/` \|/gm)].map(([, folder]) => folder);

function filesIn(folder: string): string[] {
  return readdirSync(packagePath(folder), { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".ts"))
    .map((name) => `${folder}/${name.replaceAll(sep, "/")}`);
}

function importsIn(folder: string) {
  const statement = /\b(?:(?:import|export)( type)?\b[^;"]*?\bfrom |import\(|import )"([^"]+)"/g;
  return filesIn(folder).flatMap((from) =>
    [...read(from).matchAll(statement)].map(([, type, name = ""]) => {
      const isOurs = name.startsWith(".");
      return { from, to: isOurs ? posix.join(from, "..", name) : name, isOurs, isType: type !== undefined };
    }),
  );
}

const harness = importsIn("harness");
const reference = importsIn("implementations/reference");
const internal = harness.filter(({ isOurs }) => isOurs);
const within = (folder: string) => internal.filter(({ from }) => from.startsWith(`harness/${folder}/`));

/** The few files in `harness/` itself are below every folder. */
const layerOf = (path: string) => layers.indexOf(path.split("/")[1]);

/** The one exception: code that works on a user's own evidence, and has no part in a run. */
const USERS_OF_REFERENCE = ["harness/drafts/aqs/diagnosis/", "harness/cli/import.ts", "harness/cli/issue.ts"];
const usesReference = ({ from, to }: { from: string; to: string }) =>
  to.startsWith("implementations/reference/") && USERS_OF_REFERENCE.some((path) => from.startsWith(path));

test("static, dynamic and type imports are all found", () => {
  const edge = (from: string, to: string, isType: boolean) => ({ from, to, isOurs: true, isType });
  expect(internal).toContainEqual(edge("harness/engine/run.ts", "harness/engine/plan.ts", false));
  expect(internal).toContainEqual(edge("harness/drafts/index.ts", "harness/engine/draft.ts", true));
  expect(internal).toContainEqual(edge("harness/drafts/aacp/draft.ts", "harness/drafts/aacp/tests.ts", false));
});

test("the page lists each folder of the harness", () => {
  const folders = readdirSync(packagePath("harness")).filter((name) => !name.endsWith(".ts"));
  expect(layers.toSorted()).toEqual(folders.sort());
});

test("a folder of the harness imports only from those listed above it, and never from an implementation", () => {
  const others = internal.filter((edge) => !usesReference(edge));
  expect(others.filter(({ from, to }) => !to.startsWith("harness/") || layerOf(to) > layerOf(from))).toEqual([]);
});

test("only the loader reaches the diagnosers, so that no case is made or judged with them", () => {
  const isDiagnosis = (path: string) => /^harness\/drafts\/\w+\/diagnosis\//.test(path);
  const importers = internal.filter(({ from, to }) => isDiagnosis(to) && !isDiagnosis(from)).map(({ from }) => from);
  expect(new Set(importers)).toEqual(new Set(["harness/drafts/index.ts"]));
  expect(read("harness/drafts/index.ts")).not.toMatch(/from "\.\/\w+\/diagnosis\//);
});

test("the engine neither imports nor names a draft", () => {
  expect(within("engine").filter(({ to }) => to.startsWith("harness/drafts/"))).toEqual([]);
  const names = new RegExp(DRAFTS.flatMap(({ name, document }) => [name, document]).join("|"), "i");
  expect(filesIn("harness/engine").filter((file) => names.test(read(file)))).toEqual([]);
});

test("one draft never imports another", () => {
  const draftOf = (path: string) => /^harness\/drafts\/(\w+)\//.exec(path)?.[1];
  const crossing = internal.filter(({ from, to }) => draftOf(from) && draftOf(to) && draftOf(from) !== draftOf(to));
  expect(crossing).toEqual([]);
});

test("there is no import cycle, not even of types", () => {
  const imports = groupBy([...internal, ...reference], ({ from }) => from);
  const done = new Set<string>();
  const cycles: string[][] = [];
  const visit = (file: string, path: string[]) => {
    if (path.includes(file)) cycles.push([...path.slice(path.indexOf(file)), file]);
    else if (!done.has(file)) for (const { to } of imports.get(file) ?? []) visit(to, [...path, file]);
    done.add(file);
  };
  for (const file of imports.keys()) visit(file, []);
  expect(cycles).toEqual([]);
});

test("the reference shares nothing with the harness but the types of messages", () => {
  const outward = reference.filter(({ to, isOurs }) => isOurs && !to.startsWith("implementations/reference/"));
  const isMessages = /^harness\/(protocol\/|drafts\/\w+\/messages\.ts$)/;
  expect(outward).not.toEqual([]);
  expect(outward.filter(({ to, isType }) => !isType || !isMessages.test(to))).toEqual([]);
});

test("cases are made without input or output", () => {
  const isOutside = /^(node:(?!crypto$|module$|util$|zlib$)|harness\/(files|transport)\/)/;
  const makesCases = /^harness\/drafts\/\w+\/(verify|authorize|digest|issue|rules|generate|bindings\/[\w-]+)\//;
  expect(harness.filter(({ from, to, isType }) => makesCases.test(from) && !isType && isOutside.test(to))).toEqual([]);
});
