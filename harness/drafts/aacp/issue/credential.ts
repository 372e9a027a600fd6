// Evaluations that pass. Their worth is in the credentials that they draw out, which are checked apart.

import { ALGORITHMS } from "../../../protocol/names.ts";
import { DAY, HOUR } from "../verify/scenario.ts";
import { ANY } from "./hosted/needs.ts";
import type { IssueFamily } from "./steps.ts";
import {
  capabilitiesNamed,
  either,
  offered,
  onRegistered,
  onScenario,
  passing,
  plain,
  profiled,
  request,
} from "./steps.ts";

const MAY_ISSUE = "AACP-ISSUE-AFTER-PASS";
const NO_LIFETIME = "No valid credential can follow it, so an issuer may refuse, or choose a lifetime of its own.";

const named = (agent: string, audience: string) =>
  onScenario((scenario) => Object.assign(scenario, { agent, audience }));
const lasting = (lifetime: number) => profiled(() => ({ lifetime }));

export const credential: IssueFamily = {
  name: "request",
  groups: [
    {
      twin: plain,
      changes: [
        passing("repeated", "The very request of its twin: other claims must get another `jti`", onRegistered(ANY)),
        passing(
          "other-parties",
          "Another agent and audience, with capitals and a final slash",
          named("spiffe://other.example/Team/Billing", "https://other.example/Ledger/"),
          onRegistered(ANY),
        ),
        // A name with a colon would have to be a URI, and so ASCII (RFC 7519, section 2).
        passing(
          "non-ascii",
          "The agent and the audience are plain strings with accents, one of them separate, and an emoji",
          named("triage caf\u00e9 \u{1f50d}", "se\u0301curite\u0301 \u65e5\u8a8c"),
          onRegistered(ANY),
        ),
        passing(
          "special-characters",
          "The agent and the audience hold characters that JSON escapes",
          named('triage "7" \\ <a>', 'logs & "metrics"'),
          onRegistered(ANY),
        ),
        passing(
          "many-capabilities",
          "Twenty capabilities pass",
          capabilitiesNamed((first) => Array.from({ length: 20 }, (_, at) => `${first}.${at}`)),
        ),
        passing(
          "no-lifetime",
          "The profile recommends no lifetime",
          offered((profile) => delete profile.lifetime),
        ),
        passing("short-lifetime", "The profile recommends a lifetime of five hours", lasting(5 * HOUR)),
        either(
          "very-short-lifetime",
          MAY_ISSUE,
          "The profile recommends a lifetime of five minutes",
          "The evaluation is older than that, so an issuer may take it for stale.",
          lasting(300),
        ),
        either("zero-lifetime", MAY_ISSUE, "The profile recommends a lifetime of 0", NO_LIFETIME, lasting(0)),
        either(
          "negative-lifetime",
          MAY_ISSUE,
          "The profile recommends a negative lifetime",
          NO_LIFETIME,
          lasting(-HOUR),
        ),
        passing("long-lifetime", "The profile recommends a lifetime of a year", lasting(365 * DAY)),
        either(
          "old-evaluation",
          MAY_ISSUE,
          "The evaluation completed a month ago",
          "The draft does not say how long an evaluation stays fit to certify.",
          onScenario((scenario) => Object.assign(scenario, { completedAt: scenario.now - 30 * DAY })),
          onRegistered(ANY),
        ),
        passing(
          "unknown-members",
          "The request, the profile, the evaluation and its result have unknown members, some named like claims",
          offered((profile) => Object.assign(profile, { title: "Log analysis" })),
          request((sent) => {
            Object.assign(sent, { iss: "https://other.example/issuer", sub: "spiffe://other.example/root", exp: 1 });
            Object.assign(sent.evaluation, { evaluator: "https://other.example/lab" });
            for (const result of sent.evaluation.results) Object.assign(result, { medianSeconds: 4.5 });
          }),
        ),
      ],
    },
  ],
};

export const algorithm: IssueFamily = {
  name: "algorithm",
  algorithms: ALGORITHMS,
  groups: [
    {
      twin: passing("valid", "An evaluation that passes, to be signed with a named algorithm", onRegistered(ANY)),
      changes: [],
    },
  ],
};
