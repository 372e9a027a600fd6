// Each value type at its limits, in members that nothing else is compared with.
import type { LinkedRequest } from "../../../linked-request.ts";
import type { ByteCase } from "../../binding.ts";
import { PROFILE_MARKER } from "../format.ts";
import { type CaseEdits, defect, either, FORM, OTHER_DIGEST, required, setting, variation } from "./byte-case.ts";

type Row = [name: string, wording: string, value: unknown];

const OWN_LIMITS = "The format's specification requires resource limits, but does not say how large they are.";

/** `atLimit` has the values on either side of a limit of the authors' verifier. */
function ofType(
  type: string,
  place: string,
  put: (value: unknown) => CaseEdits,
  { good = [], bad = [], atLimit = [] }: Partial<Record<"good" | "bad" | "atLimit", Row[]>>,
): ByteCase[] {
  return [
    ...atLimit.map(([name, wording, value]) =>
      either(`${type}-${name}`, `${place} ${wording}`, OWN_LIMITS, put(value)),
    ),
    ...good.map(([name, wording, value]) => variation(`${type}-${name}`, `${place} ${wording}`, put(value))),
    ...bad.map(([name, wording, value]) => defect(`${type}-${name}`, FORM, `${place} ${wording}`, put(value))),
  ];
}

const measuring = (member: string) => (value: unknown) => setting("runtime_measurement", { [member]: value });

const TEXTS = ofType("text", "The measurement's id", measuring("measurement_id"), {
  atLimit: [
    ["longest", "has 4,096 bytes", "é".repeat(2048)],
    ["too-long", "has 4,097 bytes, in fewer characters", `${"é".repeat(2048)}s`],
  ],
  bad: [
    ["empty", "is empty", ""],
    ["as-number", "is a number", 1],
    ["with-tab", "contains a tab", "measurement\t1"],
    ["with-delete", "contains U+007F", "measurement\u007f1"],
  ],
});

const DIGESTS = ofType("digest", "The digest of the user's input", measuring("user_input_digest"), {
  bad: [
    ["after-space", "has a space before it", ` ${OTHER_DIGEST}`],
    ["too-long", "has 65 digits", `${OTHER_DIGEST}0`],
    ["too-short", "has 63 digits", OTHER_DIGEST.slice(0, -1)],
    ["in-capitals", "has upper-case digits", OTHER_DIGEST.replaceAll("5a", "5A")],
    ["in-array", "is inside an array", [OTHER_DIGEST]],
  ],
});

const TIMES = ofType("time", "The time at which the plan opens", (not_before) => setting("campaign", { not_before }), {
  good: [
    ["highest-fields", "has every field at its highest", "2001-12-31T23:59:59+23:59"],
    ["one-decimal", "has one decimal place, on a leap day", "2004-02-29T19:00:00.5-19:00"],
  ],
  bad: [
    ["after-space", "has a space before it", " 2001-02-03T04:05:06Z"],
    ["with-zone-name", "has the name of a zone after it", "2001-02-03T04:05:06Z[UTC]"],
    ["lower-case", "has a lower-case t and z", "2001-02-03t04:05:06z"],
    ["hour-24", "is at 24:00", "2001-02-03T24:00:00Z"],
    ["leap-second", "is a leap second", "2005-12-31T23:59:60Z"],
    ["ten-decimals", "has ten decimal places", "2001-02-03T04:05:06.0123456789Z"],
    ["offset-24", "has the offset +24:00", "2001-02-03T04:05:06+24:00"],
    ["in-array", "is inside an array", ["2001-02-03T04:05:06Z"]],
  ],
});

const URIS = ofType("uri", "The `url` of each result", (url) => setting("test_result", { url }), {
  good: [["absolute", "is absolute", "https://runs.example.org/1"]],
  bad: [["relative", "is relative", "runs/1"]],
});

const BOOLEANS = ofType("boolean", "`remains_in_execution_path`", measuring("remains_in_execution_path"), {
  good: [["true", "is true", true]],
  bad: [["as-text", "is a string", "false"]],
});

const COUNTS = ofType(
  "count",
  "The plan's maximum number of batches",
  (maximum_batches) => setting("campaign", { maximum_batches }),
  {
    atLimit: [
      ["highest", "is 128", 128],
      ["too-high", "is 129", 129],
    ],
    bad: [["as-text", "is a string", "1"]],
  },
);

const properties = (count: number) => [PROFILE_MARKER, ...Array.from({ length: count - 1 }, (_, n) => `p${100 + n}`)];

const SETS = ofType(
  "set",
  "The statement's `properties`",
  (value) => setting("qualification_statement", { properties: value }),
  {
    atLimit: [
      ["largest", "has 128 entries", properties(128)],
      ["too-large", "has 129 entries", properties(129)],
    ],
    bad: [["as-text", "is the profile marker as a string instead of an array", PROFILE_MARKER]],
  },
);

const namingKey = (keyId: unknown): CaseEdits => ({
  linked({ bundle, context }: LinkedRequest) {
    for (const named of [required(bundle.statement).signatures[0], context.issuers[0]?.keys[0]])
      Object.assign(required(named), { keyId });
  },
});

const KEY_IDS = ofType("keyid", "The id of the issuer's key", namingKey, {
  atLimit: [["longest", "has 512 bytes", "k".repeat(512)]],
});

export const VALUES: readonly ByteCase[] = [TEXTS, DIGESTS, TIMES, URIS, BOOLEANS, COUNTS, SETS, KEY_IDS].flat();
