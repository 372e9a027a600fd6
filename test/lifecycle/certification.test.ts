import { decodeJwt } from "jose";
import { describe, expect, test } from "vitest";
import { CERTIFICATION_REPLAYS } from "../../harness/drafts/aacp/lifecycle/index.ts";
import type { AuthorizeRequest, IssueRequest, VerifyRequest } from "../../harness/drafts/aacp/messages.ts";
import type { RunOptions } from "../../harness/engine/run.ts";
import { isAnswered, kindOf, loadTraces } from "../../harness/engine/traces/trace.ts";
import type { Report } from "../../harness/protocol/report.ts";
import { recertifyingVerifier } from "../../implementations/odd/aacp/remembering.ts";
import { aacp } from "../../implementations/reference/adapter.ts";
import { check, idsWith, resultOf } from "../support/in-process.ts";

type Handlers = Parameters<typeof check>[0];

const REFERENCE = { "aacp.issue": aacp.issue, "aacp.verify": aacp.verify, "aacp.authorize": aacp.authorize };

const replayed = (handlers: Handlers, declared: object = {}, options: Partial<RunOptions> = {}) =>
  check(handlers, declared, { cases: [], audits: [], replays: CERTIFICATION_REPLAYS, ...options });

const kindsWith = (outcome: string, report: Report) => idsWith(outcome, report).map((id) => id.split("/")[2]);
const outcomesOf = ({ results }: Report) => new Set(results.map(({ outcome }) => outcome));

/** Returns the earlier reply if the key has been seen before. */
function cached<Request>(handle: (request: Request) => unknown, keyOf: (request: Request) => unknown) {
  const replies = new Map<unknown, unknown>();
  return (request: Request) => {
    if (!replies.has(keyOf(request))) replies.set(keyOf(request), handle(request));
    return replies.get(keyOf(request));
  };
}

/** Uses its cached list for as long as `isUsable` returns true. */
function cachingLists(isUsable: (list: string, now: number) => boolean) {
  const kept = new Map<string, string>();
  return (request: VerifyRequest) => {
    const [uri, fresh] = Object.entries(request.statusLists)[0] ?? [];
    if (!uri || !fresh) return aacp.verify(request);
    const old = kept.get(uri);
    const list = old && isUsable(old, request.now) ? old : fresh;
    kept.set(uri, list);
    return aacp.verify({ ...request, statusLists: { [uri]: list } });
  };
}

test("every outcome of the model has a result, and every result has an outcome", () => {
  const steps = [...loadTraces("certification").graphs.values()].flat(2).map(({ step }) => step);
  const kinds = CERTIFICATION_REPLAYS.flatMap(({ cases }) => cases.map(({ id }) => id.split("/")[2]));
  expect(new Set(kinds)).toEqual(new Set(steps.filter(isAnswered).map(kindOf)));
});

describe("a correct implementation", () => {
  test.each(Object.entries(REFERENCE))("passes every result of %s with that operation alone", async (name, handle) => {
    const report = await replayed({ [name]: handle });
    expect(outcomesOf(report)).toEqual(new Set(["pass"]));
    expect(report.results.every(({ id }) => id.startsWith(`${name}/trace/`))).toBe(true);
  });

  test("passes every trace", { tags: "sweep" }, async () => {
    const report = await replayed(REFERENCE, {}, { traces: "all", concurrency: 8 });
    expect(outcomesOf(report)).toEqual(new Set(["pass"]));
  });

  const untilExpiry = () => cachingLists((list, now) => now < Number(decodeJwt(list).exp));

  function rememberingRevocations() {
    const revoked = new Set<string>();
    return async (request: VerifyRequest) => {
      const [list] = Object.values(request.statusLists);
      const reply = await aacp.verify(request);
      if (list && !reply.accepted && /revoked/.test(reply.reason ?? "")) revoked.add(request.credential);
      return revoked.has(request.credential) ? { accepted: false } : reply;
    };
  }

  test.each([
    ["caches a list until it expires", untilExpiry],
    ["remembers a revocation", rememberingRevocations],
  ])("passes if it %s, in a second run too", { tags: "sweep" }, async (_, make) => {
    const verify = make();
    let differences = 0;
    const watched = async (request: VerifyRequest) => {
      const reply = await verify(request);
      if (reply.accepted !== (await aacp.verify(request)).accepted) differences++;
      return reply;
    };
    for (const options of [{ traces: "all", only: ["*list*", "*revoked*", "*stale*", "*doubt"] }, {}] as const)
      expect(outcomesOf(await replayed({ "aacp.verify": watched }, {}, options))).toEqual(new Set(["pass"]));
    expect(differences).toBeGreaterThan(0);
  });

  test.each([
    ["accepted", () => aacp.verify],
    ["refused", recertifyingVerifier],
  ])("passes if a credential is %s after its configuration has changed back", async (answer, start) => {
    const [verify, forGrants] = [start(), start()];
    const authorize = async (request: AuthorizeRequest) => ({
      granted: (await forGrants(request)).accepted && request.grants.length > 0,
    });
    const only = ["*/request-changed*", "aacp.verify/cache/*drift"];
    const handlers = { "aacp.verify": verify, "aacp.authorize": authorize };
    const report = await check(handlers, {}, { replays: CERTIFICATION_REPLAYS, only });
    expect(outcomesOf(report)).toEqual(new Set(["pass"]));
    expect(kindsWith("pass", report).filter((kind) => kind === "request-changed-back")).toHaveLength(2);
    expect(resultOf("aacp.verify/cache/after-drift", report)?.answer).toBe(answer);
  });

  test.each([-300, 300])("passes with a clock that is off by %i s", async (skew) => {
    const verify = (request: VerifyRequest) => aacp.verify({ ...request, now: request.now + skew });
    expect(outcomesOf(await replayed({ "aacp.verify": verify }))).toEqual(new Set(["pass"]));
  });

  test("that never issues is inconclusive, and not wrong", async () => {
    const report = await replayed({ "aacp.issue": () => ({ refused: "closed" }) });
    expect(outcomesOf(report)).toEqual(new Set(["inconclusive"]));
  });

  const usual = (request: VerifyRequest) => request.runtime?.digest.includes(";Ab-_");
  test.each([
    ["feature", { features: [] }, "request-revoked", (sent: VerifyRequest) => !decodeJwt(sent.credential).status],
    ["clock", { clock: "system" }, "request-expired", (sent: VerifyRequest) => sent.now <= Date.now() / 1000],
    ["fixed", { fixed: ["runtime", "agent", "trust", "require"] }, "request-changed", usual],
  ])(
    "is sent only what it supports, and the rest is skipped with the cause %s",
    async (cause, declared, kind, isSupported) => {
      const verify = (request: VerifyRequest) =>
        isSupported(request) ? aacp.verify(request) : Promise.reject("unfair");
      const report = await replayed({ "aacp.verify": verify }, declared);
      expect(outcomesOf(report)).toEqual(new Set(["pass", "skip"]));
      expect(resultOf(`aacp.verify/trace/${kind}`, report)).toMatchObject({ outcome: "skip", skipped: cause });
      expect(kindsWith("pass", report)).toEqual(expect.arrayContaining(["request-valid", "request-again"]));
    },
  );
});

describe("a faulty implementation", () => {
  test("that refuses everything passes no result that expects a refusal", async () => {
    const report = await replayed({ "aacp.authorize": () => ({ granted: false }) });
    expect(kindsWith("fail", report)).toContain("request-valid");
    const eitherAnswer = ["request-in-doubt", "request-changed-back"];
    expect(kindsWith("pass", report).filter((kind) => !eitherAnswer.includes(kind))).toEqual([]);
  });

  test("that caches a verdict by credential fails after the state changes, and not before", async () => {
    const report = await replayed({ "aacp.verify": cached(aacp.verify, ({ credential }) => credential) });
    const since = ["expired", "changed", "revoked", "stale"].map((fault) => `request-${fault}-after-success`);
    expect(kindsWith("fail", report)).toEqual(expect.arrayContaining(since));
    expect(kindsWith("pass", report)).toEqual(expect.arrayContaining(["request-expired", "request-revoked"]));
  });

  test("that caches a list forever refuses a credential with a new list", async () => {
    const report = await replayed({ "aacp.verify": cachingLists(() => true) });
    expect(resultOf("aacp.verify/trace/request-new-list", report)).toMatchObject({ outcome: "fail", fails: "closed" });
  });

  test("that remembers which agents passed certifies them after a failed evaluation", async () => {
    const passed = new Map<string, IssueRequest["evaluation"]["results"]>();
    const issue = async (request: IssueRequest) => {
      const results = passed.get(request.agent) ?? request.evaluation.results;
      const reply = await aacp.issue({ ...request, evaluation: { ...request.evaluation, results } });
      if ("credential" in reply) passed.set(request.agent, results);
      return reply;
    };
    const report = await replayed({ "aacp.issue": issue });
    expect(kindsWith("fail", report)).toEqual(["recertify-low-score", "recertify-violation"]);
  });

  test("that remembers a permission is reported step by step, next to the model's answers", async () => {
    const given = new Map<string, AuthorizeRequest["grants"]>();
    const authorize = (request: AuthorizeRequest) => {
      if (request.grants.length > 0) given.set(request.agent, request.grants);
      return aacp.authorize({ ...request, grants: given.get(request.agent) ?? [] });
    };
    const report = await replayed({ "aacp.authorize": authorize });
    expect(kindsWith("fail", report)).toEqual(["request-withdrawn"]);
    const withdrawn = resultOf("aacp.authorize/trace/request-withdrawn", report);
    expect(withdrawn).toMatchObject({ fails: "open", requirements: expect.arrayContaining(["AACP-NO-DIRECT-GRANT"]) });
    expect(withdrawn?.replayed?.steps?.slice(-3)).toEqual([
      { step: "credential 1 is presented while configuration a runs", model: "granted", implementation: "granted" },
      { step: "policy withdraws the permission", model: "", implementation: "" },
      { step: "credential 1 is presented while configuration a runs", model: "refused", implementation: "granted" },
    ]);
  });

  test("that only `--traces all` catches is reported with the fewest calls", { tags: "slow" }, async () => {
    // It trusts a credential permanently after it has accepted it twice.
    const acceptances = new Map<string, number>();
    const verify = async (request: VerifyRequest) => {
      const times = acceptances.get(request.credential) ?? 0;
      const reply = times >= 2 ? { accepted: true } : await aacp.verify(request);
      acceptances.set(request.credential, times + Number(reply.accepted));
      return reply;
    };
    const id = "aacp.verify/trace/request-changed-after-success";
    expect(resultOf(id, await replayed({ "aacp.verify": verify }, {}, { only: [id] }))?.outcome).toBe("pass");
    const found = resultOf(id, await replayed({ "aacp.verify": verify }, {}, { only: [id], traces: "all" }));
    // This fault cannot be shown with fewer calls.
    const calls = found?.replayed?.steps?.filter(({ model }) => model !== "");
    expect(calls?.map(({ model, implementation }) => [model, implementation])).toEqual([
      ["accepted", "accepted"],
      ["accepted", "accepted"],
      ["refused", "accepted"],
    ]);
  });
});
