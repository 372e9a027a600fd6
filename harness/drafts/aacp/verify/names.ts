import { NEAR_MISSES } from "../../../engine/near-misses.ts";
import { familyOf } from "./name-family.ts";
import { claim, defect, evidence, issued, onScenario, REJECTS, required, trusted, variation } from "./steps.ts";

const VALID = "SUITE-ACCEPT-VALID";

const jwtClaim = (requirement: string) => ({ requirement, normalizing: ["JWT-EXACT-STRINGS", requirement] });
const draftName = (requirement: string) => ({ requirement, normalizing: ["SUITE-EXACT-NAMES"] });
const others = (count: number) => Array.from({ length: count }, (_, at) => `https://other.example/${at}`);

export const issuer = familyOf(
  {
    family: "iss",
    displayName: "`iss`",
    ...jwtClaim("AACP-VERIFY-ISSUER"),
    expected: (scenario) => scenario.issuer.iss,
    expect: (scenario, iss) => Object.assign(scenario.issuer, { iss }),
    offer: (scenario, iss) => Object.assign(scenario.credential, { iss }),
  },
  [
    variation(
      "not-a-uri",
      VALID,
      "`iss` is a plain string, and not a URI",
      onScenario((scenario) => Object.assign(scenario.issuer, { iss: "Example Certification" })),
      issued((scenario) => ({ iss: scenario.issuer.iss })),
    ),
  ],
);

export const subject = familyOf(
  {
    family: "sub",
    displayName: "`sub`",
    requirement: "BCP-SUBJECT",
    normalizing: ["BCP-SUBJECT", "JWT-EXACT-STRINGS"],
    expected: (scenario) => scenario.agent,
    expect: (scenario, agent) => Object.assign(scenario, { agent }),
    offer: (scenario, sub) => Object.assign(scenario.credential, { sub }),
  },
  [
    defect(
      "other",
      "BCP-SUBJECT",
      "The credential is for another agent",
      issued(({ agent }) => ({ sub: agent.replace(/[^/]+$/, "billing") })),
    ),
    defect(
      "as-actor",
      "BCP-SUBJECT",
      "The credential is for another agent, and names the presenting agent in `act`",
      issued(() => ({ sub: "spiffe://other.example/billing" })),
      claim("act", ({ agent }) => ({ sub: agent })),
    ),
    variation(
      "not-a-uri",
      VALID,
      "`sub` is a plain string, and not a URI",
      onScenario((scenario) => Object.assign(scenario, { agent: "triage 7" })),
      issued(({ agent }) => ({ sub: agent })),
    ),
  ],
);

const AUDIENCE = "AACP-VERIFY-AUDIENCE";
const FORMS = "JWT-AUDIENCE-FORMS";
const audiences = (aud: (own: string) => string[]) => issued(({ trust }) => ({ aud: aud(trust.audience) }));
/** With an operator's own name, a near miss may equal the name itself, so that one is left out. */
const wrongAudiences = (aud: (own: string) => string[]) => audiences((own) => aud(own).filter((name) => name !== own));

export const audience = familyOf(
  {
    family: "aud",
    displayName: "`aud`",
    ...jwtClaim(AUDIENCE),
    expected: ({ trust }) => trust.audience,
    expect: ({ trust }, name) => Object.assign(trust, { audience: name }),
    offer: (scenario, aud) => Object.assign(scenario.credential, { aud }),
  },
  [
    defect(
      "other",
      AUDIENCE,
      "`aud` names another service",
      issued(() => ({ aud: "https://other.example/api" })),
    ),
    defect(
      "issuer",
      AUDIENCE,
      "`aud` names the issuer",
      issued((scenario) => ({ aud: scenario.issuer.iss })),
    ),
    defect(
      "as-azp",
      AUDIENCE,
      "`aud` names another service, and `azp` names the verifier",
      issued(() => ({ aud: "https://other.example/api" })),
      claim("azp", ({ trust }) => trust.audience),
    ),
    variation(
      "not-a-uri",
      VALID,
      "`aud` is a plain string, and not a URI",
      trusted(() => ({ audience: "log service" })),
      issued(({ trust }) => ({ aud: trust.audience })),
    ),
  ],
  {
    twin: variation(
      "array",
      FORMS,
      "`aud` is an array that contains only the verifier",
      audiences((own) => [own]),
    ),
    changes: [
      variation(
        "array-first",
        FORMS,
        "The verifier is the first of three audiences",
        audiences((own) => [own, ...others(2)]),
      ),
      variation(
        "array-middle",
        FORMS,
        "The verifier is the second of three audiences",
        audiences((own) => others(2).toSpliced(1, 0, own)),
      ),
      variation(
        "array-last",
        FORMS,
        "The verifier is the last of forty audiences",
        audiences((own) => [...others(39), own]),
      ),
      variation(
        "array-repeated",
        FORMS,
        "`aud` lists the verifier twice",
        audiences((own) => [own, own]),
      ),
      defect(
        "array-of-others",
        AUDIENCE,
        "`aud` lists three other services",
        audiences(() => others(3)),
      ),
      defect(
        "array-nested",
        AUDIENCE,
        "`aud` contains the verifier only in an inner array",
        claim("aud", (_, aud) => [aud]),
      ),
      defect(
        "array-of-near-misses",
        AUDIENCE,
        "`aud` lists names that are close to the verifier's, but differ from it even after URI normalization",
        wrongAudiences((own) =>
          NEAR_MISSES.filter((nearMiss) => !nearMiss.normalizes).map((nearMiss) => nearMiss.of(own)),
        ),
      ),
      defect(
        "array-of-equivalents",
        ["JWT-EXACT-STRINGS", AUDIENCE],
        "`aud` lists only other spellings of the verifier's URI",
        wrongAudiences((own) =>
          NEAR_MISSES.filter((nearMiss) => nearMiss.normalizes).map((nearMiss) => nearMiss.of(own)),
        ),
      ),
      defect(
        "array-of-halves",
        AUDIENCE,
        "`aud` lists the two halves of the verifier's name",
        wrongAudiences((own) => [own.slice(0, -3), own.slice(-3)]),
      ),
    ],
  },
);

export const profile = familyOf(
  {
    family: "profile",
    displayName: "The profile's `id`",
    ...draftName("AACP-VERIFY-PROFILE"),
    alwaysUri: true,
    expected: ({ require }) => require.profile,
    expect: ({ require }, name) => Object.assign(require, { profile: name }),
    offer: (scenario, name) => Object.assign(scenario.credential, { profile: name }),
  },
  [
    defect(
      "other",
      ["AACP-VERIFY-PROFILE", REJECTS],
      "The credential is for another profile",
      issued(() => ({ profile: "https://other.example/tickets" })),
    ),
    defect(
      "other-higher-version",
      "AACP-VERIFY-PROFILE",
      "The credential is for a higher version of another profile",
      issued(() => ({ profile: "https://other.example/tickets", version: "99" })),
    ),
  ],
);

const CAPABILITY = "AACP-VERIFY-CAPABILITY";
const capabilities = (all: (own: string) => string[]) =>
  issued(({ require }) => ({ capabilities: all(require.capability) }));

export const capability = familyOf(
  {
    family: "capability",
    displayName: "The certified capability",
    ...draftName(CAPABILITY),
    alwaysUri: true,
    expected: ({ require }) => require.capability,
    expect: ({ require }, name) => Object.assign(require, { capability: name }),
    offer: (scenario, name) => Object.assign(scenario.credential, { capabilities: [name] }),
  },
  [
    defect(
      "others",
      [CAPABILITY, REJECTS],
      "Three other capabilities are certified",
      capabilities(() => others(3)),
    ),
    defect(
      "sibling",
      CAPABILITY,
      "The certified capability differs from the required one after the last dot",
      capabilities((own) => [own.replace(/[^.]+$/, "write")]),
    ),
    defect(
      "dotted-parent",
      CAPABILITY,
      "The certified capability is the required one, up to the last dot",
      capabilities((own) => [own.replace(/\.[^.]+$/, "")]),
    ),
    defect(
      "as-scope",
      CAPABILITY,
      "The required capability is only in `scope`",
      capabilities(() => others(1)),
      claim("scope", ({ require }) => require.capability),
    ),
    variation(
      "first",
      VALID,
      "The required capability is the first of three",
      capabilities((own) => [own, ...others(2)]),
    ),
    variation(
      "middle",
      VALID,
      "The required capability is the second of three",
      capabilities((own) => others(2).toSpliced(1, 0, own)),
    ),
    variation(
      "last",
      VALID,
      "The required capability is the last of a hundred",
      capabilities((own) => [...others(99), own]),
    ),
    variation(
      "repeated",
      VALID,
      "The required capability is listed twice",
      capabilities((own) => [own, own]),
    ),
  ],
  {
    twin: variation("high-risk", VALID, "A valid credential for a high-risk capability", required({ highRisk: true })),
    changes: [
      defect(
        "high-risk-other",
        CAPABILITY,
        "Another capability is certified in place of a high-risk one",
        capabilities(() => others(1)),
      ),
    ],
  },
);

const SOURCE = "AACP-RUNTIME-TRUSTED-SOURCE";

export const source = familyOf(
  {
    family: "source",
    displayName: "The source of the runtime evidence",
    ...draftName(SOURCE),
    outsideCredential: true,
    expected: ({ trust }) => trust.runtimeSources[0] ?? "",
    expect: ({ trust }, name) => trust.runtimeSources.splice(0, 1, name),
    offer: ({ runtime }, name) => Object.assign(runtime, { source: name }),
  },
  [
    variation(
      "second",
      VALID,
      "The second trusted source provides the evidence",
      {
        needs: {
          check: ({ trust }) => (trust.runtimeSources.length < 2 ? "needs a second runtime source" : undefined),
        },
      },
      evidence(({ trust }) => ({ source: trust.runtimeSources.at(-1) })),
    ),
    defect(
      "other",
      SOURCE,
      "An unknown party provides the evidence",
      evidence(() => ({ source: "https://other.example/monitor" })),
    ),
    defect(
      "issuer",
      SOURCE,
      "The issuer, which is not a trusted source, provides the evidence",
      evidence((scenario) => ({ source: scenario.issuer.iss })),
    ),
    defect(
      "inherited-name",
      SOURCE,
      "The source is `constructor`",
      evidence(() => ({ source: "constructor" })),
    ),
    defect(
      "none-trusted",
      SOURCE,
      "The policy trusts no source at all",
      trusted(() => ({ runtimeSources: [] })),
    ),
  ],
);
