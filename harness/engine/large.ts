// Large inputs. No standard sets a limit for them, so only a wrong answer that is not a refusal can fail. They are sent
// last and one at a time, so that an adapter which crashes or hangs on one cannot affect any other result.
import type { Result } from "../protocol/report.ts";
import { type CaseDefinition, isHeavy, scopeOf } from "./case.ts";
import type { Session } from "./draft.ts";
import { until } from "./interruption.ts";
import { exchangeOf, type Judged, type Judgement, judgeSent, resultOf } from "./judge.ts";
import { planAll, planner, type Ready, type Skip } from "./plan.ts";
import { excuseMisattributedAnswers } from "./recheck.ts";
import { auditsFor, Review } from "./review.ts";
import { type Executed, type Sent, send } from "./send.ts";

/** After this many time-outs, an operation gets no more large inputs. */
export const MAX_LARGE_TIMEOUTS = 2;

const faultOf = (sent: Sent | undefined) => (sent && "fault" in sent.call ? sent.call.fault : undefined);

const isFatal = (sent: Sent) => (faultOf(sent) ?? "thrown") !== "thrown";

/** Time-outs under one requirement do not stop the inputs of another. */
const budgetOf = ({ vector }: Ready) => `${scopeOf(vector)} ${vector.expect.large}`;

const leftOut = (why: string): Skip => ({ cause: "budget", detail: `was not sent, because ${why}` });

/** Turns each failure to cope into a warning. The request is left out, to keep the report small. */
function judgeLarge(sent: Judged, twin: Judged | undefined): Judgement {
  const { vector, operation, reading } = sent;
  const { request: _, twinRequest: __, ...judgement } = sent.judgement;
  const { large } = vector.expect;
  if (large === undefined || judgement.outcome === "pass" || judgement.outcome === "skip") return judgement;
  const warning = { ...judgement, outcome: "warn" as const, requirements: [large] };
  if (!("answer" in reading)) return warning;
  if (!operation.refusals.includes(reading.answer)) {
    const { requirements = vector.requirements } = judgement;
    const others = requirements.filter((cited) => cited !== large);
    return { ...judgement, requirements: others.length > 0 ? others : requirements };
  }
  if (!vector.expect.answers.includes(reading.answer))
    return { ...warning, fails: "closed", detail: "No standard sets a limit, but real inputs can be this large." };
  // A correct refusal proves nothing here. That is a matter of size only if the twin is large too.
  return twin?.vector.expect.large ? warning : judgement;
}

/** What the large inputs so far have done to the adapter. */
class Damage {
  readonly #timeouts = new Map<string, number>();
  /** Whether some result already says that the adapter failed. */
  hasBroken: boolean;

  constructor(earlier: readonly Executed[]) {
    this.hasBroken = earlier.some((entry) => "call" in entry && isFatal(entry));
  }

  add(sent: Sent): void {
    const scope = budgetOf(sent);
    if (faultOf(sent) === "timeout") this.#timeouts.set(scope, (this.#timeouts.get(scope) ?? 0) + 1);
    this.hasBroken ||= isFatal(sent);
  }

  reasonToSkip(entry: Ready, twin: Sent | undefined): Skip | undefined {
    if ((this.#timeouts.get(budgetOf(entry)) ?? 0) >= MAX_LARGE_TIMEOUTS)
      return leftOut(`${MAX_LARGE_TIMEOUTS} other large inputs timed out`);
    return twin?.vector.expect.large && faultOf(twin) === "timeout" ? leftOut("its twin timed out") : undefined;
  }
}

interface LargeOptions {
  onDone?(): void;
  signal?: AbortSignal;
}

/** Runs those of the cases that are large. `earlier` has the others, of which some are their twins. */
export async function runLargeCases(
  cases: readonly CaseDefinition[],
  earlier: readonly Executed[],
  session: Session,
  { onDone, signal }: LargeOptions,
): Promise<{ executed: Executed[]; results: Result[] }> {
  const { adapter, context } = session;
  const byId = new Map<string | undefined, Executed>(earlier.map((entry) => [entry.definition.id, entry]));
  const damage = new Damage(earlier);
  const executed: Executed[] = [];
  const results: Result[] = [];

  async function execute(entry: Ready, twin: Sent | undefined): Promise<Executed> {
    const skip = damage.reasonToSkip(entry, twin);
    if (skip) return { definition: entry.definition, skip };
    const sent = await send(entry, adapter);
    // The suite cannot restart a server, or an adapter in its own process.
    const isLost = faultOf(sent) === "dead" && damage.hasBroken;
    damage.add(sent);
    return isLost ? { definition: entry.definition, skip: leftOut("the adapter had stopped working") } : sent;
  }

  function judge(sent: Sent, sentTwin: Sent | undefined): Judgement {
    const twin = sentTwin && judgeSent(sentTwin, undefined, context.leeway);
    const judgement = judgeLarge(judgeSent(sent, twin, context.leeway), twin);
    if (judgement.outcome !== "pass") return judgement;
    const review = new Review(auditsFor(sent.vector, session.applicable.audits), session);
    review.add(exchangeOf(sent));
    // A warning would only repeat that of the audit itself, once for each large case.
    return review.hasFailed ? { ...review.judgement(), request: undefined } : judgement;
  }

  for (const planned of until(signal, planAll(cases.filter(isHeavy), planner(session)))) {
    const { definition } = planned;
    const twin = byId.get(definition.twin);
    const [skipped, sentTwin] = twin && "skip" in twin ? [{ definition, skip: twin.skip }] : [undefined, twin];
    const entry = "skip" in planned ? planned : (skipped ?? (await execute(planned, sentTwin)));
    if (signal?.aborted) break;
    byId.set(definition.id, entry);
    executed.push(entry);
    results.push(resultOf(definition, "skip" in entry ? entry.skip : judge(entry, sentTwin)));
    onDone?.();
  }
  // A server that refuses a long body may send an extra response. That must not turn a warning into an error.
  const failures = results.filter(({ outcome }) => outcome === "fail");
  const trusted = await excuseMisattributedAnswers(failures, adapter);
  return { executed, results: results.map((result) => trusted.find(({ id }) => id === result.id) ?? result) };
}
