// The reasons to refuse that a credential and a status list token share: form, header, signature and time limits.
import { LRUCache } from "lru-cache";
import {
  compared,
  comparedTimes,
  type Latitude,
  mayRefuse,
  mustRefuse,
  type Objections,
  oneOf,
  refusal,
  show,
} from "../../../engine/diagnosis.ts";
import { type DecodedPart, type DecodedToken, decodeToken, hasType } from "../../../jose/decode.ts";
import { type Key, loadKey, needsUnknownScheme, signersOf } from "../../../jose/verify.ts";
import { duplicateKeys, isObject, type JsonObject } from "../../../json.ts";
import type { VerifyRequest } from "../messages.ts";
import { base64urlProblem } from "../rules/syntax.ts";

const STANDARD_HEADERS = ["alg", "jku", "jwk", "kid", "x5u", "x5c", "x5t", "x5t#S256", "typ", "cty"];
const MIN_RSA_BITS = 2048;
const BYTE_ORDER_MARK = "\ufeff";

const loadedKeys = new LRUCache<string, Key>({
  max: 4096,
  maxSize: 2 ** 24,
  sizeCalculation: (_, json) => json.length,
  memoMethod: (json) => loadKey(JSON.parse(json)),
});

/** Leaves out the members that do not affect a signature, and any that is not text. */
function keyOf(jwk: JsonObject): Key {
  const members = ["kty", "alg", "kid", "use", "crv", "x", "y", "n", "e", "k"];
  const kept = members.filter((name) => typeof jwk[name] === "string").map((name) => [name, jwk[name]]);
  return loadedKeys.memo(JSON.stringify(Object.fromEntries(kept)));
}

/** RFC 8259 lets a parser ignore a byte-order mark. */
function withoutMark(part: DecodedPart): DecodedPart {
  if (!part.text?.startsWith(BYTE_ORDER_MARK)) return part;
  try {
    const members: unknown = JSON.parse(part.text.slice(1));
    return isObject(members) ? { ...part, members } : part;
  } catch {
    return part;
  }
}

/** The same token comes with many requests, and the check of its signature is remembered with the decoded object. */
const decodedTokens = new LRUCache<string, DecodedToken>({
  max: 4096,
  maxSize: 2 ** 23,
  sizeCalculation: (_, compact) => compact.length + 1,
  memoMethod(compact) {
    const token = decodeToken(compact);
    return { ...token, header: withoutMark(token.header), claims: withoutMark(token.claims) };
  },
});

export const decoded = (compact: string) => decodedTokens.memo(compact);

export function encodingObjections({ segments }: DecodedToken): Objections {
  if (segments.length !== 3)
    return [mustRefuse("JWS-COMPACT", "It is not a JWS of three segments.", compared(3, segments.length))];
  return segments.map((segment) => {
    const problem = base64urlProblem(segment);
    const hasOnlyUnusedBits = /^[\w-]*$/.test(segment) && segment.length % 4 !== 1;
    return (
      problem !== undefined &&
      refusal(!hasOnlyUnusedBits)("JWS-BASE64URL", "A segment is not plain base64url.", { found: `it ${problem}` })
    );
  });
}

export function partObjections(name: "header" | "claims", { bytes, text, members }: DecodedPart): Objections {
  if (!bytes) return [];
  if (text === undefined) return [mustRefuse("BCP-UTF-8", `The ${name} segment is not UTF-8.`)];
  const requirement = name === "header" ? "JWS-HEADER-OBJECT" : "JWT-CLAIMS-OBJECT";
  if (!members) return [mustRefuse(requirement, `The ${name} segment is not a JSON object.`)];
  const repeated = Object.values(duplicateKeys(text)).flat();
  return [
    text.startsWith(BYTE_ORDER_MARK) && mayRefuse(requirement, `The ${name} segment has a byte-order mark.`),
    repeated.length > 0 &&
      mayRefuse("JWS-REPEATED-NAMES", `The ${name} segment repeats a name.`, { found: show(repeated) }),
  ];
}

export function typeObjections(header: JsonObject, type: string): Objections {
  if (header.typ === type) return [];
  const comparison = compared(type, header.typ);
  return hasType(header, type)
    ? [mayRefuse("AACP-VERIFY-TYP", "`typ` has another spelling.", comparison)]
    : [mustRefuse("AACP-VERIFY-TYP", "It has the wrong `typ`.", comparison)];
}

function criticalObjections({ crit }: JsonObject): Objections {
  if (crit === undefined) return [];
  const isHarmless = Array.isArray(crit) && crit.every((name) => STANDARD_HEADERS.includes(name));
  return [refusal(!isHarmless)("JWS-CRIT", "Its header has `crit`.", compared(undefined, crit))];
}

function signedButForZeros(token: DecodedToken, key: Key): boolean {
  const { signature = Buffer.alloc(0) } = token;
  const missing = Math.ceil((key.object?.asymmetricKeyDetails?.modulusLength ?? 0) / 8) - signature.length;
  return (
    missing > 0 &&
    signersOf({ ...token, signature: Buffer.concat([Buffer.alloc(missing), signature]) }, [key]).length > 0
  );
}

export interface Verifying {
  request: VerifyRequest;
  latitude: Latitude;
  /** Collects what could not be checked. */
  unchecked: string[];
}

/** The signature is not checked for an issuer that is not trusted, since that has no keys. */
export function signingObjections(token: DecodedToken, iss: unknown, { request, unchecked }: Verifying): Objections {
  const header = token.header.members ?? {};
  const { algorithms, issuers } = request.trust;
  const { alg, kid } = header;
  const findings = criticalObjections(header);
  if (alg === "none") return [...findings, mustRefuse("AACP-NO-NONE", "It is not signed.", oneOf(algorithms, alg))];
  if (!algorithms.includes(alg as string))
    return [
      ...findings,
      mustRefuse("AACP-VERIFY-ALGORITHM", "Its algorithm is not permitted.", oneOf(algorithms, alg)),
    ];
  const trusted = issuers.filter((issuer) => issuer.iss === iss);
  if (trusted.length === 0) return findings;
  const keys = trusted.flatMap((issuer) => issuer.keys.filter((jwk) => jwk.alg === alg)).map(keyOf);
  if (needsUnknownScheme(token, keys)) {
    unchecked.push("A signature, because the suite does not have its algorithm.");
    return findings;
  }
  const signers = signersOf(token, keys);
  const kids = (listed: readonly Key[]) => listed.map(({ jwk }) => jwk.kid);
  if (signers.length === 0 && keys.some((key) => signedButForZeros(token, key)))
    return [...findings, mayRefuse("INFER-RSA-SIGNATURE-LENGTH", "Its RSA signature lacks its leading zeros.")];
  if (signers.length === 0) {
    const comparison = {
      expected: keys.length > 0 ? `a signature by ${oneOf(kids(keys), kid).expected}` : `a listed key for ${show(alg)}`,
      found: kid === undefined ? "no `kid`" : `the \`kid\` ${show(kid)}`,
    };
    return [...findings, mustRefuse("AACP-VERIFY-SIGNATURE", "No key of its issuer verifies it.", comparison)];
  }
  const bits = Math.max(...signers.map(({ object }) => object?.asymmetricKeyDetails?.modulusLength ?? MIN_RSA_BITS));
  return [
    ...findings,
    bits < MIN_RSA_BITS &&
      mustRefuse("JWA-RSA-SIZE", "Its RSA key is too short.", { expected: `${MIN_RSA_BITS} bits`, found: `${bits}` }),
    !kids(signers).includes(kid) &&
      mayRefuse("INFER-KID-OF-SIGNER", "`kid` does not name the key that signed.", oneOf(kids(signers), kid)),
  ];
}

/** A leeway includes its last instant. */
export const isTooLate = (seconds: number, { late }: Latitude) => late === 0 || seconds > late;

export function timeObjections({ exp, nbf }: JsonObject, { request: { now }, latitude }: Verifying): Objections {
  const notNumber = (name: string, value: unknown) =>
    value !== undefined &&
    typeof value !== "number" &&
    refusal(name === "exp" || value !== null)("JWT-NUMERIC-DATE", `\`${name}\` is not a number.`, {
      found: show(value),
    });
  return [
    notNumber("exp", exp),
    notNumber("nbf", nbf),
    typeof exp === "number" &&
      now >= exp &&
      refusal(isTooLate(now - exp, latitude))(
        "AACP-VERIFY-EXP",
        "It has expired.",
        comparedTimes("`exp` after", now, exp),
      ),
    typeof nbf === "number" &&
      now < nbf &&
      refusal(nbf - now > latitude.early)(
        "AACP-VERIFY-NBF",
        "It is not valid yet.",
        comparedTimes("`nbf` by", now, nbf),
      ),
  ];
}
