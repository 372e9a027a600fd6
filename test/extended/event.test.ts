// Runs the project's own event on adapters that are already built, and follows the guide for an event's organizer.
import { execFile } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { DEFECTS } from "../../harness/drafts/aacp/exchange/defects.ts";
import { packagePath } from "../../harness/files/package-files.ts";
import type { EventRecord } from "../../harness/protocol/event.ts";
import { finished, scratchFolder } from "../support/cli.ts";

const recordIn = (site: string): EventRecord => JSON.parse(readFileSync(join(site, "interop.json"), "utf8"));

test("each credential is accepted by each verifier that can read its status, and refused with each defect", async () => {
  const out = scratchFolder();
  const script = ["node_modules/.bin/jiti", "scripts/interop.ts", "--built", "--out", out];
  const { status, stdout, stderr } = await finished(process.execPath, script);
  expect(status, stdout + stderr).toBe(0);
  const { participants, pairs } = recordIn(out);

  const [issuers, verifiers] = (["issuer", "verifier"] as const).map(
    (role) => new Set(pairs.map((pair) => pair[role])),
  );
  const libraries = ["jsonwebtoken", "pyjwt", "golang-jwt", "nimbus", "rust-jsonwebtoken"];
  expect([...(issuers ?? [])]).toEqual(expect.arrayContaining(["reference", ...libraries]));
  expect([...(verifiers ?? [])]).toEqual(expect.arrayContaining(["reference", "fast-jwt", ...libraries]));
  expect(pairs).toHaveLength((issuers?.size ?? 0) * (verifiers?.size ?? 0));
  expect(participants.map(({ language }) => language)).toEqual(
    expect.arrayContaining(["JavaScript", "Python", "Go", "Java", "Rust"]),
  );
  // These read no status list, and so refuse a credential that points to one, as all of the reference's do.
  const undecided = pairs.filter(({ outcome }) => outcome !== "pass");
  expect(undecided).toMatchObject(
    ["pyjwt", "golang-jwt", "nimbus", "rust-jsonwebtoken"].map((verifier) => ({
      ...{ issuer: "reference", verifier, outcome: "inconclusive" },
      trials: [{ answer: "refused", reason: expect.stringContaining("status cannot be checked") }],
    })),
  );
  const alwaysApplicable = DEFECTS.filter(({ notApplicable }) => !notApplicable).map(({ name }) => name);
  for (const { issuer, verifier, outcome, trials } of pairs.filter((pair) => !undecided.includes(pair))) {
    const [unchanged, ...defects] = trials.flatMap(({ answer }) => answer ?? []);
    expect([outcome, unchanged, ...new Set(defects)], `${issuer} to ${verifier}`).toEqual([
      "pass",
      "accepted",
      "refused",
    ]);
    const answered = trials.filter(({ answer }) => answer).map(({ change }) => change);
    expect(answered, `${issuer} to ${verifier}`).toEqual(expect.arrayContaining(alwaysApplicable));
  }
  expect(participants.filter(({ summary }) => summary?.error !== 0)).toEqual([]);
  expect(participants[0]).toMatchObject({ name: "reference", verdict: "conformant" });
}, 600_000);

test("the organizer's guide works exactly as written", { tags: "sweep" }, async () => {
  // npm names the package after the folder.
  const folder = join(scratchFolder(), "event");
  mkdirSync(folder);
  // Without scripts, or the install would rebuild the clone under the other tests.
  const npm = { npm_config_ignore_scripts: "true", npm_config_audit: "false" };
  const env = { PATH: process.env.PATH, HOME: process.env.HOME, CLONE: packagePath(), ...npm };
  let printed = "";
  const blocks = readFileSync(packagePath("docs", "interop.md"), "utf8").matchAll(/^```(\w+)\n([\s\S]*?)^```/gm);
  for (const [, language, text = ""] of blocks) {
    const name = /^(?:\/\/|#) (\S+)\n/.exec(text)?.[1];
    if (name) writeFileSync(join(folder, name), text);
    if (language !== "sh") continue;
    const script = text.replace("PATH-TO-THE-CLONE", '"$CLONE"');
    printed += (await promisify(execFile)("sh", ["-ec", script], { cwd: folder, env })).stdout;
  }
  expect(printed).toMatch(
    /reference to guest: fail\. The verifier accepted: other-agent\.[\s\S]*exit code 1[\s\S]*2 of 2 pairs pass/,
  );
  expect(recordIn(join(folder, "site")).participants.map(({ verdict }) => verdict)).toEqual([
    "conformant",
    "conformant",
  ]);
});
