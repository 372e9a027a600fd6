// Long series of credentials, for faults that only some signatures show, such as a dropped leading zero.
import type { BuildContext } from "../../../engine/case.ts";
import { isFixed } from "../../../engine/declaration.ts";
import type { Replay } from "../../../engine/draft.ts";
import { SERIES_LENGTH, seriesOf } from "../../../engine/series.ts";
import { ALGORITHMS, type Algorithm } from "../../../protocol/names.ts";
import { REAL_SIZES } from "../verify/sizes.ts";
import { ISSUED_AUDITS } from "./audits.ts";
import { ISSUE_ENCODER } from "./encoder.ts";
import { ANY } from "./hosted/needs.ts";
import { onRegistered, onScenario, passing } from "./steps.ts";

function series(name: string, issuer: string, choose: (keys: Algorithm[]) => Algorithm | undefined): Replay {
  const algorithmFor = ({ issuerKeys }: BuildContext) => choose(ALGORITHMS.filter((own) => issuerKeys.includes(own)));
  const description = `${SERIES_LENGTH} evaluations pass, and each credential is audited, for ${issuer}`;
  return seriesOf(ISSUE_ENCODER, ISSUED_AUDITS, {
    change: passing(name, description, onRegistered(ANY)),
    endurance: REAL_SIZES,
    skip: (context) => (algorithmFor(context) ? undefined : { cause: "algorithm", detail: `is for ${issuer}` }),
    vary: (serial, context) =>
      onScenario((scenario) => {
        // An issuer with one algorithm is sent the request that it gets in most other cases.
        if (new Set(context.issuerKeys).size > 1) scenario.algorithm = algorithmFor(context);
        if (!isFixed(context, "agent")) scenario.agent += `-${serial}`;
      }),
  });
}

const ECDSA = ALGORITHMS.filter((name) => name.startsWith("ES"));

/**
 * Implementers often convert ECDSA signatures from DER themselves, and each curve has its own width. Libraries return RSA
 * and EdDSA signatures in their final form, so those get a series only where it is the issuer's only one.
 */
export const ISSUE_SERIES: readonly Replay[] = [
  ...ECDSA.map((algorithm) =>
    series(`ecdsa@${algorithm}`, `an issuer with a key for ${algorithm}`, (keys) =>
      keys.find((own) => own === algorithm),
    ),
  ),
  series("other-key", "an issuer without an ECDSA key", (keys) =>
    keys.some((own) => ECDSA.includes(own)) ? undefined : keys[0],
  ),
];
