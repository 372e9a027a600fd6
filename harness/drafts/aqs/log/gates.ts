// Checks the `lifecycle.*` lines of a log. It keeps digests and times, and never a request.
import { hash } from "node:crypto";
import { type Diagnoser, type Diagnosis, mandatoryFirst, type Objection, show } from "../../../engine/diagnosis.ts";
import { publishedSchemas } from "../../../engine/draft.ts";
import type { HistoryChecker, Ruling, Span } from "../../../engine/log/history.ts";
import { schemaProblem } from "../../../files/validate.ts";
import type { Description } from "../../../protocol/adapter.ts";
import type { LogLine } from "../../../protocol/log.ts";
import { digestOf } from "../inspect/reading.ts";
import type { LifecycleReply, LifecycleRequest } from "../messages.ts";
import { parsed } from "./action-object.ts";
import { ActionHistory } from "./actions.ts";
import { admissionObjections, contextObjections, timeOf } from "./conditions.ts";
import { StatusHistory } from "./status.ts";
import { type GateCall, Timeline } from "./timeline.ts";

type Presentation = LifecycleRequest<"qualify"> & Partial<LifecycleRequest<"admit">>;
type Reply = Partial<LifecycleReply<"qualify"> & LifecycleReply<"admit"> & LifecycleReply<"invoke">> & {
  state?: string;
};

const CALLS = ["open", "qualify", "admit", "invoke", "recall", "reconcile", "restart", "close"];

/** Where each binding has the statement, its status chain and the test results. */
const MEMBERS = new Map([
  ["dsse-v1", ["statement", "status", "results"]],
  ["emilia-v2", ["qualification_statement", "qualification_status_chain", "test_results"]],
]);

/** A gate may refuse a bundle that has more. */
const MAX_RESULTS = 20;

/** Whether it objects to the state of a chain's last entry. `BINDING-STATUS-STATE` also covers that entry's age. */
const isWithdrawal = ({ requirement, expected }: Objection) =>
  ["AQS-STATUS-REVOKED", "BINDING-STATUS-STATE"].includes(requirement) && expected === show("QUALIFIED");

const USED: Objection = { requirement: "AQS-ONE-TIME", mandatory: true, problem: "The id was already admitted." };
const INVOKED: Objection = { ...USED, problem: "The action was already invoked." };
const UNTIMED =
  "The call has no `sent` or `answered`, so rollbacks and other rules of order were not checked. If the calls were made one at a time, use --sequential.";
const NOTHING: Diagnosis = { findings: [], unchecked: [] };

/** One byte for each character keeps it small. */
const shortDigest = (content: string | Buffer) => hash("sha256", content, "buffer").toString("latin1", 0, 16);
const keyOf = (...names: unknown[]) => shortDigest(JSON.stringify(names));

function payloadDigest(envelope: unknown): string {
  const { payload } = Object(envelope);
  return shortDigest(Buffer.from(typeof payload === "string" ? payload : "", "base64"));
}

function objectDigest(text: string | undefined, description: Description | undefined): string | undefined {
  if (text === undefined || !description?.features?.includes("caid")) return undefined;
  return keyOf(digestOf(parsed(text)));
}

function obtain<Value>(known: Map<string, Value>, key: string, make: () => Value): Value {
  const value = known.get(key) ?? make();
  known.set(key, value);
  return value;
}

class Gate {
  readonly timeline = new Timeline();
  actions = new Map<string, ActionHistory>();
  readonly statuses = new Map<string, StatusHistory>();

  action(tenant: string, id: string): ActionHistory {
    return obtain(this.actions, keyOf(tenant, id), () => new ActionHistory(this.timeline));
  }

  statusIn({ tenant, binding, bundle }: Presentation) {
    const [statement, entries, results] = MEMBERS.get(binding)?.map((name) => Object(bundle)[name]) ?? [];
    if (!Array.isArray(entries) || entries.length === 0) return undefined;
    const key = keyOf(tenant, payloadDigest(statement));
    const history = obtain(this.statuses, key, () => new StatusHistory(this.timeline));
    return {
      history,
      chain: entries.map(payloadDigest),
      isLarge: Array.isArray(results) && results.length > MAX_RESULTS,
    };
  }
}

/** `verifier` diagnoses a bundle and its context. */
export function gateChecker(verifier: Diagnoser): HistoryChecker {
  const gates = new Map<string, Gate>();

  async function present(
    gate: Gate,
    call: GateCall,
    request: Presentation,
    reply: Reply | undefined,
    description: Description | undefined,
  ): Promise<Ruling> {
    const { tenant, action, binding, bundle, context } = request;
    const status = gate.statusIn(request);
    status?.history.show(status.chain, call);
    if (!reply) {
      if (action) gate.action(tenant, action.id).loseAdmission();
      return { decision: "none", diagnosis: NOTHING };
    }
    const diagnosis = await verifier.diagnose({ binding, bundle, context }, description);
    const isRead = "findings" in diagnosis;
    const ofBundle = isRead ? diagnosis.findings : [];
    const unchecked = isRead ? [...diagnosis.unchecked] : [`The bundle was not checked. ${diagnosis.cannotJudge}`];
    const findings = [
      ...ofBundle,
      ...contextObjections(request),
      ...(action ? admissionObjections(request as LifecycleRequest<"admit">, description) : []),
    ].sort(mandatoryFirst);

    if (action ? reply.admitted : reply.result === "QUALIFIED") {
      if (action) gate.action(tenant, action.id).admit(call, objectDigest(request.actionObject, description));
      if (isRead && !ofBundle[0]?.mandatory) status?.history.accept(status.chain, call);
      if (call.sent === undefined || call.answered === undefined) unchecked.push(UNTIMED);
      return { decision: "accepted", diagnosis: { findings, unchecked } };
    }

    const key = action && keyOf(tenant, action.id);
    const remembered = status?.history.objectionTo(status.chain);
    if (isRead && status && !status.isLarge && findings.every(isWithdrawal))
      status.history.refuse(status.chain, call, findings.length > 0, wasUsed(gate.actions, key, call));
    if (key && gate.actions.get(key)?.isAdmitted) findings.push(USED);
    if (remembered) findings.push({ ...remembered, mandatory: true });
    return { decision: "refused", diagnosis: isRead || findings.length > 0 ? { findings, unchecked } : diagnosis };
  }

  async function read(line: LogLine, span: Span, description?: Description): Promise<Ruling> {
    // A log of a single gate needs no name for it, and a real provider is not told how to behave.
    const filled: object = { instance: "", provider: "succeeds", ...line.request };
    const problem = schemaProblem(publishedSchemas(line.op).request, filled);
    if (problem) return { decision: "none", diagnosis: { cannotJudge: `The request is invalid: ${problem}.` } };
    const request = filled as Presentation & { id: string };
    const name = line.op.slice("lifecycle.".length);
    const reply = line.reply as Reply | undefined;
    const gate = obtain(gates, keyOf(request.instance), () => new Gate());
    const call = gate.timeline.add(name, span, line.seq, timeOf(request.context));

    if (name === "admit") return present(gate, call, request, reply, description);
    if (name === "qualify") return present(gate, call, { ...request, action: undefined }, reply, description);
    if (name === "open" && gate.timeline.isReopenedBy(span)) {
      // The earlier gate's actions may still excuse one of its calls, so they are not cleared.
      gate.actions = new Map();
      gate.statuses.clear();
    }
    if (name === "invoke" && reply) {
      const { calls, executed } = reply;
      if (calls) gate.action(request.tenant, request.id).invoke(call, calls, objectDigest(executed, description));
      const isRepeat = !calls && gate.actions.get(keyOf(request.tenant, request.id))?.isInvoked;
      return {
        decision: calls ? "accepted" : "refused",
        diagnosis: { ...NOTHING, findings: isRepeat ? [INVOKED] : [] },
      };
    }
    if ((name === "recall" || name === "reconcile") && reply?.state) {
      const isKnown = reply.state !== "none" || gate.actions.has(keyOf(request.tenant, request.id));
      if (isKnown) gate.action(request.tenant, request.id).report(call, reply.state);
    }
    return { decision: "none", diagnosis: NOTHING };
  }

  return {
    operations: CALLS.map((name) => `lifecycle.${name}`),
    read,
    conflicts: () => [...gates.values()].flatMap(({ timeline }) => timeline.conflicts()),
  };
}

/** It is made out here, so that it does not keep a request alive. */
function wasUsed(actions: Gate["actions"], key: string | undefined, call: GateCall): () => boolean {
  return () => key !== undefined && actions.get(key)?.mayBeAdmittedBefore(call) === true;
}
