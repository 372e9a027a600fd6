import * as v from "valibot";
import { isObject, isString, type JsonObject } from "../../json.ts";
import { ANYTHING, array, OBJECT, object, STRING } from "../../validation.ts";
import { digestBytes, digestEnvelope, digestJson, type Envelope, parsePayload, type Signature } from "../dsse.ts";
import { asArgumentCheck, refuse } from "../errors.ts";
import { plainJson, requireMembers, requireShape } from "../input.ts";
import type { Bundle, EvaluationBundle, EvidenceBundle, Manifest, StatusEntry } from "./artifacts.ts";
import type { Artifact, Decoded, Evaluation, Evidence, Qualification } from "./evidence.ts";
import { FORM_CHECKS, type FormCheck } from "./form-checks.ts";
import { CAMPAIGN, type Form, MEASUREMENT, RESOLUTION, RESULT, STATEMENT, STATUS } from "./forms.ts";
import { examineSignatures, SIGNATURE_RULES, type SignatureRules } from "./signature-checks.ts";
import type { Terms } from "./trust.ts";

/** The rules for decoding and checking one envelope. */
export interface Opening extends SignatureRules {
  readonly formChecks: readonly FormCheck[];
}

export const OPENING: Opening = { ...SIGNATURE_RULES, formChecks: FORM_CHECKS };

const LIST = array(OBJECT);
const ENVELOPE = object({ payloadType: STRING, payload: STRING, signatures: array(ANYTHING) });
const EVALUATION = object({
  manifest: plainJson(OBJECT),
  results: LIST,
  campaigns: array(OBJECT, 1),
  resolutions: v.optional(LIST),
});

export function decodeEnvelope<Predicate>(
  { decodeBase64, formChecks }: Opening,
  form: Form<Predicate>,
  path: string,
  given: unknown,
): Decoded<Predicate> {
  requireShape(path, given, ENVELOPE);
  const envelope = given as Envelope;
  const payload = decodeBase64(envelope.payload) ?? refuse("malformed", `${path}.payload is not base64`);
  const body = parsePayload(path, payload) as Decoded<Predicate>["body"];
  requireShape(`${path}.payload`, body, OBJECT);
  const decoded = { path, form, envelope, payload, body };
  for (const check of formChecks) check(decoded);
  return decoded;
}

export function openEnvelope<Predicate>(
  opening: Opening,
  form: Form<Predicate>,
  path: string,
  envelope: unknown,
  trust: Terms,
): Artifact<Predicate> {
  const decoded = decodeEnvelope(opening, form, path, envelope);
  const { subject, predicate } = decoded.body;
  const signing = examineSignatures(opening, decoded, trust);
  return { path, digest: digestBytes(decoded.payload), subject, predicate, signing };
}

export function openEvaluation(opening: Opening, given: unknown, trust: Terms): Evaluation {
  requireMembers(given, ["manifest", "results", "campaigns"]);
  requireShape("bundle", given, EVALUATION);
  const bundle = given as EvaluationBundle;
  const openAll = <Predicate>(form: Form<Predicate>, name: "results" | "campaigns" | "resolutions") =>
    (bundle[name] ?? []).map((envelope, index) => openEnvelope(opening, form, `${name}[${index}]`, envelope, trust));
  const results = openAll(RESULT, "results");
  const campaigns = openAll(CAMPAIGN, "campaigns");
  const resolutions = openAll(RESOLUTION, "resolutions");
  // It is copied, because it may be used after the caller has changed the bundle.
  const manifest: Manifest = JSON.parse(JSON.stringify(bundle.manifest));
  const artifacts = [...results, ...campaigns, ...resolutions];
  return { manifest, manifestDigest: digestJson(manifest), results, campaigns, resolutions, artifacts };
}

export function openQualification(opening: Opening, given: unknown, trust: Terms): Qualification {
  const evaluation = openEvaluation(opening, given, trust);
  const statement = openEnvelope(opening, STATEMENT, "statement", (given as Bundle).statement, trust);
  return { ...evaluation, statement, artifacts: [...evaluation.artifacts, statement] };
}

/** Opens the parts of a bundle that may have been opened before. */
export interface Source {
  /** The members that the bundle must have. */
  readonly members: readonly string[];
  readonly statementDigest: (bundle: Bundle) => string;
  readonly qualification: (bundle: Bundle, trust: Terms) => Qualification;
  readonly statusEntry: (entry: unknown, index: number, trust: Terms) => Artifact<StatusEntry>;
}

export function wholeBundle(opening: Opening): Source {
  return {
    members: ["statement", "status", "measurement"],
    statementDigest: ({ statement }) => digestEnvelope(statement),
    qualification: (bundle, trust) => openQualification(opening, bundle, trust),
    statusEntry: (entry, index, trust) => openEnvelope(opening, STATUS, `status[${index}]`, entry, trust),
  };
}

export function openBundle(opening: Opening, source: Source, given: unknown, trust: Terms): Evidence {
  if (source.members.includes("statement") && isObject(given) && given.evidence && !given.statement) {
    refuse(
      "input_missing",
      "bundle is missing statement, and its evidence is not a value that verifyEvidence returned",
    );
  }
  requireMembers(given, source.members);
  const bundle = given as Bundle;
  requireShape("bundle.status", bundle.status, LIST);
  const qualification = source.qualification(bundle, trust);
  const status = bundle.status.map((entry, index) => source.statusEntry(entry, index, trust));
  const measurement = openEnvelope(opening, MEASUREMENT, "measurement", bundle.measurement, trust);
  return { ...qualification, status, measurement, artifacts: [...qualification.artifacts, ...status, measurement] };
}

/** Copies what decides how an envelope is opened. The copy is plain JSON, and opens exactly as the original does. */
export function copyEnvelope(path: string, given: unknown): Envelope {
  requireShape(path, given, ENVELOPE);
  const { payloadType, payload, signatures } = given as Envelope;
  const copySignature = ({ keyid, sig }: JsonObject) => ({
    keyid: isString(keyid) ? keyid : Boolean(keyid),
    sig: isString(sig) ? sig : null,
  });
  return {
    payloadType,
    payload,
    signatures: (signatures as readonly unknown[]).filter(isObject).map(copySignature) as Signature[],
  };
}

/** The manifest is not copied, because opening does that. */
export function copyEvidence(given: unknown): EvidenceBundle {
  requireMembers(given, ["statement", "manifest", "results", "campaigns"]);
  requireShape("bundle", given, EVALUATION);
  const bundle = given as EvidenceBundle;
  const copyAll = (name: "results" | "campaigns" | "resolutions") =>
    (bundle[name] ?? []).map((envelope, index) => copyEnvelope(`${name}[${index}]`, envelope));
  return {
    manifest: bundle.manifest,
    results: copyAll("results"),
    campaigns: copyAll("campaigns"),
    resolutions: copyAll("resolutions"),
    statement: copyEnvelope("statement", bundle.statement),
  };
}

export type OwnArtifact<Predicate> = Omit<Artifact<Predicate>, "signing">;

/** Reads an envelope that a signer refers to. Signatures are not checked, because a signer has no trust context. */
export function readOwn<Predicate>(form: Form<Predicate>, path: string, envelope: Envelope): OwnArtifact<Predicate> {
  const { payload, body } = asArgumentCheck(() => decodeEnvelope(OPENING, form, path, envelope));
  return { path, digest: digestBytes(payload), subject: body.subject, predicate: body.predicate };
}
