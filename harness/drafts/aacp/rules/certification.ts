import { type Problem, ruleResult } from "../../../engine/rule.ts";
import { formatValue, isNonEmptyString, isObject, type JsonObject, mismatchMessage } from "../../../json.ts";
import { type Credential, type CredentialRule, type Issuance, inClaims } from "./credential.ts";
import { digestRules, isSameVersion, isUri, isVersion, manifestDigest, readNi } from "./syntax.ts";

function profileProblems({ id, version }: JsonObject, issuance?: Issuance): Problem[] {
  const asked = issuance?.request.profile;
  const isOtherVersion = (text: string) =>
    asked?.version !== undefined && isVersion(text) && !isSameVersion(text, asked.version);
  return [
    asked?.id === undefined
      ? !isUri(id) && mismatchMessage("aacp_profile.id", id, "a URI")
      : id !== asked.id && mismatchMessage("aacp_profile.id", id, `the profile's ${formatValue(asked.id)}`),
    typeof version === "string"
      ? isOtherVersion(version) &&
        mismatchMessage("aacp_profile.version", version, `the profile's ${formatValue(asked?.version)}`)
      : mismatchMessage("aacp_profile.version", version, "a string"),
  ];
}

/** A URI, or whatever the request's own profile calls a capability. */
function isCapability(value: unknown, issuance?: Issuance): value is string {
  return isUri(value) || (issuance?.request.profile.capabilities ?? []).some(({ id }) => id === value);
}

export const CERTIFICATION_RULES: readonly CredentialRule[] = [
  {
    name: "profile",
    description: "`aacp_profile` has the `id` and the `version` of the profile",
    requirements: ["AACP-CLAIM-PROFILE", "AACP-BOUND-TO-PROFILE"],
    check: inClaims(({ aacp_profile: profile }, { issuance }) =>
      ruleResult(
        isObject(profile)
          ? profileProblems(profile, issuance)
          : [mismatchMessage("aacp_profile", profile, "an object")],
      ),
    ),
  },
  {
    name: "profile-version",
    description: "The profile's version is well formed",
    requirements: ["AACP-VERSION-GRAMMAR"],
    check: inClaims(({ aacp_profile: profile }) => {
      const version = isObject(profile) ? profile.version : undefined;
      if (typeof version !== "string") return undefined;
      return ruleResult([
        !isVersion(version) && mismatchMessage("aacp_profile.version", version, 'a version such as "2.0"'),
      ]);
    }),
  },
  {
    name: "capabilities",
    description: "`aacp_capabilities` is an array of one or more URIs",
    requirements: ["AACP-CLAIM-CAPABILITIES"],
    check: inClaims(({ aacp_capabilities: listed }, { issuance }) =>
      ruleResult(
        Array.isArray(listed) && listed.length > 0
          ? listed.map(
              (item, at) => !isCapability(item, issuance) && mismatchMessage(`aacp_capabilities[${at}]`, item, "a URI"),
            )
          : [mismatchMessage("aacp_capabilities", listed, "an array of one or more URIs")],
      ),
    ),
  },
  {
    name: "only-passed",
    description: "The credential certifies only capabilities that passed",
    requirements: ["AACP-ISSUE-ONLY-PASSED", "AACP-FAILED-CAPABILITY"],
    check: inClaims(({ aacp_capabilities: listed }, { issuance }) => {
      if (!issuance) return { unchecked: "Whether each capability passed. That check needs the evaluation." };
      const named = Array.isArray(listed) ? listed.filter((item) => isCapability(item, issuance)) : [];
      if (named.length === 0) return undefined;
      return ruleResult(
        named.map((id) => !issuance.certifiable.includes(id) && `It certifies ${formatValue(id)}, which did not pass.`),
      );
    }),
  },
];

const WHOLE = "SUITE-WHOLE-MANIFEST";
const DIGEST_CLAIMS = ["agent_config_digest", "evaluation_digest"];

const hasString = (claim: string) =>
  inClaims((claims) =>
    ruleResult([!isNonEmptyString(claims[claim]) && mismatchMessage(claim, claims[claim], "a digest")]),
  );

export const DIGEST_RULES: readonly CredentialRule[] = [
  {
    name: "config-digest",
    description: "`agent_config_digest` is a string",
    requirements: ["AACP-CLAIM-CONFIG-DIGEST"],
    check: hasString("agent_config_digest"),
  },
  {
    name: "evaluation-digest",
    description: "`evaluation_digest` is a string",
    requirements: ["AACP-CLAIM-EVALUATION-DIGEST"],
    check: hasString("evaluation_digest"),
  },
  ...digestRules<Credential>(({ token }) => DIGEST_CLAIMS.map((claim) => [claim, token.claims.members?.[claim]])),
  {
    name: "manifest-digest",
    description: "`agent_config_digest` is the digest of the whole manifest",
    requirements: ["AACP-MANIFEST-JCS", "AACP-BOUND-TO-CONFIGURATION", "AACP-CLAIM-CONFIG-DIGEST", WHOLE],
    check: inClaims(({ agent_config_digest: digest }, { issuance }) => {
      if (!issuance)
        return { unchecked: "Whether `agent_config_digest` is correct. Inspect the manifest and compare the digests." };
      const name = isNonEmptyString(digest) ? readNi(digest) : undefined;
      if (!name || name.fault) return undefined;
      const right = manifestDigest(issuance.request.manifest, name.hash);
      if (!right) return undefined;
      if (right === `ni:///${name.hash};${name.value}`) return "ok";
      const problem = mismatchMessage("agent_config_digest", digest, `the manifest's digest, "${right}"`);
      // The draft would let an issuer leave out the members that the profile does not bind.
      const { manifest, profile } = issuance.request;
      const hasUnbound = Object.keys(manifest).some((member) => !profile.boundElements?.includes(member));
      return hasUnbound ? { problem, requirement: WHOLE } : { problem };
    }),
  },
];
