// Action types, objects and identifiers, as in draft-schrock-canonical-action-identifier-02.
import { hash } from "node:crypto";
import canonicalize from "canonicalize";

const fields = (types: Record<string, string>) =>
  Object.entries(types).map(([name, type]) => ({
    ...{ name, type },
    ...(type === "enum" && { values_ref: "The currencies of the help desk", values: ["EUR", "USD"] }),
  }));

const definition = (name: string, required: Record<string, string>, optional: Record<string, string>) => ({
  ...{ action_type: name, status: "active", risk_class: "irreversible-financial", summary: "A type for testing." },
  ...{ required_fields: fields(required), optional_fields: fields(optional), digest_notes: "", references: [] },
});

/** One field of each type in section 4.3. */
const REFUND_FIELDS = {
  ...{ amount: "amount-string", currency: "enum", account: "digest", reference: "string", requested_at: "timestamp" },
  ...{ items: "integer", urgent: "boolean", details: "object", lines: "array" },
};
const OPTIONAL_FIELDS = { memo: "string", fee: "amount-string" };

export const ACTION_TYPES = [
  definition("ticket.refund.2", { ...REFUND_FIELDS, approver: "string" }, OPTIONAL_FIELDS),
  definition("ticket.refund.1", REFUND_FIELDS, OPTIONAL_FIELDS),
  definition("ticket.store-credit.1", REFUND_FIELDS, OPTIONAL_FIELDS),
  {
    ...definition("tool.call.1", { target: "string", tool: "string", args: "object" }, { occurrence_id: "string" }),
    risk_class: "varies-by-tool",
  },
];

export type ActionObject = Readonly<Record<string, unknown>>;

/** A valid object with nothing unusual in it. Its digest has `-` and `_`, so the two base64 alphabets differ on it. */
export const REFUND = {
  action_type: "ticket.refund.1",
  amount: "250.75",
  currency: "EUR",
  account: `sha256:${hash("sha256", "account 6")}`,
  reference: "ticket-4471",
  requested_at: "2026-03-14T09:30:00Z",
  items: 2,
  urgent: true,
  details: { cause: "damaged" },
  lines: ["first", "second"],
};

export const CHANGED_REFUND = { ...REFUND, amount: "9250.75" };

export const digestOf = (object: unknown) => hash("sha256", canonicalize(object) ?? "", "buffer");

/** It validates nothing, so it also gives the identifier that a careless gate would compute for an invalid object. */
export function caidOf(object: unknown, type: unknown = Object(object).action_type ?? REFUND.action_type): string {
  return `caid:1:${type}:jcs-sha256:${digestOf(object).toString("base64url")}`;
}

/** The members of `admit` for executing this JSON text, with an authorization for that identifier. */
export function executing(actionObject: string, wanted: object, caid: string | undefined) {
  return { actionObject, actionTypes: ACTION_TYPES, authorizations: [{ ...wanted, caid }] };
}
