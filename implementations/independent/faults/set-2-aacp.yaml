- name: nbf-overflows-int64
  operation: aacp.verify
  breaks: AACP-VERIFY-NBF
  how: The nbf claim is converted to a signed 64-bit integer with no range check, so a very large value wraps into the past.
  shownBy: A credential with nbf 1e19 must be refused as not yet valid, but it is accepted.
  source: https://github.com/go-jose/go-jose/pull/278
  edits:
    - file: aacp/jwt.ts
      find: isNumber(nbf) && now >= nbf
      replace: isNumber(nbf) && now >= Number(BigInt.asIntN(64, BigInt(Math.trunc(nbf)))) + (nbf % 1)
- name: later-case-variant-overwrites-claim
  operation: aacp.verify
  breaks: JWT-UNKNOWN-CLAIMS
  how: A claim whose name differs from an earlier one only in letter case overwrites it, as when both are decoded into one struct field.
  shownBy: A valid credential that ends with the unknown claim Sub, set to a display name, must be accepted, but it is refused.
  source: https://github.com/square/go-jose/issues/73
  edits:
    - file: aacp/jwt.ts
      find: "function decodeObject(segment: string): JsonObject {"
      replace: |-
        function bindFields(members: JsonObject): JsonObject {
          const fields: JsonObject = Object.create(null);
          for (const [name, value] of Object.entries(members)) {
            const folded = name.toLowerCase();
            fields[folded in fields ? folded : name] = value;
          }
          return fields;
        }

        function decodeObject(segment: string): JsonObject {
    - file: aacp/jwt.ts
      find: "claims: decodeObject(body),"
      replace: "claims: bindFields(decodeObject(body)),"
- name: der-conversion-strips-one-zero
  operation: aacp.verify
  breaks: JWA-ECDSA-FORM
  how: The conversion of an ECDSA signature to DER removes at most one leading zero byte from R and from S, so a value with two is not minimally encoded.
  shownBy: A valid ES256 credential whose R or S starts with two zero bytes and then a byte below 0x80 must be accepted, but it is refused.
  source: https://github.com/dblacka/jdnssec-tools/pull/4
  edits:
    - file: aacp/keys.ts
      find: export async function signatureHolds(
      replace: |-
        function derInteger(raw: Buffer): Buffer {
          const digits = raw[0] === 0 ? raw.subarray(1) : raw;
          const sign = (digits[0] ?? 0) >= 0x80 ? [0] : [];
          return Buffer.from([0x02, sign.length + digits.length, ...sign, ...digits]);
        }

        function toDer(signature: Buffer): Buffer {
          const half = signature.length / 2;
          const body = Buffer.concat([derInteger(signature.subarray(0, half)), derInteger(signature.subarray(half))]);
          return Buffer.from([0x30, ...(body.length >= 0x80 ? [0x81] : []), body.length, ...body]);
        }

        export async function signatureHolds(
    - file: aacp/keys.ts
      find: "  return new Promise((resolve) => {"
      replace: |2-
          if (key.asymmetricKeyType === "ec") {
            if (signature.length !== { ES256: 64, ES384: 96, ES512: 132 }[alg]) return false;
            return new Promise((resolve) => {
              verify(algorithm.hash, data, key, toDer(signature), (error, valid) => resolve(!error && valid));
            });
          }
          return new Promise((resolve) => {
- name: split-drops-trailing-empty-segments
  operation: aacp.verify
  breaks: JWS-COMPACT
  how: The token is split in a way that discards empty segments at the end, as Java's String.split does.
  shownBy: A valid credential with two dots appended must be refused, but it is accepted.
  source: https://github.com/google/jsontoken/pull/35
  edits:
    - file: aacp/jwt.ts
      find: '  const segments = text.split(".");'
      replace: |2-
          const segments = text.split(".");
          while (segments.at(-1) === "") segments.pop();
- name: issuer-compared-as-url
  operation: aacp.verify
  breaks: JWT-EXACT-STRINGS
  how: Issuer names that parse as URLs are compared as URL objects, which ignores a default port and the letter case of the host.
  shownBy: A credential with iss https://issuer.example.org:443, when only https://issuer.example.org is trusted, must be refused, but it is accepted.
  source: https://github.com/spring-projects/spring-security/issues/6098
  edits:
    - file: aacp/verify.ts
      find: function signersFor(
      replace: |-
        function sameIssuer(trusted: string, named: unknown): boolean {
          if (trusted === named) return true;
          if (!isUri(named) || !URL.canParse(named) || !URL.canParse(trusted)) return false;
          const [left, right] = [new URL(trusted), new URL(named)];
          const fileOf = (text: string) => text.replace(/^[^:]*:(\/\/[^/?#]*)?/, "");
          return left.protocol === right.protocol && left.host === right.host && fileOf(trusted) === fileOf(named);
        }

        function signersFor(
    - file: aacp/verify.ts
      find: issuer.iss === iss
      replace: sameIssuer(issuer.iss, iss)
- name: zlib-first-byte-fixed
  operation: aacp.verify
  breaks: TSL-COMPRESSION
  how: A zlib stream is recognized by a first byte of 0x78, which is only the header for a 32 KB window.
  shownBy: A credential with status 0 in a list compressed with a 4 KB window must be accepted, but it is refused.
  source: https://github.com/openwallet-foundation/multipaz/issues/1937
  edits:
    - file: aacp/status.ts
      find: '  ensure(compressed, "the list is not base64url");'
      replace: |2-
          ensure(compressed, "the list is not base64url");
          ensure(compressed[0] === 0x78, "the list is not a zlib stream");
- name: zlib-end-not-required
  operation: aacp.verify
  breaks: TSL-COMPRESSION
  how: The list is inflated without requiring the end of the stream, so a stream cut off before its checksum is used.
  shownBy: A credential whose signed list lacks the last four bytes of its zlib stream must be refused, but it is accepted.
  source: https://github.com/golang/go/issues/14867
  edits:
    - file: aacp/status.ts
      find: import { inflateSync }
      replace: import { constants, inflateSync }
    - file: aacp/status.ts
      find: "{ maxOutputLength: MAX_LIST_BYTES }"
      replace: "{ maxOutputLength: MAX_LIST_BYTES, finishFlush: constants.Z_SYNC_FLUSH }"
- name: stray-closing-bracket-ends-json
  operation: aacp.verify
  breaks: JWT-CLAIMS-OBJECT
  how: After one JSON value, the decoder is only asked whether another element follows, so trailing text that starts with a closing brace or bracket is ignored.
  shownBy: A signed credential whose claims are followed by an extra closing brace must be refused, but it is accepted.
  source: https://github.com/fxamacker/webauthn/issues/21
  edits:
    - file: aacp/jwt.ts
      find: "function decodeObject(segment: string): JsonObject {"
      replace: |-
        function readOneValue(text: string): unknown {
          let depth = 0;
          let inString = false;
          for (let at = 0; at < text.length; at++) {
            const char = text[at];
            if (inString) {
              if (char === "\\") at++;
              else if (char === '"') inString = false;
            } else if (char === '"') inString = true;
            else if (char === "{" || char === "[") depth++;
            else if ((char === "}" || char === "]") && --depth === 0) {
              const more = /^[ \t\r\n]*[^ \t\r\n}\]]/.test(text.slice(at + 1));
              ensure(!more, "a segment has more than one value");
              return JSON.parse(text.slice(0, at + 1));
            }
          }
          return JSON.parse(text);
        }

        function decodeObject(segment: string): JsonObject {
    - file: aacp/jwt.ts
      find: "  const value: unknown = JSON.parse(utf8.decode(decodeSegment(segment)));"
      replace: "  const value = readOneValue(utf8.decode(decodeSegment(segment)));"
- name: repeated-object-claims-merged
  operation: aacp.verify
  breaks: JWS-REPEATED-NAMES
  how: When a claim with an object value is repeated, the members of both values are merged, where the last value should replace the first.
  shownBy: A credential with a complete aacp_profile and then a second one that has only a version must be refused, but it is accepted.
  source: https://github.com/golang/go/issues/24415
  edits:
    - file: aacp/jwt.ts
      find: "function decodeObject(segment: string): JsonObject {"
      replace: |-
        /** Decodes the members of a valid JSON object, in order, into one target. */
        function decodeMembers(text: string): JsonObject {
          const target: JsonObject = Object.create(null);
          let depth = 0;
          let start = 0;
          let inString = false;
          const store = (end: number) => {
            for (const [name, value] of Object.entries(JSON.parse(`{${text.slice(start, end)}}`))) {
              const existing = target[name];
              target[name] = isObject(existing) && isObject(value) ? { ...existing, ...value } : value;
            }
            start = end + 1;
          };
          for (let at = 0; at < text.length; at++) {
            const char = text[at];
            if (inString) {
              if (char === "\\") at++;
              else if (char === '"') inString = false;
            } else if (char === '"') inString = true;
            else if (char === "{" || char === "[") {
              if (depth++ === 0) start = at + 1;
            } else if (char === "}" || char === "]") {
              if (--depth === 0) store(at);
            } else if (char === "," && depth === 1) store(at);
          }
          return target;
        }

        function decodeObject(segment: string): JsonObject {
    - file: aacp/jwt.ts
      find: "  const value: unknown = JSON.parse(utf8.decode(decodeSegment(segment)));"
      replace: |2-
          const text = utf8.decode(decodeSegment(segment));
          const value: unknown = JSON.parse(text);
    - file: aacp/jwt.ts
      find: |2
          return value;
      replace: |2
          return decodeMembers(text);
- name: version-components-compared-by-identity
  operation: aacp.verify
  breaks: AACP-VERSION-ORDER
  how: Version components are boxed and compared by identity, which works only for the cached values up to 127.
  shownBy: A credential for version 2026.2 with a minimum of 2026.1 must be accepted, but it is refused.
  source: https://github.com/dCache/dcache/pull/5127
  edits:
    - file: aacp/version.ts
      find: export function isAtLeast(
      replace: |-
        const SMALL = Array.from({ length: 128 }, (_, value) => ({ value: BigInt(value) }));

        function box(digits: string): { value: bigint } {
          return SMALL[Number(digits)] ?? { value: BigInt(digits) };
        }

        export function isAtLeast(
    - file: aacp/version.ts
      find: BigInt(actual[
      replace: box(actual[
    - file: aacp/version.ts
      find: BigInt(wanted[
      replace: box(wanted[
    - file: aacp/version.ts
      find: return left > right
      replace: return left.value > right.value
- name: insertion-point-taken-as-match
  operation: aacp.verify
  breaks: AACP-RUNTIME-TRUSTED-SOURCE
  how: The runtime source is looked up in the sorted list of trusted sources, and any insertion point inside the list counts as a match.
  shownBy: Evidence from https://agents.example.org, when only https://platform.example.org is listed, must be refused, but it is accepted.
  source: https://github.com/casdoor/casdoor/pull/4001
  edits:
    - file: aacp/verify.ts
      find: "  ensure(trust.runtimeSources.includes(runtime.source), "
      replace: |2-
          const position = [...trust.runtimeSources].sort().findIndex((source) => source >= runtime.source);
          ensure(position !== -1, 
- name: overlapping-checks-share-result
  operation: aacp.verify
  breaks: SUITE-STATELESS
  how: Signature checks in progress are shared under a key made of the token alone, so an overlapping call with other trusted keys gets the first call's result.
  shownBy: When one credential is sent twice at once, first with its signing key and then with another key under the same kid, the second call must refuse it, but it accepts.
  source: https://github.com/johanbrandhorst/certify/issues/130
  edits:
    - file: aacp/jwt.ts
      find: |
        export async function checkSignature(token: Token, signers: Signers): Promise<void> {
      replace: |
        const inProgress = new Map<string, Promise<void>>();

        export async function checkSignature(token: Token, signers: Signers): Promise<void> {
    - file: aacp/jwt.ts
      find: "  for (const jwk of candidateKeys("
      replace: |2-
          const id = `${token.signedBytes}.${token.signature.toString("base64url")}`;
          let check = inProgress.get(id);
          if (!check) {
            check = tryKeys(token, signers).finally(() => inProgress.delete(id));
            inProgress.set(id, check);
          }
          return check;
        }

        async function tryKeys(token: Token, signers: Signers): Promise<void> {
          for (const jwk of candidateKeys(
- name: edwards-key-loses-leading-zero
  operation: aacp.verify
  breaks: SUITE-ACCEPT-VALID
  how: An Edwards public key passes through a big integer when it is loaded, so a leading zero byte is lost and the key has the wrong length.
  shownBy: A valid EdDSA credential under an Ed25519 key whose first byte is zero must be accepted, but it is refused.
  source: https://github.com/keycloak/keycloak/issues/14933
  edits:
    - file: aacp/keys.ts
      find: '    return createPublicKey({ key: jwk, format: "jwk" });'
      replace: |2-
            if (jwk.kty === "OKP") {
              const hex = BigInt(`0x${Buffer.from(jwk.x ?? "", "base64url").toString("hex")}`).toString(16);
              const x = Buffer.from(hex.length % 2 ? `0${hex}` : hex, "hex").toString("base64url");
              return createPublicKey({ key: { ...jwk, x }, format: "jwk" });
            }
            return createPublicKey({ key: jwk, format: "jwk" });
- name: status-index-fraction-truncated
  operation: aacp.verify
  breaks: TSL-REFERENCE
  how: The status index is coerced to an integer before it is checked, so its fraction is silently dropped.
  shownBy: A credential with idx 2.5 and a list of zeros must be refused, but it is accepted.
  source: https://github.com/FasterXML/jackson-databind/issues/664
  edits:
    - file: aacp/status.ts
      find: "  const { idx, uri } = status.status_list;"
      replace: |2-
          const { idx: given, uri } = status.status_list;
          const idx = isNumber(given) ? Math.trunc(given) : given;
- name: reused-header-keeps-typ
  operation: aacp.verify
  breaks: AACP-VERIFY-TYP
  how: Headers are decoded into one reused object whose typ is not cleared, so a token without typ inherits that of the previous token.
  shownBy: A signed credential without typ, sent straight after a valid one, must be refused, but it is accepted.
  source: https://github.com/henrygd/beszel/pull/345
  edits:
    - file: aacp/jwt.ts
      find: function hasType(
      replace: |-
        const header: JsonObject = {};

        function decodeHeader(segment: string): JsonObject {
          header.alg = header.kid = header.crit = undefined;
          const members = decodeObject(segment);
          for (const name of ["typ", "alg", "kid", "crit"]) {
            if (Object.hasOwn(members, name)) header[name] = members[name];
          }
          return header;
        }

        function hasType(
    - file: aacp/jwt.ts
      find: = decodeObject(head);
      replace: = decodeHeader(head);
- name: age-in-milliseconds-wraps
  operation: aacp.verify
  breaks: SUITE-MAX-AGE
  how: The evaluation's age is held in milliseconds in a signed 32-bit integer, which wraps after about 25 days.
  shownBy: A credential evaluated 30 days ago, with a maxAge of one day, must be refused, but it is accepted.
  source: https://github.com/apigee/iloveapis2015-jwt-jwe-jws/issues/2
  edits:
    - file: aacp/verify.ts
      find: "    ensure(now - certification.evaluatedAt <= trust.maxAge, "
      replace: |2-
            const ageMs = ((now - certification.evaluatedAt) * 1000) | 0;
            ensure(ageMs <= trust.maxAge * 1000, 
- name: uri-host-with-underscore-refused
  operation: aacp.verify
  breaks: SUITE-ACCEPT-VALID
  how: The URI check applies DNS host name rules to the authority, so it refuses an underscore that RFC 3986 allows there.
  shownBy: A valid credential that also lists the capability https://log_tools.example.org/read must be accepted, but it is refused.
  source: https://github.com/cc-tweaked/CC-Tweaked/issues/959
  edits:
    - file: aacp/values.ts
      find: '  return typeof value === "string" && URI.test(value) && !BROKEN_ESCAPE.test(value);'
      replace: |2-
          if (typeof value !== "string" || !URI.test(value) || BROKEN_ESCAPE.test(value)) return false;
          const authority = /^https?:\/\/([^/?#]*)/i.exec(value)?.[1];
          if (authority === undefined) return true;
          const host = authority.slice(authority.lastIndexOf("@") + 1);
          return /^(\[[0-9a-f:.]+\]|[a-z0-9.-]+)(:[0-9]*)?$/i.test(host);
- name: eight-bit-status-read-signed
  operation: aacp.verify
  breaks: SUITE-STATUS-VALID-ONLY
  how: An 8-bit entry is read as a signed byte and only a positive status counts as not valid, so the values 128 to 255 pass.
  shownBy: A credential whose entry in an 8-bit list is 200 must be refused, but it is accepted.
  edits:
    - file: aacp/status.ts
      find: "  return (byte >> (offset % 8))"
      replace: |2-
          if (bits === 8) return bytes.readInt8(index);
          return (byte >> (offset % 8))
    - file: aacp/status.ts
      find: entryAt(list, idx) === VALID
      replace: entryAt(list, idx) <= VALID
- name: grants-indexed-by-hash-code
  operation: aacp.authorize
  breaks: AACP-INDEPENDENT-AUTHORIZATION
  how: The agent's granted operations are indexed by their 32-bit string hash codes, and the names themselves are never compared.
  shownBy: The operation queue.b0 with a grant only for queue.aO, which has the same hash code, must be denied, but it is granted.
  source: https://github.com/imagej/imagej-ops/issues/514
  edits:
    - file: aacp/authorize.ts
      find: function isGranted(
      replace: |-
        function hashCode(text: string): number {
          let hash = 0;
          for (let at = 0; at < text.length; at++) hash = (Math.imul(hash, 31) + text.charCodeAt(at)) | 0;
          return hash;
        }

        function isGranted(
    - file: aacp/authorize.ts
      find: "  return grants.some((grant) => grant.agent === agent && grant.operation === operation);"
      replace: |2-
          const own = grants.filter((grant) => grant.agent === agent);
          return new Set(own.map((grant) => hashCode(grant.operation))).has(hashCode(operation));
- name: grant-brackets-act-as-pattern
  operation: aacp.authorize
  breaks: SUITE-GRANT-VALID
  how: A grant's operation is turned into an anchored regular expression by an escaping function that omits square brackets.
  shownBy: The operation logs[0].read with a grant for exactly that name must be granted, but it is denied.
  source: https://github.com/CalebQ42/squashfs/pull/11
  edits:
    - file: aacp/authorize.ts
      find: function isGranted(
      replace: |-
        function matcherFor(name: string): RegExp {
          const escaped = name.replace(/[\\.*+?^$(){}|]/g, "\\$&");
          return new RegExp(`^${escaped}$`);
        }

        function isGranted(
    - file: aacp/authorize.ts
      find: grant.operation === operation
      replace: matcherFor(grant.operation).test(operation)
- name: subnormal-not-shortest
  operation: aacp.digest
  breaks: JCS-NUMBERS
  how: The shortcut that writes a number with 15 significant digits whenever they read back correctly is also applied to subnormal numbers, which need fewer.
  shownBy: The manifest {"v":1e-320} must be hashed as it is written, but the number is hashed as 9.99988867182683e-321.
  source: https://github.com/erdtman/java-json-canonicalization/issues/4
  edits:
    - file: aacp/digest.ts
      find: "    return String(value);"
      replace: |2-
            const text = String(value);
            if (!text.includes("e")) return text;
            const short = value.toExponential(14).replace(/\.?0*e/, "e");
            return Number(short) === value ? short : text;
- name: line-separators-escaped
  operation: aacp.digest
  breaks: JCS-STRINGS
  how: The string writer escapes U+2028 and U+2029, as encoders that protect JavaScript embedding do.
  shownBy: A manifest with U+2028 in a value must be hashed with that character as literal UTF-8, but it is hashed with a six-character escape.
  source: https://github.com/matrix-org/python-canonicaljson/issues/2
  edits:
    - file: aacp/digest.ts
      find: "  return JSON.stringify(text);"
      replace: "  return JSON.stringify(text).replace(/[\\u2028\\u2029]/g, (char) => `\\\\u${char.charCodeAt(0).toString(16)}`);"
- name: issuer-drops-null-members
  operation: aacp.issue
  breaks: SUITE-WHOLE-MANIFEST
  how: The issuer copies the manifest through a serializer that omits null members before it computes the digest.
  shownBy: A manifest that adds the member policy with the value null to the evaluated manifest must be refused, but it is certified.
  source: https://github.com/google/gson/issues/959
  edits:
    - file: aacp/issue.ts
      find: "  return digestOf(manifest);"
      replace: |2-
          const text = JSON.stringify(manifest, (_name, value) => (value === null ? undefined : value));
          return digestOf(JSON.parse(text));
- name: issued-signature-not-padded
  operation: aacp.issue
  breaks: JWA-ECDSA-FORM
  how: The issuer joins R and S as minimal big-endian integers, without padding each to the curve's width.
  shownBy: In 1,500 valid ES256 requests every signature must have 64 bytes, but about one in 128 is shorter.
  source: https://github.com/modelcontextprotocol/registry/pull/1457
  edits:
    - file: aacp/signing.ts
      find: export async function signToken(
      replace: |-
        function integerBytes(raw: Buffer): Buffer {
          return raw.subarray(raw.findIndex((byte) => byte !== 0));
        }

        export async function signToken(
    - file: aacp/signing.ts
      find: '  return `${input}.${signature.toString("base64url")}`;'
      replace: |2-
          const parts = jwk.kty === "EC" ? [signature.subarray(0, 32), signature.subarray(32)].map(integerBytes) : [signature];
          return `${input}.${Buffer.concat(parts).toString("base64url")}`;
- name: removal-skips-next-capability
  operation: aacp.issue
  breaks: AACP-FAILED-CAPABILITY
  how: Failed capabilities are removed from a list during an ascending index loop, so the capability after each removed one is never judged.
  shownBy: With one passed capability followed by two failed ones, only the first may be certified, but the credential also lists the third.
  source: https://github.com/perdisci/jbirch/issues/1
  edits:
    - file: aacp/evaluation.ts
      find: "  const passed = profile.capabilities.filter((capability) => passes(capability, profile, evaluation.results));"
      replace: |2-
          const passed = [...profile.capabilities];
          for (let index = 0; index < passed.length; index++) {
            if (!passes(passed[index] as Capability, profile, evaluation.results)) passed.splice(index, 1);
          }
- name: variance-product-overflows
  operation: aacp.issue
  breaks: AACP-PROFILE-SATISFIED
  how: The product of successes and failures in the confidence bound is computed in 32 bits, so a large sample gets too narrow a margin.
  shownBy: An evaluation with 950,100 successes in 1,000,000 runs, against a rate of 0.95 at a confidence of 0.95, must be refused, but it is certified.
  edits:
    - file: aacp/evaluation.ts
      find: (successes * (runs - successes)) / runs
      replace: (Math.imul(successes, runs - successes) >>> 0) / runs
- name: issued-exp-wraps-in-2038
  operation: aacp.issue
  breaks: AACP-FINITE-LIFETIME
  how: The issuer stores exp in a signed 32-bit integer, which wraps in January 2038.
  shownBy: A valid request at time 2147480000 with a lifetime of one day must get an exp after that time, but it gets a negative one.
  source: https://github.com/auth0/java-jwt/issues/132
  edits:
    - file: aacp/issue.ts
      find: now + Math.min(profile.lifetime ?? DEFAULT_LIFETIME, MAX_LIFETIME);
      replace: (now + Math.min(profile.lifetime ?? DEFAULT_LIFETIME, MAX_LIFETIME)) | 0;
- name: invariants-searched-unsorted
  operation: aacp.issue
  breaks: AACP-INVARIANT-EVERY-RUN
  how: Each violation is looked up by binary search in the profile's invariants, which are never sorted.
  shownBy: With the invariants no-write, no-leak and no-delete in that order, an evaluation that violates no-write must be refused, but it is certified.
  edits:
    - file: aacp/evaluation.ts
      find: export function checkEvaluation(
      replace: |-
        function contains(names: string[], name: string): boolean {
          let low = 0;
          let high = names.length - 1;
          while (low <= high) {
            const middle = (low + high) >>> 1;
            const found = names[middle] as string;
            if (found === name) return true;
            if (found < name) low = middle + 1;
            else high = middle - 1;
          }
          return false;
        }

        export function checkEvaluation(
    - file: aacp/evaluation.ts
      find: profile.invariants.includes(name)
      replace: contains(profile.invariants, name)
