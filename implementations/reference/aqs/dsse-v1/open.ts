import * as v from "valibot";
import { ANYTHING, array, OBJECT, object, STRING } from "../../validation.ts";
import { digestBytes, digestJson, type Envelope, parsePayload } from "../dsse.ts";
import { asArgumentCheck, refuse } from "../errors.ts";
import { plainJson, requireMembers, requireShape } from "../input.ts";
import type { Bundle, EvaluationBundle } from "./artifacts.ts";
import type { Artifact, Decoded, Evaluation, Evidence } from "./evidence.ts";
import { FORM_CHECKS, type FormCheck } from "./form-checks.ts";
import { CAMPAIGN, type Form, MEASUREMENT, RESOLUTION, RESULT, STATEMENT, STATUS } from "./forms.ts";
import { examineSignatures, SIGNATURE_RULES, type SignatureRules } from "./signature-checks.ts";
import type { IssuingTrust } from "./trust.ts";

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
  trust: IssuingTrust,
): Artifact<Predicate> {
  const decoded = decodeEnvelope(opening, form, path, envelope);
  const { subject, predicate } = decoded.body;
  const signing = examineSignatures(opening, decoded, trust);
  return { path, digest: digestBytes(decoded.payload), subject, predicate, signing };
}

export function openEvaluation(opening: Opening, given: unknown, trust: IssuingTrust): Evaluation {
  requireMembers(given, ["manifest", "results", "campaigns"]);
  requireShape("bundle", given, EVALUATION);
  const bundle = given as EvaluationBundle;
  const openAll = <Predicate>(form: Form<Predicate>, name: "results" | "campaigns" | "resolutions") =>
    (bundle[name] ?? []).map((envelope, index) => openEnvelope(opening, form, `${name}[${index}]`, envelope, trust));
  const results = openAll(RESULT, "results");
  const campaigns = openAll(CAMPAIGN, "campaigns");
  const resolutions = openAll(RESOLUTION, "resolutions");
  const { manifest } = bundle;
  const artifacts = [...results, ...campaigns, ...resolutions];
  return { manifest, manifestDigest: digestJson(manifest), results, campaigns, resolutions, artifacts };
}

export function openBundle(opening: Opening, given: unknown, trust: IssuingTrust): Evidence {
  requireMembers(given, ["statement", "status", "measurement"]);
  const bundle = given as Bundle;
  requireShape("bundle.status", bundle.status, LIST);
  const evaluation = openEvaluation(opening, bundle, trust);
  const statement = openEnvelope(opening, STATEMENT, "statement", bundle.statement, trust);
  const status = bundle.status.map((entry, index) => openEnvelope(opening, STATUS, `status[${index}]`, entry, trust));
  const measurement = openEnvelope(opening, MEASUREMENT, "measurement", bundle.measurement, trust);
  const artifacts = [...evaluation.artifacts, statement, ...status, measurement];
  return { ...evaluation, statement, status, measurement, artifacts };
}

export type OwnArtifact<Predicate> = Omit<Artifact<Predicate>, "signing">;

/** Reads an envelope that a signer refers to. Signatures are not checked, because a signer has no trust context. */
export function readOwn<Predicate>(form: Form<Predicate>, path: string, envelope: Envelope): OwnArtifact<Predicate> {
  const { payload, body } = asArgumentCheck(() => decodeEnvelope(OPENING, form, path, envelope));
  return { path, digest: digestBytes(payload), subject: body.subject, predicate: body.predicate };
}
