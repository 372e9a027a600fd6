import assert from "node:assert/strict";
import { inflateSync } from "node:zlib";
import type { VerifyRequest } from "../../harness/drafts/aacp/messages.ts";
import { keysFor, underAny } from "./keys.ts";
import type { Claims, Library } from "./library.ts";

const MAX_LIST_BYTES = 16 * 1024 * 1024;

function statusAt(list: unknown, index: number): number {
  const { bits, lst } = (list ?? {}) as Claims;
  assert(bits === 1 || bits === 2 || bits === 4 || bits === 8, "status list has a wrong width");
  assert(typeof lst === "string" && /^[\w-]+$/.test(lst), "status list is not base64url");
  const bytes = inflateSync(Buffer.from(lst, "base64url"), { maxOutputLength: MAX_LIST_BYTES });
  const byte = bytes[Math.floor((index * bits) / 8)];
  assert(byte !== undefined, "status index is outside the list");
  return (byte >> ((index * bits) % 8)) & (2 ** bits - 1);
}

/** Refuses a credential with `status` unless a Token Status List from its own issuer says that it is valid. */
export async function checkStatus(
  library: Library,
  status: unknown,
  issuer: string | undefined,
  { now, trust, statusLists }: VerifyRequest,
): Promise<void> {
  const { idx, uri } = ((status as Claims | null)?.status_list ?? {}) as Claims;
  assert(typeof idx === "number" && Number.isInteger(idx) && typeof uri === "string", "no usable status reference");
  const token = statusLists[uri];
  assert(typeof token === "string", "status list is unreachable");

  const issuers = trust.issuers.filter(({ iss }) => iss === issuer);
  const candidates = keysFor(library.readKid(token), { ...trust, issuers });
  const expected = { typ: "statuslist+jwt", subject: uri, requiredClaims: ["sub", "iat", "status_list"], now };
  const claims = await underAny(candidates, async ({ key, algorithms }) =>
    library.verify(token, { ...expected, key, algorithms }),
  );
  assert(typeof claims.iat === "number", "the status list's iat is not a number");
  assert(claims.ttl === undefined || (typeof claims.ttl === "number" && claims.ttl > 0), "ttl is not positive");
  assert(statusAt(claims.status_list, idx) === 0, "revoked or suspended");
}
