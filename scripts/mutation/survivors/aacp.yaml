# Why each mutant of the reference's AACP code survives the cases. Model-labelled: no person has reviewed the classes.
rules:
  - { place: "new AacpError, argument 1", class: code }
  - { place: "new AacpError, argument 2", class: message }
  - { place: "new AacpError, argument 3", class: message } # Its `cause`.
  - { place: "new TypeError, argument 1", class: message }
  - { place: "findProblem, argument 3", class: message }
  - { place: "finiteNumber, argument 1", class: message }
  - { place: "matching, argument 2", class: message }
  - { place: "property expectedKey", class: message }

files:
  aacp/algorithms.ts:
    - in: selectKeys
      class: latitude
      why: "RFC 7515, section 4.1.4: `kid` is a hint, so one that is absent or wrong may be refused or not."
      mutants:
        - ConditionalExpression kid === undefined || key.kid === undefined || key.kid === kid → true
        - ConditionalExpression kid === undefined || key.kid === undefined → false
        - LogicalOperator kid === undefined || key.kid === undefined → kid === undefined && key.kid === undefined
        - ConditionalExpression kid === undefined → false
        - EqualityOperator kid === undefined → kid !== undefined
        - EqualityOperator key.kid === undefined → key.kid !== undefined
    - in: selectKeys
      class: unused
      why: In the protocol, every key has a `kid`.
      mutants:
        - ConditionalExpression key.kid === undefined → false
    - in: isForVerifying
      class: latitude
      why: The contract lets a listed key count; RFC 7517, section 4.2, lets a verifier honour its `use` and `key_ops`.
      mutants:
        - ConditionalExpression use === "sig" && Array.isArray(key_ops) && key_ops.includes("verify") → true
        - LogicalOperator use === "sig" && Array.isArray(key_ops) && key_ops.includes("verify") → use === "sig" && Array.isArray(key_ops) || key_ops.includes("verify")
        - ConditionalExpression use === "sig" && Array.isArray(key_ops) → true
        - LogicalOperator use === "sig" && Array.isArray(key_ops) → use === "sig" || Array.isArray(key_ops)
        - ConditionalExpression use === "sig" → true
    - in: importKey
      class: limit
      mutants:
        - LogicalOperator n ?? x → n && x
        - ConditionalExpression cached && MATERIAL_MEMBERS.every((member) => cached.material[member] === material[member]) → false
        - ArrowFunction (member) => cached.material[member] === material[member] → () => undefined
        - ConditionalExpression cached.material[member] === material[member] → false
        - EqualityOperator cached.material[member] === material[member] → cached.material[member] !== material[member]
        - ConditionalExpression cache.size >= MAX_CACHED_KEYS → true
        - ConditionalExpression cache.size >= MAX_CACHED_KEYS → false
        - EqualityOperator cache.size >= MAX_CACHED_KEYS → cache.size > MAX_CACHED_KEYS
        - EqualityOperator cache.size >= MAX_CACHED_KEYS → cache.size < MAX_CACHED_KEYS
        - LogicalOperator n ?? x → n && x
    - in: importKey
      class: equivalent
      why: "`key` stays undefined, and is returned."
      mutants:
        - BlockStatement { return undefined; } → {}
    - in: PKCS1
      class: equivalent
      why: It is Node's default padding.
      mutants:
        - "ObjectLiteral { padding: constants.RSA_PKCS1_PADDING } → {}"
    - in: ecdsa
      class: equivalent
      why: Every imported JWK has details.
      mutants:
        - OptionalChaining key.asymmetricKeyDetails?.namedCurve → key.asymmetricKeyDetails.namedCurve
    - in: rsa
      class: repeated
      why: Only an RSA key has a modulus.
      mutants:
        - ConditionalExpression key.asymmetricKeyType === "rsa" → true
    - in: rsa
      class: equivalent
      why: Every imported JWK has details.
      mutants:
        - OptionalChaining key.asymmetricKeyDetails?.modulusLength → key.asymmetricKeyDetails.modulusLength
    - in: SCHEMES
      class: message
      mutants:
        - StringLiteral "P-256" → ""
        - StringLiteral "P-384" → ""
        - StringLiteral "P-521" → ""
    - in: SCHEMES
      class: latitude
      why: RFC 8037 does not make a verifier support Ed448 under `EdDSA`.
      mutants:
        - StringLiteral "Ed448" → ""
    - in: isValidSignature
      class: equivalent
      why: Every imported JWK has details.
      mutants:
        - OptionalChaining key.asymmetricKeyDetails?.modulusLength → key.asymmetricKeyDetails.modulusLength
  aacp/capability-checks.ts:
    - in: tallyCapability
      class: latitude
      why: "Issuing is a MAY: it also applies a confidence bound to low-risk capabilities, and so only certifies less."
      mutants:
        - ConditionalExpression capability.id === id → true
    - in: checkConfidenceBound
      class: latitude
      why: "Issuing is a MAY: it refuses a bound that equals the rate."
      mutants:
        - EqualityOperator bound >= minSuccessRate → bound > minSuccessRate
    - in: lowerConfidenceBound
      class: latitude
      why: "Issuing is a MAY: without a success, only a required rate of 0 can be met, and it may refuse that."
      mutants:
        - ConditionalExpression successes === 0 → false
  aacp/checks.ts:
    - in: checkIssuer
      class: repeated
      why: An unknown issuer has no keys, so checkSignature refuses.
      mutants:
        - BlockStatement { if (!issuers.some(({ iss }) => iss === claims.is… 'The "iss" claim is not an accepted issuer'); } } → {}
        - ConditionalExpression !issuers.some(({ iss }) => iss === claims.iss) → false
        - ConditionalExpression iss === claims.iss → true
        - BlockStatement { throw new AacpError("issuer_untrusted", 'The "iss" claim is not an accepted issuer'); } → {}
    - in: checkAudience
      class: unused
      why: The protocol gives one audience.
      mutants:
        - MethodExpression asList(audience).some((name) => recipients.includes(name)) → asList(audience).every(name => recipients.includes(name))
    - in: checkAge
      class: equivalent
      why: A comparison with NaN is false.
      mutants:
        - ConditionalExpression maxAge !== undefined → true
    - in: checkAge
      class: unused
      why: "`leeway`"
      mutants:
        - ArithmeticOperator maxAge + leeway → maxAge - leeway
    - in: checkProfileVersion
      class: unused
      why: "`versionMatch`"
      mutants:
        - ConditionalExpression order > 0 && versionMatch === "exact" → false
        - ConditionalExpression order > 0 → true
        - EqualityOperator order > 0 → order >= 0
        - EqualityOperator order > 0 → order <= 0
        - StringLiteral "exact" → ""
    - in: checkRuntimeNotSelfAsserted
      class: unused
      why: The adapter always sets `highRisk`, and never `allowSelfAsserted`.
      mutants:
        - BooleanLiteral true → false
        - ConditionalExpression highRisk || !allowSelfAsserted → true
    - in: checkRuntimeNotSelfAsserted
      class: repeated
      why: checkRuntimePresent comes first.
      mutants:
        - OptionalChaining runtime?.source → runtime.source
    - in: checkStatus
      class: code
      mutants:
        - ConditionalExpression status === Status.invalid → false
        - ConditionalExpression status === Status.suspended → false
  aacp/claim-steps.ts:
    - in: claimAudience
      class: unused
      why: The protocol gives one audience.
      mutants:
        - ConditionalExpression typeof audience === "string" → true
        - ArrayDeclaration [...audience] → []
    - in: claimStatus
      class: latitude
      why: "`status` is an optional claim."
      mutants:
        - "BlockStatement { return status ? { status: { status_list: { idx: status.idx, uri: status.uri } } } : {}; } → {}"
        - "ObjectLiteral { status: { status_list: { idx: status.idx, uri: status.uri } } } → {}"
  aacp/digest-steps.ts:
    - in: parseManifest
      class: repeated
      why: checkManifestIsObject refuses undefined.
      mutants:
        - BlockStatement { // The error has no `cause`, because the parser'…"manifest_invalid", "The manifest is not JSON"); } → {}
    - in: checkTextIsUnicode
      class: equivalent
      why: A request is I-JSON, so the text has no raw lone surrogate.
      mutants:
        - BlockStatement { if (text !== undefined && hasLoneSurrogate(text)…, "The manifest's text has a lone surrogate"); } } → {}
        - ConditionalExpression text !== undefined && hasLoneSurrogate(text) → false
        - ConditionalExpression text !== undefined → true
        - EqualityOperator text !== undefined → text === undefined
        - BlockStatement { throw new AacpError("manifest_invalid", "The manifest's text has a lone surrogate"); } → {}
    - in: checkNamesAreUnique
      class: latitude
      why: The protocol lets a repeated name be refused or digested.
      mutants:
        - BlockStatement { if (text !== undefined && countMembers(text) !==… object in the manifest has a duplicate key"); } } → {}
        - ConditionalExpression text !== undefined && countMembers(text) !== countMembers(JSON.stringify(manifest)) → false
        - BlockStatement { throw new AacpError("manifest_invalid", "An object in the manifest has a duplicate key"); } → {}
    - in: countMembers
      class: latitude
      why: The protocol lets a repeated name be refused or digested.
      mutants:
        - BlockStatement { return json.replace(/\\./g, "").replace(/"[^"]*"|[^":]+/g, "").length; } → {}
    - in: countMembers
      class: equivalent
      why: Both patterns leave the same colons.
      mutants:
        - StringLiteral "" → "Stryker was here!"
        - Regex /"[^"]*"|[^":]+/g → /"[^"]*"|[^":]/g
  aacp/errors.ts:
    - in: AacpError
      class: message
      mutants:
        - StringLiteral "AacpError" → ""
  aacp/evaluation-checks.ts:
    - in: checkEvaluationIsJson
      class: latitude
      why: In I-JSON, only an unknown member nested over 512 deep is affected. An issuer may ignore it, or refuse.
      mutants:
        - BlockStatement { const problem = findNonJson(evaluation); if (problem) refuseIfProblem(`It has ${problem}`); } → {}
        - ConditionalExpression problem → false
        - StringLiteral `It has ${problem}` → ``
    - in: checkCounts
      class: latitude
      why: "Issuing is a MAY: it may certify a billion runs or more, or refuse."
      mutants:
        - ConditionalExpression results.reduce((sum, { runs }) => sum + runs, 0) > MAX_RUNS → false
        - EqualityOperator results.reduce((sum, { runs }) => sum + runs, 0) > MAX_RUNS → results.reduce((sum, { runs }) => sum + runs, 0) >= MAX_RUNS
        - ArrowFunction (sum, { runs }) => sum + runs → () => undefined
        - ArithmeticOperator sum + runs → sum - runs
        - StringLiteral `It has over ${MAX_RUNS} runs in total` → ``
  aacp/issue.ts:
    - in: checkEvaluationIsOver
      class: latitude
      why: The draft sets no order between `evaluated_at` and the time of issue.
      mutants:
        - BlockStatement { if (completedAt > now + (options.leeway ?? 0)) {…mpletes at ${completedAt}; it is now ${now}`); } } → {}
        - ConditionalExpression completedAt > now + (options.leeway ?? 0) → false
        - BlockStatement { throw new AacpError("evaluation_invalid", `The e…completes at ${completedAt}; it is now ${now}`); } → {}
    - in: checkEvaluationIsOver
      class: latitude
      why: "Issuing is a MAY: it refuses an evaluation that completes in the current second."
      mutants:
        - EqualityOperator completedAt > now + (options.leeway ?? 0) → completedAt >= now + (options.leeway ?? 0)
    - in: checkEvaluationIsOver
      class: unused
      why: "`leeway`"
      mutants:
        - ArithmeticOperator now + (options.leeway ?? 0) → now - (options.leeway ?? 0)
        - LogicalOperator options.leeway ?? 0 → options.leeway && 0
    - in: checkSomethingPassed
      class: latitude
      why: If only some capabilities pass, an issuer may certify those or refuse.
      mutants:
        - LogicalOperator first && passed.length === 0 → first || passed.length === 0
        - ConditionalExpression passed.length === 0 → true
  aacp/judge.ts:
    - in: runJudging
      class: equivalent
      why: A request is an object.
      mutants:
        - ConditionalExpression !isObject(submission) → false
    - in: runJudging
      class: latitude
      why: If only some capabilities pass, an issuer may certify those or refuse.
      mutants:
        - BooleanLiteral !(error instanceof AacpError) → error instanceof AacpError
        - ConditionalExpression !(error instanceof AacpError) → true
    - in: runJudging
      class: equivalent
      why: On a well-formed request, nothing else is thrown here.
      mutants:
        - ConditionalExpression !(error instanceof AacpError) → false
    - in: judgeEvaluation
      class: unused
      why: No operation calls it.
  aacp/jwt.ts:
    - in: utf8
      class: latitude
      why: "RFC 8259, section 8.1: a parser may ignore a byte-order mark."
      mutants:
        - BooleanLiteral true → false
    - in: decodeJwt
      class: equivalent
      why: The credential is a string, and obtainToken has checked the list.
      mutants:
        - ConditionalExpression typeof token !== "string" → false
    - in: decodeJwt
      class: latitude
      why: A token of 64 KB or more may be accepted or refused (RFC 8259, section 9).
      mutants:
        - ConditionalExpression token.length > maxLength → false
        - EqualityOperator token.length > maxLength → token.length >= maxLength
    - in: decodeJwt
      class: message
      mutants:
        - StringLiteral "payload" → ""
    - in: decodeJws
      class: message
      mutants:
        - StringLiteral "header" → ""
        - StringLiteral "header" → ""
        - StringLiteral "payload" → ""
        - StringLiteral "signature" → ""
    - in: parseObject
      class: repeated
      why: The next line refuses anything that is not an object.
      mutants:
        - BlockStatement { // The error has no `cause`, because the parser'…malformed", `The ${part} is not JSON in UTF-8`); } → {}
    - in: requireSignature
      class: repeated
      why: Every trusted key has a string as `kid`, so a `kid` of another type matches no key.
      mutants:
        - ConditionalExpression kid !== undefined && typeof kid !== "string" → false
        - BlockStatement { throw new AacpError("malformed", 'The "kid" header is not a string'); } → {}
    - in: requireSignature
      class: latitude
      why: "RFC 7515, section 4.1.4: `kid` is a hint, so one that is absent or wrong may be refused or not."
      mutants:
        - ConditionalExpression kid !== undefined → true
        - EqualityOperator kid !== undefined → kid === undefined
    - in: requireSignature
      class: repeated
      why: With no key to try, the last line refuses. checkAlgorithm has seen `alg`.
      mutants:
        - ConditionalExpression candidates.length === 0 || !isAlgorithm(alg) → false
        - LogicalOperator candidates.length === 0 || !isAlgorithm(alg) → candidates.length === 0 && !isAlgorithm(alg)
        - ConditionalExpression candidates.length === 0 → false
        - BlockStatement { throw new AacpError("key_not_found", 'No key of …he issuer matches the "alg" and "kid" headers'); } → {}
        - ConditionalExpression keys.length === 0 → false
    - in: requireUnexpired
      class: equivalent
      why: A comparison with NaN is false.
      mutants:
        - ConditionalExpression exp !== undefined → true
    - in: requireUnexpired
      class: unused
      why: "`leeway`"
      mutants:
        - ArithmeticOperator exp + leeway → exp - leeway
    - in: requireStarted
      class: equivalent
      why: A comparison with NaN is false.
      mutants:
        - ConditionalExpression nbf !== undefined → true
    - in: requireStarted
      class: unused
      why: "`leeway`"
      mutants:
        - ArithmeticOperator nbf - leeway → nbf + leeway
  aacp/manifest.ts:
    - in: isSalt
      class: unused
    - in: buildManifest
      class: unused
    - in: digestElement
      class: unused
  aacp/profile-checks.ts:
    - in: checkCapabilityShapes
      class: repeated
      why: Each capability needs a criterion, whose `capability` must be a URI.
      mutants:
        - BlockStatement { refuseIfProblem(findProblem(CAPABILITIES, capabilities, '"capabilities"')); } → {}
    - in: checkCapabilityShapes
      class: message
      mutants:
        - StringLiteral "capabilities" → ""
    - in: checkEvalSetShapes
      class: repeated
      why: Each eval set needs a result with the same `id` and digest, and results are checked for both.
      mutants:
        - BlockStatement { refuseIfProblem(findProblem(EVAL_SETS, evalSets, '"evalSets"')); } → {}
    - in: checkEvalSetShapes
      class: message
      mutants:
        - StringLiteral "evalSets" → ""
    - in: checkCriterionShapes
      class: message
      mutants:
        - StringLiteral "criteria" → ""
    - in: checkIdsAreUnique
      class: latitude
      why: Nothing forbids a duplicate id, and no run counts twice for it. An issuer may refuse, or not.
      mutants:
        - BlockStatement { for (const member of ["capabilities", "evalSets"…seIfProblem(`"${member}" has a duplicate id`); } } → {}
        - BlockStatement { const ids = profile[member].map(({ id }) => id);…fuseIfProblem(`"${member}" has a duplicate id`); } → {}
        - ConditionalExpression new Set(ids).size < ids.length → false
        - StringLiteral `"${member}" has a duplicate id` → ``
    - in: checkEveryCriterionHasCapability
      class: latitude
      why: An issuer may ignore a criterion for no listed capability, or refuse the profile.
      mutants:
        - BlockStatement { const unmatched = criteria.find(({ capability })….capability)}, which is not in "capabilities"`); } → {}
        - ArrowFunction ({ capability }) => !capabilities.some(({ id }) => id === capability) → () => undefined
        - ConditionalExpression id === capability → true
        - ConditionalExpression unmatched → false
        - StringLiteral `A criterion names ${JSON.stringify(unmatched.capability)}, which is not in "capabilities"` → ``
  aacp/signer.ts:
    - in: signJwt
      class: unused
      why: The adapter's keys can all sign.
    - in: LIFETIME
      class: unused
      why: "`maxLifetime`, and a list's `lifetime` and `ttl`"
      mutants:
        - ArithmeticOperator 3650 * DAY → 3650 / DAY
    - in: resolveSigner
      class: unused
      why: The adapter passes only well-formed JWKs of its own, and neither `algorithm` nor `kid`.
      mutants:
        - ConditionalExpression !isAlgorithm(alg) → false
        - ConditionalExpression jwk.alg !== undefined && jwk.alg !== alg → false
        - ConditionalExpression jwk.alg !== undefined → true
        - EqualityOperator jwk.alg !== undefined → jwk.alg === undefined
        - ConditionalExpression kid !== undefined && !isString(kid) → false
        - ConditionalExpression kid !== undefined → true
        - EqualityOperator kid !== undefined → kid === undefined
        - ConditionalExpression !acceptsKey(key) → false
    - in: importPrivateKey
      class: unused
      why: The adapter passes only well-formed JWKs of its own, and neither `algorithm` nor `kid`.
      mutants:
        - ConditionalExpression use !== "sig" || !Array.isArray(key_ops) || !key_ops.includes("sign") → false
        - LogicalOperator use !== "sig" || !Array.isArray(key_ops) || !key_ops.includes("sign") → (use !== "sig" || !Array.isArray(key_ops)) && !key_ops.includes("sign")
        - ConditionalExpression use !== "sig" || !Array.isArray(key_ops) → false
        - LogicalOperator use !== "sig" || !Array.isArray(key_ops) → use !== "sig" && !Array.isArray(key_ops)
        - ConditionalExpression use !== "sig" → false
        - BlockStatement { throw new TypeError('The option "key" has a "use" or "key_ops" that forbids signing'); } → {}
        - BlockStatement { // The error has no `cause`, because Node's mess…option "key" is not a well-formed private JWK'); } → {}
  aacp/status-list.ts:
    - in: inflateStatusList
      class: repeated
      why: Inflating nothing fails.
      mutants:
        - ConditionalExpression !compressed → false
    - in: inflateStatusList
      class: message
      mutants:
        - ConditionalExpression cause.code === "ERR_BUFFER_TOO_LARGE" → true
        - ConditionalExpression cause.code === "ERR_BUFFER_TOO_LARGE" → false
        - EqualityOperator cause.code === "ERR_BUFFER_TOO_LARGE" → cause.code !== "ERR_BUFFER_TOO_LARGE"
        - StringLiteral "ERR_BUFFER_TOO_LARGE" → ""
        - StringLiteral `inflates to over ${maxBytes} bytes` → ``
        - StringLiteral "is not zlib data" → ""
    - in: deflateStatusList
      class: latitude
      why: The highest level of compression is only recommended.
      mutants:
        - "ObjectLiteral { level: constants.Z_BEST_COMPRESSION } → {}"
    - in: setStatusAt
      class: unused
  aacp/status-publishing.ts:
    - in: createStatusList
      class: latitude
      why: A list may be longer than it needs to be.
      mutants:
        - ArithmeticOperator (size * bits) / 8 → size * bits * 8
    - in: createStatusList
      class: unused
      why: "`bits`"
      mutants:
        - ArithmeticOperator size * bits → size / bits
    - in: loadStatusList
      class: unused
    - in: toStatusList
      class: unused
      mutants:
        - ArithmeticOperator (bytes.length * 8) / bits → bytes.length * 8 * bits
        - ArithmeticOperator bytes.length * 8 → bytes.length / 8
        - ArrowFunction (index) => statusAt(packed, requireBelow(size, index, "index")) → () => undefined
        - ArrowFunction (index, status) => setStatusAt(packed, requireBelo…ndex"), requireBelow(2 ** bits, status, "status")) → () => undefined
    - in: toStatusList
      class: message
      mutants:
        - StringLiteral "index" → ""
        - StringLiteral "index" → ""
        - StringLiteral "status" → ""
    - in: requireBelow
      class: unused
  aacp/status-token.ts:
    - in: authenticateStatusToken
      class: latitude
      why: RFC 8259, section 9, lets a verifier limit the size of a list token. The lower limit here is 64 KB.
      mutants:
        - ArithmeticOperator 2 * policy.maxStatusListBytes + MAX_TOKEN_OVERHEAD → 2 * policy.maxStatusListBytes - MAX_TOKEN_OVERHEAD
        - ArithmeticOperator 2 * policy.maxStatusListBytes → 2 / policy.maxStatusListBytes
    - in: establishStatus
      class: equivalent
      why: checkStatus has returned if there is no `status`.
      mutants:
        - OptionalChaining status?.status_list → status.status_list
    - in: establishStatus
      class: code
      mutants:
        - BlockStatement { if (!(cause instanceof AacpError)) throw cause; …t cannot be used. ${cause.message}`, { cause }); } → {}
        - BooleanLiteral !(cause instanceof AacpError) → cause instanceof AacpError
        - ConditionalExpression !(cause instanceof AacpError) → true
    - in: establishStatus
      class: equivalent
      why: On a well-formed request, nothing else is thrown here.
      mutants:
        - ConditionalExpression !(cause instanceof AacpError) → false
    - in: obtainToken
      class: unused
      why: The adapter always sets `getStatusList`, and it never throws.
      mutants:
        - ConditionalExpression !getStatusList → false
        - BlockStatement { throw new AacpError("status_unavailable", 'The c…a status list, and "getStatusList" is not set'); } → {}
        - BlockStatement { throw new AacpError("status_unavailable", '"getStatusList" failed', { cause }); } → {}
    - in: obtainToken
      class: repeated
      why: decodeJwt refuses anything that is not a string.
      mutants:
        - ConditionalExpression typeof token !== "string" → false
  aacp/values.ts:
    - in: DIGEST_BYTES
      class: latitude
      why: "RFC 6920, section 2: only `sha-256` must be supported."
      mutants:
        - ArrayDeclaration ["sha-384", 48] → []
        - StringLiteral "sha-384" → ""
        - ArrayDeclaration ["sha-512", 64] → []
        - StringLiteral "sha-512" → ""
    - in: parseNi
      class: equivalent
      why: The pattern captures both groups or neither, and `value` stays undefined without a match.
      mutants:
        - ArrayDeclaration [] → ["Stryker was here"]
        - LogicalOperator algorithm === undefined || value === undefined → algorithm === undefined && value === undefined
        - ConditionalExpression algorithm === undefined → false
        - ConditionalExpression value === undefined → false
    - in: isSameNi
      class: repeated
      why: Each known hash has a length of its own, so the bytes differ too.
      mutants:
        - ConditionalExpression left.algorithm === right.algorithm → true
    - in: compareVersions
      class: equivalent
      why: One more round compares 0 with 0.
      mutants:
        - EqualityOperator index < Math.max(lefts.length, rights.length) → index <= Math.max(lefts.length, rights.length)
    - in: compareVersions
      class: equivalent
      why: The difference is not 0 here.
      mutants:
        - EqualityOperator difference < 0n → difference <= 0n
  aacp/verify-options.ts:
    - in: keysOfIssuer
      class: equivalent
      why: The extra item has no `alg`, so it is never chosen.
      mutants:
        - ArrayDeclaration [] → ["Stryker was here"]
  aacp/verify.ts:
    - in: checkPermission
      class: unused
      why: The adapter's `isPermitted` never throws, and returns a boolean.
      mutants:
        - BlockStatement { throw new AacpError("policy_unavailable", '"isPermitted" failed', { cause }); } → {}
        - ConditionalExpression typeof permitted !== "boolean" → false
    - in: applyChecks
      class: limit
      mutants:
        - ConditionalExpression pending → true
  json.ts:
    - in: findNonJson
      class: latitude
      why: It moves the limit of depth by one. The protocol lets a manifest over 12 deep be refused or digested.
      mutants:
        - ArrayDeclaration [] → ["Stryker was here"]
        - EqualityOperator path.length >= MAX_DEPTH → path.length > MAX_DEPTH
    - in: findProblemInValue
      class: equivalent
      why: Parsed JSON contains only plain values.
      mutants:
        - ConditionalExpression typeof value !== "object" → false
        - StringLiteral `a value of type ${typeof value}` → ``
        - ConditionalExpression "toJSON" in value && typeof value.toJSON === "function" → false
        - StringLiteral "toJSON" → ""
        - StringLiteral "function" → ""
        - StringLiteral 'an object with a "toJSON" method' → ""
        - StringLiteral "a sparse array, or an array with named members" → ""
        - StringLiteral "an object that is not plain" → ""
    - in: isPlainArray
      class: equivalent
      why: Parsed JSON contains only plain values.
      mutants:
        - ConditionalExpression names.length === array.length && names.every((name, index) => name === `${index}`) → true
        - LogicalOperator names.length === array.length && names.every((name, index) => name === `${index}`) → names.length === array.length || names.every((name, index) => name === `${index}`)
        - ConditionalExpression names.length === array.length → true
        - ConditionalExpression name === `${index}` → true
    - in: isPlainObject
      class: equivalent
      why: Parsed JSON contains only plain values.
      mutants:
        - ConditionalExpression !prototype || (!Object.getPrototypeOf(prototype) && Object.keys(prototype).length === 0) → true
        - BooleanLiteral !prototype → prototype
        - LogicalOperator !Object.getPrototypeOf(prototype) && Object.keys(prototype).length === 0 → !Object.getPrototypeOf(prototype) || Object.keys(prototype).length === 0
        - ConditionalExpression Object.keys(prototype).length === 0 → true
        - ConditionalExpression inheritsNothing && Reflect.ownKeys(object).length === Object.keys(object).length → true
        - LogicalOperator inheritsNothing && Reflect.ownKeys(object).length === Object.keys(object).length → inheritsNothing || Reflect.ownKeys(object).length === Object.keys(object).length
        - ConditionalExpression Reflect.ownKeys(object).length === Object.keys(object).length → true
  operations.ts:
    - in: reasonFor
      class: equivalent
      why: On a well-formed request, nothing else is thrown here.
      mutants:
        - ConditionalExpression !(error instanceof AacpError) → false
    - in: reasonFor
      class: message
      mutants:
        - "StringLiteral `${error.code}: ${error.message}` → ``"
    - in: statusListsFor
      class: unused
      why: The adapter always sets `status`.
      mutants:
        - ConditionalExpression !status → false
