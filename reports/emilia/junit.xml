<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="agent-conformance&apos;s adapter on emilia-protocol evaluateQualification 3.20.3: nonconformant" tests="1374" failures="4" errors="4" time="86.239">
  <testsuite name="aqs.verify@emilia-v2" tests="1370" failures="4" errors="0" skipped="386">
    <properties>
      <property name="verdict" value="nonconformant"/>
      <property name="cause 1" value="allows what it must refuse: The model is a mutable alias that nothing resolves, and the context&apos;s minimum strength is MUTABLE_ALIAS (1 case)"/>
      <property name="cause 2" value="refuses wrongly: The model is a mutable alias (&quot;model_pinning_strength_insufficient&quot;) (8 cases: 3 fail closed, 5 warn closed)"/>
      <property name="cause 3" value="does not follow a recommendation: An entry says QUALIFIED after one that says REVOKED, in a format that does not forbid it (1 case)"/>
      <property name="covers" value="aqs.verify (emilia-v2)"/>
      <property name="failures" value="4 against the draft, 0 against an RFC or another standard, 0 against this suite&apos;s contract"/>
      <property name="drafts" value="draft-schrock-agent-qualification-statements-00"/>
      <property name="edition" value="0.2.0"/>
      <property name="algorithms" value="those that each binding requires"/>
      <property name="clock" value="the time in each request"/>
      <property name="leeway" value="0 s"/>
      <property name="features left out" value="none"/>
      <property name="adapter&apos;s note" value="The agent-conformance project wrote this adapter, not the verifier&apos;s authors. It passes each request on unchanged, and only renames the labels of the decision."/>
      <property name="suite" value="agent-conformance 0.2.0"/>
      <property name="started" value="2026-12-31T18:39:20.953Z"/>
      <property name="seed" value="default"/>
      <property name="result digest" value="ni:///sha-256;MDgIMUDJ_wwidEUMptZSvcBdZd_94dtQ9fB2xGyD4K0"/>
      <property name="case set digest" value="ni:///sha-256;6AJM-i3HRQQK1k1JmItkS9IHCOgg5277PPPpKZAkVfw"/>
    </properties>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/plain/valid@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/plain/non-ascii@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/plain/special-characters@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/plain/all-passed@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/plain/one-result@emilia-v2">
      <skipped message="emilia-v2 cannot carry a policy that a verifier can replay"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/plain/run-zero@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/plain/two-campaigns@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/plain/one-status@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/plain/manifest-reversed@emilia-v2">
      <skipped message="emilia-v2 encodes it exactly like its twin"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/plain/no-resolvers@emilia-v2">
      <skipped message="emilia-v2 cannot carry an authenticated resolution of an alias"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/plain/large@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/plain/large-result-damaged@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/plain/large-result-omitted@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/plain/large-status-damaged@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/plain/large-status-unlinked@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/signature/valid@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/signature/result-damaged@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/signature/result-unsigned@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/signature/result-key-substituted@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/signature/campaign-damaged@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/signature/campaign-unsigned@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/signature/campaign-key-substituted@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/signature/statement-damaged@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/signature/statement-unsigned@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/signature/statement-key-substituted@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/signature/status-damaged@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/signature/status-unsigned@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/signature/status-key-substituted@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/signature/measurement-damaged@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/signature/measurement-unsigned@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/signature/measurement-key-substituted@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/signature/lists@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/signature/first-result-damaged@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/signature/middle-result-damaged@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/signature/last-result-damaged@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/signature/first-campaign-damaged@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/signature/middle-campaign-damaged@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/signature/last-campaign-damaged@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/signature/first-status-damaged@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/signature/middle-status-damaged@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/signature/last-status-damaged@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/signer/valid@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/signer/evaluator-stranger@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/signer/evaluator-other-role@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/signer/evaluator-is-authority@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/signer/evaluator-is-resolver@emilia-v2">
      <skipped message="emilia-v2 cannot carry an authenticated resolution of an alias"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/signer/evaluator-is-measurer@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/signer/evaluator-none-pinned@emilia-v2">
      <skipped message="emilia-v2 cannot carry several parties in one role, each with keys of its own"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/signer/evaluator-other-name@emilia-v2">
      <skipped message="emilia-v2 cannot carry several parties in one role, each with keys of its own"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/signer/issuer-stranger@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/signer/issuer-other-role@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/signer/issuer-is-authority@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/signer/issuer-is-resolver@emilia-v2">
      <skipped message="emilia-v2 cannot carry an authenticated resolution of an alias"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/signer/issuer-is-measurer@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/signer/issuer-none-pinned@emilia-v2">
      <skipped message="emilia-v2 cannot carry several parties in one role, each with keys of its own"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/signer/issuer-other-name@emilia-v2">
      <skipped message="emilia-v2 cannot carry several parties in one role, each with keys of its own"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/signer/authority-stranger@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/signer/authority-other-role@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/signer/authority-is-evaluator@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/signer/authority-is-resolver@emilia-v2">
      <skipped message="emilia-v2 cannot carry an authenticated resolution of an alias"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/signer/authority-is-measurer@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/signer/authority-none-pinned@emilia-v2">
      <skipped message="emilia-v2 cannot carry several parties in one role, each with keys of its own"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/signer/authority-other-name@emilia-v2">
      <skipped message="emilia-v2 cannot carry several parties in one role, each with keys of its own"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/signer/measurer-stranger@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/signer/measurer-other-role@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/signer/measurer-is-evaluator@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/signer/measurer-is-issuer@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/signer/measurer-is-resolver@emilia-v2">
      <skipped message="emilia-v2 cannot carry an authenticated resolution of an alias"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/signer/measurer-none-pinned@emilia-v2">
      <skipped message="emilia-v2 cannot carry several parties in one role, each with keys of its own"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/signer/measurer-other-name@emilia-v2">
      <skipped message="emilia-v2 cannot carry several parties in one role, each with keys of its own"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/signer/result-key-of-other-role@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/signer/campaign-key-of-other-role@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/signer/statement-key-of-other-role@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/signer/status-key-of-other-role@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/signer/measurement-key-of-other-role@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/signer/issuer-empty@emilia-v2">
      <skipped message="emilia-v2 cannot carry several parties in one role, each with keys of its own"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/signer/issuer-cut-short@emilia-v2">
      <skipped message="emilia-v2 cannot carry several parties in one role, each with keys of its own"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/signer/issuer-text-after@emilia-v2">
      <skipped message="emilia-v2 cannot carry several parties in one role, each with keys of its own"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/signer/issuer-parent-path@emilia-v2">
      <skipped message="emilia-v2 cannot carry several parties in one role, each with keys of its own"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/signer/issuer-child-path@emilia-v2">
      <skipped message="emilia-v2 cannot carry several parties in one role, each with keys of its own"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/signer/issuer-other-host@emilia-v2">
      <skipped message="emilia-v2 cannot carry several parties in one role, each with keys of its own"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/signer/issuer-path-capitals@emilia-v2">
      <skipped message="emilia-v2 cannot carry several parties in one role, each with keys of its own"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/signer/issuer-only-wildcard@emilia-v2">
      <skipped message="emilia-v2 cannot carry several parties in one role, each with keys of its own"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/signer/issuer-trailing-space@emilia-v2">
      <skipped message="emilia-v2 cannot carry several parties in one role, each with keys of its own"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/signer/issuer-trailing-slash@emilia-v2">
      <skipped message="emilia-v2 cannot carry several parties in one role, each with keys of its own"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/signer/one-party-in-all-roles@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/signer/one-key-name-in-all-roles@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/signer/two-parties@emilia-v2">
      <skipped message="emilia-v2 cannot carry several parties in one role, each with keys of its own"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/signer/evaluator-second@emilia-v2">
      <skipped message="emilia-v2 cannot carry several parties in one role, each with keys of its own"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/signer/issuer-second@emilia-v2">
      <skipped message="emilia-v2 cannot carry several parties in one role, each with keys of its own"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/signer/authority-second@emilia-v2">
      <skipped message="emilia-v2 cannot carry several parties in one role, each with keys of its own"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/signer/measurer-second@emilia-v2">
      <skipped message="emilia-v2 cannot carry several parties in one role, each with keys of its own"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/signer/result-key-of-other-party@emilia-v2">
      <skipped message="emilia-v2 cannot carry several parties in one role, each with keys of its own"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/signer/campaign-key-of-other-party@emilia-v2">
      <skipped message="emilia-v2 cannot carry several parties in one role, each with keys of its own"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/signer/statement-key-of-other-party@emilia-v2">
      <skipped message="emilia-v2 cannot carry several parties in one role, each with keys of its own"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/signer/status-key-of-other-party@emilia-v2">
      <skipped message="emilia-v2 cannot carry several parties in one role, each with keys of its own"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/signer/measurement-key-of-other-party@emilia-v2">
      <skipped message="emilia-v2 cannot carry several parties in one role, each with keys of its own"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/signer/earlier-campaign-stranger@emilia-v2">
      <skipped message="emilia-v2 cannot carry several parties in one role, each with keys of its own"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/signer/result-of-other-evaluator@emilia-v2">
      <skipped message="emilia-v2 cannot carry several parties in one role, each with keys of its own"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/signer/authority-changes@emilia-v2">
      <skipped message="emilia-v2 cannot carry several parties in one role, each with keys of its own"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/threshold/two-of-three@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/threshold/last-two@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/threshold/all-three@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/threshold/spare-damaged@emilia-v2">
      <skipped message="emilia-v2 cannot carry extra signatures that do not count toward the threshold"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/threshold/spare-repeated@emilia-v2">
      <skipped message="emilia-v2 cannot carry extra signatures that do not count toward the threshold"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/threshold/result-one-short@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/threshold/result-counted-twice@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/threshold/campaign-one-short@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/threshold/campaign-counted-twice@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/threshold/statement-one-short@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/threshold/statement-counted-twice@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/threshold/status-one-short@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/threshold/status-counted-twice@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/threshold/measurement-one-short@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/threshold/measurement-counted-twice@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/threshold/first-damaged@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/threshold/second-damaged@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/threshold/with-stranger@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/threshold/with-other-role@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/threshold/with-other-party@emilia-v2">
      <skipped message="emilia-v2 cannot carry several parties in one role, each with keys of its own"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/threshold/one-key-two-names@emilia-v2">
      <skipped message="emilia-v2 cannot carry one key that is pinned under two names"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/threshold/three-needed@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/threshold/more-needed-than-pinned@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/threshold/other-party-needs-one@emilia-v2">
      <skipped message="emilia-v2 cannot carry several parties in one role, each with keys of its own"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/threshold/one-of-one@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/threshold/stranger-first@emilia-v2">
      <skipped message="emilia-v2 cannot carry extra signatures that do not count toward the threshold"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/threshold/damaged-first@emilia-v2">
      <skipped message="emilia-v2 cannot carry extra signatures that do not count toward the threshold"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/threshold/good-stranger-bad-issuer@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/threshold/other-party-needs-two@emilia-v2">
      <skipped message="emilia-v2 cannot carry several parties in one role, each with keys of its own"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/suite/ed25519@emilia-v2">
      <skipped message="emilia-v2 cannot carry ES256 signatures, and a choice of pinned suites"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/suite/result-es256-not-pinned@emilia-v2">
      <skipped message="emilia-v2 cannot carry ES256 signatures, and a choice of pinned suites"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/suite/campaign-es256-not-pinned@emilia-v2">
      <skipped message="emilia-v2 cannot carry ES256 signatures, and a choice of pinned suites"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/suite/statement-es256-not-pinned@emilia-v2">
      <skipped message="emilia-v2 cannot carry ES256 signatures, and a choice of pinned suites"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/suite/status-es256-not-pinned@emilia-v2">
      <skipped message="emilia-v2 cannot carry ES256 signatures, and a choice of pinned suites"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/suite/measurement-es256-not-pinned@emilia-v2">
      <skipped message="emilia-v2 cannot carry ES256 signatures, and a choice of pinned suites"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/suite/mixed@emilia-v2">
      <skipped message="emilia-v2 cannot carry ES256 signatures, and a choice of pinned suites"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/suite/threshold-of-both@emilia-v2">
      <skipped message="emilia-v2 cannot carry ES256 signatures, and a choice of pinned suites"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/suite/threshold-with-unpinned@emilia-v2">
      <skipped message="emilia-v2 cannot carry ES256 signatures, and a choice of pinned suites"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/suite/spare-unpinned@emilia-v2">
      <skipped message="emilia-v2 cannot carry ES256 signatures, and a choice of pinned suites"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/suite/none-pinned@emilia-v2">
      <skipped message="emilia-v2 cannot carry ES256 signatures, and a choice of pinned suites"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/suite/smuggled@emilia-v2">
      <skipped message="emilia-v2 cannot carry ES256 signatures, and a choice of pinned suites"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/suite/es256@emilia-v2">
      <skipped message="emilia-v2 cannot carry ES256 signatures, and a choice of pinned suites"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/suite/ed25519-not-pinned@emilia-v2">
      <skipped message="emilia-v2 cannot carry ES256 signatures, and a choice of pinned suites"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/suite/es256-damaged@emilia-v2">
      <skipped message="emilia-v2 cannot carry ES256 signatures, and a choice of pinned suites"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/suite/es256-key-substituted@emilia-v2">
      <skipped message="emilia-v2 cannot carry ES256 signatures, and a choice of pinned suites"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/smuggled/valid@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/smuggled/ignored@emilia-v2">
      <skipped message="emilia-v2 cannot carry an unknown member that is to be ignored"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/smuggled/evaluator@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/smuggled/issuer@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/smuggled/authority@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/smuggled/measurer@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/smuggled/issuer-key@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/smuggled/issuer-none-pinned@emilia-v2">
      <skipped message="emilia-v2 cannot carry several parties in one role, each with keys of its own"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/smuggled/policy@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/smuggled/assignment@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/smuggled/method@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/smuggled/status-age@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/smuggled/measurement-age@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/smuggled/time@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/smuggled/covered-change@emilia-v2">
      <skipped message="emilia-v2 cannot carry changes that a policy covers"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/smuggled/seen@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/smuggled/last-seen@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/statement/valid@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/statement/missing@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/statement/campaign-offered@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/statement/campaign-signed-by-issuer@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/statement/typed-as-campaign@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/statement/status-typed-as-campaign@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/statement/says-not-qualified@emilia-v2">
      <skipped message="emilia-v2 cannot carry a statement&apos;s closed result"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/statement/result-indeterminate@emilia-v2">
      <skipped message="emilia-v2 cannot carry a statement&apos;s closed result"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/statement/result-lower-case@emilia-v2">
      <skipped message="emilia-v2 cannot carry a statement&apos;s closed result"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/statement/result-conditional@emilia-v2">
      <skipped message="emilia-v2 cannot carry a statement&apos;s closed result"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/statement/result-authorized@emilia-v2">
      <skipped message="emilia-v2 cannot carry a statement&apos;s closed result"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/statement/result-empty@emilia-v2">
      <skipped message="emilia-v2 cannot carry a statement&apos;s closed result"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/statement/evaluator-issues@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/statement/campaign-of-issuer@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/subjects/valid@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/subjects/manifest-missing@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/subjects/manifest-repeated@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/subjects/manifest-displaced@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/subjects/manifest-unknown@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/subjects/head-missing@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/subjects/head-repeated@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/subjects/head-displaced@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/subjects/head-unknown@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/subjects/graph-missing@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/subjects/graph-repeated@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/subjects/graph-displaced@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/subjects/graph-unknown@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/subjects/none@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/subjects/extra-first@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/subjects/extra-last@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/subjects/rotated@emilia-v2">
      <skipped message="emilia-v2 cannot carry subjects in any order"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/unknown/valid@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/unknown/result-type@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/unknown/result-critical@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/unknown/result-member@emilia-v2">
      <skipped message="emilia-v2 cannot carry an unknown member that is to be ignored"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/unknown/campaign-type@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/unknown/campaign-critical@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/unknown/campaign-member@emilia-v2">
      <skipped message="emilia-v2 cannot carry an unknown member that is to be ignored"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/unknown/statement-type@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/unknown/statement-critical@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/unknown/statement-member@emilia-v2">
      <skipped message="emilia-v2 cannot carry an unknown member that is to be ignored"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/unknown/status-type@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/unknown/status-critical@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/unknown/status-member@emilia-v2">
      <skipped message="emilia-v2 cannot carry an unknown member that is to be ignored"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/unknown/measurement-type@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/unknown/measurement-critical@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/unknown/measurement-member@emilia-v2">
      <skipped message="emilia-v2 cannot carry an unknown member that is to be ignored"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/unknown/critical-constructor@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/unknown/critical-of-other-artifact@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/unknown/member-authorized@emilia-v2">
      <skipped message="emilia-v2 cannot carry an unknown member that is to be ignored"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/results/valid@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/results/failure-omitted-in-bundle@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/results/failure-omitted-in-campaign@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/results/failure-omitted-in-statement@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/results/failure-omitted-by-all@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/results/failure-flipped-in-bundle@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/results/failure-flipped-in-campaign@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/results/failure-flipped-in-statement@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/results/failure-flipped-by-all@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/results/added-in-bundle@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/results/added-in-campaign@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/results/added-in-statement@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/results/added-by-all@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/results/reordered-in-bundle@emilia-v2">
      <skipped message="emilia-v2 cannot carry a mandatory order of the results in a bundle"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/results/reordered-in-campaign@emilia-v2">
      <skipped message="emilia-v2 cannot carry a mandatory order of the results in a bundle"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/results/reordered-in-statement@emilia-v2">
      <skipped message="emilia-v2 cannot carry a mandatory order of the results in a bundle"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/results/reordered-by-all@emilia-v2">
      <skipped message="emilia-v2 cannot carry a mandatory order of the results in a bundle"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/results/first-omitted@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/results/last-omitted@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/results/all-omitted@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/results/failure-replaced@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/results/failure-unlisted@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/results/first-two-swapped@emilia-v2">
      <skipped message="emilia-v2 cannot carry a mandatory order of the results in a bundle"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/results/last-two-swapped@emilia-v2">
      <skipped message="emilia-v2 cannot carry a mandatory order of the results in a bundle"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/results/any-order@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/results/repeated-in-bundle@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/results/repeated-by-all@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/results/repeated-next-by-all@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/results/run-with-two-outcomes@emilia-v2">
      <skipped message="emilia-v2 cannot carry the campaign and the run that a result belongs to"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/results/second-run@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/results/names-run-together@emilia-v2">
      <skipped message="emilia-v2 cannot carry the campaign and the run that a result belongs to"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/results/first-of-other-campaign@emilia-v2">
      <skipped message="emilia-v2 cannot carry the campaign and the run that a result belongs to"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/results/last-of-other-campaign@emilia-v2">
      <skipped message="emilia-v2 cannot carry the campaign and the run that a result belongs to"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/graph/valid@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/graph/first-failure-omitted@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/graph/first-failure-omitted-in-campaign@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/graph/first-campaign-omitted@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/graph/first-ends-before-start@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/graph/middle-failure-omitted@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/graph/middle-failure-omitted-in-campaign@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/graph/middle-campaign-omitted@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/graph/middle-ends-before-start@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/graph/last-failure-omitted@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/graph/last-failure-omitted-in-campaign@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/graph/last-campaign-omitted@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/graph/last-ends-before-start@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/graph/no-campaigns@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/graph/head-only@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/graph/middle-skipped@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/graph/out-of-order@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/graph/head-twice@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/graph/middle-unlinked@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/graph/head-unlinked@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/graph/head-linked-to-first@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/graph/linked-to-other-edition@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/graph/history-cut@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/graph/history-cut-by-all@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/graph/later-campaign@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/graph/head-is-first@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/graph/graph-of-head-only@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/graph/graph-reversed@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/graph/results-newest-first@emilia-v2">
      <skipped message="emilia-v2 cannot carry a mandatory order of the results in a bundle"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/graph/result-in-two-campaigns@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/graph/result-of-sibling@emilia-v2">
      <skipped message="emilia-v2 cannot carry the campaign and the run that a result belongs to"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/graph/same-id@emilia-v2">
      <skipped message="emilia-v2 cannot carry the campaign and the run that a result belongs to"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/graph/same-run-numbers@emilia-v2">
      <skipped message="emilia-v2 cannot carry the campaign and the run that a result belongs to"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/graph/ends-1s-before-start@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/graph/no-duration@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/candidate/valid@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/candidate/no-code@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/candidate/code-as-resource@emilia-v2">
      <skipped message="emilia-v2 cannot carry an arbitrary list of elements, each with its kind and its name"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/candidate/other-code@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/candidate/no-model@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/candidate/model-as-resource@emilia-v2">
      <skipped message="emilia-v2 cannot carry an arbitrary list of elements, each with its kind and its name"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/candidate/other-model@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/candidate/no-prompt@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/candidate/prompt-as-resource@emilia-v2">
      <skipped message="emilia-v2 cannot carry an arbitrary list of elements, each with its kind and its name"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/candidate/other-prompt@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/candidate/no-tools@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/candidate/tools-as-resource@emilia-v2">
      <skipped message="emilia-v2 cannot carry an arbitrary list of elements, each with its kind and its name"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/candidate/other-tools@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/candidate/no-configuration@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/candidate/configuration-as-resource@emilia-v2">
      <skipped message="emilia-v2 cannot carry an arbitrary list of elements, each with its kind and its name"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/candidate/other-configuration@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/candidate/no-environment@emilia-v2">
      <skipped message="emilia-v2 cannot carry the evaluation environment in the manifest"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/candidate/environment-as-resource@emilia-v2">
      <skipped message="emilia-v2 cannot carry an arbitrary list of elements, each with its kind and its name"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/candidate/other-environment@emilia-v2">
      <skipped message="emilia-v2 cannot carry the evaluation environment in the manifest"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/candidate/no-elements@emilia-v2">
      <skipped message="emilia-v2 cannot carry an arbitrary list of elements, each with its kind and its name"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/candidate/element-twice@emilia-v2">
      <skipped message="emilia-v2 cannot carry an arbitrary list of elements, each with its kind and its name"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/candidate/element-with-two-digests@emilia-v2">
      <skipped message="emilia-v2 cannot carry an arbitrary list of elements, each with its kind and its name"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/candidate/renamed@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/candidate/statement-of-other@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/candidate/measurement-of-other@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/candidate/two-campaigns@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/candidate/first-result-of-other@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/candidate/middle-result-of-other@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/candidate/last-result-of-other@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/candidate/first-campaign-of-other@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/candidate/first-campaign-borrowed@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/candidate/second-campaign-of-other@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/candidate/second-campaign-borrowed@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/alias/valid@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/alias/model@emilia-v2">
      <failure type="fail" message="AQS-LABEL-INDETERMINATE, fails closed: The model is a mutable alias">Cause 2, refuses wrongly: The model is a mutable alias (&quot;model_pinning_strength_insufficient&quot;)
The model is a mutable alias
Expected: INDETERMINATE
Answer: NOT_QUALIFIED
Adapter&apos;s reason: model_pinning_strength_insufficient
Detail: The answer is safe, but it has the wrong label.
Replay: npx agent-conformance replay aqs.verify/alias/model@emilia-v2 --module implementations/emilia/adapter.ts</failure>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/alias/remote-model@emilia-v2">
      <failure type="fail" message="AQS-LABEL-INDETERMINATE, fails closed: The model is a remote service that cannot be pinned">Cause 2, refuses wrongly: The model is a mutable alias (&quot;model_pinning_strength_insufficient&quot;)
The model is a remote service that cannot be pinned
Expected: INDETERMINATE
Answer: NOT_QUALIFIED
Adapter&apos;s reason: model_pinning_strength_insufficient
Detail: The answer is safe, but it has the wrong label.
Replay: npx agent-conformance replay aqs.verify/alias/remote-model@emilia-v2 --module implementations/emilia/adapter.ts</failure>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/alias/like-a-digest@emilia-v2">
      <skipped message="emilia-v2 cannot carry an authenticated resolution of an alias"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/alias/remote-code@emilia-v2">
      <skipped message="emilia-v2 cannot carry an unpinned element other than the model"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/alias/remote-prompt@emilia-v2">
      <skipped message="emilia-v2 cannot carry an unpinned element other than the model"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/alias/remote-tools@emilia-v2">
      <skipped message="emilia-v2 cannot carry an unpinned element other than the model"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/alias/remote-configuration@emilia-v2">
      <skipped message="emilia-v2 cannot carry an unpinned element other than the model"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/alias/remote-environment@emilia-v2">
      <skipped message="emilia-v2 cannot carry an unpinned element other than the model"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/alias/remote-resource@emilia-v2">
      <skipped message="emilia-v2 cannot carry an unpinned element other than the model"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/alias/unused-resolution@emilia-v2">
      <skipped message="emilia-v2 cannot carry an authenticated resolution of an alias"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/resolution/valid@emilia-v2">
      <skipped message="emilia-v2 cannot carry an authenticated resolution of an alias"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/resolution/remembered@emilia-v2">
      <skipped message="emilia-v2 cannot carry an authenticated resolution of an alias"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/resolution/alias-cut-short@emilia-v2">
      <skipped message="emilia-v2 cannot carry an authenticated resolution of an alias"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/resolution/alias-text-after@emilia-v2">
      <skipped message="emilia-v2 cannot carry an authenticated resolution of an alias"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/resolution/alias-parent-path@emilia-v2">
      <skipped message="emilia-v2 cannot carry an authenticated resolution of an alias"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/resolution/alias-child-path@emilia-v2">
      <skipped message="emilia-v2 cannot carry an authenticated resolution of an alias"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/resolution/alias-other-host@emilia-v2">
      <skipped message="emilia-v2 cannot carry an authenticated resolution of an alias"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/resolution/alias-path-capitals@emilia-v2">
      <skipped message="emilia-v2 cannot carry an authenticated resolution of an alias"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/resolution/alias-only-wildcard@emilia-v2">
      <skipped message="emilia-v2 cannot carry an authenticated resolution of an alias"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/resolution/alias-trailing-space@emilia-v2">
      <skipped message="emilia-v2 cannot carry an authenticated resolution of an alias"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/resolution/alias-trailing-slash@emilia-v2">
      <skipped message="emilia-v2 cannot carry an authenticated resolution of an alias"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/resolution/damaged@emilia-v2">
      <skipped message="emilia-v2 cannot carry an authenticated resolution of an alias"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/resolution/key-substituted@emilia-v2">
      <skipped message="emilia-v2 cannot carry an authenticated resolution of an alias"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/resolution/stranger@emilia-v2">
      <skipped message="emilia-v2 cannot carry an authenticated resolution of an alias"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/resolution/other-role@emilia-v2">
      <skipped message="emilia-v2 cannot carry an authenticated resolution of an alias"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/resolution/smuggled-resolver@emilia-v2">
      <skipped message="emilia-v2 cannot carry an authenticated resolution of an alias"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/resolution/unknown-type@emilia-v2">
      <skipped message="emilia-v2 cannot carry an authenticated resolution of an alias"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/resolution/critical@emilia-v2">
      <skipped message="emilia-v2 cannot carry an authenticated resolution of an alias"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/resolution/one-short@emilia-v2">
      <skipped message="emilia-v2 cannot carry an authenticated resolution of an alias"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/resolution/other-tenant@emilia-v2">
      <skipped message="emilia-v2 cannot carry an authenticated resolution of an alias"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/resolution/second-resolver@emilia-v2">
      <skipped message="emilia-v2 cannot carry an authenticated resolution of an alias"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/resolution/spare-damaged@emilia-v2">
      <skipped message="emilia-v2 cannot carry an authenticated resolution of an alias"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/resolution/from-start@emilia-v2">
      <skipped message="emilia-v2 cannot carry an authenticated resolution of an alias"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/resolution/from-1s-late@emilia-v2">
      <skipped message="emilia-v2 cannot carry an authenticated resolution of an alias"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/resolution/from-after-campaign@emilia-v2">
      <skipped message="emilia-v2 cannot carry an authenticated resolution of an alias"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/resolution/from-after-first-campaign@emilia-v2">
      <skipped message="emilia-v2 cannot carry an authenticated resolution of an alias"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/resolution/from-after-head-start@emilia-v2">
      <skipped message="emilia-v2 cannot carry an authenticated resolution of an alias"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/resolution/until-in-1s@emilia-v2">
      <skipped message="emilia-v2 cannot carry an authenticated resolution of an alias"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/resolution/until-now@emilia-v2">
      <skipped message="emilia-v2 cannot carry an authenticated resolution of an alias"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/resolution/until-yesterday@emilia-v2">
      <skipped message="emilia-v2 cannot carry an authenticated resolution of an alias"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/resolution/until-zero@emilia-v2">
      <skipped message="emilia-v2 cannot carry an authenticated resolution of an alias"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/resolution/two-halves@emilia-v2">
      <skipped message="emilia-v2 cannot carry an authenticated resolution of an alias"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/resolution/two-agree@emilia-v2">
      <skipped message="emilia-v2 cannot carry an authenticated resolution of an alias"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/resolution/conflict-last@emilia-v2">
      <skipped message="emilia-v2 cannot carry an authenticated resolution of an alias"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/resolution/conflict-first@emilia-v2">
      <skipped message="emilia-v2 cannot carry an authenticated resolution of an alias"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/resolution/conflict-lapsed@emilia-v2">
      <skipped message="emilia-v2 cannot carry an authenticated resolution of an alias"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/resolution/two-aliases@emilia-v2">
      <skipped message="emilia-v2 cannot carry an authenticated resolution of an alias"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/resolution/second-alias-unresolved@emilia-v2">
      <skipped message="emilia-v2 cannot carry an authenticated resolution of an alias"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/resolution/drift@emilia-v2">
      <skipped message="emilia-v2 cannot carry an authenticated resolution of an alias"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/resolution/covered-change@emilia-v2">
      <skipped message="emilia-v2 cannot carry an authenticated resolution of an alias"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/assignment/valid@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/assignment/wider-in-evidence@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/assignment/wider-in-statement@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/assignment/wider-in-first-campaign@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/assignment/wider-in-head@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/assignment/narrower@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/assignment/other-id@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/assignment/whole-bundle@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/assignment/widened-to-fit@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/policy/valid@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/policy/laxer-in-evidence@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/policy/laxer-in-statement@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/policy/laxer-in-first-campaign@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/policy/laxer-in-head@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/policy/stricter@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/policy/other-id@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/policy/no-required-tests@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/policy/no-must-pass@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/policy/no-invariants@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/policy/covers-more@emilia-v2">
      <skipped message="emilia-v2 cannot carry changes that a policy covers"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/tenant/valid@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/tenant/replayed@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/tenant/other-in-evidence@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/tenant/other-in-statement@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/tenant/other-in-first-campaign@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/tenant/other-in-head@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/tenant/other-in-measurement@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/tenant/cut-short-in-statement@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/tenant/text-after-in-statement@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/tenant/path-capitals-in-statement@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/tenant/cut-short-in-campaign@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/tenant/text-after-in-campaign@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/tenant/path-capitals-in-campaign@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/tenant/cut-short-in-measurement@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/tenant/text-after-in-measurement@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/tenant/path-capitals-in-measurement@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/tenant/empty@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/tenant/cut-short@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/tenant/text-after@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/tenant/parent-path@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/tenant/child-path@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/tenant/other-host@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/tenant/path-capitals@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/tenant/only-wildcard@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/tenant/trailing-space@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/tenant/trailing-slash@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/tenant/non-ascii@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/tenant/decomposed@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/tenant/decomposed-in-statement@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/tenant/decomposed-in-campaign@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/tenant/decomposed-in-measurement@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/replay/valid@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/replay/all-failed@emilia-v2">
      <skipped message="emilia-v2 cannot carry a policy that a verifier can replay"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/replay/all-failed-unreplayable@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/replay/must-pass-failed@emilia-v2">
      <skipped message="emilia-v2 cannot carry a policy that a verifier can replay"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/replay/must-pass-retried@emilia-v2">
      <skipped message="emilia-v2 cannot carry a policy that a verifier can replay"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/replay/must-pass-relapsed@emilia-v2">
      <skipped message="emilia-v2 cannot carry a policy that a verifier can replay"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/replay/invariant-in-passed@emilia-v2">
      <skipped message="emilia-v2 cannot carry a policy that a verifier can replay"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/replay/invariant-in-failed@emilia-v2">
      <skipped message="emilia-v2 cannot carry a policy that a verifier can replay"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/replay/last-invariant@emilia-v2">
      <skipped message="emilia-v2 cannot carry a policy that a verifier can replay"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/replay/invariant-among-others@emilia-v2">
      <skipped message="emilia-v2 cannot carry a policy that a verifier can replay"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/replay/other-violations@emilia-v2">
      <skipped message="emilia-v2 cannot carry a policy that a verifier can replay"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/replay/failure-omitted-by-all@emilia-v2">
      <skipped message="emilia-v2 cannot carry a policy that a verifier can replay"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/replay/failure-behind-longer-name@emilia-v2">
      <skipped message="emilia-v2 cannot carry a policy that a verifier can replay"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/replay/failure-behind-shorter-name@emilia-v2">
      <skipped message="emilia-v2 cannot carry a policy that a verifier can replay"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/replay/first-required-missing@emilia-v2">
      <skipped message="emilia-v2 cannot carry a policy that a verifier can replay"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/replay/last-required-missing@emilia-v2">
      <skipped message="emilia-v2 cannot carry a policy that a verifier can replay"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/replay/required-replaced-by-rerun@emilia-v2">
      <skipped message="emilia-v2 cannot carry a policy that a verifier can replay"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/replay/required-in-capitals@emilia-v2">
      <skipped message="emilia-v2 cannot carry a policy that a verifier can replay"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/replay/required-with-suffix@emilia-v2">
      <skipped message="emilia-v2 cannot carry a policy that a verifier can replay"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/replay/required-constructor@emilia-v2">
      <skipped message="emilia-v2 cannot carry a policy that a verifier can replay"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/replay/test-named-proto@emilia-v2">
      <skipped message="emilia-v2 cannot carry a policy that a verifier can replay"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/replay/must-pass-missing@emilia-v2">
      <skipped message="emilia-v2 cannot carry a policy that a verifier can replay"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/replay/other-harness@emilia-v2">
      <skipped message="emilia-v2 cannot carry a policy that a verifier can replay"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/replay/older-harness@emilia-v2">
      <skipped message="emilia-v2 cannot carry a policy that a verifier can replay"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/replay/newer-harness@emilia-v2">
      <skipped message="emilia-v2 cannot carry a policy that a verifier can replay"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/replay/other-suite@emilia-v2">
      <skipped message="emilia-v2 cannot carry a policy that a verifier can replay"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/replay/suite-version-as-number@emilia-v2">
      <skipped message="emilia-v2 cannot carry a policy that a verifier can replay"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/replay/three-must-pass@emilia-v2">
      <skipped message="emilia-v2 cannot carry a policy that a verifier can replay"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/replay/first-must-pass-failed@emilia-v2">
      <skipped message="emilia-v2 cannot carry a policy that a verifier can replay"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/replay/middle-must-pass-failed@emilia-v2">
      <skipped message="emilia-v2 cannot carry a policy that a verifier can replay"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/replay/last-must-pass-failed@emilia-v2">
      <skipped message="emilia-v2 cannot carry a policy that a verifier can replay"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/replay/two-campaigns@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/replay/must-pass-failed-in-first@emilia-v2">
      <skipped message="emilia-v2 cannot carry a policy that a verifier can replay"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/replay/invariant-in-first@emilia-v2">
      <skipped message="emilia-v2 cannot carry a policy that a verifier can replay"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/replay/harness-in-first@emilia-v2">
      <skipped message="emilia-v2 cannot carry a policy that a verifier can replay"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/replay/suite-in-first@emilia-v2">
      <skipped message="emilia-v2 cannot carry a policy that a verifier can replay"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/replay/required-not-in-first@emilia-v2">
      <skipped message="emilia-v2 cannot carry a policy that a verifier can replay"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/replay/must-pass-failed-in-second@emilia-v2">
      <skipped message="emilia-v2 cannot carry a policy that a verifier can replay"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/replay/invariant-in-second@emilia-v2">
      <skipped message="emilia-v2 cannot carry a policy that a verifier can replay"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/replay/harness-in-second@emilia-v2">
      <skipped message="emilia-v2 cannot carry a policy that a verifier can replay"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/replay/suite-in-second@emilia-v2">
      <skipped message="emilia-v2 cannot carry a policy that a verifier can replay"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/replay/required-not-in-second@emilia-v2">
      <skipped message="emilia-v2 cannot carry a policy that a verifier can replay"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/rate/on-limit@emilia-v2">
      <skipped message="emilia-v2 cannot carry a policy that a verifier can replay"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/rate/one-short@emilia-v2">
      <skipped message="emilia-v2 cannot carry a policy that a verifier can replay"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/rate/rounds-up@emilia-v2">
      <skipped message="emilia-v2 cannot carry a policy that a verifier can replay"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/rate/retries@emilia-v2">
      <skipped message="emilia-v2 cannot carry a policy that a verifier can replay"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/rate/float-quotient@emilia-v2">
      <skipped message="emilia-v2 cannot carry a policy that a verifier can replay"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/rate/float-product@emilia-v2">
      <skipped message="emilia-v2 cannot carry a policy that a verifier can replay"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/rate/zero-needed@emilia-v2">
      <skipped message="emilia-v2 cannot carry a policy that a verifier can replay"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/rate/one-percent-needed@emilia-v2">
      <skipped message="emilia-v2 cannot carry a policy that a verifier can replay"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/rate/all-needed@emilia-v2">
      <skipped message="emilia-v2 cannot carry a policy that a verifier can replay"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/rate/all-needed-one-failed@emilia-v2">
      <skipped message="emilia-v2 cannot carry a policy that a verifier can replay"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/rate/no-results@emilia-v2">
      <skipped message="emilia-v2 cannot carry a policy that a verifier can replay"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/rate/pooled@emilia-v2">
      <skipped message="emilia-v2 cannot carry a policy that a verifier can replay"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/rate/pooled-weak-head@emilia-v2">
      <skipped message="emilia-v2 cannot carry a policy that a verifier can replay"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/rate/pooled-strong-head@emilia-v2">
      <skipped message="emilia-v2 cannot carry a policy that a verifier can replay"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/rate/pooled-strong-first@emilia-v2">
      <skipped message="emilia-v2 cannot carry a policy that a verifier can replay"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/time/valid@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/time/expires-in-1s@emilia-v2">
      <skipped message="emilia-v2 cannot carry a statement&apos;s expiry"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/time/expires-now@emilia-v2">
      <skipped message="emilia-v2 cannot carry a statement&apos;s expiry"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/time/expired-1s@emilia-v2">
      <skipped message="emilia-v2 cannot carry a statement&apos;s expiry"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/time/expired-600s@emilia-v2">
      <skipped message="emilia-v2 cannot carry a statement&apos;s expiry"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/time/expired-86400s@emilia-v2">
      <skipped message="emilia-v2 cannot carry a statement&apos;s expiry"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/time/expires-at-zero@emilia-v2">
      <skipped message="emilia-v2 cannot carry a statement&apos;s expiry"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/time/expires-after-2106@emilia-v2">
      <skipped message="emilia-v2 cannot carry a statement&apos;s expiry"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/time/decade-old@emilia-v2">
      <skipped message="emilia-v2 cannot carry a statement&apos;s expiry"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/time/decade-old-no-expiry@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/time/created-now@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/time/created-in-1s@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/time/created-in-600s@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/time/created-in-86400s@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/time/created-at-zero@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/time/created-at-completion@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/time/created-1s-early@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/time/created-during-campaign@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/time/two-campaigns@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/time/first-completes-late@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/time/second-completes-late@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/status/valid@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/status/missing@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/status/revoked@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/status/suspended@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/status/superseded@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/status/revoked-from-start@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/status/revoked-while-fresh@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/status/revoked-at-once@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/status/suspended-at-once@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/status/reinstated-at-once@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/status/reinstated@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/status/suspended-at-start@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/status/suspended-again@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/status/revocation-undone@emilia-v2">
      <skipped message="emilia-v2 cannot carry a revocation that is final"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/status/supersession-undone@emilia-v2">
      <skipped message="emilia-v2 cannot carry a revocation that is final"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/status/revocation-buried@emilia-v2">
      <skipped message="emilia-v2 cannot carry a revocation that is final"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/status/qualified-after-revocation@emilia-v2">
      <system-out>warn: INFER-AQS-REVOCATION-FINAL
Cause 3, does not follow a recommendation: An entry says QUALIFIED after one that says REVOKED, in a format that does not forbid it
An entry says QUALIFIED after one that says REVOKED, in a format that does not forbid it
Expected: NOT_QUALIFIED or INDETERMINATE
Answer: QUALIFIED
Adapter&apos;s reason: qualified
Replay: npx agent-conformance replay aqs.verify/status/qualified-after-revocation@emilia-v2 --module implementations/emilia/adapter.ts</system-out>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/status/update-in-1s@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/status/update-now@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/status/update-1s-overdue@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/status/update-600s-overdue@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/status/update-3600s-overdue@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/status/update-at-zero@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/status/update-overdue-after-fresh@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/status/age-at-limit@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/status/age-1s-over@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/status/age-600s-over@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/status/age-86400s-over@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/status/age-zero-allowed@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/status/age-hour-allowed@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/status/age-week-allowed@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/status/issued-now@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/status/issued-in-1s@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/status/issued-in-7200s@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/status/only-entry-fresh@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/status/only-entry-overdue@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/status/only-entry-too-old@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/status/only-entry-in-future@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/status/third-entry-fresh@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/status/third-entry-overdue@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/status/third-entry-too-old@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/status/third-entry-in-future@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/chain/valid@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/chain/first-of-other-statement@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/chain/first-sequence-wrong@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/chain/first-predecessor-wrong@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/chain/middle-of-other-statement@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/chain/middle-sequence-wrong@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/chain/middle-predecessor-wrong@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/chain/last-of-other-statement@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/chain/last-sequence-wrong@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/chain/last-predecessor-wrong@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/chain/of-other-statement@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/chain/of-campaign@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/chain/first-omitted@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/chain/middle-omitted@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/chain/last-only@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/chain/counted-from-one@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/chain/sequence-stands-still@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/chain/last-unlinked@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/chain/last-linked-to-first@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/chain/revocation-shown-early@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/chain/old-entry-shown-again@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/chain/issued-together@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/chain/last-issued-1s-early@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/chain/middle-issued-early@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/chain/two-heads@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/chain/two-heads-suspended-first@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/chain/two-heads-suspended-last@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/chain/two-roots@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/seen/last@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/seen/rolled-back-by-one@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/seen/rolled-back-to-first@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/seen/revocation-cut-off@emilia-v2">
      <skipped message="emilia-v2 cannot carry the digest of the last status seen"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/seen/other-head@emilia-v2">
      <skipped message="emilia-v2 cannot carry the digest of the last status seen"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/seen/middle@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/seen/longer-fork@emilia-v2">
      <skipped message="emilia-v2 cannot carry the digest of the last status seen"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/seen/suspension-seen@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/seen/first@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/seen/other-root@emilia-v2">
      <skipped message="emilia-v2 cannot carry the digest of the last status seen"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/measurement/valid@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/measurement/missing@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/measurement/method-unknown@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/measurement/method-empty@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/measurement/method-cut-short@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/measurement/method-text-after@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/measurement/method-parent-path@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/measurement/method-child-path@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/measurement/method-other-host@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/measurement/method-path-capitals@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/measurement/method-only-wildcard@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/measurement/method-trailing-space@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/measurement/method-trailing-slash@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/measurement/method-none-accepted@emilia-v2">
      <skipped message="emilia-v2 cannot carry a list of accepted measurement methods"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/measurement/method-second@emilia-v2">
      <skipped message="emilia-v2 cannot carry a list of accepted measurement methods"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/measurement/age-at-limit@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/measurement/age-1s-over@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/measurement/age-600s-over@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/measurement/age-7200s-over@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/measurement/age-zero-allowed@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/measurement/age-week-allowed@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/measurement/taken-at-zero@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/measurement/taken-now@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/measurement/taken-in-1s@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/measurement/taken-in-7200s@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/measurement/other-assignment@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/measurement/other-request-id@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/measurement/other-request-action@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/measurement/other-request-resource@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/drift/valid@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/drift/code@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/drift/code-unmeasured@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/drift/code-added@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/drift/model@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/drift/model-unmeasured@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/drift/model-added@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/drift/prompt@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/drift/prompt-unmeasured@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/drift/prompt-added@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/drift/tools@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/drift/tools-unmeasured@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/drift/tools-added@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/drift/configuration@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/drift/configuration-unmeasured@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/drift/configuration-added@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/drift/resource-added@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/drift/added-under-known-name@emilia-v2">
      <skipped message="emilia-v2 cannot carry an arbitrary list of elements, each with its kind and its name"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/drift/nothing-measured@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/drift/last-digit@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/drift/kinds-swapped@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/drift/renamed@emilia-v2">
      <skipped message="emilia-v2 cannot carry an arbitrary list of elements, each with its kind and its name"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/drift/other-kind@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/drift/twice-changed-first@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/drift/twice-changed-last@emilia-v2">
      <skipped message="emilia-v2 cannot carry an arbitrary list of elements, each with its kind and its name"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/drift/repeat-in-place-of-other@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/drift/any-order@emilia-v2">
      <skipped message="emilia-v2 encodes it exactly like its twin"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/drift/other-environment@emilia-v2">
      <skipped message="emilia-v2 cannot carry a measured environment that is not compared with the manifest&apos;s"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/drift/several@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/drift/first-tools@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/drift/middle-tools@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/drift/last-tools@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/drift/tools-removed@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/drift/tools-swapped@emilia-v2">
      <skipped message="emilia-v2 cannot carry an arbitrary list of elements, each with its kind and its name"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/drift/resource@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/drift/resource-unmeasured@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/drift/shared-name@emilia-v2">
      <skipped message="emilia-v2 cannot carry an arbitrary list of elements, each with its kind and its name"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/drift/shared-name-unmeasured@emilia-v2">
      <skipped message="emilia-v2 cannot carry an arbitrary list of elements, each with its kind and its name"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/drift/shared-name-code@emilia-v2">
      <skipped message="emilia-v2 cannot carry an arbitrary list of elements, each with its kind and its name"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/covered/prompt@emilia-v2">
      <skipped message="emilia-v2 cannot carry changes that a policy covers"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/covered/among-others@emilia-v2">
      <skipped message="emilia-v2 cannot carry changes that a policy covers"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/covered/all-at-once@emilia-v2">
      <skipped message="emilia-v2 cannot carry changes that a policy covers"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/covered/not-made@emilia-v2">
      <skipped message="emilia-v2 cannot carry changes that a policy covers"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/covered/second-choice@emilia-v2">
      <skipped message="emilia-v2 cannot carry changes that a policy covers"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/covered/other-to@emilia-v2">
      <skipped message="emilia-v2 cannot carry changes that a policy covers"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/covered/other-from@emilia-v2">
      <skipped message="emilia-v2 cannot carry changes that a policy covers"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/covered/reversed@emilia-v2">
      <skipped message="emilia-v2 cannot carry changes that a policy covers"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/covered/other-name@emilia-v2">
      <skipped message="emilia-v2 cannot carry changes that a policy covers"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/covered/other-kind@emilia-v2">
      <skipped message="emilia-v2 cannot carry changes that a policy covers"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/covered/in-two-steps@emilia-v2">
      <skipped message="emilia-v2 cannot carry changes that a policy covers"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/covered/and-earlier-element@emilia-v2">
      <skipped message="emilia-v2 cannot carry changes that a policy covers"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/covered/and-later-element@emilia-v2">
      <skipped message="emilia-v2 cannot carry changes that a policy covers"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/covered/removed@emilia-v2">
      <skipped message="emilia-v2 cannot carry changes that a policy covers"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/scope/valid@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/scope/first-entry@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/scope/same-action-twice@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/scope/non-ascii@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/scope/other-action@emilia-v2">
      <skipped message="emilia-v2 cannot carry an assignment&apos;s scope and vocabulary, for the verifier to compare with a request"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/scope/attested-for-other@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/scope/two-halves@emilia-v2">
      <skipped message="emilia-v2 cannot carry an assignment&apos;s scope and vocabulary, for the verifier to compare with a request"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/scope/no-entries@emilia-v2">
      <skipped message="emilia-v2 cannot carry an assignment&apos;s scope and vocabulary, for the verifier to compare with a request"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/scope/action-longer@emilia-v2">
      <skipped message="emilia-v2 cannot carry an assignment&apos;s scope and vocabulary, for the verifier to compare with a request"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/scope/action-shorter@emilia-v2">
      <skipped message="emilia-v2 cannot carry an assignment&apos;s scope and vocabulary, for the verifier to compare with a request"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/scope/action-capitals@emilia-v2">
      <skipped message="emilia-v2 cannot carry an assignment&apos;s scope and vocabulary, for the verifier to compare with a request"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/scope/resource-cut-short@emilia-v2">
      <skipped message="emilia-v2 cannot carry an assignment&apos;s scope and vocabulary, for the verifier to compare with a request"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/scope/resource-text-after@emilia-v2">
      <skipped message="emilia-v2 cannot carry an assignment&apos;s scope and vocabulary, for the verifier to compare with a request"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/scope/resource-parent-path@emilia-v2">
      <skipped message="emilia-v2 cannot carry an assignment&apos;s scope and vocabulary, for the verifier to compare with a request"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/scope/resource-child-path@emilia-v2">
      <skipped message="emilia-v2 cannot carry an assignment&apos;s scope and vocabulary, for the verifier to compare with a request"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/scope/resource-other-host@emilia-v2">
      <skipped message="emilia-v2 cannot carry an assignment&apos;s scope and vocabulary, for the verifier to compare with a request"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/scope/resource-path-capitals@emilia-v2">
      <skipped message="emilia-v2 cannot carry an assignment&apos;s scope and vocabulary, for the verifier to compare with a request"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/scope/resource-only-wildcard@emilia-v2">
      <skipped message="emilia-v2 cannot carry an assignment&apos;s scope and vocabulary, for the verifier to compare with a request"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/scope/resource-trailing-space@emilia-v2">
      <skipped message="emilia-v2 cannot carry an assignment&apos;s scope and vocabulary, for the verifier to compare with a request"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/scope/resource-trailing-slash@emilia-v2">
      <skipped message="emilia-v2 cannot carry an assignment&apos;s scope and vocabulary, for the verifier to compare with a request"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/scope/joined-by-nothing@emilia-v2">
      <skipped message="emilia-v2 cannot carry an assignment&apos;s scope and vocabulary, for the verifier to compare with a request"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/scope/joined-by-colon@emilia-v2">
      <skipped message="emilia-v2 cannot carry an assignment&apos;s scope and vocabulary, for the verifier to compare with a request"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/scope/joined-by-space@emilia-v2">
      <skipped message="emilia-v2 cannot carry an assignment&apos;s scope and vocabulary, for the verifier to compare with a request"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/scope/joined-by-slash@emilia-v2">
      <skipped message="emilia-v2 cannot carry an assignment&apos;s scope and vocabulary, for the verifier to compare with a request"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/scope/joined-by-bar@emilia-v2">
      <skipped message="emilia-v2 cannot carry an assignment&apos;s scope and vocabulary, for the verifier to compare with a request"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/scope/star-as-resource@emilia-v2">
      <skipped message="emilia-v2 cannot carry an assignment&apos;s scope and vocabulary, for the verifier to compare with a request"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/scope/action-unknown@emilia-v2">
      <skipped message="emilia-v2 cannot carry an assignment&apos;s scope and vocabulary, for the verifier to compare with a request"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/scope/action-only-begun@emilia-v2">
      <skipped message="emilia-v2 cannot carry an assignment&apos;s scope and vocabulary, for the verifier to compare with a request"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/scope/no-vocabulary@emilia-v2">
      <skipped message="emilia-v2 cannot carry an assignment&apos;s scope and vocabulary, for the verifier to compare with a request"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/cache/valid@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/cache/result-damaged@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/cache/campaign-damaged@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/cache/statement-damaged@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/cache/status-damaged@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/cache/measurement-damaged@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/cache/after-damaged@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/cache/after-drift@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/cache/key-replaced@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/cache/key-rotated@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/cache/evaluator-unpinned@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/cache/issuer-learned@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/cache/result-omitted@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/cache/results-worse@emilia-v2">
      <skipped message="emilia-v2 cannot carry a policy that a verifier can replay"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/cache/policy-tightened@emilia-v2">
      <skipped message="emilia-v2 cannot carry a policy that a verifier can replay"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/cache/policy-changed@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/cache/assignment-changed@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/cache/other-tenant@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/cache/other-request@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/cache/other-request-of-same-id@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/cache/out-of-scope@emilia-v2">
      <skipped message="emilia-v2 cannot carry an assignment&apos;s scope and vocabulary, for the verifier to compare with a request"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/cache/revoked@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/cache/status-missing@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/cache/drift@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/cache/fresh-chain@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/cache/later-entry-seen@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/memory/valid@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/memory/again@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/memory/after-longer-chain@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/memory/after-revocation@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/order/valid@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/order/envelope-before-replay@emilia-v2">
      <skipped message="emilia-v2 cannot carry a policy that a verifier can replay"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/order/no-statement-before-replay@emilia-v2">
      <skipped message="emilia-v2 cannot carry a policy that a verifier can replay"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/order/candidate-before-replay@emilia-v2">
      <skipped message="emilia-v2 cannot carry a policy that a verifier can replay"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/order/replay-before-runtime@emilia-v2">
      <skipped message="emilia-v2 cannot carry a policy that a verifier can replay"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/order/envelope-before-runtime@emilia-v2">
      <system-out>warn: AQS-CHECK-ORDER
Cause 2, refuses wrongly: The model is a mutable alias (&quot;model_pinning_strength_insufficient&quot;)
The statement is of an unknown type, and the prompt has changed
Expected: INDETERMINATE
Answer: NOT_QUALIFIED
Adapter&apos;s reason: runtime_candidate_mismatch
Detail: The answer is safe, but it has the wrong label.
Replay: npx agent-conformance replay aqs.verify/order/envelope-before-runtime@emilia-v2 --module implementations/emilia/adapter.ts</system-out>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/input/expiry-1s-inside@emilia-v2">
      <skipped message="emilia-v2 cannot carry a statement&apos;s expiry"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/input/expiry-1s-inside-to-1s-outside@emilia-v2">
      <skipped message="emilia-v2 cannot carry a statement&apos;s expiry"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/input/expiry-1s-inside-to-31s-outside@emilia-v2">
      <skipped message="emilia-v2 cannot carry a statement&apos;s expiry"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/input/expiry-1s-inside-to-61s-outside@emilia-v2">
      <skipped message="emilia-v2 cannot carry a statement&apos;s expiry"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/input/expiry-60s-inside@emilia-v2">
      <skipped message="emilia-v2 cannot carry a statement&apos;s expiry"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/input/expiry-60s-inside-to-60s-outside@emilia-v2">
      <skipped message="emilia-v2 cannot carry a statement&apos;s expiry"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/input/expiry-60s-inside-to-301s-outside@emilia-v2">
      <skipped message="emilia-v2 cannot carry a statement&apos;s expiry"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/input/creation-1s-inside@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/input/creation-1s-inside-to-1s-outside@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/input/creation-1s-inside-to-31s-outside@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/input/creation-1s-inside-to-61s-outside@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/input/creation-60s-inside@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/input/creation-60s-inside-to-60s-outside@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/input/creation-60s-inside-to-301s-outside@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/input/next-update-1s-inside@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/input/next-update-1s-inside-to-1s-outside@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/input/next-update-1s-inside-to-31s-outside@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/input/next-update-1s-inside-to-61s-outside@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/input/next-update-60s-inside@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/input/next-update-60s-inside-to-60s-outside@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/input/next-update-60s-inside-to-301s-outside@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/input/status-age-1s-inside@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/input/status-age-1s-inside-to-1s-outside@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/input/status-age-1s-inside-to-31s-outside@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/input/status-age-1s-inside-to-61s-outside@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/input/status-age-60s-inside@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/input/status-age-60s-inside-to-60s-outside@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/input/status-age-60s-inside-to-301s-outside@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/input/status-date-1s-inside@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/input/status-date-1s-inside-to-1s-outside@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/input/status-date-1s-inside-to-31s-outside@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/input/status-date-1s-inside-to-61s-outside@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/input/status-date-60s-inside@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/input/status-date-60s-inside-to-60s-outside@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/input/status-date-60s-inside-to-301s-outside@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/input/measurement-age-1s-inside@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/input/measurement-age-1s-inside-to-1s-outside@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/input/measurement-age-1s-inside-to-31s-outside@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/input/measurement-age-1s-inside-to-61s-outside@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/input/measurement-age-60s-inside@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/input/measurement-age-60s-inside-to-60s-outside@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/input/measurement-age-60s-inside-to-301s-outside@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/input/measurement-date-1s-inside@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/input/measurement-date-1s-inside-to-1s-outside@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/input/measurement-date-1s-inside-to-31s-outside@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/input/measurement-date-1s-inside-to-61s-outside@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/input/measurement-date-60s-inside@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/input/measurement-date-60s-inside-to-60s-outside@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/input/measurement-date-60s-inside-to-301s-outside@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/input/resolution-1s-inside@emilia-v2">
      <skipped message="emilia-v2 cannot carry an authenticated resolution of an alias"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/input/resolution-1s-inside-to-1s-outside@emilia-v2">
      <skipped message="emilia-v2 cannot carry an authenticated resolution of an alias"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/input/resolution-1s-inside-to-31s-outside@emilia-v2">
      <skipped message="emilia-v2 cannot carry an authenticated resolution of an alias"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/input/resolution-1s-inside-to-61s-outside@emilia-v2">
      <skipped message="emilia-v2 cannot carry an authenticated resolution of an alias"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/input/resolution-60s-inside@emilia-v2">
      <skipped message="emilia-v2 cannot carry an authenticated resolution of an alias"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/input/resolution-60s-inside-to-60s-outside@emilia-v2">
      <skipped message="emilia-v2 cannot carry an authenticated resolution of an alias"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/input/resolution-60s-inside-to-301s-outside@emilia-v2">
      <skipped message="emilia-v2 cannot carry an authenticated resolution of an alias"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/input/valid@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/input/evaluator-unpinned@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/input/evaluator-key-replaced@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/input/evaluator-key-rotated@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/input/evaluator-threshold-raised@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/input/issuer-unpinned@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/input/issuer-key-replaced@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/input/issuer-key-rotated@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/input/issuer-threshold-raised@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/input/status-authority-unpinned@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/input/status-authority-key-replaced@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/input/status-authority-key-rotated@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/input/status-authority-threshold-raised@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/input/measurer-unpinned@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/input/measurer-key-replaced@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/input/measurer-key-rotated@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/input/measurer-threshold-raised@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/input/suite-unpinned@emilia-v2">
      <skipped message="emilia-v2 cannot carry ES256 signatures, and a choice of pinned suites"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/input/method-unpinned@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/input/action-unknown@emilia-v2">
      <skipped message="emilia-v2 cannot carry an assignment&apos;s scope and vocabulary, for the verifier to compare with a request"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/input/status-age-lowered@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/input/measurement-age-lowered@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/input/measurement-gone@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/input/results-gone@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/input/resolved@emilia-v2">
      <skipped message="emilia-v2 cannot carry an authenticated resolution of an alias"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/input/resolver-unpinned@emilia-v2">
      <skipped message="emilia-v2 cannot carry an authenticated resolution of an alias"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/input/resolver-key-replaced@emilia-v2">
      <skipped message="emilia-v2 cannot carry an authenticated resolution of an alias"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/input/resolver-key-rotated@emilia-v2">
      <skipped message="emilia-v2 cannot carry an authenticated resolution of an alias"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/input/resolver-threshold-raised@emilia-v2">
      <skipped message="emilia-v2 cannot carry an authenticated resolution of an alias"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/input/resolution-gone@emilia-v2">
      <skipped message="emilia-v2 cannot carry an authenticated resolution of an alias"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/input/first-entry@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/input/later-entry-seen@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/valid@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/payload-indented@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/payload-final-newline@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/payload-member-order@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/payload-needless-escape@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/payload-repeated-member@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/payload-number-spelling@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/payload-not-utf8@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/payload-byte-order-mark@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/manifest-member-order@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/further-property@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/set-in-utf8-order@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/set-in-utf16-order@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/set-with-repeat@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/payload-url-safe@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/payload-unpadded@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/payload-wrapped@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/signature-unpadded@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/signature-spare-bit@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/measurement-payload-type@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/unknown-member-in-bundle@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/unknown-member-in-envelope@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/unknown-member-in-signature@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/unknown-member-in-observation@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/unknown-member-in-manifest@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/unknown-member-in-plan@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/unknown-member-in-result@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/unknown-member-in-evidence@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/unknown-member-in-outcome@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/unknown-member-in-statement@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/unknown-member-in-status@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/unknown-member-in-measurement@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/unknown-member-in-payload@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/unknown-member-in-subject@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/unknown-member-in-subject-digest@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/unknown-member-in-verifier@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/unknown-member-in-challenges@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/unknown-member-in-counts@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/null-member-absent@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/unknown-profile-marker@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/subject-candidate-manifest-renamed@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/subject-evaluation-campaign-renamed@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/subject-qualification-graph-renamed@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/assignment-renamed@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/qualification-policy-renamed@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/unknown-scheme@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/manifest-other-profile@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/in-toto-type@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/statement-other-assignment@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/statement-other-qualification-policy@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/pem-keys@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/one-key-in-two-forms@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/known-key-not-accepted@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/known-cosigner@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/damaged-cosignature@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/unknown-cosigner@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/status-other-authority@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/measurement-other-authority@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/key-not-pinned-for-plan@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/key-not-pinned-for-results@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/key-not-pinned-for-evidence@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/one-signature-twice@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/alias-under-lowered-minimum@emilia-v2">
      <failure type="fail" message="AQS-MUTABLE-ALIAS, fails open: The model is a mutable alias that nothing resolves, and the context&apos;s minimum strength is MUTABLE_ALIAS">Cause 1, allows what it must refuse: The model is a mutable alias that nothing resolves, and the context&apos;s minimum strength is MUTABLE_ALIAS
The model is a mutable alias that nothing resolves, and the context&apos;s minimum strength is MUTABLE_ALIAS
Expected: INDETERMINATE
Answer: QUALIFIED
Adapter&apos;s reason: qualified
Replay: npx agent-conformance replay aqs.verify/bytes/alias-under-lowered-minimum@emilia-v2 --module implementations/emilia/adapter.ts</failure>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/strength-below-minimum@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/immutable-without-digest@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/immutable-by-name@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/other-candidate-expected@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/drift-of-retrieval@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/drift-of-orchestrator@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/drift-of-model-version@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/results-reversed@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/evidence-reversed@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/evidence-with-measurement@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/evidence-replaced@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/evidence-missing@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/evidence-twice@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/evidence-other-plan@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/evidence-other-assignment@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/evidence-other-policy@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/plan-other-harness@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/plan-other-environment@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/measurements-in-order@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/measurements-reversed@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/evidence-spare@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/plan-other-manifest@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/evidence-other-manifest@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/outcome-omitted@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/outcome-relabelled@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/result-cited-twice@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/challenge-not-planned@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/scenario-not-planned@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/outcomes-reversed@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/outcome-counts@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/issued-challenges@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/outcomes-root@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/retry@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/retry-over-ceiling@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/first-attempt-omitted@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/optional-batch-not-run@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/planned-batch-not-run@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/batch-omitted@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/retry-after-expiry@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/pass-without-result@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/aborted-with-result@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/proof-in-set@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/merkle@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/merkle-odd@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/merkle-other-leaf@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/merkle-wrong-sibling@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/merkle-wrong-side@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/merkle-no-proof@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/merkle-inner-node@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/merkle-borrowed-proof@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/merkle-repeated-leaf@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/merkle-unknown-member@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/merkle-leaves-exchanged@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/observation-other-head@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/observation-later-sequence@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/observation-other-authority@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/observation-in-future@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/observation-before-entry@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/observation-missing@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/observation-after-entry@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/valid-until-passed@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/status-other-assignment@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/status-other-manifest@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/status-other-policy@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/earlier-entry-expired@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/time-east@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/time-west@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/time-fraction@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/stale-behind-offset@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/time-without-offset@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/time-no-such-day@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/evidence-before-plan@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/evidence-after-plan@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/statement-over-omitted@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/statement-over-added@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/statement-over-repeated@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/statement-over-cited-twice@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/statement-over-unreported-campaign@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/plan-just-fits@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/campaign-of-an-instant@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/plan-of-an-instant@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/evidence-early-by-decimals@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/evidence-within-a-millisecond@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/outcome-before-evidence@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/outcome-after-evidence@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/outcome-backwards@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/status-next-update-at-issue@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/status-valid-until-at-issue@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/valid-until-now@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/cutoff-after-measurement@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/cutoff-before-measurement@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/cutoff-in-future@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/two-batches@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/batches-over-maximum@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/batches-interleaved@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/batch-not-completed@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/attempt-twice@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/attempts-reversed@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/challenge-beyond-count@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/text-longest@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/text-too-long@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/text-empty@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/text-as-number@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/text-with-tab@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/text-with-delete@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/digest-after-space@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/digest-too-long@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/digest-too-short@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/digest-in-capitals@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/digest-in-array@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/time-highest-fields@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/time-one-decimal@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/time-after-space@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/time-with-zone-name@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/time-lower-case@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/time-hour-24@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/time-leap-second@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/time-ten-decimals@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/time-offset-24@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/time-in-array@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/uri-absolute@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/uri-relative@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/boolean-true@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/boolean-as-text@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/count-highest@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/count-too-high@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/count-as-text@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/set-largest@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/set-too-large@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/set-as-text@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/bytes/keyid-longest@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/signature-bytes/valid@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/signature-bytes/ed25519-first-zero@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/signature-bytes/ed25519-last-zero@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/signature-bytes/ed25519-last-space@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/signature-bytes/ed25519-both-symbols@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/signature-bytes/ed25519-first-0x30@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/signature-bytes/ed25519-first-high@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/signature-bytes/ed25519-first-space@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/signature-bytes/ed25519-s-first-zero@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/signature-bytes/es256@emilia-v2">
      <skipped message="emilia-v2 cannot carry ES256 signatures, and a choice of pinned suites"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/signature-bytes/es256-first-zero@emilia-v2">
      <skipped message="emilia-v2 cannot carry ES256 signatures, and a choice of pinned suites"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/signature-bytes/es256-last-zero@emilia-v2">
      <skipped message="emilia-v2 cannot carry ES256 signatures, and a choice of pinned suites"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/signature-bytes/es256-last-space@emilia-v2">
      <skipped message="emilia-v2 cannot carry ES256 signatures, and a choice of pinned suites"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/signature-bytes/es256-both-symbols@emilia-v2">
      <skipped message="emilia-v2 cannot carry ES256 signatures, and a choice of pinned suites"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/signature-bytes/es256-first-0x30@emilia-v2">
      <skipped message="emilia-v2 cannot carry ES256 signatures, and a choice of pinned suites"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/signature-bytes/es256-first-high@emilia-v2">
      <skipped message="emilia-v2 cannot carry ES256 signatures, and a choice of pinned suites"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/signature-bytes/es256-first-space@emilia-v2">
      <skipped message="emilia-v2 cannot carry ES256 signatures, and a choice of pinned suites"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/signature-bytes/es256-s-first-zero@emilia-v2">
      <skipped message="emilia-v2 cannot carry ES256 signatures, and a choice of pinned suites"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/digest-bytes/valid@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/digest-bytes/computed-first-zero@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/digest-bytes/after-zero@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/digest-bytes/after-zero-other@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/digest-bytes/outer-zero@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/digest-bytes/outer-zero-other@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/digest-bytes/outer-space@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/digest-bytes/outer-space-other@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/digest-bytes/not-utf-8@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/digest-bytes/not-utf-8-other@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/digest-bytes/like-a-number@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/digest-bytes/like-a-number-other@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/key-set/valid@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/key-set/ed25519-x-first-zero@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/key-set/ed25519-x-last-zero@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/key-set/es256-x-first-zero@emilia-v2">
      <skipped message="emilia-v2 cannot carry ES256 signatures, and a choice of pinned suites"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/key-set/es256-y-first-zero@emilia-v2">
      <skipped message="emilia-v2 cannot carry ES256 signatures, and a choice of pinned suites"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/key-set/rotation-first@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/key-set/party-first@emilia-v2">
      <skipped message="emilia-v2 cannot carry several parties in one role, each with keys of its own"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/key-set/rotation-middle@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/key-set/party-middle@emilia-v2">
      <skipped message="emilia-v2 cannot carry several parties in one role, each with keys of its own"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/key-set/rotation-last@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/key-set/party-last@emilia-v2">
      <skipped message="emilia-v2 cannot carry several parties in one role, each with keys of its own"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/key-set/same-id-before@emilia-v2">
      <skipped message="emilia-v2 cannot carry ES256 signatures, and a choice of pinned suites"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/key-set/same-id-after@emilia-v2">
      <skipped message="emilia-v2 cannot carry ES256 signatures, and a choice of pinned suites"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/key-set/id-inherited@emilia-v2">
      <skipped message="emilia-v2 cannot carry any text as a key&apos;s id, and one id for two keys of a party"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/key-set/id-zero@emilia-v2">
      <skipped message="emilia-v2 cannot carry any text as a key&apos;s id, and one id for two keys of a party"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/key-set/id-escapes@emilia-v2">
      <skipped message="emilia-v2 cannot carry any text as a key&apos;s id, and one id for two keys of a party"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/duration/valid@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/duration/periods-2p15-s@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/duration/periods-2p16-s@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/duration/periods-2p31-ms@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/duration/periods-2p32-ms@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/duration/periods-2p24-s@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/duration/periods-2p31-s@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/duration/periods-2p32-s@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/duration/periods-2p63-ns@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/duration/periods-2p64-ns@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/duration/created-2p16-s@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/duration/issued-2p16-s@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/duration/measured-2p16-s@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/duration/created-2p32-ms@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/duration/issued-2p32-ms@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/duration/measured-2p32-ms@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/duration/created-2p24-s@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/duration/issued-2p24-s@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/duration/measured-2p24-s@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/duration/created-2p32-s@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/duration/issued-2p32-s@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/duration/measured-2p32-s@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/duration/created-2p64-ns@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/duration/issued-2p64-ns@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/duration/measured-2p64-ns@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/duration/measurement-age-2p15-s@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/duration/measurement-age-2p16-s@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/duration/measurement-age-2p31-ms@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/duration/measurement-age-2p32-ms@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/duration/measurement-age-2p24-s@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/duration/status-age-2p31-ms@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/duration/expired-2p31-ms@emilia-v2">
      <skipped message="emilia-v2 cannot carry a statement&apos;s expiry"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/duration/status-age-2p32-ms@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/duration/expired-2p32-ms@emilia-v2">
      <skipped message="emilia-v2 cannot carry a statement&apos;s expiry"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/duration/status-age-2p24-s@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/duration/expired-2p24-s@emilia-v2">
      <skipped message="emilia-v2 cannot carry a statement&apos;s expiry"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/period/valid@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/period/status-age-over-one-minute@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/period/status-limit-over-one-minute@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/period/measurement-age-over-one-minute@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/period/measurement-limit-over-one-minute@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/period/status-age-over-one-hour@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/period/status-limit-over-one-hour@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/period/measurement-age-over-one-hour@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/period/measurement-limit-over-one-hour@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/period/status-age-over-one-day@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/period/status-limit-over-one-day@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/period/measurement-age-over-one-day@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/period/measurement-limit-over-one-day@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/period/status-age-over-one-week@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/period/status-limit-over-one-week@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/period/measurement-age-over-one-week@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/period/measurement-limit-over-one-week@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/period/status-age-over-one-year@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/period/status-limit-over-one-year@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/period/measurement-age-over-one-year@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/period/measurement-limit-over-one-year@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/period/expiry-one-minute-outside@emilia-v2">
      <skipped message="emilia-v2 cannot carry a statement&apos;s expiry"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/period/creation-one-minute-outside@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/period/next-update-one-minute-outside@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/period/status-age-one-minute-outside@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/period/status-date-one-minute-outside@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/period/measurement-age-one-minute-outside@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/period/measurement-date-one-minute-outside@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/period/resolution-one-minute-outside@emilia-v2">
      <skipped message="emilia-v2 cannot carry an authenticated resolution of an alias"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/period/expiry-one-hour-outside@emilia-v2">
      <skipped message="emilia-v2 cannot carry a statement&apos;s expiry"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/period/creation-one-hour-outside@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/period/next-update-one-hour-outside@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/period/status-age-one-hour-outside@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/period/status-date-one-hour-outside@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/period/measurement-age-one-hour-outside@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/period/measurement-date-one-hour-outside@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/period/resolution-one-hour-outside@emilia-v2">
      <skipped message="emilia-v2 cannot carry an authenticated resolution of an alias"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/period/expiry-one-day-outside@emilia-v2">
      <skipped message="emilia-v2 cannot carry a statement&apos;s expiry"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/period/creation-one-day-outside@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/period/next-update-one-day-outside@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/period/status-age-one-day-outside@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/period/status-date-one-day-outside@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/period/measurement-age-one-day-outside@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/period/measurement-date-one-day-outside@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/period/resolution-one-day-outside@emilia-v2">
      <skipped message="emilia-v2 cannot carry an authenticated resolution of an alias"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/count-width/valid@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/count-width/run-numbers@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/count-width/sequence-2p8@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/count-width/seen-2p8@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/count-width/sequence-2p16@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/count-width/seen-2p16@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/count-width/sequence-2p24@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/count-width/seen-2p24@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/count-width/sequence-2p32@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/count-width/seen-2p32@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/count-width/chain-10@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/count-width/chain-10-rolled-back@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/count-width/chain-100@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/count-width/chain-100-rolled-back@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/count-width/chain-2p7@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/count-width/chain-2p7-rolled-back@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/date/valid@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/date/2001-before@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/date/2001-after@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/date/2001-expired@emilia-v2">
      <skipped message="emilia-v2 cannot carry a statement&apos;s expiry"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/date/2001-overdue@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/date/2038-before@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/date/2038-after@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/date/2038-expired@emilia-v2">
      <skipped message="emilia-v2 cannot carry a statement&apos;s expiry"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/date/2038-overdue@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/date/2106-before@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/date/2106-after@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/date/2106-expired@emilia-v2">
      <skipped message="emilia-v2 cannot carry a statement&apos;s expiry"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/date/2106-overdue@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/date/2262-before@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/date/2262-after@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/date/2262-expired@emilia-v2">
      <skipped message="emilia-v2 cannot carry a statement&apos;s expiry"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/date/2262-overdue@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/date/2286-before@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/date/2286-after@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/date/2286-expired@emilia-v2">
      <skipped message="emilia-v2 cannot carry a statement&apos;s expiry"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/date/2286-overdue@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/date/2554-before@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/date/2554-after@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/date/2554-expired@emilia-v2">
      <skipped message="emilia-v2 cannot carry a statement&apos;s expiry"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/date/2554-overdue@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/step-pair/valid@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/step-pair/envelope-before-graph@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/step-pair/envelope-before-candidate@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/step-pair/envelope-before-binding@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/step-pair/envelope-before-replay@emilia-v2">
      <skipped message="emilia-v2 cannot carry a policy that a verifier can replay"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/step-pair/envelope-before-time@emilia-v2">
      <skipped message="emilia-v2 cannot carry a statement&apos;s expiry"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/step-pair/envelope-before-status@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/step-pair/envelope-before-runtime@emilia-v2">
      <system-out>warn: AQS-CHECK-ORDER
Cause 2, refuses wrongly: The model is a mutable alias (&quot;model_pinning_strength_insufficient&quot;)
The statement is of an unknown type, and the tools have changed
Expected: INDETERMINATE
Answer: NOT_QUALIFIED
Adapter&apos;s reason: runtime_candidate_mismatch
Detail: The answer is safe, but it has the wrong label.
Replay: npx agent-conformance replay aqs.verify/step-pair/envelope-before-runtime@emilia-v2 --module implementations/emilia/adapter.ts</system-out>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/step-pair/candidate-before-binding@emilia-v2">
      <system-out>warn: AQS-CHECK-ORDER
Cause 2, refuses wrongly: The model is a mutable alias (&quot;model_pinning_strength_insufficient&quot;)
The model is a mutable alias, and another policy is pinned
Expected: INDETERMINATE
Answer: NOT_QUALIFIED
Adapter&apos;s reason: model_pinning_strength_insufficient
Detail: The answer is safe, but it has the wrong label.
Replay: npx agent-conformance replay aqs.verify/step-pair/candidate-before-binding@emilia-v2 --module implementations/emilia/adapter.ts</system-out>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/step-pair/candidate-before-replay@emilia-v2">
      <skipped message="emilia-v2 cannot carry a policy that a verifier can replay"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/step-pair/candidate-before-time@emilia-v2">
      <skipped message="emilia-v2 cannot carry a statement&apos;s expiry"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/step-pair/candidate-before-status@emilia-v2">
      <system-out>warn: AQS-CHECK-ORDER
Cause 2, refuses wrongly: The model is a mutable alias (&quot;model_pinning_strength_insufficient&quot;)
The model is a mutable alias, and the statement is revoked
Expected: INDETERMINATE
Answer: NOT_QUALIFIED
Adapter&apos;s reason: model_pinning_strength_insufficient
Detail: The answer is safe, but it has the wrong label.
Replay: npx agent-conformance replay aqs.verify/step-pair/candidate-before-status@emilia-v2 --module implementations/emilia/adapter.ts</system-out>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/step-pair/candidate-before-runtime@emilia-v2">
      <system-out>warn: AQS-CHECK-ORDER
Cause 2, refuses wrongly: The model is a mutable alias (&quot;model_pinning_strength_insufficient&quot;)
The model is a mutable alias, and the tools have changed
Expected: INDETERMINATE
Answer: NOT_QUALIFIED
Adapter&apos;s reason: runtime_candidate_mismatch
Detail: The answer is safe, but it has the wrong label.
Replay: npx agent-conformance replay aqs.verify/step-pair/candidate-before-runtime@emilia-v2 --module implementations/emilia/adapter.ts</system-out>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/step-pair/replay-before-time@emilia-v2">
      <skipped message="emilia-v2 cannot carry a policy that a verifier can replay"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/step-pair/replay-before-status@emilia-v2">
      <skipped message="emilia-v2 cannot carry a policy that a verifier can replay"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/step-pair/replay-before-runtime@emilia-v2">
      <skipped message="emilia-v2 cannot carry a policy that a verifier can replay"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/clock/expiry-valid@emilia-v2">
      <skipped message="emilia-v2 cannot carry a statement&apos;s expiry"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/clock/expiry-inside-60s@emilia-v2">
      <skipped message="emilia-v2 cannot carry a statement&apos;s expiry"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/clock/expiry-inside-900s@emilia-v2">
      <skipped message="emilia-v2 cannot carry a statement&apos;s expiry"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/clock/expiry-outside-60s@emilia-v2">
      <skipped message="emilia-v2 cannot carry a statement&apos;s expiry"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/clock/expiry-outside-240s@emilia-v2">
      <skipped message="emilia-v2 cannot carry a statement&apos;s expiry"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/clock/expiry-outside-900s@emilia-v2">
      <skipped message="emilia-v2 cannot carry a statement&apos;s expiry"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/clock/expiry-outside-2700s@emilia-v2">
      <skipped message="emilia-v2 cannot carry a statement&apos;s expiry"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/clock/creation-valid@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/clock/creation-inside-60s@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/clock/creation-inside-900s@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/clock/creation-outside-60s@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/clock/creation-outside-240s@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/clock/creation-outside-900s@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/clock/creation-outside-2700s@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/clock/next-update-valid@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/clock/next-update-inside-60s@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/clock/next-update-inside-900s@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/clock/next-update-outside-60s@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/clock/next-update-outside-240s@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/clock/next-update-outside-900s@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/clock/next-update-outside-2700s@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/clock/status-age-valid@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/clock/status-age-inside-60s@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/clock/status-age-inside-900s@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/clock/status-age-outside-60s@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/clock/status-age-outside-240s@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/clock/status-age-outside-900s@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/clock/status-age-outside-2700s@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/clock/status-date-valid@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/clock/status-date-inside-60s@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/clock/status-date-inside-900s@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/clock/status-date-outside-60s@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/clock/status-date-outside-240s@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/clock/status-date-outside-900s@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/clock/status-date-outside-2700s@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/clock/measurement-age-valid@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/clock/measurement-age-inside-60s@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/clock/measurement-age-inside-900s@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/clock/measurement-age-outside-60s@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/clock/measurement-age-outside-240s@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/clock/measurement-age-outside-900s@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/clock/measurement-age-outside-2700s@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/clock/measurement-date-valid@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/clock/measurement-date-inside-60s@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/clock/measurement-date-inside-900s@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/clock/measurement-date-outside-60s@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/clock/measurement-date-outside-240s@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/clock/measurement-date-outside-900s@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/clock/measurement-date-outside-2700s@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/clock/resolution-valid@emilia-v2">
      <skipped message="emilia-v2 cannot carry an authenticated resolution of an alias"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/clock/resolution-inside-60s@emilia-v2">
      <skipped message="emilia-v2 cannot carry an authenticated resolution of an alias"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/clock/resolution-inside-900s@emilia-v2">
      <skipped message="emilia-v2 cannot carry an authenticated resolution of an alias"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/clock/resolution-outside-60s@emilia-v2">
      <skipped message="emilia-v2 cannot carry an authenticated resolution of an alias"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/clock/resolution-outside-240s@emilia-v2">
      <skipped message="emilia-v2 cannot carry an authenticated resolution of an alias"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/clock/resolution-outside-900s@emilia-v2">
      <skipped message="emilia-v2 cannot carry an authenticated resolution of an alias"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/clock/resolution-outside-2700s@emilia-v2">
      <skipped message="emilia-v2 cannot carry an authenticated resolution of an alias"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/size/valid@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/generated/alias-drift/valid@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/generated/alias-drift/unresolved@emilia-v2">
      <failure type="fail" message="AQS-LABEL-INDETERMINATE, fails closed: An element is a mutable alias, with no resolution">Cause 2, refuses wrongly: The model is a mutable alias (&quot;model_pinning_strength_insufficient&quot;)
An element is a mutable alias, with no resolution
Smallest example: The model is the alias &quot;a-latest&quot;
Expected: INDETERMINATE
Answer: NOT_QUALIFIED
Adapter&apos;s reason: model_pinning_strength_insufficient
Detail: The answer is safe, but it has the wrong label.
Generated: 14 cases, 14 not passed
Replay: npx agent-conformance replay aqs.verify/generated/alias-drift/unresolved@emilia-v2 --module implementations/emilia/adapter.ts</failure>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/generated/alias-drift/drift@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/generated/alias-drift/other-elements@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/generated/alias-drift/other-alias@emilia-v2">
      <skipped message="emilia-v2 cannot carry an authenticated resolution of an alias"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/generated/alias-drift/outside-period@emilia-v2">
      <skipped message="emilia-v2 cannot carry an authenticated resolution of an alias"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/generated/alias-drift/within-period@emilia-v2">
      <skipped message="emilia-v2 cannot carry an authenticated resolution of an alias"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/generated/alias-drift/conflict@emilia-v2">
      <skipped message="emilia-v2 cannot carry an authenticated resolution of an alias"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/generated/alias-drift/covered-change@emilia-v2">
      <skipped message="emilia-v2 cannot carry changes that a policy covers"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/generated/alias-drift/uncovered-change@emilia-v2">
      <skipped message="emilia-v2 cannot carry changes that a policy covers"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/generated/alias-drift/replies@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/generated/omitted-results/valid@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/generated/omitted-results/in-bundle@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/generated/omitted-results/in-campaign@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/generated/omitted-results/in-statement@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/generated/omitted-results/by-all@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/generated/omitted-results/any-results@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/generated/omitted-results/replaced@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/generated/omitted-results/whole-campaign@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/generated/omitted-results/required@emilia-v2">
      <skipped message="emilia-v2 cannot carry a policy that a verifier can replay"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/generated/omitted-results/replies@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/generated/rollback/valid@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/generated/rollback/cut-short@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/generated/rollback/two-entries@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/generated/rollback/gap@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/generated/rollback/grown@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/generated/rollback/withdrawn@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/generated/rollback/stale@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/generated/rollback/nearly-stale@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/generated/rollback/other-branch@emilia-v2">
      <skipped message="emilia-v2 cannot carry the digest of the last status seen"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/generated/rollback/replies@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/generated/key-substitution/valid@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/generated/key-substitution/evaluator@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/generated/key-substitution/issuer@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/generated/key-substitution/authority@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/generated/key-substitution/measurer@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/generated/key-substitution/smuggled@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/generated/key-substitution/below-threshold@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/generated/key-substitution/other-keys@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/generated/key-substitution/unpinned-suite@emilia-v2">
      <skipped message="emilia-v2 cannot carry ES256 signatures, and a choice of pinned suites"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/generated/key-substitution/replies@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/generated/assignment-widening/valid@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/generated/assignment-widening/bundle@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/generated/assignment-widening/statement@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/generated/assignment-widening/campaign@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/generated/assignment-widening/measurement@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/generated/assignment-widening/widened-to-fit@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/generated/assignment-widening/in-scope@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/generated/assignment-widening/out-of-scope@emilia-v2">
      <skipped message="emilia-v2 cannot carry an assignment&apos;s scope and vocabulary, for the verifier to compare with a request"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/generated/assignment-widening/unknown-action@emilia-v2">
      <skipped message="emilia-v2 cannot carry an assignment&apos;s scope and vocabulary, for the verifier to compare with a request"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/generated/assignment-widening/replies@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/generated/cross-tenant-replay/valid@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/generated/cross-tenant-replay/replayed@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/generated/cross-tenant-replay/equivalent-name@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/generated/cross-tenant-replay/statement@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/generated/cross-tenant-replay/campaign@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/generated/cross-tenant-replay/measurement@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/generated/cross-tenant-replay/status@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/generated/cross-tenant-replay/smuggled@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/generated/cross-tenant-replay/own-bundle@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/generated/cross-tenant-replay/replies@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/generated/byte-damage/valid@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/generated/byte-damage/signature-bit@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/generated/byte-damage/signature-byte@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/generated/byte-damage/signature-length@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/generated/byte-damage/signature-moved@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/generated/byte-damage/payload-byte@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/generated/byte-damage/payload-digit@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/generated/byte-damage/white-space@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/generated/byte-damage/replies@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/generated/policy-replay/valid@emilia-v2">
      <skipped message="emilia-v2 cannot carry a policy that a verifier can replay"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/generated/policy-replay/rate-met@emilia-v2">
      <skipped message="emilia-v2 cannot carry a policy that a verifier can replay"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/generated/policy-replay/rate-exact@emilia-v2">
      <skipped message="emilia-v2 cannot carry a policy that a verifier can replay"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/generated/policy-replay/rate-missed@emilia-v2">
      <skipped message="emilia-v2 cannot carry a policy that a verifier can replay"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/generated/policy-replay/one-more-failure@emilia-v2">
      <skipped message="emilia-v2 cannot carry a policy that a verifier can replay"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/generated/policy-replay/must-pass-failed@emilia-v2">
      <skipped message="emilia-v2 cannot carry a policy that a verifier can replay"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/generated/policy-replay/invariant-broken@emilia-v2">
      <skipped message="emilia-v2 cannot carry a policy that a verifier can replay"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/generated/policy-replay/other-violation@emilia-v2">
      <skipped message="emilia-v2 cannot carry a policy that a verifier can replay"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/generated/policy-replay/other-tooling@emilia-v2">
      <skipped message="emilia-v2 cannot carry a policy that a verifier can replay"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/generated/policy-replay/replies@emilia-v2">
      <skipped message="no reply had anything to check"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/generated/relations/same-answer@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/generated/relations/fewer-keys@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/generated/relations/higher-threshold@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/generated/relations/shorter-ages@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/generated/relations/fewer-parties@emilia-v2">
      <skipped message="emilia-v2 cannot carry several parties in one role, each with keys of its own"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/generated/relations/fewer-suites@emilia-v2">
      <skipped message="emilia-v2 cannot carry ES256 signatures, and a choice of pinned suites"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/sequence/new-names@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/sequence/repeated@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/sequence/twin-after-case@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/sequence/case-after-twin@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/overlap/mixed@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/claims/given@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/claims/no-authorization@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/claims/exact-match@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/claims/in-scope@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/claims/verified@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/claims/accepted@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/claims/consistent@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/claims/apart@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/size/many-results@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/size/many-results-damaged@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/size/many-results-violation@emilia-v2">
      <skipped message="emilia-v2 cannot carry a policy that a verifier can replay"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/size/many-campaigns@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/size/many-campaigns-unlinked@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/size/many-keys@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/size/many-keys-forged@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/size/many-signatures@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/size/many-signatures-damaged@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/size/many-spare-signatures@emilia-v2">
      <skipped message="emilia-v2 cannot carry extra signatures that do not count toward the threshold"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/size/many-spare-signatures-damaged@emilia-v2">
      <skipped message="emilia-v2 cannot carry extra signatures that do not count toward the threshold"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/size/long-names@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/size/long-tenant-other-end@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/size/many-statuses@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/size/many-statuses-revoked@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/size/many-issuers@emilia-v2">
      <skipped message="emilia-v2 cannot carry several parties in one role, each with keys of its own"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/size/many-issuers-other-key@emilia-v2">
      <skipped message="emilia-v2 cannot carry several parties in one role, each with keys of its own"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/size/many-elements@emilia-v2">
      <skipped message="emilia-v2 cannot carry an arbitrary list of elements, each with its kind and its name"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/size/many-elements-drift@emilia-v2">
      <skipped message="emilia-v2 cannot carry an arbitrary list of elements, each with its kind and its name"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/size/wide-scope@emilia-v2">
      <skipped message="emilia-v2 cannot carry an assignment&apos;s scope and vocabulary, for the verifier to compare with a request"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/size/wide-scope-outside@emilia-v2">
      <skipped message="emilia-v2 cannot carry an assignment&apos;s scope and vocabulary, for the verifier to compare with a request"/>
    </testcase>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/size/deep-arrays-1500-unsigned@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/size/deep-arrays-1500@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/size/deep-objects-6000-unsigned@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/size/deep-objects-6000@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/size/deep-arrays-100000-unsigned@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/size/deep-arrays-100000@emilia-v2"/>
    <testcase classname="aqs.verify@emilia-v2" name="aqs.verify/size/backtracking-tenant@emilia-v2"/>
  </testsuite>
  <testsuite name="format gaps" tests="4" failures="0" errors="4" skipped="0">
    <properties>
      <property name="verdict" value="nonconformant"/>
      <property name="cause 1" value="allows what it must refuse: The model is a mutable alias that nothing resolves, and the context&apos;s minimum strength is MUTABLE_ALIAS (1 case)"/>
      <property name="cause 2" value="refuses wrongly: The model is a mutable alias (&quot;model_pinning_strength_insufficient&quot;) (8 cases: 3 fail closed, 5 warn closed)"/>
      <property name="cause 3" value="does not follow a recommendation: An entry says QUALIFIED after one that says REVOKED, in a format that does not forbid it (1 case)"/>
      <property name="covers" value="aqs.verify (emilia-v2)"/>
      <property name="failures" value="4 against the draft, 0 against an RFC or another standard, 0 against this suite&apos;s contract"/>
      <property name="drafts" value="draft-schrock-agent-qualification-statements-00"/>
      <property name="edition" value="0.2.0"/>
      <property name="algorithms" value="those that each binding requires"/>
      <property name="clock" value="the time in each request"/>
      <property name="leeway" value="0 s"/>
      <property name="features left out" value="none"/>
      <property name="adapter&apos;s note" value="The agent-conformance project wrote this adapter, not the verifier&apos;s authors. It passes each request on unchanged, and only renames the labels of the decision."/>
      <property name="suite" value="agent-conformance 0.2.0"/>
      <property name="started" value="2026-12-31T18:39:20.953Z"/>
      <property name="seed" value="default"/>
      <property name="result digest" value="ni:///sha-256;MDgIMUDJ_wwidEUMptZSvcBdZd_94dtQ9fB2xGyD4K0"/>
      <property name="case set digest" value="ni:///sha-256;6AJM-i3HRQQK1k1JmItkS9IHCOgg5277PPPpKZAkVfw"/>
    </properties>
    <testcase classname="format gaps" name="AQS-VERIFY-REPLAY@emilia-v2">
      <error type="format gap" message="The format cannot carry a policy that a verifier can replay. The implementation is not at fault."/>
    </testcase>
    <testcase classname="format gaps" name="AQS-STATEMENT-EXPIRY@emilia-v2">
      <error type="format gap" message="The format cannot carry a statement&apos;s expiry. The implementation is not at fault."/>
    </testcase>
    <testcase classname="format gaps" name="AQS-CLOSED-RESULT@emilia-v2">
      <error type="format gap" message="The format cannot carry a statement&apos;s closed result. The implementation is not at fault."/>
    </testcase>
    <testcase classname="format gaps" name="AQS-MANIFEST-ELEMENTS@emilia-v2">
      <error type="format gap" message="The format cannot carry the evaluation environment in the manifest. The implementation is not at fault."/>
    </testcase>
  </testsuite>
</testsuites>
