import { GatewayFile } from "../drafts/aacp/gateway/schema.ts";
import {
  AuthorizeReply,
  AuthorizeRequest,
  DigestReply,
  DigestRequest,
  IssueReply,
  IssueRequest,
  VerifyReply,
  VerifyRequest,
} from "../drafts/aacp/messages.ts";
import { DSSE_V1_SHAPES } from "../drafts/aqs/bindings/dsse-v1/schemas.ts";
import {
  LIFECYCLE_MESSAGES,
  QualifyReply,
  QualifyRequest,
  StatementReply,
  StatementRequest,
} from "../drafts/aqs/messages.ts";
import { Description, ReplyLine, RequestLine } from "./adapter.ts";
import { Baseline } from "./baseline.ts";
import { EventFile, EventRecord } from "./event.ts";
import { LedgerFile } from "./ledger.ts";
import { Report } from "./report.ts";
import { Unsupported } from "./shapes.ts";
import { VectorFile } from "./vector.ts";
import { WorldFile, WorldKeys } from "./world.ts";

const shapes = {
  "describe.reply": Description,
  "unsupported.reply": Unsupported,
  "aacp.verify.request": VerifyRequest,
  "aacp.verify.reply": VerifyReply,
  "aacp.authorize.request": AuthorizeRequest,
  "aacp.authorize.reply": AuthorizeReply,
  "aacp.digest.request": DigestRequest,
  "aacp.digest.reply": DigestReply,
  "aacp.issue.request": IssueRequest,
  "aacp.issue.reply": IssueReply,
  "aqs.verify.request": QualifyRequest,
  "aqs.verify.reply": QualifyReply,
  "aqs.issue.request": StatementRequest,
  "aqs.issue.reply": StatementReply,
  ...DSSE_V1_SHAPES,
  ...LIFECYCLE_MESSAGES,
  "command.request": RequestLine,
  "command.reply": ReplyLine,
  ledger: LedgerFile,
  vectors: VectorFile,
  report: Report,
  baseline: Baseline,
  event: EventFile,
  interop: EventRecord,
  world: WorldFile,
  "world-keys": WorldKeys,
  gateway: GatewayFile,
};

export type SchemaName = keyof typeof shapes;

/** The text of each file in `schemas/`, by file name. */
export function schemaFiles(): Map<string, string> {
  return new Map(
    Object.entries(shapes).map(([name, shape]) => {
      const schema = { $schema: "https://json-schema.org/draft/2020-12/schema", title: name, ...shape };
      return [`${name}.schema.json`, `${JSON.stringify(schema, null, 2)}\n`];
    }),
  );
}
