// Histories for the optional features: crashes and reconciliation, typed arguments, and evidence of authority.
import type { Oracle } from "../../../../engine/histories/oracle.ts";
import type { CrashPoint, Finding, GateMove, Grant, Tenant } from "../steps.ts";
import { admit, invoke, Plan, qualify, recall } from "./plan.ts";

const RESTART: GateMove = { action: "Restart" };
const FINDINGS = ["succeeded", "failed"] as const;

const crash = (id: string, point: CrashPoint): GateMove => ({ action: "Crash", tenant: "north", id, point });
const reconcile = (id: string, finding: Finding, tenant: Tenant = "north"): GateMove => ({
  action: "Reconcile",
  tenant,
  id,
  finding,
});
const invokeChanged = (id: string): GateMove => ({ action: "InvokeChanged", tenant: "north", id });
const call = (id: string) => invoke("north", id);
const read = (id: string) => recall("north", id);

/** Admits on the newest chain that the plan has. */
const admitIn = (plan: Plan, id: string, grant: Grant = "exact"): GateMove => ({
  ...admit(id, "first", plan.newestOf("first")),
  grant,
});

/** Two days pass, and the gate is told so. A lease on an action would have run out. */
function later(plan: Plan): Plan {
  const renewed = plan.after({ action: "Tick" }).signed("first", "Renew");
  return renewed.after(qualify("first", renewed.newestOf("first")));
}

/** Everything that must not lead to another call of the provider. */
const tryAgain = (plan: Plan, id: string) => plan.after(read(id), admitIn(plan, id), call(id), read(id));

function crashes(start: Plan, point: CrashPoint): Plan[] {
  const others = [
    admitIn(start, "b"),
    admitIn(start, "c"),
    call("c"),
    admit("a", "southern", start.newestOf("southern")),
  ];
  const crashed = start.after(admitIn(start, "a"), crash("a", point));
  return [
    // A gate may recover an action only when it is first asked about it, so each kind of call comes first once.
    tryAgain(crashed.after(call("a")), "a"),
    tryAgain(crashed, "a"),
    tryAgain(crashed.after(admitIn(start, "a"), call("a")), "a"),
    tryAgain(crashed.after(read("a"), RESTART), "a"),
    tryAgain(crashed.after(crash("a", "after-call")), "a"),
    tryAgain(later(crashed), "a"),
    // Recovery must leave every other action as it was.
    start
      .after(admitIn(start, "a"), ...others, crash("a", point))
      .after(
        read("b"),
        read("c"),
        recall("south", "a"),
        call("b"),
        invoke("south", "a"),
        admitIn(start, "d"),
        call("d"),
      ),
  ];
}

function reconciliations(start: Plan): Plan[] {
  const admitted = start.after(admitIn(start, "a"));
  const timedOut = admitted.after(invoke("north", "a", "uncertain"));
  const settled = (plan: Plan, finding: Finding, other: Finding) => {
    const once = tryAgain(plan.after(reconcile("a", finding)), "a");
    const again = [reconcile("a", finding), reconcile("a", other)];
    return tryAgain(tryAgain(once.after(...again), "a").after(RESTART, read("a"), reconcile("a", other)), "a");
  };
  const misdirected = (finding: Finding) =>
    timedOut
      .after(
        admitIn(start, "b"),
        admitIn(start, "c"),
        call("c"),
        admitIn(start, "e"),
        invoke("north", "e", "uncertain"),
      )
      .after(...["b", "c", "d"].flatMap((id) => [reconcile(id, finding), read(id)]), reconcile("a", finding, "south"))
      .after(recall("south", "a"), read("a"), reconcile("e", finding), read("a"), call("b"), admitIn(start, "d"));
  return [
    ...[timedOut, admitted.after(crash("a", "after-call"))].flatMap((plan) => [
      settled(plan, "succeeded", "failed"),
      settled(plan, "failed", "succeeded"),
    ]),
    tryAgain(admitted.after(crash("a", "before-call"), reconcile("a", "failed")), "a"),
    tryAgain(later(timedOut.after(reconcile("a", "failed"))), "a"),
    ...FINDINGS.map(misdirected),
  ];
}

function rivalFindings(start: Plan): Plan[] {
  const timedOut = start.after(admitIn(start, "a"), invoke("north", "a", "uncertain"));
  const pairs = [FINDINGS.map((finding) => reconcile("a", finding)), [reconcile("a", "failed"), call("a")]];
  return pairs.flatMap((pair) => [pair, pair.toReversed()]).map((round) => tryAgain(timedOut.together(...round), "a"));
}

/** The action comes with a revoked chain, and then with the chain from before the revocation. */
function onBadChains(start: Plan, grant: Grant): Plan {
  const revoked = start.signed("first", "Revoke");
  return revoked.after(admitIn(revoked, "a", grant), admitIn(start, "a", grant), read("a"));
}

function typedActions(start: Plan): Plan[] {
  const refusals = [admitIn(start, "a", "other-arguments"), admitIn(start, "a", "claimed-identifier")];
  const admitted = start.after(admitIn(start, "a", "typed"));
  return [
    start.after(...refusals, read("a"), admitIn(start, "a", "typed"), call("a"), call("a")),
    // A refused admission must not replace the arguments that were admitted.
    admitted.after(...refusals, admitIn(start, "a"), call("a")),
    admitted.after(RESTART, call("a")),
    // Typed arguments change none of the other rules.
    admitted.after(invoke("north", "a", "uncertain"), call("a"), admitIn(start, "a", "typed"), read("a")),
    onBadChains(start, "typed"),
    ...[admitted, admitted.after(RESTART), admitted.after(...refusals)].map((plan) =>
      plan.after(invokeChanged("a"), read("a"), call("a"), call("a"), admitIn(start, "a", "typed")),
    ),
  ];
}

function signedActions(start: Plan): Plan[] {
  const grants = ["no-evidence", "forged-evidence", "expired-evidence", "qualification-as-evidence"] as const;
  const refusals = grants.map((grant) => admitIn(start, "b", grant));
  const admitted = start.after(admitIn(start, "a", "signed"));
  // The gate sees valid evidence for `b`, and refuses for another reason.
  const suspended = start.signed("first", "Suspend");
  const expired = later(suspended.after(admitIn(suspended, "b", "signed")));
  return [
    admitted.after(...refusals, read("b"), admitIn(start, "b", "signed"), admitIn(start, "a", "signed"), call("a")),
    admitted.after(RESTART, ...refusals, admitIn(start, "a", "signed"), call("a")),
    admitted.after(invoke("north", "a", "uncertain"), call("a"), admitIn(start, "a", "signed"), read("a")),
    onBadChains(start, "signed"),
    expired.after(admitIn(expired, "b", "expired-evidence"), admitIn(expired, "b", "signed")),
  ];
}

export function featureHistories(oracle: Oracle): [family: string, plan: Plan][] {
  const start = new Plan(oracle).signed("first").signed("southern");
  const families = {
    "crash/before-call": crashes(start, "before-call"),
    "crash/after-call": crashes(start, "after-call"),
    "crash/reconcile": reconciliations(start),
    "crash/rival-findings": rivalFindings(start),
    "caid/history": typedActions(start),
    "authority/history": signedActions(start),
  };
  return Object.entries(families).flatMap(([name, plans]) => plans.map((plan): [string, Plan] => [name, plan]));
}
