// The background of a generated case: legal variations that have nothing to do with its change. The credential stays
// valid for every correct verifier under any combination of them.

import fc, { type Arbitrary } from "fast-check";
import {
  anyIndex,
  anyOf,
  basicPlaneText,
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
import { pluralize } from "../../../text.ts";
import { VERIFY_ENCODER, type VerifyStages } from "./encoder.ts";
import { extras } from "./extras.ts";
import { json } from "./json.ts";
import { NAME_SLOTS, renamed } from "./name-slots.ts";
import { DAY, HOUR, hasKey, type Scenario } from "./scenario.ts";
import {
  claim,
  fromFixedCases,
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

/** A background keeps every time limit at least this far from now. The generators about time test nearer limits. */
export const TIME_MARGIN = 2 * HOUR;

/** Puts a list's items among up to `max` others. */
function amongOthers(max: number) {
  return fc.tuple(fc.integer({ min: 1, max: max }), anyIndex).map(([count, at]) => ({
    description: `at index ${at % (count + 1)}, among ${pluralize(count, "other")}`,
    around: <Item>(own: readonly Item[], other: (uri: string) => Item) =>
      Array.from({ length: count }, (_, index) => other(`https://other.example/${index}`)).toSpliced(
        at % (count + 1),
        0,
        ...own,
      ),
  }));
}

export const amongAudiences = amongOthers(20).map(({ description, around }) =>
  mutation(
    `\`aud\` has the verifier ${description}`,
    issued(({ credential }) => ({ aud: around([credential.aud].flat(), String) })),
  ),
);

const amongCapabilities = amongOthers(20).map(({ description, around }) =>
  mutation(
    `the capability is ${description}`,
    issued(({ credential }) => ({ capabilities: around(credential.capabilities, String) })),
  ),
);

const amongSources = amongOthers(6).map(({ description, around }) =>
  mutation(
    `the original trusted sources are ${description}`,
    trusted(({ trust }) => ({ runtimeSources: around(trust.runtimeSources, String) })),
  ),
);

const amongIssuers = amongOthers(6).map(({ description, around }) =>
  mutation(
    `the original trusted issuers are ${description}`,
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

const lifetime = fc.tuple(magnitude(TIME_MARGIN, YEAR), fc.constantFrom(0, 0.5, 0.125)).map(([seconds, fraction]) =>
  mutation(
    `\`exp\` is ${seconds + fraction} s ahead`,
    issued(({ now }) => ({ exp: now + seconds + fraction })),
  ),
);

const age = fc.tuple(magnitude(TIME_MARGIN, YEAR), magnitude(0, YEAR)).map(([seconds, earlier]) =>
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
export const ageAllowed = (margin: number) =>
  mutation(
    ({ trust }) => `\`maxAge\` is ${trust.maxAge}`,
    trusted(({ now, credential }) => ({ maxAge: now - credential.evaluatedAt + margin })),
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
      for (const each of [key, ...issuer.keys.filter((other) => other.kid === key.kid)]) each.kid = kid;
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

const moreAlgorithms = ({ algorithms }: BuildContext) =>
  fc
    .subarray([...new Set(algorithms)], { minLength: 1, maxLength: Math.min(3, new Set(algorithms).size) })
    .map((more) =>
      mutation(
        `the verifier also trusts keys for ${more.join(" and ")}`,
        onScenario((scenario) => {
          for (const algorithm of more) alsoTrust(scenario, algorithm);
        }),
      ),
    );

const unknownClaim = anyOf(
  unicodeText.map((text) => mutation(`an unknown claim contains ${quoted(text)}`, claim("remark", text))),
  fromFixedCases(extras, "claims-of-every-type", "claim-in-capitals", "claims-inside-claim", "header-names-as-claims"),
);

const unknownHeader = anyOf(
  basicPlaneText.map((text) => mutation(`an unknown header parameter contains ${quoted(text)}`, header("note", text))),
  fromFixedCases(extras, "header-object", "header-in-capitals"),
);

const JSON_FORMATS = ["white-space", "reversed", "escaped-names", "escaped-values"];

/** The order matters: names come before the lists that contain them, and times before what depends on them. */
export function backgrounds(context: BuildContext): Arbitrary<VerifyMutation[]> {
  const { features } = context;
  const ifVariable = (member: string, ...items: Arbitrary<VerifyMutation>[]) => varying(context, member, ...items);
  return someOf([
    ...NAME_SLOTS.filter(({ members }) => !members.some((member) => isFixed(context, member))).map(renamed),
    ...[amongAudiences, amongCapabilities, ...ifVariable("trust.runtimeSources", amongSources)],
    ...(context.now === undefined ? ifVariable("now", movedClock) : []),
    ...[lifetime, ...(context.world?.maxAge ? [] : [age]), fc.constant(notBefore)],
    ...(features.includes("max-age") ? ifVariable("trust.maxAge", magnitude(TIME_MARGIN, YEAR).map(ageAllowed)) : []),
    ...(features.includes("status-list") ? ifVariable("statusLists", onStatusList) : []),
    ...ifVariable("require.minVersion", version),
    ...ifVariable("require.highRisk", fc.constant(highRisk)),
    ...ifVariable("runtime.digest", configuration),
    ...(hasKey(context.world, "spare") ? [fc.constant(secondKey)] : []),
    ...(isFixed(context, "trust.algorithms") ? [] : ifVariable("trust.issuers", moreAlgorithms(context))),
    ...ifVariable("trust.issuers", keyId, amongIssuers, fc.constant(reversedTrust)),
    ...[unknownClaim, unknownHeader],
    fromFixedCases(json, ...JSON_FORMATS.map((name) => `header-${name}`)),
    fromFixedCases(json, ...JSON_FORMATS.map((name) => `claims-${name}`), "escaped-solidus"),
  ]);
}

const FAST_ALGORITHMS: readonly Algorithm[] = ["ES256", "EdDSA", "Ed25519"];

/** Draws any declared algorithm, but rarely a slow one. It shrinks to the first algorithm. */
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
export function withDrawnBackground(
  context: BuildContext,
  own: Arbitrary<Mutations<VerifyStages>>,
  background: Arbitrary<VerifyMutation[]>,
): Arbitrary<Mutations<VerifyStages>> {
  const signed = fc.tuple(anyAlgorithm(context), background).map(([algorithm, others]) => [...others, algorithm]);
  return withBackground(signed, own);
}

export function generatingEncoder(
  encoder: Encoder<VerifyStages>,
  background: (context: BuildContext) => Arbitrary<VerifyMutation[]>,
): GeneratingEncoder<VerifyStages> {
  return {
    ...encoder,
    draws: (context, change) => withDrawnBackground(context, drawOf(change, context), background(context)),
  };
}

export const VERIFY_GENERATING_ENCODER = generatingEncoder(VERIFY_ENCODER, backgrounds);
