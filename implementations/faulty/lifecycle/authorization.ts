import { GATE_STEPS } from "../../reference/aqs/gate/steps.ts";
import { keyOf } from "../../reference/aqs/gate/store.ts";
import type { Action, Admission } from "../../reference/aqs/gate/types.ts";
import { skipped } from "../aqs/parts.ts";
import { authorizedIf, type GateFault, gateWith, presentWith } from "./parts.ts";

const comparing = (...members: readonly (keyof Action)[]) =>
  authorizedIf((one, wanted) => members.every((member) => one[member] === wanted[member]));

export const AUTHORIZATION_FAULTS: GateFault[] = [
  {
    name: "qualification-authorizes",
    breaks: "AQS-LABELS-APART",
    how: "It admits whatever qualifies.",
    gate: (store) => gateWith(store, { isAuthorized: () => true }),
  },
  {
    name: "authorized-by-id",
    breaks: "AQS-EXACT-ACTION",
    how: "It accepts any authorization with the right tenant and id.",
    gate: (store) => gateWith(store, comparing("tenant", "id")),
  },
  {
    name: "authorized-for-any-id",
    breaks: "SUITE-GATE-EXACT-NAMES",
    how: "An authorization covers every request for its action and resource.",
    gate: (store) => gateWith(store, comparing("tenant", "action", "resource")),
  },
  {
    name: "authorized-for-any-resource",
    breaks: "AQS-EXACT-ACTION",
    how: "It does not compare an authorization's resource.",
    gate: (store) => gateWith(store, comparing("tenant", "id", "action")),
  },
  {
    name: "authorized-for-any-action",
    breaks: "AQS-EXACT-ACTION",
    how: "It does not compare an authorization's action.",
    gate: (store) => gateWith(store, comparing("tenant", "id", "resource")),
  },
  {
    name: "authorization-remembered",
    breaks: "AQS-NOT-AUTHORIZATION",
    how: "An authorization that it was shown once still counts after it has been withdrawn.",
    gate(store) {
      const shown: Action[] = [];
      const gate = gateWith(store, { isAuthorized: (wanted) => GATE_STEPS.isAuthorized(wanted, shown) });
      return {
        ...gate,
        admit(bundle, context, authorizations, options) {
          shown.push(...authorizations);
          return gate.admit(bundle, context, authorizations, options);
        },
      };
    },
  },
  {
    name: "authorized-for-any-tenant",
    breaks: "AQS-CROSS-TENANT",
    how: "It does not compare an authorization's tenant.",
    gate: (store) => gateWith(store, comparing("id", "action", "resource")),
  },
  {
    name: "evidence-of-any-tenant",
    breaks: "AQS-CROSS-TENANT",
    how: "It accepts a statement and campaigns that were made for another tenant.",
    gate: (store) =>
      gateWith(store, { present: presentWith({ checkStatementTenant: skipped, checkCampaignTenants: skipped }) }),
  },
  {
    name: "admissions-shared-by-tenants",
    breaks: "AQS-CROSS-TENANT",
    how: "It stores an admission under its id only, without the tenant.",
    gate: (store) => gateWith(store, { actionKey: ({ id }) => keyOf("action", id) }),
  },
  {
    name: "one-mark-for-all",
    breaks: "AQS-CROSS-TENANT",
    how: "It keeps one record of status for all tenants and statements.",
    gate: (store) => gateWith(store, { statusKey: () => keyOf("status") }),
  },
  {
    name: "statement-stands-in-for-authority",
    breaks: "AQS-ONLY-ITS-ROLE",
    how: "Where the policy authorizes nothing, it treats the statement's assignment as evidence of authority.",
    gate: (store) =>
      gateWith(store, {
        isAuthorized: (wanted, authorizations) =>
          authorizations.length === 0 || GATE_STEPS.isAuthorized(wanted, authorizations),
      }),
  },
  {
    name: "two-refusals-cancel",
    breaks: "SUITE-ADMIT-ONLY-VALID",
    how: "It admits when qualification and authorization agree, even if both say no.",
    gate(store) {
      const gate = gateWith(store);
      return {
        ...gate,
        async admit(bundle, context, authorizations, options) {
          const admission = await gate.admit(bundle, context, authorizations, options);
          const isAuthorized = GATE_STEPS.isAuthorized({ tenant: context.tenant, ...context.request }, authorizations);
          if (admission.reason !== "not_qualified" || isAuthorized) return admission;
          return { ...admission, admitted: true, reason: "admitted" } as Admission;
        },
      };
    },
  },
];
