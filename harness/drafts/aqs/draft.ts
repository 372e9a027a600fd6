// Agent Qualification Statements: their operations, and how the replies are read.

import { type Draft, type Operation, publishedSchemas } from "../../engine/draft.ts";
import { publishedRequirements } from "../../engine/ledger.ts";
import type { Binding } from "./bindings/binding.ts";
import { TOOLS } from "./bindings/tools.ts";
import type { LifecycleReply, QualifyReply, StatementReply } from "./messages.ts";

const REFUSED = "refused";

/** A statement that has no closed result, or cannot be read. The audits say what is wrong with it. */
const UNCLEAR = "unclear";

const VERIFY: Operation = {
  name: "aqs.verify",
  requires: ["bindings"],
  schemas: publishedSchemas("aqs.verify"),
  answers: ["QUALIFIED", "NOT_QUALIFIED", "INDETERMINATE"],
  refusals: ["NOT_QUALIFIED", "INDETERMINATE"],
  read: ({ result, reason }: QualifyReply) => ({ answer: result, reason }),
};

function resultIn(statement: unknown, binding: Binding | undefined): string {
  try {
    const result = binding?.issuing?.decode(statement, [], TOOLS).result;
    return result === "QUALIFIED" || result === "NOT_QUALIFIED" ? result : UNCLEAR;
  } catch {
    return UNCLEAR;
  }
}

const ISSUE: Operation = {
  name: "aqs.issue",
  requires: ["issuer", "bindings"],
  schemas: publishedSchemas("aqs.issue"),
  answers: ["QUALIFIED", "NOT_QUALIFIED", REFUSED, UNCLEAR],
  refusals: ["NOT_QUALIFIED", REFUSED, UNCLEAR],
  read: (reply: StatementReply, _, binding?: Binding) =>
    "statement" in reply ? { answer: resultIn(reply.statement, binding) } : { answer: REFUSED, reason: reply.refused },
};

const LIFECYCLE_CALLS = ["open", "qualify", "admit", "invoke", "recall", "restart", "close"].map(
  (call) => `lifecycle.${call}`,
);

/** The results of all the calls of a gate are reported under this one. */
const GATE: Operation = {
  name: "lifecycle.admit",
  calls: LIFECYCLE_CALLS,
  featureCalls: { crash: "lifecycle.reconcile" },
  requires: ["bindings"],
  features: ["durable", "crash", "caid", "authority"],
  schemas: publishedSchemas("lifecycle.admit"),
  answers: ["admitted", REFUSED],
  refusals: [REFUSED],
  read: ({ admitted, reason }: LifecycleReply<"admit">) => ({ answer: admitted ? "admitted" : REFUSED, reason }),
};

export const AQS: Draft = {
  name: "AQS",
  document: "draft-schrock-agent-qualification-statements",
  revisions: ["00"],
  requirements: () => publishedRequirements("AQS"),
  operations: [VERIFY, ISSUE, GATE],
  models: ["qualification"],
  schemas: async () => ({
    ...(await import("./messages.ts")).AQS_SCHEMAS,
    ...(await import("./bindings/dsse-v1/schemas.ts")).DSSE_V1_SHAPES,
    "bundle-policy": (await import("./policy.ts")).BundlePolicy,
  }),
  load: async ({ bindingModules, ledger }) => (await import("./tests.ts")).loadTests(bindingModules, ledger),
  exchange: async () => (await import("./exchange/script.ts")).STATEMENT_EXCHANGE,
};
