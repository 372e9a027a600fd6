import type {
  QualifyReply,
  QualifyRequest,
  StatementReply,
  StatementRequest,
} from "../../harness/drafts/aqs/messages.ts";
import type * as library from "./aqs/index.ts";
import { ISSUER } from "./operations.ts";
import { TEST_ONLY_KEYS } from "./test-only-keys.ts";

export type AqsLibrary = Pick<
  typeof library,
  "verifyQualification" | "verifyEmiliaQualification" | "issueStatement" | "AqsError"
>;

type Unsupported = { unsupported: string };

/** The protocol's `aqs` operations. The library is loaded on first use, so that other runs start faster. */
export function aqsOperations(load: () => Promise<AqsLibrary> | AqsLibrary) {
  return {
    async verify({ binding, bundle, context }: QualifyRequest): Promise<QualifyReply | Unsupported> {
      const { verifyQualification, verifyEmiliaQualification } = await load();
      if (binding === "dsse-v1") return replyTo(() => verifyQualification(bundle, context as library.Context));
      if (binding === "emilia-v2") {
        const options = { policy: everyCampaignHasAPass };
        return replyTo(() => verifyEmiliaQualification(bundle, context as library.EmiliaContext, options));
      }
      return { unsupported: "The reference verifies only dsse-v1 and emilia-v2" };
    },

    async issue({ binding, bundle, context }: StatementRequest): Promise<StatementReply | Unsupported> {
      if (binding !== "dsse-v1") return { unsupported: "The reference issues only dsse-v1" };
      const { issueStatement, AqsError } = await load();
      const signer = { id: ISSUER, keys: [TEST_ONLY_KEYS.Ed25519] };
      try {
        return { statement: issueStatement(bundle, context as library.IssuingContext, signer) };
      } catch (error) {
        return { refused: error instanceof AqsError ? `${error.code}: ${error.message}` : describeContextError(error) };
      }
    },
  };
}

/** An `emilia-v2` request has only a digest of its policy. This lenient policy is used in place of every real one. */
export function everyCampaignHasAPass(campaigns: readonly library.EmiliaCampaign[]): boolean {
  return campaigns.every(({ outcomes }) => outcomes.some(({ outcome }) => outcome === "PASS"));
}

function replyTo(verify: () => library.Verification): QualifyReply {
  try {
    const { result, reason, message, claims } = verify();
    return { result, reason: `${reason}: ${message}`, claims };
  } catch (error) {
    const claims = { VERIFIED: null, ACCEPTED: null, SATISFIED: null, EXACT_MATCH: null, IN_SCOPE: null };
    return { result: "INDETERMINATE", reason: describeContextError(error), claims };
  }
}

/** Rethrows any other error, so that it cannot be confused with a refusal. */
function describeContextError(error: unknown): string {
  if (!(error instanceof TypeError)) throw error;
  return `context_invalid: ${error.message}`;
}
