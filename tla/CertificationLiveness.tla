------------------------ MODULE CertificationLiveness ------------------------
(* What must happen eventually. Only TLC can check this module. *)
EXTENDS Certification

Places == 1..MaxCredentials

\* Time passes, and the agent keeps asking with each credential, under a current list.
Ask(c) == c <= Len(credentials) /\ (\E list \in Current(published) : Request(c, list))
Spec == Init /\ [][Next]_vars /\ WF_vars(Tick) /\ (\A c \in Places : WF_vars(Ask(c)))

GrantedOn(c) == Granted /\ last.credential = c

\* AACP-VERIFY-STATUS: an older list delays a revocation, but not forever.
\* The clock stops at MaxTime, so a revocation in that last tick is left out.
RevocationTakesHold == \A c \in Places : ((c \in revoked /\ now < MaxTime) ~> []~GrantedOn(c))

\* SUITE-GRANT-VALID: refusing everything satisfies every invariant, but does not conform.
Deserves(c) ==
    /\ c <= Len(credentials)
    /\ c \notin revoked
    /\ c \notin drifted
    /\ ~Expired(c)
    /\ credentials[c].configuration = running
    /\ permitted
GoodEvidenceServes == \A c \in Places : (<>[]Deserves(c) => []<>GrantedOn(c))
=============================================================================
