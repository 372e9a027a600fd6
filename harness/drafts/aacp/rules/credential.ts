// What the rules for a credential are given to check.
import type { Rule, RuleResult } from "../../../engine/rule.ts";
import type { DecodedToken } from "../../../jose/decode.ts";
import type { Key } from "../../../jose/verify.ts";
import type { JsonObject } from "../../../json.ts";
import type { IssueRequest } from "../messages.ts";

/** How the credential was issued. A run knows this, but someone who has only the token does not. */
export interface Issuance {
  iss: string;
  request: IssueRequest;
  /** The capabilities that may be certified. */
  certifiable: readonly string[];
  statusLists: Record<string, string>;
  /** The issuer reads the real clock, some time after the request's `now`. */
  systemClock: boolean;
}

export interface Credential {
  token: DecodedToken;
  /** The time of the request, or of the inspection. */
  now: number;
  keys?: readonly Key[];
  issuance?: Issuance;
}

export type CredentialRule = Rule<Credential>;

const inPart =
  (part: "header" | "claims") =>
  (check: (members: JsonObject, credential: Credential) => RuleResult) =>
  (credential: Credential): RuleResult => {
    const { members } = credential.token[part];
    return members && check(members, credential);
  };

/** These wrap a check, and skip it if its part of the token could not be decoded. */
export const inHeader = inPart("header");
export const inClaims = inPart("claims");
