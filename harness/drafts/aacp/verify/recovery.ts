// Each case is a valid request that follows a refused one, so that a remembered refusal gives the wrong answer.
import { noted } from "../../../engine/change.ts";
import { cache } from "./cache.ts";
import type { VerifyFamily } from "./encoder.ts";
import { input } from "./input.ts";
import { LISTS_IN_REQUEST } from "./lookalikes.ts";
import { validStatus } from "./status.ts";
import { listSignedWith, onScenario, request, type VerifyChange, type VerifyStep, variation } from "./steps.ts";

const STATELESS = "SUITE-STATELESS";

/** A verifier may remember drift, a revocation or a status list. `risk-raised` has no request that must be accepted. */
const LEFT_OUT = /^(drift|risk-raised|revoked-since|same-list-)/;

/** The request with `refused` is sent first, so the case needs whatever those steps need. */
const afterRefusal = (refused: readonly VerifyStep[]): VerifyStep[] => [
  ...refused.map(({ needs }) => ({ needs })),
  { before: refused },
];

/** Sends a defect first, and then the valid request that it was made from. */
const reversed = (family: string, { name, steps }: VerifyChange) =>
  variation(
    `after-${family}-${name}`,
    STATELESS,
    `The refused request of \`${family}/${name}\` comes first, and then the valid one`,
    ...(noted(steps, "before") ?? []),
    ...afterRefusal(steps),
  );

/** A verifier with leeway may refuse a twin that is close to a time limit, and its cases would then show nothing. */
const isFarFromLimits = ({ twin }: VerifyFamily["groups"][number]) => noted(twin.steps, "edge") === undefined;

const reversedGroups = [cache, input].flatMap(({ name: family, groups }) =>
  groups.filter(isFarFromLimits).map(({ twin, changes }) => ({
    twin: { ...twin, name: `${family}-${twin.name}` },
    changes: changes
      .filter(({ kind, name }) => kind === "defect" && !LEFT_OUT.test(name))
      .map((change) => reversed(family, change)),
  })),
);

const bySpare = listSignedWith("spare");

const withList = {
  twin: validStatus,
  changes: [
    variation(
      "after-no-keys",
      STATELESS,
      "The issuer has no key listed, and the same credential is sent again when it has",
      ...afterRefusal([onScenario(({ issuer }) => issuer.keys.splice(0))]),
    ),
    variation(
      "after-list-unreachable",
      STATELESS,
      "The status list is unreachable, and the same credential is sent again when it is not",
      LISTS_IN_REQUEST,
      ...afterRefusal([request((sent) => Object.assign(sent, { statusLists: {} }))]),
    ),
    variation(
      "after-list-key-missing",
      STATELESS,
      "The status list's key is not listed, and the same credential and list are sent again when it is",
      bySpare,
      ...afterRefusal([
        bySpare,
        onScenario(({ issuer, credential }) => Object.assign(issuer, { keys: [credential.key] })),
      ]),
    ),
  ],
};

export const recovery: VerifyFamily = {
  name: "recovery",
  groups: [...reversedGroups.filter(({ changes }) => changes.length > 0), withList],
};
