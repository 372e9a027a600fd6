import * as v from "valibot";
import { array, TEXT } from "../validation.ts";
import { STATUS_LIST_REFERENCE } from "./claims.ts";
import { optionsSchema } from "./read-options.ts";
import { LIFETIME, SIGNING_OPTIONS, type SigningOptions } from "./signer.ts";
import { DURATION, isUri } from "./values.ts";

export interface IssueOptions extends SigningOptions {
  /** This issuer's identifier: the `iss` claim. */
  readonly issuer: string;
  /** The agent to certify: the `sub` claim. */
  readonly agent: string;
  /** The verifier or verifiers that the credential is for: the `aud` claim. */
  readonly audience: string | readonly string[];
  /** The most seconds for which the credential is valid; a profile's `lifetime` can only shorten it. Default: a day. */
  readonly maxLifetime?: number | undefined;
  /** The credential's entry in a Token Status List. Without one, it cannot be revoked. */
  readonly status?: { readonly uri: string; readonly idx: number } | undefined;
  /** Seconds by which the evaluator's clock may be ahead of this one. Default: 0. */
  readonly leeway?: number | undefined;
}

/** RFC 7519's StringOrURI. */
const PARTY = v.pipe(
  TEXT,
  v.check((name) => !name.includes(":") || isUri(name), "must be a URI if it contains a colon"),
);

export const ISSUE_OPTIONS = optionsSchema<IssueOptions>({
  ...SIGNING_OPTIONS.entries,
  issuer: PARTY,
  agent: PARTY,
  audience: v.lazy((audience) => (Array.isArray(audience) ? array(PARTY, 1) : PARTY)),
  maxLifetime: v.optional(LIFETIME),
  status: v.optional(STATUS_LIST_REFERENCE),
  leeway: v.optional(DURATION),
});
