// Where this package can be installed from. Its name alone is never enough: a registry may have a stranger's package.
import { existsSync, readFileSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { packagePath } from "./package-files.ts";

export const isGitUrl = (source: string) =>
  /^(git(\+(https?|ssh|file))?:\/\/|(github|gitlab|bitbucket):)\S/.test(source);

export const isWebUrl = (source: string) => /^https?:\/\/\S/.test(source);

/** Whether a URL has a password, a token or a query. The user name of SSH is no secret. */
export const mayHoldSecret = (url: string) => /\?|^(git\+)?https?:\/\/[^/]*@|:\/\/[^/]*:[^/]*@/.test(url);

/** A tarball's path in the form that npm cannot mistake for a package's name or a repository. */
export function tarballPath(path: string): string {
  const near = relative(".", path);
  return isAbsolute(near) || near.startsWith(`..${sep}`) ? resolve(path) : `./${near.replaceAll(sep, "/")}`;
}

/** The flags with which npx installs the package from `source` without asking. npm can be set to refuse URLs. */
export const npxFlags = (source: string) => [
  "--yes",
  ...(isGitUrl(source) ? ["--allow-git=root"] : []),
  ...(isWebUrl(source) ? ["--allow-remote=root"] : []),
];

export const npxLauncher = (source: string) => ["npx", ...npxFlags(source), `--package=${source}`, "agent-conformance"];

const project = dirname(dirname(packagePath()));

/** Whether this copy is in the cache of npx, and so in no project of the user's. */
export const IS_IN_NPX_CACHE = basename(dirname(project)) === "_npx";

/** The git URL or the tarball from which npx installed this copy, if it did and that can be shown. */
export function npxSource(): string | undefined {
  const manifest = join(project, "package.json");
  if (!IS_IN_NPX_CACHE || !existsSync(manifest)) return undefined;
  const source: string = JSON.parse(readFileSync(manifest, "utf8")).dependencies?.["agent-conformance"] ?? "";
  if (source.startsWith("file:")) return tarballPath(resolve(project, source.slice("file:".length)));
  return (isGitUrl(source) || isWebUrl(source)) && !mayHoldSecret(source) ? source : undefined;
}

/** The command that starts this copy again, if npx installed it. */
export const NPX_LAUNCHER: readonly string[] | undefined = (() => {
  if (!IS_IN_NPX_CACHE) return undefined;
  const source = npxSource();
  return source ? npxLauncher(source) : ["node", packagePath("dist", "harness", "cli", "main.js")];
})();
