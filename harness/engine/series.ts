// A series sends one valid case many times, and audits every reply. It finds faults that only some signatures show.
import { type Encoder, fixedCases } from "./build.ts";
import type { BuildContext, CaseDefinition, CaseInfo } from "./case.ts";
import type { Change, Stages, Step } from "./change.ts";
import type { Audit, Replay, Session } from "./draft.ts";
import { exchangeOf, type Judgement, judgeSent, resultOf } from "./judge.ts";
import { planner, type Ready, type Skip, unmetNeeds } from "./plan.ts";
import { auditsFor, Review, requirementsOf } from "./review.ts";
import { inPool, send } from "./send.ts";

/** The fewest replies in which a fault in 1 of 128 appears with a probability of 99.9%. */
export const SERIES_LENGTH = Math.ceil(Math.log(1 - 0.999) / Math.log(1 - 1 / 128));

export interface Series<T extends Stages> {
  /** The valid case, which also names the result. */
  change: Change<T>;
  /** Makes each request differ, because a deterministic signer gives one request the same signature every time. */
  vary(serial: number, context: BuildContext): Step<T>;
  /** Why the series is not for this target, if it is not. */
  skip?(context: BuildContext): Skip | undefined;
  /** The requirement under which it warns if the target refuses a request, or gives no answer. */
  endurance: string;
}

async function judgeSeries<T extends Stages>(
  { vary, endurance }: Series<T>,
  caseWith: (step: Step<T>) => CaseDefinition,
  review: Review,
  session: Session,
): Promise<Judgement | Skip> {
  const plan = planner(session);
  let [passed, skip]: [number, Skip?] = [0];
  let interruption: Judgement | undefined;
  // The series ends at its first problem, because each further call might cost a time-out.
  function* entries() {
    for (let serial = 0; serial < SERIES_LENGTH && !skip && !interruption && !review.hasFailed; serial++) {
      const entry = plan(caseWith(vary(serial, session.context)));
      if ("skip" in entry) skip = entry.skip;
      else yield entry;
    }
  }
  const exchange = async (entry: Ready) => {
    if (interruption) return undefined;
    const sent = judgeSent(await send(entry, session.adapter), undefined, 0);
    if (sent.judgement.outcome === "pass") passed++;
    else interruption ??= sent.judgement;
    return exchangeOf(sent);
  };
  await inPool(entries(), session.concurrency, exchange, (answered) => review.add(answered));
  if (review.hasFailed) return review.judgement();
  if (!interruption) return skip ?? review.judgement();
  if (interruption.outcome === "skip" || interruption.outcome === "fail") return interruption;
  // A target may have a quota, which an earlier series may have used up.
  const detail = `It stopped after ${passed} of ${SERIES_LENGTH} requests${interruption.answer ? "." : `: ${interruption.detail}`}`;
  return { ...interruption, outcome: "warn", requirements: [endurance], detail };
}

export function seriesOf<T extends Stages>(
  encoder: Encoder<T>,
  allAudits: readonly Audit[],
  series: Series<T>,
): Replay {
  const audits = auditsFor(encoder, allAudits);
  const caseWith = (...steps: Step<T>[]) => {
    const twin = { ...series.change, steps: [...series.change.steps, ...steps] };
    return fixedCases(encoder, [{ name: "series", groups: [{ twin, changes: [] }] }])[0] as CaseDefinition;
  };
  const { build: _, ownTwin: __, ...valid } = caseWith();
  const info: CaseInfo = {
    ...valid,
    requirements: [...new Set([...valid.requirements, ...requirementsOf(audits), series.endurance])],
    needs: { ...valid.needs, heavy: true },
  };
  return {
    operation: info.operation,
    binding: info.binding,
    sends: `${SERIES_LENGTH} valid requests, and applies every audit to each reply`,
    cases: [info],
    async run(session) {
      const skip = series.skip?.(session.context) ?? unmetNeeds(info, session.context);
      return [resultOf(info, skip ?? (await judgeSeries(series, caseWith, new Review(audits, session), session)))];
    },
  };
}
