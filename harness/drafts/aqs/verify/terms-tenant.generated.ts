import fc from "fast-check";
import { quoted } from "../../../engine/arbitraries.ts";
import type { Misspelling } from "../../../engine/near-misses.ts";
import { HOLDERS, heldBy, type OtherTerms } from "../generate/artifacts.ts";
import {
  defect,
  lookAlike,
  otherName,
  plots,
  suffix,
  type Theme,
  type Twist,
  twist,
  variation,
} from "../generate/mutations.ts";
import { agreed, edited, linked, smuggled, trusted } from "./steps.ts";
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

const withTenant = (names: fc.Arbitrary<Misspelling>, change: (tenant: string) => Twist, setup?: Twist) => ({
  plots: () =>
    plots(
      names.map((misspell) => (twin) => change(misspell(twin.context.tenant))),
      fc.constant(setup),
    ),
});

const replayed = (tenant: string) =>
  twist(`the same bundle is shown to the tenant ${quoted(tenant)}`, trusted({ tenant }));

/** NFC, NFD and NFKC each change it. */
const UNNORMALIZED = "-\u00e9e\u0301\ufb01-x";
const accented = twist(
  `the tenant ends in ${quoted(UNNORMALIZED)}`,
  agreed(({ tenant }) => ({ tenant: tenant + UNNORMALIZED })),
);

const pinnedByBundle = (tenant: string) =>
  twist(
    `the whole bundle is for the tenant ${quoted(tenant)}, and brings a context that says so`,
    edited(wholeBundle, { tenant }),
    smuggled(() => ({ tenant })),
  );

const borrowedStatus = (tenant: string) =>
  twist(
    `the status chain is of the same statement for the tenant ${quoted(tenant)}`,
    linked((world) => {
      const statement = { ...theStatement(world), tenant };
      for (const entry of world.bundle.status) entry.statement = statement;
    }),
  );

const moved = (tenant: string) => twist(`the bundle and the context are for ${quoted(tenant)}`, agreed({ tenant }));

const alone = (name: keyof typeof HOLDERS, subject: string) =>
  defect(name, TENANT, `${subject} alone is for another tenant`, heldBy(HOLDERS[name], otherTenant));

export const CROSS_TENANT_REPLAY: readonly Theme[] = [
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
    "A second tenant shows a bundle of its own",
    withTenant(
      suffix.map((text) => (tenant) => tenant + text),
      moved,
    ),
  ),
];
