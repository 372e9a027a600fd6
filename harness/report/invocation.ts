import { basename, relative } from "node:path";
import type { CaseFlags } from "../cli/flags.ts";
import { DEFAULT_TIMEOUT } from "../protocol/names.ts";
import { splitHeader, type TargetFlags } from "../transport/connect.ts";
import { withoutLoginOrQuery } from "../transport/redact.ts";

/** How this program was started, in words that start it again from here. */
export function launcher(): string[] {
  const script = process.argv[1] ?? "";
  return basename(script) === "agent-conformance" ? ["npx", "agent-conformance"] : ["node", relative(".", script)];
}

const withoutAssignedValues = (command: string) => command.replace(/(?<=^(?:\w+=\S* +)*\w+=)\S+/g, "…");

/** The flags that name the target and the cases. They go into a report, so the places where secrets stand are left blank. */
export function invocationOf(flags: TargetFlags & CaseFlags): string[] {
  const { module, url, command, header = [], vectors = [], bindingModule = [], timeout } = flags;
  const { gateway, world, statusListen, statusBase } = flags;
  const given = [
    ...Object.entries({
      module,
      url: url && withoutLoginOrQuery(url),
      command: command && withoutAssignedValues(command),
      gateway,
      world,
      "status-listen": statusListen && `${statusListen.host}:${statusListen.port}`,
      "status-base": statusBase,
    }),
    ...header.map((text) => ["header", `${splitHeader(text)[0]}: …`]),
    ...vectors.map((path) => ["vectors", path]),
    ...bindingModule.map((path) => ["binding-module", path]),
    ["timeout", timeout === DEFAULT_TIMEOUT ? undefined : String(timeout)],
  ];
  return given.flatMap(([name, value]) => (value === undefined ? [] : [`--${name}`, value]));
}
