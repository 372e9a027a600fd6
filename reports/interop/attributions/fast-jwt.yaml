format: 1
library: fast-jwt
faults:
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
  - name: Impossible length
    owner: library
    fails: open
    explanation: >-
      It accepts a signed segment of a length that base64url cannot have.
    cases:
      - aacp.verify/base64url/*-impossible-length
      - aacp.verify/status-jwt/base64url-*-impossible-length
  - name: Leeway of 0
    owner: caller
    fails: open
    explanation: >-
      The library accepts a token until the end of the millisecond of `exp`. RFC 7519 allows a small leeway, but the
      adapter declares none.
    cases:
      - aacp.verify/exp/now
      - aacp.verify/status-token/expires-now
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
