import { ANYTHING, array, type Members, OBJECT, STRING, strictObject } from "../../validation.ts";
import { digestBytes, digestJson, type Envelope, pae, parsePayload } from "../dsse.ts";
import { refuse } from "../errors.ts";
import { plainJson, requireMembers, requireShape } from "../input.ts";
import type { PublicKey } from "../keys.ts";
import { isGoodSignature } from "../keys.ts";
import type { Bundle } from "./artifacts.ts";
import type { Role, TrustPolicy } from "./context.ts";
import { FORM_CHECKS, type FormCheck } from "./envelope-checks.ts";
import type { Artifact, Evidence, Signing } from "./evidence.ts";
import { FORMS } from "./forms.ts";
import { importKey, type Trust } from "./trust.ts";
import { decodeStrictly, KEYID } from "./values.ts";

/** The rules for decoding and checking one envelope. */
export interface Opening {
  readonly decodeBase64: typeof decodeBase64;
  readonly formChecks: readonly FormCheck[];
  readonly signedBytes: typeof pae;
  readonly isGoodSignature: typeof isGoodSignature;
}

export const OPENING: Opening = { decodeBase64, formChecks: FORM_CHECKS, signedBytes: pae, isGoodSignature };

const MAX_PAYLOAD_BYTES = 1_048_576;
const MAX_SIGNATURE_BYTES = 512;
const BYTE_ORDER_MARK = Buffer.from("\ufeff");

const ENVELOPE = strictObject({
  payloadType: STRING,
  payload: STRING,
  signatures: array(strictObject({ keyid: KEYID, sig: STRING }), 1, 8),
});
const BUNDLE_MEMBERS: Members<Bundle> = {
  candidate_manifest: plainJson(OBJECT),
  campaigns: array(OBJECT, 1, 32),
  test_results: array(OBJECT, 0, 4096),
  agent_evaluation_evidence: array(OBJECT, 1, 32),
  qualification_statement: ANYTHING,
  qualification_status_chain: array(OBJECT, 1, 256),
  qualification_status_observation: ANYTHING,
  runtime_measurement: ANYTHING,
};
const BUNDLE = strictObject(BUNDLE_MEMBERS);

export function decodeBase64(path: string, text: string, maxBytes: number): Buffer {
  const bytes = decodeStrictly(text, "base64");
  if (!bytes?.length) refuse("malformed", `${path} is not padded, standard base64`);
  if (bytes.length > maxBytes) refuse("too_large", `${path} has over ${maxBytes} bytes`);
  return bytes;
}

export function openEnvelope<Body>(
  opening: Opening,
  role: Role,
  path: string,
  given: unknown,
  { trust }: Trust,
): Artifact<Body> {
  requireShape(path, given, ENVELOPE);
  const envelope = given as Envelope;
  const payload = opening.decodeBase64(`${path}.payload`, envelope.payload, MAX_PAYLOAD_BYTES);
  const json = payload.subarray(0, 3).equals(BYTE_ORDER_MARK) ? payload.subarray(3) : payload;
  const body = parsePayload(path, json) as Record<string, unknown>;
  requireShape(`${path}.payload`, body, OBJECT);
  for (const check of opening.formChecks) check({ path, form: FORMS[role], envelope, json, body });
  const signing = examineSignatures(opening, path, envelope, payload, trust[role]);
  return { path, digest: digestBytes(payload), body: body as Body, signing };
}

function examineSignatures(
  opening: Opening,
  path: string,
  { payloadType, signatures }: Envelope,
  payload: Buffer,
  { keys, accepted_keyids, threshold }: TrustPolicy,
): Signing {
  const message = opening.signedBytes(payloadType, payload);
  const decoded = signatures.map(({ keyid = "", sig }, index) => {
    return { keyid, bytes: opening.decodeBase64(`${path}.signatures[${index}].sig`, sig, MAX_SIGNATURE_BYTES) };
  });
  const known = decoded.filter(({ keyid }) => Object.hasOwn(keys, keyid));
  const keyOf = (keyid: string) => importKey(keys[keyid] as string) as PublicKey;
  return {
    areKeysKnown: known.length === decoded.length,
    areAllGood: known.every(({ keyid, bytes }) => opening.isGoodSignature(message, bytes, keyOf(keyid))),
    meetsThreshold: known.filter(({ keyid }) => accepted_keyids.includes(keyid)).length >= threshold,
  };
}

type ListName = "campaigns" | "test_results" | "agent_evaluation_evidence" | "qualification_status_chain";

export function openBundle(opening: Opening, given: unknown, trust: Trust): Evidence {
  requireMembers(given, Object.keys(BUNDLE_MEMBERS));
  requireShape("bundle", given, BUNDLE);
  const bundle = given as Bundle;
  const openOne = <Body>(role: "qualification_statement" | "runtime_measurement") =>
    openEnvelope<Body>(opening, role, role, bundle[role], trust);
  const openAll = <Body>(role: Role, name: ListName) =>
    bundle[name].map((envelope, index) => openEnvelope<Body>(opening, role, `${name}[${index}]`, envelope, trust));
  const signed: Omit<Evidence, "manifest" | "manifestDigest" | "observation" | "artifacts"> = {
    plans: openAll("campaign", "campaigns"),
    results: openAll("test_result", "test_results"),
    reports: openAll("agent_evidence", "agent_evaluation_evidence"),
    statement: openOne("qualification_statement"),
    status: openAll("qualification_status", "qualification_status_chain"),
    measurement: openOne("runtime_measurement"),
  };
  const { candidate_manifest: manifest, qualification_status_observation: observation } = bundle;
  const artifacts = Object.values(signed).flat();
  return { ...signed, manifest, manifestDigest: digestJson(manifest), observation, artifacts };
}
