import { REFERENCE_ADAPTER } from "../files/package-files.ts";
import { readText } from "../files/user-files.ts";
import type { Participant } from "../protocol/event.ts";
import { DEFAULT_TIMEOUT } from "../protocol/names.ts";
import type { Adapter, CallResult, Target } from "../transport/adapter.ts";
import { connect } from "../transport/connect.ts";
import { expandVariables, FREE_TEXT_MEMBERS, type RedactJson } from "../transport/redact.ts";
import { UsageError } from "../usage-error.ts";

const DEFAULT_DEADLINE = 600;

function targetOf({ module, url, command, headers = {}, ca }: Participant): Target {
  if (command !== undefined) {
    // The shell puts the values in, which keeps them out of messages; but it would take an unset one for empty.
    expandVariables(command);
    return { command };
  }
  if (url === undefined) return { module: module ?? REFERENCE_ADAPTER };
  const sent = Object.entries(headers).map(([name, value]) => [name, expandVariables(value)]);
  return { url: expandVariables(url), headers: Object.fromEntries(sent), ca: ca && readText(ca) };
}

function offering(reply: { operations?: unknown }, operations: Participant["operations"]): object {
  if (!operations || !Array.isArray(reply.operations)) return reply;
  const standsUnder = (call: unknown) => String(call).replace(/^lifecycle\..*/, "lifecycle.admit");
  const kept = reply.operations.filter((call) => (operations as string[]).includes(standsUnder(call)));
  if (kept.length === 0) throw new UsageError(`The adapter offers none of ${operations.join(", ")}.`);
  return { ...reply, operations: kept };
}

/** A participant's adapter, which offers only the event's operations, and is not called after its deadline. */
export async function reach(participant: Participant, conceal: RedactJson): Promise<Adapter> {
  const { timeout = DEFAULT_TIMEOUT, deadline = DEFAULT_DEADLINE, operations } = participant;
  const adapter = await connect(targetOf(participant), { timeout });
  const end = Date.now() + deadline * 1000;
  return {
    ...adapter,
    async call(operation, request, before): Promise<CallResult> {
      if (Date.now() > end) return { fault: "dead", message: `its deadline of ${deadline} s has passed` };
      const result = await adapter.call(operation, request, before);
      if ("fault" in result) return conceal(result);
      const reply = Object(result.reply);
      // Before these are cut, which could leave half of a secret. The rest must be judged as it came.
      for (const name of FREE_TEXT_MEMBERS) if (typeof reply[name] === "string") reply[name] = conceal(reply[name]);
      return operation === "describe" && reply === result.reply ? { reply: offering(reply, operations) } : result;
    },
  };
}
