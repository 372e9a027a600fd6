// What a draft gives an interop event, so that one participant's issuer can be tried with another's verifier.
import type { Description } from "../protocol/adapter.ts";
import type { PairList, Round } from "../protocol/event.ts";
import type { NotApplicable } from "./case.ts";
import type { Declaration } from "./declaration.ts";
import { type Ledger, severityOf } from "./ledger.ts";
import type { Problem, RuleResult } from "./rule.ts";

/** One round of a pair, before anything has been issued. */
export interface RoundSetting {
  issuer: Description;
  verifier: Declaration;
  /** Every algorithm or binding that the two share, and the one of this round. */
  shared: readonly string[];
  chosen: string;
  seed: string;
  /** The time that the issuer is given. */
  issuedAt: number;
}

/** What the suite's own rule found in an issued artifact. */
export interface Checked {
  requirements: readonly string[];
  result: RuleResult;
}

/** An issued artifact, in a request that a verifier should accept. */
export interface Presented<Request = object> {
  request: Request;
  /** The time in the request. */
  now: number;
  verifier: Declaration;
  /** What the event's record keeps of it. */
  artifact: Pick<Round, "credential" | "statusLists" | "statement">;
  checked: readonly Checked[];
  /** The defects are made from its parts, so none is tried if it cannot be decoded. */
  isReadable: boolean;
}

/** A change that needs no private key of the issuer, and that every verifier must refuse. */
export interface ExchangeDefect<P extends Presented = Presented> {
  /** Stored in event records, so it never changes. */
  name: string;
  description: string;
  requirement: string;
  /** Why it cannot be tried on this artifact or this verifier, if it cannot. */
  notApplicable?(presented: P): string | false;
  request(presented: P): P["request"];
}

/** Something that an issuer may do and a verifier may refuse. */
export interface Habit<Request = object> {
  /** Stored in event records, so it never changes. */
  name: string;
  /** A clause about the artifact, such as "it has no `kid`". */
  description: string;
  /** The cases that test it. Both answers pass in each. */
  cases: readonly string[];
  isIn(request: Request): boolean;
}

export interface ExchangeScript<P extends Presented = Presented> {
  /** What is issued, such as `credential`. */
  artifact: string;
  /** The list of `interop.json` that has its pairs. */
  recordedIn: PairList;
  operations: { issue: string; verify: string };
  /** A pair has one round for each of these that it shares. */
  varies: "algorithm" | "binding";
  /** What the two share, in the verifier's order, or a sentence on why they cannot be paired. */
  shared(issuer: Declaration, verifier: Declaration): string[] | NotApplicable;
  issueRequest(setting: RoundSetting): object;
  /** `reply` is one that the operation does not read as a refusal to issue. A text says that it is one after all. */
  present(reply: object, setting: RoundSetting, realTime: number): P | string;
  defects: readonly ExchangeDefect<P>[];
  habits: readonly Habit<P["request"]>[];
  /** Further reasons for which a refusal is allowed, which no case tests. `now` is a time at which it was verified. */
  otherReasons(presented: P, now: number): Problem[];
}

/** The rules that an artifact breaks, each as a sentence. */
export function brokenRules(checked: readonly Checked[], ledger: Ledger): Record<"fail" | "warn", string[]> {
  const found = { fail: [] as string[], warn: [] as string[] };
  for (const { requirements, result } of checked) {
    if (typeof result === "object" && "problem" in result)
      found[severityOf(requirements, ledger)].push(`${result.requirement ?? requirements[0]}: ${result.problem}`);
  }
  return found;
}
