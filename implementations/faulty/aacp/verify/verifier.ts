import * as v from "valibot";
import type { VerifyRequest } from "../../../../harness/drafts/aacp/messages.ts";
import type * as checks from "../../../reference/aacp/checks.ts";
import { CHECKS, type Check, type Credential } from "../../../reference/aacp/checks.ts";
import { CLAIM_SCHEMAS } from "../../../reference/aacp/claims.ts";
import * as library from "../../../reference/aacp/index.ts";
import { runChecks } from "../../../reference/aacp/verify.ts";
import type { Policy } from "../../../reference/aacp/verify-options.ts";
import { aacpOperations } from "../../../reference/operations.ts";
import { enforce, swapped } from "../parts.ts";

/** Takes the place of a check. It refuses by answering `false`, or by throwing as a check does. */
export type Step<Request = VerifyRequest> = (credential: Credential, policy: Policy, request: Request) => unknown;
export type Changes<Request = VerifyRequest> = { [Name in Exclude<keyof typeof checks, "CHECKS">]?: Step<Request> };

export function asCheck<Request>(request: Request): (step: Step<Request>) => Check {
  return (step) => async (credential, policy) => enforce(await step(credential, policy, request));
}

/** The reference verifier, with the named checks replaced. */
export function verifier(changes: Changes) {
  return (request: VerifyRequest) => {
    const steps = swapped(CHECKS, changes, asCheck(request));
    const verifyCredential: typeof library.verifyCredential = (token, options) => runChecks(steps, token, options);
    return aacpOperations({ ...library, verifyCredential }).verify(request);
  };
}

/** A `checkClaimShapes` with other tests for some claims. */
export function shapes(tests: { [Name in keyof typeof CLAIM_SCHEMAS]?: (claim: unknown) => boolean }): Step {
  return ({ claims }) =>
    Object.entries(CLAIM_SCHEMAS).every(
      ([name, schema]) => tests[name as keyof typeof tests]?.(claims[name]) ?? v.is(schema, claims[name]),
    );
}

export function withHeader(credential: Credential, members: object): Credential {
  return { ...credential, header: { ...credential.header, ...members } };
}

export const everyKey = ({ issuers }: Policy) => issuers.flatMap(({ keys }) => keys);
