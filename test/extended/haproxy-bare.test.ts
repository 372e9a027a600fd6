// Reproduces each cause of a failure, and what the configuration guards against, with one HAProxy expression, without the suite.

import { sign } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { packagePath } from "../../harness/files/package-files.ts";
import { newKeyPair } from "../../harness/jose/keys.ts";
import { readAttributions } from "../../harness/report/attributions.ts";
import { startHaproxy } from "../../implementations/haproxy/daemon.ts";
import { freePort } from "../deployed/support.ts";
import { scratchFolder } from "../support/cli.ts";

const { publicKey, privateKey } = newKeyPair("ec", { namedCurve: "P-256" });
const segment = (json: string) => Buffer.from(json, "latin1").toString("base64url");

function signed(claims: string, { padding = "", reshape = (signature: Buffer) => signature } = {}): string {
  const input = `${segment('{"alg":"ES256"}')}.${segment(claims)}${padding}`;
  const signature = sign("sha256", Buffer.from(input), { key: privateKey, dsaEncoding: "ieee-p1363" });
  return `${input}.${reshape(signature).toString("base64url")}`;
}

/** Which of the tokens pass `jwt_verify` and then the condition on their claims. */
async function passing(condition: string, tokens: string[]): Promise<boolean[]> {
  const [folder, port] = [scratchFolder(), await freePort()];
  writeFileSync(join(folder, "key.pem"), publicKey.export({ type: "spki", format: "pem" }));
  writeFileSync(
    join(folder, "bare.cfg"),
    `frontend bare
      mode http
      timeout client 10s
      bind 127.0.0.1:${port}
      http-request deny unless { http_auth_bearer,jwt_verify(ES256,"${folder}/key.pem") -m int 1 }
      http-request deny unless { http_auth_bearer,${condition} }
      http-request return status 200\n`,
  );
  onTestFinished(startHaproxy(join(folder, "bare.cfg"), folder, {}));
  const present = (token: string) =>
    fetch(`http://127.0.0.1:${port}`, { headers: { authorization: `Bearer ${token}` } });
  const responses = await Promise.all(tokens.map(present));
  expect(responses.filter(({ status }) => status !== 200 && status !== 403)).toEqual([]);
  return responses.map(({ ok }) => ok);
}

interface Reproduction {
  condition: string;
  /** Two controls, which HAProxy judges correctly. */
  good: string;
  bad: string;
  wronglyAccepted?: string[];
  wronglyRefused?: string[];
}

const audience = {
  condition: "jwt_payload_query('$.aud') -m str a/b",
  good: signed('{"aud":"a/b"}'),
  bad: signed('{"aud":"a/bx"}'),
};
const expiry = {
  condition: "jwt_payload_query('$.exp','int'),sub(1000) -m int gt 0",
  good: signed('{"exp":2000}'),
  bad: signed('{"exp":1}'),
};
const widen = (extra: number) => (signature: Buffer) =>
  Buffer.concat([Buffer.of(extra), signature.subarray(0, 32), Buffer.of(extra), signature.subarray(32)]);
const MALFORMED = ["", "}x", "}{}", "}\0", ",}", ',"x":1/**/}', ",'x':1}", ',"x":NaN}'];
const MALFORMED_STRINGS = ["\n", "\xff", "\xc0\xaf", "\xed\xa0\x80"].map((bytes) => `,"x":"${bytes}"}`);

const REPRODUCTIONS: Record<string, Reproduction> = {
  NUL: { ...audience, wronglyAccepted: [signed('{"aud":"a/b\\u0000x"}')] },
  "Negative time": { ...expiry, wronglyAccepted: [signed('{"exp":-1}')] },
  "Repeated name": { ...audience, wronglyAccepted: [signed('{"aud":"a/b","aud":"other"}')] },
  "Not JSON": {
    ...audience,
    wronglyAccepted: [...MALFORMED, ...MALFORMED_STRINGS].map((end) => signed(`{"aud":"a/b"${end}`)),
  },
  Padding: { ...audience, wronglyAccepted: [signed('{"aud":"a/b"}', { padding: "==" })] },
  "Wide signature": {
    ...audience,
    bad: signed('{"aud":"a/b"}', { reshape: widen(1) }),
    wronglyAccepted: [signed('{"aud":"a/b"}', { reshape: widen(0) })],
  },
  "Escaped solidus": { ...audience, wronglyRefused: [signed('{"aud":"a\\/b"}')] },
  "Escaped name": { ...audience, wronglyRefused: [signed('{"\\u0061ud":"a/b"}')] },
  Exponent: { ...expiry, wronglyRefused: [signed('{"exp":2e3}')] },
  // Here a refusal means that the member was not found.
  "Empty object": {
    condition: "jwt_payload_query('$.nbf') -m found",
    good: signed('{"nbf":1}'),
    bad: signed("{}"),
    wronglyRefused: [signed('{"nbf":{}}'), signed('{"nbf":null}')],
  },
};

test("every published cause is reproduced here", () => {
  const { faults } = readAttributions(packagePath("reports", "haproxy", "attributions.yaml"));
  expect(Object.keys(REPRODUCTIONS)).toEqual(expect.arrayContaining(faults.map(({ name }) => name)));
});

test.each(Object.entries(REPRODUCTIONS))("%s", async (_, reproduction) => {
  const { condition, good, bad, wronglyAccepted = [], wronglyRefused = [] } = reproduction;
  const [accepted, refused] = [
    [good, ...wronglyAccepted],
    [bad, ...wronglyRefused],
  ];
  expect(await passing(condition, [...accepted, ...refused])).toEqual([
    ...accepted.map(() => true),
    ...refused.map(() => false),
  ]);
});
