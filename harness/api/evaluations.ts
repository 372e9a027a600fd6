// `agent-conformance/evaluations`: reads the logs of Promptfoo and Inspect. It produces evidence, and never authority.
export { compareWithLogs, type LogSettings } from "../evaluations/compare.ts";
export type { EvaluationConfig } from "../evaluations/config.ts";
export { type Evidence, EvidenceError, importLogs } from "../evaluations/evidence.ts";
export { type Candidate, countOutcomes, type EvaluationLog, incompleteness, type Run } from "../evaluations/log.ts";
export { readEvaluationLog } from "../evaluations/read.ts";
