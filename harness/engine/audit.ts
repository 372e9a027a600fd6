// An audit checks the replies to cases that others send.
import type { Description } from "../protocol/adapter.ts";
import type { Vector } from "../protocol/vector.ts";
import type { CaseInfo } from "./case.ts";
import type { RuleResult } from "./rule.ts";

/** A case together with its reply, which is valid against its schema. */
export interface Exchange<Request = never, Reply = never> extends Pick<Vector, "id" | "expect"> {
  request: Request;
  reply: Reply;
  answer: string;
  /** The real time at which the call returned, in seconds. */
  returnedAt?: number;
}

/** Checks one requirement in every reply of an operation. It sends nothing, and has one result. */
export interface Audit<Request = never, Reply = never> extends Omit<CaseInfo, "twin"> {
  /** For an optional part: if no reply uses it, the audit is skipped and not inconclusive. */
  optional?: true;
  /** It is about the target as a whole, and not about one reply, so no review repeats it. */
  fixedOnly?: true;
  /** Called once for each run, so that the check may remember earlier replies. */
  start(
    implementation: Description,
  ): (exchange: Exchange<Request, Reply>) => Exclude<RuleResult, { unchecked: string }>;
}
