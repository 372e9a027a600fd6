// The only list of drafts.

import type { Diagnoser, Diagnosers } from "../engine/diagnosis.ts";
import type { Draft } from "../engine/draft.ts";
import type { ArtifactKind } from "../engine/inspect.ts";
import { ledgerOf } from "../engine/ledger.ts";
import type { HistoryChecker } from "../engine/log/history.ts";
import { type SuiteOptions, suiteOf } from "../engine/suite.ts";
import type { PolicyFormat } from "../engine/survey.ts";
import { AACP } from "./aacp/draft.ts";
import { AQS } from "./aqs/draft.ts";

export const DRAFTS: readonly Draft[] = [AACP, AQS];

export const OPERATIONS = DRAFTS.flatMap(({ operations }) => operations);

export const MODELS = DRAFTS.flatMap(({ models = [] }) => models);

export const loadLedger = () => ledgerOf(DRAFTS);

export const loadSuite = (options: SuiteOptions) => suiteOf(DRAFTS, options);

/** What `inspect` reads. The first that recognizes a file reads it, and nearly any object can be a manifest. */
export async function loadArtifactKinds(): Promise<ArtifactKind[]> {
  const [aacp, aqs] = await Promise.all([import("./aacp/inspect.ts"), import("./aqs/inspect/bundle.ts")]);
  return [aacp.CREDENTIAL, aqs.BUNDLE, aacp.PROFILE, aacp.MANIFEST];
}

/**
 * Each call gives new ones, which have seen no request. That of `aqs.verify` also reads a gate's presentation, which
 * has the same three members among others.
 */
export async function loadDiagnosers(): Promise<Diagnosers> {
  const [aacp, aqs] = await Promise.all([import("./aacp/diagnosis/index.ts"), import("./aqs/diagnosis/index.ts")]);
  return new Map([...aacp.diagnosers(), ...aqs.DIAGNOSERS].map((one) => [one.operation, one]));
}

export async function loadPolicyFormats(): Promise<PolicyFormat[]> {
  const [aacp, aqs] = await Promise.all([import("./aacp/policy.ts"), import("./aqs/policy.ts")]);
  return [aacp.CREDENTIAL_POLICY, aqs.BUNDLE_POLICY];
}

/** What checks the calls with state in one log. */
export async function loadHistoryCheckers(diagnosers: Diagnosers): Promise<HistoryChecker[]> {
  return [(await import("./aqs/log/gates.ts")).gateChecker(diagnosers.get("aqs.verify") as Diagnoser)];
}
