import type { Problem } from "../../../engine/rule.ts";
import { formatValue } from "../../../json.ts";
import type { Payloads } from "../bindings/dsse-v1/schemas.ts";
import { type Artifact, digestOf, digestsOf, type Findings, namesOther } from "./reading.ts";

/** `predicate` is set only if the payload is valid against its schema, so that a malformed one is reported only once. */
export type Typed<Type extends keyof Payloads> = Artifact & Partial<Pick<Payloads[Type], "predicate" | "subject">>;

export type TypedBundle = { [Type in keyof Payloads]: Typed<Type>[] };

type Problems = Findings["problems"];

export const under = (requirement: string, problems: readonly Problem[]): Problems =>
  problems.map((problem) => [requirement, problem]);

/** Returns each value that is equal to an earlier one. */
export function duplicates(values: readonly unknown[]): unknown[] {
  const seen = new Set<string>();
  return values.filter((value) => seen.size === seen.add(JSON.stringify(value)).size);
}

function previousProblem(chain: readonly Artifact[], index: number, previous: string | null): Problem {
  const wanted = index === 0 ? null : chain[index - 1]?.digest;
  return (
    wanted !== undefined &&
    previous !== wanted &&
    `${chain[index]?.place}: \`previous\` should be ${formatValue(wanted)}.`
  );
}

function campaignProblems({ campaign: campaigns }: TypedBundle): Problems {
  const ids = campaigns.flatMap(({ predicate }) => predicate?.id ?? []);
  return [
    ...campaigns.flatMap(({ place, predicate }, index): Problems => {
      if (!predicate) return [];
      const { previous, results, graph, startedAt, completedAt } = predicate;
      return [
        [previous === null ? "BINDING-GRAPH" : "AQS-VERIFY-GRAPH", previousProblem(campaigns, index, previous)],
        [
          "AQS-CAMPAIGN-BINDS",
          graph !== digestOf({ previous, results }) && `${place}: \`graph\` is not the digest of its links.`,
        ],
        ["BINDING-TIME-ORDER", completedAt < startedAt && `${place}: It completes before it starts.`],
      ];
    }),
    ...under(
      "BINDING-RESULTS-DISTINCT",
      duplicates(ids).map((id) => `Two campaigns have the id ${formatValue(id)}.`),
    ),
  ];
}

function resultProblems({ campaign: campaigns, result: results }: TypedBundle): Problems {
  const presented = digestsOf(results);
  if (!presented || campaigns.length === 0 || campaigns.some(({ predicate }) => !predicate)) return [];
  const listed = campaigns.flatMap(
    ({ predicate: campaign }) => campaign?.results.map((digest) => ({ digest, campaign })) ?? [],
  );
  const differs = listed.findIndex(({ digest }, index) => digest !== presented[index]);
  if (differs >= 0 || presented.length > listed.length) {
    const problem = `The campaigns list ${listed.length} results and the bundle has ${presented.length}; they differ from results[${differs < 0 ? listed.length : differs}] on.`;
    const shown = new Set(presented);
    return [[listed.every(({ digest }) => shown.has(digest)) ? "BINDING-GRAPH" : "AQS-VERIFY-GRAPH", problem]];
  }
  const runs = results.flatMap(({ predicate: one }) => (one ? [[one.campaign, one.test, one.run]] : []));
  return under("BINDING-RESULTS-DISTINCT", [
    ...results.map(({ place, predicate }, index) => {
      const campaign = listed[index]?.campaign;
      const isForeign =
        predicate && (predicate.campaign !== campaign?.id || predicate.evaluator !== campaign.evaluator);
      return isForeign && `${place}: Its \`campaign\` and \`evaluator\` are not those of the campaign that lists it.`;
    }),
    ...duplicates(runs).map((run) => `Two results have the campaign, test and run ${formatValue(run)}.`),
  ]);
}

/** A context has one tenant, assignment and policy, so artifacts that disagree on them cannot all be correct. */
function termProblems({ campaign, statement, measurement }: TypedBundle): Problems {
  const requirements = { tenant: "AQS-CROSS-TENANT", assignment: "AQS-VERIFY-ASSIGNMENT", policy: "AQS-PIN-POLICY" };
  return Object.entries(requirements).flatMap(([term, requirement]) => {
    const [first, ...others] = [...campaign, ...statement, ...(term === "policy" ? [] : measurement)].flatMap(
      ({ place, predicate }) => (predicate ? [{ place, value: Reflect.get(predicate, term) }] : []),
    );
    return under(
      requirement,
      others.map(
        ({ place, value }) => value !== first?.value && `${place}: \`${term}\` differs from that of ${first?.place}.`,
      ),
    );
  });
}

function statusProblems({ status, statement: [statement] }: TypedBundle): Problems {
  const authority = status[0]?.predicate?.authority;
  return status.flatMap(({ place, predicate, subject }, index) => {
    if (!predicate) return [];
    return [
      ...under("AQS-STATUS-CHAIN", [
        namesOther({ subject }, "qualification-statement", statement?.digest) &&
          `${place}: It is about another statement.`,
        previousProblem(status, index, predicate.previous),
      ]),
      ...under("BINDING-STATUS-WHOLE", [
        predicate.sequence !== index && `${place}: \`sequence\` is ${predicate.sequence}, not ${index}.`,
        predicate.authority !== (authority ?? predicate.authority) &&
          `${place}: Its authority differs from that of the first entry.`,
        predicate.issuedAt < (status[index - 1]?.predicate?.issuedAt ?? 0) &&
          `${place}: It was issued before the entry that it follows.`,
      ]),
    ];
  });
}

/** Checks the links between the artifacts of a dsse-v1 bundle, except for the statement's subjects. */
export function linkProblems(bundle: TypedBundle, manifestDigest: string | undefined): Problems {
  const aboutManifest = [...bundle.result, ...bundle.campaign, ...bundle.measurement].map(
    ({ place, subject }) =>
      namesOther({ subject }, "candidate-manifest", manifestDigest) && `${place}: It is about another manifest.`,
  );
  return [
    ...campaignProblems(bundle),
    ...resultProblems(bundle),
    ...under("AQS-VERIFY-CANDIDATE", aboutManifest),
    ...termProblems(bundle),
    ...statusProblems(bundle),
  ];
}
