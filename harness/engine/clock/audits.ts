// Checks the times that an issuer writes against the time at which it was called.
import type { Description } from "../../protocol/adapter.ts";
import type { Exchange } from "../draft.ts";
import { type Problem, ruleResult } from "../rule.ts";
import { CLOCK_MARGIN } from "./cases.ts";

/**
 * Finds a problem if `time` is later than the issuer's clock can have been during the call. `now` is the time in the
 * request, and `subject` begins the message.
 */
export function checkNotAhead(
  { subject, time, now }: { subject: string; time: number; now: number },
  { returnedAt }: Pick<Exchange, "returnedAt">,
  { clock, leeway = 0 }: Description,
) {
  const isReal = clock === "system";
  const latest = isReal ? returnedAt : now;
  if (latest === undefined) return undefined;
  const advice = isReal ? " If the issuer's clock differs from this machine's, synchronize them." : "";
  const problem: Problem =
    time > latest + leeway + CLOCK_MARGIN &&
    `${subject} is ${Math.round(time - latest)} s after ${isReal ? "the call returned" : "the request's time"}, and the declared leeway is ${leeway} s.${advice}`;
  return ruleResult([problem]);
}
