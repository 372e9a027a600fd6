// Separate from the schemas, so that a run does not spend time importing TypeBox.

export const ALGORITHMS = [
  "ES256",
  "ES384",
  "ES512",
  "EdDSA",
  "Ed25519",
  "RS256",
  "RS384",
  "RS512",
  "PS256",
  "PS384",
  "PS512",
] as const;
export type Algorithm = (typeof ALGORITHMS)[number];

/** The claims of a reply. They are here because a vector can name those that must not be true. */
export const AQS_CLAIMS = ["VERIFIED", "ACCEPTED", "SATISFIED", "EXACT_MATCH", "IN_SCOPE"] as const;
export type AqsClaim = (typeof AQS_CLAIMS)[number];

export const OUTCOMES = ["pass", "fail", "warn", "inconclusive", "error", "skip"] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** Whether the outcome blames the implementation for a wrong answer. */
export const isWrongAnswer = (outcome: Outcome) => outcome === "fail" || outcome === "warn";

/** Whether the outcome needs attention. */
export const isBad = (outcome: Outcome) => outcome !== "pass" && outcome !== "skip";

/** Worst first. */
export const VERDICTS = ["nonconformant", "incomplete", "partial", "conformant"] as const;
export type Verdict = (typeof VERDICTS)[number];

/** What a cause can lead to, worst first. */
export const HARMS = [
  "forgery",
  "wrong-acceptance",
  "wrong-output",
  "malformed-input",
  "no-answer",
  "wrong-refusal",
  "unchecked",
  "recommendation",
] as const;
export type Harm = (typeof HARMS)[number];

export const MAX_LEEWAY = 300;

/** The time limit for one call, in milliseconds. */
export const DEFAULT_TIMEOUT = 10_000;

/** The number of random inputs per property. */
export const DEFAULT_RUNS = 40;

/** Where `init` writes the configuration file, and where `run` looks for it. */
export const CONFIG_FILE = "conformance/config.yaml";

/** The languages in which `init` writes an adapter. */
export const LANGUAGES = ["typescript", "python", "go", "java", "rust"] as const;
