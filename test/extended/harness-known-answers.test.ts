// The suite's own signing, `ni` and status-list code, against published values and an independent library.
import { readFileSync } from "node:fs";
import { inflateSync } from "node:zlib";
import { compactVerify, importJWK } from "jose";
import { describe, expect, test } from "vitest";
import { publicJwk, testKey } from "../../harness/jose/keys.ts";
import { niDigest, niHash, niName } from "../../harness/jose/ni.ts";
import { hs256 } from "../../harness/jose/sign.ts";
import { compact, compressStatuses, newToken, packStatuses, segmentsOf, type Token } from "../../harness/jose/token.ts";
import { ALGORITHMS } from "../../harness/protocol/names.ts";

const known = (path: string) => JSON.parse(readFileSync(`../shared/known-answers/${path}`, "utf8"));
const bytes = (text: string) => Buffer.from(text, "base64url");
const verified = async (token: string, jwk: object, alg: string) => compactVerify(token, await importJWK(jwk, alg));

describe.each(known("jws/signatures.json"))("$source", ({ alg, key, compact: published }) => {
  const { header, claims, signature } = segmentsOf(published);

  // The asymmetric examples come without private keys, so they validate the library that checks our signatures.
  test("verifies under jose, and not once altered", async () => {
    await expect(verified(published, key, alg)).resolves.toBeDefined();
    await expect(verified(`${header}.${claims}AAAA.${signature}`, key, alg)).rejects.toThrow();
  });

  test("is rebuilt from its parts", () => {
    const token: Token = {
      ...newToken("", testKey("ES256", "signing"), {}),
      serialize: { header: () => bytes(header), claims: () => bytes(claims) },
      sign: alg === "HS256" ? hs256(bytes(key.k)) : () => bytes(signature),
    };
    expect(compact(token)).toBe(published);
  });
});

test.each(ALGORITHMS)("what the suite signs under %s verifies under jose, and is the same each time", async (alg) => {
  const key = testKey(alg, "signing");
  for (let count = 0; count < 50; count++) {
    const token = compact(newToken("JWT", key, { count }));
    await expect(verified(token, publicJwk(key), alg)).resolves.toBeDefined();
    expect(compact(newToken("JWT", key, { count }))).toBe(token);
  }
});

test.each(known("ni/rfc6920-examples.json").examples)(
  "RFC 6920 section $section: $uri",
  ({ inputHex, uri, truncated }) => {
    const digest = niDigest(Buffer.from(inputHex, "hex"));
    const withoutAuthorityOrQuery = uri.replace(/\/\/[^/]*\//, "///").replace(/\?.*/, "");
    expect(truncated ? niName(niHash(digest).subarray(0, 4), "sha-256-32") : digest).toBe(withoutAuthorityOrQuery);
  },
);

test.each(known("status-list/vectors.json"))("status list $name", ({ entries, bits, statuses, lst }) => {
  const packed = packStatuses(
    Array.from({ length: entries }, (_, index) => statuses[index] ?? 0),
    bits,
  );
  const published = inflateSync(bytes(lst));
  expect(published.equals(packed)).toBe(true);
  expect(published.equals(inflateSync(bytes(compressStatuses(packed))))).toBe(true);
});
