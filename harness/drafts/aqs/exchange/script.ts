// The exchange of statements at an interop event.

import { CLOCK_SKEW } from "../../../engine/clock/timing.ts";
import { type Declaration, isFixed } from "../../../engine/declaration.ts";
import type { ExchangeScript, RoundSetting } from "../../../engine/exchange-script.ts";
import type { Problem } from "../../../engine/rule.ts";
import { isFiniteNumber } from "../../../json.ts";
import { TOOLS } from "../bindings/tools.ts";
import { STATEMENT_RULES } from "../issue/audits.ts";
import { decoded, expectedBinds } from "../issue/index.ts";
import { link } from "../link.ts";
import { HOUR, validScenario } from "../scenario.ts";
import { type PresentedStatement, requestFor } from "./bundle.ts";
import { DEFECTS } from "./defects.ts";
import { DSSE_V1_FORMAT } from "./dsse-v1.ts";
import type { ExchangeFormat } from "./format.ts";

/** The built-in bindings that define issuing. An event loads no others. */
const FORMATS: readonly ExchangeFormat[] = [DSSE_V1_FORMAT];

const formatNamed = (binding: string) => FORMATS.find(({ name }) => name === binding);

function evidenceOf({ chosen, seed, issuedAt }: RoundSetting) {
  return { format: formatNamed(chosen) as ExchangeFormat, linked: link(validScenario({ seed, now: issuedAt })) };
}

const timeOf = (value: unknown) => (isFiniteNumber(value) ? value : undefined);

/** The issuer chooses the expiry, so a verifier that takes the request's time is given one at which the statement holds. */
function timeFor({ clock }: Declaration, realTime: number, createdAt = realTime, expiresAt = Infinity): number {
  const within = Math.ceil(Math.max(createdAt, Math.min(realTime, expiresAt - 1)));
  return clock === "system" || Math.abs(within - realTime) > 2 * HOUR ? realTime : within;
}

function present({ statement }: { statement: unknown }, setting: RoundSetting, realTime: number) {
  const { issuer: implementation, verifier, seed, issuedAt } = setting;
  const { format, linked } = evidenceOf(setting);
  const read = decoded(format.issuing, statement, implementation);
  const members = typeof read === "string" ? undefined : read;
  if (members?.result === "NOT_QUALIFIED") return "its statement says NOT_QUALIFIED";
  const [createdAt, expiresAt] = [timeOf(members?.createdAt), timeOf(members?.expiresAt)];
  const presentation = {
    ...{ format, statement, seed, issuedAt, createdAt, expiresAt },
    issuer: implementation.issuer ?? { iss: "", keys: [] },
    now: timeFor(verifier, realTime, createdAt, expiresAt),
  };
  const issued = { statement: read, binds: expectedBinds(linked, format.issuing, []), implementation };
  return {
    ...presentation,
    verifier,
    request: requestFor(presentation),
    artifact: { statement },
    checked: STATEMENT_RULES.map(({ requirements, check }) => ({ requirements, result: check(issued) })),
    isReadable: members !== undefined,
  };
}

function otherReasons({ format, request, verifier, createdAt, expiresAt }: PresentedStatement, now: number): Problem[] {
  const margin = verifier.leeway + (verifier.clock === "system" ? CLOCK_SKEW : 0);
  // At exactly the margin, either answer is allowed. Without a margin, a statement holds from its creation.
  const isEarly = margin > 0 ? Number(createdAt) >= now - margin : Number(createdAt) > now;
  return [
    isEarly && "it may not have begun by the verifier's clock",
    Number(expiresAt) <= now + margin && "it may have expired by the verifier's clock",
    ...format.otherReasons(request),
  ];
}

const cannotVary = (declared: Declaration) => ["bundle", "context"].find((member) => isFixed(declared, member));

export const STATEMENT_EXCHANGE: ExchangeScript<PresentedStatement> = {
  artifact: "statement",
  recordedIn: "statementPairs",
  operations: { issue: "aqs.issue", verify: "aqs.verify" },
  varies: "binding",
  shared(issuer, verifier) {
    if (cannotVary(issuer)) return { notApplicable: `The issuer cannot vary its ${cannotVary(issuer)}.` };
    if (cannotVary(verifier)) return { notApplicable: `The verifier cannot vary its ${cannotVary(verifier)}.` };
    const shared = verifier.bindings.filter((name) => issuer.bindings.includes(name));
    if (shared.length === 0 || shared.some(formatNamed)) return shared.filter(formatNamed);
    return { notApplicable: `They share only ${shared.join(", ")}, in which no statement can be issued here.` };
  },
  issueRequest(setting) {
    const { format, linked } = evidenceOf(setting);
    return { binding: format.name, ...format.issuing.encode(linked, TOOLS) };
  },
  present,
  defects: DEFECTS,
  habits: FORMATS.flatMap(({ habits }) => habits),
  otherReasons,
};
