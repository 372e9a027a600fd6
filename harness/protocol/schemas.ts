import { Description, ReplyLine, RequestLine } from "./adapter.ts";
import { AttributionsFile } from "./attributions.ts";
import { Baseline } from "./baseline.ts";
import { EventFile, EventRecord } from "./event.ts";
import { LedgerFile } from "./ledger.ts";
import { LogLine } from "./log.ts";
import { Report } from "./report.ts";
import { OneOf, OperationName, Unsupported } from "./shapes.ts";
import { VectorFile } from "./vector.ts";
import { WorldFile, WorldKeys } from "./world.ts";

const shapes = {
  "describe.reply": Description,
  "unsupported.reply": Unsupported,
  "command.request": RequestLine,
  "command.reply": ReplyLine,
  log: LogLine,
  ledger: LedgerFile,
  vectors: VectorFile,
  report: Report,
  baseline: Baseline,
  attributions: AttributionsFile,
  event: EventFile,
  interop: EventRecord,
  world: WorldFile,
  "world-keys": WorldKeys,
};

/** The text of each file in `schemas/`, by file name: the schemas above and the drafts' own schemas. */
export function schemaFiles(ofDrafts: Record<string, object>, operations: readonly string[]): Map<string, string> {
  const withOperations = (_: string, value: unknown) => (value === OperationName ? OneOf(operations) : value);
  return new Map(
    Object.entries({ ...shapes, ...ofDrafts }).map(([name, shape]) => {
      const schema = { $schema: "https://json-schema.org/draft/2020-12/schema", title: name, ...shape };
      return [`${name}.schema.json`, `${JSON.stringify(schema, withOperations, 2)}\n`];
    }),
  );
}
