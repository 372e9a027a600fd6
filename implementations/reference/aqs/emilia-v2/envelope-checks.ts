// Step 1: envelope and signature.
import { type Envelope, requireCanonical } from "../dsse.ts";
import { refuse } from "../errors.ts";
import { areDistinct, requireShape } from "../input.ts";
import type { InToto } from "./artifacts.ts";
import type { Evidence } from "./evidence.ts";
import type { Form } from "./forms.ts";

export interface Decoded {
  readonly path: string;
  readonly form: Form;
  readonly envelope: Envelope;
  /** The payload without its byte-order mark, which the format tolerates. */
  readonly json: Buffer;
  readonly body: Record<string, unknown>;
}

export type FormCheck = (decoded: Decoded) => void;

export const FORM_CHECKS: readonly FormCheck[] = [
  checkPayloadType,
  checkKeyIdsDistinct,
  checkCanonical,
  checkTypes,
  checkBodyShape,
  checkSubjects,
];

const PROFILE_MARKER = "EMILIA_GATE_QUALIFICATION_V2";

export function checkPayloadType({ path, envelope, form: { payloadType } }: Decoded): void {
  if (envelope.payloadType !== payloadType) refuse("unsupported", `${path}.payloadType is not ${payloadType}`);
}

/** A role never has one key under two ids, so this prevents a key from counting twice. */
export function checkKeyIdsDistinct({ path, envelope }: Decoded): void {
  if (!areDistinct(envelope.signatures.map(({ keyid }) => keyid))) refuse("malformed", `${path} has a duplicate keyid`);
}

export function checkCanonical({ path, json, body }: Decoded): void {
  requireCanonical(path, json, body);
}

export function checkTypes({ path, body, form }: Decoded): void {
  for (const [member, type] of Object.entries(form.types)) {
    if (body[member] !== type) refuse("unsupported", `${path}.${member} is not ${type}`);
  }
}

export function checkBodyShape({ path, body, form }: Decoded): void {
  requireShape(path, body, form.body);
}

export function checkSubjects({ path, body, form: { subjects } }: Decoded): void {
  if (!subjects) return;
  const subject = body.subject as InToto<unknown>["subject"];
  if (subject.length !== subjects.length || subject.some(({ name }, index) => name !== subjects[index])) {
    refuse("subjects_invalid", `${path} must have exactly the subjects ${subjects.join(", ")}, in that order`);
  }
}

export function checkProfileMarker({ statement }: Evidence): void {
  if (!statement.body.predicate.properties.includes(PROFILE_MARKER)) {
    refuse("unsupported", `The statement is missing the property ${PROFILE_MARKER}`);
  }
}

export function checkKeysKnown({ artifacts }: Evidence): void {
  const invalid = artifacts.find(({ signing }) => !signing.areKeysKnown);
  if (invalid) refuse("signer_untrusted", `${invalid.path} names a key that is not pinned for its role`);
}

export function checkSignatures({ artifacts }: Evidence): void {
  const invalid = artifacts.find(({ signing }) => !signing.areAllGood);
  if (invalid) refuse("signature_invalid", `${invalid.path} has an invalid signature`);
}

export function checkThresholds({ artifacts }: Evidence): void {
  const invalid = artifacts.find(({ signing }) => !signing.meetsThreshold);
  if (invalid) refuse("threshold_not_met", `${invalid.path} is signed by too few accepted keys`);
}
