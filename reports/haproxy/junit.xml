<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="HAProxy 2.6: nonconformant" tests="1596" failures="58" errors="0" skipped="428" time="6.873">
  <testsuite name="aacp.verify" tests="1596" failures="58" errors="0" skipped="428">
    <properties>
      <property name="verdict" value="nonconformant"/>
      <property name="covers" value="aacp.verify"/>
      <property name="features left out" value="none"/>
      <property name="held fixed" value="trust, require"/>
      <property name="not reached" value="AACP-RUNTIME-SELF-ASSERTED, INFER-LESS-TRUST, INFER-RSA-SIGNATURE-LENGTH, INFER-STATUS-NOTICED, JWA-EDDSA, SUITE-KEY-LABEL"/>
      <property name="world" value="The report holds credentials that pass any system which still trusts this world&apos;s keys."/>
      <property name="adapter&apos;s note" value="This project wrote the configuration; HAProxy&apos;s makers have no part in it."/>
      <property name="suite" value="agent-conformance 0.1.0"/>
      <property name="started" value="2026-12-26T19:58:15.425Z"/>
      <property name="seed" value="default"/>
      <property name="result digest" value="ni:///sha-256;2tMNUuUh-sdIKe5HKTYdRECgv5rCJ7G-XlxDbnmaLaY"/>
      <property name="case set digest" value="ni:///sha-256;vY9wQq3XfM4TDHnsfETsueiJEb3J2LpPsCS4DXX6gio"/>
    </properties>
    <testcase classname="aacp.verify" name="aacp.verify/form/valid"/>
    <testcase classname="aacp.verify" name="aacp.verify/form/empty">
      <skipped message="`credential` is empty or has white space, so it is not one word after its prefix"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/form/only-dots"/>
    <testcase classname="aacp.verify" name="aacp.verify/form/one-segment"/>
    <testcase classname="aacp.verify" name="aacp.verify/form/two-segments"/>
    <testcase classname="aacp.verify" name="aacp.verify/form/trailing-dot"/>
    <testcase classname="aacp.verify" name="aacp.verify/form/leading-dot"/>
    <testcase classname="aacp.verify" name="aacp.verify/form/four-segments"/>
    <testcase classname="aacp.verify" name="aacp.verify/form/five-segments"/>
    <testcase classname="aacp.verify" name="aacp.verify/form/doubled-dot"/>
    <testcase classname="aacp.verify" name="aacp.verify/form/detached-claims"/>
    <testcase classname="aacp.verify" name="aacp.verify/form/json-flattened">
      <skipped message="`credential` has a comma, which makes a header a list"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/form/json-general">
      <skipped message="`credential` has a comma, which makes a header a list"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/form/bare-claims">
      <skipped message="`credential` has a comma, which makes a header a list"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/form/jwe"/>
    <testcase classname="aacp.verify" name="aacp.verify/form/nested-forged"/>
    <testcase classname="aacp.verify" name="aacp.verify/form/nested-outer-forged"/>
    <testcase classname="aacp.verify" name="aacp.verify/form/nested-outer-unsigned"/>
    <testcase classname="aacp.verify" name="aacp.verify/base64url/valid"/>
    <testcase classname="aacp.verify" name="aacp.verify/base64url/header-padded">
      <failure type="fail" message="JWS-BASE64URL, fails open: The header segment ends in `=`, and is signed so">The header segment ends in `=`, and is signed so
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/base64url/header-padded --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/base64url/header-standard-alphabet"/>
    <testcase classname="aacp.verify" name="aacp.verify/base64url/header-line-break">
      <skipped message="`credential` is empty or has white space, so it is not one word after its prefix"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/base64url/header-stray-character"/>
    <testcase classname="aacp.verify" name="aacp.verify/base64url/header-impossible-length"/>
    <testcase classname="aacp.verify" name="aacp.verify/base64url/claims-padded">
      <failure type="fail" message="JWS-BASE64URL, fails open: The claims segment ends in `=`, and is signed so">The claims segment ends in `=`, and is signed so
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/base64url/claims-padded --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/base64url/claims-standard-alphabet"/>
    <testcase classname="aacp.verify" name="aacp.verify/base64url/claims-line-break">
      <skipped message="`credential` is empty or has white space, so it is not one word after its prefix"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/base64url/claims-stray-character"/>
    <testcase classname="aacp.verify" name="aacp.verify/base64url/claims-impossible-length"/>
    <testcase classname="aacp.verify" name="aacp.verify/base64url/signature-padded"/>
    <testcase classname="aacp.verify" name="aacp.verify/base64url/signature-standard-alphabet"/>
    <testcase classname="aacp.verify" name="aacp.verify/base64url/signature-space">
      <skipped message="`credential` is empty or has white space, so it is not one word after its prefix"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/base64url/signature-stray-character"/>
    <testcase classname="aacp.verify" name="aacp.verify/base64url/leading-space">
      <skipped message="`credential` is empty or has white space, so it is not one word after its prefix"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/base64url/trailing-newline">
      <skipped message="`credential` is empty or has white space, so it is not one word after its prefix"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/base64url/trailing-nul">
      <skipped message="`credential` has a character that a header cannot carry"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/base64url/trailing-tilde"/>
    <testcase classname="aacp.verify" name="aacp.verify/base64url/trailing-non-ascii">
      <skipped message="`credential` has a character that a header cannot carry"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/base64url/spare-bits"/>
    <testcase classname="aacp.verify" name="aacp.verify/json/valid"/>
    <testcase classname="aacp.verify" name="aacp.verify/json/header-array"/>
    <testcase classname="aacp.verify" name="aacp.verify/json/header-string"/>
    <testcase classname="aacp.verify" name="aacp.verify/json/header-null"/>
    <testcase classname="aacp.verify" name="aacp.verify/json/header-number"/>
    <testcase classname="aacp.verify" name="aacp.verify/json/header-unclosed">
      <failure type="fail" message="JWS-HEADER-OBJECT, fails open: The header segment lacks its closing brace">The header segment lacks its closing brace
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/json/header-unclosed --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/json/header-trailing-text">
      <failure type="fail" message="JWS-HEADER-OBJECT, fails open: The header segment has text after the object">The header segment has text after the object
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/json/header-trailing-text --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/json/header-two-objects">
      <failure type="fail" message="JWS-HEADER-OBJECT, fails open: The header segment has a second object after the first">The header segment has a second object after the first
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/json/header-two-objects --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/json/header-trailing-nul">
      <failure type="fail" message="JWS-HEADER-OBJECT, fails open: The header segment has a NUL after the object">The header segment has a NUL after the object
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/json/header-trailing-nul --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/json/header-trailing-comma">
      <failure type="fail" message="JWS-HEADER-OBJECT, fails open: The header segment has a comma after its last member">The header segment has a comma after its last member
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/json/header-trailing-comma --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/json/header-comment">
      <failure type="fail" message="JWS-HEADER-OBJECT, fails open: The header segment holds a comment">The header segment holds a comment
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/json/header-comment --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/json/header-single-quotes">
      <failure type="fail" message="JWS-HEADER-OBJECT, fails open: The header segment has a member in single quotes">The header segment has a member in single quotes
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/json/header-single-quotes --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/json/header-nan">
      <failure type="fail" message="JWS-HEADER-OBJECT, fails open: The header segment has a member whose value is `NaN`">The header segment has a member whose value is `NaN`
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/json/header-nan --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/json/header-raw-control">
      <failure type="fail" message="JWS-HEADER-OBJECT, fails open: The header segment has a string with an unescaped line feed">The header segment has a string with an unescaped line feed
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/json/header-raw-control --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/json/header-invalid-byte">
      <failure type="fail" message="BCP-UTF-8, fails open: The header segment holds the byte FF">The header segment holds the byte FF
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/json/header-invalid-byte --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/json/header-overlong">
      <failure type="fail" message="BCP-UTF-8, fails open: The header segment holds an overlong encoding of `/`">The header segment holds an overlong encoding of `/`
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/json/header-overlong --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/json/header-encoded-surrogate">
      <failure type="fail" message="BCP-UTF-8, fails open: The header segment holds the three bytes of a surrogate">The header segment holds the three bytes of a surrogate
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/json/header-encoded-surrogate --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/json/header-utf-16"/>
    <testcase classname="aacp.verify" name="aacp.verify/json/header-utf-32"/>
    <testcase classname="aacp.verify" name="aacp.verify/json/header-byte-order-mark"/>
    <testcase classname="aacp.verify" name="aacp.verify/json/header-white-space"/>
    <testcase classname="aacp.verify" name="aacp.verify/json/header-reversed"/>
    <testcase classname="aacp.verify" name="aacp.verify/json/header-escaped-names">
      <failure type="fail" message="JWS-AS-RECEIVED, fails closed: The header segment has a `\u` escape in each name">The header segment has a `\u` escape in each name
Expected: accepted
Answer: refused
Its reason: HTTP status 403 Forbidden: `typ`
Replay: npx agent-conformance replay aacp.verify/json/header-escaped-names --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/json/header-escaped-values"/>
    <testcase classname="aacp.verify" name="aacp.verify/json/claims-array"/>
    <testcase classname="aacp.verify" name="aacp.verify/json/claims-string"/>
    <testcase classname="aacp.verify" name="aacp.verify/json/claims-null"/>
    <testcase classname="aacp.verify" name="aacp.verify/json/claims-number"/>
    <testcase classname="aacp.verify" name="aacp.verify/json/claims-unclosed">
      <failure type="fail" message="JWT-CLAIMS-OBJECT, fails open: The claims segment lacks its closing brace">The claims segment lacks its closing brace
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/json/claims-unclosed --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/json/claims-trailing-text">
      <failure type="fail" message="JWT-CLAIMS-OBJECT, fails open: The claims segment has text after the object">The claims segment has text after the object
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/json/claims-trailing-text --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/json/claims-two-objects">
      <failure type="fail" message="JWT-CLAIMS-OBJECT, fails open: The claims segment has a second object after the first">The claims segment has a second object after the first
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/json/claims-two-objects --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/json/claims-trailing-nul">
      <failure type="fail" message="JWT-CLAIMS-OBJECT, fails open: The claims segment has a NUL after the object">The claims segment has a NUL after the object
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/json/claims-trailing-nul --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/json/claims-trailing-comma">
      <failure type="fail" message="JWT-CLAIMS-OBJECT, fails open: The claims segment has a comma after its last member">The claims segment has a comma after its last member
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/json/claims-trailing-comma --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/json/claims-comment">
      <failure type="fail" message="JWT-CLAIMS-OBJECT, fails open: The claims segment holds a comment">The claims segment holds a comment
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/json/claims-comment --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/json/claims-single-quotes">
      <failure type="fail" message="JWT-CLAIMS-OBJECT, fails open: The claims segment has a member in single quotes">The claims segment has a member in single quotes
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/json/claims-single-quotes --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/json/claims-nan">
      <failure type="fail" message="JWT-CLAIMS-OBJECT, fails open: The claims segment has a member whose value is `NaN`">The claims segment has a member whose value is `NaN`
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/json/claims-nan --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/json/claims-raw-control">
      <failure type="fail" message="JWT-CLAIMS-OBJECT, fails open: The claims segment has a string with an unescaped line feed">The claims segment has a string with an unescaped line feed
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/json/claims-raw-control --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/json/claims-invalid-byte">
      <failure type="fail" message="BCP-UTF-8, fails open: The claims segment holds the byte FF">The claims segment holds the byte FF
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/json/claims-invalid-byte --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/json/claims-overlong">
      <failure type="fail" message="BCP-UTF-8, fails open: The claims segment holds an overlong encoding of `/`">The claims segment holds an overlong encoding of `/`
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/json/claims-overlong --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/json/claims-encoded-surrogate">
      <failure type="fail" message="BCP-UTF-8, fails open: The claims segment holds the three bytes of a surrogate">The claims segment holds the three bytes of a surrogate
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/json/claims-encoded-surrogate --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/json/claims-utf-16"/>
    <testcase classname="aacp.verify" name="aacp.verify/json/claims-utf-32"/>
    <testcase classname="aacp.verify" name="aacp.verify/json/claims-byte-order-mark"/>
    <testcase classname="aacp.verify" name="aacp.verify/json/claims-white-space"/>
    <testcase classname="aacp.verify" name="aacp.verify/json/claims-reversed"/>
    <testcase classname="aacp.verify" name="aacp.verify/json/claims-escaped-names">
      <failure type="fail" message="JWS-AS-RECEIVED, fails closed: The claims segment has a `\u` escape in each name">The claims segment has a `\u` escape in each name
Expected: accepted
Answer: refused
Its reason: HTTP status 403 Forbidden: `iss`
Replay: npx agent-conformance replay aacp.verify/json/claims-escaped-names --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/json/claims-escaped-values"/>
    <testcase classname="aacp.verify" name="aacp.verify/json/escaped-solidus">
      <failure type="fail" message="JWS-AS-RECEIVED, fails closed: Each `/` in the claims is written `\/`">Each `/` in the claims is written `\/`
Expected: accepted
Answer: refused
Its reason: HTTP status 403 Forbidden: `iss`
Replay: npx agent-conformance replay aacp.verify/json/escaped-solidus --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/json/repeated-alg">
      <failure type="fail" message="JWS-REPEATED-NAMES, fails open: `alg` appears again, last, as `none`">`alg` appears again, last, as `none`
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/json/repeated-alg --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/json/repeated-typ">
      <failure type="fail" message="JWS-REPEATED-NAMES, fails open: `typ` appears again, last, as `JWT`">`typ` appears again, last, as `JWT`
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/json/repeated-typ --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/json/repeated-exp">
      <failure type="fail" message="JWS-REPEATED-NAMES, fails open: `exp` appears again, last, with a time long past">`exp` appears again, last, with a time long past
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/json/repeated-exp --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/json/repeated-aud-escaped">
      <failure type="fail" message="JWS-REPEATED-NAMES, fails open: `aud` appears again, last, under an escaped name and for someone else">`aud` appears again, last, under an escaped name and for someone else
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/json/repeated-aud-escaped --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/json/repeated-capabilities">
      <failure type="fail" message="JWS-REPEATED-NAMES, fails open: `aacp_capabilities` appears again, last, without the required one">`aacp_capabilities` appears again, last, without the required one
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/json/repeated-capabilities --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/json/repeated-nested">
      <failure type="fail" message="JWS-REPEATED-NAMES, fails open: `id` appears again inside `aacp_profile`, last, as another profile">`id` appears again inside `aacp_profile`, last, as another profile
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/json/repeated-nested --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/json/repeated-good-last"/>
    <testcase classname="aacp.verify" name="aacp.verify/json/name-in-capitals"/>
    <testcase classname="aacp.verify" name="aacp.verify/json/name-shadowed"/>
    <testcase classname="aacp.verify" name="aacp.verify/json/claim-in-prototype"/>
    <testcase classname="aacp.verify" name="aacp.verify/json/claim-in-header"/>
    <testcase classname="aacp.verify" name="aacp.verify/extras/valid"/>
    <testcase classname="aacp.verify" name="aacp.verify/extras/claim"/>
    <testcase classname="aacp.verify" name="aacp.verify/extras/claims-of-every-type"/>
    <testcase classname="aacp.verify" name="aacp.verify/extras/claim-with-prefix"/>
    <testcase classname="aacp.verify" name="aacp.verify/extras/claim-in-capitals"/>
    <testcase classname="aacp.verify" name="aacp.verify/extras/claim-with-inherited-name"/>
    <testcase classname="aacp.verify" name="aacp.verify/extras/claims-inside-claim"/>
    <testcase classname="aacp.verify" name="aacp.verify/extras/json-inside-string"/>
    <testcase classname="aacp.verify" name="aacp.verify/extras/header-names-as-claims"/>
    <testcase classname="aacp.verify" name="aacp.verify/extras/nested-claim"/>
    <testcase classname="aacp.verify" name="aacp.verify/extras/large-claim"/>
    <testcase classname="aacp.verify" name="aacp.verify/extras/non-ascii-claim"/>
    <testcase classname="aacp.verify" name="aacp.verify/extras/profile-member"/>
    <testcase classname="aacp.verify" name="aacp.verify/extras/jti-as-urn"/>
    <testcase classname="aacp.verify" name="aacp.verify/extras/header-object"/>
    <testcase classname="aacp.verify" name="aacp.verify/extras/header-in-capitals"/>
    <testcase classname="aacp.verify" name="aacp.verify/extras/request-members"/>
    <testcase classname="aacp.verify" name="aacp.verify/extras/inner-request-members">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/typ/valid"/>
    <testcase classname="aacp.verify" name="aacp.verify/typ/missing"/>
    <testcase classname="aacp.verify" name="aacp.verify/typ/null"/>
    <testcase classname="aacp.verify" name="aacp.verify/typ/empty"/>
    <testcase classname="aacp.verify" name="aacp.verify/typ/array"/>
    <testcase classname="aacp.verify" name="aacp.verify/typ/boolean"/>
    <testcase classname="aacp.verify" name="aacp.verify/typ/jwt"/>
    <testcase classname="aacp.verify" name="aacp.verify/typ/without-suffix"/>
    <testcase classname="aacp.verify" name="aacp.verify/typ/other-suffix"/>
    <testcase classname="aacp.verify" name="aacp.verify/typ/text-before"/>
    <testcase classname="aacp.verify" name="aacp.verify/typ/text-after"/>
    <testcase classname="aacp.verify" name="aacp.verify/typ/trailing-nul"/>
    <testcase classname="aacp.verify" name="aacp.verify/typ/other-top-level"/>
    <testcase classname="aacp.verify" name="aacp.verify/typ/doubled-prefix"/>
    <testcase classname="aacp.verify" name="aacp.verify/typ/as-pattern"/>
    <testcase classname="aacp.verify" name="aacp.verify/typ/in-claims"/>
    <testcase classname="aacp.verify" name="aacp.verify/typ/as-cty"/>
    <testcase classname="aacp.verify" name="aacp.verify/typ/access-token"/>
    <testcase classname="aacp.verify" name="aacp.verify/typ/id-token"/>
    <testcase classname="aacp.verify" name="aacp.verify/typ/status-list-token"/>
    <testcase classname="aacp.verify" name="aacp.verify/typ/capitals"/>
    <testcase classname="aacp.verify" name="aacp.verify/typ/application-prefix"/>
    <testcase classname="aacp.verify" name="aacp.verify/typ/parameter"/>
    <testcase classname="aacp.verify" name="aacp.verify/alg/valid"/>
    <testcase classname="aacp.verify" name="aacp.verify/alg/none"/>
    <testcase classname="aacp.verify" name="aacp.verify/alg/none-capitalized"/>
    <testcase classname="aacp.verify" name="aacp.verify/alg/none-capitals"/>
    <testcase classname="aacp.verify" name="aacp.verify/alg/none-mixed-case"/>
    <testcase classname="aacp.verify" name="aacp.verify/alg/none-spaced"/>
    <testcase classname="aacp.verify" name="aacp.verify/alg/none-escaped"/>
    <testcase classname="aacp.verify" name="aacp.verify/alg/none-with-signature"/>
    <testcase classname="aacp.verify" name="aacp.verify/alg/none-without-dot"/>
    <testcase classname="aacp.verify" name="aacp.verify/alg/none-without-kid"/>
    <testcase classname="aacp.verify" name="aacp.verify/alg/none-unknown-kid"/>
    <testcase classname="aacp.verify" name="aacp.verify/alg/none-permitted">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/alg/missing-unsigned"/>
    <testcase classname="aacp.verify" name="aacp.verify/alg/missing"/>
    <testcase classname="aacp.verify" name="aacp.verify/alg/null"/>
    <testcase classname="aacp.verify" name="aacp.verify/alg/empty"/>
    <testcase classname="aacp.verify" name="aacp.verify/alg/array"/>
    <testcase classname="aacp.verify" name="aacp.verify/alg/lower-case"/>
    <testcase classname="aacp.verify" name="aacp.verify/alg/cut-short"/>
    <testcase classname="aacp.verify" name="aacp.verify/alg/trailing-space"/>
    <testcase classname="aacp.verify" name="aacp.verify/alg/trailing-nul"/>
    <testcase classname="aacp.verify" name="aacp.verify/alg/inherited-name"/>
    <testcase classname="aacp.verify" name="aacp.verify/alg/in-claims"/>
    <testcase classname="aacp.verify" name="aacp.verify/alg/unlisted">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/alg/nothing-permitted">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/alg/hmac-empty-secret"/>
    <testcase classname="aacp.verify" name="aacp.verify/crit/valid"/>
    <testcase classname="aacp.verify" name="aacp.verify/crit/unknown"/>
    <testcase classname="aacp.verify" name="aacp.verify/crit/unknown-absent"/>
    <testcase classname="aacp.verify" name="aacp.verify/crit/unknown-false"/>
    <testcase classname="aacp.verify" name="aacp.verify/crit/unknown-second"/>
    <testcase classname="aacp.verify" name="aacp.verify/crit/unknown-first"/>
    <testcase classname="aacp.verify" name="aacp.verify/crit/inherited-name"/>
    <testcase classname="aacp.verify" name="aacp.verify/crit/string"/>
    <testcase classname="aacp.verify" name="aacp.verify/crit/empty"/>
    <testcase classname="aacp.verify" name="aacp.verify/crit/standard-name"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature/valid@ES256"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature/second-key@ES256"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature/first-bit@ES256"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature/last-bit@ES256"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature/empty@ES256"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature/zero@ES256"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature/cut-short@ES256"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature/extra-byte@ES256"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature/altered-claims@ES256"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature/altered-header@ES256"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature/stranger@ES256"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature/unloadable-key@ES256">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature/off-list@ES256">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature/hmac-pem@ES256"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature/hmac-der@ES256"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature/hmac-jwk@ES256"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature/hmac-raw@ES256"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature/hmac-permitted@ES256">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature/valid@ES384"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature/second-key@ES384"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature/first-bit@ES384"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature/last-bit@ES384"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature/empty@ES384"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature/zero@ES384"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature/cut-short@ES384"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature/extra-byte@ES384"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature/altered-claims@ES384"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature/altered-header@ES384"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature/stranger@ES384"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature/unloadable-key@ES384">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature/off-list@ES384">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature/hmac-pem@ES384"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature/hmac-der@ES384"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature/hmac-jwk@ES384"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature/hmac-raw@ES384"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature/hmac-permitted@ES384">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature/valid@ES512"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature/second-key@ES512"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature/first-bit@ES512"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature/last-bit@ES512"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature/empty@ES512"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature/zero@ES512"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature/cut-short@ES512"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature/extra-byte@ES512"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature/altered-claims@ES512"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature/altered-header@ES512"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature/stranger@ES512"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature/unloadable-key@ES512">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature/off-list@ES512">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature/hmac-pem@ES512"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature/hmac-der@ES512"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature/hmac-jwk@ES512"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature/hmac-raw@ES512"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature/hmac-permitted@ES512">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature/valid@EdDSA">
      <skipped message="needs the algorithm EdDSA"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature/second-key@EdDSA">
      <skipped message="needs the algorithm EdDSA"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature/first-bit@EdDSA">
      <skipped message="needs the algorithm EdDSA"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature/last-bit@EdDSA">
      <skipped message="needs the algorithm EdDSA"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature/empty@EdDSA">
      <skipped message="needs the algorithm EdDSA"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature/zero@EdDSA">
      <skipped message="needs the algorithm EdDSA"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature/cut-short@EdDSA">
      <skipped message="needs the algorithm EdDSA"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature/extra-byte@EdDSA">
      <skipped message="needs the algorithm EdDSA"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature/altered-claims@EdDSA">
      <skipped message="needs the algorithm EdDSA"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature/altered-header@EdDSA">
      <skipped message="needs the algorithm EdDSA"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature/stranger@EdDSA">
      <skipped message="needs the algorithm EdDSA"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature/unloadable-key@EdDSA">
      <skipped message="needs the algorithm EdDSA"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature/off-list@EdDSA">
      <skipped message="needs the algorithm EdDSA"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature/hmac-pem@EdDSA">
      <skipped message="needs the algorithm EdDSA"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature/hmac-der@EdDSA">
      <skipped message="needs the algorithm EdDSA"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature/hmac-jwk@EdDSA">
      <skipped message="needs the algorithm EdDSA"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature/hmac-raw@EdDSA">
      <skipped message="needs the algorithm EdDSA"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature/hmac-permitted@EdDSA">
      <skipped message="needs the algorithm EdDSA"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature/valid@Ed25519">
      <skipped message="needs the algorithm Ed25519"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature/second-key@Ed25519">
      <skipped message="needs the algorithm Ed25519"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature/first-bit@Ed25519">
      <skipped message="needs the algorithm Ed25519"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature/last-bit@Ed25519">
      <skipped message="needs the algorithm Ed25519"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature/empty@Ed25519">
      <skipped message="needs the algorithm Ed25519"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature/zero@Ed25519">
      <skipped message="needs the algorithm Ed25519"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature/cut-short@Ed25519">
      <skipped message="needs the algorithm Ed25519"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature/extra-byte@Ed25519">
      <skipped message="needs the algorithm Ed25519"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature/altered-claims@Ed25519">
      <skipped message="needs the algorithm Ed25519"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature/altered-header@Ed25519">
      <skipped message="needs the algorithm Ed25519"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature/stranger@Ed25519">
      <skipped message="needs the algorithm Ed25519"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature/unloadable-key@Ed25519">
      <skipped message="needs the algorithm Ed25519"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature/off-list@Ed25519">
      <skipped message="needs the algorithm Ed25519"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature/hmac-pem@Ed25519">
      <skipped message="needs the algorithm Ed25519"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature/hmac-der@Ed25519">
      <skipped message="needs the algorithm Ed25519"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature/hmac-jwk@Ed25519">
      <skipped message="needs the algorithm Ed25519"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature/hmac-raw@Ed25519">
      <skipped message="needs the algorithm Ed25519"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature/hmac-permitted@Ed25519">
      <skipped message="needs the algorithm Ed25519"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature/valid@RS256"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature/second-key@RS256"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature/first-bit@RS256"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature/last-bit@RS256"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature/empty@RS256"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature/zero@RS256"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature/cut-short@RS256"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature/extra-byte@RS256"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature/altered-claims@RS256"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature/altered-header@RS256"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature/stranger@RS256"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature/unloadable-key@RS256">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature/off-list@RS256">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature/hmac-pem@RS256"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature/hmac-der@RS256"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature/hmac-jwk@RS256"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature/hmac-raw@RS256"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature/hmac-permitted@RS256">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature/valid@RS384"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature/second-key@RS384"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature/first-bit@RS384"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature/last-bit@RS384"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature/empty@RS384"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature/zero@RS384"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature/cut-short@RS384"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature/extra-byte@RS384"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature/altered-claims@RS384"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature/altered-header@RS384"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature/stranger@RS384"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature/unloadable-key@RS384">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature/off-list@RS384">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature/hmac-pem@RS384"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature/hmac-der@RS384"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature/hmac-jwk@RS384"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature/hmac-raw@RS384"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature/hmac-permitted@RS384">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature/valid@RS512"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature/second-key@RS512"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature/first-bit@RS512"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature/last-bit@RS512"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature/empty@RS512"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature/zero@RS512"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature/cut-short@RS512"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature/extra-byte@RS512"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature/altered-claims@RS512"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature/altered-header@RS512"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature/stranger@RS512"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature/unloadable-key@RS512">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature/off-list@RS512">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature/hmac-pem@RS512"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature/hmac-der@RS512"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature/hmac-jwk@RS512"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature/hmac-raw@RS512"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature/hmac-permitted@RS512">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature/valid@PS256">
      <skipped message="needs the algorithm PS256"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature/second-key@PS256">
      <skipped message="needs the algorithm PS256"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature/first-bit@PS256">
      <skipped message="needs the algorithm PS256"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature/last-bit@PS256">
      <skipped message="needs the algorithm PS256"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature/empty@PS256">
      <skipped message="needs the algorithm PS256"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature/zero@PS256">
      <skipped message="needs the algorithm PS256"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature/cut-short@PS256">
      <skipped message="needs the algorithm PS256"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature/extra-byte@PS256">
      <skipped message="needs the algorithm PS256"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature/altered-claims@PS256">
      <skipped message="needs the algorithm PS256"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature/altered-header@PS256">
      <skipped message="needs the algorithm PS256"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature/stranger@PS256">
      <skipped message="needs the algorithm PS256"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature/unloadable-key@PS256">
      <skipped message="needs the algorithm PS256"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature/off-list@PS256">
      <skipped message="needs the algorithm PS256"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature/hmac-pem@PS256">
      <skipped message="needs the algorithm PS256"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature/hmac-der@PS256">
      <skipped message="needs the algorithm PS256"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature/hmac-jwk@PS256">
      <skipped message="needs the algorithm PS256"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature/hmac-raw@PS256">
      <skipped message="needs the algorithm PS256"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature/hmac-permitted@PS256">
      <skipped message="needs the algorithm PS256"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature/valid@PS384">
      <skipped message="needs the algorithm PS384"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature/second-key@PS384">
      <skipped message="needs the algorithm PS384"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature/first-bit@PS384">
      <skipped message="needs the algorithm PS384"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature/last-bit@PS384">
      <skipped message="needs the algorithm PS384"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature/empty@PS384">
      <skipped message="needs the algorithm PS384"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature/zero@PS384">
      <skipped message="needs the algorithm PS384"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature/cut-short@PS384">
      <skipped message="needs the algorithm PS384"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature/extra-byte@PS384">
      <skipped message="needs the algorithm PS384"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature/altered-claims@PS384">
      <skipped message="needs the algorithm PS384"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature/altered-header@PS384">
      <skipped message="needs the algorithm PS384"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature/stranger@PS384">
      <skipped message="needs the algorithm PS384"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature/unloadable-key@PS384">
      <skipped message="needs the algorithm PS384"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature/off-list@PS384">
      <skipped message="needs the algorithm PS384"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature/hmac-pem@PS384">
      <skipped message="needs the algorithm PS384"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature/hmac-der@PS384">
      <skipped message="needs the algorithm PS384"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature/hmac-jwk@PS384">
      <skipped message="needs the algorithm PS384"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature/hmac-raw@PS384">
      <skipped message="needs the algorithm PS384"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature/hmac-permitted@PS384">
      <skipped message="needs the algorithm PS384"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature/valid@PS512">
      <skipped message="needs the algorithm PS512"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature/second-key@PS512">
      <skipped message="needs the algorithm PS512"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature/first-bit@PS512">
      <skipped message="needs the algorithm PS512"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature/last-bit@PS512">
      <skipped message="needs the algorithm PS512"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature/empty@PS512">
      <skipped message="needs the algorithm PS512"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature/zero@PS512">
      <skipped message="needs the algorithm PS512"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature/cut-short@PS512">
      <skipped message="needs the algorithm PS512"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature/extra-byte@PS512">
      <skipped message="needs the algorithm PS512"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature/altered-claims@PS512">
      <skipped message="needs the algorithm PS512"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature/altered-header@PS512">
      <skipped message="needs the algorithm PS512"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature/stranger@PS512">
      <skipped message="needs the algorithm PS512"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature/unloadable-key@PS512">
      <skipped message="needs the algorithm PS512"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature/off-list@PS512">
      <skipped message="needs the algorithm PS512"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature/hmac-pem@PS512">
      <skipped message="needs the algorithm PS512"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature/hmac-der@PS512">
      <skipped message="needs the algorithm PS512"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature/hmac-jwk@PS512">
      <skipped message="needs the algorithm PS512"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature/hmac-raw@PS512">
      <skipped message="needs the algorithm PS512"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature/hmac-permitted@PS512">
      <skipped message="needs the algorithm PS512"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/ecdsa/valid@ES256"/>
    <testcase classname="aacp.verify" name="aacp.verify/ecdsa/high-s@ES256"/>
    <testcase classname="aacp.verify" name="aacp.verify/ecdsa/low-s@ES256"/>
    <testcase classname="aacp.verify" name="aacp.verify/ecdsa/der@ES256"/>
    <testcase classname="aacp.verify" name="aacp.verify/ecdsa/der-zero@ES256"/>
    <testcase classname="aacp.verify" name="aacp.verify/ecdsa/widened@ES256">
      <failure type="fail" message="JWA-ECDSA-FORM, AACP-VERIFY-SIGNATURE, fails open: R and S each have an extra leading zero byte">R and S each have an extra leading zero byte
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/ecdsa/widened@ES256 --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/ecdsa/zero-r@ES256"/>
    <testcase classname="aacp.verify" name="aacp.verify/ecdsa/zero-s@ES256"/>
    <testcase classname="aacp.verify" name="aacp.verify/ecdsa/group-order@ES256"/>
    <testcase classname="aacp.verify" name="aacp.verify/ecdsa/swapped@ES256"/>
    <testcase classname="aacp.verify" name="aacp.verify/ecdsa/other-hash@ES256"/>
    <testcase classname="aacp.verify" name="aacp.verify/ecdsa/other-curve@ES256">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/ecdsa/key-off-curve@ES256">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/ecdsa/mislabelled@ES256"/>
    <testcase classname="aacp.verify" name="aacp.verify/ecdsa/short-r@ES256"/>
    <testcase classname="aacp.verify" name="aacp.verify/ecdsa/short-r-stripped@ES256"/>
    <testcase classname="aacp.verify" name="aacp.verify/ecdsa/valid@ES384"/>
    <testcase classname="aacp.verify" name="aacp.verify/ecdsa/high-s@ES384"/>
    <testcase classname="aacp.verify" name="aacp.verify/ecdsa/low-s@ES384"/>
    <testcase classname="aacp.verify" name="aacp.verify/ecdsa/der@ES384"/>
    <testcase classname="aacp.verify" name="aacp.verify/ecdsa/der-zero@ES384"/>
    <testcase classname="aacp.verify" name="aacp.verify/ecdsa/widened@ES384">
      <failure type="fail" message="JWA-ECDSA-FORM, AACP-VERIFY-SIGNATURE, fails open: R and S each have an extra leading zero byte">R and S each have an extra leading zero byte
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/ecdsa/widened@ES384 --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/ecdsa/zero-r@ES384"/>
    <testcase classname="aacp.verify" name="aacp.verify/ecdsa/zero-s@ES384"/>
    <testcase classname="aacp.verify" name="aacp.verify/ecdsa/group-order@ES384"/>
    <testcase classname="aacp.verify" name="aacp.verify/ecdsa/swapped@ES384"/>
    <testcase classname="aacp.verify" name="aacp.verify/ecdsa/other-hash@ES384"/>
    <testcase classname="aacp.verify" name="aacp.verify/ecdsa/other-curve@ES384">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/ecdsa/key-off-curve@ES384">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/ecdsa/mislabelled@ES384"/>
    <testcase classname="aacp.verify" name="aacp.verify/ecdsa/short-r@ES384"/>
    <testcase classname="aacp.verify" name="aacp.verify/ecdsa/short-r-stripped@ES384"/>
    <testcase classname="aacp.verify" name="aacp.verify/ecdsa/valid@ES512"/>
    <testcase classname="aacp.verify" name="aacp.verify/ecdsa/high-s@ES512"/>
    <testcase classname="aacp.verify" name="aacp.verify/ecdsa/low-s@ES512"/>
    <testcase classname="aacp.verify" name="aacp.verify/ecdsa/der@ES512"/>
    <testcase classname="aacp.verify" name="aacp.verify/ecdsa/der-zero@ES512"/>
    <testcase classname="aacp.verify" name="aacp.verify/ecdsa/widened@ES512">
      <failure type="fail" message="JWA-ECDSA-FORM, AACP-VERIFY-SIGNATURE, fails open: R and S each have an extra leading zero byte">R and S each have an extra leading zero byte
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/ecdsa/widened@ES512 --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/ecdsa/zero-r@ES512"/>
    <testcase classname="aacp.verify" name="aacp.verify/ecdsa/zero-s@ES512"/>
    <testcase classname="aacp.verify" name="aacp.verify/ecdsa/group-order@ES512"/>
    <testcase classname="aacp.verify" name="aacp.verify/ecdsa/swapped@ES512"/>
    <testcase classname="aacp.verify" name="aacp.verify/ecdsa/other-hash@ES512"/>
    <testcase classname="aacp.verify" name="aacp.verify/ecdsa/other-curve@ES512">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/ecdsa/key-off-curve@ES512">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/ecdsa/mislabelled@ES512"/>
    <testcase classname="aacp.verify" name="aacp.verify/ecdsa/short-r@ES512"/>
    <testcase classname="aacp.verify" name="aacp.verify/ecdsa/short-r-stripped@ES512"/>
    <testcase classname="aacp.verify" name="aacp.verify/rsa/valid@RS256"/>
    <testcase classname="aacp.verify" name="aacp.verify/rsa/4096-bits@RS256"/>
    <testcase classname="aacp.verify" name="aacp.verify/rsa/2040-bits@RS256">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/rsa/other-hash@RS256"/>
    <testcase classname="aacp.verify" name="aacp.verify/rsa/other-padding@RS256">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/rsa/mislabelled@RS256"/>
    <testcase classname="aacp.verify" name="aacp.verify/rsa/wrong-padding@RS256"/>
    <testcase classname="aacp.verify" name="aacp.verify/rsa/other-exponent@RS256">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/rsa/hmac-pkcs1@RS256"/>
    <testcase classname="aacp.verify" name="aacp.verify/rsa/valid@RS384"/>
    <testcase classname="aacp.verify" name="aacp.verify/rsa/4096-bits@RS384"/>
    <testcase classname="aacp.verify" name="aacp.verify/rsa/2040-bits@RS384">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/rsa/other-hash@RS384"/>
    <testcase classname="aacp.verify" name="aacp.verify/rsa/other-padding@RS384">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/rsa/mislabelled@RS384"/>
    <testcase classname="aacp.verify" name="aacp.verify/rsa/wrong-padding@RS384"/>
    <testcase classname="aacp.verify" name="aacp.verify/rsa/other-exponent@RS384">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/rsa/hmac-pkcs1@RS384"/>
    <testcase classname="aacp.verify" name="aacp.verify/rsa/valid@RS512"/>
    <testcase classname="aacp.verify" name="aacp.verify/rsa/4096-bits@RS512"/>
    <testcase classname="aacp.verify" name="aacp.verify/rsa/2040-bits@RS512">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/rsa/other-hash@RS512"/>
    <testcase classname="aacp.verify" name="aacp.verify/rsa/other-padding@RS512">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/rsa/mislabelled@RS512"/>
    <testcase classname="aacp.verify" name="aacp.verify/rsa/wrong-padding@RS512"/>
    <testcase classname="aacp.verify" name="aacp.verify/rsa/other-exponent@RS512">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/rsa/hmac-pkcs1@RS512"/>
    <testcase classname="aacp.verify" name="aacp.verify/rsa/valid@PS256">
      <skipped message="needs the algorithm PS256"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/rsa/4096-bits@PS256">
      <skipped message="needs the algorithm PS256"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/rsa/2040-bits@PS256">
      <skipped message="needs the algorithm PS256"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/rsa/other-hash@PS256">
      <skipped message="needs the algorithm PS256"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/rsa/other-padding@PS256">
      <skipped message="needs the algorithm PS256"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/rsa/mislabelled@PS256">
      <skipped message="needs the algorithm PS256"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/rsa/wrong-padding@PS256">
      <skipped message="needs the algorithm PS256"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/rsa/other-exponent@PS256">
      <skipped message="needs the algorithm PS256"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/rsa/hmac-pkcs1@PS256">
      <skipped message="needs the algorithm PS256"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/rsa/valid@PS384">
      <skipped message="needs the algorithm PS384"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/rsa/4096-bits@PS384">
      <skipped message="needs the algorithm PS384"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/rsa/2040-bits@PS384">
      <skipped message="needs the algorithm PS384"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/rsa/other-hash@PS384">
      <skipped message="needs the algorithm PS384"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/rsa/other-padding@PS384">
      <skipped message="needs the algorithm PS384"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/rsa/mislabelled@PS384">
      <skipped message="needs the algorithm PS384"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/rsa/wrong-padding@PS384">
      <skipped message="needs the algorithm PS384"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/rsa/other-exponent@PS384">
      <skipped message="needs the algorithm PS384"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/rsa/hmac-pkcs1@PS384">
      <skipped message="needs the algorithm PS384"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/rsa/valid@PS512">
      <skipped message="needs the algorithm PS512"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/rsa/4096-bits@PS512">
      <skipped message="needs the algorithm PS512"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/rsa/2040-bits@PS512">
      <skipped message="needs the algorithm PS512"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/rsa/other-hash@PS512">
      <skipped message="needs the algorithm PS512"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/rsa/other-padding@PS512">
      <skipped message="needs the algorithm PS512"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/rsa/mislabelled@PS512">
      <skipped message="needs the algorithm PS512"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/rsa/wrong-padding@PS512">
      <skipped message="needs the algorithm PS512"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/rsa/other-exponent@PS512">
      <skipped message="needs the algorithm PS512"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/rsa/hmac-pkcs1@PS512">
      <skipped message="needs the algorithm PS512"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/weak-rsa/valid@RS256"/>
    <testcase classname="aacp.verify" name="aacp.verify/weak-rsa/1024-bits@RS256">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/weak-rsa/valid@RS384"/>
    <testcase classname="aacp.verify" name="aacp.verify/weak-rsa/1024-bits@RS384">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/weak-rsa/valid@RS512"/>
    <testcase classname="aacp.verify" name="aacp.verify/weak-rsa/1024-bits@RS512">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/weak-rsa/valid@PS256">
      <skipped message="needs the algorithm PS256"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/weak-rsa/1024-bits@PS256">
      <skipped message="needs the algorithm PS256"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/weak-rsa/valid@PS384">
      <skipped message="needs the algorithm PS384"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/weak-rsa/1024-bits@PS384">
      <skipped message="needs the algorithm PS384"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uneven-rsa/valid@RS256"/>
    <testcase classname="aacp.verify" name="aacp.verify/uneven-rsa/2047-bits@RS256">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uneven-rsa/valid@RS384"/>
    <testcase classname="aacp.verify" name="aacp.verify/uneven-rsa/2047-bits@RS384">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uneven-rsa/valid@RS512"/>
    <testcase classname="aacp.verify" name="aacp.verify/uneven-rsa/2047-bits@RS512">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/pss/valid@PS256">
      <skipped message="needs the algorithm PS256"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/pss/no-salt@PS256">
      <skipped message="needs the algorithm PS256"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/pss/long-salt@PS256">
      <skipped message="needs the algorithm PS256"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/pss/leading-zero-dropped@PS256">
      <skipped message="needs the algorithm PS256"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/pss/valid@PS384">
      <skipped message="needs the algorithm PS384"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/pss/no-salt@PS384">
      <skipped message="needs the algorithm PS384"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/pss/long-salt@PS384">
      <skipped message="needs the algorithm PS384"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/pss/leading-zero-dropped@PS384">
      <skipped message="needs the algorithm PS384"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/pss/valid@PS512">
      <skipped message="needs the algorithm PS512"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/pss/no-salt@PS512">
      <skipped message="needs the algorithm PS512"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/pss/long-salt@PS512">
      <skipped message="needs the algorithm PS512"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/pss/leading-zero-dropped@PS512">
      <skipped message="needs the algorithm PS512"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/eddsa/valid@EdDSA">
      <skipped message="needs the algorithm EdDSA"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/eddsa/unreduced-s@EdDSA">
      <skipped message="needs the algorithm EdDSA"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/eddsa/other-name@EdDSA">
      <skipped message="needs the algorithm EdDSA"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/eddsa/rsa-key@EdDSA">
      <skipped message="needs the algorithm EdDSA"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/eddsa/valid@Ed25519">
      <skipped message="needs the algorithm Ed25519"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/eddsa/unreduced-s@Ed25519">
      <skipped message="needs the algorithm Ed25519"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/eddsa/other-name@Ed25519">
      <skipped message="needs the algorithm Ed25519"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/eddsa/rsa-key@Ed25519">
      <skipped message="needs the algorithm Ed25519"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/key/valid"/>
    <testcase classname="aacp.verify" name="aacp.verify/key/second-issuer"/>
    <testcase classname="aacp.verify" name="aacp.verify/key/many-issuers">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/key/jwk-members">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/key/kid-url">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/key/kid-digits">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/key/kid-non-ascii">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/key/kid-differs-in-case">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/key/kid-differs-in-case-first">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/key/other-issuer"/>
    <testcase classname="aacp.verify" name="aacp.verify/key/other-issuer-no-kid"/>
    <testcase classname="aacp.verify" name="aacp.verify/key/claims-other-issuer"/>
    <testcase classname="aacp.verify" name="aacp.verify/key/unknown-kid"/>
    <testcase classname="aacp.verify" name="aacp.verify/key/no-kid"/>
    <testcase classname="aacp.verify" name="aacp.verify/key/empty-kid"/>
    <testcase classname="aacp.verify" name="aacp.verify/key/inherited-kid"/>
    <testcase classname="aacp.verify" name="aacp.verify/key/object-kid"/>
    <testcase classname="aacp.verify" name="aacp.verify/key/embedded-jwk"/>
    <testcase classname="aacp.verify" name="aacp.verify/key/embedded-jwk-no-kid"/>
    <testcase classname="aacp.verify" name="aacp.verify/key/embedded-jwk-trusted-kid"/>
    <testcase classname="aacp.verify" name="aacp.verify/key/embedded-x5c"/>
    <testcase classname="aacp.verify" name="aacp.verify/key/jku"/>
    <testcase classname="aacp.verify" name="aacp.verify/key/x5u"/>
    <testcase classname="aacp.verify" name="aacp.verify/key/issuer-without-keys">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/key/untrusted-issuer"/>
    <testcase classname="aacp.verify" name="aacp.verify/key/untrusted-issuer-trusted-key"/>
    <testcase classname="aacp.verify" name="aacp.verify/key/inherited-issuer"/>
    <testcase classname="aacp.verify" name="aacp.verify/key/no-trusted-issuer">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/key/kid-absent"/>
    <testcase classname="aacp.verify" name="aacp.verify/key/kid-empty"/>
    <testcase classname="aacp.verify" name="aacp.verify/key/kid-of-other-key"/>
    <testcase classname="aacp.verify" name="aacp.verify/key/own-jwk"/>
    <testcase classname="aacp.verify" name="aacp.verify/key/shared-kid"/>
    <testcase classname="aacp.verify" name="aacp.verify/key/shared-kid-second"/>
    <testcase classname="aacp.verify" name="aacp.verify/key/shared-kid-crossed"/>
    <testcase classname="aacp.verify" name="aacp.verify/key/shared-kid-crossed-back"/>
    <testcase classname="aacp.verify" name="aacp.verify/claim/valid"/>
    <testcase classname="aacp.verify" name="aacp.verify/claim/iss-missing"/>
    <testcase classname="aacp.verify" name="aacp.verify/claim/iss-null"/>
    <testcase classname="aacp.verify" name="aacp.verify/claim/iss-boolean"/>
    <testcase classname="aacp.verify" name="aacp.verify/claim/iss-number"/>
    <testcase classname="aacp.verify" name="aacp.verify/claim/iss-array"/>
    <testcase classname="aacp.verify" name="aacp.verify/claim/iss-object"/>
    <testcase classname="aacp.verify" name="aacp.verify/claim/iss-array-with-other"/>
    <testcase classname="aacp.verify" name="aacp.verify/claim/sub-missing"/>
    <testcase classname="aacp.verify" name="aacp.verify/claim/sub-null"/>
    <testcase classname="aacp.verify" name="aacp.verify/claim/sub-boolean"/>
    <testcase classname="aacp.verify" name="aacp.verify/claim/sub-number"/>
    <testcase classname="aacp.verify" name="aacp.verify/claim/sub-array"/>
    <testcase classname="aacp.verify" name="aacp.verify/claim/sub-object"/>
    <testcase classname="aacp.verify" name="aacp.verify/claim/aud-missing"/>
    <testcase classname="aacp.verify" name="aacp.verify/claim/aud-null"/>
    <testcase classname="aacp.verify" name="aacp.verify/claim/aud-boolean"/>
    <testcase classname="aacp.verify" name="aacp.verify/claim/aud-number"/>
    <testcase classname="aacp.verify" name="aacp.verify/claim/aud-object"/>
    <testcase classname="aacp.verify" name="aacp.verify/claim/aud-empty-array"/>
    <testcase classname="aacp.verify" name="aacp.verify/claim/exp-missing"/>
    <testcase classname="aacp.verify" name="aacp.verify/claim/exp-null"/>
    <testcase classname="aacp.verify" name="aacp.verify/claim/exp-boolean"/>
    <testcase classname="aacp.verify" name="aacp.verify/claim/exp-string"/>
    <testcase classname="aacp.verify" name="aacp.verify/claim/exp-word"/>
    <testcase classname="aacp.verify" name="aacp.verify/claim/exp-iso-date"/>
    <testcase classname="aacp.verify" name="aacp.verify/claim/exp-array"/>
    <testcase classname="aacp.verify" name="aacp.verify/claim/exp-empty-object"/>
    <testcase classname="aacp.verify" name="aacp.verify/claim/exp-empty"/>
    <testcase classname="aacp.verify" name="aacp.verify/claim/exp-nan"/>
    <testcase classname="aacp.verify" name="aacp.verify/claim/exp-infinity"/>
    <testcase classname="aacp.verify" name="aacp.verify/claim/exp-overflow"/>
    <testcase classname="aacp.verify" name="aacp.verify/claim/nbf-boolean"/>
    <testcase classname="aacp.verify" name="aacp.verify/claim/nbf-string"/>
    <testcase classname="aacp.verify" name="aacp.verify/claim/nbf-word"/>
    <testcase classname="aacp.verify" name="aacp.verify/claim/nbf-iso-date"/>
    <testcase classname="aacp.verify" name="aacp.verify/claim/nbf-array"/>
    <testcase classname="aacp.verify" name="aacp.verify/claim/nbf-empty-object">
      <failure type="fail" message="JWT-NUMERIC-DATE, AACP-VERIFY-NBF, fails open: `nbf` is an empty object">`nbf` is an empty object
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/claim/nbf-empty-object --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/claim/nbf-null">
      <system-out>warn: INFER-WELL-FORMED-CLAIMS
`nbf` is null
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/claim/nbf-null --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</system-out>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/claim/aacp-profile-missing"/>
    <testcase classname="aacp.verify" name="aacp.verify/claim/aacp-profile-null"/>
    <testcase classname="aacp.verify" name="aacp.verify/claim/aacp-profile-boolean"/>
    <testcase classname="aacp.verify" name="aacp.verify/claim/aacp-profile-array"/>
    <testcase classname="aacp.verify" name="aacp.verify/claim/aacp-profile-empty-object"/>
    <testcase classname="aacp.verify" name="aacp.verify/claim/aacp-profile-string"/>
    <testcase classname="aacp.verify" name="aacp.verify/claim/aacp-profile-json-text"/>
    <testcase classname="aacp.verify" name="aacp.verify/claim/aacp-profile-pair"/>
    <testcase classname="aacp.verify" name="aacp.verify/claim/aacp-profile-id-missing"/>
    <testcase classname="aacp.verify" name="aacp.verify/claim/aacp-profile-id-null"/>
    <testcase classname="aacp.verify" name="aacp.verify/claim/aacp-profile-id-boolean"/>
    <testcase classname="aacp.verify" name="aacp.verify/claim/aacp-profile-id-number"/>
    <testcase classname="aacp.verify" name="aacp.verify/claim/aacp-profile-id-array"/>
    <testcase classname="aacp.verify" name="aacp.verify/claim/aacp-profile-id-object"/>
    <testcase classname="aacp.verify" name="aacp.verify/claim/aacp-profile-version-missing"/>
    <testcase classname="aacp.verify" name="aacp.verify/claim/aacp-profile-version-null"/>
    <testcase classname="aacp.verify" name="aacp.verify/claim/aacp-profile-version-boolean"/>
    <testcase classname="aacp.verify" name="aacp.verify/claim/aacp-profile-version-array"/>
    <testcase classname="aacp.verify" name="aacp.verify/claim/aacp-profile-version-object"/>
    <testcase classname="aacp.verify" name="aacp.verify/claim/aacp-profile-version-number"/>
    <testcase classname="aacp.verify" name="aacp.verify/claim/aacp-capabilities-missing"/>
    <testcase classname="aacp.verify" name="aacp.verify/claim/aacp-capabilities-null"/>
    <testcase classname="aacp.verify" name="aacp.verify/claim/aacp-capabilities-boolean"/>
    <testcase classname="aacp.verify" name="aacp.verify/claim/aacp-capabilities-number"/>
    <testcase classname="aacp.verify" name="aacp.verify/claim/aacp-capabilities-object"/>
    <testcase classname="aacp.verify" name="aacp.verify/claim/aacp-capabilities-empty-array"/>
    <testcase classname="aacp.verify" name="aacp.verify/claim/aacp-capabilities-string"/>
    <testcase classname="aacp.verify" name="aacp.verify/claim/aacp-capabilities-nested"/>
    <testcase classname="aacp.verify" name="aacp.verify/claim/aacp-capabilities-objects"/>
    <testcase classname="aacp.verify" name="aacp.verify/claim/aacp-capabilities-with-number">
      <system-out>warn: INFER-WELL-FORMED-CLAIMS
`aacp_capabilities` holds the required capability and a number
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/claim/aacp-capabilities-with-number --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</system-out>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/claim/agent-config-digest-missing"/>
    <testcase classname="aacp.verify" name="aacp.verify/claim/agent-config-digest-null"/>
    <testcase classname="aacp.verify" name="aacp.verify/claim/agent-config-digest-boolean"/>
    <testcase classname="aacp.verify" name="aacp.verify/claim/agent-config-digest-number"/>
    <testcase classname="aacp.verify" name="aacp.verify/claim/agent-config-digest-array"/>
    <testcase classname="aacp.verify" name="aacp.verify/claim/agent-config-digest-object"/>
    <testcase classname="aacp.verify" name="aacp.verify/claim/iat-missing"/>
    <testcase classname="aacp.verify" name="aacp.verify/claim/iat-null"/>
    <testcase classname="aacp.verify" name="aacp.verify/claim/iat-string"/>
    <testcase classname="aacp.verify" name="aacp.verify/claim/iat-array"/>
    <testcase classname="aacp.verify" name="aacp.verify/claim/jti-missing"/>
    <testcase classname="aacp.verify" name="aacp.verify/claim/jti-null"/>
    <testcase classname="aacp.verify" name="aacp.verify/claim/jti-number"/>
    <testcase classname="aacp.verify" name="aacp.verify/claim/jti-array"/>
    <testcase classname="aacp.verify" name="aacp.verify/claim/evaluated-at-missing"/>
    <testcase classname="aacp.verify" name="aacp.verify/claim/evaluated-at-null"/>
    <testcase classname="aacp.verify" name="aacp.verify/claim/evaluated-at-string"/>
    <testcase classname="aacp.verify" name="aacp.verify/claim/evaluated-at-array"/>
    <testcase classname="aacp.verify" name="aacp.verify/claim/evaluation-digest-missing"/>
    <testcase classname="aacp.verify" name="aacp.verify/claim/evaluation-digest-null"/>
    <testcase classname="aacp.verify" name="aacp.verify/claim/evaluation-digest-number"/>
    <testcase classname="aacp.verify" name="aacp.verify/claim/evaluation-digest-array"/>
    <testcase classname="aacp.verify" name="aacp.verify/claim/evaluation-digest-word"/>
    <testcase classname="aacp.verify" name="aacp.verify/claim/aud-with-number"/>
    <testcase classname="aacp.verify" name="aacp.verify/iss/valid"/>
    <testcase classname="aacp.verify" name="aacp.verify/iss/not-a-uri">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/iss/special-characters">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/iss/mixed-case">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/iss/urn">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/iss/empty"/>
    <testcase classname="aacp.verify" name="aacp.verify/iss/cut-short"/>
    <testcase classname="aacp.verify" name="aacp.verify/iss/last-character"/>
    <testcase classname="aacp.verify" name="aacp.verify/iss/no-scheme"/>
    <testcase classname="aacp.verify" name="aacp.verify/iss/text-after"/>
    <testcase classname="aacp.verify" name="aacp.verify/iss/text-before"/>
    <testcase classname="aacp.verify" name="aacp.verify/iss/text-around"/>
    <testcase classname="aacp.verify" name="aacp.verify/iss/parent-path"/>
    <testcase classname="aacp.verify" name="aacp.verify/iss/child-path"/>
    <testcase classname="aacp.verify" name="aacp.verify/iss/other-host"/>
    <testcase classname="aacp.verify" name="aacp.verify/iss/host-suffix"/>
    <testcase classname="aacp.verify" name="aacp.verify/iss/subdomain"/>
    <testcase classname="aacp.verify" name="aacp.verify/iss/user-info"/>
    <testcase classname="aacp.verify" name="aacp.verify/iss/other-scheme"/>
    <testcase classname="aacp.verify" name="aacp.verify/iss/other-port"/>
    <testcase classname="aacp.verify" name="aacp.verify/iss/query"/>
    <testcase classname="aacp.verify" name="aacp.verify/iss/path-capitals"/>
    <testcase classname="aacp.verify" name="aacp.verify/iss/dot-as-any"/>
    <testcase classname="aacp.verify" name="aacp.verify/iss/wildcard"/>
    <testcase classname="aacp.verify" name="aacp.verify/iss/only-wildcard"/>
    <testcase classname="aacp.verify" name="aacp.verify/iss/pattern"/>
    <testcase classname="aacp.verify" name="aacp.verify/iss/space-list"/>
    <testcase classname="aacp.verify" name="aacp.verify/iss/comma-list"/>
    <testcase classname="aacp.verify" name="aacp.verify/iss/leading-space"/>
    <testcase classname="aacp.verify" name="aacp.verify/iss/trailing-space"/>
    <testcase classname="aacp.verify" name="aacp.verify/iss/trailing-newline"/>
    <testcase classname="aacp.verify" name="aacp.verify/iss/trailing-nul">
      <failure type="fail" message="AACP-VERIFY-ISSUER, fails open: `iss` has a NUL after it">`iss` has a NUL after it
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/iss/trailing-nul --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/iss/nul-and-text">
      <failure type="fail" message="AACP-VERIFY-ISSUER, fails open: `iss` has a NUL and more text after it">`iss` has a NUL and more text after it
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/iss/nul-and-text --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/iss/zero-width"/>
    <testcase classname="aacp.verify" name="aacp.verify/iss/full-width"/>
    <testcase classname="aacp.verify" name="aacp.verify/iss/trailing-slash"/>
    <testcase classname="aacp.verify" name="aacp.verify/iss/fragment"/>
    <testcase classname="aacp.verify" name="aacp.verify/iss/host-capitals"/>
    <testcase classname="aacp.verify" name="aacp.verify/iss/default-port"/>
    <testcase classname="aacp.verify" name="aacp.verify/iss/dot-segments"/>
    <testcase classname="aacp.verify" name="aacp.verify/iss/percent-encoded"/>
    <testcase classname="aacp.verify" name="aacp.verify/iss/ancestor"/>
    <testcase classname="aacp.verify" name="aacp.verify/iss/non-ascii">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/iss/decomposed">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/iss/other-accent">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/iss/other-emoji">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/iss/non-ascii-escaped">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/iss/long">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/iss/long-last-character">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/sub/valid"/>
    <testcase classname="aacp.verify" name="aacp.verify/sub/other"/>
    <testcase classname="aacp.verify" name="aacp.verify/sub/as-actor"/>
    <testcase classname="aacp.verify" name="aacp.verify/sub/not-a-uri"/>
    <testcase classname="aacp.verify" name="aacp.verify/sub/special-characters"/>
    <testcase classname="aacp.verify" name="aacp.verify/sub/mixed-case"/>
    <testcase classname="aacp.verify" name="aacp.verify/sub/urn"/>
    <testcase classname="aacp.verify" name="aacp.verify/sub/empty"/>
    <testcase classname="aacp.verify" name="aacp.verify/sub/cut-short"/>
    <testcase classname="aacp.verify" name="aacp.verify/sub/last-character"/>
    <testcase classname="aacp.verify" name="aacp.verify/sub/no-scheme"/>
    <testcase classname="aacp.verify" name="aacp.verify/sub/text-after"/>
    <testcase classname="aacp.verify" name="aacp.verify/sub/text-before"/>
    <testcase classname="aacp.verify" name="aacp.verify/sub/text-around"/>
    <testcase classname="aacp.verify" name="aacp.verify/sub/parent-path"/>
    <testcase classname="aacp.verify" name="aacp.verify/sub/child-path"/>
    <testcase classname="aacp.verify" name="aacp.verify/sub/other-host"/>
    <testcase classname="aacp.verify" name="aacp.verify/sub/host-suffix"/>
    <testcase classname="aacp.verify" name="aacp.verify/sub/subdomain"/>
    <testcase classname="aacp.verify" name="aacp.verify/sub/user-info"/>
    <testcase classname="aacp.verify" name="aacp.verify/sub/other-scheme"/>
    <testcase classname="aacp.verify" name="aacp.verify/sub/other-port"/>
    <testcase classname="aacp.verify" name="aacp.verify/sub/query"/>
    <testcase classname="aacp.verify" name="aacp.verify/sub/path-capitals"/>
    <testcase classname="aacp.verify" name="aacp.verify/sub/dot-as-any"/>
    <testcase classname="aacp.verify" name="aacp.verify/sub/wildcard"/>
    <testcase classname="aacp.verify" name="aacp.verify/sub/only-wildcard"/>
    <testcase classname="aacp.verify" name="aacp.verify/sub/pattern"/>
    <testcase classname="aacp.verify" name="aacp.verify/sub/space-list"/>
    <testcase classname="aacp.verify" name="aacp.verify/sub/comma-list"/>
    <testcase classname="aacp.verify" name="aacp.verify/sub/leading-space"/>
    <testcase classname="aacp.verify" name="aacp.verify/sub/trailing-space"/>
    <testcase classname="aacp.verify" name="aacp.verify/sub/trailing-newline"/>
    <testcase classname="aacp.verify" name="aacp.verify/sub/trailing-nul"/>
    <testcase classname="aacp.verify" name="aacp.verify/sub/nul-and-text"/>
    <testcase classname="aacp.verify" name="aacp.verify/sub/zero-width"/>
    <testcase classname="aacp.verify" name="aacp.verify/sub/full-width"/>
    <testcase classname="aacp.verify" name="aacp.verify/sub/trailing-slash"/>
    <testcase classname="aacp.verify" name="aacp.verify/sub/fragment"/>
    <testcase classname="aacp.verify" name="aacp.verify/sub/host-capitals"/>
    <testcase classname="aacp.verify" name="aacp.verify/sub/default-port"/>
    <testcase classname="aacp.verify" name="aacp.verify/sub/dot-segments"/>
    <testcase classname="aacp.verify" name="aacp.verify/sub/percent-encoded"/>
    <testcase classname="aacp.verify" name="aacp.verify/sub/ancestor"/>
    <testcase classname="aacp.verify" name="aacp.verify/sub/non-ascii">
      <skipped message="`agent` has a character that a header cannot carry"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/sub/decomposed">
      <skipped message="`agent` has a character that a header cannot carry"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/sub/other-accent">
      <skipped message="`agent` has a character that a header cannot carry"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/sub/other-emoji">
      <skipped message="`agent` has a character that a header cannot carry"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/sub/non-ascii-escaped">
      <skipped message="`agent` has a character that a header cannot carry"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/sub/long"/>
    <testcase classname="aacp.verify" name="aacp.verify/sub/long-last-character"/>
    <testcase classname="aacp.verify" name="aacp.verify/aud/valid"/>
    <testcase classname="aacp.verify" name="aacp.verify/aud/other"/>
    <testcase classname="aacp.verify" name="aacp.verify/aud/issuer"/>
    <testcase classname="aacp.verify" name="aacp.verify/aud/as-azp"/>
    <testcase classname="aacp.verify" name="aacp.verify/aud/not-a-uri">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/aud/special-characters">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/aud/mixed-case">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/aud/urn">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/aud/empty"/>
    <testcase classname="aacp.verify" name="aacp.verify/aud/cut-short"/>
    <testcase classname="aacp.verify" name="aacp.verify/aud/last-character"/>
    <testcase classname="aacp.verify" name="aacp.verify/aud/no-scheme"/>
    <testcase classname="aacp.verify" name="aacp.verify/aud/text-after"/>
    <testcase classname="aacp.verify" name="aacp.verify/aud/text-before"/>
    <testcase classname="aacp.verify" name="aacp.verify/aud/text-around"/>
    <testcase classname="aacp.verify" name="aacp.verify/aud/parent-path"/>
    <testcase classname="aacp.verify" name="aacp.verify/aud/child-path"/>
    <testcase classname="aacp.verify" name="aacp.verify/aud/other-host"/>
    <testcase classname="aacp.verify" name="aacp.verify/aud/host-suffix"/>
    <testcase classname="aacp.verify" name="aacp.verify/aud/subdomain"/>
    <testcase classname="aacp.verify" name="aacp.verify/aud/user-info"/>
    <testcase classname="aacp.verify" name="aacp.verify/aud/other-scheme"/>
    <testcase classname="aacp.verify" name="aacp.verify/aud/other-port"/>
    <testcase classname="aacp.verify" name="aacp.verify/aud/query"/>
    <testcase classname="aacp.verify" name="aacp.verify/aud/path-capitals"/>
    <testcase classname="aacp.verify" name="aacp.verify/aud/dot-as-any"/>
    <testcase classname="aacp.verify" name="aacp.verify/aud/wildcard"/>
    <testcase classname="aacp.verify" name="aacp.verify/aud/only-wildcard"/>
    <testcase classname="aacp.verify" name="aacp.verify/aud/pattern"/>
    <testcase classname="aacp.verify" name="aacp.verify/aud/space-list"/>
    <testcase classname="aacp.verify" name="aacp.verify/aud/comma-list"/>
    <testcase classname="aacp.verify" name="aacp.verify/aud/leading-space"/>
    <testcase classname="aacp.verify" name="aacp.verify/aud/trailing-space"/>
    <testcase classname="aacp.verify" name="aacp.verify/aud/trailing-newline"/>
    <testcase classname="aacp.verify" name="aacp.verify/aud/trailing-nul">
      <failure type="fail" message="AACP-VERIFY-AUDIENCE, fails open: `aud` has a NUL after it">`aud` has a NUL after it
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/aud/trailing-nul --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/aud/nul-and-text">
      <failure type="fail" message="AACP-VERIFY-AUDIENCE, fails open: `aud` has a NUL and more text after it">`aud` has a NUL and more text after it
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/aud/nul-and-text --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/aud/zero-width"/>
    <testcase classname="aacp.verify" name="aacp.verify/aud/full-width"/>
    <testcase classname="aacp.verify" name="aacp.verify/aud/trailing-slash"/>
    <testcase classname="aacp.verify" name="aacp.verify/aud/fragment"/>
    <testcase classname="aacp.verify" name="aacp.verify/aud/host-capitals"/>
    <testcase classname="aacp.verify" name="aacp.verify/aud/default-port"/>
    <testcase classname="aacp.verify" name="aacp.verify/aud/dot-segments"/>
    <testcase classname="aacp.verify" name="aacp.verify/aud/percent-encoded"/>
    <testcase classname="aacp.verify" name="aacp.verify/aud/ancestor"/>
    <testcase classname="aacp.verify" name="aacp.verify/aud/non-ascii">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/aud/decomposed">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/aud/other-accent">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/aud/other-emoji">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/aud/non-ascii-escaped">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/aud/long">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/aud/long-last-character">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/aud/array"/>
    <testcase classname="aacp.verify" name="aacp.verify/aud/array-first"/>
    <testcase classname="aacp.verify" name="aacp.verify/aud/array-middle"/>
    <testcase classname="aacp.verify" name="aacp.verify/aud/array-last"/>
    <testcase classname="aacp.verify" name="aacp.verify/aud/array-repeated"/>
    <testcase classname="aacp.verify" name="aacp.verify/aud/array-of-others"/>
    <testcase classname="aacp.verify" name="aacp.verify/aud/array-nested"/>
    <testcase classname="aacp.verify" name="aacp.verify/aud/array-of-near-misses"/>
    <testcase classname="aacp.verify" name="aacp.verify/aud/array-of-equivalents"/>
    <testcase classname="aacp.verify" name="aacp.verify/aud/array-of-halves"/>
    <testcase classname="aacp.verify" name="aacp.verify/exp/valid"/>
    <testcase classname="aacp.verify" name="aacp.verify/exp/one-second-left">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/exp/now">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/exp/past-1s">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/exp/past-6s">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/exp/past-31s">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/exp/past-61s">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/exp/past-121s">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/exp/past-301s">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/exp/past-3600s"/>
    <testcase classname="aacp.verify" name="aacp.verify/exp/past-with-nbf"/>
    <testcase classname="aacp.verify" name="aacp.verify/exp/past-fraction"/>
    <testcase classname="aacp.verify" name="aacp.verify/exp/zero"/>
    <testcase classname="aacp.verify" name="aacp.verify/exp/negative">
      <failure type="fail" message="AACP-VERIFY-EXP, AACP-RECERTIFY-EXPIRED, fails open: `exp` is -1">`exp` is -1
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/exp/negative --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/exp/fewer-digits"/>
    <testcase classname="aacp.verify" name="aacp.verify/exp/wraps-to-future">
      <failure type="fail" message="AACP-VERIFY-EXP, AACP-RECERTIFY-EXPIRED, fails open: `exp` is negative, and would be in the future if cut to 32 bits">`exp` is negative, and would be in the future if cut to 32 bits
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/exp/wraps-to-future --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/exp/fraction"/>
    <testcase classname="aacp.verify" name="aacp.verify/exp/point-zero"/>
    <testcase classname="aacp.verify" name="aacp.verify/exp/exponent">
      <failure type="fail" message="JWT-NUMERIC-DATE, fails closed: `exp` is written with an exponent">`exp` is written with an exponent
Expected: accepted
Answer: refused
Its reason: HTTP status 403 Forbidden: `exp`
Replay: npx agent-conformance replay aacp.verify/exp/exponent --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/exp/after-2038"/>
    <testcase classname="aacp.verify" name="aacp.verify/exp/after-2106"/>
    <testcase classname="aacp.verify" name="aacp.verify/exp/year-9999"/>
    <testcase classname="aacp.verify" name="aacp.verify/exp/valid-in-2001">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/exp/past-in-2001">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/exp/valid-in-2040">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/exp/past-in-2040">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/nbf/valid"/>
    <testcase classname="aacp.verify" name="aacp.verify/nbf/now">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/nbf/zero"/>
    <testcase classname="aacp.verify" name="aacp.verify/nbf/fraction"/>
    <testcase classname="aacp.verify" name="aacp.verify/nbf/early-1s">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/nbf/early-6s">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/nbf/early-31s">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/nbf/early-61s">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/nbf/early-121s">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/nbf/early-301s">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/nbf/early-3600s"/>
    <testcase classname="aacp.verify" name="aacp.verify/nbf/early-fraction"/>
    <testcase classname="aacp.verify" name="aacp.verify/nbf/wraps-to-past"/>
    <testcase classname="aacp.verify" name="aacp.verify/nbf/milliseconds"/>
    <testcase classname="aacp.verify" name="aacp.verify/nbf/beyond-64-bits"/>
    <testcase classname="aacp.verify" name="aacp.verify/iat/valid"/>
    <testcase classname="aacp.verify" name="aacp.verify/iat/now">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/iat/long-ago">
      <skipped message="has an evaluation that is too old for this world"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/iat/zero">
      <skipped message="has an evaluation that is too old for this world"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/iat/fraction"/>
    <testcase classname="aacp.verify" name="aacp.verify/iat/future"/>
    <testcase classname="aacp.verify" name="aacp.verify/iat/evaluated-later"/>
    <testcase classname="aacp.verify" name="aacp.verify/age/valid"/>
    <testcase classname="aacp.verify" name="aacp.verify/age/at-limit">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/age/over-1s">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/age/over-6s">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/age/over-31s">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/age/over-61s">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/age/over-121s">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/age/over-301s">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/age/over-3600s"/>
    <testcase classname="aacp.verify" name="aacp.verify/age/zero-allowed">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/age/hour-allowed">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/age/evaluated-at-zero"/>
    <testcase classname="aacp.verify" name="aacp.verify/age/evaluated-at-missing"/>
    <testcase classname="aacp.verify" name="aacp.verify/age/evaluated-at-null"/>
    <testcase classname="aacp.verify" name="aacp.verify/age/evaluated-at-word"/>
    <testcase classname="aacp.verify" name="aacp.verify/age/expired"/>
    <testcase classname="aacp.verify" name="aacp.verify/status/valid"/>
    <testcase classname="aacp.verify" name="aacp.verify/status/revoked"/>
    <testcase classname="aacp.verify" name="aacp.verify/status/all-revoked"/>
    <testcase classname="aacp.verify" name="aacp.verify/status/expired-credential"/>
    <testcase classname="aacp.verify" name="aacp.verify/status/other-capability"/>
    <testcase classname="aacp.verify" name="aacp.verify/status/other-mechanism"/>
    <testcase classname="aacp.verify" name="aacp.verify/status/other-mechanism-revoked"/>
    <testcase classname="aacp.verify" name="aacp.verify/status/other-list"/>
    <testcase classname="aacp.verify" name="aacp.verify/status/other-list-revoked"/>
    <testcase classname="aacp.verify" name="aacp.verify/status/one-byte"/>
    <testcase classname="aacp.verify" name="aacp.verify/status/index-far-past-end"/>
    <testcase classname="aacp.verify" name="aacp.verify/status/index-wraps"/>
    <testcase classname="aacp.verify" name="aacp.verify/status/index-wraps-when-shifted"/>
    <testcase classname="aacp.verify" name="aacp.verify/status/index-negative"/>
    <testcase classname="aacp.verify" name="aacp.verify/status/index-fraction"/>
    <testcase classname="aacp.verify" name="aacp.verify/status/index-string"/>
    <testcase classname="aacp.verify" name="aacp.verify/status/index-boolean"/>
    <testcase classname="aacp.verify" name="aacp.verify/status/index-null"/>
    <testcase classname="aacp.verify" name="aacp.verify/status/index-missing"/>
    <testcase classname="aacp.verify" name="aacp.verify/status/uri-missing"/>
    <testcase classname="aacp.verify" name="aacp.verify/status/uri-null"/>
    <testcase classname="aacp.verify" name="aacp.verify/status/uri-empty"/>
    <testcase classname="aacp.verify" name="aacp.verify/status/uri-array"/>
    <testcase classname="aacp.verify" name="aacp.verify/status/uri-inherited-name"/>
    <testcase classname="aacp.verify" name="aacp.verify/status/reference-empty">
      <failure type="fail" message="TSL-REFERENCE, AACP-VERIFY-STATUS, fails open: `status.status_list` is an empty object">`status.status_list` is an empty object
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/status/reference-empty --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/status/reference-string"/>
    <testcase classname="aacp.verify" name="aacp.verify/status/reference-null">
      <system-out>warn: INFER-WELL-FORMED-CLAIMS
`status.status_list` is null
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/status/reference-null --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</system-out>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/status/claim-null">
      <system-out>warn: INFER-WELL-FORMED-CLAIMS
`status` is null
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/status/claim-null --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</system-out>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/status/claim-string"/>
    <testcase classname="aacp.verify" name="aacp.verify/status/claim-empty">
      <system-out>warn: INFER-WELL-FORMED-CLAIMS
`status` names no mechanism
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/status/claim-empty --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</system-out>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/status/unknown-mechanism"/>
    <testcase classname="aacp.verify" name="aacp.verify/status/1-bit"/>
    <testcase classname="aacp.verify" name="aacp.verify/status/1-bit-first-revoked"/>
    <testcase classname="aacp.verify" name="aacp.verify/status/1-bit-first-alone-valid"/>
    <testcase classname="aacp.verify" name="aacp.verify/status/1-bit-inner-revoked"/>
    <testcase classname="aacp.verify" name="aacp.verify/status/1-bit-inner-alone-valid"/>
    <testcase classname="aacp.verify" name="aacp.verify/status/1-bit-inner-odd-revoked"/>
    <testcase classname="aacp.verify" name="aacp.verify/status/1-bit-inner-odd-alone-valid"/>
    <testcase classname="aacp.verify" name="aacp.verify/status/1-bit-last-revoked"/>
    <testcase classname="aacp.verify" name="aacp.verify/status/1-bit-last-alone-valid"/>
    <testcase classname="aacp.verify" name="aacp.verify/status/1-bit-past-end"/>
    <testcase classname="aacp.verify" name="aacp.verify/status/2-bit"/>
    <testcase classname="aacp.verify" name="aacp.verify/status/2-bit-first-revoked"/>
    <testcase classname="aacp.verify" name="aacp.verify/status/2-bit-first-alone-valid"/>
    <testcase classname="aacp.verify" name="aacp.verify/status/2-bit-inner-revoked"/>
    <testcase classname="aacp.verify" name="aacp.verify/status/2-bit-inner-alone-valid"/>
    <testcase classname="aacp.verify" name="aacp.verify/status/2-bit-inner-odd-revoked"/>
    <testcase classname="aacp.verify" name="aacp.verify/status/2-bit-inner-odd-alone-valid"/>
    <testcase classname="aacp.verify" name="aacp.verify/status/2-bit-last-revoked"/>
    <testcase classname="aacp.verify" name="aacp.verify/status/2-bit-last-alone-valid"/>
    <testcase classname="aacp.verify" name="aacp.verify/status/2-bit-status-2"/>
    <testcase classname="aacp.verify" name="aacp.verify/status/2-bit-status-3"/>
    <testcase classname="aacp.verify" name="aacp.verify/status/2-bit-past-end"/>
    <testcase classname="aacp.verify" name="aacp.verify/status/4-bit"/>
    <testcase classname="aacp.verify" name="aacp.verify/status/4-bit-first-revoked"/>
    <testcase classname="aacp.verify" name="aacp.verify/status/4-bit-first-alone-valid"/>
    <testcase classname="aacp.verify" name="aacp.verify/status/4-bit-inner-revoked"/>
    <testcase classname="aacp.verify" name="aacp.verify/status/4-bit-inner-alone-valid"/>
    <testcase classname="aacp.verify" name="aacp.verify/status/4-bit-inner-odd-revoked"/>
    <testcase classname="aacp.verify" name="aacp.verify/status/4-bit-inner-odd-alone-valid"/>
    <testcase classname="aacp.verify" name="aacp.verify/status/4-bit-last-revoked"/>
    <testcase classname="aacp.verify" name="aacp.verify/status/4-bit-last-alone-valid"/>
    <testcase classname="aacp.verify" name="aacp.verify/status/4-bit-status-2"/>
    <testcase classname="aacp.verify" name="aacp.verify/status/4-bit-status-3"/>
    <testcase classname="aacp.verify" name="aacp.verify/status/4-bit-status-8"/>
    <testcase classname="aacp.verify" name="aacp.verify/status/4-bit-status-15"/>
    <testcase classname="aacp.verify" name="aacp.verify/status/4-bit-past-end"/>
    <testcase classname="aacp.verify" name="aacp.verify/status/8-bit"/>
    <testcase classname="aacp.verify" name="aacp.verify/status/8-bit-first-revoked"/>
    <testcase classname="aacp.verify" name="aacp.verify/status/8-bit-first-alone-valid"/>
    <testcase classname="aacp.verify" name="aacp.verify/status/8-bit-inner-revoked"/>
    <testcase classname="aacp.verify" name="aacp.verify/status/8-bit-inner-alone-valid"/>
    <testcase classname="aacp.verify" name="aacp.verify/status/8-bit-inner-odd-revoked"/>
    <testcase classname="aacp.verify" name="aacp.verify/status/8-bit-inner-odd-alone-valid"/>
    <testcase classname="aacp.verify" name="aacp.verify/status/8-bit-last-revoked"/>
    <testcase classname="aacp.verify" name="aacp.verify/status/8-bit-last-alone-valid"/>
    <testcase classname="aacp.verify" name="aacp.verify/status/8-bit-status-2"/>
    <testcase classname="aacp.verify" name="aacp.verify/status/8-bit-status-3"/>
    <testcase classname="aacp.verify" name="aacp.verify/status/8-bit-status-128"/>
    <testcase classname="aacp.verify" name="aacp.verify/status/8-bit-status-255"/>
    <testcase classname="aacp.verify" name="aacp.verify/status/8-bit-past-end"/>
    <testcase classname="aacp.verify" name="aacp.verify/status/large"/>
    <testcase classname="aacp.verify" name="aacp.verify/status/large-revoked"/>
    <testcase classname="aacp.verify" name="aacp.verify/status/undeclared-twin">
      <skipped message="is for an adapter without status-list"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/status/undeclared-revoked">
      <skipped message="is for an adapter without status-list"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/status-token/valid"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-token/unreachable"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-token/elsewhere"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-token/empty"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-token/error-page"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-token/bare-claims"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-token/bad-signature"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-token/no-signature"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-token/altered"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-token/none"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-token/none-mixed-case"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-token/none-with-signature"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-token/none-without-dot"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-token/none-without-kid"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-token/none-unknown-kid"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-token/none-permitted">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/status-token/missing-unsigned"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-token/hmac-empty-secret"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-token/cut-short"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-token/altered-header"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-token/stranger"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-token/hmac-der"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-token/hmac-jwk"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-token/hmac-raw"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-token/hmac-permitted">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/status-token/unknown-kid"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-token/no-kid"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-token/inherited-kid"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-token/object-kid"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-token/other-issuer-no-kid"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-token/embedded-jwk"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-token/embedded-jwk-no-kid"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-token/embedded-jwk-trusted-kid"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-token/embedded-x5c"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-token/jku"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-token/x5u"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-token/crit"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-token/other-issuer-key"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-token/other-issuer"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-token/unlisted-algorithm">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/status-token/second-key"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-token/typ-missing"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-token/typ-jwt"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-token/typ-credential"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-token/typ-application-prefix"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-token/typ-application-prefix-revoked"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-token/sub-missing"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-token/sub-other"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-token/sub-longer"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-token/sub-shorter"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-token/sub-capitals"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-token/sub-trailing-slash"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-token/sub-text-before"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-token/sub-parent-path"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-token/sub-other-host"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-token/sub-other-scheme"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-token/sub-other-port"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-token/sub-query"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-token/sub-fragment"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-token/sub-array"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-token/iat-missing"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-token/iat-string"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-token/iat-string-revoked"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-token/one-second-left">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/status-token/expires-now">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/status-token/expired-1s">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/status-token/expired-6s">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/status-token/expired-31s">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/status-token/expired-61s">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/status-token/expired-121s">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/status-token/expired-301s">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/status-token/expired-3600s"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-token/exp-zero"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-token/exp-word"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-token/nbf-ahead"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-token/nbf-ahead-revoked"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-token/ttl-negative"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-token/ttl-negative-revoked"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-token/ttl-zero"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-token/ttl-zero-revoked"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-token/no-exp-or-ttl"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-token/no-exp-or-ttl-revoked"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-token/older-than-ttl"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-token/older-than-ttl-revoked"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-token/no-iss"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-token/further-members"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-token/list-missing"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-token/list-null"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-token/bits-0"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-token/bits-3"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-token/bits-16"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-token/bits-negative"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-token/bits-missing"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-token/bits-string"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-token/bits-string-revoked"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-token/lst-missing"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-token/lst-empty"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-token/lst-padded"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-token/lst-padded-revoked"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-token/no-entries"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-token/uncompressed"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-token/gzip"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-token/raw-deflate"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-token/no-checksum"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-token/bad-checksum"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-token/trailing-bytes"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-token/trailing-bytes-revoked"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-token/stored"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-token/small-window"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-token/uri-with-query"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-token/sub-other-query"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-token/sub-without-query"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-token/second-issuer"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-token/second-issuer-revoked"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-token/first-issuer-key"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-token/first-issuer"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-signature/valid@ES256"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-signature/mixed-algorithms@ES256"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-signature/first-bit@ES256"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-signature/zero@ES256"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-signature/hmac-pem@ES256"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-signature/der@ES256"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-signature/der-zero@ES256"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-signature/group-order@ES256"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-signature/other-hash@ES256"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-signature/valid@ES384"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-signature/mixed-algorithms@ES384"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-signature/first-bit@ES384"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-signature/zero@ES384"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-signature/hmac-pem@ES384"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-signature/der@ES384"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-signature/der-zero@ES384"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-signature/group-order@ES384"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-signature/other-hash@ES384"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-signature/valid@ES512"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-signature/mixed-algorithms@ES512"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-signature/first-bit@ES512"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-signature/zero@ES512"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-signature/hmac-pem@ES512"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-signature/der@ES512"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-signature/der-zero@ES512"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-signature/group-order@ES512"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-signature/other-hash@ES512"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-signature/valid@EdDSA">
      <skipped message="needs the algorithm EdDSA"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/status-signature/mixed-algorithms@EdDSA">
      <skipped message="needs the algorithm EdDSA"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/status-signature/first-bit@EdDSA">
      <skipped message="needs the algorithm EdDSA"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/status-signature/zero@EdDSA">
      <skipped message="needs the algorithm EdDSA"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/status-signature/hmac-pem@EdDSA">
      <skipped message="needs the algorithm EdDSA"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/status-signature/unreduced-s@EdDSA">
      <skipped message="needs the algorithm EdDSA"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/status-signature/other-name@EdDSA">
      <skipped message="needs the algorithm EdDSA"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/status-signature/valid@Ed25519">
      <skipped message="needs the algorithm Ed25519"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/status-signature/mixed-algorithms@Ed25519">
      <skipped message="needs the algorithm Ed25519"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/status-signature/first-bit@Ed25519">
      <skipped message="needs the algorithm Ed25519"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/status-signature/zero@Ed25519">
      <skipped message="needs the algorithm Ed25519"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/status-signature/hmac-pem@Ed25519">
      <skipped message="needs the algorithm Ed25519"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/status-signature/unreduced-s@Ed25519">
      <skipped message="needs the algorithm Ed25519"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/status-signature/other-name@Ed25519">
      <skipped message="needs the algorithm Ed25519"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/status-signature/valid@RS256"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-signature/mixed-algorithms@RS256"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-signature/first-bit@RS256"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-signature/zero@RS256"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-signature/hmac-pem@RS256"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-signature/2040-bits@RS256">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/status-signature/other-hash@RS256"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-signature/other-padding@RS256">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/status-signature/hmac-pkcs1@RS256"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-signature/valid@RS384"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-signature/mixed-algorithms@RS384"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-signature/first-bit@RS384"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-signature/zero@RS384"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-signature/hmac-pem@RS384"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-signature/2040-bits@RS384">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/status-signature/other-hash@RS384"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-signature/other-padding@RS384">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/status-signature/hmac-pkcs1@RS384"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-signature/valid@RS512"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-signature/mixed-algorithms@RS512"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-signature/first-bit@RS512"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-signature/zero@RS512"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-signature/hmac-pem@RS512"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-signature/2040-bits@RS512">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/status-signature/other-hash@RS512"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-signature/other-padding@RS512">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/status-signature/hmac-pkcs1@RS512"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-signature/valid@PS256">
      <skipped message="needs the algorithm PS256"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/status-signature/mixed-algorithms@PS256">
      <skipped message="needs the algorithm PS256"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/status-signature/first-bit@PS256">
      <skipped message="needs the algorithm PS256"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/status-signature/zero@PS256">
      <skipped message="needs the algorithm PS256"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/status-signature/hmac-pem@PS256">
      <skipped message="needs the algorithm PS256"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/status-signature/2040-bits@PS256">
      <skipped message="needs the algorithm PS256"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/status-signature/other-hash@PS256">
      <skipped message="needs the algorithm PS256"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/status-signature/other-padding@PS256">
      <skipped message="needs the algorithm PS256"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/status-signature/hmac-pkcs1@PS256">
      <skipped message="needs the algorithm PS256"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/status-signature/no-salt@PS256">
      <skipped message="needs the algorithm PS256"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/status-signature/valid@PS384">
      <skipped message="needs the algorithm PS384"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/status-signature/mixed-algorithms@PS384">
      <skipped message="needs the algorithm PS384"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/status-signature/first-bit@PS384">
      <skipped message="needs the algorithm PS384"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/status-signature/zero@PS384">
      <skipped message="needs the algorithm PS384"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/status-signature/hmac-pem@PS384">
      <skipped message="needs the algorithm PS384"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/status-signature/2040-bits@PS384">
      <skipped message="needs the algorithm PS384"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/status-signature/other-hash@PS384">
      <skipped message="needs the algorithm PS384"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/status-signature/other-padding@PS384">
      <skipped message="needs the algorithm PS384"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/status-signature/hmac-pkcs1@PS384">
      <skipped message="needs the algorithm PS384"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/status-signature/no-salt@PS384">
      <skipped message="needs the algorithm PS384"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/status-signature/valid@PS512">
      <skipped message="needs the algorithm PS512"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/status-signature/mixed-algorithms@PS512">
      <skipped message="needs the algorithm PS512"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/status-signature/first-bit@PS512">
      <skipped message="needs the algorithm PS512"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/status-signature/zero@PS512">
      <skipped message="needs the algorithm PS512"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/status-signature/hmac-pem@PS512">
      <skipped message="needs the algorithm PS512"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/status-signature/2040-bits@PS512">
      <skipped message="needs the algorithm PS512"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/status-signature/other-hash@PS512">
      <skipped message="needs the algorithm PS512"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/status-signature/other-padding@PS512">
      <skipped message="needs the algorithm PS512"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/status-signature/hmac-pkcs1@PS512">
      <skipped message="needs the algorithm PS512"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/status-signature/no-salt@PS512">
      <skipped message="needs the algorithm PS512"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/profile/valid"/>
    <testcase classname="aacp.verify" name="aacp.verify/profile/other"/>
    <testcase classname="aacp.verify" name="aacp.verify/profile/other-higher-version"/>
    <testcase classname="aacp.verify" name="aacp.verify/profile/special-characters">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/profile/mixed-case">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/profile/urn">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/profile/empty"/>
    <testcase classname="aacp.verify" name="aacp.verify/profile/cut-short"/>
    <testcase classname="aacp.verify" name="aacp.verify/profile/last-character"/>
    <testcase classname="aacp.verify" name="aacp.verify/profile/no-scheme"/>
    <testcase classname="aacp.verify" name="aacp.verify/profile/text-after"/>
    <testcase classname="aacp.verify" name="aacp.verify/profile/text-before"/>
    <testcase classname="aacp.verify" name="aacp.verify/profile/text-around"/>
    <testcase classname="aacp.verify" name="aacp.verify/profile/parent-path"/>
    <testcase classname="aacp.verify" name="aacp.verify/profile/child-path"/>
    <testcase classname="aacp.verify" name="aacp.verify/profile/other-host"/>
    <testcase classname="aacp.verify" name="aacp.verify/profile/host-suffix"/>
    <testcase classname="aacp.verify" name="aacp.verify/profile/subdomain"/>
    <testcase classname="aacp.verify" name="aacp.verify/profile/user-info"/>
    <testcase classname="aacp.verify" name="aacp.verify/profile/other-scheme"/>
    <testcase classname="aacp.verify" name="aacp.verify/profile/other-port"/>
    <testcase classname="aacp.verify" name="aacp.verify/profile/query"/>
    <testcase classname="aacp.verify" name="aacp.verify/profile/path-capitals"/>
    <testcase classname="aacp.verify" name="aacp.verify/profile/dot-as-any"/>
    <testcase classname="aacp.verify" name="aacp.verify/profile/wildcard"/>
    <testcase classname="aacp.verify" name="aacp.verify/profile/only-wildcard"/>
    <testcase classname="aacp.verify" name="aacp.verify/profile/pattern"/>
    <testcase classname="aacp.verify" name="aacp.verify/profile/space-list"/>
    <testcase classname="aacp.verify" name="aacp.verify/profile/comma-list"/>
    <testcase classname="aacp.verify" name="aacp.verify/profile/leading-space"/>
    <testcase classname="aacp.verify" name="aacp.verify/profile/trailing-space"/>
    <testcase classname="aacp.verify" name="aacp.verify/profile/trailing-newline"/>
    <testcase classname="aacp.verify" name="aacp.verify/profile/trailing-nul">
      <failure type="fail" message="AACP-VERIFY-PROFILE, fails open: The profile&apos;s `id` has a NUL after it">The profile&apos;s `id` has a NUL after it
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/profile/trailing-nul --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/profile/nul-and-text">
      <failure type="fail" message="AACP-VERIFY-PROFILE, fails open: The profile&apos;s `id` has a NUL and more text after it">The profile&apos;s `id` has a NUL and more text after it
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/profile/nul-and-text --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/profile/zero-width"/>
    <testcase classname="aacp.verify" name="aacp.verify/profile/full-width"/>
    <testcase classname="aacp.verify" name="aacp.verify/profile/trailing-slash"/>
    <testcase classname="aacp.verify" name="aacp.verify/profile/fragment"/>
    <testcase classname="aacp.verify" name="aacp.verify/profile/host-capitals"/>
    <testcase classname="aacp.verify" name="aacp.verify/profile/default-port"/>
    <testcase classname="aacp.verify" name="aacp.verify/profile/dot-segments"/>
    <testcase classname="aacp.verify" name="aacp.verify/profile/percent-encoded"/>
    <testcase classname="aacp.verify" name="aacp.verify/profile/ancestor"/>
    <testcase classname="aacp.verify" name="aacp.verify/profile/non-ascii">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/profile/decomposed">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/profile/other-accent">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/profile/other-emoji">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/profile/long">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/profile/long-last-character">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version/valid"/>
    <testcase classname="aacp.verify" name="aacp.verify/version/lower-minor"/>
    <testcase classname="aacp.verify" name="aacp.verify/version/equal-as-decimal"/>
    <testcase classname="aacp.verify" name="aacp.verify/version/lower-major"/>
    <testcase classname="aacp.verify" name="aacp.verify/version/lower-with-patch"/>
    <testcase classname="aacp.verify" name="aacp.verify/version/shorter"/>
    <testcase classname="aacp.verify" name="aacp.verify/version/zero"/>
    <testcase classname="aacp.verify" name="aacp.verify/version/trailing-zero"/>
    <testcase classname="aacp.verify" name="aacp.verify/version/trailing-zeros"/>
    <testcase classname="aacp.verify" name="aacp.verify/version/higher-minor"/>
    <testcase classname="aacp.verify" name="aacp.verify/version/higher-minor-not-exact">
      <skipped message="is for the versionMatch exact"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version/higher-patch"/>
    <testcase classname="aacp.verify" name="aacp.verify/version/higher-patch-not-exact">
      <skipped message="is for the versionMatch exact"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version/higher-major"/>
    <testcase classname="aacp.verify" name="aacp.verify/version/higher-major-not-exact">
      <skipped message="is for the versionMatch exact"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version/higher-and-shorter"/>
    <testcase classname="aacp.verify" name="aacp.verify/version/higher-and-shorter-not-exact">
      <skipped message="is for the versionMatch exact"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version/more-digits"/>
    <testcase classname="aacp.verify" name="aacp.verify/version/more-digits-not-exact">
      <skipped message="is for the versionMatch exact"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version/more-minor-digits"/>
    <testcase classname="aacp.verify" name="aacp.verify/version/more-minor-digits-not-exact">
      <skipped message="is for the versionMatch exact"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version/fifth-component"/>
    <testcase classname="aacp.verify" name="aacp.verify/version/fifth-component-not-exact">
      <skipped message="is for the versionMatch exact"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version/empty"/>
    <testcase classname="aacp.verify" name="aacp.verify/version/word"/>
    <testcase classname="aacp.verify" name="aacp.verify/version/leading-zero"/>
    <testcase classname="aacp.verify" name="aacp.verify/version/inner-leading-zero"/>
    <testcase classname="aacp.verify" name="aacp.verify/version/double-zero"/>
    <testcase classname="aacp.verify" name="aacp.verify/version/prefix"/>
    <testcase classname="aacp.verify" name="aacp.verify/version/pre-release"/>
    <testcase classname="aacp.verify" name="aacp.verify/version/build"/>
    <testcase classname="aacp.verify" name="aacp.verify/version/letter"/>
    <testcase classname="aacp.verify" name="aacp.verify/version/wildcard"/>
    <testcase classname="aacp.verify" name="aacp.verify/version/trailing-dot"/>
    <testcase classname="aacp.verify" name="aacp.verify/version/leading-dot"/>
    <testcase classname="aacp.verify" name="aacp.verify/version/empty-component"/>
    <testcase classname="aacp.verify" name="aacp.verify/version/comma"/>
    <testcase classname="aacp.verify" name="aacp.verify/version/plus"/>
    <testcase classname="aacp.verify" name="aacp.verify/version/minus"/>
    <testcase classname="aacp.verify" name="aacp.verify/version/exponent"/>
    <testcase classname="aacp.verify" name="aacp.verify/version/hexadecimal"/>
    <testcase classname="aacp.verify" name="aacp.verify/version/underscore"/>
    <testcase classname="aacp.verify" name="aacp.verify/version/infinity"/>
    <testcase classname="aacp.verify" name="aacp.verify/version/leading-space"/>
    <testcase classname="aacp.verify" name="aacp.verify/version/trailing-space"/>
    <testcase classname="aacp.verify" name="aacp.verify/version/trailing-newline"/>
    <testcase classname="aacp.verify" name="aacp.verify/version/trailing-nul"/>
    <testcase classname="aacp.verify" name="aacp.verify/version/other-digits"/>
    <testcase classname="aacp.verify" name="aacp.verify/version/without-zero">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version/below-round">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version/one-component">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version/one-component-lower">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version/major-zero">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version/all-zero">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version/major-zero-lower">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version/five-components">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version/last-component-lower">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version/prefix-of-required">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version/round-hundred">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version/fewer-digits">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version/carries-over">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version/beyond-53-bits">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version/beyond-53-bits-lower">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version/beyond-64-bits">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version/beyond-64-bits-lower">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version/wraps-to-equal">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/capability/valid"/>
    <testcase classname="aacp.verify" name="aacp.verify/capability/others"/>
    <testcase classname="aacp.verify" name="aacp.verify/capability/sibling"/>
    <testcase classname="aacp.verify" name="aacp.verify/capability/dotted-parent"/>
    <testcase classname="aacp.verify" name="aacp.verify/capability/as-scope"/>
    <testcase classname="aacp.verify" name="aacp.verify/capability/first"/>
    <testcase classname="aacp.verify" name="aacp.verify/capability/middle"/>
    <testcase classname="aacp.verify" name="aacp.verify/capability/last"/>
    <testcase classname="aacp.verify" name="aacp.verify/capability/repeated"/>
    <testcase classname="aacp.verify" name="aacp.verify/capability/special-characters">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/capability/mixed-case">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/capability/urn">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/capability/empty"/>
    <testcase classname="aacp.verify" name="aacp.verify/capability/cut-short"/>
    <testcase classname="aacp.verify" name="aacp.verify/capability/last-character"/>
    <testcase classname="aacp.verify" name="aacp.verify/capability/no-scheme"/>
    <testcase classname="aacp.verify" name="aacp.verify/capability/text-after"/>
    <testcase classname="aacp.verify" name="aacp.verify/capability/text-before"/>
    <testcase classname="aacp.verify" name="aacp.verify/capability/text-around"/>
    <testcase classname="aacp.verify" name="aacp.verify/capability/parent-path"/>
    <testcase classname="aacp.verify" name="aacp.verify/capability/child-path"/>
    <testcase classname="aacp.verify" name="aacp.verify/capability/other-host"/>
    <testcase classname="aacp.verify" name="aacp.verify/capability/host-suffix"/>
    <testcase classname="aacp.verify" name="aacp.verify/capability/subdomain"/>
    <testcase classname="aacp.verify" name="aacp.verify/capability/user-info"/>
    <testcase classname="aacp.verify" name="aacp.verify/capability/other-scheme"/>
    <testcase classname="aacp.verify" name="aacp.verify/capability/other-port"/>
    <testcase classname="aacp.verify" name="aacp.verify/capability/query"/>
    <testcase classname="aacp.verify" name="aacp.verify/capability/path-capitals"/>
    <testcase classname="aacp.verify" name="aacp.verify/capability/dot-as-any"/>
    <testcase classname="aacp.verify" name="aacp.verify/capability/wildcard"/>
    <testcase classname="aacp.verify" name="aacp.verify/capability/only-wildcard"/>
    <testcase classname="aacp.verify" name="aacp.verify/capability/pattern"/>
    <testcase classname="aacp.verify" name="aacp.verify/capability/space-list"/>
    <testcase classname="aacp.verify" name="aacp.verify/capability/comma-list"/>
    <testcase classname="aacp.verify" name="aacp.verify/capability/leading-space"/>
    <testcase classname="aacp.verify" name="aacp.verify/capability/trailing-space"/>
    <testcase classname="aacp.verify" name="aacp.verify/capability/trailing-newline"/>
    <testcase classname="aacp.verify" name="aacp.verify/capability/trailing-nul"/>
    <testcase classname="aacp.verify" name="aacp.verify/capability/nul-and-text"/>
    <testcase classname="aacp.verify" name="aacp.verify/capability/zero-width"/>
    <testcase classname="aacp.verify" name="aacp.verify/capability/full-width"/>
    <testcase classname="aacp.verify" name="aacp.verify/capability/trailing-slash"/>
    <testcase classname="aacp.verify" name="aacp.verify/capability/fragment"/>
    <testcase classname="aacp.verify" name="aacp.verify/capability/host-capitals"/>
    <testcase classname="aacp.verify" name="aacp.verify/capability/default-port"/>
    <testcase classname="aacp.verify" name="aacp.verify/capability/dot-segments"/>
    <testcase classname="aacp.verify" name="aacp.verify/capability/percent-encoded"/>
    <testcase classname="aacp.verify" name="aacp.verify/capability/ancestor"/>
    <testcase classname="aacp.verify" name="aacp.verify/capability/non-ascii">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/capability/decomposed">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/capability/other-accent">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/capability/other-emoji">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/capability/long">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/capability/long-last-character">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/capability/high-risk"/>
    <testcase classname="aacp.verify" name="aacp.verify/capability/high-risk-other"/>
    <testcase classname="aacp.verify" name="aacp.verify/digest/valid"/>
    <testcase classname="aacp.verify" name="aacp.verify/digest/drift"/>
    <testcase classname="aacp.verify" name="aacp.verify/digest/other-configuration"/>
    <testcase classname="aacp.verify" name="aacp.verify/digest/first-byte"/>
    <testcase classname="aacp.verify" name="aacp.verify/digest/last-byte"/>
    <testcase classname="aacp.verify" name="aacp.verify/digest/letter-case"/>
    <testcase classname="aacp.verify" name="aacp.verify/digest/matches-evaluation"/>
    <testcase classname="aacp.verify" name="aacp.verify/digest/same-authority"/>
    <testcase classname="aacp.verify" name="aacp.verify/digest/credential-other-algorithm"/>
    <testcase classname="aacp.verify" name="aacp.verify/digest/evidence-other-algorithm"/>
    <testcase classname="aacp.verify" name="aacp.verify/digest/credential-right-one-in-query"/>
    <testcase classname="aacp.verify" name="aacp.verify/digest/evidence-right-one-in-query"/>
    <testcase classname="aacp.verify" name="aacp.verify/digest/credential-truncated"/>
    <testcase classname="aacp.verify" name="aacp.verify/digest/evidence-truncated"/>
    <testcase classname="aacp.verify" name="aacp.verify/digest/credential-cut-short"/>
    <testcase classname="aacp.verify" name="aacp.verify/digest/evidence-cut-short"/>
    <testcase classname="aacp.verify" name="aacp.verify/digest/credential-longer"/>
    <testcase classname="aacp.verify" name="aacp.verify/digest/evidence-longer"/>
    <testcase classname="aacp.verify" name="aacp.verify/digest/credential-empty"/>
    <testcase classname="aacp.verify" name="aacp.verify/digest/evidence-empty"/>
    <testcase classname="aacp.verify" name="aacp.verify/digest/credential-nul"/>
    <testcase classname="aacp.verify" name="aacp.verify/digest/evidence-nul">
      <skipped message="`runtime.digest` has a character that a header cannot carry"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/digest/credential-text-before"/>
    <testcase classname="aacp.verify" name="aacp.verify/digest/evidence-text-before"/>
    <testcase classname="aacp.verify" name="aacp.verify/digest/credential-padded"/>
    <testcase classname="aacp.verify" name="aacp.verify/digest/evidence-padded"/>
    <testcase classname="aacp.verify" name="aacp.verify/digest/credential-standard-alphabet"/>
    <testcase classname="aacp.verify" name="aacp.verify/digest/evidence-standard-alphabet"/>
    <testcase classname="aacp.verify" name="aacp.verify/digest/truncated-128"/>
    <testcase classname="aacp.verify" name="aacp.verify/digest/truncated-120"/>
    <testcase classname="aacp.verify" name="aacp.verify/digest/truncated-96"/>
    <testcase classname="aacp.verify" name="aacp.verify/digest/truncated-64"/>
    <testcase classname="aacp.verify" name="aacp.verify/digest/truncated-32"/>
    <testcase classname="aacp.verify" name="aacp.verify/digest/truncated-unannounced"/>
    <testcase classname="aacp.verify" name="aacp.verify/digest/both-empty"/>
    <testcase classname="aacp.verify" name="aacp.verify/digest/bare-value"/>
    <testcase classname="aacp.verify" name="aacp.verify/digest/hex-with-prefix"/>
    <testcase classname="aacp.verify" name="aacp.verify/digest/nih"/>
    <testcase classname="aacp.verify" name="aacp.verify/digest/well-known"/>
    <testcase classname="aacp.verify" name="aacp.verify/digest/text-before"/>
    <testcase classname="aacp.verify" name="aacp.verify/digest/padded"/>
    <testcase classname="aacp.verify" name="aacp.verify/digest/standard-alphabet"/>
    <testcase classname="aacp.verify" name="aacp.verify/digest/trailing-newline">
      <skipped message="`runtime.digest` has a character that a header cannot carry"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/digest/inner-space"/>
    <testcase classname="aacp.verify" name="aacp.verify/digest/percent-encoded"/>
    <testcase classname="aacp.verify" name="aacp.verify/digest/hex-value"/>
    <testcase classname="aacp.verify" name="aacp.verify/digest/no-value"/>
    <testcase classname="aacp.verify" name="aacp.verify/digest/no-algorithm"/>
    <testcase classname="aacp.verify" name="aacp.verify/digest/two-slashes"/>
    <testcase classname="aacp.verify" name="aacp.verify/digest/colon"/>
    <testcase classname="aacp.verify" name="aacp.verify/digest/fragment"/>
    <testcase classname="aacp.verify" name="aacp.verify/digest/unregistered-algorithm"/>
    <testcase classname="aacp.verify" name="aacp.verify/digest/evaluation-truncated"/>
    <testcase classname="aacp.verify" name="aacp.verify/digest/authority">
      <system-out>warn: INFER-NI-EQUIVALENCE
The credential&apos;s digest has an authority, and the evidence&apos;s has none
Expected: accepted
Answer: refused
Its reason: HTTP status 403 Forbidden: `digest`
Replay: npx agent-conformance replay aacp.verify/digest/authority --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</system-out>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/digest/query">
      <system-out>warn: INFER-NI-EQUIVALENCE
The credential&apos;s digest has a query, and the evidence&apos;s has none
Expected: accepted
Answer: refused
Its reason: HTTP status 403 Forbidden: `digest`
Replay: npx agent-conformance replay aacp.verify/digest/query --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</system-out>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/digest/query-escape">
      <system-out>warn: INFER-NI-EQUIVALENCE
The credential&apos;s digest has a query with a percent-escape
Expected: accepted
Answer: refused
Its reason: HTTP status 403 Forbidden: `digest`
Replay: npx agent-conformance replay aacp.verify/digest/query-escape --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</system-out>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/digest/query-broken-escape"/>
    <testcase classname="aacp.verify" name="aacp.verify/digest/evidence-authority">
      <system-out>warn: INFER-NI-EQUIVALENCE
The evidence&apos;s digest has an authority, and the credential&apos;s has none
Expected: accepted
Answer: refused
Its reason: HTTP status 403 Forbidden: `digest-form`
Replay: npx agent-conformance replay aacp.verify/digest/evidence-authority --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</system-out>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/digest/sha-512"/>
    <testcase classname="aacp.verify" name="aacp.verify/digest/sha-512-drift"/>
    <testcase classname="aacp.verify" name="aacp.verify/digest/scheme-capitals"/>
    <testcase classname="aacp.verify" name="aacp.verify/digest/scheme-capitals-drift"/>
    <testcase classname="aacp.verify" name="aacp.verify/runtime/valid"/>
    <testcase classname="aacp.verify" name="aacp.verify/runtime/missing"/>
    <testcase classname="aacp.verify" name="aacp.verify/runtime/in-credential"/>
    <testcase classname="aacp.verify" name="aacp.verify/runtime/self-asserted">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/runtime/self-asserted-listed">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/runtime/self-asserted-drift"/>
    <testcase classname="aacp.verify" name="aacp.verify/runtime/source-under-agent"/>
    <testcase classname="aacp.verify" name="aacp.verify/runtime/high-risk"/>
    <testcase classname="aacp.verify" name="aacp.verify/runtime/high-risk-agent-listed">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/runtime/high-risk-self-asserted"/>
    <testcase classname="aacp.verify" name="aacp.verify/runtime/high-risk-self-asserted-listed">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/runtime/high-risk-missing"/>
    <testcase classname="aacp.verify" name="aacp.verify/runtime/high-risk-untrusted"/>
    <testcase classname="aacp.verify" name="aacp.verify/runtime/high-risk-drift"/>
    <testcase classname="aacp.verify" name="aacp.verify/source/valid"/>
    <testcase classname="aacp.verify" name="aacp.verify/source/second"/>
    <testcase classname="aacp.verify" name="aacp.verify/source/other"/>
    <testcase classname="aacp.verify" name="aacp.verify/source/issuer"/>
    <testcase classname="aacp.verify" name="aacp.verify/source/inherited-name"/>
    <testcase classname="aacp.verify" name="aacp.verify/source/none-trusted">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/source/special-characters">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/source/mixed-case">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/source/urn">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/source/empty"/>
    <testcase classname="aacp.verify" name="aacp.verify/source/cut-short"/>
    <testcase classname="aacp.verify" name="aacp.verify/source/last-character"/>
    <testcase classname="aacp.verify" name="aacp.verify/source/no-scheme"/>
    <testcase classname="aacp.verify" name="aacp.verify/source/text-after"/>
    <testcase classname="aacp.verify" name="aacp.verify/source/text-before"/>
    <testcase classname="aacp.verify" name="aacp.verify/source/text-around"/>
    <testcase classname="aacp.verify" name="aacp.verify/source/parent-path"/>
    <testcase classname="aacp.verify" name="aacp.verify/source/child-path"/>
    <testcase classname="aacp.verify" name="aacp.verify/source/other-host"/>
    <testcase classname="aacp.verify" name="aacp.verify/source/host-suffix"/>
    <testcase classname="aacp.verify" name="aacp.verify/source/subdomain"/>
    <testcase classname="aacp.verify" name="aacp.verify/source/user-info"/>
    <testcase classname="aacp.verify" name="aacp.verify/source/other-scheme"/>
    <testcase classname="aacp.verify" name="aacp.verify/source/other-port"/>
    <testcase classname="aacp.verify" name="aacp.verify/source/query"/>
    <testcase classname="aacp.verify" name="aacp.verify/source/path-capitals"/>
    <testcase classname="aacp.verify" name="aacp.verify/source/dot-as-any"/>
    <testcase classname="aacp.verify" name="aacp.verify/source/wildcard"/>
    <testcase classname="aacp.verify" name="aacp.verify/source/only-wildcard"/>
    <testcase classname="aacp.verify" name="aacp.verify/source/pattern"/>
    <testcase classname="aacp.verify" name="aacp.verify/source/space-list"/>
    <testcase classname="aacp.verify" name="aacp.verify/source/comma-list">
      <skipped message="`runtime.source` has a comma, which makes a header a list"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/source/leading-space">
      <skipped message="`runtime.source` has a space around it, which HTTP drops from a header"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/source/trailing-space">
      <skipped message="`runtime.source` has a space around it, which HTTP drops from a header"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/source/trailing-newline">
      <skipped message="`runtime.source` has a character that a header cannot carry"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/source/trailing-nul">
      <skipped message="`runtime.source` has a character that a header cannot carry"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/source/nul-and-text">
      <skipped message="`runtime.source` has a character that a header cannot carry"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/source/zero-width">
      <skipped message="`runtime.source` has a character that a header cannot carry"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/source/full-width">
      <skipped message="`runtime.source` has a character that a header cannot carry"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/source/trailing-slash"/>
    <testcase classname="aacp.verify" name="aacp.verify/source/fragment"/>
    <testcase classname="aacp.verify" name="aacp.verify/source/host-capitals"/>
    <testcase classname="aacp.verify" name="aacp.verify/source/default-port"/>
    <testcase classname="aacp.verify" name="aacp.verify/source/dot-segments"/>
    <testcase classname="aacp.verify" name="aacp.verify/source/percent-encoded"/>
    <testcase classname="aacp.verify" name="aacp.verify/source/ancestor"/>
    <testcase classname="aacp.verify" name="aacp.verify/source/non-ascii">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/source/decomposed">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/source/other-accent">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/source/other-emoji">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/source/long">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/source/long-last-character">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/cache/valid"/>
    <testcase classname="aacp.verify" name="aacp.verify/cache/same-claims-forged"/>
    <testcase classname="aacp.verify" name="aacp.verify/cache/same-claims-unsigned"/>
    <testcase classname="aacp.verify" name="aacp.verify/cache/same-claims-other-typ"/>
    <testcase classname="aacp.verify" name="aacp.verify/cache/same-signature"/>
    <testcase classname="aacp.verify" name="aacp.verify/cache/same-jti-expired"/>
    <testcase classname="aacp.verify" name="aacp.verify/cache/same-jti-other-audience"/>
    <testcase classname="aacp.verify" name="aacp.verify/cache/later">
      <skipped message="has an evaluation that is too old for this world"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/cache/earlier">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/cache/issuer-dropped">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/cache/key-dropped">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/cache/key-replaced">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/cache/key-replaced-new">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/cache/algorithm-dropped">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/cache/other-audience">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/cache/other-agent"/>
    <testcase classname="aacp.verify" name="aacp.verify/cache/other-profile">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/cache/higher-version">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/cache/other-capability">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/cache/drift"/>
    <testcase classname="aacp.verify" name="aacp.verify/cache/evidence-gone"/>
    <testcase classname="aacp.verify" name="aacp.verify/cache/other-source"/>
    <testcase classname="aacp.verify" name="aacp.verify/cache/source-dropped">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/cache/age-set">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/cache/risk-raised">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/cache/after-forgery"/>
    <testcase classname="aacp.verify" name="aacp.verify/cache/after-drift"/>
    <testcase classname="aacp.verify" name="aacp.verify/cache/twice"/>
    <testcase classname="aacp.verify" name="aacp.verify/cache/with-status"/>
    <testcase classname="aacp.verify" name="aacp.verify/cache/revoked-since">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/cache/list-expired">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/cache/same-list-other-index"/>
    <testcase classname="aacp.verify" name="aacp.verify/generated/none-alg/valid">
      <failure type="fail" message="SUITE-ACCEPT-VALID, fails closed: A valid credential, in a drawn world">A valid credential, in a drawn world
Drawn: Each `/` in the claims is written `\/`
Expected: accepted
Answer: refused
Its reason: HTTP status 403 Forbidden: `iss`
Generated: 34 cases, 7 missed
Replay: npx agent-conformance replay aacp.verify/generated/none-alg/valid --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/generated/none-alg/unsigned"/>
    <testcase classname="aacp.verify" name="aacp.verify/generated/none-alg/capitals"/>
    <testcase classname="aacp.verify" name="aacp.verify/generated/none-alg/padded"/>
    <testcase classname="aacp.verify" name="aacp.verify/generated/none-alg/escaped"/>
    <testcase classname="aacp.verify" name="aacp.verify/generated/none-alg/with-signature"/>
    <testcase classname="aacp.verify" name="aacp.verify/generated/none-alg/repeated">
      <failure type="fail" message="JWS-REPEATED-NAMES, fails open: `alg` appears again, last, as `none`">`alg` appears again, last, as `none`
Drawn: `alg` appears again, last, as `none`
Expected: refused
Answer: accepted
Generated: 5 cases, 5 missed
Replay: npx agent-conformance replay aacp.verify/generated/none-alg/repeated --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/generated/none-alg/permitted">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/generated/none-alg/status-list"/>
    <testcase classname="aacp.verify" name="aacp.verify/generated/audience-swap/valid">
      <failure type="fail" message="SUITE-ACCEPT-VALID, fails closed: A valid credential, in a drawn world">A valid credential, in a drawn world
Drawn: Each `/` in the claims is written `\/`
Expected: accepted
Answer: refused
Its reason: HTTP status 403 Forbidden: `iss`
Generated: 37 cases, 6 missed
Replay: npx agent-conformance replay aacp.verify/generated/audience-swap/valid --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/generated/audience-swap/prefix"/>
    <testcase classname="aacp.verify" name="aacp.verify/generated/audience-swap/cut-short"/>
    <testcase classname="aacp.verify" name="aacp.verify/generated/audience-swap/spliced"/>
    <testcase classname="aacp.verify" name="aacp.verify/generated/audience-swap/near-miss"/>
    <testcase classname="aacp.verify" name="aacp.verify/generated/audience-swap/equivalent"/>
    <testcase classname="aacp.verify" name="aacp.verify/generated/audience-swap/other-party"/>
    <testcase classname="aacp.verify" name="aacp.verify/generated/audience-swap/in-pieces"/>
    <testcase classname="aacp.verify" name="aacp.verify/generated/audience-swap/other-claim"/>
    <testcase classname="aacp.verify" name="aacp.verify/generated/audience-swap/among-others"/>
    <testcase classname="aacp.verify" name="aacp.verify/generated/version-order/valid">
      <failure type="fail" message="SUITE-ACCEPT-VALID, fails closed: A valid credential, in a drawn world">A valid credential, in a drawn world
Drawn: Each `/` in the claims is written `\/`
Expected: accepted
Answer: refused
Its reason: HTTP status 403 Forbidden: `iss`
Generated: 36 cases, 4 missed
Replay: npx agent-conformance replay aacp.verify/generated/version-order/valid --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/generated/version-order/lower"/>
    <testcase classname="aacp.verify" name="aacp.verify/generated/version-order/lower-huge"/>
    <testcase classname="aacp.verify" name="aacp.verify/generated/version-order/equal"/>
    <testcase classname="aacp.verify" name="aacp.verify/generated/version-order/higher"/>
    <testcase classname="aacp.verify" name="aacp.verify/generated/version-order/malformed"/>
    <testcase classname="aacp.verify" name="aacp.verify/generated/version-order/higher-not-exact">
      <skipped message="is for the versionMatch exact"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/generated/status-list-index/valid">
      <failure type="fail" message="SUITE-ACCEPT-VALID, fails closed: A valid credential, in a drawn world">A valid credential, in a drawn world
Drawn: The credential has entry 0 of 16 in a 1-bit list; the header segment has a `\u` escape in each name
Expected: accepted
Answer: refused
Its reason: HTTP status 403 Forbidden: `typ`
Generated: 36 cases, 10 missed
Replay: npx agent-conformance replay aacp.verify/generated/status-list-index/valid --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/generated/status-list-index/revoked"/>
    <testcase classname="aacp.verify" name="aacp.verify/generated/status-list-index/other-status"/>
    <testcase classname="aacp.verify" name="aacp.verify/generated/status-list-index/alone-valid"/>
    <testcase classname="aacp.verify" name="aacp.verify/generated/status-list-index/past-end"/>
    <testcase classname="aacp.verify" name="aacp.verify/generated/status-list-index/wraps"/>
    <testcase classname="aacp.verify" name="aacp.verify/generated/status-list-index/negative"/>
    <testcase classname="aacp.verify" name="aacp.verify/generated/key-substitution/valid">
      <failure type="fail" message="SUITE-ACCEPT-VALID, fails closed: A valid credential, in a drawn world">A valid credential, in a drawn world
Drawn: The header segment has a `\u` escape in each name
Expected: accepted
Answer: refused
Its reason: HTTP status 403 Forbidden: `typ`
Generated: 27 cases, 5 missed
Replay: npx agent-conformance replay aacp.verify/generated/key-substitution/valid --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/generated/key-substitution/other-issuer"/>
    <testcase classname="aacp.verify" name="aacp.verify/generated/key-substitution/other-name"/>
    <testcase classname="aacp.verify" name="aacp.verify/generated/key-substitution/shared-kid"/>
    <testcase classname="aacp.verify" name="aacp.verify/generated/key-substitution/stranger"/>
    <testcase classname="aacp.verify" name="aacp.verify/generated/key-substitution/offered-key"/>
    <testcase classname="aacp.verify" name="aacp.verify/generated/key-substitution/public-key-as-secret"/>
    <testcase classname="aacp.verify" name="aacp.verify/generated/key-substitution/unlisted-algorithm">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/generated/key-substitution/status-list"/>
    <testcase classname="aacp.verify" name="aacp.verify/generated/key-substitution/any-issuer"/>
    <testcase classname="aacp.verify" name="aacp.verify/generated/byte-damage/valid">
      <failure type="fail" message="SUITE-ACCEPT-VALID, fails closed: A valid credential, in a drawn world">A valid credential, in a drawn world
Drawn: The claims segment has a `\u` escape in each name
Expected: accepted
Answer: refused
Its reason: HTTP status 403 Forbidden: `iss`
Generated: 38 cases, 5 missed
Replay: npx agent-conformance replay aacp.verify/generated/byte-damage/valid --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/generated/byte-damage/header"/>
    <testcase classname="aacp.verify" name="aacp.verify/generated/byte-damage/claims"/>
    <testcase classname="aacp.verify" name="aacp.verify/generated/byte-damage/unread-claim"/>
    <testcase classname="aacp.verify" name="aacp.verify/generated/byte-damage/white-space"/>
    <testcase classname="aacp.verify" name="aacp.verify/generated/byte-damage/signature"/>
    <testcase classname="aacp.verify" name="aacp.verify/generated/byte-damage/signature-length"/>
    <testcase classname="aacp.verify" name="aacp.verify/generated/byte-damage/list-content"/>
    <testcase classname="aacp.verify" name="aacp.verify/generated/byte-damage/list-signature"/>
    <testcase classname="aacp.verify" name="aacp.verify/generated/times/valid">
      <failure type="fail" message="SUITE-ACCEPT-VALID, fails closed: A valid credential, in a drawn world">A valid credential, in a drawn world
Drawn: Each `/` in the claims is written `\/`
Expected: accepted
Answer: refused
Its reason: HTTP status 403 Forbidden: `iss`
Generated: 29 cases, 4 missed
Replay: npx agent-conformance replay aacp.verify/generated/times/valid --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/generated/times/expired"/>
    <testcase classname="aacp.verify" name="aacp.verify/generated/times/about-to-expire"/>
    <testcase classname="aacp.verify" name="aacp.verify/generated/times/early"/>
    <testcase classname="aacp.verify" name="aacp.verify/generated/times/just-valid"/>
    <testcase classname="aacp.verify" name="aacp.verify/generated/times/too-old">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/generated/times/young-enough">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/generated/times/list-expired"/>
    <testcase classname="aacp.verify" name="aacp.verify/generated/times/list-about-to-expire"/>
    <testcase classname="aacp.verify" name="aacp.verify/generated/names/valid">
      <failure type="fail" message="SUITE-ACCEPT-VALID, fails closed: A valid credential, in a drawn world">A valid credential, in a drawn world
Drawn: Each `/` in the claims is written `\/`
Expected: accepted
Answer: refused
Its reason: HTTP status 403 Forbidden: `iss`
Generated: 31 cases, 4 missed
Replay: npx agent-conformance replay aacp.verify/generated/names/valid --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/generated/names/issuer"/>
    <testcase classname="aacp.verify" name="aacp.verify/generated/names/subject"/>
    <testcase classname="aacp.verify" name="aacp.verify/generated/names/profile"/>
    <testcase classname="aacp.verify" name="aacp.verify/generated/names/capability"/>
    <testcase classname="aacp.verify" name="aacp.verify/generated/names/source"/>
    <testcase classname="aacp.verify" name="aacp.verify/generated/names/equivalent-claim"/>
    <testcase classname="aacp.verify" name="aacp.verify/generated/names/equivalent-name"/>
    <testcase classname="aacp.verify" name="aacp.verify/generated/names/drift"/>
    <testcase classname="aacp.verify" name="aacp.verify/generated/names/no-evidence"/>
    <testcase classname="aacp.verify" name="aacp.verify/generated/names/self-asserted"/>
    <testcase classname="aacp.verify" name="aacp.verify/generated/relations/same-answer"/>
    <testcase classname="aacp.verify" name="aacp.verify/generated/relations/fewer-issuers">
      <skipped message="`agent` has a character that a header cannot carry"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/generated/relations/fewer-keys">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/generated/relations/fewer-algorithms">
      <skipped message="`agent` has a character that a header cannot carry"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/generated/relations/fewer-sources">
      <skipped message="`agent` has a character that a header cannot carry"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/generated/relations/shorter-age">
      <skipped message="`agent` has a character that a header cannot carry"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/trace/request-valid"/>
    <testcase classname="aacp.verify" name="aacp.verify/trace/request-again"/>
    <testcase classname="aacp.verify" name="aacp.verify/trace/request-changed-back"/>
    <testcase classname="aacp.verify" name="aacp.verify/trace/request-recertified"/>
    <testcase classname="aacp.verify" name="aacp.verify/trace/request-expired">
      <skipped message="has an evaluation that is too old for this world"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/trace/request-expired-after-success">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/trace/request-changed"/>
    <testcase classname="aacp.verify" name="aacp.verify/trace/request-changed-after-success"/>
    <testcase classname="aacp.verify" name="aacp.verify/trace/request-several-reasons">
      <skipped message="has an evaluation that is too old for this world"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/trace/request-listed"/>
    <testcase classname="aacp.verify" name="aacp.verify/trace/request-same-list"/>
    <testcase classname="aacp.verify" name="aacp.verify/trace/request-new-list">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/trace/request-list-after-refusal">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/trace/request-other-revoked"/>
    <testcase classname="aacp.verify" name="aacp.verify/trace/request-revoked"/>
    <testcase classname="aacp.verify" name="aacp.verify/trace/request-revoked-after-success">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/trace/request-stale">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/trace/request-stale-after-success">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/trace/request-expired-though-listed">
      <skipped message="has an evaluation that is too old for this world"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/trace/request-several-reasons-listed">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/trace/request-in-doubt"/>
  </testsuite>
</testsuites>
