// The defects that can be added to a qualified bundle without the issuer's private key.

import type { ExchangeDefect } from "../../../engine/exchange-script.ts";
import { MAX_LEEWAY } from "../../../protocol/names.ts";
import { TOOLS } from "../bindings/tools.ts";
import type { AqsStep } from "../encoder.ts";
import { testKey } from "../scenario.ts";
import { at } from "../verify/selectors.ts";
import { drifted, inContextOnly, onScenario, UNTRUSTED_PARTY } from "../verify/steps.ts";
import { type Presentation, type PresentedStatement, requestFor } from "./bundle.ts";

const BEYOND_LEEWAY = 2 * MAX_LEEWAY;
/** Not every binding can carry a later time. */
const YEAR_9999 = Date.UTC(9999, 0) / 1000;

const changed = (change: (presentation: Presentation) => Partial<Presentation>) => (presented: Presentation) =>
  requestFor({ ...presented, ...change(presented) });

const withStep = (step: AqsStep) => (presented: Presentation) => requestFor(presented, step);

export const DEFECTS: readonly ExchangeDefect<PresentedStatement>[] = [
  {
    name: "altered-payload",
    description: "The expiry is changed after signing",
    requirement: "AQS-VERIFY-SIGNATURE",
    // A larger number may not change when one is added to it.
    notApplicable: ({ expiresAt }) => !Number.isSafeInteger(expiresAt) && "The statement has no usable expiry.",
    request: changed(({ format, statement }) => ({ statement: format.withAlteredPayload(statement) })),
  },
  {
    name: "altered-signature",
    description: "One bit of each signature is flipped",
    requirement: "AQS-VERIFY-SIGNATURE",
    request: changed(({ format, statement }) => ({ statement: format.withAlteredSignatures(statement) })),
  },
  {
    name: "stripped-signature",
    description: "The signatures are removed",
    requirement: "AQS-VERIFY-SIGNATURE",
    request: changed(({ format, statement }) => ({ statement: format.withoutSignatures(statement) })),
  },
  {
    name: "untrusted-issuer",
    description: "The verifier knows the keys, but as another issuer's",
    requirement: "AQS-PIN-ISSUERS",
    request: changed(({ issuer }) => ({ issuer: { ...issuer, iss: UNTRUSTED_PARTY.id } })),
  },
  {
    name: "other-keys",
    description: "The verifier knows the issuer, but with other keys under the same ids",
    requirement: "AQS-PIN-ISSUERS",
    request: changed(({ issuer: { iss, keys } }) => ({
      issuer: { iss, keys: keys.map(({ kid }) => ({ ...TOOLS.publicJwk(testKey("outsider")), kid })) },
    })),
  },
  {
    name: "other-candidate",
    description: "Everything but the statement is about another candidate",
    requirement: "AQS-VERIFY-CANDIDATE",
    request: withStep(onScenario(({ manifest }) => Object.assign(manifest, { candidate: "another-agent" }))),
  },
  {
    name: "other-campaign",
    description: "The bundle has another passing campaign in place of the statement's",
    requirement: "AQS-VERIFY-GRAPH",
    request: withStep(onScenario(({ campaigns }) => Object.assign(at(campaigns, 0), { id: "another-campaign" }))),
  },
  {
    name: "other-tenant",
    description: "The decision is for another tenant",
    requirement: "AQS-CROSS-TENANT",
    request: withStep(inContextOnly({ tenant: "https://other.example/tenant" })),
  },
  {
    name: "drift",
    description: "The running model has another digest",
    requirement: "AQS-EXACT-MATCH",
    request: withStep(drifted("model")),
  },
  {
    name: "revoked",
    description: "Its status chain ends in a revocation",
    requirement: "AQS-STATUS-REVOKED",
    request: withStep(onScenario(({ status }) => status.push({ ...at(status, 0), state: "REVOKED" }))),
  },
  {
    name: "expired",
    description: "It is presented ten minutes after its expiry, with a fresh status and measurement",
    requirement: "AQS-VERIFY-TIME",
    notApplicable: ({ verifier, expiresAt = YEAR_9999 }) =>
      verifier.clock === "system"
        ? "The verifier reads the real clock."
        : !(expiresAt > 0 && expiresAt < YEAR_9999) && "The statement has no expiry that a request can pass.",
    request: changed(({ expiresAt }) => ({ now: Math.ceil(Number(expiresAt)) + BEYOND_LEEWAY })),
  },
];
