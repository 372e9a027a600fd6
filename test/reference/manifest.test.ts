import { runInNewContext } from "node:vm";
import { expect, test } from "vitest";
import { buildManifest, digestManifest } from "../../implementations/reference/aacp/index.ts";
import { niOf } from "./fixtures.ts";
import { LOGS, refusalOf } from "./submission.ts";

const nested = (levels: number) => `{"a":${"[".repeat(levels - 1)}${"]".repeat(levels - 1)}}`;

test.each([
  ['{ "b": [{"z": 1, "a": 2}], "9": 1, "10": 2 }', '{"10":2,"9":1,"b":[{"a":2,"z":1}]}'],
  ['{"\\ufb33":1,"\\ud83d\\ude00":2}', '{"\u{1f600}":2,"\ufb33":1}'],
  ['{"a":[4.50,1E30,-0,1e-7,9007199254740993]}', '{"a":[4.5,1e+30,0,1e-7,9007199254740992]}'],
  ['{"a":"\\u001F\\/e\\u0301"}', '{"a":"\\u001f/e\u0301"}'],
  ['{"toJSON":1,"__proto__":{"__proto__":null}}', '{"__proto__":{"__proto__":null},"toJSON":1}'],
  ['{"a\\u003a":"\\\\","b":{"b":"\\":"}}', '{"a:":"\\\\","b":{"b":"\\":"}}'],
])("%s is digested as %s, from text or value", (text, canonical) => {
  expect([digestManifest(text), digestManifest(JSON.parse(text))]).toEqual([niOf(canonical), niOf(canonical)]);
});

test("512 levels are digested, and more are refused", () => {
  expect(digestManifest(nested(512))).toBe(niOf(nested(512)));
  for (const levels of [513, 100_000]) expect(refusalOf(() => digestManifest(nested(levels)))).toBe("manifest_invalid");
});

test("objects without a prototype, from another realm or used twice are plain", () => {
  const shared = {};
  const manifest = { a: Object.create(null), b: runInNewContext("[{}]"), c: shared, d: shared };
  expect(digestManifest(manifest)).toBe(niOf('{"a":{},"b":[{}],"c":{},"d":{}}'));
});

test.each([
  "",
  "[]",
  "null",
  '"{}"',
  "{} {}",
  "\ufeff{}",
  '{"a":1e400}',
  '{"a":["\\ud800"]}',
  '{"\\udc00":1}',
  '{"a":"\ud83d\\ude00"}',
  '{"a":1,"\\u0061":1}',
  '{"a":[{"b":"\\\\","b":2}]}',
])("the text %j is refused", (text) => {
  expect(refusalOf(() => digestManifest(text))).toBe("manifest_invalid");
});

const cycle: unknown[] = [];
cycle.push(cycle, cycle);

test.each(
  Object.entries({
    undefined: undefined,
    NaN: Number.NaN,
    "a bigint": 1n,
    "a function": () => 1,
    "a symbol": Symbol(),
    "a Date": new Date(0),
    "a Map": new Map([["a", 1]]),
    "an instance": new (class Tool {})(),
    "a sparse array": Array(1),
    "an array with a name": Object.assign([], { a: 1 }),
    "a symbol as a name": { [Symbol()]: 1 },
    "an inherited member": Object.create({ a: 1 }),
    "a hidden toJSON": Object.defineProperty([], "toJSON", { value: () => 1 }),
    "a cycle": cycle,
  }),
)("%s is not plain JSON", (_, value) => {
  expect(refusalOf(() => digestManifest({ value }))).toBe("manifest_invalid");
});

test("a refusal says where the problem is, and quotes no value", () => {
  expect(() => digestManifest({ tools: ["secret\ud800"] })).toThrow(
    /^The manifest has a lone surrogate at \["tools","0"]$/,
  );
  expect(() => digestManifest('{"a": secret}')).toThrow(/^The manifest is not JSON$/);
});

const configuration = { model: "large", prompt: { b: 1, a: 2 }, tools: ["search"] };
const salt = "0123456789abcdef";

test("a manifest is a copy, with digests in place of sensitive elements", () => {
  const manifest = buildManifest(LOGS, configuration, { sensitive: ["model", "prompt"], salts: { model: salt } });
  expect(manifest).toEqual({ model: niOf(`"${salt}""large"`), prompt: niOf('{"a":2,"b":1}'), tools: ["search"] });
  expect(manifest.tools).not.toBe(configuration.tools);
});

test("an element may be called __proto__, and an inherited name is not an element", () => {
  const profile = { ...LOGS, boundElements: ["__proto__"] };
  const manifest = buildManifest(profile, JSON.parse('{"__proto__":1}'), { sensitive: ["__proto__"] });
  expect(Object.entries(manifest)).toEqual([["__proto__", niOf("1")]]);
  expect(refusalOf(() => buildManifest(profile, {}))).toBe("bound_element_missing");
});

test("a sensitive value must be plain JSON too", () => {
  const build = () => buildManifest(LOGS, { model: "large", prompt: new Map() }, { sensitive: ["prompt"] });
  expect(refusalOf(build)).toBe("manifest_invalid");
});

test.each([
  [{ sensitive: ["promt"] }, '"promt"'],
  [{ salts: { model: salt } }, '"model"'],
  [{ sensitive: ["model"], salts: { model: "short" } }, '"salts"'],
  [{ sensitive: ["model"], salts: new Map([["model", salt]]) }, '"salts"'],
  [{ secret: ["model"] }, '"secret"'],
])("the mistake %j is a TypeError that names %s", (options, name) => {
  const build = () => buildManifest(LOGS, configuration, options as object);
  expect(build).toThrow(TypeError);
  expect(build).toThrow(name);
});
