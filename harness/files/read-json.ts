import { FileError, type Source } from "./file-error.ts";
import { LIMITS } from "./limits.ts";
import { conforming, type ParsedFile, type Steps } from "./parsed-file.ts";
import { jsonc } from "./parsers.ts";
import { readSource } from "./user-files.ts";
import type { Schema } from "./validate.ts";

const A_VALUE = "a JSON value";

const EXPECTED: Record<string, string> = {
  InvalidSymbol: "JSON, which has its names and text in double quotes",
  PropertyNameExpected: "a name in double quotes",
  ColonExpected: "a colon",
  CommaExpected: "a comma",
  CloseBraceExpected: "`}`",
  CloseBracketExpected: "`]`",
  EndOfFileExpected: "the end of the file",
  InvalidCommentToken: "JSON without comments",
  UnexpectedEndOfComment: "`*/` to end this comment",
  UnexpectedEndOfString: '`"` to end this text on its line',
  UnexpectedEndOfNumber: "a digit to end this number",
  InvalidUnicode: "four hexadecimal digits after `\\u` in this text",
  InvalidEscapeCharacter: "`\\\\` for a backslash in this text",
  InvalidCharacter: "an escape, such as `\\t`, for the control character in this text",
};

/** Stops at the first fault or excess. Gives the text without its comments. */
function checked(source: Source, what: string, isArtifact: boolean): string {
  const { text } = source;
  const { visit, printParseErrorCode } = jsonc();
  const refuse = (offset: number, expected: string): never => {
    throw new FileError(source, offset, `not ${what}: expected ${expected}`);
  };
  const open: Set<string>[] = [];
  const kept: string[] = [];
  const maxValues = isArtifact ? LIMITS.artifactValues : LIMITS.values;
  let [values, keptTo] = [0, 0];

  const count = (offset: number) => {
    if (++values > maxValues) refuse(offset, `at most ${maxValues} values`);
  };
  const begin = (offset: number) => {
    count(offset);
    if (open.push(new Set()) > LIMITS.depth) refuse(offset, `at most ${LIMITS.depth} levels of nesting`);
  };
  const end = () => void open.pop();
  visit(
    text,
    {
      ...{ onObjectBegin: begin, onArrayBegin: begin, onObjectEnd: end, onArrayEnd: end },
      onLiteralValue: (_, offset) => count(offset),
      onObjectProperty(name, offset) {
        if (isArtifact) return;
        if (open.at(-1)?.has(name)) refuse(offset, "a name that this object does not have already");
        open.at(-1)?.add(name);
      },
      onComment(offset, length) {
        count(offset);
        kept.push(text.slice(keptTo, offset));
        keptTo = offset + length;
      },
      onError: (code, offset) => refuse(offset, EXPECTED[printParseErrorCode(code)] ?? A_VALUE),
    },
    { disallowComments: isArtifact },
  );
  return kept.join("") + text.slice(keptTo);
}

function offsetIn(text: string, steps: Steps): number {
  let found = { depth: -1, offset: 0 };
  const reach = (offset: number, path: Steps) => {
    const isOnTheWay = path.length <= steps.length && path.every((step, at) => `${step}` === `${steps[at]}`);
    if (isOnTheWay && path.length > found.depth) found = { depth: path.length, offset };
    return isOnTheWay;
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
 * JSON that may have comments, and may repeat no name. An artifact under test is held to RFC 8259 alone: no comments,
 * and repeated names are left for its rules to judge. `what` completes "not …".
 */
export function parseJson(source: Source, what: string, { isArtifact = false } = {}): ParsedFile {
  // The library's own `parse` would take a member `__proto__` for the object's prototype.
  const content: unknown = JSON.parse(checked(source, what, isArtifact));
  return { ...source, content, offsetOf: (steps) => offsetIn(source.text, steps) };
}

/** A user's JSON file that keeps to a schema. */
export function readJson<Content>(path: string, schema: Schema, what: string, limit?: number): ParsedFile<Content> {
  return conforming(parseJson(readSource(path, limit), what), schema, what);
}
