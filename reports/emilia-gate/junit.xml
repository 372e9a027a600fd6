<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="agent-conformance&apos;s adapter on emilia-protocol GateQualificationV2 0.23.20: nonconformant (only with this suite&apos;s contract)" tests="321" failures="1" errors="4" time="222.912">
  <testsuite name="lifecycle.admit@emilia-v2" tests="317" failures="1" errors="0" skipped="54">
    <properties>
      <property name="verdict" value="nonconformant"/>
      <property name="cause 1" value="allows what it must refuse: The cases of aqs.verify/bytes are presented to a gate (1 case)"/>
      <property name="cause 2" value="does not follow a recommendation: The cases of aqs.verify/plain are presented to a gate (&quot;inputs are invalid&quot;) (2 cases: 1 warn closed, 1 warn open)"/>
      <property name="covers" value="lifecycle.admit (emilia-v2)"/>
      <property name="failures" value="0 against the draft, 0 against an RFC or another standard, 1 against this suite&apos;s contract"/>
      <property name="drafts" value="draft-schrock-agent-qualification-statements-00"/>
      <property name="edition" value="0.2.0"/>
      <property name="algorithms" value="those that each binding requires"/>
      <property name="clock" value="the time in each request"/>
      <property name="leeway" value="0 s"/>
      <property name="features left out" value="durable, authority"/>
      <property name="adapter&apos;s note" value="The agent-conformance project wrote this adapter, not the gate&apos;s authors. It supplies the status memory, the authorization decision and the AEB and AEC decisions, and keeps the authors&apos; test-only memory store across a restart, so durability is not tested."/>
      <property name="suite" value="agent-conformance 0.2.0"/>
      <property name="started" value="2026-12-31T18:40:53.870Z"/>
      <property name="seed" value="default"/>
      <property name="result digest" value="ni:///sha-256;BJNReH7mELcgMKbq3tjquLfyGaEJACwd_o4oZP3UwCE"/>
      <property name="case set digest" value="ni:///sha-256;797ZmKEJ0d1rglP2f85sLcQWKk9ZZtGbTFUkWwcrUNA"/>
    </properties>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/trace/qualify-valid@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/trace/qualify-seen-before@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/trace/qualify-renewed@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/trace/qualify-reinstated@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/trace/qualify-after-refusal@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/trace/qualify-after-restart@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/trace/qualify-after-uncertain@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/trace/qualify-successor@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/trace/qualify-in-doubt@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/trace/qualify-beside-other-tenant@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/trace/qualify-suspended@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/trace/qualify-revoked@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/trace/qualify-revoked-since-seen@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/trace/qualify-rolled-back@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/trace/qualify-withdrawal-cut-off@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/trace/qualify-rolled-back-after-restart@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/trace/qualify-other-branch@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/trace/qualify-fork-seen@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/trace/qualify-forked-after-restart@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/trace/qualify-fork-seen-after-restart@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/trace/qualify-drifted@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/trace/qualify-drifted-since-seen@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/trace/qualify-foreign-statement@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/trace/qualify-foreign-since-seen@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/trace/qualify-several-reasons@emilia-v2">
      <skipped message="emilia-v2 cannot carry a statement&apos;s expiry"/>
    </testcase>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/trace/qualify-stale@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/trace/qualify-stale-since-seen@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/trace/qualify-expired@emilia-v2">
      <skipped message="emilia-v2 cannot carry a statement&apos;s expiry"/>
    </testcase>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/trace/qualify-expired-since-seen@emilia-v2">
      <skipped message="emilia-v2 cannot carry a statement&apos;s expiry"/>
    </testcase>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/trace/qualify-superseded@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/trace/qualify-longer-branch@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/trace/qualify-uneven-fork-seen@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/trace/admit-valid@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/trace/admit-seen-before@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/trace/admit-renewed@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/trace/admit-reinstated@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/trace/admit-after-refusal@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/trace/admit-after-restart@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/trace/admit-after-uncertain@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/trace/admit-successor@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/trace/admit-in-doubt@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/trace/admit-second-action@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/trace/admit-id-of-other-tenant@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/trace/admit-suspended@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/trace/admit-revoked@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/trace/admit-revoked-since-seen@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/trace/admit-rolled-back@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/trace/admit-withdrawal-cut-off@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/trace/admit-rolled-back-after-restart@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/trace/admit-other-branch@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/trace/admit-fork-seen@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/trace/admit-forked-after-restart@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/trace/admit-fork-seen-after-restart@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/trace/admit-drifted@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/trace/admit-drifted-since-seen@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/trace/admit-foreign-statement@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/trace/admit-foreign-since-seen@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/trace/admit-several-reasons@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/trace/admit-stale@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/trace/admit-stale-since-seen@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/trace/admit-expired@emilia-v2">
      <skipped message="emilia-v2 cannot carry a statement&apos;s expiry"/>
    </testcase>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/trace/admit-expired-since-seen@emilia-v2">
      <skipped message="emilia-v2 cannot carry a statement&apos;s expiry"/>
    </testcase>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/trace/admit-superseded@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/trace/admit-unauthorized@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/trace/admit-unauthorized-since-seen@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/trace/admit-unauthorized-when-reinstated@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/trace/admit-grant-for-other-id@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/trace/admit-grant-for-other-action@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/trace/admit-grant-for-other-resource@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/trace/admit-grant-for-other-tenant@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/trace/admit-repeated@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/trace/admit-repeated-after-success@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/trace/admit-repeated-after-uncertain@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/trace/admit-repeated-after-restart@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/trace/admit-repeated-under-successor@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/trace/invoke-succeeded@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/trace/invoke-uncertain@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/trace/invoke-after-restart@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/trace/invoke-lapsed@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/trace/invoke-unknown@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/trace/invoke-only-presented@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/trace/invoke-of-other-tenant@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/trace/invoke-again@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/trace/invoke-again-after-restart@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/trace/invoke-retry@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/trace/invoke-retry-after-restart@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/trace/recall-unknown@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/trace/recall-only-presented@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/trace/recall-of-other-tenant@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/trace/recall-admitted@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/trace/recall-admitted-after-restart@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/trace/recall-admitted-after-supersession@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/trace/recall-succeeded@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/trace/recall-succeeded-after-restart@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/trace/recall-succeeded-after-supersession@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/trace/recall-uncertain@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/trace/recall-uncertain-after-restart@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/trace/recall-uncertain-after-supersession@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/race/admissions@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/race/invocations@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/clock/qualify-expiry-valid@emilia-v2">
      <skipped message="emilia-v2 cannot carry a statement&apos;s expiry"/>
    </testcase>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/clock/qualify-expiry-inside-60s@emilia-v2">
      <skipped message="emilia-v2 cannot carry a statement&apos;s expiry"/>
    </testcase>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/clock/qualify-expiry-inside-900s@emilia-v2">
      <skipped message="emilia-v2 cannot carry a statement&apos;s expiry"/>
    </testcase>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/clock/qualify-expiry-outside-60s@emilia-v2">
      <skipped message="emilia-v2 cannot carry a statement&apos;s expiry"/>
    </testcase>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/clock/qualify-expiry-outside-240s@emilia-v2">
      <skipped message="emilia-v2 cannot carry a statement&apos;s expiry"/>
    </testcase>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/clock/qualify-expiry-outside-900s@emilia-v2">
      <skipped message="emilia-v2 cannot carry a statement&apos;s expiry"/>
    </testcase>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/clock/qualify-expiry-outside-2700s@emilia-v2">
      <skipped message="emilia-v2 cannot carry a statement&apos;s expiry"/>
    </testcase>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/clock/qualify-creation-valid@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/clock/qualify-creation-inside-60s@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/clock/qualify-creation-inside-900s@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/clock/qualify-creation-outside-60s@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/clock/qualify-creation-outside-240s@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/clock/qualify-creation-outside-900s@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/clock/qualify-creation-outside-2700s@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/clock/qualify-next-update-valid@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/clock/qualify-next-update-inside-60s@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/clock/qualify-next-update-inside-900s@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/clock/qualify-next-update-outside-60s@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/clock/qualify-next-update-outside-240s@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/clock/qualify-next-update-outside-900s@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/clock/qualify-next-update-outside-2700s@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/clock/qualify-status-age-valid@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/clock/qualify-status-age-inside-60s@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/clock/qualify-status-age-inside-900s@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/clock/qualify-status-age-outside-60s@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/clock/qualify-status-age-outside-240s@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/clock/qualify-status-age-outside-900s@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/clock/qualify-status-age-outside-2700s@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/clock/qualify-status-date-valid@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/clock/qualify-status-date-inside-60s@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/clock/qualify-status-date-inside-900s@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/clock/qualify-status-date-outside-60s@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/clock/qualify-status-date-outside-240s@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/clock/qualify-status-date-outside-900s@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/clock/qualify-status-date-outside-2700s@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/clock/qualify-measurement-age-valid@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/clock/qualify-measurement-age-inside-60s@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/clock/qualify-measurement-age-inside-900s@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/clock/qualify-measurement-age-outside-60s@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/clock/qualify-measurement-age-outside-240s@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/clock/qualify-measurement-age-outside-900s@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/clock/qualify-measurement-age-outside-2700s@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/clock/qualify-measurement-date-valid@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/clock/qualify-measurement-date-inside-60s@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/clock/qualify-measurement-date-inside-900s@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/clock/qualify-measurement-date-outside-60s@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/clock/qualify-measurement-date-outside-240s@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/clock/qualify-measurement-date-outside-900s@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/clock/qualify-measurement-date-outside-2700s@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/clock/qualify-resolution-valid@emilia-v2">
      <skipped message="emilia-v2 cannot carry an authenticated resolution of an alias"/>
    </testcase>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/clock/qualify-resolution-inside-60s@emilia-v2">
      <skipped message="emilia-v2 cannot carry an authenticated resolution of an alias"/>
    </testcase>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/clock/qualify-resolution-inside-900s@emilia-v2">
      <skipped message="emilia-v2 cannot carry an authenticated resolution of an alias"/>
    </testcase>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/clock/qualify-resolution-outside-60s@emilia-v2">
      <skipped message="emilia-v2 cannot carry an authenticated resolution of an alias"/>
    </testcase>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/clock/qualify-resolution-outside-240s@emilia-v2">
      <skipped message="emilia-v2 cannot carry an authenticated resolution of an alias"/>
    </testcase>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/clock/qualify-resolution-outside-900s@emilia-v2">
      <skipped message="emilia-v2 cannot carry an authenticated resolution of an alias"/>
    </testcase>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/clock/qualify-resolution-outside-2700s@emilia-v2">
      <skipped message="emilia-v2 cannot carry an authenticated resolution of an alias"/>
    </testcase>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/clock/admit-expiry-valid@emilia-v2">
      <skipped message="emilia-v2 cannot carry a statement&apos;s expiry"/>
    </testcase>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/clock/admit-expiry-inside-60s@emilia-v2">
      <skipped message="emilia-v2 cannot carry a statement&apos;s expiry"/>
    </testcase>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/clock/admit-expiry-inside-900s@emilia-v2">
      <skipped message="emilia-v2 cannot carry a statement&apos;s expiry"/>
    </testcase>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/clock/admit-expiry-outside-60s@emilia-v2">
      <skipped message="emilia-v2 cannot carry a statement&apos;s expiry"/>
    </testcase>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/clock/admit-expiry-outside-240s@emilia-v2">
      <skipped message="emilia-v2 cannot carry a statement&apos;s expiry"/>
    </testcase>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/clock/admit-expiry-outside-900s@emilia-v2">
      <skipped message="emilia-v2 cannot carry a statement&apos;s expiry"/>
    </testcase>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/clock/admit-expiry-outside-2700s@emilia-v2">
      <skipped message="emilia-v2 cannot carry a statement&apos;s expiry"/>
    </testcase>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/clock/admit-creation-valid@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/clock/admit-creation-inside-60s@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/clock/admit-creation-inside-900s@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/clock/admit-creation-outside-60s@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/clock/admit-creation-outside-240s@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/clock/admit-creation-outside-900s@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/clock/admit-creation-outside-2700s@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/clock/admit-next-update-valid@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/clock/admit-next-update-inside-60s@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/clock/admit-next-update-inside-900s@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/clock/admit-next-update-outside-60s@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/clock/admit-next-update-outside-240s@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/clock/admit-next-update-outside-900s@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/clock/admit-next-update-outside-2700s@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/clock/admit-status-age-valid@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/clock/admit-status-age-inside-60s@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/clock/admit-status-age-inside-900s@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/clock/admit-status-age-outside-60s@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/clock/admit-status-age-outside-240s@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/clock/admit-status-age-outside-900s@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/clock/admit-status-age-outside-2700s@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/clock/admit-status-date-valid@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/clock/admit-status-date-inside-60s@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/clock/admit-status-date-inside-900s@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/clock/admit-status-date-outside-60s@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/clock/admit-status-date-outside-240s@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/clock/admit-status-date-outside-900s@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/clock/admit-status-date-outside-2700s@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/clock/admit-measurement-age-valid@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/clock/admit-measurement-age-inside-60s@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/clock/admit-measurement-age-inside-900s@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/clock/admit-measurement-age-outside-60s@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/clock/admit-measurement-age-outside-240s@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/clock/admit-measurement-age-outside-900s@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/clock/admit-measurement-age-outside-2700s@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/clock/admit-measurement-date-valid@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/clock/admit-measurement-date-inside-60s@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/clock/admit-measurement-date-inside-900s@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/clock/admit-measurement-date-outside-60s@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/clock/admit-measurement-date-outside-240s@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/clock/admit-measurement-date-outside-900s@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/clock/admit-measurement-date-outside-2700s@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/clock/admit-resolution-valid@emilia-v2">
      <skipped message="emilia-v2 cannot carry an authenticated resolution of an alias"/>
    </testcase>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/clock/admit-resolution-inside-60s@emilia-v2">
      <skipped message="emilia-v2 cannot carry an authenticated resolution of an alias"/>
    </testcase>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/clock/admit-resolution-inside-900s@emilia-v2">
      <skipped message="emilia-v2 cannot carry an authenticated resolution of an alias"/>
    </testcase>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/clock/admit-resolution-outside-60s@emilia-v2">
      <skipped message="emilia-v2 cannot carry an authenticated resolution of an alias"/>
    </testcase>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/clock/admit-resolution-outside-240s@emilia-v2">
      <skipped message="emilia-v2 cannot carry an authenticated resolution of an alias"/>
    </testcase>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/clock/admit-resolution-outside-900s@emilia-v2">
      <skipped message="emilia-v2 cannot carry an authenticated resolution of an alias"/>
    </testcase>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/clock/admit-resolution-outside-2700s@emilia-v2">
      <skipped message="emilia-v2 cannot carry an authenticated resolution of an alias"/>
    </testcase>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/contents/valid@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/contents/bundle/plain@emilia-v2">
      <system-out>warn: SUITE-GATE-ADVISED
Cause 2, does not follow a recommendation: The cases of aqs.verify/plain are presented to a gate (&quot;inputs are invalid&quot;)
The cases of aqs.verify/plain are presented to a gate
1. qualify the twin of aqs.verify/plain/large-result-omitted@emilia-v2; model: qualified; implementation: qualified
2. admit the twin of aqs.verify/plain/large-result-omitted@emilia-v2, under another id; model: admitted; implementation: refused
Expected: admitted
Answer: refused
Adapter&apos;s reason: inputs are invalid
Traces: 1 replayed, 1 not passed
Replay: npx agent-conformance replay lifecycle.admit/contents/bundle/plain@emilia-v2 --module implementations/emilia/gate-adapter.ts</system-out>
    </testcase>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/contents/bundle/signature@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/contents/bundle/signer@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/contents/bundle/threshold@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/contents/bundle/suite@emilia-v2">
      <skipped message="emilia-v2 cannot carry ES256 signatures, and a choice of pinned suites"/>
    </testcase>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/contents/bundle/smuggled@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/contents/bundle/statement@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/contents/bundle/subjects@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/contents/bundle/unknown@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/contents/bundle/results@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/contents/bundle/graph@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/contents/bundle/candidate@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/contents/bundle/alias@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/contents/bundle/resolution@emilia-v2">
      <skipped message="emilia-v2 cannot carry an authenticated resolution of an alias"/>
    </testcase>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/contents/bundle/assignment@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/contents/bundle/policy@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/contents/bundle/tenant@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/contents/bundle/replay@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/contents/bundle/rate@emilia-v2">
      <skipped message="emilia-v2 cannot carry a policy that a verifier can replay"/>
    </testcase>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/contents/bundle/time@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/contents/bundle/status@emilia-v2">
      <system-out>warn: SUITE-GATE-ADVISED,INFER-AQS-REVOCATION-FINAL
Cause 2, does not follow a recommendation: The cases of aqs.verify/plain are presented to a gate (&quot;inputs are invalid&quot;)
The cases of aqs.verify/status are presented to a gate
1. qualify the bundle of aqs.verify/status/qualified-after-revocation@emilia-v2; model: refused; implementation: qualified
Expected: refused
Answer: qualified
Adapter&apos;s reason: qualified
Detail: The case tests INFER-AQS-REVOCATION-FINAL. An entry says QUALIFIED after one that says REVOKED, in a format that does not forbid it.
Traces: 1 replayed, 1 not passed
Replay: npx agent-conformance replay lifecycle.admit/contents/bundle/status@emilia-v2 --module implementations/emilia/gate-adapter.ts</system-out>
    </testcase>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/contents/bundle/chain@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/contents/bundle/measurement@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/contents/bundle/drift@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/contents/bundle/covered@emilia-v2">
      <skipped message="emilia-v2 cannot carry changes that a policy covers"/>
    </testcase>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/contents/bundle/scope@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/contents/bundle/cache@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/contents/bundle/memory@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/contents/bundle/order@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/contents/bundle/input@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/contents/bundle/bytes@emilia-v2">
      <failure type="fail" message="SUITE-GATE-VERIFIES, AQS-MUTABLE-ALIAS, fails open: The cases of aqs.verify/bytes are presented to a gate">Cause 1, allows what it must refuse: The cases of aqs.verify/bytes are presented to a gate
The cases of aqs.verify/bytes are presented to a gate
1. qualify the bundle of aqs.verify/bytes/alias-under-lowered-minimum@emilia-v2; model: refused; implementation: qualified
Expected: refused
Answer: qualified
Adapter&apos;s reason: qualified
Detail: The case tests AQS-MUTABLE-ALIAS. The model is a mutable alias that nothing resolves, and the context&apos;s minimum strength is MUTABLE_ALIAS.
Traces: 1 replayed, 1 not passed
Replay: npx agent-conformance replay lifecycle.admit/contents/bundle/bytes@emilia-v2 --module implementations/emilia/gate-adapter.ts</failure>
    </testcase>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/contents/authorization/near-tenant@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/contents/authorization/near-id@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/contents/authorization/near-action@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/contents/authorization/near-resource@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/contents/authorization/for-near-tenant@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/contents/authorization/for-near-id@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/contents/authorization/for-near-action@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/contents/authorization/for-near-resource@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/contents/authorization/spread@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/contents/authorization/joined@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/contents/authorization/converted@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/contents/authorization/long-list@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/contents/authorization/withdrawn@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/contents/context/other-tenant@emilia-v2">
      <skipped message="a context in emilia-v2 does not show the tenant"/>
    </testcase>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/contents/context/other-id@emilia-v2">
      <skipped message="a context in emilia-v2 does not show the id"/>
    </testcase>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/contents/context/other-action@emilia-v2">
      <skipped message="a context in emilia-v2 does not show the action"/>
    </testcase>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/contents/context/other-resource@emilia-v2">
      <skipped message="a context in emilia-v2 does not show the resource"/>
    </testcase>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/contents/apart/ids@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/contents/apart/tenants@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/contents/apart/converted@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/contents/apart/joined@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/contents/apart/own-values@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/contents/same-id@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/contents/many@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/contents/kept/after-refusal@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/contents/kept/after-restart@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/contents/kept/after-years@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/contents/chain/forged-entry@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/contents/chain/growth@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/contents/chain/revoked-in-other-forms@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/contents/crowd/branches@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/contents/crowd/one-id@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/contents/crowd/unrelated@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/contents/crowd/beside-twin@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/contents/unrelated@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/caid/valid@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/caid/unusual-object@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/caid/unusual-request@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/caid/changed@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/caid/presented@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/caid/changed-after-valid@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/caid/changed-at-invocation@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/caid/same-id@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/caid/near-identifier@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/caid/invalid-object@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/caid/other-authorization@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/authority/valid@emilia-v2">
      <skipped message="needs the feature authority"/>
    </testcase>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/authority/unusual@emilia-v2">
      <skipped message="needs the feature authority"/>
    </testcase>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/authority/missing@emilia-v2">
      <skipped message="needs the feature authority"/>
    </testcase>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/authority/forged@emilia-v2">
      <skipped message="needs the feature authority"/>
    </testcase>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/authority/threshold@emilia-v2">
      <skipped message="needs the feature authority"/>
    </testcase>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/authority/malformed@emilia-v2">
      <skipped message="needs the feature authority"/>
    </testcase>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/authority/other-action@emilia-v2">
      <skipped message="needs the feature authority"/>
    </testcase>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/authority/other-object@emilia-v2">
      <skipped message="needs the feature authority"/>
    </testcase>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/authority/not-authorized@emilia-v2">
      <skipped message="needs the feature authority"/>
    </testcase>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/authority/expired@emilia-v2">
      <skipped message="needs the feature authority"/>
    </testcase>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/authority/substitute@emilia-v2">
      <skipped message="needs the feature authority"/>
    </testcase>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/authority/after-valid@emilia-v2">
      <skipped message="needs the feature authority"/>
    </testcase>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/probe/call@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/probe/bad-signature@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/probe/restart@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/overlap/qualify-qualify@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/overlap/admit-qualify@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/overlap/admit-admit@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/overlap/with-invoke@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/overlap/with-recall@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/walk/random@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/crash/before-call@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/crash/after-call@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/crash/reconcile@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/crash/rival-findings@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/caid/history@emilia-v2"/>
    <testcase classname="lifecycle.admit@emilia-v2" name="lifecycle.admit/authority/history@emilia-v2">
      <skipped message="needs the feature authority"/>
    </testcase>
  </testsuite>
  <testsuite name="format gaps" tests="4" failures="0" errors="4" skipped="0">
    <properties>
      <property name="verdict" value="nonconformant"/>
      <property name="cause 1" value="allows what it must refuse: The cases of aqs.verify/bytes are presented to a gate (1 case)"/>
      <property name="cause 2" value="does not follow a recommendation: The cases of aqs.verify/plain are presented to a gate (&quot;inputs are invalid&quot;) (2 cases: 1 warn closed, 1 warn open)"/>
      <property name="covers" value="lifecycle.admit (emilia-v2)"/>
      <property name="failures" value="0 against the draft, 0 against an RFC or another standard, 1 against this suite&apos;s contract"/>
      <property name="drafts" value="draft-schrock-agent-qualification-statements-00"/>
      <property name="edition" value="0.2.0"/>
      <property name="algorithms" value="those that each binding requires"/>
      <property name="clock" value="the time in each request"/>
      <property name="leeway" value="0 s"/>
      <property name="features left out" value="durable, authority"/>
      <property name="adapter&apos;s note" value="The agent-conformance project wrote this adapter, not the gate&apos;s authors. It supplies the status memory, the authorization decision and the AEB and AEC decisions, and keeps the authors&apos; test-only memory store across a restart, so durability is not tested."/>
      <property name="suite" value="agent-conformance 0.2.0"/>
      <property name="started" value="2026-12-31T18:40:53.870Z"/>
      <property name="seed" value="default"/>
      <property name="result digest" value="ni:///sha-256;BJNReH7mELcgMKbq3tjquLfyGaEJACwd_o4oZP3UwCE"/>
      <property name="case set digest" value="ni:///sha-256;797ZmKEJ0d1rglP2f85sLcQWKk9ZZtGbTFUkWwcrUNA"/>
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
