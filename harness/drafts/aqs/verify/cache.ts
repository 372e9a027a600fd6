// Requests that follow a similar request, to detect a verifier that wrongly reuses what it saw before.

import { type AqsFamily, defect, variation } from "../encoder.ts";
import type { State } from "../linked-request.ts";
import { HOUR, testKey } from "../scenario.ts";
import { onlyFailure, policyFailure } from "./replay.ts";
import { at, SIGNED_KINDS, statusAt, theStatement } from "./selectors.ts";
import {
  afterTwin,
  damaged,
  drifted,
  edited,
  impersonated,
  inContextOnly,
  lastSeen,
  madeBy,
  needs,
  onScenario,
  policy,
  signedUpTo,
  smuggled,
  UNTRUSTED_PARTY,
  unfounded,
  VALID,
  validBundle,
  withListedResults,
  withPresentedStatus,
  withRequest,
  withStatusChain,
} from "./steps.ts";
import { otherTenant, weakerPolicy, widened } from "./terms.ts";

/** The issuer's name and its key id stay the same. */
const issuerKeyReplaced = edited(({ context }) => at(at(context.issuers, 0).keys, 0), { key: testKey("outsider") });
const byUntrustedParty = madeBy(theStatement, () => UNTRUSTED_PARTY);
const untrustedPartySmuggled = smuggled(() => ({ issuers: [UNTRUSTED_PARTY] }));

/** Each request follows one that differs in a single detail, which a cache may have left out of its key. */
export const cache: AqsFamily = {
  name: "cache",
  groups: [
    {
      twin: validBundle,
      changes: [
        ...SIGNED_KINDS.map(({ name, description, selector }) =>
          defect(
            `${name}-damaged`,
            "AQS-VERIFY-SIGNATURE",
            `${description} is sent again, with a bad signature`,
            afterTwin(),
            damaged(selector),
            unfounded("VERIFIED"),
          ),
        ),
        variation(
          "after-damaged",
          VALID,
          "A valid bundle follows the same one with a bad signature",
          afterTwin(damaged(theStatement)),
        ),
        variation(
          "after-drift",
          VALID,
          "A valid bundle follows the same one with a changed prompt",
          afterTwin(drifted("prompt")),
        ),
        defect(
          "key-replaced",
          "AQS-PIN-ISSUERS",
          "The same bundle is sent again, and the issuer's key has been replaced under the same key id",
          afterTwin(),
          issuerKeyReplaced,
        ),
        variation(
          "key-rotated",
          VALID,
          "The issuer's key has been replaced under the same key id, and the new one signs",
          afterTwin(),
          issuerKeyReplaced,
          impersonated(theStatement),
        ),
        defect(
          "evaluator-unpinned",
          ["AQS-PIN-EVALUATORS", "AQS-EVALUATOR-ROOTS"],
          "The same bundle is sent again, and another evaluator is pinned",
          afterTwin(),
          inContextOnly({ evaluators: [UNTRUSTED_PARTY] }),
          unfounded("ACCEPTED"),
        ),
        defect(
          "issuer-learned",
          ["AQS-NO-TRUST-FROM-BUNDLE", "AQS-PIN-ISSUERS"],
          "The statement is made by an untrusted party, which the previous bundle pinned",
          afterTwin(untrustedPartySmuggled),
          byUntrustedParty,
          unfounded("ACCEPTED"),
        ),
        defect(
          "result-omitted",
          ["AQS-OMISSION", "AQS-VERIFY-GRAPH"],
          "The same statement is sent again, without the failing result",
          afterTwin(),
          signedUpTo(
            "results",
            withListedResults((listed) => listed.filter(({ passed }) => passed)),
          ),
        ),
        defect(
          "results-worse",
          "AQS-VERIFY-REPLAY",
          "A campaign of the same id is sent again, and a test that must pass failed",
          afterTwin(),
          onlyFailure("prompt-injection"),
          ...policyFailure,
        ),
        defect(
          "policy-tightened",
          "AQS-VERIFY-REPLAY",
          "The same results are sent again, under a policy of the same id that requires a higher pass rate",
          afterTwin(),
          policy({ minPassPercent: 80 }),
          ...policyFailure,
        ),
        defect(
          "policy-changed",
          "AQS-PIN-POLICY",
          "The same bundle is sent again, and the pinned policy has changed under the same id",
          afterTwin(),
          inContextOnly(weakerPolicy),
        ),
        defect(
          "assignment-changed",
          "AQS-VERIFY-ASSIGNMENT",
          "The same bundle is sent again, and the assignment has grown under the same id",
          afterTwin(),
          inContextOnly(widened),
        ),
        defect(
          "other-tenant",
          "AQS-CROSS-TENANT",
          "The same bundle is sent again, for another tenant",
          afterTwin(),
          inContextOnly(otherTenant),
        ),
        defect(
          "other-request",
          "BINDING-MEASUREMENT",
          "The same bundle is sent again, for another request",
          afterTwin(),
          inContextOnly(({ request }) => ({ request: { ...request, id: `${request.id}-2` } })),
        ),
        defect(
          "other-request-of-same-id",
          "BINDING-MEASUREMENT",
          "The same bundle is sent again, for another request in scope that has the same id",
          afterTwin(),
          inContextOnly(({ request, assignment }) => ({ request: { ...request, ...at(assignment.scope, 0) } })),
        ),
        defect(
          "out-of-scope",
          "AQS-IN-SCOPE",
          "A request of the same id is sent again, for an action outside the scope",
          afterTwin(),
          needs("request-scope"),
          withRequest({ action: "tickets.delete" }),
          unfounded("IN_SCOPE"),
        ),
        defect(
          "revoked",
          "AQS-STATUS-REVOKED",
          "The same statement is sent again, and is now revoked",
          afterTwin(),
          edited(statusAt(-1), { state: "REVOKED" }),
        ),
        defect(
          "status-missing",
          "AQS-STATUS-MISSING",
          "The same statement is sent again, without its status",
          afterTwin(),
          withPresentedStatus(() => []),
        ),
        defect(
          "drift",
          ["AQS-EXACT-MATCH", "AQS-CHANGE-REQUALIFIES"],
          "The same statement is sent again, and the model has changed",
          afterTwin(),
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
        withStatusChain("QUALIFIED", "QUALIFIED"),
      ),
      changes: [
        defect(
          "later-entry-seen",
          "AQS-STATUS-ROLLBACK",
          "The same short chain is sent again, and a later entry has been seen since",
          afterTwin(withPresentedStatus((chain) => chain.slice(0, 1))),
          lastSeen(1),
          withPresentedStatus((chain) => chain.slice(0, 1)),
        ),
      ],
    },
  ],
};

const STATELESS = ["SUITE-AQS-STATELESS", VALID];

/** No other family uses this statement, so nothing that a verifier remembers from their cases can affect the twin. */
const ownStatement = onScenario((scenario) => {
  scenario.expiresAt += 7 * HOUR + 11;
});

const appended = (state: State) =>
  onScenario(({ status }) => {
    const last = at(status, -1);
    status.push({ ...last, state, issuedAt: last.issuedAt + 60 });
  });

/** The twin is sent again. A status entry from an earlier request counts as seen only if the context says so. */
export const memory: AqsFamily = {
  name: "memory",
  groups: [
    {
      twin: variation("valid", VALID, "A valid bundle, with a statement that no other family uses", ownStatement),
      changes: [
        variation("again", STATELESS, "The same request is sent again", afterTwin()),
        variation(
          "after-longer-chain",
          STATELESS,
          "The previous request had a later status entry; this context has seen none",
          afterTwin(appended("QUALIFIED")),
        ),
        variation(
          "after-revocation",
          STATELESS,
          "The previous request had a revocation; this context has seen no status",
          afterTwin(appended("REVOKED")),
        ),
      ],
    },
  ],
};
