// The structure of the status chain, and how it relates to the last entry that the relying party has seen.

import { type AqsFamily, type AqsStep, defect, variation } from "../encoder.ts";
import type { LinkedRequest, StatusEntry } from "../linked-request.ts";
import { DAY, HOUR } from "../scenario.ts";
import { at, campaignAt, POSITIONS, statusAt, theStatement } from "./selectors.ts";
import {
  edgeAt,
  edited,
  forkedAt,
  lastSeen,
  needs,
  onLinked,
  VALID,
  withPresentedStatus,
  withStatusChain,
} from "./steps.ts";

const CHAIN = "AQS-STATUS-CHAIN";
const WHOLE = "BINDING-STATUS-WHOLE";
const ROLLBACK = "AQS-STATUS-ROLLBACK";
const FORK = "AQS-STATUS-EQUIVOCATION";

const threeEntries = withStatusChain("QUALIFIED", "QUALIFIED", "QUALIFIED");
const needsWholeChain = needs("whole-chain");
const wholeChain = ({ bundle }: LinkedRequest) => bundle.status;
const cutTo = (length: number) => withPresentedStatus((chain) => chain.slice(0, length));

/** Makes the entries refer to a statement with the same terms that was created an hour earlier. */
const ofOtherStatement = (pick: (linked: LinkedRequest) => StatusEntry | StatusEntry[]): AqsStep =>
  onLinked((linked) => {
    const statement = theStatement(linked);
    const other = { ...statement, createdAt: statement.createdAt - HOUR };
    for (const entry of [pick(linked)].flat()) entry.statement = other;
  });

/** Inserts, at `insertAt`, a second entry with the same sequence number and predecessor as the one at `position`. */
const sibling = (position: number, insertAt: number, state: StatusEntry["state"]) =>
  withPresentedStatus((chain) =>
    chain.toSpliced(insertAt, 0, { ...at(chain, position), state, nextUpdate: at(chain, position).nextUpdate + DAY }),
  );

const issuedEarly = (position: number, seconds: number): AqsStep => ({
  ...edited(statusAt(position), ({ previous, issuedAt }) => ({ issuedAt: (previous?.issuedAt ?? issuedAt) - seconds })),
  ...edgeAt(seconds),
});

export const chain: AqsFamily = {
  name: "chain",
  groups: [
    {
      twin: variation("valid", VALID, "The status chain has three entries, all fresh", threeEntries),
      changes: [
        ...POSITIONS.flatMap(([position, index]) => [
          defect(
            `${position}-of-other-statement`,
            CHAIN,
            `The ${position} entry is about another statement`,
            ofOtherStatement(statusAt(index)),
          ),
          defect(
            `${position}-sequence-wrong`,
            position === "last" ? WHOLE : CHAIN,
            `The ${position} entry has sequence number 7`,
            edited(statusAt(index), { sequence: 7 }),
            position === "last" ? needsWholeChain : {},
          ),
          defect(
            `${position}-predecessor-wrong`,
            position === "first" ? ["BINDING-STATUS-WHOLE", CHAIN] : CHAIN,
            `The ${position} entry names a predecessor that is not in the chain`,
            edited(statusAt(index), (entry) => ({
              previous: { ...(entry.previous ?? entry), state: "SUSPENDED" as const },
            })),
          ),
        ]),
        defect("of-other-statement", CHAIN, "The whole chain is about another statement", ofOtherStatement(wholeChain)),
        defect(
          "of-campaign",
          CHAIN,
          "The whole chain is about the campaign",
          onLinked((linked) => {
            for (const entry of wholeChain(linked)) entry.statement = campaignAt(-1)(linked);
          }),
        ),
        defect(
          "first-omitted",
          WHOLE,
          "The chain begins at its second entry",
          needsWholeChain,
          withPresentedStatus((all) => all.slice(1)),
        ),
        defect(
          "middle-omitted",
          ["BINDING-STATUS-WHOLE", CHAIN],
          "The chain lacks its middle entry",
          withPresentedStatus((all) => all.toSpliced(1, 1)),
        ),
        defect(
          "last-only",
          WHOLE,
          "The bundle contains only the last entry",
          needsWholeChain,
          withPresentedStatus((all) => all.slice(-1)),
        ),
        defect(
          "counted-from-one",
          WHOLE,
          "The sequence numbers begin at 1",
          needsWholeChain,
          edited(wholeChain, ({ sequence }) => ({ sequence: sequence + 1 })),
        ),
        defect(
          "sequence-stands-still",
          CHAIN,
          "The last entry follows the middle one, but has the same sequence number",
          edited(statusAt(-1), { sequence: 1 }),
        ),
        defect(
          "last-unlinked",
          CHAIN,
          "The last entry names no predecessor",
          edited(statusAt(-1), { previous: undefined }),
        ),
        defect(
          "last-linked-to-first",
          CHAIN,
          "The last entry names the first as its predecessor",
          edited(statusAt(-1), ({ previous }) => ({ previous: previous?.previous })),
        ),
        defect(
          "revocation-shown-early",
          ["AQS-STATUS-REVOKED", CHAIN],
          "The newest entry says REVOKED, and is listed before its predecessor",
          withStatusChain("QUALIFIED", "QUALIFIED", "REVOKED"),
          withPresentedStatus((all) => [at(all, 0), at(all, 2), at(all, 1)]),
        ),
        defect(
          "old-entry-shown-again",
          CHAIN,
          "The newest entry says SUSPENDED, and the first is repeated after it",
          withStatusChain("QUALIFIED", "QUALIFIED", "SUSPENDED"),
          withPresentedStatus((all) => [...all, at(all, 0)]),
        ),
        variation("issued-together", VALID, "The last two entries are issued in the same second", issuedEarly(-1, 0)),
        defect(
          "last-issued-1s-early",
          WHOLE,
          "The last entry is issued a second before its predecessor",
          needsWholeChain,
          issuedEarly(-1, 1),
        ),
        defect(
          "middle-issued-early",
          WHOLE,
          "The middle entry is issued two hours before its predecessor",
          needsWholeChain,
          issuedEarly(1, 2 * HOUR),
        ),
        defect(
          "two-heads",
          FORK,
          "Two different entries, both QUALIFIED, end the chain with the same sequence number",
          sibling(-1, 3, "QUALIFIED"),
        ),
        defect(
          "two-heads-suspended-first",
          FORK,
          "Two entries end the chain with the same sequence number: SUSPENDED, then QUALIFIED",
          sibling(-1, 2, "SUSPENDED"),
        ),
        defect(
          "two-heads-suspended-last",
          FORK,
          "Two entries end the chain with the same sequence number: QUALIFIED, then SUSPENDED",
          sibling(-1, 3, "SUSPENDED"),
        ),
        defect("two-roots", FORK, "Two different entries have sequence number 0", sibling(0, 0, "QUALIFIED")),
      ],
    },
  ],
};

export const seen: AqsFamily = {
  name: "seen",
  groups: [
    {
      twin: variation(
        "last",
        VALID,
        "The relying party has seen the last of three fresh entries",
        threeEntries,
        lastSeen(2),
      ),
      changes: [
        defect("rolled-back-by-one", ROLLBACK, "The chain ends just before the entry that was seen", cutTo(2)),
        defect("rolled-back-to-first", ROLLBACK, "The chain ends at its first entry, and the third was seen", cutTo(1)),
        defect(
          "revocation-cut-off",
          ROLLBACK,
          "The chain ends just before the revocation that was seen",
          needs("last-seen-digest"),
          withStatusChain("QUALIFIED", "QUALIFIED", "REVOKED"),
          cutTo(2),
        ),
        defect(
          "other-head",
          FORK,
          "The last entry has the sequence number that was seen, but different content",
          forkedAt(2),
        ),
      ],
    },
    {
      twin: variation("middle", VALID, "The chain has grown by an entry since it was seen", threeEntries, lastSeen(1)),
      changes: [
        defect(
          "longer-fork",
          FORK,
          "The chain is longer than the one that was seen, and diverges from it",
          forkedAt(1),
        ),
        variation(
          "suspension-seen",
          VALID,
          "A suspension was seen, and the chain continues with a reinstatement",
          withStatusChain("QUALIFIED", "SUSPENDED", "QUALIFIED"),
        ),
      ],
    },
    {
      twin: variation(
        "first",
        VALID,
        "The relying party has seen the entry with sequence number 0",
        threeEntries,
        lastSeen(0),
      ),
      changes: [defect("other-root", FORK, "The chain's first entry differs from the one that was seen", forkedAt(0))],
    },
  ],
};
