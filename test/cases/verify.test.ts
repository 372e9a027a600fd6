import { describe, expect, test } from "vitest";
import { groupBy } from "../../harness/collections.ts";
import type { VerifyRequest } from "../../harness/drafts/aacp/messages.ts";
import { verifyRequest } from "../../harness/drafts/aacp/verify/encoder.ts";
import { VERIFY_FAMILIES } from "../../harness/drafts/aacp/verify/index.ts";
import { validScenario } from "../../harness/drafts/aacp/verify/scenario.ts";
import { applicable } from "../../harness/engine/build.ts";
import { DEFAULT_CONTEXT, isHeavy } from "../../harness/engine/case.ts";
import { ALGORITHMS } from "../../harness/protocol/names.ts";
import type { Vector } from "../../harness/protocol/vector.ts";
import { aacp } from "../../implementations/reference/adapter.ts";
import { hostsIn, unreserved } from "../support/hosts.ts";
import { check, idsWith, suite, toVector } from "../support/in-process.ts";
import { sampleOf } from "../support/sweep.ts";

const definitions = suite.cases.filter((known) => known.operation === "aacp.verify" && !isHeavy(known));
const vectors = definitions.map(toVector);
const decoded = (token: string) =>
  token
    .split(".")
    .slice(0, 2)
    .map((segment) => Buffer.from(segment, "base64url").toString())
    .join(" ");

function textOf(request: unknown): string {
  const { credential, statusLists } = request as VerifyRequest;
  return [JSON.stringify(request), ...[credential, ...Object.values(statusLists)].map(decoded)].join(" ");
}

describe("the cases of aacp.verify", () => {
  test("each come after their valid twin, or are a twin", () => {
    const twins = new Set<string | undefined>();
    for (const { id, twin, expect: expected } of vectors) {
      if (twin) expect(twins, id).toContain(twin);
      else expect(expected, id).toMatchObject({ answers: ["accepted"], otherwise: "fail" });
      if (!twin) twins.add(id);
    }
  });

  test.each(["ES256", "PS512"] as const)(
    "under %s, no defect sends the same request as its twin or as another change in its group",
    (first) => {
      // Each of these searches for its own request, which is slow under other names.
      const families = VERIFY_FAMILIES.filter(({ name }) => !name.endsWith("-bytes"));
      const duplicates = families.flatMap(({ name, algorithms, groups }) =>
        groups.flatMap(({ twin, changes }) => {
          const requestOf = ({ steps }: typeof twin) => {
            const scenario = validScenario({ ...DEFAULT_CONTEXT, algorithm: first }, "same", algorithms?.[0]);
            const conditions = steps
              .map(({ needs, before }) => [needs, before?.length])
              .filter((pair) => pair.some((part) => part !== undefined));
            return JSON.stringify([verifyRequest(scenario, [...twin.steps, ...steps]), conditions]);
          };
          const byRequest = groupBy([{ ...twin, steps: [] }, ...changes], requestOf).values();
          return [...byRequest]
            .filter((same) => same.length > 1 && same.some(({ kind }) => kind === "defect"))
            .map((same) => `${name}: ${same.map((change) => change.name)}`);
        }),
      );
      expect(duplicates).toEqual([]);
    },
  );

  test("each have a unique jti and a unique status list", () => {
    const twins = vectors.filter(({ twin }) => !twin);
    const hasList = ({ request }: Vector) => Object.keys((request as VerifyRequest).statusLists).length > 0;
    expect(twins.filter(hasList).map(({ id }) => id)).toContain("aacp.verify/status/valid");
    for (const [pattern, expectedIn] of [
      [/(?<="jti":")[0-9a-f]{24}/, twins],
      [/(?<=[/?])l[0-9a-f]{12}/, vectors.filter(hasList)],
    ] as const) {
      expect(expectedIn.filter(({ request }) => !pattern.test(textOf(request))).map(({ id }) => id)).toEqual([]);
      const found = vectors.flatMap(({ request }) => textOf(request).match(pattern) ?? []);
      expect(new Set(found).size).toBe(found.length);
    }
  });

  test("name only reserved example hosts", () => {
    const hosts = vectors.flatMap(({ request }) => hostsIn(textOf(request)));
    expect(hosts.length).toBeGreaterThan(vectors.length);
    expect(unreserved(hosts)).toEqual([]);
  });

  test("keep a credential that must be accepted under 8 KB, even with the longest signature", () => {
    const context = { ...DEFAULT_CONTEXT, algorithm: "Ed25519" } as const;
    const accepted = definitions
      .map((definition) => applicable(definition.build(context)))
      .filter((built) => built.expect.answers.includes("accepted"));
    const longestRsaSignature = 683;
    expect(
      Math.max(...accepted.map(({ request }) => String(request.credential).length)) + longestRsaSignature,
    ).toBeLessThan(8000);
  });

  test("have different names, times and digests under another seed", () => {
    const [usual, other] = ["default", "other"].map(
      (seed) => applicable(definitions[0]?.build({ ...DEFAULT_CONTEXT, seed }))?.request,
    );
    for (const member of ["credential", "now", "agent", "require", "runtime"])
      expect(other?.[member]).not.toEqual(usual?.[member]);
  });
});

test.each(sampleOf(ALGORITHMS, 4))(
  "the reference passes every case that is signed with %s, with a different seed for each algorithm",
  { tags: "slow" },
  async (algorithm) => {
    const report = await check({ "aacp.verify": aacp.verify }, { algorithms: [algorithm] }, { seed: algorithm });
    expect(["fail", "warn", "inconclusive", "error"].flatMap((outcome) => idsWith(outcome, report))).toEqual([]);
    expect(report.results.map(({ id }) => id)).toEqual(definitions.map(({ id }) => id));
  },
);

// biome-ignore lint/suspicious/noExplicitAny: a token may contain anything
type Json = any;
type Decoded = {
  sent: VerifyRequest;
  header: Json;
  claims: Json;
  list: { header: Json; claims: Json; signature: string };
};

function partsOf(token = "") {
  const [header, claims, signature = ""] = token.split(".");
  const parsed = (segment = "") => {
    try {
      return JSON.parse(Buffer.from(segment, "base64url").toString()) ?? {};
    } catch {
      return {};
    }
  };
  return { header: parsed(header), claims: parsed(claims), signature };
}

/** Runs the reference, but returns `answer` whenever `when` is true. */
function runWithOverride(answer: boolean, when: (request: Decoded) => unknown, only: string[]) {
  const verify = async (sent: VerifyRequest) => {
    const reply = await aacp.verify(sent);
    if (reply.accepted === answer) return reply;
    const { header, claims } = partsOf(sent.credential);
    const list = partsOf(sent.statusLists[claims.status?.status_list?.uri]);
    return when({ sent, header, claims, list }) ? { accepted: answer } : reply;
  };
  const cases = definitions.filter(({ id }) => only.some((family) => id.startsWith(`aacp.verify/${family}`)));
  return check({ "aacp.verify": verify }, { algorithms: ["ES256", "RS256"] }, { cases });
}

const isUri = (name: string) => /^[a-z][a-z\d+.-]*:[\w.~:/?#[\]@!$&'()*+,;=%-]*$/i.test(name);

test("a verifier that is as strict as the texts allow passes every case", async () => {
  const report = await runWithOverride(
    false,
    ({ sent, claims: { iss, sub, aud, aacp_profile, aacp_capabilities, status = {} } }) =>
      [iss, sub, aud, sent.runtime?.source].flat().some((name) => name.includes(":") && !isUri(name)) ||
      ![aacp_profile.id, ...aacp_capabilities].every(isUri) ||
      Object.keys(aacp_profile).length > 2 ||
      Object.keys(status).some((mechanism) => mechanism !== "status_list"),
    [""],
  );
  expect(["fail", "warn", "inconclusive", "error"].flatMap((outcome) => idsWith(outcome, report))).toEqual([]);
});

const presented = new Set<string>();
const afterSemicolon = (digest: unknown) => String(digest).split(";").at(-1);

const FAULTS: [fault: string, answer: boolean, when: (request: Decoded) => unknown, caught: string][] = [
  [
    "accepts an unsigned list that names no key",
    true,
    ({ list }) => list.header.alg === "none" && !list.header.kid,
    "status-token/none-without-kid",
  ],
  ["accepts a list's zero signature", true, ({ list }) => /^A+$/.test(list.signature), "status-signature/zero@ES256"],
  [
    "accepts a list signed with a short key",
    true,
    ({ list }) => /2040$/.test(list.header.kid),
    "status-signature/2040-bits@RS256",
  ],
  [
    "ignores a stale list",
    true,
    ({ sent, list }) => list.claims.iat + list.claims.ttl < sent.now,
    "status-token/older-than-ttl-revoked",
  ],
  [
    "accepts any list from the first issuer",
    true,
    ({ sent, claims, list }) => claims.iss !== list.claims.iss && list.claims.iss === sent.trust.issuers[0]?.iss,
    "status-token/first-issuer",
  ],
  [
    "reads only the first issuer's lists",
    false,
    ({ sent, claims }) => claims.iss !== sent.trust.issuers[0]?.iss,
    "status-token/second-issuer",
  ],
  [
    "requires the same algorithm for both tokens",
    false,
    ({ header, list }) => header.alg !== list.header.alg,
    "status-signature/mixed-algorithms@RS256",
  ],
  [
    "compares digests without their algorithm",
    true,
    ({ sent, claims }) => afterSemicolon(sent.runtime?.digest) === afterSemicolon(claims.agent_config_digest),
    "digest/evidence-other-algorithm",
  ],
  ["tracks replays", false, ({ claims }) => presented.size === presented.add(claims.jti).size, "cache/twice"],
];

test.each(FAULTS)("a verifier that %s fails", async (_, answer, when, caught) => {
  const report = await runWithOverride(answer, when, [`${caught.split("/")[0]}/`]);
  expect(idsWith("fail", report)).toContain(`aacp.verify/${caught}`);
});
