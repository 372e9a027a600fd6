// The reasons to refuse a credential that lie in its status.
import { inflateSync } from "node:zlib";
import { LRUCache } from "lru-cache";
import {
  blamedOnlyWith,
  compared,
  excused,
  mayRefuse,
  mustRefuse,
  type Objections,
  oneOf,
  show,
} from "../../../engine/diagnosis.ts";
import { isFiniteNumber, isObject, type JsonObject } from "../../../json.ts";
import type { VerifyRequest } from "../messages.ts";
import {
  decoded,
  encodingObjections,
  partObjections,
  signingObjections,
  timeObjections,
  typeObjections,
  type Verifying,
} from "./token.ts";

const MAX_LIST_BYTES = 2 ** 26;
const WIDTHS = [1, 2, 4, 8];
const STATUS_NAMES = ["valid", "revoked", "suspended"];

const inflatedLists = new LRUCache<string, Buffer | "invalid" | "too large">({
  max: 1024,
  maxSize: 2 * MAX_LIST_BYTES,
  sizeCalculation: (bytes, lst) => bytes.length + lst.length + 1,
  memoMethod(lst) {
    if (!/^[\w-]*={0,4}$/.test(lst)) return "invalid";
    try {
      return inflateSync(Buffer.from(lst, "base64url"), { maxOutputLength: MAX_LIST_BYTES });
    } catch (error) {
      return (error as NodeJS.ErrnoException).code === "ERR_BUFFER_TOO_LARGE" ? "too large" : "invalid";
    }
  },
});

function entryObjections(list: unknown, idx: number, { unchecked }: Verifying): Objections {
  const { bits: written, lst } = Object(list);
  const bits = typeof written === "string" ? Number(written) : written;
  if (!WIDTHS.includes(bits)) {
    const isWrongWidth = written === undefined || typeof bits === "number";
    return [isWrongWidth && mustRefuse("TSL-PACKING", "Its status list has the wrong `bits`.", oneOf(WIDTHS, written))];
  }
  const bytes = typeof lst === "string" ? inflatedLists.memo(lst) : "invalid";
  if (bytes === "invalid") return [mustRefuse("TSL-COMPRESSION", "Its status list is not zlib data in base64url.")];
  if (bytes === "too large") {
    unchecked.push("The status, because its list is too large.");
    return [];
  }
  const byte = bytes[Math.floor((idx * bits) / 8)];
  if (byte === undefined) {
    const comparison = { expected: `below ${(bytes.length * 8) / bits}`, found: `${idx}` };
    return [mustRefuse("TSL-INDEX-RANGE", "Its index is outside its status list.", comparison)];
  }
  const status = (byte >> ((idx * bits) % 8)) & (2 ** bits - 1);
  const name = STATUS_NAMES[status] ?? "not valid";
  const requirement = status === 1 ? "AACP-VERIFY-STATUS" : "SUITE-STATUS-VALID-ONLY";
  return [
    status !== 0 && mustRefuse(requirement, `It is ${name}.`, { expected: "status 0", found: `status ${status}` }),
  ];
}

/** The requirement that a token's flaw breaks if the token is a status list. Any other flaw makes it an invalid JWT. */
const FOR_A_LIST: Record<string, string> = {
  "AACP-VERIFY-TYP": "TSL-TOKEN-FORM",
  "JWT-NUMERIC-DATE": "TSL-TOKEN-FORM",
  "AACP-VERIFY-EXP": "TSL-TOKEN-EXPIRY",
  "AACP-VERIFY-ALGORITHM": "SUITE-STATUS-SIGNER",
};

/** A list's `exp` in text must be refused. One of any other wrong type may count as absent. */
const isTime = (exp: unknown) => typeof exp === "number" || typeof exp === "string";

/** The members that are wrong in a way that still lets a verifier read the status. */
function oddMembers({ iat, exp, nbf, ttl, status_list: list }: JsonObject, now: number): string[] {
  const { bits, lst } = Object(list);
  const isOdd = {
    iat: iat !== undefined && !isFiniteNumber(iat),
    exp: exp !== undefined && !isTime(exp),
    nbf: nbf !== undefined && !(isFiniteNumber(nbf) && nbf <= now),
    ttl: ttl !== undefined && !(isFiniteNumber(ttl) && ttl > 0),
    bits: bits !== undefined && !isFiniteNumber(bits),
    lst: typeof lst === "string" && lst.endsWith("="),
  };
  return Object.entries(isOdd).flatMap(([name, odd]) => (odd ? [name] : []));
}

function listObjections(compact: string, uri: string, idx: number, iss: unknown, verifying: Verifying): Objections {
  const token = decoded(compact);
  const [header, claims] = [token.header.members, token.claims.members];
  const ofToken = [
    ...encodingObjections(token),
    ...partObjections("header", token.header),
    ...partObjections("claims", token.claims),
    ...(header && claims
      ? [
          ...typeObjections(header, "statuslist+jwt"),
          ...signingObjections(token, iss, verifying),
          ...timeObjections({ exp: isTime(claims.exp) ? claims.exp : undefined }, verifying),
        ]
      : []),
  ].map(
    (found) =>
      found && {
        ...found,
        requirement: FOR_A_LIST[found.requirement] ?? "TSL-TOKEN-SIGNED",
        problem: `In its status list: ${found.problem}`,
      },
  );
  if (!claims) return ofToken;
  const { sub, iat } = claims;
  return [
    ...ofToken,
    sub !== uri && mustRefuse("TSL-TOKEN-SUBJECT", "Its status list is for another URI.", compared(uri, sub)),
    iat === undefined && mustRefuse("TSL-TOKEN-FORM", "Its status list has no `iat`."),
    ...oddMembers(claims, verifying.request.now).map((name) =>
      mayRefuse("INFER-WELL-FORMED-LIST", `Its status list has a wrong \`${name}\`.`),
    ),
    ...entryObjections(claims.status_list, idx, verifying),
  ];
}

const isMandatory = (findings: Objections) =>
  findings.some((finding) => typeof finding === "object" && finding.mandatory);
const asChoices = (findings: Objections, excuse: string) =>
  findings.map((finding) => finding && excused(finding, excuse));

const VERSIONS_KEPT = 16;

/** The lists of earlier requests. A verifier may go on using one until it expires. */
export class SeenLists {
  readonly #byUri = new LRUCache<string, { versions: string[]; isComplete: boolean }>({
    max: 50_000,
    maxSize: 2 ** 26,
    sizeCalculation: ({ versions }, uri) => versions.reduce((size, { length }) => size + length, uri.length + 1),
  });

  add({ statusLists }: VerifyRequest): void {
    for (const [uri, list] of Object.entries(statusLists)) {
      const { versions = [], isComplete = true } = this.#byUri.get(uri) ?? {};
      if (versions.includes(list)) continue;
      const kept = [list, ...versions.slice(0, VERSIONS_KEPT - 1)];
      this.#byUri.set(uri, { versions: kept, isComplete: isComplete && kept.length > versions.length });
    }
  }

  /** If versions were dropped, the oldest that is left stands for them, and excuses anything until it expires. */
  excuses(uri: string, isValid: (list: string) => boolean, now: number): boolean {
    const { versions = [], isComplete = true } = this.#byUri.get(uri) ?? {};
    if (versions.some(isValid)) return true;
    if (isComplete) return false;
    const exp = decoded(versions.at(-1) ?? "").claims.members?.exp;
    return !isFiniteNumber(exp) || exp >= now;
  }
}

function referenceObjections({ iss, status }: JsonObject, verifying: Verifying, seen: SeenLists): Objections {
  if (!isObject(status) || status.status_list === null)
    return [mayRefuse("INFER-WELL-FORMED-CLAIMS", "`status` is malformed.", { found: show(status) })];
  if (status.status_list === undefined) {
    verifying.unchecked.push("The status, because it uses a mechanism that the suite does not know.");
    return [mayRefuse("AACP-VERIFY-STATUS", "`status` names no status list.", { found: show(status) })];
  }
  const { uri, idx } = Object(status.status_list);
  if (typeof uri !== "string" || !/^[a-z][a-z\d+.-]*:/i.test(uri) || !Number.isInteger(idx) || idx < 0)
    return [mustRefuse("TSL-REFERENCE", "`status_list` lacks a valid `idx` or `uri`.", { found: show(status) })];
  const { statusLists, now } = verifying.request;
  const given = Object.hasOwn(statusLists, uri) ? statusLists[uri] : undefined;
  if (given === undefined) {
    // The verifier may have fetched the list, or kept it.
    verifying.unchecked.push("The status, because its list is not in `statusLists`.");
    return [mayRefuse("SUITE-STATUS-VALID-ONLY", "Its status list was not given.", { expected: show(uri) })];
  }
  const findings = listObjections(given, uri, idx, iss, verifying);
  const isValid = (list: string) =>
    list !== given && !isMandatory(listObjections(list, uri, idx, iss, { ...verifying, unchecked: [] }));
  return isMandatory(findings) && seen.excuses(uri, isValid, now - verifying.latitude.late)
    ? asChoices(findings, "The verifier may have kept the list of an earlier line.")
    : findings;
}

export function statusObjections(claims: JsonObject, verifying: Verifying, seen: SeenLists): Objections {
  if (claims.status === undefined) return [];
  const findings = referenceObjections(claims, verifying, seen);
  return verifying.latitude.features.includes("status-list")
    ? findings
    : asChoices(findings, blamedOnlyWith("status-list"));
}
