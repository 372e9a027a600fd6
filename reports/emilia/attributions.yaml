format: 1
library: emilia-protocol
faults:
  - name: Alias under a lowered minimum
    owner: specifications
    fails: open
    explanation: >-
      The draft makes an unresolved model alias `INDETERMINATE`. Section 3.1 of the authors' profile lets the relying
      party choose the minimum strength, and the verifier follows the profile: with a minimum of `MUTABLE_ALIAS`, an
      alias qualifies.
    cases:
      - aqs.verify/bytes/alias-under-lowered-minimum@*
  - name: Label of a refused alias
    owner: specifications
    fails: closed
    explanation: >-
      The draft makes an unresolved model alias `INDETERMINATE`. Section 4 of the authors' profile makes insufficient
      pinning `NOT_QUALIFIED`, and the verifier follows the profile. Both refuse the candidate.
    cases:
      - aqs.verify/alias/*
      - aqs.verify/generated/alias-drift/unresolved@*
