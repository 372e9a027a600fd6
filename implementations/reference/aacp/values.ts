import * as v from "valibot";
import { finiteNumber, matching } from "../validation.ts";

export const TIME = finiteNumber("must be a finite number of seconds since 1970");
export const DURATION = finiteNumber("must be a finite number of seconds, 0 or more", 0);

/** A URI that this library reads. Only a scheme is required, because names are compared exactly and need not be ASCII. */
export const LOOSE_URI = matching(/^[a-z][a-z0-9+.-]*:/i, "must be a URI");

/** A URI that this library writes. */
export const URI = v.pipe(
  LOOSE_URI,
  v.check((uri) => !/[\s\p{Cc}"<>\\^`{|}]|%(?![0-9a-f]{2})/iu.test(uri), "must be a URI"),
);

export function isUri(value: unknown): value is string {
  return v.is(LOOSE_URI, value);
}
