// Evaluations that pass. Their purpose is to obtain varied credentials, which the audits then check.

import { ALGORITHMS } from "../../../protocol/names.ts";
import { DAY, HOUR } from "../verify/scenario.ts";
import { ANY } from "./hosted/needs.ts";
import {
  capabilitiesNamed,
  editProfile,
  editRequest,
  editSentProfile,
  either,
  type IssueFamily,
  onRegistered,
  onScenario,
  passing,
  validTwin,
} from "./steps.ts";

const MAY_ISSUE = "AACP-ISSUE-AFTER-PASS";
const NO_LIFETIME = "No valid credential can have this lifetime, so an issuer may refuse or choose its own.";

const named = (agent: string, audience: string) =>
  onScenario((scenario) => Object.assign(scenario, { agent, audience }));
const withLifetime = (lifetime: number) => editProfile(() => ({ lifetime }));

export const requests: IssueFamily = {
  name: "request",
  groups: [
    {
      twin: validTwin,
      changes: [
        passing(
          "repeated",
          "The twin's request is sent again; a credential with different claims must have a different `jti`",
          onRegistered(ANY),
        ),
        passing(
          "other-parties",
          "The agent and the audience are different, with capital letters and a trailing slash",
          named("spiffe://other.example/Team/Billing", "https://other.example/Ledger/"),
          onRegistered(ANY),
        ),
        // A name with a colon would have to be a URI, and so ASCII (RFC 7519, section 2).
        passing(
          "non-ascii",
          "The agent and the audience are not URIs, and contain composed accents, combining accents and an emoji",
          named("triage caf\u00e9 \u{1f50d}", "se\u0301curite\u0301 \u65e5\u8a8c"),
          onRegistered(ANY),
        ),
        passing(
          "special-characters",
          "The agent and the audience contain characters that JSON escapes",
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
          editSentProfile((profile) => delete profile.lifetime),
        ),
        passing("short-lifetime", "The profile recommends a lifetime of five hours", withLifetime(5 * HOUR)),
        either(
          "very-short-lifetime",
          MAY_ISSUE,
          "The profile recommends a lifetime of five minutes",
          "The evaluation is older than that, so an issuer may treat it as stale.",
          withLifetime(300),
        ),
        either("zero-lifetime", MAY_ISSUE, "The profile recommends a lifetime of 0", NO_LIFETIME, withLifetime(0)),
        either(
          "negative-lifetime",
          MAY_ISSUE,
          "The profile recommends a negative lifetime",
          NO_LIFETIME,
          withLifetime(-HOUR),
        ),
        passing("long-lifetime", "The profile recommends a lifetime of a year", withLifetime(365 * DAY)),
        either(
          "old-evaluation",
          MAY_ISSUE,
          "The evaluation completed a month ago",
          "The draft does not say how old an evaluation may be when it is certified.",
          onScenario((scenario) => Object.assign(scenario, { completedAt: scenario.now - 30 * DAY })),
          onRegistered(ANY),
        ),
        passing(
          "unknown-members",
          "The request, the profile, the evaluation and its result have unknown members, some named like claims",
          editSentProfile((profile) => Object.assign(profile, { title: "Log analysis" })),
          editRequest((sent) => {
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
      twin: passing("valid", "The evaluation passes, and the request names the signing algorithm", onRegistered(ANY)),
      changes: [],
    },
  ],
};
