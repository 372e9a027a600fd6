import { describe, expect, test } from "vitest";
import { readWorld } from "../../harness/drafts/aacp/gateway/world-folder.ts";
import type { VerifyRequest } from "../../harness/drafts/aacp/messages.ts";
import { type BuildContext, DEFAULT_CONTEXT } from "../../harness/engine/case.ts";
import KNOWN_ATTEMPTS from "../../harness/engine/known-attempts.json" with { type: "json" };
import { FIRST_ZERO, firstAttempt } from "../../harness/engine/rare-bytes.ts";
import { toVectors } from "../../harness/engine/vectors.ts";
import { DATE_WIDTHS } from "../../harness/engine/widths.ts";
import type { Envelope } from "../../harness/jose/dsse.ts";
import type { Vector } from "../../harness/protocol/vector.ts";
import { aacp, aqs } from "../../implementations/reference/adapter.ts";
import { newWorld } from "../deployed/support.ts";
import { ledger, lintProblems, suite } from "../support/in-process.ts";

const built = (ids: RegExp, context: BuildContext = DEFAULT_CONTEXT) =>
  toVectors(
    suite.cases.filter(({ id }) => ids.test(id)),
    context,
    ledger,
  );

function signatureIn({ operation, request }: Vector): Buffer {
  if (operation === "aqs.verify") {
    const bundle = request.bundle as Record<string, Envelope | undefined>;
    return Buffer.from((bundle.measurement ?? bundle.runtime_measurement)?.signatures[0]?.sig ?? "", "base64");
  }
  const { credential, statusLists } = request as VerifyRequest;
  return Buffer.from((Object.values(statusLists)[0] ?? credential).split(".")[2] ?? "", "base64url");
}

describe("rare signatures", () => {
  const vectors = built(/\/signature-bytes\//).filter(({ twin }) => twin);

  test.each([
    ["first-0x30", /^30/],
    ["der-header", /^303e.{124}$/],
    ["first-high", /^[89a-f]/],
    ["last-zero", /00$/],
    ["last-space", /(09|0a|0d|20)$/],
    ["s-first-zero", /^(.{64}00.{62}|.{96}00.{94}|.{132}00.{130})$/],
  ])("have the bytes that %s promises", (name, hex) => {
    const named = vectors.filter(({ id }) => new RegExp(`[/-]${name}@`).test(id));
    expect(named).not.toEqual([]);
    expect(named.filter((vector) => !hex.test(signatureIn(vector).toString("hex"))).map(({ id }) => id)).toEqual([]);
  });

  test("need no search under any seed", () => {
    const credentials = built(/^aacp.verify\/signature-bytes\/(?!list|valid)/, { ...DEFAULT_CONTEXT, seed: "other" });
    const attempts = credentials.map(({ id, request }) => {
      const [, pattern, algorithm] = id.split(/.*\/|@/);
      const { jti } = JSON.parse(Buffer.from(String(request.credential).split(".")[1] ?? "", "base64url").toString());
      return [`credential ${algorithm} ${pattern}`, Number(jti.split("-")[1])];
    });
    const known = Object.entries(KNOWN_ATTEMPTS).filter(([name]) => name.startsWith("credential"));
    expect(Object.fromEntries(attempts)).toEqual(Object.fromEntries(known));
  });

  test("are found with a world's keys, unless that would take too long", { tags: "slow" }, async () => {
    const context = { ...DEFAULT_CONTEXT, world: readWorld(await newWorld()) };
    const found = built(/^aacp.verify\/signature-bytes\/(first-0x30|der-header)@ES256/, context);
    expect(found.map((vector) => signatureIn(vector)[0])).toEqual([0x30]);
    expect(await aacp.verify(found[0]?.request as VerifyRequest)).toEqual({ accepted: true });
  });

  test("are not searched for where an attempt changes nothing", () => {
    const tried: number[] = [];
    expect(firstAttempt(FIRST_ZERO, (attempt) => Buffer.of(Math.sign(tried.push(attempt))))).toBeUndefined();
    expect(tried).toEqual([0, 1]);
  });
});

test("each key has the size or the zero byte that its case names", () => {
  const wrong = built(/\/key-material\/(\d|[xy]-)/).filter(({ id, request }) => {
    const key = (request as VerifyRequest).trust.issuers[0]?.keys.at(-1);
    const hexOf = (member: string) => Buffer.from(String(key?.[member]), "base64url").toString("hex");
    const [member = "", end] = id.replace(/.*\//, "").split("-");
    if (/^\d/.test(member)) return BigInt(`0x${hexOf("n")}`).toString(2).length !== Number(member);
    return end === "first" ? !hexOf(member).startsWith("00") : !hexOf(member).endsWith("00");
  });
  expect(wrong.map(({ id }) => id)).toEqual([]);
});

test("the dates are those at which seconds and nanoseconds overflow, or gain a digit", () => {
  expect(DATE_WIDTHS.map(({ seconds }) => new Date(seconds * 1000).toISOString().slice(0, 19))).toEqual([
    ...["2001-09-09T01:46:40", "2038-01-19T03:14:08", "2106-02-07T06:28:16"],
    ...["2262-04-11T23:47:16", "2286-11-20T17:46:40", "2554-07-21T23:34:33"],
  ]);
});

test("every step that has a labeled defect is paired with every later step", () => {
  const firstSteps = built(/\/step-pair\/.*-before-.*@dsse-v1/).map(({ id }) => id.replace(/.*\/|-before.*/g, ""));
  expect(firstSteps.join()).toBe(
    [...Array(7).fill("envelope"), ...Array(5).fill("candidate"), ...Array(3).fill("replay")].join(),
  );
});

test("the reference gives the right answer and label to each rare bundle", { tags: "slow" }, async () => {
  const vectors = built(/^aqs.verify\/(\w+-bytes|key-set|date|duration|count-width|step-pair)\//);
  expect(lintProblems(vectors)).toEqual([]);
  for (const { id, request, expect: expected } of vectors) {
    const reply = await aqs.verify(JSON.parse(JSON.stringify(request)));
    expect(expected.answers, id).toContain("result" in reply && reply.result);
  }
});
