import type { VerifyFamily } from "./encoder.ts";
import { defect, either, header, variation } from "./steps.ts";

const CRIT = "JWS-CRIT";
const EXTENSION = "example-extension";
const PRODUCER_ONLY =
  "RFC 7515, section 4.1.11, forbids a producer to send this. A recipient may refuse it, but does not have to.";

export const crit: VerifyFamily = {
  name: "crit",
  groups: [
    {
      twin: variation(
        "valid",
        "JWS-UNKNOWN-HEADER",
        "The header has an unknown parameter that is not critical",
        header(EXTENSION, 1),
      ),
      changes: [
        defect("unknown", CRIT, "`crit` lists an unknown header parameter", header("crit", [EXTENSION])),
        defect(
          "unknown-absent",
          CRIT,
          "`crit` lists an unknown parameter that the header lacks",
          header("crit", ["example-absent"]),
        ),
        defect(
          "unknown-false",
          CRIT,
          "`crit` lists an unknown parameter whose value is `false`",
          header("crit", [EXTENSION]),
          header(EXTENSION, false),
        ),
        defect(
          "unknown-second",
          CRIT,
          "`crit` lists `b64`, which some libraries know, and then an unknown parameter",
          header("crit", ["b64", EXTENSION]),
          header("b64", true),
        ),
        defect(
          "unknown-first",
          CRIT,
          "`crit` lists an unknown parameter, and then `b64`, which some libraries know",
          header("crit", [EXTENSION, "b64"]),
          header("b64", true),
        ),
        defect(
          "inherited-name",
          CRIT,
          "`crit` lists a parameter named `toString`",
          header("crit", ["toString"]),
          header("toString", 1),
        ),
        defect(
          "string",
          CRIT,
          "`crit` is the name of an unknown parameter, and not an array",
          header("crit", EXTENSION),
        ),
        either("empty", CRIT, "`crit` is an empty array", PRODUCER_ONLY, header("crit", [])),
        either("standard-name", CRIT, "`crit` lists `alg`", PRODUCER_ONLY, header("crit", ["alg"])),
      ],
    },
  ],
};
