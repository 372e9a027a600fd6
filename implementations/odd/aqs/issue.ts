import type { Statement } from "../../reference/aqs/dsse-v1/artifacts.ts";
import { ISSUING_STEPS, type IssuingSteps, runIssuing } from "../../reference/aqs/dsse-v1/issue.ts";
import { signArtifact } from "../../reference/aqs/dsse-v1/signer.ts";
import * as library from "../../reference/aqs/index.ts";
import { aqsOperations } from "../../reference/aqs-operations.ts";
import { TEST_ONLY_KEYS } from "../../reference/test-only-keys.ts";
import { oddVariants, withHighS } from "../variants.ts";

function issuingBy(issueStatement: typeof library.issueStatement) {
  return aqsOperations(() => ({ ...library, issueStatement })).issue;
}

const DENYING: IssuingSteps = {
  ...ISSUING_STEPS,
  checks: [],
  predicate: (...given) => ({ ...ISSUING_STEPS.predicate(...given), result: "NOT_QUALIFIED" }),
};

const ANNOTATING: IssuingSteps = {
  ...ISSUING_STEPS,
  subjects: (evaluation) => Object.fromEntries(Object.entries(ISSUING_STEPS.subjects(evaluation)).reverse()),
  signArtifact(unsigned, signer) {
    const predicate = { ...unsigned.predicate, critical: ["expiresAt", "result"], reviewedBy: "büro" };
    return signArtifact<Statement>({ ...unsigned, predicate }, signer);
  },
};

const urlSafe = (base64: string) => base64.replaceAll("+", "-").replaceAll("/", "_");

export const ODD_AQS_ISSUERS = oddVariants("aqs.issue", [
  {
    name: "states-refusals",
    how: "It signs NOT_QUALIFIED over any failing evidence that it can decode (spec/dsse-v1.md, Issuing).",
    start: () =>
      issuingBy((...given) => {
        try {
          return library.issueStatement(...given);
        } catch (error) {
          if (error instanceof library.AqsError) return runIssuing(DENYING, ...given);
          throw error;
        }
      }),
  },
  {
    name: "es256",
    how: "It signs with ES256 and a high s, gives no keyid, and writes URL-safe base64 (spec/dsse-v1.md).",
    start: () =>
      issuingBy((bundle, context, { id }) => {
        const envelope = library.issueStatement(bundle, context, { id, keys: [TEST_ONLY_KEYS.ES256] });
        const signatures = envelope.signatures.map(({ sig }) => ({
          sig: urlSafe(withHighS(Buffer.from(sig, "base64")).toString("base64")),
        }));
        return { ...envelope, payload: urlSafe(envelope.payload), signatures };
      }),
  },
  {
    name: "annotated",
    how: "It reverses the subjects, adds members and a critical, signs twice, and allows one second (spec/dsse-v1.md).",
    start: () =>
      issuingBy((bundle, context, { id, keys }) =>
        runIssuing(ANNOTATING, bundle, context, { id, keys: [TEST_ONLY_KEYS.ES256, ...keys] }, { lifetime: 1 }),
      ),
  },
]);
