import { type LinkedRequest, ROLES, type Signature } from "../../../linked-request.ts";
import { testKey } from "../../../scenario.ts";
import type { ByteCase } from "../../binding.ts";
import { publicKeyOf, publicKeyText, type TrustRole } from "../format.ts";
import { type CaseEdits, defect, either, FORM, required, setting, variation } from "./byte-case.ts";

const SECOND: Signature = { key: testKey("second-signer"), keyId: "second-signer" };

const UNPINNED = { authority_id: "https://other.example.net/signer" };

const statementOf = ({ bundle }: LinkedRequest) => required(bundle.statement);

/** The role's policy lists the second key, but does not accept it. */
const knowingSecond: CaseEdits = {
  written: ({ context }, _, tools) => {
    context.trust.qualification_statement.keys[SECOND.keyId] = publicKeyText(SECOND.key, tools);
  },
};

const cosigned = (signature: Signature): CaseEdits => ({
  linked: (linked) => void statementOf(linked).signatures.push(signature),
});

/** The evaluator's key stays pinned for its other two roles. */
const pinningAnother = (role: TrustRole): CaseEdits => ({
  written: ({ context }, _, tools) => {
    const keys = { [SECOND.keyId]: publicKeyText(SECOND.key, tools) };
    context.trust[role] = { keys, accepted_keyids: [SECOND.keyId], threshold: 1 };
  },
});

const EVALUATOR_ROLES: [name: string, TrustRole][] = [
  ["plan", "campaign"],
  ["results", "test_result"],
  ["evidence", "agent_evidence"],
];

export const TRUST: readonly ByteCase[] = [
  variation("pem-keys", "Every key is pinned as PEM", {
    written: ({ context }, linked, tools) => {
      const pinned = ROLES.flatMap((role) => linked.context[role]).flatMap(({ keys }) => keys);
      for (const { keys } of Object.values(context.trust))
        for (const { key, keyId } of pinned.filter(({ keyId }) => keyId in keys))
          keys[keyId] = publicKeyOf(key, tools).export({ type: "spki", format: "pem" }).toString();
    },
  }),
  defect(
    "one-key-in-two-forms",
    "BINDING-THRESHOLD",
    "One key is pinned as DER and as PEM, and signs under both ids to meet a threshold of two",
    {
      linked: (linked) => {
        const { signatures } = statementOf(linked);
        signatures.push({ ...required(signatures[0]), keyId: "as-pem" });
      },
      written: ({ context }, linked, tools) => {
        const { key } = required(statementOf(linked).signatures[0]);
        const policy = context.trust.qualification_statement;
        policy.keys["as-pem"] = publicKeyOf(key, tools).export({ type: "spki", format: "pem" }).toString();
        policy.accepted_keyids.push("as-pem");
        policy.threshold = 2;
      },
    },
  ),
  defect("known-key-not-accepted", "AQS-PIN-ISSUERS", "The statement's only signer is known but not accepted", {
    ...knowingSecond,
    linked: (linked) => {
      statementOf(linked).signatures = [SECOND];
    },
  }),
  either(
    "known-cosigner",
    "The statement is also signed by a key that is known but not accepted",
    "The format's specification refuses untrusted keys, and does not say whether such a key is one.",
    {
      ...knowingSecond,
      ...cosigned(SECOND),
    },
  ),
  defect("damaged-cosignature", FORM, "The statement has a valid signature, and an invalid one by a known key", {
    ...knowingSecond,
    ...cosigned({ ...SECOND, damaged: true }),
  }),
  defect("unknown-cosigner", FORM, "The statement has a valid signature, and one by an unknown key", cosigned(SECOND)),
  defect(
    "status-other-authority",
    "AQS-PIN-AUTHORITIES",
    "The pinned key signs status entries that name another authority",
    setting("qualification_status", UNPINNED),
  ),
  defect(
    "measurement-other-authority",
    "AQS-PIN-MEASUREMENT",
    "The pinned key signs a measurement that names another authority",
    setting("runtime_measurement", UNPINNED),
  ),
  ...EVALUATOR_ROLES.map(([name, role]) =>
    defect(
      `key-not-pinned-for-${name}`,
      "AQS-PIN-EVALUATORS",
      `The evaluator's key is pinned for its other two roles, but not for its ${name}`,
      pinningAnother(role),
    ),
  ),
  defect(
    "one-signature-twice",
    "BINDING-THRESHOLD",
    "One of two accepted keys signs twice, to meet a threshold of two",
    {
      linked: (linked) => {
        const issuer = required(linked.context.issuers[0]);
        Object.assign(issuer, { keys: [...issuer.keys, SECOND], threshold: 2 });
        statementOf(linked).signatures = [SECOND, SECOND];
      },
    },
  ),
];
