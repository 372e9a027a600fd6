import * as v from "valibot";
import { array, COUNT, object, type Schema, STRING, TEXT } from "../validation.ts";
import { DIGEST, LOOSE_URI, TIME, VERSION } from "./values.ts";

/** The claims of an Agent Certification Credential. Times are seconds since 1970; digests are `ni` URIs. */
export interface CredentialClaims {
  iss: string;
  sub: string;
  aud: string | string[];
  iat: number;
  exp: number;
  jti: string;
  aacp_profile: { id: string; version: string };
  aacp_capabilities: string[];
  agent_config_digest: string;
  evaluated_at: number;
  evaluation_digest: string;
  nbf?: number;
  status?: { status_list?: { idx: number; uri: string } };
  /** Other claims are signed by the issuer, but not checked. */
  [claim: string]: unknown;
}

export const STATUS_LIST_REFERENCE = object({ idx: COUNT, uri: LOOSE_URI });

export const CLAIM_SCHEMAS = {
  iss: TEXT,
  sub: TEXT,
  aud: v.union([STRING, array(STRING)], "must be a string or an array of strings"),
  iat: TIME,
  exp: TIME,
  jti: TEXT,
  aacp_profile: object({ id: LOOSE_URI, version: VERSION }),
  aacp_capabilities: array(LOOSE_URI, 1),
  agent_config_digest: DIGEST,
  evaluated_at: TIME,
  evaluation_digest: DIGEST,
  nbf: v.optional(TIME),
  status: v.optional(object({ status_list: v.optional(STATUS_LIST_REFERENCE) })),
};

export const CLAIMS: Schema = object(CLAIM_SCHEMAS);
