import type { Problem } from "../../../engine/rule.ts";
import { formatValue, type JsonObject } from "../../../json.ts";
import { type Opened, openEnvelope, subjectsOf } from "../bindings/dsse-v1/read.ts";
import { TOOLS } from "../bindings/tools.ts";

/** One envelope of a bundle. */
export interface Artifact {
  member: string;
  /** Such as `results[2]`. */
  place: string;
  /** `opened` and `digest` are absent if the payload cannot be read. */
  opened?: Opened;
  digest?: string;
  problems: string[];
}

export interface ReadBundle {
  members: JsonObject;
  /** Absent if the manifest is missing, or has no canonical form. */
  manifestDigest?: string;
  artifacts: Artifact[];
}

export interface Findings {
  /** Each problem, with the requirement that it breaks. */
  problems: [requirement: string, problem: Problem][];
  graphDigest?: string;
  unchecked: Problem[];
  notes: Problem[];
}

/** One wire format of AQS. */
export interface BundleFormat {
  name: string;
  manifest: string;
  /** The members that contain envelopes, each with its `payloadType`. */
  envelopes: Record<string, string>;
  examine(bundle: ReadBundle, now: number): Findings;
}

export function digestOf(value: unknown): string | undefined {
  try {
    return value === undefined ? undefined : `sha256:${TOOLS.sha256(TOOLS.canonical(value))}`;
  } catch {
    return undefined;
  }
}

function readArtifact(member: string, place: string, envelope: unknown, payloadType: string): Artifact {
  try {
    const opened = openEnvelope(envelope, payloadType, TOOLS);
    return { member, place, opened, digest: `sha256:${TOOLS.sha256(opened.bytes)}`, problems: opened.problems };
  } catch (error) {
    return { member, place, problems: [(error as Error).message] };
  }
}

export function readBundle(members: JsonObject, { manifest, envelopes }: BundleFormat): ReadBundle {
  const artifacts = Object.entries(envelopes).flatMap(([member, payloadType]) => {
    const value = members[member];
    if (!Array.isArray(value)) return value === undefined ? [] : [readArtifact(member, member, value, payloadType)];
    return value.map((envelope, index) => readArtifact(member, `${member}[${index}]`, envelope, payloadType));
  });
  return { members, manifestDigest: digestOf(members[manifest]), artifacts };
}

export const within = ({ artifacts }: ReadBundle, member: string) => artifacts.filter((one) => one.member === member);

/** Undefined unless every one of them can be read. */
export function digestsOf(artifacts: readonly Artifact[]): string[] | undefined {
  const digests = artifacts.flatMap(({ digest }) => digest ?? []);
  return digests.length === artifacts.length ? digests : undefined;
}

/** Whether the payload has a subject with this name and a different digest. False if `digest` is unknown. */
export function namesOther(payload: JsonObject, name: string, digest: string | undefined): boolean {
  const hex = digest?.slice("sha256:".length);
  return hex !== undefined && subjectsOf(payload).some((subject) => subject.name === name && subject.digest !== hex);
}

/** Both formats give a statement's three subjects the same names. */
export function subjectFindings(
  payload: JsonObject,
  digests: { manifest?: string; head?: string; graph?: string },
): Findings["problems"] {
  const wanted = new Map([
    ["candidate-manifest", digests.manifest],
    ["evaluation-campaign", digests.head],
    ["qualification-graph", digests.graph],
  ]);
  const names = subjectsOf(payload).map(({ name }) => name ?? null);
  const areThree = names.length === wanted.size && [...wanted.keys()].every((name) => names.includes(name));
  return [
    [
      "AQS-THREE-SUBJECTS",
      !areThree &&
        `The statement's subjects are ${formatValue(names)}, not one each of ${[...wanted.keys()].join(", ")}.`,
    ],
    ...[...wanted].map(([name, digest]): Findings["problems"][number] => [
      name === "candidate-manifest" ? "AQS-VERIFY-CANDIDATE" : "AQS-GRAPH-MISMATCH",
      namesOther(payload, name, digest) &&
        `The statement's subject ${name} does not match this bundle, which gives ${digest}.`,
    ]),
  ];
}
