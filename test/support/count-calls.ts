import crypto from "node:crypto";
import { syncBuiltinESMExports } from "node:module";
import { vi } from "vitest";

/** How often synchronous work calls a function of `node:crypto`, however it was imported. */
export function countCalls(name: "verify" | "createPublicKey", work: () => unknown): number {
  const spy = vi.spyOn(crypto, name);
  syncBuiltinESMExports();
  try {
    work();
    return spy.mock.calls.length;
  } finally {
    spy.mockRestore();
    syncBuiltinESMExports();
  }
}
