format: 1
library: golang-jwt
faults:
  - name: Critical headers
    owner: library
    fails: open
    explanation: >-
      It ignores `crit`. A caller can read the header and refuse the token itself.
    cases:
      - aacp.verify/crit/*
      - aacp.verify/status-token/crit
      - aacp.verify/status-jwt/crit-*
  - name: Line breaks
    owner: library
    fails: open
    explanation: >-
      It skips line breaks in a segment, even with `WithStrictDecoding`, as Go's base64 decoder does. Anyone can add one
      to a signature.
    cases:
      - aacp.verify/base64url/*-line-break
      - aacp.verify/status-jwt/base64url-*-line-break
      - aacp.verify/base64url/trailing-newline
  - name: Invalid UTF-8
    owner: library
    fails: open
    explanation: >-
      It accepts a signed header or claims that are not valid UTF-8.
    cases:
      - aacp.verify/json/*-invalid-byte
      - aacp.verify/status-jwt/*-invalid-byte
      - aacp.verify/json/*-overlong
      - aacp.verify/status-jwt/*-overlong
      - aacp.verify/json/*-encoded-surrogate
      - aacp.verify/status-jwt/*-encoded-surrogate
  - name: Overflowing time
    owner: library
    fails: open
    explanation: >-
      An `nbf` of 2^63 seconds or more overflows, and is read as a past time (seen on x86-64).
    cases:
      - aacp.verify/nbf/beyond-64-bits
      - aacp.verify/duration/nbf-wraps-2p6?-s
  - name: Expiry of zero
    owner: library
    fails: open
    explanation: >-
      `MapClaims` reads an `exp` of 0 as absent. That matters only where `exp` is optional, as in a status list.
    cases:
      - aacp.verify/status-token/exp-zero
  - name: PSS salt length
    owner: caller
    fails: open
    explanation: >-
      By default it accepts any salt length, on purpose, for tokens from its early releases. The adapter does not change
      `VerifyOptions`.
    cases:
      - aacp.verify/pss/no-salt@*
      - aacp.verify/pss/long-salt@*
      - aacp.verify/status-signature/no-salt@*
  - name: Short RSA key
    owner: caller
    fails: open
    explanation: >-
      The library verifies with the key that it is given, and the adapter passes on a trusted RSA key of under 2048
      bits.
    cases:
      - aacp.verify/rsa/2040-bits@*
      - aacp.verify/weak-rsa/1024-bits*
      - aacp.verify/uneven-rsa/2047-bits*
      - aacp.verify/status-signature/2040-bits@*
