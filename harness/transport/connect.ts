import { UsageError } from "../usage-error.ts";
import type { Adapter, AdapterOptions, Target } from "./adapter.ts";
import type { Transport } from "./channel.ts";
import { commandTransport } from "./command.ts";
import { httpTransport } from "./http.ts";
import type { Dialect } from "./http-dialect.ts";
import { moduleTransport } from "./module.ts";
import { redacting, redactor } from "./redact.ts";
import { Supervisor } from "./supervisor.ts";

/** Starts or connects to the adapter and waits until it answers. Throws a `UsageError` if it does not. */
export async function connect(target: Target, options: AdapterOptions, dialect?: Dialect): Promise<Adapter> {
  const transport = transportFor(target, dialect);
  const supervisor = new Supervisor(transport, options.timeout, { killable: "command" in target });
  const redact = redactor(("url" in target && target.headers) || {});
  const failure = await supervisor.awaitStart();
  if (failure) {
    await supervisor.close();
    throw new UsageError(`No answer to \`describe\` from ${transport.label}: ${redact(failure.message)}`);
  }
  return redacting(supervisor, redact);
}

function transportFor(target: Target, dialect?: Dialect): Transport {
  if ("module" in target) return moduleTransport(target.module);
  if ("url" in target) return httpTransport(target, dialect);
  return commandTransport(target.command);
}
