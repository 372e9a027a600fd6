// The reference with other members in its description, and a delay in each call of `aacp.authorize`, from the environment.
import { setTimeout as sleep } from "node:timers/promises";
import type { AuthorizeRequest } from "../../harness/drafts/aacp/messages.ts";
import * as reference from "../../implementations/reference/adapter.ts";

const { BENCH_DESCRIBE = "{}", BENCH_DELAY_MS } = process.env;

const delayed = async (request: AuthorizeRequest) =>
  (await Promise.all([reference.aacp.authorize(request), sleep(Number(BENCH_DELAY_MS))]))[0];

export const describe = { ...reference.describe, ...JSON.parse(BENCH_DESCRIBE) };
export const aacp = BENCH_DELAY_MS ? { ...reference.aacp, authorize: delayed } : reference.aacp;
export const { aqs, lifecycle } = reference;
