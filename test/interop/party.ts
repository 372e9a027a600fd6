import type { ExchangeScript } from "../../harness/engine/exchange-script.ts";
import { meet } from "../../harness/interop/pair.ts";
import type { Party } from "../../harness/interop/round.ts";
import type { Description } from "../../harness/protocol/adapter.ts";
import { describe } from "../../implementations/reference/adapter.ts";
import { suite } from "../support/in-process.ts";

const sent = (value: unknown) => JSON.parse(JSON.stringify(value));

/** A participant that describes itself like the reference with ES256 alone, unless `declared` says otherwise. */
export function party<Request>(
  answer: (request: Request, operation: string) => unknown,
  declared: Partial<Description> = {},
): Party {
  return {
    description: { ...describe, algorithms: ["ES256"], ...declared },
    call: async (operation, request) => ({ reply: sent(await answer(sent(request), operation)) }),
  };
}

export const pairRunner = (script: ExchangeScript) => (issuer: Party, verifier: Party, maxRounds?: number) =>
  meet({ ...suite, script, issuer, verifier }, maxRounds);
