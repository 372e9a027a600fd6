import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readWorld } from "../../harness/drafts/aacp/gateway/world-folder.ts";
import type { AuthorizeRequest } from "../../harness/drafts/aacp/messages.ts";
import { loadSuite } from "../../harness/drafts/index.ts";
import { planMismatches } from "../../harness/report/consistency.ts";
import { aacp } from "../../implementations/reference/adapter.ts";
import { check, familiesWithoutPass, idsWith, resultOf, skipCauses } from "../support/in-process.ts";
import { sampleOf } from "../support/sweep.ts";
import { newWorld } from "./support.ts";

const DIGEST = `ni:///sha-256;a${"Q".repeat(42)}`;
const WORLDS = {
  "as setup writes it": { flags: [], edits: {}, fixed: ["agent", "runtime"] },
  "with two of everything, and an age": {
    flags: ["--second-key", "--second-issuer", "--algorithm", "EdDSA", "ES256"],
    edits: { maxAge: 86_400, secondRuntimeSource: "registry", highRisk: false },
    fixed: [],
  },
  "with short, plain and shared names": {
    flags: [],
    edits: {
      ...{ issuer: "ca", audience: "ca", agent: "Bot 7", runtimeSource: "ca", minVersion: "0" },
      ...{ profile: "urn:x:1", capability: "urn:x:1", configurationDigest: DIGEST },
    },
    fixed: [],
  },
  "with URIs that lack a path, or end in a slash": {
    flags: ["--second-issuer"],
    edits: {
      ...{ issuer: "http://ISSUER.example/", audience: "https://api.example:443", agent: "spiffe://example" },
      ...{ profile: "https://p.example", capability: "https://c.example/READ/", runtimeSource: "http://r.example" },
      minVersion: "100.3",
    },
    fixed: [],
  },
};

test.each(sampleOf(Object.entries(WORLDS), 4))(
  "a world %s stays constant, and blames no correct verifier",
  { tags: "slow" },
  async (name, made) => {
    const folder = await newWorld(made.flags, made.edits);
    const world = readWorld(folder);
    const published = JSON.parse(readFileSync(join(folder, "jwks.json"), "utf8")).keys;
    const policies = new Set<string>();
    const sent: AuthorizeRequest[] = [];
    const recording = (operation: typeof aacp.verify | typeof aacp.authorize) => (request: AuthorizeRequest) => {
      policies.add(JSON.stringify([request.trust, request.require]));
      sent.push(request);
      return operation(request);
    };
    const source = await loadSuite({ seed: name });
    const report = await check(
      { "aacp.verify": recording(aacp.verify), "aacp.authorize": recording(aacp.authorize) },
      { fixed: ["trust", "require", ...made.fixed], algorithms: [...new Set(world.keys.map(({ alg }) => alg))] },
      { ...source, world },
    );

    expect(["fail", "warn", "inconclusive", "error"].flatMap((outcome) => idsWith(outcome, report))).toEqual([]);
    expect(report.verdict).toBe("partial");
    expect(skipCauses(report)).toEqual(["algorithm", "budget", "concurrency", "feature", "fixed", "versionMatch"]);
    // These need a kind of key, a maximum age or a status server, which a deployment may lack.
    const optional = /\/(fetch|rsa|weak-rsa|uneven-rsa|pss|eddsa|age)$/;
    // These vary something that a world fixes, or need calls that overlap.
    const fixed = /\/(overlap|digest-bytes|version-pair)$|authorize\/(uri-form|period|(grant-)?(lookalike|collision))$/;
    expect(familiesWithoutPass(report).filter((family) => !optional.test(family) && !fixed.test(family))).toEqual([]);
    expect(resultOf("aacp.verify/generated/audience-swap/prefix", report)?.outcome).toBe("pass");
    expect(policies.size).toBe(1);
    const [{ trust, require, agent, runtime }] = sent as [AuthorizeRequest];
    expect([
      trust.issuers[0]?.iss,
      trust.audience,
      require.profile,
      require.capability,
      agent,
      runtime?.digest,
    ]).toEqual(
      (["issuer", "audience", "profile", "capability", "agent", "configurationDigest"] as const).map((at) => world[at]),
    );
    expect(new Set(trust.issuers[0]?.keys.map(({ x }) => x))).toEqual(
      new Set(published.map(({ x }: { x: string }) => x)),
    );
    expect(report.unreached).toContain("INFER-LESS-TRUST");
    expect(report.unreached).not.toContain("AACP-VERIFY-AUDIENCE");
    expect(JSON.stringify(report)).not.toContain(world.keys[0]?.privateJwk.d);
    expect(planMismatches(report, source)).toEqual([]);
  },
);

test("a verifier that merges its issuers' keys is caught in a world", async () => {
  const world = readWorld(await newWorld(["--second-issuer"]));
  const merging = async (request: AuthorizeRequest) => {
    const answers = request.trust.issuers.map(({ keys }) => {
      const issuers = request.trust.issuers.map(({ iss }) => ({ iss, keys }));
      return aacp.verify({ ...request, trust: { ...request.trust, issuers } });
    });
    return { accepted: (await Promise.all(answers)).some(({ accepted }) => accepted) };
  };
  const options = { world, only: ["aacp.verify/key/*"] };
  const report = await check({ "aacp.verify": merging }, { fixed: ["trust"] }, options);
  expect(idsWith("fail", report)).toEqual(
    expect.arrayContaining(["aacp.verify/key/other-issuer", "aacp.verify/key/shared-kid-crossed"]),
  );
});
