import { keysNamedBy, partyOf } from "../../../reference/aqs/dsse-v1/signature-checks.ts";
import { isGoodSignature } from "../../../reference/aqs/keys.ts";
import type { FaultDefinition } from "../../variant.ts";
import { signaturesOf } from "../parts.ts";
import { verifier, withContext } from "./verifier.ts";

export const SIGNATURE_FAULTS: FaultDefinition[] = [
  {
    name: "signature-cached-without-message",
    breaks: "AQS-VERIFY-SIGNATURE",
    how: "It caches a valid signature by its bytes and its key, and not by what was signed.",
    start: () => {
      const good = new Set<string>();
      return verifier({
        isGoodSignature: (message, signature, key) => {
          const id = `${signature.toString("hex")} ${key.key.export({ format: "jwk" }).x}`;
          if (!good.has(id) && isGoodSignature(message, signature, key)) good.add(id);
          return good.has(id);
        },
      });
    },
  },
  {
    name: "only-status-head-signed",
    breaks: "AQS-VERIFY-SIGNATURE",
    how: "It checks the signature of the last status entry, and trusts the links for the other entries.",
    start: () =>
      verifier(
        signaturesOf(({ artifacts, status }) =>
          artifacts.filter((one) => !status.slice(0, -1).some((entry) => entry === one)),
        ),
      ),
  },
  {
    name: "long-signature-cut",
    breaks: "BINDING-FORM",
    how: "It copies a signature into 64 bytes, and drops what follows.",
    start: () =>
      verifier({
        isGoodSignature: (message, signature, key) => isGoodSignature(message, signature.subarray(0, 64), key),
      }),
  },
  {
    name: "bare-payload-fallback",
    breaks: "AQS-EXACT-BYTES",
    how: "It also accepts a signature over the bare payload, as signers made them before DSSE.",
    start: () =>
      verifier({
        isGoodSignature: (message, ...rest) =>
          isGoodSignature(message, ...rest) || isGoodSignature(message.subarray(message.indexOf("{")), ...rest),
      }),
  },
  {
    name: "threshold-counts-kids",
    breaks: "BINDING-THRESHOLD",
    how: "It counts key ids, so one key that is pinned under two ids counts twice.",
    start: () => verifier({ countKeys: (signers) => new Set(signers.map(({ kid }) => kid)).size }),
  },
  {
    name: "threshold-capped",
    breaks: "BINDING-THRESHOLD",
    how: "It lowers a threshold to the number of keys that the party has.",
    start: () =>
      verifier({
        partyOf: (decoded, trust) => {
          const party = partyOf(decoded, trust);
          return party && { ...party, threshold: Math.min(party.threshold, party.keys.length || 1) };
        },
      }),
  },
  {
    name: "threshold-not-for-measurers",
    breaks: "BINDING-THRESHOLD",
    how: "One signature is enough for a measurement, whatever the threshold.",
    start: () =>
      withContext(({ measurers }) => ({ measurers: measurers.map((party) => ({ ...party, threshold: 1 })) })),
  },
  {
    name: "key-use-ignored",
    breaks: "SUITE-AQS-KEY-USE",
    how: "It verifies a statement with any pinned key of its issuer, whatever the key's `use` and `key_ops` say.",
    start: () =>
      withContext(({ issuers }) => ({
        issuers: issuers.map((party) => ({ ...party, keys: party.keys.map(({ use, key_ops, ...key }) => key) })),
      })),
  },
  {
    name: "no-keyid-first-key",
    breaks: "SUITE-QUALIFY-VALID",
    how: "It tries only the party's first key on a signature without a key id.",
    start: () =>
      verifier({ keysNamedBy: (keyid, party) => (keyid ? keysNamedBy(keyid, party) : party.keys.slice(0, 1)) }),
  },
];
