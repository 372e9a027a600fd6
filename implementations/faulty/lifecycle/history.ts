// Gates that answer each short trace correctly. They leave the wrong memory, or go wrong when different calls overlap.
import { setTimeout } from "node:timers/promises";
import { digestEnvelope } from "../../reference/aqs/dsse.ts";
import type { Bundle } from "../../reference/aqs/dsse-v1/artifacts.ts";
import { present } from "../../reference/aqs/gate/presentation.ts";
import { addEntries, NOTHING_SEEN } from "../../reference/aqs/gate/status-memory.ts";
import { GATE_STEPS } from "../../reference/aqs/gate/steps.ts";
import { type ActionRecord, type GateStore, read, write } from "../../reference/aqs/gate/store.ts";
import type { Admission, Gate, GateContext } from "../../reference/aqs/gate/types.ts";
import type { AuthenticStatus } from "../../reference/aqs/verification.ts";
import { type GateFault, gateWith, isStatusKey, unlocked } from "./parts.ts";

const actionKeyOf = ({ tenant, request }: GateContext) => GATE_STEPS.actionKey({ tenant, id: request.id });

function afterAdmission(store: GateStore, then: (admission: Admission, context: GateContext) => unknown): Gate {
  const gate = gateWith(store);
  return {
    ...gate,
    async admit(bundle, context, authorizations, options) {
      const admission = await gate.admit(bundle, context, authorizations, options);
      await then(admission, context);
      return admission;
    },
  };
}

/** The entries of a bundle's chain, whoever signed them. */
function claimedStatus(bundle: unknown): AuthenticStatus[] {
  return (bundle as Bundle).status.map((envelope) => {
    const { predicate } = JSON.parse(Buffer.from(envelope.payload, "base64").toString());
    const { sequence, previous, state, authority } = predicate;
    return { sequence, previous, state, authority, digest: digestEnvelope(envelope) };
  });
}

const MEMORY_FAULTS: GateFault[] = [
  {
    name: "rollback-replaces-mark",
    breaks: "AQS-STATUS-ROLLBACK",
    how: "It refuses an older chain, and then stores it as the last one seen.",
    gate(store) {
      const gate = gateWith(store);
      return {
        ...gate,
        async qualify(bundle, context) {
          const outcome = await gate.qualify(bundle, context);
          if (outcome.reason !== "status_rolled_back") return outcome;
          const key = GATE_STEPS.statusKey(context.tenant, outcome.statement ?? "");
          await store.update([key], (records) => write(records, key, addEntries(NOTHING_SEEN, outcome.status)));
          return outcome;
        },
      };
    },
  },
  {
    name: "remembers-before-verifying",
    breaks: "SUITE-GATE-AUTHENTIC",
    how: "It adds a chain to its history before it checks the chain's signatures.",
    gate: (store) =>
      gateWith(store, {
        present(bundle, context) {
          const { outcome: verified, refresh } = present(bundle, context);
          if (verified.result === "QUALIFIED") return { outcome: verified, refresh };
          const outcome = { ...verified, status: claimedStatus(bundle) };
          return { outcome, refresh: () => ({ ...refresh(), outcome }) };
        },
      }),
  },
  {
    name: "repeat-resets-record",
    breaks: "AQS-ONE-TIME",
    how: "It refuses a repeated admission, but writes the record again, so the action can be invoked a second time.",
    gate: (store) =>
      afterAdmission(store, ({ reason }, context) => {
        const key = actionKeyOf(context);
        return store.update([key], (records) => {
          const record = read<ActionRecord>(records, key);
          if (record && reason === "already_admitted") write(records, key, { ...record, state: "admitted" });
        });
      }),
  },
  {
    name: "unauthorized-clears-status",
    breaks: "AQS-STATUS-ROLLBACK",
    how: "It undoes an unauthorized admission by emptying the status history, including what was there before.",
    gate: (store) =>
      afterAdmission(store, ({ reason, qualification }, { tenant }) => {
        const key = GATE_STEPS.statusKey(tenant, qualification.statement ?? "");
        return reason === "not_authorized" && store.update([key], (records) => write(records, key, NOTHING_SEEN));
      }),
  },
  {
    name: "sequence-compared-as-text",
    breaks: "AQS-STATUS-ROLLBACK",
    how: "It compares sequence numbers as text, so entry 9 is newer than entry 10.",
    gate: (store) =>
      gateWith(store, {
        findRollback(seen, outcome) {
          const isOlder = String(outcome.lastSeen.sequence) < String(seen.chains[0]?.newest);
          return isOlder ? GATE_STEPS.findRollback(seen, outcome) : undefined;
        },
      }),
  },
  {
    name: "keeps-five-admissions",
    breaks: "AQS-ONE-TIME",
    how: "It compares an id with only the five latest admissions.",
    gate(store) {
      const latest: string[] = [];
      return gateWith(store, {
        isUsed(earlier, wanted) {
          const key = GATE_STEPS.actionKey(wanted);
          if (!earlier) latest.push(key);
          return earlier !== undefined && !latest.slice(0, -5).includes(key);
        },
      });
    },
  },
];

const OVERLAP_FAULTS: GateFault[] = [
  {
    name: "status-written-after-an-await",
    breaks: "AQS-STATUS-ROLLBACK",
    how: "It reads a status history, and writes it one await later without a lock.",
    gate: (store) => gateWith(unlocked(store, () => {}, isStatusKey)),
  },
  {
    name: "status-written-milliseconds-later",
    breaks: "AQS-STATUS-EQUIVOCATION",
    how: "In `qualify` it reads a status history, and writes it 2 ms later without a lock, so both branches of a fork qualify.",
    gate: (store) => ({ ...gateWith(store), qualify: gateWith(unlocked(store, () => setTimeout(2))).qualify }),
  },
  {
    name: "lock-for-each-statement",
    breaks: "AQS-ONE-TIME",
    how: "It locks the statement and not the id, so one id is admitted twice with two statements at once.",
    gate(store) {
      const [queues, racy] = [new Map<string | undefined, Promise<unknown>>(), unlocked(store, () => {})];
      const update: GateStore["update"] = (keys, decide) => {
        const result = Promise.resolve(queues.get(keys[0])).then(() => racy.update(keys, decide));
        queues.set(keys[0], result);
        return result;
      };
      return gateWith({ update });
    },
  },
  {
    name: "overlapping-revocation-dropped",
    breaks: "SUITE-GATE-OVERLAP-WITHDRAWAL",
    how: "While it handles one presentation, it refuses any other without reading its status.",
    gate(store) {
      const gate = gateWith(store);
      let isBusy = false;
      return {
        ...gate,
        async qualify(bundle, context) {
          if (isBusy) return gate.qualify({}, context);
          isBusy = true;
          await setTimeout(1);
          return gate.qualify(bundle, context).finally(() => {
            isBusy = false;
          });
        },
      };
    },
  },
];

export const HISTORY_FAULTS = [...MEMORY_FAULTS, ...OVERLAP_FAULTS];
