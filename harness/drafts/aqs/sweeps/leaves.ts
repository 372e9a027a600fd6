// Every value that the schemas describe in a bundle, replaced by malformed neighbors of its type. The context is left
// alone, because a verifier may answer a malformed context with an error.
import type { TSchema } from "@sinclair/typebox";
import { publishedSchema } from "../../../files/validate.ts";
import type { JsonObject } from "../../../json.ts";
import { type AqsChange, type AqsFamily, defect, variation } from "../encoder.ts";
import {
  onLinked,
  passing,
  policy,
  resolved,
  withElements,
  withMeasuredElements,
  withResults,
} from "../verify/steps.ts";
import { type Audience, type Place, sample } from "./audience.ts";
import { isSigned, rewritten, slug } from "./documents.ts";

type Neighbors = Record<string, [wording: string, of: (value: unknown) => unknown]>;

const OF_ANY: Neighbors = {
  null: ["is null", () => null],
  "in-array": ["is inside an array", (value) => [value]],
};

const OF_STRING: Neighbors = {
  ...OF_ANY,
  "line-feed-after": ["has a line feed after it", (text) => `${text}\n`],
  "line-feed-before": ["has a line feed before it", (text) => `\n${text}`],
  "space-after": ["has a space after it", (text) => `${text} `],
  short: ["lacks its last character", (text) => String(text).slice(0, -1)],
  long: ["has a digit after it", (text) => `${text}0`],
  empty: ["is empty", () => ""],
};

const lastDigit = (other: string) => (digest: unknown) => String(digest).slice(0, -1) + other;

const NEIGHBORS = {
  text: {
    ...OF_ANY,
    empty: ["is empty", () => ""],
    number: ["is a number", () => 7],
    true: ["is true", () => true],
    object: ["is an object", () => ({ length: 1 })],
  },
  count: {
    ...OF_ANY,
    "as-text": ["is written as a string", String],
    fraction: ["has a half added", (count) => Number(count) + 0.5],
    negative: ["is -1", () => -1],
    "too-large": ["is 2^53", () => 2 ** 53],
    boolean: ["is a boolean", Boolean],
  },
  digest: {
    ...OF_STRING,
    capitals: ["has its digits in capitals", (digest) => String(digest).replace(/\w{64}/, (hex) => hex.toUpperCase())],
    "not-hex": ["ends in `g`", lastDigit("g")],
    "other-digit": ["ends in an Arabic-Indic digit", lastDigit("\u0661")],
    "two-short": ["lacks its last byte", (digest) => String(digest).slice(0, -2)],
    "two-long": ["has a byte after it", (digest) => `${digest}00`],
    "other-algorithm": ["begins with `sha512:`", (digest) => `sha512:${String(digest).slice(-64)}`],
    "capital-algorithm": ["begins with `SHA256:`", (digest) => `SHA256:${String(digest).slice(-64)}`],
    "text-after": ["has a colon and text after it", (digest) => `${digest}:x`],
  },
  choice: {
    ...OF_STRING,
    "other-case": [
      "is in the other case",
      (text) => (/[a-z]/.test(String(text)) ? String(text).toUpperCase() : String(text).toLowerCase()),
    ],
    inherited: ["is `constructor`", () => "constructor"],
  },
  /** It is null in the artifacts that are edited. */
  link: {
    empty: ["is an empty string", () => ""],
    false: ["is false", () => false],
    zeros: ["is a digest of zeros", () => `sha256:${"0".repeat(64)}`],
  },
  array: {
    null: ["is null", () => null],
    unwrapped: ["is its first item instead of an array", (items) => (items as unknown[])[0]],
    object: ["is an object with numbered members", (items) => ({ ...(items as unknown[]) })],
    "null-added": ["has null as a further item", (items) => [...(items as unknown[]), null]],
  },
  object: {
    ...OF_ANY,
    "as-text": ["is written as a string of JSON", (value) => JSON.stringify(value)],
    "as-list": ["is an array of its values", (value) => Object.values(value as object)],
  },
} satisfies Record<string, Neighbors>;

interface Leaf {
  /** `item` stands for the last item of an array. */
  path: string[];
  type: keyof typeof NEIGHBORS;
}

const schemaOf = (name: string) => publishedSchema(`dsse-v1.${name}`) as TSchema;

function typeOf(schema: TSchema): Leaf["type"] {
  if (schema.type === "object" || schema.type === "array") return schema.type;
  if (schema.type === "integer") return "count";
  if (schema.pattern) return "digest";
  if (schema.minLength) return "text";
  return schema.anyOf?.some(({ type }: TSchema) => type === "null") ? "link" : "choice";
}

function leavesOf(schema: TSchema, path: string[] = []): Leaf[] {
  const children = Object.entries<TSchema>(schema.items ? { item: schema.items } : (schema.properties ?? {}));
  // The edited elements are pinned, and `critical` has cases of its own.
  const isPresent = (name: string) => name !== "critical" && !(name === "alias" && path.includes("elements"));
  return children
    .filter(([name]) => isPresent(name))
    .flatMap(([name, child]) => [{ path: [...path, name], type: typeOf(child) }, ...leavesOf(child, [...path, name])]);
}

function replaceAt(holder: JsonObject, [name = "", ...rest]: string[], of: (value: unknown) => unknown): void {
  const key = Array.isArray(holder) ? holder.length - 1 : name;
  if (rest.length > 0) replaceAt(holder[key] as JsonObject, rest, of);
  else holder[key] = of(holder[key]);
}

/** Nothing is compared with these, so only a check of their form can refuse them. They get every neighbor. */
const UNCOMPARED = [
  ...["manifest.candidate", "manifest.elements.item.digest", "measurement.predicate.elements.item.digest"],
  ...["resolution.subject.item.digest.sha256", "resolution.predicate.until", "status.predicate.state"],
  ...["result.predicate.run", "result.predicate.outcome", "result.predicate.violations", "campaign.predicate.id"],
  "result.predicate.violations.item",
];

const idOf = (where: string) => slug(where.replace(/\.predicate\./, "."));

const shown = (path: string[]) => path.join(".").replaceAll(".item", "[last]");

function malformed(audience: Audience, place: Place, { path, type }: Leaf): AqsChange[] {
  const where = [place, ...path].join(".");
  const all = Object.entries<Neighbors[string]>(NEIGHBORS[type]);
  const isStructure = type === "object" && path[0] === "predicate" && path.length > 1;
  const isFull = (UNCOMPARED.includes(where) || isStructure) && (!audience.issues || place === "manifest");
  const id = idOf(where);
  // For an issuer, one type of artifact stands for all in the members that they have in common.
  if (audience.issues && isSigned(place) && place !== "resolution" && path[0] !== "predicate") return [];
  const count = audience.issues || type === "object" || path[0] !== "predicate" ? 1 : 2;
  return sample(all, isFull ? Infinity : count, where).map(([name, [wording, of]]) => {
    // The results name their campaign, and must go on agreeing with it.
    const isId = where === "campaign.predicate.id";
    const inResults = onLinked(({ bundle }) => {
      for (const result of bundle.results) Object.assign(result, { campaign: of(result.campaign) });
    });
    const step = rewritten(audience, [place], {
      edit(document, _, { sha256, canonical }) {
        replaceAt(document, path, of);
        if (place !== "campaign" || !["previous", "results"].includes(path[1] ?? "")) return;
        const predicate = document.predicate as JsonObject;
        predicate.graph = `sha256:${sha256(canonical({ previous: predicate.previous, results: predicate.results }))}`;
      },
    });
    const description = `In a ${place}, \`${shown(path)}\` ${wording}`;
    return defect(`${id}-${name}`, "BINDING-FORM", description, ...(isId ? [inResults] : []), step);
  });
}

/** The bundle's own members and its envelopes, which no signature covers. */
function malformedEnvelopes({ issues }: Audience): AqsChange[] {
  // The binding lets a verifier skip a malformed signature entry, and says nothing about null for `resolutions`.
  const isOpen = (where: string) => /signatures-null-added$|^resolutions-null$/.test(where);
  return leavesOf(schemaOf(issues ? "issuing-bundle" : "bundle"))
    .filter(({ path }) => path[0] !== "manifest" && !path.includes("keyid") && (!issues || path.length < 3))
    .flatMap(({ path, type }) => {
      const isBase64 = ["payload", "sig"].includes(path.at(-1) ?? "");
      const id = idOf(path.join("."));
      const all = Object.entries<Neighbors[string]>(NEIGHBORS[isBase64 ? "text" : type]);
      const clear = all.filter(([name]) => !isOpen(`${id}-${name}`));
      return sample(clear, 1, id).map(([name, [wording, of]]) =>
        defect(`bundle-${id}-${name}`, "BINDING-FORM", `In the bundle, \`${shown(path)}\` ${wording}`, {
          sealed: ({ bundle }) => replaceAt(bundle as JsonObject, path, of),
        }),
      );
    });
}

const HOST = { kind: "environment", name: "host", digest: "5a".repeat(32) } as const;

export function leaves(audience: Audience): AqsFamily {
  const twin = variation(
    "valid",
    audience.valid,
    "The bundle has an environment, a result, a violation and a resolution that the policy does not need",
    withElements((usual) => [...usual, HOST]),
    withMeasuredElements((usual) => [...usual, HOST]),
    policy({ minPassPercent: 50 }),
    withResults((usual) => [...usual, { ...passing("spare"), violations: ["slow-reply"] }]),
    resolved("models.example.org/spare:latest", { digest: HOST.digest }),
  );
  const changes = audience.places
    .filter((place) => place === "manifest" || isSigned(place))
    .flatMap((place) => leavesOf(schemaOf(place)).flatMap((leaf) => malformed(audience, place, leaf)));
  return { name: "leaf", groups: [{ twin, changes: [...changes, ...malformedEnvelopes(audience)] }] };
}
