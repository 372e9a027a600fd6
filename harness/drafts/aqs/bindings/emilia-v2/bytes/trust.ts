import { type LinkedRequest, ROLES, type Signature } from "../../../linked-request.ts";
import { testKey } from "../../../scenario.ts";
import type { ByteCase } from "../../binding.ts";
import { publicKeyOf, publicKeyText, type TrustRole } from "../format.ts";
import { defect, FORM, present, type Recipe, setting, variation } from "./byte-case.ts";

const SECOND: Signature = { key: testKey("second-signer"), keyId: "second-signer" };

const UNPINNED = { authority_id: "https://other.example.net/signer" };

const statementOf = ({ bundle }: LinkedRequest) => present(bundle.statement);

/** The role knows the second key, and does not accept it. */
const knowingSecond: Recipe = {
  written: ({ context }, _, tools) => {
    context.trust.qualification_statement.keys[SECOND.keyId] = publicKeyText(SECOND.key, tools);
  },
};

const cosigned = (signature: Signature): Recipe => ({
  world: (world) => void statementOf(world).signatures.push(signature),
});

/** The evaluator's key stays pinned for its other two roles. */
const pinningAnother = (role: TrustRole): Recipe => ({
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
    written: ({ context }, world, tools) => {
      const pinned = ROLES.flatMap((role) => world.context[role]).flatMap(({ keys }) => keys);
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
      world: (world) => {
        const { signatures } = statementOf(world);
        signatures.push({ ...present(signatures[0]), keyId: "as-pem" });
      },
      written: ({ context }, world, tools) => {
        const { key } = present(statementOf(world).signatures[0]);
        const policy = context.trust.qualification_statement;
        policy.keys["as-pem"] = publicKeyOf(key, tools).export({ type: "spki", format: "pem" }).toString();
        policy.accepted_keyids.push("as-pem");
        policy.threshold = 2;
      },
    },
  ),
  defect("known-key-not-accepted", "AQS-PIN-ISSUERS", "The statement's one signer is known and not accepted", {
    ...knowingSecond,
    world: (world) => {
      statementOf(world).signatures = [SECOND];
    },
  }),
  variation("known-cosigner", "The statement is also signed by a key that is known and not accepted", {
    ...knowingSecond,
    ...cosigned(SECOND),
  }),
  defect("damaged-cosignature", FORM, "The statement has a good signature, and a bad one of a known key", {
    ...knowingSecond,
    ...cosigned({ ...SECOND, damaged: true }),
  }),
  defect("unknown-cosigner", FORM, "The statement has a good signature, and one of an unknown key", cosigned(SECOND)),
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
      `The evaluator's key is pinned for its other two roles, and not for its ${name}`,
      pinningAnother(role),
    ),
  ),
  defect(
    "one-signature-twice",
    "BINDING-THRESHOLD",
    "One of two accepted keys signs twice, to meet a threshold of two",
    {
      world: (world) => {
        const issuer = present(world.context.issuers[0]);
        Object.assign(issuer, { keys: [...issuer.keys, SECOND], threshold: 2 });
        statementOf(world).signatures = [SECOND, SECOND];
      },
    },
  ),
];
