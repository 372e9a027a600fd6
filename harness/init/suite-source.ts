// How a new project starts the suite: from what `--from` names, from its own dependencies, or from this copy.
import { existsSync, statSync } from "node:fs";
import { packagePath } from "../files/package-files.ts";
import { isGitUrl, isWebUrl, mayHoldSecret, npxLauncher, npxSource, tarballPath } from "../files/package-source.ts";
import { UsageError } from "../usage-error.ts";

export interface SuiteSource {
  launcher: string[];
  /** The git URL or the tarball. */
  from?: string;
  /** Whether the project's own `npm ci` installs the suite. */
  isDependency?: boolean;
  /** What the user must do before the workflow can be relied on. */
  note?: string;
}

function checked(from: string): string {
  // GitHub evaluates an expression even in a quoted value.
  if (/[\p{C}\p{Zl}\p{Zp}]|\$\{\{/u.test(from))
    throw new UsageError("--from must have no control character and no workflow expression.");
  const url = isWebUrl(from) && /\.git(#|$)/.test(from) ? `git+${from}` : from;
  if (isGitUrl(url) || isWebUrl(url)) {
    if (mayHoldSecret(url)) throw new UsageError("--from is written to files, so it must have no login and no query.");
    return url;
  }
  const path = from.replace(/^file:/, "");
  if (!/\.(tgz|tar\.gz)$/.test(path)) {
    throw new UsageError(
      "--from takes a git URL, as in git+https://HOST/REPOSITORY.git#COMMIT, or the URL or path of a .tgz file. It takes no package name.",
    );
  }
  if (!existsSync(path) || !statSync(path).isFile()) throw new UsageError(`--from names ${path}, which is not a file.`);
  return tarballPath(path);
}

function noteOn(from: string): string | undefined {
  if (isGitUrl(from))
    return /#./.test(from) ? undefined : "The git URL is not pinned. Add #COMMIT wherever it was written.";
  if (isWebUrl(from)) return undefined;
  return from.startsWith("./")
    ? `Commit ${from}, because the workflow installs it.`
    : "The tarball is outside the project. Set SUITE in the workflow to a copy that GitHub can reach.";
}

const MAIN = ["dist", "harness", "cli", "main.js"];

export function suiteSource(given = npxSource()): SuiteSource {
  if (given !== undefined) {
    const from = checked(given);
    return { launcher: npxLauncher(from), from, note: noteOn(from) };
  }
  // A path cannot reach a registry, as `npx agent-conformance` does before `npm ci`.
  const installed = ["node_modules", "agent-conformance", ...MAIN].join("/");
  if (existsSync(installed)) return { launcher: ["node", installed], isDependency: true };
  return {
    launcher: ["node", packagePath(...MAIN)],
    note: "Without --from, the workflow fails until you set its SUITE to the suite's git URL or tarball.",
  };
}
