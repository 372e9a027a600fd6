// A status list token is a JWT, so it gets the credential's variations and defects of form, and wrong types of its own.
import { Deflate, deflate } from "pako";
import { Seeded } from "../../../engine/case.ts";
import { base64url } from "../../../jose/token.ts";
import { alg } from "./alg.ts";
import { base64 } from "./base64url.ts";
import { crit } from "./crit.ts";
import { LIST_TYPE, packedList, type VerifyFamily } from "./encoder.ts";
import { extras } from "./extras.ts";
import { form } from "./form.ts";
import { json } from "./json.ts";
import { HOUR } from "./scenario.ts";
import { STATUS, validStatus } from "./status.ts";
import { citedForList, onList } from "./status-forgeries.ts";
import { alsoRevoked } from "./status-token.ts";
import { defect, either, entry, list, type Value, type VerifyChange, variation } from "./steps.ts";

const FORM = "TSL-TOKEN-FORM";

/** The changes of a family whose names match, with the steps of their twins, applied to the list. */
function onListFrom(family: VerifyFamily, names: RegExp, prefix = ""): VerifyChange[] {
  return family.groups.flatMap(({ twin, changes }) =>
    changes
      .filter(({ name }) => names.test(name))
      .flatMap((change) => {
        const moved = {
          ...change,
          name: prefix + change.name,
          requirements: citedForList(change),
          description: `In the status list: ${change.description.replaceAll("credential", "token")}`,
          steps: [...twin.steps, ...change.steps].map(onList),
        };
        return change.kind === "either" ? alsoRevoked(moved) : [moved];
      }),
  );
}

// White space around the whole token is left out, because an HTTP client may remove it.
const shared = [
  ...onListFrom(json, /^(header-|claims-|escaped-|repeated-(alg|typ|exp|good-last)$|name-shadowed)/),
  ...onListFrom(base64, /^(header-|claims-|signature-|spare-bits|trailing-tilde)/, "base64url-"),
  ...onListFrom(form, /-(dots?|segments?)$|^json-|^detached-/, "form-"),
  ...onListFrom(crit, /^(unknown-|inherited-name|string)/, "crit-"),
  ...onListFrom(extras, /claim|^header-|^json-/, "extras-"),
  ...onListFrom(alg, /^(missing|null|empty|array|lower-case|cut-short|trailing-.*|inherited-name|in-claims)$/, "alg-"),
];

const WRONG_TYPES: Record<string, Value> = {
  null: null,
  boolean: true,
  array: (_, value) => [value],
  object: (_, value) => ({ [String(value)]: true }),
};

/** Where a verifier could still read the status, accepting the list only warns. */
const MEMBERS = {
  sub: "TSL-TOKEN-SUBJECT",
  iat: "INFER-WELL-FORMED-LIST",
  exp: "INFER-WELL-FORMED-LIST",
  ttl: "INFER-WELL-FORMED-LIST",
  "status_list.bits": "INFER-WELL-FORMED-LIST",
  "status_list.lst": "TSL-COMPRESSION",
};

const wrongTypes = Object.entries(MEMBERS).flatMap(([path, requirement]) =>
  Object.entries(WRONG_TYPES).map(([type, value]) =>
    defect(
      `${path.replace(/.*\./, "")}-as-${type}`,
      requirement,
      `The list's \`${path}\` has the JSON type ${type}`,
      list.claim(path, value),
    ),
  ),
);

const WRONG_TYPS = {
  null: null,
  empty: "",
  array: [LIST_TYPE],
  "without-suffix": "statuslist",
  "other-suffix": "statuslist+cwt",
  "text-before": `not-${LIST_TYPE}`,
  "text-after": `${LIST_TYPE}-v2`,
  "other-top-level": `text/${LIST_TYPE}`,
  "as-pattern": "statuslisttjwt",
};

const wrongTyps = Object.entries(WRONG_TYPS).map(([name, typ]) =>
  defect(`typ-${name}`, [FORM, STATUS], `The list's \`typ\` is ${JSON.stringify(typ)}`, list.header("typ", typ)),
);

const optionalClaims = [
  variation("no-ttl", FORM, "The list has an `exp` and no `ttl`", list.claim("ttl", undefined)),
  ...alsoRevoked(
    either(
      "no-exp",
      "TSL-TOKEN-EXPIRY",
      "The list has a `ttl` and no `exp`",
      "Token Status List, sections 5.1 and 8.3, leave the freshness of a list to the verifier.",
      list.claim("exp", undefined),
    ),
  ),
  defect(
    "expired-without-ttl",
    ["TSL-TOKEN-EXPIRY", STATUS],
    "The list has no `ttl`, and expired an hour ago",
    list.claim("ttl", undefined),
    list.claim("iat", ({ now }) => now - 2 * HOUR),
    list.claim("exp", ({ now }) => now - HOUR),
  ),
];

function inTwoBlocks(packed: Uint8Array): Uint8Array {
  const SYNC_FLUSH = 2;
  const stream = new Deflate();
  stream.push(packed.subarray(0, 1), SYNC_FLUSH);
  stream.push(packed.subarray(1), true);
  return stream.result;
}

/** Bytes that do not compress, so that `lst` is long and has every character of base64url. */
const noise = Buffer.concat(Array.from({ length: 40 }, (_, at) => new Seeded("list").bytes(`${at}`)));

const STREAMS: [name: string, description: string, compress: (packed: Uint8Array) => Uint8Array][] = [
  ["level-1", "uses compression level 1", (packed) => deflate(packed, { level: 1 })],
  ["level-3", "uses compression level 3", (packed) => deflate(packed, { level: 3 })],
  ["level-6", "uses compression level 6", (packed) => deflate(packed, { level: 6 })],
  ["flushed", "was flushed before the credential's entry", inTwoBlocks],
  ["random-entries", "ends in 10,240 random entries", (packed) => deflate(Buffer.concat([packed, noise]))],
];

const streams = STREAMS.map(([name, description, compress]) =>
  variation(
    `zlib-${name}`,
    "TSL-COMPRESSION",
    `The list's zlib stream ${description}`,
    entry({ others: 1 }),
    list.claim("status_list.lst", ({ status }) => base64url(compress(packedList(status)))),
  ),
);

export const statusJwt: VerifyFamily = {
  name: "status-jwt",
  groups: [{ twin: validStatus, changes: [...shared, ...wrongTypes, ...wrongTyps, ...optionalClaims, ...streams] }],
};
