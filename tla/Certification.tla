---------------------------- MODULE Certification ----------------------------
(* The lifecycle of one agent's Agent Certification Credentials. An evaluator   *)
(* tests the running configuration. An issuer certifies it, and may revoke the  *)
(* credential. The agent requests an operation with any credential that it ever *)
(* had, and the authorizer receives any status list that was ever published.    *)
(*                                                                              *)
(* `last` is the step just taken. In a step that an implementation answers,     *)
(* `answers` is the set of correct answers and `answer` is the one that was     *)
(* given. Such a step also contains everything needed to make its request.      *)
EXTENDS Naturals, Sequences, FiniteSets

CONSTANTS
    Results,        \* how an evaluation may end: "passed", "low-score", "violation"
    Moves,          \* which of Change, Permit (with Withdraw), Revoke and Request are enabled
    Listed,         \* whether credentials point to a status list
    MaxCredentials,
    MaxTime,
    Flaw            \* "none", or a fault seeded in the issuer or the authorizer

VARIABLES
    now,
    running,        \* the agent's configuration, "a" or "b"
    evaluation,     \* the latest evaluation, until a credential is issued for it
    credentials,    \* all issued credentials, in order; each is identified by its index
    revoked,
    published,      \* every status list that the issuer signed
    shown,          \* the lists that the authorizer has received, and may have cached
    drifted,        \* the unexpired credentials that were presented while another configuration ran
    permitted,      \* whether local policy lets the agent do the operation
    previous,       \* the last result for each credential; used only to name outcomes
    last

vars == <<now, running, evaluation, credentials, revoked, published, shown, drifted, permitted, previous, last>>

When(condition, name) == IF condition THEN {name} ELSE {}

\* A credential lasts for two ticks, and a status list for one.
Expired(c) == credentials[c].at + 2 <= now
Current(lists) == {list \in lists : list.at = now}

List(time, places) == [at |-> time, revoked |-> places]
NoEvaluation == [result |-> "none", configuration |-> "", at |-> 0]

Init ==
    /\ now = 0
    /\ running = "a"
    /\ evaluation = NoEvaluation
    /\ credentials = <<>>
    /\ revoked = {}
    /\ published = {List(0, {})}
    /\ shown = {}
    /\ drifted = {}
    /\ permitted = ("Permit" \notin Moves)
    /\ previous = <<>>
    /\ last = [action |-> "Init", outcome |-> "done"]

-----------------------------------------------------------------------------
(* The environment *)

Evaluate(result) ==
    /\ Len(credentials) < MaxCredentials
    /\ evaluation' = [result |-> result, configuration |-> running, at |-> now]
    /\ last' = [action |-> "Evaluate", outcome |-> result]
    /\ UNCHANGED <<now, running, credentials, revoked, published, shown, drifted, permitted, previous>>

\* A bound element changes, or changes back.
Change ==
    /\ "Change" \in Moves
    /\ running' = IF running = "a" THEN "b" ELSE "a"
    /\ last' = [action |-> "Change", outcome |-> "done"]
    /\ UNCHANGED <<now, evaluation, credentials, revoked, published, shown, drifted, permitted, previous>>

\* Credentials and lists expire as time passes, and the issuer signs a new list.
\* The draft does not say how old an evaluation may be, so none is kept past a tick.
Tick ==
    /\ now < MaxTime
    /\ now' = now + 1
    /\ evaluation' = NoEvaluation
    /\ published' = IF Listed THEN published \cup {List(now + 1, revoked)} ELSE published
    /\ drifted' = {c \in drifted : credentials[c].at = now}
    /\ last' = [action |-> "Tick", outcome |-> "done"]
    /\ UNCHANGED <<running, credentials, revoked, shown, permitted, previous>>

\* The list from before the revocation stays valid until the next tick.
Revoke(c) ==
    /\ "Revoke" \in Moves
    /\ c \notin revoked
    /\ ~Expired(c)
    /\ revoked' = revoked \cup {c}
    /\ published' = published \cup {List(now, revoked \cup {c})}
    /\ last' = [action |-> "Revoke", outcome |-> "done", credential |-> c]
    /\ UNCHANGED <<now, running, evaluation, credentials, shown, drifted, permitted, previous>>

SetPermission(action, to) ==
    /\ "Permit" \in Moves
    /\ permitted # to
    /\ permitted' = to
    /\ last' = [action |-> action, outcome |-> "done"]
    /\ UNCHANGED <<now, running, evaluation, credentials, revoked, published, shown, drifted, previous>>

Permit   == SetPermission("Permit", TRUE)
Withdraw == SetPermission("Withdraw", FALSE)

-----------------------------------------------------------------------------
(* The issuer. It may decline to issue, and then it has not taken the step. *)

Only(faults) == IF Cardinality(faults) > 1 THEN "several-reasons" ELSE CHOOSE fault \in faults : TRUE

\* The issuer's reasons to refuse. A seeded fault (Flaw) removes one.
IssueFaults ==
    When(evaluation.result = "low-score", "low-score")
        \cup When(evaluation.result = "violation" /\ Flaw # "score-is-enough", "violation")
        \cup When(evaluation.configuration # running /\ Flaw # "carries-over", "changed")

\* Asks for a credential for the running configuration, using the latest evaluation.
Certify(action) ==
    LET issues     == IssueFaults = {}
        answer     == IF issues THEN "issued" ELSE "refused"
        credential == [configuration |-> running, at |-> now, basis |-> evaluation]
    IN  /\ evaluation # NoEvaluation
        /\ credentials' = IF issues THEN Append(credentials, credential) ELSE credentials
        /\ previous' = IF issues THEN Append(previous, "unused") ELSE previous
        /\ evaluation' = IF issues THEN NoEvaluation ELSE evaluation
        /\ last' = [action |-> action, outcome |-> IF issues THEN "passed" ELSE Only(IssueFaults),
                    answers |-> {answer}, answer |-> answer,
                    now |-> now, running |-> running, evaluated |-> evaluation.configuration,
                    result |-> evaluation.result]
        /\ UNCHANGED <<now, running, revoked, published, shown, drifted, permitted>>

Issue     == credentials = <<>> /\ Certify("Issue")
Recertify == credentials # <<>> /\ Certify("Recertify")

-----------------------------------------------------------------------------
(* The authorizer *)

\* The authorizer's reasons to refuse, if it uses the list that it receives. A seeded fault removes one.
StatusFaults(c, list) ==
    When(Listed /\ list.at < now /\ Flaw # "lists-never-expire", "stale")
        \cup When(c \in list.revoked /\ Flaw # "no-revocation", "revoked")

OtherFaults(c) ==
    When(Expired(c) /\ Flaw # "no-clock", "expired")
        \cup When(credentials[c].configuration # running /\ Flaw # "no-runtime-evidence", "changed")
        \cup When(~permitted /\ Flaw # "evidence-authorizes", "unpermitted")

\* It may also use an earlier list that has not expired, and it may remember a revocation permanently.
\* A change requires a new certification, so it may refuse a credential even after the change is undone.
Answers(c, list) ==
    LET mayGrant  == StatusFaults(c, list) = {} \/ (\E kept \in Current(shown) : c \notin kept.revoked)
        mayRefuse == StatusFaults(c, list) # {} \/ (\E kept \in shown : c \in kept.revoked) \/ c \in drifted
    IN  IF OtherFaults(c) # {} THEN {"refused"} ELSE When(mayGrant, "granted") \cup When(mayRefuse, "refused")

\* Names for outcomes. They do not affect any answer. Each becomes a result of a replay.
Success(c) ==
    IF previous[c] = "unpermitted" THEN "permitted-since"
    ELSE IF previous[c] = "granted" THEN "again"
    ELSE IF c > 1 THEN "recertified"
    ELSE "valid"

ListedSuccess(c, list) ==
    IF previous[c] = "granted" THEN (IF list \in shown THEN "same-list" ELSE "new-list")
    ELSE IF previous[c] # "unused" THEN "list-after-refusal"
    ELSE IF list.revoked \ {c} # {} THEN "other-revoked"
    ELSE "listed"

AfterSuccess ==
    [stale |-> "stale-after-success", revoked |-> "revoked-after-success", expired |-> "expired-after-success",
     changed |-> "changed-after-success", unpermitted |-> "withdrawn"]

Refusal(c, list) ==
    LET faults == OtherFaults(c) \cup StatusFaults(c, list)
    IN  IF Cardinality(faults) > 1
            THEN (IF Listed THEN "several-reasons-listed"
                  ELSE IF permitted THEN "several-reasons"
                  ELSE "unpermitted-and-invalid")
        ELSE IF Listed /\ faults = {"expired"} THEN "expired-though-listed"
        ELSE IF previous[c] = "granted" THEN AfterSuccess[Only(faults)]
        ELSE Only(faults)

Outcome(c, list) ==
    IF Answers(c, list) = {"refused"} THEN Refusal(c, list)
    ELSE IF c \in drifted THEN "changed-back"
    ELSE IF Answers(c, list) # {"granted"} THEN "in-doubt"
    ELSE IF Listed THEN ListedSuccess(c, list)
    ELSE Success(c)

Request(c, list) ==
    \E answer \in Answers(c, list) :
        /\ "Request" \in Moves
        /\ shown' = IF Listed THEN shown \cup {list} ELSE shown
        /\ drifted' = drifted \cup When(credentials[c].configuration # running /\ ~Expired(c), c)
        /\ previous' = [previous EXCEPT ![c] = IF permitted THEN answer ELSE "unpermitted"]
        /\ last' = [action |-> "Request", outcome |-> Outcome(c, list), answers |-> Answers(c, list),
                    answer |-> answer, now |-> now, running |-> running, permitted |-> permitted,
                    credential |-> c, certified |-> credentials[c].configuration, issuedAt |-> credentials[c].at,
                    lists |-> IF Listed THEN {list} ELSE {}]
        /\ UNCHANGED <<now, running, evaluation, credentials, revoked, published, permitted>>

Next ==
    \/ \E result \in Results : Evaluate(result)
    \/ Issue
    \/ Recertify
    \/ Change
    \/ Tick
    \/ \E c \in 1..Len(credentials) : Revoke(c)
    \/ Permit
    \/ Withdraw
    \/ \E c \in 1..Len(credentials) : \E list \in published : Request(c, list)

-----------------------------------------------------------------------------
(* Invariants, each with its requirement in spec/aacp.yaml. None depends on Flaw. *)

Issued  == {credentials[c] : c \in 1..Len(credentials)}
Granted == last.action = "Request" /\ last.answer = "granted"

\* AACP-ISSUE-ONLY-PASSED: nothing is certified without a passed evaluation.
OnlyPassed == \A credential \in Issued : credential.basis.result = "passed"

\* AACP-BOUND-TO-CONFIGURATION: what is certified is what was evaluated.
BoundToEvaluated == \A credential \in Issued : credential.configuration = credential.basis.configuration

\* AACP-NO-DIRECT-GRANT: evidence alone never authorizes.
NoDirectGrant == Granted => permitted

\* AACP-CHANGE-VOIDS-EVIDENCE: no grant for a changed configuration.
ChangeVoids == Granted => (credentials[last.credential].basis.configuration = running)

\* AACP-VERIFY-EXP: no grant for an expired credential.
NotExpired == Granted => ~Expired(last.credential)

\* AACP-VERIFY-STATUS: no grant for a credential that the current list revokes,
\* unless the authorizer also has an older list that has not expired.
NotRevoked ==
    (Granted /\ Current(shown) # {}) => (\E list \in Current(shown) : last.credential \notin list.revoked)

\* TSL-TOKEN-EXPIRY: no grant if every list has expired.
CurrentList == (Granted /\ Listed) => (Current(shown) # {})
=============================================================================
