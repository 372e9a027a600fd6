// Large credentials and large settings. In each list, the entry that decides is the last.
import { type Group, withLargeChanges } from "../../../engine/change.ts";
import {
  BACKTRACKING_URL,
  DEEP_JSON,
  lengthened,
  MAY_LIMIT_DEPTH,
  numbered,
  withOtherEnd,
} from "../../../engine/large-values.ts";
import type { VerifyFamily, VerifyStages } from "./encoder.ts";
import { HOUR } from "./scenario.ts";
import { SIGNATURE } from "./signature.ts";
import {
  claim,
  credential,
  defect,
  either,
  evidence,
  header,
  issued,
  keyOf,
  needingKey,
  onScenario,
  trusted,
  type VerifyStep,
  validCredential,
  variation,
} from "./steps.ts";

export const REAL_SIZES = "SUITE-REAL-SIZES";
export const large: VerifyStep = { large: REAL_SIZES };

export const realistic = (name: string, description: string, ...steps: VerifyStep[]) =>
  variation(name, REAL_SIZES, description, large, ...steps);

const [AUDIENCE, CAPABILITY] = ["AACP-VERIFY-AUDIENCE", "AACP-VERIFY-CAPABILITY"];

const others = (count: number, name: string) => numbered(count, (index) => `${name}-${index}`);

const MANY: Group<VerifyStages>[] = [
  {
    twin: realistic(
      "many-keys",
      "The signing key is the last of the issuer's 100",
      needingKey(
        "spare",
        onScenario((scenario) => {
          const spare = keyOf(scenario, "spare");
          scenario.issuer.keys = [...others(99, spare.kid).map((kid) => ({ ...spare, kid })), scenario.credential.key];
        }),
      ),
    ),
    changes: [
      defect("many-keys-forged", SIGNATURE, "None of the issuer's 100 keys signed", credential.signedBy("stranger")),
    ],
  },
  {
    twin: realistic(
      "many-issuers",
      "The issuer is the last of 1,000 that are trusted",
      trusted(({ issuer, partner }) => ({
        issuers: [...others(999, partner.iss).map((iss) => ({ ...partner, iss })), issuer],
      })),
    ),
    changes: [
      defect(
        "many-issuers-other-key",
        SIGNATURE,
        "The issuer is the last of 1,000, and the key of the others signed",
        credential.signedBy("partner"),
      ),
    ],
  },
  {
    twin: realistic(
      "many-capabilities",
      "The required capability is the last of 300",
      issued(({ require: { capability } }) => ({ capabilities: [...others(299, capability), capability] })),
    ),
    changes: [
      defect(
        "many-capabilities-missing",
        CAPABILITY,
        "The required capability is not among 300",
        issued(({ require }) => ({ capabilities: others(300, require.capability) })),
      ),
    ],
  },
  {
    twin: realistic(
      "many-audiences",
      "The verifier is the last of 300 audiences",
      issued(({ trust: { audience } }) => ({ aud: [...others(299, audience), audience] })),
    ),
    changes: [
      defect(
        "many-audiences-missing",
        AUDIENCE,
        "The verifier is not among 300 audiences",
        issued(({ trust }) => ({ aud: others(300, trust.audience) })),
      ),
    ],
  },
  {
    twin: realistic(
      "many-sources",
      "The source of the evidence is the last of 1,000 that are trusted",
      trusted(({ runtime: { source } }) => ({ runtimeSources: [...others(999, source), source] })),
    ),
    changes: [
      defect(
        "many-sources-unlisted",
        "AACP-RUNTIME-TRUSTED-SOURCE",
        "The source of the evidence is not among 1,000 that are trusted",
        evidence(({ runtime }) => ({ source: `${runtime.source}-unlisted` })),
      ),
    ],
  },
];

/** Each name of a credential, with the requirement that compares it. */
const NAMES = [
  ["iss", "iss", "AACP-VERIFY-ISSUER"],
  ["sub", "sub", "BCP-SUBJECT"],
  ["aud", "aud", AUDIENCE],
  ["profile", "aacp_profile.id", "AACP-VERIFY-PROFILE"],
] as const;

const LONG_NAMES: Group<VerifyStages> = {
  twin: realistic(
    "long-names",
    "The issuer, the agent, the audience, the profile and the capability have 2,000 characters each",
    onScenario((scenario) => {
      const { credential, issuer, trust, require } = scenario;
      credential.iss = issuer.iss = lengthened(issuer.iss);
      credential.sub = scenario.agent = lengthened(scenario.agent);
      credential.aud = trust.audience = lengthened(trust.audience);
      credential.profile = require.profile = lengthened(require.profile);
      require.capability = lengthened(require.capability);
      credential.capabilities = [require.capability];
    }),
  ),
  changes: [
    ...NAMES.map(([name, path, requirement]) =>
      defect(
        `long-${name}-other-end`,
        requirement,
        `\`${path}\` differs only in the last of its 2,000 characters`,
        claim(path, (_, current) => withOtherEnd(String(current))),
      ),
    ),
    defect(
      "long-capability-other-end",
      CAPABILITY,
      "The capability differs only in the last of its 2,000 characters",
      issued(({ require }) => ({ capabilities: [withOtherEnd(require.capability)] })),
    ),
  ],
};

const DEEP = (["header", "claims"] as const).flatMap((part) =>
  DEEP_JSON.flatMap(({ name, description, json }) => {
    const nested = credential.prepend(part, () => `"x":${json}`);
    const has = `the ${part} with ${description}`;
    return [
      defect(`deep-${part}-${name}-unsigned`, SIGNATURE, `An unsigned token has ${has}`, nested, credential.unsigned),
      either(`deep-${part}-${name}`, REAL_SIZES, `A valid credential has ${has}`, MAY_LIMIT_DEPTH, nested),
      defect(
        `deep-${part}-${name}-expired`,
        "AACP-VERIFY-EXP",
        `An expired credential has ${has}`,
        nested,
        issued(({ now }) => ({ exp: now - HOUR })),
      ),
    ];
  }),
);

const backtracking = (name: string, requirement: string, what: string, step: VerifyStep) =>
  defect(`backtracking-${name}`, requirement, `${what} is wrong, and makes a careless pattern backtrack`, step);

const RUN = "1".repeat(4000);

const BACKTRACKING = [
  ...NAMES.map(([name, path, requirement]) =>
    backtracking(name, requirement, `\`${path}\``, claim(path, BACKTRACKING_URL)),
  ),
  backtracking("capability", CAPABILITY, "The capability", claim("aacp_capabilities", [BACKTRACKING_URL])),
  backtracking("version", "AACP-VERIFY-VERSION", "The version", claim("aacp_profile.version", `0.${RUN}!`)),
  backtracking(
    "digest",
    "AACP-VERIFY-CONFIGURATION",
    "The digest",
    claim("agent_config_digest", `ni:///sha-256;${RUN} ^`),
  ),
  backtracking("typ", "AACP-VERIFY-TYP", "`typ`", header("typ", `application/${RUN}${" ".repeat(1000)}^`)),
  backtracking(
    "token",
    SIGNATURE,
    "The signature segment",
    credential.segments(({ header, claims }) => `${header}.${claims}.${RUN}^`),
  ),
];

const HUGE = either(
  "huge-claim",
  REAL_SIZES,
  "An unknown claim has a million characters",
  "A verifier may limit the length of a credential.",
  claim("note", () => "x".repeat(1_000_000)),
);

/** What is most likely to hang a verifier comes last, because time-outs end an operation's large cases. */
export const sizes: VerifyFamily = {
  name: "size",
  groups: [
    ...MANY,
    LONG_NAMES,
    withLargeChanges(large, { twin: validCredential, changes: [HUGE, ...DEEP, ...BACKTRACKING] }),
  ],
};
