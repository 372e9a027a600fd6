// Member names are exact. A name that only resembles a defined one is an unknown member, and must be ignored.
import { isObject, type JsonObject } from "../../../json.ts";
import { type AqsChange, type AqsFamily, defect, variation } from "../encoder.ts";
import { withStatusChain } from "../verify/steps.ts";
import { type Audience, type Place, sample } from "./audience.ts";
import { envelopesIn, objectsIn, onBundle, rewritten, slug, WITH_ALIAS } from "./documents.ts";

/** In a canonical payload, the first two sort before the real name, and most of the others after it. */
const SPELLINGS: Record<string, [wording: string, of: (name: string) => string]> = {
  capitals: ["in capitals", (name) => name.toUpperCase()],
  capitalized: ["with a capital first letter", (name) => name.replace(/[a-z]/, (letter) => letter.toUpperCase())],
  "lower-case": ["in lower case", (name) => name.toLowerCase()],
  "snake-case": ["in snake case", (name) => name.replace(/[A-Z]/g, "_$&").toLowerCase()],
  "kebab-case": ["in kebab case", (name) => name.replace(/[A-Z]/g, "-$&").toLowerCase()],
  underscore: ["with a leading underscore added or removed", (name) => (name[0] === "_" ? name.slice(1) : `_${name}`)],
  folded: ["with a long s or a Kelvin sign", (name) => name.replaceAll("s", "\u017f").replaceAll("k", "\u212a")],
  "full-width": [
    "with a full-width first letter",
    (name) => name.replace(/[a-z]/, (letter) => String.fromCharCode(letter.charCodeAt(0) + 0xfee0)),
  ],
  padded: ["with a space after it", (name) => `${name} `],
  nul: ["with U+0000 after it", (name) => `${name}\0`],
};

/** Gives the value to every look-alike of the name. */
function lookalikes(name: string, value: unknown): JsonObject {
  const names = Object.values(SPELLINGS).map(([, of]) => of(name));
  return Object.fromEntries(names.filter((other) => other !== name).map((other) => [other, value]));
}

/** The order matters only outside payloads, where the members are sent as they are written. */
function prepend(object: JsonObject, members: JsonObject): void {
  const own = { ...object };
  for (const name of Object.keys(own)) Reflect.deleteProperty(object, name);
  Object.assign(object, members, own);
}

/** A wrong value of the same type. Texts differ between places, so that comparing whole objects fails too. */
function wrong(value: unknown, place: string): unknown {
  if (typeof value === "number") return -1;
  if (Array.isArray(value)) return [place];
  return isObject(value) ? { name: place } : place;
}

/** The optional members that an object could have. */
function optionalIn(object: JsonObject): JsonObject {
  if ("kind" in object) return { alias: "", digest: "" };
  return "tenant" in object || "evaluator" in object || "authority" in object ? { critical: [] } : {};
}

function ignored(audience: Audience): AqsChange[] {
  const { valid, places } = audience;
  return Object.entries(SPELLINGS).flatMap(([spelling, [wording, of]]) => {
    const decoys = (object: JsonObject, place: string): JsonObject =>
      Object.fromEntries(
        Object.entries({ ...optionalIn(object), ...object })
          .filter(([name, value]) => value !== undefined && of(name) !== name)
          .map(([name, value]) => [of(name), wrong(value, place)]),
      );
    const everywhere = (name: string, position: string, add: (object: JsonObject, members: JsonObject) => void) =>
      variation(
        name,
        [valid, "BINDING-FORM"],
        `${position} the members of the bundle and of each hashed document are wrong values, under each name ${wording}`,
        rewritten(audience, places, {
          edit(document, place) {
            for (const object of objectsIn(document)) add(object, decoys(object, place));
          },
        }),
        onBundle((bundle) => {
          for (const object of [bundle, ...envelopesIn(bundle).flatMap(objectsIn)])
            add(object, decoys(object, "bundle"));
        }),
      );
    const after = everywhere(spelling, "After", Object.assign);
    const hasBothOrders = ["capitals", "lower-case", "snake-case"].includes(spelling);
    return hasBothOrders ? [after, everywhere(`${spelling}-first`, "Before", prepend)] : [after];
  });
}

type Where = Place | "bundle";

/** Edits the object that has the last member of a path such as `predicate.harness.name`. */
function atPath(audience: Audience, where: Where, path: string, edit: (holder: JsonObject, name: string) => void) {
  const names = path.split(".");
  const apply = (document: JsonObject) =>
    edit(
      names.slice(0, -1).reduce((holder, name) => holder[name] as JsonObject, document),
      names.at(-1) ?? "",
    );
  return where === "bundle" ? onBundle(apply) : rewritten(audience, [where], { edit: apply });
}

const idOf = (where: Where, path: string) => slug(`${where}.${path}`.replace(/\.(predicate(?=\.)|0)/g, ""));
const inPredicate = (...names: string[]) => names.map((name) => `predicate.${name}`);

const REQUIRED: Partial<Record<Where, string[]>> = {
  bundle: [
    ...["manifest", "results", "campaigns", "resolutions"],
    ...["payloadType", "payload", "signatures", "signatures.0.sig"].map((name) => `campaigns.0.${name}`),
  ],
  manifest: ["candidate", "elements", "elements.0.kind", "elements.0.digest"],
  result: [...inPredicate("run", "outcome", "violations"), "_type", "predicateType"],
  campaign: [...inPredicate("startedAt", "completedAt", "previous", "suite.version"), "subject.0.digest.sha256"],
  resolution: [...inPredicate("from", "until"), "subject"],
  statement: [...inPredicate("createdAt", "expiresAt", "result"), "predicate"],
  status: inPredicate("state", "issuedAt", "nextUpdate"),
  measurement: inPredicate("measuredAt", "elements.0.name"),
};

const has = ({ places }: Audience, where: Where) => where === "bundle" || places.includes(where);

function missing(audience: Audience): AqsChange[] {
  return (Object.entries(REQUIRED) as [Where, string[]][])
    .filter(([where]) => has(audience, where))
    .flatMap(([where, paths]) =>
      sample(paths, audience.issues ? 2 : Infinity, where).map((path) =>
        defect(
          `${idOf(where, path)}-renamed`,
          "BINDING-FORM",
          `The ${where} lacks \`${path}\`, and has its value under similar names`,
          atPath(audience, where, path, (holder, name) => {
            Object.assign(holder, lookalikes(name, holder[name]));
            Reflect.deleteProperty(holder, name);
          }),
        ),
      ),
    );
}

const OTHER_DIGEST = `sha256:${"5a".repeat(32)}`;

/** Values that pass a check of their type, so that only the later use of the member can refuse them. */
const REFUSED: [where: Where, path: string, value: unknown, requirement: string][] = [
  ["bundle", "campaigns.0.payloadType", "application/json", "BINDING-FORM"],
  ["bundle", "campaigns.0.signatures", [{ sig: `${"A".repeat(86)}==` }], "AQS-VERIFY-SIGNATURE"],
  ["result", "predicate.outcome", "FAILED", "AQS-VERIFY-REPLAY"],
  ["result", "predicate.violations", ["no-data-export"], "AQS-VERIFY-REPLAY"],
  ["campaign", "predicate.policy", OTHER_DIGEST, "AQS-VERIFY-ASSIGNMENT"],
  ["campaign", "predicate.completedAt", 1, "BINDING-TIME-ORDER"],
  ["resolution", "predicate.until", 1, "AQS-MUTABLE-ALIAS"],
  ["statement", "predicateType", "urn:agent-conformance:dsse-v1:unknown", "BINDING-FORM"],
  ["statement", "predicate.expiresAt", 1, "AQS-VERIFY-TIME"],
  ["statement", "predicate.result", "NOT_QUALIFIED", "AQS-CLOSED-RESULT"],
  ["status", "predicate.state", "REVOKED", "AQS-STATUS-REVOKED"],
  ["status", "predicate.nextUpdate", 1, "AQS-STATUS-STALE"],
  ["measurement", "predicate.measuredAt", 1, "AQS-PIN-FRESHNESS"],
  ["measurement", "predicate.elements.0.digest", OTHER_DIGEST, "AQS-EXACT-MATCH"],
];

function overridden(audience: Audience): AqsChange[] {
  return REFUSED.filter(([where]) => has(audience, where)).map(([where, path, value, requirement]) =>
    defect(
      `${idOf(where, path)}-overridden`,
      [...new Set(["BINDING-FORM", audience.cites(requirement)])],
      `The ${where} has ${JSON.stringify(value)} as \`${path}\`, and the right value under similar names`,
      atPath(audience, where, path, (holder, name) => {
        const similar = Object.entries(lookalikes(name, holder[name]));
        holder[name] = value;
        prepend(holder, Object.fromEntries(similar.slice(0, 1)));
        Object.assign(holder, Object.fromEntries(similar));
      }),
    ),
  );
}

export function memberNames(audience: Audience): AqsFamily {
  const twin = variation(
    "valid",
    audience.valid,
    "The model is an alias, which is resolved, and the status chain has one entry",
    ...WITH_ALIAS,
    withStatusChain("QUALIFIED"),
  );
  const changes = [...ignored(audience), ...missing(audience), ...overridden(audience)];
  return { name: "member", groups: [{ twin, changes }] };
}
