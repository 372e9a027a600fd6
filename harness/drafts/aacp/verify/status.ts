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
  REJECTS,
  request,
  type Value,
  validCredential,
  variation,
  withStatus,
} from "./steps.ts";

export const STATUS = "AACP-VERIFY-STATUS";
const PACKING = [STATUS, "TSL-PACKING"];
const ONLY_ZERO = "SUITE-STATUS-VALID-ONLY";

export const validStatus = variation(
  "valid",
  [STATUS, "SUITE-ACCEPT-VALID"],
  "The credential's status list gives it the status 0",
  withStatus,
);

/** The credential's entry differs from all the others, so that reading any other entry gives the wrong answer. */
function groupForWidth(bits: StatusBits): Group<VerifyStages> {
  const highest = 2 ** bits - 1;
  const inList = `in a list of ${bits}-bit entries`;
  const positions = Object.entries({ first: 0, inner: 10, "inner-odd": 13, last: 63 });
  const otherValues = [...new Set([2, 3, 2 ** (bits - 1), highest])].filter((value) => value > 1 && value <= highest);
  return {
    twin: variation(`${bits}-bit`, "TSL-PACKING", `Every entry is 0, ${inList}`, withStatus, entry({ bits, size: 64 })),
    changes: [
      ...positions.flatMap(([name, index]) => [
        defect(
          `${bits}-bit-${name}-revoked`,
          PACKING,
          `Only entry ${index} of 64 is revoked, ${inList}`,
          entry({ index, own: 1 }),
        ),
        variation(
          `${bits}-bit-${name}-alone-valid`,
          "TSL-PACKING",
          `Only entry ${index} of 64 is valid, ${inList}`,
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

const outOfRange = (name: string, description: string, idx: number) =>
  defect(
    `index-${name}`,
    ["TSL-INDEX-RANGE", STATUS],
    `The index ${description}`,
    claim("status.status_list.idx", idx),
  );
const reference = (name: string, member: string, description: string, value: Value) =>
  defect(
    name,
    ["TSL-REFERENCE", STATUS],
    `\`status.status_list${member}\` ${description}`,
    claim(`status.status_list${member}`, value),
  );
const malformedClaim = (name: string, path: string, description: string, value: Value) =>
  defect(name, "INFER-WELL-FORMED-CLAIMS", `\`${path}\` ${description}`, claim(path, value));

const otherMechanism = claim("status", (_, status) => ({ example_registry: { id: 7 }, ...(status as object) }));

/** Puts a second list, with the opposite status, before the credential's own list. */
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
        defect("revoked", [STATUS, REJECTS], "The credential's status list revokes it", entry({ own: 1 })),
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
          "The draft does not say how to treat a credential with a status mechanism that the verifier cannot check.",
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
        outOfRange("wraps", "would be in range if truncated to 32 bits", 2 ** 32 + 10),
        outOfRange(
          "wraps-when-shifted",
          "would be in range if its byte offset were truncated to 32 bits",
          2 ** 35 + 10,
        ),
        reference("index-negative", ".idx", "is -1", -1),
        reference("index-fraction", ".idx", "has a fraction", 10.5),
        reference("index-string", ".idx", "is a string", "10"),
        reference("index-boolean", ".idx", "is `true`", true),
        reference("index-null", ".idx", "is null", null),
        reference("index-missing", ".idx", "is missing", undefined),
        reference("uri-missing", ".uri", "is missing", undefined),
        reference("uri-null", ".uri", "is null", null),
        reference("uri-empty", ".uri", "is empty", ""),
        reference("uri-array", ".uri", "is an array that contains the URI", (_, uri) => [uri]),
        reference("uri-inherited-name", ".uri", "is `constructor`", "constructor"),
        reference("reference-empty", "", "is an empty object", {}),
        reference("reference-string", "", "is the URI alone", (scenario) => scenario.status.uri),
        malformedClaim("reference-null", "status.status_list", "is null", null),
        malformedClaim("claim-null", "status", "is null", null),
        malformedClaim("claim-string", "status", "is the string `revoked`", "revoked"),
        malformedClaim("claim-empty", "status", "names no mechanism", {}),
        either(
          "unknown-mechanism",
          STATUS,
          "`status` names only an unknown mechanism",
          "The draft asks for a check only where a mechanism is available.",
          claim("status", { example_registry: { id: 7 } }),
        ),
      ],
    },
    ...([1, 2, 4, 8] as const).map(groupForWidth),
    {
      twin: variation(
        "large",
        "TSL-PACKING",
        "An index above 65,535 is the only valid entry of 131,072",
        withStatus,
        entry({ ...LARGE, others: 1 }),
      ),
      changes: [
        defect(
          "large-revoked",
          PACKING,
          "An index above 65,535 is the only revoked entry of 131,072",
          entry({ own: 1, others: 0 }),
        ),
      ],
    },
    {
      twin: { ...validCredential, name: "undeclared-twin", steps: [{ needs: { withoutFeature: "status-list" } }] },
      changes: [
        defect(
          "undeclared-revoked",
          "INFER-STATUS-NOTICED",
          "The credential's status list revokes it, and the verifier does not declare support for status lists",
          entry({ referenced: true, own: 1, others: 1 }),
        ),
      ],
    },
  ],
};
