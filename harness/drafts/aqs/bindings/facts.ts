interface FactEntry {
  /** Completes "The format cannot carry …". */
  description: string;
  /** The requirement of the draft that calls for it. A binding without it has a format gap under this requirement. */
  demandedBy?: string;
}

/** What only some formats can express. A binding lists those that it supports. Everything else is assumed. */
export const FACTS = {
  /** The policy applies to the results of all campaigns together. */
  "policy-replay": {
    description: "a policy that a verifier can replay",
    demandedBy: "AQS-VERIFY-REPLAY",
  },
  "statement-expiry": { description: "a statement's expiry", demandedBy: "AQS-STATEMENT-EXPIRY" },
  "closed-result": { description: "a statement's closed result", demandedBy: "AQS-CLOSED-RESULT" },
  "manifest-environment": {
    description: "the evaluation environment in the manifest",
    demandedBy: "AQS-MANIFEST-ELEMENTS",
  },
  "covered-changes": { description: "changes that a policy covers" },
  "request-scope": { description: "an assignment's scope and vocabulary, for the verifier to compare with a request" },
  "unknown-members": { description: "an unknown member that is to be ignored" },
  "result-order": { description: "a mandatory order of the results in a bundle" },
  "free-result-order": { description: "results in any order" },
  "result-origin": { description: "the campaign and the run that a result belongs to" },
  "free-subject-order": { description: "subjects in any order" },
  es256: { description: "ES256 signatures, and a choice of pinned suites" },
  "named-parties": { description: "several parties in one role, each with keys of its own" },
  "key-aliases": { description: "one key that is pinned under two names" },
  "spare-signatures": { description: "extra signatures that do not count toward the threshold" },
  "element-names": { description: "an arbitrary list of elements, each with its kind and its name" },
  "several-methods": { description: "a list of accepted measurement methods" },
  "remote-resources": { description: "an unpinned element other than the model" },
  "alias-resolution": { description: "an authenticated resolution of an alias" },
  "last-seen-digest": { description: "the digest of the last status seen" },
  "whole-chain": {
    description: "a rule that a status chain is complete, numbered from 0, in time order and from one authority",
  },
  "exact-limits": {
    description:
      "a rule for the exact instant of a time limit: an end is exclusive, and a start or a maximum age is inclusive",
  },
  "ignored-environment": { description: "a measured environment that is not compared with the manifest's" },
  "final-revocation": { description: "a revocation that is final" },
  "free-key-ids": { description: "any text as a key's id, and one id for two keys of a party" },
  "free-names": { description: "any text as a tenant, or as an action's id, name or resource" },
  "wide-numbers": { description: "times up to the year 9999, and counts up to 2^53 - 1" },
} as const satisfies Record<string, FactEntry>;

/** Something that only some formats can carry. {@link FACTS} describes each one. */
export type Fact = keyof typeof FACTS;

export function factEntry(fact: Fact): FactEntry {
  return FACTS[fact];
}
