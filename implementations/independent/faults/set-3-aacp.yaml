- name: list-filled-by-one-read
  operation: aacp.verify
  breaks: AACP-VERIFY-STATUS
  how: The list is inflated into a zeroed buffer with a single read, which yields only what the first 8 KiB of compressed input holds.
  shownBy: A credential revoked at index 120000 of a 16 KiB list that hardly compresses must be refused, and is accepted.
  source: https://github.com/dotnet/runtime/issues/105744
  edits:
    - file: aacp/status.ts
      find: import { inflateSync } from
      replace: import { constants, inflateSync } from
    - file: aacp/status.ts
      find: "  return { bits, bytes: inflateSync(compressed, { maxOutputLength: MAX_LIST_BYTES }) };"
      replace: |2-
          const bytes = Buffer.alloc(inflateSync(compressed, { maxOutputLength: MAX_LIST_BYTES }).length);
          inflateSync(compressed.subarray(0, 8192), { finishFlush: constants.Z_SYNC_FLUSH }).copy(bytes);
          return { bits, bytes };
- name: zlib-known-by-first-byte
  operation: aacp.verify
  breaks: TSL-COMPRESSION
  how: A zlib stream is recognized by the first byte 0x78, which only streams with a 32 KiB window have.
  shownBy: A credential with status 0 in a list compressed with a 4 KiB window must be accepted, and is refused.
  source: https://github.com/oven-sh/bun/pull/31520
  edits:
    - file: aacp/status.ts
      find: "  return { bits, bytes: inflateSync(compressed, { maxOutputLength: MAX_LIST_BYTES }) };"
      replace: |2-
          ensure(compressed[0] === 0x78, "the list is not a zlib stream");
          return { bits, bytes: inflateSync(compressed, { maxOutputLength: MAX_LIST_BYTES }) };
- name: kid-zero-counts-as-empty
  operation: aacp.verify
  breaks: JWS-KID
  how: The kid is tested for emptiness as PHP does it, so the string "0" counts as empty and is refused.
  shownBy: A valid credential signed by a trusted key with the kid "0" must be accepted, and is refused.
  source: https://github.com/googleapis/php-jwt/issues/504
  edits:
    - file: aacp/jwt.ts
      find: function hasType(
      replace: |-
        function isEmpty(value: unknown): boolean {
          return !value || value === "0";
        }

        function hasType(
    - file: aacp/jwt.ts
      find: "  ensure(crit === undefined,"
      replace: |2-
          ensure(kid === undefined || !isEmpty(kid), "kid is empty");
          ensure(crit === undefined,
- name: subject-compared-by-collation
  operation: aacp.verify
  breaks: JWT-EXACT-STRINGS
  how: The subject is compared with a linguistic collation, which skips characters such as a soft hyphen or NUL.
  shownBy: A credential whose sub is the agent's name with a soft hyphen inside must be refused, and is accepted.
  source: https://github.com/dotnet/runtime/issues/46569
  edits:
    - file: aacp/verify.ts
      find: certification.subject === agent,
      replace: certification.subject.localeCompare(agent, "en") === 0,
- name: runtime-source-ignores-user-part
  operation: aacp.verify
  breaks: SUITE-EXACT-NAMES
  how: Runtime sources are compared by a URI equality that leaves out the user part of the authority.
  shownBy: Evidence from https://guest@platform.example.org, when only https://platform.example.org is listed, must be refused, and is accepted.
  source: https://github.com/dotnet/runtime/issues/87564
  edits:
    - file: aacp/verify.ts
      find: function checkRuntime(
      replace: |-
        function sameUri(left: string, right: string): boolean {
          const comparable = (uri: string) => uri.replace(/^([^:/?#]+:\/\/)[^/?#]*@/, "$1");
          return comparable(left) === comparable(right);
        }

        function checkRuntime(
    - file: aacp/verify.ts
      find: trust.runtimeSources.includes(runtime.source)
      replace: trust.runtimeSources.some((source) => sameUri(source, runtime.source))
- name: kid-must-be-a-slice-of-the-header
  operation: aacp.verify
  breaks: JWS-AS-RECEIVED
  how: The kid is borrowed from the header's text without copying, so parsing fails when its value is written with an escape.
  shownBy: A valid credential whose header writes the kid keys/a1 as "keys\/a1" must be accepted, and is refused.
  source: https://github.com/agentclientprotocol/rust-sdk/issues/62
  edits:
    - file: aacp/jwt.ts
      find: "  ensure(crit === undefined,"
      replace: |2-
          ensure(kid === undefined || utf8.decode(decodeSegment(head)).includes(`"${kid}"`), "kid cannot be borrowed");
          ensure(crit === undefined,
- name: date-like-strings-become-dates
  operation: aacp.verify
  breaks: JWS-KID
  how: The JSON reader turns every string that looks like an ISO 8601 time into a date, so such a kid or name is no longer a string.
  shownBy: A valid credential signed by a trusted key with the kid 2026-10-01T00:00:00Z must be accepted, and is refused.
  source: https://github.com/AzureAD/azure-activedirectory-identitymodel-extensions-for-dotnet/issues/1261
  edits:
    - file: aacp/jwt.ts
      find: function decodeObject(
      replace: |-
        const TIMESTAMP = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?(Z|[+-]\d\d:\d\d)?$/;

        function reviveDates(_name: string, value: unknown): unknown {
          return typeof value === "string" && TIMESTAMP.test(value) ? new Date(value) : value;
        }

        function decodeObject(
    - file: aacp/jwt.ts
      find: JSON.parse(utf8.decode(decodeSegment(segment)))
      replace: JSON.parse(utf8.decode(decodeSegment(segment)), reviveDates)
- name: der-conversion-strips-one-zero
  operation: aacp.verify
  breaks: JWA-ECDSA-FORM
  how: The conversion of an ECDSA signature to DER removes at most one leading zero byte from R and from S, so a value with two can give DER that is not minimal.
  shownBy: A valid ES512 credential whose R or S starts with two zero bytes and then a byte below 0x80 must be accepted, and is refused.
  source: https://github.com/web-eid/web-eid-authtoken-validation-php/issues/71
  edits:
    - file: aacp/keys.ts
      find: export async function signatureHolds(
      replace: |-
        const ECDSA_BYTES: Record<string, number> = { ES256: 64, ES384: 96, ES512: 132 };

        function derInteger(value: Buffer): number[] {
          const digits = [...(value[0] === 0 ? value.subarray(1) : value)];
          if ((digits[0] ?? 0) > 0x7f) digits.unshift(0);
          return [0x02, digits.length, ...digits];
        }

        function toDer(signature: Buffer): Buffer {
          const half = signature.length / 2;
          const body = [...derInteger(signature.subarray(0, half)), ...derInteger(signature.subarray(half))];
          return Buffer.from([0x30, ...(body.length > 0x7f ? [0x81] : []), body.length, ...body]);
        }

        export async function signatureHolds(
    - file: aacp/keys.ts
      find: "  return new Promise((resolve) => {"
      replace: |2-
          if (key.asymmetricKeyType === "ec") {
            return signature.length === ECDSA_BYTES[alg] && verify(algorithm.hash, data, key, toDer(signature));
          }
          return new Promise((resolve) => {
- name: version-anchor-allows-final-newline
  operation: aacp.verify
  breaks: AACP-VERSION-GRAMMAR
  how: The version pattern ends in an anchor that also matches before a final line feed, as $ does in PHP and .NET.
  shownBy: A credential whose profile version is 2.0 followed by a line feed must be refused, and is accepted.
  source: https://github.com/mongodb/bson-ruby/pull/335
  edits:
    - file: aacp/version.ts
      find: const COMPONENT = /^(0|[1-9][0-9]*)$/;
      replace: const VERSION = /^(0|[1-9][0-9]*)(\.(0|[1-9][0-9]*))*(?=\n?$)/;
    - file: aacp/version.ts
      find: value.split(".").every((part) => COMPONENT.test(part))
      replace: VERSION.test(value)
- name: list-exp-dropped-unless-integer
  operation: aacp.verify
  breaks: TSL-TOKEN-EXPIRY
  how: The exp of a status list is read as an optional unsigned integer, and a value that does not parse as one counts as absent.
  shownBy: A credential whose list has an exp of 600.5 seconds ago must be refused, and is accepted.
  source: https://github.com/Keats/jsonwebtoken/issues/369
  edits:
    - file: aacp/status.ts
      find: "  checkValidity(token.claims, now);"
      replace: |2-
          const exp = isCount(token.claims.exp) ? token.claims.exp : undefined;
          checkValidity({ ...token.claims, exp }, now);
- name: rsa-keys-share-a-cache-entry
  operation: aacp.verify
  breaks: SUITE-STATELESS
  how: Loaded keys are cached under their algorithm and curve coordinates, which RSA keys lack, so all RSA keys of one algorithm share an entry.
  shownBy: After one valid RS256 credential, a valid one under another trusted RSA key must be accepted, and is refused.
  source: https://github.com/AzureAD/azure-activedirectory-identitymodel-extensions-for-dotnet/issues/1202
  edits:
    - file: aacp/keys.ts
      find: function loadKey(
      replace: |-
        const loadedKeys = new Map<string, KeyObject>();

        function loadKey(
    - file: aacp/keys.ts
      find: '    return createPublicKey({ key: jwk, format: "jwk" });'
      replace: |2-
            const id = [jwk.alg, jwk.kty, jwk.crv, jwk.x, jwk.y].join("|");
            const key = loadedKeys.get(id) ?? createPublicKey({ key: jwk, format: "jwk" });
            loadedKeys.set(id, key);
            return key;
- name: rsa-size-rounded-up-to-bytes
  operation: aacp.verify
  breaks: JWA-RSA-SIZE
  how: The size of an RSA key is taken as eight times the number of bytes in its modulus, so keys of 2041 to 2047 bits pass as 2048.
  shownBy: A credential signed by a listed RSA key of 2047 bits must be refused, and is accepted.
  source: https://github.com/apple/swift-crypto/pull/466
  edits:
    - file: aacp/keys.ts
      find: "  return key.asymmetricKeyDetails?.modulusLength ?? 0;"
      replace: "  return Math.ceil((key.asymmetricKeyDetails?.modulusLength ?? 0) / 8) * 8;"
- name: token-json-may-have-comments
  operation: aacp.verify
  breaks: JWT-CLAIMS-OBJECT
  how: The JSON parser for the header and the claims skips block and line comments.
  shownBy: A signed credential with /* note */ between two claims must be refused, and is accepted.
  source: https://github.com/ruby/json/issues/111
  edits:
    - file: aacp/jwt.ts
      find: function decodeObject(
      replace: |-
        function skipComments(text: string): string {
          return text.replace(/"(?:[^"\\]|\\.)*"|\/\*[\s\S]*?\*\/|\/\/[^\n]*\n/g, (part) => (part[0] === '"' ? part : " "));
        }

        function decodeObject(
    - file: aacp/jwt.ts
      find: JSON.parse(utf8.decode(decodeSegment(segment)))
      replace: JSON.parse(skipComments(utf8.decode(decodeSegment(segment))))
- name: split-drops-trailing-empty-segments
  operation: aacp.verify
  breaks: JWS-COMPACT
  how: The token is split as Ruby splits strings, which drops empty fields at the end before the segments are counted.
  shownBy: A valid credential with one more dot at its end must be refused, and is accepted.
  source: https://github.com/jwt/ruby-jwt/pull/352
  edits:
    - file: aacp/jwt.ts
      find: '  const segments = text.split(".");'
      replace: |2-
          const segments = text.split(".");
          while (segments.at(-1) === "") segments.pop();
- name: signers-object-shared-between-calls
  operation: aacp.verify
  breaks: SUITE-STATELESS
  how: One object holds the keys and algorithms for all calls, so a status list is checked against those of whichever call started last.
  shownBy: Two overlapping calls with valid credentials, valid status lists and different trusted keys must both be accepted, and the first is refused.
  source: https://github.com/AzureAD/microsoft-identity-web/issues/241
  edits:
    - file: aacp/verify.ts
      find: function signersFor(
      replace: |-
        const currentSigners: Signers = { keys: [], algorithms: [] };

        function signersFor(
    - file: aacp/verify.ts
      find: "  return { keys: entries.flatMap((issuer) => issuer.keys), algorithms: trust.algorithms };"
      replace: |2-
          currentSigners.keys = entries.flatMap((issuer) => issuer.keys);
          currentSigners.algorithms = trust.algorithms;
          return currentSigners;
- name: age-leaves-out-whole-days
  operation: aacp.verify
  breaks: SUITE-MAX-AGE
  how: The age of the evaluation is taken from the hours, minutes and seconds of a time span, without its whole days.
  shownBy: With a maxAge of one hour, a credential evaluated three days and ten minutes ago must be refused, and is accepted.
  source: https://github.com/microsoft/garnet/pull/439
  edits:
    - file: aacp/verify.ts
      find: "    ensure(now - certification.evaluatedAt <= trust.maxAge,"
      replace: |2-
            const span = new Date(Math.max(0, now - certification.evaluatedAt) * 1000);
            const age = span.getUTCHours() * 3600 + span.getUTCMinutes() * 60 + span.getUTCSeconds();
            ensure(age <= trust.maxAge,
- name: time-claims-found-in-any-case
  operation: aacp.verify
  breaks: JWT-UNKNOWN-CLAIMS
  how: The optional time claims are looked up without regard to letter case when the exact name is absent.
  shownBy: A valid credential with no nbf and an unknown claim NBF that holds a later time must be accepted, and is refused.
  source: https://github.com/AzureAD/azure-activedirectory-identitymodel-extensions-for-dotnet/pull/1229
  edits:
    - file: aacp/jwt.ts
      find: "  const { exp, nbf } = claims;"
      replace: |2-
          const claim = (name: string) =>
            name in claims ? claims[name] : Object.entries(claims).find(([other]) => other.toLowerCase() === name)?.[1];
          const exp = claim("exp");
          const nbf = claim("nbf");
- name: audience-true-matches-any-name
  operation: aacp.verify
  breaks: AACP-VERIFY-AUDIENCE
  how: The audience is searched for with PHP's loose equality and no check of types, so the value true equals any name.
  shownBy: A credential whose aud is [true] must be refused, and is accepted.
  source: https://github.com/jumbojett/OpenID-Connect-PHP/pull/167
  edits:
    - file: aacp/verify.ts
      find: '    audiences.every((name) => typeof name === "string"),'
      replace: "    audiences.every((name) => name !== undefined && name !== null),"
    - file: aacp/verify.ts
      find: function checkPresentation(
      replace: |-
        function looselyEqual(value: unknown, name: string): boolean {
          return typeof value === "boolean" ? value === Boolean(name) : value === name;
        }

        function checkPresentation(
    - file: aacp/verify.ts
      find: certification.audiences.includes(trust.audience)
      replace: certification.audiences.some((value) => looselyEqual(value, trust.audience))
- name: grant-names-compared-as-numbers
  operation: aacp.authorize
  breaks: SUITE-EXACT-NAMES
  how: The names in a grant are compared with PHP's loose equality, which compares two numeric strings as numbers.
  shownBy: With a grant only for the operation 1000, the operation 1e3 must be denied, and is granted.
  source: https://github.com/dokuwiki/dokuwiki/issues/4701
  edits:
    - file: aacp/authorize.ts
      find: function isGranted(
      replace: |-
        const NUMERIC = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;

        function looselyEqual(left: string, right: string): boolean {
          return NUMERIC.test(left) && NUMERIC.test(right) ? Number(left) === Number(right) : left === right;
        }

        function isGranted(
    - file: aacp/authorize.ts
      find: "  return grants.some((grant) => grant.agent === agent && grant.operation === operation);"
      replace: "  return grants.some((grant) => looselyEqual(grant.agent, agent) && looselyEqual(grant.operation, operation));"
- name: grants-grouped-only-when-adjacent
  operation: aacp.authorize
  breaks: SUITE-GRANT-VALID
  how: Grants are grouped by runs of the same agent without sorting them first, so an agent's later run replaces its earlier one.
  shownBy: With grants for this agent's logs.read, for another agent and for this agent's logs.write, in that order, logs.read must be granted, and is denied.
  edits:
    - file: aacp/authorize.ts
      find: "  return grants.some((grant) => grant.agent === agent && grant.operation === operation);"
      replace: |2-
          const operationsOf = new Map<string, string[]>();
          grants.forEach((grant, position) => {
            if (grant.agent !== grants[position - 1]?.agent) operationsOf.set(grant.agent, []);
            operationsOf.get(grant.agent)?.push(grant.operation);
          });
          return operationsOf.get(agent)?.includes(operation) ?? false;
- name: index-named-object-written-as-array
  operation: aacp.digest
  breaks: AACP-MANIFEST-JCS
  how: An object whose member names count up from 0 is taken for a list, as a PHP array is, and is written as an array.
  shownBy: The manifest {"tools":{"0":"a","1":"b"}} must give the digest of that text, and gives the digest of {"tools":["a","b"]}.
  source: https://github.com/WordPress/php-mcp-schema/issues/12
  edits:
    - file: aacp/digest.ts
      find: "    const names = Object.keys(value).sort();"
      replace: |2-
            const keys = Object.keys(value);
            if (keys.length > 0 && keys.every((name, position) => name === String(position))) {
              return canonicalize(Object.values(value), depth);
            }
            const names = keys.sort();
- name: decimal-read-with-two-roundings
  operation: aacp.digest
  breaks: JCS-NUMBERS
  how: A plain decimal is read by converting all its digits to a double and dividing by a power of ten, which rounds twice.
  shownBy: The manifest {"topP":0.9215686321258545} must give the digest of that text, and gives that of a neighboring double.
  source: https://github.com/serde-rs/json/issues/707
  edits:
    - file: aacp/digest.ts
      find: export function digestOfManifestText(
      replace: |-
        const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g;

        function readDecimal(token: string): string {
          const [, whole, fraction] = /^(-?(?:0|[1-9]\d*))\.(\d{1,22})$/.exec(token) ?? [];
          if (whole === undefined || fraction === undefined) return token;
          return String(Number(whole + fraction) / Number("1e" + fraction.length));
        }

        export function digestOfManifestText(
    - file: aacp/digest.ts
      find: JSON.parse(text);
      replace: JSON.parse(text.replace(STRING_OR_NUMBER, readDecimal));
- name: rate-rounded-as-a-percentage
  operation: aacp.issue
  breaks: AACP-ISSUE-ONLY-PASSED
  how: The success rate is rounded to a percentage with two decimals before it is compared with the minimum.
  shownBy: With a minSuccessRate of 1, an evaluation with 29999 successes in 30000 runs must be refused, and is certified.
  source: https://github.com/simplecov-ruby/simplecov/issues/679
  edits:
    - file: aacp/evaluation.ts
      find: "  return rate >= criterion.minSuccessRate;"
      replace: "  return Math.round(rate * 10000) / 10000 >= criterion.minSuccessRate;"
- name: evaluated-version-compared-as-decimal
  operation: aacp.issue
  breaks: AACP-BOUND-TO-PROFILE
  how: The evaluation's profile version is compared with PHP's loose equality, which reads two-part versions as decimal numbers.
  shownBy: An evaluation of version 2.1, offered for version 2.10 of the profile, must be refused, and is certified.
  source: https://github.com/akeeba/release-system/pull/107
  edits:
    - file: aacp/evaluation.ts
      find: export function checkEvaluation(
      replace: |-
        const NUMERIC = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;

        function looselyEqual(left: string, right: string): boolean {
          return NUMERIC.test(left) && NUMERIC.test(right) ? Number(left) === Number(right) : left === right;
        }

        export function checkEvaluation(
    - file: aacp/evaluation.ts
      find: evaluation.profile.version === profile.version
      replace: looselyEqual(evaluation.profile.version, profile.version)
- name: filtered-capabilities-keep-their-indexes
  operation: aacp.issue
  breaks: AACP-CLAIM-CAPABILITIES
  how: Filtering the capabilities keeps their original indexes, as in PHP, and a list with a gap is encoded as a JSON object.
  shownBy: When the first of two capabilities fails and the second passes, aacp_capabilities must be an array of the second, and is an object with the member "1".
  source: https://github.com/alchemy-fr/Phraseanet/pull/1515
  edits:
    - file: aacp/issue.ts
      find: /** Throws unless the evaluation certifies
      replace: |-
        function keepPassed(profile: Profile, passed: string[]): string[] | Record<string, string> {
          const ids = [...new Set(profile.capabilities.map((capability) => capability.id))];
          const kept = [...ids.entries()].filter(([, id]) => passed.includes(id));
          return kept.every(([index], position) => index === position) ? passed : Object.fromEntries(kept);
        }

        /** Throws unless the evaluation certifies
    - file: aacp/issue.ts
      find: "aacp_capabilities: capabilities,"
      replace: "aacp_capabilities: keepPassed(profile, capabilities),"
- name: subject-written-unescaped
  operation: aacp.issue
  breaks: AACP-CLAIM-SUB
  how: An agent's URI is written into sub in its display form, in which percent-escapes of characters that are not reserved are decoded.
  shownBy: For the agent https://agents.example.org/log%20triage, sub must be that string, and has a space in place of %20.
  source: https://github.com/dotnet/corefx/issues/41733
  edits:
    - file: aacp/issue.ts
      find: isText, type JsonObject }
      replace: isText, isUri, type JsonObject }
    - file: aacp/issue.ts
      find: "sub: agent,"
      replace: "sub: isUri(agent) ? decodeURI(agent) : agent,"
- name: eval-sets-counted-after-adjacent-dedup
  operation: aacp.issue
  breaks: AACP-PROFILE-SATISFIED
  how: Coverage of the eval sets is judged by counting the results after removing only adjacent repeats.
  shownBy: For a profile with the eval sets A, B and C, results for A, B and A again must be refused, and are certified.
  source: https://github.com/Consensys/EvmIL/issues/229
  edits:
    - file: aacp/evaluation.ts
      find: "  const complete = profile.evalSets.every((evalSet) => counted.some((result) => isResultOf(result, evalSet)));"
      replace: |2-
          const distinct = counted.filter((result, position) => {
            const previous = counted[position - 1];
            return previous === undefined || !isResultOf(result, previous.evalSet);
          });
          const complete = distinct.length >= profile.evalSets.length;
- name: unlisted-confidence-falls-back
  operation: aacp.issue
  breaks: AACP-PROFILE-SATISFIED
  how: The normal quantile comes from a table of the levels 0.9, 0.95 and 0.99, and any other level gets the value for 0.95.
  shownBy: With a confidence of 0.999 and a minSuccessRate of 0.95, 965 successes in 1000 runs must be refused, and are certified.
  edits:
    - file: aacp/evaluation.ts
      find: const DEFAULT_CONFIDENCE = 0.95;
      replace: |-
        const DEFAULT_CONFIDENCE = 0.95;
        const QUANTILES = new Map([0.9, 0.95, 0.99].map((level) => [level, normalQuantile(level)]));
    - file: aacp/evaluation.ts
      find: "  const z = normalQuantile(confidence);"
      replace: "  const z = QUANTILES.get(confidence) ?? normalQuantile(DEFAULT_CONFIDENCE);"
