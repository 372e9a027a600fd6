import type { CST, Document, Node } from "yaml";
import { FileError, type Source, withFile } from "./file-error.ts";
import { inMib, LIMITS } from "./limits.ts";
import { conforming, type ParsedFile, type Steps } from "./parsed-file.ts";
import { yaml } from "./parsers.ts";
import { parseJson } from "./read-json.ts";
import { readSource } from "./user-files.ts";
import type { Schema } from "./validate.ts";

type Refuse = (offset: number, problem: string) => never;

const TOO_DEEP = `expected at most ${LIMITS.yamlDepth} levels of nesting`;

export const isJsonName = (path: string) => /\.jsonc?$/i.test(path);

/** Drives the library's parser, to stop it at the first fault, and before anything recurses over what is too deep. */
function* tokensOf(text: string, refuse: Refuse): Generator<CST.Token> {
  const { Lexer, Parser } = yaml();
  const parser = new Parser();
  let count = 0;
  for (const lexeme of new Lexer().lex(text)) {
    if (++count > LIMITS.yamlTokens) refuse(parser.offset, `expected at most ${LIMITS.yamlTokens} tokens`);
    for (const token of parser.next(lexeme)) {
      if (token.type === "error") refuse(token.offset, token.message);
      yield token;
    }
    // The document and a scalar are on that stack too.
    if (parser.stack.length > LIMITS.yamlDepth + 2) refuse(parser.offset - lexeme.length, TOO_DEEP);
  }
  yield* parser.end();
}

/** Refuses a repeated name, and measures what each alias stands for without writing it out. */
function checkNodes(document: Document, length: number, refuse: Refuse): void {
  const { isAlias, isCollection, isNode, isPair, isScalar } = yaml();
  const anchors = new Map<string, { length: number; levels: number } | undefined>();
  let [expanded, references] = [length, 0];

  const levelsOf = (node: unknown, depth: number): number => {
    if (!isNode(node)) return 0;
    const [start = 0, end = 0] = node.range ?? [];
    if ((isAlias(node) || node.anchor) && ++references > LIMITS.yamlReferences)
      refuse(start, `expected at most ${LIMITS.yamlReferences} anchors and aliases`);
    if (isAlias(node)) {
      const anchored = anchors.get(node.source) ?? refuse(start, "expected an anchor that ends before this alias");
      expanded += anchored.length;
      if (expanded > LIMITS.smallFile)
        refuse(start, `expected at most ${inMib(LIMITS.smallFile)} with the aliases written out`);
      if (depth + anchored.levels > LIMITS.yamlDepth) refuse(start, TOO_DEEP);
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
    if (depth > LIMITS.yamlDepth) refuse(start, TOO_DEEP);
    const names = new Set<string>();
    return items.reduce<number>((deepest, item) => {
      if (!isPair(item)) return Math.max(deepest, levelsOf(item, depth));
      const offset = (item.key as Node | null)?.range?.[0] ?? start;
      const name = isScalar(item.key) ? `${item.key.value}` : refuse(offset, "expected a name; put text in quotes");
      if (names.has(name)) refuse(offset, "expected a name that this mapping does not have already");
      names.add(name);
      return Math.max(deepest, levelsOf(item.key, depth), levelsOf(item.value, depth));
    }, 0);
  };
  levelsOf(document.contents, 0);
}

function offsetIn(node: unknown, [step, ...rest]: Steps): number | undefined {
  const { isMap, isScalar, isSeq } = yaml();
  if (step === undefined) return undefined;
  const pair = isMap(node) ? node.items.find(({ key }) => isScalar(key) && `${key.value}` === `${step}`) : undefined;
  const item = isSeq(node) ? node.items[Number(step)] : undefined;
  return offsetIn(pair?.value ?? item, rest) ?? ((pair?.key ?? item) as Node | undefined)?.range?.[0];
}

/** `what` completes "not …". The document has the user's comments and order. */
export function parseYaml(source: Source, what: string): ParsedFile & { document: Document } {
  const { text } = source;
  const refuse: Refuse = (offset, problem) => {
    throw new FileError(source, offset, `not ${what}: ${problem}`);
  };
  // The library's own checks of names take quadratic time, and it refuses the hundredth plain use of an anchor.
  const composer = new (yaml().Composer)({ uniqueKeys: false });
  const [document, second] = composer.compose(tokensOf(text, refuse), true, text.length);
  const [error] = document?.errors ?? [];
  if (!document || error) return refuse(error?.pos[0] ?? 0, error?.message ?? "expected YAML");
  if (second) refuse(second.range[0], "expected one document");
  checkNodes(document, text.length, refuse);
  const content: unknown = withFile(source.name, "parse", () => document.toJS({ maxAliasCount: -1 }));
  const offsetOf = (steps: Steps) => offsetIn(document.contents, steps) ?? document.contents?.range[0] ?? 0;
  return { ...source, content, document, offsetOf };
}

/** YAML, or JSON if its name ends so. */
export function parseByName(source: Source, what: string): ParsedFile {
  return (isJsonName(source.name) ? parseJson : parseYaml)(source, what);
}

/** A user's file, in either form, that keeps to a schema. */
export function readYaml<Content>(path: string, schema: Schema, what: string): ParsedFile<Content> {
  return conforming(parseByName(readSource(path), what), schema, what);
}
