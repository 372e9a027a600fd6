// What a user has: a Node, a clone, and an empty project.
import { execFile } from "node:child_process";
import { appendFileSync, cpSync, existsSync, mkdirSync, symlinkSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { promisify } from "node:util";
import { packagePath } from "../../../harness/files/package-files.ts";

export type NodeAge = "oldest" | "newest";
/** Runs a program and returns its output. It rejects unless the exit status is 0. */
export type Shell = (program: string, ...args: string[]) => Promise<string>;

export function shellIn(cwd: string, age: NodeAge): Shell {
  const node = packagePath("node_modules", ".cache", `node-${age}`, "bin");
  if (!existsSync(node)) throw new Error(`The ${age} Node is missing: .ci/node installs it.`);
  // `npm run` puts this project's tools on the path, where they would hide one that an install lacks.
  const path = (process.env.PATH ?? "").split(delimiter).filter((folder) => !folder.includes("node_modules"));
  const inherited = Object.entries(process.env).filter(([name]) => !/^(VITEST|NODE_ENV|NODE_PATH|GIT_)/.test(name));
  const env = { ...Object.fromEntries(inherited), PATH: [node, ...path].join(delimiter), NO_COLOR: "1" };
  return async (program, ...args) => {
    try {
      return (await promisify(execFile)(program, args, { cwd, env, maxBuffer: 2 ** 26 })).stdout;
    } catch (error) {
      const { message, stdout } = error as Error & { stdout: string };
      throw new Error(`${message}\n${stdout}`);
    }
  };
}

/** A repository with one commit: the working tree, without what git ignores. The tree needs no history of its own. */
export async function commitWorkingTree(repository: string): Promise<void> {
  mkdirSync(repository);
  const shell = shellIn(repository, "oldest");
  await shell("git", "init", "--quiet");
  // Compressing the vectors would take seconds, at the commit and at each clone.
  const settings = { "core.compression": "0", "pack.window": "0", "user.name": "test", "user.email": "test@invalid" };
  for (const [name, value] of Object.entries(settings)) await shell("git", "config", name, value);
  // `.gitignore` names the folder, so it does not ignore a link with that name.
  appendFileSync(join(repository, ".git", "info", "exclude"), "node_modules\n");
  await shell("git", "--work-tree", packagePath(), "add", "--all");
  await shell("git", "commit", "--quiet", "--no-gpg-sign", "--message", "Working tree");
  await shell("git", "checkout-index", "--all");
}

export async function installInEmptyProject(project: string, age: NodeAge, source: string): Promise<void> {
  mkdirSync(project);
  const shell = shellIn(project, age);
  await shell("npm", "init", "--yes");
  await shell("npm", "install", "--save-dev", "--no-audit", "--no-fund", source);
  cpSync(packagePath("test", "extended", "installed", "project"), project, { recursive: true });
}

/** Links to this project's copies: the versions are locked, and what they depend on stays out of the package's reach. */
export function lendTools(project: string, names: string[]): void {
  for (const name of names) {
    const link = join(project, "node_modules", name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(packagePath("node_modules", name), link);
  }
}
