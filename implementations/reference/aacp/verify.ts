import { FUNCTION, TEXT } from "../validation.ts";
import { CHECKS, type Check, type Credential } from "./checks.ts";
import type { CredentialClaims } from "./claims.ts";
import { AacpError } from "./errors.ts";
import { decodeJwt } from "./jwt.ts";
import { optionsSchema } from "./options.ts";
import { type Policy, resolvePolicy, VERIFY_OPTIONS, type VerifyOptions } from "./verify-options.ts";

const MAX_CREDENTIAL_LENGTH = 65_536;

export async function runChecks(
  checks: readonly Check[],
  token: string,
  options: VerifyOptions,
): Promise<CredentialClaims> {
  return applyChecks(checks, token, resolvePolicy(options));
}

export async function applyChecks<Given>(
  checks: readonly Check<Given>[],
  token: string,
  policy: Given,
): Promise<CredentialClaims> {
  const credential = decodeJwt(token, MAX_CREDENTIAL_LENGTH) as Credential;
  for (const check of checks) {
    // Most checks are synchronous, and awaiting each one costs throughput.
    const pending = check(credential, policy);
    if (pending) await pending;
  }
  return credential.claims;
}

/**
 * Verifies an Agent Certification Credential and returns its claims. They are evidence for an access decision, never
 * the decision itself.
 *
 * Rejects with an `AacpError` if the credential is refused, and with a `TypeError` if the options are wrong.
 */
export function verifyCredential(credential: string, options: VerifyOptions): Promise<CredentialClaims> {
  return runChecks(CHECKS, credential, options);
}

/** The argument of `isPermitted`, which is called after the credential has been verified. */
export interface AccessRequest {
  readonly agent: string;
  readonly operation: string;
  readonly claims: CredentialClaims;
}

export interface AuthorizeOptions extends VerifyOptions {
  /** What the agent asks to do. `capability` is the certification that this operation needs. */
  readonly operation: string;
  /** The caller's own policy: may this agent perform this operation? Anything but a boolean is a `TypeError`. */
  readonly isPermitted: (request: AccessRequest) => boolean | PromiseLike<boolean>;
}

export type AuthorizationCheck = Check<Policy & AuthorizeOptions>;

/** The credential is verified first, so that the caller's policy sees only verified claims. */
export const AUTHORIZATION_CHECKS: readonly AuthorizationCheck[] = [...CHECKS, checkPermission];

export async function checkPermission({ claims }: Credential, options: AuthorizeOptions): Promise<void> {
  const { agent, operation, isPermitted } = options;
  let permitted: unknown;
  try {
    permitted = await isPermitted({ agent, operation, claims });
  } catch (cause) {
    throw new AacpError("policy_unavailable", '"isPermitted" failed', { cause });
  }
  // Only a boolean is accepted, because a policy engine's `{ allow: false }` would be truthy.
  if (typeof permitted !== "boolean") throw new TypeError('The option "isPermitted" must return true or false');
  if (!permitted) throw new AacpError("not_permitted", "The policy does not let this agent perform this operation");
}

const AUTHORIZE_OPTIONS = optionsSchema<AuthorizeOptions>({
  ...VERIFY_OPTIONS.entries,
  operation: TEXT,
  isPermitted: FUNCTION,
});

export async function runAuthorization(
  checks: readonly AuthorizationCheck[],
  token: string,
  options: AuthorizeOptions,
): Promise<CredentialClaims> {
  return applyChecks(checks, token, resolvePolicy(options, AUTHORIZE_OPTIONS));
}

/**
 * Verifies a credential, then asks `isPermitted` for a separate decision. Resolves to the claims only if both agree.
 *
 * Rejects with an `AacpError` if the request is refused, and with a `TypeError` if the options are wrong.
 *
 * @example
 * await authorizeOperation(credential, {
 *   ...verifyOptions,
 *   operation: "logs.read",
 *   isPermitted: ({ agent, operation }) => permissions.allows(agent, operation),
 * });
 */
export function authorizeOperation(credential: string, options: AuthorizeOptions): Promise<CredentialClaims> {
  return runAuthorization(AUTHORIZATION_CHECKS, credential, options);
}
