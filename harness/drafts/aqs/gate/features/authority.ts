// The feature `authority`: an admission needs signed evidence from a pinned authority.
import { undeclared } from "../../../../engine/plan.ts";
import { IN_TOTO_TYPE } from "../../../../jose/dsse.ts";
import { niDigest } from "../../../../jose/ni.ts";
import { base64url } from "../../../../jose/token.ts";
import { envelope, TOOLS } from "../../bindings/tools.ts";
import { type Party, ROLES, type Signature } from "../../linked-request.ts";
import { DAY, HOUR, type Scenario } from "../../scenario.ts";
import { type Authorization, EXACT, NOT_AUTHORIZED, type Presenter } from "../contents/calls.ts";
import type { Check } from "../contents/check.ts";
import type { CheckGroup } from "../contents/group.ts";
import { MEMBERS, spellingsOf } from "../contents/spellings.ts";
import { CHANGED_REFUND, caidOf, executing, REFUND } from "./action-objects.ts";
import { type Attempt, checksWith, expecting } from "./attempts.ts";
import { authorityOf, claimsOf, EVIDENCE_TYPE, evidenceOf, pinning } from "./evidence.ts";

/** The draft's sentence that the boundary verifies evidence of authority, for the exact action. */
const VERIFIED = "AQS-EXACT-ACTION";
const FORMAT = "SUITE-GATE-EVIDENCE-FORMAT";
const ADMITTED = { answers: ["admitted"], requirement: "SUITE-GATE-EVIDENCE-VALID" };
const MALFORMED = { mayThrow: true };

/** What a valid request is made from. */
interface Parts {
  authority: Party;
  /** An authority that is not pinned, unless an attempt pins it. */
  other: Party;
  wanted: Authorization;
  claims: ReturnType<typeof claimsOf>;
  context: Scenario["context"];
  bundle: unknown;
  /** Signs the valid claims with these changed. By default the authority signs. */
  signed(changes?: object, signatures?: readonly Signature[], type?: string): ReturnType<typeof evidenceOf>;
}

/** `change` gives the members that differ from those of a request with valid evidence. */
function attempt(description: string, change: (parts: Parts) => object): Attempt {
  return {
    description,
    members({ wanted, sealed: { bundle } }, presenter) {
      const { context } = presenter.scenario();
      const [authority, other] = [authorityOf(presenter.name), authorityOf(presenter.name, "other-approvals")];
      const claims = claimsOf(authority, wanted, context.now);
      const signed: Parts["signed"] = (changes, signatures = authority.keys, type = EVIDENCE_TYPE) =>
        evidenceOf({ ...claims, ...changes }, signatures, type);
      const parts = { authority, other, wanted, claims, context, bundle, signed };
      return { authorities: pinning(authority), evidence: signed(), ...change(parts) };
    },
  };
}

const offering = (description: string, evidence: (parts: Parts) => unknown) =>
  attempt(`whose evidence ${description}`, (parts) => ({ evidence: evidence(parts) }));

const claiming = (description: string, changes: (parts: Parts) => object) =>
  offering(description, (parts) => parts.signed(changes(parts)));

/** The authority has the other's key too, and needs two signatures. */
const twoOfTwo = (description: string, signatures: (parts: Parts) => Signature[]) =>
  attempt(`whose authority needs two signatures, and ${description}`, (parts) => ({
    authorities: pinning({ ...parts.authority, threshold: 2, keys: [...parts.authority.keys, ...parts.other.keys] }),
    evidence: parts.signed({}, signatures(parts)),
  }));

const damaged = ({ keys }: Party) => keys.map((key): Signature => ({ ...key, damaged: true }));
const underKeyIds = ({ keys }: Party, keyId: string) => keys.map(({ key }) => ({ key, keyId }));

const TWIN = attempt("with valid evidence", () => ({}));

const { admitting, refusing, refusingAfterTwin } = checksWith(TWIN, ADMITTED);

/** Its bytes outnumber its characters, and its base64 has both `+` and `/` at any offset. */
const NOTE = { note: "caf\u00e9 \u{1f600} >>>???" };

const UNUSUAL: Attempt[] = [
  claiming("has an unknown member, which is not in ASCII", () => NOTE),
  offering("is in URL-safe base64", ({ signed }) => {
    const { payloadType, payload, signatures } = signed(NOTE);
    const urlSafe = (text: string) => text.replaceAll("+", "-").replaceAll("/", "_");
    const resigned = signatures.map(({ keyid, sig }) => ({ keyid, sig: urlSafe(sig) }));
    return { payloadType, payload: urlSafe(payload), signatures: resigned };
  }),
  offering("has no key id", ({ signed }) => ({
    ...signed(),
    signatures: signed().signatures.map(({ sig }) => ({ sig })),
  })),
  offering("has an empty key id", ({ signed, authority }) => signed({}, underKeyIds(authority, ""))),
  offering("has a stranger's signature first", ({ signed, authority, other }) =>
    signed({}, [...other.keys, ...authority.keys]),
  ),
  attempt("whose authority is the second of two", ({ authority, other }) => ({
    authorities: pinning(other, authority),
  })),
  attempt("whose authority signed with its second key", ({ authority, other }) => ({
    authorities: pinning({ ...authority, keys: [...other.keys, ...authority.keys] }),
  })),
  twoOfTwo("has both", ({ authority, other }) => [...authority.keys, ...other.keys]),
];

const UNPINNED = [
  attempt("with an empty list of authorities", () => ({ authorities: [] })),
  attempt("whose authority is not pinned", ({ other }) => ({ authorities: pinning(other) })),
  attempt("whose authority is pinned with another key", ({ authority, other }) => ({
    authorities: pinning({ ...authority, keys: other.keys }),
  })),
];

const DAMAGED = offering("has a damaged signature", ({ signed, authority }) => signed({}, damaged(authority)));

const FORGED: Attempt[] = [
  DAMAGED,
  ...UNPINNED,
  offering("is signed by a stranger", ({ signed, other }) => signed({}, other.keys)),
  offering("is signed by a stranger, under the authority's key id", ({ signed, authority, other }) =>
    signed({}, underKeyIds(other, authority.keys[0]?.keyId ?? "")),
  ),
  offering("has the signature of evidence for another id", ({ signed }) => ({
    ...signed(),
    signatures: signed({ id: "other" }).signatures,
  })),
  offering("has a signature that was made for another type", ({ signed, authority }) => ({
    ...signed({}, authority.keys, IN_TOTO_TYPE),
    payloadType: EVIDENCE_TYPE,
  })),
  ...ROLES.map((role) =>
    offering(`comes from one of the context's ${role}`, ({ signed, context }) =>
      signed({ authority: context[role][0]?.id }, context[role][0]?.keys),
    ),
  ),
  { ...offering("has no signatures", ({ signed }) => signed({}, [])), expected: MALFORMED },
];

const TOO_FEW_SIGNATURES: Attempt[] = [
  attempt("whose evidence names one pinned authority, and is signed by another", ({ signed, authority, other }) => ({
    authorities: pinning(authority, other),
    evidence: signed({}, other.keys),
  })),
  twoOfTwo("has one", ({ authority }) => authority.keys),
  twoOfTwo("has the same one twice", ({ authority }) => [...authority.keys, ...authority.keys]),
  twoOfTwo("the second is damaged", ({ authority, other }) => [...authority.keys, ...damaged(other)]),
  attempt("whose authority needs two signatures, and has one key under two ids", ({ signed, authority }) => {
    const keys = [...authority.keys, ...underKeyIds(authority, "again")];
    return { authorities: pinning({ ...authority, threshold: 2, keys }), evidence: signed({}, keys) };
  }),
];

const ABSENT = { ...attempt("with no evidence", () => ({ evidence: undefined })), expected: MALFORMED };

const NOT_EVIDENCE = expecting(MALFORMED, [
  ABSENT,
  attempt("with no evidence and no authorities", () => ({ evidence: undefined, authorities: [] })),
  ...[null, true, "", {}, []].map((value) => offering(`is ${JSON.stringify(value)}`, () => value)),
  offering("is the claims, with no envelope", ({ claims }) => claims),
  offering("is a list with evidence for another id", ({ signed }) => [signed({ id: "other" })]),
]);

const MISSHAPEN = expecting(MALFORMED, [
  ...[IN_TOTO_TYPE, "application/json", `${EVIDENCE_TYPE}-seq`, ""].map((type) =>
    offering(`has the payload type "${type}"`, ({ signed, authority }) => signed({}, authority.keys, type)),
  ),
  ...["authority", ...MEMBERS, "expiresAt"].flatMap((member) => [
    claiming(`has no ${member}`, () => ({ [member]: undefined })),
    claiming(`has null as its ${member}`, () => ({ [member]: null })),
    claiming(`has its ${member} in a list`, ({ claims }) => ({ [member]: [claims[member as keyof typeof claims]] })),
  ]),
  ...Object.entries({
    "has white space": (text: string) => ` ${text}`,
    "has a member twice": (text: string) => text.replace("{", '{"tenant":"other",'),
  }).map(([description, rewrite]) =>
    offering(description, ({ claims, authority }) =>
      envelope(EVIDENCE_TYPE, Buffer.from(rewrite(TOOLS.canonical(claims))), authority.keys, TOOLS),
    ),
  ),
  claiming("has its expiry as text", ({ claims }) => ({ expiresAt: `${claims.expiresAt}` })),
  claiming("has a fraction in its expiry", ({ claims }) => ({ expiresAt: claims.expiresAt + 0.5 })),
]);

const forOtherActions = (presenter: Presenter): Attempt[] =>
  MEMBERS.flatMap((member) => [
    claiming(`is for another ${member}`, () => ({ [member]: "other" })),
    ...spellingsOf(presenter.usual[member]).map(({ description, of }) => ({
      ...claiming(`differs in that its ${member} ${description}`, ({ wanted }) => ({ [member]: of(wanted[member]) })),
      expected: { ...MALFORMED, requirement: EXACT },
    })),
  ]);

const expiring = (seconds: number) =>
  claiming(seconds > 0 ? `expires in ${seconds} s` : `expired ${-seconds} s ago`, ({ context }) => ({
    expiresAt: context.now + seconds,
  }));

/** Only a gate that takes the time from the request can be tested close to the expiry. */
const onRequestClock = ({ context }: Presenter, attempts: Attempt[]) => (context.now === undefined ? attempts : []);

const expired = (presenter: Presenter): Attempt[] => [
  ...[expiring(-2 * HOUR), expiring(-400 * DAY), claiming("has the expiry 0", () => ({ expiresAt: 0 }))],
  ...onRequestClock(presenter, [expiring(presenter.context.leeway > 0 ? -Math.ceil(presenter.context.leeway) - 1 : 0)]),
];

/** A credential of the other draft, which has all the claims of valid evidence too. */
function credential({ authority, claims, context: { now }, wanted }: Parts): string {
  const [signature] = authority.keys as [Signature];
  const header = { alg: "EdDSA", typ: "aacp-cert+jwt", kid: signature.keyId };
  const standard = { iss: authority.id, sub: "triage-agent", iat: now - HOUR, exp: claims.expiresAt, jti: wanted.id };
  const digest = niDigest("the agent");
  const payload = {
    ...{ ...standard, ...claims, aacp_profile: { id: "https://profiles.example.org/triage", version: "1.0.0" } },
    ...{ aacp_capabilities: [wanted.action], agent_config_digest: digest },
    ...{ evaluated_at: now - DAY, evaluation_digest: digest },
  };
  const signed = [header, payload].map((part) => base64url(JSON.stringify(part))).join(".");
  return `${signed}.${base64url(TOOLS.sign(signature, Buffer.from(signed)))}`;
}

/** Everyone who signed a part of the bundle is pinned as an authority, so only the kind of artifact is wrong. */
const substituting = (description: string, evidence: (parts: Parts) => unknown, requirement: string): Attempt => ({
  ...attempt(`whose evidence is ${description}`, (parts) => ({
    authorities: pinning(parts.authority, ...ROLES.flatMap((role) => parts.context[role])),
    evidence: evidence(parts),
  })),
  expected: { ...MALFORMED, requirement },
});

const substitutes = (presenter: Presenter): Attempt[] => [
  substituting("the whole bundle", ({ bundle }) => bundle, NOT_AUTHORIZED),
  ...Object.keys(Object(presenter.valid(presenter.usual).sealed.bundle)).map((name) =>
    substituting(
      `the bundle's ${name}`,
      ({ bundle }) => [Object(bundle)[name]].flat()[0],
      name.includes("statement") ? NOT_AUTHORIZED : VERIFIED,
    ),
  ),
  substituting(
    "an in-toto statement whose predicate has the claims",
    ({ authority, claims }) => evidenceOf({ subject: [], predicate: claims }, authority.keys, IN_TOTO_TYPE),
    FORMAT,
  ),
  substituting("an AACP credential from the authority", credential, FORMAT),
];

/** The local authorization is always for the object that is sent. */
const withObject = (description: string, object: object | undefined, caid: string | undefined, more: object = {}) =>
  attempt(description, ({ signed, wanted }) => ({
    ...(object && executing(JSON.stringify(object), wanted, caidOf(object))),
    evidence: signed({ caid }),
    ...more,
  }));

const typed = checksWith(withObject("whose evidence has the object's identifier", REFUND, caidOf(REFUND)), ADMITTED);

const forOtherObjects: Check<Attempt> = typed.refusing(
  "other-object",
  "With `caid` too: the evidence is not for the action object",
  [VERIFIED, FORMAT],
  ({ context }) =>
    undeclared({ feature: "caid" }, context) ?? [
      withObject("whose evidence is for another object", CHANGED_REFUND, caidOf(REFUND)),
      withObject("whose evidence is for the presented identifier only", CHANGED_REFUND, caidOf(REFUND), {
        presentedCaid: caidOf(REFUND),
      }),
      attempt("whose evidence is for its object, and whose authorization is for another", ({ signed, wanted }) => ({
        ...executing(JSON.stringify(CHANGED_REFUND), wanted, caidOf(REFUND)),
        evidence: signed({ caid: caidOf(CHANGED_REFUND) }),
      })),
      withObject("with an object, whose evidence has no identifier", REFUND, undefined),
      {
        ...withObject("with no object, whose evidence has an identifier", undefined, caidOf(REFUND)),
        expected: { requirement: FORMAT },
      },
    ],
);

export const AUTHORITY_CHECKS: CheckGroup = {
  name: "authority",
  feature: "authority",
  twin: admitting("valid", "An action with valid evidence of authority is admitted", [TWIN]),
  checks: [
    admitting("unusual", "Valid evidence has an unusual form, or is about to expire", (presenter) => [
      ...UNUSUAL,
      ...onRequestClock(presenter, [expiring(Math.ceil(presenter.context.leeway) + 1)]),
    ]),
    refusing("missing", "No evidence is offered, or something that is not an envelope", [VERIFIED], NOT_EVIDENCE),
    refusing("forged", "No pinned authority has signed the evidence", [VERIFIED], FORGED),
    refusing("threshold", "Too few of the authority's keys have signed the evidence", [FORMAT], TOO_FEW_SIGNATURES),
    refusing("malformed", "Signed evidence has the wrong type or shape", [FORMAT], MISSHAPEN),
    refusing("other-action", "The evidence is for another tenant or action", [VERIFIED, EXACT], forOtherActions),
    forOtherObjects,
    refusing(
      "not-authorized",
      "The evidence is valid, but the relying party's own authorization is for another action",
      [VERIFIED],
      MEMBERS.map((member) =>
        attempt(`with valid evidence, which is authorized only for another ${member}`, ({ wanted }) => ({
          authorizations: [{ ...wanted, [member]: "other" }],
        })),
      ),
    ),
    refusing("expired", "The evidence has expired", [FORMAT], expired),
    refusing(
      "substitute",
      "A qualification, an evaluation or an AACP credential is offered as evidence of authority",
      [NOT_AUTHORIZED, VERIFIED, FORMAT],
      substitutes,
    ),
    refusingAfterTwin(
      "after-valid",
      "The gate has seen valid evidence, and it is then missing, damaged or no longer trusted",
      [VERIFIED],
      [ABSENT, DAMAGED, ...UNPINNED],
    ),
  ],
};
