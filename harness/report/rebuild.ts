import { isDeepStrictEqual } from "node:util";
import type { CaseSource } from "../drafts/index.ts";
import { storedDeclarationOf } from "../engine/declaration.ts";
import { contextFor, makeCase } from "../engine/plan.ts";
import type { Report } from "../protocol/report.ts";
import type { Requests } from "./html/inputs.ts";

/** The requests of a report's fixed cases, made again from its seed; or nothing, if one that it kept comes out otherwise. */
export function rebuiltRequests(report: Report, { cases, ledger }: CaseSource): Requests | undefined {
  const { implementation, seed, now = 0, statusBase } = report;
  const context = contextFor(storedDeclarationOf(implementation), seed, now, { statusBase });
  const definitions = new Map(cases.map((definition) => [definition.id, definition]));
  const requests = new Map<string, object>();
  for (const { id, outcome, request } of report.results) {
    const definition = definitions.get(id);
    const made = definition && outcome !== "skip" ? makeCase(definition, context, ledger) : undefined;
    if (!made || "unfit" in made) continue;
    const asSent: object = JSON.parse(JSON.stringify(made.request));
    if (request && !isDeepStrictEqual(request, asSent)) return undefined;
    requests.set(id, asSent);
  }
  return requests;
}
