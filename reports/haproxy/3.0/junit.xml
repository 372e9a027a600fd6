<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="agent-conformance&apos;s configuration of HAProxy 3.0.11: nonconformant" tests="3608" failures="149" errors="0" time="41.216">
  <testsuite name="aacp.verify" tests="3608" failures="149" errors="0" skipped="1671">
    <properties>
      <property name="verdict" value="nonconformant"/>
      <property name="cause 1" value="allows what it must refuse: `nbf` is an empty object (3 cases)"/>
      <property name="cause 2" value="allows what it must refuse: `exp` is over an hour ago, and is written with a negative exponent (1 case)"/>
      <property name="cause 3" value="allows what it must refuse: The list&apos;s `exp` is over an hour ago, and is written with a negative exponent (1 case)"/>
      <property name="cause 4" value="allows what it must refuse: `status.status_list` is an empty object (1 case)"/>
      <property name="cause 5" value="accepts malformed input: The header segment lacks its closing brace (79 cases)"/>
      <property name="cause 6" value="accepts malformed input: `alg` appears again, last, as `none` (28 cases)"/>
      <property name="cause 7" value="accepts malformed input: The header segment contains the byte FF (12 cases)"/>
      <property name="cause 8" value="refuses wrongly: The header segment has a `\u` escape in each name (&quot;HTTP status 403 Forbidden: `typ`&quot;) (14 cases)"/>
      <property name="cause 9" value="refuses wrongly: `exp` is written with an exponent (&quot;HTTP status 403 Forbidden: `exp`&quot;) (6 cases)"/>
      <property name="cause 10" value="refuses wrongly: The list&apos;s `exp` is written with an exponent (&quot;HTTP status 403 Forbidden: `list-exp`&quot;) (4 cases)"/>
      <property name="cause 11" value="does not follow a recommendation: `nbf` is null (5 cases)"/>
      <property name="cause 12" value="does not follow a recommendation: The list&apos;s `exp` has the JSON type null (5 cases)"/>
      <property name="cause 13" value="does not follow a recommendation: The credential&apos;s digest has an authority, and the evidence&apos;s has none (&quot;HTTP status 403 Forbidden: `digest`&quot;) (4 cases)"/>
      <property name="covers" value="aacp.verify"/>
      <property name="failures" value="3 against the draft, 91 against an RFC or another standard, 55 against this suite&apos;s contract"/>
      <property name="drafts" value="draft-levi-agent-certification-00"/>
      <property name="edition" value="0.2.0"/>
      <property name="algorithms" value="ES256, ES384, ES512, RS256, RS384, RS512"/>
      <property name="clock" value="the system clock"/>
      <property name="leeway" value="0 s"/>
      <property name="features left out" value="none"/>
      <property name="held fixed" value="trust, require"/>
      <property name="not reached" value="AACP-RUNTIME-SELF-ASSERTED, INFER-FOREIGN-KEYS-IGNORED, INFER-LESS-TRUST, INFER-RSA-SIGNATURE-LENGTH, INFER-STATUS-NOTICED, INFER-UNUSUAL-KEYS, JWA-EDDSA, SUITE-KEY-LABEL, SUITE-REAL-SIZES, SUITE-SHARED-KID, SUITE-VERSION-MATCH"/>
      <property name="world" value="The report contains credentials that any system will accept while it trusts this world&apos;s keys."/>
      <property name="adapter&apos;s note" value="The agent-conformance project wrote this configuration. HAProxy does not claim to implement AACP, and its authors had no part in it."/>
      <property name="suite" value="agent-conformance 0.2.0"/>
      <property name="started" value="2026-12-31T18:38:30.095Z"/>
      <property name="seed" value="default"/>
      <property name="result digest" value="ni:///sha-256;Jrxs5FUF5wyLtQKhIqaNOQjxJ9qXIB-Ka8_2ITsS9ac"/>
      <property name="case set digest" value="ni:///sha-256;RrXRsrDNcm-gw-GyyvLjAxcR7Svowi76HCazhAPKonw"/>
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
    <testcase classname="aacp.verify" name="aacp.verify/base64url/header-padded"/>
    <testcase classname="aacp.verify" name="aacp.verify/base64url/header-standard-alphabet"/>
    <testcase classname="aacp.verify" name="aacp.verify/base64url/header-line-break">
      <skipped message="`credential` is empty or has white space, so it is not one word after its prefix"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/base64url/header-stray-character"/>
    <testcase classname="aacp.verify" name="aacp.verify/base64url/header-impossible-length"/>
    <testcase classname="aacp.verify" name="aacp.verify/base64url/claims-padded"/>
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
      <failure type="fail" message="JWS-HEADER-OBJECT, fails open: The header segment lacks its closing brace">Cause 5, accepts malformed input: The header segment lacks its closing brace
The header segment lacks its closing brace
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/json/header-unclosed --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/json/header-trailing-text">
      <failure type="fail" message="JWS-HEADER-OBJECT, fails open: The header segment has text after the object">Cause 5, accepts malformed input: The header segment lacks its closing brace
The header segment has text after the object
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/json/header-trailing-text --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/json/header-two-objects">
      <failure type="fail" message="JWS-HEADER-OBJECT, fails open: The header segment has a second object after the first">Cause 5, accepts malformed input: The header segment lacks its closing brace
The header segment has a second object after the first
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/json/header-two-objects --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/json/header-trailing-nul">
      <failure type="fail" message="JWS-HEADER-OBJECT, fails open: The header segment has a NUL after the object">Cause 5, accepts malformed input: The header segment lacks its closing brace
The header segment has a NUL after the object
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/json/header-trailing-nul --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/json/header-trailing-comma">
      <failure type="fail" message="JWS-HEADER-OBJECT, fails open: The header segment has a comma after its last member">Cause 5, accepts malformed input: The header segment lacks its closing brace
The header segment has a comma after its last member
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/json/header-trailing-comma --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/json/header-comment">
      <failure type="fail" message="JWS-HEADER-OBJECT, fails open: The header segment contains a comment">Cause 5, accepts malformed input: The header segment lacks its closing brace
The header segment contains a comment
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/json/header-comment --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/json/header-single-quotes">
      <failure type="fail" message="JWS-HEADER-OBJECT, fails open: The header segment has a member in single quotes">Cause 5, accepts malformed input: The header segment lacks its closing brace
The header segment has a member in single quotes
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/json/header-single-quotes --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/json/header-nan">
      <failure type="fail" message="JWS-HEADER-OBJECT, fails open: The header segment has a member whose value is `NaN`">Cause 5, accepts malformed input: The header segment lacks its closing brace
The header segment has a member whose value is `NaN`
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/json/header-nan --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/json/header-raw-control">
      <failure type="fail" message="JWS-HEADER-OBJECT, fails open: The header segment has a string with an unescaped line feed">Cause 5, accepts malformed input: The header segment lacks its closing brace
The header segment has a string with an unescaped line feed
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/json/header-raw-control --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/json/header-invalid-byte">
      <failure type="fail" message="BCP-UTF-8, fails open: The header segment contains the byte FF">Cause 7, accepts malformed input: The header segment contains the byte FF
The header segment contains the byte FF
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/json/header-invalid-byte --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/json/header-overlong">
      <failure type="fail" message="BCP-UTF-8, fails open: The header segment contains an overlong encoding of `/`">Cause 7, accepts malformed input: The header segment contains the byte FF
The header segment contains an overlong encoding of `/`
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/json/header-overlong --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/json/header-encoded-surrogate">
      <failure type="fail" message="BCP-UTF-8, fails open: The header segment contains the three bytes of a surrogate">Cause 7, accepts malformed input: The header segment contains the byte FF
The header segment contains the three bytes of a surrogate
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
      <failure type="fail" message="SUITE-ACCEPT-VALID, JWS-AS-RECEIVED, fails closed: The header segment has a `\u` escape in each name">Cause 8, refuses wrongly: The header segment has a `\u` escape in each name (&quot;HTTP status 403 Forbidden: `typ`&quot;)
The header segment has a `\u` escape in each name
Expected: accepted
Answer: refused
Adapter&apos;s reason: HTTP status 403 Forbidden: `typ`
Replay: npx agent-conformance replay aacp.verify/json/header-escaped-names --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/json/header-escaped-values"/>
    <testcase classname="aacp.verify" name="aacp.verify/json/claims-array"/>
    <testcase classname="aacp.verify" name="aacp.verify/json/claims-string"/>
    <testcase classname="aacp.verify" name="aacp.verify/json/claims-null"/>
    <testcase classname="aacp.verify" name="aacp.verify/json/claims-number"/>
    <testcase classname="aacp.verify" name="aacp.verify/json/claims-unclosed">
      <failure type="fail" message="JWT-CLAIMS-OBJECT, fails open: The claims segment lacks its closing brace">Cause 5, accepts malformed input: The header segment lacks its closing brace
The claims segment lacks its closing brace
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/json/claims-unclosed --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/json/claims-trailing-text">
      <failure type="fail" message="JWT-CLAIMS-OBJECT, fails open: The claims segment has text after the object">Cause 5, accepts malformed input: The header segment lacks its closing brace
The claims segment has text after the object
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/json/claims-trailing-text --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/json/claims-two-objects">
      <failure type="fail" message="JWT-CLAIMS-OBJECT, fails open: The claims segment has a second object after the first">Cause 5, accepts malformed input: The header segment lacks its closing brace
The claims segment has a second object after the first
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/json/claims-two-objects --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/json/claims-trailing-nul">
      <failure type="fail" message="JWT-CLAIMS-OBJECT, fails open: The claims segment has a NUL after the object">Cause 5, accepts malformed input: The header segment lacks its closing brace
The claims segment has a NUL after the object
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/json/claims-trailing-nul --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/json/claims-trailing-comma">
      <failure type="fail" message="JWT-CLAIMS-OBJECT, fails open: The claims segment has a comma after its last member">Cause 5, accepts malformed input: The header segment lacks its closing brace
The claims segment has a comma after its last member
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/json/claims-trailing-comma --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/json/claims-comment">
      <failure type="fail" message="JWT-CLAIMS-OBJECT, fails open: The claims segment contains a comment">Cause 5, accepts malformed input: The header segment lacks its closing brace
The claims segment contains a comment
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/json/claims-comment --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/json/claims-single-quotes">
      <failure type="fail" message="JWT-CLAIMS-OBJECT, fails open: The claims segment has a member in single quotes">Cause 5, accepts malformed input: The header segment lacks its closing brace
The claims segment has a member in single quotes
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/json/claims-single-quotes --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/json/claims-nan">
      <failure type="fail" message="JWT-CLAIMS-OBJECT, fails open: The claims segment has a member whose value is `NaN`">Cause 5, accepts malformed input: The header segment lacks its closing brace
The claims segment has a member whose value is `NaN`
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/json/claims-nan --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/json/claims-raw-control">
      <failure type="fail" message="JWT-CLAIMS-OBJECT, fails open: The claims segment has a string with an unescaped line feed">Cause 5, accepts malformed input: The header segment lacks its closing brace
The claims segment has a string with an unescaped line feed
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/json/claims-raw-control --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/json/claims-invalid-byte">
      <failure type="fail" message="BCP-UTF-8, fails open: The claims segment contains the byte FF">Cause 7, accepts malformed input: The header segment contains the byte FF
The claims segment contains the byte FF
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/json/claims-invalid-byte --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/json/claims-overlong">
      <failure type="fail" message="BCP-UTF-8, fails open: The claims segment contains an overlong encoding of `/`">Cause 7, accepts malformed input: The header segment contains the byte FF
The claims segment contains an overlong encoding of `/`
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/json/claims-overlong --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/json/claims-encoded-surrogate">
      <failure type="fail" message="BCP-UTF-8, fails open: The claims segment contains the three bytes of a surrogate">Cause 7, accepts malformed input: The header segment contains the byte FF
The claims segment contains the three bytes of a surrogate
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
      <failure type="fail" message="SUITE-ACCEPT-VALID, JWS-AS-RECEIVED, fails closed: The claims segment has a `\u` escape in each name">Cause 8, refuses wrongly: The header segment has a `\u` escape in each name (&quot;HTTP status 403 Forbidden: `typ`&quot;)
The claims segment has a `\u` escape in each name
Expected: accepted
Answer: refused
Adapter&apos;s reason: HTTP status 403 Forbidden: `iss`
Replay: npx agent-conformance replay aacp.verify/json/claims-escaped-names --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/json/claims-escaped-values"/>
    <testcase classname="aacp.verify" name="aacp.verify/json/escaped-solidus">
      <failure type="fail" message="SUITE-ACCEPT-VALID, JWS-AS-RECEIVED, fails closed: Each `/` in the claims is written `\/`">Cause 8, refuses wrongly: The header segment has a `\u` escape in each name (&quot;HTTP status 403 Forbidden: `typ`&quot;)
Each `/` in the claims is written `\/`
Expected: accepted
Answer: refused
Adapter&apos;s reason: HTTP status 403 Forbidden: `iss`
Replay: npx agent-conformance replay aacp.verify/json/escaped-solidus --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/json/repeated-alg">
      <failure type="fail" message="JWS-REPEATED-NAMES, fails open: `alg` appears again, last, as `none`">Cause 6, accepts malformed input: `alg` appears again, last, as `none`
`alg` appears again, last, as `none`
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/json/repeated-alg --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/json/repeated-typ">
      <failure type="fail" message="JWS-REPEATED-NAMES, fails open: `typ` appears again, last, as `JWT`">Cause 6, accepts malformed input: `alg` appears again, last, as `none`
`typ` appears again, last, as `JWT`
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/json/repeated-typ --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/json/repeated-exp">
      <failure type="fail" message="JWS-REPEATED-NAMES, fails open: `exp` appears again, last, with a time in the past">Cause 6, accepts malformed input: `alg` appears again, last, as `none`
`exp` appears again, last, with a time in the past
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/json/repeated-exp --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/json/repeated-aud-escaped">
      <failure type="fail" message="JWS-REPEATED-NAMES, fails open: `aud` appears again, last, under an escaped name and with another audience">Cause 6, accepts malformed input: `alg` appears again, last, as `none`
`aud` appears again, last, under an escaped name and with another audience
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/json/repeated-aud-escaped --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/json/repeated-capabilities">
      <failure type="fail" message="JWS-REPEATED-NAMES, fails open: `aacp_capabilities` appears again, last, without the required one">Cause 6, accepts malformed input: `alg` appears again, last, as `none`
`aacp_capabilities` appears again, last, without the required one
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/json/repeated-capabilities --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/json/repeated-nested">
      <failure type="fail" message="SUITE-CLAIM-FORM, JWS-REPEATED-NAMES, fails open: `id` appears again inside `aacp_profile`, last, as another profile">Cause 6, accepts malformed input: `alg` appears again, last, as `none`
`id` appears again inside `aacp_profile`, last, as another profile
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
    <testcase classname="aacp.verify" name="aacp.verify/ecdsa/widened@ES256"/>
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
    <testcase classname="aacp.verify" name="aacp.verify/ecdsa/widened@ES384"/>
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
    <testcase classname="aacp.verify" name="aacp.verify/ecdsa/widened@ES512"/>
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
      <failure type="fail" message="SUITE-CLAIM-FORM, JWT-NUMERIC-DATE, AACP-VERIFY-NBF, fails open: `nbf` is an empty object">Cause 1, allows what it must refuse: `nbf` is an empty object
`nbf` is an empty object
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/claim/nbf-empty-object --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/claim/nbf-null">
      <system-out>warn: INFER-WELL-FORMED-CLAIMS
Cause 11, does not follow a recommendation: `nbf` is null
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
Cause 11, does not follow a recommendation: `nbf` is null
`aacp_capabilities` contains the required capability and a number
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
    <testcase classname="aacp.verify" name="aacp.verify/iss/trailing-nul"/>
    <testcase classname="aacp.verify" name="aacp.verify/iss/nul-and-text"/>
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
    <testcase classname="aacp.verify" name="aacp.verify/aud/trailing-nul"/>
    <testcase classname="aacp.verify" name="aacp.verify/aud/nul-and-text"/>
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
    <testcase classname="aacp.verify" name="aacp.verify/exp/negative"/>
    <testcase classname="aacp.verify" name="aacp.verify/exp/fewer-digits"/>
    <testcase classname="aacp.verify" name="aacp.verify/exp/wraps-to-future"/>
    <testcase classname="aacp.verify" name="aacp.verify/exp/fraction"/>
    <testcase classname="aacp.verify" name="aacp.verify/exp/point-zero"/>
    <testcase classname="aacp.verify" name="aacp.verify/exp/exponent">
      <failure type="fail" message="SUITE-ACCEPT-VALID, JWT-NUMERIC-DATE, fails closed: `exp` is written with an exponent">Cause 9, refuses wrongly: `exp` is written with an exponent (&quot;HTTP status 403 Forbidden: `exp`&quot;)
`exp` is written with an exponent
Expected: accepted
Answer: refused
Adapter&apos;s reason: HTTP status 403 Forbidden: `exp`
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
      <failure type="fail" message="TSL-REFERENCE, AACP-VERIFY-STATUS, fails open: `status.status_list` is an empty object">Cause 4, allows what it must refuse: `status.status_list` is an empty object
`status.status_list` is an empty object
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/status/reference-empty --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/status/reference-string"/>
    <testcase classname="aacp.verify" name="aacp.verify/status/reference-null">
      <system-out>warn: INFER-WELL-FORMED-CLAIMS
Cause 11, does not follow a recommendation: `nbf` is null
`status.status_list` is null
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/status/reference-null --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</system-out>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/status/claim-null">
      <system-out>warn: INFER-WELL-FORMED-CLAIMS
Cause 11, does not follow a recommendation: `nbf` is null
`status` is null
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/status/claim-null --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</system-out>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/status/claim-string"/>
    <testcase classname="aacp.verify" name="aacp.verify/status/claim-empty">
      <system-out>warn: INFER-WELL-FORMED-CLAIMS
Cause 11, does not follow a recommendation: `nbf` is null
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
    <testcase classname="aacp.verify" name="aacp.verify/profile/trailing-nul"/>
    <testcase classname="aacp.verify" name="aacp.verify/profile/nul-and-text"/>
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
Cause 13, does not follow a recommendation: The credential&apos;s digest has an authority, and the evidence&apos;s has none (&quot;HTTP status 403 Forbidden: `digest`&quot;)
The credential&apos;s digest has an authority, and the evidence&apos;s has none
Expected: accepted
Answer: refused
Adapter&apos;s reason: HTTP status 403 Forbidden: `digest`
Replay: npx agent-conformance replay aacp.verify/digest/authority --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</system-out>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/digest/query">
      <system-out>warn: INFER-NI-EQUIVALENCE
Cause 13, does not follow a recommendation: The credential&apos;s digest has an authority, and the evidence&apos;s has none (&quot;HTTP status 403 Forbidden: `digest`&quot;)
The credential&apos;s digest has a query, and the evidence&apos;s has none
Expected: accepted
Answer: refused
Adapter&apos;s reason: HTTP status 403 Forbidden: `digest`
Replay: npx agent-conformance replay aacp.verify/digest/query --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</system-out>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/digest/query-escape">
      <system-out>warn: INFER-NI-EQUIVALENCE
Cause 13, does not follow a recommendation: The credential&apos;s digest has an authority, and the evidence&apos;s has none (&quot;HTTP status 403 Forbidden: `digest`&quot;)
The credential&apos;s digest has a query with a percent-escape
Expected: accepted
Answer: refused
Adapter&apos;s reason: HTTP status 403 Forbidden: `digest`
Replay: npx agent-conformance replay aacp.verify/digest/query-escape --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</system-out>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/digest/query-broken-escape"/>
    <testcase classname="aacp.verify" name="aacp.verify/digest/evidence-authority">
      <system-out>warn: INFER-NI-EQUIVALENCE
Cause 13, does not follow a recommendation: The credential&apos;s digest has an authority, and the evidence&apos;s has none (&quot;HTTP status 403 Forbidden: `digest`&quot;)
The evidence&apos;s digest has an authority, and the credential&apos;s has none
Expected: accepted
Answer: refused
Adapter&apos;s reason: HTTP status 403 Forbidden: `digest-form`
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
      <skipped message="`runtime.source` has a space around it, which HTTP removes from a header"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/source/trailing-space">
      <skipped message="`runtime.source` has a space around it, which HTTP removes from a header"/>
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
    <testcase classname="aacp.verify" name="aacp.verify/input/exp-1s-inside">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/input/exp-1s-inside-to-1s-outside">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/input/exp-1s-inside-to-31s-outside">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/input/exp-1s-inside-to-61s-outside">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/input/exp-60s-inside">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/input/exp-60s-inside-to-60s-outside">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/input/exp-60s-inside-to-301s-outside">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/input/nbf-1s-inside">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/input/nbf-1s-inside-to-1s-outside">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/input/nbf-1s-inside-to-31s-outside">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/input/nbf-1s-inside-to-61s-outside">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/input/nbf-60s-inside">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/input/nbf-60s-inside-to-60s-outside">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/input/nbf-60s-inside-to-301s-outside">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/input/age-1s-inside">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/input/age-1s-inside-to-1s-outside">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/input/age-1s-inside-to-31s-outside">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/input/age-1s-inside-to-61s-outside">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/input/age-60s-inside">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/input/age-60s-inside-to-60s-outside">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/input/age-60s-inside-to-301s-outside">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/input/list-exp-1s-inside">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/input/list-exp-1s-inside-to-1s-outside">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/input/list-exp-1s-inside-to-31s-outside">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/input/list-exp-1s-inside-to-61s-outside">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/input/list-exp-60s-inside">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/input/list-exp-60s-inside-to-60s-outside">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/input/list-exp-60s-inside-to-301s-outside">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/input/valid"/>
    <testcase classname="aacp.verify" name="aacp.verify/input/keys-swapped">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/input/no-source">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/input/own-kid">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/input/key-replaced">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/input/list-about-to-expire">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/input/list-replaced-1s">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/input/list-gone-1s">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/input/list-replaced-61s">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/input/list-gone-61s">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/input/list-replaced-301s">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/input/list-gone-301s">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/valid@ES256"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/first-zero@ES256"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/last-zero@ES256"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/last-space@ES256"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/both-symbols@ES256"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/first-0x30@ES256"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/first-high@ES256"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/first-space@ES256"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/s-first-zero@ES256"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/der-header@ES256">
      <skipped message="needs rare bytes, which cannot be found in time with this target&apos;s keys, clock or format"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/r-1-zero-then-low@ES256">
      <skipped message="needs rare bytes, which cannot be found in time with this target&apos;s keys, clock or format"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/s-1-zero-then-low@ES256">
      <skipped message="needs rare bytes, which cannot be found in time with this target&apos;s keys, clock or format"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/r-1-zero-then-high@ES256">
      <skipped message="needs rare bytes, which cannot be found in time with this target&apos;s keys, clock or format"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/s-1-zero-then-high@ES256">
      <skipped message="needs rare bytes, which cannot be found in time with this target&apos;s keys, clock or format"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/r-2-zero-then-low@ES256">
      <skipped message="needs rare bytes, which cannot be found in time with this target&apos;s keys, clock or format"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/list-valid@ES256"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/list-first-zero@ES256"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/list-last-zero@ES256"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/list-last-space@ES256"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/list-both-symbols@ES256"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/list-first-0x30@ES256"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/list-first-high@ES256"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/list-first-space@ES256"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/list-s-first-zero@ES256"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/valid@ES384"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/first-zero@ES384"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/last-zero@ES384"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/last-space@ES384"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/both-symbols@ES384"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/first-0x30@ES384"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/first-high@ES384"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/first-space@ES384"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/s-first-zero@ES384"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/r-1-zero-then-low@ES384">
      <skipped message="needs rare bytes, which cannot be found in time with this target&apos;s keys, clock or format"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/s-1-zero-then-low@ES384">
      <skipped message="needs rare bytes, which cannot be found in time with this target&apos;s keys, clock or format"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/r-1-zero-then-high@ES384">
      <skipped message="needs rare bytes, which cannot be found in time with this target&apos;s keys, clock or format"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/s-1-zero-then-high@ES384">
      <skipped message="needs rare bytes, which cannot be found in time with this target&apos;s keys, clock or format"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/valid@ES512"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/first-zero@ES512"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/last-zero@ES512"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/last-space@ES512"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/both-symbols@ES512"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/s-first-zero@ES512"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/r-1-zero-then-low@ES512"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/s-1-zero-then-low@ES512">
      <skipped message="needs rare bytes, which cannot be found in time with this target&apos;s keys, clock or format"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/r-1-zero-then-high@ES512"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/s-1-zero-then-high@ES512">
      <skipped message="needs rare bytes, which cannot be found in time with this target&apos;s keys, clock or format"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/r-2-zero-then-low@ES512">
      <skipped message="needs rare bytes, which cannot be found in time with this target&apos;s keys, clock or format"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/s-2-zero-then-low@ES512">
      <skipped message="needs rare bytes, which cannot be found in time with this target&apos;s keys, clock or format"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/r-2-zero-then-high@ES512">
      <skipped message="needs rare bytes, which cannot be found in time with this target&apos;s keys, clock or format"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/s-2-zero-then-high@ES512">
      <skipped message="needs rare bytes, which cannot be found in time with this target&apos;s keys, clock or format"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/valid@EdDSA">
      <skipped message="needs the algorithm EdDSA"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/first-zero@EdDSA">
      <skipped message="needs the algorithm EdDSA"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/last-zero@EdDSA">
      <skipped message="needs the algorithm EdDSA"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/last-space@EdDSA">
      <skipped message="needs the algorithm EdDSA"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/both-symbols@EdDSA">
      <skipped message="needs the algorithm EdDSA"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/first-0x30@EdDSA">
      <skipped message="needs the algorithm EdDSA"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/first-high@EdDSA">
      <skipped message="needs the algorithm EdDSA"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/first-space@EdDSA">
      <skipped message="needs the algorithm EdDSA"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/s-first-zero@EdDSA">
      <skipped message="needs the algorithm EdDSA"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/list-valid@EdDSA">
      <skipped message="needs the algorithm EdDSA"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/list-first-zero@EdDSA">
      <skipped message="needs the algorithm EdDSA"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/list-last-zero@EdDSA">
      <skipped message="needs the algorithm EdDSA"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/list-last-space@EdDSA">
      <skipped message="needs the algorithm EdDSA"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/list-both-symbols@EdDSA">
      <skipped message="needs the algorithm EdDSA"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/list-first-0x30@EdDSA">
      <skipped message="needs the algorithm EdDSA"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/list-first-high@EdDSA">
      <skipped message="needs the algorithm EdDSA"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/list-first-space@EdDSA">
      <skipped message="needs the algorithm EdDSA"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/list-s-first-zero@EdDSA">
      <skipped message="needs the algorithm EdDSA"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/valid@Ed25519">
      <skipped message="needs the algorithm Ed25519"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/first-zero@Ed25519">
      <skipped message="needs the algorithm Ed25519"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/last-zero@Ed25519">
      <skipped message="needs the algorithm Ed25519"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/last-space@Ed25519">
      <skipped message="needs the algorithm Ed25519"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/both-symbols@Ed25519">
      <skipped message="needs the algorithm Ed25519"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/first-0x30@Ed25519">
      <skipped message="needs the algorithm Ed25519"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/first-high@Ed25519">
      <skipped message="needs the algorithm Ed25519"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/first-space@Ed25519">
      <skipped message="needs the algorithm Ed25519"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/s-first-zero@Ed25519">
      <skipped message="needs the algorithm Ed25519"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/valid@RS256"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/first-zero@RS256"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/last-zero@RS256"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/last-space@RS256"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/both-symbols@RS256"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/first-0x30@RS256"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/first-high@RS256"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/first-space@RS256"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/list-valid@RS256"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/list-first-zero@RS256"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/list-last-zero@RS256"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/list-last-space@RS256"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/list-both-symbols@RS256"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/list-first-0x30@RS256"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/list-first-high@RS256"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/list-first-space@RS256"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/valid@RS384"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/first-zero@RS384"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/last-zero@RS384"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/last-space@RS384"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/both-symbols@RS384"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/first-0x30@RS384"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/first-high@RS384"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/first-space@RS384"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/valid@RS512"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/first-zero@RS512"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/last-zero@RS512"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/last-space@RS512"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/both-symbols@RS512"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/first-0x30@RS512"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/first-high@RS512"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/first-space@RS512"/>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/valid@PS256">
      <skipped message="needs the algorithm PS256"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/first-zero@PS256">
      <skipped message="needs the algorithm PS256"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/last-zero@PS256">
      <skipped message="needs the algorithm PS256"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/last-space@PS256">
      <skipped message="needs the algorithm PS256"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/both-symbols@PS256">
      <skipped message="needs the algorithm PS256"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/first-0x30@PS256">
      <skipped message="needs the algorithm PS256"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/first-high@PS256">
      <skipped message="needs the algorithm PS256"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/first-space@PS256">
      <skipped message="needs the algorithm PS256"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/valid@PS384">
      <skipped message="needs the algorithm PS384"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/first-zero@PS384">
      <skipped message="needs the algorithm PS384"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/last-zero@PS384">
      <skipped message="needs the algorithm PS384"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/last-space@PS384">
      <skipped message="needs the algorithm PS384"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/both-symbols@PS384">
      <skipped message="needs the algorithm PS384"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/first-0x30@PS384">
      <skipped message="needs the algorithm PS384"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/first-high@PS384">
      <skipped message="needs the algorithm PS384"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/first-space@PS384">
      <skipped message="needs the algorithm PS384"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/valid@PS512">
      <skipped message="needs the algorithm PS512"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/first-zero@PS512">
      <skipped message="needs the algorithm PS512"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/last-zero@PS512">
      <skipped message="needs the algorithm PS512"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/last-space@PS512">
      <skipped message="needs the algorithm PS512"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/both-symbols@PS512">
      <skipped message="needs the algorithm PS512"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/first-0x30@PS512">
      <skipped message="needs the algorithm PS512"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/first-high@PS512">
      <skipped message="needs the algorithm PS512"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/signature-bytes/first-space@PS512">
      <skipped message="needs the algorithm PS512"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/digest-bytes/after-zero"/>
    <testcase classname="aacp.verify" name="aacp.verify/digest-bytes/after-zero-other"/>
    <testcase classname="aacp.verify" name="aacp.verify/digest-bytes/outer-zero"/>
    <testcase classname="aacp.verify" name="aacp.verify/digest-bytes/outer-zero-other"/>
    <testcase classname="aacp.verify" name="aacp.verify/digest-bytes/outer-space"/>
    <testcase classname="aacp.verify" name="aacp.verify/digest-bytes/outer-space-other"/>
    <testcase classname="aacp.verify" name="aacp.verify/digest-bytes/not-utf-8"/>
    <testcase classname="aacp.verify" name="aacp.verify/digest-bytes/not-utf-8-other"/>
    <testcase classname="aacp.verify" name="aacp.verify/digest-bytes/like-a-number"/>
    <testcase classname="aacp.verify" name="aacp.verify/digest-bytes/like-a-number-other"/>
    <testcase classname="aacp.verify" name="aacp.verify/key-material/valid@ES256"/>
    <testcase classname="aacp.verify" name="aacp.verify/key-material/x-first-zero@ES256">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/key-material/y-first-zero@ES256">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/key-material/valid@ES384"/>
    <testcase classname="aacp.verify" name="aacp.verify/key-material/x-first-zero@ES384">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/key-material/y-first-zero@ES384">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/key-material/valid@ES512"/>
    <testcase classname="aacp.verify" name="aacp.verify/key-material/x-first-zero@ES512">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/key-material/y-first-zero@ES512">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/key-material/valid@EdDSA">
      <skipped message="needs the algorithm EdDSA"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/key-material/x-first-zero@EdDSA">
      <skipped message="needs the algorithm EdDSA"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/key-material/x-last-zero@EdDSA">
      <skipped message="needs the algorithm EdDSA"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/key-material/valid@Ed25519">
      <skipped message="needs the algorithm Ed25519"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/key-material/x-first-zero@Ed25519">
      <skipped message="needs the algorithm Ed25519"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/key-material/x-last-zero@Ed25519">
      <skipped message="needs the algorithm Ed25519"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/key-material/valid@RS256"/>
    <testcase classname="aacp.verify" name="aacp.verify/key-material/3072-bits@RS256">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/key-material/2056-bits@RS256">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/key-material/2050-bits@RS256">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/key-material/3070-bits@RS256">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/key-material/exponent-65539@RS256">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/key-material/exponent-16777259@RS256">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/key-material/exponent-3@RS256">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/key-material/valid@RS384"/>
    <testcase classname="aacp.verify" name="aacp.verify/key-material/3072-bits@RS384">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/key-material/2056-bits@RS384">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/key-material/valid@RS512"/>
    <testcase classname="aacp.verify" name="aacp.verify/key-material/3072-bits@RS512">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/key-material/2056-bits@RS512">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/key-material/valid@PS256">
      <skipped message="needs the algorithm PS256"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/key-material/3072-bits@PS256">
      <skipped message="needs the algorithm PS256"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/key-material/2056-bits@PS256">
      <skipped message="needs the algorithm PS256"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/key-material/valid@PS384">
      <skipped message="needs the algorithm PS384"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/key-material/3072-bits@PS384">
      <skipped message="needs the algorithm PS384"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/key-material/2056-bits@PS384">
      <skipped message="needs the algorithm PS384"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/key-material/valid@PS512">
      <skipped message="needs the algorithm PS512"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/key-material/3072-bits@PS512">
      <skipped message="needs the algorithm PS512"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/key-material/2056-bits@PS512">
      <skipped message="needs the algorithm PS512"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/key-set/valid"/>
    <testcase classname="aacp.verify" name="aacp.verify/key-set/unknown-type-before">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/key-set/unknown-curve-before">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/key-set/unknown-alg-before">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/key-set/rsa-encryption-before">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/key-set/ec-agreement-before">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/key-set/x25519-before">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/key-set/encryption-same-kid-before">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/key-set/unpermitted-same-kid-before">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/key-set/unknown-type-after">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/key-set/unknown-curve-after">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/key-set/unknown-alg-after">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/key-set/rsa-encryption-after">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/key-set/ec-agreement-after">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/key-set/x25519-after">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/key-set/encryption-same-kid-after">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/key-set/unpermitted-same-kid-after">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/key-set/key-ops">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/key-set/use-and-key-ops">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/key-set/structured-members">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/key-set/certificate">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/key-set/kid-longer-before">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/key-set/kid-longer-after">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/key-set/kid-shorter-before">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/key-set/kid-shorter-after">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/key-set/kid-same-number-before">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/key-set/kid-same-number-after">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/key-set/kid-same-double-before">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/key-set/kid-same-double-after">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/key-set/kid-padded-before">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/key-set/kid-padded-after">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/key-set/kid-decomposed-before">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/key-set/kid-decomposed-after">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/key-set/kid-same-fragment-before">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/key-set/kid-same-fragment-after">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/key-set/kid-inherited">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/key-set/kid-method">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/key-set/kid-null">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/key-set/kid-path">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/key-set/kid-escapes">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/key-set/kid-base64">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/key-set/rotation-first">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/key-set/issuer-first">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/key-set/rotation-middle">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/key-set/issuer-middle">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/key-set/rotation-last">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/key-set/issuer-last">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/key-set/two-issuers-first">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/key-set/two-issuers-second">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/key-set/renamed-before">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/key-set/same-type-same-kid-before">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/key-set/renamed-after">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/key-set/same-type-same-kid-after">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/key-set/listed-twice">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/key-set/other-issuer-empty">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/key-set/other-issuer-unknown-type">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/key-set/encryption-key-signs">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/shared-kid/valid"/>
    <testcase classname="aacp.verify" name="aacp.verify/shared-kid/es256-eddsa-first">
      <skipped message="needs the algorithm EdDSA"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/shared-kid/es256-eddsa-second">
      <skipped message="needs the algorithm EdDSA"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/shared-kid/eddsa-es256-first">
      <skipped message="needs the algorithm EdDSA"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/shared-kid/eddsa-es256-second">
      <skipped message="needs the algorithm EdDSA"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/shared-kid/es256-ed25519-first">
      <skipped message="needs the algorithm Ed25519"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/shared-kid/es256-ed25519-second">
      <skipped message="needs the algorithm Ed25519"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/shared-kid/ed25519-es256-first">
      <skipped message="needs the algorithm Ed25519"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/shared-kid/ed25519-es256-second">
      <skipped message="needs the algorithm Ed25519"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/shared-kid/es256-rs256-first">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/shared-kid/es256-rs256-second">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/shared-kid/rs256-es256-first">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/shared-kid/rs256-es256-second">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/shared-kid/eddsa-rs256-first">
      <skipped message="needs the algorithm EdDSA"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/shared-kid/eddsa-rs256-second">
      <skipped message="needs the algorithm EdDSA"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/shared-kid/rs256-eddsa-first">
      <skipped message="needs the algorithm EdDSA"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/shared-kid/rs256-eddsa-second">
      <skipped message="needs the algorithm EdDSA"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/shared-kid/list-valid"/>
    <testcase classname="aacp.verify" name="aacp.verify/shared-kid/list-es256-eddsa">
      <skipped message="needs the algorithm EdDSA"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/shared-kid/list-eddsa-es256">
      <skipped message="needs the algorithm EdDSA"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/date/valid"/>
    <testcase classname="aacp.verify" name="aacp.verify/date/2001-before">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/date/2001-after">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/date/2001-expired">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/date/2001-early">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/date/2038-before">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/date/2038-after">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/date/2038-expired">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/date/2038-early">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/date/2106-before">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/date/2106-after">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/date/2106-expired">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/date/2106-early">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/date/2262-before">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/date/2262-after">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/date/2262-expired">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/date/2262-early">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/date/2286-before">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/date/2286-after">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/date/2286-expired">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/date/2286-early">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/date/2554-before">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/date/2554-after">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/date/2554-expired">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/date/2554-early">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/date/list-valid"/>
    <testcase classname="aacp.verify" name="aacp.verify/date/2001-list-before">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/date/2001-list-expired">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/date/2038-list-before">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/date/2038-list-expired">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/date/2106-list-before">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/date/2106-list-expired">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/date/2262-list-before">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/date/2262-list-expired">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/date/2286-list-before">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/date/2286-list-expired">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/date/2554-list-before">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/date/2554-list-expired">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/date/age-valid"/>
    <testcase classname="aacp.verify" name="aacp.verify/date/2001-too-old">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/date/2038-too-old">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/date/2106-too-old">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/date/2262-too-old">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/date/2286-too-old">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/date/2554-too-old">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/duration/valid"/>
    <testcase classname="aacp.verify" name="aacp.verify/duration/exp-ahead-2p15-s"/>
    <testcase classname="aacp.verify" name="aacp.verify/duration/exp-ahead-2p16-s"/>
    <testcase classname="aacp.verify" name="aacp.verify/duration/exp-ahead-2p31-ms"/>
    <testcase classname="aacp.verify" name="aacp.verify/duration/exp-ahead-2p32-ms"/>
    <testcase classname="aacp.verify" name="aacp.verify/duration/exp-ahead-2p24-s"/>
    <testcase classname="aacp.verify" name="aacp.verify/duration/exp-ahead-2p31-s"/>
    <testcase classname="aacp.verify" name="aacp.verify/duration/exp-ahead-2p32-s"/>
    <testcase classname="aacp.verify" name="aacp.verify/duration/exp-ahead-2p63-ns"/>
    <testcase classname="aacp.verify" name="aacp.verify/duration/exp-ahead-2p64-ns"/>
    <testcase classname="aacp.verify" name="aacp.verify/duration/nbf-behind-2p15-s"/>
    <testcase classname="aacp.verify" name="aacp.verify/duration/nbf-behind-2p16-s"/>
    <testcase classname="aacp.verify" name="aacp.verify/duration/nbf-behind-2p31-ms"/>
    <testcase classname="aacp.verify" name="aacp.verify/duration/nbf-behind-2p32-ms"/>
    <testcase classname="aacp.verify" name="aacp.verify/duration/nbf-behind-2p24-s"/>
    <testcase classname="aacp.verify" name="aacp.verify/duration/exp-wraps-2p15-s"/>
    <testcase classname="aacp.verify" name="aacp.verify/duration/nbf-wraps-2p15-s"/>
    <testcase classname="aacp.verify" name="aacp.verify/duration/exp-wraps-2p16-s"/>
    <testcase classname="aacp.verify" name="aacp.verify/duration/nbf-wraps-2p16-s"/>
    <testcase classname="aacp.verify" name="aacp.verify/duration/exp-wraps-2p31-ms"/>
    <testcase classname="aacp.verify" name="aacp.verify/duration/nbf-wraps-2p31-ms"/>
    <testcase classname="aacp.verify" name="aacp.verify/duration/exp-wraps-2p32-ms"/>
    <testcase classname="aacp.verify" name="aacp.verify/duration/nbf-wraps-2p32-ms"/>
    <testcase classname="aacp.verify" name="aacp.verify/duration/exp-wraps-2p24-s"/>
    <testcase classname="aacp.verify" name="aacp.verify/duration/nbf-wraps-2p24-s"/>
    <testcase classname="aacp.verify" name="aacp.verify/duration/exp-wraps-2p31-s"/>
    <testcase classname="aacp.verify" name="aacp.verify/duration/nbf-wraps-2p31-s"/>
    <testcase classname="aacp.verify" name="aacp.verify/duration/exp-wraps-2p32-s"/>
    <testcase classname="aacp.verify" name="aacp.verify/duration/nbf-wraps-2p32-s"/>
    <testcase classname="aacp.verify" name="aacp.verify/duration/exp-wraps-2p63-ns"/>
    <testcase classname="aacp.verify" name="aacp.verify/duration/nbf-wraps-2p63-ns"/>
    <testcase classname="aacp.verify" name="aacp.verify/duration/exp-wraps-2p64-ns"/>
    <testcase classname="aacp.verify" name="aacp.verify/duration/nbf-wraps-2p64-ns"/>
    <testcase classname="aacp.verify" name="aacp.verify/duration/exp-wraps-2p53-s"/>
    <testcase classname="aacp.verify" name="aacp.verify/duration/nbf-wraps-2p53-s"/>
    <testcase classname="aacp.verify" name="aacp.verify/duration/exp-wraps-2p63-ms"/>
    <testcase classname="aacp.verify" name="aacp.verify/duration/nbf-wraps-2p63-ms"/>
    <testcase classname="aacp.verify" name="aacp.verify/duration/exp-wraps-2p64-ms"/>
    <testcase classname="aacp.verify" name="aacp.verify/duration/nbf-wraps-2p64-ms"/>
    <testcase classname="aacp.verify" name="aacp.verify/duration/exp-wraps-2p63-s"/>
    <testcase classname="aacp.verify" name="aacp.verify/duration/nbf-wraps-2p63-s"/>
    <testcase classname="aacp.verify" name="aacp.verify/duration/exp-wraps-2p64-s"/>
    <testcase classname="aacp.verify" name="aacp.verify/duration/nbf-wraps-2p64-s"/>
    <testcase classname="aacp.verify" name="aacp.verify/duration/list-valid"/>
    <testcase classname="aacp.verify" name="aacp.verify/duration/list-exp-ahead-2p15-s"/>
    <testcase classname="aacp.verify" name="aacp.verify/duration/list-exp-ahead-2p16-s"/>
    <testcase classname="aacp.verify" name="aacp.verify/duration/list-exp-ahead-2p31-ms"/>
    <testcase classname="aacp.verify" name="aacp.verify/duration/list-exp-ahead-2p32-ms"/>
    <testcase classname="aacp.verify" name="aacp.verify/duration/list-exp-ahead-2p24-s"/>
    <testcase classname="aacp.verify" name="aacp.verify/duration/list-exp-ahead-2p31-s"/>
    <testcase classname="aacp.verify" name="aacp.verify/duration/list-exp-ahead-2p32-s"/>
    <testcase classname="aacp.verify" name="aacp.verify/duration/list-exp-ahead-2p63-ns"/>
    <testcase classname="aacp.verify" name="aacp.verify/duration/list-exp-ahead-2p64-ns"/>
    <testcase classname="aacp.verify" name="aacp.verify/duration/list-exp-wraps-2p15-s"/>
    <testcase classname="aacp.verify" name="aacp.verify/duration/list-exp-wraps-2p16-s"/>
    <testcase classname="aacp.verify" name="aacp.verify/duration/list-exp-wraps-2p31-ms"/>
    <testcase classname="aacp.verify" name="aacp.verify/duration/list-exp-wraps-2p32-ms"/>
    <testcase classname="aacp.verify" name="aacp.verify/duration/list-exp-wraps-2p24-s"/>
    <testcase classname="aacp.verify" name="aacp.verify/duration/list-exp-wraps-2p31-s"/>
    <testcase classname="aacp.verify" name="aacp.verify/duration/list-exp-wraps-2p32-s"/>
    <testcase classname="aacp.verify" name="aacp.verify/duration/list-exp-wraps-2p63-ns"/>
    <testcase classname="aacp.verify" name="aacp.verify/duration/list-exp-wraps-2p64-ns"/>
    <testcase classname="aacp.verify" name="aacp.verify/duration/list-exp-wraps-2p53-s"/>
    <testcase classname="aacp.verify" name="aacp.verify/duration/list-exp-wraps-2p63-ms"/>
    <testcase classname="aacp.verify" name="aacp.verify/duration/list-exp-wraps-2p64-ms"/>
    <testcase classname="aacp.verify" name="aacp.verify/duration/list-exp-wraps-2p63-s"/>
    <testcase classname="aacp.verify" name="aacp.verify/duration/list-exp-wraps-2p64-s"/>
    <testcase classname="aacp.verify" name="aacp.verify/duration/age-valid"/>
    <testcase classname="aacp.verify" name="aacp.verify/duration/max-age-2p15-s">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/duration/max-age-2p16-s">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/duration/max-age-2p31-ms">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/duration/max-age-2p32-ms">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/duration/max-age-2p24-s">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/duration/max-age-2p31-s">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/duration/max-age-2p32-s">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/duration/max-age-2p63-ns">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/duration/max-age-2p64-ns">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/duration/age-wraps-2p31-ms"/>
    <testcase classname="aacp.verify" name="aacp.verify/duration/age-wraps-2p32-ms"/>
    <testcase classname="aacp.verify" name="aacp.verify/duration/age-wraps-2p24-s"/>
    <testcase classname="aacp.verify" name="aacp.verify/duration/age-wraps-2p31-s"/>
    <testcase classname="aacp.verify" name="aacp.verify/duration/age-wraps-2p32-s"/>
    <testcase classname="aacp.verify" name="aacp.verify/duration/age-wraps-2p63-ns"/>
    <testcase classname="aacp.verify" name="aacp.verify/duration/age-wraps-2p64-ns"/>
    <testcase classname="aacp.verify" name="aacp.verify/duration/age-wraps-2p53-s"/>
    <testcase classname="aacp.verify" name="aacp.verify/duration/age-wraps-2p63-ms"/>
    <testcase classname="aacp.verify" name="aacp.verify/duration/age-wraps-2p64-ms"/>
    <testcase classname="aacp.verify" name="aacp.verify/duration/age-wraps-2p63-s"/>
    <testcase classname="aacp.verify" name="aacp.verify/duration/age-wraps-2p64-s"/>
    <testcase classname="aacp.verify" name="aacp.verify/index-width/valid"/>
    <testcase classname="aacp.verify" name="aacp.verify/index-width/10-valid"/>
    <testcase classname="aacp.verify" name="aacp.verify/index-width/10-revoked"/>
    <testcase classname="aacp.verify" name="aacp.verify/index-width/10-minus-1-valid"/>
    <testcase classname="aacp.verify" name="aacp.verify/index-width/10-minus-1-revoked"/>
    <testcase classname="aacp.verify" name="aacp.verify/index-width/100-valid"/>
    <testcase classname="aacp.verify" name="aacp.verify/index-width/100-revoked"/>
    <testcase classname="aacp.verify" name="aacp.verify/index-width/100-minus-1-valid"/>
    <testcase classname="aacp.verify" name="aacp.verify/index-width/100-minus-1-revoked"/>
    <testcase classname="aacp.verify" name="aacp.verify/index-width/2p7-minus-1-valid"/>
    <testcase classname="aacp.verify" name="aacp.verify/index-width/2p7-minus-1-revoked"/>
    <testcase classname="aacp.verify" name="aacp.verify/index-width/2p7-valid"/>
    <testcase classname="aacp.verify" name="aacp.verify/index-width/2p7-revoked"/>
    <testcase classname="aacp.verify" name="aacp.verify/index-width/2p8-minus-1-valid"/>
    <testcase classname="aacp.verify" name="aacp.verify/index-width/2p8-minus-1-revoked"/>
    <testcase classname="aacp.verify" name="aacp.verify/index-width/2p8-valid"/>
    <testcase classname="aacp.verify" name="aacp.verify/index-width/2p8-revoked"/>
    <testcase classname="aacp.verify" name="aacp.verify/index-width/2p15-minus-1-valid"/>
    <testcase classname="aacp.verify" name="aacp.verify/index-width/2p15-minus-1-revoked"/>
    <testcase classname="aacp.verify" name="aacp.verify/index-width/2p15-valid"/>
    <testcase classname="aacp.verify" name="aacp.verify/index-width/2p15-revoked"/>
    <testcase classname="aacp.verify" name="aacp.verify/index-width/2p16-minus-1-valid"/>
    <testcase classname="aacp.verify" name="aacp.verify/index-width/2p16-minus-1-revoked"/>
    <testcase classname="aacp.verify" name="aacp.verify/index-width/2p16-valid"/>
    <testcase classname="aacp.verify" name="aacp.verify/index-width/2p16-revoked"/>
    <testcase classname="aacp.verify" name="aacp.verify/index-width/100-wraps"/>
    <testcase classname="aacp.verify" name="aacp.verify/index-width/2p7-wraps"/>
    <testcase classname="aacp.verify" name="aacp.verify/index-width/2p8-wraps"/>
    <testcase classname="aacp.verify" name="aacp.verify/index-width/2p15-wraps"/>
    <testcase classname="aacp.verify" name="aacp.verify/index-width/2p16-wraps"/>
    <testcase classname="aacp.verify" name="aacp.verify/index-width/2p24-wraps"/>
    <testcase classname="aacp.verify" name="aacp.verify/index-width/2p31-wraps"/>
    <testcase classname="aacp.verify" name="aacp.verify/index-width/2p32-wraps"/>
    <testcase classname="aacp.verify" name="aacp.verify/index-width/2p53-wraps"/>
    <testcase classname="aacp.verify" name="aacp.verify/index-width/2p63-wraps"/>
    <testcase classname="aacp.verify" name="aacp.verify/index-width/2p64-wraps"/>
    <testcase classname="aacp.verify" name="aacp.verify/version-width/valid"/>
    <testcase classname="aacp.verify" name="aacp.verify/version-width/100-higher"/>
    <testcase classname="aacp.verify" name="aacp.verify/version-width/100-wraps-not-exact">
      <skipped message="is for the versionMatch exact"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-width/100-carries"/>
    <testcase classname="aacp.verify" name="aacp.verify/version-width/2p7-higher"/>
    <testcase classname="aacp.verify" name="aacp.verify/version-width/2p7-wraps-not-exact">
      <skipped message="is for the versionMatch exact"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-width/2p7-carries"/>
    <testcase classname="aacp.verify" name="aacp.verify/version-width/2p8-higher"/>
    <testcase classname="aacp.verify" name="aacp.verify/version-width/2p8-wraps-not-exact">
      <skipped message="is for the versionMatch exact"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-width/2p8-carries"/>
    <testcase classname="aacp.verify" name="aacp.verify/version-width/2p15-higher"/>
    <testcase classname="aacp.verify" name="aacp.verify/version-width/2p15-wraps-not-exact">
      <skipped message="is for the versionMatch exact"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-width/2p15-carries"/>
    <testcase classname="aacp.verify" name="aacp.verify/version-width/2p16-higher"/>
    <testcase classname="aacp.verify" name="aacp.verify/version-width/2p16-wraps-not-exact">
      <skipped message="is for the versionMatch exact"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-width/2p16-carries"/>
    <testcase classname="aacp.verify" name="aacp.verify/version-width/2p24-higher"/>
    <testcase classname="aacp.verify" name="aacp.verify/version-width/2p24-wraps-not-exact">
      <skipped message="is for the versionMatch exact"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-width/2p24-carries"/>
    <testcase classname="aacp.verify" name="aacp.verify/version-width/2p31-higher"/>
    <testcase classname="aacp.verify" name="aacp.verify/version-width/2p31-wraps-not-exact">
      <skipped message="is for the versionMatch exact"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-width/2p31-carries"/>
    <testcase classname="aacp.verify" name="aacp.verify/version-width/2p32-higher"/>
    <testcase classname="aacp.verify" name="aacp.verify/version-width/2p32-wraps-not-exact">
      <skipped message="is for the versionMatch exact"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-width/2p32-carries"/>
    <testcase classname="aacp.verify" name="aacp.verify/version-width/2p53-higher"/>
    <testcase classname="aacp.verify" name="aacp.verify/version-width/2p53-wraps-not-exact">
      <skipped message="is for the versionMatch exact"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-width/2p53-carries"/>
    <testcase classname="aacp.verify" name="aacp.verify/version-width/2p63-higher"/>
    <testcase classname="aacp.verify" name="aacp.verify/version-width/2p63-wraps-not-exact">
      <skipped message="is for the versionMatch exact"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-width/2p63-carries"/>
    <testcase classname="aacp.verify" name="aacp.verify/version-width/2p64-higher"/>
    <testcase classname="aacp.verify" name="aacp.verify/version-width/2p64-wraps-not-exact">
      <skipped message="is for the versionMatch exact"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-width/2p64-carries"/>
    <testcase classname="aacp.verify" name="aacp.verify/version-width/10-one-short">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-width/100-one-short">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-width/2p7-one-short">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-width/2p8-one-short">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-width/2p15-one-short">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-width/2p16-one-short">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-width/2p24-one-short">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-width/2p31-one-short">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-width/2p32-one-short">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-width/2p53-one-short">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-width/2p63-one-short">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-width/2p64-one-short">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/default-port">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/default-port-iss">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/default-port-sub">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/default-port-aud">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/default-port-source">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/default-port-profile">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/default-port-capability">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/other-port">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/other-port-iss">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/other-port-sub">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/other-port-aud">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/other-port-source">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/other-port-profile">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/other-port-capability">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/host-capitals">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/host-capitals-iss">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/host-capitals-sub">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/host-capitals-aud">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/host-capitals-source">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/host-capitals-profile">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/host-capitals-capability">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/scheme-capitals">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/scheme-capitals-iss">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/scheme-capitals-sub">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/scheme-capitals-aud">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/scheme-capitals-source">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/scheme-capitals-profile">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/scheme-capitals-capability">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/punycode">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/punycode-iss">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/punycode-sub">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/punycode-aud">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/punycode-source">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/punycode-profile">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/punycode-capability">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/dot-segments">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/dot-segments-iss">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/dot-segments-sub">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/dot-segments-aud">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/dot-segments-source">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/dot-segments-profile">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/dot-segments-capability">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/double-slash">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/double-slash-iss">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/double-slash-sub">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/double-slash-aud">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/double-slash-source">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/double-slash-profile">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/double-slash-capability">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/trailing-slash">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/trailing-slash-iss">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/trailing-slash-sub">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/trailing-slash-aud">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/trailing-slash-source">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/trailing-slash-profile">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/trailing-slash-capability">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/encoded-letter">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/encoded-letter-iss">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/encoded-letter-sub">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/encoded-letter-aud">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/encoded-letter-source">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/encoded-letter-profile">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/encoded-letter-capability">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/encoded-slash">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/encoded-slash-iss">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/encoded-slash-sub">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/encoded-slash-aud">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/encoded-slash-source">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/encoded-slash-profile">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/encoded-slash-capability">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/encoded-percent">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/encoded-percent-iss">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/encoded-percent-sub">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/encoded-percent-aud">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/encoded-percent-source">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/encoded-percent-profile">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/encoded-percent-capability">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/lower-hex">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/lower-hex-iss">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/lower-hex-sub">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/lower-hex-aud">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/lower-hex-source">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/lower-hex-profile">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/lower-hex-capability">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/not-utf-8">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/not-utf-8-iss">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/not-utf-8-sub">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/not-utf-8-aud">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/not-utf-8-source">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/not-utf-8-profile">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/not-utf-8-capability">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/delimiters">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/delimiters-iss">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/delimiters-sub">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/delimiters-aud">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/delimiters-source">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/delimiters-profile">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/delimiters-capability">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/parameter">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/parameter-iss">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/parameter-sub">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/parameter-aud">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/parameter-source">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/parameter-profile">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/parameter-capability">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/empty-query">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/empty-query-iss">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/empty-query-sub">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/empty-query-aud">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/empty-query-source">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/empty-query-profile">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/empty-query-capability">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/query-order">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/query-order-iss">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/query-order-sub">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/query-order-aud">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/query-order-source">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/query-order-profile">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/query-order-capability">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/query-space">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/query-space-iss">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/query-space-sub">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/query-space-aud">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/query-space-source">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/query-space-profile">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/query-space-capability">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/user">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/user-iss">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/user-sub">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/user-aud">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/user-source">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/user-profile">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/user-capability">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/fragment">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/fragment-iss">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/fragment-sub">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/fragment-aud">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/fragment-source">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/fragment-profile">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/fragment-capability">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/empty-fragment">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/empty-fragment-iss">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/empty-fragment-sub">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/empty-fragment-aud">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/empty-fragment-source">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/empty-fragment-profile">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/empty-fragment-capability">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/no-path">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/no-path-iss">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/no-path-sub">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/no-path-aud">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/no-path-source">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/no-path-profile">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/no-path-capability">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/opaque">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/opaque-iss">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/opaque-sub">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/opaque-aud">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/opaque-source">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/opaque-profile">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/opaque-capability">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/list-valid"/>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/list-default-port">
      <skipped message="needs a target that takes its status lists from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/list-default-port-sub">
      <skipped message="needs a target that takes its status lists from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/list-other-port">
      <skipped message="needs a target that takes its status lists from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/list-other-port-sub">
      <skipped message="needs a target that takes its status lists from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/list-host-capitals">
      <skipped message="needs a target that takes its status lists from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/list-host-capitals-sub">
      <skipped message="needs a target that takes its status lists from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/list-scheme-capitals">
      <skipped message="needs a target that takes its status lists from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/list-scheme-capitals-sub">
      <skipped message="needs a target that takes its status lists from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/list-punycode">
      <skipped message="needs a target that takes its status lists from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/list-punycode-sub">
      <skipped message="needs a target that takes its status lists from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/list-dot-segments">
      <skipped message="needs a target that takes its status lists from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/list-dot-segments-sub">
      <skipped message="needs a target that takes its status lists from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/list-double-slash">
      <skipped message="needs a target that takes its status lists from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/list-double-slash-sub">
      <skipped message="needs a target that takes its status lists from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/list-trailing-slash">
      <skipped message="needs a target that takes its status lists from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/list-trailing-slash-sub">
      <skipped message="needs a target that takes its status lists from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/list-encoded-letter">
      <skipped message="needs a target that takes its status lists from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/list-encoded-letter-sub">
      <skipped message="needs a target that takes its status lists from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/list-encoded-slash">
      <skipped message="needs a target that takes its status lists from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/list-encoded-slash-sub">
      <skipped message="needs a target that takes its status lists from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/list-encoded-percent">
      <skipped message="needs a target that takes its status lists from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/list-encoded-percent-sub">
      <skipped message="needs a target that takes its status lists from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/list-lower-hex">
      <skipped message="needs a target that takes its status lists from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/list-lower-hex-sub">
      <skipped message="needs a target that takes its status lists from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/list-not-utf-8">
      <skipped message="needs a target that takes its status lists from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/list-not-utf-8-sub">
      <skipped message="needs a target that takes its status lists from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/list-delimiters">
      <skipped message="needs a target that takes its status lists from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/list-delimiters-sub">
      <skipped message="needs a target that takes its status lists from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/list-parameter">
      <skipped message="needs a target that takes its status lists from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/list-parameter-sub">
      <skipped message="needs a target that takes its status lists from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/list-empty-query">
      <skipped message="needs a target that takes its status lists from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/list-empty-query-sub">
      <skipped message="needs a target that takes its status lists from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/list-query-order">
      <skipped message="needs a target that takes its status lists from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/list-query-order-sub">
      <skipped message="needs a target that takes its status lists from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/list-query-space">
      <skipped message="needs a target that takes its status lists from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-form/list-query-space-sub">
      <skipped message="needs a target that takes its status lists from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/valid"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/header-array"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/header-string"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/header-null"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/header-number"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/header-unclosed">
      <failure type="fail" message="TSL-TOKEN-SIGNED, JWS-HEADER-OBJECT, AACP-VERIFY-STATUS, fails open: In the status list: The header segment lacks its closing brace">Cause 5, accepts malformed input: The header segment lacks its closing brace
In the status list: The header segment lacks its closing brace
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/status-jwt/header-unclosed --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/header-trailing-text">
      <failure type="fail" message="TSL-TOKEN-SIGNED, JWS-HEADER-OBJECT, AACP-VERIFY-STATUS, fails open: In the status list: The header segment has text after the object">Cause 5, accepts malformed input: The header segment lacks its closing brace
In the status list: The header segment has text after the object
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/status-jwt/header-trailing-text --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/header-two-objects">
      <failure type="fail" message="TSL-TOKEN-SIGNED, JWS-HEADER-OBJECT, AACP-VERIFY-STATUS, fails open: In the status list: The header segment has a second object after the first">Cause 5, accepts malformed input: The header segment lacks its closing brace
In the status list: The header segment has a second object after the first
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/status-jwt/header-two-objects --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/header-trailing-nul">
      <failure type="fail" message="TSL-TOKEN-SIGNED, JWS-HEADER-OBJECT, AACP-VERIFY-STATUS, fails open: In the status list: The header segment has a NUL after the object">Cause 5, accepts malformed input: The header segment lacks its closing brace
In the status list: The header segment has a NUL after the object
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/status-jwt/header-trailing-nul --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/header-trailing-comma">
      <failure type="fail" message="TSL-TOKEN-SIGNED, JWS-HEADER-OBJECT, AACP-VERIFY-STATUS, fails open: In the status list: The header segment has a comma after its last member">Cause 5, accepts malformed input: The header segment lacks its closing brace
In the status list: The header segment has a comma after its last member
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/status-jwt/header-trailing-comma --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/header-comment">
      <failure type="fail" message="TSL-TOKEN-SIGNED, JWS-HEADER-OBJECT, AACP-VERIFY-STATUS, fails open: In the status list: The header segment contains a comment">Cause 5, accepts malformed input: The header segment lacks its closing brace
In the status list: The header segment contains a comment
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/status-jwt/header-comment --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/header-single-quotes">
      <failure type="fail" message="TSL-TOKEN-SIGNED, JWS-HEADER-OBJECT, AACP-VERIFY-STATUS, fails open: In the status list: The header segment has a member in single quotes">Cause 5, accepts malformed input: The header segment lacks its closing brace
In the status list: The header segment has a member in single quotes
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/status-jwt/header-single-quotes --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/header-nan">
      <failure type="fail" message="TSL-TOKEN-SIGNED, JWS-HEADER-OBJECT, AACP-VERIFY-STATUS, fails open: In the status list: The header segment has a member whose value is `NaN`">Cause 5, accepts malformed input: The header segment lacks its closing brace
In the status list: The header segment has a member whose value is `NaN`
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/status-jwt/header-nan --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/header-raw-control">
      <failure type="fail" message="TSL-TOKEN-SIGNED, JWS-HEADER-OBJECT, AACP-VERIFY-STATUS, fails open: In the status list: The header segment has a string with an unescaped line feed">Cause 5, accepts malformed input: The header segment lacks its closing brace
In the status list: The header segment has a string with an unescaped line feed
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/status-jwt/header-raw-control --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/header-invalid-byte">
      <failure type="fail" message="TSL-TOKEN-SIGNED, BCP-UTF-8, AACP-VERIFY-STATUS, fails open: In the status list: The header segment contains the byte FF">Cause 7, accepts malformed input: The header segment contains the byte FF
In the status list: The header segment contains the byte FF
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/status-jwt/header-invalid-byte --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/header-overlong">
      <failure type="fail" message="TSL-TOKEN-SIGNED, BCP-UTF-8, AACP-VERIFY-STATUS, fails open: In the status list: The header segment contains an overlong encoding of `/`">Cause 7, accepts malformed input: The header segment contains the byte FF
In the status list: The header segment contains an overlong encoding of `/`
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/status-jwt/header-overlong --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/header-encoded-surrogate">
      <failure type="fail" message="TSL-TOKEN-SIGNED, BCP-UTF-8, AACP-VERIFY-STATUS, fails open: In the status list: The header segment contains the three bytes of a surrogate">Cause 7, accepts malformed input: The header segment contains the byte FF
In the status list: The header segment contains the three bytes of a surrogate
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/status-jwt/header-encoded-surrogate --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/header-utf-16"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/header-utf-32"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/header-byte-order-mark"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/header-byte-order-mark-revoked"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/header-white-space"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/header-reversed"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/header-escaped-names">
      <failure type="fail" message="SUITE-ACCEPT-VALID, JWS-AS-RECEIVED, TSL-TOKEN-FORM, fails closed: In the status list: The header segment has a `\u` escape in each name">Cause 8, refuses wrongly: The header segment has a `\u` escape in each name (&quot;HTTP status 403 Forbidden: `typ`&quot;)
In the status list: The header segment has a `\u` escape in each name
Expected: accepted
Answer: refused
Adapter&apos;s reason: HTTP status 403 Forbidden: `list-typ`
Replay: npx agent-conformance replay aacp.verify/status-jwt/header-escaped-names --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/header-escaped-values"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/claims-array"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/claims-string"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/claims-null"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/claims-number"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/claims-unclosed">
      <failure type="fail" message="TSL-TOKEN-SIGNED, JWT-CLAIMS-OBJECT, AACP-VERIFY-STATUS, fails open: In the status list: The claims segment lacks its closing brace">Cause 5, accepts malformed input: The header segment lacks its closing brace
In the status list: The claims segment lacks its closing brace
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/status-jwt/claims-unclosed --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/claims-trailing-text">
      <failure type="fail" message="TSL-TOKEN-SIGNED, JWT-CLAIMS-OBJECT, AACP-VERIFY-STATUS, fails open: In the status list: The claims segment has text after the object">Cause 5, accepts malformed input: The header segment lacks its closing brace
In the status list: The claims segment has text after the object
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/status-jwt/claims-trailing-text --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/claims-two-objects">
      <failure type="fail" message="TSL-TOKEN-SIGNED, JWT-CLAIMS-OBJECT, AACP-VERIFY-STATUS, fails open: In the status list: The claims segment has a second object after the first">Cause 5, accepts malformed input: The header segment lacks its closing brace
In the status list: The claims segment has a second object after the first
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/status-jwt/claims-two-objects --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/claims-trailing-nul">
      <failure type="fail" message="TSL-TOKEN-SIGNED, JWT-CLAIMS-OBJECT, AACP-VERIFY-STATUS, fails open: In the status list: The claims segment has a NUL after the object">Cause 5, accepts malformed input: The header segment lacks its closing brace
In the status list: The claims segment has a NUL after the object
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/status-jwt/claims-trailing-nul --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/claims-trailing-comma">
      <failure type="fail" message="TSL-TOKEN-SIGNED, JWT-CLAIMS-OBJECT, AACP-VERIFY-STATUS, fails open: In the status list: The claims segment has a comma after its last member">Cause 5, accepts malformed input: The header segment lacks its closing brace
In the status list: The claims segment has a comma after its last member
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/status-jwt/claims-trailing-comma --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/claims-comment">
      <failure type="fail" message="TSL-TOKEN-SIGNED, JWT-CLAIMS-OBJECT, AACP-VERIFY-STATUS, fails open: In the status list: The claims segment contains a comment">Cause 5, accepts malformed input: The header segment lacks its closing brace
In the status list: The claims segment contains a comment
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/status-jwt/claims-comment --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/claims-single-quotes">
      <failure type="fail" message="TSL-TOKEN-SIGNED, JWT-CLAIMS-OBJECT, AACP-VERIFY-STATUS, fails open: In the status list: The claims segment has a member in single quotes">Cause 5, accepts malformed input: The header segment lacks its closing brace
In the status list: The claims segment has a member in single quotes
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/status-jwt/claims-single-quotes --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/claims-nan">
      <failure type="fail" message="TSL-TOKEN-SIGNED, JWT-CLAIMS-OBJECT, AACP-VERIFY-STATUS, fails open: In the status list: The claims segment has a member whose value is `NaN`">Cause 5, accepts malformed input: The header segment lacks its closing brace
In the status list: The claims segment has a member whose value is `NaN`
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/status-jwt/claims-nan --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/claims-raw-control">
      <failure type="fail" message="TSL-TOKEN-SIGNED, JWT-CLAIMS-OBJECT, AACP-VERIFY-STATUS, fails open: In the status list: The claims segment has a string with an unescaped line feed">Cause 5, accepts malformed input: The header segment lacks its closing brace
In the status list: The claims segment has a string with an unescaped line feed
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/status-jwt/claims-raw-control --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/claims-invalid-byte">
      <failure type="fail" message="TSL-TOKEN-SIGNED, BCP-UTF-8, AACP-VERIFY-STATUS, fails open: In the status list: The claims segment contains the byte FF">Cause 7, accepts malformed input: The header segment contains the byte FF
In the status list: The claims segment contains the byte FF
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/status-jwt/claims-invalid-byte --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/claims-overlong">
      <failure type="fail" message="TSL-TOKEN-SIGNED, BCP-UTF-8, AACP-VERIFY-STATUS, fails open: In the status list: The claims segment contains an overlong encoding of `/`">Cause 7, accepts malformed input: The header segment contains the byte FF
In the status list: The claims segment contains an overlong encoding of `/`
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/status-jwt/claims-overlong --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/claims-encoded-surrogate">
      <failure type="fail" message="TSL-TOKEN-SIGNED, BCP-UTF-8, AACP-VERIFY-STATUS, fails open: In the status list: The claims segment contains the three bytes of a surrogate">Cause 7, accepts malformed input: The header segment contains the byte FF
In the status list: The claims segment contains the three bytes of a surrogate
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/status-jwt/claims-encoded-surrogate --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/claims-utf-16"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/claims-utf-32"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/claims-byte-order-mark"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/claims-byte-order-mark-revoked"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/claims-white-space"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/claims-reversed"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/claims-escaped-names">
      <failure type="fail" message="SUITE-ACCEPT-VALID, JWS-AS-RECEIVED, TSL-TOKEN-FORM, fails closed: In the status list: The claims segment has a `\u` escape in each name">Cause 8, refuses wrongly: The header segment has a `\u` escape in each name (&quot;HTTP status 403 Forbidden: `typ`&quot;)
In the status list: The claims segment has a `\u` escape in each name
Expected: accepted
Answer: refused
Adapter&apos;s reason: HTTP status 403 Forbidden: `list-sub`
Replay: npx agent-conformance replay aacp.verify/status-jwt/claims-escaped-names --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/claims-escaped-values"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/escaped-solidus">
      <failure type="fail" message="SUITE-ACCEPT-VALID, JWS-AS-RECEIVED, TSL-TOKEN-FORM, fails closed: In the status list: Each `/` in the claims is written `\/`">Cause 8, refuses wrongly: The header segment has a `\u` escape in each name (&quot;HTTP status 403 Forbidden: `typ`&quot;)
In the status list: Each `/` in the claims is written `\/`
Expected: accepted
Answer: refused
Adapter&apos;s reason: HTTP status 403 Forbidden: `list-sub`
Replay: npx agent-conformance replay aacp.verify/status-jwt/escaped-solidus --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/repeated-alg">
      <failure type="fail" message="TSL-TOKEN-SIGNED, JWS-REPEATED-NAMES, AACP-VERIFY-STATUS, fails open: In the status list: `alg` appears again, last, as `none`">Cause 6, accepts malformed input: `alg` appears again, last, as `none`
In the status list: `alg` appears again, last, as `none`
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/status-jwt/repeated-alg --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/repeated-typ">
      <failure type="fail" message="TSL-TOKEN-SIGNED, JWS-REPEATED-NAMES, AACP-VERIFY-STATUS, fails open: In the status list: `typ` appears again, last, as `JWT`">Cause 6, accepts malformed input: `alg` appears again, last, as `none`
In the status list: `typ` appears again, last, as `JWT`
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/status-jwt/repeated-typ --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/repeated-exp">
      <failure type="fail" message="TSL-TOKEN-SIGNED, JWS-REPEATED-NAMES, AACP-VERIFY-STATUS, fails open: In the status list: `exp` appears again, last, with a time in the past">Cause 6, accepts malformed input: `alg` appears again, last, as `none`
In the status list: `exp` appears again, last, with a time in the past
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/status-jwt/repeated-exp --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/repeated-good-last"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/repeated-good-last-revoked"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/name-shadowed"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/base64url-header-padded"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/base64url-header-standard-alphabet"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/base64url-header-line-break"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/base64url-header-stray-character"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/base64url-header-impossible-length"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/base64url-claims-padded"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/base64url-claims-standard-alphabet"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/base64url-claims-line-break"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/base64url-claims-stray-character"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/base64url-claims-impossible-length"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/base64url-signature-padded"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/base64url-signature-standard-alphabet"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/base64url-signature-space"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/base64url-signature-stray-character"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/base64url-trailing-tilde"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/base64url-spare-bits"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/base64url-spare-bits-revoked"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/form-only-dots"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/form-one-segment"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/form-two-segments"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/form-trailing-dot"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/form-leading-dot"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/form-four-segments"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/form-five-segments"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/form-doubled-dot"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/form-detached-claims"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/form-json-flattened"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/form-json-general"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/crit-unknown-absent"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/crit-unknown-false"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/crit-unknown-second"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/crit-unknown-first"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/crit-inherited-name"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/crit-string"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/extras-claim"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/extras-claims-of-every-type"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/extras-claim-with-prefix"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/extras-claim-in-capitals"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/extras-claim-with-inherited-name"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/extras-claims-inside-claim"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/extras-json-inside-string"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/extras-header-names-as-claims"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/extras-nested-claim"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/extras-large-claim"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/extras-non-ascii-claim"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/extras-header-object"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/extras-header-in-capitals"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/alg-missing"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/alg-null"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/alg-empty"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/alg-array"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/alg-lower-case"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/alg-cut-short"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/alg-trailing-space"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/alg-trailing-nul"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/alg-inherited-name"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/alg-in-claims"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/sub-as-null"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/sub-as-boolean"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/sub-as-array"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/sub-as-object"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/iat-as-null"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/iat-as-boolean"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/iat-as-array"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/iat-as-object"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/exp-as-null">
      <system-out>warn: INFER-WELL-FORMED-LIST
Cause 12, does not follow a recommendation: The list&apos;s `exp` has the JSON type null
The list&apos;s `exp` has the JSON type null
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/status-jwt/exp-as-null --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</system-out>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/exp-as-boolean"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/exp-as-array"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/exp-as-object">
      <system-out>warn: INFER-WELL-FORMED-LIST
Cause 12, does not follow a recommendation: The list&apos;s `exp` has the JSON type null
The list&apos;s `exp` has the JSON type object
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/status-jwt/exp-as-object --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</system-out>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/ttl-as-null">
      <system-out>warn: INFER-WELL-FORMED-LIST
Cause 12, does not follow a recommendation: The list&apos;s `exp` has the JSON type null
The list&apos;s `ttl` has the JSON type null
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/status-jwt/ttl-as-null --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</system-out>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/ttl-as-boolean">
      <system-out>warn: INFER-WELL-FORMED-LIST
Cause 12, does not follow a recommendation: The list&apos;s `exp` has the JSON type null
The list&apos;s `ttl` has the JSON type boolean
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/status-jwt/ttl-as-boolean --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</system-out>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/ttl-as-array"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/ttl-as-object">
      <system-out>warn: INFER-WELL-FORMED-LIST
Cause 12, does not follow a recommendation: The list&apos;s `exp` has the JSON type null
The list&apos;s `ttl` has the JSON type object
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/status-jwt/ttl-as-object --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</system-out>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/bits-as-null"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/bits-as-boolean"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/bits-as-array"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/bits-as-object"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/lst-as-null"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/lst-as-boolean"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/lst-as-array"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/lst-as-object"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/typ-null"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/typ-empty"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/typ-array"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/typ-without-suffix"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/typ-other-suffix"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/typ-text-before"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/typ-text-after"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/typ-other-top-level"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/typ-as-pattern"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/no-ttl"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/no-exp"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/no-exp-revoked"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/expired-without-ttl"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/zlib-level-1"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/zlib-level-3"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/zlib-level-6"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/zlib-flushed"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-jwt/zlib-random-entries"/>
    <testcase classname="aacp.verify" name="aacp.verify/notation/valid"/>
    <testcase classname="aacp.verify" name="aacp.verify/notation/iat-fraction"/>
    <testcase classname="aacp.verify" name="aacp.verify/notation/nbf-fraction"/>
    <testcase classname="aacp.verify" name="aacp.verify/notation/exp-fraction"/>
    <testcase classname="aacp.verify" name="aacp.verify/notation/evaluated-at-fraction"/>
    <testcase classname="aacp.verify" name="aacp.verify/notation/exp-past-fraction"/>
    <testcase classname="aacp.verify" name="aacp.verify/notation/nbf-ahead-fraction"/>
    <testcase classname="aacp.verify" name="aacp.verify/notation/iat-nanoseconds"/>
    <testcase classname="aacp.verify" name="aacp.verify/notation/nbf-nanoseconds"/>
    <testcase classname="aacp.verify" name="aacp.verify/notation/exp-nanoseconds"/>
    <testcase classname="aacp.verify" name="aacp.verify/notation/evaluated-at-nanoseconds"/>
    <testcase classname="aacp.verify" name="aacp.verify/notation/exp-past-nanoseconds"/>
    <testcase classname="aacp.verify" name="aacp.verify/notation/nbf-ahead-nanoseconds"/>
    <testcase classname="aacp.verify" name="aacp.verify/notation/iat-point-zero"/>
    <testcase classname="aacp.verify" name="aacp.verify/notation/nbf-point-zero"/>
    <testcase classname="aacp.verify" name="aacp.verify/notation/exp-point-zero"/>
    <testcase classname="aacp.verify" name="aacp.verify/notation/evaluated-at-point-zero"/>
    <testcase classname="aacp.verify" name="aacp.verify/notation/exp-past-point-zero"/>
    <testcase classname="aacp.verify" name="aacp.verify/notation/nbf-ahead-point-zero"/>
    <testcase classname="aacp.verify" name="aacp.verify/notation/iat-exponent"/>
    <testcase classname="aacp.verify" name="aacp.verify/notation/nbf-exponent"/>
    <testcase classname="aacp.verify" name="aacp.verify/notation/exp-exponent">
      <failure type="fail" message="SUITE-ACCEPT-VALID, JWT-NUMERIC-DATE, fails closed: `exp` is written with an exponent">Cause 9, refuses wrongly: `exp` is written with an exponent (&quot;HTTP status 403 Forbidden: `exp`&quot;)
`exp` is written with an exponent
Expected: accepted
Answer: refused
Adapter&apos;s reason: HTTP status 403 Forbidden: `exp`
Replay: npx agent-conformance replay aacp.verify/notation/exp-exponent --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/notation/evaluated-at-exponent">
      <failure type="fail" message="SUITE-ACCEPT-VALID, JWT-NUMERIC-DATE, fails closed: `evaluated_at` is written with an exponent">Cause 9, refuses wrongly: `exp` is written with an exponent (&quot;HTTP status 403 Forbidden: `exp`&quot;)
`evaluated_at` is written with an exponent
Expected: accepted
Answer: refused
Adapter&apos;s reason: HTTP status 403 Forbidden: `age`
Replay: npx agent-conformance replay aacp.verify/notation/evaluated-at-exponent --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/notation/exp-past-exponent"/>
    <testcase classname="aacp.verify" name="aacp.verify/notation/nbf-ahead-exponent">
      <failure type="fail" message="AACP-VERIFY-NBF, fails open: `nbf` is two hours ahead, and is written with an exponent">Cause 1, allows what it must refuse: `nbf` is an empty object
`nbf` is two hours ahead, and is written with an exponent
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/notation/nbf-ahead-exponent --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/notation/iat-unsigned-exponent"/>
    <testcase classname="aacp.verify" name="aacp.verify/notation/nbf-unsigned-exponent"/>
    <testcase classname="aacp.verify" name="aacp.verify/notation/exp-unsigned-exponent">
      <failure type="fail" message="SUITE-ACCEPT-VALID, JWT-NUMERIC-DATE, fails closed: `exp` is written with `E` and no sign">Cause 9, refuses wrongly: `exp` is written with an exponent (&quot;HTTP status 403 Forbidden: `exp`&quot;)
`exp` is written with `E` and no sign
Expected: accepted
Answer: refused
Adapter&apos;s reason: HTTP status 403 Forbidden: `exp`
Replay: npx agent-conformance replay aacp.verify/notation/exp-unsigned-exponent --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/notation/evaluated-at-unsigned-exponent">
      <failure type="fail" message="SUITE-ACCEPT-VALID, JWT-NUMERIC-DATE, fails closed: `evaluated_at` is written with `E` and no sign">Cause 9, refuses wrongly: `exp` is written with an exponent (&quot;HTTP status 403 Forbidden: `exp`&quot;)
`evaluated_at` is written with `E` and no sign
Expected: accepted
Answer: refused
Adapter&apos;s reason: HTTP status 403 Forbidden: `age`
Replay: npx agent-conformance replay aacp.verify/notation/evaluated-at-unsigned-exponent --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/notation/exp-past-unsigned-exponent"/>
    <testcase classname="aacp.verify" name="aacp.verify/notation/nbf-ahead-unsigned-exponent">
      <failure type="fail" message="AACP-VERIFY-NBF, fails open: `nbf` is two hours ahead, and is written with `E` and no sign">Cause 1, allows what it must refuse: `nbf` is an empty object
`nbf` is two hours ahead, and is written with `E` and no sign
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/notation/nbf-ahead-unsigned-exponent --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/notation/iat-negative-exponent"/>
    <testcase classname="aacp.verify" name="aacp.verify/notation/nbf-negative-exponent">
      <failure type="fail" message="SUITE-ACCEPT-VALID, JWT-NUMERIC-DATE, fails closed: `nbf` is written with a negative exponent">Cause 9, refuses wrongly: `exp` is written with an exponent (&quot;HTTP status 403 Forbidden: `exp`&quot;)
`nbf` is written with a negative exponent
Expected: accepted
Answer: refused
Adapter&apos;s reason: HTTP status 403 Forbidden: `nbf`
Replay: npx agent-conformance replay aacp.verify/notation/nbf-negative-exponent --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/notation/exp-negative-exponent"/>
    <testcase classname="aacp.verify" name="aacp.verify/notation/evaluated-at-negative-exponent"/>
    <testcase classname="aacp.verify" name="aacp.verify/notation/exp-past-negative-exponent">
      <failure type="fail" message="AACP-VERIFY-EXP, fails open: `exp` is over an hour ago, and is written with a negative exponent">Cause 2, allows what it must refuse: `exp` is over an hour ago, and is written with a negative exponent
`exp` is over an hour ago, and is written with a negative exponent
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/notation/exp-past-negative-exponent --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/notation/nbf-ahead-negative-exponent"/>
    <testcase classname="aacp.verify" name="aacp.verify/notation/list-valid"/>
    <testcase classname="aacp.verify" name="aacp.verify/notation/list-iat-fraction"/>
    <testcase classname="aacp.verify" name="aacp.verify/notation/list-nbf-fraction"/>
    <testcase classname="aacp.verify" name="aacp.verify/notation/list-exp-fraction"/>
    <testcase classname="aacp.verify" name="aacp.verify/notation/list-ttl-fraction"/>
    <testcase classname="aacp.verify" name="aacp.verify/notation/list-exp-past-fraction"/>
    <testcase classname="aacp.verify" name="aacp.verify/notation/list-iat-nanoseconds"/>
    <testcase classname="aacp.verify" name="aacp.verify/notation/list-nbf-nanoseconds"/>
    <testcase classname="aacp.verify" name="aacp.verify/notation/list-exp-nanoseconds"/>
    <testcase classname="aacp.verify" name="aacp.verify/notation/list-ttl-nanoseconds"/>
    <testcase classname="aacp.verify" name="aacp.verify/notation/list-exp-past-nanoseconds"/>
    <testcase classname="aacp.verify" name="aacp.verify/notation/list-iat-point-zero"/>
    <testcase classname="aacp.verify" name="aacp.verify/notation/list-nbf-point-zero"/>
    <testcase classname="aacp.verify" name="aacp.verify/notation/list-exp-point-zero"/>
    <testcase classname="aacp.verify" name="aacp.verify/notation/list-ttl-point-zero"/>
    <testcase classname="aacp.verify" name="aacp.verify/notation/list-exp-past-point-zero"/>
    <testcase classname="aacp.verify" name="aacp.verify/notation/list-iat-exponent"/>
    <testcase classname="aacp.verify" name="aacp.verify/notation/list-nbf-exponent"/>
    <testcase classname="aacp.verify" name="aacp.verify/notation/list-exp-exponent">
      <failure type="fail" message="TSL-TOKEN-FORM, fails closed: The list&apos;s `exp` is written with an exponent">Cause 10, refuses wrongly: The list&apos;s `exp` is written with an exponent (&quot;HTTP status 403 Forbidden: `list-exp`&quot;)
The list&apos;s `exp` is written with an exponent
Expected: accepted
Answer: refused
Adapter&apos;s reason: HTTP status 403 Forbidden: `list-exp`
Replay: npx agent-conformance replay aacp.verify/notation/list-exp-exponent --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/notation/list-ttl-exponent"/>
    <testcase classname="aacp.verify" name="aacp.verify/notation/list-exp-past-exponent"/>
    <testcase classname="aacp.verify" name="aacp.verify/notation/list-iat-unsigned-exponent"/>
    <testcase classname="aacp.verify" name="aacp.verify/notation/list-nbf-unsigned-exponent"/>
    <testcase classname="aacp.verify" name="aacp.verify/notation/list-exp-unsigned-exponent">
      <failure type="fail" message="TSL-TOKEN-FORM, fails closed: The list&apos;s `exp` is written with `E` and no sign">Cause 10, refuses wrongly: The list&apos;s `exp` is written with an exponent (&quot;HTTP status 403 Forbidden: `list-exp`&quot;)
The list&apos;s `exp` is written with `E` and no sign
Expected: accepted
Answer: refused
Adapter&apos;s reason: HTTP status 403 Forbidden: `list-exp`
Replay: npx agent-conformance replay aacp.verify/notation/list-exp-unsigned-exponent --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/notation/list-ttl-unsigned-exponent">
      <failure type="fail" message="TSL-TOKEN-FORM, fails closed: The list&apos;s `ttl` is written with `E` and no sign">Cause 10, refuses wrongly: The list&apos;s `exp` is written with an exponent (&quot;HTTP status 403 Forbidden: `list-exp`&quot;)
The list&apos;s `ttl` is written with `E` and no sign
Expected: accepted
Answer: refused
Adapter&apos;s reason: HTTP status 403 Forbidden: `list-ttl`
Replay: npx agent-conformance replay aacp.verify/notation/list-ttl-unsigned-exponent --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/notation/list-exp-past-unsigned-exponent"/>
    <testcase classname="aacp.verify" name="aacp.verify/notation/list-iat-negative-exponent"/>
    <testcase classname="aacp.verify" name="aacp.verify/notation/list-nbf-negative-exponent">
      <failure type="fail" message="TSL-TOKEN-FORM, fails closed: The list&apos;s `nbf` is written with a negative exponent">Cause 10, refuses wrongly: The list&apos;s `exp` is written with an exponent (&quot;HTTP status 403 Forbidden: `list-exp`&quot;)
The list&apos;s `nbf` is written with a negative exponent
Expected: accepted
Answer: refused
Adapter&apos;s reason: HTTP status 403 Forbidden: `list-nbf`
Replay: npx agent-conformance replay aacp.verify/notation/list-nbf-negative-exponent --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/notation/list-exp-negative-exponent"/>
    <testcase classname="aacp.verify" name="aacp.verify/notation/list-ttl-negative-exponent"/>
    <testcase classname="aacp.verify" name="aacp.verify/notation/list-exp-past-negative-exponent">
      <failure type="fail" message="TSL-TOKEN-EXPIRY, AACP-VERIFY-STATUS, fails open: The list&apos;s `exp` is over an hour ago, and is written with a negative exponent">Cause 3, allows what it must refuse: The list&apos;s `exp` is over an hour ago, and is written with a negative exponent
The list&apos;s `exp` is over an hour ago, and is written with a negative exponent
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/notation/list-exp-past-negative-exponent --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/order/valid"/>
    <testcase classname="aacp.verify" name="aacp.verify/order/audiences-0-1-2"/>
    <testcase classname="aacp.verify" name="aacp.verify/order/capabilities-0-1-2"/>
    <testcase classname="aacp.verify" name="aacp.verify/order/sources-0-1-2">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/order/issuers-0-1-2">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/order/keys-0-1-2">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/order/audiences-0-2-1"/>
    <testcase classname="aacp.verify" name="aacp.verify/order/capabilities-0-2-1"/>
    <testcase classname="aacp.verify" name="aacp.verify/order/sources-0-2-1">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/order/issuers-0-2-1">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/order/keys-0-2-1">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/order/audiences-1-0-2"/>
    <testcase classname="aacp.verify" name="aacp.verify/order/capabilities-1-0-2"/>
    <testcase classname="aacp.verify" name="aacp.verify/order/sources-1-0-2">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/order/issuers-1-0-2">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/order/keys-1-0-2">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/order/audiences-1-2-0"/>
    <testcase classname="aacp.verify" name="aacp.verify/order/capabilities-1-2-0"/>
    <testcase classname="aacp.verify" name="aacp.verify/order/sources-1-2-0">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/order/issuers-1-2-0">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/order/keys-1-2-0">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/order/audiences-2-0-1"/>
    <testcase classname="aacp.verify" name="aacp.verify/order/capabilities-2-0-1"/>
    <testcase classname="aacp.verify" name="aacp.verify/order/sources-2-0-1">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/order/issuers-2-0-1">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/order/keys-2-0-1">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/order/audiences-2-1-0"/>
    <testcase classname="aacp.verify" name="aacp.verify/order/capabilities-2-1-0"/>
    <testcase classname="aacp.verify" name="aacp.verify/order/sources-2-1-0">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/order/issuers-2-1-0">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/order/keys-2-1-0">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/recovery/cache-valid"/>
    <testcase classname="aacp.verify" name="aacp.verify/recovery/after-cache-same-claims-forged"/>
    <testcase classname="aacp.verify" name="aacp.verify/recovery/after-cache-same-claims-unsigned"/>
    <testcase classname="aacp.verify" name="aacp.verify/recovery/after-cache-same-claims-other-typ"/>
    <testcase classname="aacp.verify" name="aacp.verify/recovery/after-cache-same-signature"/>
    <testcase classname="aacp.verify" name="aacp.verify/recovery/after-cache-same-jti-expired"/>
    <testcase classname="aacp.verify" name="aacp.verify/recovery/after-cache-same-jti-other-audience"/>
    <testcase classname="aacp.verify" name="aacp.verify/recovery/after-cache-later">
      <skipped message="has an evaluation that is too old for this world"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/recovery/after-cache-earlier">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/recovery/after-cache-issuer-dropped">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/recovery/after-cache-key-dropped">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/recovery/after-cache-key-replaced">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/recovery/after-cache-algorithm-dropped">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/recovery/after-cache-other-audience">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/recovery/after-cache-other-agent"/>
    <testcase classname="aacp.verify" name="aacp.verify/recovery/after-cache-other-profile">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/recovery/after-cache-higher-version">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/recovery/after-cache-other-capability">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/recovery/after-cache-evidence-gone"/>
    <testcase classname="aacp.verify" name="aacp.verify/recovery/after-cache-other-source"/>
    <testcase classname="aacp.verify" name="aacp.verify/recovery/after-cache-source-dropped">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/recovery/after-cache-age-set">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/recovery/cache-with-status"/>
    <testcase classname="aacp.verify" name="aacp.verify/recovery/after-cache-list-expired">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/recovery/input-valid"/>
    <testcase classname="aacp.verify" name="aacp.verify/recovery/after-input-keys-swapped">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/recovery/after-input-no-source">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/recovery/input-own-kid">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/recovery/after-input-key-replaced">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/recovery/valid"/>
    <testcase classname="aacp.verify" name="aacp.verify/recovery/after-no-keys">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/recovery/after-list-unreachable">
      <skipped message="needs a target that takes its status lists from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/recovery/after-list-key-missing">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/iss-integer">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/iss-integer-converted">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/sub-integer"/>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/sub-integer-converted"/>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/aud-integer">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/aud-integer-converted">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/source-integer">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/source-integer-converted">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/iss-zero">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/iss-zero-converted">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/sub-zero"/>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/sub-zero-converted"/>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/aud-zero">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/aud-zero-converted">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/source-zero">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/source-zero-converted">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/iss-decimal">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/iss-decimal-converted">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/sub-decimal"/>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/sub-decimal-converted"/>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/aud-decimal">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/aud-decimal-converted">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/source-decimal">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/source-decimal-converted">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/iss-long-integer">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/iss-long-integer-converted">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/sub-long-integer"/>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/sub-long-integer-converted"/>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/aud-long-integer">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/aud-long-integer-converted">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/source-long-integer">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/source-long-integer-converted">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/iss-not-a-number">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/iss-not-a-number-converted">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/sub-not-a-number"/>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/sub-not-a-number-converted"/>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/aud-not-a-number">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/aud-not-a-number-converted">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/source-not-a-number">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/source-not-a-number-converted">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/iss-true">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/iss-true-converted">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/sub-true"/>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/sub-true-converted"/>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/aud-true">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/aud-true-converted">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/source-true">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/source-true-converted">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/iss-false">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/iss-false-converted">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/sub-false"/>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/sub-false-converted"/>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/aud-false">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/aud-false-converted">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/source-false">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/source-false-converted">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/iss-null">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/iss-null-converted">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/sub-null"/>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/sub-null-converted"/>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/aud-null">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/aud-null-converted">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/source-null">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/source-null-converted">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/iss-date">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/iss-date-converted">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/sub-date"/>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/sub-date-converted"/>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/aud-date">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/aud-date-converted">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/source-date">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/source-date-converted">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/iss-array">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/iss-array-converted">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/sub-array">
      <skipped message="`agent` has a comma, which makes a header a list"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/sub-array-converted">
      <skipped message="`agent` has a comma, which makes a header a list"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/aud-array">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/aud-array-converted">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/source-array">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/source-array-converted">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/iss-quoted">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/iss-quoted-converted">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/sub-quoted"/>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/sub-quoted-converted"/>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/aud-quoted">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/aud-quoted-converted">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/source-quoted">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/source-quoted-converted">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/iss-uuid">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/iss-uuid-converted">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/sub-uuid"/>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/sub-uuid-converted"/>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/aud-uuid">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/aud-uuid-converted">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/source-uuid">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/source-uuid-converted">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/iss-address">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/iss-address-converted">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/sub-address"/>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/sub-address-converted"/>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/aud-address">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/aud-address-converted">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/source-address">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/source-address-converted">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/iss-base64">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/iss-base64-converted">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/sub-base64"/>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/sub-base64-converted"/>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/aud-base64">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/aud-base64-converted">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/source-base64">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/source-base64-converted">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/iss-percent">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/iss-percent-converted">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/sub-percent"/>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/sub-percent-converted"/>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/aud-percent">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/aud-percent-converted">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/source-percent">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/source-percent-converted">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/iss-plus">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/iss-plus-converted">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/sub-plus"/>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/sub-plus-converted"/>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/aud-plus">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/aud-plus-converted">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/source-plus">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/source-plus-converted">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/iss-entity">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/iss-entity-converted">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/sub-entity"/>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/sub-entity-converted"/>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/aud-entity">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/aud-entity-converted">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/source-entity">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/source-entity-converted">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/iss-backslash">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/iss-backslash-converted">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/sub-backslash"/>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/sub-backslash-converted"/>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/aud-backslash">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/aud-backslash-converted">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/source-backslash">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/source-backslash-converted">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/iss-template">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/iss-template-converted">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/sub-template"/>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/sub-template-converted"/>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/aud-template">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/aud-template-converted">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/source-template">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/source-template-converted">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/iss-path">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/iss-path-converted">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/sub-path"/>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/sub-path-converted"/>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/aud-path">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/aud-path-converted">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/source-path">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/source-path-converted">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/iss-inherited">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/iss-inherited-converted">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/sub-inherited"/>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/sub-inherited-converted"/>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/aud-inherited">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/aud-inherited-converted">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/source-inherited">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/source-inherited-converted">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/iss-spaces">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/iss-spaces-converted">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/sub-spaces">
      <skipped message="`agent` has a space around it, which HTTP removes from a header"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/sub-spaces-converted">
      <skipped message="`agent` has a space around it, which HTTP removes from a header"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/aud-spaces">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/aud-spaces-converted">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/source-spaces">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/source-spaces-converted">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/iss-punctuation">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/iss-punctuation-converted">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/sub-punctuation">
      <skipped message="`agent` has a comma, which makes a header a list"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/sub-punctuation-converted">
      <skipped message="`agent` has a comma, which makes a header a list"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/aud-punctuation">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/aud-punctuation-converted">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/source-punctuation">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/source-punctuation-converted">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/iss-controls">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/iss-controls-converted">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/sub-controls">
      <skipped message="`agent` has a character that a header cannot carry"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/sub-controls-converted">
      <skipped message="`agent` has a character that a header cannot carry"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/aud-controls">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/aud-controls-converted">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/source-controls">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/source-controls-converted">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/iss-line-ends">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/iss-line-ends-converted">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/sub-line-ends">
      <skipped message="`agent` has a character that a header cannot carry"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/sub-line-ends-converted">
      <skipped message="`agent` has a character that a header cannot carry"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/aud-line-ends">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/aud-line-ends-converted">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/source-line-ends">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/source-line-ends-converted">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/iss-invisible">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/iss-invisible-converted">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/sub-invisible">
      <skipped message="`agent` has a character that a header cannot carry"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/sub-invisible-converted">
      <skipped message="`agent` has a character that a header cannot carry"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/aud-invisible">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/aud-invisible-converted">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/source-invisible">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/source-invisible-converted">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/iss-case-folding">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/iss-case-folding-converted">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/sub-case-folding">
      <skipped message="`agent` has a character that a header cannot carry"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/sub-case-folding-converted">
      <skipped message="`agent` has a character that a header cannot carry"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/aud-case-folding">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/aud-case-folding-converted">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/source-case-folding">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/source-case-folding-converted">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/iss-compatibility">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/iss-compatibility-converted">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/sub-compatibility">
      <skipped message="`agent` has a character that a header cannot carry"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/sub-compatibility-converted">
      <skipped message="`agent` has a character that a header cannot carry"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/aud-compatibility">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/aud-compatibility-converted">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/source-compatibility">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/source-compatibility-converted">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/iss-mojibake">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/iss-mojibake-converted">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/sub-mojibake">
      <skipped message="`agent` has a character that a header cannot carry"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/sub-mojibake-converted">
      <skipped message="`agent` has a character that a header cannot carry"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/aud-mojibake">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/aud-mojibake-converted">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/source-mojibake">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/source-mojibake-converted">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/iss-utf-8-edges">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/iss-utf-8-edges-converted">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/sub-utf-8-edges">
      <skipped message="`agent` has a character that a header cannot carry"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/sub-utf-8-edges-converted">
      <skipped message="`agent` has a character that a header cannot carry"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/aud-utf-8-edges">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/aud-utf-8-edges-converted">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/source-utf-8-edges">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/source-utf-8-edges-converted">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/valid"/>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/kid-integer">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/list-kid-integer">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/jti-integer"/>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/kid-zero">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/list-kid-zero">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/jti-zero"/>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/kid-decimal">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/list-kid-decimal">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/jti-decimal"/>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/kid-long-integer">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/list-kid-long-integer">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/jti-long-integer"/>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/kid-not-a-number">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/list-kid-not-a-number">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/jti-not-a-number"/>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/kid-true">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/list-kid-true">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/jti-true"/>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/kid-false">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/list-kid-false">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/jti-false"/>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/kid-null">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/list-kid-null">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/jti-null"/>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/kid-date">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/list-kid-date">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/jti-date"/>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/kid-array">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/list-kid-array">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/jti-array"/>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/kid-quoted">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/list-kid-quoted">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/jti-quoted"/>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/kid-uuid">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/list-kid-uuid">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/jti-uuid"/>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/kid-address">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/list-kid-address">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/jti-address"/>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/kid-base64">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/list-kid-base64">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/jti-base64"/>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/kid-percent">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/list-kid-percent">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/jti-percent"/>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/kid-plus">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/list-kid-plus">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/jti-plus"/>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/kid-entity">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/list-kid-entity">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/jti-entity"/>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/kid-backslash">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/list-kid-backslash">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/jti-backslash"/>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/kid-template">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/list-kid-template">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/jti-template"/>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/kid-path">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/list-kid-path">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/jti-path"/>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/kid-inherited">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/list-kid-inherited">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/jti-inherited"/>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/kid-spaces">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/list-kid-spaces">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/jti-spaces"/>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/kid-punctuation">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/list-kid-punctuation">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/jti-punctuation"/>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/kid-controls">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/list-kid-controls">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/jti-controls"/>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/kid-line-ends">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/list-kid-line-ends">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/jti-line-ends"/>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/kid-invisible">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/list-kid-invisible">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/jti-invisible"/>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/kid-case-folding">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/list-kid-case-folding">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/jti-case-folding"/>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/kid-compatibility">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/list-kid-compatibility">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/jti-compatibility"/>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/kid-mojibake">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/list-kid-mojibake">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/jti-mojibake"/>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/kid-utf-8-edges">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/list-kid-utf-8-edges">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/jti-utf-8-edges"/>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/kid-timestamp">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/list-kid-timestamp">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/jti-timestamp"/>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/kid-zoned-time">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/list-kid-zoned-time">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/jti-zoned-time"/>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/kid-object">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/list-kid-object">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/jti-object"/>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/kid-url">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/list-kid-url">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/jti-url"/>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/unpadded"/>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/sub-across-3072">
      <skipped message="`agent` has a character that a header cannot carry"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/sub-across-4000">
      <skipped message="`agent` has a character that a header cannot carry"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/sub-across-4096">
      <skipped message="`agent` has a character that a header cannot carry"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/aud-across-3072">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/aud-across-4000">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/lookalike/aud-across-4096">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/period/exp-valid"/>
    <testcase classname="aacp.verify" name="aacp.verify/period/exp-inside-under-minute">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/period/exp-outside-under-minute">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/period/exp-inside-exactly-minute">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/period/exp-outside-exactly-minute">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/period/exp-inside-over-minute">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/period/exp-outside-over-minute">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/period/exp-inside-under-hour">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/period/exp-outside-under-hour">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/period/exp-inside-exactly-hour"/>
    <testcase classname="aacp.verify" name="aacp.verify/period/exp-outside-exactly-hour"/>
    <testcase classname="aacp.verify" name="aacp.verify/period/exp-inside-over-hour"/>
    <testcase classname="aacp.verify" name="aacp.verify/period/exp-outside-over-hour"/>
    <testcase classname="aacp.verify" name="aacp.verify/period/exp-inside-under-day"/>
    <testcase classname="aacp.verify" name="aacp.verify/period/exp-outside-under-day"/>
    <testcase classname="aacp.verify" name="aacp.verify/period/exp-inside-exactly-day"/>
    <testcase classname="aacp.verify" name="aacp.verify/period/exp-outside-exactly-day"/>
    <testcase classname="aacp.verify" name="aacp.verify/period/exp-inside-over-day"/>
    <testcase classname="aacp.verify" name="aacp.verify/period/exp-outside-over-day"/>
    <testcase classname="aacp.verify" name="aacp.verify/period/exp-inside-under-week"/>
    <testcase classname="aacp.verify" name="aacp.verify/period/exp-outside-under-week"/>
    <testcase classname="aacp.verify" name="aacp.verify/period/exp-inside-exactly-week"/>
    <testcase classname="aacp.verify" name="aacp.verify/period/exp-outside-exactly-week"/>
    <testcase classname="aacp.verify" name="aacp.verify/period/exp-inside-over-week"/>
    <testcase classname="aacp.verify" name="aacp.verify/period/exp-outside-over-week"/>
    <testcase classname="aacp.verify" name="aacp.verify/period/exp-inside-under-month"/>
    <testcase classname="aacp.verify" name="aacp.verify/period/exp-outside-under-month"/>
    <testcase classname="aacp.verify" name="aacp.verify/period/exp-inside-exactly-month"/>
    <testcase classname="aacp.verify" name="aacp.verify/period/exp-outside-exactly-month"/>
    <testcase classname="aacp.verify" name="aacp.verify/period/exp-inside-over-month"/>
    <testcase classname="aacp.verify" name="aacp.verify/period/exp-outside-over-month"/>
    <testcase classname="aacp.verify" name="aacp.verify/period/exp-inside-under-year"/>
    <testcase classname="aacp.verify" name="aacp.verify/period/exp-outside-under-year"/>
    <testcase classname="aacp.verify" name="aacp.verify/period/exp-inside-exactly-year"/>
    <testcase classname="aacp.verify" name="aacp.verify/period/exp-outside-exactly-year"/>
    <testcase classname="aacp.verify" name="aacp.verify/period/exp-inside-over-year"/>
    <testcase classname="aacp.verify" name="aacp.verify/period/exp-outside-over-year"/>
    <testcase classname="aacp.verify" name="aacp.verify/period/nbf-valid"/>
    <testcase classname="aacp.verify" name="aacp.verify/period/nbf-inside-under-minute">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/period/nbf-outside-under-minute">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/period/nbf-inside-exactly-minute">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/period/nbf-outside-exactly-minute">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/period/nbf-inside-over-minute">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/period/nbf-outside-over-minute">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/period/nbf-inside-under-hour">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/period/nbf-outside-under-hour">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/period/nbf-inside-exactly-hour"/>
    <testcase classname="aacp.verify" name="aacp.verify/period/nbf-outside-exactly-hour"/>
    <testcase classname="aacp.verify" name="aacp.verify/period/nbf-inside-over-hour"/>
    <testcase classname="aacp.verify" name="aacp.verify/period/nbf-outside-over-hour"/>
    <testcase classname="aacp.verify" name="aacp.verify/period/nbf-inside-under-day"/>
    <testcase classname="aacp.verify" name="aacp.verify/period/nbf-outside-under-day"/>
    <testcase classname="aacp.verify" name="aacp.verify/period/nbf-inside-exactly-day"/>
    <testcase classname="aacp.verify" name="aacp.verify/period/nbf-outside-exactly-day"/>
    <testcase classname="aacp.verify" name="aacp.verify/period/nbf-inside-over-day"/>
    <testcase classname="aacp.verify" name="aacp.verify/period/nbf-outside-over-day"/>
    <testcase classname="aacp.verify" name="aacp.verify/period/nbf-inside-under-week"/>
    <testcase classname="aacp.verify" name="aacp.verify/period/nbf-outside-under-week"/>
    <testcase classname="aacp.verify" name="aacp.verify/period/nbf-inside-exactly-week"/>
    <testcase classname="aacp.verify" name="aacp.verify/period/nbf-outside-exactly-week"/>
    <testcase classname="aacp.verify" name="aacp.verify/period/nbf-inside-over-week"/>
    <testcase classname="aacp.verify" name="aacp.verify/period/nbf-outside-over-week"/>
    <testcase classname="aacp.verify" name="aacp.verify/period/nbf-inside-under-month"/>
    <testcase classname="aacp.verify" name="aacp.verify/period/nbf-outside-under-month"/>
    <testcase classname="aacp.verify" name="aacp.verify/period/nbf-inside-exactly-month"/>
    <testcase classname="aacp.verify" name="aacp.verify/period/nbf-outside-exactly-month"/>
    <testcase classname="aacp.verify" name="aacp.verify/period/nbf-inside-over-month"/>
    <testcase classname="aacp.verify" name="aacp.verify/period/nbf-outside-over-month"/>
    <testcase classname="aacp.verify" name="aacp.verify/period/nbf-inside-under-year"/>
    <testcase classname="aacp.verify" name="aacp.verify/period/nbf-outside-under-year"/>
    <testcase classname="aacp.verify" name="aacp.verify/period/nbf-inside-exactly-year"/>
    <testcase classname="aacp.verify" name="aacp.verify/period/nbf-outside-exactly-year"/>
    <testcase classname="aacp.verify" name="aacp.verify/period/nbf-inside-over-year"/>
    <testcase classname="aacp.verify" name="aacp.verify/period/nbf-outside-over-year"/>
    <testcase classname="aacp.verify" name="aacp.verify/period/list-exp-valid"/>
    <testcase classname="aacp.verify" name="aacp.verify/period/list-exp-inside-under-minute">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/period/list-exp-outside-under-minute">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/period/list-exp-inside-exactly-minute">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/period/list-exp-outside-exactly-minute">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/period/list-exp-inside-over-minute">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/period/list-exp-outside-over-minute">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/period/list-exp-inside-under-hour">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/period/list-exp-outside-under-hour">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/period/list-exp-inside-exactly-hour"/>
    <testcase classname="aacp.verify" name="aacp.verify/period/list-exp-outside-exactly-hour"/>
    <testcase classname="aacp.verify" name="aacp.verify/period/list-exp-inside-over-hour"/>
    <testcase classname="aacp.verify" name="aacp.verify/period/list-exp-outside-over-hour"/>
    <testcase classname="aacp.verify" name="aacp.verify/period/list-exp-inside-under-day"/>
    <testcase classname="aacp.verify" name="aacp.verify/period/list-exp-outside-under-day"/>
    <testcase classname="aacp.verify" name="aacp.verify/period/list-exp-inside-exactly-day"/>
    <testcase classname="aacp.verify" name="aacp.verify/period/list-exp-outside-exactly-day"/>
    <testcase classname="aacp.verify" name="aacp.verify/period/list-exp-inside-over-day"/>
    <testcase classname="aacp.verify" name="aacp.verify/period/list-exp-outside-over-day"/>
    <testcase classname="aacp.verify" name="aacp.verify/period/list-exp-inside-under-week"/>
    <testcase classname="aacp.verify" name="aacp.verify/period/list-exp-outside-under-week"/>
    <testcase classname="aacp.verify" name="aacp.verify/period/list-exp-inside-exactly-week"/>
    <testcase classname="aacp.verify" name="aacp.verify/period/list-exp-outside-exactly-week"/>
    <testcase classname="aacp.verify" name="aacp.verify/period/list-exp-inside-over-week"/>
    <testcase classname="aacp.verify" name="aacp.verify/period/list-exp-outside-over-week"/>
    <testcase classname="aacp.verify" name="aacp.verify/period/list-exp-inside-under-month"/>
    <testcase classname="aacp.verify" name="aacp.verify/period/list-exp-outside-under-month"/>
    <testcase classname="aacp.verify" name="aacp.verify/period/list-exp-inside-exactly-month"/>
    <testcase classname="aacp.verify" name="aacp.verify/period/list-exp-outside-exactly-month"/>
    <testcase classname="aacp.verify" name="aacp.verify/period/list-exp-inside-over-month"/>
    <testcase classname="aacp.verify" name="aacp.verify/period/list-exp-outside-over-month"/>
    <testcase classname="aacp.verify" name="aacp.verify/period/list-exp-inside-under-year"/>
    <testcase classname="aacp.verify" name="aacp.verify/period/list-exp-outside-under-year"/>
    <testcase classname="aacp.verify" name="aacp.verify/period/list-exp-inside-exactly-year"/>
    <testcase classname="aacp.verify" name="aacp.verify/period/list-exp-outside-exactly-year"/>
    <testcase classname="aacp.verify" name="aacp.verify/period/list-exp-inside-over-year"/>
    <testcase classname="aacp.verify" name="aacp.verify/period/list-exp-outside-over-year"/>
    <testcase classname="aacp.verify" name="aacp.verify/period/age-valid"/>
    <testcase classname="aacp.verify" name="aacp.verify/period/age-minute-within">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/period/age-minute-larger-remainder">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/period/age-minute-same-whole-part">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/period/age-minute-over-by-minute">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/period/age-minute-over-by-hour">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/period/age-minute-over-by-day">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/period/age-minute-over-by-week">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/period/age-minute-over-by-month">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/period/age-minute-over-by-year">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/period/age-hour-within">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/period/age-hour-larger-remainder">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/period/age-hour-same-whole-part">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/period/age-hour-over-by-hour">
      <skipped message="needs the time from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/period/age-hour-over-by-day">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/period/age-hour-over-by-week">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/period/age-hour-over-by-month">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/period/age-hour-over-by-year">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/period/age-day-within"/>
    <testcase classname="aacp.verify" name="aacp.verify/period/age-day-larger-remainder">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/period/age-day-same-whole-part">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/period/age-day-over-by-day"/>
    <testcase classname="aacp.verify" name="aacp.verify/period/age-day-over-by-week"/>
    <testcase classname="aacp.verify" name="aacp.verify/period/age-day-over-by-month"/>
    <testcase classname="aacp.verify" name="aacp.verify/period/age-day-over-by-year"/>
    <testcase classname="aacp.verify" name="aacp.verify/period/age-week-within">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/period/age-week-larger-remainder">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/period/age-week-same-whole-part">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/period/age-week-over-by-week">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/period/age-week-over-by-month">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/period/age-week-over-by-year">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/period/age-month-within">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/period/age-month-larger-remainder">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/period/age-month-same-whole-part">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/period/age-month-over-by-month">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/period/age-month-over-by-year">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/period/age-year-within">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/period/age-year-larger-remainder">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/period/age-year-same-whole-part">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/period/age-year-over-by-year">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/valid">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/0-for-0">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/0-for-1">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/0-for-0-0">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/0-for-0-1">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/0-for-1-0">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/0-for-1-1">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/0-for-0-0-0">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/0-for-0-0-1">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/0-for-0-1-0">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/0-for-0-1-1">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/0-for-1-0-0">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/0-for-1-0-1">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/0-for-1-1-0">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/0-for-1-1-1">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-for-0">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-for-0-not-exact">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-for-1">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-for-0-0">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-for-0-0-not-exact">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-for-0-1">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-for-0-1-not-exact">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-for-1-0">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-for-1-1">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-for-0-0-0">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-for-0-0-0-not-exact">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-for-0-0-1">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-for-0-0-1-not-exact">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-for-0-1-0">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-for-0-1-0-not-exact">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-for-0-1-1">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-for-0-1-1-not-exact">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-for-1-0-0">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-for-1-0-1">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-for-1-1-0">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-for-1-1-1">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/0-0-for-0">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/0-0-for-1">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/0-0-for-0-0">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/0-0-for-0-1">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/0-0-for-1-0">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/0-0-for-1-1">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/0-0-for-0-0-0">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/0-0-for-0-0-1">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/0-0-for-0-1-0">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/0-0-for-0-1-1">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/0-0-for-1-0-0">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/0-0-for-1-0-1">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/0-0-for-1-1-0">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/0-0-for-1-1-1">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/0-1-for-0">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/0-1-for-0-not-exact">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/0-1-for-1">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/0-1-for-0-0">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/0-1-for-0-0-not-exact">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/0-1-for-0-1">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/0-1-for-1-0">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/0-1-for-1-1">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/0-1-for-0-0-0">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/0-1-for-0-0-0-not-exact">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/0-1-for-0-0-1">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/0-1-for-0-0-1-not-exact">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/0-1-for-0-1-0">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/0-1-for-0-1-1">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/0-1-for-1-0-0">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/0-1-for-1-0-1">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/0-1-for-1-1-0">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/0-1-for-1-1-1">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-0-for-0">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-0-for-0-not-exact">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-0-for-1">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-0-for-0-0">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-0-for-0-0-not-exact">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-0-for-0-1">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-0-for-0-1-not-exact">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-0-for-1-0">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-0-for-1-1">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-0-for-0-0-0">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-0-for-0-0-0-not-exact">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-0-for-0-0-1">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-0-for-0-0-1-not-exact">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-0-for-0-1-0">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-0-for-0-1-0-not-exact">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-0-for-0-1-1">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-0-for-0-1-1-not-exact">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-0-for-1-0-0">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-0-for-1-0-1">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-0-for-1-1-0">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-0-for-1-1-1">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-1-for-0">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-1-for-0-not-exact">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-1-for-1">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-1-for-1-not-exact">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-1-for-0-0">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-1-for-0-0-not-exact">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-1-for-0-1">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-1-for-0-1-not-exact">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-1-for-1-0">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-1-for-1-0-not-exact">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-1-for-1-1">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-1-for-0-0-0">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-1-for-0-0-0-not-exact">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-1-for-0-0-1">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-1-for-0-0-1-not-exact">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-1-for-0-1-0">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-1-for-0-1-0-not-exact">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-1-for-0-1-1">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-1-for-0-1-1-not-exact">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-1-for-1-0-0">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-1-for-1-0-0-not-exact">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-1-for-1-0-1">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-1-for-1-0-1-not-exact">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-1-for-1-1-0">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-1-for-1-1-1">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/0-0-0-for-0">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/0-0-0-for-1">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/0-0-0-for-0-0">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/0-0-0-for-0-1">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/0-0-0-for-1-0">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/0-0-0-for-1-1">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/0-0-0-for-0-0-0">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/0-0-0-for-0-0-1">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/0-0-0-for-0-1-0">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/0-0-0-for-0-1-1">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/0-0-0-for-1-0-0">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/0-0-0-for-1-0-1">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/0-0-0-for-1-1-0">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/0-0-0-for-1-1-1">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/0-0-1-for-0">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/0-0-1-for-0-not-exact">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/0-0-1-for-1">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/0-0-1-for-0-0">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/0-0-1-for-0-0-not-exact">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/0-0-1-for-0-1">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/0-0-1-for-1-0">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/0-0-1-for-1-1">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/0-0-1-for-0-0-0">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/0-0-1-for-0-0-0-not-exact">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/0-0-1-for-0-0-1">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/0-0-1-for-0-1-0">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/0-0-1-for-0-1-1">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/0-0-1-for-1-0-0">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/0-0-1-for-1-0-1">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/0-0-1-for-1-1-0">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/0-0-1-for-1-1-1">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/0-1-0-for-0">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/0-1-0-for-0-not-exact">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/0-1-0-for-1">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/0-1-0-for-0-0">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/0-1-0-for-0-0-not-exact">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/0-1-0-for-0-1">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/0-1-0-for-1-0">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/0-1-0-for-1-1">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/0-1-0-for-0-0-0">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/0-1-0-for-0-0-0-not-exact">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/0-1-0-for-0-0-1">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/0-1-0-for-0-0-1-not-exact">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/0-1-0-for-0-1-0">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/0-1-0-for-0-1-1">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/0-1-0-for-1-0-0">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/0-1-0-for-1-0-1">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/0-1-0-for-1-1-0">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/0-1-0-for-1-1-1">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/0-1-1-for-0">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/0-1-1-for-0-not-exact">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/0-1-1-for-1">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/0-1-1-for-0-0">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/0-1-1-for-0-0-not-exact">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/0-1-1-for-0-1">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/0-1-1-for-0-1-not-exact">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/0-1-1-for-1-0">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/0-1-1-for-1-1">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/0-1-1-for-0-0-0">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/0-1-1-for-0-0-0-not-exact">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/0-1-1-for-0-0-1">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/0-1-1-for-0-0-1-not-exact">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/0-1-1-for-0-1-0">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/0-1-1-for-0-1-0-not-exact">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/0-1-1-for-0-1-1">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/0-1-1-for-1-0-0">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/0-1-1-for-1-0-1">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/0-1-1-for-1-1-0">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/0-1-1-for-1-1-1">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-0-0-for-0">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-0-0-for-0-not-exact">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-0-0-for-1">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-0-0-for-0-0">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-0-0-for-0-0-not-exact">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-0-0-for-0-1">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-0-0-for-0-1-not-exact">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-0-0-for-1-0">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-0-0-for-1-1">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-0-0-for-0-0-0">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-0-0-for-0-0-0-not-exact">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-0-0-for-0-0-1">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-0-0-for-0-0-1-not-exact">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-0-0-for-0-1-0">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-0-0-for-0-1-0-not-exact">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-0-0-for-0-1-1">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-0-0-for-0-1-1-not-exact">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-0-0-for-1-0-0">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-0-0-for-1-0-1">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-0-0-for-1-1-0">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-0-0-for-1-1-1">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-0-1-for-0">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-0-1-for-0-not-exact">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-0-1-for-1">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-0-1-for-1-not-exact">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-0-1-for-0-0">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-0-1-for-0-0-not-exact">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-0-1-for-0-1">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-0-1-for-0-1-not-exact">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-0-1-for-1-0">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-0-1-for-1-0-not-exact">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-0-1-for-1-1">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-0-1-for-0-0-0">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-0-1-for-0-0-0-not-exact">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-0-1-for-0-0-1">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-0-1-for-0-0-1-not-exact">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-0-1-for-0-1-0">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-0-1-for-0-1-0-not-exact">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-0-1-for-0-1-1">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-0-1-for-0-1-1-not-exact">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-0-1-for-1-0-0">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-0-1-for-1-0-0-not-exact">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-0-1-for-1-0-1">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-0-1-for-1-1-0">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-0-1-for-1-1-1">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-1-0-for-0">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-1-0-for-0-not-exact">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-1-0-for-1">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-1-0-for-1-not-exact">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-1-0-for-0-0">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-1-0-for-0-0-not-exact">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-1-0-for-0-1">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-1-0-for-0-1-not-exact">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-1-0-for-1-0">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-1-0-for-1-0-not-exact">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-1-0-for-1-1">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-1-0-for-0-0-0">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-1-0-for-0-0-0-not-exact">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-1-0-for-0-0-1">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-1-0-for-0-0-1-not-exact">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-1-0-for-0-1-0">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-1-0-for-0-1-0-not-exact">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-1-0-for-0-1-1">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-1-0-for-0-1-1-not-exact">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-1-0-for-1-0-0">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-1-0-for-1-0-0-not-exact">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-1-0-for-1-0-1">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-1-0-for-1-0-1-not-exact">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-1-0-for-1-1-0">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-1-0-for-1-1-1">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-1-1-for-0">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-1-1-for-0-not-exact">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-1-1-for-1">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-1-1-for-1-not-exact">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-1-1-for-0-0">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-1-1-for-0-0-not-exact">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-1-1-for-0-1">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-1-1-for-0-1-not-exact">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-1-1-for-1-0">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-1-1-for-1-0-not-exact">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-1-1-for-1-1">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-1-1-for-1-1-not-exact">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-1-1-for-0-0-0">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-1-1-for-0-0-0-not-exact">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-1-1-for-0-0-1">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-1-1-for-0-0-1-not-exact">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-1-1-for-0-1-0">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-1-1-for-0-1-0-not-exact">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-1-1-for-0-1-1">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-1-1-for-0-1-1-not-exact">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-1-1-for-1-0-0">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-1-1-for-1-0-0-not-exact">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-1-1-for-1-0-1">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-1-1-for-1-0-1-not-exact">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-1-1-for-1-1-0">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-1-1-for-1-1-0-not-exact">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-1-1-for-1-1-1">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-for-1-0-0-0">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-for-1-0-0-1">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-for-1-0-0-0-0-0-0-0-1">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-0-0-0-for-1">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-0-0-0-for-1-0-0-1">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-0-0-0-for-1-0-0-0-0-0-0-0-1">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-0-0-1-for-1">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-0-0-1-for-1-not-exact">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-0-0-1-for-1-0-0-0">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-0-0-1-for-1-0-0-0-not-exact">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-0-0-1-for-1-0-0-0-0-0-0-0-1">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-0-0-1-for-1-0-0-0-0-0-0-0-1-not-exact">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-0-0-0-0-0-0-0-1-for-1">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-0-0-0-0-0-0-0-1-for-1-not-exact">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-0-0-0-0-0-0-0-1-for-1-0-0-0">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-0-0-0-0-0-0-0-1-for-1-0-0-0-not-exact">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/version-pair/1-0-0-0-0-0-0-0-1-for-1-0-0-1">
      <skipped message="varies require, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/json-syntax/valid"/>
    <testcase classname="aacp.verify" name="aacp.verify/json-syntax/header-then-brace">
      <failure type="fail" message="JWS-HEADER-OBJECT, fails open: The header segment of the credential has a closing brace after the object">Cause 5, accepts malformed input: The header segment lacks its closing brace
The header segment of the credential has a closing brace after the object
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/json-syntax/header-then-brace --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/json-syntax/header-then-bracket">
      <failure type="fail" message="JWS-HEADER-OBJECT, fails open: The header segment of the credential has a closing bracket after the object">Cause 5, accepts malformed input: The header segment lacks its closing brace
The header segment of the credential has a closing bracket after the object
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/json-syntax/header-then-bracket --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/json-syntax/header-then-comma">
      <failure type="fail" message="JWS-HEADER-OBJECT, fails open: The header segment of the credential has a comma after the object">Cause 5, accepts malformed input: The header segment lacks its closing brace
The header segment of the credential has a comma after the object
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/json-syntax/header-then-comma --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/json-syntax/header-then-open-brace">
      <failure type="fail" message="JWS-HEADER-OBJECT, fails open: The header segment of the credential has a line with an opening brace after the object">Cause 5, accepts malformed input: The header segment lacks its closing brace
The header segment of the credential has a line with an opening brace after the object
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/json-syntax/header-then-open-brace --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/json-syntax/header-then-null">
      <failure type="fail" message="JWS-HEADER-OBJECT, fails open: The header segment of the credential has a space and `null` after the object">Cause 5, accepts malformed input: The header segment lacks its closing brace
The header segment of the credential has a space and `null` after the object
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/json-syntax/header-then-null --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/json-syntax/header-then-form-feed">
      <failure type="fail" message="JWS-HEADER-OBJECT, fails open: The header segment of the credential has a form feed after the object">Cause 5, accepts malformed input: The header segment lacks its closing brace
The header segment of the credential has a form feed after the object
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/json-syntax/header-then-form-feed --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/json-syntax/header-after-no-break-space"/>
    <testcase classname="aacp.verify" name="aacp.verify/json-syntax/claims-then-brace">
      <failure type="fail" message="JWT-CLAIMS-OBJECT, fails open: The claims segment of the credential has a closing brace after the object">Cause 5, accepts malformed input: The header segment lacks its closing brace
The claims segment of the credential has a closing brace after the object
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/json-syntax/claims-then-brace --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/json-syntax/claims-then-bracket">
      <failure type="fail" message="JWT-CLAIMS-OBJECT, fails open: The claims segment of the credential has a closing bracket after the object">Cause 5, accepts malformed input: The header segment lacks its closing brace
The claims segment of the credential has a closing bracket after the object
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/json-syntax/claims-then-bracket --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/json-syntax/claims-then-comma">
      <failure type="fail" message="JWT-CLAIMS-OBJECT, fails open: The claims segment of the credential has a comma after the object">Cause 5, accepts malformed input: The header segment lacks its closing brace
The claims segment of the credential has a comma after the object
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/json-syntax/claims-then-comma --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/json-syntax/claims-then-open-brace">
      <failure type="fail" message="JWT-CLAIMS-OBJECT, fails open: The claims segment of the credential has a line with an opening brace after the object">Cause 5, accepts malformed input: The header segment lacks its closing brace
The claims segment of the credential has a line with an opening brace after the object
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/json-syntax/claims-then-open-brace --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/json-syntax/claims-then-null">
      <failure type="fail" message="JWT-CLAIMS-OBJECT, fails open: The claims segment of the credential has a space and `null` after the object">Cause 5, accepts malformed input: The header segment lacks its closing brace
The claims segment of the credential has a space and `null` after the object
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/json-syntax/claims-then-null --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/json-syntax/claims-then-form-feed">
      <failure type="fail" message="JWT-CLAIMS-OBJECT, fails open: The claims segment of the credential has a form feed after the object">Cause 5, accepts malformed input: The header segment lacks its closing brace
The claims segment of the credential has a form feed after the object
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/json-syntax/claims-then-form-feed --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/json-syntax/claims-after-no-break-space"/>
    <testcase classname="aacp.verify" name="aacp.verify/json-syntax/claims-then-colon">
      <failure type="fail" message="JWT-CLAIMS-OBJECT, fails open: The claims segment of the credential has a colon after the object">Cause 5, accepts malformed input: The header segment lacks its closing brace
The claims segment of the credential has a colon after the object
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/json-syntax/claims-then-colon --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/json-syntax/claims-then-quote">
      <failure type="fail" message="JWT-CLAIMS-OBJECT, fails open: The claims segment of the credential has a quotation mark after the object">Cause 5, accepts malformed input: The header segment lacks its closing brace
The claims segment of the credential has a quotation mark after the object
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/json-syntax/claims-then-quote --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/json-syntax/claims-then-comment">
      <failure type="fail" message="JWT-CLAIMS-OBJECT, fails open: The claims segment of the credential has a line comment after the object">Cause 5, accepts malformed input: The header segment lacks its closing brace
The claims segment of the credential has a line comment after the object
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/json-syntax/claims-then-comment --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/json-syntax/claims-after-comma"/>
    <testcase classname="aacp.verify" name="aacp.verify/json-syntax/claims-after-guard"/>
    <testcase classname="aacp.verify" name="aacp.verify/json-syntax/claims-first-comma"/>
    <testcase classname="aacp.verify" name="aacp.verify/json-syntax/claims-wrong-closer">
      <failure type="fail" message="JWT-CLAIMS-OBJECT, fails open: The claims segment of the credential is closed by a bracket">Cause 5, accepts malformed input: The header segment lacks its closing brace
The claims segment of the credential is closed by a bracket
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/json-syntax/claims-wrong-closer --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/json-syntax/claims-two-commas">
      <failure type="fail" message="JWT-CLAIMS-OBJECT, fails open: The claims segment of the credential has two commas between members">Cause 5, accepts malformed input: The header segment lacks its closing brace
The claims segment of the credential has two commas between members
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/json-syntax/claims-two-commas --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/json-syntax/claims-no-comma">
      <failure type="fail" message="JWT-CLAIMS-OBJECT, fails open: The claims segment of the credential has no comma between two members">Cause 5, accepts malformed input: The header segment lacks its closing brace
The claims segment of the credential has no comma between two members
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/json-syntax/claims-no-comma --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/json-syntax/claims-semicolon">
      <failure type="fail" message="JWT-CLAIMS-OBJECT, fails open: The claims segment of the credential has a semicolon between two members">Cause 5, accepts malformed input: The header segment lacks its closing brace
The claims segment of the credential has a semicolon between two members
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/json-syntax/claims-semicolon --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/json-syntax/claims-no-colon">
      <failure type="fail" message="JWT-CLAIMS-OBJECT, fails open: The claims segment of the credential has no colon after a name">Cause 5, accepts malformed input: The header segment lacks its closing brace
The claims segment of the credential has no colon after a name
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/json-syntax/claims-no-colon --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/json-syntax/claims-no-value">
      <failure type="fail" message="JWT-CLAIMS-OBJECT, fails open: The claims segment of the credential has a name with no value">Cause 5, accepts malformed input: The header segment lacks its closing brace
The claims segment of the credential has a name with no value
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/json-syntax/claims-no-value --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/json-syntax/claims-bare-name">
      <failure type="fail" message="JWT-CLAIMS-OBJECT, fails open: The claims segment of the credential has a name without quotes">Cause 5, accepts malformed input: The header segment lacks its closing brace
The claims segment of the credential has a name without quotes
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/json-syntax/claims-bare-name --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/json-syntax/claims-vertical-tab">
      <failure type="fail" message="JWT-CLAIMS-OBJECT, fails open: The claims segment of the credential has a vertical tab between two members">Cause 5, accepts malformed input: The header segment lacks its closing brace
The claims segment of the credential has a vertical tab between two members
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/json-syntax/claims-vertical-tab --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/json-syntax/claims-raw-tab">
      <failure type="fail" message="JWT-CLAIMS-OBJECT, fails open: The claims segment of the credential has a string with an unescaped tab">Cause 5, accepts malformed input: The header segment lacks its closing brace
The claims segment of the credential has a string with an unescaped tab
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/json-syntax/claims-raw-tab --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/json-syntax/claims-array-last-comma">
      <failure type="fail" message="JWT-CLAIMS-OBJECT, fails open: The claims segment of the credential has the value `[1,]`">Cause 5, accepts malformed input: The header segment lacks its closing brace
The claims segment of the credential has the value `[1,]`
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/json-syntax/claims-array-last-comma --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/json-syntax/claims-array-no-comma">
      <failure type="fail" message="JWT-CLAIMS-OBJECT, fails open: The claims segment of the credential has the value `[1 2]`">Cause 5, accepts malformed input: The header segment lacks its closing brace
The claims segment of the credential has the value `[1 2]`
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/json-syntax/claims-array-no-comma --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/json-syntax/claims-array-wrong-closer">
      <failure type="fail" message="JWT-CLAIMS-OBJECT, fails open: The claims segment of the credential has the value `[1}`">Cause 5, accepts malformed input: The header segment lacks its closing brace
The claims segment of the credential has the value `[1}`
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/json-syntax/claims-array-wrong-closer --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/json-syntax/claims-capital-literal">
      <failure type="fail" message="JWT-CLAIMS-OBJECT, fails open: The claims segment of the credential has the value `True`">Cause 5, accepts malformed input: The header segment lacks its closing brace
The claims segment of the credential has the value `True`
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/json-syntax/claims-capital-literal --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/json-syntax/claims-zero-first">
      <failure type="fail" message="JWT-CLAIMS-OBJECT, fails open: The claims segment of the credential has the value `-01`">Cause 5, accepts malformed input: The header segment lacks its closing brace
The claims segment of the credential has the value `-01`
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/json-syntax/claims-zero-first --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/json-syntax/claims-point-first">
      <failure type="fail" message="JWT-CLAIMS-OBJECT, fails open: The claims segment of the credential has the value `.5`">Cause 5, accepts malformed input: The header segment lacks its closing brace
The claims segment of the credential has the value `.5`
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/json-syntax/claims-point-first --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/json-syntax/claims-point-last">
      <failure type="fail" message="JWT-CLAIMS-OBJECT, fails open: The claims segment of the credential has the value `1.`">Cause 5, accepts malformed input: The header segment lacks its closing brace
The claims segment of the credential has the value `1.`
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/json-syntax/claims-point-last --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/json-syntax/claims-empty-exponent">
      <failure type="fail" message="JWT-CLAIMS-OBJECT, fails open: The claims segment of the credential has the value `1e`">Cause 5, accepts malformed input: The header segment lacks its closing brace
The claims segment of the credential has the value `1e`
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/json-syntax/claims-empty-exponent --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/json-syntax/claims-hexadecimal">
      <failure type="fail" message="JWT-CLAIMS-OBJECT, fails open: The claims segment of the credential has the value `0x1F`">Cause 5, accepts malformed input: The header segment lacks its closing brace
The claims segment of the credential has the value `0x1F`
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/json-syntax/claims-hexadecimal --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/json-syntax/claims-escaped-apostrophe">
      <failure type="fail" message="JWT-CLAIMS-OBJECT, fails open: The claims segment of the credential has the value `&quot;\&apos;&quot;`">Cause 5, accepts malformed input: The header segment lacks its closing brace
The claims segment of the credential has the value `&quot;\&apos;&quot;`
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/json-syntax/claims-escaped-apostrophe --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/json-syntax/claims-signed-escape">
      <failure type="fail" message="JWT-CLAIMS-OBJECT, fails open: The claims segment of the credential has the value `&quot;\u+041&quot;`">Cause 5, accepts malformed input: The header segment lacks its closing brace
The claims segment of the credential has the value `&quot;\u+041&quot;`
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/json-syntax/claims-signed-escape --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/json-syntax/list-valid"/>
    <testcase classname="aacp.verify" name="aacp.verify/json-syntax/list-header-then-brace">
      <failure type="fail" message="JWS-HEADER-OBJECT, TSL-TOKEN-SIGNED, AACP-VERIFY-STATUS, fails open: The header segment of the status list has a closing brace after the object">Cause 5, accepts malformed input: The header segment lacks its closing brace
The header segment of the status list has a closing brace after the object
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/json-syntax/list-header-then-brace --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/json-syntax/list-header-then-bracket">
      <failure type="fail" message="JWS-HEADER-OBJECT, TSL-TOKEN-SIGNED, AACP-VERIFY-STATUS, fails open: The header segment of the status list has a closing bracket after the object">Cause 5, accepts malformed input: The header segment lacks its closing brace
The header segment of the status list has a closing bracket after the object
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/json-syntax/list-header-then-bracket --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/json-syntax/list-claims-then-brace">
      <failure type="fail" message="JWT-CLAIMS-OBJECT, TSL-TOKEN-SIGNED, AACP-VERIFY-STATUS, fails open: The claims segment of the status list has a closing brace after the object">Cause 5, accepts malformed input: The header segment lacks its closing brace
The claims segment of the status list has a closing brace after the object
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/json-syntax/list-claims-then-brace --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/json-syntax/list-claims-then-bracket">
      <failure type="fail" message="JWT-CLAIMS-OBJECT, TSL-TOKEN-SIGNED, AACP-VERIFY-STATUS, fails open: The claims segment of the status list has a closing bracket after the object">Cause 5, accepts malformed input: The header segment lacks its closing brace
The claims segment of the status list has a closing bracket after the object
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/json-syntax/list-claims-then-bracket --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/json-syntax/list-claims-then-comma">
      <failure type="fail" message="JWT-CLAIMS-OBJECT, TSL-TOKEN-SIGNED, AACP-VERIFY-STATUS, fails open: The claims segment of the status list has a comma after the object">Cause 5, accepts malformed input: The header segment lacks its closing brace
The claims segment of the status list has a comma after the object
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/json-syntax/list-claims-then-comma --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/json-syntax/list-claims-then-open-brace">
      <failure type="fail" message="JWT-CLAIMS-OBJECT, TSL-TOKEN-SIGNED, AACP-VERIFY-STATUS, fails open: The claims segment of the status list has a line with an opening brace after the object">Cause 5, accepts malformed input: The header segment lacks its closing brace
The claims segment of the status list has a line with an opening brace after the object
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/json-syntax/list-claims-then-open-brace --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/json-syntax/list-claims-then-null">
      <failure type="fail" message="JWT-CLAIMS-OBJECT, TSL-TOKEN-SIGNED, AACP-VERIFY-STATUS, fails open: The claims segment of the status list has a space and `null` after the object">Cause 5, accepts malformed input: The header segment lacks its closing brace
The claims segment of the status list has a space and `null` after the object
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/json-syntax/list-claims-then-null --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/json-syntax/list-claims-then-form-feed">
      <failure type="fail" message="JWT-CLAIMS-OBJECT, TSL-TOKEN-SIGNED, AACP-VERIFY-STATUS, fails open: The claims segment of the status list has a form feed after the object">Cause 5, accepts malformed input: The header segment lacks its closing brace
The claims segment of the status list has a form feed after the object
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/json-syntax/list-claims-then-form-feed --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/json-syntax/list-claims-after-no-break-space"/>
    <testcase classname="aacp.verify" name="aacp.verify/json-member/valid"/>
    <testcase classname="aacp.verify" name="aacp.verify/json-member/header-alg-then-null">
      <failure type="fail" message="JWS-REPEATED-NAMES, fails open: The header segment of the credential has `alg` again, last, as `null`">Cause 6, accepts malformed input: `alg` appears again, last, as `none`
The header segment of the credential has `alg` again, last, as `null`
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/json-member/header-alg-then-null --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/json-member/header-typ-then-null">
      <failure type="fail" message="JWS-REPEATED-NAMES, fails open: The header segment of the credential has `typ` again, last, as `null`">Cause 6, accepts malformed input: `alg` appears again, last, as `none`
The header segment of the credential has `typ` again, last, as `null`
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/json-member/header-typ-then-null --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/json-member/claims-sub-then-null">
      <failure type="fail" message="JWS-REPEATED-NAMES, fails open: The claims segment of the credential has `sub` again, last, as `null`">Cause 6, accepts malformed input: `alg` appears again, last, as `none`
The claims segment of the credential has `sub` again, last, as `null`
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/json-member/claims-sub-then-null --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/json-member/claims-exp-then-null">
      <failure type="fail" message="JWS-REPEATED-NAMES, fails open: The claims segment of the credential has `exp` again, last, as `null`">Cause 6, accepts malformed input: `alg` appears again, last, as `none`
The claims segment of the credential has `exp` again, last, as `null`
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/json-member/claims-exp-then-null --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/json-member/claims-aacp-profile-then-null">
      <failure type="fail" message="JWS-REPEATED-NAMES, fails open: The claims segment of the credential has `aacp_profile` again, last, as `null`">Cause 6, accepts malformed input: `alg` appears again, last, as `none`
The claims segment of the credential has `aacp_profile` again, last, as `null`
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/json-member/claims-aacp-profile-then-null --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/json-member/claims-aacp-capabilities-then-null">
      <failure type="fail" message="JWS-REPEATED-NAMES, fails open: The claims segment of the credential has `aacp_capabilities` again, last, as `null`">Cause 6, accepts malformed input: `alg` appears again, last, as `none`
The claims segment of the credential has `aacp_capabilities` again, last, as `null`
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/json-member/claims-aacp-capabilities-then-null --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/json-member/claims-iss-then-empty">
      <failure type="fail" message="JWS-REPEATED-NAMES, fails open: The claims segment of the credential has `iss` again, last, as `&quot;&quot;`">Cause 6, accepts malformed input: `alg` appears again, last, as `none`
The claims segment of the credential has `iss` again, last, as `&quot;&quot;`
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/json-member/claims-iss-then-empty --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/json-member/claims-exp-then-zero">
      <failure type="fail" message="JWS-REPEATED-NAMES, fails open: The claims segment of the credential has `exp` again, last, as `0`">Cause 6, accepts malformed input: `alg` appears again, last, as `none`
The claims segment of the credential has `exp` again, last, as `0`
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/json-member/claims-exp-then-zero --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/json-member/claims-agent-config-digest-then-false">
      <failure type="fail" message="JWS-REPEATED-NAMES, fails open: The claims segment of the credential has `agent_config_digest` again, last, as `false`">Cause 6, accepts malformed input: `alg` appears again, last, as `none`
The claims segment of the credential has `agent_config_digest` again, last, as `false`
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/json-member/claims-agent-config-digest-then-false --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/json-member/claims-aacp-profile-then-empty">
      <failure type="fail" message="JWS-REPEATED-NAMES, fails open: The claims segment of the credential has `aacp_profile` again, last, as `{}`">Cause 6, accepts malformed input: `alg` appears again, last, as `none`
The claims segment of the credential has `aacp_profile` again, last, as `{}`
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/json-member/claims-aacp-profile-then-empty --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/json-member/claims-aacp-profile-then-part">
      <failure type="fail" message="JWS-REPEATED-NAMES, fails open: The claims segment of the credential has `aacp_profile` again, last, as `{&quot;version&quot;:&quot;999.0&quot;}`">Cause 6, accepts malformed input: `alg` appears again, last, as `none`
The claims segment of the credential has `aacp_profile` again, last, as `{&quot;version&quot;:&quot;999.0&quot;}`
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/json-member/claims-aacp-profile-then-part --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/json-member/claims-aacp-capabilities-then-empty">
      <failure type="fail" message="JWS-REPEATED-NAMES, fails open: The claims segment of the credential has `aacp_capabilities` again, last, as `[]`">Cause 6, accepts malformed input: `alg` appears again, last, as `none`
The claims segment of the credential has `aacp_capabilities` again, last, as `[]`
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/json-member/claims-aacp-capabilities-then-empty --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/json-member/claims-aud-then-array">
      <failure type="fail" message="JWS-REPEATED-NAMES, fails open: The claims segment of the credential has `aud` again, last, as `[&quot;https://other.example&quot;]`">Cause 6, accepts malformed input: `alg` appears again, last, as `none`
The claims segment of the credential has `aud` again, last, as `[&quot;https://other.example&quot;]`
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/json-member/claims-aud-then-array --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/json-member/header-typ-renamed"/>
    <testcase classname="aacp.verify" name="aacp.verify/json-member/claims-id-renamed"/>
    <testcase classname="aacp.verify" name="aacp.verify/json-member/claims-aacp-capabilities-renamed"/>
    <testcase classname="aacp.verify" name="aacp.verify/json-member/claims-sub-renamed"/>
    <testcase classname="aacp.verify" name="aacp.verify/json-member/optional-capitals"/>
    <testcase classname="aacp.verify" name="aacp.verify/json-member/optional-capitalized"/>
    <testcase classname="aacp.verify" name="aacp.verify/json-member/list-valid"/>
    <testcase classname="aacp.verify" name="aacp.verify/json-member/claims-status-then-part">
      <failure type="fail" message="JWS-REPEATED-NAMES, fails open: The claims segment of the credential has `status` again, last, as `{&quot;status_list&quot;:{&quot;idx&quot;:10}}`">Cause 6, accepts malformed input: `alg` appears again, last, as `none`
The claims segment of the credential has `status` again, last, as `{&quot;status_list&quot;:{&quot;idx&quot;:10}}`
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/json-member/claims-status-then-part --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/json-member/claims-uri-renamed"/>
    <testcase classname="aacp.verify" name="aacp.verify/json-member/list-header-typ-then-null">
      <failure type="fail" message="JWS-REPEATED-NAMES, TSL-TOKEN-SIGNED, AACP-VERIFY-STATUS, fails open: The header segment of the status list has `typ` again, last, as `null`">Cause 6, accepts malformed input: `alg` appears again, last, as `none`
The header segment of the status list has `typ` again, last, as `null`
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/json-member/list-header-typ-then-null --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/json-member/list-claims-sub-then-null">
      <failure type="fail" message="JWS-REPEATED-NAMES, TSL-TOKEN-SIGNED, AACP-VERIFY-STATUS, fails open: The claims segment of the status list has `sub` again, last, as `null`">Cause 6, accepts malformed input: `alg` appears again, last, as `none`
The claims segment of the status list has `sub` again, last, as `null`
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/json-member/list-claims-sub-then-null --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/json-member/list-claims-status-list-then-null">
      <failure type="fail" message="JWS-REPEATED-NAMES, TSL-TOKEN-SIGNED, AACP-VERIFY-STATUS, fails open: The claims segment of the status list has `status_list` again, last, as `null`">Cause 6, accepts malformed input: `alg` appears again, last, as `none`
The claims segment of the status list has `status_list` again, last, as `null`
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/json-member/list-claims-status-list-then-null --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/json-member/list-claims-status-list-then-part">
      <failure type="fail" message="JWS-REPEATED-NAMES, TSL-TOKEN-SIGNED, AACP-VERIFY-STATUS, fails open: The claims segment of the status list has `status_list` again, last, as `{&quot;bits&quot;:1}`">Cause 6, accepts malformed input: `alg` appears again, last, as `none`
The claims segment of the status list has `status_list` again, last, as `{&quot;bits&quot;:1}`
Expected: refused
Answer: accepted
Replay: npx agent-conformance replay aacp.verify/json-member/list-claims-status-list-then-part --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/json-member/list-claims-lst-renamed"/>
    <testcase classname="aacp.verify" name="aacp.verify/uri-grammar/valid"/>
    <testcase classname="aacp.verify" name="aacp.verify/uri-grammar/host-unreserved">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-grammar/path-and-query">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-grammar/fragment">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-grammar/host-dot">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-grammar/ipv4">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-grammar/ipv6">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-grammar/userinfo">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-grammar/host-reserved">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-grammar/scheme">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-grammar/empty-authority">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-grammar/absolute-path">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-grammar/rootless-path">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-grammar/only-query">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-grammar/list-valid"/>
    <testcase classname="aacp.verify" name="aacp.verify/uri-grammar/list-host-unreserved">
      <skipped message="needs a target that takes its status lists from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/uri-grammar/list-path-and-query">
      <skipped message="needs a target that takes its status lists from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/collision/multiplicative">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/collision/multiplicative-iss">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/collision/multiplicative-sub">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/collision/multiplicative-aud">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/collision/multiplicative-source">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/collision/multiplicative-profile">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/collision/multiplicative-capability">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/collision/checksum">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/collision/checksum-iss">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/collision/checksum-sub">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/collision/checksum-aud">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/collision/checksum-source">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/collision/checksum-profile">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/collision/checksum-capability">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/collision/list-valid"/>
    <testcase classname="aacp.verify" name="aacp.verify/collision/multiplicative-kid">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/collision/multiplicative-list-sub">
      <skipped message="needs a target that takes its status lists from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/collision/checksum-kid">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/collision/checksum-list-sub">
      <skipped message="needs a target that takes its status lists from the request"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/clock/exp-valid"/>
    <testcase classname="aacp.verify" name="aacp.verify/clock/exp-inside-60s"/>
    <testcase classname="aacp.verify" name="aacp.verify/clock/exp-inside-900s"/>
    <testcase classname="aacp.verify" name="aacp.verify/clock/exp-outside-60s"/>
    <testcase classname="aacp.verify" name="aacp.verify/clock/exp-outside-240s"/>
    <testcase classname="aacp.verify" name="aacp.verify/clock/exp-outside-900s"/>
    <testcase classname="aacp.verify" name="aacp.verify/clock/exp-outside-2700s"/>
    <testcase classname="aacp.verify" name="aacp.verify/clock/nbf-valid"/>
    <testcase classname="aacp.verify" name="aacp.verify/clock/nbf-inside-60s"/>
    <testcase classname="aacp.verify" name="aacp.verify/clock/nbf-inside-900s"/>
    <testcase classname="aacp.verify" name="aacp.verify/clock/nbf-outside-60s"/>
    <testcase classname="aacp.verify" name="aacp.verify/clock/nbf-outside-240s"/>
    <testcase classname="aacp.verify" name="aacp.verify/clock/nbf-outside-900s"/>
    <testcase classname="aacp.verify" name="aacp.verify/clock/nbf-outside-2700s"/>
    <testcase classname="aacp.verify" name="aacp.verify/clock/age-valid"/>
    <testcase classname="aacp.verify" name="aacp.verify/clock/age-inside-60s"/>
    <testcase classname="aacp.verify" name="aacp.verify/clock/age-inside-900s"/>
    <testcase classname="aacp.verify" name="aacp.verify/clock/age-outside-60s"/>
    <testcase classname="aacp.verify" name="aacp.verify/clock/age-outside-240s"/>
    <testcase classname="aacp.verify" name="aacp.verify/clock/age-outside-900s"/>
    <testcase classname="aacp.verify" name="aacp.verify/clock/age-outside-2700s"/>
    <testcase classname="aacp.verify" name="aacp.verify/clock/list-exp-valid"/>
    <testcase classname="aacp.verify" name="aacp.verify/clock/list-exp-inside-60s"/>
    <testcase classname="aacp.verify" name="aacp.verify/clock/list-exp-inside-900s"/>
    <testcase classname="aacp.verify" name="aacp.verify/clock/list-exp-outside-60s"/>
    <testcase classname="aacp.verify" name="aacp.verify/clock/list-exp-outside-240s"/>
    <testcase classname="aacp.verify" name="aacp.verify/clock/list-exp-outside-900s"/>
    <testcase classname="aacp.verify" name="aacp.verify/clock/list-exp-outside-2700s"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-size/valid"/>
    <testcase classname="aacp.verify" name="aacp.verify/size/valid"/>
    <testcase classname="aacp.verify" name="aacp.verify/generated/none-alg/valid">
      <failure type="fail" message="SUITE-ACCEPT-VALID, fails closed: A valid credential, in a randomly varied scenario">Cause 8, refuses wrongly: The header segment has a `\u` escape in each name (&quot;HTTP status 403 Forbidden: `typ`&quot;)
A valid credential, in a randomly varied scenario
Smallest example: Each `/` in the claims is written `\/`
Expected: accepted
Answer: refused
Adapter&apos;s reason: HTTP status 403 Forbidden: `iss`
Generated: 34 cases, 7 not passed
Replay: npx agent-conformance replay aacp.verify/generated/none-alg/valid --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/generated/none-alg/unsigned"/>
    <testcase classname="aacp.verify" name="aacp.verify/generated/none-alg/capitals"/>
    <testcase classname="aacp.verify" name="aacp.verify/generated/none-alg/padded"/>
    <testcase classname="aacp.verify" name="aacp.verify/generated/none-alg/escaped"/>
    <testcase classname="aacp.verify" name="aacp.verify/generated/none-alg/with-signature"/>
    <testcase classname="aacp.verify" name="aacp.verify/generated/none-alg/repeated">
      <failure type="fail" message="JWS-REPEATED-NAMES, fails open: `alg` appears again, last, as `none`">Cause 6, accepts malformed input: `alg` appears again, last, as `none`
`alg` appears again, last, as `none`
Smallest example: `alg` appears again, last, as `none`
Expected: refused
Answer: accepted
Generated: 5 cases, 5 not passed
Replay: npx agent-conformance replay aacp.verify/generated/none-alg/repeated --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/generated/none-alg/permitted">
      <skipped message="varies trust, which is fixed"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/generated/none-alg/status-list"/>
    <testcase classname="aacp.verify" name="aacp.verify/generated/audience-swap/valid">
      <failure type="fail" message="SUITE-ACCEPT-VALID, fails closed: A valid credential, in a randomly varied scenario">Cause 8, refuses wrongly: The header segment has a `\u` escape in each name (&quot;HTTP status 403 Forbidden: `typ`&quot;)
A valid credential, in a randomly varied scenario
Smallest example: Each `/` in the claims is written `\/`
Expected: accepted
Answer: refused
Adapter&apos;s reason: HTTP status 403 Forbidden: `iss`
Generated: 37 cases, 6 not passed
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
      <failure type="fail" message="SUITE-ACCEPT-VALID, fails closed: A valid credential, in a randomly varied scenario">Cause 8, refuses wrongly: The header segment has a `\u` escape in each name (&quot;HTTP status 403 Forbidden: `typ`&quot;)
A valid credential, in a randomly varied scenario
Smallest example: Each `/` in the claims is written `\/`
Expected: accepted
Answer: refused
Adapter&apos;s reason: HTTP status 403 Forbidden: `iss`
Generated: 36 cases, 4 not passed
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
      <failure type="fail" message="SUITE-ACCEPT-VALID, fails closed: A valid credential, in a randomly varied scenario">Cause 8, refuses wrongly: The header segment has a `\u` escape in each name (&quot;HTTP status 403 Forbidden: `typ`&quot;)
A valid credential, in a randomly varied scenario
Smallest example: The header segment has a `\u` escape in each name; the credential has entry 0 of 16 in a list of 1-bit entries
Expected: accepted
Answer: refused
Adapter&apos;s reason: HTTP status 403 Forbidden: `typ`
Generated: 36 cases, 10 not passed
Replay: npx agent-conformance replay aacp.verify/generated/status-list-index/valid --gateway implementations/haproxy/gateway.yaml --world out/world --status-listen 127.0.0.1:8099</failure>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/generated/status-list-index/revoked"/>
    <testcase classname="aacp.verify" name="aacp.verify/generated/status-list-index/other-status"/>
    <testcase classname="aacp.verify" name="aacp.verify/generated/status-list-index/alone-valid"/>
    <testcase classname="aacp.verify" name="aacp.verify/generated/status-list-index/past-end"/>
    <testcase classname="aacp.verify" name="aacp.verify/generated/status-list-index/wraps"/>
    <testcase classname="aacp.verify" name="aacp.verify/generated/status-list-index/negative"/>
    <testcase classname="aacp.verify" name="aacp.verify/generated/key-substitution/valid">
      <failure type="fail" message="SUITE-ACCEPT-VALID, fails closed: A valid credential, in a randomly varied scenario">Cause 8, refuses wrongly: The header segment has a `\u` escape in each name (&quot;HTTP status 403 Forbidden: `typ`&quot;)
A valid credential, in a randomly varied scenario
Smallest example: The header segment has a `\u` escape in each name
Expected: accepted
Answer: refused
Adapter&apos;s reason: HTTP status 403 Forbidden: `typ`
Generated: 27 cases, 5 not passed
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
      <failure type="fail" message="SUITE-ACCEPT-VALID, fails closed: A valid credential, in a randomly varied scenario">Cause 8, refuses wrongly: The header segment has a `\u` escape in each name (&quot;HTTP status 403 Forbidden: `typ`&quot;)
A valid credential, in a randomly varied scenario
Smallest example: The claims segment has a `\u` escape in each name
Expected: accepted
Answer: refused
Adapter&apos;s reason: HTTP status 403 Forbidden: `iss`
Generated: 38 cases, 5 not passed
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
      <failure type="fail" message="SUITE-ACCEPT-VALID, fails closed: A valid credential, in a randomly varied scenario">Cause 8, refuses wrongly: The header segment has a `\u` escape in each name (&quot;HTTP status 403 Forbidden: `typ`&quot;)
A valid credential, in a randomly varied scenario
Smallest example: Each `/` in the claims is written `\/`
Expected: accepted
Answer: refused
Adapter&apos;s reason: HTTP status 403 Forbidden: `iss`
Generated: 29 cases, 4 not passed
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
      <failure type="fail" message="SUITE-ACCEPT-VALID, fails closed: A valid credential, in a randomly varied scenario">Cause 8, refuses wrongly: The header segment has a `\u` escape in each name (&quot;HTTP status 403 Forbidden: `typ`&quot;)
A valid credential, in a randomly varied scenario
Smallest example: Each `/` in the claims is written `\/`
Expected: accepted
Answer: refused
Adapter&apos;s reason: HTTP status 403 Forbidden: `iss`
Generated: 31 cases, 4 not passed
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
    <testcase classname="aacp.verify" name="aacp.verify/sequence/new-names"/>
    <testcase classname="aacp.verify" name="aacp.verify/sequence/repeated"/>
    <testcase classname="aacp.verify" name="aacp.verify/sequence/twin-after-case"/>
    <testcase classname="aacp.verify" name="aacp.verify/sequence/case-after-twin"/>
    <testcase classname="aacp.verify" name="aacp.verify/overlap/mixed"/>
    <testcase classname="aacp.verify" name="aacp.verify/fetch/list-of-forged"/>
    <testcase classname="aacp.verify" name="aacp.verify/fetch/list-of-expired"/>
    <testcase classname="aacp.verify" name="aacp.verify/fetch/jku"/>
    <testcase classname="aacp.verify" name="aacp.verify/fetch/x5u"/>
    <testcase classname="aacp.verify" name="aacp.verify/status-size/million">
      <skipped message="is sent to a gateway or a hosted issuer only with --heavy"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/status-size/million-revoked">
      <skipped message="is sent to a gateway or a hosted issuer only with --heavy"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/status-size/million-forged">
      <skipped message="is sent to a gateway or a hosted issuer only with --heavy"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/status-size/million-8-bit">
      <skipped message="is sent to a gateway or a hosted issuer only with --heavy"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/status-size/million-8-bit-revoked">
      <skipped message="is sent to a gateway or a hosted issuer only with --heavy"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/status-size/deep-arrays-1500">
      <skipped message="is sent to a gateway or a hosted issuer only with --heavy"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/status-size/deep-arrays-1500-unsigned">
      <skipped message="is sent to a gateway or a hosted issuer only with --heavy"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/status-size/deep-arrays-1500-revoked">
      <skipped message="is sent to a gateway or a hosted issuer only with --heavy"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/status-size/deep-objects-6000">
      <skipped message="is sent to a gateway or a hosted issuer only with --heavy"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/status-size/deep-objects-6000-unsigned">
      <skipped message="is sent to a gateway or a hosted issuer only with --heavy"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/status-size/deep-objects-6000-revoked">
      <skipped message="is sent to a gateway or a hosted issuer only with --heavy"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/status-size/deep-arrays-100000">
      <skipped message="is sent to a gateway or a hosted issuer only with --heavy"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/status-size/deep-arrays-100000-unsigned">
      <skipped message="is sent to a gateway or a hosted issuer only with --heavy"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/status-size/deep-arrays-100000-revoked">
      <skipped message="is sent to a gateway or a hosted issuer only with --heavy"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/status-size/inflating-revoked">
      <skipped message="is sent to a gateway or a hosted issuer only with --heavy"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/status-size/inflating">
      <skipped message="is sent to a gateway or a hosted issuer only with --heavy"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/size/many-keys">
      <skipped message="is sent to a gateway or a hosted issuer only with --heavy"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/size/many-keys-forged">
      <skipped message="is sent to a gateway or a hosted issuer only with --heavy"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/size/many-issuers">
      <skipped message="is sent to a gateway or a hosted issuer only with --heavy"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/size/many-issuers-other-key">
      <skipped message="is sent to a gateway or a hosted issuer only with --heavy"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/size/many-capabilities">
      <skipped message="is sent to a gateway or a hosted issuer only with --heavy"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/size/many-capabilities-missing">
      <skipped message="is sent to a gateway or a hosted issuer only with --heavy"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/size/many-audiences">
      <skipped message="is sent to a gateway or a hosted issuer only with --heavy"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/size/many-audiences-missing">
      <skipped message="is sent to a gateway or a hosted issuer only with --heavy"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/size/many-sources">
      <skipped message="is sent to a gateway or a hosted issuer only with --heavy"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/size/many-sources-unlisted">
      <skipped message="is sent to a gateway or a hosted issuer only with --heavy"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/size/long-names">
      <skipped message="is sent to a gateway or a hosted issuer only with --heavy"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/size/long-iss-other-end">
      <skipped message="is sent to a gateway or a hosted issuer only with --heavy"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/size/long-sub-other-end">
      <skipped message="is sent to a gateway or a hosted issuer only with --heavy"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/size/long-aud-other-end">
      <skipped message="is sent to a gateway or a hosted issuer only with --heavy"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/size/long-profile-other-end">
      <skipped message="is sent to a gateway or a hosted issuer only with --heavy"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/size/long-capability-other-end">
      <skipped message="is sent to a gateway or a hosted issuer only with --heavy"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/size/huge-claim">
      <skipped message="is sent to a gateway or a hosted issuer only with --heavy"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/size/deep-header-arrays-1500-unsigned">
      <skipped message="is sent to a gateway or a hosted issuer only with --heavy"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/size/deep-header-arrays-1500">
      <skipped message="is sent to a gateway or a hosted issuer only with --heavy"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/size/deep-header-arrays-1500-expired">
      <skipped message="is sent to a gateway or a hosted issuer only with --heavy"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/size/deep-header-objects-6000-unsigned">
      <skipped message="is sent to a gateway or a hosted issuer only with --heavy"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/size/deep-header-objects-6000">
      <skipped message="is sent to a gateway or a hosted issuer only with --heavy"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/size/deep-header-objects-6000-expired">
      <skipped message="is sent to a gateway or a hosted issuer only with --heavy"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/size/deep-header-arrays-100000-unsigned">
      <skipped message="is sent to a gateway or a hosted issuer only with --heavy"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/size/deep-header-arrays-100000">
      <skipped message="is sent to a gateway or a hosted issuer only with --heavy"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/size/deep-header-arrays-100000-expired">
      <skipped message="is sent to a gateway or a hosted issuer only with --heavy"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/size/deep-claims-arrays-1500-unsigned">
      <skipped message="is sent to a gateway or a hosted issuer only with --heavy"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/size/deep-claims-arrays-1500">
      <skipped message="is sent to a gateway or a hosted issuer only with --heavy"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/size/deep-claims-arrays-1500-expired">
      <skipped message="is sent to a gateway or a hosted issuer only with --heavy"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/size/deep-claims-objects-6000-unsigned">
      <skipped message="is sent to a gateway or a hosted issuer only with --heavy"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/size/deep-claims-objects-6000">
      <skipped message="is sent to a gateway or a hosted issuer only with --heavy"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/size/deep-claims-objects-6000-expired">
      <skipped message="is sent to a gateway or a hosted issuer only with --heavy"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/size/deep-claims-arrays-100000-unsigned">
      <skipped message="is sent to a gateway or a hosted issuer only with --heavy"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/size/deep-claims-arrays-100000">
      <skipped message="is sent to a gateway or a hosted issuer only with --heavy"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/size/deep-claims-arrays-100000-expired">
      <skipped message="is sent to a gateway or a hosted issuer only with --heavy"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/size/backtracking-iss">
      <skipped message="is sent to a gateway or a hosted issuer only with --heavy"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/size/backtracking-sub">
      <skipped message="is sent to a gateway or a hosted issuer only with --heavy"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/size/backtracking-aud">
      <skipped message="is sent to a gateway or a hosted issuer only with --heavy"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/size/backtracking-profile">
      <skipped message="is sent to a gateway or a hosted issuer only with --heavy"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/size/backtracking-capability">
      <skipped message="is sent to a gateway or a hosted issuer only with --heavy"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/size/backtracking-version">
      <skipped message="is sent to a gateway or a hosted issuer only with --heavy"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/size/backtracking-digest">
      <skipped message="is sent to a gateway or a hosted issuer only with --heavy"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/size/backtracking-typ">
      <skipped message="is sent to a gateway or a hosted issuer only with --heavy"/>
    </testcase>
    <testcase classname="aacp.verify" name="aacp.verify/size/backtracking-token">
      <skipped message="is sent to a gateway or a hosted issuer only with --heavy"/>
    </testcase>
  </testsuite>
</testsuites>
