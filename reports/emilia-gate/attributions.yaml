format: 1
library: emilia-protocol
faults:
  - name: Alias under a lowered minimum
    owner: specifications
    fails: open
    explanation: >-
      The draft makes an unresolved model alias `INDETERMINATE`. Section 3.1 of the authors' profile lets the relying
      party choose the minimum strength, and the gate follows the profile: with a minimum of `MUTABLE_ALIAS`, an alias
      qualifies.
    cases:
      - lifecycle.admit/contents/bundle/bytes@*
