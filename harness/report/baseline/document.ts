// A baseline as a document that can be edited, and written again with the user's comments.
import type { Document, Node, Pair, Scalar, YAMLMap } from "yaml";
import { withCommentsOf } from "../../files/json-comments.ts";
import { type MemberPath, yaml } from "../../files/parsed-file.ts";
import { isJsonName, parseYaml } from "../../files/read-yaml.ts";
import { type BaselineFile, WHAT } from "./file.ts";

export type Member = Pair<Scalar, Node>;
export type Members = YAMLMap<Scalar, Node>;

export const nameOf = ({ key }: Member) => String(key.value ?? "");

/** Expands YAML aliases. Otherwise editing one entry would change or break the entries that share it. */
export function editable({ path, text, baseline }: BaselineFile): Document {
  const { Document, isAlias, visit } = yaml();
  if (isJsonName(path)) return new Document(baseline ?? { format: 1 });
  const { document } = parseYaml({ name: path, text }, WHAT);
  if (!baseline) return Object.assign(new Document({ format: 1 }), { commentBefore: document.commentBefore });
  const anchored = new Map<string, Node>();
  visit(document, {
    Node(_, node) {
      if (isAlias(node)) {
        const { comment, commentBefore } = node;
        return Object.assign(anchored.get(node.source)?.clone() as Node, { comment, commentBefore });
      }
      if (node.anchor) anchored.set(node.anchor, node);
      node.anchor = undefined;
      return undefined;
    },
  });
  return document;
}

const joined = (...comments: (string | null | undefined)[]) => comments.filter(Boolean).join("\n") || undefined;

/** All the comments on and in these nodes. */
export function commentsIn(...nodes: (Node | null)[]): string | undefined {
  const comments: (string | undefined)[] = [];
  for (const node of nodes)
    yaml().visit(node, { Node: (_, { commentBefore, comment }) => void comments.push(joined(commentBefore, comment)) });
  return joined(...comments);
}

export function addCommentAbove({ key }: Member, comment: string | null | undefined): void {
  key.commentBefore = joined(comment, key.commentBefore);
}

/** Returns the member with this name, whose value is then a map in block style. It is created if it is missing or null. */
export function mapMember(document: Document, parent: Members, name: string): Member & { value: Members } {
  let member = parent.items.find((one) => nameOf(one) === name);
  if (!member) {
    member = document.createPair(name, {}) as Member;
    parent.items.push(member);
  }
  if (!yaml().isMap(member.value)) {
    addCommentAbove(member, commentsIn(member.value));
    member.value = document.createNode({});
  }
  const map = member.value as Members;
  map.flow = false;
  // The parser gives the comment above the first member to the map, but it must move with that member.
  addCommentAbove(map.items[0] ?? member, map.commentBefore);
  map.commentBefore = undefined;
  return member as Member & { value: Members };
}

/** In JSON a comment follows its entry, wherever that moves and whichever form it takes. */
function commentOwner(path: MemberPath): MemberPath {
  const [top] = path;
  if (top !== "known" && top !== "causes") return path;
  if (path.length === 1) return ["causes"];
  const id = path[top === "known" ? 1 : 3];
  return id === undefined ? path : ["entry", id];
}

/** Characters that are invisible or that reorder text, apart from a line feed and a tab. */
const HIDDEN = /(?![\n\t])[\p{Cc}\p{Cs}\p{Bidi_Control}\p{Zl}\p{Zp}\ufeff\ufffe\uffff]/gu;

function yamlText(document: Document): string {
  yaml().visit(document, {
    Scalar(_, node) {
      if (typeof node.value !== "string") return;
      const isBlock = node.type === "BLOCK_LITERAL" || node.type === "BLOCK_FOLDED";
      // Only double quotes give an escape its meaning.
      if (node.value.search(HIDDEN) >= 0 || (!isBlock && /[\n\t]/.test(node.value))) node.type = "QUOTE_DOUBLE";
    },
  });
  return document.toString({ lineWidth: 0, doubleQuotedAsJSON: true });
}

/** The text to save. Every value reads back exactly, although its hidden characters are written as escapes. */
export function textOf(document: Document, { path, text }: BaselineFile): string {
  return (isJsonName(path) ? withCommentsOf(text, document.toJS(), commentOwner) : yamlText(document))
    .replace(/\r+\n/g, "\n")
    .replace(HIDDEN, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);
}
