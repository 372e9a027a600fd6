// Builds a verifier's request around a statement that a participant issued.

import { applicable, applySteps } from "../../../engine/build.ts";
import type { Presented } from "../../../engine/exchange-script.ts";
import type { AqsStages, AqsStep } from "../encoder.ts";
import { link } from "../link.ts";
import type { QualifyRequest } from "../messages.ts";
import { DAY, HOUR, validScenario } from "../scenario.ts";
import type { ExchangeFormat, PinnedIssuer } from "./format.ts";

export interface Presentation {
  format: ExchangeFormat;
  statement: unknown;
  issuer: PinnedIssuer;
  /** These two made the evidence that the issuer was given. */
  seed: string;
  issuedAt: number;
  /** The statement's own times, if it has them. */
  createdAt?: number;
  expiresAt?: number;
  now: number;
}

export type PresentedStatement = Presentation & Presented<QualifyRequest>;

/** The suite signs the status and the measurement. They are fresh at `now`, and not older than the statement. */
export function requestFor(presentation: Presentation, ...steps: AqsStep[]): QualifyRequest {
  const { format, statement, issuer, seed, issuedAt, now, createdAt = issuedAt } = presentation;
  const scenario = validScenario({ seed, now: issuedAt });
  const since = Math.floor(Math.min(now, Math.max(createdAt, now - HOUR)));
  scenario.context.now = now;
  scenario.status = [{ state: "QUALIFIED", issuedAt: since, nextUpdate: now + DAY }];
  scenario.measuredAt = since;
  const seal = (linked: AqsStages["linked"]) => ({ binding: format.name, ...format.encode(linked, statement, issuer) });
  return applicable(applySteps<AqsStages>({ link, seal }, scenario, steps)).sealed;
}
