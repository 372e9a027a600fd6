// Valid signatures and digests whose bytes look like something else.

import { CONFUSABLE_DIGESTS, FIRST_ZERO, searchFor, signaturePatterns } from "../../../engine/rare-bytes.ts";
import type { Binding, Tools } from "../bindings/binding.ts";
import { TOOLS } from "../bindings/tools.ts";
import { type AqsFamily, defect, linkIn, variation } from "../encoder.ts";
import type { Suite } from "../linked-request.ts";
import { type Scenario, testKey } from "../scenario.ts";
import { at, theMeasurement } from "../verify/selectors.ts";
import {
  edited,
  elementOf,
  everyParty,
  needs,
  unfounded,
  VALID,
  validBundle,
  withContext,
  withElements,
} from "../verify/steps.ts";

/** A binding may modify what it conforms, so each attempt links a copy. */
const linkCopy = (binding: Binding, { digest, ...data }: Scenario) =>
  linkIn(binding, { ...structuredClone(data), digest });

/** Nothing refers to the measurement, so an attempt that changes only the request needs only one new signature. */
function measurementSignature(binding: Binding, scenario: Scenario): Buffer | undefined {
  const measurer = at(at(scenario.context.measurers, 0).keys, 0).key;
  let found: Buffer | undefined;
  const sign: Tools["sign"] = (signature, message) => {
    const bytes = TOOLS.sign(signature, message);
    if (signature.key.id === measurer.id) found = bytes;
    return bytes;
  };
  binding.encode(linkCopy(binding, scenario), { ...TOOLS, sign });
  return found;
}

export const onlyEs256 = [
  needs("es256"),
  withContext({ suites: ["ES256"] }),
  everyParty(({ keys }) => ({ keys: keys.map(({ key, keyId }) => ({ key: testKey(key.id, "ES256"), keyId })) })),
];

export function signatureBytes(binding: Binding): AqsFamily {
  const changesFor = (suite: Suite) =>
    signaturePatterns(suite).map((pattern) =>
      variation(
        `${suite.toLowerCase()}-${pattern.name}`,
        VALID,
        `The measurement's valid ${suite} signature ${pattern.description}`,
        searchFor<Scenario>(pattern, {
          name: `${binding.name} ${suite}`,
          vary: ({ context }, attempt) => ({
            context: { ...context, request: { ...context.request, id: `${context.request.id}-${attempt}` } },
          }),
          bytesOf: (scenario) => measurementSignature(binding, scenario),
        }),
      ),
    );
  return {
    name: "signature-bytes",
    groups: [
      { twin: validBundle, changes: changesFor("Ed25519") },
      { twin: variation("es256", VALID, "Every party signs with ES256", ...onlyEs256), changes: changesFor("ES256") },
    ],
  };
}

const withCandidateSuffix = ({ manifest }: Scenario, attempt: number) => ({
  manifest: { ...manifest, candidate: `${manifest.candidate}-${attempt}` },
});

/** The lowest of the hashes that depend on the candidate's name. */
function lowestHash(binding: Binding, scenario: Scenario): Buffer | undefined {
  const hashesOf = (hashed: Scenario) => {
    const hashes: string[] = [];
    const sha256: Tools["sha256"] = (content) => {
      hashes.push(TOOLS.sha256(content));
      return at(hashes, -1);
    };
    // Only the hashes are needed, and signing would take most of the time.
    binding.encode(linkCopy(binding, hashed), { ...TOOLS, sha256, sign: () => Buffer.alloc(64) });
    return hashes;
  };
  const constant = new Set(hashesOf({ ...scenario, ...withCandidateSuffix(scenario, 0) }));
  const [lowest] = hashesOf(scenario)
    .filter((hash) => !constant.has(hash))
    .sort();
  return lowest === undefined ? undefined : Buffer.from(lowest, "hex");
}

export function digestBytes(binding: Binding): AqsFamily {
  const computed = variation(
    "computed-first-zero",
    VALID,
    `A digest that links the artifacts ${FIRST_ZERO.description}`,
    searchFor<Scenario>(FIRST_ZERO, {
      name: `${binding.name} digest`,
      vary: withCandidateSuffix,
      bytesOf: (scenario) => lowestHash(binding, scenario),
    }),
  );
  const compared = CONFUSABLE_DIGESTS.map(({ name, description, one, other }) => ({
    twin: variation(
      name,
      VALID,
      `The prompt's digest ${description}`,
      withElements((usual) =>
        usual.map((element) => (element.kind === "prompt" ? { ...element, digest: one } : element)),
      ),
    ),
    changes: [
      defect(
        `${name}-other`,
        "AQS-EXACT-MATCH",
        `The qualified prompt's digest ${description}, and the running prompt has a similar one`,
        edited((linked) => elementOf(theMeasurement(linked).elements, "prompt"), { digest: other }),
        unfounded("EXACT_MATCH"),
      ),
    ],
  }));
  return { name: "digest-bytes", groups: [{ twin: validBundle, changes: [computed] }, ...compared] };
}

export const validCampaign = variation("valid", "SUITE-ISSUE-STATEMENT", "A campaign that meets the policy");

export function issuedDigests(binding: Binding): AqsFamily {
  const changes = (["manifest", "head", "graph"] as const).map((subject) =>
    variation(
      `${subject}-first-zero`,
      "SUITE-ISSUE-STATEMENT",
      `The digest of the ${subject} ${FIRST_ZERO.description}`,
      searchFor<Scenario>(FIRST_ZERO, {
        name: `${binding.name} ${subject}`,
        vary: withCandidateSuffix,
        bytesOf(scenario) {
          const written = binding.issuing?.bound(linkCopy(binding, scenario), TOOLS)[subject];
          const [hex] = written?.match(/[0-9a-f]{64}$/i) ?? [];
          return hex === undefined ? undefined : Buffer.from(hex, "hex");
        },
      }),
    ),
  );
  return { name: "digest-bytes", groups: [{ twin: validCampaign, changes }] };
}
