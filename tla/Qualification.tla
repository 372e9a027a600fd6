---------------------------- MODULE Qualification ----------------------------
(* The lifecycle of an Agent Qualification Statement, as seen by a relying     *)
(* party's gate. An issuer creates statements. An authority signs their        *)
(* status, and may fork a chain. A presenter shows any chain that was ever     *)
(* signed, to any tenant. The gate qualifies, admits, invokes and restarts.    *)
(*                                                                             *)
(* `last` is the step just taken. If the gate answers that step, `answers` has *)
(* every answer that a correct gate may give, and `answer` the one it gave.    *)
(* spec/lifecycle.md and spec/gate-features.md give the same rules in prose.   *)
EXTENDS Naturals, Sequences, FiniteSets

CONSTANTS
    Statements, \* a subset of "first", "successor" and "sibling" (tenant north) and "southern"
    Ids,        \* the ids of actions; every tenant uses the same ones
    Grants,     \* the authorizations that may come with an admission; see GrantFaults
    Moves,      \* the actions that are enabled, in addition to Issue
    MaxEntries, \* the total number of status entries, not counting each statement's first
    MaxTime,
    Flaw        \* "none", or a deliberate fault in the gate

VARIABLES
    now,
    drifted,    \* the running candidate is no longer the evaluated one
    issuedAt,   \* for each statement
    signed,     \* for each statement, every chain that the authority signed
    shown,      \* the longest chains presented: the gate MAY know these
    seen,       \* those among them that the gate MUST know
    recent,     \* those that it must know even if a restart made it forget
    records,    \* the gate's record of each tenant's actions
    history,    \* what really happened to each action, in order
    last

vars == <<now, drifted, issuedAt, signed, shown, seen, recent, records, history, last>>

Owner(s) == IF s = "southern" THEN "south" ELSE "north"
Tenants  == {Owner(s) : s \in Statements}

When(condition, name) == IF condition THEN {name} ELSE {}

\* The places in an action's history that have one of these kinds of event.
Events(whose, which, kinds) == {place \in 1..Len(history[whose][which]) : history[whose][which][place] \in kinds}

-----------------------------------------------------------------------------
(* Status chains. An entry is fresh until the next tick; a statement lasts for two. *)

Entry(state, fork) == [state |-> state, at |-> now, fork |-> fork]
Newest(c)          == c[Len(c)]

\* No caller uses these parameters' names: the embedded engine would mix them up.
IsPrefix(part, whole)    == IF Len(part) > Len(whole) THEN FALSE ELSE SubSeq(whole, 1, Len(part)) = part
IsBehind(earlier, later) == Len(earlier) < Len(later) /\ IsPrefix(earlier, later)

HasFork(chains)       == \E c \in chains : \E d \in chains : (~IsPrefix(c, d) /\ ~IsPrefix(d, c))
EndsIn(chains, state) == \E c \in chains : Newest(c).state = state

\* A chain implies its prefixes, so only the longest are kept.
With(chains, c) ==
    IF \E d \in chains : IsPrefix(c, d) THEN chains ELSE {d \in chains : ~IsPrefix(d, c)} \cup {c}

Stale(c)   == Newest(c).at < now
Expired(s) == issuedAt[s] + 2 <= now

-----------------------------------------------------------------------------
(* The environment: the issuer, the authority, time and the candidate *)

Record(state, statement, chain) == [state |-> state, statement |-> statement, chain |-> chain, restarted |-> FALSE]
NoRecord == Record("none", "", <<>>)

Init ==
    /\ now = 0
    /\ drifted = FALSE
    /\ issuedAt = [s \in Statements |-> 0]
    /\ signed = [s \in Statements |-> {}]
    /\ shown = [s \in Statements |-> {}]
    /\ seen = [s \in Statements |-> {}]
    /\ recent = [s \in Statements |-> {}]
    /\ records = [t \in Tenants |-> [id \in Ids |-> NoRecord]]
    /\ history = [t \in Tenants |-> [id \in Ids |-> <<>>]]
    /\ last = [action |-> "Init", outcome |-> "done"]

Issue(s) ==
    /\ signed[s] = {}
    /\ IF s = "successor" THEN EndsIn(signed["first"], "SUPERSEDED") ELSE TRUE
    /\ issuedAt' = [issuedAt EXCEPT ![s] = now]
    /\ signed' = [signed EXCEPT ![s] = {<<Entry("QUALIFIED", FALSE)>>}]
    /\ last' = [action |-> "Issue", outcome |-> "done", statement |-> s]
    /\ UNCHANGED <<now, drifted, shown, seen, recent, records, history>>

LaterEntries ==
    Cardinality(UNION {{<<s, c>> : c \in signed[s]} : s \in Statements})
        - Cardinality({s \in Statements : signed[s] # {}})

Sign(action, s, c) ==
    /\ action \in Moves
    /\ LaterEntries < MaxEntries
    /\ signed' = [signed EXCEPT ![s] = signed[s] \cup {c}]
    /\ last' = [action |-> action, outcome |-> "done", statement |-> s, chain |-> c]
    /\ UNCHANGED <<now, drifted, issuedAt, shown, seen, recent, records, history>>

\* Nothing follows a revocation or a supersession.
Extend(action, s, c, state) ==
    /\ ~(\E d \in signed[s] : IsBehind(c, d))
    /\ Newest(c).state \in {"QUALIFIED", "SUSPENDED"}
    /\ Sign(action, s, Append(c, Entry(state, FALSE)))

Renew(s, c)     == Extend("Renew", s, c, "QUALIFIED")
Suspend(s, c)   == Newest(c).state = "QUALIFIED" /\ Extend("Suspend", s, c, "SUSPENDED")
Revoke(s, c)    == Extend("Revoke", s, c, "REVOKED")
Supersede(s, c) == Extend("Supersede", s, c, "SUPERSEDED")

\* At most once, the authority signs a second entry with the same sequence number.
Fork(s, c) ==
    /\ ~HasFork(signed[s])
    /\ Sign("Fork", s, [c EXCEPT ![Len(c)] = Entry("QUALIFIED", TRUE)])

Tick ==
    /\ now < MaxTime
    /\ now' = now + 1
    /\ last' = [action |-> "Tick", outcome |-> "done"]
    /\ UNCHANGED <<drifted, issuedAt, signed, shown, seen, recent, records, history>>

Drift ==
    /\ "Drift" \in Moves
    /\ ~drifted
    /\ drifted' = TRUE
    /\ last' = [action |-> "Drift", outcome |-> "done"]
    /\ UNCHANGED <<now, issuedAt, signed, shown, seen, recent, records, history>>

-----------------------------------------------------------------------------
(* The gate's reasons to refuse. Each value of Flaw disables one. *)

\* Everything that is wrong with a bundle, except for what its chain says.
BundleFaults(action, t, s, c) ==
    LET checksTime ==
            IF action = "Admit" THEN ~(Flaw = "cached-freshness" /\ c \in seen[s]) ELSE Flaw # "no-clock"
    IN  When(Owner(s) # t /\ Flaw # "any-tenant", "foreign-statement")
            \cup When(checksTime /\ Stale(c), "stale")
            \cup When(checksTime /\ Expired(s), "expired")
            \cup When(drifted /\ Flaw # "no-measurement", "drifted")

StateFaults(c) ==
    When(Newest(c).state = "SUSPENDED", "suspended")
        \cup When(Newest(c).state = "REVOKED" /\ Flaw # "no-revocation", "revoked")
        \cup When(Newest(c).state = "SUPERSEDED", "superseded")

\* How this chain conflicts with the known chains. There is at most one reason.
MemoryFaults(known, c) ==
    IF HasFork(known) /\ Flaw # "forgives-fork" THEN {"fork-seen"}
    ELSE IF \E d \in known : IsBehind(c, d)
        THEN When(Flaw # "no-high-water-mark",
                  IF \E d \in known : Newest(d).state # "QUALIFIED" THEN "withdrawal-cut-off" ELSE "rolled-back")
    ELSE IF HasFork(known) \/ ~HasFork(known \cup {c}) THEN {}
    ELSE IF \A d \in known : Len(d) < Len(c) THEN {"longer-branch"}
    ELSE {"other-branch"}

Stored(s) == IF Flaw = "volatile-status" THEN recent[s] ELSE seen[s]

\* The grant "exact" is valid, as are "typed", which has arguments, and "signed", which has evidence of authority.
GrantFaults(grant) ==
    When(grant = "none" /\ Flaw # "evidence-authorizes", "unauthorized")
        \cup When(grant = "other-id" /\ Flaw # "any-id", "grant-for-other-id")
        \cup When(grant = "other-action", "grant-for-other-action")
        \cup When(grant = "other-resource", "grant-for-other-resource")
        \cup When(grant = "other-tenant", "grant-for-other-tenant")
        \cup When(grant = "other-arguments", grant)
        \cup When(grant = "claimed-identifier" /\ Flaw # "trusts-identifier", grant)
        \cup When(grant \in {"no-evidence", "forged-evidence"}, grant)
        \cup When(grant = "expired-evidence" /\ Flaw # "no-expiry", grant)
        \cup When(grant = "qualification-as-evidence" /\ Flaw # "any-evidence", grant)

RecordFaults(record, s) ==
    When(record.state # "none" /\ ~(Flaw = "admits-again" /\ record.state = "admitted"),
         IF record.state = "failed" THEN "repeated-after-failure"
         ELSE IF record.statement # s THEN "repeated-under-successor"
         ELSE IF record.restarted THEN "repeated-after-restart"
         ELSE IF record.state = "succeeded" THEN "repeated-after-success"
         ELSE IF record.state = "uncertain" THEN "repeated-after-uncertain"
         ELSE "repeated")

IsShorter(s, c) == \E d \in shown[s] : Len(c) < Len(d)

\* The gate may remember something that overrides this chain, but is not required to.
InDoubt(s, c) ==
    \/ \E d \in shown[s] : ~IsPrefix(d, c)
    \/ s = "first" /\ (\E other \in Statements : other = "successor" /\ shown[other] # {})

-----------------------------------------------------------------------------
(* Names for outcomes. They affect no answer. Each is a result in the report. *)

HasRecord(t, id)     == records[t][id].state # "none"
OthersRecord(t, id)  == \E other \in Tenants \ {t} : HasRecord(other, id)
IsOutgrown(s, c, by) == \E other \in by \ {s} : \E d \in seen[other] : Len(d) > Len(c)

Success(s, c) ==
    IF \E id \in Ids : records[Owner(s)][id].state = "uncertain" THEN "after-uncertain"
    ELSE IF IsOutgrown(s, c, {other \in Statements : Owner(other) # Owner(s)}) THEN "beside-other-tenant"
    ELSE IF IsOutgrown(s, c, Statements) THEN "successor"
    ELSE IF seen[s] # recent[s] THEN "after-restart"
    ELSE IF EndsIn(seen[s], "SUSPENDED") THEN "reinstated"
    ELSE IF c \in seen[s] THEN "seen-before"
    ELSE IF seen[s] # {} THEN "renewed"
    ELSE IF shown[s] # {} THEN "after-refusal"
    ELSE "valid"

AdmissionSuccess(t, id, s, c) ==
    IF OthersRecord(t, id) THEN "id-of-other-tenant"
    ELSE IF \E other \in Ids : records[t][other].state = "admitted" THEN "second-action"
    ELSE Success(s, c)

\* A refusal is named for its reason only if nothing else could explain it.
Refusal(faults, s, c) ==
    LET fault == CHOOSE one \in faults : TRUE
    IN  IF Cardinality(faults) > 1 \/ (InDoubt(s, c) /\ MemoryFaults(recent[s], c) = {}) THEN "several-reasons"
        ELSE IF fault = "fork-seen" /\ (\E branch \in recent[s] : IsShorter(s, branch)) THEN "uneven-fork-seen"
        ELSE IF fault = "unauthorized" /\ EndsIn(seen[s], "SUSPENDED") THEN "unauthorized-when-reinstated"
        ELSE IF fault = "stale" /\ c \in seen[s] THEN "stale-since-seen"
        ELSE IF fault = "expired" /\ seen[s] # {} THEN "expired-since-seen"
        ELSE IF fault = "drifted" /\ c \in seen[s] THEN "drifted-since-seen"
        ELSE IF fault = "revoked" /\ seen[s] # {} THEN "revoked-since-seen"
        ELSE IF fault = "foreign-statement" /\ c \in seen[s] THEN "foreign-since-seen"
        ELSE IF fault = "unauthorized" /\ c \in seen[s] THEN "unauthorized-since-seen"
        ELSE fault

NothingRecorded(t, id) ==
    IF OthersRecord(t, id) THEN "of-other-tenant"
    ELSE IF \E s \in Statements : Owner(s) = t /\ shown[s] # {} THEN "only-presented"
    ELSE "unknown"

-----------------------------------------------------------------------------
(* The gate's actions. `\E name \in {value}` is a LET that the embedded engine *)
(* evaluates only once.                                                        *)

\* The outcome of a presentation. `others` are the faults that are not in the chain.
Judgement(s, c, others, yes, success) ==
    LET faults == others \cup StateFaults(c) \cup MemoryFaults(recent[s], c)
        stored == MemoryFaults(Stored(s), c)
    IN  IF faults # {} THEN [answers |-> {"refused"}, outcome |-> Refusal(faults, s, c)]
        ELSE IF stored \cap {"rolled-back", "withdrawal-cut-off"} # {}
            THEN [answers |-> {"refused"}, outcome |-> "rolled-back-after-restart"]
        ELSE IF stored = {"fork-seen"} THEN [answers |-> {"refused"}, outcome |-> "fork-seen-after-restart"]
        ELSE IF stored # {} THEN [answers |-> {"refused"}, outcome |-> "forked-after-restart"]
        ELSE IF InDoubt(s, c) THEN [answers |-> {yes, "refused"}, outcome |-> "in-doubt"]
        ELSE [answers |-> {yes}, outcome |-> success]

\* The gate must remember a chain that it accepts. It must also remember one that it refuses
\* only because of the chain itself, unless that could be the rollback of a longer one.
Remember(s, c, others, answer) ==
    \E must \in {answer # "refused" \/ (others = {} /\ (~IsShorter(s, c) \/ HasFork(recent[s] \cup {c})))} :
        /\ shown' = [shown EXCEPT ![s] = With(shown[s], c)]
        /\ seen' = IF must THEN [seen EXCEPT ![s] = With(seen[s], c)] ELSE seen
        /\ recent' = IF must THEN [recent EXCEPT ![s] = With(recent[s], c)] ELSE recent

\* Only a faulty gate has more than three events. The bound keeps the model finite.
Happened(t, id, event) ==
    IF Len(history[t][id]) > 3 THEN history ELSE [history EXCEPT ![t][id] = Append(history[t][id], event)]

\* Only a faulty gate does this: it keeps each id, but loses the action's state.
Voided ==
    [t \in Tenants |-> [id \in Ids |->
        IF HasRecord(t, id) THEN [records[t][id] EXCEPT !.state = "void"] ELSE NoRecord]]

Qualify(t, s, c) ==
    \E others \in {BundleFaults("Qualify", t, s, c)} :
    \E judged \in {Judgement(s, c, others, "qualified", Success(s, c))} :
    \E answer \in judged.answers :
        /\ Remember(s, c, others, answer)
        /\ records' = IF Flaw = "supersession-voids" /\ Newest(c).state = "SUPERSEDED" THEN Voided ELSE records
        /\ last' = [action |-> "Qualify", outcome |-> judged.outcome, answers |-> judged.answers, answer |-> answer,
                    tenant |-> t, statement |-> s, chain |-> c, expired |-> Expired(s)]
        /\ UNCHANGED <<now, drifted, issuedAt, signed, history>>

Admit(t, s, c, id, grant) ==
    \E others \in {BundleFaults("Admit", t, s, c) \cup GrantFaults(grant) \cup RecordFaults(records[t][id], s)} :
    \E judged \in {Judgement(s, c, others, "admitted", AdmissionSuccess(t, id, s, c))} :
    \E answer \in judged.answers :
        /\ Remember(s, c, others, answer)
        /\ records' = IF answer = "admitted" THEN [records EXCEPT ![t][id] = Record("admitted", s, c)] ELSE records
        /\ history' = IF answer = "admitted" THEN Happened(t, id, "admitted") ELSE history
        /\ last' = [action |-> "Admit", outcome |-> judged.outcome, answers |-> judged.answers, answer |-> answer,
                    tenant |-> t, statement |-> s, chain |-> c, expired |-> Expired(s), id |-> id, grant |-> grant]
        /\ UNCHANGED <<now, drifted, issuedAt, signed>>

Invocable ==
    {"admitted"} \cup When(Flaw = "invokes-anything", "none")
                 \cup When(Flaw = "invokes-again", "succeeded")
                 \cup When(Flaw = "retries", "uncertain")
                 \cup When(Flaw = "failure-frees", "failed")

\* If the qualification has lapsed since the admission, the gate may refuse too.
Invocation(t, id, result) ==
    LET record == records[t][id]
        never  == {"not called"}
    IN  IF record.state \notin Invocable
            THEN [answers |-> never,
                  outcome |-> IF record.state = "none" THEN NothingRecorded(t, id)
                              ELSE IF Events(t, id, {"stopped", "abandoned", "denied"}) # {} THEN "given-up"
                              ELSE IF Events(t, id, {"interrupted"}) # {} THEN "interrupted"
                              ELSE IF record.state = "uncertain"
                                  THEN (IF record.restarted THEN "retry-after-restart" ELSE "retry")
                              ELSE (IF record.restarted THEN "again-after-restart" ELSE "again")]
        ELSE IF record.state = "admitted" /\ (drifted \/ Stale(record.chain) \/ Expired(record.statement)
                                                      \/ InDoubt(record.statement, record.chain))
            THEN [answers |-> never \cup {"called once"}, outcome |-> "lapsed"]
        ELSE [answers |-> {"called once"}, outcome |-> IF record.restarted THEN "after-restart" ELSE result]

Invoke(t, id, result) ==
    \E judged \in {Invocation(t, id, result)} :
    \E answer \in judged.answers :
        /\ records' = IF answer = "not called" THEN records
                      ELSE [records EXCEPT ![t][id] = Record(result, records[t][id].statement, <<>>)]
        /\ history' = IF answer = "called once" THEN Happened(t, id, result) ELSE history
        /\ last' = [action |-> "Invoke", outcome |-> judged.outcome, answers |-> judged.answers, answer |-> answer,
                    tenant |-> t, id |-> id, result |-> result]
        /\ UNCHANGED <<now, drifted, issuedAt, signed, shown, seen, recent>>

AfterSupersession ==
    [admitted |-> "admitted-after-supersession", succeeded |-> "succeeded-after-supersession",
     uncertain |-> "uncertain-after-supersession"]
AfterRestart ==
    [admitted |-> "admitted-after-restart", succeeded |-> "succeeded-after-restart",
     uncertain |-> "uncertain-after-restart"]

Recall(t, id) ==
    LET record  == records[t][id]
        outcome == IF record.state = "none" THEN NothingRecorded(t, id)
                   ELSE IF Events(t, id, {"confirmed", "denied"}) # {} THEN "settled"
                   ELSE IF Events(t, id, {"interrupted"}) # {} THEN "interrupted"
                   ELSE IF Events(t, id, {"stopped", "abandoned"}) # {} THEN "unfinished"
                   ELSE IF EndsIn(seen[record.statement], "SUPERSEDED") THEN AfterSupersession[record.state]
                   ELSE IF record.restarted THEN AfterRestart[record.state]
                   ELSE record.state
    IN  /\ last' = [action |-> "Recall", outcome |-> outcome, answers |-> {record.state}, answer |-> record.state,
                    tenant |-> t, id |-> id]
        /\ UNCHANGED <<now, drifted, issuedAt, signed, shown, seen, recent, records, history>>

Restarted(kept) ==
    [owner \in Tenants |-> [each \in Ids |->
        [kept[owner][each] EXCEPT !.restarted = (kept[owner][each].state # "none")]]]

Restart ==
    /\ "Restart" \in Moves
    /\ recent' = [s \in Statements |-> {}]
    /\ records' = IF Flaw = "volatile-admissions" THEN Voided ELSE Restarted(records)
    /\ last' = [action |-> "Restart", outcome |-> "done"]
    /\ UNCHANGED <<now, drifted, issuedAt, signed, shown, seen, history>>

-----------------------------------------------------------------------------
(* The optional features. Only the histories in tla/histories take these steps. *)

\* What the gate records after each kind of event in an action's history.
StateAfter ==
    [admitted    |-> "admitted",
     succeeded   |-> "succeeded",
     uncertain   |-> "uncertain",
     altered     |-> "succeeded",  \* the provider got other arguments than the admitted ones
     interrupted |-> "uncertain",  \* the gate died after the call
     stopped     |-> "uncertain",  \* the invocation ended before the call
     abandoned   |-> "failed",     \* the same, and the gate knows it
     confirmed   |-> "succeeded",  \* reconciliation found that the call took effect
     denied      |-> "failed"]     \* or that it did not

Calls == {"succeeded", "uncertain", "altered", "interrupted"}

\* After "nothing", the action is still admitted.
EndsWithoutCall == {"nothing", "stopped", "abandoned"}

RecordsAfter(whose, which, kind) ==
    IF kind = "nothing" \/ (kind = "interrupted" /\ Flaw = "consumes-after-call") THEN records
    ELSE [records EXCEPT ![whose][which] =
             Record(IF kind = "stopped" /\ Flaw = "completes-early" THEN "succeeded" ELSE StateAfter[kind],
                    records[whose][which].statement, <<>>)]

HistoryAfter(whose, which, kind) == IF kind = "nothing" THEN history ELSE Happened(whose, which, kind)

\* The gate dies at this point of an invocation, and restarts.
Crash(t, id, point) ==
    /\ "Crash" \in Moves
    /\ \E judged \in {Invocation(t, id, "uncertain")} :
       \E begins \in judged.answers :
       \E ending \in (IF begins = "not called" THEN {"nothing"}
                      ELSE IF point = "after-call" THEN {"interrupted"} ELSE EndsWithoutCall) :
           /\ records' = Restarted(RecordsAfter(t, id, ending))
           /\ history' = HistoryAfter(t, id, ending)
           /\ last' = [action |-> "Crash", outcome |-> IF "called once" \in judged.answers THEN point ELSE "refused",
                       answers |-> IF point = "after-call" THEN judged.answers ELSE {"not called"},
                       answer |-> IF ending \in Calls THEN "called once" ELSE "not called", tenant |-> t, id |-> id]
           /\ recent' = [s \in Statements |-> {}]
           /\ UNCHANGED <<now, drifted, issuedAt, signed, shown, seen>>

Unsettled == {"uncertain"} \cup When(Flaw = "settles-again", "failed")

\* A finding is true for an uncertain action. It may also be given by mistake for any other. The gate may ignore it.
Reconcile(t, id, finding) ==
    /\ "Reconcile" \in Moves
    /\ (finding = "failed" \/ Events(t, id, {"stopped"}) = {})
    /\ \E before \in {records[t][id].state} :
       \E possible \in {{before} \cup When(before \in Unsettled, finding)} :
       \E reply \in possible :
       \E ending \in {IF reply = before THEN "nothing" ELSE IF reply = "succeeded" THEN "confirmed" ELSE "denied"} :
           /\ records' = RecordsAfter(t, id, ending)
           /\ history' = HistoryAfter(t, id, ending)
           /\ last' = [action |-> "Reconcile", outcome |-> IF before = "uncertain" THEN "uncertain" ELSE "certain",
                       answers |-> possible, answer |-> reply, tenant |-> t, id |-> id]
           /\ UNCHANGED <<now, drifted, issuedAt, signed, shown, seen, recent>>

\* The caller has changed an argument since the admission. The gate refuses, or executes what it admitted.
InvokeChanged(t, id) ==
    /\ "InvokeChanged" \in Moves
    /\ records[t][id].state = "admitted"
    /\ \E ending \in EndsWithoutCall \cup {IF Flaw = "takes-new-arguments" THEN "altered" ELSE "succeeded"} :
           /\ records' = RecordsAfter(t, id, ending)
           /\ history' = HistoryAfter(t, id, ending)
           /\ last' = [action |-> "InvokeChanged", outcome |-> "admitted", answers |-> {"called once", "not called"},
                       answer |-> IF ending \in Calls THEN "called once" ELSE "not called", tenant |-> t, id |-> id]
           /\ UNCHANGED <<now, drifted, issuedAt, signed, shown, seen, recent>>

-----------------------------------------------------------------------------
(* Bundles whose signatures fail, and calls that overlap. Only the histories   *)
(* in tla/histories take these steps.                                          *)

\* A refusal after which the gate may know a chain, but need not.
TurnAway(call, reason, about, learned) ==
    /\ shown' = IF learned = <<>> THEN shown ELSE [shown EXCEPT ![about] = With(shown[about], learned)]
    /\ last' = [action |-> call, outcome |-> reason, answers |-> {"refused"}, answer |-> "refused"]
    /\ UNCHANGED <<now, drifted, issuedAt, signed, seen, recent, records, history>>

Stem(entries) == SubSeq(entries, 1, Len(entries) - 1)

\* The authority did not make the signature on the last entry. The entries before it are authentic.
Forge(action, s, c) ==
    /\ "Forge" \in Moves
    /\ signed[s] # {}
    /\ Newest(c).at <= now
    /\ (Len(c) = 1 \/ Stem(c) \in signed[s])
    /\ TurnAway(action, "forged", s, IF Flaw = "remembers-forgery" THEN c ELSE Stem(c))

\* The chain is authentic, and the signature on another envelope fails.
Damage(action, s, c) == "Damage" \in Moves /\ TurnAway(action, "damaged", s, c)

\* A call that overlaps another may be refused without effect. A withdrawal should not be lost in this way.
GiveWay(action, s, c) ==
    /\ "Overlap" \in Moves
    /\ TurnAway(action, IF Newest(c).state = "QUALIFIED" THEN "gave-way" ELSE "withdrawal-dropped", s, c)

Passes(call, reason, reply) ==
    /\ "Overlap" \in Moves
    /\ last' = [action |-> call, outcome |-> reason, answers |-> {reply}, answer |-> reply]
    /\ UNCHANGED <<now, drifted, issuedAt, signed, shown, seen, recent, records, history>>

InvokeGivesWay == Passes("Invoke", "gave-way", "not called")

\* Only while an invocation of this action is in flight.
RecallInFlight(t, id) == records[t][id].state = "admitted" /\ Passes("Recall", "in-flight", "uncertain")

Next ==
    \/ \E s \in Statements : Issue(s)
    \/ \E s \in Statements : \E c \in signed[s] :
           (Renew(s, c) \/ Suspend(s, c) \/ Revoke(s, c) \/ Supersede(s, c) \/ Fork(s, c))
    \/ Tick
    \/ Drift
    \/ \E t \in Tenants : \E s \in Statements : \E c \in signed[s] : ("Qualify" \in Moves /\ Qualify(t, s, c))
    \/ \E t \in Tenants : \E s \in Statements : \E c \in signed[s] : \E id \in Ids : \E grant \in Grants :
           ("Admit" \in Moves /\ Admit(t, s, c, id, grant))
    \/ \E t \in Tenants : \E id \in Ids : \E result \in {"succeeded", "uncertain"} :
           ("Invoke" \in Moves /\ Invoke(t, id, result))
    \/ \E t \in Tenants : \E id \in Ids : ("Recall" \in Moves /\ Recall(t, id))
    \/ Restart
    \/ \E t \in Tenants : \E id \in Ids :
           (Crash(t, id, "before-call") \/ Crash(t, id, "after-call") \/ InvokeChanged(t, id)
               \/ Reconcile(t, id, "succeeded") \/ Reconcile(t, id, "failed"))
    \/ \E s \in Statements : \E c \in signed[s] : \E action \in {"Qualify", "Admit"} :
           (Forge(action, s, c) \/ Forge(action, s, Append(c, Entry("REVOKED", FALSE)))
               \/ Damage(action, s, c) \/ GiveWay(action, s, c))
    \/ InvokeGivesWay
    \/ \E t \in Tenants : \E id \in Ids : RecallInFlight(t, id)

-----------------------------------------------------------------------------
(* Invariants, each with its requirement in spec/aqs.yaml. *)

Qualified == last.action = "Qualify" /\ last.answer = "qualified"
Admitted  == last.action = "Admit" /\ last.answer = "admitted"
Accepted  == Qualified \/ Admitted

NoCallAfter(event) ==
    \A t \in Tenants : \A id \in Ids : \A place \in Events(t, id, {event}) :
        \A call \in Events(t, id, Calls) : call <= place
RecordsAreTrue ==
    \A t \in Tenants : \A id \in Ids :
        records[t][id].state = (IF history[t][id] = <<>> THEN "none" ELSE StateAfter[Newest(history[t][id])])

\* AQS-NOT-AUTHORIZATION
NotAuthorization == Admitted => (last.grant # "none")

\* AQS-EXACT-ACTION
ExactAction == Admitted => (last.grant \notin {"other-id", "other-action", "other-resource"})

\* AQS-STATUS-REVOKED
StatusRevoked == Accepted => (Newest(last.chain).state = "QUALIFIED")

\* AQS-STATUS-STALE, AQS-VERIFY-TIME
StatusStale == Qualified => (~Stale(last.chain) /\ ~Expired(last.statement))

\* AQS-FRESH-AT-ADMISSION: an earlier check does not count.
FreshAtAdmission == Admitted => (~Stale(last.chain) /\ ~Expired(last.statement))

\* SUITE-GATE-MEMORY, AQS-STATUS-ROLLBACK: a status once seen is never rolled back.
StatusRollback == Accepted => (\A d \in recent[last.statement] : ~IsBehind(last.chain, d))

\* SUITE-GATE-MEMORY, AQS-STATUS-EQUIVOCATION: nothing qualifies once both branches were seen.
StatusEquivocation == Accepted => ~HasFork(recent[last.statement])

\* INFER-AQS-STATUS-DURABLE: both also apply to what was seen before a restart.
StatusDurable ==
    Accepted => (\A d \in seen[last.statement] \ recent[last.statement] : IsPrefix(d, last.chain))

\* SUITE-GATE-AUTHENTIC: the gate knows only chains that the authority signed.
StatusAuthentic == \A s \in Statements : shown[s] \subseteq signed[s]

\* AQS-EXACT-MATCH
ExactMatch == Accepted => ~drifted

\* SUITE-GATE-ID-ONCE: an action is admitted at most once,
OneTimeAdmission == \A t \in Tenants : \A id \in Ids : Cardinality(Events(t, id, {"admitted"})) <= 1

\* AQS-ONE-TIME: invoked at most once,
OneTimeInvocation == NoCallAfter("succeeded")

\* AQS-ONE-TIME: and never without an admission.
OneTimeOnlyIfAdmitted == \A t \in Tenants : \A id \in Ids : (history[t][id] = <<>> \/ 1 \in Events(t, id, {"admitted"}))

\* AQS-UNCERTAIN-RESULT: it is never retried.
UncertainResult == NoCallAfter("uncertain")

\* AQS-DURABLE-ADMISSION
DurableAdmission == (last.action = "Restart") => RecordsAreTrue

\* AQS-SUPERSESSION: it does not change past admissions.
Supersession == (\E s \in Statements : EndsIn(shown[s], "SUPERSEDED")) => RecordsAreTrue

\* AQS-CROSS-TENANT: evidence and grants never cross tenants. Records are separate by construction.
CrossTenant ==
    /\ (Accepted => (Owner(last.statement) = last.tenant))
    /\ (Admitted => (last.grant # "other-tenant"))

\* AQS-ONE-TIME: a call that a crash interrupted is never repeated.
CrashNeverRepeats == NoCallAfter("interrupted")

\* SUITE-GATE-CRASH: nothing reads as succeeded unless the provider was called.
SuccessIsTrue == \A t \in Tenants : \A id \in Ids : (records[t][id].state # "succeeded" \/ Events(t, id, Calls) # {})

\* SUITE-GATE-RECONCILE
SettledOnce == \A t \in Tenants : \A id \in Ids : Cardinality(Events(t, id, {"confirmed", "denied"})) <= 1

\* SUITE-GATE-FINAL: reconciliation never makes an action callable again.
SettledIsFinal == NoCallAfter("confirmed") /\ NoCallAfter("denied")

\* CAID-DERIVED: the gate admits only the authorized arguments, whatever identifier is presented,
DerivedIdentifier == Admitted => (last.grant \notin {"other-arguments", "claimed-identifier"})

\* CAID-DERIVED: and executes only the admitted ones.
AdmittedArguments == \A t \in Tenants : \A id \in Ids : Events(t, id, {"altered"}) = {}

\* AQS-EXACT-ACTION, SUITE-GATE-EVIDENCE-FORMAT
AuthorityVerified == Admitted => (last.grant \notin {"no-evidence", "forged-evidence", "expired-evidence"})

\* AQS-NOT-AUTHORIZATION
QualificationIsNotAuthority == Admitted => (last.grant # "qualification-as-evidence")
=============================================================================
