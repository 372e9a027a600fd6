import { compareVersions, isUri, isVersion } from "../../../reference/aacp/values.ts";
import { isObject, isString } from "../../../reference/json.ts";
import type { AacpFault } from "../../variant.ts";
import { shapes, verifier } from "./verifier.ts";

function withVersionOrder(meets: (held: string, min: string) => boolean) {
  return verifier({
    checkProfileVersion: ({ claims }, { profileVersion }) => meets(claims.aacp_profile.version, profileVersion),
  });
}

function withVersionSyntax(isReadable: (version: string) => boolean) {
  const isValid = (profile: unknown) =>
    isObject(profile) && isUri(profile.id) && isString(profile.version) && isReadable(profile.version);
  return verifier({ checkClaimShapes: shapes({ aacp_profile: isValid }) });
}

const rewritten = (change: (components: string[]) => unknown[]) => (held: string, min: string) =>
  compareVersions(change(held.split(".")).join("."), change(min.split(".")).join(".")) >= 0;

export const VERSION_FAULTS: AacpFault[] = [
  {
    name: "version-later-leading-zero",
    breaks: "AACP-VERSION-GRAMMAR",
    how: "It rejects a leading zero in the first component only.",
    start: () => withVersionSyntax((version) => /^(0|[1-9]\d*)(\.\d+)*$/.test(version)),
  },
  {
    name: "version-final-newline",
    breaks: "SUITE-CLAIM-FORM",
    how: "Its pattern ends in a $ that, as in Python, also matches before a final line break.",
    start: () => withVersionSyntax((version) => isVersion(version.replace(/\n$/, ""))),
  },
  {
    name: "version-components-as-text",
    breaks: "AACP-VERSION-ORDER",
    how: "It splits versions at the dots, but compares the components as text.",
    start: () =>
      withVersionOrder((held, min) => {
        const pad = (version: string) => `${version.replace(/(\.0)+$/, "")}.`;
        return pad(held) >= pad(min);
      }),
  },
  {
    name: "version-as-doubles",
    breaks: "AACP-VERSION-ORDER",
    how: "It reads each component as a double, which cannot distinguish large integers.",
    start: () =>
      withVersionOrder(rewritten((parts) => parts.map((part) => BigInt(Math.min(Number(part), Number.MAX_VALUE))))),
  },
  {
    name: "version-four-components",
    breaks: "AACP-VERSION-ORDER",
    how: "It compares four components at most, as .NET's Version does.",
    start: () => withVersionOrder(rewritten((parts) => parts.slice(0, 4))),
  },
  {
    name: "version-zipped",
    breaks: "AACP-VERSION-ORDER",
    how: "It stops comparing where the shorter version ends.",
    start: () =>
      withVersionOrder((held, min) => rewritten((parts) => parts.slice(0, held.split(".").length))(held, min)),
  },
  {
    name: "version-major-only",
    breaks: "AACP-VERIFY-VERSION",
    how: "It checks only that the major version is high enough.",
    start: () => withVersionOrder(rewritten((parts) => parts.slice(0, 1))),
  },
  {
    name: "exact-version-by-prefix",
    breaks: "SUITE-VERSION-MATCH",
    how: "It declares an exact match, but accepts 2.0.1 for 2.0.",
    declares: { versionMatch: "exact" },
    start: () => withVersionOrder((held, min) => compareVersions(held, min) === 0 || held.startsWith(`${min}.`)),
  },
];
