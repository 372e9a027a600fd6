// Runs the project's own event on adapters that are already built, and follows the guide for an event's organizer.
import { execFile } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { DEFECTS } from "../../harness/drafts/aacp/exchange/defects.ts";
import { packagePath } from "../../harness/files/package-files.ts";
import { readEvent } from "../../harness/interop/event-file.ts";
import type { EventRecord } from "../../harness/protocol/event.ts";
import type { Report } from "../../harness/protocol/report.ts";
import { expectAttributed } from "../support/attributions.ts";
import { finished, scratchFolder } from "../support/cli.ts";
import { IS_SWEEP } from "../support/sweep.ts";

const EVENT = packagePath("reports", "interop", "event.yaml");
const recordIn = (site: string): EventRecord => JSON.parse(readFileSync(join(site, "interop.json"), "utf8"));

// These show every known cause, and use every algorithm and status lists.
const VERIFIER_SAMPLE = [
  ...["base64url", "claim", "crit", "exp", "json", "key", "nbf", "pss", "status", "status-token", "weak-rsa"],
  ...["signature/valid@", "signature/unloadable-key@"],
].map((start) => `aacp.verify/${start}${start.endsWith("@") ? "" : "/"}*`);
const ISSUER_SAMPLE = ["aacp.issue/capabilities/*", "aacp.issue/profile/*"];

/** Writes a copy of the event in which each participant runs only the sample. */
function sampleEvent(): string {
  const event = readEvent(EVENT);
  const absolute = (path?: string) => path && join(EVENT, "..", path);
  const participants = event.participants.map((one) => ({
    ...{ ...one, module: absolute(one.module), attributions: absolute(one.attributions) },
    command: one.command && `"${absolute(one.command)}"`,
    only: one.only ?? (one.name === "fast-jwt" ? VERIFIER_SAMPLE : [...VERIFIER_SAMPLE, ...ISSUER_SAMPLE]),
  }));
  const path = join(scratchFolder(), "event.json");
  writeFileSync(path, JSON.stringify({ ...event, participants }));
  return path;
}

test("each credential is accepted by each verifier and refused with each defect, and each failure has a cause", async () => {
  const out = scratchFolder();
  const flags = ["--built", "--event", IS_SWEEP ? EVENT : sampleEvent(), "--out", out];
  const script = ["node_modules/.bin/jiti", "scripts/interop.ts", ...flags];
  const { status, stdout, stderr } = await finished(process.execPath, script);
  expect(status, stdout + stderr).toBe(0);
  const { participants, pairs, statementPairs } = recordIn(out);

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
  const alwaysApplicable = DEFECTS.filter(({ notApplicable }) => !notApplicable).map(({ name }) => name);
  for (const { issuer, verifier, rounds = [] } of pairs) {
    const keys = ["reference", "jsonwebtoken"].includes(issuer) ? ["ES256", "ES384", "RS256", "PS256"] : ["ES256"];
    expect(
      rounds.map(({ algorithm }) => algorithm),
      `${issuer} to ${verifier}`,
    ).toEqual(expect.arrayContaining(keys));
    for (const { algorithm, outcome, trials } of rounds) {
      const label = `${issuer} to ${verifier} with ${algorithm}`;
      const [unchanged, ...defects] = trials.flatMap(({ answer }) => answer ?? []);
      expect([outcome, unchanged, ...new Set(defects)], label).toEqual(["pass", "accepted", "refused"]);
      const answered = trials.filter(({ answer }) => answer).map(({ change }) => change);
      expect(answered, label).toEqual(expect.arrayContaining(alwaysApplicable));
    }
  }
  expect(statementPairs).toMatchObject(Array(4).fill({ outcome: "pass", binding: "dsse-v1" }));
  expect(participants.filter(({ summary }) => summary?.error !== 0)).toEqual([]);
  expect(participants[0]).toMatchObject({ name: "reference", verdict: IS_SWEEP ? "conformant" : "partial" });

  const page = readFileSync(join(out, "index.html"), "utf8");
  for (const { name } of participants.filter(({ name }) => [...libraries, "fast-jwt"].includes(name))) {
    const packed = readFileSync(join(out, "participants", name, "report.json.gz"));
    const { implementation, results }: Report = JSON.parse(String(gunzipSync(packed)));
    expect(implementation.name).toMatch(/^agent-conformance's adapter on /);
    expect(implementation.features).toEqual(["status-list", "max-age"]);
    expect(implementation.algorithms).toEqual(expect.arrayContaining(["ES256", "ES384", "RS256", "PS256"]));
    expectAttributed(results, `interop/attributions/${name}.yaml`);
    expect(page).toContain(`Verifies ${implementation.algorithms?.join(", ")}`);
    expect(page).toContain(`participants/${name}/report.html#attributions`);
  }
}, 1_800_000);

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
