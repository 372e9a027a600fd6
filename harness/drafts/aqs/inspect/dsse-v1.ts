import { schemaProblem } from "../../../files/validate.ts";
import { IN_TOTO_TYPE } from "../../../jose/dsse.ts";
import { formatValue, isObject, type JsonObject, mismatchMessage } from "../../../json.ts";
import type { Manifest, Payloads } from "../bindings/dsse-v1/schemas.ts";
import { ELEMENT_KINDS } from "../linked-request.ts";
import { duplicates, linkProblems, type Typed, type TypedBundle, under } from "./dsse-v1-links.ts";
import {
  type BundleFormat,
  digestOf,
  digestsOf,
  type Findings,
  type ReadBundle,
  subjectFindings,
  within,
} from "./reading.ts";

const FORM = "BINDING-FORM";

const MEMBER_OF = {
  result: "results",
  campaign: "campaigns",
  statement: "statement",
  status: "status",
  resolution: "resolutions",
  measurement: "measurement",
} as const;

/** The members of a statement that the draft itself requires. */
const STATEMENT_REQUIREMENTS: [problem: RegExp, requirement: string][] = [
  [/^\/predicate must have .*'expiresAt'/, "AQS-STATEMENT-EXPIRY"],
  [/^\/predicate(\/result | must have .*'result')/, "AQS-CLOSED-RESULT"],
  [/^\/predicate must have .*'(issuer|assignment|policy|createdAt)'/, "AQS-PREDICATE-BINDS"],
  [/^\/predicate\/critical\/\d+ must be equal/, "AQS-CRITICAL-MEMBER"],
];

/** Returns the artifacts of one type, and adds their schema violations to `problems`. */
function typed<Type extends keyof Payloads>(
  bundle: ReadBundle,
  type: Type,
  problems: Findings["problems"],
): Typed<Type>[] {
  return within(bundle, MEMBER_OF[type]).map((artifact) => {
    if (!artifact.opened) return artifact;
    const { payload } = artifact.opened;
    const problem = schemaProblem(`dsse-v1.${type as keyof Payloads}`, payload);
    const isStatement = type === "statement";
    // The schema checks subjects last, and a statement's subjects are checked separately.
    if (!problem || (isStatement && /^\/subject|^it must have .*'subject'/.test(problem))) {
      const { predicate, subject } = payload as Payloads[Type];
      return { ...artifact, predicate, subject };
    }
    const own = isStatement ? STATEMENT_REQUIREMENTS.find(([pattern]) => pattern.test(problem)) : undefined;
    problems.push([own?.[1] ?? FORM, `${artifact.place}: In its payload, ${problem}.`]);
    return artifact;
  });
}

function memberProblems(members: JsonObject, isEvidence: boolean): Findings["problems"] {
  const list = (name: string) =>
    !(Array.isArray(members[name]) && members[name].length > 0) &&
    mismatchMessage(name, members[name], "one or more envelopes");
  const single = (name: string) => !isObject(members[name]) && mismatchMessage(name, members[name], "an object");
  const { resolutions = [] } = members;
  return [
    ...under(FORM, [single("manifest"), list("results"), list("campaigns")]),
    [FORM, !Array.isArray(resolutions) && mismatchMessage("resolutions", resolutions, "an array")],
    ...under(FORM, isEvidence ? [] : [single("statement"), single("measurement")]),
    ["AQS-STATUS-MISSING", !isEvidence && list("status")],
  ];
}

function aliasProblems({ elements }: Manifest, { resolution, campaign }: TypedBundle): Findings["problems"] {
  const start = campaign.reduce((least, { predicate }) => Math.min(least, predicate?.startedAt ?? least), Infinity);
  return elements.flatMap(({ kind, alias }): Findings["problems"] => {
    if (alias === undefined) return [];
    const own = resolution.filter(({ predicate }) => predicate?.alias === alias);
    const digests = new Set(own.map(({ subject }) => subject?.[0]?.digest.sha256));
    const prefix = `The ${kind} is the alias ${formatValue(alias)}, and`;
    if (digests.size === 0) return [["AQS-MUTABLE-ALIAS", `${prefix} nothing resolves it.`]];
    if (digests.size > 1) return [["AQS-MUTABLE-ALIAS", `${prefix} its resolutions disagree.`]];
    const coversStart = own.some(({ predicate }) => predicate && predicate.from <= start);
    return [["BINDING-RESOLUTION", !coversStart && `${prefix} no resolution covers the start of the campaigns.`]];
  });
}

function manifestProblems(
  { members: { manifest }, manifestDigest }: ReadBundle,
  bundle: TypedBundle,
): Findings["problems"] {
  if (!isObject(manifest)) return [];
  if (!manifestDigest) return [[FORM, "The manifest has no RFC 8785 serialization."]];
  const { elements } = manifest;
  const lacking = ELEMENT_KINDS.filter(
    (kind) => kind !== "resource" && Array.isArray(elements) && !elements.some((element) => element?.kind === kind),
  );
  if (lacking.length > 0) return [["AQS-MANIFEST-ELEMENTS", `The manifest has no ${lacking.join(", ")}.`]];
  const problem = schemaProblem("dsse-v1.manifest", manifest);
  if (problem) return [[FORM, `In the manifest, ${problem}.`]];
  const twice = duplicates((manifest as Manifest).elements.map(({ kind, name }) => [kind, name]));
  return [
    ...under(
      FORM,
      twice.map((pair) => `The manifest has two elements ${formatValue(pair)}.`),
    ),
    ...aliasProblems(manifest as Manifest, bundle),
  ];
}

function notesOn({ statement, status, resolution, result }: TypedBundle, now: number): Findings["notes"] {
  const [claim, latest] = [statement[0]?.predicate, status.at(-1)?.predicate];
  const final = status.map(({ predicate }) => predicate?.state).find((state) => /REVOKED|SUPERSEDED/.test(state ?? ""));
  const state = final ?? latest?.state ?? "QUALIFIED";
  const failed = result.filter(({ predicate }) => predicate?.outcome === "FAILED").length;
  return [
    failed > 0 && `${failed} of ${result.length} results FAILED. The policy decides whether that matters.`,
    claim?.result === "NOT_QUALIFIED" && "The statement itself says NOT_QUALIFIED.",
    claim && claim.expiresAt <= now && "The statement has expired, by this machine's clock.",
    state !== "QUALIFIED" && `The status chain says ${state}.`,
    latest && latest.nextUpdate <= now && "The last status entry is past its next update, by this machine's clock.",
    resolution.length > 0 &&
      "A resolution counts only during its validity period, and only if the relying party pins its resolver.",
  ];
}

export const DSSE_V1: BundleFormat = {
  name: "dsse-v1",
  manifest: "manifest",
  envelopes: Object.fromEntries(Object.values(MEMBER_OF).map((member) => [member, IN_TOTO_TYPE])),
  examine(read, now) {
    const { members, manifestDigest } = read;
    const isEvidence = ["statement", "status", "measurement"].every((name) => members[name] === undefined);
    const problems = memberProblems(members, isEvidence);
    const types = Object.keys(MEMBER_OF) as (keyof Payloads)[];
    const bundle = Object.fromEntries(types.map((type) => [type, typed(read, type, problems)])) as TypedBundle;
    const [campaigns, results] = [digestsOf(bundle.campaign), digestsOf(bundle.result)];
    const graphDigest = campaigns && results && digestOf({ campaigns, results });
    const statement = bundle.statement[0]?.opened?.payload;
    const digests = { manifest: manifestDigest, head: bundle.campaign.at(-1)?.digest, graph: graphDigest };
    return {
      problems: [
        ...problems,
        ...manifestProblems(read, bundle),
        ...(statement ? subjectFindings(statement, digests) : []),
        ...linkProblems(bundle, manifestDigest),
      ],
      graphDigest,
      unchecked: [
        types.some((type) => bundle[type].some(({ predicate }) => !predicate)) &&
          "The links of each malformed artifact.",
      ],
      notes: [
        isEvidence &&
          "It has no statement, status or measurement, so it was read as the evidence that an issuer is given.",
        !isEvidence &&
          members.measurement === undefined &&
          "An issuer's bundle has no measurement yet. The platform adds one for each request, before a verifier sees it.",
        ...notesOn(bundle, now),
      ],
    };
  },
};
