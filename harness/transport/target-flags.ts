import { REFERENCE_ADAPTER } from "../files/package-files.ts";
import { UsageError } from "../usage-error.ts";
import type { Target } from "./adapter.ts";
import type { Address } from "./listen.ts";

export interface TargetFlags {
  module?: string;
  url?: string;
  header?: string[];
  command?: string;
  gateway?: string;
  world?: string;
  statusListen?: Address;
  statusBase?: string;
  timeout: number;
}

export function splitHeader(header: string): [name: string, value: string] {
  const colon = header.indexOf(":");
  // The message does not include the value, because it is often a secret.
  if (colon < 1) throw new UsageError("--header takes a name, a colon and a value, as in 'X-Api-Key: 1234'.");
  return [header.slice(0, colon).trim(), header.slice(colon + 1).trim()];
}

export function targetOf({ module, url, header = [], command }: TargetFlags): Target {
  if (url !== undefined) return { url, headers: Object.fromEntries(header.map(splitHeader)) };
  if (header.length > 0) throw new UsageError("--header needs --url.");
  if (command !== undefined) return { command };
  return { module: module ?? REFERENCE_ADAPTER };
}
