import type { CST, Document, Node } from "yaml";
import { inMib, LIMITS } from "./limits.ts";
import { type MemberPath, type ParsedFile, validateFile, yaml } from "./parsed-file.ts";
import { parseJson } from "./read-json.ts";
import { FileError, readSource, type Source, withFile } from "./user-files.ts";
import type { Schema } from "./validate.ts";

type Fail = (offset: number, problem: string) => never;

const TOO_DEEP = `expected at most ${LIMITS.yamlDepth} levels of nesting`;

export const isJsonName = (path: string) => /\.jsonc?$/i.test(path);

/**
 * Runs the library's parser token by token, so that it stops at the first error and before deep nesting can overflow
 * the stack.
 */
function* tokensOf(text: string, fail: Fail): Generator<CST.Token> {
  const { Lexer, Parser } = yaml();
  const parser = new Parser();
  let count = 0;
  for (const lexeme of new Lexer().lex(text)) {
    if (++count > LIMITS.yamlTokens) fail(parser.offset, `expected at most ${LIMITS.yamlTokens} tokens`);
    for (const token of parser.next(lexeme)) {
      if (token.type === "error") fail(token.offset, token.message);
      yield token;
    }
    // The document and a scalar are on that stack too.
    if (parser.stack.length > LIMITS.yamlDepth + 2) fail(parser.offset - lexeme.length, TOO_DEEP);
  }
  yield* parser.end();
}

/** Rejects duplicate keys, and checks the size and depth that aliases would expand to without expanding them. */
function checkNodes(document: Document, length: number, fail: Fail): void {
  const { isAlias, isCollection, isNode, isPair, isScalar } = yaml();
  const anchors = new Map<string, { length: number; levels: number } | undefined>();
  let [expanded, references] = [length, 0];

  const levelsOf = (node: unknown, depth: number): number => {
    if (!isNode(node)) return 0;
    const [start = 0, end = 0] = node.range ?? [];
    if ((isAlias(node) || node.anchor) && ++references > LIMITS.yamlReferences)
      fail(start, `expected at most ${LIMITS.yamlReferences} anchors and aliases`);
    if (isAlias(node)) {
      const anchored = anchors.get(node.source) ?? fail(start, "expected an anchor that ends before this alias");
      expanded += anchored.length;
      if (expanded > LIMITS.smallFile)
        fail(start, `expected at most ${inMib(LIMITS.smallFile)} after expanding the aliases`);
      if (depth + anchored.levels > LIMITS.yamlDepth) fail(start, TOO_DEEP);
      return anchored.levels;
    }
    if (node.anchor) anchors.set(node.anchor, undefined);
    const before = expanded;
    const levels = isCollection(node) ? 1 + deepestOf(node.items, start, depth + 1) : 0;
    if (node.anchor && !anchors.get(node.anchor))
      anchors.set(node.anchor, { length: end - start + expanded - before, levels });
    return levels;
  };

  const deepestOf = (items: readonly unknown[], start: number, depth: number): number => {
    if (depth > LIMITS.yamlDepth) fail(start, TOO_DEEP);
    const names = new Set<string>();
    return items.reduce<number>((deepest, item) => {
      if (!isPair(item)) return Math.max(deepest, levelsOf(item, depth));
      const offset = (item.key as Node | null)?.range?.[0] ?? start;
      const name = isScalar(item.key)
        ? `${item.key.value}`
        : fail(offset, "expected a simple key; if this is meant as a string, put it in quotes");
      if (names.has(name)) fail(offset, "expected a unique key, but this one is a duplicate");
      names.add(name);
      return Math.max(deepest, levelsOf(item.key, depth), levelsOf(item.value, depth));
    }, 0);
  };
  levelsOf(document.contents, 0);
}

function offsetIn(node: unknown, [step, ...rest]: MemberPath): number | undefined {
  const { isMap, isScalar, isSeq } = yaml();
  if (step === undefined) return undefined;
  const pair = isMap(node) ? node.items.find(({ key }) => isScalar(key) && `${key.value}` === `${step}`) : undefined;
  const item = isSeq(node) ? node.items[Number(step)] : undefined;
  return offsetIn(pair?.value ?? item, rest) ?? ((pair?.key ?? item) as Node | undefined)?.range?.[0];
}

/** Parses YAML. `what` completes "not …". The returned `document` keeps the user's comments and order. */
export function parseYaml(source: Source, what: string): ParsedFile & { document: Document } {
  const { text } = source;
  const fail: Fail = (offset, problem) => {
    throw new FileError(source, offset, `not ${what}: ${problem}`);
  };
  // The library's checks for duplicate keys and alias counts are turned off. The first takes quadratic time, and the
  // second rejects the hundredth harmless use of an anchor.
  const composer = new (yaml().Composer)({ uniqueKeys: false });
  const [document, second] = composer.compose(tokensOf(text, fail), true, text.length);
  const [error] = document?.errors ?? [];
  if (!document || error) return fail(error?.pos[0] ?? 0, error?.message ?? "expected YAML");
  if (second) fail(second.range[0], "expected one document");
  checkNodes(document, text.length, fail);
  const content: unknown = withFile(source.name, "parse", () => document.toJS({ maxAliasCount: -1 }));
  const offsetOf = (path: MemberPath) => offsetIn(document.contents, path) ?? document.contents?.range[0] ?? 0;
  return { ...source, content, document, offsetOf };
}

/** Parses the file as JSON if its name ends in `.json` or `.jsonc`, and otherwise as YAML. */
export function parseByName(source: Source, what: string): ParsedFile {
  return (isJsonName(source.name) ? parseJson : parseYaml)(source, what);
}

/** Reads a user's YAML or JSON file and validates it against a schema. */
export function readYaml<Content>(path: string, schema: Schema, what: string): ParsedFile<Content> {
  return validateFile(parseByName(readSource(path), what), schema, what);
}
