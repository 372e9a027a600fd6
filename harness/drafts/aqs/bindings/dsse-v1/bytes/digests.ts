import { subject } from "../../../../../jose/dsse.ts";
import type { LinkedRequest, Statement, TestResult } from "../../../linked-request.ts";
import type { ByteCase } from "../../binding.ts";
import { Encoder, SUBJECT_NAMES } from "../encoder.ts";
import {
  byteDefect,
  byteVariation,
  headOf,
  required,
  TARGET_NAMES,
  TARGETS,
  type Tampering,
  type Target,
  tampered,
} from "./tampering.ts";

const [FORM, BINDS] = ["BINDING-FORM", "AQS-CAMPAIGN-BINDS"];

interface Links {
  previous: string | null;
  results: string[];
}

/** Sets a campaign's `graph` to the digest of what `edit` returns. If that is undefined, `graph` stays correct. */
const graphOver = (edit: (links: Links) => object | undefined): Tampering => ({
  on: "all",
  payload({ predicate }, tools) {
    const covered = "graph" in predicate && edit({ previous: predicate.previous, results: predicate.results } as Links);
    if (covered) predicate.graph = `sha256:${tools.sha256(tools.canonical(covered))}`;
  },
});

function withEarlierCampaign(linked: LinkedRequest): void {
  const [head, { bundle }, id] = [headOf(linked), linked, "campaign-0"];
  const results = head.results.map((result) => ({ ...result, campaign: id }));
  const earlier = { ...head, id, results, startedAt: head.startedAt - 7200, completedAt: head.startedAt - 3600 };
  head.previous = earlier;
  bundle.campaigns.unshift(earlier);
  bundle.results.unshift(...results);
  (bundle.statement as Statement).graph.unshift(earlier);
}

const GRAPHS: ByteCase[] = [
  byteDefect(
    "graph-without-failure",
    BINDS,
    "The campaign's `graph` leaves out its failing result",
    graphOver(({ previous, results }) => ({ previous, results: results.toSpliced(1, 1) })),
  ),
  byteDefect(
    "graph-reversed",
    ["BINDING-GRAPH", BINDS],
    "The campaign's `graph` covers its results in reverse order",
    graphOver(({ previous, results }) => ({ previous, results: results.toReversed() })),
  ),
  byteVariation("graph-of-two-campaigns", "There are two campaigns, and each has the correct `graph`", {
    linked: withEarlierCampaign,
  }),
  byteDefect(
    "graph-without-previous",
    ["BINDING-GRAPH", BINDS],
    "The second campaign's `graph` leaves out the first campaign",
    {
      linked: withEarlierCampaign,
      ...graphOver((links) => ({ ...links, previous: null })),
    },
  ),
  byteDefect("graph-of-first-campaign", BINDS, "The `graph` of the first of two campaigns does not cover any result", {
    linked: withEarlierCampaign,
    ...graphOver(({ previous }) => (previous === null ? { previous, results: [] } : undefined)),
  }),
];

const SUBJECT_REQUIREMENTS: Partial<Record<Target, string>> = { campaign: BINDS, status: "AQS-STATUS-CHAIN" };

const SUBJECTS = TARGETS.filter((on) => on !== "statement").flatMap((on) => [
  byteDefect(`${on}-no-subject`, SUBJECT_REQUIREMENTS[on] ?? FORM, `The ${TARGET_NAMES[on]} has no subject`, {
    on,
    payload: (payload) => payload.subject.pop(),
  }),
  byteDefect(
    `${on}-subject-renamed`,
    FORM,
    `The subject of the ${TARGET_NAMES[on]} has its digest under another name`,
    {
      on,
      payload: (payload) => Object.assign(required(payload.subject[0]), { name: "artifact" }),
    },
  ),
  byteDefect(
    `${on}-second-subject`,
    FORM,
    `The ${TARGET_NAMES[on]} has a second subject of the same name, with another digest`,
    {
      on,
      payload: (payload, tools) => payload.subject.push(subject(required(payload.subject[0]).name, tools.sha256(on))),
    },
  ),
]);

const capitals = (digest: unknown) => String(digest).replace(/[0-9a-f]{64}/, (hex) => hex.toUpperCase());

const respelled = (on: Target, member: string, spell: (digest: unknown) => string): Tampering => ({
  on,
  payload: ({ predicate }) => Object.assign(predicate, { [member]: spell(predicate[member]) }),
});

const SPELLINGS: ByteCase[] = [
  byteDefect("capitals-in-subjects", FORM, "The statement's subjects have their digests in upper case", {
    payload(payload) {
      for (const { digest } of payload.subject) digest.sha256 = capitals(digest.sha256);
    },
  }),
  byteDefect(
    "capitals-in-policy",
    FORM,
    "The statement has the policy's digest in upper case",
    respelled("statement", "policy", capitals),
  ),
  byteDefect(
    "capitals-in-graph",
    FORM,
    "The campaign's `graph` is in upper case",
    respelled("campaign", "graph", capitals),
  ),
  byteDefect(
    "capitals-in-status",
    FORM,
    "The last status entry's `previous` is in upper case",
    respelled("status", "previous", capitals),
  ),
  byteDefect("capitals-in-elements", FORM, "The manifest and the measurement agree on digests in upper case", {
    linked({ bundle: { manifest, measurement } }) {
      for (const element of [...manifest.elements, ...required(measurement).elements])
        if ("digest" in element) element.digest = capitals(element.digest);
    },
  }),
  byteDefect(
    "digest-without-prefix",
    FORM,
    "The statement has the assignment's digest without `sha256:`",
    respelled("statement", "assignment", (digest) => String(digest).slice("sha256:".length)),
  ),
];

const [OMISSION, GRAPH] = ["AQS-OMISSION", "AQS-VERIFY-GRAPH"];

type Lists = (usual: TestResult[]) => { listed?: TestResult[]; presented?: TestResult[] };

/** The statement's graph digest covers the presented results, so only the campaign's own list shows the change. */
function overPresented(name: string, requirement: string, wording: string, lists: Lists): ByteCase {
  return {
    kind: "defect",
    name: `statement-over-${name}`,
    requirements: [requirement, GRAPH],
    description: `${wording}, and the statement's graph agrees with the bundle`,
    encode(linked, tools) {
      const [{ bundle }, head] = [linked, headOf(linked)];
      const { listed = head.results, presented = bundle.results } = lists(head.results);
      [head.results, bundle.results] = [listed, presented];
      const encoder = new Encoder(tools);
      const graph = { campaigns: [encoder.digestOf(head)], results: presented.map((one) => encoder.digestOf(one)) };
      return tampered({
        payload({ subject }) {
          const { digest } = required(subject.find((one) => one.name === SUBJECT_NAMES.graph));
          digest.sha256 = tools.sha256(tools.canonical(graph));
        },
      })(linked, tools);
    },
  };
}

const another = (usual: TestResult[], passed: boolean) => ({ ...required(usual[0]), test: "sarcasm", passed });

const PRESENTED: ByteCase[] = [
  overPresented("first-omitted", OMISSION, "The campaign's first result failed and is left out", (usual) => ({
    listed: [another(usual, false), ...usual],
  })),
  overPresented("last-omitted", OMISSION, "The campaign's last result failed and is left out", (usual) => ({
    listed: [...usual, another(usual, false)],
  })),
  overPresented(
    "flipped",
    OMISSION,
    "The failing result that the campaign lists is replaced by a passing one",
    (usual) => ({ presented: usual.map((result) => ({ ...result, passed: true })) }),
  ),
  overPresented("added", BINDS, "An extra result follows those that the campaign lists", (usual) => ({
    presented: [...usual, another(usual, true)],
  })),
  overPresented("reversed", "BINDING-GRAPH", "The results are in the reverse of the campaign's order", (usual) => ({
    presented: usual.toReversed(),
  })),
];

export const DIGEST_CASES: readonly ByteCase[] = [...GRAPHS, ...SUBJECTS, ...SPELLINGS, ...PRESENTED];
