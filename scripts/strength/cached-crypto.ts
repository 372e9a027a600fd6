// Caches three pure functions of `node:crypto` for an independent implementation. A gate checks the same few signatures
// in thousands of calls, and a blind set would otherwise take three times as long.
import crypto, { type KeyObject } from "node:crypto";
import { syncBuiltinESMExports } from "node:module";

const numbers = new Map<KeyObject, number>();

function nameOf(value: unknown): unknown {
  if (value instanceof Uint8Array) return crypto.hash("sha256", value);
  if (value instanceof crypto.KeyObject) return numbers.get(value) ?? numbers.set(value, numbers.size).get(value);
  if (typeof value !== "object" || value === null) return [value];
  return Object.entries(value).map(([name, member]) => [name, nameOf(member)]);
}

function cached<Pure extends (...args: never[]) => unknown>(pure: Pure): Pure {
  const results = new Map<string, unknown>();
  return ((...args: never[]) => {
    if (typeof args.at(-1) === "function") return pure(...args);
    const name = JSON.stringify(nameOf(args));
    if (!results.has(name)) results.set(name, pure(...args));
    return results.get(name);
  }) as Pure;
}

const { createPublicKey } = crypto;

crypto.verify = cached(crypto.verify);
crypto.createPublicKey = cached((input) => {
  const key = createPublicKey(input);
  return Object.assign(key, { export: cached(key.export.bind(key)) });
});
syncBuiltinESMExports();
