------------------------ MODULE QualificationLiveness ------------------------
(* What must eventually happen. Only TLC can check this module. Invariants are *)
(* not enough, because a gate that refuses everything satisfies them all.      *)
EXTENDS Qualification

\* The chain is the statement's only newest one, and nothing is wrong with it.
IsGood(c) ==
    /\ \A d \in signed["first"] : IsPrefix(d, c)
    /\ Newest(c).state = "QUALIFIED"
    /\ ~Stale(c) /\ ~Expired("first") /\ ~drifted
StaysGood == <>[](\E c \in signed["first"] : IsGood(c))

\* The agent keeps asking, whatever else is presented in between.
AskToAdmit(id)  == \E c \in signed["first"] : (IsGood(c) /\ Admit("north", "first", c, id, "exact"))
AskToInvoke(id) == \E result \in {"succeeded", "uncertain"} : Invoke("north", id, result)
Spec == Init /\ [][Next]_vars /\ (\A id \in Ids : WF_vars(AskToAdmit(id)) /\ WF_vars(AskToInvoke(id)))

\* SUITE-ADMIT-VALID
GoodEvidenceIsAdmitted == StaysGood => (\A id \in Ids : <>HasRecord("north", id))

Holds(id) == records["north"][id].state = "admitted" /\ IsGood(records["north"][id].chain)

\* SUITE-INVOKE-ADMITTED: an admission is invoked, unless its qualification lapses first.
AdmittedIsInvoked == \A id \in Ids : (Holds(id) ~> ~Holds(id))
=============================================================================
