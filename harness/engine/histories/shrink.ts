// Looks for a shorter history with the same kind of wrong answer.
import { groupBy } from "../../collections.ts";
import type { History, Move } from "./oracle.ts";
import type { Divergence } from "./play.ts";

/** Each move as an object of its own, so that one occurrence can be removed without the others. */
const distinct = (history: History) => history.map((round) => round.map((move) => ({ ...move })));

function without(history: History, unwanted: readonly Move[]): History {
  return history.map((round) => round.filter((move) => !unwanted.includes(move))).filter((round) => round.length > 0);
}

/** What to try to remove: all the moves that share a name or an action, and then ever shorter runs of moves. */
function* removals(history: History): Generator<Move[]> {
  const moves = history.flat().slice(0, -1);
  const last = history.flat().at(-1) as Move;
  const named = moves.flatMap((move) =>
    Object.entries(move)
      .filter(([member, value]) => typeof value === "string" && (member === "action" || value !== last[member]))
      .map((entry) => ({ move, name: entry.join() })),
  );
  const groups = [...groupBy(named, ({ name }) => name).values()].filter(({ length }) => length > 1);
  for (const group of groups.sort((one, other) => other.length - one.length)) yield group.map(({ move }) => move);
  for (let length = 2 ** Math.floor(Math.log2(moves.length / 2 || 1)); length >= 1; length /= 2)
    for (let end = moves.length; end > 0; end -= length) yield moves.slice(Math.max(0, end - length), end);
}

/** `play` returns nothing for a history that passes or is not possible. It is not called once `isSpent` is true. */
export async function shrink(
  found: Divergence,
  play: (history: History) => Promise<Divergence | undefined>,
  isSpent: () => boolean,
): Promise<Divergence> {
  let shortest = { ...found, history: distinct(found.history) as History };
  const tried = new Set([JSON.stringify(found.history)]);
  const attempt = async (history: History) => {
    const text = JSON.stringify(history);
    if (tried.has(text) || isSpent()) return;
    tried.add(text);
    const divergence = await play(history);
    const { outcome, fails } = divergence?.judgement ?? {};
    if (divergence && outcome === found.judgement.outcome && fails === found.judgement.fails) shortest = divergence;
  };

  // A fault that shows without an overlap is easier to understand in that form.
  await attempt(shortest.history.flat().map((move) => [move]));
  for (let before: unknown; before !== shortest; ) {
    before = shortest;
    for (const unwanted of removals(shortest.history)) await attempt(without(shortest.history, unwanted));
  }
  return shortest;
}
