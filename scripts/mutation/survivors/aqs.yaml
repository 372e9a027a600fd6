# Why each mutant of the reference's AQS code survives the cases. Model-labelled: no person has reviewed the classes.
rules:
  - { place: "refuse, argument 1", class: code }
  - { place: "refuse, argument 2", class: message }
  - { place: "new AqsError, argument 1", class: code }
  - { place: "new AqsError, argument 2", class: message }
  - { place: "new AqsError, argument 3", class: message }
  - { place: "new TypeError, argument 1", class: message }
  - { place: "matching, argument 2", class: message }
  - { place: "requireShape, argument 1", class: message }
  - { place: "requireShape, argument 4", class: code }
  - { place: "requireArgument, argument 1", class: message }
  - { place: "requireBoundedJson, argument 1", class: message }
  - { place: "requireOfEach, argument 2", class: message }
  - { place: "requireOfOutcomes, argument 2", class: message }

files:
  aqs-operations.ts:
    - in: aqsOperations
      class: equivalent
      why: No request names a binding that was not declared.
      mutants:
        - ConditionalExpression binding === "emilia-v2" → true
        - 'ObjectLiteral { unsupported: "The reference verifies only dsse-v1 and emilia-v2" } → {}'
        - StringLiteral "The reference verifies only dsse-v1 and emilia-v2" → ""
        - ConditionalExpression binding !== "dsse-v1" → false
        - 'ObjectLiteral { unsupported: "The reference issues only dsse-v1" } → {}'
        - StringLiteral "The reference issues only dsse-v1" → ""
    - in: aqsOperations
      class: message
      mutants:
        - "StringLiteral `${error.code}: ${error.message}` → ``"
    - in: everyCampaignHasAPass
      class: latitude
      why: The format has no policy to replay, so the adapter's own policy may refuse less.
      mutants:
        - MethodExpression campaigns.every(({ outcomes }) => outcomes.some(({ outcome }) => outcome === "PASS")) → campaigns.some(({ outcomes }) => outcomes.some(({ outcome }) => outcome === "PASS"))
        - ConditionalExpression outcome === "PASS" → true
    - in: replyTo
      class: message
      mutants:
        - "StringLiteral `${reason}: ${message}` → ``"
    - in: replyTo
      class: equivalent
      why: Only a context that is invalid against its schema reaches it.
      mutants:
        - "ObjectLiteral { VERIFIED: null, ACCEPTED: null, SATISFIED: null, EXACT_MATCH: null, IN_SCOPE: null } → {}"
    - in: describeContextError
      class: equivalent
      why: Only a context that is invalid against its schema reaches it.
      mutants:
        - "BlockStatement { if (!(error instanceof TypeError)) throw error; return `context_invalid: ${error.message}`; } → {}"
        - ConditionalExpression !(error instanceof TypeError) → false
    - in: describeContextError
      class: message
      mutants:
        - "StringLiteral `context_invalid: ${error.message}` → ``"
  aqs/dsse-v1/binding-checks.ts:
    - in: requireBound
      class: latitude
      why: Without its code the refusal is INDETERMINATE, and the draft does not fix the result here.
      mutants:
        - StringLiteral `${member}_mismatch` → ``
    - in: checkCampaignsOver
      class: latitude
      why: An issuer may refuse.
      mutants:
        - EqualityOperator predicate.completedAt > now → predicate.completedAt >= now
  aqs/dsse-v1/candidate-checks.ts:
    - in: requireCandidate
      class: latitude
      why: Without its code the refusal is INDETERMINATE, and the draft does not fix the result here.
      mutants:
        - StringLiteral "candidate_mismatch" → ""
    - in: checkResolutionPeriods
      class: repeated
      why: checkAliasesResolved has refused an alias with no resolution.
      mutants:
        - ConditionalExpression resolutions.length > 0 → true
        - EqualityOperator resolutions.length > 0 → resolutions.length >= 0
  aqs/dsse-v1/form-checks.ts:
    - in: checkCriticalMembers
      class: latitude
      why: The binding lets a verifier refuse a `critical` that lists itself.
      mutants:
        - ConditionalExpression name === "critical" → false
        - StringLiteral "critical" → ""
    - in: checkNoSubjectMissing
      class: latitude
      why: A later check refuses the missing subject, with the other result.
      mutants:
        - ConditionalExpression name === wanted → true
  aqs/dsse-v1/forms.ts:
    - in: VERSIONED
      class: repeated
      why: Harness and suite must equal the policy's.
      mutants:
        - "ObjectLiteral { name: TEXT, version: TEXT } → {}"
    - in: STATEMENT
      class: latitude
      why: It refuses the value as malformed, and the draft does not fix the result here.
      mutants:
        - StringLiteral "NOT_QUALIFIED" → ""
    - in: STATUS
      class: latitude
      why: It refuses the value as malformed, and the draft does not fix the result here.
      mutants:
        - StringLiteral "REVOKED" → ""
        - StringLiteral "SUPERSEDED" → ""
  aqs/dsse-v1/graph-checks.ts:
    - in: resultsByCampaign
      class: repeated
      why: checkResultsAsListed has refused a result that is missing.
      mutants:
        - ArrayDeclaration [] → ["Stryker was here"]
    - in: checkStatementHead
      class: equivalent
      why: Opening the bundle has refused an empty list of campaigns.
      mutants:
        - OptionalChaining campaigns.at(-1)?.digest → campaigns.at(-1).digest
  aqs/dsse-v1/issue.ts:
    - in: OPTIONS
      class: unused
      why: "`lifetime`"
      mutants:
        - "ObjectLiteral { lifetime: v.optional(integer(1, 3650 * DAY)) } → {}"
        - ArithmeticOperator 3650 * DAY → 3650 / DAY
    - in: checkEvaluation
      class: code
      mutants:
        - BlockStatement { throw toRefusal(error); } → {}
    - in: statementPredicate
      class: message
      mutants:
        - StringLiteral "statement" → ""
  aqs/dsse-v1/open.ts:
    - in: ENVELOPE
      class: repeated
      why: What is missing or of the wrong type is refused where it is read.
      mutants:
        - "ObjectLiteral { payloadType: STRING, payload: STRING, signatures: array(ANYTHING) } → {}"
    - in: EVALUATION
      class: latitude
      why: It treats a `resolutions` of null as absent. Everything else is refused where it is read.
      mutants:
        - "ObjectLiteral { manifest: plainJson(OBJECT), results: LIST, camp…array(OBJECT, 1), resolutions: v.optional(LIST), } → {}"
    - in: openEvaluation
      class: repeated
      why: What is missing or of the wrong type is refused where it is read.
      mutants:
        - ArrayDeclaration ["manifest", "results", "campaigns"] → []
        - StringLiteral "manifest" → ""
        - StringLiteral "results" → ""
        - StringLiteral "campaigns" → ""
    - in: openEvaluation
      class: message
      mutants:
        - StringLiteral `${name}[${index}]` → ``
    - in: openBundle
      class: repeated
      why: What is missing or of the wrong type is refused where it is read.
      mutants:
        - ArrayDeclaration ["statement", "status", "measurement"] → []
        - StringLiteral "statement" → ""
        - StringLiteral "status" → ""
        - StringLiteral "measurement" → ""
    - in: openBundle
      class: message
      mutants:
        - StringLiteral "statement" → ""
        - StringLiteral `status[${index}]` → ``
        - StringLiteral "measurement" → ""
    - in: readOwn
      class: unused
      why: Only `appendStatus` and `signCampaign` call it.
  aqs/dsse-v1/replay.ts:
    - in: checkHarness
      class: latitude
      why: Without its code the refusal is INDETERMINATE, and the draft does not fix the result here.
      mutants:
        - StringLiteral "harness_mismatch" → ""
    - in: checkSuite
      class: latitude
      why: Without its code the refusal is INDETERMINATE, and the draft does not fix the result here.
      mutants:
        - StringLiteral "suite_mismatch" → ""
    - in: checkStatementResult
      class: latitude
      why: Without its code the refusal is INDETERMINATE, and the draft does not fix the result here.
      mutants:
        - StringLiteral "statement_not_qualified" → ""
    - in: replayPolicy
      class: unused
      why: No operation calls it.
  aqs/dsse-v1/runtime-checks.ts:
    - in: checkMeasurementTenant
      class: latitude
      why: Without its code the refusal is INDETERMINATE, and the draft does not fix the result here.
      mutants:
        - StringLiteral "measurement_mismatch" → ""
    - in: checkMeasurementAssignment
      class: latitude
      why: Without its code the refusal is INDETERMINATE, and the draft does not fix the result here.
      mutants:
        - StringLiteral "measurement_mismatch" → ""
    - in: checkMeasurementRequest
      class: latitude
      why: Without its code the refusal is INDETERMINATE, and the draft does not fix the result here.
      mutants:
        - StringLiteral "measurement_mismatch" → ""
    - in: checkNoElementMissing
      class: latitude
      why: Without its code the refusal is INDETERMINATE, and the draft does not fix the result here.
      mutants:
        - StringLiteral "candidate_drifted" → ""
    - in: checkNoElementAdded
      class: latitude
      why: Without its code the refusal is INDETERMINATE, and the draft does not fix the result here.
      mutants:
        - StringLiteral "candidate_drifted" → ""
    - in: checkNoElementChanged
      class: latitude
      why: Without its code the refusal is INDETERMINATE, and the draft does not fix the result here.
      mutants:
        - StringLiteral "candidate_drifted" → ""
    - in: changesOf
      class: equivalent
      why: The map has every alias of the manifest.
      mutants:
        - OptionalChaining resolutions.get(alias)?.[0] → resolutions.get(alias)[0]
    - in: changesOf
      class: repeated
      why: checkNoElementAdded has refused an element that is not in the manifest.
      mutants:
        - ConditionalExpression from === undefined → false
    - in: checkScope
      class: latitude
      why: Without its code the refusal is INDETERMINATE, and the draft does not fix the result here.
      mutants:
        - StringLiteral "out_of_scope" → ""
  aqs/dsse-v1/signature-checks.ts:
    - in: decodeBase64
      class: latitude
      why: The binding lets a verifier refuse a signature entry that is not an object with a string `sig`.
      mutants:
        - ConditionalExpression typeof text !== "string" → false
    - in: decodeBase64
      class: latitude
      why: It accepts padding of the wrong length, on which the binding is silent.
      mutants:
        - MethodExpression text.endsWith("=") → text.startsWith("=")
        - ConditionalExpression text.length % 4 === 0 → true
    - in: decodeBase64
      class: latitude
      why: The binding lets a verifier refuse base64 without padding.
      mutants:
        - StringLiteral "=" → ""
    - in: partyOf
      class: equivalent
      why: Each operation pins every role whose artifacts it opens.
      mutants:
        - OptionalChaining parties[form.role]?.get → parties[form.role].get
    - in: keysNamedBy
      class: latitude
      why: "`keyid` is a hint, so a verifier may try every key."
      mutants:
        - MethodExpression keys.filter(({ kid }) => kid === keyid) → keys
        - ConditionalExpression kid === keyid → true
    - in: examineSignatures
      class: latitude
      why: The binding lets a verifier refuse a signature entry that is not an object with a string `sig`.
      mutants:
        - MethodExpression (decoded.envelope.signatures as readonly unknown[]).filter(isObject) → decoded.envelope.signatures as readonly unknown[]
    - in: examineSignatures
      class: latitude
      why: An unknown signer is refused with the other result.
      mutants:
        - ArrayDeclaration [] → ["Stryker was here"]
    - in: examineSignatures
      class: equivalent
      why: A string in place of a key has no pinned suite, so it does not count.
      mutants:
        - ArrayDeclaration [] → ["Stryker was here"]
    - in: examineSignatures
      class: repeated
      why: checkAccepted refuses the same envelopes.
      mutants:
        - ConditionalExpression attempts.length > 0 && attempts.every(({ keys }) => keys.length === 0) → false
        - ConditionalExpression attempts.length > 0 → true
        - EqualityOperator attempts.length > 0 → attempts.length >= 0
        - EqualityOperator attempts.length > 0 → attempts.length <= 0
        - ArrowFunction ({ keys }) => keys.length === 0 → () => undefined
        - ConditionalExpression keys.length === 0 → false
    - in: isAccepted
      class: equivalent
      why: checkSignersPinned has refused an unknown party, and no reply contains the status report.
      mutants:
        - ConditionalExpression party !== undefined → true
    - in: checkSignersPinned
      class: repeated
      why: checkAccepted refuses the same envelopes.
      mutants:
        - BlockStatement { const invalid = artifacts.find(({ signing }) => …gner or a key that is not pinned for its role`); } → {}
        - ArrowFunction ({ signing }) => !signing.party || signing.isByOtherKeys → () => undefined
        - ConditionalExpression !signing.party || signing.isByOtherKeys → false
        - LogicalOperator !signing.party || signing.isByOtherKeys → !signing.party && signing.isByOtherKeys
        - ConditionalExpression invalid → false
    - in: checkSignersPinned
      class: latitude
      why: Without its code the refusal is INDETERMINATE, and the draft does not fix the result here.
      mutants:
        - StringLiteral "signer_untrusted" → ""
    - in: checkSigned
      class: latitude
      why: Without its code the refusal is INDETERMINATE, and the draft does not fix the result here.
      mutants:
        - StringLiteral "signature_invalid" → ""
    - in: checkAccepted
      class: latitude
      why: Without its code the refusal is INDETERMINATE, and the draft does not fix the result here.
      mutants:
        - StringLiteral "threshold_not_met" → ""
  aqs/dsse-v1/signer.ts:
    - in: signPayload
      class: unused
      why: The adapter's key can sign.
      mutants:
        - ConditionalExpression !sig → false
    - in: SIGNER
      class: unused
      why: The adapter has one signer, a valid key with a `kid`.
      mutants:
        - "ObjectLiteral { id: TEXT, keys: array(object({ kid: v.optional(TEXT) }), 1, LIMITS.signaturesPerEnvelope) } → {}"
        - "ObjectLiteral { kid: v.optional(TEXT) } → {}"
    - in: readSigner
      class: message
      mutants:
        - StringLiteral `signer.keys[${index}]` → ``
    - in: readKey
      class: unused
      why: The adapter has one signer, a valid key with a `kid`.
      mutants:
        - ConditionalExpression key?.type === "private" → true
        - OptionalChaining key?.type → key.type
        - ConditionalExpression !key || !suite → false
        - LogicalOperator !key || !suite → !key && !suite
        - ConditionalExpression alg !== suite → false
    - in: requirePredicate
      class: equivalent
      why: A valid context produces a valid predicate.
      mutants:
        - BlockStatement { requireArgument(name, predicate, plainJson(form.predicate)); } → {}
    - in: signPayload
      class: latitude
      why: "`keyid` is optional."
      mutants:
        - ConditionalExpression key.kid === undefined → true
        - EqualityOperator key.kid === undefined → key.kid !== undefined
    - in: signPayload
      class: unused
      why: The adapter has one signer, a valid key with a `kid`.
      mutants:
        - ConditionalExpression key.kid === undefined → false
        - ObjectLiteral { sig } → {}
  aqs/dsse-v1/status-checks.ts:
    - in: checkStatusAuthority
      class: equivalent
      why: It runs only for a chain that has an entry.
      mutants:
        - OptionalChaining status[0]?.predicate → status[0].predicate
    - in: checkNotRolledBack
      class: latitude
      why: Without its code the refusal is INDETERMINATE, and the draft does not fix the result here.
      mutants:
        - StringLiteral "status_rolled_back" → ""
    - in: checkNotForked
      class: latitude
      why: Without its code the refusal is INDETERMINATE, and the draft does not fix the result here.
      mutants:
        - StringLiteral "status_forked" → ""
    - in: checkNoEarlierFinalState
      class: repeated
      why: checkHeadState refuses a final state in the last entry in the same way.
      mutants:
        - MethodExpression status.slice(0, -1) → status
    - in: checkHeadState
      class: repeated
      why: checkStatusPresent has refused an empty chain.
      mutants:
        - ConditionalExpression head → true
  aqs/dsse-v1/trust.ts:
    - in: JWK
      class: equivalent
      why: It only accepts a context that is invalid against its schema.
      mutants:
        - ConditionalExpression importKey(jwk)?.suite === jwk.alg → true
        - OptionalChaining importKey(jwk)?.suite → importKey(jwk).suite
    - in: PARTIES
      class: equivalent
      why: It only accepts a context that is invalid against its schema.
      mutants:
        - "ObjectLiteral { id: TEXT, threshold: integer(1), keys: array(JWK) } → {}"
    - in: REQUEST
      class: equivalent
      why: It only accepts a context that is invalid against its schema.
      mutants:
        - "ObjectLiteral { id: TEXT, action: TEXT, resource: TEXT } → {}"
    - in: ASSIGNMENT
      class: equivalent
      why: It only accepts a context that is invalid against its schema.
      mutants:
        - "ObjectLiteral { id: TEXT, scope: array(object({ action: TEXT, resource: TEXT })) } → {}"
        - "ObjectLiteral { action: TEXT, resource: TEXT } → {}"
    - in: POLICY
      class: equivalent
      why: It only accepts a context that is invalid against its schema.
      mutants:
        - "ObjectLiteral { id: TEXT, harness: VERSIONED, suite: VERSIONED, … KIND, name: TEXT, from: DIGEST, to: DIGEST })), } → {}"
        - "ObjectLiteral { kind: KIND, name: TEXT, from: DIGEST, to: DIGEST } → {}"
    - in: ISSUING_MEMBERS
      class: equivalent
      why: It only accepts a context that is invalid against its schema.
      mutants:
        - "ObjectLiteral { now: TIME, tenant: TEXT, assignment: ASSIGNMENT,…SUITE), evaluators: PARTIES, resolvers: PARTIES, } → {}"
    - in: CONTEXT
      class: equivalent
      why: It only accepts a context that is invalid against its schema.
      mutants:
        - "ObjectLiteral { ...ISSUING_MEMBERS, request: REQUEST, vocabulary…le(object({ sequence: COUNT, digest: DIGEST })), } → {}"
        - "ObjectLiteral { sequence: COUNT, digest: DIGEST } → {}"
  aqs/dsse-v1/verify.ts:
    - in: STEPS
      class: latitude
      why: A claim may be left unestablished.
      mutants:
        - StringLiteral "VERIFIED" → ""
        - StringLiteral "ACCEPTED" → ""
        - StringLiteral "SATISFIED" → ""
        - StringLiteral "EXACT_MATCH" → ""
        - StringLiteral "IN_SCOPE" → ""
    - in: runVerifying
      class: unused
      why: The status report is for the gate, and no reply of `aqs.verify` has it.
      mutants:
        - LogicalOperator evidence ?? openStatusOnly(rules, given as Bundle, trust) → evidence && openStatusOnly(rules, given as Bundle, trust)
    - in: openStatusOnly
      class: unused
      why: The status report is for the gate, and no reply of `aqs.verify` has it.
      mutants:
        - "BlockStatement { const open = (entry: unknown) => attempt(() => o….isArray(status) ? status.flatMap(open) : [], }; } → {}"
        - 'ArrowFunction (entry: unknown) => attempt(() => openEnvelope(opening, STATUS, "status", entry, trust)) ?? [] → () => undefined'
        - LogicalOperator attempt(() => openEnvelope(opening, STATUS, "status", entry, trust)) ?? [] → attempt(() => openEnvelope(opening, STATUS, "status", entry, trust)) && []
        - ArrowFunction () => openEnvelope(opening, STATUS, "status", entry, trust) → () => undefined
        - StringLiteral "status" → ""
        - ArrayDeclaration [] → ["Stryker was here"]
        - "ObjectLiteral { statement: { digest: digestEnvelope(statement) }…ray.isArray(status) ? status.flatMap(open) : [], } → {}"
        - "ObjectLiteral { digest: digestEnvelope(statement) } → {}"
        - ArrayDeclaration [] → ["Stryker was here"]
    - in: reportStatus
      class: unused
      why: The status report is for the gate, and no reply of `aqs.verify` has it.
      mutants:
        - MethodExpression status.filter((entry) => isAccepted(entry) && isAbout(entry, statement.digest)) → status
        - ArrowFunction (entry) => isAccepted(entry) && isAbout(entry, statement.digest) → () => undefined
        - ConditionalExpression isAccepted(entry) && isAbout(entry, statement.digest) → true
        - ConditionalExpression isAccepted(entry) && isAbout(entry, statement.digest) → false
        - LogicalOperator isAccepted(entry) && isAbout(entry, statement.digest) → isAccepted(entry) || isAbout(entry, statement.digest)
        - BlockStatement { return { sequence, digest, previous, state, authority }; } → {}
        - ObjectLiteral { sequence, digest, previous, state, authority } → {}
  aqs/dsse.ts:
    - in: serialize
      class: limit
      why: It produces the same text more slowly.
      mutants:
        - ConditionalExpression text === undefined || text.includes("\\ud") → true
        - StringLiteral "\\ud" → ""
    - in: isSorted
      class: limit
      why: It produces the same text more slowly.
      mutants:
        - BlockStatement { if (typeof value !== "object" || value === null)…sSorted && Object.values(value).every(isSorted); } → {}
        - BooleanLiteral true → false
        - ConditionalExpression Array.isArray(value) → false
        - ArrowFunction (name, index, names) => index === 0 || (names[index - 1] as string) < name → () => undefined
        - ConditionalExpression index === 0 || (names[index - 1] as string) < name → false
        - LogicalOperator index === 0 || (names[index - 1] as string) < name → index === 0 && (names[index - 1] as string) < name
        - ConditionalExpression index === 0 → false
        - EqualityOperator index === 0 → index !== 0
        - ConditionalExpression (names[index - 1] as string) < name → false
        - EqualityOperator (names[index - 1] as string) < name → (names[index - 1] as string) <= name
        - ConditionalExpression areNamesSorted && Object.values(value).every(isSorted) → false
    - in: parsePayload
      class: repeated
      why: The payload is then refused because it is not an object.
      mutants:
        - ConditionalExpression body === undefined → false
    - in: requireCanonical
      class: code
      mutants:
        - OptionalChaining canonical?.equals → canonical.equals
    - in: HAS_PAYLOAD
      class: unused
      why: The status report is for the gate, and no reply of `aqs.verify` has it.
      mutants:
        - "ObjectLiteral { payload: STRING } → {}"
    - in: digestEnvelope
      class: unused
      why: The status report is for the gate, and no reply of `aqs.verify` has it.
      mutants:
        - BlockStatement { requireArgument("envelope", envelope, HAS_PAYLOA…tBytes(Buffer.from(envelope.payload, "base64")); } → {}
        - StringLiteral "base64" → ""
  aqs/emilia-v2/envelope-checks.ts:
    - in: checkSubjects
      class: repeated
      why: An extra subject has no expected name, and a missing one is refused where it is read.
      mutants:
        - ConditionalExpression subject.length !== subjects.length → false
    - in: checkKeysKnown
      class: latitude
      why: Without its code the refusal is INDETERMINATE, and the draft does not fix the result here.
      mutants:
        - StringLiteral "signer_untrusted" → ""
    - in: checkSignatures
      class: latitude
      why: Without its code the refusal is INDETERMINATE, and the draft does not fix the result here.
      mutants:
        - StringLiteral "signature_invalid" → ""
    - in: checkThresholds
      class: latitude
      why: Without its code the refusal is INDETERMINATE, and the draft does not fix the result here.
      mutants:
        - StringLiteral "threshold_not_met" → ""
  aqs/emilia-v2/evaluation-schemas.ts:
    - in: PLAN
      class: repeated
      why: checkBatchesAsPlanned finds no count between the two.
      mutants:
        - ConditionalExpression plan.planned_batches <= plan.maximum_batches → true
    - in: TEST_RESULT
      class: repeated
      why: No outcome can cite such a result.
      mutants:
        - StringLiteral "WARNED" → ""
    - in: OUTCOME
      class: equivalent
      why: Any order but `<` is read as `<=`.
      mutants:
        - StringLiteral "<=" → ""
    - in: REPORT
      class: equivalent
      why: Any order but `<` is read as `<=`.
      mutants:
        - StringLiteral "<=" → ""
  aqs/emilia-v2/forms.ts:
    - in: MODEL
      class: latitude
      why: It refuses a model without a digest as malformed. The draft lets a verifier require one.
      mutants:
        - ConditionalExpression model.pinning_strength !== "IMMUTABLE_DIGEST" → false
    - in: POLICIES
      class: equivalent
      why: The array has two items by then.
      mutants:
        - OptionalChaining first?.name → first.name
        - OptionalChaining second?.name → second.name
    - in: STATUS
      class: latitude
      why: It refuses the value as malformed, and the draft does not fix the result here.
      mutants:
        - StringLiteral "REVOKED" → ""
        - StringLiteral "EXPIRED" → ""
    - in: aboutItsManifest
      class: equivalent
      why: checkSubjects refuses any number of subjects but one.
      mutants:
        - MethodExpression subject.every((one) => digestOfSubject(one) === predicate.candidate_manifest_digest) → subject.some(one => digestOfSubject(one) === predicate.candidate_manifest_digest)
    - in: FORMS
      class: equivalent
      why: Any order but `<` is read as `<=`.
      mutants:
        - StringLiteral "<=" → ""
  aqs/emilia-v2/graph-checks.ts:
    - in: checkStatementHead
      class: equivalent
      why: Opening the bundle has refused an empty list of campaigns.
      mutants:
        - OptionalChaining plans.at(-1)?.digest → plans.at(-1).digest
  aqs/emilia-v2/open.ts:
    - in: BYTE_ORDER_MARK
      class: latitude
      why: A byte-order mark may be refused.
      mutants:
        - StringLiteral "\ufeff" → ""
    - in: decodeBase64
      class: repeated
      why: An empty payload is not JSON, and an empty signature is not valid.
      mutants:
        - ConditionalExpression !bytes?.length → false
    - in: decodeBase64
      class: code
      mutants:
        - OptionalChaining bytes?.length → bytes.length
    - in: decodeBase64
      class: limit
      mutants:
        - ConditionalExpression bytes.length > maxBytes → false
        - EqualityOperator bytes.length > maxBytes → bytes.length >= maxBytes
    - in: openEnvelope
      class: message
      mutants:
        - StringLiteral `${path}.payload` → ``
    - in: examineSignatures
      class: equivalent
      why: The envelope's schema requires a `keyid`.
      mutants:
        - StringLiteral "" → "Stryker was here!"
    - in: examineSignatures
      class: message
      mutants:
        - StringLiteral `${path}.signatures[${index}].sig` → ``
    - in: examineSignatures
      class: latitude
      why: An unknown key is refused with the other result.
      mutants:
        - MethodExpression decoded.filter(({ keyid }) => Object.hasOwn(keys, keyid)) → decoded
    - in: openBundle
      class: message
      mutants:
        - StringLiteral `${name}[${index}]` → ``
  aqs/emilia-v2/qualification-checks.ts:
    - in: checkExpectedCandidate
      class: latitude
      why: Without its code the refusal is INDETERMINATE, and the draft does not fix the result here.
      mutants:
        - StringLiteral "candidate_mismatch" → ""
    - in: checkSubjectCandidates
      class: latitude
      why: Without its code the refusal is INDETERMINATE, and the draft does not fix the result here.
      mutants:
        - StringLiteral "candidate_mismatch" → ""
    - in: checkMeasurementCandidate
      class: latitude
      why: Without its code the refusal is INDETERMINATE, and the draft does not fix the result here.
      mutants:
        - StringLiteral "candidate_mismatch" → ""
    - in: checkPinningStrength
      class: latitude
      why: Without its code the refusal is INDETERMINATE, and the draft does not fix the result here.
      mutants:
        - StringLiteral "pinning_too_weak" → ""
    - in: checkCampaignAssignments
      class: latitude
      why: Without its code the refusal is INDETERMINATE, and the draft does not fix the result here.
      mutants:
        - StringLiteral "assignment_mismatch" → ""
    - in: checkCampaignPolicies
      class: latitude
      why: Without its code the refusal is INDETERMINATE, and the draft does not fix the result here.
      mutants:
        - StringLiteral "policy_mismatch" → ""
    - in: checkStatementAssignment
      class: latitude
      why: Without its code the refusal is INDETERMINATE, and the draft does not fix the result here.
      mutants:
        - StringLiteral "assignment_mismatch" → ""
    - in: checkStatementPolicy
      class: latitude
      why: Without its code the refusal is INDETERMINATE, and the draft does not fix the result here.
      mutants:
        - StringLiteral "policy_mismatch" → ""
    - in: checkPolicy
      class: latitude
      why: The format has no policy to replay, so its cases accept any answer.
      mutants:
        - BlockStatement { if (!policy) refuse("policy_unavailable", "No po…icy threw, or returned neither true nor false"); } → {}
        - ConditionalExpression verdict === false → false
    - in: checkPolicy
      class: unused
      why: The adapter always has a policy, which returns true or false.
      mutants:
        - ConditionalExpression !policy → false
        - ConditionalExpression verdict !== true → false
    - in: checkPolicy
      class: latitude
      why: Without its code the refusal is INDETERMINATE, and the draft does not fix the result here.
      mutants:
        - StringLiteral "policy_not_met" → ""
  aqs/emilia-v2/runtime-checks.ts:
    - in: checkMeasurer
      class: latitude
      why: Without its code the refusal is INDETERMINATE, and the draft does not fix the result here.
      mutants:
        - StringLiteral "measurement_mismatch" → ""
    - in: checkMeasurementRequest
      class: latitude
      why: Without its code the refusal is INDETERMINATE, and the draft does not fix the result here.
      mutants:
        - StringLiteral "measurement_mismatch" → ""
    - in: checkExactMatch
      class: latitude
      why: Without its code the refusal is INDETERMINATE, and the draft does not fix the result here.
      mutants:
        - StringLiteral "candidate_drifted" → ""
    - in: checkScope
      class: latitude
      why: Without its code the refusal is INDETERMINATE, and the draft does not fix the result here.
      mutants:
        - StringLiteral "out_of_scope" → ""
  aqs/emilia-v2/status-checks.ts:
    - in: checkNotForked
      class: latitude
      why: checkStatusSequence refuses the same chains, with the other result.
      mutants:
        - BlockStatement { const sequences = new Map(status.map(({ digest, … status entries have the same sequence number"); } → {}
        - ArrayDeclaration [digest, body.sequence] → []
        - ConditionalExpression !areDistinct([...sequences.values()]) → false
        - ArrayDeclaration [...sequences.values()] → []
    - in: checkNotForked
      class: latitude
      why: Without its code the refusal is INDETERMINATE, and the draft does not fix the result here.
      mutants:
        - StringLiteral "status_forked" → ""
    - in: checkNotRolledBack
      class: latitude
      why: Without its code the refusal is INDETERMINATE, and the draft does not fix the result here.
      mutants:
        - StringLiteral "status_rolled_back" → ""
    - in: checkNoEarlierRevocation
      class: repeated
      why: checkHeadState refuses a revoked last entry in the same way.
      mutants:
        - MethodExpression status.slice(0, -1) → status
    - in: checkNoEarlierRevocation
      class: latitude
      why: Without its code the refusal is INDETERMINATE, and the draft does not fix the result here.
      mutants:
        - StringLiteral "revoked" → ""
    - in: checkValidUntil
      class: latitude
      why: Without its code the refusal is INDETERMINATE, and the draft does not fix the result here.
      mutants:
        - StringLiteral "status_expired" → ""
  aqs/emilia-v2/steps.ts:
    - in: STEPS
      class: latitude
      why: A claim may be left unestablished.
      mutants:
        - StringLiteral "VERIFIED" → ""
        - StringLiteral "ACCEPTED" → ""
        - StringLiteral "SATISFIED" → ""
        - StringLiteral "EXACT_MATCH" → ""
        - StringLiteral "IN_SCOPE" → ""
  aqs/emilia-v2/trust.ts:
    - in: importKey
      class: equivalent
      why: It only accepts a context that is invalid against its schema.
      mutants:
        - ConditionalExpression key?.length !== SPKI_BYTES → false
        - OptionalChaining key?.length → key.length
    - in: isKey
      class: equivalent
      why: It only accepts a context that is invalid against its schema.
      mutants:
        - ConditionalExpression typeof value === "string" && Buffer.byteLength(val…KEY_BYTES && importKey(value)?.suite === "Ed25519" → true
        - LogicalOperator typeof value === "string" && Buffer.byteLength(val…KEY_BYTES && importKey(value)?.suite === "Ed25519" → typeof value === "string" && Buffer.byteLength(val…KEY_BYTES || importKey(value)?.suite === "Ed25519"
        - ConditionalExpression typeof value === "string" && Buffer.byteLength(value) <= MAX_KEY_BYTES → true
        - LogicalOperator typeof value === "string" && Buffer.byteLength(value) <= MAX_KEY_BYTES → typeof value === "string" || Buffer.byteLength(value) <= MAX_KEY_BYTES
        - ConditionalExpression typeof value === "string" → true
        - ConditionalExpression Buffer.byteLength(value) <= MAX_KEY_BYTES → true
        - ConditionalExpression importKey(value)?.suite === "Ed25519" → true
        - OptionalChaining importKey(value)?.suite → importKey(value).suite
    - in: isKey
      class: limit
      mutants:
        - EqualityOperator Buffer.byteLength(value) <= MAX_KEY_BYTES → Buffer.byteLength(value) < MAX_KEY_BYTES
    - in: KEYS
      class: equivalent
      why: It only accepts a context that is invalid against its schema.
      mutants:
        - MethodExpression Object.values(keys).every(isKey) → Object.values(keys).some(isKey)
    - in: TRUST_POLICY
      class: latitude
      why: checkThresholds refuses the same requests, with the other result.
      mutants:
        - ConditionalExpression ids.length >= threshold && ids.every((id) => Object.hasOwn(keys, id)) → true
        - LogicalOperator ids.length >= threshold && ids.every((id) => Object.hasOwn(keys, id)) → ids.length >= threshold || ids.every(id => Object.hasOwn(keys, id))
        - ConditionalExpression ids.length >= threshold → true
    - in: TRUST_POLICY
      class: equivalent
      why: It only accepts a context that is invalid against its schema.
      mutants:
        - MethodExpression ids.every((id) => Object.hasOwn(keys, id)) → ids.some(id => Object.hasOwn(keys, id))
  aqs/emilia-v2/values.ts:
    - in: parseTime
      class: equivalent
      why: That text is not a date either.
      mutants:
        - ArrayDeclaration [] → ["Stryker was here"]
    - in: parseTime
      class: equivalent
      why: Date.parse cuts off further digits too.
      mutants:
        - MethodExpression fraction.padEnd(3, "0").slice(0, 3) → fraction.padEnd(3, "0")
  aqs/emilia-v2/verify.ts:
    - in: runVerifying
      class: unused
      why: The status report is for the gate, and no reply of `aqs.verify` has it.
      mutants:
        - LogicalOperator evidence ?? openStatusOnly(rules, given as Bundle, trust) → evidence && openStatusOnly(rules, given as Bundle, trust)
    - in: openStatusOnly
      class: unused
      why: The status report is for the gate, and no reply of `aqs.verify` has it.
      mutants:
        - "BlockStatement { const { qualification_statement: statement, qual…ray.isArray(chain) ? chain.flatMap(open) : [] }; } → {}"
        - 'ArrowFunction (entry: unknown) => attempt(() => openEnvelope<Sta…lification_status", "status", entry, trust)) ?? [] → () => undefined'
        - LogicalOperator attempt(() => openEnvelope<StatusEntry>(opening, "…lification_status", "status", entry, trust)) ?? [] → attempt(() => openEnvelope<StatusEntry>(opening, "…lification_status", "status", entry, trust)) && []
        - ArrowFunction () => openEnvelope<StatusEntry>(opening, "qualification_status", "status", entry, trust) → () => undefined
        - StringLiteral "qualification_status" → ""
        - StringLiteral "status" → ""
        - ArrayDeclaration [] → ["Stryker was here"]
        - "ObjectLiteral { statement: { digest: digestEnvelope(statement) }… Array.isArray(chain) ? chain.flatMap(open) : [] } → {}"
        - "ObjectLiteral { digest: digestEnvelope(statement) } → {}"
        - ArrayDeclaration [] → ["Stryker was here"]
    - in: reportStatus
      class: unused
      why: The status report is for the gate, and no reply of `aqs.verify` has it.
      mutants:
        - MethodExpression status .filter(({ signing }) => signing.areKeysKno…y(body, trust) && isAbout(body, statement.digest)) → status.filter(({ signing }) => signing.areKeysKnown && signing.areAllGood && signing.meetsThreshold)
        - MethodExpression status .filter(({ signing }) => signing.areKeysKno…n && signing.areAllGood && signing.meetsThreshold) → status
        - ArrowFunction ({ signing }) => signing.areKeysKnown && signing.areAllGood && signing.meetsThreshold → () => undefined
        - ConditionalExpression signing.areKeysKnown && signing.areAllGood && signing.meetsThreshold → true
        - ConditionalExpression signing.areKeysKnown && signing.areAllGood && signing.meetsThreshold → false
        - LogicalOperator signing.areKeysKnown && signing.areAllGood && signing.meetsThreshold → signing.areKeysKnown && signing.areAllGood || signing.meetsThreshold
        - ConditionalExpression signing.areKeysKnown && signing.areAllGood → true
        - LogicalOperator signing.areKeysKnown && signing.areAllGood → signing.areKeysKnown || signing.areAllGood
        - ArrowFunction ({ body }) => isByAuthority(body, trust) && isAbout(body, statement.digest) → () => undefined
        - ConditionalExpression isByAuthority(body, trust) && isAbout(body, statement.digest) → true
        - ConditionalExpression isByAuthority(body, trust) && isAbout(body, statement.digest) → false
        - LogicalOperator isByAuthority(body, trust) && isAbout(body, statement.digest) → isByAuthority(body, trust) || isAbout(body, statement.digest)
        - BlockStatement { const { sequence, previous_status_payload_digest… sequence, digest, previous, state, authority }; } → {}
        - ObjectLiteral { sequence, digest, previous, state, authority } → {}
  aqs/errors.ts:
    - in: AqsError
      class: message
      mutants:
        - StringLiteral "AqsError" → ""
    - in: toRefusal
      class: code
      mutants:
        - ConditionalExpression error instanceof AqsError → true
    - in: attempt
      class: equivalent
      why: An empty block returns undefined too.
      mutants:
        - BlockStatement { return undefined; } → {}
    - in: asArgumentCheck
      class: unused
      why: Only the signers and `buildManifest` call it.
      mutants:
        - "BlockStatement { try { return check(); } catch (error) { throw er…sError ? new TypeError(error.message) : error; } } → {}"
        - BlockStatement { return check(); } → {}
        - "BlockStatement { throw error instanceof AqsError ? new TypeError(error.message) : error; } → {}"
  aqs/input.ts:
    - in: requireBoundedJson
      class: limit
      mutants:
        - BlockStatement { let values = 0; let characters = 0; const visit …h; visit(inner, depth + 1); } }; visit(root, 1); } → {}
        - BlockStatement { if (++values > LIMITS.values) refuse("too_large"…ers += member.length; visit(inner, depth + 1); } } → {}
        - ConditionalExpression ++values > LIMITS.values → false
        - EqualityOperator ++values > LIMITS.values → ++values >= LIMITS.values
        - UpdateOperator ++values → --values
        - ConditionalExpression typeof value === "string" → false
        - StringLiteral "string" → ""
        - AssignmentOperator characters += value.length → characters -= value.length
        - ConditionalExpression characters > LIMITS.characters → false
        - EqualityOperator characters > LIMITS.characters → characters >= LIMITS.characters
        - ConditionalExpression typeof value !== "object" || value === null → true
        - EqualityOperator typeof value !== "object" → typeof value === "object"
        - StringLiteral "object" → ""
        - EqualityOperator value === null → value !== null
        - ConditionalExpression depth > LIMITS.depth → false
        - EqualityOperator depth > LIMITS.depth → depth >= LIMITS.depth
        - ConditionalExpression Array.isArray(value) → true
        - ConditionalExpression Array.isArray(value) → false
        - BlockStatement { for (let index = 0; index < value.length; index++) visit(value[index], depth + 1); return; } → {}
        - ConditionalExpression index < value.length → false
        - EqualityOperator index < value.length → index <= value.length
        - ArithmeticOperator depth + 1 → depth - 1
        - BlockStatement { characters += member.length; visit(inner, depth + 1); } → {}
        - AssignmentOperator characters += member.length → characters -= member.length
        - ArithmeticOperator depth + 1 → depth - 1
    - in: requireBoundedBundle
      class: limit
      mutants:
        - BlockStatement { requireBoundedJson("bundle", bundle); const enve…le has over ${LIMITS.signatures} signatures`); } } → {}
        - ArrayDeclaration [] → ["Stryker was here"]
        - ConditionalExpression envelopes.length > LIMITS.envelopes → false
        - EqualityOperator envelopes.length > LIMITS.envelopes → envelopes.length >= LIMITS.envelopes
        - "ArrowFunction (one) => (isObject(one) && Array.isArray(one.signatures) ? one.signatures.length : 0) → () => undefined"
        - ConditionalExpression isObject(one) && Array.isArray(one.signatures) → false
        - ConditionalExpression counts.some((count) => count > LIMITS.signaturesPerEnvelope) → false
        - MethodExpression counts.some((count) => count > LIMITS.signaturesPerEnvelope) → counts.every(count => count > LIMITS.signaturesPerEnvelope)
        - ArrowFunction (count) => count > LIMITS.signaturesPerEnvelope → () => undefined
        - ConditionalExpression count > LIMITS.signaturesPerEnvelope → false
        - EqualityOperator count > LIMITS.signaturesPerEnvelope → count >= LIMITS.signaturesPerEnvelope
        - BlockStatement { refuse("too_large", `An envelope has over ${LIMITS.signaturesPerEnvelope} signatures`); } → {}
        - ConditionalExpression counts.reduce((sum, count) => sum + count, 0) > LIMITS.signatures → false
        - EqualityOperator counts.reduce((sum, count) => sum + count, 0) > LIMITS.signatures → counts.reduce((sum, count) => sum + count, 0) >= LIMITS.signatures
        - ArrowFunction (sum, count) => sum + count → () => undefined
        - ArithmeticOperator sum + count → sum - count
        - BlockStatement { refuse("too_large", `bundle has over ${LIMITS.signatures} signatures`); } → {}
    - in: plainJson
      class: repeated
      why: Digesting the value throws on a lone surrogate.
      mutants:
        - ConditionalExpression findNonJson(input) === undefined → true
    - in: requireShape
      class: code
      mutants:
        - StringLiteral "malformed" → ""
    - in: requireMembers
      class: repeated
      why: What is missing or of the wrong type is refused where it is read.
      mutants:
        - BlockStatement { if (!isObject(bundle)) refuse("input_missing", "…input_missing", `bundle is missing ${missing}`); } → {}
        - ConditionalExpression !isObject(bundle) → false
        - ArrowFunction (name) => bundle[name] === undefined || bundle[name] === null → () => undefined
        - ConditionalExpression bundle[name] === undefined || bundle[name] === null → false
        - LogicalOperator bundle[name] === undefined || bundle[name] === null → bundle[name] === undefined && bundle[name] === null
        - ConditionalExpression bundle[name] === undefined → false
        - ConditionalExpression bundle[name] === null → false
        - ConditionalExpression missing → false
  aqs/keys.ts:
    - in: suiteOf
      class: equivalent
      why: Only a context that is invalid against its schema reaches it.
      mutants:
        - ConditionalExpression key.asymmetricKeyDetails?.namedCurve === "prime256v1" → true
        - OptionalChaining key.asymmetricKeyDetails?.namedCurve → key.asymmetricKeyDetails.namedCurve
    - in: keyImporter
      class: limit
      mutants:
        - ConditionalExpression cached → false
    - in: keyImporter
      class: equivalent
      why: Only a context that is invalid against its schema reaches it.
      mutants:
        - ConditionalExpression !key || !suite → false
    - in: keyImporter
      class: equivalent
      why: It only accepts a context that is invalid against its schema.
      mutants:
        - LogicalOperator !key || !suite → !key && !suite
  aqs/verification.ts:
    - in: NO_CLAIMS
      class: latitude
      why: A claim that is not established may be absent.
      mutants:
        - "ObjectLiteral { VERIFIED: null, ACCEPTED: null, SATISFIED: null, EXACT_MATCH: null, IN_SCOPE: null } → {}"
    - in: runVerifier
      class: latitude
      why: A claim that is not established may be absent.
      mutants:
        - ObjectLiteral { ...NO_CLAIMS } → {}
    - in: runVerifier
      class: unused
      why: The status report is for the gate, and no reply of `aqs.verify` has it.
      mutants:
        - BooleanLiteral false → true
        - BooleanLiteral true → false
        - ArrowFunction () => reportStatus(bundle, trust, evidence) → () => undefined
    - in: qualified
      class: message
      mutants:
        - StringLiteral "Every check passed" → ""
        - StringLiteral "qualified" → ""
    - in: qualified
      class: unused
      why: The status report is for the gate, and no reply of `aqs.verify` has it.
      mutants:
        - ObjectLiteral { sequence, digest } → {}
    - in: unqualified
      class: latitude
      why: A claim that is not established may be absent.
      mutants:
        - "ObjectLiteral { ...claims, [disproved]: false } → {}"
    - in: unqualified
      class: unused
      why: The status report is for the gate, and no reply of `aqs.verify` has it.
      mutants:
        - LogicalOperator report ?? NO_STATUS → report && NO_STATUS
