// Each fault that reports/interop/attributions gives to one of these libraries is reproduced with it alone, without the suite or the adapter.
import { execFileSync } from "node:child_process";
import { createHmac } from "node:crypto";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";

const SECRET = "a test secret of more than 32 bytes";
const NOW = 1_800_000_000;
const HEADER = '{"alg":"HS256"}';

// Each program takes the secret and then the tokens, and prints one line for each token.
const GO = `package main
import ("fmt"; "os"; "github.com/golang-jwt/jwt/v5")
func main() {
  key := func(*jwt.Token) (any, error) { return []byte(os.Args[1]), nil }
  for _, token := range os.Args[2:] {
    _, err := jwt.Parse(token, key, jwt.WithValidMethods([]string{"HS256"}), jwt.WithStrictDecoding())
    if err == nil { fmt.Println("accepted") } else { fmt.Println(err) }
  }
}`;

const JAVA = `import com.nimbusds.jose.*; import com.nimbusds.jose.jwk.source.*; import com.nimbusds.jose.proc.*;
import com.nimbusds.jwt.proc.*; import java.util.*;
class Bare {
  public static void main(String[] arguments) {
    var claims = new DefaultJWTClaimsVerifier<SecurityContext>(null, Set.of("exp", "iat", "jti")) {
      protected Date currentTime() { return new Date(${NOW}000L); }
    };
    claims.setMaxClockSkew(0);
    var processor = new DefaultJWTProcessor<SecurityContext>();
    processor.setJWTClaimsSetVerifier(claims);
    processor.setJWSKeySelector(
      new JWSVerificationKeySelector<>(JWSAlgorithm.HS256, new ImmutableSecret<>(arguments[0].getBytes())));
    for (var token : List.of(arguments).subList(1, arguments.length)) {
      try { processor.process(token, null); System.out.println("accepted"); }
      catch (Exception error) { System.out.println(error); }
    }
  }
}`;

const scratch = mkdtempSync(join(tmpdir(), "languages-"));
afterAll(() => rmSync(scratch, { recursive: true }));

function saved(name: string, source: string): string {
  writeFileSync(join(scratch, name), source);
  return join(scratch, name);
}

// Latin-1, so that "\xff" is that one byte.
const segment = (json: string) => Buffer.from(json, "latin1").toString("base64url");
const claimsWith = (more: object) =>
  segment(JSON.stringify({ iss: "a", exp: 9_999_999_999, iat: 1, jti: "1", ...more }));

function signed({ header = segment(HEADER), claims = claimsWith({}), secret = SECRET }): string {
  const input = `${header}.${claims}`;
  return `${input}.${createHmac("sha256", secret).update(input).digest("base64url")}`;
}

type Row = [title: string, token: string, answer: RegExp];
const ACCEPTED = /^accepted$/;
const CONTROLS: Row[] = [
  ["accepts a good token", signed({}), ACCEPTED],
  ["refuses a signature from an untrusted key", signed({ secret: "another" }), /signature/i],
  ["refuses a token before its nbf", signed({ claims: claimsWith({ nbf: 9e9 }) }), /not valid yet|before|Immature/],
];
const NOT_UTF_8: Row[] = [
  ["accepts a header that is not UTF-8", signed({ header: segment('{"alg":"HS256","a":"\xff"}') }), ACCEPTED],
  ["accepts claims that are not UTF-8", signed({ claims: claimsWith({ a: "\xff" }) }), ACCEPTED],
];
const HUGE_NBF: Row = ["accepts an nbf of 1e19", signed({ claims: claimsWith({ nbf: 1e19 }) }), ACCEPTED];

const LIBRARIES: { folder: string; command: [string, ...string[]]; faults: Row[] }[] = [
  {
    folder: "golang-jwt",
    command: ["go", "run", saved("bare.go", GO)],
    faults: [
      ["ignores crit", signed({ header: segment('{"alg":"HS256","crit":["x"],"x":1}') }), ACCEPTED],
      ["takes an exp of 0 as absent", signed({ claims: claimsWith({ exp: 0 }) }), ACCEPTED],
      ["accepts a line break", `${signed({})}\n`, ACCEPTED],
      ...NOT_UTF_8,
      HUGE_NBF,
    ],
  },
  {
    folder: "nimbus",
    command: ["java", "-XX:TieredStopAtLevel=1", "-cp", "@target/classpath", saved("Bare.java", JAVA)],
    faults: [
      ["accepts padding", `${signed({})}=`, ACCEPTED],
      ["accepts a stray character", `${signed({})}~`, ACCEPTED],
      ["accepts white space", ` ${signed({})}\n`, ACCEPTED],
      ["accepts the standard alphabet", signed({ claims: claimsWith({ a: "?????" }).replaceAll("_", "/") }), ACCEPTED],
      ["accepts a segment of an impossible length", signed({ header: `${segment(HEADER)}A` }), ACCEPTED],
      ...NOT_UTF_8,
      ["takes null for a required exp", signed({ claims: claimsWith({ exp: null }) }), ACCEPTED],
      [
        "accepts null for nbf, iat and jti",
        signed({ claims: claimsWith({ nbf: null, iat: null, jti: null }) }),
        ACCEPTED,
      ],
      [
        "accepts an exp that wraps to the future",
        signed({ claims: claimsWith({ exp: 9e9 - 2 ** 64 / 1000 }) }),
        ACCEPTED,
      ],
      ["refuses a token with no exp", signed({ claims: claimsWith({ exp: undefined }) }), /missing required/],
      HUGE_NBF,
      ["refuses a token at the instant of its nbf", signed({ claims: claimsWith({ nbf: NOW }) }), /before use time/],
      ["throws an unchecked exception at a null header", signed({ header: segment("null") }), /NullPointerException/],
    ],
  },
  {
    folder: "rust-jsonwebtoken",
    command: ["cargo", "run", "--quiet", "--target-dir", "target", "--example", "bare", "--"],
    faults: [["accepts iss as an array", signed({ claims: claimsWith({ iss: ["a", "b"] }) }), ACCEPTED]],
  },
];

describe.each(LIBRARIES)("$folder", ({ folder, command: [program, ...options], faults }) => {
  const rows = [...CONTROLS, ...faults];
  let answers: string[];
  beforeAll(() => {
    const tokens = rows.map(([, token]) => token);
    const cwd = `implementations/${folder}`;
    answers = execFileSync(program, [...options, SECRET, ...tokens], { cwd, encoding: "utf8" }).split("\n");
  }, 180_000);

  for (const [at, [title, , answer]] of rows.entries()) test(title, () => expect(answers[at]).toMatch(answer));
});
