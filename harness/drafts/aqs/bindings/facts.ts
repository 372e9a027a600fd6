interface FactEntry {
  /** Completes "The format cannot carry …". */
  inWords: string;
  /** The draft demands it: a binding without it has a format gap under this requirement. */
  demandedBy?: string;
}

/** What one format can express and another cannot. A binding lists those that it has; all else is assumed. */
export const FACTS = {
  "policy-replay": {
    inWords: "a policy that a verifier can replay",
    demandedBy: "AQS-VERIFY-REPLAY",
  },
  "statement-expiry": { inWords: "a statement's expiry", demandedBy: "AQS-STATEMENT-EXPIRY" },
  "closed-result": { inWords: "a statement's closed result", demandedBy: "AQS-CLOSED-RESULT" },
  "manifest-environment": {
    inWords: "the evaluation environment in the manifest",
    demandedBy: "AQS-MANIFEST-ELEMENTS",
  },
  "covered-changes": { inWords: "changes that a policy covers" },
  "request-scope": { inWords: "an assignment's scope and vocabulary, for the verifier to compare with a request" },
  "unknown-members": { inWords: "an unknown member that is to be ignored" },
  "result-order": { inWords: "a binding order of the results in a bundle" },
  "free-result-order": { inWords: "results in any order" },
  "result-origin": { inWords: "the campaign and the run that a result belongs to" },
  "free-subject-order": { inWords: "subjects in any order" },
  es256: { inWords: "ES256 signatures, and a choice of pinned suites" },
  "named-parties": { inWords: "several parties in one role, each with keys of its own" },
  "key-aliases": { inWords: "one key that is pinned under two names" },
  "spare-signatures": { inWords: "signatures that do not count, beside those that do" },
  "element-names": { inWords: "a free list of elements, each with its kind and its name" },
  "several-methods": { inWords: "a list of accepted methods of measurement" },
  "remote-resources": { inWords: "an unpinned element other than the model" },
  "alias-resolution": { inWords: "an authenticated resolution of an alias" },
  "last-seen-digest": { inWords: "the digest of the last status seen" },
  "whole-chain": {
    inWords: "a rule that a status chain is whole, counted from 0, in order of time and by one authority",
  },
  "exact-limits": {
    inWords: "a rule for the very instant of a time limit: an end excludes it, a start or an age includes it",
  },
  "ignored-environment": { inWords: "a measured environment that is not compared with the manifest's" },
  "final-revocation": { inWords: "a revocation that is final" },
} as const satisfies Record<string, FactEntry>;

export type Fact = keyof typeof FACTS;

export function factEntry(fact: Fact): FactEntry {
  return FACTS[fact];
}
