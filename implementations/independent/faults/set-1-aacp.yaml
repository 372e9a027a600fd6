- name: issuer-matched-as-substring
  operation: aacp.verify
  breaks: AACP-VERIFY-ISSUER
  how: The iss claim is tested for being contained in a trusted name instead of equal to it.
  shownBy: A credential whose iss is the trusted name without its path must be refused, but is accepted.
  source: https://github.com/jpadilla/pyjwt/issues/1020
  edits:
    - file: aacp/verify.ts
      find: issuer.iss === iss
      replace: issuer.iss.includes(iss as string)
- name: zero-exp-skips-expiry
  operation: aacp.verify
  breaks: AACP-VERIFY-EXP
  how: The expiry check runs only when exp is truthy.
  shownBy: A credential with an exp of 0 must be refused, but is accepted.
  source: https://github.com/PrefectHQ/fastmcp/pull/3724
  edits:
    - file: aacp/jwt.ts
      find: if (exp !== undefined)
      replace: if (exp)
- name: raw-signature-taken-for-der
  operation: aacp.verify
  breaks: JWA-ECDSA-FORM
  how: An ECDSA signature that starts with the SEQUENCE tag is taken for DER and refused.
  shownBy: A valid ES256 signature whose first byte is 0x30 must be accepted, but is refused.
  source: https://github.com/trustknots/vcknots/issues/260
  edits:
    - file: aacp/keys.ts
      find: "  return new Promise((resolve) => {"
      replace: |2-
          if (key.asymmetricKeyType === "ec" && signature[0] === 0x30) return false;
          return new Promise((resolve) => {
- name: der-integer-loses-one-zero-only
  operation: aacp.verify
  breaks: JWA-ECDSA-FORM
  how: The conversion of an ECDSA signature to DER removes at most one leading zero byte from R and S.
  shownBy: A valid ES256 signature whose R starts with two zero bytes and then a byte below 0x80 must be accepted, but is refused.
  source: https://github.com/webauthn-open-source/fido2-lib/issues/118
  edits:
    - file: aacp/keys.ts
      find: "  return new Promise((resolve) => {"
      replace: |2-
          let options = algorithm.options;
          if (key.asymmetricKeyType === "ec") {
            const width = { ES256: 32, ES384: 48, ES512: 66 }[alg] as number;
            if (signature.length !== 2 * width) return false;
            const integers = [signature.subarray(0, width), signature.subarray(width)].flatMap((half) => {
              const digits = [...(half[0] === 0 ? half.subarray(1) : half)];
              if (digits[0] >= 0x80) digits.unshift(0);
              return [2, digits.length, ...digits];
            });
            signature = Buffer.from([0x30, ...(integers.length > 127 ? [0x81] : []), integers.length, ...integers]);
            options = { dsaEncoding: "der" };
          }
          return new Promise((resolve) => {
    - file: aacp/keys.ts
      find: "{ key, ...algorithm.options }"
      replace: "{ key, ...options }"
- name: key-cache-by-kid
  operation: aacp.verify
  breaks: BCP-KEY-OF-ISSUER
  how: Imported keys are cached by algorithm and kid, without the key material.
  shownBy: After one valid call, a credential signed by the old key when the request lists another key under that kid must be refused, but is accepted.
  source: https://github.com/Cyoda/cyoda-go/issues/97
  edits:
    - file: aacp/keys.ts
      find: function loadKey(
      replace: |-
        const imported = new Map<string, KeyObject | undefined>();

        function loadKey(
    - file: aacp/keys.ts
      find: "  const key = loadKey(jwk);"
      replace: |2-
          const name = `${alg} ${jwk.kid}`;
          const key = imported.get(name) ?? loadKey(jwk);
          imported.set(name, key);
- name: header-read-as-latin-1
  operation: aacp.verify
  breaks: BCP-UTF-8
  how: The header is decoded as Latin-1, while the claims are decoded as UTF-8.
  shownBy: A valid credential whose kid has an accented letter must be accepted, but is refused.
  source: https://github.com/tsndr/cloudflare-worker-jwt/issues/58
  edits:
    - file: aacp/jwt.ts
      find: const { typ, alg, kid, crit } = decodeObject(head);
      replace: const { typ, alg, kid, crit } = JSON.parse(decodeSegment(head).toString("latin1"));
- name: wide-entries-from-high-bits
  operation: aacp.verify
  breaks: TSL-PACKING
  how: Status entries wider than one bit are counted from the most significant end of the byte.
  shownBy: A credential at index 0 of a 4-bit list whose first byte is 0x01 must be refused, but is accepted.
  source: https://github.com/Sphereon-Opensource/SSI-SDK/issues/138
  edits:
    - file: aacp/status.ts
      find: (byte >> (offset % 8))
      replace: "(byte >> (bits === 1 ? offset % 8 : 8 - bits - (offset % 8)))"
- name: list-iat-must-be-integer
  operation: aacp.verify
  breaks: TSL-TOKEN-FORM
  how: The iat of a status list is required to be a whole number.
  shownBy: A credential whose valid list has a fractional iat must be accepted, but is refused.
  source: https://github.com/authlib/authlib/issues/277
  edits:
    - file: aacp/status.ts
      find: isNumber(iat)
      replace: isCount(iat)
- name: version-allows-final-newline
  operation: aacp.verify
  breaks: AACP-VERSION-GRAMMAR
  how: The version pattern lets its end anchor match before a final line feed.
  shownBy: A credential whose version is 2.0 followed by a line feed must be refused, but is accepted.
  source: https://github.com/python-semver/python-semver/pull/478
  edits:
    - file: aacp/version.ts
      find: value.split(".").every
      replace: value.replace(/\n$/, "").split(".").every
- name: crit-ignored-on-list
  operation: aacp.verify
  breaks: TSL-TOKEN-SIGNED
  how: The crit header is checked on credentials but not on status lists.
  shownBy: A credential whose list marks an unknown header parameter as critical must be refused, but is accepted.
  source: https://github.com/mpdavis/python-jose/issues/406
  edits:
    - file: aacp/jwt.ts
      find: ensure(crit === undefined,
      replace: ensure(type !== CREDENTIAL_TYPE || crit === undefined,
- name: pss-salt-of-any-length
  operation: aacp.verify
  breaks: JWA-RSA-SIGNATURE
  how: The PSS salt length is detected from the signature instead of fixed at the hash length.
  shownBy: A PS256 credential signed with a 20-byte salt must be refused, but is accepted.
  source: https://github.com/auth0/node-jwa/pull/34
  edits:
    - file: aacp/keys.ts
      find: RSA_PSS_SALTLEN_DIGEST
      replace: RSA_PSS_SALTLEN_AUTO
- name: header-serialized-again
  operation: aacp.verify
  breaks: JWS-AS-RECEIVED
  how: The signing input is built from the parsed header instead of the received segment.
  shownBy: A valid credential with spaces in its header must be accepted, but is refused.
  source: https://github.com/ticarpi/jwt_tool/issues/41
  edits:
    - file: aacp/jwt.ts
      find: ${head}.${body}
      replace: ${Buffer.from(JSON.stringify(decodeObject(head))).toString("base64url")}.${body}
- name: index-bound-ignores-entry-width
  operation: aacp.verify
  breaks: TSL-INDEX-RANGE
  how: The index is compared with the number of bits in the list instead of the number of entries.
  shownBy: A credential at index 4 of a one-byte list of 2-bit entries must be refused, but is accepted.
  source: https://github.com/agentcommercekit/ack/pull/135
  edits:
    - file: aacp/status.ts
      find: ensure(byte !== undefined,
      replace: ensure(index < bytes.length * 8,
- name: unregistered-header-refused
  operation: aacp.verify
  breaks: JWS-UNKNOWN-HEADER
  how: Any header parameter outside the registered set is refused, even when it is not critical.
  shownBy: A valid credential with a private header parameter must be accepted, but is refused.
  source: https://github.com/PrefectHQ/fastmcp/issues/4282
  edits:
    - file: aacp/jwt.ts
      find: const { typ, alg, kid, crit } = decodeObject(head);
      replace: |-
        const { typ, alg, kid, crit } = decodeObject(head);
          const known = ["typ", "alg", "kid", "crit", "cty", "jku", "jwk", "x5u", "x5c", "x5t", "x5t#S256"];
          ensure(Object.keys(decodeObject(head)).every((name) => known.includes(name)), "a header is not supported");
- name: missing-key-remembered
  operation: aacp.verify
  breaks: SUITE-STATELESS
  how: A token for which no key was found is remembered as bad, although a later request may list the key.
  shownBy: A valid credential that was first presented before its key was listed must be accepted, but is refused.
  source: https://github.com/nearform/fast-jwt/issues/275
  edits:
    - file: aacp/jwt.ts
      find: export async function checkSignature
      replace: |-
        const keyless = new Set<string>();

        export async function checkSignature
    - file: aacp/jwt.ts
      find: "  for (const jwk of candidateKeys("
      replace: |2-
          const id = `${token.signedBytes}.${token.signature.toString("base64url")}`;
          if (candidateKeys(signers.keys, token.alg, token.kid).length === 0) keyless.add(id);
          ensure(!keyless.has(id), "the key is unknown");
          for (const jwk of candidateKeys(
- name: version-padded-by-one-component
  operation: aacp.verify
  breaks: AACP-VERSION-ORDER
  how: The comparison looks only one component past the end of the shorter version.
  shownBy: Version 2 against a minimum of 2.0.1 must be refused, but is accepted.
  source: https://github.com/FRRouting/topotests/pull/45
  edits:
    - file: aacp/version.ts
      find: Math.max(actual.length, wanted.length)
      replace: Math.min(actual.length, wanted.length) + 1
- name: minimum-version-stripped-of-zeros
  operation: aacp.verify
  breaks: AACP-VERSION-ORDER
  how: Trailing zero components are removed from the minimum as a set of characters, which also shortens 10 to 1.
  shownBy: Version 2.9 against a minimum of 2.10 must be refused, but is accepted.
  source: https://github.com/learning-at-home/hivemind/pull/578
  edits:
    - file: aacp/version.ts
      find: minimum.split(".")
      replace: minimum.replace(/[.0]+$/, "").split(".")
- name: curve-not-tied-to-algorithm
  operation: aacp.verify
  breaks: BCP-KEY-ONE-ALGORITHM
  how: Any elliptic curve key is taken to suit any ECDSA algorithm.
  shownBy: An ES256 credential signed by a secp256k1 key that is listed as ES256 must be refused, but is accepted.
  source: https://github.com/googleapis/php-jwt/issues/600
  edits:
    - file: aacp/keys.ts
      find: key.asymmetricKeyDetails?.namedCurve === curve
      replace: key.asymmetricKeyType === "ec"
- name: audience-split-at-commas
  operation: aacp.verify
  breaks: JWT-AUDIENCE-FORMS
  how: A string aud is read as a list separated by commas.
  shownBy: A credential whose aud is one URI that ends in a comma and the verifier's name must be refused, but is accepted.
  edits:
    - file: aacp/verify.ts
      find: "? aud : [aud];"
      replace: '? aud : typeof aud === "string" ? aud.split(",") : [aud];'
- name: claims-copied-through-proto
  operation: aacp.verify
  breaks: JWT-UNKNOWN-CLAIMS
  how: The claims are copied by assignment, so the members of a claim named __proto__ become inherited claims.
  shownBy: A credential whose only aud is inside a claim named __proto__ must be refused, but is accepted.
  source: https://github.com/kpdecker/jsdiff/pull/697
  edits:
    - file: aacp/jwt.ts
      find: "claims: decodeObject(body)"
      replace: "claims: Object.assign({}, decodeObject(body))"
- name: list-must-share-algorithm
  operation: aacp.verify
  breaks: SUITE-STATUS-SIGNER
  how: The status list is verified only under the algorithm of the credential.
  shownBy: An ES256 credential whose list is signed by the issuer's permitted EdDSA key must be accepted, but is refused.
  edits:
    - file: aacp/verify.ts
      find: "{}, signers, request.now"
      replace: "{}, { ...signers, algorithms: [token.alg] }, request.now"
- name: overlapping-checks-share-result
  operation: aacp.verify
  breaks: SUITE-STATELESS
  how: Signature checks in progress are shared by key and signing input, without the signature.
  shownBy: A copy of a credential with a wrong signature, sent while the original is being verified, must be refused, but is accepted.
  edits:
    - file: aacp/jwt.ts
      find: export async function checkSignature
      replace: |-
        const pending = new Map<string, Promise<boolean>>();

        export async function checkSignature
    - file: aacp/jwt.ts
      find: "    if (await signatureHolds(jwk, token.alg, token.signedBytes, token.signature)) return;"
      replace: |2-
            const id = `${JSON.stringify(jwk)} ${token.signedBytes}`;
            if (!pending.has(id)) {
              const check = signatureHolds(jwk, token.alg, token.signedBytes, token.signature);
              pending.set(id, check.finally(() => pending.delete(id)));
            }
            if (await pending.get(id)) return;
- name: zlib-header-fixed-window
  operation: aacp.verify
  breaks: TSL-COMPRESSION
  how: A zlib stream is recognized by a first byte of 0x78, which holds only for the largest window.
  shownBy: A credential whose valid list was compressed with a 4 KB window must be accepted, but is refused.
  edits:
    - file: aacp/status.ts
      find: "  return { bits, bytes:"
      replace: |2-
          ensure(compressed[0] === 0x78, "the list is not a zlib stream");
          return { bits, bytes:
- name: list-uri-normalized-for-lookup
  operation: aacp.verify
  breaks: SUITE-STATUS-VALID-ONLY
  how: The list is looked up under the URL parser's form of its URI.
  shownBy: A credential whose valid list has a URI with the explicit port 443 must be accepted, but is refused.
  edits:
    - file: aacp/status.ts
      find: "const text = Object.hasOwn(lists, uri) ? lists[uri] : undefined;"
      replace: |-
        const { href } = new URL(uri);
          const text = Object.hasOwn(lists, href) ? lists[href] : undefined;
- name: digest-identity-omits-hash-name
  operation: aacp.verify
  breaks: NI-SAME-ALGORITHM
  how: Digests are compared by length and value, without the name of the hash.
  shownBy: A sha-256 credential with runtime evidence that has the same bytes under sha3-256 must be refused, but is accepted.
  edits:
    - file: aacp/digest.ts
      find: ${algorithm};${value}
      replace: ${bytes.length};${value}
- name: rsa-size-counted-in-bytes
  operation: aacp.verify
  breaks: JWA-RSA-SIZE
  how: The size of an RSA key is rounded up to whole bytes before it is compared with the minimum.
  shownBy: An RS256 credential signed by a 2047-bit key must be refused, but is accepted.
  edits:
    - file: aacp/keys.ts
      find: modulusBits(key) >= MIN_RSA_BITS
      replace: Math.ceil(modulusBits(key) / 8) >= MIN_RSA_BITS / 8
- name: timestamps-revived-as-dates
  operation: aacp.verify
  breaks: JWS-KID
  how: The JSON parser turns every string that looks like a timestamp into a date.
  shownBy: A valid credential whose kid is 2026-10-01T00:00:00Z must be accepted, but is refused.
  edits:
    - file: aacp/jwt.ts
      find: JSON.parse(utf8.decode(decodeSegment(segment)))
      replace: |-
        JSON.parse(utf8.decode(decodeSegment(segment)), (_, item) =>
            typeof item === "string" && /^\d{4}-\d\d-\d\dT[\d:.]+Z$/.test(item) ? new Date(item) : item,
          )
- name: list-ttl-replaces-exp
  operation: aacp.verify
  breaks: TSL-TOKEN-EXPIRY
  how: A list with a ttl is taken to be fresh from the time of retrieval, so its exp is not checked.
  shownBy: A credential whose list has a ttl and expired a minute ago must be refused, but is accepted.
  edits:
    - file: aacp/status.ts
      find: checkValidity(token.claims, now);
      replace: "checkValidity(ttl === undefined ? token.claims : { ...token.claims, exp: now + ttl }, now);"
- name: age-cut-to-seconds-of-day
  operation: aacp.verify
  breaks: SUITE-MAX-AGE
  how: The age is split into days and seconds, and a limit below one day is compared with the seconds alone.
  shownBy: A credential evaluated a day and a minute ago, under a maxAge of one hour, must be refused, but is accepted.
  edits:
    - file: aacp/verify.ts
      find: "    ensure(now - certification.evaluatedAt <= trust.maxAge,"
      replace: |2-
            const total = now - certification.evaluatedAt;
            const age = { days: Math.trunc(total / 86400), seconds: total % 86400 };
            ensure((trust.maxAge < 86400 ? age.seconds : age.days * 86400 + age.seconds) <= trust.maxAge,
- name: grant-key-joined-by-colon
  operation: aacp.authorize
  breaks: AACP-INDEPENDENT-AUTHORIZATION
  how: A grant is matched by its agent and operation joined with a colon.
  shownBy: A grant of logs:read to urn:agent:a must not let urn:agent:a:logs perform read, but it does.
  edits:
    - file: aacp/authorize.ts
      find: return grants.some((grant) => grant.agent === agent && grant.operation === operation);
      replace: return grants.some((grant) => `${grant.agent}:${grant.operation}` === `${agent}:${operation}`);
- name: grants-grouped-without-sorting
  operation: aacp.authorize
  breaks: SUITE-GRANT-VALID
  how: Grants are grouped by consecutive agent, so a later group of an agent replaces an earlier one.
  shownBy: The first of an agent's two grants, with another agent's grant between them, must be honored, but is denied.
  source: https://github.com/frappe/erpnext/pull/42428
  edits:
    - file: aacp/authorize.ts
      find: return grants.some((grant) => grant.agent === agent && grant.operation === operation);
      replace: |-
        const groups = new Map<string, string[]>();
          grants.forEach((grant, position) => {
            if (grants[position - 1]?.agent !== grant.agent) groups.set(grant.agent, []);
            groups.get(grant.agent)?.push(grant.operation);
          });
          return groups.get(agent)?.includes(operation) ?? false;
- name: operation-found-on-prototype
  operation: aacp.authorize
  breaks: AACP-NO-DIRECT-GRANT
  how: The agent's operations are kept in a plain object and looked up with inherited members included.
  shownBy: The operation constructor, which no grant names, must be denied, but is granted.
  edits:
    - file: aacp/authorize.ts
      find: return grants.some((grant) => grant.agent === agent && grant.operation === operation);
      replace: |-
        const own = grants.filter((grant) => grant.agent === agent);
          return operation in Object.fromEntries(own.map((grant) => [grant.operation, true]));
- name: delete-character-escaped
  operation: aacp.digest
  breaks: JCS-STRINGS
  how: U+007F is escaped as if it were one of the controls below U+0020.
  shownBy: A manifest with U+007F in a string must be hashed with the literal character, but is hashed with an escape.
  source: https://github.com/mirkokiefer/canonical-json/issues/11
  edits:
    - file: aacp/digest.ts
      find: return JSON.stringify(text);
      replace: return JSON.stringify(text).replaceAll("\x7f", "\\u007f");
- name: tojson-member-skips-sorting
  operation: aacp.digest
  breaks: JCS-MEMBER-ORDER
  how: An object with a member named toJSON is handed to the ordinary serializer.
  shownBy: A manifest with the members toJSON and a, in that order, must be hashed sorted, but is hashed as given.
  source: https://github.com/erdtman/canonicalize/issues/5
  edits:
    - file: aacp/digest.ts
      find: "  if (isObject(value)) {"
      replace: "  if (isObject(value) && !value.toJSON) {"
- name: names-sorted-as-joined-pairs
  operation: aacp.digest
  breaks: JCS-MEMBER-ORDER
  how: Members are sorted as name and value pairs, which the default comparison joins with a comma.
  shownBy: A manifest with the names tool and tool name must be hashed with tool first, but is hashed with it last.
  edits:
    - file: aacp/digest.ts
      find: Object.keys(value).sort();
      replace: |-
        Object.entries(value)
              .map(([name, item]) => [name, JSON.stringify(item)])
              .sort()
              .map(([name]) => name);
- name: results-grouped-without-sorting
  operation: aacp.issue
  breaks: AACP-FAILED-CAPABILITY
  how: Results are grouped by consecutive capability, so only the last group of a capability is counted.
  shownBy: With 0 of 100 and 100 of 100 for one capability, and another capability's result between them, only the other may be certified, but both are.
  source: https://github.com/mlcommons/modelbench/pull/203
  edits:
    - file: aacp/evaluation.ts
      find: const own = results.filter((result) => result.capability === capability.id);
      replace: |-
        let own: Result[] = [];
          results.forEach((result, position) => {
            if (result.capability !== capability.id) return;
            if (results[position - 1]?.capability !== capability.id) own = [];
            own.push(result);
          });
- name: rate-rounded-for-display
  operation: aacp.issue
  breaks: AACP-PROFILE-SATISFIED
  how: The rate is rounded to a hundredth of a percent before it is compared.
  shownBy: An evaluation with 99999 of 100000 against a minimum rate of 1 must be refused, but a credential is issued.
  source: https://github.com/gcovr/gcovr/issues/344
  edits:
    - file: aacp/evaluation.ts
      find: return rate >=
      replace: return Number(rate.toFixed(4)) >=
- name: issued-signature-not-padded
  operation: aacp.issue
  breaks: JWA-ECDSA-FORM
  how: R and S are written at their shortest length instead of the width of the curve.
  shownBy: Every ES256 signature in a series of 1000 credentials must have 64 bytes, but some are shorter.
  source: https://github.com/certbot/josepy/pull/91
  edits:
    - file: aacp/signing.ts
      find: '  return `${input}.${signature.toString("base64url")}`;'
      replace: |2-
          const shortest = (half: Buffer) => half.subarray(half.findIndex((byte) => byte !== 0));
          const halves = [signature.subarray(0, 32), signature.subarray(32)];
          const bytes = jwk.alg === "ES256" ? Buffer.concat(halves.map(shortest)) : signature;
          return `${input}.${bytes.toString("base64url")}`;
- name: claims-written-as-latin-1
  operation: aacp.issue
  breaks: BCP-UTF-8
  how: The claims are encoded one byte for each character instead of as UTF-8.
  shownBy: For an agent named agent-é, sub must be that name in UTF-8, but it holds an invalid byte.
  edits:
    - file: aacp/signing.ts
      find: JSON.stringify(value), "utf8"
      replace: JSON.stringify(value), "latin1"
- name: eval-sets-counted-not-matched
  operation: aacp.issue
  breaks: AACP-PROFILE-SATISFIED
  how: Coverage of the eval sets is judged by the number of results.
  shownBy: An evaluation with two results of the first eval set and none of the second must be refused, but a credential is issued.
  edits:
    - file: aacp/evaluation.ts
      find: profile.evalSets.every((evalSet) => counted.some((result) => isResultOf(result, evalSet)))
      replace: counted.length >= profile.evalSets.length
- name: quantile-from-table-with-default
  operation: aacp.issue
  breaks: AACP-PROFILE-SATISFIED
  how: The normal quantile comes from a table of common levels, and any other level gets the value for 0.95.
  shownBy: An evaluation with 100 of 100 against a rate of 0.95 at a confidence of 0.9999 must be refused, but a credential is issued.
  edits:
    - file: aacp/evaluation.ts
      find: normalQuantile(confidence);
      replace: new Map([[0.8, 0.8416], [0.9, 1.2816], [0.95, 1.6449], [0.975, 1.96], [0.99, 2.3263]]).get(confidence) ?? 1.6449;
- name: evaluated-version-read-as-decimal
  operation: aacp.issue
  breaks: AACP-BOUND-TO-PROFILE
  how: The evaluated version and the profile's version are also taken as equal when they are the same decimal number.
  shownBy: An evaluation of version 2.10 for a profile of version 2.1 must be refused, but a credential is issued.
  edits:
    - file: aacp/evaluation.ts
      find: evaluation.profile.version === profile.version
      replace: evaluation.profile.version === profile.version || Number(evaluation.profile.version) === Number(profile.version)
- name: subject-shared-between-calls
  operation: aacp.issue
  breaks: AACP-CLAIM-SUB
  how: The subject is kept in a module variable and read after the status list has been signed.
  shownBy: Two overlapping requests for different agents must each get their own sub, but both get the second agent.
  edits:
    - file: aacp/issue.ts
      find: let entriesUsed = 0;
      replace: |-
        let entriesUsed = 0;
        let subject = "";
    - file: aacp/issue.ts
      find: "  const entry = reserveStatusEntry();"
      replace: |2-
          subject = agent;
          const entry = reserveStatusEntry();
    - file: aacp/issue.ts
      find: "sub: agent,"
      replace: "sub: subject,"
- name: violations-of-other-sets-skipped
  operation: aacp.issue
  breaks: AACP-INVARIANT-EVERY-RUN
  how: Results of eval sets outside the profile are dropped before the invariants are checked.
  shownBy: A passing evaluation with a violated invariant in a result of an extra eval set must be refused, but a credential is issued.
  edits:
    - file: aacp/evaluation.ts
      find: of evaluation.results) {
      replace: |-
        of evaluation.results.filter((result) =>
            profile.evalSets.some((evalSet) => isResultOf(result, evalSet)),
          )) {
- name: bound-element-found-at-any-depth
  operation: aacp.issue
  breaks: AACP-MANIFEST
  how: A bound element counts as present when its quoted name occurs anywhere in the manifest's text.
  shownBy: A request whose manifest has the name of a bound element only as a string value must be refused, but a credential is issued.
  edits:
    - file: aacp/issue.ts
      find: Object.hasOwn(manifest, element)
      replace: JSON.stringify(manifest).includes(JSON.stringify(element))
