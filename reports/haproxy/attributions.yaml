format: 1
library: HAProxy
faults:
  - name: Repeated name
    owner: library
    fails: open
    explanation: >-
      A query takes the first of two members with one name, where JWS allows only the last or a refusal.
    cases:
      - aacp.verify/json/repeated-*
      - aacp.verify/status-jwt/repeated-*
      - aacp.verify/json-member/*-then-*
      - aacp.verify/generated/*
    examples:
      - 'appears again, last'
  - name: Not JSON
    owner: caller
    fails: open
    explanation: >-
      Broken JSON after the member that is asked for, and invalid UTF-8, go unnoticed. HAProxy's manual says that
      `jwt_verify` does not check that the contents are valid JSON, and this configuration adds no JSON parser.
    cases:
      - aacp.verify/json-syntax/*
      - aacp.verify/json/*-unclosed
      - aacp.verify/status-jwt/*-unclosed
      - aacp.verify/json/*-trailing-text
      - aacp.verify/status-jwt/*-trailing-text
      - aacp.verify/json/*-two-objects
      - aacp.verify/status-jwt/*-two-objects
      - aacp.verify/json/*-trailing-nul
      - aacp.verify/status-jwt/*-trailing-nul
      - aacp.verify/json/*-trailing-comma
      - aacp.verify/status-jwt/*-trailing-comma
      - aacp.verify/json/*-comment
      - aacp.verify/status-jwt/*-comment
      - aacp.verify/json/*-single-quotes
      - aacp.verify/status-jwt/*-single-quotes
      - aacp.verify/json/*-nan
      - aacp.verify/status-jwt/*-nan
      - aacp.verify/json/*-raw-control
      - aacp.verify/status-jwt/*-raw-control
      - aacp.verify/json/*-invalid-byte
      - aacp.verify/status-jwt/*-invalid-byte
      - aacp.verify/json/*-overlong
      - aacp.verify/status-jwt/*-overlong
      - aacp.verify/json/*-encoded-surrogate
      - aacp.verify/status-jwt/*-encoded-surrogate
  - name: Escaped solidus
    owner: library
    fails: closed
    explanation: >-
      A query cannot read a string that contains `\/`.
    cases:
      - aacp.verify/json/escaped-solidus
      - aacp.verify/status-jwt/escaped-solidus
      - aacp.verify/generated/*
    examples:
      - 'is written `\/`'
  - name: Escaped name
    owner: library
    fails: closed
    explanation: >-
      A query does not find a name that contains a `\u` escape.
    cases:
      - aacp.verify/json/*-escaped-names
      - aacp.verify/status-jwt/*-escaped-names
      - aacp.verify/generated/*
    examples:
      - '`\u` escape in each name'
  - name: Exponent
    owner: library
    explanation: >-
      A query for an `int` does not apply an exponent, so a time that is written with one is misread.
    cases:
      - aacp.verify/exp/exponent
      - aacp.verify/notation/*-exponent
  - name: Empty object
    owner: adapter
    fails: open
    explanation: >-
      A query returns nothing for an object or `null`, because it reads only simple values. This configuration takes
      that for an absent member.
    cases:
      - aacp.verify/claim/nbf-empty-object
      - aacp.verify/status/reference-empty
