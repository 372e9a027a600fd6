import fc, { type Arbitrary } from "fast-check";
import type { BuildContext } from "../../../engine/case.ts";
import type { Mutations } from "../../../engine/change.ts";
import { drawOf, type Property, propertyOf } from "../../../engine/generate.ts";
import { undeclared } from "../../../engine/plan.ts";
import { NONE_ALG } from "./alg.generated.ts";
import { alg } from "./alg.ts";
import { VERIFY_GENERATING_ENCODER } from "./background.ts";
import { base64 } from "./base64url.ts";
import { cache } from "./cache.ts";
import { claims } from "./claims.ts";
import { crit } from "./crit.ts";
import { ecdsa, eddsa } from "./curves.ts";
import { digest } from "./digest.ts";
import type { VerifyFamily, VerifyStages } from "./encoder.ts";
import { extras } from "./extras.ts";
import { BYTE_DAMAGE } from "./form.generated.ts";
import { form } from "./form.ts";
import { input } from "./input.ts";
import { json } from "./json.ts";
import { jsonMembers, jsonSyntax } from "./json-grammar.ts";
import { KEY_SUBSTITUTION } from "./keys.generated.ts";
import { keys } from "./keys.ts";
import { collisions, lookalikes, uriForms, uriGrammar } from "./lookalikes.ts";
import { AUDIENCE_SWAP, NAMES } from "./names.generated.ts";
import { audience, capability, issuer, profile, source, subject } from "./names.ts";
import { orders, versionPairs } from "./orders.ts";
import { digestBytes, signatureBytes } from "./rare/bytes.ts";
import { indexWidths, versionWidths } from "./rare/integers.ts";
import { rareKeys } from "./rare/key-material.ts";
import { keySets, sharedKids } from "./rare/key-sets.ts";
import { notations } from "./rare/notations.ts";
import { periods } from "./rare/periods.ts";
import { dates, durations } from "./rare/times.ts";
import { recovery } from "./recovery.ts";
import { pss, rsa, unevenRsa, weakRsa } from "./rsa.ts";
import { runtime } from "./runtime.ts";
import { signatures } from "./signature.ts";
import { STATUS_LIST_INDEX } from "./status.generated.ts";
import { status } from "./status.ts";
import { statusSignatures } from "./status-forgeries.ts";
import { statusJwt } from "./status-jwt.ts";
import { statusToken } from "./status-token.ts";
import { unexported, type VerifyChange } from "./steps.ts";
import { TIMES } from "./time.generated.ts";
import { age, exp, issuedAt, nbf } from "./time.ts";
import { typ } from "./typ.ts";
import { VERSION_ORDER } from "./version.generated.ts";
import { version } from "./version.ts";

/** Roughly in the order of the draft's validation steps, and then the rare values. */
export const VERIFY_FAMILIES: readonly VerifyFamily[] = [
  ...[form, base64, json, extras, typ, alg, crit],
  ...[signatures, ecdsa, rsa, weakRsa, unevenRsa, pss, eddsa, keys],
  ...[claims, issuer, subject, audience, exp, nbf, issuedAt, age, status, statusToken, ...statusSignatures],
  ...[profile, version, capability, digest, runtime, source, cache, input],
  ...[...signatureBytes, digestBytes, ...rareKeys, keySets, sharedKids, dates, durations, indexWidths, versionWidths],
  ...[uriForms, statusJwt, notations, orders, recovery],
  ...[lookalikes, periods, versionPairs].map(unexported),
  ...[jsonSyntax, jsonMembers, uriGrammar, collisions],
];

const GENERATED: Record<string, readonly VerifyChange[]> = {
  "none-alg": NONE_ALG,
  "audience-swap": AUDIENCE_SWAP,
  "version-order": VERSION_ORDER,
  "status-list-index": STATUS_LIST_INDEX,
  "key-substitution": KEY_SUBSTITUTION,
  "byte-damage": BYTE_DAMAGE,
  times: TIMES,
  names: NAMES,
};

const TWIN = { requirements: ["SUITE-ACCEPT-VALID"], description: "A valid credential, in a randomly varied scenario" };

export const VERIFY_PROPERTIES: readonly Property[] = Object.entries(GENERATED).map(([name, changes]) =>
  propertyOf(VERIFY_GENERATING_ENCODER, name, TWIN, changes),
);

/** Draws from all the generated changes of this kind that apply to the target. */
export function anyMutations(kind: VerifyChange["kind"], context: BuildContext): Arbitrary<Mutations<VerifyStages>> {
  const applies = ({ steps }: VerifyChange) => steps.every(({ needs }) => !undeclared(needs, context));
  const changes = Object.values(GENERATED)
    .flat()
    .filter((change) => change.kind === kind && applies(change));
  return fc.oneof(...changes.map((change) => drawOf(change, context)));
}
