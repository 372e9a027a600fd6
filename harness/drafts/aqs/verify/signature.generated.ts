// Generated cases with damaged bytes. Each changes decoded bytes after signing, and invalidates a signature that the
// threshold needs.

import fc, { type Arbitrary } from "fast-check";
import { anyIndex, anyOf, byteMask, characterOf, damaged, pick, quoted } from "../../../engine/arbitraries.ts";
import { mutations } from "../../../engine/generate.ts";
import type { Envelope } from "../../../jose/dsse.ts";
import { isObject } from "../../../json.ts";
import { pluralize } from "../../../text.ts";
import { dsseV1 } from "../bindings/dsse-v1/index.ts";
import { emiliaV2 } from "../bindings/emilia-v2/index.ts";
import { type AqsChange, type AqsStep, defect, mutation } from "../encoder.ts";
import { anyArtifact, replaceSignature } from "../generate/artifacts.ts";
import { type AqsDependentMutation, nth } from "../generate/mutations.ts";
import { unfounded } from "./steps.ts";

const SIGNATURE = "AQS-VERIFY-SIGNATURE";
const NOT_VERIFIED = unfounded("VERIFIED");

const wrongBit = fc.tuple(anyArtifact, anyIndex).map(
  ([choose, index]): AqsDependentMutation =>
    (twin) => {
      const { selector, description } = choose(twin);
      return mutation(
        `a signature on ${description} has one wrong bit`,
        replaceSignature(selector, index, (old) => [{ ...old, damaged: true }]),
      );
    },
);

/** The envelopes of an encoded bundle, with their paths, grouped by the member that contains them. */
function envelopesIn(bundle: unknown): { path: string; envelope: Envelope }[][] {
  const members = Object.entries(bundle as Record<string, Envelope | Envelope[]>).map(([member, value]) =>
    Array.isArray(value)
      ? value.map((envelope, index) => ({ path: `${member}[${index}]`, envelope }))
      : [{ path: member, envelope: value }],
  );
  return members.filter(([first]) => isObject(first?.envelope) && "payloadType" in first.envelope);
}

/** Returns the changed members, and a description that completes "In the envelope, …". */
type EnvelopeDamage = (envelope: Envelope, next: Envelope) => { description: string; patch: Partial<Envelope> };

function inEnvelope(damages: Arbitrary<EnvelopeDamage>): AqsStep {
  const changes = fc.tuple(anyIndex, anyIndex, damages).map(
    ([member, index, damage]): AqsDependentMutation =>
      (_, sent) => {
        const chosen = (members: ReturnType<typeof envelopesIn>) => pick(pick(members, member), index);
        const members = envelopesIn(sent.bundle);
        const [own, all] = [chosen(members), members.flat()];
        const { description, patch } = damage(own.envelope, pick(all, all.indexOf(own) + 1).envelope);
        return mutation(`in \`${own.path}\`, ${description}`, {
          sealed: ({ bundle }) => Object.assign(chosen(envelopesIn(bundle)).envelope, patch),
        });
      },
  );
  return {
    ...NOT_VERIFIED,
    sets: ["spare-signatures"],
    // In a user's own format, the suite cannot know which bytes are signed.
    notApplicableTo: (binding) =>
      [dsseV1, emiliaV2].includes(binding) ? undefined : `${binding.name} is not known to use DSSE envelopes`,
    draw: () => mutations(changes),
  };
}

/** The description completes "The payload …". */
type Damage = (bytes: Buffer) => { description: string; bytes: Buffer };

const inPayload = (damages: Arbitrary<Damage>) =>
  inEnvelope(
    damages.map((damage) => ({ payload }) => {
      const { description, bytes } = damage(Buffer.from(payload, "base64"));
      return { description: `the payload ${description}`, patch: { payload: bytes.toString("base64") } };
    }),
  );

const inSignature = (damages: Arbitrary<Damage>) =>
  inEnvelope(
    fc.tuple(anyIndex, damages).map(([index, damage]) => ({ signatures }) => {
      const old = pick(signatures, index);
      const { description, bytes } = damage(Buffer.from(old.sig, "base64"));
      return {
        description: `${nth("signature", signatures, index)} ${description}`,
        patch: { signatures: signatures.with(index % signatures.length, { ...old, sig: bytes.toString("base64") }) },
      };
    }),
  );

const changedByte = fc.tuple(anyIndex, byteMask).map(
  ([index, mask]): Damage =>
    (bytes) => ({
      description: `has byte ${index % bytes.length} of ${bytes.length} changed by the mask 0x${mask.toString(16)}`,
      bytes: damaged(bytes, index, mask),
    }),
);

/** The payload usually remains canonical JSON of the right shape. */
const changedDigit = anyIndex.map(
  (index): Damage =>
    (bytes) => {
      const { index: offset } = pick([...bytes.toString("latin1").matchAll(/[2-9]/g)], index);
      return { description: `has another digit at byte ${offset}`, bytes: damaged(bytes, offset, 1) };
    },
);

const addedSpace = fc.tuple(characterOf(" \t\r\n"), fc.constantFrom("at its end", "at its start", "after its {")).map(
  ([space, where]): Damage =>
    (bytes) => {
      const offset = { "at its end": bytes.length, "at its start": 0, "after its {": 1 }[where];
      return {
        description: `has ${quoted(space)} ${where}`,
        bytes: Buffer.concat([bytes.subarray(0, offset), Buffer.from(space), bytes.subarray(offset)]),
      };
    },
);

const otherLength = anyOf<Damage>(
  fc.integer({ min: 1, max: 63 }).map((count) => (bytes) => ({
    description: `lacks its last ${pluralize(count, "byte")}`,
    bytes: bytes.subarray(0, -count),
  })),
  fc.uint8Array({ minLength: 1, maxLength: 8 }).map((more) => (bytes) => ({
    description: `is followed by 0x${Buffer.from(more).toString("hex")}`,
    bytes: Buffer.concat([bytes, more]),
  })),
);

const borrowed = fc.constant<EnvelopeDamage>((_, { signatures }) => ({
  description: "the signatures are those of the next envelope",
  patch: { signatures },
}));

export const BYTE_DAMAGE: readonly AqsChange[] = [
  defect("signature-bit", SIGNATURE, "A signature has one wrong bit", {
    ...NOT_VERIFIED,
    draw: () => mutations(wrongBit),
  }),
  defect("signature-byte", SIGNATURE, "Any byte of a signature is changed", inSignature(changedByte)),
  defect(
    "signature-length",
    ["BINDING-FORM", SIGNATURE],
    "A signature is truncated, or has extra bytes",
    inSignature(otherLength),
  ),
  defect("signature-moved", SIGNATURE, "An envelope has the signatures of another", inEnvelope(borrowed)),
  defect("payload-byte", SIGNATURE, "Any byte of a payload is changed", inPayload(changedByte)),
  defect("payload-digit", SIGNATURE, "A digit in a payload is changed", inPayload(changedDigit)),
  defect(
    "white-space",
    ["BINDING-FORM", SIGNATURE, "AQS-EXACT-BYTES"],
    "White space is added to a payload",
    inPayload(addedSpace),
  ),
];
