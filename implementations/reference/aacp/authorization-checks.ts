import { FUNCTION, TEXT } from "../validation.ts";
import type { AuthorizeOptions } from "./authorize-options.ts";
import { CHECKS, type Check, type Credential } from "./checks.ts";
import type { CredentialClaims } from "./claims.ts";
import { AacpError } from "./errors.ts";
import { type Policy, resolvePolicy, VERIFY_OPTIONS } from "./policy.ts";
import { optionsSchema } from "./read-options.ts";
import { applyChecks } from "./run-checks.ts";

export type AuthorizationCheck = Check<Policy & AuthorizeOptions>;

/** The evidence first, so that the caller's policy only ever sees verified claims. */
export const AUTHORIZATION_CHECKS: readonly AuthorizationCheck[] = [...CHECKS, checkPermission];

export async function checkPermission({ claims }: Credential, options: AuthorizeOptions): Promise<void> {
  const { agent, operation, isPermitted } = options;
  let permitted: unknown;
  try {
    permitted = await isPermitted({ agent, operation, claims });
  } catch (cause) {
    throw new AacpError("policy_unavailable", '"isPermitted" failed', { cause });
  }
  // A policy engine's `{ allow: false }` is truthy.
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
