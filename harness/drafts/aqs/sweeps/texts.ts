// Texts are compared exactly. Each pair of similar texts is tried in the comparisons that might confuse the two.
import { type AqsFamily, type AqsStep, defect, variation } from "../encoder.ts";
import { type LinkedRequest, ROLES, type Role } from "../linked-request.ts";
import { party } from "../scenario.ts";
import { at, campaignAt, resolutionAt, resultAt, theMeasurement, theStatement } from "../verify/selectors.ts";
import {
  aliased,
  coveredChangeOf,
  drifted,
  elementOf,
  failing,
  onLinked,
  onScenario,
  passing,
  resolved,
  withCoveredChanges,
} from "../verify/steps.ts";
import { type Audience, type Place, sample } from "./audience.ts";

type Sort = "version" | "uri" | "name";
const URI = "https://example.org";

/** The first text of a pair is used throughout a valid case. The second replaces it on one side of one comparison. */
const PAIRS: Record<Sort | "any" | "lossy", Record<string, [string, string]>> = {
  version: {
    build: ["1.2.0", "1.2.0+patched"],
    "other-build": ["1.2.0+a", "1.2.0+b"],
    "pre-release": ["1.2.0", "1.2.0-rc.1"],
    "leading-v": ["1.2.0", "v1.2.0"],
    "zero-added": ["1.2", "1.2.0"],
    "zero-dropped": ["1.2.0", "1.2"],
    "leading-zero": ["2026.01.5", "2026.1.5"],
    patch: ["1.2.0", "1.2.1"],
    range: ["1.x", "1.2"],
  },
  uri: {
    "host-case": ["https://Example.ORG/a", `${URI}/a`],
    "default-port": [`${URI}:443/a`, `${URI}/a`],
    "dot-segments": [`${URI}/b/../a`, `${URI}/a`],
    percent: [`${URI}/%61`, `${URI}/a`],
    slash: [URI, `${URI}/`],
    fragment: [`${URI}/a`, `${URI}/a#b`],
    query: [`${URI}/a?b=1`, `${URI}/a?b=2`],
    scheme: [`${URI}/a`, "http://example.org/a"],
  },
  name: {
    decimal: ["1.10", "1.1"],
    "large-number": ["9007199254740993", "9007199254740992"],
    date: ["2026-01-01T00:00:00Z", "2026-01-01T00:00:00.000Z"],
    separator: ["a-b", "a_b"],
    tag: ["triage", "triage:latest"],
    inherited: ["__proto__", "constructor"],
  },
  any: {
    case: ["Triage", "triage"],
    "line-feed": ["triage", "triage\n"],
    space: [" triage", "triage"],
    normalization: ["cafe\u0301", "caf\u00e9"],
    "full-width": ["\uff41gent", "agent"],
    nul: ["a\0b", "a\0c"],
    pattern: ["a.*", "a.b"],
    "long-prefix": [`${"n".repeat(256)}1`, `${"n".repeat(256)}2`],
  },
  lossy: {
    "question-mark": ["caf?", "caf\u00e9"],
    "nul-ends": ["triage", "triage\0b"],
    "hash-code": ["triage-Aa", "triage-BB"],
  },
};

/** No normalization makes the texts of these pairs equal. For the others, only the binding says that they differ. */
const PLAINLY_DIFFERENT = ["query", "large-number", "inherited", "nul", "long-prefix", ...Object.keys(PAIRS.lossy)];

interface Comparison {
  name: string;
  /** Completes "… has the other text". */
  subject: string;
  sort: Sort;
  place: Place;
  requirement: string;
  step(other: string): AqsStep;
}

const comparison = (
  [name, subject, sort, place, requirement]: [string, string, Sort, Place, string],
  edit: (linked: LinkedRequest, other: string) => void,
): Comparison => ({
  name,
  subject,
  sort,
  place,
  requirement,
  step: (other) => onLinked((linked) => edit(linked, other)),
});

const setting = (pick: (linked: LinkedRequest) => object, member: string) => (linked: LinkedRequest, other: string) =>
  Object.assign(pick(linked), { [member]: other });

const [head, resolution] = [campaignAt(-1), resolutionAt(0)];
const TENANTS = { campaign: head, resolution, statement: theStatement, measurement: theMeasurement };
const SIGNERS: [Role, Place, string][] = [
  ["evaluators", "campaign", "AQS-PIN-EVALUATORS"],
  ["resolvers", "resolution", "AQS-MUTABLE-ALIAS"],
  ["issuers", "statement", "AQS-PIN-ISSUERS"],
  ["statusAuthorities", "status", "AQS-PIN-AUTHORITIES"],
  ["measurers", "measurement", "AQS-PIN-MEASUREMENT"],
];
const scopeEntry = ({ context }: LinkedRequest) => at(context.assignment.scope, -1);

const COMPARISONS: Comparison[] = [
  ...(["harness", "suite"] as const).flatMap((tool) =>
    (["name", "version"] as const).map((member) =>
      comparison(
        [`${tool}-${member}`, `The campaign's ${tool} ${member}`, member, "campaign", "AQS-VERIFY-REPLAY"],
        setting((linked) => head(linked)[tool], member),
      ),
    ),
  ),
  ...(["campaign", "resolution", "statement", "measurement"] as const).map((place) =>
    comparison(
      [
        `${place}-tenant`,
        `The ${place}'s tenant`,
        "uri",
        place,
        place === "resolution" ? "BINDING-RESOLUTION" : "AQS-CROSS-TENANT",
      ],
      setting(TENANTS[place], "tenant"),
    ),
  ),
  ...SIGNERS.map(([role, place, requirement]) =>
    comparison(
      [`${place}-signer`, `The id of the party in \`${role}\``, "uri", place, requirement],
      setting(({ context }) => at(context[role], 0), "id"),
    ),
  ),
  comparison(
    ["alias", "The resolution's alias", "uri", "resolution", "AQS-MUTABLE-ALIAS"],
    setting(resolution, "alias"),
  ),
  comparison(
    ["campaign-id", "A result's campaign", "name", "result", "BINDING-RESULTS-DISTINCT"],
    setting(resultAt(0), "campaign"),
  ),
  comparison(
    ["required-test", "The test of a required result", "name", "result", "AQS-VERIFY-REPLAY"],
    setting(resultAt(-1), "test"),
  ),
  comparison(
    ["method", "The measurement's method", "uri", "measurement", "AQS-PIN-MEASUREMENT"],
    setting(theMeasurement, "method"),
  ),
  comparison(
    ["element", "The name of the measured code", "name", "measurement", "AQS-EXACT-MATCH"],
    setting((linked) => elementOf(theMeasurement(linked).elements, "code"), "name"),
  ),
  comparison(
    ["covered-change", "The name in the covered change", "name", "measurement", "AQS-EXACT-MATCH"],
    setting(({ context }) => at(context.policy.coveredChanges, 0), "name"),
  ),
  comparison(["action", "The action in the scope", "name", "request", "AQS-IN-SCOPE"], setting(scopeEntry, "action")),
  comparison(
    ["resource", "The resource in the scope", "uri", "request", "AQS-IN-SCOPE"],
    setting(scopeEntry, "resource"),
  ),
  comparison(
    ["vocabulary", "The vocabulary's action", "name", "request", "AQS-PIN-VOCABULARY"],
    ({ context }, other) => {
      context.vocabulary = [other];
    },
  ),
];

const everywhere = (text: string): AqsStep[] => [
  onScenario(({ context, manifest, campaigns }) => {
    const [{ policy, request, assignment }, campaign] = [context, at(campaigns, 0)];
    Object.assign(context, { tenant: text, vocabulary: [text], measurementMethods: [text] });
    for (const role of ROLES) at(context[role], 0).id = text;
    for (const one of [request, at(assignment.scope, -1)]) Object.assign(one, { action: text, resource: text });
    for (const tool of [policy.harness, policy.suite, campaign.harness, campaign.suite])
      Object.assign(tool, { name: text, version: text });
    for (const element of manifest.elements) element.name = text;
    Object.assign(policy, { requiredTests: [text], mustPass: [], invariants: [text], minPassPercent: 50 });
    Object.assign(campaign, { id: text, results: [passing("routing"), passing(text)] });
  }),
  aliased("model", text),
  resolved(text),
  withCoveredChanges((scenario) => [coveredChangeOf("prompt", scenario)]),
  drifted("prompt"),
];

/** Uses the other text wherever confusing the two would make a valid bundle invalid. */
const beside = (text: string, other: string): AqsStep[] => [
  onScenario(({ context, manifest, campaigns, digest }) => {
    context.policy.mustPass = [text];
    at(campaigns, 0).results.push({ ...failing(other), violations: [other] });
    manifest.elements.push({ kind: "code", name: other, digest: digest("other") });
  }),
  resolved(other),
  onLinked(({ context }) => {
    for (const role of ROLES) context[role].unshift(party(other, "outsider"));
  }),
];

export function texts(audience: Audience): AqsFamily {
  const comparisons = COMPARISONS.filter(({ place }) => audience.places.includes(place));
  const groups = Object.entries(PAIRS)
    .filter(([sort]) => !audience.issues || sort !== "name")
    .flatMap(([sort, pairs]) =>
      Object.entries(pairs).map(([name, [text, other]]) => {
        const names = Object.keys(pairs);
        // A version gets every pair of versions. Otherwise the comparisons share the pairs of their sort and the general ones.
        const share = sort === "version" ? 1 : audience.issues ? 0.25 : 0.5;
        const count = sort === "lossy" ? 1 : Math.ceil(share * names.length);
        const tried = comparisons.filter(
          (one) =>
            (sort === "any" || one.sort === sort || (sort === "lossy" && !audience.issues)) &&
            sample(names, count, one.name).includes(name),
        );
        const [shown, shownOther] = [text, other].map((one) => JSON.stringify(one.replace(/n{256}/, "nnn…")));
        return {
          twin: variation(
            name,
            audience.valid,
            `Every name, version and URI that is compared is ${shown}`,
            ...everywhere(text),
          ),
          changes: [
            ...tried.map((one) =>
              defect(
                `${name}-in-${one.name}`,
                [...(PLAINLY_DIFFERENT.includes(name) ? [] : ["BINDING-EXACT-TEXT"]), audience.cites(one.requirement)],
                `${one.subject} is ${shownOther} instead of ${shown}`,
                one.step(other),
              ),
            ),
            ...(sort === "version" || (audience.issues && sort === "uri")
              ? []
              : [
                  variation(
                    `${name}-distinct`,
                    audience.valid,
                    `A failed test, a violation, an element, an alias and a party are named ${shownOther}, which is not ${shown}`,
                    ...beside(text, other),
                  ),
                ]),
          ],
        };
      }),
    );
  return { name: "text", groups };
}
