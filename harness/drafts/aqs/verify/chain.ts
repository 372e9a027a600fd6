import { type AqsFamily, type AqsStep, defect, variation } from "../encoder.ts";
import type { LinkedRequest, StatusEntry } from "../linked-request.ts";
import { DAY, HOUR } from "../scenario.ts";
import { edgeAt, edited, forkedAt, history, lastSeen, linked, needs, shownStatus, VALID } from "./steps.ts";
import { at, campaignAt, PLACES, statusAt, theStatement } from "./targets.ts";

const CHAIN = "AQS-STATUS-CHAIN";
const WHOLE = "BINDING-STATUS-WHOLE";
const ROLLBACK = "AQS-STATUS-ROLLBACK";
const FORK = "AQS-STATUS-EQUIVOCATION";

const threeEntries = history("QUALIFIED", "QUALIFIED", "QUALIFIED");
const whole = needs("whole-chain");
const wholeChain = ({ bundle }: LinkedRequest) => bundle.status;
const cutTo = (length: number) => shownStatus((chain) => chain.slice(0, length));

/** The same terms, stated an hour earlier. */
const ofOtherStatement = (pick: (world: LinkedRequest) => StatusEntry | StatusEntry[]): AqsStep =>
  linked((world) => {
    const statement = theStatement(world);
    const other = { ...statement, createdAt: statement.createdAt - HOUR };
    for (const entry of [pick(world)].flat()) entry.statement = other;
  });

/** A second entry with the sequence and the predecessor of the one at `place`, shown at `shownAt`. */
const sibling = (place: number, shownAt: number, state: StatusEntry["state"]) =>
  shownStatus((chain) =>
    chain.toSpliced(shownAt, 0, { ...at(chain, place), state, nextUpdate: at(chain, place).nextUpdate + DAY }),
  );

const issuedEarly = (place: number, seconds: number): AqsStep => ({
  ...edited(statusAt(place), ({ previous, issuedAt }) => ({ issuedAt: (previous?.issuedAt ?? issuedAt) - seconds })),
  ...edgeAt(seconds),
});

export const chain: AqsFamily = {
  name: "chain",
  groups: [
    {
      twin: variation("valid", VALID, "The status chain has three entries, all fresh", threeEntries),
      changes: [
        ...PLACES.flatMap(([place, index]) => [
          defect(
            `${place}-of-other-statement`,
            CHAIN,
            `The ${place} entry is about another statement`,
            ofOtherStatement(statusAt(index)),
          ),
          defect(
            `${place}-sequence-wrong`,
            place === "last" ? WHOLE : CHAIN,
            `The ${place} entry has the sequence 7`,
            edited(statusAt(index), { sequence: 7 }),
            place === "last" ? whole : {},
          ),
          defect(
            `${place}-predecessor-wrong`,
            CHAIN,
            `The ${place} entry names a predecessor that is not in the chain`,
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
          linked((world) => {
            for (const entry of wholeChain(world)) entry.statement = campaignAt(-1)(world);
          }),
        ),
        defect(
          "first-omitted",
          WHOLE,
          "The chain begins at its second entry",
          whole,
          shownStatus((all) => all.slice(1)),
        ),
        defect(
          "middle-omitted",
          CHAIN,
          "The chain lacks its middle entry",
          shownStatus((all) => all.toSpliced(1, 1)),
        ),
        defect(
          "last-only",
          WHOLE,
          "Only the last entry is shown",
          whole,
          shownStatus((all) => all.slice(-1)),
        ),
        defect(
          "counted-from-one",
          WHOLE,
          "The sequence begins at 1",
          whole,
          edited(wholeChain, ({ sequence }) => ({ sequence: sequence + 1 })),
        ),
        defect(
          "sequence-stands-still",
          CHAIN,
          "The last entry follows the middle one, and has its sequence",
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
          "The newest entry says REVOKED, and is shown before the one that it follows",
          history("QUALIFIED", "QUALIFIED", "REVOKED"),
          shownStatus((all) => [at(all, 0), at(all, 2), at(all, 1)]),
        ),
        defect(
          "old-entry-shown-again",
          ["AQS-STATUS-REVOKED", CHAIN],
          "The newest entry says SUSPENDED, and the first is shown again after it",
          history("QUALIFIED", "QUALIFIED", "SUSPENDED"),
          shownStatus((all) => [...all, at(all, 0)]),
        ),
        variation("issued-together", VALID, "The last two entries are issued in the same second", issuedEarly(-1, 0)),
        defect(
          "last-issued-1s-early",
          WHOLE,
          "The last entry is issued a second before its predecessor",
          whole,
          issuedEarly(-1, 1),
        ),
        defect(
          "middle-issued-early",
          WHOLE,
          "The middle entry is issued two hours before its predecessor",
          whole,
          issuedEarly(1, 2 * HOUR),
        ),
        defect(
          "two-heads",
          FORK,
          "Two different entries, both QUALIFIED, end the chain with one sequence",
          sibling(-1, 3, "QUALIFIED"),
        ),
        defect(
          "two-heads-suspended-first",
          FORK,
          "Two entries end the chain with one sequence: SUSPENDED, then QUALIFIED",
          sibling(-1, 2, "SUSPENDED"),
        ),
        defect(
          "two-heads-suspended-last",
          FORK,
          "Two entries end the chain with one sequence: QUALIFIED, then SUSPENDED",
          sibling(-1, 3, "SUSPENDED"),
        ),
        defect("two-roots", FORK, "Two different entries have the sequence 0", sibling(0, 0, "QUALIFIED")),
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
          history("QUALIFIED", "QUALIFIED", "REVOKED"),
          cutTo(2),
        ),
        defect("other-head", FORK, "The last entry has the sequence that was seen, and is another", forkedAt(2)),
      ],
    },
    {
      twin: variation("middle", VALID, "The chain has grown by an entry since it was seen", threeEntries, lastSeen(1)),
      changes: [
        defect("longer-fork", FORK, "The chain is longer than the one that was seen, and parts from it", forkedAt(1)),
        variation(
          "suspension-seen",
          VALID,
          "A suspension was seen, and the chain goes on to a reinstatement",
          history("QUALIFIED", "SUSPENDED", "QUALIFIED"),
        ),
      ],
    },
    {
      twin: variation(
        "first",
        VALID,
        "The relying party has seen the entry with the sequence 0",
        threeEntries,
        lastSeen(0),
      ),
      changes: [
        defect("other-root", FORK, "The chain begins with another entry than the one that was seen", forkedAt(0)),
      ],
    },
  ],
};
