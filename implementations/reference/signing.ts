// How the reference's adapter signs credentials, and the status lists that they point to.
import { createPrivateKey, type KeyObject, randomUUID } from "node:crypto";
import type { IssueRequest } from "../../harness/drafts/aacp/messages.ts";
import { type Algorithm, createStatusList } from "./aacp/index.ts";
import { TEST_ONLY_KEYS } from "./test-only-keys.ts";

const imported = new Map<Algorithm, KeyObject>();

export function signingOptionsFor({ now, algorithm = "ES256" }: IssueRequest) {
  const jwk = TEST_ONLY_KEYS[algorithm];
  const key = imported.get(algorithm) ?? createPrivateKey({ key: jwk, format: "jwk" });
  imported.set(algorithm, key);
  return { key, algorithm, kid: jwk.kid, clock: () => now };
}

export const LIST_SIZE = 1024;

type Signing = ReturnType<typeof signingOptionsFor>;

/**
 * Returns a function that gives each credential an entry of its own. Credentials share a list until it is full, or until
 * the algorithm or the time changes.
 */
export function statusEntries(base: string) {
  let current: { signedAs: string; uri: string; used: number; token?: Promise<string> } | undefined;
  return (signing: Signing) => {
    const signedAs = `${signing.algorithm} ${signing.clock()}`;
    if (current?.signedAs !== signedAs || current.used === LIST_SIZE)
      current = { signedAs, uri: `${base}/${randomUUID()}`, used: 0 };
    const own = current;
    return {
      status: { uri: own.uri, idx: own.used++ },
      list: () => (own.token ??= createStatusList({ uri: own.uri, size: LIST_SIZE }).sign(signing)),
    };
  };
}
