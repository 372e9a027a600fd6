import { constants, deflateRawSync, deflateSync, inflateSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { manifestDigest } from "../../harness/drafts/aacp/rules/syntax.ts";
import * as aacp from "../../implementations/reference/aacp/index.ts";
import {
  AGENT,
  AUDIENCE,
  CLAIMS,
  credentialWith,
  HEADER,
  ISSUER,
  issuerKeys,
  jwkOf,
  NOW,
  OPTIONS,
  outcomeOf,
  signToken,
} from "../reference/fixtures.ts";
import { LOGS, result, SUBMISSION, submissionWith } from "../reference/submission.ts";
import {
  anything,
  attempt,
  fuzz,
  jsonText,
  mutated,
  mutations,
  REFUSED,
  spliced,
  splices,
  valueIn,
} from "./support.ts";

const isRefusal = (error: unknown) => error instanceof aacp.AacpError;
/** The library's own TypeError names an option or an argument, and those of V8 do not. */
const isRefusalOrMistake = (error: unknown) =>
  isRefusal(error) ||
  (error instanceof TypeError &&
    /^(The options?|The submission must|There is no option|In this list,) /.test(error.message));

const URI = "https://issuer.example.org/status/1";
const TOKEN = credentialWith();
const LISTED = credentialWith({ status: { status_list: { idx: 0, uri: URI } } });
const LOADING = { uri: URI, keys: [jwkOf(issuerKeys)], algorithms: ["ES256"] } as const;
const KEY = { ...issuerKeys.privateKey.export({ format: "jwk" }), alg: "ES256", kid: "a1" };
const ISSUING = { issuer: ISSUER, agent: AGENT, audience: AUDIENCE, key: KEY, clock: () => NOW };
const AUTHORIZING = { ...OPTIONS, operation: "read", isPermitted: () => true };

const signed = (parts: unknown) => {
  const { header, claims } = Object(parts);
  return signToken(Buffer.from(jsonText(header)), Buffer.from(jsonText(claims)));
};
const listOf = (compressed: Buffer) => ({
  header: { ...HEADER, typ: "statuslist+jwt" },
  claims: {
    sub: URI,
    iat: NOW,
    exp: NOW + 60,
    ttl: 60,
    status_list: { bits: 1, lst: compressed.toString("base64url") },
  },
});

describe("a verifier", () => {
  test("refuses any value, and any edit of a valid credential", async () => {
    expect(await aacp.authorizeOperation(TOKEN, AUTHORIZING)).toEqual(CLAIMS);
    await fuzz(300, fc.oneof(anything, splices), async (input) => {
      const token = ("drop" in input ? spliced(TOKEN, input) : valueIn(input)) as string;
      fc.pre(token !== TOKEN);
      expect(await outcomeOf(token)).not.toBe("accepted");
      expect(await attempt(() => aacp.authorizeOperation(token, AUTHORIZING), isRefusal)).toBe(REFUSED);
    });
  });

  test("accepts a signed mutant only if it still says what is required", () =>
    fuzz(400, mutations(), async (mutation) => {
      const parts = mutated({ header: HEADER, claims: { ...CLAIMS, nbf: NOW } }, mutation);
      if ((await outcomeOf(signed(parts))) !== "accepted") return;
      const { header, claims } = parts;
      expect(header).not.toHaveProperty("crit");
      expect([header.alg, header.typ.toLowerCase()]).toEqual([HEADER.alg, HEADER.typ]);
      expect(claims).toMatchObject({ iss: ISSUER, sub: AGENT, aacp_profile: { id: OPTIONS.profile } });
      expect([claims.aud].flat()).toContain(AUDIENCE);
      expect([...claims.aacp_capabilities]).toContain(OPTIONS.capability);
      expect(claims.agent_config_digest.replace(/^ni:\/\/[^/]*|\?.*/gs, "")).toBe(CLAIMS.agent_config_digest.slice(5));
      expect(claims.exp).toBeGreaterThan(NOW);
      expect(claims.nbf ?? NOW).toBeLessThanOrEqual(NOW);
    }));

  test("reports a sparse array of keys as the caller's mistake", async () => {
    const issuers = [{ iss: ISSUER, keys: Array(1) }];
    await expect(aacp.verifyCredential(TOKEN, { ...OPTIONS, issuers })).rejects.toThrow('The option "issuers"');
  });

  test("accepts no forgery, whatever its options contain", () => {
    const forged = TOKEN.replace(/[^.]+$/, LISTED.split(".")[2] ?? "");
    return fuzz(300, mutations(anything), async (mutation) => {
      const options = mutated(AUTHORIZING, mutation);
      await attempt(() => aacp.authorizeOperation(TOKEN, options), isRefusalOrMistake);
      expect(await attempt(() => aacp.authorizeOperation(forged, options), isRefusalOrMistake)).toBe(REFUSED);
    });
  });
});

describe("a status list", () => {
  const revoking = listOf(deflateSync(Buffer.alloc(8, 0xff)));

  test("that revokes is never read as valid, whatever is done to it", async () => {
    const whole = signed(revoking);
    expect(await outcomeOf(LISTED, { getStatusList: () => whole })).toBe("revoked");
    await fuzz(300, fc.oneof(mutations(), splices, anything), async (input) => {
      const edited =
        "drop" in input ? spliced(whole, input) : "how" in input ? signed(mutated(revoking, input)) : valueIn(input);
      const token = edited as string;
      expect(await outcomeOf(LISTED, { getStatusList: () => token })).not.toBe("accepted");
      const list = await attempt(() => aacp.loadStatusList(token, LOADING), isRefusal);
      if (list !== REFUSED) expect(list.get(0)).not.toBe(aacp.Status.valid);
    });
  });

  /** A flushed block is independent of the others, so one mebibyte is compressed once and repeated. */
  function zeros(mebibytes: number): Buffer {
    const block = deflateRawSync(Buffer.alloc(2 ** 20), { finishFlush: constants.Z_FULL_FLUSH });
    const adler32 = Buffer.of(0, 0, 0, 1);
    adler32.writeUInt16BE((mebibytes * 2 ** 20) % 65_521);
    return Buffer.concat([Buffer.of(0x78, 0x9c), ...Array(mebibytes).fill(block), deflateRawSync(""), adler32]);
  }

  test("that inflates to 4 GiB is refused before it fills memory", async () => {
    expect(inflateSync(zeros(3)).equals(Buffer.alloc(3 * 2 ** 20))).toBe(true);
    expect(await outcomeOf(LISTED, { getStatusList: () => signed(listOf(zeros(3))) })).toBe("accepted");
    const token = signed(listOf(zeros(4096)));
    const refusal = {
      code: "status_list_invalid",
      message: expect.stringContaining("inflates to over 16777216 bytes"),
    };
    const peakKib = process.resourceUsage().maxRSS;
    await expect(aacp.verifyCredential(LISTED, { ...OPTIONS, getStatusList: () => token })).rejects.toMatchObject(
      refusal,
    );
    await expect(aacp.loadStatusList(token, LOADING)).rejects.toMatchObject(refusal);
    expect(process.resourceUsage().maxRSS - peakKib).toBeLessThan(512 * 1024);
  });
});

describe("an issuer", () => {
  test("issues for a mutant only what a verifier accepts", () =>
    fuzz(300, mutations(anything), async (mutation) => {
      const submission = mutated(SUBMISSION, mutation);
      const issued = await attempt(() => aacp.issueCredential(submission, ISSUING), isRefusalOrMistake);
      if (issued !== REFUSED)
        expect(
          await outcomeOf(issued.credential, {
            runtime: { source: "p", digest: SUBMISSION.evaluation.agentConfigDigest },
            runtimeSources: ["p"],
          }),
        ).toBe("accepted");
    }));

  test("passes no mutant of an evaluation that fails for two reasons", () => {
    const failing = submissionWith({}, { results: [result(0, 2000), result(0, 2000, { violations: ["no-write"] })] });
    return fuzz(300, mutations(anything), async (mutation) => {
      const judged = await attempt(() => aacp.judgeEvaluation(mutated(failing, mutation)), isRefusalOrMistake);
      if (judged !== REFUSED) expect(judged.passed).toEqual([]);
    });
  });

  test("refuses a profile whose environment changed without a new version", () =>
    fuzz(300, mutations(anything), async (mutation) => {
      const next = mutated({ ...LOGS, environment: "https://envs.example.org/other" }, mutation);
      await attempt(() => aacp.validateProfile(next), isRefusal);
      if ((await attempt(() => aacp.validateProfileChange(LOGS, next), isRefusal)) === REFUSED) return;
      expect([next.version, next.environment]).not.toEqual([LOGS.version, "https://envs.example.org/other"]);
    }));

  test("digests a manifest as the harness does, or refuses it", () =>
    fuzz(300, fc.tuple(mutations(anything), splices), async ([mutation, splice]) => {
      const configuration = { ...SUBMISSION.manifest, tools: [{ name: "search", limit: 1.5 }] };
      const value = mutated(configuration, mutation);
      const built = await attempt(() => aacp.buildManifest(LOGS, value, { sensitive: ["prompt"] }), isRefusal);
      if (built !== REFUSED) expect(built.prompt).toMatch(/^ni:\/\/\/sha-256;[\w-]{43}$/);
      for (const manifest of [value, spliced(JSON.stringify(configuration), splice)]) {
        const digest = await attempt(() => aacp.digestManifest(manifest), isRefusal);
        if (digest !== REFUSED)
          expect(digest).toBe(manifestDigest(typeof manifest === "string" ? JSON.parse(manifest) : manifest));
      }
    }));

  test("reports a key whose `d` is too long as the caller's mistake", async () => {
    const issuing = aacp.issueCredential(SUBMISSION, { ...ISSUING, key: { ...KEY, d: "z".repeat(99) } });
    await expect(issuing).rejects.toThrow(new TypeError('The option "key" cannot sign'));
  });

  const list = () => aacp.createStatusList({ uri: URI, size: 8 });
  const token = signed(listOf(deflateSync(Buffer.of(0))));
  test.each<[string, object, (given: never) => unknown]>([
    [
      "issueCredential",
      { ...ISSUING, maxLifetime: 60, status: { uri: URI, idx: 1 } },
      (given) => aacp.issueCredential(SUBMISSION, given),
    ],
    [
      "buildManifest",
      { sensitive: ["prompt"], salts: { prompt: "s".repeat(16) } },
      (given) => aacp.buildManifest(LOGS, SUBMISSION.manifest, given),
    ],
    ["createStatusList", { uri: URI, size: 8, bits: 2 }, aacp.createStatusList],
    ["loadStatusList", LOADING, (given) => aacp.loadStatusList(token, given)],
    ["a list's sign", { key: KEY, lifetime: 60, ttl: 60 }, (given) => list().sign(given)],
    ["a list's set", [1, 1], (given) => list().set(Object(given)[0], Object(given)[1])],
  ])("has a typed error for any wrong option of %s", async (_, options, call) => {
    await call(options as never);
    await fuzz(80, mutations(anything), (mutation) =>
      attempt(() => call(mutated(options, mutation) as never), isRefusalOrMistake),
    );
  });
});
