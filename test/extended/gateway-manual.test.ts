// Follows the four commands of docs/gateway.md in an empty folder, with free ports in place of the page's.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { packagePath } from "../../harness/files/package-files.ts";
import type { Report } from "../../harness/protocol/report.ts";
import { freePort } from "../deployed/support.ts";
import { scratchFolder } from "../support/cli.ts";

test("from nothing to a report", { tags: "sweep" }, async () => {
  const ports: Record<string, string> = { 8080: await freePort(), 8099: await freePort() };
  const onFreePorts = (text: string) => text.replace(/\b(8080|8099)\b/g, (port) => ports[port] ?? port);
  const block = /^```sh\n([\s\S]*?)\n```/m.exec(readFileSync(packagePath("docs", "gateway.md"), "utf8"))?.[1] ?? "";
  const [install = "", setup = "", serve = "", run = "", ...more] = onFreePorts(block).split("\n");
  expect(more).toEqual([]);

  // npm names a package after its folder.
  const cwd = join(scratchFolder(), "mine");
  mkdirSync(cwd);
  const { PATH, HOME } = process.env;
  // Without scripts, or the install would rebuild the clone under the other tests.
  const env = { PATH, HOME, CLONE: packagePath(), npm_config_ignore_scripts: "true", npm_config_audit: "false" };
  const shell = (command: string) => promisify(execFile)("sh", ["-ec", command], { cwd, env });

  await shell(install);
  await shell(setup);
  const gatewayFile = join(cwd, "world", "gateway.yaml");
  writeFileSync(gatewayFile, onFreePorts(readFileSync(gatewayFile, "utf8")));

  const server = spawn("sh", ["-c", `exec ${serve.replace(/ &$/, "")}`], {
    cwd,
    env,
    stdio: ["ignore", "pipe", "inherit"],
  });
  onTestFinished(() => void server.kill());
  const lines = createInterface(server.stdout);
  const [url] = await Promise.race([once(lines, "line"), once(lines, "close")]);
  expect(url).toBe(`http://127.0.0.1:${ports[8080]}`);

  await shell(run);
  const { verdict, results }: Report = JSON.parse(readFileSync(join(cwd, "report", "report.json"), "utf8"));
  expect(verdict).toBe("partial");
  expect(results.find(({ id }) => id === "aacp.verify/status/revoked")?.outcome).toBe("pass");
  expect(existsSync(join(cwd, "report", "report.html"))).toBe(true);
});
