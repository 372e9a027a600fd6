// A caller in plain JavaScript has no compiler to catch a wrong argument.
import type { CheckOptions } from "./check-options.ts";

type Rule = [inWords: string, holds: (value: unknown) => boolean];

const TEXT: Rule = ["a string", (value) => typeof value === "string"];
const TEXTS: Rule = ["an array of strings", (value) => Array.isArray(value) && value.every(TEXT[1])];
const wholeFrom = (least: number): Rule => [
  `a whole number from ${least}`,
  (value) => Number.isInteger(value) && Number(value) >= least,
];

const TARGETS = ["adapter", "module", "url", "command"];
const OPTIONS: Record<keyof CheckOptions, Rule> = {
  edition: TEXT,
  only: TEXTS,
  skip: TEXTS,
  binding: TEXT,
  bindingModules: TEXTS,
  vectors: TEXTS,
  seed: TEXT,
  runs: wholeFrom(0),
  traces: ['"default" or "all"', (value) => value === "default" || value === "all"],
  timeout: wholeFrom(1),
  concurrency: wholeFrom(1),
};

export function requireArguments(target: unknown, options: CheckOptions): void {
  const [kind, ...others] = TARGETS.filter((name) => name in Object(target));
  if (kind === undefined || others.length > 0)
    throw new TypeError("The target needs one of `adapter`, `module`, `url` and `command`, and only one");
  if (!Object(target)[kind]) throw new TypeError(`The target's \`${kind}\` is empty`);
  for (const [name, value] of Object.entries(options)) {
    if (!Object.hasOwn(OPTIONS, name))
      throw new TypeError(`There is no option \`${name}\`, only ${Object.keys(OPTIONS).join(", ")}`);
    const [inWords, holds] = OPTIONS[name as keyof CheckOptions];
    if (value !== undefined && !holds(value)) throw new TypeError(`\`${name}\` must be ${inWords}`);
  }
}
