// The policy under which `inspect` reads credentials: a request of `aacp.verify`, with defaults.
import { type Static, Type } from "@sinclair/typebox";
import type { PolicyFormat } from "../../engine/survey.ts";
import { errorAt, validateFile } from "../../files/parsed-file.ts";
import { decodeToken } from "../../jose/decode.ts";
import { Description } from "../../protocol/adapter.ts";
import { CREDENTIAL, tokenIn } from "./inspect.ts";
import { VerifyRequest } from "./messages.ts";
import { isVersion, readNi } from "./rules/syntax.ts";

// A misspelled member would silently turn a check off.
const closed = { additionalProperties: false };

const { trust, require: required, ...others } = VerifyRequest.properties;
const { issuers, audience, ...otherTrust } = trust.properties;
const { leeway, versionMatch } = Description.properties;

export const CredentialPolicy = Type.Object(
  {
    trust: Type.Object({ issuers, audience, ...Type.Partial(Type.Object(otherTrust)).properties }, closed),
    require: Type.Optional(Type.Partial(required, closed)),
    ...Type.Partial(Type.Object(others)).properties,
    leeway,
    versionMatch,
  },
  { ...closed, description: "For `inspect --policy`: a request of `aacp.verify`, whose `credential` is not read." },
);
type CredentialPolicy = Static<typeof CredentialPolicy>;

const textOr = (value: unknown, fallback: string) => (typeof value === "string" ? value : fallback);

const ANY_SOURCE = "urn:any-source";

/** What the policy leaves out is taken from the credential, so that it matches. */
function requestOf(policy: CredentialPolicy, credential: string, now: number): VerifyRequest {
  const claims = decodeToken(credential).claims.members ?? {};
  const { id, version } = Object(claims.aacp_profile);
  const { runtime = { source: ANY_SOURCE, digest: textOr(claims.agent_config_digest, "a digest") } } = policy;
  const { runtimeSources } = policy.trust;
  return {
    credential,
    now: policy.now ?? now,
    agent: policy.agent ?? textOr(claims.sub, "an agent"),
    trust: {
      algorithms: [...new Set(policy.trust.issuers.flatMap(({ keys }) => keys.map(({ alg }) => alg)))],
      ...policy.trust,
      runtimeSources: (policy.runtime && runtimeSources) ?? [runtime?.source ?? ANY_SOURCE],
    },
    require: {
      profile: textOr(id, "a profile"),
      minVersion: textOr(version, "0"),
      capability: textOr([claims.aacp_capabilities].flat()[0], "a capability"),
      highRisk: true,
      ...policy.require,
    },
    runtime,
    statusLists: policy.statusLists ?? {},
  };
}

function uncheckedBy({ agent, runtime, require: asked = {}, trust: { runtimeSources } }: CredentialPolicy): string[] {
  const parts = [
    [agent, "The presenter", "agent"],
    [asked.profile, "The profile", "require.profile"],
    [asked.minVersion, "The profile version", "require.minVersion"],
    [asked.capability, "The capability", "require.capability"],
    [runtime, "The running configuration", "runtime"],
    [runtime ? runtimeSources : [], "The source of the runtime evidence", "trust.runtimeSources"],
  ] as const;
  return parts.flatMap(([value, what, member]) =>
    value === undefined ? [`${what}, because the policy has no \`${member}\`.`] : [],
  );
}

export const CREDENTIAL_POLICY: PolicyFormat = {
  member: "trust",
  read(file, now) {
    const policy = validateFile<CredentialPolicy>(file, "credential-policy", "a policy for credentials").content;
    if (!isVersion(policy.require?.minVersion ?? "0"))
      throw errorAt(file, ["require", "minVersion"], 'expected a version, such as "2.0"');
    const digest = policy.runtime && readNi(policy.runtime.digest);
    if (digest?.fault === "malformed") throw errorAt(file, ["runtime", "digest"], `the digest ${digest.why}`);
    return {
      kind: CREDENTIAL.name,
      operation: "aacp.verify",
      declared: { features: ["status-list", "max-age"], leeway: policy.leeway, versionMatch: policy.versionMatch },
      requestFor: (input) => requestOf(policy, tokenIn(input), Math.floor(now)),
      unchecked: uncheckedBy(policy),
    };
  },
};
