// The reference, changed by environment variables: `aacp.authorize` may be slow, and `aacp.verify` may skip one check.
import { setTimeout as sleep } from "node:timers/promises";
import type { AuthorizeRequest, VerifyRequest } from "../../harness/drafts/aacp/messages.ts";
import * as reference from "../../implementations/reference/adapter.ts";

const { BENCH_DELAY_MS = "0", BENCH_ACCEPTS } = process.env;

export const { describe, aqs, lifecycle } = reference;

export const aacp = {
  ...reference.aacp,
  authorize: async (request: AuthorizeRequest) =>
    (await Promise.all([reference.aacp.authorize(request), sleep(Number(BENCH_DELAY_MS))]))[0],
  async verify(request: VerifyRequest) {
    const reply = await reference.aacp.verify(request);
    return BENCH_ACCEPTS && reply.reason?.startsWith(BENCH_ACCEPTS) ? { accepted: true } : reply;
  },
};
