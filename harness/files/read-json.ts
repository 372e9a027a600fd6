import type { Report } from "../protocol/report.ts";
import { LIMITS } from "./limits.ts";
import { errorAt, jsonc, type MemberPath, type ParsedFile, pathOfProblem, validateFile } from "./parsed-file.ts";
import { FileError, readSource, type Source } from "./user-files.ts";
import { type Schema, schemaProblem } from "./validate.ts";

const A_VALUE = "a JSON value";

const EXPECTED: Record<string, string> = {
  InvalidSymbol: "JSON, in which names and strings have double quotes",
  PropertyNameExpected: "a name in double quotes",
  ColonExpected: "a colon",
  CommaExpected: "a comma",
  CloseBraceExpected: "`}`",
  CloseBracketExpected: "`]`",
  EndOfFileExpected: "the end of the file",
  InvalidCommentToken: "JSON without comments",
  UnexpectedEndOfComment: "`*/` to end this comment",
  UnexpectedEndOfString: '`"` to end this string on the same line',
  UnexpectedEndOfNumber: "a digit to end this number",
  InvalidUnicode: "four hexadecimal digits after `\\u` in this string",
  InvalidEscapeCharacter: "`\\\\` for a backslash in this string",
  InvalidCharacter: "an escape, such as `\\t`, for the control character in this string",
};

/** Throws at the first syntax error or exceeded limit. Returns the text without its comments. */
function checkAndStripComments(source: Source, what: string, isArtifact: boolean): string {
  const { text } = source;
  const { visit, printParseErrorCode } = jsonc();
  const fail = (offset: number, expected: string): never => {
    throw new FileError(source, offset, `not ${what}: expected ${expected}`);
  };
  const open: Set<string>[] = [];
  const kept: string[] = [];
  const maxValues = isArtifact ? LIMITS.artifactValues : LIMITS.values;
  let [values, keptTo] = [0, 0];

  const count = (offset: number) => {
    if (++values > maxValues) fail(offset, `at most ${maxValues} values`);
  };
  const begin = (offset: number) => {
    count(offset);
    if (open.push(new Set()) > LIMITS.depth) fail(offset, `at most ${LIMITS.depth} levels of nesting`);
  };
  const end = () => void open.pop();
  visit(
    text,
    {
      ...{ onObjectBegin: begin, onArrayBegin: begin, onObjectEnd: end, onArrayEnd: end },
      onLiteralValue: (_, offset) => count(offset),
      onObjectProperty(name, offset) {
        if (isArtifact) return;
        if (open.at(-1)?.has(name)) fail(offset, "a unique key, but this one is a duplicate");
        open.at(-1)?.add(name);
      },
      onComment(offset, length) {
        count(offset);
        kept.push(text.slice(keptTo, offset));
        keptTo = offset + length;
      },
      onError: (code, offset) => fail(offset, EXPECTED[printParseErrorCode(code)] ?? A_VALUE),
    },
    { disallowComments: isArtifact },
  );
  return kept.join("") + text.slice(keptTo);
}

function offsetIn(text: string, steps: MemberPath): number {
  let found = { depth: -1, offset: 0 };
  const reach = (offset: number, path: MemberPath) => {
    const isPrefix = path.length <= steps.length && path.every((step, at) => `${step}` === `${steps[at]}`);
    if (isPrefix && path.length > found.depth) found = { depth: path.length, offset };
    return isPrefix;
  };
  jsonc().visit(text, {
    onObjectBegin: (offset, _length, _line, _column, path) => reach(offset, path()),
    onArrayBegin: (offset, _length, _line, _column, path) => reach(offset, path()),
    onLiteralValue: (_value, offset, _length, _line, _column, path) => reach(offset, path()),
    onObjectProperty: (name, offset, _length, _line, _column, path) => reach(offset, [...path(), name]),
  });
  return found.offset;
}

/**
 * Parses JSON that may have comments but no duplicate keys. An artifact under test follows RFC 8259 instead: comments
 * are errors, and duplicate keys are left for `inspect` to report. `what` completes "not …".
 */
export function parseJson(source: Source, what: string, { isArtifact = false } = {}): ParsedFile {
  // The library's own `parse` would treat a member named `__proto__` as the object's prototype.
  const content: unknown = JSON.parse(checkAndStripComments(source, what, isArtifact));
  return { ...source, content, offsetOf: (steps) => offsetIn(source.text, steps) };
}

/** Reads a user's JSON file and validates it against a schema. */
export function readJson<Content>(path: string, schema: Schema, what: string, limit?: number): ParsedFile<Content> {
  return validateFile(parseJson(readSource(path, limit), what), schema, what);
}

const A_REPORT = "a report of format 1";

/** Validates a report. `content` is the value at the path `steps` in the file. */
export function asReport(file: ParsedFile, content = file.content, steps: MemberPath = []): Report {
  const problem = schemaProblem("report", content);
  if (!problem) return content as Report;
  const hint = Object.hasOwn(Object(content), "payloadType") ? ". It is signed: `verify --out` unwraps it" : "";
  throw errorAt(file, [...steps, ...pathOfProblem(problem, content)], `not ${A_REPORT}: ${problem}${hint}`);
}

/** Reads a signed or unsigned report without validating it. */
export function readReportFile(path: string): ParsedFile {
  return parseJson(readSource(path, LIMITS.largeFile), A_REPORT);
}

export function readReport(path: string): Report {
  return asReport(readReportFile(path));
}
