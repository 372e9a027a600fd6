import { parse } from "@babel/parser";
import { getOuterBindingIdentifiers, type Node, traverseFast } from "@babel/types";
import type { schema } from "@stryker-mutator/api/core";

export interface Mutant {
  status: schema.MutantStatus;
  line: number;
  /** The top-level declaration that contains it. */
  in: string;
  /** Its mutator, original text and replacement: a name that stays the same when lines move. */
  key: string;
  /** The arguments and properties that enclose it, such as `new AacpError, argument 2` or `property expected`. */
  places: string[];
  /** A case that it passed with an answer that differs from the reference's. */
  changed?: string;
}

const MAX_QUOTE = 100;

function quote(code = ""): string {
  const line = code.replace(/\s+/g, " ");
  return line.length > MAX_QUOTE ? `${line.slice(0, MAX_QUOTE / 2)}…${line.slice(-MAX_QUOTE / 2)}` : line;
}

function placesIn(node: Node): [name: string, node: Node][] {
  if (node.type === "ObjectProperty" && node.key.type === "Identifier")
    return [[`property ${node.key.name}`, node.value]];
  if ((node.type !== "NewExpression" && node.type !== "CallExpression") || node.callee.type !== "Identifier") return [];
  const callee = `${node.type === "NewExpression" ? "new " : ""}${node.callee.name}`;
  return node.arguments.map((argument, index) => [`${callee}, argument ${index + 1}`, argument]);
}

export function mutantsIn({ source, mutants }: schema.FileResult, changes: ReadonlyMap<string, string>): Mutant[] {
  const { program } = parse(source, { sourceType: "module", plugins: ["typescript"] });
  const places: [string, Node][] = [];
  traverseFast(program, (node) => void places.push(...placesIn(node)));
  const lineStarts = [0, ...[...source.matchAll(/\n/g)].map(({ index }) => index + 1)];
  const offsetOf = ({ line, column }: schema.Position) => (lineStarts[line - 1] as number) + column - 1;

  return mutants
    .toSorted((a, b) => offsetOf(a.location.start) - offsetOf(b.location.start) || Number(a.id) - Number(b.id))
    .map(({ id, status, location, mutatorName, replacement }) => {
      const [start, end] = [offsetOf(location.start), offsetOf(location.end)];
      const containsMutant = (node: Node) => (node.start as number) <= start && end <= (node.end as number);
      const [name = "top level"] = program.body
        .filter(containsMutant)
        .flatMap((node) => Object.keys(getOuterBindingIdentifiers(node)));
      return {
        status,
        line: location.start.line,
        in: name,
        key: `${mutatorName} ${quote(source.slice(start, end))} → ${quote(replacement)}`,
        places: places.filter(([, node]) => containsMutant(node)).map(([place]) => place),
        changed: changes.get(id),
      };
    });
}
