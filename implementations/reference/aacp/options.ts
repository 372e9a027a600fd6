// These throw a TypeError, not an AacpError, so that a caller's mistake cannot be confused with a refusal.

import * as v from "valibot";
import { isObject } from "../json.ts";
import { type Members, parse, type Schema } from "../validation.ts";
import { TIME } from "./values.ts";

const YEAR_5138 = 1e11;

export type OptionsSchema<Options = Record<string, unknown>> = Schema & { readonly entries: Members<Options> };

export function optionsSchema<Options>(members: Members<Options>): OptionsSchema<Options> {
  return v.object(members, "must be present");
}

/** Returns a validated deep copy, so that the caller may change its options while an asynchronous call is pending. */
export function readOptions<Options extends object>(options: Options, schema: OptionsSchema): Options {
  if (!isObject(options)) throw new TypeError("The options must be an object");
  // Object.assign is used because spreading is much slower on Node 20.
  const given = Object.assign({}, options);
  // A misspelt `maxAge` would otherwise silently disable its check.
  const unknown = Object.keys(given).find((name) => !Object.hasOwn(schema.entries, name));
  if (unknown !== undefined) throw new TypeError(`There is no option "${unknown}"`);
  const { copy, problem } = parse(schema, given);
  if (problem) throw new TypeError(`The option ${problem}`);
  return copy;
}

export function readClock(clock: () => number = systemClock): number {
  const now = clock();
  // Passing `Date.now` is a likely mistake, and would produce credentials that never expire.
  if (!v.is(TIME, now) || now >= YEAR_5138)
    throw new TypeError('The option "clock" must return a finite number of seconds since 1970, not milliseconds');
  return now;
}

function systemClock(): number {
  return Date.now() / 1000;
}
