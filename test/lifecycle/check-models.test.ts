// The correct configurations take minutes, and are checked in test/extended/tlc.test.ts.
import { existsSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { describe, expect, test } from "vitest";
import { loadLedger, MODELS } from "../../harness/drafts/index.ts";
import { historyFilePath } from "../../harness/engine/histories/stored.ts";
import { type Check, moduleOf, requirementsOf, safetyChecks } from "../../harness/engine/models/checks.ts";
import { embedded } from "../../harness/engine/models/embedded.ts";
import { loadTraces } from "../../harness/engine/traces/trace.ts";
import { brokenChecks } from "../support/broken-checks.ts";

const MAX_STATES = 100_000;
const ledger = loadLedger();

const named = <T extends Check>(checks: T[]) => checks.map((check) => [basename(check.configuration), check] as const);

const invariantsIn = (configuration: string) =>
  readFileSync(configuration, "utf8")
    .match(/^INVARIANTS([\w\s]+)$/m)?.[1]
    ?.match(/\w+/g) ?? [];

describe.each(MODELS)("the %s model", (model) => {
  const source = readFileSync(moduleOf(model), "utf8");
  const [logic = "", statedInvariants = ""] = source.split(/^\(\* Invariants.*$/m);
  const correct = safetyChecks(model);
  const broken = brokenChecks(model);
  const invariants = broken.map(({ invariant }) => invariant);

  // Other tests check that the committed graphs match the model.
  test("can take every action", () => {
    const taken = new Set([...loadTraces(model).graphs.values()].flat(2).map(({ step }) => step.action));
    // An action is a definition that `Next` names.
    const next = /^Next ==[\s\S]+?\n\n/m.exec(logic)?.[0] ?? "";
    const actions = next.match(/(?<!")\b[A-Z][a-z]\w*/g)?.filter((name) => logic.includes(`"${name}"`));
    // Some actions are in no trace. The stored histories name each one that they take.
    const histories = existsSync(historyFilePath(model)) ? readFileSync(historyFilePath(model), "utf8") : "";
    for (const name of actions ?? []) if (histories.includes(`${name}(`)) taken.add(name);
    expect(taken).toEqual(new Set(actions));
  });

  test("checks in every configuration just the invariants that have a broken model", () => {
    for (const { configuration } of [...correct, ...broken])
      expect(invariantsIn(configuration).sort(), configuration).toEqual(invariants.toSorted());
    const cited = statedInvariants.match(/^\w+(?= *==)/gm)?.filter((name) => requirementsOf(name, source).length > 0);
    expect(cited?.sort()).toEqual(invariants.toSorted());
  });

  test("has its seeded faults in the logic, and none in a correct configuration", () => {
    expect(statedInvariants).not.toContain("Flaw");
    for (const { configuration } of correct) expect(readFileSync(configuration, "utf8")).toContain('Flaw = "none"');
  });

  test.for(named(broken))("%s violates its invariant, which is in the ledger", async ([, check]) => {
    const { violation } = await embedded(MAX_STATES)(check);
    expect(violation).toMatchObject({ kind: "invariant", name: check.invariant });
    expect(requirementsOf(check.invariant, source).filter((id) => !ledger.has(id))).toEqual([]);
  });
});
