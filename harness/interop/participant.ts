// Connects to one participant of an event, and gets its report.

import { runSuite } from "../engine/run.ts";
import type { Suite } from "../engine/suite.ts";
import { REFERENCE_ADAPTER } from "../files/package-files.ts";
import { readReport } from "../files/read-json.ts";
import type { Participant } from "../protocol/event.ts";
import { DEFAULT_TIMEOUT } from "../protocol/names.ts";
import type { Report } from "../protocol/report.ts";
import { requireConsistent } from "../report/consistency.ts";
import { invocationOf } from "../report/invocation.ts";
import type { Adapter, CallResult, Target } from "../transport/adapter.ts";
import { connect, flagsOfServer } from "../transport/connect.ts";
import { expandVariables, FREE_TEXT_MEMBERS, type RedactJson } from "../transport/redact.ts";
import { UsageError } from "../usage-error.ts";

const DEFAULT_DEADLINE = 600;

function targetOf(participant: Participant): Target {
  const { module, url, command, headers = {}, headerCommands, ca, clientCert, clientKey, rateLimit } = participant;
  if (command !== undefined) {
    // The shell expands the variables, which keeps their values out of messages. It would treat an unset one as
    // empty, so check them here.
    expandVariables(command);
    return { command };
  }
  if (url === undefined) return { module: module ?? REFERENCE_ADAPTER };
  const sent = Object.entries(headers).map(([name, value]) => [name, expandVariables(value)]);
  return {
    url: expandVariables(url),
    headers: Object.fromEntries(sent),
    headerCommands,
    ca,
    clientCert,
    clientKey,
    rateLimit,
  };
}

function limitOperations(reply: { operations?: unknown }, operations: Participant["operations"]): object {
  if (!operations || !Array.isArray(reply.operations)) return reply;
  const operationOf = (call: unknown) => String(call).replace(/^lifecycle\..*/, "lifecycle.admit");
  const kept = reply.operations.filter((call) => (operations as string[]).includes(operationOf(call)));
  if (kept.length === 0) throw new UsageError(`The adapter offers none of ${operations.join(", ")}.`);
  return { ...reply, operations: kept };
}

/** Connects to a participant's adapter. It offers only the event's operations, and is not called after its deadline. */
export async function connectParticipant(participant: Participant, redact: RedactJson): Promise<Adapter> {
  const { timeout = DEFAULT_TIMEOUT, deadline = DEFAULT_DEADLINE, operations } = participant;
  const adapter = await connect(targetOf(participant), { timeout });
  const end = Date.now() + deadline * 1000;
  return {
    ...adapter,
    async call(operation, request, before): Promise<CallResult> {
      if (Date.now() > end) return { fault: "dead", message: `its deadline of ${deadline} s has passed` };
      const result = await adapter.call(operation, request, before);
      if ("fault" in result) return redact(result);
      const reply = Object(result.reply);
      // Redact these before they are truncated, which could leave half of a secret. The rest must be judged unchanged.
      for (const name of FREE_TEXT_MEMBERS) if (typeof reply[name] === "string") reply[name] = redact(reply[name]);
      return operation === "describe" && reply === result.reply
        ? { reply: limitOperations(reply, operations) }
        : result;
    },
  };
}

function readSubmittedReport(path: string, source: Suite): Report {
  const { unchecked, ...report } = requireConsistent(readReport(path), path, source);
  if (unchecked) throw new UsageError(`${path} cannot be checked: ${unchecked}.`);
  return report;
}

/** Returns the report that a participant submitted, or runs the suite to get one. Rejects if that fails. */
export async function reportOf(
  participant: Participant,
  source: Suite,
  runs: number | undefined,
  redact: RedactJson,
): Promise<Report> {
  const { report, module, url, command, timeout = DEFAULT_TIMEOUT, only, concurrency } = participant;
  if (report !== undefined) return readSubmittedReport(report, source);
  const server = url === undefined ? {} : flagsOfServer({ ...participant, url, ca: undefined });
  const invocation = invocationOf({ module, command, ...server, timeout, seed: source.seed });
  const adapter = await connectParticipant(participant, redact);
  try {
    return (await runSuite(adapter, { ...source, only, runs, concurrency, invocation })).report;
  } finally {
    await adapter.close();
  }
}
