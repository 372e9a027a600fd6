// Evidence of authority, in the format of spec/gate-features.md.
import { envelope, pinnedParty, TOOLS } from "../../bindings/tools.ts";
import type { Party, Signature } from "../../linked-request.ts";
import { HOUR, party } from "../../scenario.ts";

export const EVIDENCE_TYPE = "application/vnd.agent-conformance.authority+json";

/** `name` is that of a history, because a gate may keep a party's keys under its id. */
export const authorityOf = (name: string, keyName = "approvals") =>
  party(`https://${keyName}.example.org/${name}`, keyName);

export const pinning = (...parties: Party[]) => parties.map((one) => pinnedParty(one, TOOLS));

/** The expiry is far enough from `now` for a gate on the real clock. */
export const claimsOf = (authority: Party, wanted: object, now: number) => ({
  authority: authority.id,
  ...wanted,
  expiresAt: now + 2 * HOUR,
});

export function evidenceOf(claims: unknown, signatures: readonly Signature[], type = EVIDENCE_TYPE) {
  return envelope(type, Buffer.from(TOOLS.canonical(claims)), signatures, TOOLS);
}
