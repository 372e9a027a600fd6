// Checks the decisions in a log, one line at a time.
import { schemaProblem } from "../../files/validate.ts";
import { isObject } from "../../json.ts";
import type { Description } from "../../protocol/adapter.ts";
import type { LogLine } from "../../protocol/log.ts";
import { excerpt, quote } from "../../text.ts";
import { patternOf } from "../causes/traits.ts";
import { type Diagnosers, mandatoryFirst } from "../diagnosis.ts";
import { publishedSchemas } from "../draft.ts";
import type { Conflict, HistoryChecker, Ruling } from "./history.ts";
import { type Group, Tally } from "./tally.ts";

export interface LogSummary {
  /** The last `describe` line's name and version. */
  implementation: { name: string; version: string } | null;
  /** Each line is one of `accepted`, `refused`, `other` and `unjudged`. `blamed` counts some of the first. */
  counts: Record<"lines" | "accepted" | "refused" | "other" | "unjudged" | "blamed", number>;
  blamed: Group[];
  /** Acceptances that go against advice, or that only a permitted choice explains. */
  permitted: Group[];
  refusals: Group[];
  unjudged: Group[];
  /** What could not be checked in acceptances that were otherwise judged. */
  unchecked: Group[];
}

/** Says why a value is not a line of a log, if it is not. */
export function lineProblem(value: unknown): string | undefined {
  const problem = schemaProblem("log", value);
  if (problem) return `not a line of a log: ${problem}`;
  const { op, request, reply, sent = -Infinity, answered = Infinity } = value as LogLine;
  if (answered < sent) return "`answered` is before `sent`";
  if (op !== "describe") return request ? undefined : "not a line of a log: it must have `request`";
  const invalid = reply === undefined ? undefined : schemaProblem("describe.reply", reply);
  return invalid && `the reply to \`describe\` is invalid: ${invalid}`;
}

/** Says why a line of a known operation has no answer, if it has none. */
function replyProblem({ op, reply }: LogLine): string | undefined {
  if (reply === undefined) return "The call got no reply.";
  if (isObject(reply) && "unsupported" in reply) return "The reply is `unsupported`.";
  const problem = schemaProblem(publishedSchemas(op).reply, reply);
  return problem && `The reply is invalid: ${problem}.`;
}

function unexplained(reply: unknown): string {
  const { reason, refused = reason } = Object(reply);
  const given = typeof refused === "string" ? ` The reply says: ${patternOf(excerpt(refused, 200))}` : "";
  return `The log does not show a cause.${given}`;
}

const cannotJudge = (why: string): Ruling => ({ decision: "none", diagnosis: { cannotJudge: why } });

export class LogChecker {
  readonly #diagnosers: Diagnosers;
  readonly #histories: readonly HistoryChecker[];
  readonly #counts = { lines: 0, accepted: 0, refused: 0, other: 0, unjudged: 0 };
  readonly #blamedLines = new Set<number>();
  readonly #blamed = new Tally();
  readonly #permitted = new Tally();
  readonly #refusals = new Tally();
  readonly #unjudged = new Tally();
  readonly #unchecked = new Tally();
  #description: Description | undefined;

  constructor(diagnosers: Diagnosers, histories: readonly HistoryChecker[]) {
    this.#diagnosers = diagnosers;
    this.#histories = histories;
  }

  /** `call` must have no `lineProblem`. */
  async read(call: LogLine, line: number): Promise<void> {
    const { decision, diagnosis } = await this.#rule(call, line);
    if ("cannotJudge" in diagnosis) return this.skip(line, diagnosis.cannotJudge);
    this.#counts.lines++;
    this.#counts[decision === "none" ? "other" : decision]++;
    const [first] = diagnosis.findings;
    if (decision === "refused") this.#refusals.add({ ...(first ?? { problem: unexplained(call.reply) }), line });
    if (decision !== "accepted") return;
    for (const problem of diagnosis.unchecked) this.#unchecked.add({ problem, line });
    if (first) this.#list({ ...first, line });
  }

  /** Counts a line that cannot be judged. */
  skip(line: number, problem: string): void {
    this.#counts.lines++;
    this.#counts.unjudged++;
    this.#unjudged.add({ problem, line });
  }

  /** Call it once, after the last line. A line is blamed once, whatever else it breaks. */
  finish(): LogSummary {
    const conflicts = this.#histories.flatMap((history) => history.conflicts());
    const listed = new Set<number>();
    for (const conflict of conflicts.sort((a, b) => mandatoryFirst(a, b) || a.line - b.line)) {
      if (this.#blamedLines.has(conflict.line) || listed.has(conflict.line)) continue;
      this.#list(conflict);
      listed.add(conflict.line);
    }
    const described = this.#description;
    return {
      implementation: described ? { name: described.name, version: described.version } : null,
      counts: { ...this.#counts, blamed: this.#blamedLines.size },
      blamed: this.#blamed.groups(),
      permitted: this.#permitted.groups(),
      refusals: this.#refusals.groups(),
      unjudged: this.#unjudged.groups(),
      unchecked: this.#unchecked.groups(),
    };
  }

  #list(found: Conflict): void {
    const { mandatory, problem, excuse, line } = found;
    (mandatory ? this.#blamed : this.#permitted).add({ ...found, problem: excuse ? `${problem} ${excuse}` : problem });
    if (mandatory) this.#blamedLines.add(line);
  }

  async #rule(call: LogLine, line: number): Promise<Ruling> {
    const { op, request, reply, sent, answered } = call;
    if (op === "describe") {
      this.#description = (reply as Description | undefined) ?? this.#description;
      return { decision: "none", diagnosis: { findings: [], unchecked: [] } };
    }
    const history = this.#histories.find(({ operations }) => operations.includes(op));
    if (history) {
      const problem = replyProblem(call);
      const read = problem ? { ...call, reply: undefined } : call;
      const ruling = await history.read(read, { line, sent, answered }, this.#description);
      return problem ? cannotJudge(problem) : ruling;
    }
    const diagnoser = this.#diagnosers.get(op);
    if (!diagnoser) return cannotJudge(`The operation ${quote(op)} is not checked in a log.`);
    const isAccepted = diagnoser.isAcceptance(reply);
    const problem = isAccepted ? undefined : replyProblem(call);
    if (problem) return cannotJudge(problem);
    const diagnosis = await diagnoser.diagnose(request, this.#description);
    return { decision: isAccepted ? "accepted" : "refused", diagnosis };
  }
}
