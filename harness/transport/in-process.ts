// Calls an adapter's exports in the current process. The module host loads this file, so keep its imports small.
import { type Exports, importModule } from "../files/import-module.ts";
import type { Adapter, AdapterOptions, CallResult } from "./adapter.ts";
import { Watchdog } from "./watchdog.ts";

export type Invoke = (operation: string, request: object) => unknown;

export async function loadModule(specifier: string): Promise<Invoke> {
  return invokerOf(await importModule(specifier));
}

/** `containerOf` finds the object that contains a given export. */
export function invokerOf(containerOf: (name: string) => Exports | undefined): Invoke {
  const describer = containerOf("describe");
  if (describer === undefined) throw new Error("the module does not export `describe`");

  return (operation, request) => {
    if (operation === "describe") {
      return typeof describer.describe === "function" ? describer.describe(request) : describer.describe;
    }
    const [groupName = "", method = ""] = operation.split(".");
    const group = containerOf(groupName)?.[groupName] as Exports | undefined;
    if (typeof group?.[method] !== "function") throw new Error(`the module exports no function \`${operation}\``);
    return group[method](request);
  };
}

const copyAsJson = (message: unknown) => JSON.parse(JSON.stringify(message) ?? "null");

/**
 * Calls an object that has the exports of an adapter module. Unlike a transport, it cannot stop an endless loop or
 * survive an exit.
 */
export function inProcess(exports: object, { timeout }: AdapterOptions): Adapter {
  const invoke = invokerOf((name) => (name in exports ? (exports as Record<string, unknown>) : undefined));
  const ask = async (operation: string, requests: readonly object[]): Promise<CallResult> => {
    try {
      let reply: unknown;
      for (const request of requests) reply = copyAsJson(await invoke(operation, copyAsJson(request)));
      return { reply };
    } catch (error) {
      return { fault: "thrown", message: String(error) };
    }
  };
  const dead = new Map<string, CallResult>();
  const watchdog = new Watchdog();
  return {
    call: (operation, request, before = []) =>
      new Promise((resolve) => {
        const deadResult = dead.get(operation);
        if (deadResult) return resolve(deadResult);
        const ended = watchdog.watch(timeout, () => {
          // The adapter cannot be restarted, and each further call might time out too.
          const message = `an earlier ${operation} call got no answer within ${timeout} ms`;
          dead.set(operation, { fault: "dead", message });
          resolve({ fault: "timeout", message: `no answer within ${timeout} ms` });
        });
        void ask(operation, [...before, request]).then((result) => {
          ended();
          resolve(result);
        });
      }),
    close: async () => {},
  };
}
