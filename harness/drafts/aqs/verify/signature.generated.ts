// All damage is to decoded bytes, after signing, and takes away a signature that the threshold needs.

import fc, { type Arbitrary } from "fast-check";
import { anyIndex, anyOf, byteMask, characterOf, counted, damaged, pick, quoted } from "../../../engine/arbitraries.ts";
import { mutations } from "../../../engine/generate.ts";
import type { Envelope } from "../../../jose/dsse.ts";
import { isObject } from "../../../json.ts";
import { dsseV1 } from "../bindings/dsse-v1/index.ts";
import { emiliaV2 } from "../bindings/emilia-v2/index.ts";
import type { AqsChange, AqsStep } from "../encoder.ts";
import { defect, mutation } from "../encoder.ts";
import { inPlaceOfSignature, spots } from "../generate/artifacts.ts";
import { type AqsDependent, nth } from "../generate/mutations.ts";
import { unfounded } from "./steps.ts";

const SIGNATURE = "AQS-VERIFY-SIGNATURE";
const UNVERIFIED = unfounded("VERIFIED");

const wrongBit = fc.tuple(spots, anyIndex).map(
  ([spot, index]): AqsDependent =>
    (twin) => {
      const { target, words } = spot(twin);
      return mutation(
        `a signature on ${words} has one wrong bit`,
        inPlaceOfSignature(target, index, (old) => [{ ...old, damaged: true }]),
      );
    },
);

/** For each member of a written bundle that has any, its envelopes with their paths. */
function envelopesIn(bundle: unknown): { path: string; envelope: Envelope }[][] {
  const members = Object.entries(bundle as Record<string, Envelope | Envelope[]>).map(([member, held]) =>
    Array.isArray(held)
      ? held.map((envelope, index) => ({ path: `${member}[${index}]`, envelope }))
      : [{ path: member, envelope: held }],
  );
  return members.filter(([first]) => isObject(first?.envelope) && "payloadType" in first.envelope);
}

/** Gives the members that it changes, and words that complete "In the envelope, …". */
type Harm = (envelope: Envelope, next: Envelope) => { words: string; patch: Partial<Envelope> };

function inEnvelope(harms: Arbitrary<Harm>): AqsStep {
  const changes = fc.tuple(anyIndex, anyIndex, harms).map(
    ([member, index, harm]): AqsDependent =>
      (_, sent) => {
        const chosen = (members: ReturnType<typeof envelopesIn>) => pick(pick(members, member), index);
        const members = envelopesIn(sent.bundle);
        const [own, all] = [chosen(members), members.flat()];
        const { words, patch } = harm(own.envelope, pick(all, all.indexOf(own) + 1).envelope);
        return mutation(`in \`${own.path}\`, ${words}`, {
          sealed: ({ bundle }) => Object.assign(chosen(envelopesIn(bundle)).envelope, patch),
        });
      },
  );
  return {
    ...UNVERIFIED,
    sets: ["spare-signatures"],
    // Of a foreign format, nothing says which of its bytes are signed.
    notApplicableTo: (binding) =>
      [dsseV1, emiliaV2].includes(binding) ? undefined : `${binding.name} is not known to use DSSE envelopes`,
    draw: () => mutations(changes),
  };
}

/** Its words complete "The payload …". */
type Damage = (bytes: Buffer) => { words: string; bytes: Buffer };

const inPayload = (damages: Arbitrary<Damage>) =>
  inEnvelope(
    damages.map((damage) => ({ payload }) => {
      const { words, bytes } = damage(Buffer.from(payload, "base64"));
      return { words: `the payload ${words}`, patch: { payload: bytes.toString("base64") } };
    }),
  );

const inSignature = (damages: Arbitrary<Damage>) =>
  inEnvelope(
    fc.tuple(anyIndex, damages).map(([index, damage]) => ({ signatures }) => {
      const old = pick(signatures, index);
      const { words, bytes } = damage(Buffer.from(old.sig, "base64"));
      return {
        words: `${nth("signature", signatures, index)} ${words}`,
        patch: { signatures: signatures.with(index % signatures.length, { ...old, sig: bytes.toString("base64") }) },
      };
    }),
  );

const changedByte = fc.tuple(anyIndex, byteMask).map(
  ([index, mask]): Damage =>
    (bytes) => ({
      words: `has byte ${index % bytes.length} of ${bytes.length} changed by the mask 0x${mask.toString(16)}`,
      bytes: damaged(bytes, index, mask),
    }),
);

/** Mostly leaves canonical JSON of the right shape. */
const changedDigit = anyIndex.map(
  (index): Damage =>
    (bytes) => {
      const { index: offset } = pick([...bytes.toString("latin1").matchAll(/[2-9]/g)], index);
      return { words: `has another digit at byte ${offset}`, bytes: damaged(bytes, offset, 1) };
    },
);

const addedSpace = fc.tuple(characterOf(" \t\r\n"), fc.constantFrom("at its end", "at its start", "after its {")).map(
  ([space, where]): Damage =>
    (bytes) => {
      const offset = { "at its end": bytes.length, "at its start": 0, "after its {": 1 }[where];
      return {
        words: `has ${quoted(space)} ${where}`,
        bytes: Buffer.concat([bytes.subarray(0, offset), Buffer.from(space), bytes.subarray(offset)]),
      };
    },
);

const otherLength = anyOf<Damage>(
  fc.integer({ min: 1, max: 63 }).map((count) => (bytes) => ({
    words: `lacks its last ${counted(count, "byte")}`,
    bytes: bytes.subarray(0, -count),
  })),
  fc.uint8Array({ minLength: 1, maxLength: 8 }).map((more) => (bytes) => ({
    words: `is followed by 0x${Buffer.from(more).toString("hex")}`,
    bytes: Buffer.concat([bytes, more]),
  })),
);

const borrowed = fc.constant<Harm>((_, { signatures }) => ({
  words: "the signatures are those of the next envelope",
  patch: { signatures },
}));

export const BYTE_DAMAGE: readonly AqsChange[] = [
  defect("signature-bit", SIGNATURE, "A signature has one wrong bit", {
    ...UNVERIFIED,
    draw: () => mutations(wrongBit),
  }),
  defect("signature-byte", SIGNATURE, "Any byte of a signature is changed", inSignature(changedByte)),
  defect("signature-length", SIGNATURE, "A signature is cut short, or has more bytes", inSignature(otherLength)),
  defect("signature-moved", SIGNATURE, "An envelope has the signatures of another", inEnvelope(borrowed)),
  defect("payload-byte", SIGNATURE, "Any byte of a payload is changed", inPayload(changedByte)),
  defect("payload-digit", SIGNATURE, "A digit in a payload is changed", inPayload(changedDigit)),
  defect("white-space", [SIGNATURE, "AQS-EXACT-BYTES"], "White space is added to a payload", inPayload(addedSpace)),
];
