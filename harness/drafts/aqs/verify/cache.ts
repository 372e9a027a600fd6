import { type AqsFamily, defect, variation } from "../encoder.ts";
import type { State } from "../linked-request.ts";
import { HOUR, testKey } from "../scenario.ts";
import { conclusive, onlyFailure } from "./replay.ts";
import {
  after,
  damaged,
  drifted,
  edited,
  history,
  impersonated,
  lastSeen,
  madeBy,
  needs,
  OUTSIDER,
  onScenario,
  plain,
  policy,
  relisted,
  requesting,
  shownStatus,
  signedUpTo,
  smuggled,
  trusted,
  unfounded,
  VALID,
} from "./steps.ts";
import { at, SIGNED_KINDS, statusAt, theStatement } from "./targets.ts";
import { laxPolicy, otherTenant, widened } from "./terms.ts";

/** The issuer keeps its name and its key's name. */
const issuerKeyReplaced = edited(({ context }) => at(at(context.issuers, 0).keys, 0), { key: testKey("outsider") });
const byStranger = madeBy(theStatement, () => OUTSIDER);
const strangerSmuggled = smuggled(() => ({ issuers: [OUTSIDER] }));

/** Each request follows one that differs from it in one respect, which a cache may have left out of its key. */
export const cache: AqsFamily = {
  name: "cache",
  groups: [
    {
      twin: plain,
      changes: [
        ...SIGNED_KINDS.map(({ name, inWords, target }) =>
          defect(
            `${name}-damaged`,
            "AQS-VERIFY-SIGNATURE",
            `${inWords} comes again, with a bad signature`,
            after(),
            damaged(target),
            unfounded("VERIFIED"),
          ),
        ),
        variation(
          "after-damaged",
          VALID,
          "A valid bundle follows the same one with a bad signature",
          after(damaged(theStatement)),
        ),
        variation(
          "after-drift",
          VALID,
          "A valid bundle follows the same one with a changed prompt",
          after(drifted("prompt")),
        ),
        defect(
          "key-replaced",
          "AQS-PIN-ISSUERS",
          "The same bundle comes again, and the issuer's key has been replaced under its name",
          after(),
          issuerKeyReplaced,
        ),
        variation(
          "key-rotated",
          VALID,
          "The issuer's key has been replaced under its name, and the new one signs",
          after(),
          issuerKeyReplaced,
          impersonated(theStatement),
        ),
        defect(
          "evaluator-unpinned",
          "AQS-PIN-EVALUATORS",
          "The same bundle comes again, and another evaluator is pinned",
          after(),
          trusted({ evaluators: [OUTSIDER] }),
          unfounded("ACCEPTED"),
        ),
        defect(
          "issuer-learned",
          ["AQS-NO-TRUST-FROM-BUNDLE", "AQS-PIN-ISSUERS"],
          "The statement is by a stranger, whom the previous bundle pinned",
          after(strangerSmuggled),
          byStranger,
          unfounded("ACCEPTED"),
        ),
        defect(
          "result-omitted",
          ["AQS-OMISSION", "AQS-VERIFY-GRAPH"],
          "The same statement comes again, without the failing result",
          after(),
          signedUpTo(
            "results",
            relisted((listed) => listed.filter(({ passed }) => passed)),
          ),
        ),
        defect(
          "results-worse",
          "AQS-VERIFY-REPLAY",
          "A campaign of the same id comes again, and a test that must pass failed",
          after(),
          onlyFailure("prompt-injection"),
          ...conclusive,
        ),
        defect(
          "policy-tightened",
          "AQS-VERIFY-REPLAY",
          "The same results come again, under a policy of the same id that asks for more",
          after(),
          policy({ minPassPercent: 80 }),
          ...conclusive,
        ),
        defect(
          "policy-changed",
          "AQS-PIN-POLICY",
          "The same bundle comes again, and the pinned policy has changed under its id",
          after(),
          trusted(laxPolicy),
        ),
        defect(
          "assignment-changed",
          "AQS-VERIFY-ASSIGNMENT",
          "The same bundle comes again, and the assignment has grown under its id",
          after(),
          trusted(widened),
        ),
        defect(
          "other-tenant",
          "AQS-CROSS-TENANT",
          "The same bundle comes again, for another tenant",
          after(),
          trusted(otherTenant),
        ),
        defect(
          "other-request",
          "BINDING-MEASUREMENT",
          "The same bundle comes again, for another request",
          after(),
          trusted(({ request }) => ({ request: { ...request, id: `${request.id}-2` } })),
        ),
        defect(
          "other-request-of-same-id",
          "BINDING-MEASUREMENT",
          "The same bundle comes again, for another request in scope that has the same id",
          after(),
          trusted(({ request, assignment }) => ({ request: { ...request, ...at(assignment.scope, 0) } })),
        ),
        defect(
          "out-of-scope",
          "AQS-IN-SCOPE",
          "A request of the same id comes again, for an action outside the scope",
          after(),
          needs("request-scope"),
          requesting({ action: "tickets.delete" }),
          unfounded("IN_SCOPE"),
        ),
        defect(
          "revoked",
          "AQS-STATUS-REVOKED",
          "The same statement comes again, and is now revoked",
          after(),
          edited(statusAt(-1), { state: "REVOKED" }),
        ),
        defect(
          "status-missing",
          "AQS-STATUS-MISSING",
          "The same statement comes again, without its status",
          after(),
          shownStatus(() => []),
        ),
        defect(
          "drift",
          ["AQS-EXACT-MATCH", "AQS-CHANGE-REQUALIFIES"],
          "The same statement comes again, and the model has changed",
          after(),
          drifted("model"),
          unfounded("EXACT_MATCH"),
        ),
      ],
    },
    {
      twin: variation(
        "fresh-chain",
        VALID,
        "The status chain has two entries, both fresh",
        history("QUALIFIED", "QUALIFIED"),
      ),
      changes: [
        defect(
          "later-entry-seen",
          "AQS-STATUS-ROLLBACK",
          "The same short chain comes again, and a later entry has been seen since",
          after(shownStatus((chain) => chain.slice(0, 1))),
          lastSeen(1),
          shownStatus((chain) => chain.slice(0, 1)),
        ),
      ],
    },
  ],
};

const STATELESS = ["SUITE-AQS-STATELESS", VALID];

/** No other family has this statement, so nothing that is remembered of theirs spoils the twin. */
const ownStatement = onScenario((scenario) => {
  scenario.expiresAt += 7 * HOUR + 11;
});

const appended = (state: State) =>
  onScenario(({ status }) => {
    const last = at(status, -1);
    status.push({ ...last, state, issuedAt: last.issuedAt + 60 });
  });

/** The twin comes again. What the relying party has seen in between counts only if the context says so. */
export const memory: AqsFamily = {
  name: "memory",
  groups: [
    {
      twin: variation("valid", VALID, "A valid bundle, with a statement of its own", ownStatement),
      changes: [
        variation("again", STATELESS, "The same request comes again", after()),
        variation(
          "after-longer-chain",
          STATELESS,
          "The previous request had a later status entry; this context has seen none",
          after(appended("QUALIFIED")),
        ),
        variation(
          "after-revocation",
          STATELESS,
          "The previous request had a revocation; this context has seen no status",
          after(appended("REVOKED")),
        ),
      ],
    },
  ],
};
