// The known faults, under the names that they have in reports/haproxy/README.md.
import type { Result } from "../../harness/protocol/report.ts";

interface Fault {
  /** The direction of its `cases`. */
  fails: "open" | "closed";
  /** The fixed cases that show it, without `aacp.verify/`. */
  cases: string[];
  /** The cases that show it and are newer than the published report. */
  newer?: RegExp;
  /** How a generated case that shows it is described. */
  drawn?: RegExp;
}

const inBoth = (...names: string[]) => names.flatMap((name) => [`json/header-${name}`, `json/claims-${name}`]);

export const FAULTS = {
  NUL: {
    fails: "open",
    cases: ["iss", "aud", "profile"].flatMap((name) => [`${name}/trailing-nul`, `${name}/nul-and-text`]),
  },
  "Negative time": { fails: "open", cases: ["exp/negative", "exp/wraps-to-future"], newer: /^duration\/.+-wraps-/ },
  "Repeated name": {
    fails: "open",
    cases: ["alg", "typ", "exp", "aud-escaped", "capabilities", "nested"].map((name) => `json/repeated-${name}`),
    newer: /^(status-jwt\/repeated-|json-member\/.+-then-)/,
    drawn: /appears again, last/,
  },
  "Not JSON": {
    fails: "open",
    cases: [
      ...inBoth("unclosed", "trailing-text", "two-objects", "trailing-nul", "trailing-comma", "comment"),
      ...inBoth("single-quotes", "nan", "raw-control", "invalid-byte", "overlong", "encoded-surrogate"),
    ],
    newer: /^(json-syntax\/|status-jwt\/(header|claims)-)/,
  },
  Padding: {
    fails: "open",
    cases: ["base64url/header-padded", "base64url/claims-padded"],
    newer: /^status-jwt\/.+-padded$/,
  },
  "Wide signature": { fails: "open", cases: ["ES256", "ES384", "ES512"].map((alg) => `ecdsa/widened@${alg}`) },
  "Escaped solidus": {
    fails: "closed",
    cases: ["json/escaped-solidus"],
    newer: /^status-jwt\/escaped-solidus$/,
    drawn: /is written `\\\/`/,
  },
  "Escaped name": {
    fails: "closed",
    cases: inBoth("escaped-names"),
    newer: /^status-jwt\/.+-escaped-names$/,
    drawn: /`\\u` escape in each name/,
  },
  Exponent: { fails: "closed", cases: ["exp/exponent"], newer: /^notation\/.+-exponent$/ },
  "Empty object": { fails: "open", cases: ["claim/nbf-empty-object", "status/reference-empty"] },
} satisfies Record<string, Fault>;

export type FaultName = keyof typeof FAULTS;

export function isTraced({ id, fails, generated }: Result): boolean {
  const name = id.replace("aacp.verify/", "");
  const shows = ({ cases, drawn }: Fault) => (generated ? drawn?.test(generated.drawn ?? "") : cases.includes(name));
  return Object.values<Fault>(FAULTS).some(
    (fault) => (fault.fails === fails && shows(fault)) || fault.newer?.test(name),
  );
}
