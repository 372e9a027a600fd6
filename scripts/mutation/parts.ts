// What is mutated. No mutator is excluded, and a file is left out only as a whole.
import { readdirSync } from "node:fs";
import { sep } from "node:path";
import { packagePath } from "../../harness/files/package-files.ts";

export const REFERENCE = "implementations/reference";

/** A part is tested by the cases of the operations that bear its name. */
export const PARTS = ["aacp", "aqs"] as const;
export type Part = (typeof PARTS)[number];

/** Here and below, a file is named from the reference's folder. A name that ends in `/` is a folder. */
export const LEFT_OUT: Readonly<Record<string, string>> = {
  "adapter.ts": "It holds the `describe` reply, which picks the cases and answers none.",
  "emilia-adapter.ts": "It holds the other `describe` reply. Its operation is that of adapter.ts.",
  "test-only-keys.ts": "It holds keys, and no code.",
  "aacp/issue-options.ts": "It only validates a caller's options.",
  "aacp/read-options.ts": "It only validates a caller's options.",
  "aacp/judge.ts": "No operation calls `judgeEvaluation`.",
  "aacp/profile.ts": "No operation calls `validateProfile` or `validateProfileChange`.",
  "aqs/dsse-v1/append-status.ts": "No operation calls `appendStatus`.",
  "aqs/dsse-v1/manifest.ts": "No operation calls `buildManifest`, or a signer that uses the rest.",
  "aqs/dsse-v1/own-artifact.ts": "Only `appendStatus` and `signCampaign` call it.",
  "aqs/dsse-v1/replay.ts": "No operation calls `replayPolicy`.",
  "aqs/dsse-v1/sign-evaluation.ts": "No operation calls `signResult` or `signCampaign`.",
  "aqs/dsse-v1/sign-runtime.ts": "No operation calls `signMeasurement` or `signResolution`.",
  "aqs/gate/": "Its operations have state, and are measured by seeded faults.",
  "lifecycle-operations.ts": "Its operations have state, and are measured by seeded faults.",
  "postgres-adapter.ts": "It holds the `describe` reply of a gate, and opens its store.",
};

/** These remember earlier calls, so a mutant may show in a case that never reaches it. It meets every case, in order. */
export const STATEFUL: readonly string[] = ["aacp/keys.ts", "aqs/good-signatures.ts"];

export function partOf(file: string): Part {
  return /^(aacp\/|operations\.ts|requests\.ts)/.test(file) ? "aacp" : "aqs";
}

const isLeftOut = (file: string) =>
  Object.keys(LEFT_OUT).some((name) => (name.endsWith("/") ? file.startsWith(name) : file === name));

export function decidingFiles(): string[] {
  return readdirSync(packagePath(REFERENCE), { recursive: true, encoding: "utf8" })
    .map((file) => file.replaceAll(sep, "/"))
    .filter((file) => file.endsWith(".ts") && !isLeftOut(file))
    .sort();
}
