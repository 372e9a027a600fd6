// Faults that need a history or overlapping calls. Each wraps the unchanged reference.
import { setImmediate } from "node:timers/promises";
import type { VerifyRequest } from "../../harness/drafts/aacp/messages.ts";
import type { QualifyRequest } from "../../harness/drafts/aqs/messages.ts";
import { aacp, aqs } from "../reference/adapter.ts";
import type { Fault } from "./variant.ts";

type Handle<Request, Reply> = (request: Request) => Reply | Promise<Reply>;

/** Keeps the replies that `keeps` chooses, and gives one again while `isUsable` says so. */
function cached<Request, Reply>(
  handle: Handle<Request, Reply>,
  keyOf: (request: Request) => unknown,
  keeps: (reply: Reply) => boolean,
  isUsable = (_earlier: Request, _request: Request) => true,
): Handle<Request, Reply> {
  const known = new Map<string, { request: Request; reply: Reply }>();
  return async (request) => {
    const key = JSON.stringify(keyOf(request));
    const earlier = known.get(key);
    if (earlier && isUsable(earlier.request, request)) return earlier.reply;
    const reply = await handle(request);
    if (keeps(reply)) known.set(key, { request, reply });
    return reply;
  };
}

/** Keeps the request in one variable across an `await`. */
function sharingBuffer<Request, Reply>(handle: Handle<Request, Reply>): Handle<Request, Reply> {
  let current: Request;
  return async (request) => {
    current = request;
    await setImmediate();
    return handle(current);
  };
}

/** A call joins one in progress that has the same key. */
function joining<Request, Reply>(handle: Handle<Request, Reply>, keyOf: (request: Request) => unknown) {
  const inFlight = new Map<unknown, Promise<Reply>>();
  return (request: Request) => {
    const key = keyOf(request);
    const work = () => setImmediate(request).then(handle);
    if (!inFlight.has(key)) inFlight.set(key, work());
    return inFlight.get(key)?.finally(() => inFlight.delete(key));
  };
}

const isAccepted = (reply: object) => "accepted" in reply && reply.accepted === true;
const isQualified = (reply: object) => "result" in reply && reply.result === "QUALIFIED";
const isWithin = (seconds: number, earlier: number, now: number) => now >= earlier && now < earlier + seconds;
const contextOf = ({ context }: QualifyRequest) => context as { now: number };

const SHARED_BUFFER = { name: "buffer-shared", how: "Overlapping calls share one buffer for the request." };

const AACP_FAULTS: Fault[] = [
  ...(["verify", "authorize", "digest", "issue"] as const).map((call) => ({
    ...SHARED_BUFFER,
    operation: `aacp.${call}`,
    breaks: "SUITE-STATELESS",
    start: () => sharingBuffer<never, unknown>(aacp[call]),
  })),
  {
    name: "accepted-for-five-minutes",
    operation: "aacp.verify",
    breaks: "AACP-VERIFY-EXP",
    how: "For five minutes, it accepts a request that differs from an accepted one only in its time.",
    start: () =>
      cached(
        aacp.verify,
        (request: VerifyRequest) => ({ ...request, now: undefined }),
        isAccepted,
        (earlier, { now }) => isWithin(300, earlier.now, now),
      ),
  },
  {
    name: "refusal-kept-across-audiences",
    operation: "aacp.verify",
    breaks: "SUITE-STATELESS",
    how: "It remembers refusals under a key that lacks the audience.",
    start: () =>
      cached(
        aacp.verify,
        (request: VerifyRequest) => ({ ...request, trust: { ...request.trust, audience: undefined } }),
        (reply) => !isAccepted(reply),
      ),
  },
  {
    name: "calls-joined-by-credential",
    operation: "aacp.verify",
    breaks: "SUITE-STATELESS",
    how: "A call takes the answer of one in progress that has the same credential.",
    start: () => joining(aacp.verify, ({ credential }: VerifyRequest) => credential),
  },
];

const AQS_FAULTS: Fault[] = [
  ...(["verify", "issue"] as const).map((call) => ({
    ...SHARED_BUFFER,
    operation: `aqs.${call}`,
    breaks: "SUITE-AQS-STATELESS",
    start: () => sharingBuffer<never, unknown>(aqs[call]),
  })),
  {
    name: "qualified-for-ten-seconds",
    operation: "aqs.verify",
    breaks: "AQS-STATUS-STALE",
    how: "For ten seconds, it qualifies a request that differs from a qualified one only in its time.",
    start: () =>
      cached(
        aqs.verify,
        (request: QualifyRequest) => ({ ...request, context: { ...contextOf(request), now: undefined } }),
        isQualified,
        (earlier, request) => isWithin(10, contextOf(earlier).now, contextOf(request).now),
      ),
  },
];

export const STATE_FAULTS: readonly Fault[] = [
  ...AACP_FAULTS.map((fault): Fault => ({ ...fault, declares: { algorithms: ["ES256"] } })),
  ...AQS_FAULTS,
];
