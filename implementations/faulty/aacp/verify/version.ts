import { compareVersions, isUri, isVersion } from "../../../reference/aacp/values.ts";
import { isObject, isString } from "../../../reference/json.ts";
import type { AacpSlip } from "../../variant.ts";
import { shapes, verifier } from "./verifier.ts";

function ordering(meets: (held: string, least: string) => boolean) {
  return verifier({
    checkProfileVersion: ({ claims }, { profileVersion }) => meets(claims.aacp_profile.version, profileVersion),
  });
}

function reading(isReadable: (version: string) => boolean) {
  const fits = (profile: unknown) =>
    isObject(profile) && isUri(profile.id) && isString(profile.version) && isReadable(profile.version);
  return verifier({ checkClaimShapes: shapes({ aacp_profile: fits }) });
}

const rewritten = (change: (components: string[]) => unknown[]) => (held: string, least: string) =>
  compareVersions(change(held.split(".")).join("."), change(least.split(".")).join(".")) >= 0;

export const VERSION_SLIPS: AacpSlip[] = [
  {
    name: "version-later-leading-zero",
    breaks: "AACP-VERSION-GRAMMAR",
    how: "It bars a leading zero in the first component only.",
    start: () => reading((version) => /^(0|[1-9]\d*)(\.\d+)*$/.test(version)),
  },
  {
    name: "version-final-newline",
    breaks: "AACP-VERSION-GRAMMAR",
    how: "Its pattern ends in a $ that, as in Python, also matches before a final line break.",
    start: () => reading((version) => isVersion(version.replace(/\n$/, ""))),
  },
  {
    name: "version-components-as-text",
    breaks: "AACP-VERSION-ORDER",
    how: "It splits versions at the dots, but compares the components as text.",
    start: () =>
      ordering((held, least) => {
        const pad = (version: string) => `${version.replace(/(\.0)+$/, "")}.`;
        return pad(held) >= pad(least);
      }),
  },
  {
    name: "version-as-doubles",
    breaks: "AACP-VERSION-ORDER",
    how: "It reads each component as a double, which merges large neighbours.",
    start: () => ordering(rewritten((parts) => parts.map((part) => BigInt(Math.min(Number(part), Number.MAX_VALUE))))),
  },
  {
    name: "version-four-components",
    breaks: "AACP-VERSION-ORDER",
    how: "It compares four components at most, as .NET's Version does.",
    start: () => ordering(rewritten((parts) => parts.slice(0, 4))),
  },
  {
    name: "version-zipped",
    breaks: "AACP-VERSION-ORDER",
    how: "It stops comparing where the shorter version ends.",
    start: () => ordering((held, least) => rewritten((parts) => parts.slice(0, held.split(".").length))(held, least)),
  },
  {
    name: "version-major-only",
    breaks: "AACP-VERIFY-VERSION",
    how: "It asks only that the major version be high enough.",
    start: () => ordering(rewritten((parts) => parts.slice(0, 1))),
  },
  {
    name: "exact-version-by-prefix",
    breaks: "AACP-VERIFY-VERSION",
    how: "It declares an exact match, but takes 2.0.1 for 2.0.",
    declares: { versionMatch: "exact" },
    start: () => ordering((held, least) => compareVersions(held, least) === 0 || held.startsWith(`${least}.`)),
  },
];
