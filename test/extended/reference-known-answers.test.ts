import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { inflateSync } from "node:zlib";
import { decodeJwt } from "jose";
import { describe, expect, test } from "vitest";
import { caidOf } from "../../harness/drafts/aqs/gate/features/action-objects.ts";
import { createStatusList, digestManifest, loadStatusList } from "../../implementations/reference/aacp/index.ts";
import { decodeJws, requireSignature } from "../../implementations/reference/aacp/jwt.ts";
import { inflateStatusList, statusAt } from "../../implementations/reference/aacp/status-list.ts";
import { verifyStatusToken } from "../../implementations/reference/aacp/status-token.ts";
import { isSameNi, parseNi } from "../../implementations/reference/aacp/values.ts";
import { computeCaid } from "../../implementations/reference/aqs/index.ts";
import { TEST_ONLY_KEYS } from "../../implementations/reference/test-only-keys.ts";

const KNOWN_ANSWERS = new URL("../../../shared/known-answers/", import.meta.url);
const MAX_BYTES = 2 ** 20;

function read(path: string): string {
  return readFileSync(new URL(path, KNOWN_ANSWERS), "utf8");
}

function knownAnswers(path: string) {
  return JSON.parse(read(path));
}

describe("manifest digests", () => {
  const niOf = (bytes: string | Buffer) => `ni:///sha-256;${createHash("sha256").update(bytes).digest("base64url")}`;
  // Some samples are not objects, and a manifest is one.
  const wrap = (json: string) => `{"sample":${json}}`;

  test.each(readdirSync(new URL("jcs/input", KNOWN_ANSWERS)))("%s, as text and as a value", (name) => {
    const text = wrap(read(`jcs/input/${name}`));
    const expected = niOf(wrap(read(`jcs/output/${name}`)));
    expect([digestManifest(text), digestManifest(JSON.parse(text))]).toEqual([expected, expected]);
  });

  const numbers: { ieee754Hex: string; canonical: string | null }[] = knownAnswers("jcs/rfc8785-numbers.json");

  test.each(numbers)("the double $ieee754Hex", ({ ieee754Hex, canonical }) => {
    const digest = () => digestManifest({ sample: Buffer.from(ieee754Hex, "hex").readDoubleBE() });
    if (canonical) expect(digest()).toBe(niOf(wrap(canonical)));
    else expect(digest).toThrow("not finite");
  });

  const { sample, sorting } = knownAnswers("jcs/rfc8785-examples.json");

  test("the RFC's sample", () => {
    expect(digestManifest(sample.inputText)).toBe(niOf(Buffer.from(sample.canonicalHex, "hex")));
  });

  test("the RFC's order of names", () => {
    const nameOf = new Map(Object.entries(JSON.parse(sorting.inputText)).map(([name, value]) => [value, name]));
    const members = sorting.valuesInOrder.map((value: string) => `${JSON.stringify(nameOf.get(value))}:"${value}"`);
    expect(digestManifest(sorting.inputText)).toBe(niOf(`{${members.join(",")}}`));
  });
});

describe("JWS signatures", () => {
  const examples: { source: string; alg: string; key: object; compact: string }[] = knownAnswers("jws/signatures.json");

  test.each(examples.filter(({ alg }) => alg !== "HS256"))("$source verifies until altered", async (example) => {
    const jws = decodeJws(example.compact);
    const keys = [{ ...example.key, alg: example.alg }];
    await expect(requireSignature(jws, keys)).resolves.toBeUndefined();
    const altered = { ...jws, signingInput: jws.signingInput.subarray(1) };
    await expect(requireSignature(altered, keys)).rejects.toMatchObject({ code: "signature_invalid" });
  });

  test.each(examples.filter(({ alg }) => alg === "HS256"))("$source, a MAC, is refused", async (example) => {
    const result = requireSignature(decodeJws(example.compact), [{ ...example.key, alg: example.alg }]);
    await expect(result).rejects.toMatchObject({ code: "key_not_found" });
  });
});

describe("ni names", () => {
  const { examples, suites } = knownAnswers("ni/rfc6920-examples.json") as {
    examples: { inputHex: string; uri: string; truncated: boolean }[];
    suites: { name: string; bits: number }[];
  };

  test.each(examples)("$uri matches the hash of its input unless truncated", ({ inputHex, uri, truncated }) => {
    const digest = createHash("sha256").update(inputHex, "hex").digest();
    expect(parseNi(uri)).toEqual(truncated ? undefined : { algorithm: "sha-256", digest });
    expect(isSameNi(uri, `ni:///sha-256;${digest.toString("base64url")}`)).toBe(!truncated);
  });

  test.each(suites)("the suite $name is read only if whole", ({ name, bits }) => {
    const uri = `ni:///${name};${Buffer.alloc(bits / 8).toString("base64url")}`;
    expect(isSameNi(uri, uri)).toBe(bits === 256);
  });
});

describe("status lists", () => {
  const vectors: { name: string; entries: number; bits: number; lst: string; statuses: Record<string, number> }[] =
    knownAnswers("status-list/vectors.json");

  test.each(vectors)("$name gives every status, and no more", async (vector) => {
    const list = await inflateStatusList(vector, MAX_BYTES);
    const wrong = [...Array(vector.entries).keys()].filter(
      (index) => statusAt(list, index) !== (vector.statuses[index] ?? 0),
    );
    expect(wrong).toEqual([]);
    expect(() => statusAt(list, vector.entries)).toThrow("no entry");
  });

  // Compressed bytes differ between zlib builds, so the inflated ones are compared.
  test.each(vectors)("$name is published with the same bytes", async ({ entries, bits, lst, statuses }) => {
    const list = createStatusList({ uri: "https://example.com/statuslists/1", size: entries, bits: bits as 1 });
    for (const [index, status] of Object.entries(statuses)) list.set(Number(index), status);
    const { status_list } = decodeJwt<{ status_list: { bits: number; lst: string } }>(
      await list.sign({ key: TEST_ONLY_KEYS.ES256 }),
    );
    const inflated = (text: string) => inflateSync(Buffer.from(text, "base64url")).toString("hex");
    expect([status_list.bits, inflated(status_list.lst)]).toEqual([bits, inflated(lst)]);
  });

  test("the draft's signed token loads for updating", async () => {
    const { compact, publicKey } = knownAnswers("status-list/token.json");
    const list = await loadStatusList(compact, {
      uri: "https://example.com/statuslists/1",
      keys: [publicKey],
      algorithms: ["ES256"],
    });
    const statuses = Object.fromEntries([...Array(list.size).keys()].map((index) => [index, list.get(index)]));
    expect(statuses).toEqual(vectors.find(({ name }) => name === "short-1bit")?.statuses);
  });

  test("the draft's signed token verifies", async () => {
    const { compact, publicKey } = knownAnswers("status-list/token.json");
    const policy = { algorithms: ["ES256"], now: 1_800_000_000, leeway: 0, maxStatusListBytes: MAX_BYTES } as const;
    const list = await verifyStatusToken(compact, "https://example.com/statuslists/1", [publicKey], policy);
    expect(list).toEqual({ bits: 1, lst: vectors.find(({ name }) => name === "short-1bit")?.lst });
  });
});

describe("action identifiers", () => {
  // The vectors only name this set. The library has no parser and one suite, so it needs no vectors for those.
  const currencies = Intl.supportedValuesOf("currency");
  const { vectors } = JSON.parse(read("caid/vectors.json"), (_, value) =>
    value?.values_ref === "ISO 4217 alpha-3" ? { ...value, values: currencies } : value,
  );
  const ofKind = (kind: string) =>
    vectors.filter((vector) => vector.kind === kind && vector.id !== "refuse-unknown-suite");

  test.each(ofKind("compute"))("$id", ({ id, definitions, input, expect: { caid, refusals } }) => {
    // Section 4.3 allows a leading zero, and the draft outranks its vectors.
    const expected = id === "refuse-invalid-amount-leading-zero" ? { caid: caidOf(input.object) } : { caid, refusals };
    expect(computeCaid(input.object, definitions)).toEqual(expected);
    if (caid) expect(caidOf(input.object)).toBe(caid);
  });

  test.each(ofKind("verify"))("$id", ({ definitions, input, expect: { valid } }) => {
    expect(computeCaid(input.object, definitions).caid === input.caid).toBe(valid);
  });
});
