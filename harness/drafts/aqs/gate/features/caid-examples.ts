// Action objects that differ from the plain one in one way: valid, invalid, and in pairs that are easily confused.
import { type ActionObject, REFUND } from "./action-objects.ts";

/** The end of a description, and JSON text. */
type Example = readonly [string, string];

const shown = (value: unknown) => JSON.stringify(value) ?? "absent";

/** A member that is `undefined` is left out. */
const refund = (members: object): ActionObject => JSON.parse(JSON.stringify({ ...REFUND, ...members }));

const withValues = (name: string, ...values: unknown[]) =>
  values.map(
    (value): Example => [
      value === undefined ? `has no ${name}` : `has ${shown(value)} as its ${name}`,
      JSON.stringify(refund({ [name]: value })),
    ],
  );

/** For values that `JSON.stringify` would write in another way. */
const withTexts = (name: string, ...texts: string[]) =>
  texts.map(
    (text): Example => [
      `has ${text} as its ${name}`,
      JSON.stringify(refund({ [name]: "PLACE" })).replace('"PLACE"', () => text),
    ],
  );

const [COMPOSED, DECOMPOSED] = ["caf\u00e9", "cafe\u0301"];

/** The members before and after a change. Every such object is valid. */
const PAIRS: [before: object, after: object][] = [
  ...Object.entries({
    action_type: "ticket.store-credit.1",
    amount: "250.76",
    currency: "USD",
    account: `sha256:${"0".repeat(64)}`,
    reference: "TICKET-4471",
    requested_at: "2026-03-14T09:30:00.000Z",
    items: 3,
    urgent: false,
    details: { cause: "late" },
    lines: ["second", "first"],
    memo: "",
    undeclared: "added",
    // Computing an identifier must not drop a member that looks like one.
    caid: "added",
  }).map(([name, value]): [object, object] => [{}, { [name]: value }]),
  [{ amount: "1.5" }, { amount: "1.50" }],
  [{ amount: "9007199254740992" }, { amount: "9007199254740993" }],
  [{ memo: "one" }, { memo: "two" }],
  [{ memo: "one" }, {}],
  [{ memo: "one" }, { memo: "one " }],
  [{ memo: COMPOSED }, { memo: DECOMPOSED }],
  [{ memo: `${"a".repeat(5000)}1` }, { memo: `${"a".repeat(5000)}2` }],
  [{ details: {} }, { details: { cause: null } }],
  [{ details: {} }, { details: { cause: "late" } }],
  [{ details: {} }, { details: JSON.parse('{"__proto__":{"cause":"late"}}') }],
  [{ details: { count: 1 } }, { details: { count: "1" } }],
  [{ details: { count: 1 } }, { details: { count: true } }],
  [{ details: { list: [] } }, { details: { list: {} } }],
  [{ lines: [{ to: [{ account: "a" }] }] }, { lines: [{ to: [{ account: "b" }] }] }],
  [{ lines: ["first"] }, { lines: ["first", "first"] }],
];

const summary = (members: object) =>
  Object.keys(members).length === 0 ? "the plain object" : shown(members).replace(/a{100,}/, "aaa…");

export const CHANGES = PAIRS.map(([before, after]) => ({
  description: `it has ${summary(after)} in place of ${summary(before)}`,
  before: refund(before),
  after: refund(after),
}));

/** The example in section 4.5. */
const TOOL_CALL = {
  ...{ action_type: "tool.call.1", target: "https://payments.example", tool: "payment.release" },
  args: { amount_usd: 4000, beneficiary: "vendor@example.com", memo: "invoice 7781" },
};

export const UNUSUAL_OBJECTS: Example[] = [
  // Both sides of each change are here, so that a refusal of the change shows something.
  ...[...new Map(PAIRS.flat().map((members) => [shown(members), members])).values()]
    .filter((members) => Object.keys(members).length > 0)
    .map((members): Example => [`has ${summary(members)}`, JSON.stringify(refund(members))]),
  ["is a call of a tool", JSON.stringify(TOOL_CALL)],
  ["is of another version of the type", JSON.stringify(refund({ action_type: "ticket.refund.2", approver: "desk" }))],
  ["has white space", ` ${JSON.stringify(REFUND, undefined, "\t")}\r\n`],
  ...withValues("amount", "0", "-12.000", "1".repeat(40)),
  ...withValues("reference", "", '<a href="/">&\\</a>\n\u001f\u007f\u2028\u{1f600}'),
  ...withValues("requested_at", "2028-02-29T23:59:59.123456789Z"),
  ...withValues("items", 0, -1, Number.MAX_SAFE_INTEGER, Number.MIN_SAFE_INTEGER),
  ...withValues("lines", []),
  ...withValues("details", { "\uff21": 1, "\u{1f600}": 2, a: 3, B: 4, "": 5 }, { 9: 1, 10: 2 }),
  ...withTexts("items", "1e3", "2.0", "-0", "2.00000000000000000001"),
  ...withTexts("lines", '[1E2,{"count":30e-1}]'),
  ...withTexts("reference", '"\\u0074icket\\/1"'),
];

const HEX = REFUND.account.slice("sha256:".length);

export const INVALID_OBJECTS: Example[] = [
  ...Object.keys(REFUND).flatMap((name) => withValues(name, undefined, null)),
  ...withValues("action_type", "ticket.refund.3", "ticket.refund", "Ticket.Refund.1", "ticket.refund.01"),
  [
    "lacks a field that only its version of the type requires",
    JSON.stringify(refund({ action_type: "ticket.refund.2" })),
  ],
  ["has `arguments` in place of `args`", JSON.stringify(TOOL_CALL).replace('"args"', '"arguments"')],
  ...withValues("amount", 250, "", "-", "1.", ".5", "+1", "1e3", "1,000", "1_000", " 1", "1\n", "\u0661\u0662", "NaN"),
  ...withValues("currency", "GBP", "eur", "EU", ["EUR"]),
  ...withValues("account", HEX, `sha256:${HEX.toUpperCase()}`, `sha256:${HEX.slice(1)}`, `sha256:${HEX}0`),
  ...withValues("account", `${REFUND.account}\n`),
  ...withValues("reference", 4471),
  ...withValues("requested_at", "2026-03-14T09:30:00+00:00", "2026-03-14T09:30:00", "2026-03-14", 1773480600),
  ...withValues("requested_at", "2026-03-14T09:30Z", "2026-13-14T09:30:00Z", "2026-02-30T09:30:00Z"),
  ...withValues("requested_at", "2026-03-14T25:30:00Z", `${REFUND.requested_at}\n`),
  ...withValues("items", "2", true, 2.5, 2 ** 53, -(2 ** 53)),
  ...withValues("urgent", "true", 1),
  ...withValues("details", [], "{}", { rate: 0.5 }, { count: 2 ** 53 }),
  ...withValues("lines", {}, "first", [[{ rate: 0.5 }]], [1e21]),
  ...withValues("memo", null, 1),
  ...withValues("fee", 5, "5."),
  ...withValues("undeclared", 0.5),
  ...withTexts("items", "9007199254740993"),
  ...[[REFUND], JSON.stringify(REFUND), null].map((value): Example => ["is not a JSON object", JSON.stringify(value)]),
];
