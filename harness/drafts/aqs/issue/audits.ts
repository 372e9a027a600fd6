// The rules that every issued statement is audited against.

import { type Finding, type Problem, ruleResult } from "../../../engine/rule.ts";
import { formatValue, isFiniteNumber, isNonEmptyString, mismatchMessage } from "../../../json.ts";
import type { Description } from "../../../protocol/adapter.ts";
import type { DecodedStatement } from "../bindings/binding.ts";
import type { Fact } from "../bindings/facts.ts";
import { HOUR } from "../scenario.ts";

/** One statement, and what it was issued for. */
export interface Issued {
  /** The decoded statement, or the reason why it cannot be decoded. */
  statement: DecodedStatement | string;
  /**
   * Always has `now`. The other values are present only if the evidence passes, because otherwise no value is the right
   * one.
   */
  binds: Partial<Record<string, string>>;
  implementation: Description;
}

interface StatementRule {
  /** Part of the audit's id, so it never changes. */
  name: string;
  requirements: string[];
  description: string;
  fact?: Fact;
  optional?: true;
  check(issued: Issued): Finding | "ok" | undefined;
}

const SECONDS = "a finite number of seconds since 1970";
const SUBJECTS = { manifest: "the manifest", head: "the head campaign", graph: "the qualification graph" };

const decoded =
  (problemsOf: (statement: DecodedStatement, issued: Issued) => Problem[] | undefined) => (issued: Issued) => {
    const problems = typeof issued.statement === "string" ? undefined : problemsOf(issued.statement, issued);
    return problems && ruleResult(problems);
  };

/** The draft requires a time. That it is written as a number is the binding's rule. */
function timeFinding(name: string, time: unknown, requirement: string, expected: string): Finding | "ok" {
  if (isFiniteNumber(time)) return "ok";
  const problem = mismatchMessage(name, time, expected);
  return { problem, requirement: time === undefined || time === null ? requirement : "BINDING-FORM" };
}

const bindsTerm = (name: "policy" | "assignment" | "tenant") =>
  decoded(({ [name]: actual }, { binds: { [name]: wanted } }) =>
    wanted === undefined
      ? undefined
      : [actual !== wanted && mismatchMessage(name, actual, `the request's, ${formatValue(wanted)}`)],
  );

function subjectProblems({ subjects }: DecodedStatement, { binds }: Issued): Problem[] {
  const own = Object.entries(SUBJECTS).map(([role, description]) => {
    const [first, ...repeats] = subjects.filter((subject) => subject.role === role);
    if (!first) return `No subject is ${description}.`;
    if (repeats.length > 0) return `${repeats.length + 1} subjects are ${description}.`;
    const isWrong = binds[role] !== undefined && first.digest !== binds[role];
    return (
      isWrong &&
      `The digest of ${description} is ${formatValue(first.digest ?? null)}, not ${formatValue(binds[role])}.`
    );
  });
  return [
    ...own,
    subjects.some(({ role }) => role === "other") && "The statement has a subject other than the three required ones.",
  ];
}

/**
 * The creation time, if it is within an hour of the request's. An issuer may read its clock later, or backdate a
 * statement to allow for clock skew.
 */
function plausibleCreationTime({ createdAt }: DecodedStatement, { binds }: Issued): number | undefined {
  return isFiniteNumber(createdAt) && Math.abs(createdAt - Number(binds.now)) <= HOUR ? createdAt : undefined;
}

export const STATEMENT_RULES: readonly StatementRule[] = [
  {
    name: "exact-bytes",
    requirements: ["BINDING-FORM", "AQS-EXACT-BYTES"],
    description: "A statement can be read in the binding's envelope, which defines the bytes that are signed",
    check: ({ statement }) => ruleResult([typeof statement === "string" && statement]),
  },
  {
    name: "form",
    requirements: ["BINDING-FORM"],
    description: "A statement has the encoding, the types and the spelling that the binding gives it",
    check: decoded(({ flaws }) => flaws),
  },
  {
    name: "signature",
    requirements: ["SUITE-STATEMENT-SIGNED"],
    description: "A statement is signed by one of `issuer.keys`, and the issuer that it names is `issuer.iss`",
    check: decoded(({ signed, issuer }, { implementation: { issuer: declared } }) => [
      !signed && "None of `issuer.keys` verifies a signature on the statement with one of the binding's suites.",
      isNonEmptyString(issuer) &&
        issuer !== declared?.iss &&
        mismatchMessage("issuer", issuer, `the declared ${formatValue(declared?.iss ?? null)}`),
    ]),
  },
  {
    name: "subjects",
    requirements: ["AQS-THREE-SUBJECTS"],
    description: "A statement's subjects are exactly the request's manifest, head campaign and qualification graph",
    check: decoded(subjectProblems),
  },
  {
    name: "policy",
    requirements: ["AQS-PREDICATE-BINDS"],
    description: "A statement binds the request's policy",
    check: bindsTerm("policy"),
  },
  {
    name: "assignment",
    requirements: ["AQS-PREDICATE-BINDS"],
    description: "A statement binds the request's assignment",
    check: bindsTerm("assignment"),
  },
  {
    name: "tenant",
    requirements: ["BINDING-FORM", "AQS-CROSS-TENANT"],
    description: "A statement binds the request's tenant, unless the binding puts that into the assignment",
    optional: true,
    check: bindsTerm("tenant"),
  },
  {
    name: "issuer",
    requirements: ["AQS-PREDICATE-BINDS"],
    description: "A statement names an issuer",
    check: decoded(({ issuer }) => [!isNonEmptyString(issuer) && mismatchMessage("issuer", issuer, "a name")]),
  },
  {
    name: "created",
    requirements: ["AQS-PREDICATE-BINDS", "BINDING-FORM"],
    description: "A statement has a creation time",
    check: ({ statement }) =>
      typeof statement === "string"
        ? undefined
        : timeFinding("createdAt", statement.createdAt, "AQS-PREDICATE-BINDS", "a time"),
  },
  {
    name: "time-order",
    requirements: ["BINDING-TIME-ORDER"],
    description:
      "A statement is dated at about the request's time, and neither before its campaigns completed nor in the future",
    check: decoded((statement, issued) => {
      const createdAt = plausibleCreationTime(statement, issued);
      if (!isFiniteNumber(statement.createdAt)) return undefined;
      if (createdAt === undefined)
        return [
          mismatchMessage(
            "createdAt",
            statement.createdAt,
            `within an hour of the request's time, ${issued.binds.now}`,
          ),
        ];
      const [{ now, completedAt }, { clock, leeway = 0 }] = [issued.binds, issued.implementation];
      const isAhead = clock !== "system" && createdAt > Number(now) + leeway;
      return [
        isAhead && `\`createdAt\` is ${createdAt}, after the request's time, ${now}.`,
        createdAt + leeway < Number(completedAt ?? 0) &&
          `\`createdAt\` is ${createdAt}, before a campaign completed at ${completedAt}.`,
      ];
    }),
  },
  {
    name: "expiry",
    requirements: ["AQS-STATEMENT-EXPIRY", "BINDING-FORM", "BINDING-TIME-ORDER"],
    description: "A statement has a finite expiry, and one that says QUALIFIED expires after its creation",
    fact: "statement-expiry",
    check(issued) {
      const { statement } = issued;
      if (typeof statement === "string") return undefined;
      const { expiresAt, result } = statement;
      if (!isFiniteNumber(expiresAt)) return timeFinding("expiresAt", expiresAt, "AQS-STATEMENT-EXPIRY", SECONDS);
      const createdAt = plausibleCreationTime(statement, issued);
      if (result !== "QUALIFIED" || createdAt === undefined || expiresAt > createdAt) return "ok";
      const problem = `\`expiresAt\` is ${expiresAt}, which is not after \`createdAt\`, ${createdAt}.`;
      return { problem, requirement: "BINDING-TIME-ORDER" };
    },
  },
  {
    name: "result",
    requirements: ["AQS-CLOSED-RESULT"],
    description: "A statement's result is QUALIFIED or NOT_QUALIFIED",
    fact: "closed-result",
    check: decoded(({ result }) => [
      result !== "QUALIFIED" &&
        result !== "NOT_QUALIFIED" &&
        mismatchMessage("result", result, "QUALIFIED or NOT_QUALIFIED"),
    ]),
  },
];
