import fc from "fast-check";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { parseJson } from "../../harness/files/read-json.ts";
import { parseYaml } from "../../harness/files/read-yaml.ts";
import { FileError } from "../../harness/files/user-files.ts";
import { attempt, fuzz, REFUSED, spliced, splices } from "./support.ts";

const hasPosition = (error: unknown) => error instanceof FileError && /^file:\d+:\d+: /.test(error.message);
const edits = (text: string) => fc.array(splices, { maxLength: 3 }).map((all) => all.reduce(spliced, text));

test("an artifact is JSON exactly when JSON.parse says so", () =>
  fuzz(500, edits('{"a": [1, -2.5e3, true, null], "__proto__": {"b": "\\u00e9\\n//"}}'), async (text) => {
    const ours = await attempt(
      () => parseJson({ name: "file", text }, "JSON", { isArtifact: true }).content,
      hasPosition,
    );
    expect(ours).toEqual(
      await attempt(
        () => JSON.parse(text),
        (error) => error instanceof SyntaxError,
      ),
    );
  }));

test("JSON with comments is read, or refused with a position", () =>
  fuzz(500, edits('// one\n{"a": [1, /* two */ 2], "b": "//"} // three'), (text) =>
    attempt(() => parseJson({ name: "file", text }, "JSON"), hasPosition),
  ));

test("YAML is read as its library reads it, or refused with a position", () =>
  fuzz(300, edits('# one\na: &a [1, {b: "c"}]\nd:\n  - *a\n  - e: |\n      f\n__proto__: 1\n'), async (text) => {
    const ours = await attempt(() => parseYaml({ name: "file", text }, "YAML").content, hasPosition);
    if (ours !== REFUSED) expect(ours).toEqual(parse(text, { logLevel: "error" }));
  }));
