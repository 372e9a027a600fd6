import { expect, test } from "vitest";
import { validateProfile, validateProfileChange } from "../../implementations/reference/aacp/index.ts";
import { CAPABILITY, niOf } from "./fixtures.ts";
import { CORE, CRITERION, HARD, LOGS, refusalOf, TWO_CAPABILITIES, WRITE } from "./submission.ts";

const criteriaWith = (changes: object) => ({ criteria: [{ ...CRITERION, ...changes }] });

test("a profile may have no invariants, and members that the library does not know", () => {
  const profile = { ...LOGS, invariants: [], owner: "operations" };
  expect(validateProfile(profile)).toBe(profile);
});

test.each(Object.keys(LOGS))("a profile without %s is refused with a message that names it", (name) => {
  expect(() => validateProfile({ ...LOGS, [name]: undefined })).toThrow(
    expect.objectContaining({ code: "profile_invalid", message: expect.stringContaining(`"${name}" must be`) }),
  );
});

test.each([[null], [[]], ["{}"]])("%j is not a profile", (value) => {
  expect(refusalOf(() => validateProfile(value))).toBe("profile_invalid");
});

test.each([
  { id: "logs" },
  ...["", "02", "2.", "v2", "2.0\n", 2].map((version) => ({ version })),
  ...["capabilities", "evalSets", "criteria", "boundElements", "invalidatedBy"].map((name) => ({ [name]: [] })),
  { capabilities: [null] },
  { capabilities: [{ id: CAPABILITY, highRisk: "yes" }] },
  { capabilities: [{ id: CAPABILITY }, { id: CAPABILITY }] },
  { capabilities: TWO_CAPABILITIES.capabilities },
  { criteria: TWO_CAPABILITIES.criteria },
  { evalSets: [{ id: CORE.id }] },
  { evalSets: [{ id: CORE.id, digest: "ni:///sha-256-32;f4OxZQ" }] },
  { evalSets: [CORE, { ...HARD, id: CORE.id }] },
  ...[undefined, -0.1, 95].map((minSuccessRate) => criteriaWith({ minSuccessRate })),
  ...[-1, 1.5].map((minRuns) => criteriaWith({ minRuns })),
  ...[0.05, 0.9999999, 1].map((confidence) => criteriaWith({ confidence })),
  { lifetime: 0 },
  { lifetime: Number.POSITIVE_INFINITY },
])("a profile with %j is refused", (changes) => {
  expect(refusalOf(() => validateProfile({ ...LOGS, ...changes }))).toBe("profile_invalid");
});

const changeTo = (changes: object) => refusalOf(() => validateProfileChange(LOGS, { ...LOGS, ...changes }));

test.each([
  TWO_CAPABILITIES,
  { evalSets: [CORE, HARD] },
  { evalSets: [{ ...CORE, digest: niOf("edited") }] },
  { environment: "production" },
  criteriaWith({ minSuccessRate: 0.9 }),
  criteriaWith({ minRuns: 10 }),
  criteriaWith({ confidence: 0.9 }),
  { invariants: [] },
  { boundElements: ["model"] },
])("the change %j needs a higher version", (changes) => {
  const outcomes = ["1.9", "2", "2.0", "2.0.0", "2.0.1", "10"].map((version) => changeTo({ ...changes, version }));
  expect(outcomes).toEqual([...Array(4).fill("version_not_raised"), "none", "none"]);
});

test.each([
  [{ version: "2" }, "none"],
  [{ boundElements: ["prompt", "model"] }, "none"],
  [{ evalSets: [{ ...CORE, digest: CORE.digest.replace("///", "//example.org/") }] }, "none"],
  [{ lifetime: 60 }, "none"],
  [{ version: "1" }, "version_not_raised"],
  [{ id: WRITE, version: "3" }, "profile_mismatch"],
  [{ version: "03" }, "profile_invalid"],
])("after %j the refusal is %s", (changes, refusal) => {
  expect(changeTo(changes)).toBe(refusal);
});
