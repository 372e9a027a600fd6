import { type BuildContext, Seeded, type World } from "../../../engine/case.ts";
import { type KeyRole, rsaTestKey, type SigningKey, testKey } from "../../../jose/keys.ts";
import { niName } from "../../../jose/ni.ts";
import type { StatusBits } from "../../../jose/token.ts";
import { ALGORITHMS, type Algorithm } from "../../../protocol/names.ts";
import type { VerifyRequest } from "../messages.ts";

export function hasKey(world: World | undefined, role: KeyRole): boolean {
  return world?.keys.some((key) => key.role === role) ?? true;
}

/** If the world has no key for the algorithm, this returns a test key, which the target does not trust. */
export function keyIn(world: World | undefined, algorithm: Algorithm, role: KeyRole): SigningKey {
  if (role !== "stranger" && !hasKey(world, role))
    throw new Error(`A step uses the ${role} key, but does not declare that it needs it.`);
  const { kid, alg, privateJwk } =
    world?.keys.find((key) => key.alg === algorithm && key.role === role) ?? testKey(algorithm, role);
  return { kid, alg, privateJwk };
}

/** An RSA key of 4096 bits. `setup` makes the issuer's second key that large. */
export function largeKeyIn(world: World | undefined, algorithm: Algorithm): SigningKey {
  return world ? keyIn(world, algorithm, "spare") : rsaTestKey(algorithm, 4096);
}

export const HOUR = 3600;
export const DAY = 24 * HOUR;

interface TrustedIssuer {
  iss: string;
  keys: SigningKey[];
}

export interface Credential {
  key: SigningKey;
  iss: string;
  sub: string;
  aud: string | string[];
  iat: number;
  nbf?: number;
  exp: number;
  jti: string;
  profile: string;
  version: string;
  capabilities: string[];
  configDigest: string;
  evaluatedAt: number;
  evaluationDigest: string;
}

export interface Status {
  /** Whether the credential points to this list. */
  referenced: boolean;
  uri: string;
  index: number;
  bits: StatusBits;
  size: number;
  /** `own` is the status of the credential's entry, and `others` is the status of every other entry. */
  own: number;
  others: number;
  key: SigningKey;
  iat: number;
  exp: number;
}

/** A verifier's settings, and a credential that is valid under them. */
export interface Scenario {
  /** Where its names and keys come from, if not from the seed and the test keys. */
  world?: World;
  now: number;
  /** An algorithm that the verifier is known to support. The case may be signed with another. */
  firstAlgorithm: Algorithm;
  agent: string;
  /** The credential's issuer, and a second issuer that is equally trusted. */
  issuer: TrustedIssuer;
  partner: TrustedIssuer;
  trust: {
    issuers: TrustedIssuer[];
    algorithms: string[];
    audience: string;
    runtimeSources: string[];
    maxAge?: number;
  };
  require: VerifyRequest["require"];
  runtime: { source: string; digest: string };
  credential: Credential;
  status: Status;
}

/** Its value contains `-` and `_`, so that rewriting it in standard base64 always changes it. */
export function configDigest(seeded: Seeded): string {
  return niName(Buffer.concat([Buffer.from("Ab-_", "base64url"), seeded.bytes("configuration").subarray(3)]));
}

type Names = Omit<World, "keys">;

function seededNames(seeded: Seeded, host: (name: string) => string): Names {
  return {
    issuer: `https://${host("issuer")}/certs`,
    audience: `https://${host("api")}/logs`,
    profile: `https://${host("profiles")}/log-analysis`,
    // Read as text or as a decimal fraction, "2.10" sorts wrongly against nearby versions.
    minVersion: "2.10",
    capability: `https://${host("capabilities")}/logs.read`,
    highRisk: false,
    agent: `spiffe://${host("agents")}/triage`,
    runtimeSource: `https://${host("platform")}/attest`,
    secondRuntimeSource: `https://${host("registry")}/agents`,
    configurationDigest: configDigest(seeded),
  };
}

/** Every time is at least an hour from `now`. `caseId` makes the `jti` and the status list's URI unique. */
export function validScenario(context: BuildContext, caseId: string, algorithm = context.algorithm): Scenario {
  const { world } = context;
  const seeded = new Seeded(context.seed);
  const now = context.now ?? 1_800_000_000 + seeded.below("time", 100 * DAY);
  const organization = seeded.hex("organization", 4);
  const host = (name: string) => `${name}.org-${organization}.example.org`;
  const names = world ?? seededNames(seeded, host);
  const { agent, audience, profile, minVersion: version, capability, highRisk, configurationDigest: digest } = names;
  // A target that cannot vary its trust has all its algorithms in every case.
  const hasFixedTrust = context.fixed.some((member) => /^trust(\.(issuers|algorithms))?$/.test(member));
  const algorithms: Algorithm[] = ALGORITHMS.filter(
    (alg) => alg === algorithm || (hasFixedTrust && context.algorithms.includes(alg)),
  );
  const keysOf = (...roles: KeyRole[]) =>
    algorithms.flatMap((alg) => roles.filter((role) => hasKey(world, role)).map((role) => keyIn(world, alg, role)));
  const issuer = { iss: names.issuer, keys: keysOf("signing", "spare") };
  const partner = { iss: names.secondIssuer ?? `https://${host("partner")}/certs`, keys: keysOf("partner") };
  // A world cannot change for one case, so its second issuer always uses the first issuer's `kid` too.
  if (world)
    partner.keys.push(...partner.keys.map((each) => ({ ...each, kid: keyIn(world, each.alg, "signing").kid })));
  const key = keyIn(world, algorithm, "signing");
  return {
    world,
    now,
    firstAlgorithm: context.algorithm,
    agent,
    issuer,
    partner,
    trust: {
      issuers: hasKey(world, "partner") ? [issuer, partner] : [issuer],
      algorithms,
      audience,
      runtimeSources: [names.runtimeSource, names.secondRuntimeSource ?? []].flat(),
      ...(world?.maxAge && { maxAge: world.maxAge }),
    },
    require: { profile, minVersion: version, capability, highRisk },
    runtime: { source: names.runtimeSource, digest },
    credential: {
      key,
      iss: issuer.iss,
      sub: agent,
      aud: audience,
      iat: now - 2 * HOUR,
      exp: now + DAY,
      jti: seeded.hex(`jti ${caseId}`, 24),
      profile,
      version,
      capabilities: [capability],
      configDigest: digest,
      evaluatedAt: now - 3 * HOUR,
      evaluationDigest: niName(seeded.bytes("evaluation")),
    },
    status: {
      referenced: false,
      uri: `${context.statusBase ?? `https://${host("status")}`}/lists/l${seeded.hex(`list ${caseId}`, 12)}`,
      index: 10,
      bits: 1,
      size: 64,
      own: 0,
      others: 0,
      key,
      iat: now - HOUR,
      exp: now + 12 * HOUR,
    },
  };
}
