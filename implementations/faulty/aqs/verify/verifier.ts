import type { QualifyReply, QualifyRequest } from "../../../../harness/drafts/aqs/messages.ts";
import type { Evidence } from "../../../reference/aqs/dsse-v1/evidence.ts";
import type { Trust } from "../../../reference/aqs/dsse-v1/trust.ts";
import { runVerifying, STEPS } from "../../../reference/aqs/dsse-v1/verify.ts";
import * as library from "../../../reference/aqs/index.ts";
import { aqsOperations } from "../../../reference/aqs-operations.ts";
import { type Changes, opening, replaceSteps } from "../parts.ts";

type Verify = typeof library.verifyQualification;

/** The reference adapter, around another `verifyQualification`. */
export function verifyingBy(verifyQualification: Verify) {
  return aqsOperations(() => ({ ...library, verifyQualification })).verify;
}

/** The reference verifier, with the named checks and rules replaced. */
export function verifier(changes: Changes<Evidence, Trust>) {
  const rules = { ...opening(changes), steps: replaceSteps(STEPS, changes) };
  return verifyingBy((bundle, context) => runVerifying(rules, bundle, context));
}

/** The reference verifier, given another context. The bundle may be anything at all. */
export function withContext(change: (context: library.Context, bundle: Record<string, unknown>) => object) {
  return verifyingBy((bundle, context) =>
    library.verifyQualification(bundle, { ...context, ...change(context, Object(bundle)) }),
  );
}

/** The reference verifier, with some members of its reply replaced. */
export function withReply(change: (reply: QualifyReply, context: library.Context) => object | false | undefined) {
  const verify = verifyingBy(library.verifyQualification);
  return async (request: QualifyRequest) => {
    const reply = await verify(request);
    return "result" in reply ? { ...reply, ...change(reply, request.context as library.Context) } : reply;
  };
}
