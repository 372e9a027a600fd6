// Generated cases about evidence that belongs to another tenant.

import fc from "fast-check";
import { quoted } from "../../../engine/arbitraries.ts";
import { mutations } from "../../../engine/generate.ts";
import type { Misspelling } from "../../../engine/near-misses.ts";
import { type AqsChange, defect, mutation, variation } from "../encoder.ts";
import { LOCATIONS, type OtherTerms, withOtherTerms } from "../generate/artifacts.ts";
import { type AqsMutation, lookAlike, otherName, suffix } from "../generate/mutations.ts";
import type { LinkedRequest } from "../linked-request.ts";
import { theStatement } from "./selectors.ts";
import { edited, inContextOnly, onLinked, smuggled, VALID, withContext } from "./steps.ts";
import { wholeBundle } from "./terms.ts";

const TENANT = "AQS-CROSS-TENANT";
/** Some of the drawn names are equal after normalization, and the draft does not say how names are compared. */
const OTHER_NAME = ["BINDING-EXACT-TEXT", TENANT];

export const otherTenant = otherName.map(
  (misspell): OtherTerms =>
    (own) => {
      const tenant = misspell(own.tenant);
      return { description: `the tenant ${quoted(tenant)}`, terms: { tenant } };
    },
);

const withTenant = (
  names: fc.Arbitrary<Misspelling>,
  change: (tenant: string) => AqsMutation,
  setup?: AqsMutation,
) => ({
  draw: () =>
    mutations(
      names.map((misspell) => (twin: LinkedRequest) => change(misspell(twin.context.tenant))),
      fc.constant(setup),
    ),
});

const replayed = (tenant: string) =>
  mutation(`the same bundle is presented to the tenant ${quoted(tenant)}`, inContextOnly({ tenant }));

/** NFC, NFD and NFKC each change it. */
const UNNORMALIZED = "-\u00e9e\u0301\ufb01-x";
const accented = mutation(
  `the tenant ends in ${quoted(UNNORMALIZED)}`,
  withContext(({ tenant }) => ({ tenant: tenant + UNNORMALIZED })),
);

const pinnedByBundle = (tenant: string) =>
  mutation(
    `the whole bundle is for the tenant ${quoted(tenant)}, and contains a context that says so`,
    edited(wholeBundle, { tenant }),
    smuggled(() => ({ tenant })),
  );

const borrowedStatus = (tenant: string) =>
  mutation(
    `the status chain is about the same statement for the tenant ${quoted(tenant)}`,
    onLinked((linked) => {
      const statement = { ...theStatement(linked), tenant };
      for (const entry of linked.bundle.status) entry.statement = statement;
    }),
  );

const moved = (tenant: string) =>
  mutation(`the bundle and the context are for ${quoted(tenant)}`, withContext({ tenant }));

const onlyIn = (name: keyof typeof LOCATIONS, subject: string) =>
  defect(name, OTHER_NAME, `Only ${subject} is for another tenant`, withOtherTerms(LOCATIONS[name], otherTenant));

export const CROSS_TENANT_REPLAY: readonly AqsChange[] = [
  defect(
    "replayed",
    OTHER_NAME,
    "A bundle that has just qualified is presented to another tenant",
    withTenant(otherName, replayed),
  ),
  defect(
    "equivalent-name",
    OTHER_NAME,
    "A bundle is presented to a tenant whose name is equal only after normalization",
    withTenant(lookAlike, replayed, accented),
  ),
  onlyIn("statement", "the statement"),
  onlyIn("campaign", "one campaign"),
  onlyIn("measurement", "the measurement"),
  defect(
    "status",
    ["AQS-STATUS-CHAIN", TENANT],
    "The status chain is about another tenant's statement",
    withTenant(otherName, borrowedStatus),
  ),
  defect(
    "smuggled",
    [...OTHER_NAME, "AQS-NO-TRUST-FROM-BUNDLE"],
    "Another tenant's bundle contains its own context",
    withTenant(otherName, pinnedByBundle),
  ),
  variation(
    "own-bundle",
    VALID,
    "A second tenant presents its own bundle",
    withTenant(
      suffix.map((text) => (tenant) => tenant + text),
      moved,
    ),
  ),
];
