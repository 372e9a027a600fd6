import { type AqsError, type AqsErrorCode, attempt, type Claim, REASONS, toRefusal } from "./errors.ts";
import { requireBoundedBundle, type Size } from "./input.ts";

/** `null` is "not established": the check was not reached, or could not decide. */
export type Claims = Readonly<Record<Claim, boolean | null>>;

/** A position in a statement's status chain. */
export interface StatusPosition {
  readonly sequence: number;
  readonly digest: string;
}

/** A status entry about the presented statement, signed as the context requires. Its chain may still be broken. */
export interface AuthenticStatus extends StatusPosition {
  readonly authority: string;
  readonly previous: string | null;
  /** `SUPERSEDED` occurs only in `dsse-v1`, and `EXPIRED` only in `emilia-v2`. */
  readonly state: "QUALIFIED" | "SUSPENDED" | "REVOKED" | "SUPERSEDED" | "EXPIRED";
}

interface Findings {
  /** A human-readable explanation. It never repeats text from the bundle. */
  readonly message: string;
  readonly claims: Claims;
  /** The authentic entries in the bundle's order, for any result. Empty if the bundle as a whole is over a limit. */
  readonly status: readonly AuthenticStatus[];
}

/** Evidence for an authorization, and never one itself. */
export interface Qualified extends Findings {
  readonly result: "QUALIFIED";
  readonly reason: "qualified";
  /** The statement's digest. */
  readonly statement: string;
  /** The head of the status chain. Keep it under `statement`, and put it into the next context. */
  readonly lastSeen: StatusPosition;
}

export interface Unqualified extends Findings {
  readonly result: "NOT_QUALIFIED" | "INDETERMINATE";
  readonly reason: AqsErrorCode;
  /** The digest of what was presented as the statement, authentic or not; `null` if there is none to read. */
  readonly statement: string | null;
}

export type Verification = Qualified | Unqualified;

/** Passes by returning, and refuses by throwing an AqsError. It has no side effects, so checks are independent. */
export type Check<Evidence, Trust> = (evidence: Evidence, trust: Trust) => void;

/** A claim in the list of steps becomes true when all earlier steps have passed. */
export type Step<Evidence, Trust> = Check<Evidence, Trust> | Claim;

export interface StatusReport {
  readonly statement: string;
  readonly status: readonly AuthenticStatus[];
}

/** The verification procedure of one binding. */
export interface Verifier<Evidence, Trust> {
  readonly open: (bundle: unknown, trust: Trust) => Evidence;
  readonly steps: readonly Step<Evidence, Trust>[];
  /** `evidence` is undefined if any part of the bundle could not be decoded. */
  readonly reportStatus: (bundle: unknown, trust: Trust, evidence: Evidence | undefined) => StatusReport;
  /** The size of the parts of the bundle that `open` already has. */
  readonly besides?: Size;
}

const NO_CLAIMS: Claims = { VERIFIED: null, ACCEPTED: null, SATISFIED: null, EXACT_MATCH: null, IN_SCOPE: null };
const NO_STATUS = { statement: null, status: [] } as const;

export function runVerifier<Evidence, Trust>(
  { open, steps, reportStatus, besides }: Verifier<Evidence, Trust>,
  bundle: unknown,
  trust: Trust,
): Verification {
  const claims = { ...NO_CLAIMS };
  let isBounded = false;
  let evidence: Evidence | undefined;
  try {
    requireBoundedBundle(bundle, besides);
    isBounded = true;
    evidence = open(bundle, trust);
    for (const step of steps) {
      if (typeof step === "string") claims[step] = true;
      else step(evidence, trust);
    }
    return qualified(claims, reportStatus(bundle, trust, evidence));
  } catch (error) {
    const report = isBounded ? attempt(() => reportStatus(bundle, trust, evidence)) : undefined;
    return unqualified(toRefusal(error), claims, report);
  }
}

function qualified(claims: Claims, { statement, status }: StatusReport): Verification {
  const { sequence, digest } = { ...status.at(-1) } as AuthenticStatus;
  const message = "Every check passed";
  return {
    result: "QUALIFIED",
    reason: "qualified",
    message,
    claims,
    statement,
    status,
    lastSeen: { sequence, digest },
  };
}

function unqualified({ code, message }: AqsError, claims: Claims, report: StatusReport | undefined): Verification {
  const [result, disproved] = REASONS[code];
  const known = disproved ? { ...claims, [disproved]: false } : claims;
  return { result, reason: code, message, claims: known, ...(report ?? NO_STATUS) };
}
