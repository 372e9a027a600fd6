import * as v from "valibot";
import { checkConfiguration, checkRuntimeNotSelfAsserted, checkRuntimeSource } from "../../../reference/aacp/checks.ts";
import { DIGEST, isSameNi } from "../../../reference/aacp/values.ts";
import { isString } from "../../../reference/json.ts";
import type { AacpFault } from "../../variant.ts";
import { once } from "../parts.ts";
import { shapes, verifier } from "./verifier.ts";

/** A verifier that also accepts `agent_config_digest` in this form, and then compares it as text. */
function alsoReading(form: RegExp) {
  const isOfForm = (digest: unknown) => isString(digest) && form.test(digest);
  return verifier({
    checkClaimShapes: shapes({ agent_config_digest: (digest) => v.is(DIGEST, digest) || isOfForm(digest) }),
    checkConfiguration: (token, policy) =>
      policy.runtime?.digest === token.claims.agent_config_digest || checkConfiguration(token, policy),
  });
}

function comparing(isSame: (running: string, certified: string) => boolean) {
  return verifier({
    checkConfiguration: ({ claims }, { runtime }) => !runtime || isSame(runtime.digest, claims.agent_config_digest),
  });
}

export const RUNTIME_FAULTS: AacpFault[] = [
  {
    name: "evidence-only-if-high-risk",
    breaks: "AACP-RUNTIME-TRUSTED-SOURCE",
    how: "It does not require runtime evidence unless the capability is high-risk.",
    start: () => verifier({ checkRuntimePresent: (_, { runtime, highRisk }) => Boolean(runtime) || !highRisk }),
  },
  {
    name: "no-sources-means-all",
    breaks: "AACP-RUNTIME-TRUSTED-SOURCE",
    how: "It treats an empty list of runtime sources as no restriction.",
    start: () =>
      verifier({
        checkRuntimeSource: (token, policy) => policy.runtimeSources.length === 0 || checkRuntimeSource(token, policy),
      }),
  },
  {
    name: "issuer-as-source",
    breaks: "AACP-RUNTIME-TRUSTED-SOURCE",
    how: "It trusts the credential's issuer to report what is running.",
    start: () =>
      verifier({
        checkRuntimeSource: (token, policy) =>
          policy.runtime?.source === token.claims.iss || checkRuntimeSource(token, policy),
      }),
  },
  {
    name: "listed-agent-reports-itself",
    breaks: "AACP-RUNTIME-SELF-HIGH-RISK",
    how: "It looks for self-assertion only among sources that are not listed.",
    start: () =>
      verifier({
        checkRuntimeNotSelfAsserted: (token, policy) =>
          policy.runtimeSources.includes(policy.agent) || checkRuntimeNotSelfAsserted(token, policy),
      }),
  },
  {
    name: "digest-any-case",
    breaks: "AACP-VERIFY-CONFIGURATION",
    how: "It compares digests case-insensitively, as it would hexadecimal ones.",
    start: () =>
      comparing(
        (running, certified) => isSameNi(running, certified) || running.toLowerCase() === certified.toLowerCase(),
      ),
  },
  {
    name: "configuration-cached",
    breaks: "AACP-CHANGE-VOIDS-EVIDENCE",
    how: "It compares the configuration only when it first sees a credential.",
    start: () => {
      const cached = once();
      return verifier({
        checkConfiguration: (token, policy) => cached(`${token.payload}`, () => checkConfiguration(token, policy)),
      });
    },
  },
  {
    name: "drift-allowed-at-low-risk",
    breaks: "AACP-RECERTIFY-CHANGED",
    how: "It only logs a changed configuration unless the capability is high-risk.",
    start: () =>
      verifier({ checkConfiguration: (token, policy) => !policy.highRisk || checkConfiguration(token, policy) }),
  },
  {
    name: "any-certified-configuration",
    breaks: "AACP-NO-CARRY-OVER",
    how: "It keeps the digests that an agent was certified with, and accepts any of them with any of its credentials.",
    start: () => {
      const certified = new Set<string>();
      return verifier({
        checkConfiguration: (token, policy) =>
          certified
            .add(`${policy.agent} ${token.claims.agent_config_digest}`)
            .has(`${policy.agent} ${policy.runtime?.digest}`) || checkConfiguration(token, policy),
      });
    },
  },
  {
    name: "oci-digests-too",
    breaks: "AACP-DIGEST-NI",
    how: "It also accepts a digest in the form that container images use.",
    start: () => alsoReading(/^sha256:[0-9a-f]{64}$/),
  },
  {
    name: "sha-256-misspelt",
    breaks: "AACP-DIGEST-SHA-256",
    how: "Its table of hashes has sha256 where the registry has sha-256.",
    start: () =>
      comparing((running, certified) => /\/sha(256|-384|-512);/.test(running) && isSameNi(running, certified)),
  },
  {
    name: "one-truncated-suite-forgotten",
    breaks: "AACP-DIGEST-NOT-TRUNCATED",
    how: "Its list of forbidden suites omits sha-256-120.",
    start: () => alsoReading(/^ni:\/\/\/sha-256-120;[\w-]{20}$/),
  },
  {
    name: "digest-of-any-length",
    breaks: "NI-MALFORMED",
    how: "It checks the alphabet of a sha-256 value, but not its length.",
    start: () => alsoReading(/^ni:\/\/\/sha-256;[\w-]+$/),
  },
  {
    name: "evidence-padding-dropped",
    breaks: "NI-MALFORMED",
    how: "It drops padding from the digest in the runtime evidence.",
    start: () => comparing((running, certified) => isSameNi(running.replace(/=+$/, ""), certified)),
  },
  {
    name: "digest-value-only",
    breaks: "NI-SAME-ALGORITHM",
    how: "It compares only what follows the semicolon.",
    start: () =>
      comparing(
        (running, certified) => isSameNi(running, certified) || running.split(";")[1] === certified.split(";")[1],
      ),
  },
];
