// Faults that appear only with a rare signature, key set or number, or with two defects at once.

import { checkAliasesResolved } from "../../../reference/aqs/dsse-v1/candidate-checks.ts";
import { keysNamedBy } from "../../../reference/aqs/dsse-v1/signature-checks.ts";
import { checkHeadState } from "../../../reference/aqs/dsse-v1/status-checks.ts";
import { runVerifying, STEPS, VERIFYING_STEPS } from "../../../reference/aqs/dsse-v1/verify.ts";
import { isGoodSignature } from "../../../reference/aqs/keys.ts";
import type { FaultDefinition } from "../../variant.ts";
import { verifier, verifyingBy, withContext } from "./verifier.ts";

export const RARE_FAULTS: FaultDefinition[] = [
  {
    name: "raw-signature-taken-for-der",
    breaks: "SUITE-QUALIFY-VALID",
    how: "It parses an ES256 signature as DER if its first byte is 0x30.",
    start: () =>
      verifier({
        isGoodSignature: (message, signature, key) =>
          !(key.suite === "ES256" && signature[0] === 0x30) && isGoodSignature(message, signature, key),
      }),
  },
  {
    name: "last-key-of-an-id",
    breaks: "SUITE-QUALIFY-VALID",
    how: "It indexes a party's keys by id, so the last of two with one id replaces the first.",
    start: () =>
      verifier({
        keysNamedBy: (...given) => [...new Map(keysNamedBy(...given).map((key) => [key.kid, key])).values()],
      }),
  },
  {
    name: "maximum-age-in-32-bits",
    breaks: "SUITE-QUALIFY-VALID",
    how: "It keeps the maximum age of a measurement as milliseconds in an unsigned 32-bit integer.",
    start: () =>
      withContext(({ maxMeasurementAge }) => ({
        maxMeasurementAge: Math.floor(((maxMeasurementAge * 1000) >>> 0) / 1000),
      })),
  },
  {
    name: "revocation-checked-early",
    breaks: "AQS-CHECK-ORDER",
    how: "It looks for a revocation before it establishes the candidate's identity.",
    start: () => {
      const steps = STEPS.toSpliced(STEPS.indexOf(checkAliasesResolved), 0, checkHeadState);
      return verifyingBy((bundle, context) => runVerifying({ ...VERIFYING_STEPS, steps }, bundle, context));
    },
  },
];
