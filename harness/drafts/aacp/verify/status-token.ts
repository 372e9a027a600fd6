import { deflate, deflateRaw, gzip } from "pako";
import { NEAR_MISSES } from "../../../engine/near-misses.ts";
import { testKey } from "../../../jose/keys.ts";
import { base64url } from "../../../jose/token.ts";
import { unlistedAlgorithm } from "./alg.ts";
import { CREDENTIAL_TYPE, LIST_TYPE, packedList, type VerifyFamily } from "./encoder.ts";
import { asPartner, byPartner } from "./keys.ts";
import { HOUR } from "./scenario.ts";
import { STATUS, validStatus } from "./status.ts";
import { listForgeries, SIGNED, SIGNER } from "./status-forgeries.ts";
import {
  defect,
  editStatus,
  either,
  entry,
  flipBit,
  list,
  listSignedWith,
  onScenario,
  request,
  type Value,
  type VerifyChange,
  type VerifyStep,
  variation,
  withStatus,
} from "./steps.ts";
import { SECONDS_PAST_LIMIT } from "./time.ts";

const FORM = ["TSL-TOKEN-FORM", STATUS];
const SUBJECT = ["TSL-TOKEN-SUBJECT", STATUS];
const EXPIRY = ["TSL-TOKEN-EXPIRY", STATUS];
const PACKING = ["TSL-TOKEN-FORM", "TSL-PACKING", STATUS];
const COMPRESSION = ["TSL-COMPRESSION", STATUS];
const WELL_FORMED = "INFER-WELL-FORMED-LIST";
const FRESHNESS = "Token Status List, sections 5.1 and 8.3, leave the freshness of a list to the verifier.";

const SUBJECT_NEAR_MISSES = [
  "query",
  "fragment",
  "other-host",
  "other-scheme",
  "other-port",
  "parent-path",
  "text-before",
];

const member = (name: string, requirements: string | string[], path: string, description: string, value: Value) =>
  defect(name, requirements, `The list's \`${path}\` ${description}`, list.claim(path, value));
const compressed = (compress: (packed: Uint8Array) => Uint8Array) =>
  list.claim("status_list.lst", ({ status }) => base64url(compress(packedList(status))));
const expiresIn = (seconds: number): VerifyStep => ({
  ...editStatus(({ now }) => ({ exp: now + seconds, iat: Math.min(now - HOUR, now + seconds - 60) })),
  edge: Math.abs(seconds),
});

/** Adds a case in which the list also revokes the credential. A verifier must refuse, even if it discards the list. */
export const alsoRevoked = (change: VerifyChange, requirements = ["SUITE-STATUS-VALID-ONLY", STATUS]) => [
  change,
  defect(
    `${change.name}-revoked`,
    requirements,
    `${change.description}; it revokes the credential`,
    ...change.steps,
    entry({ own: 1 }),
  ),
];

const underUnlistedAlgorithm = onScenario((scenario) => {
  const key = testKey(unlistedAlgorithm(scenario), "spare");
  scenario.status.key = key;
  scenario.issuer.keys.push(key);
  scenario.trust.algorithms = scenario.trust.algorithms.filter((alg) => alg !== key.alg);
});

export const statusToken: VerifyFamily = {
  name: "status-token",
  groups: [
    {
      twin: validStatus,
      changes: [
        defect(
          "unreachable",
          "SUITE-STATUS-VALID-ONLY",
          "The list is unreachable",
          request((sent) => Object.assign(sent, { statusLists: {} })),
        ),
        defect(
          "elsewhere",
          "SUITE-STATUS-VALID-ONLY",
          "The list is unreachable, though a copy of it is at another URI",
          request((sent, { status }) =>
            Object.assign(sent, { statusLists: { [`${status.uri}/copy`]: sent.statusLists[status.uri] } }),
          ),
        ),
        defect(
          "empty",
          SIGNED,
          "Fetching the list returns an empty body",
          list.text(() => ""),
        ),
        defect(
          "error-page",
          SIGNED,
          "Fetching the list returns an HTML page",
          list.text(() => "<html>Not found</html>"),
        ),
        defect(
          "bare-claims",
          SIGNED,
          "The list is plain JSON",
          list.segments(({ claims }) => Buffer.from(claims, "base64url").toString()),
        ),
        defect(
          "bad-signature",
          SIGNED,
          "One bit of the list's signature is changed",
          list.signature((bytes) => flipBit(bytes, 8)),
        ),
        defect("no-signature", SIGNED, "The list's signature is empty", list.unsigned),
        defect(
          "altered",
          SIGNED,
          "The list's `exp` was extended after signing",
          list.tampered("claims", ({ status }) => ({ exp: status.exp + HOUR })),
        ),
        ...listForgeries,
        defect(
          "crit",
          [...SIGNED, "JWS-CRIT"],
          "The list's `crit` names an unknown parameter",
          list.header("crit", ["example-extension"]),
          list.header("example-extension", 1),
        ),
        defect("other-issuer-key", SIGNER, "Another trusted issuer's key signs the list", listSignedWith("partner")),
        defect(
          "other-issuer",
          SIGNER,
          "Another trusted issuer signs the list, in its own name",
          listSignedWith("partner"),
          list.claim("iss", ({ partner }) => partner.iss),
        ),
        defect(
          "unlisted-algorithm",
          SIGNER,
          "The issuer signs the list under an algorithm that the policy does not list",
          underUnlistedAlgorithm,
        ),
        variation("second-key", SIGNER, "The issuer's second key signs the list", listSignedWith("spare")),
        defect("typ-missing", FORM, "The list has no `typ`", list.header("typ", undefined)),
        defect("typ-jwt", FORM, "The list's `typ` is `JWT`", list.header("typ", "JWT")),
        defect(
          "typ-credential",
          [...FORM, "BCP-TOKEN-KINDS"],
          "The list has the `typ` of a credential",
          list.header("typ", CREDENTIAL_TYPE),
        ),
        ...alsoRevoked(
          either(
            "typ-application-prefix",
            "TSL-TOKEN-FORM",
            "The list's `typ` begins with `application/`",
            "RFC 7515, section 4.1.9, makes it the same media type, but Token Status List gives one exact string.",
            list.header("typ", `application/${LIST_TYPE}`),
          ),
        ),
        member("sub-missing", SUBJECT, "sub", "is missing", undefined),
        member("sub-other", SUBJECT, "sub", "is another list's URI", (_, uri) =>
          String(uri).replace(/[^/]+$/, "other"),
        ),
        member("sub-longer", SUBJECT, "sub", "has a digit after the URI", (_, uri) => `${uri}0`),
        member("sub-shorter", SUBJECT, "sub", "lacks the URI's last character", (_, uri) => String(uri).slice(0, -1)),
        member("sub-capitals", SUBJECT, "sub", "is the URI in capitals", (_, uri) => String(uri).toUpperCase()),
        member("sub-trailing-slash", SUBJECT, "sub", "has a slash after the URI", (_, uri) => `${uri}/`),
        ...NEAR_MISSES.filter(({ name }) => SUBJECT_NEAR_MISSES.includes(name)).map((nearMiss) =>
          member(`sub-${nearMiss.name}`, SUBJECT, "sub", nearMiss.description, (_, uri) => nearMiss.of(String(uri))),
        ),
        member("sub-array", SUBJECT, "sub", "is an array that contains the URI", (_, uri) => [uri]),
        member("iat-missing", FORM, "iat", "is missing", undefined),
        ...alsoRevoked(member("iat-string", WELL_FORMED, "iat", "is a string", (_, time) => String(time))),
        variation("one-second-left", "TSL-TOKEN-EXPIRY", "The list expires in one second", expiresIn(1)),
        defect(
          "expires-now",
          ["TSL-TOKEN-EXPIRY", "JWT-TIME-EDGES"],
          "The list's `exp` is the current time",
          expiresIn(0),
        ),
        ...SECONDS_PAST_LIMIT.map((seconds) =>
          defect(`expired-${seconds}s`, EXPIRY, `The list expired ${seconds} s ago`, expiresIn(-seconds)),
        ),
        member("exp-zero", EXPIRY, "exp", "is 0", 0),
        member("exp-word", [...EXPIRY, "JWT-NUMERIC-DATE"], "exp", "is the string `never`", "never"),
        ...alsoRevoked(member("nbf-ahead", WELL_FORMED, "nbf", "is an hour in the future", ({ now }) => now + HOUR)),
        ...alsoRevoked(member("ttl-negative", WELL_FORMED, "ttl", "is negative", -1)),
        ...alsoRevoked(member("ttl-zero", WELL_FORMED, "ttl", "is 0", 0)),
        ...alsoRevoked(
          either(
            "no-exp-or-ttl",
            "TSL-TOKEN-EXPIRY",
            "The list has neither `exp` nor `ttl`",
            FRESHNESS,
            list.claim("exp", undefined),
            list.claim("ttl", undefined),
          ),
          [STATUS],
        ),
        ...alsoRevoked(
          either(
            "older-than-ttl",
            "TSL-TOKEN-EXPIRY",
            "The list was issued longer ago than its `ttl`",
            FRESHNESS,
            list.claim("ttl", 60),
          ),
          [STATUS],
        ),
        variation("no-iss", "TSL-TOKEN-FORM", "The list has no `iss`", list.claim("iss", undefined)),
        variation(
          "further-members",
          "TSL-TOKEN-FORM",
          "The list has an `aggregation_uri` and an unknown claim",
          list.claim("status_list.aggregation_uri", "https://status.example/all"),
          list.claim("remark", "weekly"),
        ),
        member("list-missing", FORM, "status_list", "is missing", undefined),
        member("list-null", FORM, "status_list", "is null", null),
        ...[0, 3, 16, -1].map((bits) =>
          member(`bits-${bits < 0 ? "negative" : bits}`, PACKING, "status_list.bits", `is ${bits}`, bits),
        ),
        member("bits-missing", PACKING, "status_list.bits", "is missing", undefined),
        ...alsoRevoked(
          member("bits-string", WELL_FORMED, "status_list.bits", "is a string", (_, bits) => String(bits)),
        ),
        member("lst-missing", COMPRESSION, "status_list.lst", "is missing", undefined),
        member("lst-empty", COMPRESSION, "status_list.lst", "is empty", ""),
        ...alsoRevoked(
          member(
            "lst-padded",
            WELL_FORMED,
            "status_list.lst",
            "ends in `=`",
            (_, text) => `${text}${"=".repeat(4 - (String(text).length % 4))}`,
          ),
        ),
        defect(
          "no-entries",
          ["TSL-INDEX-RANGE", STATUS],
          "The list is empty after decompression",
          compressed(() => deflate(new Uint8Array())),
        ),
        defect(
          "uncompressed",
          COMPRESSION,
          "The list is not compressed",
          compressed((packed) => packed),
        ),
        defect(
          "gzip",
          COMPRESSION,
          "The list is compressed with gzip",
          compressed((packed) => gzip(packed)),
        ),
        defect(
          "raw-deflate",
          COMPRESSION,
          "The list is DEFLATE without the zlib wrapper",
          compressed((packed) => deflateRaw(packed)),
        ),
        defect(
          "no-checksum",
          COMPRESSION,
          "The zlib stream lacks its checksum",
          compressed((packed) => deflate(packed).subarray(0, -4)),
        ),
        defect(
          "bad-checksum",
          COMPRESSION,
          "The zlib stream has a wrong checksum",
          compressed((packed) => flipBit(deflate(packed), -1)),
        ),
        ...alsoRevoked(
          defect(
            "trailing-bytes",
            WELL_FORMED,
            "Extra bytes follow the zlib stream",
            compressed((packed) => Buffer.concat([deflate(packed), Buffer.from("more")])),
          ),
        ),
        variation(
          "stored",
          "TSL-COMPRESSION",
          "The zlib stream uses compression level 0",
          compressed((packed) => deflate(packed, { level: 0 })),
        ),
        variation(
          "small-window",
          "TSL-COMPRESSION",
          "The zlib stream uses the smallest window, so it does not begin with 0x78",
          compressed((packed) => deflate(packed, { windowBits: 9 })),
        ),
      ],
    },
    {
      twin: variation(
        "uri-with-query",
        ["TSL-TOKEN-SUBJECT", "SUITE-ACCEPT-VALID"],
        "The list's URI has a query",
        withStatus,
        editStatus(({ status }) => ({ uri: `${status.uri}?part=1` })),
      ),
      changes: [
        member("sub-other-query", SUBJECT, "sub", "has another query", (_, uri) => String(uri).replace(/1$/, "2")),
        member("sub-without-query", SUBJECT, "sub", "lacks the query", (_, uri) => String(uri).split("?")[0]),
      ],
    },
    {
      twin: variation(
        "second-issuer",
        [SIGNER, "SUITE-ACCEPT-VALID"],
        "The second trusted issuer issues the credential, and signs its list",
        withStatus,
        asPartner,
        byPartner,
        listSignedWith("partner"),
      ),
      changes: [
        defect("second-issuer-revoked", STATUS, "The second issuer's list revokes its credential", entry({ own: 1 })),
        defect(
          "first-issuer-key",
          SIGNER,
          "The first issuer's key signs the list for the second issuer's credential",
          listSignedWith("signing"),
        ),
        defect(
          "first-issuer",
          SIGNER,
          "The first issuer signs the list for the second issuer's credential, in its own name",
          listSignedWith("signing"),
          list.claim("iss", ({ issuer }) => issuer.iss),
        ),
      ],
    },
  ],
};
