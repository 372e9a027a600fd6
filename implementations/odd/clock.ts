// Correct targets that read the real clock (spec/protocol.md on the real clock).
import { MAX_LEEWAY } from "../../harness/protocol/names.ts";
import { onRealClock } from "../faulty/clock.ts";
import { gateHandler, gateWith } from "../faulty/lifecycle/parts.ts";
import type { Variant } from "../faulty/variant.ts";
import { aacp, aqs } from "../reference/adapter.ts";
import { LIFECYCLE_CALLS } from "../reference/lifecycle-operations.ts";
import { configured, withInwardLeeway } from "./aacp/parts.ts";
import { oddVariants } from "./variants.ts";

const exact = { clock: "system" } as const;
const lenient = { ...exact, leeway: MAX_LEEWAY };

export const ODD_CLOCKS: readonly Variant[] = [
  ...oddVariants("aacp.verify", [
    {
      name: "clock-largest-leeway",
      how: "It allows the largest leeway, and its clock is 25 s slow.",
      declares: lenient,
      start: () => onRealClock(configured({ leeway: MAX_LEEWAY }), -25),
    },
    {
      name: "clock-inward-leeway",
      how: "It refuses whatever is within the largest leeway of a limit, and its clock is 25 s fast.",
      declares: lenient,
      start: () => onRealClock(withInwardLeeway(MAX_LEEWAY), 25),
    },
  ]),
  ...oddVariants("aacp.authorize", [
    {
      name: "clock-fast",
      how: "Its clock is 25 s fast.",
      declares: exact,
      start: () => onRealClock(aacp.authorize, 25),
    },
  ]),
  ...oddVariants("aqs.verify", [
    {
      name: "clock-slow",
      how: "Its clock is five minutes slow, which it declares as leeway.",
      declares: lenient,
      start: () => onRealClock(aqs.verify, -MAX_LEEWAY),
    },
  ]),
  ...oddVariants("aqs.issue", [
    { name: "clock-fast", how: "Its clock is 25 s fast.", declares: exact, start: () => onRealClock(aqs.issue, 25) },
  ]),
  ...oddVariants("lifecycle.admit", [
    {
      name: "clock-exact",
      how: "It reads the real clock, and allows no leeway.",
      declares: { ...exact, operations: LIFECYCLE_CALLS },
      start: () => onRealClock(gateHandler((store) => gateWith(store))),
    },
    {
      name: "leeway-ahead",
      how: "It takes each call for 5 s later than its context says, which its declared leeway covers.",
      declares: { leeway: 60, operations: LIFECYCLE_CALLS },
      start() {
        const handle = gateHandler((store) => gateWith(store));
        return ({ context, ...request }: { context?: { now: number } }, call) =>
          handle({ ...request, context: context && { ...context, now: context.now + 5 } } as never, call);
      },
    },
  ]),
];
