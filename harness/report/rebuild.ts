import { isDeepStrictEqual } from "node:util";
import { isNotApplicable } from "../engine/case.ts";
import type { Suite } from "../engine/suite.ts";
import { buildVector } from "../engine/vectors.ts";
import type { Report } from "../protocol/report.ts";
import type { Requests } from "./html/inputs.ts";
import { storedContext } from "./soundness.ts";

/** The requests of a report's fixed cases, made again from its seed; or nothing, if one that it kept comes out otherwise. */
export function rebuiltRequests(report: Report, { cases, ledger }: Suite): Requests | undefined {
  const context = storedContext(report);
  const definitions = new Map(cases.map((definition) => [definition.id, definition]));
  const requests = new Map<string, object>();
  for (const { id, outcome, request } of report.results) {
    const definition = definitions.get(id);
    const made = definition && outcome !== "skip" ? buildVector(definition, context, ledger) : undefined;
    if (!made || isNotApplicable(made)) continue;
    const asSent: object = JSON.parse(JSON.stringify(made.request));
    if (request && !isDeepStrictEqual(request, asSent)) return undefined;
    requests.set(id, asSent);
  }
  return requests;
}
