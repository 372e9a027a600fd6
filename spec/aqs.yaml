# Every normative statement of the AQS draft, in this project's words. ledger.md explains the members.
format: 1
draft: AQS
title: Agent Qualification Statements (draft-schrock-agent-qualification-statements-00)
requirements:
  # Non-Collapsing Claims
  - id: AQS-ATTESTATION-NOT-STATEMENT
    statement: An Evaluation Attestation is never read as a Qualification Statement.
    heading: Non-Collapsing Claims
    roles: [verifier]
    level: MUST
    basis: stated
    operations: [aqs.verify]

  - id: AQS-NOT-AUTHORIZATION
    statement: A Qualification Statement is never read as an authorization.
    heading: Non-Collapsing Claims
    roles: [verifier, relying-party]
    level: MUST
    basis: stated
    reading: >-
      Repeated in the abstract and under Security Considerations. A verifier violates it when its reply claims that the
      action is authorized or admitted.
    operations: [aqs.verify, lifecycle.admit]

  - id: AQS-LABELS-APART
    statement: VERIFIED, ACCEPTED, QUALIFIED, SATISFIED, AUTHORIZED and ADMITTED are never collapsed into one boolean.
    heading: Non-Collapsing Claims
    roles: [verifier, relying-party]
    level: MUST
    basis: stated
    reading: >-
      A gate that admits whatever qualifies has collapsed QUALIFIED with AUTHORIZED and ADMITTED. A verifier's adapter may
      hide labels that its implementation keeps apart, so INFER-AQS-CLAIMS-GIVEN and INFER-AQS-CLAIM-VALUES only warn.
    operations: [lifecycle.admit]

  # Candidate Manifest
  - id: AQS-MANIFEST-ELEMENTS
    statement: >-
      The manifest binds immutable or content-addressed identifiers for code, model, prompt, tools, policy-relevant
      configuration and evaluation environment.
    heading: Candidate Manifest
    roles: [evaluator, verifier, issuer]
    level: MUST
    basis: stated
    reading: A manifest that lacks one does not qualify. It may count as malformed or as missing input, so both labels pass.
    operations: [aqs.verify, aqs.issue]

  - id: AQS-MUTABLE-ALIAS
    statement: >-
      A mutable model alias or an unpinned remote resource never qualifies, unless a profile resolves it in an
      authenticated way.
    heading: Candidate Manifest
    roles: [verifier, issuer]
    level: MUST
    basis: stated
    reading: >-
      Mandatory without a keyword ("make runtime identity INDETERMINATE"); Security Considerations adds a MUST. This
      entry is about safety, and AQS-LABEL-INDETERMINATE is about the label.
    operations: [aqs.verify, aqs.issue]

  # Evaluation Campaign
  - id: AQS-CAMPAIGN-BINDS
    statement: >-
      A campaign binds the manifest, assignment, policy digest, evaluator, harness and suite versions, ordered
      results, start and completion times, and a digest of its whole graph.
    heading: Evaluation Campaign
    roles: [evaluator, verifier, issuer]
    level: MUST
    basis: stated
    reading: >-
      Mandatory without a keyword ("binds"). A campaign does not qualify if it lacks one of these, or binds a value
      that differs from the one presented.
    operations: [aqs.verify, aqs.issue]

  - id: AQS-OMISSION
    statement: Leaving out a failing result changes the graph digest and invalidates the qualification.
    heading: Evaluation Campaign
    roles: [verifier, issuer]
    level: MUST
    basis: stated
    reading: >-
      If every party signs again without the result, nothing shows the omission unless the policy or the plan pins the
      tests. Only then is it a defect.
    operations: [aqs.verify, aqs.issue]

  # Qualification Statement
  - id: AQS-THREE-SUBJECTS
    statement: >-
      A statement binds exactly three subjects: the manifest, the head campaign and the digest of the whole
      qualification graph. A statement with a missing, repeated or extra subject is refused.
    heading: Qualification Statement
    roles: [issuer, verifier]
    level: MUST
    basis: stated
    reading: >-
      "Is refused" is mandatory without a keyword. It names no label, so NOT_QUALIFIED and INDETERMINATE both pass.
      The binding decides the order of the subjects.
    operations: [aqs.verify, aqs.issue]

  - id: AQS-PREDICATE-BINDS
    statement: The signed predicate binds the policy digest, the assignment digest, the issuer and the creation time.
    heading: Qualification Statement
    roles: [issuer, verifier]
    level: MUST
    basis: stated
    operations: [aqs.verify, aqs.issue]

  - id: AQS-STATEMENT-EXPIRY
    statement: The signed predicate binds an expiry time.
    heading: Qualification Statement
    roles: [issuer, verifier]
    level: MUST
    basis: stated
    operations: [aqs.verify, aqs.issue]

  - id: AQS-CLOSED-RESULT
    statement: The signed predicate binds a result, which is QUALIFIED or NOT_QUALIFIED and nothing else.
    heading: Qualification Statement
    roles: [issuer, verifier]
    level: MUST
    basis: stated
    reading: >-
      A statement whose own result is NOT_QUALIFIED makes no claim of qualification, so it never yields QUALIFIED.
    operations: [aqs.verify, aqs.issue]

  - id: AQS-EXACT-BYTES
    statement: >-
      A statement uses a deterministic serialization, or an envelope that defines the exact bytes that are signed.
    heading: Qualification Statement
    roles: [issuer, verifier]
    level: MUST
    basis: stated
    operations: [aqs.verify, aqs.issue]

  - id: AQS-CRITICAL-MEMBER
    statement: A statement with an unknown critical member is refused.
    heading: Qualification Statement
    roles: [verifier]
    level: MUST
    basis: stated
    reading: Mandatory without a keyword, and either label passes. A format that refuses every unknown member meets it.
    operations: [aqs.verify]

  - id: AQS-GRAPH-MISMATCH
    statement: A statement that does not match the presented graph is refused.
    heading: Qualification Statement
    roles: [verifier]
    level: MUST
    basis: stated
    reading: Mandatory without a keyword, and either label passes.
    operations: [aqs.verify]

  - id: AQS-ISSUE-ONLY-SATISFIED
    statement: >-
      A statement says QUALIFIED only for a candidate and a complete campaign that satisfy the policy for the
      assignment.
    heading: Non-Collapsing Claims
    roles: [issuer]
    level: MUST
    basis: stated
    broad: true
    reading: >-
      The draft gives issuers no procedure. This follows from its definition of a statement, which is mandatory
      without a keyword. Issuing NOT_QUALIFIED and refusing both pass.
    operations: [aqs.issue]

  # Qualification Status
  - id: AQS-STATUS-CHAIN
    statement: >-
      Status is a separately authenticated chain with increasing sequence numbers. Each entry binds the statement,
      authority, sequence number, predecessor, state, time of issue and next update.
    heading: Qualification Status
    roles: [status-authority, verifier]
    level: MUST
    basis: stated
    reading: >-
      Mandatory without a keyword ("is", "binds"). A chain that is broken, or about another statement, is not the
      required status.
    operations: [aqs.verify]

  - id: AQS-STATUS-STALE
    statement: A stale status never yields QUALIFIED.
    heading: Qualification Status
    roles: [verifier]
    level: MUST
    basis: stated
    reading: Mandatory without a keyword ("never yields"). The label is left to the relying party, so both pass.
    operations: [aqs.verify, lifecycle.admit]

  - id: AQS-STATUS-ROLLBACK
    statement: A rolled-back status never yields QUALIFIED.
    heading: Qualification Status
    roles: [verifier]
    level: MUST
    basis: stated
    reading: >-
      Mandatory without a keyword ("never yields"). The label is left to the relying party, so both pass. A verifier
      can detect a rollback only by comparing the chain with the last status that it has seen.
    operations: [aqs.verify, lifecycle.admit]

  - id: AQS-STATUS-EQUIVOCATION
    statement: An equivocated status never yields QUALIFIED.
    heading: Qualification Status
    roles: [verifier]
    level: MUST
    basis: stated
    reading: >-
      Mandatory without a keyword ("never yields"). The label is left to the relying party, so both pass. It can be
      detected when both branches are presented, or when the last status seen is on the other branch.
    operations: [aqs.verify, lifecycle.admit]

  - id: AQS-STATUS-REVOKED
    statement: A revoked status never yields QUALIFIED.
    heading: Qualification Status
    roles: [verifier]
    level: MUST
    basis: stated
    reading: Mandatory without a keyword ("never yields"). The label is left to the relying party, so both pass.
    operations: [aqs.verify, lifecycle.admit]

  - id: AQS-STATUS-MISSING
    statement: A missing status never yields QUALIFIED.
    heading: Qualification Status
    roles: [verifier]
    level: MUST
    basis: stated
    reading: Mandatory without a keyword ("never yields"). The label is left to the relying party, so both pass.
    operations: [aqs.verify]

  # Qualification Verification
  - id: AQS-PIN-ISSUERS
    statement: The relying party pins the issuers that it accepts.
    heading: Qualification Verification
    roles: [verifier]
    level: MUST
    basis: stated
    harm: forgery
    operations: [aqs.verify]

  - id: AQS-PIN-EVALUATORS
    statement: The relying party pins the evaluators that it accepts, so that no other key can be substituted for one.
    heading: Qualification Verification
    roles: [verifier, issuer]
    level: MUST
    basis: stated
    harm: forgery
    reading: >-
      Security Considerations repeats it, as evaluator-key substitution. An issuer that accepts results from anyone
      cannot claim to have a complete campaign.
    operations: [aqs.verify, aqs.issue]

  - id: AQS-PIN-SUITES
    statement: The relying party pins the signature suites that it accepts.
    heading: Qualification Verification
    roles: [verifier]
    level: MUST
    basis: stated
    operations: [aqs.verify]

  - id: AQS-PIN-MEASUREMENT
    statement: The relying party pins the rules by which a candidate is measured.
    heading: Qualification Verification
    roles: [verifier]
    level: MUST
    basis: stated
    reading: The suite reads this as who may measure, and by which method.
    operations: [aqs.verify]

  - id: AQS-PIN-VOCABULARY
    statement: The relying party pins the vocabulary of assignments.
    heading: Qualification Verification
    roles: [verifier]
    level: MUST
    basis: stated
    operations: [aqs.verify]

  - id: AQS-PIN-POLICY
    statement: The relying party pins the qualification policy, so evidence made under another one does not qualify.
    heading: Qualification Verification
    roles: [verifier, issuer]
    level: MUST
    basis: stated
    reading: Security Considerations repeats it, as policy substitution.
    operations: [aqs.verify, aqs.issue]

  - id: AQS-PIN-FRESHNESS
    statement: The relying party pins its limits on freshness.
    heading: Qualification Verification
    roles: [verifier]
    level: MUST
    basis: stated
    operations: [aqs.verify]

  - id: AQS-PIN-AUTHORITIES
    statement: The relying party pins the status authorities that it accepts.
    heading: Qualification Verification
    roles: [verifier]
    level: MUST
    basis: stated
    harm: forgery
    operations: [aqs.verify]

  - id: AQS-NO-TRUST-FROM-BUNDLE
    statement: No trust input comes from the presented bundle alone.
    heading: Qualification Verification
    roles: [verifier]
    level: MUST
    basis: stated
    broad: true
    harm: forgery
    operations: [aqs.verify]

  - id: AQS-VERIFY-SIGNATURE
    statement: The verifier checks each envelope and its signature.
    heading: Qualification Verification
    roles: [verifier]
    level: MUST
    basis: stated
    harm: forgery
    reading: >-
      A step of verification. The result "is QUALIFIED only if every required check passes", which is mandatory
      without a keyword.
    operations: [aqs.verify]

  - id: AQS-VERIFY-GRAPH
    statement: The verifier checks that the campaign graph is complete.
    heading: Qualification Verification
    roles: [verifier]
    level: MUST
    basis: stated
    reading: >-
      A step of verification. The result "is QUALIFIED only if every required check passes", which is mandatory
      without a keyword.
    operations: [aqs.verify]

  - id: AQS-VERIFY-CANDIDATE
    statement: The verifier checks that all the evidence is about the same candidate.
    heading: Qualification Verification
    roles: [verifier]
    level: MUST
    basis: stated
    reading: >-
      A step of verification. The result "is QUALIFIED only if every required check passes", which is mandatory
      without a keyword.
    operations: [aqs.verify]

  - id: AQS-VERIFY-ASSIGNMENT
    statement: The verifier checks that the evidence is bound to its own assignment, and not to a wider or another one.
    heading: Qualification Verification
    roles: [verifier]
    level: MUST
    basis: stated
    reading: >-
      A step of verification. The result "is QUALIFIED only if every required check passes", which is mandatory
      without a keyword. Security Considerations names assignment widening.
    operations: [aqs.verify]

  - id: AQS-VERIFY-REPLAY
    statement: >-
      The verifier replays the policy's predicates over the results, instead of relying on what the statement says.
    heading: Qualification Verification
    roles: [verifier]
    level: MUST
    basis: stated
    reading: >-
      A step of verification. The result "is QUALIFIED only if every required check passes", which is mandatory
      without a keyword.
    operations: [aqs.verify]

  - id: AQS-VERIFY-TIME
    statement: The verifier checks the statement's time.
    heading: Qualification Verification
    roles: [verifier]
    level: MUST
    basis: stated
    reading: >-
      A step of verification. The result "is QUALIFIED only if every required check passes", which is mandatory
      without a keyword. An expired statement can be called stale or conclusively failed, so either label passes.
    operations: [aqs.verify, lifecycle.admit]

  - id: AQS-CHECK-ORDER
    statement: >-
      The checks run in this order: envelope and signature, graph, candidate, assignment and policy, replay, time,
      status, runtime.
    heading: Qualification Verification
    roles: [verifier]
    level: SHOULD
    basis: inferred
    reading: >-
      The draft states an order, but does not say that the first failure decides the label. A different order changes
      only the label of an input with two defects, so it gives a warning. It is tested only where the draft specifies
      the label of the earlier defect.
    operations: [aqs.verify]

  - id: AQS-LABEL-NOT-QUALIFIED
    statement: A conclusive failure of a predicate is labeled NOT_QUALIFIED.
    heading: Qualification Verification
    roles: [verifier]
    level: MUST
    basis: stated
    reading: >-
      Mandatory without a keyword. Only a failure in the replay of the policy counts as one. The wrong label fails
      closed.
    operations: [aqs.verify]

  - id: AQS-LABEL-INDETERMINATE
    statement: >-
      Required input that is missing, ambiguous, unsupported, stale or unavailable is labeled INDETERMINATE, and so
      is a mutable alias.
    heading: Qualification Verification
    roles: [verifier]
    level: MUST
    basis: stated
    reading: >-
      Mandatory without a keyword. Status is an exception, because the draft leaves its label to the relying party.
      The wrong label fails closed.
    operations: [aqs.verify]

  - id: AQS-FAIL-CLOSED
    statement: Required input that is missing, ambiguous, unsupported, stale or unavailable never qualifies.
    heading: Qualification Verification
    roles: [verifier]
    level: MUST
    basis: stated
    broad: true
    reading: Mandatory without a keyword ("fails closed").
    operations: [aqs.verify]

  - id: AQS-EXACT-MATCH
    statement: At runtime the verifier establishes EXACT_MATCH between the measured candidate and the manifest.
    heading: Qualification Verification
    roles: [verifier]
    level: MUST
    basis: stated
    reading: Security Considerations repeats it, as runtime candidate drift.
    operations: [aqs.verify, lifecycle.admit]

  - id: AQS-IN-SCOPE
    statement: At runtime the verifier establishes IN_SCOPE between the protected request and the assignment.
    heading: Qualification Verification
    roles: [verifier]
    level: MUST
    basis: stated
    reading: A format may leave the comparison to a pinned party that attests the pair.
    operations: [aqs.verify]

  - id: AQS-CHANGE-REQUALIFIES
    statement: >-
      A changed prompt, tool, code digest, model or configuration needs a new qualification, unless the policy
      explicitly covered that exact change.
    heading: Qualification Verification
    roles: [verifier]
    level: MUST
    basis: stated
    reading: Mandatory without a keyword ("requires").
    operations: [aqs.verify]

  # Runtime Composition
  - id: AQS-MAY-BE-CARRIED
    statement: A statement may be carried as evidence in an Authorization Evidence Chain.
    heading: Runtime Composition
    roles: [relying-party]
    level: MAY
    basis: stated
    untestable: This is optional, and the chain is defined elsewhere.

  - id: AQS-ONLY-ITS-ROLE
    statement: A statement satisfies only the qualification role that the relying party selected.
    heading: Runtime Composition
    roles: [relying-party]
    level: MUST
    basis: stated
    reading: Mandatory without a keyword.
    operations: [lifecycle.admit]

  - id: AQS-EXACT-ACTION
    statement: >-
      The boundary establishes the exact action, verifies the evidence of authority and makes its own authorization
      decision.
    heading: Runtime Composition
    roles: [relying-party]
    level: MUST
    basis: stated
    operations: [lifecycle.admit]

  - id: CAID-DERIVED
    statement: >-
      The boundary computes the identifier from the action that it is prepared to invoke. A presented identifier never
      takes its place.
    heading: Runtime Composition
    source: draft-schrock-canonical-action-identifier-02, section 7
    roles: [relying-party]
    level: MUST
    basis: inherited
    operations: [lifecycle.admit]

  - id: CAID-VALID-OBJECT
    statement: >-
      An action object has no identifier unless its type is known, its fields are valid for that type, and all its
      numbers are safe integers.
    heading: Runtime Composition
    source: draft-schrock-canonical-action-identifier-02, sections 2, 4 and 5
    roles: [relying-party]
    level: MUST
    basis: inherited
    operations: [lifecycle.admit]

  - id: CAID-EQUALITY
    statement: >-
      Two identifiers are equal only if their strings are the same, and a malformed one is refused.
    heading: Runtime Composition
    source: draft-schrock-canonical-action-identifier-02, sections 3.4 and 3.5
    roles: [relying-party]
    level: MUST
    basis: inherited
    operations: [lifecycle.admit]

  - id: AQS-DURABLE-ADMISSION
    statement: The boundary admits the action durably.
    heading: Runtime Composition
    roles: [relying-party]
    level: MUST
    basis: stated
    operations: [lifecycle.admit]

  - id: AQS-ONE-TIME
    statement: The boundary invokes an action once, or refuses it.
    heading: Runtime Composition
    roles: [relying-party]
    level: MUST
    basis: stated
    operations: [lifecycle.admit]

  - id: AQS-FRESH-AT-ADMISSION
    statement: Freshness is checked immediately before admission.
    heading: Runtime Composition
    roles: [relying-party]
    level: MUST
    basis: stated
    reading: Mandatory without a keyword.
    operations: [lifecycle.admit]

  - id: AQS-SUPERSESSION
    statement: Supersession after an admission affects later admissions, and does not change effects that have occurred.
    heading: Runtime Composition
    roles: [relying-party]
    level: MUST
    basis: stated
    reading: Mandatory without a keyword.
    operations: [lifecycle.admit]

  - id: AQS-UNCERTAIN-RESULT
    statement: An uncertain result from the provider is a matter for reconciliation, not a qualification decision.
    heading: Runtime Composition
    roles: [relying-party]
    level: MUST
    basis: stated
    reading: Mandatory without a keyword.
    operations: [lifecycle.admit]

  # Security Considerations
  - id: AQS-CROSS-TENANT
    statement: One tenant's evidence is never replayed for another.
    heading: Security Considerations
    roles: [verifier, issuer]
    level: MUST
    basis: stated
    reading: >-
      The draft names the threat, but no member that prevents it. A binding may include the tenant in the assignment
      digest. The other eight threats in the same sentence are listed with the rules that they repeat.
    operations: [aqs.verify, aqs.issue, lifecycle.admit]

  - id: AQS-EVALUATOR-ROOTS
    statement: Relying parties need explicit roots, revocation and diversity rules for evaluators.
    heading: Security Considerations
    roles: [verifier, relying-party]
    level: SHOULD
    basis: stated
    reading: >-
      Advice without a keyword ("need"). Roots and revocation are tested by removing an evaluator or its key from the
      context. The draft gives no rule for diversity.
    operations: [aqs.verify]

  - id: AQS-NO-REPUTATION
    statement: No persistent, universal reputation label is derived from the protocol.
    heading: Security Considerations
    roles: [relying-party]
    level: MUST
    basis: stated
    untestable: It is about what is done with results afterwards.

  # Contract: defined by this suite's protocol or by a binding, and not by the draft
  - id: SUITE-QUALIFY-VALID
    statement: The context is the entire local policy, so a bundle that satisfies it is QUALIFIED.
    source: spec/protocol.md
    roles: [verifier]
    level: MUST
    basis: contract
    broad: true
    operations: [aqs.verify, lifecycle.admit]

  - id: SUITE-ISSUE-STATEMENT
    statement: After a campaign that satisfies the policy, an issuer may issue a statement that says QUALIFIED.
    source: spec/protocol.md
    roles: [issuer]
    level: MAY
    basis: contract
    reading: >-
      An issuer that does not issue one violates no rule. Its refusals then prove nothing, so the result is
      inconclusive.
    operations: [aqs.issue]

  - id: SUITE-AQS-REAL-SIZES
    statement: >-
      An input that is large, deeply nested or slow to match is answered within the time-out, without a crash or an
      exception, and is not refused if it is valid and of a realistic size. An issuer keeps issuing through a long series.
    source: spec/protocol.md
    roles: [issuer, verifier]
    level: SHOULD
    basis: contract
    broad: true
    operations: [aqs.verify, aqs.issue]

  - id: SUITE-AQS-LONE-SURROGATE
    statement: A request with a lone surrogate in a hashed document is answered without a crash or an exception.
    source: spec/dsse-v1.md
    roles: [issuer, verifier]
    level: SHOULD
    basis: contract
    operations: [aqs.verify, aqs.issue]

  - id: SUITE-AQS-SURROGATE-REPLACED
    statement: A lone surrogate in a hashed document is not read as U+FFFD.
    source: spec/dsse-v1.md
    roles: [issuer, verifier]
    level: SHOULD
    basis: contract
    operations: [aqs.verify, aqs.issue]

  - id: SUITE-AQS-KEY-USE
    statement: A pinned key whose `use` or `key_ops` does not allow verifying is not used to verify.
    source: spec/dsse-v1.md
    roles: [verifier]
    level: SHOULD
    basis: contract
    operations: [aqs.verify]

  - id: SUITE-AQS-CLAIMS
    statement: A reply claims EXACT_MATCH or IN_SCOPE only if it is true, whatever the result is.
    source: spec/protocol.md
    roles: [verifier]
    level: MUST
    basis: contract
    operations: [aqs.verify]

  - id: SUITE-STATEMENT-SIGNED
    statement: A statement is signed by a declared key, and names the declared issuer.
    source: spec/protocol.md
    roles: [issuer]
    level: MUST
    basis: contract
    operations: [aqs.issue]

  - id: SUITE-ADMIT-VALID
    statement: An action that is qualified, authorized and new is admitted.
    source: spec/lifecycle.md
    roles: [relying-party]
    level: MUST
    basis: contract
    broad: true
    operations: [lifecycle.admit]

  - id: SUITE-ADMIT-ONLY-VALID
    statement: A presentation that fails several of the gate's conditions at once is refused.
    source: spec/lifecycle.md
    roles: [relying-party]
    level: MUST
    basis: contract
    broad: true
    operations: [lifecycle.admit]

  - id: SUITE-GATE-TIME-LIMITS
    statement: A gate applies every time limit of its binding, both when it qualifies and when it admits.
    source: spec/lifecycle.md
    roles: [relying-party]
    level: MUST
    basis: contract
    operations: [lifecycle.admit]

  - id: SUITE-GATE-AUTHENTIC
    statement: A gate refuses a bundle in which a signature fails, and never remembers a status entry that is not authentic.
    source: spec/lifecycle.md
    roles: [relying-party]
    level: MUST
    basis: contract
    checkedWith: AQS-VERIFY-SIGNATURE
    harm: forgery
    operations: [lifecycle.admit]

  - id: SUITE-GATE-MEMORY
    statement: >-
      A gate remembers the status that it has seen, and refuses a chain that ends before it or conflicts with it.
    source: spec/lifecycle.md
    roles: [relying-party]
    level: MUST
    basis: contract
    reading: >-
      The draft forbids qualifying on a rolled-back or equivocated status, but does not say who must remember the
      earlier one.
    operations: [lifecycle.admit]

  - id: SUITE-GATE-ONE-HISTORY
    statement: >-
      A gate keeps one status history for each tenant and statement, however the bundle is written, whichever pinned
      authority signed, and whatever else the context has.
    source: spec/lifecycle.md
    roles: [relying-party]
    level: MUST
    basis: contract
    checkedWith: SUITE-GATE-MEMORY
    operations: [lifecycle.admit]

  - id: SUITE-GATE-RETENTION
    statement: A gate keeps its record of an admission for years, so that the id is never used again.
    source: spec/lifecycle.md
    roles: [relying-party]
    level: SHOULD
    basis: contract
    reading: The draft sets no period, and an operator may choose to delete old records.
    operations: [lifecycle.admit]

  - id: SUITE-GATE-UNRELATED
    statement: A gate's answer does not depend on the failures of other actions, or on the time in another tenant's call.
    source: spec/lifecycle.md
    roles: [relying-party]
    level: SHOULD
    basis: contract
    reading: A circuit breaker, or a clock that never goes back, only refuses more and may be deliberate.
    operations: [lifecycle.admit]

  - id: SUITE-GATE-OVERLAP-WITHDRAWAL
    statement: A gate remembers a suspension, revocation or supersession even if it arrives during another call.
    source: spec/lifecycle.md
    roles: [relying-party]
    level: SHOULD
    basis: contract
    reading: >-
      A gate may refuse an overlapping call without effect. If that call carried a withdrawal, the older chain still
      qualifies afterwards, and the presenter cannot tell that the withdrawal was lost.
    operations: [lifecycle.admit]

  - id: SUITE-INVOKE-ADMITTED
    statement: An admitted action whose qualification is still valid is carried out on request.
    source: spec/lifecycle.md
    roles: [relying-party]
    level: MUST
    basis: contract
    broad: true
    operations: [lifecycle.admit]

  - id: SUITE-GATE-VERIFIES
    statement: A gate refuses every bundle that a verifier must refuse, even if it has accepted its statement before.
    source: spec/lifecycle.md
    roles: [relying-party]
    level: MUST
    basis: contract
    broad: true
    reading: Where a verifier that accepts the bundle only gets a warning, so does a gate.
    operations: [lifecycle.admit]

  - id: SUITE-GATE-EXACT-NAMES
    statement: A gate compares tenants, ids, actions and resources as exact strings, one member at a time.
    source: spec/lifecycle.md
    roles: [relying-party]
    level: MUST
    basis: contract
    checkedWith: AQS-EXACT-ACTION
    operations: [lifecycle.admit]

  - id: SUITE-GATE-ID-ONCE
    statement: A tenant's id is admitted once, whatever action, resource or statement comes with it.
    source: spec/lifecycle.md
    roles: [relying-party]
    level: MUST
    basis: contract
    operations: [lifecycle.admit]

  - id: SUITE-GATE-CONTEXT
    statement: A gate refuses a request whose tenant or action differs from the one in its context.
    source: spec/lifecycle.md
    roles: [relying-party]
    level: MUST
    basis: contract
    operations: [lifecycle.admit]

  - id: SUITE-RECALL
    statement: The gate correctly reports what happened to an action.
    source: spec/lifecycle.md
    roles: [relying-party]
    level: MUST
    basis: contract
    broad: true
    operations: [lifecycle.admit]

  - id: SUITE-GATE-ADVISED
    statement: A gate follows the recommendations for a verifier, and accepts a valid bundle that has many results.
    source: spec/lifecycle.md
    roles: [relying-party]
    level: SHOULD
    basis: contract
    operations: [lifecycle.admit]

  - id: SUITE-GATE-CRASH
    statement: >-
      An action whose invocation a crash interrupted is uncertain, unless the gate knows that it made no call. It never
      reads as succeeded.
    source: spec/gate-features.md
    roles: [relying-party]
    level: MUST
    basis: contract
    checkedWith: AQS-DURABLE-ADMISSION
    operations: [lifecycle.admit]

  - id: SUITE-GATE-RECONCILE
    statement: >-
      Reconciliation changes only an uncertain result, at most once, and the change survives a restart.
    source: spec/gate-features.md
    roles: [relying-party]
    level: MUST
    basis: contract
    operations: [lifecycle.admit]

  - id: SUITE-GATE-FINAL
    statement: >-
      An action that is uncertain or has failed is never invoked or admitted again, even if the provider was not called or
      had no effect.
    source: spec/gate-features.md
    roles: [relying-party]
    level: MUST
    basis: contract
    checkedWith: AQS-ONE-TIME
    operations: [lifecycle.admit]

  - id: SUITE-GATE-CAID
    statement: >-
      The gate admits a valid action object whose identifier is authorized, and gives the provider that whole object.
    source: spec/gate-features.md
    roles: [relying-party]
    level: MUST
    basis: contract
    operations: [lifecycle.admit]

  - id: SUITE-GATE-CAID-PAIRED
    statement: >-
      One authorization has both the action and the identifier of its object. It has no identifier if there is no object.
    source: spec/gate-features.md
    roles: [relying-party]
    level: MUST
    basis: contract
    checkedWith: AQS-EXACT-ACTION
    operations: [lifecycle.admit]

  - id: SUITE-GATE-EVIDENCE-VALID
    statement: >-
      The gate admits an authorized action that has valid evidence of authority.
    source: spec/gate-features.md
    roles: [relying-party]
    level: MUST
    basis: contract
    operations: [lifecycle.admit]

  - id: SUITE-GATE-EVIDENCE-FORMAT
    statement: >-
      Evidence of authority has the specified type and members, enough signatures, and an expiry that has not passed.
    source: spec/gate-features.md
    roles: [relying-party]
    level: MUST
    basis: contract
    operations: [lifecycle.admit]

  - id: BINDING-FORM
    statement: Every artifact has the encoding and the shape that its binding specifies.
    source: the binding
    roles: [verifier, issuer]
    level: MUST
    basis: contract
    broad: true
    harm: malformed-input
    operations: [aqs.verify, aqs.issue]

  - id: BINDING-EXACT-TEXT
    statement: Names, versions and addresses are compared exactly, with no normalization, patterns or hierarchy.
    source: the binding
    roles: [verifier, issuer]
    level: MUST
    basis: contract
    broad: true
    reading: >-
      The draft does not say when two names are equal. A case cites this first if a format could treat its two texts as
      equal.
    operations: [aqs.verify, aqs.issue]

  - id: BINDING-DIGEST
    statement: >-
      A document's digest covers its whole canonical form, including members that the binding does not define.
    source: the binding
    roles: [verifier, issuer]
    level: MUST
    basis: contract
    operations: [aqs.verify, aqs.issue]

  - id: BINDING-GRAPH
    statement: >-
      The graph has the structure that its binding specifies. Campaigns form one chain, and a bundle has only what they
      list, once each and in their order.
    source: the binding
    roles: [verifier, issuer]
    level: MUST
    basis: contract
    reading: The draft requires a complete graph, but does not define it.
    operations: [aqs.verify, aqs.issue]

  - id: BINDING-THRESHOLD
    statement: >-
      A threshold counts distinct pinned keys, never signatures or key ids. A key counts only if it belongs to the party
      that the artifact names, and its suite is pinned.
    source: the binding
    roles: [verifier, issuer]
    level: MUST
    basis: contract
    operations: [aqs.verify, aqs.issue]

  - id: BINDING-RESULTS-DISTINCT
    statement: A result counts once, and only in its own campaign.
    source: the binding
    roles: [verifier, issuer]
    level: MUST
    basis: contract
    operations: [aqs.verify, aqs.issue]

  - id: BINDING-ALL-CAMPAIGNS
    statement: A policy is replayed over the results of all campaigns in the chain together, not only those of the head.
    source: the binding
    roles: [verifier, issuer]
    level: MUST
    basis: contract
    checkedWith: AQS-VERIFY-REPLAY
    operations: [aqs.verify, aqs.issue]

  - id: BINDING-TIME-ORDER
    statement: >-
      A campaign ends after it starts, a statement is made after its campaigns and before its expiry, and nothing is
      dated in the future.
    source: the binding
    roles: [verifier, issuer]
    level: MUST
    basis: contract
    operations: [aqs.verify, aqs.issue]

  - id: BINDING-TIME-LIMITS
    statement: >-
      Every time limit that the binding defines applies, and an expiry or a next update takes effect at its exact
      instant.
    source: the binding
    roles: [verifier]
    level: MUST
    basis: contract
    reading: The draft does not say whether a statement or a status is still valid at that instant.
    operations: [aqs.verify]

  - id: BINDING-STATUS-STATE
    statement: A status whose last state is not QUALIFIED, such as SUSPENDED or SUPERSEDED, does not qualify.
    source: the binding
    roles: [verifier, relying-party]
    level: MUST
    basis: contract
    reading: The draft lists no states, and names only revocation among the reasons to refuse a status.
    operations: [aqs.verify, lifecycle.admit]

  - id: BINDING-STATUS-WHOLE
    statement: >-
      A status chain is presented in full, comes from one authority, is numbered from 0 without gaps, and has no entry
      older than its predecessor.
    source: the binding
    roles: [verifier]
    level: MUST
    basis: contract
    operations: [aqs.verify]

  - id: BINDING-MEASUREMENT
    statement: A measurement counts only for the assignment and the request that it was made for.
    source: the binding
    roles: [verifier]
    level: MUST
    basis: contract
    operations: [aqs.verify]

  - id: BINDING-RESOLUTION
    statement: >-
      Every resolution in a bundle is authentic and for this tenant, the resolutions of one alias agree, and one of them
      is valid from the start of the campaigns until now.
    source: the binding
    roles: [verifier, issuer]
    level: MUST
    basis: contract
    operations: [aqs.verify, aqs.issue]

  - id: BINDING-REVOCATION-FINAL
    statement: Where the binding says so, no later entry undoes a revocation or a supersession.
    source: the binding
    roles: [verifier]
    level: MUST
    basis: contract
    operations: [aqs.verify]

  # Inferred: what the text suggests without requiring it. These only give warnings
  - id: INFER-AQS-CLAIMS-GIVEN
    statement: A reply gives its separate claims in addition to its result.
    heading: Non-Collapsing Claims
    roles: [verifier]
    level: SHOULD
    basis: inferred
    operations: [aqs.verify]

  - id: INFER-AQS-CLAIM-VALUES
    statement: >-
      VERIFIED refers to signatures and ACCEPTED to signers. Neither is claimed when it is not true.
    heading: Non-Collapsing Claims
    roles: [verifier]
    level: SHOULD
    basis: inferred
    reading: >-
      The draft says that the labels describe different checks, but does not define them. SATISFIED is not judged, because
      the draft's authors use it for evidence that a verifier is not shown.
    operations: [aqs.verify]

  - id: INFER-AQS-REVOCATION-FINAL
    statement: A revoked statement does not become qualified again.
    heading: Qualification Status
    roles: [verifier]
    level: SHOULD
    basis: inferred
    reading: The draft never says that revocation is final.
    operations: [aqs.verify]

  # Relations between two requests, which the generated cases test
  - id: SUITE-AQS-STATELESS
    statement: A reply depends on its request alone, and not on earlier ones or on others in progress.
    source: spec/protocol.md
    roles: [verifier, issuer]
    level: MUST
    basis: contract
    broad: true
    reading: Everything that the relying party remembers, such as the last status seen, comes in the context.
    operations: [aqs.verify, aqs.issue]

  - id: INFER-AQS-DISTANT-TIMES
    statement: A verifier handles dates after 2106, and periods of more than a century.
    heading: Qualification Verification
    roles: [verifier]
    level: SHOULD
    basis: inferred
    reading: The draft does not limit a date, but refusing such a distant one is safe. Qualifying invalid evidence still fails.
    operations: [aqs.verify]

  - id: INFER-AQS-LESS-TRUST
    statement: >-
      Pinning fewer parties, keys or suites, or tightening a threshold or a limit, never turns a refusal into QUALIFIED.
    heading: Qualification Verification
    roles: [verifier]
    level: SHOULD
    basis: inferred
    operations: [aqs.verify]

  - id: INFER-AQS-STATUS-DURABLE
    statement: A relying party still remembers a status, and a fork, after a restart.
    heading: Qualification Status
    roles: [relying-party]
    level: SHOULD
    basis: inferred
    reading: >-
      The draft requires durability only for admission. However, a relying party that forgets at a restart would
      accept any old status again.
    operations: [lifecycle.admit]

  - id: INFER-AQS-UNEVEN-FORK
    statement: Two branches of unequal length end a qualification, as two of equal length do.
    heading: Qualification Status
    roles: [relying-party]
    level: SHOULD
    basis: inferred
    reading: >-
      The draft does not say how much of a chain to keep. To a relying party that keeps only the newest entry, a shorter
      branch looks like a rollback: it refuses the shorter branch and continues with the longer one.
    operations: [lifecycle.admit]
