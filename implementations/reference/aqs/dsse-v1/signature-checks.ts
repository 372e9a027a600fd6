// Step 1, second part: each envelope must have enough valid signatures from a pinned party.
import { isObject } from "../../json.ts";
import { type Envelope, pae } from "../dsse.ts";
import { refuse } from "../errors.ts";
import { isGoodSignature } from "../keys.ts";
import type { Artifact, Decoded, Evaluation, Signing } from "./evidence.ts";
import type { PinnedKey, PinnedParty, Terms } from "./trust.ts";

export interface SignatureRules {
  readonly decodeBase64: typeof decodeBase64;
  readonly partyOf: typeof partyOf;
  readonly keysNamedBy: typeof keysNamedBy;
  readonly signedBytes: typeof signedBytes;
  readonly isGoodSignature: typeof isGoodSignature;
  readonly hasPinnedSuite: typeof hasPinnedSuite;
  readonly countKeys: typeof countKeys;
}

export const SIGNATURE_RULES: SignatureRules = {
  decodeBase64,
  partyOf,
  keysNamedBy,
  signedBytes,
  isGoodSignature,
  hasPinnedSuite,
  countKeys,
};

/** Accepts either alphabet, with or without padding. Node's decoder alone would skip invalid characters. */
export function decodeBase64(text: unknown): Buffer | undefined {
  if (typeof text !== "string" || !/^[\w+/-]*={0,2}$/.test(text)) return undefined;
  const hasValidLength = text.endsWith("=") ? text.length % 4 === 0 : text.length % 4 !== 1;
  return hasValidLength ? Buffer.from(text, "base64") : undefined;
}

export function partyOf({ form, body }: Decoded, { parties }: Terms): PinnedParty | undefined {
  return parties[form.role]?.get((body.predicate as Record<string, string>)[form.signerMember] as string);
}

export function keysNamedBy(keyid: unknown, { keys }: PinnedParty): readonly PinnedKey[] {
  return keyid ? keys.filter(({ kid }) => kid === keyid) : keys;
}

export function signedBytes({ envelope, payload }: Decoded): Buffer {
  return pae(envelope.payloadType, payload);
}

export function hasPinnedSuite({ suite }: PinnedKey, { suites }: Terms): boolean {
  return suites.includes(suite);
}

/** Counts distinct keys. A key can appear in `signers` several times: for each valid signature and each of its ids. */
export function countKeys(signers: readonly PinnedKey[]): number {
  return new Set(signers.map(({ material }) => material)).size;
}

export function examineSignatures(rules: SignatureRules, decoded: Decoded, trust: Terms): Signing {
  const counts = (key: PinnedKey) => rules.hasPinnedSuite(key, trust);
  return examineEnvelope(rules, decoded.envelope, rules.signedBytes(decoded), rules.partyOf(decoded, trust), counts);
}

/** `counts` says whether a key's signature counts towards the threshold. */
export function examineEnvelope(
  rules: SignatureRules,
  { signatures }: Envelope,
  message: Buffer,
  party: PinnedParty | undefined,
  counts = (_key: PinnedKey) => true,
): Signing {
  const attempts = (signatures as readonly unknown[]).filter(isObject).map(({ keyid, sig }) => ({
    keys: party ? rules.keysNamedBy(keyid, party) : [],
    signature: rules.decodeBase64(sig),
  }));
  const signers = attempts.flatMap(({ keys, signature }) =>
    signature ? keys.filter((key) => rules.isGoodSignature(message, signature, key)) : [],
  );
  return {
    party,
    isByOtherKeys: attempts.length > 0 && attempts.every(({ keys }) => keys.length === 0),
    hasGoodSignature: signers.length > 0,
    countedKeys: rules.countKeys(signers.filter(counts)),
  };
}

export function isAccepted({ signing: { party, countedKeys } }: Artifact): boolean {
  return party !== undefined && countedKeys >= party.threshold;
}

// `checkAccepted` alone would refuse everything that the next two checks refuse. They exist to report the exact cause,
// which decides the claims.

export function checkSignersPinned({ artifacts }: Evaluation): void {
  const invalid = artifacts.find(({ signing }) => !signing.party || signing.isByOtherKeys);
  if (invalid) refuse("signer_untrusted", `${invalid.path} names a signer or a key that is not pinned for its role`);
}

export function checkSigned({ artifacts }: Evaluation): void {
  const invalid = artifacts.find(({ signing }) => !signing.hasGoodSignature);
  if (invalid) refuse("signature_invalid", `${invalid.path} has no valid signature from its signer`);
}

export function checkAccepted({ artifacts }: Evaluation): void {
  const invalid = artifacts.find((artifact) => !isAccepted(artifact));
  if (invalid) refuse("threshold_not_met", `${invalid.path} is signed by too few different keys of a pinned suite`);
}
