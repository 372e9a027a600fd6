import { signerFor } from "../../jose/sign.ts";
import { withUnreducedS } from "../../jose/signature-forms.ts";
import type { Family } from "../family.ts";
import { misfitKey, SIGNATURE, sibling, signedUnder } from "./signature.ts";
import { credential, defect, plain } from "./steps.ts";

export const eddsa: Family = {
  name: "eddsa",
  algorithms: ["EdDSA", "Ed25519"],
  groups: [
    {
      twin: plain,
      changes: [
        defect(
          "unreduced-s",
          ["JWA-EDDSA", SIGNATURE],
          "The group order is added to S",
          credential.signature(withUnreducedS),
        ),
        defect(
          "other-name",
          "SUITE-KEY-LABEL",
          "The key signs under the algorithm's other name, which the policy permits too",
          ...signedUnder(sibling),
        ),
        defect(
          "rsa-key",
          ["BCP-KEY-ONE-ALGORITHM", SIGNATURE],
          "The issuer's key is listed under this algorithm, but is an RSA key and signs as one",
          misfitKey(() => "RS256"),
          credential.signer((scenario) => signerFor(scenario.credential.key, "RS256")),
        ),
      ],
    },
  ],
};
