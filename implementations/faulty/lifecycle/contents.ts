// Faults that show only with a defect, a name or a list that the model does not have.
import { LRUCache } from "lru-cache";
import { GATE_STEPS, type GateSteps } from "../../reference/aqs/gate/steps.ts";
import { type GateStore, keyOf } from "../../reference/aqs/gate/store.ts";
import type { Action, GateContext } from "../../reference/aqs/gate/types.ts";
import { readDsseContext } from "../../reference/lifecycle-operations.ts";
import { skipped } from "../aqs/parts.ts";
import { authorizedIf, changed, type GateFault, gateWith, isStatusKey, presentWith } from "./parts.ts";

const VERIFIES = "SUITE-GATE-VERIFIES";
const EXACT = "SUITE-GATE-EXACT-NAMES";
const MEMBERS = ["tenant", "id", "action", "resource"] as const;

const authorizing = (covers: Parameters<typeof authorizedIf>[0]) => changed(authorizedIf(covers));

/** Compares one member with `matches`, and the others exactly. */
const matching = (member: keyof Action, matches: (authorized: string, wanted: string) => boolean) =>
  authorizing((one, wanted) =>
    MEMBERS.every((each) => (each === member ? matches(one[each], wanted[each]) : one[each] === wanted[each])),
  );

/** Keeps only the 256 records of one kind that were used last. */
function bounded(store: GateStore, isBounded: (key: string) => boolean): GateStore {
  const recent = new LRUCache<string, true>({ max: 256 });
  return {
    update: (keys, decide) =>
      store.update(keys, (records) => {
        for (const key of keys.filter(isBounded)) {
          if (!recent.has(key)) records.delete(key);
          recent.set(key, true);
        }
        return decide(records);
      }),
  };
}

export const CONTENTS_FAULTS: GateFault[] = [
  {
    name: "history-for-each-trust",
    breaks: "SUITE-GATE-ONE-HISTORY",
    how: "It starts a new status history whenever the pinned status authorities change.",
    gate(store) {
      const under = ({ statusAuthorities }: GateContext) =>
        gateWith(store, {
          statusKey: (tenant, statement) => keyOf("status", tenant, JSON.stringify([statement, statusAuthorities])),
        });
      return {
        ...gateWith(store),
        qualify: (bundle, context) => under(context).qualify(bundle, context),
        admit: (bundle, context, ...rest) => under(context).admit(bundle, context, ...rest),
      };
    },
  },
  {
    name: "known-statement-unsigned",
    breaks: VERIFIES,
    how: "It does not check the signatures of a bundle whose statement has qualified before.",
    gate(store) {
      const known = new Set<string | null>();
      const unsigned = presentWith({ checkSignersPinned: skipped, checkSigned: skipped, checkAccepted: skipped });
      return gateWith(store, {
        present(bundle, context) {
          const full = GATE_STEPS.present(bundle, context);
          if (known.has(full.outcome.statement)) return unsigned(bundle, context);
          if (full.outcome.result === "QUALIFIED") known.add(full.outcome.statement);
          return full;
        },
      });
    },
  },
  {
    name: "admission-ignores-scope",
    breaks: VERIFIES,
    how: "It checks the assignment's scope when it qualifies, but not when it admits.",
    gate: (store) => ({
      ...gateWith(store),
      admit: gateWith(store, { present: presentWith({ checkScope: skipped }) }).admit,
    }),
  },
  {
    name: "bad-signature-remembered",
    breaks: "SUITE-QUALIFY-VALID",
    how: "It refuses a statement for good once it has seen it in a bundle with a bad signature.",
    gate(store) {
      const bad = new Map<string | null, ReturnType<GateSteps["present"]>>();
      return gateWith(store, {
        present(bundle, context) {
          const presentation = GATE_STEPS.present(bundle, context);
          const { reason, statement } = presentation.outcome;
          if (reason === "signature_invalid") bad.set(statement, presentation);
          return bad.get(statement) ?? presentation;
        },
      });
    },
  },
  {
    name: "unverified-bundle-uses-up-id",
    breaks: "SUITE-ADMIT-VALID",
    how: "It reserves the id before it checks the signatures, and does not release it if one fails.",
    gate(store) {
      const reserved = new Set<string>();
      const gate = gateWith(store, { isUsed: (earlier, { id }) => earlier !== undefined || reserved.has(id) });
      return {
        ...gate,
        async admit(bundle, context, authorizations, options) {
          const admission = await gate.admit(bundle, context, authorizations, options);
          if (admission.qualification.reason === "signature_invalid") reserved.add(context.request.id);
          return admission;
        },
      };
    },
  },
  {
    name: "authorized-by-pattern",
    breaks: EXACT,
    how: "An authorized action that ends in `.*` covers every action that begins with the rest.",
    gate: matching("action", (one, wanted) =>
      one.endsWith(".*") ? wanted.startsWith(one.slice(0, -1)) : one === wanted,
    ),
  },
  {
    name: "requested-resource-trimmed",
    breaks: EXACT,
    how: "It trims the requested resource before it looks for an authorization.",
    gate: matching("resource", (one, wanted) => one === wanted || one === wanted.trim()),
  },
  {
    name: "authorized-member-by-member",
    breaks: EXACT,
    how: "It looks for each member of the action in any authorization.",
    gate: changed({
      isAuthorized: (wanted, all) =>
        GATE_STEPS.isAuthorized(
          wanted,
          all.map(({ caid }) => ({ ...wanted, caid })),
        ) && MEMBERS.every((member) => all.some((one) => one[member] === wanted[member])),
    }),
  },
  {
    name: "authorization-joined",
    breaks: EXACT,
    how: "It compares an authorization with the action after joining the members of each with `|`.",
    gate: authorizing((...both) => new Set(both.map((one) => MEMBERS.map((each) => one[each]).join("|"))).size === 1),
  },
  {
    name: "first-page-of-authorizations",
    breaks: "SUITE-ADMIT-VALID",
    how: "It reads only the first 256 authorizations.",
    gate: changed({ isAuthorized: (wanted, all) => GATE_STEPS.isAuthorized(wanted, all.slice(0, 256)) }),
  },
  {
    name: "ids-normalized",
    breaks: EXACT,
    how: "It stores an admission under the NFC form of its id.",
    gate: changed({ actionKey: ({ tenant, id }) => keyOf("action", tenant, id.normalize()) }),
  },
  {
    name: "tenants-cut-short",
    breaks: EXACT,
    how: "It stores an admission under the first 191 characters of its tenant.",
    gate: changed({ actionKey: ({ tenant, id }) => keyOf("action", tenant.slice(0, 191), id) }),
  },
  {
    name: "admission-key-joined",
    breaks: EXACT,
    how: "It stores an admission under its tenant and id, joined by a colon.",
    gate: changed({ actionKey: ({ tenant, id }) => keyOf("action", `${tenant}:${id}`) }),
  },
  {
    name: "keyed-by-whole-action",
    breaks: "SUITE-GATE-ID-ONCE",
    how: "It takes an id for used only if the earlier admission had the same action and resource.",
    gate: changed({ isUsed: (earlier, wanted) => MEMBERS.every((member) => earlier?.[member] === wanted[member]) }),
  },
  {
    name: "action-not-compared-with-context",
    breaks: "SUITE-GATE-CONTEXT",
    how: "It admits the context's action, whichever action the request names.",
    gate: changed({}),
    readContext(request) {
      delete request.action;
      return readDsseContext(request);
    },
  },
  {
    name: "old-admissions-evicted",
    breaks: "AQS-ONE-TIME",
    how: "It keeps only the last 256 admissions.",
    gate: (store) => gateWith(bounded(store, (key) => !isStatusKey(key))),
  },
  {
    name: "old-status-evicted",
    breaks: "SUITE-GATE-MEMORY",
    how: "It keeps the status of only the last 256 statements.",
    gate: (store) => gateWith(bounded(store, isStatusKey)),
  },
];
