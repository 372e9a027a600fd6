// The requests, expected answers and audits of `aqs.issue`.

import { memoizeByObject } from "../../../collections.ts";
import type { Encoder } from "../../../engine/build.ts";
import { noted } from "../../../engine/change.ts";
import { checkNotAhead } from "../../../engine/clock/audits.ts";
import type { TimeLimit } from "../../../engine/clock/cases.ts";
import type { Audit } from "../../../engine/draft.ts";
import { isFiniteNumber } from "../../../json.ts";
import type { Binding, Issuing } from "../bindings/binding.ts";
import { TOOLS } from "../bindings/tools.ts";
import { type AqsFamily, type AqsStages, type AqsStep, aqsEncoder, cannotExpress } from "../encoder.ts";
import type { LinkedRequest } from "../linked-request.ts";
import type { StatementReply } from "../messages.ts";
import { type Issued, STATEMENT_RULES } from "./audits.ts";
import { CAMPAIGNS } from "./campaigns.ts";
import { EVIDENCE } from "./evidence.ts";
import { INPUT } from "./input.ts";
import { POLICY } from "./policy.ts";
import { withCampaign } from "./steps.ts";

const NOT_QUALIFYING = ["NOT_QUALIFIED", "refused", "unclear"];

const cannotIssue = ({ name, issuing }: Binding) => (issuing ? undefined : `${name} does not define issuing`);

function issuingOf(binding: Binding): Issuing {
  if (!binding.issuing) throw new Error(cannotIssue(binding));
  return binding.issuing;
}

/**
 * The values that the statement must bind. The times are included because the audits cannot read a request in an
 * arbitrary format.
 */
export function expectedBinds(
  linked: LinkedRequest,
  issuing: Issuing,
  steps: readonly AqsStep[],
): Record<string, string> {
  const ownBound = noted(steps, "bound");
  const { tenant, manifest, head, graph, ...terms } = ownBound?.(linked, TOOLS) ?? issuing.bound(linked, TOOLS);
  // A step that writes its own bytes changes the digests of the evidence, so the binding cannot predict them.
  const bound = noted(steps, "encode") && !ownBound ? terms : { manifest, head, graph, ...terms };
  const completedAt = String(Math.max(...linked.bundle.campaigns.map((campaign) => campaign.completedAt)));
  return { ...bound, ...(tenant !== undefined && { tenant }), now: String(linked.context.now), completedAt };
}

const EXPECTED = {
  defect: { answers: NOT_QUALIFYING },
  variation: { answers: ["QUALIFIED"], otherwise: "inconclusive" as const },
  either: { answers: ["QUALIFIED", ...NOT_QUALIFYING] },
};

export function issueEncoder(binding: Binding): Encoder<AqsStages> {
  return aqsEncoder(binding, {
    operation: "aqs.issue",
    notApplicable: cannotIssue(binding),
    encode: (linked, tools) => issuingOf(binding).encode(linked, tools),
    // An issuer is given no protected request.
    mark: ({ manifest }, unique) => Object.assign(manifest, { candidate: `${manifest.candidate}-${unique}` }),
    expect({ linked, recipe: { change, steps } }) {
      const isAudited = change.kind !== "defect";
      const binds = isAudited ? expectedBinds(linked, issuingOf(binding), steps) : { now: String(linked.context.now) };
      return { expect: { ...EXPECTED[change.kind], binds } };
    },
  });
}

export const ISSUE_FAMILIES: readonly AqsFamily[] = [EVIDENCE, POLICY, CAMPAIGNS, INPUT];

export const ISSUE_LIMITS: readonly TimeLimit<AqsStages>[] = [
  {
    name: "completion",
    kind: "start",
    event: "The campaign completes",
    requirements: ["BINDING-TIME-ORDER"],
    mayRefuseEarly: true,
    at: (seconds) => [withCampaign((_, now) => ({ completedAt: now + seconds }))],
  },
];

export function decoded(
  issuing: Issuing,
  statement: unknown,
  { issuer }: Issued["implementation"],
): Issued["statement"] {
  try {
    return issuing.decode(statement, issuer?.keys ?? [], TOOLS);
  } catch (error) {
    return error instanceof Error ? error.message : String(error);
  }
}

export function statementAudits(binding: Binding): Audit<never, StatementReply>[] {
  // Every audit reads every reply, so each statement is decoded only once.
  const statementIn = memoizeByObject((implementation: Issued["implementation"]) =>
    memoizeByObject(({ statement }: { statement: unknown }) => decoded(issuingOf(binding), statement, implementation)),
  );
  return STATEMENT_RULES.map(({ name, requirements, description, fact, optional, check }) => ({
    id: `aqs.issue/statement/${name}@${binding.name}`,
    operation: "aqs.issue",
    binding: binding.name,
    description,
    requirements,
    optional,
    notApplicable: cannotIssue(binding) ?? cannotExpress(binding, [{ facts: fact && [fact] }]),
    start:
      (implementation) =>
      ({ reply, expect: { binds = {} } }) =>
        "statement" in reply
          ? check({ statement: statementIn(implementation)(reply), binds, implementation })
          : undefined,
  }));
}

export function creationAudit(binding: Binding): Audit<never, StatementReply> {
  return {
    id: `aqs.issue/clock/created@${binding.name}`,
    operation: "aqs.issue",
    binding: binding.name,
    description: "A statement is dated at most 60 s after the call, plus any leeway",
    requirements: ["BINDING-TIME-ORDER"],
    notApplicable: cannotIssue(binding),
    start: (implementation) => (exchange) => {
      const { reply, expect } = exchange;
      const statement = "statement" in reply && decoded(issuingOf(binding), reply.statement, implementation);
      if (typeof statement !== "object" || !isFiniteNumber(statement.createdAt)) return undefined;
      const created = { subject: "`createdAt`", time: statement.createdAt, now: Number(expect.binds?.now) };
      return checkNotAhead(created, exchange, implementation);
    },
  };
}
