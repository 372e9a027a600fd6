import fc from "fast-check";
import { quoted } from "../../../engine/arbitraries.ts";
import { mutations } from "../../../engine/generate.ts";
import type { Misspelling } from "../../../engine/near-misses.ts";
import { type AqsChange, defect, mutation, variation } from "../encoder.ts";
import { HOLDERS, heldBy, type OtherTerms } from "../generate/artifacts.ts";
import { type AqsMutation, lookAlike, otherName, suffix } from "../generate/mutations.ts";
import type { LinkedRequest } from "../linked-request.ts";
import { agreed, edited, linked, smuggled, trusted, VALID } from "./steps.ts";
import { theStatement } from "./targets.ts";
import { wholeBundle } from "./terms.ts";

const TENANT = "AQS-CROSS-TENANT";

export const otherTenant = otherName.map(
  (misspell): OtherTerms =>
    (own) => {
      const tenant = misspell(own.tenant);
      return { words: `the tenant ${quoted(tenant)}`, terms: { tenant } };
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
  mutation(`the same bundle is shown to the tenant ${quoted(tenant)}`, trusted({ tenant }));

/** NFC, NFD and NFKC each change it. */
const UNNORMALIZED = "-\u00e9e\u0301\ufb01-x";
const accented = mutation(
  `the tenant ends in ${quoted(UNNORMALIZED)}`,
  agreed(({ tenant }) => ({ tenant: tenant + UNNORMALIZED })),
);

const pinnedByBundle = (tenant: string) =>
  mutation(
    `the whole bundle is for the tenant ${quoted(tenant)}, and brings a context that says so`,
    edited(wholeBundle, { tenant }),
    smuggled(() => ({ tenant })),
  );

const borrowedStatus = (tenant: string) =>
  mutation(
    `the status chain is of the same statement for the tenant ${quoted(tenant)}`,
    linked((world) => {
      const statement = { ...theStatement(world), tenant };
      for (const entry of world.bundle.status) entry.statement = statement;
    }),
  );

const moved = (tenant: string) => mutation(`the bundle and the context are for ${quoted(tenant)}`, agreed({ tenant }));

const alone = (name: keyof typeof HOLDERS, subject: string) =>
  defect(name, TENANT, `${subject} alone is for another tenant`, heldBy(HOLDERS[name], otherTenant));

export const CROSS_TENANT_REPLAY: readonly AqsChange[] = [
  defect(
    "replayed",
    TENANT,
    "A bundle that has just qualified is shown to another tenant",
    withTenant(otherName, replayed),
  ),
  defect(
    "equivalent-name",
    TENANT,
    "A bundle is shown to a tenant whose name is equal only once it is normalized",
    withTenant(lookAlike, replayed, accented),
  ),
  alone("statement", "The statement"),
  alone("campaign", "One campaign"),
  alone("measurement", "The measurement"),
  defect(
    "status",
    ["AQS-STATUS-CHAIN", TENANT],
    "The status chain is of another tenant's statement",
    withTenant(otherName, borrowedStatus),
  ),
  defect(
    "smuggled",
    [TENANT, "AQS-NO-TRUST-FROM-BUNDLE"],
    "Another tenant's bundle brings a context of its own",
    withTenant(otherName, pinnedByBundle),
  ),
  variation(
    "own-bundle",
    VALID,
    "A second tenant shows a bundle of its own",
    withTenant(
      suffix.map((text) => (tenant) => tenant + text),
      moved,
    ),
  ),
];
