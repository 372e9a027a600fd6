import { expect, test } from "vitest";
import { MANIFEST_RULES } from "../../harness/drafts/aacp/rules/manifest.ts";
import { PROFILE_RULES } from "../../harness/drafts/aacp/rules/profile.ts";
import { NEW_VERSION_RULE } from "../../harness/drafts/aacp/rules/revision.ts";
import { loadArtifactKinds, loadLedger } from "../../harness/drafts/index.ts";
import { detectKind, inputOf, inspectAs } from "../../harness/engine/inspect.ts";
import { DIGEST, MANIFEST, NOW, ni, profile, READ } from "./fixtures.ts";

const KINDS = await loadArtifactKinds();
const ledger = loadLedger();

function inspected(text: string, earlier?: unknown) {
  const previous = earlier === undefined ? undefined : inputOf(JSON.stringify(earlier));
  const input = inputOf(text);
  const { kind, broken, derived, notes } = inspectAs(detectKind(input, KINDS), input, { now: NOW, previous }, ledger);
  return { kind, broken: broken.map(({ requirement }) => requirement), derived, notes };
}

const { criteria, evalSets } = profile();
const firstCriterion = (members: object) => ({ criteria: [{ ...criteria[0], ...members }, criteria[1]] });
const setDigest = (digest?: string) => ({ evalSets: [{ ...evalSets[0], digest }] });
const without = (...names: string[]) => names.map((name) => ({ [name]: undefined }));

test("a complete profile breaks nothing", () => {
  expect(inspected(JSON.stringify(profile()))).toMatchObject({ kind: "profile", broken: [] });
});

test.each<[string, object[]]>([
  ["AACP-PROFILE-IDENTIFIED", [...without("id", "version"), { id: "logs" }]],
  ["AACP-VERSION-GRAMMAR", [2, "", "1.02", "1.", "v1", "1\n"].map((version) => ({ version }))],
  [
    "AACP-PROFILE-MEMBERS",
    [
      ...without("capabilities", "evalSets", "environment", "criteria", "invariants", "boundElements"),
      ...[{ capabilities: [] }, { capabilities: [READ] }, { criteria: [null] }, { lifetime: "1d" }, setDigest()],
    ],
  ],
  ["AACP-PROFILE-INVALIDATION", [...without("invalidatedBy"), { invalidatedBy: [] }]],
  [
    "AACP-CRITERIA-UNAMBIGUOUS",
    [
      { criteria: criteria.slice(1) },
      ...[{ minSuccessRate: 95 }, { confidence: 1 }, { minRuns: 0.5 }, { capability: undefined }].map(firstCriterion),
    ],
  ],
  ["AACP-DIGEST-NI", [setDigest("sha256:abcd")]],
  ["AACP-DIGEST-NOT-TRUNCATED", [setDigest(ni(Buffer.alloc(4), "sha-256-32"))]],
  ["AACP-RATE-METHOD", [firstCriterion({ minRuns: undefined })]],
  ["AACP-CONFIDENCE-BOUND", [firstCriterion({ confidence: undefined })]],
])("a profile breaks only %s", (requirement, changes) => {
  const found = changes.map((change) => inspected(JSON.stringify({ ...profile(), ...change })));
  expect(found).toMatchObject(changes.map(() => ({ kind: "profile", broken: [requirement] })));
});

test.each([
  ["profile", { id: "logs", version: "1" }],
  ["profile", { title: "Logs", about: "Reading", owner: "Ops", eval_sets: [] }],
  ["manifest", { id: "triage", version: "1", capabilities: [], model: "large" }],
  ["manifest", {}],
])("a %s is detected in %j", (kind, value) => {
  expect(inspected(JSON.stringify(value)).kind).toBe(kind);
});

test("a manifest's digest does not depend on its layout", () => {
  expect(inspected(JSON.stringify(MANIFEST, null, "\t"))).toMatchObject({ broken: [], derived: { digest: DIGEST } });
});

test.each([
  ['{"a": ["\\ud800"]}', "JCS-INVALID-INPUT", false],
  ['{"\\udc00": 1}', "JCS-INVALID-INPUT", false],
  ['{"a": {"b": 1e400}}', "JCS-INVALID-INPUT", false],
  ['{"a": {"b": 1, "\\u0062": 2}}', "JSON-UNIQUE-NAMES", true],
  ['{"system_prompt": "You read the logs."}', "AACP-MANIFEST-SENSITIVE", true],
])("the manifest %s breaks %s", (text, requirement, hasDigest) => {
  const { broken, derived } = inspected(text);
  expect([broken, "digest" in derived]).toEqual([[requirement], hasDigest]);
});

test("what other implementations may refuse is only noted", () => {
  const { broken, notes } = inspected('{"a": 9007199254740993, "b": -0, "c": "\\uffff", "d": "ni:///x", "e": "😀"}');
  expect(broken).toEqual([]);
  expect(notes.map((note) => note.slice(0, 3))).toEqual(['"a"', '"b"', '"c"', '"d"']);
});

test.each<[string, string[], object[]]>([
  [
    "needs a new version",
    ["AACP-VERSION-ON-CHANGE"],
    [
      ...[{ minSuccessRate: 0.5 }, { minRuns: 7 }, { confidence: 0.6 }].map(firstCriterion),
      ...[{ invariants: ["other"] }, { boundElements: ["other"] }, setDigest(DIGEST)],
      { version: `${profile().version}.0`, boundElements: ["other"] },
    ],
  ],
  [
    "needs none, or has one",
    [],
    [
      ...[{}, { criteria: criteria.toReversed() }, firstCriterion({ remark: "new" }), { lifetime: 60 }],
      { evalSets: evalSets.map(({ digest }, at) => ({ id: `moved-${at}`, digest: `${digest}?ct=text/plain` })) },
      setDigest(ni(Buffer.alloc(64), "sha-512")),
      ...[{ version: "99" }, { id: "urn:example:other" }].map((other) => ({ ...other, boundElements: ["other"] })),
    ],
  ],
])("a change to an earlier profile %s", (_, broken, changes) => {
  const found = changes.map((change) => inspected(JSON.stringify({ ...profile(), ...change }), profile()).broken);
  expect(found).toEqual(changes.map(() => broken));
});

test("only a profile is compared, and only with a profile", () => {
  expect(() => inspected("{}", profile())).toThrow("no version for --previous");
  expect(() => inspected(JSON.stringify(profile()), [])).toThrow("--previous is not a profile");
});

test("the ledger lists for `inspect` only what its rules check", () => {
  const checked = [...PROFILE_RULES, ...MANIFEST_RULES, NEW_VERSION_RULE].map(({ requirements }) => requirements[0]);
  const listed = [...ledger.values()].filter(
    ({ draft, operations }) => draft === "AACP" && operations?.includes("inspect"),
  );
  expect(listed.map(({ id }) => id).filter((id) => !checked.includes(id))).toEqual([]);
  expect(checked.filter((id) => ledger.get(id)?.untestable)).toEqual([]);
});
