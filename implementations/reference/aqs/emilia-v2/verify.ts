import { digestEnvelope } from "../dsse.ts";
import { attempt } from "../errors.ts";
import { runVerifier, type StatusReport, type Step, type Verification } from "../verification.ts";
import type { Bundle, StatusEntry } from "./artifacts.ts";
import type { EmiliaContext, EmiliaOptions } from "./context.ts";
import type { Evidence } from "./evidence.ts";
import { OPENING, type Opening, openBundle, openEnvelope } from "./open.ts";
import { isAbout, isByAuthority } from "./status-checks.ts";
import { STEPS } from "./steps.ts";
import { readContext, type Trust } from "./trust.ts";

export interface VerifyingSteps extends Opening {
  readonly steps: readonly Step<Evidence, Trust>[];
}

export const VERIFYING_STEPS: VerifyingSteps = { ...OPENING, steps: STEPS };

export function runVerifying(
  rules: VerifyingSteps,
  bundle: unknown,
  context: EmiliaContext,
  options: EmiliaOptions = {},
): Verification {
  return runVerifier<Evidence, Trust>(
    {
      open: (given, trust) => openBundle(rules, given, trust),
      steps: rules.steps,
      reportStatus: (given, trust, evidence) =>
        reportStatus(evidence ?? openStatusOnly(rules, given as Bundle, trust), trust),
    },
    bundle,
    readContext(context, options),
  );
}

type Status = { readonly statement: { readonly digest: string }; readonly status: Evidence["status"] };

/** Decodes each status entry separately, so that a broken envelope cannot hide a revocation. */
function openStatusOnly(opening: Opening, bundle: Bundle, trust: Trust): Status {
  const { qualification_statement: statement, qualification_status_chain: chain } = bundle;
  const open = (entry: unknown) =>
    attempt(() => openEnvelope<StatusEntry>(opening, "qualification_status", "status", entry, trust)) ?? [];
  return { statement: { digest: digestEnvelope(statement) }, status: Array.isArray(chain) ? chain.flatMap(open) : [] };
}

function reportStatus({ statement, status }: Status, trust: Trust): StatusReport {
  const authentic = status
    .filter(({ signing }) => signing.areKeysKnown && signing.areAllGood && signing.meetsThreshold)
    .filter(({ body }) => isByAuthority(body, trust) && isAbout(body, statement.digest));
  return {
    statement: statement.digest,
    status: authentic.map(({ digest, body }) => {
      const { sequence, previous_status_payload_digest: previous, status: state, authority_id: authority } = body;
      return { sequence, digest, previous, state, authority };
    }),
  };
}

/**
 * Verifies an `emilia-v2` bundle in the draft's order, and with the draft's labels. The format cannot carry a policy,
 * so nothing is QUALIFIED without `options.policy`.
 *
 * Never throws because of the bundle's contents. Throws a `TypeError` if the context or the options are wrong.
 */
export function verifyEmiliaQualification(
  bundle: unknown,
  context: EmiliaContext,
  options?: EmiliaOptions,
): Verification {
  return runVerifying(VERIFYING_STEPS, bundle, context, options);
}
