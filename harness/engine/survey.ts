// Inspects many artifacts, with or without a verifier's policy, and groups them by what is wrong with them.
import { groupBy } from "../collections.ts";
import type { ParsedFile } from "../files/parsed-file.ts";
import type { Description } from "../protocol/adapter.ts";
import { UsageError } from "../usage-error.ts";
import { type Comparison, type Diagnosers, type Diagnosis, mandatoryFirst, type Objection } from "./diagnosis.ts";
import { type ArtifactKind, type Input, type Inspection, OWN_RULE } from "./inspect.ts";
import { citation, type Ledger } from "./ledger.ts";

/** A verifier's policy: a request of the adapter protocol that lacks only its artifact. */
export interface Policy {
  /** The name of the kind of artifact that it applies to. */
  kind: string;
  operation: string;
  declared: Partial<Description>;
  requestFor(input: Input): object;
  /** What it leaves out, and so cannot be checked. */
  unchecked: string[];
}

export interface PolicyFormat {
  /** The member that marks a policy of this format. */
  member: string;
  /** Throws a `UsageError` if the file is invalid. */
  read(file: ParsedFile, now: number, diagnosers: Diagnosers): Policy | Promise<Policy>;
}

export type Findings = Exclude<Diagnosis, { cannotJudge: string }>;

export async function applyPolicy(
  policy: Policy,
  kind: ArtifactKind,
  input: Input,
  diagnosers: Diagnosers,
): Promise<Findings> {
  const { operation, declared, unchecked } = policy;
  if (kind.name !== policy.kind) throw new UsageError(`it is a ${kind.name}, and the policy is for a ${policy.kind}.`);
  const description: Description = { protocol: 1, name: "policy", version: "1", operations: [operation], ...declared };
  const diagnosis = (await diagnosers.get(operation)?.diagnose(policy.requestFor(input), description)) as Diagnosis;
  if ("cannotJudge" in diagnosis) throw new UsageError(diagnosis.cannotJudge);
  return { findings: diagnosis.findings, unchecked: [...diagnosis.unchecked, ...unchecked] };
}

const NO_POLICY = "Whether a verifier would accept it. Give the verifier's policy with --policy.";

export function findingsOf({ signed }: Pick<ArtifactKind, "signed">, { broken, unchecked }: Inspection): Findings {
  const findings = broken.map(({ requirement, outcome, statement, flaw }) => {
    return { requirement, mandatory: outcome === "fail", problem: statement, found: flaw };
  });
  return { findings, unchecked: signed ? [NO_POLICY, ...unchecked] : unchecked };
}

export interface Cause extends Pick<Objection, "requirement" | "mandatory" | "problem"> {
  citation: string;
  count: number;
  artifacts: ({ name: string } & Comparison)[];
}

/** What `inspect --json` prints for many artifacts, or with a policy. */
export interface Survey {
  format: 1;
  kind: "survey";
  /** Everything was read, and no mandatory requirement is broken. */
  ok: boolean;
  counts: Record<"fail" | "warn" | "pass" | "unreadable", number>;
  /** The mandatory ones come first, and then the most common. An artifact is listed under each of its causes. */
  causes: Cause[];
  unchecked: { what: string; count: number }[];
  unreadable: { name: string; problem: string }[];
}

export function surveyOf(
  examined: readonly ({ name: string } & Findings)[],
  unreadable: Survey["unreadable"],
  ledger: Ledger,
): Survey {
  const keyOf = ({ requirement, mandatory, problem }: Objection) => `${requirement} ${mandatory} ${problem}`;
  const all = examined.flatMap(({ name, findings }) => [
    ...new Map(findings.map((finding) => [keyOf(finding), { ...finding, name }])).values(),
  ]);
  const causes = [...groupBy(all, keyOf).values()].map((group): Cause => {
    const { requirement, mandatory, problem } = group[0] as Objection;
    const entry = ledger.get(requirement);
    const artifacts = group.map(({ name, expected, found }) => ({ name, expected, found }));
    return {
      requirement,
      mandatory,
      problem,
      citation: entry ? citation(entry) : OWN_RULE,
      count: group.length,
      artifacts,
    };
  });
  causes.sort((one, other) => mandatoryFirst(one, other) || other.count - one.count);
  const fail = examined.filter(({ findings }) => findings.some(({ mandatory }) => mandatory)).length;
  const pass = examined.filter(({ findings }) => findings.length === 0).length;
  const unchecked = groupBy(
    examined.flatMap((one) => [...new Set(one.unchecked)]),
    (what) => what,
  );
  return {
    format: 1,
    kind: "survey",
    ok: fail === 0 && unreadable.length === 0,
    counts: { fail, warn: examined.length - fail - pass, pass, unreadable: unreadable.length },
    causes,
    unchecked: [...unchecked]
      .map(([what, { length }]) => ({ what, count: length }))
      .sort((one, other) => other.count - one.count),
    unreadable,
  };
}
