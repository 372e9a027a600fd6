import { CERTIFICATION_RULES, DIGEST_RULES } from "./certification.ts";
import { NAME_RULES, TIME_RULES } from "./claims.ts";
import type { CredentialRule } from "./credential.ts";
import { FORM_RULES, INNER_NAMES_RULE } from "./form.ts";
import { HEADER_RULES } from "./header.ts";
import { LEAK_RULE } from "./leak.ts";
import { SIGNATURE_RULES } from "./signature.ts";
import { STATUS_RULES } from "./status.ts";

export const CREDENTIAL_RULES: readonly CredentialRule[] = [
  ...FORM_RULES,
  INNER_NAMES_RULE,
  ...HEADER_RULES,
  ...SIGNATURE_RULES,
  ...NAME_RULES,
  ...TIME_RULES,
  ...CERTIFICATION_RULES,
  ...DIGEST_RULES,
  LEAK_RULE,
  ...STATUS_RULES,
];
