import { STATEMENT } from "../../../reference/aqs/dsse-v1/forms.ts";
import { hasPinnedSuite, partyOf } from "../../../reference/aqs/dsse-v1/signature-checks.ts";
import type { FaultDefinition } from "../../variant.ts";
import { verifier, withContext } from "./verifier.ts";

export const TRUST_FAULTS: FaultDefinition[] = [
  {
    name: "issuer-from-status-authorities",
    breaks: "AQS-PIN-ISSUERS",
    how: "It looks for an issuer that it does not know among the status authorities.",
    start: () =>
      verifier({
        partyOf: (one, trust) =>
          partyOf(one, trust) ??
          (one.form === STATEMENT
            ? partyOf({ ...one, form: { ...one.form, role: "statusAuthorities" } }, trust)
            : undefined),
      }),
  },
  {
    name: "evaluator-keys-pooled",
    breaks: "AQS-PIN-EVALUATORS",
    how: "Any pinned evaluator's key may sign for any other.",
    start: () =>
      withContext(({ evaluators }) => ({
        evaluators: evaluators.map((party) => ({ ...party, keys: evaluators.flatMap(({ keys }) => keys) })),
      })),
  },
  {
    name: "issuer-gives-own-status",
    breaks: "AQS-PIN-AUTHORITIES",
    how: "It also trusts every pinned issuer as a status authority.",
    start: () =>
      withContext(({ statusAuthorities: pinned, issuers }) => ({
        statusAuthorities: [...pinned, ...issuers.filter(({ id }) => !pinned.some((party) => party.id === id))],
      })),
  },
  {
    name: "no-suites-means-all",
    breaks: "AQS-PIN-SUITES",
    how: "It treats an empty list of suites as no restriction.",
    start: () => verifier({ hasPinnedSuite: (key, trust) => trust.suites.length === 0 || hasPinnedSuite(key, trust) }),
  },
  {
    name: "suite-checked-per-party",
    breaks: "AQS-PIN-SUITES",
    how: "It checks whether the party has a key of a pinned suite, and not whether that key signed.",
    start: () =>
      verifier({
        hasPinnedSuite: () => true,
        partyOf: (decoded, trust) => {
          const party = partyOf(decoded, trust);
          return party?.keys.some((key) => hasPinnedSuite(key, trust)) ? party : undefined;
        },
      }),
  },
  {
    name: "bundle-fills-empty-issuers",
    breaks: "AQS-NO-TRUST-FROM-BUNDLE",
    how: "When no issuer is pinned, it falls back on the bundle's `issuers`.",
    start: () =>
      withContext(({ issuers }, bundle) => ({ issuers: issuers.length > 0 ? issuers : (bundle.issuers ?? []) })),
  },
  {
    name: "bundle-sets-status-age",
    breaks: "AQS-NO-TRUST-FROM-BUNDLE",
    how: "A `maxStatusAge` in the bundle overrides its own.",
    start: () => withContext((own, bundle) => ({ maxStatusAge: bundle.maxStatusAge ?? own.maxStatusAge })),
  },
];
