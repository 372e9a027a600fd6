import { h } from "preact";
import { groupBy } from "../../collections.ts";
import type { ExchangeScript } from "../../engine/exchange-script.ts";
import type { Pair, Round, Trial } from "../../protocol/event.ts";
import { folded, linkTo, note, permalink, prose, section, table, tag } from "../../report/html/parts.ts";
import { sanitizeText } from "../../report/sanitize.ts";
import { nameOfRound } from "../pair.ts";
import { type Cell, commaList, matrix, reportLink, safeProse } from "./parts.ts";

/** The pairs of one draft. */
export interface HeldExchange {
  script: ExchangeScript;
  pairs: readonly Pair[];
}

const MAX_ROUND_NAME = 20;

const capitalized = (word: string) => word.charAt(0).toUpperCase() + word.slice(1);
const nameOf = (round: Round) => sanitizeText(nameOfRound(round), MAX_ROUND_NAME);
const titleOf = ({ issuer, verifier }: Pair) => `${issuer} to ${verifier}`;
const idOf = ({ recordedIn, artifact }: ExchangeScript, { issuer, verifier }: Pair) =>
  `${recordedIn === "pairs" ? "pair" : `${artifact}-pair`}/${issuer}/${verifier}`;

export const pairLink = (script: ExchangeScript, pair: Pair) => linkTo(idOf(script, pair), titleOf(pair));

/** A pair that release 0.1.0 recorded is its own only round. */
export const roundsOf = (pair: Pair) => pair.rounds ?? (pair.trials.length > 0 ? [pair] : []);

export const refusedCases = (verifier: string, ids: readonly string[]) =>
  commaList(ids.map((id) => reportLink(verifier, h("code", null, sanitizeText(id)), id)));

function cellOf(script: ExchangeScript, pair: Pair | undefined): Cell {
  if (!pair) return { tone: "skip", content: "not run" };
  const { outcome, atFault } = pair;
  const rounds = roundsOf(pair);
  const alike = rounds.filter((round) => round.outcome === outcome);
  const figures = rounds.length > 1 ? `${alike.length} of ${rounds.length} ${script.varies}s` : rounds.map(nameOf);
  const words = atFault.length > 0 ? `${atFault.join(" and ")} at fault` : outcome;
  return { tone: outcome, content: [linkTo(idOf(script, pair), words), h("small", null, figures)] };
}

function roundRow(round: Round) {
  const { outcome, now, detail = "" } = round;
  const time = now === undefined ? "" : new Date(now * 1000).toUTCString();
  return [nameOf(round), tag(outcome), time, safeProse(detail)];
}

const explanationOf = ({ reason, detail }: Trial) => reason ?? detail ?? "";

/** The rounds that answered a change in the same way share a row. */
function trialRows({ defects }: ExchangeScript, rounds: readonly Round[]) {
  const tried = rounds.flatMap((round) => round.trials.map((trial) => ({ round, trial })));
  return [...groupBy(tried, ({ trial }) => trial.change)].flatMap(([change, entries]) => {
    const description = defects.find(({ name }) => name === change)?.description ?? "As it was issued";
    const alike = groupBy(entries, ({ trial }) => `${trial.outcome} ${trial.answer} ${explanationOf(trial)}`);
    return [...alike.values()].map((group) => {
      const { trial } = group[0] as (typeof group)[number];
      const isAll = rounds.length > 1 && group.length === rounds.length;
      return [
        [h("code", null, sanitizeText(change)), h("br", null), prose(description)],
        isAll ? "all" : group.map(({ round }) => nameOf(round)).join(", "),
        [tag(trial.outcome), " ", trial.answer],
        safeProse(explanationOf(trial)),
      ];
    });
  });
}

function pairDetails(script: ExchangeScript, pair: Pair) {
  const { outcome, detail, verifier, refusedHabits = [] } = pair;
  const [id, title, varies] = [idOf(script, pair), titleOf(pair), capitalized(script.varies)];
  const rounds = roundsOf(pair);
  const trials = trialRows(script, rounds);
  return h(
    "details",
    { class: "pair", id, open: outcome === "fail" },
    h("summary", null, tag(outcome), ` ${title} `, permalink(id)),
    detail && h("p", null, safeProse(detail)),
    refusedHabits.map(({ description, cases }) =>
      note(safeProse(`${capitalized(description)}. The verifier refused that in `), refusedCases(verifier, cases), "."),
    ),
    rounds.length > 0 &&
      table(`${title}: rounds`, [varies, "Outcome", "Presented", "Why"], rounds.map(roundRow), "rounds"),
    trials.length > 0 && table(`${title}: answers`, ["Sent", varies, "Outcome", "Why"], trials),
  );
}

function exchangeParts({ script, pairs }: HeldExchange) {
  const { artifact, varies } = script;
  const [issuers, verifiers] = (["issuer", "verifier"] as const).map((role) => [
    ...new Set(pairs.map((pair) => pair[role])),
  ]) as [string[], string[]];
  const pairOf = (issuer: string, verifier: string) =>
    pairs.find((pair) => pair.issuer === issuer && pair.verifier === verifier);
  const rows = issuers.map((issuer) => ({
    label: issuer,
    cells: verifiers.map((verifier) => cellOf(script, pairOf(issuer, verifier))),
  }));
  const details = (some: readonly Pair[]) => some.map((pair) => pairDetails(script, pair));
  const passed = pairs.filter(({ outcome }) => outcome === "pass");
  return [
    h("h3", null, `${capitalized(artifact)}s`),
    note(
      `Each issuer (a row) made a ${artifact} for each verifier (a cell), with every ${varies} that they share. `,
      `A pair passes when each ${artifact} is valid, is accepted unchanged, and is refused with each defect.`,
    ),
    matrix("Issuer", verifiers, rows),
    details(pairs.filter(({ outcome }) => outcome !== "pass")),
    passed.length > 0 && folded(`The pairs that pass (${passed.length})`, details(passed)),
  ];
}

export function exchangeSection(exchanges: readonly HeldExchange[]) {
  const held = exchanges.filter(({ pairs }) => pairs.length > 0);
  return section(
    "exchange",
    "Issuer × verifier",
    held.length === 0 && note("An exchange needs a running issuer and a running verifier of the same draft."),
    held.map(exchangeParts),
  );
}
