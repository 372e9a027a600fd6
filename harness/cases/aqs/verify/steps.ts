// The vocabulary of aqs.verify. A step makes one edit and declares the facts that the edit needs; whether the edit is a
// defect, and which label is due, is for the case to say.
export * from "./steps/campaigns.ts";
export * from "./steps/candidate.ts";
export * from "./steps/edits.ts";
export * from "./steps/signers.ts";
export * from "./steps/status.ts";
