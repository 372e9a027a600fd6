import { spawnSync } from "node:child_process";
import { chmodSync, mkdirSync, readdirSync, readFileSync, readlinkSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { packagePath } from "../../harness/files/package-files.ts";
import { writeTogether } from "../../harness/files/write-files.ts";
import { cli, MAIN, scratchFolder } from "../support/cli.ts";

test("when one of several files cannot be written, none is replaced and no temporary file is left", () => {
  const folder = scratchFolder();
  writeTogether(folder, { first: "old" });
  expect(() => writeTogether(folder, { first: "new", "absent/second": "new" })).toThrow(/Cannot write .*second/);
  expect(readdirSync(folder)).toEqual(["first"]);
  expect(readFileSync(join(folder, "first"), "utf8")).toBe("old");
});

test.skipIf(process.platform === "win32")(
  "Ctrl-C in the middle of a write ends the command after the write",
  async () => {
    const [first, copy] = [scratchFolder(), scratchFolder()];
    await cli("run", "--out", first, "--only", "aacp.verify/alg/none");
    const hook = pathToFileURL(packagePath("test", "fixtures", "signal-in-write.mjs")).href;
    const args = ["--import", hook, MAIN, "verify", join(first, "report.json"), "--out", copy];
    expect(spawnSync(process.execPath, args).signal).toBe("SIGINT");
    expect(readdirSync(copy)).toEqual(readdirSync(first));
  },
);

test("when a folder has the name of one file, the other files are kept", () => {
  const folder = scratchFolder();
  writeTogether(folder, { first: "old", second: "old" });
  mkdirSync(join(folder, "third"));
  expect(() => writeTogether(folder, { first: "new", second: "new", third: "new" })).toThrow(
    /third: it is not a regular/,
  );
  expect(readdirSync(folder)).toEqual(["first", "second", "third"]);
});

test.skipIf(process.platform === "win32")("a symbolic link is kept, and its target keeps its permissions", () => {
  const folder = scratchFolder();
  writeTogether(folder, { real: "old" }, 0o600);
  symlinkSync("real", join(folder, "link"));
  writeTogether(folder, { link: "new" });
  expect(readlinkSync(join(folder, "link"))).toBe("real");
  expect(readFileSync(join(folder, "real"), "utf8")).toBe("new");
  expect(statSync(join(folder, "real")).mode & 0o777).toBe(0o600);
});

test.skipIf(process.platform === "win32")("a file keeps the permissions that the umask would remove", () => {
  const folder = scratchFolder();
  writeTogether(folder, { shared: "old" });
  chmodSync(join(folder, "shared"), 0o666);
  writeTogether(folder, { shared: "new" });
  expect(statSync(join(folder, "shared")).mode & 0o777).toBe(0o666);
});
