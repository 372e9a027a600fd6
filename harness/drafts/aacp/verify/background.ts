// Every mutation here keeps the credential good evidence, for every correct verifier and beside any of the others.

import fc, { type Arbitrary } from "fast-check";
import {
  anyIndex,
  anyOf,
  basicPlaneText,
  counted,
  magnitude,
  quoted,
  someOf,
  unicodeText,
} from "../../../engine/arbitraries.ts";
import type { Encoder } from "../../../engine/build.ts";
import type { BuildContext } from "../../../engine/case.ts";
import type { Mutations } from "../../../engine/change.ts";
import { isFixed, varying } from "../../../engine/declaration.ts";
import { drawOf, type GeneratingEncoder, withBackground } from "../../../engine/generate.ts";
import { niDigest } from "../../../jose/ni.ts";
import type { Algorithm } from "../../../protocol/names.ts";
import { VERIFY_ENCODER, type VerifyStages } from "./encoder.ts";
import { extras } from "./extras.ts";
import { json } from "./json.ts";
import { NAME_SLOTS, renamed } from "./name-slots.ts";
import { DAY, HOUR, hasKey, type Scenario } from "./scenario.ts";
import {
  borrowed,
  claim,
  header,
  issued,
  issuedWithKey,
  keyOf,
  mutation,
  onScenario,
  onStatusList,
  required,
  trusted,
  type VerifyMutation,
} from "./steps.ts";

const YEAR = 365 * DAY;

/** A world's own limits are this far from now, which leaves the nearer times to the generators about them. */
export const FAR = 2 * HOUR;

/** Puts a list's items among up to `most` others. */
function crowd(most: number) {
  return fc.tuple(fc.integer({ min: 1, max: most }), anyIndex).map(([count, at]) => ({
    words: `at index ${at % (count + 1)}, among ${counted(count, "other")}`,
    around: <Item>(own: readonly Item[], other: (uri: string) => Item) =>
      Array.from({ length: count }, (_, index) => other(`https://other.example/${index}`)).toSpliced(
        at % (count + 1),
        0,
        ...own,
      ),
  }));
}

export const amongAudiences = crowd(20).map(({ words, around }) =>
  mutation(
    `\`aud\` has the verifier ${words}`,
    issued(({ credential }) => ({ aud: around([credential.aud].flat(), String) })),
  ),
);

const amongCapabilities = crowd(20).map(({ words, around }) =>
  mutation(
    `the capability is ${words}`,
    issued(({ credential }) => ({ capabilities: around(credential.capabilities, String) })),
  ),
);

const amongSources = crowd(6).map(({ words, around }) =>
  mutation(
    `the trusted sources are ${words}`,
    trusted(({ trust }) => ({ runtimeSources: around(trust.runtimeSources, String) })),
  ),
);

const amongIssuers = crowd(6).map(({ words, around }) =>
  mutation(
    `the issuer and its partner are ${words}`,
    trusted(({ trust, partner }) => ({ issuers: around(trust.issuers, (iss) => ({ iss, keys: partner.keys })) })),
  ),
);

const movedClock = fc.integer({ min: 1_000_000_000, max: 4_400_000_000 }).map((now) =>
  mutation(
    `the time is ${now}`,
    onScenario((scenario) => {
      const shift = now - scenario.now;
      for (const time of ["iat", "exp", "evaluatedAt"] as const) scenario.credential[time] += shift;
      for (const time of ["iat", "exp"] as const) scenario.status[time] += shift;
      scenario.now = now;
    }),
  ),
);

const lifetime = fc.tuple(magnitude(FAR, YEAR), fc.constantFrom(0, 0.5, 0.125)).map(([seconds, fraction]) =>
  mutation(
    `\`exp\` is ${seconds + fraction} s ahead`,
    issued(({ now }) => ({ exp: now + seconds + fraction })),
  ),
);

const age = fc.tuple(magnitude(FAR, YEAR), magnitude(0, YEAR)).map(([seconds, earlier]) =>
  mutation(
    `it was issued ${seconds} s ago, ${earlier} s after the evaluation`,
    issued(({ now }) => ({ iat: now - seconds, evaluatedAt: now - seconds - earlier })),
  ),
);

const notBefore = mutation(
  "`nbf` equals `iat`",
  issued(({ credential }) => ({ nbf: credential.iat })),
);

/** A `maxAge` that the evaluation meets with this many seconds to spare. */
export const ageAllowed = (spare: number) =>
  mutation(
    ({ trust }) => `\`maxAge\` is ${trust.maxAge}`,
    trusted(({ now, credential }) => ({ maxAge: now - credential.evaluatedAt + spare })),
  );

export const versionRequired = (version: string) =>
  mutation(
    `the required version is ${version}`,
    required({ minVersion: version }),
    issued(() => ({ version })),
  );

const version = fc
  .tuple(fc.integer({ min: 1, max: 30 }), fc.array(fc.nat(120), { maxLength: 3 }))
  .map((components) => versionRequired(components.flat().join(".")));

const configuration = fc.nat().map((number) =>
  mutation(
    `the configuration's digest is ${niDigest(`${number}`)}`,
    onScenario(({ credential, runtime }) => {
      credential.configDigest = runtime.digest = niDigest(`${number}`);
    }),
  ),
);

export const highRisk = mutation("the capability is high-risk", required({ highRisk: true }));

const secondKey = mutation("the issuer's second key signs", issuedWithKey("spare"));

const keyId = basicPlaneText.map((kid) =>
  mutation(
    `the signing key's \`kid\` is ${quoted(kid)}`,
    onScenario(({ issuer, credential: { key } }) => {
      for (const held of [key, ...issuer.keys.filter((other) => other.kid === key.kid)]) held.kid = kid;
    }),
  ),
);

const reversedTrust = mutation(
  "the issuers and their keys are listed in reverse",
  onScenario(({ trust, issuer }) => [trust.issuers.reverse(), issuer.keys.reverse()]),
);

function alsoTrust(scenario: Scenario, algorithm: Algorithm): void {
  const { trust, issuer, partner } = scenario;
  if (trust.algorithms.includes(algorithm)) return;
  trust.algorithms.unshift(algorithm);
  issuer.keys.unshift(keyOf(scenario, "signing", algorithm));
  partner.keys.push(keyOf(scenario, "partner", algorithm));
}

const furtherAlgorithms = ({ algorithms }: BuildContext) =>
  fc
    .subarray([...new Set(algorithms)], { minLength: 1, maxLength: Math.min(3, new Set(algorithms).size) })
    .map((more) =>
      mutation(
        `the trust covers ${more.join(" and ")}`,
        onScenario((scenario) => {
          for (const algorithm of more) alsoTrust(scenario, algorithm);
        }),
      ),
    );

const unknownClaim = anyOf(
  unicodeText.map((text) => mutation(`an unknown claim holds ${quoted(text)}`, claim("remark", text))),
  borrowed(extras, "claims-of-every-type", "claim-in-capitals", "claims-inside-claim", "header-names-as-claims"),
);

const unknownHeader = anyOf(
  basicPlaneText.map((text) => mutation(`an unknown header parameter holds ${quoted(text)}`, header("note", text))),
  borrowed(extras, "header-object", "header-in-capitals"),
);

const SPELLINGS = ["white-space", "reversed", "escaped-names", "escaped-values"];

/** In the order in which they apply: names before the lists that hold them, and times before what depends on them. */
export function backgrounds(context: BuildContext): Arbitrary<VerifyMutation[]> {
  const { features } = context;
  const free = (member: string, ...items: Arbitrary<VerifyMutation>[]) => varying(context, member, ...items);
  return someOf([
    ...NAME_SLOTS.filter(({ members }) => !members.some((member) => isFixed(context, member))).map(renamed),
    ...[amongAudiences, amongCapabilities, ...free("trust.runtimeSources", amongSources)],
    ...(context.now === undefined ? free("now", movedClock) : []),
    ...[lifetime, ...(context.world?.maxAge ? [] : [age]), fc.constant(notBefore)],
    ...(features.includes("max-age") ? free("trust.maxAge", magnitude(FAR, YEAR).map(ageAllowed)) : []),
    ...(features.includes("status-list") ? free("statusLists", onStatusList) : []),
    ...free("require.minVersion", version),
    ...free("require.highRisk", fc.constant(highRisk)),
    ...free("runtime.digest", configuration),
    ...(hasKey(context.world, "spare") ? [fc.constant(secondKey)] : []),
    ...(isFixed(context, "trust.algorithms") ? [] : free("trust.issuers", furtherAlgorithms(context))),
    ...free("trust.issuers", keyId, amongIssuers, fc.constant(reversedTrust)),
    ...[unknownClaim, unknownHeader],
    borrowed(json, ...SPELLINGS.map((name) => `header-${name}`)),
    borrowed(json, ...SPELLINGS.map((name) => `claims-${name}`), "escaped-solidus"),
  ]);
}

const FAST_ALGORITHMS: readonly Algorithm[] = ["ES256", "EdDSA", "Ed25519"];

/** Any declared algorithm, but a slow one only seldom. It shrinks to the first. */
function anyAlgorithm({ algorithms: declared, algorithm: first }: BuildContext): Arbitrary<VerifyMutation> {
  const weighted = [...new Set([first, ...declared])].map((algorithm) => ({
    arbitrary: fc.constant(algorithm),
    weight: FAST_ALGORITHMS.includes(algorithm) ? 40 : 1,
  }));
  return fc
    .oneof({ withCrossShrink: true }, ...weighted)
    .map((algorithm) => mutation(algorithm === first ? "" : `the algorithm is ${algorithm}`, { algorithm }));
}

/** Adds a drawn algorithm and a drawn background to the mutations. */
export function inBackground(
  context: BuildContext,
  own: Arbitrary<Mutations<VerifyStages>>,
  background: Arbitrary<VerifyMutation[]>,
): Arbitrary<Mutations<VerifyStages>> {
  const signed = fc.tuple(anyAlgorithm(context), background).map(([algorithm, others]) => [...others, algorithm]);
  return withBackground(signed, own);
}

export function generating(
  encoder: Encoder<VerifyStages>,
  background: (context: BuildContext) => Arbitrary<VerifyMutation[]>,
): GeneratingEncoder<VerifyStages> {
  return {
    ...encoder,
    describesChangeFirst: true,
    draws: (context, change) => inBackground(context, drawOf(change, context), background(context)),
  };
}

export const VERIFY_GENERATING = generating(VERIFY_ENCODER, backgrounds);
