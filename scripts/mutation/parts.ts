// Selects the files to mutate. No mutator is excluded, and a file is left out only as a whole.
import { readdirSync } from "node:fs";
import { sep } from "node:path";
import { packagePath } from "../../harness/files/package-files.ts";

export const REFERENCE = "implementations/reference";

/** A part is tested by the cases of the operations whose names start with it. */
export const PARTS = ["aacp", "aqs"] as const;
export type Part = (typeof PARTS)[number];

/** Paths in this file are relative to the reference's folder. A path that ends in `/` is a folder. */
export const LEFT_OUT: Readonly<Record<string, string>> = {
  "adapter.ts": "It contains the `describe` reply, which selects the cases but answers none.",
  "emilia-adapter.ts": "It contains the other `describe` reply. Its operation is the same as in adapter.ts.",
  "test-only-keys.ts": "It contains only keys.",
  "aacp/options.ts": "It only validates a caller's options.",
  "aacp/profile.ts": "No operation calls `validateProfile` or `validateProfileChange`.",
  "aqs/dsse-v1/append-status.ts": "No operation calls `appendStatus`.",
  "aqs/dsse-v1/sign-candidate.ts": "No operation calls `buildManifest`, `signMeasurement` or `signResolution`.",
  "aqs/dsse-v1/sign-evaluation.ts": "No operation calls `signResult` or `signCampaign`.",
  "aqs/dsse-v1/verified-evidence.ts": "No operation without state calls `verifyEvidence`.",
  "aqs/gate/": "Its operations have state, and are measured by seeded faults.",
  "lifecycle-operations.ts": "Its operations have state, and are measured by seeded faults.",
  "postgres-adapter.ts": "It contains the `describe` reply of a gate, and opens its store.",
};

/** These files have caches, so a mutant can affect a later case that does not reach it. All cases run, in order. */
export const STATEFUL: readonly string[] = ["aacp/algorithms.ts", "aacp/status-list.ts", "aqs/keys.ts"];

export function partOf(file: string): Part {
  return /^(aacp\/|operations\.ts|json\.ts)/.test(file) ? "aacp" : "aqs";
}

const isLeftOut = (file: string) =>
  Object.keys(LEFT_OUT).some((name) => (name.endsWith("/") ? file.startsWith(name) : file === name));

export function decidingFiles(): string[] {
  return readdirSync(packagePath(REFERENCE), { recursive: true, encoding: "utf8" })
    .map((file) => file.replaceAll(sep, "/"))
    .filter((file) => file.endsWith(".ts") && !isLeftOut(file))
    .sort();
}
