import type { Audit } from "../../../engine/audit.ts";
import type { BuiltCase, CaseDefinition } from "../../../engine/case.ts";
import type { Binding, Issuing } from "../bindings/binding.ts";
import { TOOLS } from "../bindings/tools.ts";
import { type AqsChange, casesOfFamilies, unfitFor } from "../encoder.ts";
import type { StatementReply } from "../messages.ts";
import type { World } from "../world.ts";
import { type Issued, STATEMENT_RULES } from "./audits.ts";
import { CAMPAIGNS } from "./campaigns.ts";
import { EVIDENCE } from "./evidence.ts";
import { POLICY } from "./policy.ts";

const NOT_QUALIFYING = ["NOT_QUALIFIED", "refused", "unclear"];

const cannotIssue = ({ name, issuing }: Binding) => (issuing ? undefined : `${name} does not define issuing`);

function issuingOf(binding: Binding): Issuing {
  if (!binding.issuing) throw new Error(cannotIssue(binding));
  return binding.issuing;
}

/** The audits cannot find a time in a request of any format, so the times go with what must be bound. */
function expectation(kind: AqsChange["kind"], world: World, issuing: Issuing): BuiltCase["expect"] {
  const now = String(world.context.now);
  if (kind === "defect") return { answers: NOT_QUALIFYING, binds: { now } };
  const { tenant, ...bound } = issuing.bound(world, TOOLS);
  const completedAt = String(Math.max(...world.bundle.campaigns.map((campaign) => campaign.completedAt)));
  const binds = { ...bound, ...(tenant !== undefined && { tenant }), now, completedAt };
  return kind === "variation"
    ? { answers: ["QUALIFIED"], otherwise: "inconclusive", binds }
    : { answers: ["QUALIFIED", ...NOT_QUALIFYING], binds };
}

export function statementCases(binding: Binding): CaseDefinition[] {
  return casesOfFamilies(
    {
      operation: "aqs.issue",
      binding,
      unfit: cannotIssue(binding),
      encode: (world) => issuingOf(binding).encode(world, TOOLS),
      expect: ({ kind }, _, world) => expectation(kind, world, issuingOf(binding)),
    },
    [EVIDENCE, POLICY, CAMPAIGNS],
  );
}

function decoded(issuing: Issuing, statement: unknown, { issuer }: Issued["implementation"]): Issued["statement"] {
  try {
    return issuing.decode(statement, issuer?.keys ?? [], TOOLS);
  } catch (error) {
    return error instanceof Error ? error.message : String(error);
  }
}

export function statementAudits(binding: Binding): Audit<never, StatementReply>[] {
  return STATEMENT_RULES.map(({ name, requirement, description, fact, optional, check }) => ({
    id: `aqs.issue/statement/${name}@${binding.name}`,
    operation: "aqs.issue",
    binding: binding.name,
    description,
    requirements: [requirement],
    optional,
    unfit: cannotIssue(binding) ?? unfitFor(binding, [{ facts: fact && [fact] }]),
    start:
      (implementation) =>
      ({ reply, expect: { binds = {} } }) =>
        "statement" in reply
          ? check({ statement: decoded(issuingOf(binding), reply.statement, implementation), binds, implementation })
          : undefined,
  }));
}
