import { OPERATIONS } from "../../harness/drafts/index.ts";
import { conclusions } from "../../harness/engine/verdict.ts";
import type { Report, Result } from "../../harness/protocol/report.ts";

export const HOSTILE =
  "</script></pre><img src=x onerror=alert(1)>\"'`|]]>&amp;[a](javascript:alert(1)) @a\n# b\0\x1b[2J\u202e\ud800\uffff";

const segment = (value: object) => Buffer.from(JSON.stringify(value)).toString("base64url");
export const tokenWith = (claims: object) => `${segment({ alg: "ES256" })}.${segment(claims)}.AAAA`;

export function result(name: string, more: Partial<Result> = {}): Result {
  const facts = { operation: "aacp.verify", requirements: ["JWS-CRIT"], description: `About ${name}` };
  return { id: `aacp.verify/${name}`, outcome: "pass", answer: "refused", ...facts, ...more };
}

export function reportOf(results: Result[], more: Partial<Report> = {}): Report {
  const implementation = { protocol: 1 as const, name: "example", version: "1.0", operations: ["aacp.verify"] };
  const facts = { implementation, results, formatGaps: [], narrowedBy: [], featuresLeftOut: [], ...more };
  return {
    ...{ format: 1, suite: { name: "agent-conformance", version: "0.0.1" }, seed: "default", invocation: [] },
    ...{ selection: { only: [], skip: [], vectors: false }, caseSetDigest: "ni", runs: 40, properties: [] },
    ...{ traces: "default", timing: { startedAt: "2026-01-01T00:00:00Z", milliseconds: 1 } },
    ...facts,
    ...conclusions(facts, OPERATIONS),
  };
}

export const MIXED = reportOf(
  [
    result("valid", { reason: "all is well" }),
    result("closed", { outcome: "fail", fails: "closed", requirements: ["FUTURE-RULE"] }),
    result("open", {
      ...{ outcome: "fail", fails: "open", twin: "aacp.verify/valid", expected: ["refused"], answer: "accepted" },
      request: { credential: tokenWith({ aud: "other.example" }) },
      twinRequest: { credential: tokenWith({ aud: "api.example" }) },
    }),
    result("warned", { outcome: "warn", fails: "open" }),
    result("crashed", { outcome: "error", detail: "it exited" }),
    result("skipped", { outcome: "skip", skipped: "feature", detail: "needs the feature status" }),
    result("bundle", { id: "aqs.verify/bundle@dsse-v1", operation: "aqs.verify", binding: "dsse-v1" }),
  ],
  { featuresLeftOut: ["status"] },
);

/** A report that has `text` in every member that can contain text. */
export function reportWithText(text: string): Report {
  const replayed = { traces: 1, missed: 1, steps: [{ step: text, model: text, implementation: text }] };
  const texts = { description: text, answer: text, reason: text, detail: text, binding: text, twin: text, replayed };
  const requests = { request: { [text]: tokenWith({ text }) }, twinRequest: { text } };
  return reportOf(
    [
      result("said", texts),
      result(text, { ...texts, ...requests, outcome: "fail", requirements: [text] }),
      result("error", { ...texts, outcome: "error" }),
      result("skip", { ...texts, outcome: "skip", skipped: "unsupported" }),
    ],
    {
      implementation: { protocol: 1, name: text, version: text, note: text, fixed: [text], operations: [text] },
      formatGaps: [{ binding: text, requirement: text, gap: text }],
      ...{ seed: text, invocation: [text], narrowedBy: [text], featuresLeftOut: [text] },
    },
  );
}
