// Each cause in reports/interop/attributions for these libraries is reproduced with the library alone, without the suite or the adapter.
import { execFileSync } from "node:child_process";
import { generateKeyPairSync, sign } from "node:crypto";
import { createRequire } from "node:module";
import { describe, expect, test } from "vitest";
import { PYTHON } from "./libraries/runs.ts";

const load = (name: string) => createRequire(new URL(`../../implementations/${name}/`, import.meta.url))(name);
const jsonwebtoken = load("jsonwebtoken");
const fastJwt = load("fast-jwt");

const rsaKeys = (modulusLength: number) =>
  generateKeyPairSync("rsa", {
    modulusLength,
    publicKeyEncoding: { type: "spki", format: "pem" },
    privateKeyEncoding: { type: "pkcs8", format: "pem" },
  });
const keys = rsaKeys(2048);
const segment = (json: string, encoding: BufferEncoding = "utf8") => Buffer.from(json, encoding).toString("base64url");

function signed({ header = segment('{"alg":"RS256"}'), claims = segment("{}"), privateKey = keys.privateKey }): string {
  const input = `${header}.${claims}`;
  return `${input}.${sign("sha256", Buffer.from(input), privateKey).toString("base64url")}`;
}

const byJsonwebtoken = (token: string, key = keys.publicKey) =>
  jsonwebtoken.verify(token, key, { algorithms: ["RS256"] });
const byFastJwt = (token: string, key = keys.publicKey) =>
  fastJwt.createVerifier({ key, algorithms: ["RS256"] })(token);

function byPyjwt(token: string): string {
  const script = "import jwt, sys; print(ascii(jwt.decode(sys.argv[1], sys.stdin.read(), algorithms=['RS256'])))";
  return execFileSync(PYTHON, ["-c", script, token], { input: keys.publicKey, encoding: "utf8", stdio: "pipe" }).trim();
}

test.each([
  ["jsonwebtoken", byJsonwebtoken],
  ["fast-jwt", byFastJwt],
  ["PyJWT", byPyjwt],
])("%s, as called here, refuses a signature from an untrusted key", (_, verify) => {
  expect(() => verify(signed({ privateKey: rsaKeys(2048).privateKey }))).toThrow(/signature/i);
});

describe.each([
  ["jsonwebtoken", byJsonwebtoken],
  ["fast-jwt", byFastJwt],
])("%s", (_, verify) => {
  test("accepts a segment of a length that base64url cannot have", () => {
    const claims = `${segment('{"a":123}')}A`;
    expect(claims.length % 4).toBe(1);
    expect(verify(signed({ claims }))).toEqual({ a: 123 });
  });

  test("accepts claims that are not UTF-8", () => {
    expect(verify(signed({ claims: segment('{"a":"\xff"}', "latin1") }))).toEqual({ a: "\ufffd" });
  });

  test("verifies with a 1024-bit RSA key", () => {
    const { privateKey, publicKey } = rsaKeys(1024);
    expect(verify(signed({ privateKey }), publicKey)).toEqual({});
  });
});

test("jsonwebtoken ignores crit", () => {
  expect(byJsonwebtoken(signed({ header: segment('{"alg":"RS256","crit":["x"],"x":1}') }))).toEqual({});
});

test("jsonwebtoken reads the header as Latin-1", () => {
  const token = signed({ header: segment('{"alg":"RS256","kid":"clé"}') });
  expect(jsonwebtoken.decode(token, { complete: true }).header.kid).toBe("clÃ©");
});

test("fast-jwt accepts a token at the instant of its exp", () => {
  const token = signed({ claims: segment('{"exp":1800000000}') });
  const verifyAt = (clockTimestamp: number) => fastJwt.createVerifier({ key: keys.publicKey, clockTimestamp })(token);
  expect(verifyAt(1_800_000_000_000)).toEqual({ exp: 1_800_000_000 });
  expect(() => verifyAt(1_800_000_000_001)).toThrow(/expired/);
});

describe("PyJWT", () => {
  test("accepts base64 padding", () => {
    expect(byPyjwt(`${signed({})}==`)).toBe("{}");
  });

  test("accepts NaN", () => {
    expect(byPyjwt(signed({ claims: segment('{"a":NaN}') }))).toBe("{'a': nan}");
  });

  test("accepts claims in UTF-16, and an encoded surrogate", () => {
    expect(byPyjwt(signed({ claims: segment('{"a":1}', "utf16le") }))).toBe("{'a': 1}");
    expect(byPyjwt(signed({ claims: segment('{"a":"\xed\xa0\x80"}', "latin1") }))).toBe("{'a': '\\ud800'}");
  });

  test("accepts dates that are not numbers", () => {
    const claims = segment('{"exp":"99999999999","nbf":true}');
    expect(byPyjwt(signed({ claims }))).toBe("{'exp': '99999999999', 'nbf': True}");
  });
});
