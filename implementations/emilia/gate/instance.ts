// One gate: the authors' store and orchestrator, and what a relying party must put around them.
import { setImmediate as otherCalls } from "node:timers/promises";
import type { LifecycleReply, LifecycleRequest } from "../../../harness/drafts/aqs/messages.ts";
import {
  admissions,
  type Decision,
  type Orchestrator,
  orchestration,
  type Reservation,
  type Snapshot,
  type State,
} from "./packages.ts";
import type { Presentation } from "./presentation.ts";
import { type Finding, observedEffectRelator, providerEvidenceVerifier } from "./provider-evidence.ts";
import {
  type Admit,
  decisionsOn,
  referenceTo,
  type Subject,
  snapshotOf,
  subjectOf,
  subjectOfRequest,
  TRUST,
} from "./snapshot.ts";
import { StatusMemory } from "./status-memory.ts";

const STATES: Record<State, LifecycleReply<"recall">["state"]> = {
  RESERVED: "admitted",
  // The gate refused to invoke it. The id stays used, and the provider was not called.
  RELEASED: "admitted",
  INVOKING: "uncertain",
  INDETERMINATE: "uncertain",
  COMMITTED: "succeeded",
  PROVEN_NOT_COMMITTED: "failed",
};

interface Admission {
  request: Admit;
  decision: Decision;
  authorized: Subject | undefined;
  snapshot: Snapshot;
  /** The store's answer, with the owner's token, until an execution takes it over. */
  reservation: Reservation | undefined;
}

/** What differs from one call of the orchestrator to the next. */
interface Parts {
  store?: object;
  remeasure?(): Promise<object>;
  invoke?(input: { snapshot: Snapshot }): Promise<Finding>;
  reconcile?(): Promise<Finding>;
}

const keyOf = (tenant: string, id: string) => JSON.stringify([tenant, id]);

const unexpected = () => Promise.reject(new Error("The gate was not expected to call this"));

export class Instance {
  /** An invocation has no time of its own, so the clock shows that of the last presentation. */
  #now = "";
  readonly #statuses = new StatusMemory();
  readonly #admissions = new Map<string, Admission>();
  readonly #bySnapshot = new Map<string, Admission>();
  readonly #custody = orchestration.createMemoryInvocationAuthorityCustodyV2();
  readonly #store = admissions.createMemoryAdmissionStore({
    now: () => this.#now,
    currentnessOracle: { read: async (snapshot: Snapshot) => this.#observe(snapshot) },
  });

  qualify(presentation: Presentation): Decision {
    const decision = this.#statuses.evaluate(presentation);
    if (decision.payload_digests.qualification_status_head) this.#now = presentation.context.now;
    return decision;
  }

  /** The first two steps of `GateQualificationV2.execute`, which has no way to stop after them. */
  async admit(request: Admit): Promise<LifecycleReply<"admit">> {
    const decision = this.qualify(request);
    // A snapshot needs the digests of everything up to the status.
    if (!decision.payload_digests.qualification_status_head) return { admitted: false, reason: decision.reason };
    const requested = subjectOfRequest(request, request.actionObject);
    const snapshot = snapshotOf(request, decision, requested);
    const compose = (authorized: Subject | undefined) =>
      orchestration.composeQualificationDecisionV2({
        snapshot,
        qualification: decisionsOn(decision, requested, authorized),
      });

    // Each authorization is offered as the local decision, so that the authors' code compares it with the action.
    const offered = request.authorizations.map(subjectOf);
    const authorized = offered.find((subject) => compose(subject).allow);
    const { allow, reasons } = compose(authorized ?? offered[0]);
    if (!allow) return { admitted: false, reason: reasons.join(", ") };

    const reservation = await this.#store.reserve(snapshot);
    if (!reservation.ok) return { admitted: false, reason: reservation.reason };
    const admission = { request, decision, authorized, snapshot, reservation };
    this.#admissions.set(keyOf(request.tenant, request.action.id), admission);
    this.#bySnapshot.set(snapshot.snapshot_digest, admission);
    return { admitted: true };
  }

  async invoke(call: LifecycleRequest<"invoke">): Promise<LifecycleReply<"invoke">> {
    const admission = this.#admissions.get(keyOf(call.tenant, call.id));
    if (!admission) return { calls: 0, reason: "There is no snapshot to execute" };
    const { request, decision, authorized, snapshot } = admission;
    const requested = subjectOfRequest(request, call.actionObject ?? request.actionObject);
    const reply: LifecycleReply<"invoke"> = { calls: 0 };
    const store = { ...this.#store, reserve: (given: Snapshot) => this.#reserve(admission, given) };

    return new Promise((resolve, reject) => {
      const crash = () => {
        // The orchestrator's timeout will still fire, and a dead process could not write to the store then.
        for (const member of Object.keys(store)) Reflect.deleteProperty(store, member);
        resolve(reply);
        return new Promise<never>(() => {});
      };
      this.#orchestrator({
        store,
        remeasure: async () => {
          await otherCalls();
          const current = this.#statuses.evaluate({ ...request, context: { ...request.context, now: this.#now } });
          return decisionsOn(current, requested, authorized);
        },
        invoke: async (given) => {
          if (call.crash === "before-call") return crash();
          reply.calls++;
          const executed = this.#admissionOf(given.snapshot).request.actionObject;
          if (executed !== undefined) reply.executed = executed;
          await otherCalls();
          if (call.crash === "after-call") return crash();
          if (call.provider === "uncertain") throw new Error("The provider did not answer");
          return { finding: "succeeded", observedAt: this.#now };
        },
      })
        .execute({ snapshot, qualification: decisionsOn(decision, requested, authorized) })
        .then(({ status, reason }) => resolve({ ...reply, reason: reason ?? status }), reject);
    });
  }

  async reconcile({ tenant, id, finding }: LifecycleRequest<"reconcile">): Promise<LifecycleReply<"reconcile">> {
    const reconcile = () => otherCalls({ finding, observedAt: this.#now });
    await this.#orchestrator({ reconcile }).reconcile(referenceTo(tenant, id));
    return this.recall(tenant, id);
  }

  async recall(tenant: string, id: string): Promise<LifecycleReply<"recall">> {
    const record = await this.#store.read(referenceTo(tenant, id));
    return { state: record ? STATES[record.state] : "none" };
  }

  /** The first execution continues from the admission's reservation. Any other is a replay, for the store to refuse. */
  async #reserve(admission: Admission, snapshot: Snapshot): Promise<Reservation> {
    const { reservation } = admission;
    admission.reservation = undefined;
    return reservation ?? this.#store.reserve(snapshot);
  }

  #admissionOf({ snapshot_digest }: Snapshot): Admission {
    const admission = this.#bySnapshot.get(snapshot_digest);
    if (!admission) throw new Error("The gate passed on a snapshot that it did not admit");
    return admission;
  }

  /** The suite changes nothing between an admission and its invocation but the status and the time. */
  #observe(snapshot: Snapshot) {
    const { body } = snapshot;
    const { request, decision } = this.#admissionOf(snapshot);
    const newest = this.#statuses.newest(request.tenant, body.qualification_statement_payload_digest);
    return {
      "@version": admissions.ADMISSION_CURRENTNESS_VERSION,
      ...TRUST,
      observed_at: this.#now,
      qualification_status_authority_id: body.qualification_status.authority_id,
      qualification_status_sequence: newest.sequence,
      qualification_status_head_digest: newest.digest,
      qualification_status_expires_at: body.qualification_status.expires_at,
      runtime_measurement_digest: body.runtime_measurement_digest,
      candidate_match: decision.candidate_match,
      external_leases: [],
    };
  }

  /** It keeps no state of its own, so each call can have a new one. */
  #orchestrator({ store, remeasure = unexpected, invoke = unexpected, reconcile = unexpected }: Parts): Orchestrator {
    return new orchestration.GateQualificationV2({
      mode: "enforce",
      testOnly: true,
      admissionStore: store ?? this.#store,
      authorityCustody: this.#custody,
      invocationRemeasurer: { source: "authoritative", remeasure },
      protectedAdapter: { custody: "protected", credentialsExposed: false, invoke, reconcile },
      providerEvidenceVerifier,
      observedEffectRelator,
    });
  }
}
