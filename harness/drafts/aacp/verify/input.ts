// Each case has the credential of its twin, and differs in one other input. With the family `cache`, they change every
// input on which an answer depends. The tests of statelessness send each before and after its twin.
import { groupsAcross } from "../../../engine/stateless/time.ts";
import { rotatedTo, rotating } from "./cache.ts";
import { CREDENTIAL_LIMITS } from "./clock.ts";
import type { VerifyFamily } from "./encoder.ts";
import { HOUR } from "./scenario.ts";
import { SIGNATURE } from "./signature.ts";
import { STATUS } from "./status.ts";
import { defect, editStatus, needingKey, request, trusted, type VerifyStep, variation, withStatus } from "./steps.ts";

const VALID = "SUITE-ACCEPT-VALID";

const moveNow = (seconds: number) => request((sent) => Object.assign(sent, { now: sent.now + seconds }));

/** The twin's list expires a second after its `now`. */
const afterListExpired = (seconds: number): VerifyStep => ({ ...moveNow(1 + seconds), edge: seconds });

const keysSwapped = needingKey(
  "partner",
  trusted(({ issuer, partner }) => ({
    issuers: [
      { ...issuer, keys: partner.keys },
      { ...partner, keys: issuer.keys },
    ],
  })),
);

export const input: VerifyFamily = {
  name: "input",
  groups: [
    ...groupsAcross(CREDENTIAL_LIMITS, VALID, moveNow),
    {
      twin: variation("valid", VALID, "A valid credential"),
      changes: [
        defect("keys-swapped", SIGNATURE, "The key that signed is now listed for the other issuer", keysSwapped),
        defect(
          "no-source",
          "AACP-RUNTIME-TRUSTED-SOURCE",
          "No source of runtime evidence is trusted any more",
          trusted(() => ({ runtimeSources: [] })),
        ),
      ],
    },
    {
      twin: variation("own-kid", VALID, "A valid credential, with a `kid` of its own", rotating, rotatedTo("signing")),
      changes: [defect("key-replaced", SIGNATURE, "The credential's `kid` now names another key", rotatedTo("spare"))],
    },
    {
      twin: variation(
        "list-about-to-expire",
        VALID,
        "The credential's status list expires in a second",
        withStatus,
        editStatus(({ now }) => ({ exp: now + 1 })),
        { edge: 1 },
      ),
      changes: [1, 61, 301].flatMap((seconds) => [
        defect(
          `list-replaced-${seconds}s`,
          [STATUS, "TSL-TOKEN-EXPIRY"],
          `The twin's list expired ${seconds} s ago, and the next list revokes the credential`,
          editStatus(({ now }) => ({ own: 1, iat: now, exp: now + HOUR })),
          afterListExpired(seconds),
        ),
        defect(
          `list-gone-${seconds}s`,
          ["SUITE-STATUS-VALID-ONLY", "TSL-TOKEN-EXPIRY"],
          `The twin's list expired ${seconds} s ago, and no list can be fetched`,
          request((sent) => Object.assign(sent, { statusLists: {} })),
          afterListExpired(seconds),
        ),
      ]),
    },
  ],
};
