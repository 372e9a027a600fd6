import { type ArtifactKind, checksOf, type Input, jsonOf } from "../../engine/inspect.ts";
import { LIMITS } from "../../files/limits.ts";
import { decodeToken, hasType } from "../../jose/decode.ts";
import { needsUnknownScheme, signersOf } from "../../jose/verify.ts";
import { formatValue, isFiniteNumber, isObject, type JsonObject, valuesIn } from "../../json.ts";
import { UsageError } from "../../usage-error.ts";
import { CREDENTIAL_TYPE } from "./rules/header.ts";
import { CREDENTIAL_RULES } from "./rules/index.ts";
import { canonicalizationProblems, MANIFEST_RULES } from "./rules/manifest.ts";
import { PROFILE_RULES } from "./rules/profile.ts";
import { NEW_VERSION_RULE } from "./rules/revision.ts";
import { manifestDigest, readNi } from "./rules/syntax.ts";

const TIME_CLAIMS = ["evaluated_at", "iat", "nbf", "exp"];

/** Removes what is often pasted along with a token. White space inside the token is kept, and is reported. */
function extractToken({ text, json }: Input): string {
  return (typeof json === "string" ? json : text).trim().replace(/^(authorization:\s*)?bearer\s+/i, "");
}

export function tokenIn(input: Input): string {
  const compact = extractToken(input);
  if (compact.length <= LIMITS.credentialCharacters) return compact;
  throw new UsageError(`it is longer than the limit of ${LIMITS.credentialCharacters} characters for a credential.`);
}

function dateOf(seconds: unknown): string | undefined {
  const date = new Date(isFiniteNumber(seconds) ? seconds * 1000 : Number.NaN);
  return Number.isNaN(date.getTime()) ? undefined : date.toISOString().replace(".000Z", "Z");
}

function notesOn(header: JsonObject, { iat, nbf, exp, evaluated_at: evaluated }: JsonObject, now: number): string[] {
  const isBefore = (one: unknown, other: unknown) => isFiniteNumber(one) && isFiniteNumber(other) && one < other;
  return [
    isFiniteNumber(exp) && exp <= now && `It expired at ${dateOf(exp) ?? exp}, so a verifier refuses it now.`,
    isBefore(now, nbf) && `It is not valid until ${dateOf(nbf) ?? nbf}.`,
    isBefore(now, iat) && "`iat` is in the future.",
    isBefore(exp, iat) && "`exp` comes before `iat`.",
    isBefore(iat, evaluated) && "`evaluated_at` comes after `iat`.",
    header.typ !== CREDENTIAL_TYPE &&
      hasType(header, CREDENTIAL_TYPE) &&
      `\`typ\` is the right media type, but a verifier may require the spelling "${CREDENTIAL_TYPE}".`,
    header.crit !== undefined && "A verifier refuses it unless it understands every extension in `crit`.",
  ].filter((note) => note !== false);
}

export const CREDENTIAL: ArtifactKind = {
  name: "credential",
  title: "AACP credential",
  signed: true,
  // `{"` and `{` with white space begin with these letters in base64.
  recognizes: (input) => /^(e[wy][\w+/-]{8}|[\w+/=-]{8,}\.[\w+/=-]*\.[\w+/=-]*$)/.test(extractToken(input)),
  examine(input, { now, keys }) {
    const token = decodeToken(tokenIn(input));
    const [header, claims] = [token.header.members, token.claims.members];
    if (keys && needsUnknownScheme(token, keys)) {
      throw new UsageError(
        `this suite cannot check ${formatValue(header?.alg)} signatures. Leave out --keys to check the rest.`,
      );
    }
    const [signer] = signersOf(token, keys ?? []);
    const by = signer?.jwk.kid === undefined ? "a key without `kid`" : `the key ${formatValue(signer.jwk.kid)}`;
    const dates = TIME_CLAIMS.map((claim) => [claim, dateOf(claims?.[claim])]).filter(([, date]) => date);
    return {
      decoded: { header: header ?? null, claims: claims ?? null },
      derived: { ...Object.fromEntries(dates), ...(signer && { signature: `verified by ${by}` }) },
      checks: checksOf(CREDENTIAL_RULES, { token, now, keys }),
      unchecked: [
        ...(header ? [] : ["The header and the signature, since the header could not be decoded."]),
        claims
          ? "Whether `jti` is unique, and whether a verifier trusts this issuer and expects this agent and audience."
          : "The claims, since they could not be decoded.",
      ],
      notes: notesOn(header ?? {}, claims ?? {}, now),
    };
  },
};

// Names are compared without case and separators, so that `eval_sets` marks a profile too.
const ONLY_IN_PROFILES = ["evalsets", "boundelements", "invalidatedby"];
const IN_PROFILES = ["id", "version", "capabilities", "environment", "criteria", "invariants", "lifetime"];
const IN_MANIFESTS = /model|prompt|instruction|tool|runtime/;

export const PROFILE: ArtifactKind = {
  name: "profile",
  title: "AACP evaluation profile",
  versioned: true,
  recognizes({ json }) {
    const names = Object.keys(isObject(json) ? json : {}).map((name) => name.toLowerCase().replace(/[_ -]/g, ""));
    if (names.some((name) => ONLY_IN_PROFILES.includes(name))) return true;
    const shared = names.filter((name) => IN_PROFILES.includes(name));
    return shared.length > 0 && shared.length * 2 >= names.length && !names.some((name) => IN_MANIFESTS.test(name));
  },
  examine(input, { previous }) {
    const value = jsonOf(input);
    if (previous && !(isObject(previous.json) && PROFILE.recognizes(previous)))
      throw previous.jsonError ?? new UsageError("the file given with --previous is not a profile.");
    if (!isObject(value)) throw new UsageError(`a profile is a JSON object, and this is ${formatValue(value)}.`);
    return {
      decoded: { profile: value },
      derived: {},
      checks: [
        ...checksOf(PROFILE_RULES, { text: input.text, value }),
        ...checksOf([NEW_VERSION_RULE], { profile: value, previous: previous?.json as JsonObject | undefined }),
      ],
      unchecked: ["Whether each eval set has the digest given for it. That check needs the eval sets."],
      notes: [
        "The draft defines no format for a profile, so it was read with the member names of this suite's protocol.",
      ],
    };
  },
};

/** Members that identify related files. Treating such a file as a manifest would hide the user's mistake. */
const OTHER_FILE_MEMBERS = [
  ["aacp_profile"],
  ["credential"],
  ["kty"],
  ["protected", "payload"],
  ["manifest", "evaluation"],
  ["agentConfigDigest", "results"],
];

function isOtherFile(json: JsonObject): boolean {
  const isKeySet = Array.isArray(json.keys) && json.keys.some((key) => isObject(key) && "kty" in key);
  return isKeySet || OTHER_FILE_MEMBERS.some((names) => names.every((name) => Object.hasOwn(json, name)));
}

function derivedFrom(value: unknown): Record<string, string> {
  if (!isObject(value) || canonicalizationProblems(value).some(Boolean)) return {};
  return { digest: manifestDigest(value) ?? "" };
}

function notesOnValue([name, value]: [string, unknown]): string[] {
  if (Number.isInteger(value) && !Number.isSafeInteger(value)) {
    return [
      `${formatValue(name)} is an integer beyond 2^53. It is digested as ${value}, and some implementations refuse it.`,
    ];
  }
  if (Object.is(value, -0))
    return [`${formatValue(name)} is -0. It is digested as 0, and some implementations refuse it.`];
  if (typeof value !== "string") return [];
  if (/\p{Noncharacter_Code_Point}/u.test(value)) {
    return [`${formatValue(name)} contains a noncharacter, which some implementations refuse.`];
  }
  const read = /^ni:/i.test(value) ? readNi(value) : undefined;
  return read?.fault ? [`${formatValue(name)} looks like a digest, but ${read.why}.`] : [];
}

export const MANIFEST: ArtifactKind = {
  name: "manifest",
  title: "AACP configuration manifest",
  recognizes: ({ json }) => isObject(json) && !isOtherFile(json),
  examine(input) {
    const value = jsonOf(input);
    return {
      decoded: { manifest: value },
      derived: derivedFrom(value),
      checks: checksOf(MANIFEST_RULES, { text: input.text, value }),
      unchecked: ["Whether it contains every element that a profile binds. That check needs the profile."],
      notes: [...new Set(valuesIn(value).flatMap(notesOnValue))],
    };
  },
};
