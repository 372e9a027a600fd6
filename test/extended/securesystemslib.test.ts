// The reference and Python's securesystemslib verify each other's envelopes, as docs/aqs-library.md says.
import { execFileSync } from "node:child_process";
import { createPublicKey } from "node:crypto";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import * as aqs from "../../implementations/reference/aqs/index.ts";
import { actor, bundle, context, NOW } from "../reference-aqs/fixtures.ts";
import { PYTHON } from "./libraries/runs.ts";

const guide = /```python\n(.*?)```/s.exec(readFileSync("docs/aqs-library.md", "utf8"))?.[1];

test.each(["Ed25519", "ES256"] as const)("a statement signed with %s verifies in both directions", (suite) => {
  const issuer = actor("issuer", suite);
  const envelope = aqs.issueStatement(bundle, { ...context, now: NOW - 700 }, issuer, { lifetime: 3600 });
  const [own] = issuer.keys.map(({ kid, key }) => ({
    kid,
    pem: createPublicKey(key).export({ type: "spki", format: "pem" }),
  }));
  const input = JSON.stringify({ suite, guide, envelope, ...own });
  const theirs = JSON.parse(
    execFileSync(PYTHON, ["test/extended/securesystemslib/exchange.py"], { input, encoding: "utf8" }),
  );
  expect(theirs).toMatchObject({ verifiesAsItIs: suite === "Ed25519", verifiesConverted: true });

  const key = { ...createPublicKey(theirs.pem).export({ format: "jwk" }), kid: theirs.kid, alg: suite };
  const issuers = [{ ...issuer.party, keys: [key] }];
  const reasonFor = (statement: aqs.Envelope) =>
    aqs.verifyQualification({ ...bundle, statement }, { ...context, issuers }).reason;
  const isRaw = ({ signatures }: aqs.Envelope) =>
    signatures.every(({ sig }) => Buffer.from(sig, "base64").length === 64);
  const signed = [theirs.envelope, theirs.converted];
  expect(signed.map(reasonFor)).toEqual(["qualified", "qualified"]);
  expect(signed.map(isRaw)).toEqual([suite === "Ed25519", true]);
});
