// Each case sends a request just before its own, so that a cache under the wrong key gives the wrong answer.

import { publicJwk } from "../../../jose/keys.ts";
import { compact, segmentsOf } from "../../../jose/token.ts";
import { PERMITTED } from "./alg.ts";
import { DRIFT, drifted } from "./digest.ts";
import type { VerifyFamily } from "./encoder.ts";
import { agentListed, lowRisk, noEvidence, selfAsserted } from "./runtime.ts";
import { DAY, HOUR } from "./scenario.ts";
import { SIGNATURE, sibling } from "./signature.ts";
import { STATUS } from "./status.ts";
import {
  credential,
  defect,
  editStatus,
  either,
  entry,
  evidence,
  header,
  issued,
  keyOf,
  needingKey,
  onScenario,
  request,
  required,
  trusted,
  type VerifyStep,
  validCredential,
  variation,
  withStatus,
} from "./steps.ts";
import { maxAge } from "./time.ts";

const STATELESS = "SUITE-STATELESS";
const after = (...before: VerifyStep[]): VerifyStep => ({ before });

const afterValid = (name: string, requirements: string | string[], description: string, ...steps: VerifyStep[]) =>
  defect(name, [requirements, STATELESS].flat(), `After a valid credential, ${description}`, after(), ...steps);
const sameAgain = (name: string, requirements: string | string[], description: string, ...steps: VerifyStep[]) =>
  afterValid(name, requirements, `the same one is sent ${description}`, ...steps);

const later = (seconds: number) => onScenario((scenario) => Object.assign(scenario, { now: scenario.now + seconds }));
const notBefore = issued(({ now }) => ({ nbf: now - HOUR / 2 }));
const forged = credential.signedBy("stranger");

/** Adds a capability to the claims, and keeps the original signature. */
const signatureReused = credential.edit((token) => {
  const { signature } = segmentsOf(compact(token));
  token.claims.aacp_capabilities = [token.claims.aacp_capabilities, "https://other.example/admin"].flat();
  token.sign = () => Buffer.from(signature, "base64url");
});

/** A `kid` that no other case uses, so that a key cached under it cannot affect them. */
export const rotating = header("kid", (scenario) => `rotating-${scenario.credential.jti}`);
export const rotatedTo = (role: "signing" | "spare") =>
  needingKey(
    role,
    request(({ trust }, scenario) => {
      const keys = [publicJwk({ ...keyOf(scenario, role), kid: `rotating-${scenario.credential.jti}` })];
      trust.issuers = [{ iss: scenario.issuer.iss, keys }];
    }),
  );

export const cache: VerifyFamily = {
  name: "cache",
  groups: [
    {
      twin: validCredential,
      changes: [
        afterValid(
          "same-claims-forged",
          SIGNATURE,
          "the same header and claims are signed by an untrusted key",
          forged,
        ),
        afterValid(
          "same-claims-unsigned",
          "AACP-NO-NONE",
          "the same claims are sent with the algorithm `none`",
          header("alg", "none"),
          credential.unsigned,
        ),
        afterValid(
          "same-claims-other-typ",
          "AACP-VERIFY-TYP",
          "the same claims are sent as an access token",
          header("typ", "at+jwt"),
        ),
        afterValid("same-signature", SIGNATURE, "the same signature is sent with other claims", signatureReused),
        afterValid(
          "same-jti-expired",
          "AACP-VERIFY-EXP",
          "an expired one has the same `jti`",
          issued(({ now }) => ({ exp: now - HOUR })),
        ),
        afterValid(
          "same-jti-other-audience",
          "AACP-VERIFY-AUDIENCE",
          "one for another audience has the same `jti`",
          issued(() => ({ aud: "https://other.example/api" })),
        ),
        sameAgain("later", ["AACP-VERIFY-EXP", "AACP-RECERTIFY-EXPIRED"], "a day after it expires", later(2 * DAY)),
        defect(
          "earlier",
          ["AACP-VERIFY-NBF", STATELESS],
          "After a valid credential, the same one is sent an hour before its `nbf`",
          after(notBefore),
          notBefore,
          later(-1.5 * HOUR),
        ),
        sameAgain(
          "issuer-dropped",
          "AACP-VERIFY-ISSUER",
          "when its issuer is no longer trusted",
          trusted(({ partner }) => ({ issuers: [partner] })),
        ),
        sameAgain(
          "key-dropped",
          SIGNATURE,
          "when its key is no longer listed",
          onScenario(({ issuer, credential: { key } }) =>
            Object.assign(issuer, { keys: issuer.keys.filter(({ kid }) => kid !== key.kid) }),
          ),
        ),
        defect(
          "key-replaced",
          [SIGNATURE, STATELESS],
          "After a valid credential, the same one is sent when its `kid` names a new key",
          after(rotating, rotatedTo("signing")),
          rotating,
          rotatedTo("spare"),
        ),
        variation(
          "key-replaced-new",
          STATELESS,
          "After a valid credential, another is signed by a new key that has the same `kid`",
          after(rotating, rotatedTo("signing")),
          rotating,
          rotatedTo("spare"),
          credential.signedBy("spare"),
        ),
        sameAgain(
          "algorithm-dropped",
          PERMITTED,
          "when its algorithm is no longer permitted",
          trusted((scenario) => ({ algorithms: [sibling(scenario)] })),
        ),
        sameAgain(
          "other-audience",
          "AACP-VERIFY-AUDIENCE",
          "to another service",
          trusted(() => ({ audience: "https://other.example/api" })),
        ),
        sameAgain(
          "other-agent",
          "BCP-SUBJECT",
          "by another agent",
          onScenario((scenario) => Object.assign(scenario, { agent: "spiffe://other.example/billing" })),
        ),
        sameAgain(
          "other-profile",
          "AACP-VERIFY-PROFILE",
          "where another profile is required",
          required({ profile: "https://other.example/tickets" }),
        ),
        sameAgain(
          "higher-version",
          "AACP-VERIFY-VERSION",
          "where a higher version is required",
          required({ minVersion: "99" }),
        ),
        sameAgain(
          "other-capability",
          "AACP-VERIFY-CAPABILITY",
          "where another capability is required",
          required({ capability: "https://other.example/admin" }),
        ),
        sameAgain("drift", DRIFT, "when the configuration has changed", drifted),
        sameAgain("evidence-gone", "AACP-RUNTIME-TRUSTED-SOURCE", "with no runtime evidence", noEvidence),
        sameAgain(
          "other-source",
          "AACP-RUNTIME-TRUSTED-SOURCE",
          "with evidence from an unknown party",
          evidence(() => ({ source: "https://other.example/attest" })),
        ),
        sameAgain(
          "source-dropped",
          "AACP-RUNTIME-TRUSTED-SOURCE",
          "when the source of its evidence is no longer trusted",
          trusted(({ trust }) => ({ runtimeSources: trust.runtimeSources.slice(1) })),
        ),
        sameAgain("age-set", "SUITE-MAX-AGE", "when the policy sets a maximum age that it exceeds", maxAge(HOUR)),
        defect(
          "risk-raised",
          ["AACP-RUNTIME-SELF-HIGH-RISK", STATELESS],
          "Self-asserted evidence is sent for a low-risk capability, and again when the capability is high-risk",
          after(lowRisk, selfAsserted, agentListed),
          selfAsserted,
          agentListed,
          required({ highRisk: true }),
        ),
        variation(
          "after-forgery",
          STATELESS,
          "A valid credential follows a forgery with the same claims",
          after(forged),
        ),
        either(
          "after-drift",
          STATELESS,
          "A credential is refused because the configuration changed, and is sent again when the certified one runs",
          "The draft requires a new certification after an invalidating change, so a verifier may keep refusing.",
          after(drifted),
        ),
        variation("twice", STATELESS, "A valid credential is sent twice; replay tracking must be off", after()),
      ],
    },
    {
      twin: variation(
        "with-status",
        "SUITE-ACCEPT-VALID",
        "The credential's status list gives it the status 0",
        withStatus,
      ),
      changes: [
        // A verifier may cache a list until it expires, so the new one is sent only after that.
        sameAgain(
          "revoked-since",
          [STATUS, "TSL-TOKEN-EXPIRY"],
          "when its status list has expired and the next list revokes it",
          later(16 * HOUR),
          editStatus(({ now }) => ({ own: 1, iat: now - HOUR, exp: now + 12 * HOUR })),
        ),
        sameAgain("list-expired", "TSL-TOKEN-EXPIRY", "with the same status list, which has expired", later(16 * HOUR)),
        defect(
          "same-list-other-index",
          [STATUS, STATELESS],
          "After a valid credential, another is sent that the same status list revokes",
          after(entry({ others: 1 })),
          entry({ others: 1 }),
          credential.claim("status.status_list.idx", ({ status }) => status.index + 1),
          issued(({ credential: { jti } }) => ({ jti: `${jti}-2` })),
        ),
      ],
    },
  ],
};
