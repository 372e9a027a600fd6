// Diagnoses the requests of `aqs.verify` and `aqs.issue`, with the reference's checks.
import { type Diagnoser, diagnoser, type Examined, type Latitude } from "../../../engine/diagnosis.ts";
import { formatValue } from "../../../json.ts";
import type { QualifyRequest } from "../messages.ts";
import { DSSE_V1, DSSE_V1_ISSUING } from "./dsse-v1.ts";
import { EMILIA_V2 } from "./emilia-v2.ts";
import { examinerFor } from "./steps.ts";

type Examine = (request: QualifyRequest, latitude: Latitude) => Examined;

function byBinding(bindings: Record<string, Examine>): Examine {
  const known = new Map(Object.entries(bindings));
  return (request, latitude) =>
    known.get(request.binding)?.(request, latitude) ?? {
      cannotJudge: `The binding ${formatValue(request.binding)} is not ${[...known.keys()].join(" or ")}.`,
    };
}

function saysQualified({ statement }: Record<string, unknown>): boolean {
  try {
    return JSON.parse(Buffer.from(Object(statement).payload, "base64").toString()).predicate.result === "QUALIFIED";
  } catch {
    return false;
  }
}

export const DIAGNOSERS: readonly Diagnoser[] = [
  diagnoser(
    "aqs.verify",
    ({ result }) => result === "QUALIFIED",
    byBinding({ "dsse-v1": examinerFor(DSSE_V1), "emilia-v2": examinerFor(EMILIA_V2) }),
  ),
  diagnoser("aqs.issue", saysQualified, byBinding({ "dsse-v1": examinerFor(DSSE_V1_ISSUING) })),
];
