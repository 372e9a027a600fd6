format: 1
library: Nimbus JOSE+JWT
faults:
  - name: Lenient base64url
    owner: library
    fails: open
    explanation: >-
      It accepts padding, the standard alphabet, white space, stray characters and impossible lengths. Anyone can change
      how a signature is encoded.
    cases:
      - aacp.verify/base64url/*
      - aacp.verify/status-jwt/base64url-*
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
  - name: Null expiry
    owner: library
    fails: open
    explanation: >-
      It counts `"exp": null` as a required claim that is present, so the token never expires.
    cases:
      - aacp.verify/claim/exp-null
  - name: Overflowing time
    owner: library
    fails: open
    explanation: >-
      A time whose milliseconds do not fit in 64 bits wraps around, so a far `nbf` can be read as past, and a very
      negative `exp` as future.
    cases:
      - aacp.verify/nbf/beyond-64-bits
      - aacp.verify/duration/*-wraps-2p6?-*
  - name: Leeway of 0
    owner: caller
    fails: closed
    explanation: >-
      The adapter lowers the clock skew from the default of 60 s to 0. The library then refuses a token at the exact
      time of `nbf`.
    cases:
      - aacp.verify/nbf/now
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
