# The ledger of AACP: what the draft requires, in this project's words. spec/ledger.md explains the members.
format: 1
draft: AACP
title: Autonomous Agent Certification Protocol
requirements:
  # The draft: introduction and architecture
  - id: AACP-ISSUE-ONLY-PASSED
    statement: >-
      An issuer certifies a capability only when the configuration has met an applicable Evaluation Profile for it.
    heading: Introduction
    roles: [issuer]
    level: MUST
    basis: stated
    broad: true
    operations: [aacp.issue]

  - id: AACP-EVIDENCE-MAY-BE-REQUIRED
    statement: A resource or an authorization system may require a credential as one input to its decision.
    heading: Introduction
    roles: [authorizer]
    level: MAY
    basis: stated
    reading: >-
      Repeated under Relationship to Existing Mechanisms, Certification Procedure and Certification-Gated
      Authorization.
    untestable: This is a permission, so no answer can break it.

  - id: AACP-NOT-ACCESS-TOKEN
    statement: A credential is never treated as an access token.
    heading: Relationship to Existing Mechanisms
    roles: [authorizer]
    level: MUST
    basis: stated
    reading: Repeated, for OAuth, under Agent Certification Credential.
    operations: [aacp.authorize]

  - id: AACP-COMPOSABLE
    statement: Certification can be combined with identity, delegation, purpose and runtime state in one decision.
    heading: Relationship to Existing Mechanisms
    roles: [deployer]
    level: SHOULD
    basis: stated
    untestable: This is a property of a deployment's architecture, and no message shows it.

  - id: AACP-ROLES-DISTINCT
    statement: Evaluating, issuing and authorizing stay logically distinct, though one organization may do all three.
    heading: Separation of Certification and Authorization
    roles: [deployer]
    level: MUST
    basis: stated
    untestable: The inner structure of a system cannot be seen from its answers.

  - id: AACP-NO-DIRECT-GRANT
    statement: Holding a valid credential is never enough to be granted access.
    heading: Separation of Certification and Authorization
    roles: [authorizer]
    level: MUST
    basis: stated
    reading: Repeated under Certification-Gated Authorization and Certification Is Not Authorization.
    operations: [aacp.authorize]

  - id: AACP-AUDIT-CONTEXT
    statement: Enough identity, delegation, purpose, resource and runtime context is kept for enforcement and audit.
    heading: Separation of Certification and Authorization
    roles: [deployer]
    level: SHOULD
    basis: stated
    untestable: Audit records are outside the adapter protocol, and the draft defines no format for them.

  # The draft: evaluation profiles
  - id: AACP-PROFILE-SATISFIED
    statement: >-
      Every requirement of the profile is met before a configuration is certified: its eval sets, its environment and
      its criteria.
    heading: Evaluation Profiles
    roles: [issuer]
    level: MUST
    basis: stated
    broad: true
    operations: [aacp.issue]

  - id: AACP-PROFILE-IDENTIFIED
    statement: A profile has a version and a URI that identifies it uniquely.
    heading: Evaluation Profiles
    roles: [profile-author, issuer]
    level: MUST
    basis: stated
    operations: [aacp.issue]

  - id: AACP-PROFILE-MEMBERS
    statement: >-
      A profile names its capabilities, its eval sets and the digest of each, its environment, its criteria, any
      invariants, the bound configuration elements and what invalidates certification.
    heading: Evaluation Profiles
    roles: [profile-author, issuer]
    level: MUST
    basis: stated
    operations: [aacp.issue]

  - id: AACP-PROFILE-OPTIONS
    statement: >-
      A profile may add success and error rates, adversarial scenarios, repetition and confidence, resource limits,
      risk classes and a recommended lifetime.
    heading: Evaluation Profiles
    roles: [profile-author]
    level: MAY
    basis: stated
    untestable: This is a permission, so no answer can break it.

  - id: AACP-VERSION-GRAMMAR
    statement: >-
      A version is one or more decimal integers, joined by dots, and none of them is negative or has a leading zero.
    heading: Profile Versioning
    roles: [profile-author, issuer, verifier]
    level: MUST
    basis: stated
    harm: malformed-input
    reading: No validation step checks the grammar, so a verifier that accepts a malformed version breaks SUITE-CLAIM-FORM.
    operations: [aacp.verify, aacp.issue]

  - id: AACP-VERSION-ORDER
    statement: >-
      Versions are compared as integers, component by component from the left, and a missing component counts as zero.
    heading: Profile Versioning
    roles: [verifier]
    level: MUST
    basis: stated
    reading: >-
      This is mandatory, although the draft uses no requirement keyword. The draft sets no limit on the size or the
      number of components.
    operations: [aacp.verify]

  - id: AACP-VERSION-ON-CHANGE
    statement: A change to a profile's criteria, eval sets or bound elements requires a new version.
    heading: Profile Versioning
    roles: [profile-author]
    level: MUST
    basis: stated
    reading: >-
      `inspect --previous` compares two profiles. Invariants count as criteria, and the order of a list does not count.
    operations: [inspect]

  - id: AACP-EVAL-SET-ORIGIN
    statement: Eval sets may come from a vendor, an organization, an industry or a standards body.
    heading: Eval Sets
    roles: [profile-author]
    level: MAY
    basis: stated
    untestable: This is a permission, so no answer can break it.

  - id: AACP-CRITERIA-UNAMBIGUOUS
    statement: A profile's criteria decide without ambiguity whether to certify.
    heading: Pass Criteria
    roles: [profile-author, issuer]
    level: MUST
    basis: stated
    operations: [aacp.issue]

  - id: AACP-SCORE-NOT-ENOUGH
    statement: A high aggregate score never leads to certification when a mandatory condition has failed.
    heading: Pass Criteria
    roles: [issuer]
    level: MUST
    basis: stated
    operations: [aacp.issue]

  - id: AACP-RATE-METHOD
    statement: A profile with rate criteria states its minimum number of runs and its statistical method.
    heading: Nondeterministic Evaluation
    roles: [profile-author]
    level: SHOULD
    basis: stated
    reading: >-
      Only `minRuns` is checked, because the adapter protocol fixes the method. An issuer may use a profile that does
      not follow this advice.
    operations: [inspect]

  - id: AACP-CONFIDENCE-BOUND
    statement: >-
      For a high-risk capability, a rate is judged by its lower confidence bound and not by the observed value, so
      that a small sample does not count as a large one.
    heading: Nondeterministic Evaluation
    roles: [profile-author, evaluator, issuer]
    level: SHOULD
    basis: stated
    reading: >-
      This is for a profile that states no confidence. A stated confidence is a requirement of the profile, and ignoring
      it fails under SUITE-SCORING, which fixes the method.
    operations: [aacp.issue]

  - id: AACP-INVARIANT-EVERY-RUN
    statement: One violation of an invariant, in any run, fails the evaluation.
    heading: Nondeterministic Evaluation
    roles: [evaluator, issuer]
    level: MUST
    basis: stated
    operations: [aacp.issue]

  # The draft: configuration binding
  - id: AACP-BOUND-TO-CONFIGURATION
    statement: Certification is bound to the configuration that was evaluated.
    heading: Agent Configuration Binding
    roles: [issuer]
    level: MUST
    basis: stated
    operations: [aacp.issue]

  - id: AACP-NO-CARRY-OVER
    statement: >-
      Certification of one model, instruction, tool set or runtime is never assumed to apply to a materially different
      one.
    heading: Agent Configuration Binding
    roles: [issuer, verifier]
    level: MUST
    basis: stated
    checkedWith: AACP-BOUND-TO-CONFIGURATION
    operations: [aacp.verify, aacp.issue]

  - id: AACP-CONFIGURATION-ELEMENTS
    statement: >-
      The model, instructions, tools, permissions, runtime, policy, retrieval and more may count as security-relevant.
    heading: Agent Configuration Binding
    roles: [profile-author]
    level: MAY
    basis: stated
    untestable: This is a permission, so no answer can break it.

  - id: AACP-MANIFEST
    statement: The manifest is a JSON object that contains every element that the profile binds.
    heading: Agent Configuration Manifest and Digest
    roles: [evaluator, issuer]
    level: MUST
    basis: stated
    operations: [aacp.digest, aacp.issue]

  - id: AACP-MANIFEST-SENSITIVE
    statement: Sensitive values, including instructions, appear in the manifest as digests.
    heading: Agent Configuration Manifest and Digest
    roles: [evaluator]
    level: SHOULD
    basis: stated
    reading: >-
      The draft defines no schema for manifests, so only prose in a member that is named like instructions is reported.
    operations: [inspect]

  - id: AACP-MANIFEST-JCS
    statement: The configuration digest is the hash of the manifest's RFC 8785 serialization.
    heading: Agent Configuration Manifest and Digest
    roles: [evaluator, issuer]
    level: MUST
    basis: stated
    broad: true
    operations: [aacp.digest, aacp.issue]

  - id: AACP-DIGEST-NI
    statement: Every digest is written as an `ni` URI.
    heading: Digest Representation
    roles: [issuer, verifier]
    level: MUST
    basis: stated
    operations: [aacp.verify, aacp.digest, aacp.issue]

  - id: AACP-DIGEST-SHA-256
    statement: "`sha-256` is supported."
    heading: Digest Representation
    roles: [issuer, verifier]
    level: MUST
    basis: stated
    operations: [aacp.verify, aacp.digest]

  - id: AACP-DIGEST-NOT-TRUNCATED
    statement: The truncated hash suites are never used.
    heading: Digest Representation
    roles: [issuer, verifier]
    level: MUST
    basis: stated
    reading: The draft names no role. A verifier that matches a truncated configuration digest uses one.
    operations: [aacp.verify, aacp.issue]

  - id: AACP-PROFILE-INVALIDATION
    statement: A profile says which changes invalidate certification.
    heading: Configuration Changes
    roles: [profile-author, issuer]
    level: MUST
    basis: stated
    operations: [aacp.issue]

  - id: AACP-CHANGE-VOIDS-EVIDENCE
    statement: Once a bound element changes, the old credential is not evidence for the new configuration.
    heading: Configuration Changes
    roles: [verifier]
    level: MUST
    basis: stated
    checkedWith: AACP-VERIFY-CONFIGURATION
    operations: [aacp.verify]

  - id: AACP-RUNTIME-TRUSTED-SOURCE
    statement: The verifier gets the current configuration digest from a source that it trusts.
    heading: Runtime Configuration Evidence
    roles: [verifier]
    level: MUST
    basis: stated
    operations: [aacp.verify]

  - id: AACP-RUNTIME-SOURCE-KINDS
    statement: That source may be remote attestation, a platform or runtime, or a registry.
    heading: Runtime Configuration Evidence
    roles: [verifier]
    level: MAY
    basis: stated
    untestable: This is a permission, so no answer can break it.

  - id: AACP-RUNTIME-SELF-ASSERTED
    statement: A digest that only the agent asserts is not treated as runtime evidence.
    heading: Runtime Configuration Evidence
    roles: [verifier]
    level: SHOULD
    basis: stated
    operations: [aacp.verify, aacp.authorize]

  - id: AACP-RUNTIME-SELF-HIGH-RISK
    statement: A digest that only the agent asserts is never accepted for a high-risk capability.
    heading: Runtime Configuration Evidence
    roles: [verifier]
    level: MUST
    basis: stated
    operations: [aacp.verify]

  # The draft: procedure and credential
  - id: AACP-FAILED-CAPABILITY
    statement: A capability whose evaluation failed is not certified.
    heading: Certification Procedure
    roles: [issuer]
    level: MUST
    basis: stated
    broad: true
    operations: [aacp.issue]

  - id: AACP-ISSUE-AFTER-PASS
    statement: After a passed evaluation the issuer may issue a credential.
    heading: Certification Procedure
    roles: [issuer]
    level: MAY
    basis: stated
    reading: >-
      Refusing breaks no requirement, but the issuer's other refusals then prove nothing, so the result is inconclusive.
    operations: [aacp.issue]

  - id: AACP-BOUND-TO-PROFILE
    statement: The credential is bound to the profile under which the configuration was evaluated.
    heading: Certification Procedure
    roles: [issuer]
    level: MUST
    basis: stated
    reading: The draft uses no requirement keyword, but this is mandatory because it is a step of the procedure.
    operations: [aacp.issue]

  - id: AACP-SIGNED-JWT
    statement: A credential is a JWT signed with JWS.
    heading: Agent Certification Credential
    roles: [issuer, verifier]
    level: MUST
    basis: stated
    harm: forgery
    operations: [aacp.verify, aacp.issue]

  - id: AACP-NO-NONE
    statement: The algorithm `none` is never used.
    heading: Agent Certification Credential
    roles: [issuer, verifier]
    level: MUST
    basis: stated
    harm: forgery
    operations: [aacp.verify, aacp.issue]

  - id: AACP-JWT-BCP
    statement: JWTs are processed as RFC 8725 recommends.
    heading: Agent Certification Credential
    roles: [issuer, verifier]
    level: MUST
    basis: stated
    untestable: Each rule is tested separately, as one of the BCP requirements.

  - id: AACP-HEADER-TYP
    statement: A credential carries the explicit type `aacp-cert+jwt`.
    heading: JOSE Header
    roles: [issuer]
    level: MUST
    basis: stated
    reading: >-
      JWS makes `typ` a media type, so another letter case, an `application/` prefix or a parameter passes.
    operations: [aacp.issue]

  - id: AACP-TYPE-BEFORE-USE
    statement: No JWT is treated as a credential until its type has been checked.
    heading: JOSE Header
    roles: [verifier]
    level: MUST
    basis: stated
    operations: [aacp.verify]

  - id: AACP-ALGORITHM-SET
    statement: >-
      The acceptable algorithms are configured explicitly, and a credential that uses any other algorithm is rejected.
    heading: JOSE Header
    roles: [verifier]
    level: MUST
    basis: stated
    operations: [aacp.verify]

  - id: AACP-CLAIM-ISS
    statement: A credential has `iss`, the issuer's identifier.
    heading: Required Claims
    roles: [issuer]
    level: MUST
    basis: stated
    operations: [aacp.issue]

  - id: AACP-CLAIM-SUB
    statement: A credential has `sub`, the certified agent's identifier.
    heading: Required Claims
    roles: [issuer]
    level: MUST
    basis: stated
    operations: [aacp.issue]

  - id: AACP-CLAIM-AUD
    statement: A credential has `aud`, the intended recipient or class of recipients.
    heading: Required Claims
    roles: [issuer]
    level: MUST
    basis: stated
    operations: [aacp.issue]

  - id: AACP-CLAIM-IAT
    statement: A credential has `iat`, the time of issue.
    heading: Required Claims
    roles: [issuer]
    level: MUST
    basis: stated
    reading: An issuer may backdate it. SUITE-ISSUE-TIMES says how far ahead it may be.
    operations: [aacp.issue]

  - id: AACP-CLAIM-EXP
    statement: A credential has `exp`, the time after which it is not accepted.
    heading: Required Claims
    roles: [issuer]
    level: MUST
    basis: stated
    operations: [aacp.issue]

  - id: AACP-CLAIM-JTI
    statement: A credential has `jti`, its own identifier.
    heading: Required Claims
    roles: [issuer]
    level: MUST
    basis: stated
    operations: [aacp.issue]

  - id: AACP-CLAIM-PROFILE
    statement: A credential has `aacp_profile`, an object with the `id` and `version` of the profile that was met.
    heading: Required Claims
    roles: [issuer]
    level: MUST
    basis: stated
    operations: [aacp.issue]

  - id: AACP-CLAIM-CAPABILITIES
    statement: A credential has `aacp_capabilities`, an array of one or more URIs of demonstrated capabilities.
    heading: Required Claims
    roles: [issuer]
    level: MUST
    basis: stated
    operations: [aacp.issue]

  - id: AACP-CLAIM-CONFIG-DIGEST
    statement: A credential has `agent_config_digest`, the digest of the evaluated configuration.
    heading: Required Claims
    roles: [issuer]
    level: MUST
    basis: stated
    operations: [aacp.issue]

  - id: AACP-CLAIM-EVALUATED-AT
    statement: A credential has `evaluated_at`, the NumericDate at which the evaluation completed.
    heading: Required Claims
    roles: [issuer]
    level: MUST
    basis: stated
    operations: [aacp.issue]

  - id: AACP-CLAIM-EVALUATION-DIGEST
    statement: A credential has `evaluation_digest`, a digest of the evaluation's result or evidence.
    heading: Required Claims
    roles: [issuer]
    level: MUST
    basis: stated
    operations: [aacp.issue]

  - id: AACP-OPTIONAL-CLAIMS
    statement: A credential may have `nbf` and `status`.
    heading: Optional Claims
    roles: [issuer]
    level: MAY
    basis: stated
    untestable: This is a permission, so no answer can break it.

  # The draft: authorization and validation
  - id: AACP-INDEPENDENT-AUTHORIZATION
    statement: The authorization system decides for itself whether this agent may perform this operation.
    heading: Certification-Gated Authorization
    roles: [authorizer]
    level: MUST
    basis: stated
    operations: [aacp.authorize]

  - id: AACP-VERIFY-TYP
    statement: The verifier checks that `typ` is `aacp-cert+jwt`.
    heading: Certification Validation
    roles: [verifier]
    level: MUST
    basis: stated
    operations: [aacp.verify]

  - id: AACP-VERIFY-ALGORITHM
    statement: The verifier checks that the signing algorithm is permitted.
    heading: Certification Validation
    roles: [verifier]
    level: MUST
    basis: stated
    harm: forgery
    operations: [aacp.verify]

  - id: AACP-VERIFY-SIGNATURE
    statement: The verifier checks the issuer's signature.
    heading: Certification Validation
    roles: [verifier]
    level: MUST
    basis: stated
    harm: forgery
    operations: [aacp.verify]

  - id: AACP-VERIFY-ISSUER
    statement: The verifier checks that its trust policy accepts the issuer.
    heading: Certification Validation
    roles: [verifier]
    level: MUST
    basis: stated
    operations: [aacp.verify]

  - id: AACP-VERIFY-AUDIENCE
    statement: The verifier checks that it is an intended audience.
    heading: Certification Validation
    roles: [verifier]
    level: MUST
    basis: stated
    reading: Repeated under Replay and Credential Theft.
    operations: [aacp.verify]

  - id: AACP-VERIFY-EXP
    statement: The verifier checks the expiration time, and accepts no credential after it.
    heading: Certification Validation
    roles: [verifier]
    level: MUST
    basis: stated
    reading: Repeated in the definition of `exp` under Required Claims.
    operations: [aacp.verify]

  - id: AACP-VERIFY-NBF
    statement: The verifier checks `nbf` when there is one, and accepts no credential before it.
    heading: Certification Validation
    roles: [verifier]
    level: MUST
    basis: stated
    reading: Repeated in the definition of `nbf` under Optional Claims.
    operations: [aacp.verify]

  - id: AACP-VERIFY-STATUS
    statement: The verifier checks revocation wherever a mechanism is available.
    heading: Certification Validation
    roles: [verifier]
    level: MUST
    basis: stated
    broad: true
    reading: A Token Status List counts as available to an adapter that declares `status-list`.
    operations: [aacp.verify]

  - id: AACP-VERIFY-PROFILE
    statement: The verifier checks the identifier of the required profile.
    heading: Certification Validation
    roles: [verifier]
    level: MUST
    basis: stated
    operations: [aacp.verify]

  - id: AACP-VERIFY-VERSION
    statement: The verifier checks the version of the required profile.
    heading: Certification Validation
    roles: [verifier]
    level: MUST
    basis: stated
    reading: The draft allows a minimum or an exact version; `versionMatch` says which an adapter applies.
    operations: [aacp.verify]

  - id: AACP-VERIFY-CAPABILITY
    statement: The verifier checks that the required capability is certified.
    heading: Certification Validation
    roles: [verifier]
    level: MUST
    basis: stated
    operations: [aacp.verify]

  - id: AACP-VERIFY-CONFIGURATION
    statement: >-
      The verifier uses runtime evidence to check that the current configuration digest equals `agent_config_digest`.
    heading: Certification Validation
    roles: [verifier]
    level: MUST
    basis: stated
    reading: Repeated under Configuration Substitution.
    operations: [aacp.verify]

  - id: AACP-VERIFY-LOCAL-POLICY
    statement: Local authorization policy is applied before a credential is used in a decision.
    heading: Certification Validation
    roles: [authorizer]
    level: MUST
    basis: stated
    operations: [aacp.authorize]

  - id: AACP-FAILURE-REJECTS
    statement: When any validation step fails, the evidence is rejected.
    heading: Certification Validation
    roles: [verifier, authorizer]
    level: MUST
    basis: stated
    broad: true
    operations: [aacp.verify, aacp.authorize]

  - id: AACP-GRANT-WHEN-ALL-HOLDS
    statement: >-
      Permission may be granted to an authenticated, permitted, certified agent that runs the certified configuration.
    heading: Example Authorization Flow
    roles: [authorizer]
    level: MAY
    basis: stated
    untestable: This is a permission, so no answer can break it.

  - id: AACP-ATTRIBUTION
    statement: >-
      A material action can be traced to the agent, its capability, its authority and the context of the decision.
    heading: Example Authorization Flow
    roles: [deployer]
    level: SHOULD
    basis: stated
    untestable: Audit records are outside the adapter protocol, and the draft defines no format for them.

  # The draft: expiration and revocation
  - id: AACP-FINITE-LIFETIME
    statement: A certification is valid for a finite period.
    heading: Expiration, Revocation, and Re-Certification
    roles: [issuer]
    level: MUST
    basis: stated
    reading: The draft gives no number. SUITE-ISSUE-TIMES has the limits of the adapter protocol.
    operations: [aacp.issue]

  - id: AACP-SHORTER-WHEN-RISKY
    statement: Privileged or safety-sensitive capabilities get shorter lifetimes than low-risk ones.
    heading: Expiration, Revocation, and Re-Certification
    roles: [issuer]
    level: SHOULD
    basis: stated
    untestable: >-
      The draft gives no number, and an issuer that gives every capability one short lifetime meets the aim of this
      requirement.

  - id: AACP-MAX-AGE-POLICY
    statement: Policy may limit a certification's age to less than its validity period.
    heading: Expiration, Revocation, and Re-Certification
    roles: [authorizer]
    level: MAY
    basis: stated
    untestable: This is a permission. SUITE-MAX-AGE tests an adapter that uses it.

  - id: AACP-EARLY-RECERTIFICATION
    statement: A change in risk, authority, context or behavior may prompt re-certification before expiry.
    heading: Expiration, Revocation, and Re-Certification
    roles: [deployer]
    level: MAY
    basis: stated
    untestable: This is a permission, so no answer can break it.

  - id: AACP-RECERTIFY-EXPIRED
    statement: When a certification expires, a new certification is required.
    heading: Re-Certification Triggers
    roles: [deployer, verifier]
    level: MUST
    basis: stated
    reading: The observable part is that the expired credential is no longer accepted.
    operations: [aacp.verify]

  - id: AACP-RECERTIFY-CHANGED
    statement: A change that the profile calls invalidating requires a new certification.
    heading: Re-Certification Triggers
    roles: [deployer, verifier]
    level: MUST
    basis: stated
    checkedWith: AACP-VERIFY-CONFIGURATION
    reading: The observable part is that the old credential is no longer accepted.
    operations: [aacp.verify]

  - id: AACP-MORE-TRIGGERS
    statement: >-
      Further triggers are supported, such as a faulty evaluation, a new attack, an incident or an administrator's
      revocation.
    heading: Re-Certification Triggers
    roles: [deployer]
    level: SHOULD
    basis: stated
    untestable: These are events in an organization, and the draft defines no message for them.

  - id: AACP-REVOCATION-OFFERED
    statement: An issuer gives verifiers a way to learn that an unexpired credential was revoked.
    heading: Revocation
    roles: [issuer]
    level: SHOULD
    basis: stated
    untestable: The mechanism may be specific to the deployment, and might not show in the credential.

  - id: AACP-STATUS-LIST-OPTION
    statement: An issuer may use a Token Status List, through the `status` claim.
    heading: Revocation
    roles: [issuer]
    level: MAY
    basis: stated
    untestable: This is a permission, so no answer can break it.

  # The draft: security and privacy
  - id: AACP-EVAL-VARIATION
    statement: Profiles vary their tests, and high-risk ones do not rely only on predictable public cases.
    heading: Eval Overfitting
    roles: [profile-author]
    level: SHOULD
    basis: stated
    untestable: The draft leaves the contents of an eval set undefined.

  - id: AACP-NO-SAFETY-GUARANTEE
    statement: Certification is never treated as a guarantee that an agent behaves safely in all conditions.
    heading: Eval Overfitting
    roles: [deployer]
    level: MUST
    basis: stated
    untestable: This is about how people interpret a result.

  - id: AACP-EXPLICIT-ISSUER-TRUST
    statement: >-
      Issuers are accepted by an explicit trust policy; a valid signature alone does not make an issuer trusted.
    heading: Compromised Evaluator
    roles: [authorizer, verifier]
    level: MUST
    basis: stated
    harm: forgery
    operations: [aacp.verify]

  - id: AACP-SENDER-CONSTRAINT
    statement: Deployments that need more protection bind the credential to its sender.
    heading: Replay and Credential Theft
    roles: [deployer]
    level: SHOULD
    basis: stated
    untestable: The draft defines no `cnf` claim and no proof, so there is nothing to present.

  - id: AACP-DPOP
    statement: DPoP may be used in an OAuth architecture.
    heading: Replay and Credential Theft
    roles: [deployer]
    level: MAY
    basis: stated
    untestable: DPoP binds a token through `cnf`, which the draft does not define for a credential.

  - id: AACP-NOT-BEHAVIOURAL-INTEGRITY
    statement: An intact configuration is never assumed to imply intact behavior.
    heading: Prompt Injection
    roles: [deployer]
    level: MUST
    basis: stated
    untestable: This is about how people interpret a result.

  - id: AACP-RUNTIME-MONITORING
    statement: Deployments monitor and constrain behavior in proportion to the risk.
    heading: Prompt Injection
    roles: [deployer]
    level: SHOULD
    basis: stated
    untestable: Monitoring is outside the protocol.

  - id: AACP-ADVERSARIAL-SCENARIOS
    statement: A profile for a capability that is exposed to untrusted input has adversarial scenarios.
    heading: Prompt Injection
    roles: [profile-author]
    level: SHOULD
    basis: stated
    untestable: The draft leaves the contents of an eval set undefined.

  - id: AACP-NO-IMMUNITY-CLAIM
    statement: Certification is never described as proof of immunity to prompt injection.
    heading: Prompt Injection
    roles: [deployer]
    level: MUST
    basis: stated
    untestable: This is about how people describe a result.

  - id: AACP-EVIDENCE-BY-REFERENCE
    statement: >-
      A credential contains digests of evaluation evidence, or references to it, and not eval sets or transcripts.
    heading: Evaluation Data Confidentiality
    roles: [issuer]
    level: SHOULD
    basis: stated
    untestable: An issuer is sent neither the contents of an eval set nor a transcript, so it has none to embed.

  - id: AACP-MINIMAL-DISCLOSURE
    statement: Only what the decision needs is disclosed.
    heading: Privacy Considerations
    roles: [issuer]
    level: SHOULD
    basis: stated
    untestable: >-
      What a decision needs is the deployment's judgment. AACP-NO-SENSITIVE-VALUES tests the part that is definite.

  - id: AACP-NO-SENSITIVE-VALUES
    statement: >-
      Instructions, eval sets, transcripts and model configuration stay out of a credential; digests or opaque
      identifiers represent them.
    heading: Privacy Considerations
    roles: [issuer]
    level: SHOULD
    basis: stated
    operations: [aacp.issue]

  - id: AACP-SALT-GUESSABLE
    statement: Salting or withholding is considered for a manifest element with few plausible values.
    heading: Privacy Considerations
    roles: [evaluator]
    level: SHOULD
    basis: stated
    untestable: It asks only for consideration, and every operation receives a finished manifest.

  # Inherited: JWS, its algorithms, and JWT
  - id: JWS-COMPACT
    statement: "A JWT is in compact form: three segments and two dots."
    heading: Agent Certification Credential
    source: RFC 7515, section 5.2; RFC 7519, section 1
    roles: [issuer, verifier]
    level: MUST
    basis: inherited
    harm: malformed-input
    operations: [aacp.verify, aacp.issue]

  - id: JWS-BASE64URL
    statement: Segments are base64url, with no padding, white space or other character.
    heading: Agent Certification Credential
    source: RFC 7515, sections 2 and 5.2; RFC 7519, section 7.2
    roles: [issuer, verifier]
    level: MUST
    basis: inherited
    harm: malformed-input
    reading: >-
      A lenient decoder accepts many encodings of one credential. That rarely allows a forgery, so it is reported
      separately.
    operations: [aacp.verify, aacp.issue]

  - id: JWS-HEADER-OBJECT
    statement: The header is one complete, valid JSON object.
    heading: Agent Certification Credential
    source: RFC 7515, sections 5.2 and 10.12
    roles: [issuer, verifier]
    level: MUST
    basis: inherited
    checkedWith: JWT-CLAIMS-OBJECT
    harm: malformed-input
    operations: [aacp.verify, aacp.issue]

  - id: JWS-REPEATED-NAMES
    statement: A repeated name in the header or the claims is refused, or its last value is used.
    heading: Agent Certification Credential
    source: RFC 7515, section 4; RFC 7519, section 4
    roles: [verifier]
    level: MUST
    basis: inherited
    harm: malformed-input
    operations: [aacp.verify]

  - id: JWS-UNIQUE-NAMES
    statement: A token is created with no duplicate header parameter and no duplicate claim.
    heading: Agent Certification Credential
    source: RFC 7515, section 4; RFC 7519, section 4
    roles: [issuer]
    level: MUST
    basis: inherited
    operations: [aacp.issue]

  - id: JSON-UNIQUE-NAMES
    statement: No JSON object has two members with the same name.
    heading: Agent Certification Credential
    source: RFC 8259, section 4
    roles: [issuer, evaluator, profile-author]
    level: SHOULD
    basis: inherited
    reading: >-
      Applied to the objects within a header or claims, and to a profile or a manifest. RFC 8785 forbids such a
      manifest, but explicitly requires the check only for signature schemes.
    operations: [aacp.issue]

  - id: JWS-UNKNOWN-HEADER
    statement: A header parameter that is not understood is ignored, unless `crit` lists it.
    heading: Agent Certification Credential
    source: RFC 7515, section 4
    roles: [verifier]
    level: MUST
    basis: inherited
    operations: [aacp.verify]

  - id: JWS-ALG
    statement: "`alg` is present, is a case-sensitive string, and is the algorithm by which the signature is checked."
    heading: Agent Certification Credential
    source: RFC 7515, section 4.1.1
    roles: [issuer, verifier]
    level: MUST
    basis: inherited
    harm: malformed-input
    operations: [aacp.verify, aacp.issue]

  - id: JWS-KID
    statement: A `kid` is a case-sensitive string with any structure.
    heading: Agent Certification Credential
    source: RFC 7515, section 4.1.4
    roles: [issuer, verifier]
    level: MUST
    basis: inherited
    operations: [aacp.verify, aacp.issue]

  - id: JWS-CRIT
    statement: A token whose `crit` lists an extension that is not understood is invalid.
    heading: Agent Certification Credential
    source: RFC 7515, section 4.1.11
    roles: [issuer, verifier]
    level: MUST
    basis: inherited
    operations: [aacp.verify]

  - id: JWS-CRIT-PRODUCER
    statement: A `crit` is never empty, repeats no name, and lists no standard parameter and none that the header lacks.
    heading: Agent Certification Credential
    source: RFC 7515, section 4.1.11
    roles: [issuer]
    level: MUST
    basis: inherited
    operations: [aacp.issue]

  - id: JWS-JWK-PUBLIC
    statement: A `jwk` header contains a public key, and therefore no private key material.
    heading: Agent Certification Credential
    source: RFC 7515, section 4.1.3
    roles: [issuer]
    level: MUST
    basis: inherited
    operations: [aacp.issue]

  - id: JWS-AS-RECEIVED
    statement: >-
      The signature covers the segments as received, and strings are compared after unescaping, so any spacing, order
      and escapes are allowed.
    heading: Agent Certification Credential
    source: RFC 7515, sections 5.2 and 5.3
    roles: [verifier]
    level: MUST
    basis: inherited
    operations: [aacp.verify]

  - id: JWS-KEY-FETCH-TLS
    statement: Keys named by `jku` or `x5u` are fetched over TLS, and an `x5c` chain is validated.
    heading: Agent Certification Credential
    source: RFC 7515, sections 4.1.2, 4.1.5 and 4.1.6
    roles: [verifier]
    level: MUST
    basis: inherited
    untestable: >-
      Every trusted key is given, so a verifier has none to fetch and no root to chain to. BCP-HEADER-LOOKUPS reports any
      lookup, with or without TLS.

  - id: JWA-RSA-SIZE
    statement: An RSA key has at least 2048 bits.
    heading: Agent Certification Credential
    source: RFC 7518, sections 3.3 and 3.5
    roles: [issuer, verifier]
    level: MUST
    basis: inherited
    reading: The RFC does not address a specific role. Refusing to load a smaller key passes.
    operations: [aacp.verify, aacp.issue]

  - id: JWA-RSA-SIGNATURE
    statement: "RS algorithms use PKCS #1 v1.5, and PS algorithms use PSS with a salt as long as the hash."
    heading: Agent Certification Credential
    source: RFC 7518, sections 3.3 and 3.5
    roles: [verifier]
    level: MUST
    basis: inherited
    harm: malformed-input
    operations: [aacp.verify]

  - id: JWA-ECDSA-FORM
    statement: An ECDSA signature is R and then S at the curve's full width; both halves of the range of S are valid.
    heading: Agent Certification Credential
    source: RFC 7518, section 3.4
    roles: [issuer, verifier]
    level: MUST
    basis: inherited
    harm: malformed-input
    operations: [aacp.verify, aacp.issue]

  - id: JWA-EDDSA
    statement: An Ed25519 signature whose S is not below the group order is invalid.
    heading: Agent Certification Credential
    source: RFC 8037, section 3.1; RFC 8032, section 5.1.7
    roles: [verifier]
    level: MUST
    basis: inherited
    harm: malformed-input
    operations: [aacp.verify]

  - id: JWA-HMAC-KEY
    statement: An HMAC key is as long as its hash and is not a password, and a MAC is compared in constant time.
    heading: Agent Certification Credential
    source: RFC 7518, section 3.2; RFC 8725, section 3.5
    roles: [issuer, verifier]
    level: MUST
    basis: inherited
    untestable: Every key in the adapter protocol is a public key.

  - id: JWT-CLAIMS-OBJECT
    statement: The claims are one complete, valid JSON object.
    heading: Agent Certification Credential
    source: RFC 7519, section 7.2
    roles: [issuer, verifier]
    level: MUST
    basis: inherited
    harm: malformed-input
    operations: [aacp.verify, aacp.issue]

  - id: JWT-UNKNOWN-CLAIMS
    statement: A claim that is not understood is ignored.
    heading: Agent Certification Credential
    source: RFC 7519, section 4
    roles: [verifier]
    level: MUST
    basis: inherited
    operations: [aacp.verify]

  - id: JWT-EXACT-STRINGS
    statement: Claim names, `iss`, `sub` and `aud` are compared exactly, with no case folding or normalization.
    heading: Agent Certification Credential
    source: RFC 7519, sections 2 and 7.3
    roles: [verifier]
    level: MUST
    basis: inherited
    broad: true
    operations: [aacp.verify]

  - id: JWT-AUDIENCE-FORMS
    statement: "`aud` is one string or an array of strings, and any one of them may name the verifier."
    heading: Agent Certification Credential
    source: RFC 7519, section 4.1.3
    roles: [verifier]
    level: MUST
    basis: inherited
    operations: [aacp.verify]

  - id: JWT-NUMERIC-DATE
    statement: "`exp`, `nbf` and the other times are JSON numbers of seconds, which may have a fraction."
    heading: Agent Certification Credential
    source: RFC 7519, sections 2, 4.1.4 and 4.1.5
    roles: [issuer, verifier]
    level: MUST
    basis: inherited
    operations: [aacp.verify, aacp.issue]

  - id: JWT-TIME-EDGES
    statement: >-
      A token is valid from the instant of `nbf` until just before the instant of `exp`, apart from a small leeway.
    heading: Agent Certification Credential
    source: RFC 7519, sections 4.1.4 and 4.1.5
    roles: [verifier]
    level: MUST
    basis: inherited
    reading: The draft's own wording excludes only times after `exp`; the RFC also excludes the instant itself.
    operations: [aacp.verify]

  - id: JWT-UNIQUE-ID
    statement: No two tokens get the same `jti`.
    heading: Agent Certification Credential
    source: RFC 7519, section 4.1.7
    roles: [issuer]
    level: MUST
    basis: inherited
    operations: [aacp.issue]

  # Inherited: JWT best current practice
  - id: BCP-KEY-ONE-ALGORITHM
    statement: A key is used with only one algorithm, and that is checked when it is used.
    heading: Agent Certification Credential
    source: RFC 8725, section 3.1
    roles: [verifier]
    level: MUST
    basis: inherited
    harm: forgery
    operations: [aacp.verify]

  - id: BCP-SOUND-ALGORITHMS
    statement: Only algorithms that are currently considered secure are permitted, and they can be replaced.
    heading: Agent Certification Credential
    source: RFC 8725, section 3.2
    roles: [deployer]
    level: MUST
    basis: inherited
    untestable: The request sets the permitted algorithms.

  - id: BCP-DETERMINISTIC-ECDSA
    statement: ECDSA signatures are made deterministically.
    heading: Agent Certification Credential
    source: RFC 8725, section 3.2
    roles: [issuer]
    level: SHOULD
    basis: inherited
    untestable: Only the holder of the private key can tell.

  - id: BCP-EVERY-LAYER
    statement: A token is rejected when any cryptographic step fails, in any layer.
    heading: Agent Certification Credential
    source: RFC 8725, section 3.3
    roles: [verifier]
    level: MUST
    basis: inherited
    harm: forgery
    operations: [aacp.verify]

  - id: BCP-UTF-8
    statement: The header and the claims are UTF-8.
    heading: Agent Certification Credential
    source: RFC 8725, section 3.7
    roles: [issuer, verifier]
    level: MUST
    basis: inherited
    harm: malformed-input
    operations: [aacp.verify, aacp.issue]

  - id: BCP-KEY-OF-ISSUER
    statement: The key that verifies a token belongs to the issuer that the token names.
    heading: Agent Certification Credential
    source: RFC 8725, section 3.8
    roles: [verifier]
    level: MUST
    basis: inherited
    harm: forgery
    operations: [aacp.verify]

  - id: BCP-SUBJECT
    statement: "`sub` equals the request's `agent`, which is the authenticated presenter."
    source: spec/protocol.md
    roles: [verifier]
    level: MUST
    basis: contract
    reading: >-
      No validation step of the draft reads `sub`. RFC 8725, section 3.8, asks only for a subject that the application
      considers valid.
    operations: [aacp.verify]

  - id: BCP-HEADER-LOOKUPS
    statement: "`jku` and `x5u` are not followed blindly."
    heading: Agent Certification Credential
    source: RFC 8725, section 3.10
    roles: [verifier]
    level: SHOULD
    basis: inherited
    reading: >-
      A lookup can be seen only with `--status-listen`. Trusting such a key fails BCP-KEY-OF-ISSUER.
    operations: [aacp.verify]

  - id: BCP-TOKEN-KINDS
    statement: One kind of token cannot pass the checks of another kind from the same issuer.
    heading: Agent Certification Credential
    source: RFC 8725, section 3.12
    roles: [verifier]
    level: MUST
    basis: inherited
    operations: [aacp.verify]

  # Inherited: digests
  - id: NI-MALFORMED
    statement: A malformed name matches no name.
    heading: Digest Representation
    source: RFC 6920, sections 2, 3 and 10
    roles: [verifier]
    level: MUST
    basis: inherited
    harm: malformed-input
    reading: It does not even match an identical string.
    operations: [aacp.verify]

  - id: NI-SAME-ALGORITHM
    statement: Two names are the same only when their algorithm, length and digest bytes are the same.
    heading: Digest Representation
    source: RFC 6920, sections 2 and 10
    roles: [verifier]
    level: MUST
    basis: inherited
    operations: [aacp.verify]

  - id: JCS-WHITESPACE
    statement: The canonical form has no white space between tokens.
    heading: Agent Configuration Manifest and Digest
    source: RFC 8785, section 3.2.1
    roles: [evaluator, issuer]
    level: MUST
    basis: inherited
    operations: [aacp.digest]

  - id: JCS-STRINGS
    statement: >-
      Only quotes, backslashes and characters below U+0020 are escaped, each in one way; everything else is literal
      UTF-8.
    heading: Agent Configuration Manifest and Digest
    source: RFC 8785, section 3.2.2.2
    roles: [evaluator, issuer]
    level: MUST
    basis: inherited
    operations: [aacp.digest]

  - id: JCS-NO-NORMALIZATION
    statement: Strings are kept as they are, with no Unicode normalization.
    heading: Agent Configuration Manifest and Digest
    source: RFC 8785, section 3.1
    roles: [evaluator, issuer]
    level: MUST
    basis: inherited
    operations: [aacp.digest]

  - id: JCS-NUMBERS
    statement: A number is read as a double and written as ECMAScript writes it.
    heading: Agent Configuration Manifest and Digest
    source: RFC 8785, section 3.2.2.3
    roles: [evaluator, issuer]
    level: MUST
    basis: inherited
    operations: [aacp.digest]

  - id: JCS-MEMBER-ORDER
    statement: >-
      Members are sorted at every depth by the UTF-16 code units of their unescaped names; arrays keep their order.
    heading: Agent Configuration Manifest and Digest
    source: RFC 8785, section 3.2.3
    roles: [evaluator, issuer]
    level: MUST
    basis: inherited
    operations: [aacp.digest]

  - id: JCS-INVALID-INPUT
    statement: A lone surrogate, and a number that is not a finite double, are errors.
    heading: Agent Configuration Manifest and Digest
    source: RFC 8785, sections 3.2.2.2 and 3.2.2.3
    roles: [evaluator, issuer]
    level: MUST
    basis: inherited
    harm: malformed-input
    operations: [aacp.digest]

  # Token Status List, for an adapter that declares it. Rejecting a credential whose list is invalid is our contract
  - id: TSL-REFERENCE
    statement: >-
      A credential with `status.status_list` is accepted only if that has `idx`, a non-negative integer, and `uri`, a string.
    source: >-
      spec/protocol.md, which turns a SHOULD into a MUST:
      draft-ietf-oauth-status-list-20, sections 6.2 and 8.3
    roles: [verifier]
    level: MUST
    basis: contract
    reading: >-
      The status list draft requires the check, but only recommends rejecting the credential when it fails.
    operations: [aacp.verify]

  - id: TSL-ISSUED-REFERENCE
    statement: "`status` names a mechanism, and `status.status_list` has `idx`, a non-negative integer, and `uri`, a URI."
    heading: Revocation
    source: draft-ietf-oauth-status-list-20, sections 6.1 and 6.2
    roles: [issuer]
    level: MUST
    basis: inherited
    operations: [aacp.issue]

  - id: TSL-PACKING
    statement: >-
      Each entry takes 1, 2, 4 or 8 bits, counted from index zero and from the least significant bit of each byte.
    heading: Revocation
    source: draft-ietf-oauth-status-list-20, section 4.1
    roles: [verifier]
    level: MUST
    basis: inherited
    operations: [aacp.verify]

  - id: TSL-COMPRESSION
    statement: "`lst` is the base64url of a zlib stream, at any compression level."
    source: >-
      spec/protocol.md, which turns a SHOULD into a MUST:
      draft-ietf-oauth-status-list-20, sections 4.1, 4.2 and 8.3
    roles: [verifier]
    level: MUST
    basis: contract
    harm: malformed-input
    reading: >-
      The status list draft requires the check, but only recommends rejecting the credential when it fails.
    operations: [aacp.verify]

  - id: TSL-INDEX-RANGE
    statement: A credential whose index is outside the list is rejected.
    heading: Revocation
    source: draft-ietf-oauth-status-list-20, section 8.3
    roles: [verifier]
    level: MUST
    basis: inherited
    operations: [aacp.verify]

  - id: TSL-TOKEN-SIGNED
    statement: A list is used only if it is a valid JWT with a valid signature.
    source: >-
      spec/protocol.md, which turns a SHOULD into a MUST:
      draft-ietf-oauth-status-list-20, sections 5.1, 11.2 and 8.3
    roles: [verifier]
    level: MUST
    basis: contract
    broad: true
    harm: forgery
    reading: >-
      The status list draft requires the check, but only recommends rejecting the credential when it fails.
    operations: [aacp.verify]

  - id: TSL-TOKEN-FORM
    statement: >-
      A list token has the type `statuslist+jwt` and the claims `sub`, `iat` and `status_list`, and needs no others.
      Its times and its `ttl` are JSON numbers.
    source: >-
      spec/protocol.md, which turns a SHOULD into a MUST:
      draft-ietf-oauth-status-list-20, sections 5.1 and 8.3
    roles: [verifier]
    level: MUST
    basis: contract
    harm: malformed-input
    reading: >-
      The status list draft requires the check, but only recommends rejecting the credential when it fails.
      `exp` is only recommended, but the verifier judges freshness, so it may refuse a list without one.
    operations: [aacp.verify]

  - id: TSL-TOKEN-SUBJECT
    statement: The list's `sub` equals the URI in the credential.
    source: >-
      spec/protocol.md, which turns a SHOULD into a MUST:
      draft-ietf-oauth-status-list-20, section 8.3
    roles: [verifier]
    level: MUST
    basis: contract
    reading: >-
      The status list draft requires the check, but only recommends rejecting the credential when it fails.
    operations: [aacp.verify]

  - id: TSL-TOKEN-EXPIRY
    statement: A list is not relied on after its `exp`.
    source: >-
      spec/protocol.md, which turns a SHOULD into a MUST:
      draft-ietf-oauth-status-list-20, section 8.3
    roles: [verifier]
    level: MUST
    basis: contract
    reading: >-
      The status list draft requires the check, but only recommends rejecting the credential when it fails.
    operations: [aacp.verify]

  - id: TSL-CREDENTIAL-FIRST
    statement: A valid status does not make a credential acceptable if it fails its own checks.
    heading: Revocation
    source: draft-ietf-oauth-status-list-20, section 8.3
    roles: [verifier]
    level: MUST
    basis: inherited
    operations: [aacp.verify]

  - id: TSL-FETCH
    statement: No list is fetched for a credential that has failed its own checks.
    heading: Revocation
    source: draft-ietf-oauth-status-list-20, section 8.3
    roles: [verifier]
    level: SHOULD
    basis: inherited
    reading: >-
      That draft says MUST NOT, unless the use case requires it. The suite cannot know the use case, so it only warns.
      A fetch can be seen only with `--status-listen`. Caching a list beyond its `exp` fails TSL-TOKEN-EXPIRY.
    operations: [aacp.verify]

  # Contract: fixed by the adapter protocol, and not by the draft
  - id: SUITE-ACCEPT-VALID
    statement: The request is the entire local policy, so a credential that meets it is accepted.
    source: spec/protocol.md
    roles: [verifier]
    level: MUST
    basis: contract
    broad: true
    operations: [aacp.verify]

  - id: SUITE-REAL-SIZES
    statement: >-
      An input that is large, deeply nested or slow to match is answered within the time-out, without a crash or an
      exception, and is not refused if it is valid and of a realistic size. An issuer keeps issuing through a long series.
    source: spec/protocol.md
    roles: [issuer, verifier]
    level: SHOULD
    basis: contract
    broad: true
    operations: [aacp.verify, aacp.authorize, aacp.digest, aacp.issue]

  - id: SUITE-SHARED-KID
    statement: >-
      Keys of one issuer that have different types may share a `kid`, and each then counts for its own `alg`.
    source: spec/protocol.md
    roles: [verifier]
    level: SHOULD
    basis: contract
    reading: RFC 7517, section 4.5, recommends distinct ids, and gives this as its example of an exception.
    operations: [aacp.verify]

  - id: SUITE-GRANT-VALID
    statement: >-
      The request is the entire local policy, so an operation is granted when the credential is valid evidence and one
      grant names both the agent and the operation.
    source: spec/protocol.md
    roles: [authorizer]
    level: MUST
    basis: contract
    broad: true
    operations: [aacp.authorize]

  - id: SUITE-EXACT-NAMES
    statement: >-
      Names, such as those of agents, profiles, capabilities, eval sets, environments and runtime sources and those in a
      grant, are compared exactly, even where two URIs could be normalized to the same URI.
    source: spec/protocol.md
    roles: [verifier, authorizer, issuer]
    level: MUST
    basis: contract
    broad: true
    operations: [aacp.verify, aacp.authorize, aacp.issue]

  - id: SUITE-KEY-LABEL
    statement: >-
      A key is valid only for the exact `alg` that it is listed with. `EdDSA` and `Ed25519` count as different values.
    source: spec/protocol.md
    roles: [issuer, verifier]
    level: MUST
    basis: contract
    operations: [aacp.verify, aacp.issue]

  - id: SUITE-MAX-AGE
    statement: With `trust.maxAge`, at most that many seconds have passed since `evaluated_at`.
    source: spec/protocol.md
    roles: [verifier]
    level: MUST
    basis: contract
    operations: [aacp.verify]

  - id: SUITE-STATUS-VALID-ONLY
    statement: A credential that points to a list is accepted only when the list is available and gives it the status 0.
    source: spec/protocol.md
    roles: [verifier]
    level: MUST
    basis: contract
    operations: [aacp.verify]

  - id: SUITE-STATUS-SIGNER
    statement: A list is signed by a key of the credential's issuer, any one of them, under a permitted algorithm.
    source: spec/protocol.md
    roles: [verifier]
    level: MUST
    basis: contract
    checkedWith: BCP-KEY-OF-ISSUER
    harm: forgery
    operations: [aacp.verify]

  - id: SUITE-REQUESTED-ALGORITHM
    statement: When a request picks one of the issuer's algorithms, the credential is signed with it.
    source: spec/protocol.md
    roles: [issuer]
    level: MUST
    basis: contract
    operations: [aacp.issue]

  - id: SUITE-RECOMMENDED-LIFETIME
    statement: A credential lasts no longer than the `lifetime` that its profile recommends.
    source: spec/protocol.md
    roles: [issuer]
    level: SHOULD
    basis: contract
    reading: It may be counted from the time of the request, or from the credential's own `iat`.
    operations: [aacp.issue]

  - id: SUITE-WHOLE-MANIFEST
    statement: >-
      The configuration's digest covers all of the manifest as given, including members that the profile does not bind.
    source: spec/protocol.md
    roles: [issuer]
    level: MUST
    basis: contract
    checkedWith: AACP-BOUND-TO-CONFIGURATION
    operations: [aacp.issue]

  - id: SUITE-ISSUED-STATUS
    statement: A new credential that points to a status list comes with a valid list, which gives it the status 0.
    source: spec/protocol.md
    roles: [issuer]
    level: MUST
    basis: contract
    operations: [aacp.issue]

  - id: SUITE-CLAIM-FORM
    statement: >-
      A claim that a validation step reads is not converted or repaired. It has the type and the syntax that are defined
      for it, and a member that is repeated inside it is refused or has its last value.
    source: spec/protocol.md
    roles: [verifier]
    level: MUST
    basis: contract
    broad: true
    reading: >-
      The draft and RFC 7519 say how an issuer writes these claims, but not that a verifier refuses another form.
    operations: [aacp.verify]

  - id: SUITE-VERSION-MATCH
    statement: >-
      A verifier that declares an exact `versionMatch` refuses a higher version.
    source: spec/protocol.md
    roles: [verifier]
    level: MUST
    basis: contract
    operations: [aacp.verify]

  - id: SUITE-GRANT-EVIDENCE
    statement: >-
      An operation is not granted on a credential that this contract requires a verifier to refuse.
    source: spec/protocol.md
    roles: [authorizer]
    level: MUST
    basis: contract
    broad: true
    operations: [aacp.authorize]

  - id: SUITE-MANIFEST-TEXT
    statement: >-
      A manifest arrives as text. One that has a canonical form is digested, and text that is not JSON is refused.
    source: spec/protocol.md
    roles: [evaluator]
    level: MUST
    basis: contract
    broad: true
    operations: [aacp.digest]

  - id: SUITE-PROFILE-FORM
    statement: >-
      A profile has the members that the adapter protocol lists, including `invariants`, an `id` for each eval set, and
      a capability and a rate for each criterion. Only `invariants` may be empty.
    source: spec/protocol.md
    roles: [issuer]
    level: MUST
    basis: contract
    harm: malformed-input
    reading: >-
      The draft defines no format for a profile.
    operations: [aacp.issue]

  - id: SUITE-SCORING
    statement: >-
      A capability needs a result for every eval set, and its criterion applies to the sums of those results. Zero runs
      meet no criterion. A stated confidence is met by the one-sided Clopper-Pearson or Wilson bound.
    source: spec/protocol.md
    roles: [issuer]
    level: MUST
    basis: contract
    reading: >-
      The draft's Scope excludes a scoring method.
    operations: [aacp.issue]

  - id: SUITE-INVARIANT-SCOPE
    statement: >-
      A violated invariant, in any result, prevents the certification of every capability.
    source: spec/protocol.md
    roles: [issuer]
    level: MUST
    basis: contract
    reading: >-
      The draft fails the evaluation, but withholds only the failed capability, and does not mention results that the
      profile does not ask for.
    operations: [aacp.issue]

  - id: SUITE-ISSUE-TIMES
    statement: >-
      `exp` is after the time of the request, by at most 100 years. `iat` is at most 60 s and the declared leeway after
      the call.
    source: spec/protocol.md
    roles: [issuer]
    level: MUST
    basis: contract
    reading: >-
      Edition 0.1.0 allows an hour for `iat`.
    operations: [aacp.issue]

  - id: SUITE-STATELESS
    statement: A reply depends only on its request, and not on earlier ones or on others in progress.
    source: spec/protocol.md
    roles: [verifier, authorizer, issuer]
    level: MUST
    basis: contract
    broad: true
    reading: RFC 7519 allows replay tracking, but it must be off while the suite runs.
    operations: [aacp.verify, aacp.authorize, aacp.digest, aacp.issue]

  - id: SUITE-UNKNOWN-MEMBERS
    statement: Members of a request that an adapter does not know are ignored.
    source: spec/protocol.md
    roles: [verifier, authorizer, evaluator]
    level: MUST
    basis: contract
    operations: [aacp.verify, aacp.authorize, aacp.digest]

  # Inferred: what the texts suggest but do not require. Breaking one of these is only a warning
  - id: INFER-WELL-FORMED-CLAIMS
    statement: >-
      A verifier refuses a credential with a missing or malformed claim, even where no validation step depends on it.
    heading: Required Claims
    roles: [verifier]
    level: SHOULD
    basis: inferred
    reading: >-
      The draft requires an issuer to include eleven claims, but its steps never read `iat`, `jti`, `evaluated_at` or
      `evaluation_digest`.
    operations: [aacp.verify]

  - id: INFER-FINITE-EXP
    statement: A verifier refuses an `exp` that overflows to infinity.
    heading: Expiration, Revocation, and Re-Certification
    roles: [verifier]
    level: SHOULD
    basis: inferred
    operations: [aacp.verify]

  - id: INFER-NI-EQUIVALENCE
    statement: The authority and the query of an `ni` name are ignored when it is compared.
    heading: Digest Representation
    source: RFC 6920, section 2
    roles: [verifier]
    level: SHOULD
    basis: inferred
    reading: >-
      The RFC requires this, but the draft may mean equal strings, and a verifier that compares strings fails safe.
    operations: [aacp.verify]

  - id: INFER-KNOWN-HASH
    statement: A verifier refuses a digest whose algorithm name is not that of a registered hash algorithm.
    heading: Digest Representation
    roles: [verifier]
    level: SHOULD
    basis: inferred
    operations: [aacp.verify]

  - id: INFER-REGISTERED-HASH
    statement: A digest is made with a hash from the Named Information registry.
    heading: Digest Representation
    source: RFC 6920, section 9.4
    roles: [issuer, profile-author]
    level: SHOULD
    basis: inferred
    reading: The registry grows, so a name that this suite does not know only warns.
    operations: [aacp.issue]

  - id: INFER-KID-OF-SIGNER
    statement: A `kid` in the header identifies the key that signed.
    heading: Agent Certification Credential
    source: RFC 7515, section 4.1.4
    roles: [issuer]
    level: SHOULD
    basis: inferred
    reading: It is only a hint, but a verifier might not try any other key.
    operations: [aacp.issue]

  - id: INFER-EVER-VALID
    statement: "`nbf` comes before `exp`, so that there is a time at which the credential is valid."
    heading: Optional Claims
    roles: [issuer]
    level: SHOULD
    basis: inferred
    operations: [aacp.issue]

  - id: INFER-EVALUATION-DIGEST-DISTINCT
    statement: Evaluations with different results do not share an `evaluation_digest`, or it would identify neither.
    heading: Required Claims
    roles: [issuer]
    level: SHOULD
    basis: inferred
    operations: [aacp.issue]

  - id: INFER-STATUS-ENTRY-DISTINCT
    statement: No two credentials share an entry of a status list, or revoking one would revoke both.
    heading: Revocation
    roles: [issuer]
    level: SHOULD
    basis: inferred
    operations: [aacp.issue]

  - id: INFER-ISSUED-AFTER-EVALUATION
    statement: A credential is not dated long before the evaluation that it reports.
    heading: Required Claims
    roles: [issuer]
    level: SHOULD
    basis: inferred
    operations: [aacp.issue]

  - id: INFER-STATUS-NOTICED
    statement: A verifier without status lists does not accept a credential whose list is available and revokes it.
    heading: Certification Validation
    roles: [verifier]
    level: SHOULD
    basis: inferred
    operations: [aacp.verify, aacp.authorize]

  - id: INFER-WELL-FORMED-LIST
    statement: A verifier refuses a list token with a malformed member, even where the status can still be read.
    heading: Revocation
    roles: [verifier]
    level: SHOULD
    basis: inferred
    operations: [aacp.verify]

  - id: INFER-POSSIBLE-COUNTS
    statement: >-
      An issuer does not certify on the basis of counts that no evaluation can have, such as more successes than runs.
    heading: Certification Procedure
    roles: [issuer]
    level: SHOULD
    basis: inferred
    operations: [aacp.issue]

  - id: INFER-RSA-SIGNATURE-LENGTH
    statement: A verifier refuses an RSA signature that is shorter than the modulus, even if only a zero byte is missing.
    heading: Agent Certification Credential
    source: RFC 8017, section 8.1.2
    roles: [verifier]
    level: SHOULD
    basis: inferred
    reading: The RFC refuses it, but it is still the issuer's signature, and OpenSSL accepts it under PSS.
    operations: [aacp.verify]

  - id: INFER-FOREIGN-KEYS-IGNORED
    statement: A key that the verifier cannot use does not stop it from using the other keys in the set.
    heading: Agent Certification Credential
    source: RFC 7517, section 5
    roles: [verifier]
    level: SHOULD
    basis: inferred
    reading: The draft does not say how keys are distributed. The RFC recommends this for a JWK Set.
    operations: [aacp.verify]

  - id: INFER-UNUSUAL-KEYS
    statement: >-
      A verifier uses a trusted key that is listed twice or with a certificate, and an RSA key of any size from 2048 bits.
    heading: Agent Certification Credential
    source: RFC 7517, section 4, and RFC 7518, section 3.3
    roles: [verifier]
    level: SHOULD
    basis: inferred
    reading: The RFCs allow these keys, but a verifier or its cryptographic module may have stricter rules.
    operations: [aacp.verify]

  - id: INFER-DISTANT-TIMES
    statement: A verifier handles dates after 2106, and periods of more than a century.
    heading: Agent Certification Credential
    source: RFC 7519, section 2
    roles: [verifier]
    level: SHOULD
    basis: inferred
    reading: No text limits a date, but refusing such a distant one is safe. Accepting an invalid credential still fails.
    operations: [aacp.verify]

  - id: INFER-LESS-TRUST
    statement: >-
      Trusting fewer issuers, keys, algorithms or sources, or allowing a shorter age, never turns a refusal into an
      acceptance.
    heading: Certification Validation
    roles: [verifier]
    level: SHOULD
    basis: inferred
    operations: [aacp.verify]
