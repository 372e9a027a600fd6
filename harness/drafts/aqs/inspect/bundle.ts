// Inspects an AQS bundle in either built-in binding.

import { groupBy } from "../../../collections.ts";
import { type ArtifactKind, jsonOf } from "../../../engine/inspect.ts";
import { ruleResult } from "../../../engine/rule.ts";
import { LIMITS } from "../../../files/limits.ts";
import type { Key } from "../../../jose/verify.ts";
import { formatValue, isObject, type JsonObject } from "../../../json.ts";
import { UsageError } from "../../../usage-error.ts";
import type { PublicJwk } from "../bindings/binding.ts";
import { isSignedBy, messagesOf } from "../bindings/dsse-v1/read.ts";
import { verifyRawOrDer } from "../bindings/tools.ts";
import { DSSE_V1 } from "./dsse-v1.ts";
import { EMILIA_V2 } from "./emilia-v2.ts";
import { type Artifact, type BundleFormat, type Findings, readBundle } from "./reading.ts";

const BEGINS_A_VALUE = new Set(Buffer.from("[{,"));

/** Also counts these characters inside strings, but no real payload has enough of them to reach the limit. */
function valuesIn(payload: unknown): number {
  const bytes = Buffer.from(typeof payload === "string" ? payload : "", "base64");
  return bytes.reduce((count, byte) => count + Number(BEGINS_A_VALUE.has(byte)), 0);
}

function requireAtMost(limit: number, count: number, what: string): void {
  if (count > limit) throw new UsageError(`it has more than the limit of ${limit} ${what}.`);
}

const sum = (counts: readonly number[]) => counts.reduce((total, count) => total + count, 0);

/** The limits on the file do not cover what is inside base64, or the work of checking signatures. */
function requireBounded(envelopes: readonly unknown[], { withSignatures }: { withSignatures: boolean }): void {
  requireAtMost(LIMITS.envelopes, envelopes.length, "envelopes");
  const members = envelopes.map((envelope) => Object(envelope));
  requireAtMost(LIMITS.artifactValues, sum(members.map(({ payload }) => valuesIn(payload))), "values in its payloads");
  if (!withSignatures) return;
  const counts = members.map(({ signatures }) => (Array.isArray(signatures) ? signatures.length : 0));
  requireAtMost(LIMITS.signaturesPerEnvelope, Math.max(0, ...counts), "signatures to check on one envelope");
  requireAtMost(LIMITS.signatures, sum(counts), "signatures to check");
}

const FORMATS = [DSSE_V1, EMILIA_V2];

const NO_VERDICT =
  "This is not a verdict on qualification. That requires a verifier, and a relying party's signers, policy, assignment and time.";

/** A request has its bundle inside it. */
export const unwrapped = (json: JsonObject) => (isObject(json.bundle) ? json.bundle : json);

function formatOf(json: JsonObject): BundleFormat {
  const members = unwrapped(json);
  if ("bundle" in json && json.binding !== undefined) {
    const named = FORMATS.find(({ name }) => name === json.binding);
    if (named) return named;
    throw new UsageError(
      `it is in the binding ${formatValue(json.binding)}, and only dsse-v1 and emilia-v2 can be inspected.`,
    );
  }
  const found = ({ manifest, envelopes }: BundleFormat) =>
    [manifest, ...Object.keys(envelopes)].filter((name) => Object.hasOwn(members, name)).length;
  return found(EMILIA_V2) > found(DSSE_V1) ? EMILIA_V2 : DSSE_V1;
}

function looksLikeBundle(members: JsonObject, { manifest, envelopes }: BundleFormat): boolean {
  const found = Object.keys(envelopes).flatMap((member) => members[member]);
  const hasEnvelope = found.some((envelope) => isObject(envelope) && "payloadType" in envelope);
  return hasEnvelope || (manifest in members && "campaigns" in members);
}

function signersOf({ opened }: Artifact, keys: readonly Key[]): string[] {
  return keys
    .filter(({ jwk }) => opened && isSignedBy(jwk as PublicJwk, opened, { verify: verifyRawOrDer }))
    .map(({ jwk }) => (jwk.kid === undefined ? "a key without `kid`" : `the key ${formatValue(jwk.kid)}`));
}

function decodedArtifact({ opened, digest }: Artifact) {
  return opened ? { digest, keyids: opened.signatures.map(({ keyid }) => keyid ?? ""), payload: opened.payload } : null;
}

export const BUNDLE: ArtifactKind = {
  name: "bundle",
  title: "AQS bundle",
  signed: true,
  recognizes: ({ json }) =>
    isObject(json) &&
    (("bundle" in json && "context" in json) || FORMATS.some((format) => looksLikeBundle(unwrapped(json), format))),
  examine(input, { now, keys }) {
    const json = jsonOf(input);
    if (!isObject(json)) throw new UsageError(`a bundle is a JSON object, and this is ${formatValue(json)}.`);
    const format = formatOf(json);
    if ("bundle" in json && "context" in json && !isObject(json.bundle)) {
      throw new UsageError(`a bundle is a JSON object, and the one in this request is ${formatValue(json.bundle)}.`);
    }
    const found = Object.keys(format.envelopes).flatMap((member) => unwrapped(json)[member] ?? []);
    requireBounded(found, { withSignatures: keys !== undefined });
    const bundle = readBundle(unwrapped(json), format);
    const { artifacts, manifestDigest, members } = bundle;
    const { problems, graphDigest, unchecked, notes } = format.examine(bundle, now);
    const checked = (keys ? artifacts : [])
      .filter(({ opened }) => opened)
      .map((artifact) => ({ place: artifact.place, signers: signersOf(artifact, keys ?? []) }));
    const all: Findings["problems"] = [
      ...artifacts.flatMap(({ place, problems }) =>
        problems.map((problem): [string, string] => ["BINDING-FORM", `${place}: ${problem}`]),
      ),
      ...artifacts.map(({ place, opened }): Findings["problems"][number] => [
        "AQS-VERIFY-SIGNATURE",
        !keys && opened?.signatures.length === 0 && `${place}: It has no signature.`,
      ]),
      ...checked.map(({ place, signers }): Findings["problems"][number] => [
        "AQS-VERIFY-SIGNATURE",
        signers.length === 0 && `${place}: None of the given keys signed it.`,
      ]),
      ...problems,
    ];
    const verified = checked.filter(({ signers }) => signers.length > 0);
    return {
      decoded: {
        manifest: members[format.manifest] ?? null,
        ...Object.fromEntries(artifacts.map((artifact) => [artifact.place, decodedArtifact(artifact)])),
      },
      derived: {
        binding: format.name,
        ...(manifestDigest && { manifest: manifestDigest }),
        ...(graphDigest && { graph: graphDigest }),
        ...Object.fromEntries(verified.map(({ place, signers }) => [place, `verified by ${signers.join(" and ")}`])),
      },
      checks: [...groupBy(all, ([requirement]) => requirement)].map(([requirement, found]) => ({
        requirement,
        ruleResult: ruleResult(found.map(([, problem]) => problem)),
      })),
      unchecked: messagesOf([
        keys
          ? "Whether each signer is pinned for its role, and meets its threshold."
          : "The signatures. Give the signers' public keys with --keys.",
        "The policy, the assignment's scope, freshness, and whether this candidate is the one that is running.",
        members !== json && "The request's `context`, which was not read.",
        ...unchecked,
      ]),
      notes: messagesOf([
        ...artifacts.flatMap(({ place, opened }) =>
          (opened?.signatureProblems ?? []).map(
            (problem) => `${place}: ${problem} A verifier might not count that signature.`,
          ),
        ),
        ...notes,
        NO_VERDICT,
      ]),
    };
  },
};
