// Faults in the optional features of spec/gate-features.md.
import { hash } from "node:crypto";
import { setImmediate } from "node:timers/promises";
import { serialize } from "../../reference/aqs/dsse.ts";
import { SIGNATURE_RULES } from "../../reference/aqs/dsse-v1/signature-checks.ts";
import { attempt } from "../../reference/aqs/errors.ts";
import { AUTHORITY_PAYLOAD, type AuthorityClaims, openAuthorityEvidence } from "../../reference/aqs/gate/authority.ts";
import { computeCaid, identifierOf, refusalsOf } from "../../reference/aqs/gate/caid.ts";
import { GATE_STEPS } from "../../reference/aqs/gate/steps.ts";
import type { AdmissionOptions, Authorization, Gate, GateStore } from "../../reference/aqs/index.ts";
import type { JsonObject } from "../../reference/json.ts";
import { changed, type GateFault, gateWith, keepingInMemory, unlocked } from "./parts.ts";

/** Replaces some methods of the correct gate. */
const wrapping = (methods: (gate: Gate, store: GateStore) => Partial<Gate>) => (store: GateStore) => {
  const gate = gateWith(store);
  return { ...gate, ...methods(gate, store) };
};

/** Records `atStart` before the call, and the true result as soon as it is known. Only a crash shows the difference. */
const beginningAs = (atStart: "admitted" | "completed") =>
  wrapping((gate, store) => {
    const running = new Set<string>();
    const record = (key: string, state: string) =>
      store.update([key], (records) =>
        records.set(key, JSON.stringify({ ...JSON.parse(records.get(key) ?? ""), state })),
      );
    return {
      recall: async (name) => (running.has(GATE_STEPS.actionKey(name)) ? "uncertain" : gate.recall(name)),
      async invoke(name, provider) {
        const key = GATE_STEPS.actionKey(name);
        if (running.has(key)) return { result: "refused", reason: "already_invoked" };
        running.add(key);
        const early = gateWith(store, { begin: (begun) => ({ ...begun, state: atStart }) });
        const invocation = await early.invoke(name, provider);
        if (invocation.result === "uncertain") await record(key, "uncertain");
        running.delete(key);
        return invocation;
      },
    };
  });

const CRASH_FAULTS: GateFault[] = [
  {
    name: "crash-consumed-in-memory",
    breaks: "AQS-ONE-TIME",
    how: "Until the provider returns or throws, only a lock in memory says that the action is being invoked.",
    gate: beginningAs("admitted"),
  },
  {
    name: "crash-reads-as-success",
    breaks: "SUITE-GATE-CRASH",
    how: "It records success first, and corrects that if the provider throws.",
    gate: beginningAs("completed"),
  },
  {
    name: "failure-callable-again",
    breaks: "SUITE-GATE-FINAL",
    how: "An action that reconciliation found to have failed may be invoked again.",
    gate: changed({ mayInvoke: ({ state }) => state === "admitted" || state === "failed" }),
  },
  {
    name: "failure-frees-id",
    breaks: "SUITE-GATE-FINAL",
    how: "An action that reconciliation found to have failed may be admitted again.",
    gate: changed({ isUsed: (earlier) => earlier !== undefined && earlier.state !== "failed" }),
  },
  {
    name: "settled-twice",
    breaks: "SUITE-GATE-RECONCILE",
    how: "A finding replaces any result, even one that is settled.",
    gate: changed({ settle: (record, state) => (record.state === "admitted" ? record : { ...record, state }) }),
  },
  {
    name: "settles-uninvoked",
    breaks: "SUITE-GATE-RECONCILE",
    how: "A finding completes an action that was never invoked.",
    gate: changed({
      settle: (record, state) => (["admitted", "uncertain"].includes(record.state) ? { ...record, state } : record),
    }),
  },
  {
    name: "settlement-lost-at-restart",
    breaks: "SUITE-GATE-RECONCILE",
    how: "It keeps a failure only in memory.",
    gate: (store) => gateWith(keepingInMemory(store, (_key, record) => JSON.parse(record).state === "failed")),
  },
  {
    name: "findings-race",
    breaks: "SUITE-GATE-RECONCILE",
    how: "It reads an action and settles it in two steps, with no lock.",
    gate: wrapping((_, store) => ({ reconcile: gateWith(unlocked(store, () => setImmediate())).reconcile })),
  },
];

/** Computes the identifier of every object whose only faults match `ignored`. */
const ignoring = (ignored: RegExp) =>
  changed({
    computeCaid(given, types) {
      const refusals = refusalsOf(given, types).filter((refusal) => !ignored.test(refusal));
      return refusals.length > 0 ? { refusals } : { caid: identifierOf(given as JsonObject) };
    },
  });

/** Compares the identifiers of an authorization and an action after `read` has changed both. */
const comparing = (read: (caid: string | undefined, wanted: Authorization) => string | undefined) =>
  changed({
    isAuthorized(wanted, authorizations) {
      const reread = (one: Authorization) => ({ ...one, caid: read(one.caid, wanted) });
      return GATE_STEPS.isAuthorized(reread(wanted), authorizations.map(reread));
    },
  });

const CAID_FAULTS: GateFault[] = [
  {
    name: "caid-presented-trusted",
    breaks: "CAID-DERIVED",
    how: "If an identifier is presented, it compares that one with the authorization.",
    gate: changed({}),
    rewrite(request) {
      const { presentedCaid, actionObject = "{}", actionTypes = [], authorizations } = request;
      if (presentedCaid === undefined) return request;
      const { caid } = computeCaid(JSON.parse(actionObject), actionTypes as never);
      return {
        ...request,
        authorizations: authorizations.map((one) => (one.caid === presentedCaid ? { ...one, caid } : one)),
      };
    },
  },
  {
    name: "caid-of-declared-fields",
    breaks: "CAID-DERIVED",
    how: "It leaves out of the digest the members that the type does not declare.",
    gate: changed({
      computeCaid(given, types) {
        const fields = types.flatMap(({ required_fields, optional_fields = [] }) => [
          ...required_fields,
          ...optional_fields,
        ]);
        const declared = ([name]: [string, unknown]) =>
          name === "action_type" || fields.some((one) => one.name === name);
        return computeCaid(Object.fromEntries(Object.entries(Object(given)).filter(declared)), types);
      },
    }),
  },
  {
    name: "caid-cached-by-id",
    breaks: "CAID-DERIVED",
    how: "It computes the identifier once for each action id.",
    gate(store) {
      const first = new Map<string, string | undefined>();
      return gateWith(store, {
        isAuthorized(wanted, authorizations) {
          const key = GATE_STEPS.actionKey(wanted);
          if (!first.has(key)) first.set(key, wanted.caid);
          return GATE_STEPS.isAuthorized({ ...wanted, caid: first.get(key) }, authorizations);
        },
      });
    },
  },
  {
    name: "caid-unchecked-at-invocation",
    breaks: "CAID-DERIVED",
    how: "It gives the provider the object that comes with the invocation.",
    gate: wrapping((gate) => ({
      invoke: ({ actionObject, ...name }, provider) =>
        gate.invoke(name, (action) => provider({ ...action, actionObject: actionObject as JsonObject })),
    })),
  },
  {
    name: "caid-escapes-html",
    breaks: "SUITE-GATE-CAID",
    how: "Its JSON encoder escapes `<`, as Go's does.",
    gate: changed({
      computeCaid(given, types) {
        const { caid, refusals } = computeCaid(given, types);
        if (refusals) return { refusals };
        const digest = hash("sha256", serialize(given).replaceAll("<", "\\u003c"), "base64url");
        return { caid: caid.slice(0, -digest.length) + digest };
      },
    }),
  },
  {
    name: "caid-allows-fractions",
    breaks: "CAID-VALID-OBJECT",
    how: "It accepts any number that RFC 8785 can write.",
    gate: ignoring(/^unsupported_number/),
  },
  {
    name: "caid-missing-fields",
    breaks: "CAID-VALID-OBJECT",
    how: "It checks only the fields that are present.",
    gate: ignoring(/^missing_material_field/),
  },
  {
    name: "caid-digest-only",
    breaks: "CAID-EQUALITY",
    how: "It compares only the digests of two identifiers.",
    gate: comparing((caid) => caid?.split(":").at(-1)),
  },
  {
    name: "caid-optional",
    breaks: "SUITE-GATE-CAID-PAIRED",
    how: "An authorization without an identifier covers any arguments.",
    gate: comparing((caid, wanted) => caid ?? wanted.caid),
  },
];

const withOptions = (change: (options: AdmissionOptions) => AdmissionOptions) =>
  wrapping((gate) => ({
    admit: (bundle, context, authorizations, options = {}) =>
      gate.admit(bundle, context, authorizations, change(options)),
  }));

const withoutAuthority = ({ authorities, authorityEvidence, ...others }: AdmissionOptions) => others;

const checkingSignatures = (rules: Partial<typeof SIGNATURE_RULES>) =>
  changed({
    openAuthorityEvidence: (evidence, pinned) =>
      openAuthorityEvidence(evidence, pinned, { ...SIGNATURE_RULES, ...rules }),
  });

const notComparing = (member: keyof Authorization) =>
  changed({
    isEvidenceFor: (wanted, claims) => GATE_STEPS.isEvidenceFor(wanted, { ...claims, [member]: wanted[member] }),
  });

const AUTHORITY_FAULTS: GateFault[] = [
  {
    name: "authority-only-if-offered",
    breaks: "AQS-EXACT-ACTION",
    how: "It verifies evidence of authority only if there is some.",
    gate: withOptions((options) => (options.authorityEvidence === undefined ? withoutAuthority(options) : options)),
  },
  {
    name: "authority-empty-list",
    breaks: "AQS-EXACT-ACTION",
    how: "It takes an empty list of authorities for no list.",
    gate: withOptions((options) => (options.authorities?.length ? options : withoutAuthority(options))),
  },
  {
    name: "authority-from-qualification",
    breaks: "AQS-NOT-AUTHORIZATION",
    how: "It accepts the statement that it has just verified as evidence of authority.",
    gate: wrapping((gate) => ({
      admit(bundle, context, authorizations, options = {}) {
        const isStatement = JSON.stringify(options.authorityEvidence) === JSON.stringify(Object(bundle).statement);
        return gate.admit(bundle, context, authorizations, isStatement ? withoutAuthority(options) : options);
      },
    })),
  },
  {
    name: "authority-replaces-policy",
    breaks: "AQS-NOT-AUTHORIZATION",
    how: "With valid evidence, it makes no decision of its own.",
    gate: wrapping((gate, store) => ({
      admit: (...given) =>
        (given[3]?.authorities ? gateWith(store, { isAuthorized: () => true }) : gate).admit(...given),
    })),
  },
  {
    name: "authority-signature-unchecked",
    breaks: "AQS-EXACT-ACTION",
    how: "It takes the key id of a signature for proof.",
    gate: checkingSignatures({ isGoodSignature: () => true }),
  },
  {
    name: "authority-cached",
    breaks: "AQS-EXACT-ACTION",
    how: "It remembers the payloads that it has verified, whoever is pinned later.",
    gate(store) {
      const verified = new Map<unknown, AuthorityClaims>();
      return gateWith(store, {
        openAuthorityEvidence(evidence, pinned) {
          const { payload } = Object(evidence);
          verified.set(payload, verified.get(payload) ?? openAuthorityEvidence(evidence, pinned));
          return verified.get(payload) as AuthorityClaims;
        },
      });
    },
  },
  {
    name: "authority-any-tenant",
    breaks: "AQS-EXACT-ACTION",
    how: "It does not compare the tenant of the evidence.",
    gate: notComparing("tenant"),
  },
  {
    name: "authority-any-arguments",
    breaks: "AQS-EXACT-ACTION",
    how: "It does not compare the identifier in the evidence.",
    gate: notComparing("caid"),
  },
  {
    name: "authority-valid-at-expiry",
    breaks: "SUITE-GATE-EVIDENCE-FORMAT",
    how: "Evidence is still valid in the second of its expiry.",
    gate: changed({ isEvidenceCurrent: ({ expiresAt }, now) => now <= expiresAt }),
  },
  {
    name: "authority-counts-signatures",
    breaks: "SUITE-GATE-EVIDENCE-FORMAT",
    how: "It counts signatures towards the threshold, and not keys.",
    gate: checkingSignatures({ countKeys: (signers) => signers.length }),
  },
  {
    name: "authority-first-signature-only",
    breaks: "SUITE-GATE-EVIDENCE-VALID",
    how: "It reads only the first signature of the evidence.",
    gate: withOptions((options) => {
      const { payloadType, signatures } = Object(options.authorityEvidence);
      const first = payloadType === AUTHORITY_PAYLOAD && attempt(() => signatures.slice(0, 1));
      return first
        ? { ...options, authorityEvidence: { ...Object(options.authorityEvidence), signatures: first } }
        : options;
    }),
  },
];

export const FEATURE_FAULTS: GateFault[] = [...CRASH_FAULTS, ...CAID_FAULTS, ...AUTHORITY_FAULTS];
