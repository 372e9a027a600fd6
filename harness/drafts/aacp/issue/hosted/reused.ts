// The cases of the suite's own profile whose steps, words and expectation hold on a registered one too. No other is sent.

import { NEAR_MISSES, type NearMiss } from "../../../../engine/near-misses.ts";
import type { Profile } from "../../messages.ts";
import { unrelated } from "../names.ts";
import { failing, itemAt, WRONG_DIGESTS } from "../steps.ts";
import { ANY, type Fit, type Need, profileWith } from "./needs.ts";

type Fits = Record<string, Fit>;

/** An edit of the first result spoils only the first capability, where a profile has several. */
const FIRST_FAILS = [failing(0)];

const all = (need: Need, ...names: string[]): Fits => Object.fromEntries(names.map((name) => [name, { need }]));
const binds = (name: string) => profileWith(`the bound element \`${name}\``, (one) => one.boundElements.includes(name));
const REGION_UNBOUND = profileWith("no bound element `region`", (one) => !one.boundElements.includes("region"));
const TWO_ELEMENTS = profileWith("two bound elements", ({ boundElements }) => new Set(boundElements).size > 1);

/** In any other URL, a near miss could be the same name after normalization, which only warns. */
const PLAIN_URL = /^[a-z]+:\/\/[a-z\d-]+(\.[a-z\d-]+)+(\/[\w.~-]*[a-z\d])+$/i;
const PLAIN_END = /^[^#?]*[a-z\d]$/i;
const FOR_ANY_NAME = [
  ...["empty", "cut-short", "last-character", "text-after", "text-before", "text-around", "only-wildcard", "pattern"],
  ...[
    "space-list",
    "comma-list",
    "leading-space",
    "trailing-space",
    "trailing-newline",
    "trailing-nul",
    "nul-and-text",
  ],
];

function canMiss(name: string, miss: Pick<NearMiss, "name" | "of">): boolean {
  const applies =
    miss.name === "other"
      ? !/[#?].*\//.test(name)
      : PLAIN_URL.test(name) || (PLAIN_END.test(name) && FOR_ANY_NAME.includes(miss.name));
  return applies && miss.of(name) !== name;
}

function nameFits(what: string, nameIn: (profile: Profile) => string, steps?: Fit["steps"]): Fits {
  const fits = [{ name: "other", of: unrelated }, ...NEAR_MISSES].map((miss) => [
    miss.name,
    { need: profileWith(`${what} that can be misspelt in this way`, (one) => canMiss(nameIn(one), miss)), steps },
  ]);
  return Object.fromEntries(fits);
}

const EVAL_SET_DIGESTS = WRONG_DIGESTS.map(({ name, of }) => {
  const need = profileWith("a plain `sha-256` name as its first eval set's digest", ({ evalSets }) => {
    const { digest } = itemAt(evalSets, 0);
    return /^ni:\/\/\/sha-256;[\w-]{42}[AEIMQUYcgkosw048]$/.test(digest) && of(digest) !== digest;
  });
  return [`digest-${name}`, { need, steps: FIRST_FAILS }];
});

export const REUSED: Record<string, Fits> = {
  version: all(ANY, "evaluated-empty"),
  manifest: {
    ...all(ANY, "empty", "member-order", "numbers", "escapes", "proto-member", "secret-prompt", "secret-elsewhere"),
    ...all(TWO_ELEMENTS, "unsorted"),
    ...all(binds("systemPrompt"), "element-in-other-case"),
    ...all(binds("tools"), "element-only-nested", "null-element"),
  },
  configuration: {
    ...all(ANY, ...WRONG_DIGESTS.map(({ name }) => `digest-${name}`), "digest-of-indented", "digest-in-hex"),
    ...all(REGION_UNBOUND, "member-added", "unbound-member", "unbound-member-changed"),
    ...all(binds("model"), "other-model", "decomposed-accent", "digest-of-normalized"),
    ...all(binds("systemPrompt"), "other-prompt"),
    ...all(binds("tools"), "tool-added", "tool-removed", "tools-reordered"),
  },
  "profile-name": nameFits("an `id`", ({ id }) => id),
  "environment-name": nameFits("an environment", ({ environment }) => environment),
  "eval-set-name": nameFits("a first eval set", ({ evalSets }) => itemAt(evalSets, 0).id, FIRST_FAILS),
  "capability-name": nameFits("a first capability", ({ capabilities }) => itemAt(capabilities, 0).id, FIRST_FAILS),
  "eval-set": {
    ...all(ANY, "no-results", "unlisted"),
    other: { need: ANY, steps: FIRST_FAILS },
    ...Object.fromEntries(EVAL_SET_DIGESTS),
  },
  request: all(ANY, "repeated", "other-parties", "non-ascii", "special-characters", "old-evaluation"),
};

export function reusedFit(family: string, name: string): Fit | undefined {
  return name === "valid" ? { need: ANY } : REUSED[family]?.[name];
}
