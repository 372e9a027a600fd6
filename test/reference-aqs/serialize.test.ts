import canonicalize from "canonicalize";
import fc from "fast-check";
import { expect, test } from "vitest";
import { requireCanonical, serialize } from "../../implementations/reference/aqs/dsse.ts";

test("the shortcut for sorted values returns the same text as canonicalize", () => {
  const agrees = (value: unknown) => {
    const text = canonicalize(value) as string;
    expect([serialize(value), serialize(JSON.parse(text))]).toEqual([text, text]);
  };
  fc.assert(fc.property(fc.jsonValue({ stringUnit: "binary" }), agrees), { seed: 1, numRuns: 500 });
});

const check = (payload: Buffer) => () => requireCanonical("x", payload, JSON.parse(payload.toString()));

test.each(['{"10":1,"9":2}', '{"__proto__":1}', '["\\\\ud800"]', "[1e+21]"])("%s is canonical", (text) => {
  expect(check(Buffer.from(text))).not.toThrow();
});

test.each(['{"9":2,"10":1}', '[{"b":1,"a":2}]', '{"a":1,"a":1}', '["\\ud800"]', "[1e999]", "[-0]", '["\xff"]'])(
  "%s, in Latin-1, is not",
  (text) => {
    expect(check(Buffer.from(text, "latin1"))).toThrow("RFC 8785");
  },
);
