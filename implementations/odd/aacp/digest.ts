import { digester } from "../../faulty/aacp/digest/canonical.ts";
import { enforce } from "../../faulty/aacp/parts.ts";
import { checkNamesAreUnique, DIGEST_STEPS, parseManifest } from "../../reference/aacp/digest-steps.ts";
import { niOf } from "../../reference/aacp/values.ts";
import { oddVariants } from "../variants.ts";

const MAX_DEPTH = 12;

function depthOf(value: unknown): number {
  if (typeof value !== "object" || value === null) return 0;
  return 1 + Object.values(value).reduce((max: number, member) => Math.max(max, depthOf(member)), 0);
}

function isExact(literal: string): boolean {
  const value = Number(literal);
  // Neither a negative zero nor an underflow.
  if (value === 0) return /^[0.]+(?:e|$)/i.test(literal);
  if (!/^-?\d+$/.test(literal)) return true;
  return BigInt(value) === BigInt(literal) && String(value) === literal;
}

function checkNothingIsAmbiguous(manifest: unknown, text = ""): void {
  enforce(depthOf(manifest) <= MAX_DEPTH);
  enforce(!/\p{Noncharacter_Code_Point}/u.test(JSON.stringify(manifest)));
  const outsideStrings = text.replace(/\\./g, "").replace(/"[^"]*"/g, "");
  enforce((outsideStrings.match(/-?\d[\d.e+-]*/gi) ?? []).every(isExact));
}

export const withAuthority = (digest: string) =>
  `${digest.replace("///", "//digests.example.org/")}?ct=application/json`;

export const ODD_DIGESTERS = oddVariants("aacp.digest", [
  {
    name: "refuses-all-it-may",
    how: "It refuses -0, underflow, inexact integers, noncharacters and a 13th level (spec/protocol.md).",
    start: () => digester({ checks: [...DIGEST_STEPS.checks, checkNothingIsAmbiguous] }),
  },
  {
    name: "digests-all-it-may",
    how: "It drops a byte-order mark, and keeps the last of a repeated name (spec/protocol.md).",
    start: () =>
      digester({
        parse: (text) => parseManifest(text.replace(/^\ufeff/, "")),
        checks: DIGEST_STEPS.checks.filter((check) => check !== checkNamesAreUnique),
      }),
  },
  {
    name: "authority",
    how: "Its ni URI has an authority and a query.",
    start: () => digester({ hash: (text) => withAuthority(niOf(text)) }),
  },
]);
