import type { Group } from "../../../engine/change.ts";
import { compact, type StatusBits } from "../../../jose/token.ts";
import { listToken, type VerifyFamily, type VerifyStages } from "./encoder.ts";
import { HOUR } from "./scenario.ts";
import {
  claim,
  defect,
  either,
  entry,
  issued,
  plain,
  REJECTS,
  request,
  type Value,
  variation,
  withStatus,
} from "./steps.ts";

export const STATUS = "AACP-VERIFY-STATUS";
const PACKING = [STATUS, "TSL-PACKING"];
const ONLY_ZERO = "SUITE-STATUS-VALID-ONLY";

export const validStatus = variation(
  "valid",
  [STATUS, "SUITE-ACCEPT-VALID"],
  "The credential's list gives it the status 0",
  withStatus,
);

/** An entry is tried alone among zeros and alone among set bits, so that reading any other gives the wrong answer. */
function width(bits: StatusBits): Group<VerifyStages> {
  const highest = 2 ** bits - 1;
  const inList = `in a ${bits}-bit list`;
  const positions = Object.entries({ first: 0, inner: 10, "inner-odd": 13, last: 63 });
  const otherValues = [...new Set([2, 3, 2 ** (bits - 1), highest])].filter((value) => value > 1 && value <= highest);
  return {
    twin: variation(`${bits}-bit`, "TSL-PACKING", `Every entry is 0, ${inList}`, withStatus, entry({ bits, size: 64 })),
    changes: [
      ...positions.flatMap(([name, index]) => [
        defect(
          `${bits}-bit-${name}-revoked`,
          PACKING,
          `Entry ${index} of 64 is revoked and no other, ${inList}`,
          entry({ index, own: 1 }),
        ),
        variation(
          `${bits}-bit-${name}-alone-valid`,
          "TSL-PACKING",
          `Entry ${index} of 64 is valid and no other, ${inList}`,
          entry({ index, others: highest }),
        ),
      ]),
      ...otherValues.map((own) =>
        defect(
          `${bits}-bit-status-${own}`,
          ONLY_ZERO,
          `The status is ${own}${own === 2 ? ", suspended," : ""} ${inList}`,
          entry({ own }),
        ),
      ),
      defect(
        `${bits}-bit-past-end`,
        ["TSL-INDEX-RANGE", STATUS],
        `The index is one past the end, ${inList}`,
        entry({ index: 64 }),
      ),
    ],
  };
}

const outOfRange = (name: string, inWords: string, idx: number) =>
  defect(`index-${name}`, ["TSL-INDEX-RANGE", STATUS], `The index ${inWords}`, claim("status.status_list.idx", idx));
const reference = (name: string, member: string, inWords: string, value: Value) =>
  defect(
    name,
    ["TSL-REFERENCE", STATUS],
    `\`status.status_list${member}\` ${inWords}`,
    claim(`status.status_list${member}`, value),
  );
const unread = (name: string, path: string, inWords: string, value: Value) =>
  defect(name, "INFER-WELL-FORMED-CLAIMS", `\`${path}\` ${inWords}`, claim(path, value));

const otherMechanism = claim("status", (_, status) => ({ example_registry: { id: 7 }, ...(status as object) }));

/** Puts a second list, with the opposite status, ahead of the credential's own. */
const otherListFirst = request((sent, scenario) => {
  const status = { ...scenario.status, uri: `${scenario.status.uri}0`, own: 1 - scenario.status.own };
  sent.statusLists = { [status.uri]: compact(listToken({ ...scenario, status })), ...sent.statusLists };
});

const LARGE = { size: 2 ** 17, index: 2 ** 16 + 4097 };

export const status: VerifyFamily = {
  name: "status",
  groups: [
    {
      twin: validStatus,
      changes: [
        defect("revoked", [STATUS, REJECTS], "The credential's list revokes it", entry({ own: 1 })),
        defect("all-revoked", STATUS, "The list revokes every credential", entry({ own: 1, others: 1 })),
        defect(
          "expired-credential",
          ["TSL-CREDENTIAL-FIRST", "AACP-VERIFY-EXP"],
          "The status is valid, but the credential has expired",
          issued(({ now }) => ({ exp: now - HOUR })),
        ),
        defect(
          "other-capability",
          ["TSL-CREDENTIAL-FIRST", "AACP-VERIFY-CAPABILITY"],
          "The status is valid, but another capability is certified",
          issued(() => ({ capabilities: ["https://other.example/read"] })),
        ),
        either(
          "other-mechanism",
          STATUS,
          "The status is valid, and `status` names an unknown mechanism first",
          "The draft does not say what becomes of a credential with a mechanism that the verifier cannot check.",
          otherMechanism,
        ),
        defect(
          "other-mechanism-revoked",
          STATUS,
          "The credential is revoked, and `status` names an unknown mechanism first",
          otherMechanism,
          entry({ own: 1 }),
        ),
        variation(
          "other-list",
          STATUS,
          "The status is valid, though another list revokes the same index",
          otherListFirst,
        ),
        defect(
          "other-list-revoked",
          STATUS,
          "The credential is revoked, though the same index is valid in another list",
          otherListFirst,
          entry({ own: 1 }),
        ),
        variation("one-byte", "TSL-PACKING", "The list is a single byte", entry({ size: 8, index: 7, others: 1 })),
        outOfRange("far-past-end", "is far past the end", 1_000_000),
        outOfRange("wraps", "would be in range if cut to 32 bits", 2 ** 32 + 10),
        outOfRange("wraps-when-shifted", "would be in range if its byte offset were cut to 32 bits", 2 ** 35 + 10),
        reference("index-negative", ".idx", "is -1", -1),
        reference("index-fraction", ".idx", "has a fraction", 10.5),
        reference("index-string", ".idx", "is a string", "10"),
        reference("index-boolean", ".idx", "is `true`", true),
        reference("index-null", ".idx", "is null", null),
        reference("index-missing", ".idx", "is missing", undefined),
        reference("uri-missing", ".uri", "is missing", undefined),
        reference("uri-null", ".uri", "is null", null),
        reference("uri-empty", ".uri", "is empty", ""),
        reference("uri-array", ".uri", "is an array that holds the URI", (_, uri) => [uri]),
        reference("uri-inherited-name", ".uri", "is `constructor`", "constructor"),
        reference("reference-empty", "", "is an empty object", {}),
        reference("reference-string", "", "is the URI alone", (scenario) => scenario.status.uri),
        unread("reference-null", "status.status_list", "is null", null),
        unread("claim-null", "status", "is null", null),
        unread("claim-string", "status", "is the string `revoked`", "revoked"),
        unread("claim-empty", "status", "names no mechanism", {}),
        either(
          "unknown-mechanism",
          STATUS,
          "`status` names only an unknown mechanism",
          "The draft asks for a check only where a mechanism is available.",
          claim("status", { example_registry: { id: 7 } }),
        ),
      ],
    },
    ...([1, 2, 4, 8] as const).map(width),
    {
      twin: variation(
        "large",
        "TSL-PACKING",
        "An index above 65,535 is the one valid entry of 131,072",
        withStatus,
        entry({ ...LARGE, others: 1 }),
      ),
      changes: [
        defect(
          "large-revoked",
          PACKING,
          "An index above 65,535 is the one revoked entry of 131,072",
          entry({ own: 1, others: 0 }),
        ),
      ],
    },
    {
      twin: { ...plain, name: "undeclared-twin", steps: [{ needs: { withoutFeature: "status-list" } }] },
      changes: [
        defect(
          "undeclared-revoked",
          "INFER-STATUS-NOTICED",
          "The credential's list revokes it, for a verifier that declares no status lists",
          entry({ referenced: true, own: 1, others: 1 }),
        ),
      ],
    },
  ],
};
