import { addEntries } from "../../reference/aqs/gate/status-memory.ts";
import { type GateFault, gateWith, isStatusKey, keepingInMemory, noRefusal, presentWith } from "./parts.ts";

export const STATUS_FAULTS: GateFault[] = [
  {
    name: "no-high-water-mark",
    breaks: "SUITE-GATE-MEMORY",
    how: "It accepts a chain that ends before an entry that it has seen.",
    gate: (store) => gateWith(store, { findRollback: noRefusal }),
  },
  {
    name: "mark-only-when-qualified",
    breaks: "SUITE-GATE-MEMORY",
    how: "It remembers a status only after QUALIFIED, so it never remembers a revocation.",
    gate: (store) =>
      gateWith(store, {
        remember: (seen, { result, status }) => (result === "QUALIFIED" ? addEntries(seen, status) : seen),
      }),
  },
  {
    name: "mark-not-from-admit",
    breaks: "SUITE-GATE-MEMORY",
    how: "An admission reads the status history, but does not add to it.",
    gate: (store) => ({ ...gateWith(store), admit: gateWith(store, { remember: (seen) => seen }).admit }),
  },
  {
    name: "mark-not-from-qualify",
    breaks: "SUITE-GATE-MEMORY",
    how: "Only an admission adds to the status history.",
    gate: (store) => ({ ...gateWith(store), qualify: gateWith(store, { remember: (seen) => seen }).qualify }),
  },
  {
    name: "mark-ignored-at-admission",
    breaks: "AQS-STATUS-ROLLBACK",
    how: "It looks for a rollback when it qualifies, but not when it admits.",
    gate: (store) => ({ ...gateWith(store), admit: gateWith(store, { findRollback: noRefusal }).admit }),
  },
  {
    name: "mark-lost-at-restart",
    breaks: "INFER-AQS-STATUS-DURABLE",
    how: "It keeps the statuses that it has seen only in memory.",
    gate: (store) => gateWith(keepingInMemory(store, isStatusKey)),
  },
  {
    name: "mark-by-sequence-only",
    breaks: "SUITE-GATE-MEMORY",
    how: "It remembers the length of the chain, but no digests.",
    gate: (store) => gateWith(store, { findFork: noRefusal }),
  },
  {
    name: "fork-does-not-poison",
    breaks: "AQS-STATUS-EQUIVOCATION",
    how: "It refuses the second branch of a fork, but continues to accept the first.",
    gate: (store) =>
      gateWith(store, {
        remember(seen, { status }) {
          const before = { ...seen, forked: false };
          return addEntries(before, status).forked ? { ...seen, forked: true } : addEntries(before, status);
        },
      }),
  },
  {
    name: "shorter-fork-is-only-a-rollback",
    breaks: "INFER-AQS-UNEVEN-FORK",
    how: "It records nothing from a chain that is shorter than one it has seen, even if that is another branch.",
    gate: (store) =>
      gateWith(store, {
        remember: (seen, { status }) =>
          seen.chains.some(({ newest }) => newest >= status.length) ? seen : addEntries(seen, status),
      }),
  },
  {
    name: "poison-lost-at-restart",
    breaks: "INFER-AQS-STATUS-DURABLE",
    how: "It stores the first branch, and notes a fork only in memory.",
    gate: (store) => gateWith(keepingInMemory(store, (key, record) => isStatusKey(key) && JSON.parse(record).forked)),
  },
  {
    name: "revocation-ignored",
    breaks: "AQS-STATUS-REVOKED",
    how: "It accepts a chain that ends in REVOKED.",
    gate: (store) =>
      gateWith(store, {
        present: presentWith({
          checkHeadState: ({ status }) => ["QUALIFIED", "REVOKED"].includes(status.at(-1)?.predicate.state ?? ""),
        }),
      }),
  },
  {
    name: "suspension-ignored",
    breaks: "BINDING-STATUS-STATE",
    how: "It accepts a chain that ends in SUSPENDED.",
    gate: (store) =>
      gateWith(store, {
        present: presentWith({
          checkHeadState: ({ status }) => ["QUALIFIED", "SUSPENDED"].includes(status.at(-1)?.predicate.state ?? ""),
        }),
      }),
  },
  {
    name: "suspension-is-final",
    breaks: "SUITE-QUALIFY-VALID",
    how: "It treats a suspension that it has seen like a fork, and refuses the statement even after it is lifted.",
    gate: (store) =>
      gateWith(store, {
        remember(seen, { status }) {
          const updated = addEntries(seen, status);
          return status.at(-1)?.state === "SUSPENDED" ? { ...updated, forked: true } : updated;
        },
      }),
  },
];
