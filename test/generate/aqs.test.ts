import fc from "fast-check";
import { describe, expect, test } from "vitest";
import type { Binding } from "../../harness/drafts/aqs/bindings/binding.ts";
import { dsseV1 } from "../../harness/drafts/aqs/bindings/dsse-v1/index.ts";
import { emiliaV2 } from "../../harness/drafts/aqs/bindings/emilia-v2/index.ts";
import type { QualifyReply, QualifyRequest } from "../../harness/drafts/aqs/messages.ts";
import { HOUR, validScenario } from "../../harness/drafts/aqs/scenario.ts";
import { aqsTests } from "../../harness/drafts/aqs/tests.ts";
import { applicable } from "../../harness/engine/build.ts";
import { type BuiltCase, DEFAULT_CONTEXT, isNotApplicable } from "../../harness/engine/case.ts";
import type { RunOptions } from "../../harness/engine/run.ts";
import { DEFAULT_RUNS } from "../../harness/protocol/names.ts";
import type { Report } from "../../harness/protocol/report.ts";
import { aqs } from "../../implementations/reference/adapter.ts";
import { check, idsWith, resultOf } from "../support/in-process.ts";

const SLOW = 120_000;
const aqsProperties = (binding: Binding) => aqsTests([binding]).properties;
const REFERENCE = { "aqs.verify": aqs.verify, "aqs.issue": aqs.issue };

function search(binding: Binding, handlers: Parameters<typeof check>[0], options: Partial<RunOptions> = {}) {
  const suite = { cases: [], audits: [], properties: aqsProperties(binding), bindings: [binding] };
  return check(handlers, { bindings: [binding.name] }, { ...suite, ...options });
}

const problemsIn = (report: Report) => ["fail", "warn", "inconclusive", "error"].flatMap((one) => idsWith(one, report));
const shortened = (id: string) => id.replace(/^.*generated\/|@.*$/g, "");

const applicableGenerators = (binding: Binding) =>
  aqsProperties(binding).flatMap(({ name, generators }) =>
    generators
      .filter(({ notApplicable }) => !notApplicable)
      .map((generator) => ({ id: `${name}/${generator.name}`, generator })),
  );

function sample(binding: Binding, numRuns: number, context = DEFAULT_CONTEXT) {
  return applicableGenerators(binding).flatMap(({ id, generator }, seed) =>
    fc.sample(generator.draws(context), { numRuns, seed }).flatMap((draw, index) => {
      const trial = draw(`${id} ${index}`);
      // A binding may encode a draw exactly like its twin, and such a draw is never sent.
      if (isNotApplicable(trial)) return [];
      const tried = "probe" in trial ? applicable(trial.next("INDETERMINATE")) : trial.tried;
      return {
        id,
        tried,
        description: trial.describe("tried"),
        again: (serial = `${id} ${index}`) => applicable(draw(serial)),
      };
    }),
  );
}

describe.each([
  { binding: dsseV1, generators: 79 },
  { binding: emiliaV2, generators: 49 },
])("in $binding.name", ({ binding, generators }) => {
  test("a default run reaches every applicable generator, and the reference passes every draw", {
    tags: "slow",
  }, async () => {
    const report = await search(binding, REFERENCE);
    const reached = report.results.filter(({ generated }) => generated?.cases).map(({ id }) => shortened(id));
    expect(reached.filter((id) => !id.endsWith("/valid")).sort()).toEqual(
      applicableGenerators(binding)
        .map(({ id }) => id)
        .sort(),
    );
    expect(applicableGenerators(binding)).toHaveLength(generators);
    const applicableProperties = new Set(applicableGenerators(binding).map(({ id }) => id.split("/")[0]));
    for (const { name, cases } of report.properties.filter(({ name }) => applicableProperties.has(name)))
      expect(cases, `${name} sends a case for each run`).toBeGreaterThanOrEqual(DEFAULT_RUNS);
    expect(problemsIn(report)).toEqual([]);
  });

  test("a draw gives the same bytes again, another serial gives others, and its description is one line", {
    timeout: SLOW,
  }, () => {
    const requestOf = (trial: ReturnType<ReturnType<typeof sample>[number]["again"]>) =>
      JSON.stringify("probe" in trial ? applicable(trial.next("INDETERMINATE")).request : trial.tried.request);
    for (const { id, tried, description, again } of sample(binding, 1)) {
      expect(requestOf(again()), id).toBe(JSON.stringify(tried.request));
      expect(requestOf(again("another")), id).not.toBe(JSON.stringify(tried.request));
      expect(description, id).toMatch(/^[ -~]+$/);
    }
  });
});

test("with a real clock, the time is not drawn and no case comes near a limit", { timeout: SLOW }, () => {
  const now = 1_900_000_000;
  const timeOf = ({ request }: BuiltCase) => (request.context as { now: number }).now;
  const isNear = ({ expect: { edge = HOUR } }: BuiltCase) => edge < HOUR;
  const real = sample(dsseV1, 3, { ...DEFAULT_CONTEXT, now }).map(({ tried }) => tried);
  expect(new Set(real.map(timeOf))).toEqual(new Set([now]));
  expect(real.filter(isNear)).toEqual([]);

  const free = sample(dsseV1, 3).map(({ tried }) => tried);
  const usual = validScenario(DEFAULT_CONTEXT).context.now;
  const directions = free.map((built) => Math.sign(timeOf(built) - usual));
  expect(new Set(directions), "times before, at and after the usual one").toEqual(new Set([-1, 0, 1]));
  expect(free.some(isNear)).toBe(true);
});

describe("a user's own binding", () => {
  test("gets damaged signatures, and no damage to envelopes that it may not have", () => {
    const damage = applicableGenerators({ ...dsseV1, name: "foreign" }).filter(({ id }) =>
      id.startsWith("byte-damage/"),
    );
    expect(damage.map(({ id }) => id)).toEqual(["byte-damage/signature-bit"]);
  });

  test("is not blamed for a defect that it cannot encode", async () => {
    const neverDamaging: Binding = {
      ...dsseV1,
      encode: (linked, tools) =>
        dsseV1.encode(linked, { ...tools, sign: ({ key, keyId }, message) => tools.sign({ key, keyId }, message) }),
    };
    const report = await search(neverDamaging, REFERENCE, { only: ["*/byte-damage/*"], runs: 3 }).catch(String);
    expect(report).toContain("encodes it exactly like its twin");
  });

  test("that throws is named in the error, together with what was drawn", async () => {
    const broken: Binding = {
      ...dsseV1,
      encode() {
        throw new Error("no room");
      },
    };
    await expect(search(broken, REFERENCE)).rejects.toThrow(/The binding dsse-v1 could not write .*no room/);
  });
});

describe("a faulty verifier", () => {
  // biome-ignore lint/suspicious/noExplicitAny: each fault reads the context as dsse-v1 writes it
  const misreading = (patch: (context: any) => object) => ({
    "aqs.verify": (request: QualifyRequest) =>
      aqs.verify({ ...request, context: { ...(request.context as object), ...patch(request.context) } }),
  });
  const only = (property: string) => ({ only: [`aqs.verify/generated/${property}/*`] });

  test("that forgets what it has seen is reported with the shortest rollback and no background", {
    timeout: SLOW,
  }, async () => {
    const report = await search(
      dsseV1,
      misreading(() => ({ lastSeen: null })),
      only("rollback"),
    );
    expect(problemsIn(report).map(shortened)).toEqual(["rollback/cut-short", "rollback/other-branch"]);
    expect(resultOf("aqs.verify/generated/rollback/cut-short@dsse-v1", report)).toMatchObject({
      fails: "open",
      requirements: ["AQS-STATUS-ROLLBACK"],
      generated: { drawn: "Entry 2 of 2 in the status chain has been seen; the chain ends at entry 1" },
    });
  });

  test("that confuses the labels is blamed for the label only", { timeout: SLOW }, async () => {
    const verify = async (request: QualifyRequest) => {
      const { result } = (await aqs.verify(request)) as QualifyReply;
      return { result: result === "QUALIFIED" ? result : "INDETERMINATE" };
    };
    const report = await search(dsseV1, { "aqs.verify": verify }, { ...only("policy-replay"), runs: 8 });
    const failed = report.results.filter(({ outcome }) => outcome === "fail");
    expect(failed.map(({ requirements, fails }) => [...requirements, fails])).toEqual(
      Array(4).fill(["AQS-LABEL-NOT-QUALIFIED", "closed"]),
    );
  });

  test("that treats a maximum age of 0 as no limit gets a warning from a relation", { timeout: SLOW }, async () => {
    const unlimited = misreading(({ maxStatusAge, maxMeasurementAge }) => ({
      maxStatusAge: maxStatusAge || 2 ** 31,
      maxMeasurementAge: maxMeasurementAge || 2 ** 31,
    }));
    const report = await search(dsseV1, unlimited, { only: ["*/relations/shorter-ages@*"], runs: 180 });
    expect(idsWith("warn", report).map(shortened)).toEqual(["relations/shorter-ages"]);
  });

  test("that accepts each request only once fails a relation", { timeout: SLOW }, async () => {
    const seen = new Set<string>();
    const verify = (request: QualifyRequest) =>
      seen.size === seen.add(JSON.stringify(request)).size ? { result: "NOT_QUALIFIED" } : aqs.verify(request);
    const report = await search(dsseV1, { "aqs.verify": verify }, only("relations"));
    expect(problemsIn(report).map(shortened)).toEqual(["relations/same-answer"]);
  });
});
