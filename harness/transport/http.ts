import { validateHeaderName, validateHeaderValue } from "node:http";
import { UsageError } from "../usage-error.ts";
import type { HttpTarget } from "./adapter.ts";
import type { Transport } from "./channel.ts";
import { HttpChannel } from "./http-channel.ts";
import { ADAPTER_DIALECT } from "./http-dialect.ts";
import { SERVER_COMEBACK_MS } from "./limits.ts";
import { withoutLoginOrQuery } from "./redact.ts";
import { SURPLUS, SurplusWatch } from "./surplus.ts";

export function httpTransport(target: HttpTarget, dialect = ADAPTER_DIALECT): Transport {
  const { url, headers = {} } = target;
  const base = URL.canParse(url) ? new URL(url) : undefined;
  if (base?.protocol !== "http:" && base?.protocol !== "https:") {
    throw new UsageError(`"${withoutLoginOrQuery(url)}" is not an http:// or https:// URL.`);
  }
  for (const [name, value] of Object.entries(headers)) checkHeader(name, value);
  const surplus = new SurplusWatch();
  return {
    // The URL's password and query are left out, because messages appear in reports.
    label: `the server at ${base.origin}${base.pathname}`,
    comebackMs: SERVER_COMEBACK_MS,
    open: (listener) => new HttpChannel(base, target, dialect, surplus, listener),
    doubt: async () => ((await surplus.shows()) ? SURPLUS : undefined),
  };
}

export function checkHeader(name: string, value: string): void {
  try {
    validateHeaderName(name);
    validateHeaderValue(name, value);
  } catch (error) {
    throw new UsageError(`The header "${name}" cannot be sent: ${(error as Error).message}.`);
  }
}
