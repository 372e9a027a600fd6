format: 1
library: PyJWT
faults:
  - name: Padding
    owner: library
    fails: open
    explanation: >-
      It accepts `=` padding, on purpose, since some issuers send it. Anyone can add it to a signature.
    cases:
      - aacp.verify/base64url/*-padded
      - aacp.verify/status-jwt/base64url-*-padded
  - name: Dates that are not numbers
    owner: library
    fails: open
    explanation: >-
      It accepts `exp` or `nbf` as a string of digits, and `nbf` as `true`.
    cases:
      - aacp.verify/claim/exp-string
      - aacp.verify/claim/nbf-string
      - aacp.verify/claim/nbf-boolean
  - name: Other encodings
    owner: library
    fails: open
    explanation: >-
      It accepts a signed header or claims in UTF-16 or UTF-32, or with an encoded surrogate, as Python's `json` does.
    cases:
      - aacp.verify/json/*-utf-16
      - aacp.verify/status-jwt/*-utf-16
      - aacp.verify/json/*-utf-32
      - aacp.verify/status-jwt/*-utf-32
      - aacp.verify/json/*-encoded-surrogate
      - aacp.verify/status-jwt/*-encoded-surrogate
  - name: NaN
    owner: library
    fails: open
    explanation: >-
      It accepts `NaN` in signed JSON, as Python's `json` does.
    cases:
      - aacp.verify/json/*-nan
      - aacp.verify/status-jwt/*-nan
