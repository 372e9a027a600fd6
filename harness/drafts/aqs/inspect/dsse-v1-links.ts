import type { Problem } from "../../../engine/rule.ts";
import { formatValue } from "../../../json.ts";
import type { Payloads } from "../bindings/dsse-v1/schemas.ts";
import { type Artifact, digestOf, digestsOf, type Findings, namesOther } from "./reading.ts";

/** `predicate` is there only if the payload keeps to its schema: a malformed one is reported once, as that. */
export type Typed<Type extends keyof Payloads> = Artifact & Partial<Pick<Payloads[Type], "predicate" | "subject">>;

export type TypedBundle = { [Type in keyof Payloads]: Typed<Type>[] };

type Flaws = Findings["flaws"];

export const under = (requirement: string, flaws: readonly Problem[]): Flaws =>
  flaws.map((flaw) => [requirement, flaw]);

/** The values that an earlier one equals. */
export function repeats(values: readonly unknown[]): unknown[] {
  const seen = new Set<string>();
  return values.filter((value) => seen.size === seen.add(JSON.stringify(value)).size);
}

function previousFlaw(chain: readonly Artifact[], index: number, previous: string | null): Problem {
  const wanted = index === 0 ? null : chain[index - 1]?.digest;
  return (
    wanted !== undefined &&
    previous !== wanted &&
    `${chain[index]?.place}: \`previous\` should be ${formatValue(wanted)}.`
  );
}

function campaignFlaws({ campaign: campaigns }: TypedBundle): Flaws {
  const ids = campaigns.flatMap(({ predicate }) => predicate?.id ?? []);
  return [
    ...campaigns.flatMap(({ place, predicate }, index): Flaws => {
      if (!predicate) return [];
      const { previous, results, graph, startedAt, completedAt } = predicate;
      return [
        ["AQS-VERIFY-GRAPH", previousFlaw(campaigns, index, previous)],
        ["AQS-CAMPAIGN-BINDS", graph !== digestOf({ previous, results }) && `${place}: \`graph\` is not its digest.`],
        ["BINDING-TIME-ORDER", completedAt < startedAt && `${place}: It completes before it starts.`],
      ];
    }),
    ...under(
      "BINDING-RESULTS-DISTINCT",
      repeats(ids).map((id) => `Two campaigns have the id ${formatValue(id)}.`),
    ),
  ];
}

function resultFlaws({ campaign: campaigns, result: results }: TypedBundle): Flaws {
  const presented = digestsOf(results);
  if (!presented || campaigns.length === 0 || campaigns.some(({ predicate }) => !predicate)) return [];
  const listed = campaigns.flatMap(({ predicate: of }) => of?.results.map((digest) => ({ digest, of })) ?? []);
  const differs = listed.findIndex(({ digest }, index) => digest !== presented[index]);
  if (differs >= 0 || presented.length > listed.length) {
    const flaw = `The campaigns list ${listed.length} results and the bundle has ${presented.length}; they differ from results[${differs < 0 ? listed.length : differs}] on.`;
    return [["AQS-VERIFY-GRAPH", flaw]];
  }
  const runs = results.flatMap(({ predicate: one }) => (one ? [[one.campaign, one.test, one.run]] : []));
  return under("BINDING-RESULTS-DISTINCT", [
    ...results.map(({ place, predicate }, index) => {
      const of = listed[index]?.of;
      const isForeign = predicate && (predicate.campaign !== of?.id || predicate.evaluator !== of.evaluator);
      return isForeign && `${place}: Its \`campaign\` and \`evaluator\` are not those of the campaign that lists it.`;
    }),
    ...repeats(runs).map((run) => `Two results have the campaign, test and run ${formatValue(run)}.`),
  ]);
}

/** The context holds one of each, so artifacts that disagree cannot all be right. */
function termFlaws({ campaign, statement, measurement }: TypedBundle): Flaws {
  const requirements = { tenant: "AQS-CROSS-TENANT", assignment: "AQS-VERIFY-ASSIGNMENT", policy: "AQS-PIN-POLICY" };
  return Object.entries(requirements).flatMap(([term, requirement]) => {
    const [first, ...others] = [...campaign, ...statement, ...(term === "policy" ? [] : measurement)].flatMap(
      ({ place, predicate }) => (predicate ? [{ place, value: Reflect.get(predicate, term) }] : []),
    );
    return under(
      requirement,
      others.map(
        ({ place, value }) => value !== first?.value && `${place}: \`${term}\` is not that of ${first?.place}.`,
      ),
    );
  });
}

function statusFlaws({ status, statement: [statement] }: TypedBundle): Flaws {
  const authority = status[0]?.predicate?.authority;
  return status.flatMap(({ place, predicate, subject }, index) => {
    if (!predicate) return [];
    return under("AQS-STATUS-CHAIN", [
      namesOther({ subject }, "qualification-statement", statement?.digest) &&
        `${place}: It is about another statement.`,
      predicate.sequence !== index && `${place}: \`sequence\` is ${predicate.sequence}, not ${index}.`,
      previousFlaw(status, index, predicate.previous),
      predicate.authority !== (authority ?? predicate.authority) && `${place}: Its authority is not the first entry's.`,
      predicate.issuedAt < (status[index - 1]?.predicate?.issuedAt ?? 0) &&
        `${place}: It was issued before the entry that it follows.`,
    ]);
  });
}

/** What is wrong between the artifacts of a dsse-v1 bundle, but for the statement's subjects. */
export function linkFlaws(bundle: TypedBundle, manifestDigest: string | undefined): Flaws {
  const aboutManifest = [...bundle.result, ...bundle.campaign, ...bundle.measurement].map(
    ({ place, subject }) =>
      namesOther({ subject }, "candidate-manifest", manifestDigest) && `${place}: It is about another manifest.`,
  );
  return [
    ...campaignFlaws(bundle),
    ...resultFlaws(bundle),
    ...under("AQS-VERIFY-CANDIDATE", aboutManifest),
    ...termFlaws(bundle),
    ...statusFlaws(bundle),
  ];
}
