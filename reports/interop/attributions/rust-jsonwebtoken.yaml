format: 1
library: jsonwebtoken
faults:
  - name: Issuer as an array
    owner: library
    fails: open
    explanation: >-
      It accepts `iss` as an array that contains the issuer, on purpose.
    cases:
      - aacp.verify/claim/iss-array*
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
