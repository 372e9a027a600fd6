import { h } from "preact";
import { DEFECTS } from "../../drafts/aacp/exchange/defects.ts";
import type { EventRecord, Pair, Trial } from "../../protocol/event.ts";
import { factList, folded, linkTo, note, prose, section, table, tag } from "../../report/html/parts.ts";
import { sanitizeText } from "../../report/sanitize.ts";
import { type Cell, matrix } from "./parts.ts";

const MAX_ALGORITHM = 20;

const idOf = ({ issuer, verifier }: Pair) => `pair/${issuer}/${verifier}`;

function cellOf(pair: Pair | undefined): Cell {
  if (!pair) return { content: "not run" };
  const { outcome, atFault, algorithm = "", trials } = pair;
  const tried = trials.slice(1).filter(({ answer }) => answer !== undefined);
  const refused = tried.filter(({ answer }) => answer === "refused");
  const figures = `${sanitizeText(algorithm, MAX_ALGORITHM)}${tried.length > 0 ? ` · ${refused.length}/${tried.length}` : ""}`;
  const words = atFault.length > 0 ? `${atFault.join(" and ")} at fault` : outcome;
  return { tone: outcome, content: [linkTo(idOf(pair), words), h("small", null, figures)] };
}

function trialRow({ change, outcome, answer, reason, detail }: Trial) {
  const description = DEFECTS.find(({ name }) => name === change)?.description ?? "As it was issued";
  return [
    [h("code", null, sanitizeText(change)), h("br", null), prose(description)],
    tag(outcome),
    answer,
    outcome === "skip" ? prose(sanitizeText(detail ?? "")) : sanitizeText(reason ?? detail ?? ""),
  ];
}

function pairDetails(pair: Pair) {
  const { issuer, verifier, outcome, detail, trials, now } = pair;
  const title = `${issuer} to ${verifier}`;
  return h(
    "details",
    { class: "pair", open: outcome === "fail" },
    h("summary", null, tag(outcome), " ", title),
    // A browser opens the `details` elements that contain a link's target.
    h(
      "div",
      { id: idOf(pair) },
      detail && h("p", null, sanitizeText(detail)),
      now !== undefined && factList([["Presented", new Date(now * 1000).toUTCString()]]),
      trials.length > 0 && table(title, ["Sent", "Outcome", "Answer", "Why"], trials.map(trialRow)),
    ),
  );
}

export function exchangeSection({ pairs }: EventRecord) {
  const title = "Issuer × verifier";
  if (pairs.length === 0)
    return section("exchange", title, note("An exchange needs a running AACP issuer and a running AACP verifier."));
  const [issuers, verifiers] = [
    new Set(pairs.map(({ issuer }) => issuer)),
    new Set(pairs.map(({ verifier }) => verifier)),
  ];
  const pairOf = (issuer: string, verifier: string) =>
    pairs.find((pair) => pair.issuer === issuer && pair.verifier === verifier);
  const passed = pairs.filter(({ outcome }) => outcome === "pass");
  return section(
    "exchange",
    title,
    note(
      "Each issuer (a row) made a credential for each verifier (a column). A pair passes when the credential is valid, ",
      "is accepted unchanged, and is refused with each defect. A cell shows the algorithm, and how many of the defects that were tried were refused.",
    ),
    matrix(
      "Issuer",
      [...verifiers],
      [...issuers].map((issuer) => [issuer, [...verifiers].map((verifier) => cellOf(pairOf(issuer, verifier)))]),
    ),
    pairs.filter(({ outcome }) => outcome !== "pass").map(pairDetails),
    passed.length > 0 && folded(`The pairs that pass (${passed.length})`, passed.map(pairDetails)),
  );
}
