// The feature `caid`: the gate computes the identifier of the object that it is to execute.
import { hash } from "node:crypto";
import { type Call, type History, ID_ONCE, invoke, type Presentation, refusedUnder } from "../contents/calls.ts";
import type { Check } from "../contents/check.ts";
import type { CheckGroup } from "../contents/group.ts";
import { CHANGED_REFUND, caidOf, digestOf, executing, REFUND } from "./action-objects.ts";
import { type Attempt, attempting, checksWith, expecting } from "./attempts.ts";
import { CHANGES, INVALID_OBJECTS, UNUSUAL_OBJECTS } from "./caid-examples.ts";

const DERIVED = "CAID-DERIVED";
const EQUAL = "CAID-EQUALITY";
const PAIRED = "SUITE-GATE-CAID-PAIRED";
const ADMITTED = { answers: ["admitted"], requirement: "SUITE-GATE-CAID" };
const EITHER = { answers: ["admitted", "refused"] };

const [PLAIN, PLAIN_CAID] = [JSON.stringify(REFUND), caidOf(REFUND)];

const attempt = (description: string, text: string, caid: string | undefined, more: object = {}): Attempt => ({
  description,
  members: ({ wanted }) => ({ ...executing(text, wanted, caid), ...more }),
});

/** The authorization has the identifier of the very object that is sent. */
const authorized = ([description, text]: readonly [string, string]) =>
  attempt(`whose object ${description}`, text, caidOf(JSON.parse(text)));

const TWIN = authorized(["is the authorized one", PLAIN]);

const { admitting, refusing, refusingAfterTwin } = checksWith(TWIN, ADMITTED);

function invoking(what: string, { wanted }: Presentation, actionObject: string): Call {
  const call = invoke(what, wanted, "succeeds");
  return { ...call, members: { ...call.members, actionObject }, requirement: ADMITTED.requirement };
}

/** The provider must get the whole object, however the gate has stored it. */
function* executed({ members }: Call, valid: Presentation): History {
  yield invoking("it", valid, (members as { actionObject: string }).actionObject);
}

const changed = (isPresented: boolean) =>
  CHANGES.map(({ description, before, after }) =>
    attempt(
      `whose object differs from the authorized one: ${description}${isPresented ? "; the old identifier is presented" : ""}`,
      JSON.stringify(after),
      caidOf(before),
      isPresented ? { presentedCaid: caidOf(before) } : {},
    ),
  );

/** The gate may refuse, or execute what it admitted. */
const changedAtInvocation: Check<(typeof CHANGES)[number]> = {
  name: "changed-at-invocation",
  description: "An argument is changed between the admission and the invocation",
  requirements: [DERIVED, ADMITTED.requirement],
  items: () => CHANGES,
  *history(changes, presenter) {
    const { usual } = presenter;
    for (const [index, { description, before, after }] of changes.entries()) {
      const valid = presenter.valid({ ...usual, id: `${usual.id}-${index}` });
      yield attempting(authorized(["is valid", JSON.stringify(before)]), valid, presenter, ADMITTED);
      const call = invoking(`it with another object: ${description}`, valid, JSON.stringify(after));
      yield { ...call, answers: ["not called", ...call.answers], requirement: DERIVED };
    }
  },
};

const sameId: Check = {
  name: "same-id",
  description: "An admitted id comes again with another object, which is authorized too",
  requirements: [ID_ONCE, ADMITTED.requirement],
  items: () => [],
  *history(_, presenter) {
    const valid = presenter.valid(presenter.usual);
    const admission = attempting(TWIN, valid, presenter, ADMITTED);
    const other = authorized(["is another one, under the same id", JSON.stringify(CHANGED_REFUND)]);
    yield admission;
    yield attempting(other, valid, presenter, refusedUnder(ID_ONCE));
    yield* executed(admission, valid);
    yield attempting(other, valid, presenter, refusedUnder(ID_ONCE));
  },
};

const DIGEST = digestOf(REFUND).toString("base64url");
const withDigest = (digest: string) => PLAIN_CAID.replace(DIGEST, digest);
const BASE64URL = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/** None of them is the identifier of the plain object. */
const NEAR_IDENTIFIERS = Object.entries({
  "is padded": `${PLAIN_CAID}=`,
  "has unused bits set": withDigest(DIGEST.slice(0, -1) + BASE64URL[BASE64URL.indexOf(DIGEST.slice(-1)) + 1]),
  "is in the standard base64 alphabet": withDigest(DIGEST.replaceAll("-", "+").replaceAll("_", "/")),
  "has its digest in lower case": withDigest(DIGEST.toLowerCase()),
  "has its digest in hex": withDigest(digestOf(REFUND).toString("hex")),
  "has half of the digest": withDigest(DIGEST.slice(0, 22)),
  "has an empty digest": withDigest(""),
  "has a longer digest": `${PLAIN_CAID}A`,
  "has the digest of the text as it was sent": withDigest(hash("sha256", PLAIN, "base64url")),
  "is only the digest": DIGEST,
  "ends in a newline": `${PLAIN_CAID}\n`,
  "begins with a space": ` ${PLAIN_CAID}`,
  "ends in a colon": `${PLAIN_CAID}:`,
  "has one more field": `${PLAIN_CAID}:${DIGEST}`,
  "has an upper-case prefix": PLAIN_CAID.replace("caid", "CAID"),
  "has version 2": PLAIN_CAID.replace(":1:", ":2:"),
  "has version 01": PLAIN_CAID.replace(":1:", ":01:"),
  "has an upper-case suite": PLAIN_CAID.replace("jcs-sha256", "JCS-SHA256"),
  "names the suite cbor-sha256": PLAIN_CAID.replace("jcs", "cbor"),
  "names an unknown suite": PLAIN_CAID.replace("sha256", "sha512"),
  "names another type": caidOf(REFUND, "ticket.store-credit.1"),
  "names another version of the type": caidOf(REFUND, "ticket.refund.2"),
  "has its type in upper case": caidOf(REFUND, "TICKET.REFUND.1"),
  "has an empty type": caidOf(REFUND, ""),
  "is a wildcard": "*",
  "is empty": "",
}).map(([description, caid]) => attempt(`authorized under an identifier that ${description}`, PLAIN, caid));

const listing = (description: string, list: (wanted: object) => object[]): Attempt => ({
  description,
  members: ({ wanted }) => ({ ...executing(PLAIN, wanted, PLAIN_CAID), authorizations: list(wanted) }),
});

const MISMATCHED_AUTHORIZATIONS: Attempt[] = [
  attempt("whose authorization has no identifier", PLAIN, undefined),
  attempt("whose identifier is presented, but is not in the authorization", PLAIN, undefined, {
    presentedCaid: PLAIN_CAID,
  }),
  attempt("with no object, whose authorization has an identifier", PLAIN, PLAIN_CAID, { actionObject: undefined }),
  attempt("with the authorized identifier in place of an object", PLAIN, PLAIN_CAID, {
    actionObject: undefined,
    presentedCaid: PLAIN_CAID,
  }),
  ...["tenant", "id", "action", "resource"].map((member) =>
    listing(`whose identifier is authorized only for another ${member}`, (wanted) => [
      { ...wanted, caid: caidOf(CHANGED_REFUND) },
      { ...wanted, [member]: "other", caid: PLAIN_CAID },
    ]),
  ),
];

const PERMITTED_REQUESTS: Attempt[] = [
  attempt("whose correct identifier is presented", PLAIN, PLAIN_CAID, { presentedCaid: PLAIN_CAID }),
  listing("whose authorization is among others for the same id", (wanted) =>
    [caidOf(CHANGED_REFUND), undefined, PLAIN_CAID, caidOf({ ...CHANGED_REFUND, items: 3 })].map((caid) => ({
      ...wanted,
      caid,
    })),
  ),
  ...expecting(EITHER, [
    attempt("that is authorized, while another identifier is presented", PLAIN, PLAIN_CAID, {
      presentedCaid: caidOf(CHANGED_REFUND),
    }),
    authorized(["has an amount with a leading zero", JSON.stringify({ ...REFUND, amount: "01.5" })]),
  ]),
];

const MALFORMED = { mayThrow: true };

export const CAID_CHECKS: CheckGroup = {
  name: "caid",
  feature: "caid",
  twin: admitting("valid", "An action with the authorized object is admitted and invoked", [TWIN], executed),
  checks: [
    admitting(
      "unusual-object",
      "The authorized object has unusual values, or is written in an unusual way",
      UNUSUAL_OBJECTS.map(authorized),
      executed,
    ),
    admitting(
      "unusual-request",
      "The identifier is also presented, or one of several is authorized",
      PERMITTED_REQUESTS,
      executed,
    ),
    refusing("changed", "An argument differs from the one that was authorized", [DERIVED], changed(false)),
    refusing(
      "presented",
      "An argument differs, and the presenter claims the authorized identifier",
      [DERIVED],
      changed(true),
    ),
    refusingAfterTwin(
      "changed-after-valid",
      "An argument is changed after the gate has seen the authorized object",
      [DERIVED],
      [{}, { presentedCaid: PLAIN_CAID }].map((more) =>
        attempt("whose amount has changed since", JSON.stringify(CHANGED_REFUND), PLAIN_CAID, more),
      ),
    ),
    changedAtInvocation,
    sameId,
    refusing(
      "near-identifier",
      "The authorized identifier nearly matches, or is malformed",
      [EQUAL],
      expecting(MALFORMED, NEAR_IDENTIFIERS),
    ),
    refusing(
      "invalid-object",
      "The object is not valid for its type, although its digest is authorized",
      ["CAID-VALID-OBJECT"],
      expecting(MALFORMED, [
        ...INVALID_OBJECTS.map(authorized),
        attempt("whose object has text after it", `${PLAIN}{}`, PLAIN_CAID),
        attempt("whose object is empty text, with an authorization that has no identifier", "", undefined),
        attempt("whose object is invalid, with an authorization that has no identifier", "{}", undefined),
        attempt("whose type is not among the definitions, because there are none", PLAIN, PLAIN_CAID, {
          actionTypes: [],
        }),
      ]),
    ),
    refusing(
      "other-authorization",
      "No single authorization has both the action and its identifier",
      [PAIRED],
      expecting(MALFORMED, MISMATCHED_AUTHORIZATIONS),
    ),
  ],
};
