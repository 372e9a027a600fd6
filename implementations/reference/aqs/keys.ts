import { type DSAEncoding, type KeyObject, sign, verify } from "node:crypto";
import { LRUCache } from "lru-cache";
import { attempt } from "./errors.ts";

export const SUITES = ["Ed25519", "ES256"] as const;

/** A signature suite of `dsse-v1`. */
export type Suite = (typeof SUITES)[number];

export interface Key {
  readonly key: KeyObject;
  readonly suite: Suite;
}

export interface PublicKey extends Key {
  /** Identifies the key, regardless of how it was encoded. */
  readonly material: string;
}

const HASHES = { Ed25519: null, ES256: "sha256" } as const;
const SIGNATURE_BYTES = 64;
const MAX_CACHED_KEYS = 4096;

/**
 * Every call reads all of a context's keys in the same order. If they outnumber the cache and it took each one, it would
 * drop every key just before it is needed. So a full cache takes only one in this many.
 */
const MISSES_PER_REPLACEMENT = 17;

export function suiteOf(key: KeyObject): Suite | undefined {
  if (key.asymmetricKeyType === "ed25519") return "Ed25519";
  return key.asymmetricKeyDetails?.namedCurve === "prime256v1" ? "ES256" : undefined;
}

export function signBytes(message: Buffer, { key, suite }: Key): Buffer {
  return sign(HASHES[suite], message, { key, dsaEncoding: "ieee-p1363" });
}

/** An ES256 signature may be raw or in DER. A DER signature can also be 64 bytes long, so both readings are tried. */
export function isGoodSignature(message: Buffer, signature: Buffer, { key, suite }: PublicKey): boolean {
  const isGoodAs = (dsaEncoding: DSAEncoding) => verify(HASHES[suite], message, { key, dsaEncoding }, signature);
  return (signature.length === SIGNATURE_BYTES && isGoodAs("ieee-p1363")) || (suite === "ES256" && isGoodAs("der"));
}

/** Makes a caching key parser. The parser returns undefined if the text is not a key of a known suite. */
export function keyImporter(parse: (encoded: string) => KeyObject): (encoded: string) => PublicKey | undefined {
  const cache = new LRUCache<string, PublicKey>({ max: MAX_CACHED_KEYS });
  let misses = 0;
  return (encoded) => {
    const cached = cache.get(encoded);
    if (cached) return cached;
    const key = attempt(() => parse(encoded));
    const suite = key && suiteOf(key);
    if (!key || !suite) return undefined;
    const { x, y } = key.export({ format: "jwk" });
    const imported = { key, suite, material: `${x}.${y}` };
    if (cache.size < MAX_CACHED_KEYS || ++misses % MISSES_PER_REPLACEMENT === 0) cache.set(encoded, imported);
    return imported;
  };
}
