import { jsonc, type MemberPath } from "./parsed-file.ts";

interface Member {
  /** The path of the member that owns its comments, as JSON. */
  id: string;
  line: number;
}

type OwnerOf = (path: MemberPath) => MemberPath;

function walk(
  text: string,
  ownerOf: OwnerOf,
  onMember: (member: Member) => void,
  onComment?: (comment: string, line: number) => void,
) {
  jsonc().visit(text, {
    onObjectProperty: (name, _offset, _length, line, _column, path) =>
      onMember({ id: JSON.stringify(ownerOf([...path(), name])), line }),
    onComment: (offset, length, line) => onComment?.(text.slice(offset, offset + length), line),
  });
}

/**
 * Formats `value` as JSON, and copies the comments from an earlier version of the file. A comment belongs to the first
 * member on its line, or else to the next member. It is written above that member, or dropped if the member no longer
 * exists. Paths for which `ownerOf` gives the same result count as one member, so a comment can follow a move.
 */
export function withCommentsOf(earlier: string, value: unknown, ownerOf: OwnerOf): string {
  const above = new Map<string, string[]>();
  let waiting: string[] = [];
  let firstOnLine: Member | undefined;
  walk(
    earlier,
    ownerOf,
    (member) => {
      if (firstOnLine?.line !== member.line) firstOnLine = member;
      above.set(member.id, [...(above.get(member.id) ?? []), ...waiting]);
      waiting = [];
    },
    (comment, line) => (firstOnLine?.line === line ? above.get(firstOnLine.id) : waiting)?.push(comment),
  );

  const plain = JSON.stringify(value, null, 2);
  const lines = plain.split("\n");
  walk(plain, ownerOf, ({ id, line }) => {
    const own = lines[line] ?? "";
    const indent = own.slice(0, own.indexOf('"'));
    lines[line] = [...(above.get(id) ?? []).map((comment) => indent + comment), own].join("\n");
    above.delete(id);
  });
  return `${[...lines, ...waiting].join("\n")}\n`;
}
