import type { ByteCase } from "../../binding.ts";
import {
  byteDefect,
  byteEither,
  byteVariation,
  namingCampaign,
  TARGET_NAMES,
  TARGETS,
  type Tampering,
  type Target,
} from "./tampering.ts";

const FORM = "BINDING-FORM";

const each = (requirement: string, names: string) =>
  Object.fromEntries(names.split(" ").map((name) => [name, requirement]));

/** Every member of every predicate, with the requirement that calls for it. */
const MEMBERS: Record<Target, Record<string, string>> = {
  result: each(FORM, "evaluator campaign test run outcome violations"),
  campaign: {
    ...each("AQS-CAMPAIGN-BINDS", "evaluator assignment policy harness suite startedAt completedAt results graph"),
    ...each(FORM, "id tenant previous"),
  },
  statement: {
    ...each("AQS-PREDICATE-BINDS", "issuer assignment policy createdAt"),
    ...{ expiresAt: "AQS-STATEMENT-EXPIRY", result: "AQS-CLOSED-RESULT", tenant: FORM },
  },
  status: each("AQS-STATUS-CHAIN", "authority sequence previous state issuedAt nextUpdate"),
  resolution: each(FORM, "resolver tenant alias from until"),
  measurement: each(FORM, "measurer method tenant assignment request measuredAt elements"),
};

const idOf = (on: Target, member: string) => `${on}-${member.replace(/[A-Z]/g, "-$&").toLowerCase()}`;

const MISSING = TARGETS.flatMap((on) =>
  Object.entries(MEMBERS[on]).map(([member, requirement]) =>
    byteDefect(`${idOf(on, member)}-missing`, requirement, `The ${TARGET_NAMES[on]} has no \`${member}\``, {
      on,
      payload: ({ predicate }) => Reflect.deleteProperty(predicate, member),
    }),
  ),
);

/** Wrong values that a lenient verifier would convert to the correct value, or that would pass its comparison. */
const WRONG_VALUES = {
  "as-text": ["written as a string", String],
  "as-date": ["written as a date", (time: unknown) => new Date(Number(time) * 1000).toISOString()],
  "in-array": ["inside an array", (value: unknown) => [value]],
  "lower-case": ["in lower case", (value: unknown) => String(value).toLowerCase()],
  fraction: ["with half a second added", (time: unknown) => Number(time) + 0.5],
  negative: ["as -1", () => -1],
  "too-large": ["as 2^53", () => 2 ** 53],
  null: ["as null", () => null],
  true: ["as true", () => true],
  unknown: ["as SKIPPED", () => "SKIPPED"],
} satisfies Record<string, [string, (value: unknown) => unknown]>;

function wrong(on: Target, member: string, ...forms: (keyof typeof WRONG_VALUES)[]): ByteCase[] {
  // The draft requires a statement's expiry and closed result. The types of the other members come from the binding.
  const isFromDraft = on === "statement" && (member === "expiresAt" || member === "result");
  return forms.map((form) => {
    const [wording, edit] = WRONG_VALUES[form];
    const requirement = isFromDraft && form === "null" ? MEMBERS[on][member] : undefined;
    const description = `The ${TARGET_NAMES[on]} has its \`${member}\` ${wording}`;
    return byteDefect(`${idOf(on, member)}-${form}`, requirement ?? FORM, description, {
      on,
      payload: ({ predicate }) => Object.assign(predicate, { [member]: edit(predicate[member]) }),
    });
  });
}

const WRONGLY_TYPED: ByteCase[] = [
  ...wrong("result", "outcome", "lower-case", "true", "unknown"),
  ...wrong("result", "run", "as-text", "negative"),
  ...wrong("result", "violations", "null", "as-text"),
  ...wrong("campaign", "startedAt", "null", "negative"),
  ...wrong("campaign", "completedAt", "as-text"),
  ...wrong("campaign", "policy", "in-array"),
  ...wrong("statement", "createdAt", "as-text", "null"),
  ...wrong("statement", "expiresAt", "as-text", "as-date", "null", "fraction", "too-large"),
  ...wrong("statement", "result", "true", "in-array"),
  ...wrong("status", "sequence", "as-text"),
  ...wrong("status", "state", "lower-case"),
  ...wrong("status", "nextUpdate", "as-text", "null"),
  ...wrong("resolution", "from", "null"),
  ...wrong("resolution", "until", "as-text"),
  ...wrong("measurement", "measuredAt", "as-text"),
  ...wrong("measurement", "method", "in-array"),
  byteDefect("campaign-id-empty", FORM, "The campaign's id is empty, in its results too", {
    linked: namingCampaign(""),
  }),
  byteDefect("element-digest-and-alias", FORM, "Every element of the manifest has an `alias` as well as a `digest`", {
    manifest(manifest) {
      const { elements } = manifest as { elements: object[] };
      return { ...manifest, elements: elements.map((element) => ({ ...element, alias: "latest" })) };
    },
  }),
];

const critical = (names: unknown, members: object = {}): Tampering => ({
  payload: ({ predicate }) => Object.assign(predicate, members, { critical: names }),
});
const [CRITICAL, REGION] = ["AQS-CRITICAL-MEMBER", { region: "north" }];

const CRITICAL_CASES: ByteCase[] = [
  byteVariation("critical-empty", "The statement's `critical` is empty", critical([])),
  byteVariation(
    "critical-known",
    "The statement's `critical` lists two of its own members",
    critical(["expiresAt", "tenant"]),
  ),
  byteEither(
    "critical-itself",
    "The statement's `critical` lists `critical`",
    "The binding does not say whether that is one of the names that it gives a predicate.",
    critical(["critical"]),
  ),
  byteDefect(
    "critical-unknown-second",
    CRITICAL,
    "The statement's `critical` lists a known member, then an unknown one",
    critical(["expiresAt", "region"], REGION),
  ),
  byteDefect(
    "critical-of-other-predicate",
    CRITICAL,
    "The statement has a critical `state`, which only a status entry has",
    critical(["state"], { state: "QUALIFIED" }),
  ),
  byteDefect(
    "critical-inherited-name",
    CRITICAL,
    "The statement has a critical `constructor`, a property that every JavaScript object inherits",
    critical(["constructor"], { constructor: "north" }),
  ),
  byteDefect(
    "critical-absent-member",
    FORM,
    "The statement's `critical` lists a member that the statement does not have",
    critical(["region"]),
  ),
  byteDefect(
    "critical-as-text",
    FORM,
    "The statement's `critical` is a known name instead of an array",
    critical("tenant"),
  ),
  byteDefect("critical-null", FORM, "The statement's `critical` is null", critical(null)),
  byteDefect(
    "critical-nested",
    FORM,
    "The statement's `critical` has a known name inside a nested array",
    critical([["tenant"]]),
  ),
];

export const MEMBER_CASES: readonly ByteCase[] = [...MISSING, ...WRONGLY_TYPED, ...CRITICAL_CASES];
