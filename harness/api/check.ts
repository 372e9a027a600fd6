import type { Report } from "../protocol/report.ts";
import type { CheckOptions, CheckTarget } from "./check-options.ts";
import { checkWithSource } from "./check-with-source.ts";

/**
 * Runs the suite, and returns what `report.json` would contain. It rejects only if the run cannot take place,
 * with a `TypeError` for an invalid argument.
 *
 * @example
 * const { verdict } = await check({ module: "./adapter.ts" });
 */
export async function check(target: CheckTarget, options: CheckOptions = {}): Promise<Report> {
  return (await checkWithSource(target, options)).report;
}
