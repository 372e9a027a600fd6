export type Row = readonly string[];

/** A Markdown table. The first row is its head. */
export function table(head: Row, ...rows: Row[]): string {
  const line = (cells: Row) => `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`;
  return [line(head), `|${"---|".repeat(head.length)}`, ...rows.map(line)].join("\n");
}

export const number = (value: number) => value.toLocaleString("en-US");
