// Importing this fixes the clock and the suite's random source, so that two runs send the same bytes.
import { AsyncLocalStorage } from "node:async_hooks";
import crypto from "node:crypto";
import { syncBuiltinESMExports } from "node:module";

const NOW = 1_800_000_000_000;

/** An adapter in this process runs inside this, so that it takes nothing from the suite's random sequence. */
export const insideAdapter = new AsyncLocalStorage<true>();

let counter = 0;

export function restartRandomSequence(): void {
  counter = 0;
}

const nextBytes = (length: number) =>
  crypto.createHash("shake256", { outputLength: length }).update(String(counter++)).digest();

const { randomBytes, randomUUID } = crypto;
Object.assign(crypto, {
  randomBytes: (length: number) => (insideAdapter.getStore() ? randomBytes(length) : nextBytes(length)),
  randomUUID: () =>
    insideAdapter.getStore()
      ? randomUUID()
      : nextBytes(16)
          .toString("hex")
          .replace(/^(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-"),
});
syncBuiltinESMExports();

globalThis.Date = new Proxy(Date, {
  construct: (real, given) => Reflect.construct(real, given.length > 0 ? given : [NOW]),
  get: (real, name) => (name === "now" ? () => NOW : Reflect.get(real, name)),
});
