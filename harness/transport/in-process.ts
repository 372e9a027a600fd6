import type { Adapter, AdapterOptions, CallResult } from "./adapter.ts";
import { LONGEST_TIMER_MS } from "./limits.ts";
import { invokerOf } from "./load-module.ts";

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
  return {
    call: (operation, request, before = []) =>
      new Promise((resolve) => {
        const deadResult = dead.get(operation);
        if (deadResult) return resolve(deadResult);
        const timer = setTimeout(
          () => {
            // The adapter cannot be restarted, and each further call might time out too.
            dead.set(operation, {
              fault: "dead",
              message: `an earlier ${operation} call got no answer within ${timeout} ms`,
            });
            resolve({ fault: "timeout", message: `no answer within ${timeout} ms` });
          },
          Math.min(timeout, LONGEST_TIMER_MS),
        );
        void ask(operation, [...before, request]).then((result) => {
          clearTimeout(timer);
          resolve(result);
        });
      }),
    close: async () => {},
  };
}
