format: 1
library: jsonwebtoken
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
  - name: Header read as Latin-1
    owner: library
    fails: closed
    explanation: >-
      It reads the header as Latin-1, so a `kid` outside ASCII finds no key.
    cases:
      - aacp.verify/key/kid-non-ascii
      - aacp.verify/key-set/kid-decomposed-*
      - aacp.verify/lookalike/kid-*
      - aacp.verify/lookalike/list-kid-*
      - aacp.verify/generated/*/valid
    examples:
      - The signing key's `kid` is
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
  - name: Short RSA key
    owner: caller
    fails: open
    explanation: >-
      The library verifies with the key that it is given, and the adapter passes on a trusted RSA key of under 2048
      bits. Its manual promises a size check only when signing.
    cases:
      - aacp.verify/rsa/2040-bits@*
      - aacp.verify/weak-rsa/1024-bits*
      - aacp.verify/uneven-rsa/2047-bits*
      - aacp.verify/status-signature/2040-bits@*
