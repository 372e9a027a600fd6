// The reasons to refuse a credential that lie in its claims, compared with the request.
import {
  compared,
  comparedTimes,
  mayRefuse,
  mustRefuse,
  type Objections,
  oneOf,
  refusal,
  show,
} from "../../../engine/diagnosis.ts";
import { isFiniteNumber, isNonEmptyString, type JsonObject } from "../../../json.ts";
import { isUri, isVersion, readNi } from "../rules/syntax.ts";
import { isTooLate, timeObjections, type Verifying } from "./token.ts";

function nameObjections(claims: JsonObject, { request: { trust, agent, require: required } }: Verifying): Objections {
  const { iss, sub, aud, aacp_profile: profile, aacp_capabilities: capabilities } = claims;
  const issuers = trust.issuers.map((issuer) => issuer.iss);
  const { id } = Object(profile);
  return [
    !issuers.includes(iss as string) &&
      mustRefuse("AACP-VERIFY-ISSUER", "Its issuer is not trusted.", oneOf(issuers, iss)),
    ![aud].flat().includes(trust.audience) &&
      mustRefuse("AACP-VERIFY-AUDIENCE", "It is for another audience.", compared(trust.audience, aud)),
    sub !== agent && mustRefuse("BCP-SUBJECT", "It is about another agent.", compared(agent, sub)),
    id !== required.profile &&
      mustRefuse("AACP-VERIFY-PROFILE", "It is for another profile.", compared(required.profile, id)),
    !(Array.isArray(capabilities) && capabilities.includes(required.capability)) &&
      mustRefuse("AACP-VERIFY-CAPABILITY", "It lacks the capability.", compared(required.capability, capabilities)),
  ];
}

/** Components have no leading zeros and no limit on their size, so the longer one is the greater. */
function compareVersions(one: string, other: string): number {
  const [left, right] = [one.split("."), other.split(".")];
  for (let at = 0; at < Math.max(left.length, right.length); at++) {
    const [ours, theirs] = [left[at] ?? "0", right[at] ?? "0"];
    if (ours !== theirs) return ours.length - theirs.length || (ours < theirs ? -1 : 1);
  }
  return 0;
}

function versionObjections({ aacp_profile: profile }: JsonObject, verifying: Verifying): Objections {
  const { version } = Object(profile);
  const { minVersion } = verifying.request.require;
  if (typeof version !== "string" || !isVersion(version))
    return [mustRefuse("SUITE-CLAIM-FORM", "Its profile version is malformed.", { found: show(version) })];
  if (!isVersion(minVersion)) {
    verifying.unchecked.push("The profile version, because `require.minVersion` is not a version.");
    return [];
  }
  const order = compareVersions(version, minVersion);
  const comparison = compared(minVersion, version);
  return [
    order < 0 && mustRefuse("AACP-VERIFY-VERSION", "Its profile version is too low.", comparison),
    order > 0 &&
      verifying.latitude.versionMatch === "exact" &&
      mustRefuse("SUITE-VERSION-MATCH", "Its profile version is not the exact one.", comparison),
  ];
}

function ageObjections({ evaluated_at: evaluated }: JsonObject, { request, latitude }: Verifying): Objections {
  const { maxAge } = request.trust;
  if (maxAge === undefined) return [];
  const isDeclared = latitude.features.includes("max-age");
  if (typeof evaluated !== "number")
    return [refusal(isDeclared)("SUITE-MAX-AGE", "Its evaluation has no date.", { found: show(evaluated) })];
  const excess = request.now - evaluated - maxAge;
  if (excess <= 0) return [];
  const comparison = comparedTimes("`evaluated_at` from", request.now - maxAge, evaluated);
  return [
    refusal(isDeclared && isTooLate(excess, latitude))("SUITE-MAX-AGE", "Its evaluation is too old.", comparison),
  ];
}

/** Reads a digest as the most tolerant verifier may: as a relative reference, and ignoring unused bits. */
function readLoosely(digest: unknown) {
  const reference = /^(?:(?:ni:)?\/\/[^\s/?#]*\/|\/)?([\w.~-]+);([\w-]+)(?:\?[^\s#]*)?$/i;
  const [, hash, value = ""] = reference.exec(typeof digest === "string" ? digest : "") ?? [];
  if (hash === undefined || value.length % 4 === 1) return { name: undefined, fault: "malformed" };
  const name = `ni:///${hash.toLowerCase()};${Buffer.from(value, "base64url").toString("base64url")}`;
  // To a verifier, a misspelled hash name is only an unknown one.
  return { name, fault: /^sha(_|2-)?\d{3}$/i.test(hash) ? "unregistered" : readNi(name).fault };
}

function digestObjections(certified: unknown, running: string): Objections {
  const [ours, theirs] = [readLoosely(running), readLoosely(certified)];
  const comparison = compared(running, certified);
  if (theirs.fault === "truncated")
    return [mustRefuse("AACP-DIGEST-NOT-TRUNCATED", "Its configuration digest is truncated.", comparison)];
  if (theirs.fault === "malformed")
    return [mustRefuse("NI-MALFORMED", "Its configuration digest is malformed.", comparison)];
  if (ours.name !== theirs.name)
    return [
      mustRefuse("AACP-VERIFY-CONFIGURATION", "It certifies another configuration than the running one.", comparison),
    ];
  return [
    theirs.fault === "unregistered" &&
      mayRefuse("INFER-KNOWN-HASH", "Its configuration digest has an unknown hash.", { found: show(certified) }),
    (running !== certified || readNi(running).fault === "malformed") &&
      mayRefuse("INFER-NI-EQUIVALENCE", "The configuration digests agree only after normalization.", comparison),
  ];
}

function runtimeObjections(claims: JsonObject, { request }: Verifying): Objections {
  const { runtime, agent, trust } = request;
  if (!runtime) return [mustRefuse("AACP-VERIFY-CONFIGURATION", "There is no evidence of the running configuration.")];
  const comparison = oneOf(trust.runtimeSources, runtime.source);
  const isOwn = runtime.source === agent;
  const ownEvidence = "The runtime evidence comes from the agent itself.";
  return [
    isOwn && request.require.highRisk && mustRefuse("AACP-RUNTIME-SELF-HIGH-RISK", ownEvidence, comparison),
    isOwn && !request.require.highRisk && mayRefuse("AACP-RUNTIME-SELF-ASSERTED", ownEvidence, comparison),
    !isOwn &&
      !trust.runtimeSources.includes(runtime.source) &&
      mustRefuse("AACP-RUNTIME-TRUSTED-SOURCE", "The source of the runtime evidence is not trusted.", comparison),
    ...digestObjections(claims.agent_config_digest, runtime.digest),
  ];
}

/** The forms that no validation step depends on. */
const FORMS: Record<string, (value: unknown) => boolean> = {
  iat: isFiniteNumber,
  jti: isNonEmptyString,
  evaluated_at: isFiniteNumber,
  evaluation_digest: (digest) => typeof digest === "string" && !readNi(digest).fault,
  aud: (aud) => !Array.isArray(aud) || aud.every((name) => typeof name === "string"),
  aacp_capabilities: (names) => !Array.isArray(names) || names.every(isUri),
};

function formObjections(claims: JsonObject): Objections {
  return [
    claims.exp === undefined && mustRefuse("AACP-CLAIM-EXP", "It has no `exp`."),
    claims.exp === Number.POSITIVE_INFINITY && mayRefuse("INFER-FINITE-EXP", "`exp` overflows."),
    ...Object.entries(FORMS).map(
      ([name, isValid]) =>
        !isValid(claims[name]) &&
        mayRefuse("INFER-WELL-FORMED-CLAIMS", `\`${name}\` is missing or malformed.`, { found: show(claims[name]) }),
    ),
  ];
}

export function claimObjections(claims: JsonObject, verifying: Verifying): Objections {
  const checks = [nameObjections, timeObjections, ageObjections, versionObjections, runtimeObjections, formObjections];
  return checks.flatMap((check) => check(claims, verifying));
}
