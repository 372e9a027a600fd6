import type { QualifyRequest } from "../../../harness/drafts/aqs/messages.ts";
import { replaceSteps } from "../../faulty/aqs/parts.ts";
import type { Decoded } from "../../reference/aqs/emilia-v2/envelope-checks.ts";
import type { Evidence } from "../../reference/aqs/emilia-v2/evidence.ts";
import { STEPS } from "../../reference/aqs/emilia-v2/steps.ts";
import type { Trust } from "../../reference/aqs/emilia-v2/trust.ts";
import { parseTime } from "../../reference/aqs/emilia-v2/values.ts";
import { runVerifying, VERIFYING_STEPS, type VerifyingSteps } from "../../reference/aqs/emilia-v2/verify.ts";
import { refuse } from "../../reference/aqs/errors.ts";
import * as library from "../../reference/aqs/index.ts";
import { aqsOperations } from "../../reference/aqs-operations.ts";
import { oddVariants } from "../variants.ts";
import { backwards, isFixed, withOtherLabel } from "./verify.ts";

const verifyingBy = (verifyEmiliaQualification: typeof library.verifyEmiliaQualification) =>
  aqsOperations(() => ({ ...library, verifyEmiliaQualification })).verify;

const withRules = (rules: Partial<VerifyingSteps>) =>
  verifyingBy((...given) => runVerifying({ ...VERIFYING_STEPS, ...rules }, ...given));

function checkNoByteOrderMark({ path, envelope, json }: Decoded): void {
  if (Buffer.byteLength(envelope.payload, "base64") > json.length) refuse("malformed", `${path} has a byte-order mark`);
}

function checkNoEarlierExpiry({ status }: Evidence): void {
  if (status.some(({ body }) => body.status === "EXPIRED")) refuse("status_expired", "The qualification has ended");
}

const FIVE_YEARS = 5 * 365 * 86_400_000;

function checkStatementAge({ statement }: Evidence, { now }: Trust): void {
  if (now - parseTime(statement.body.predicate.timeCreated) > FIVE_YEARS) refuse("expired", "The statement is too old");
}

const VERIFIERS = [
  {
    name: "other-label",
    how: "It swaps NOT_QUALIFIED and INDETERMINATE wherever both labels pass (spec/readings.md).",
    start: () =>
      verifyingBy((...given) => {
        const verification = library.verifyEmiliaQualification(...given);
        const { reason } = verification;
        return isFixed(reason) || reason === "input_missing" ? verification : withOtherLabel(verification);
      }),
  },
  {
    name: "backwards",
    how: "It checks from last to first, and reports the latest failure unless the earliest fixes the label (spec/readings.md).",
    start: () => withRules({ steps: backwards(STEPS) }),
  },
  {
    name: "strict",
    how: "It refuses a byte-order mark, a chain that continues after EXPIRED, and a statement that is over five years old (spec/emilia-v2.md).",
    start: () =>
      withRules({
        formChecks: [checkNoByteOrderMark, ...VERIFYING_STEPS.formChecks],
        steps: [...STEPS, checkNoEarlierExpiry, checkStatementAge],
      }),
  },
  {
    name: "format-only",
    how: "It adds no rule to the format's own: it replays no policy, and any state may follow a revocation (spec/emilia-v2.md).",
    start: () =>
      withRules({ steps: replaceSteps(STEPS, { checkPolicy: () => true, checkNoEarlierRevocation: () => true }) }),
  },
  {
    name: "no-claims",
    how: "It returns the result, with no claims and no reason (spec/protocol.md).",
    start: () => async (request: QualifyRequest) => ({
      ...(await withRules({})(request)),
      claims: undefined,
      reason: undefined,
    }),
  },
];

export const ODD_EMILIA_VERIFIERS = oddVariants(
  "aqs.verify",
  VERIFIERS.map(({ name, ...rest }) => ({ ...rest, name: `emilia-${name}`, declares: { bindings: ["emilia-v2"] } })),
);
