import {
  checkHeadState,
  checkNoEarlierFinalState,
  checkNotForked,
  checkStatusAge,
  checkStatusSubjects,
} from "../../../reference/aqs/dsse-v1/status-checks.ts";
import { verifyQualification } from "../../../reference/aqs/dsse-v1/verify.ts";
import type { StatusPosition } from "../../../reference/aqs/verification.ts";
import type { FaultDefinition } from "../../variant.ts";
import { verifier, verifyingBy } from "./verifier.ts";

export const STATUS_FAULTS: FaultDefinition[] = [
  {
    name: "empty-chain-passes",
    breaks: "AQS-STATUS-MISSING",
    how: "It requires a status chain only after it has seen an entry.",
    start: () => verifier({ checkStatusPresent: ({ status }, { lastSeen }) => status.length > 0 || lastSeen === null }),
  },
  {
    name: "status-subject-at-ends",
    breaks: "AQS-STATUS-CHAIN",
    how: "It checks which statement the first and the last entry are about, and not those between.",
    start: () =>
      verifier({
        checkStatusSubjects: ({ statement, status }) =>
          checkStatusSubjects({ statement, status: [...status.slice(0, 1), ...status.slice(-1)] }),
      }),
  },
  {
    name: "link-to-any-earlier",
    breaks: "AQS-STATUS-CHAIN",
    how: "An entry may name any earlier one as its predecessor.",
    start: () =>
      verifier({
        checkStatusLinks: ({ status }) =>
          status.every(({ predicate: { previous } }, index) =>
            index === 0 ? previous === null : status.slice(0, index).some(({ digest }) => digest === previous),
          ),
      }),
  },
  {
    name: "status-times-against-first",
    breaks: "BINDING-STATUS-WHOLE",
    how: "It compares each entry's time with the first one's, and not with its predecessor's.",
    start: () =>
      verifier({
        checkStatusTimeOrder: ({ status }) =>
          status.every(({ predicate }) => predicate.issuedAt >= (status[0]?.predicate.issuedAt ?? 0)),
      }),
  },
  {
    name: "rollback-by-one",
    breaks: "AQS-STATUS-ROLLBACK",
    how: "It compares the sequence last seen with the chain's length, and so misses a rollback by one.",
    start: () =>
      verifier({ checkNotRolledBack: ({ status }, { lastSeen }) => (lastSeen?.sequence ?? 0) <= status.length }),
  },
  {
    name: "seen-zero-is-unseen",
    breaks: "AQS-STATUS-EQUIVOCATION",
    how: "It tests whether the last seen sequence is truthy, and so misses a fork at entry 0.",
    start: () =>
      verifier({ checkNotForked: (evidence, trust) => !trust.lastSeen?.sequence || checkNotForked(evidence, trust) }),
  },
  {
    name: "longer-chain-wins",
    breaks: "AQS-STATUS-EQUIVOCATION",
    how: "It accepts any chain that is longer than the one it has seen, without comparing digests.",
    start: () =>
      verifier({
        checkNotForked: (evidence, trust) =>
          evidence.status.length - 1 > (trust.lastSeen?.sequence ?? 0) || checkNotForked(evidence, trust),
      }),
  },
  {
    name: "latest-status-by-time",
    breaks: "AQS-STATUS-REVOKED",
    how: "It reads the state of the latest entry by time. If two have the same time, it reads the first.",
    start: () =>
      verifier({
        checkHeadState: (evidence) => {
          const latest = [...evidence.status].sort((one, other) => other.predicate.issuedAt - one.predicate.issuedAt);
          checkHeadState({ ...evidence, status: latest.slice(0, 1) });
        },
      }),
  },
  {
    name: "final-state-one-back",
    breaks: "BINDING-REVOCATION-FINAL",
    how: "It checks only the last change of state, so a suspension in between undoes a revocation.",
    start: () =>
      verifier({
        checkNoEarlierFinalState: (evidence) =>
          checkNoEarlierFinalState({ ...evidence, status: evidence.status.slice(-2) }),
      }),
  },
  {
    name: "latest-next-update",
    breaks: "AQS-STATUS-STALE",
    how: "It uses the latest nextUpdate of any entry, instead of that of the last entry.",
    start: () =>
      verifier({
        checkNextUpdate: ({ status }, { now }) => status.some(({ predicate }) => now < predicate.nextUpdate),
      }),
  },
  {
    name: "status-age-zero-is-absent",
    breaks: "AQS-PIN-FRESHNESS",
    how: "It treats a maxStatusAge of zero as no limit.",
    start: () =>
      verifier({ checkStatusAge: (evidence, trust) => !trust.maxStatusAge || checkStatusAge(evidence, trust) }),
  },
  {
    name: "sequence-remembered",
    breaks: "SUITE-AQS-STATELESS",
    how: "It remembers the last status of each statement that qualified, and uses it when the context has none.",
    start: () => {
      const seen = new Map<string | null, StatusPosition>();
      return verifyingBy((bundle, context) => {
        const first = verifyQualification(bundle, context);
        const lastSeen = context.lastSeen ? undefined : seen.get(first.statement);
        const final = lastSeen ? verifyQualification(bundle, { ...context, lastSeen }) : first;
        if (final.result === "QUALIFIED") seen.set(final.statement, final.lastSeen);
        return final;
      });
    },
  },
  {
    name: "only-revocation-counts",
    breaks: "BINDING-STATUS-STATE",
    how: "It refuses a last state of REVOKED, and no other.",
    start: () => verifier({ checkHeadState: ({ status }) => status.at(-1)?.predicate.state !== "REVOKED" }),
  },
];
