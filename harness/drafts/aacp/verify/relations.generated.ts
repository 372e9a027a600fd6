// These cases do not need to know the right answer: the reply to one request limits the reply to the next.

import fc, { type Arbitrary } from "fast-check";
import { anyIndex, magnitude, pick, quoted } from "../../../engine/arbitraries.ts";
import { builtCase } from "../../../engine/build.ts";
import { type BuildContext, isNotApplicable } from "../../../engine/case.ts";
import type { Mutations } from "../../../engine/change.ts";
import { type CaseGenerator, type Draw, drawMaker, mutations, type Property } from "../../../engine/generate.ts";
import type { VerifyRequest } from "../messages.ts";
import { backgrounds, VERIFY_GENERATING_ENCODER, withDrawnBackground } from "./background.ts";
import type { VerifyStages } from "./encoder.ts";
import { extras } from "./extras.ts";
import { anyMutations } from "./index.ts";
import { json } from "./json.ts";
import { keys } from "./keys.ts";
import { DAY } from "./scenario.ts";
import { fromFixedCases, MAX_AGE, type VerifyMutation } from "./steps.ts";
import { exp, issuedAt } from "./time.ts";

type Trust = VerifyRequest["trust"];
type Narrowing = (trust: Trust) => { less: Partial<Trust>; description: string };

const EITHER_ANSWER = "The first request was accepted, so either answer conforms when less is trusted.";

/** Inputs on which correct verifiers differ, for reasons that have nothing to do with how much is trusted. */
const eitherAnswer = () => [
  fromFixedCases(json, "header-byte-order-mark", "claims-byte-order-mark", "repeated-good-last"),
  fromFixedCases(extras, "profile-member"),
  fromFixedCases(issuedAt, "future", "evaluated-later"),
  fromFixedCases(exp, "year-9999"),
  fromFixedCases(keys, "own-jwk"),
];

/** A verifier may refuse these when the issuer has several keys, and accept them when only one key is left. */
const ambiguousKey = () => fromFixedCases(keys, "kid-absent", "kid-of-other-key");

function inputs(context: BuildContext, defectWeight: number, ambiguous: Arbitrary<VerifyMutation>[]) {
  return withDrawnBackground(
    context,
    fc.oneof(
      { arbitrary: anyMutations("variation", context), weight: 1 },
      { arbitrary: mutations(fc.oneof(...ambiguous)), weight: 1 },
      { arbitrary: anyMutations("defect", context), weight: defectWeight },
    ),
    backgrounds(context),
  );
}

function probeOf(context: BuildContext, serial: string, drawn: Mutations<VerifyStages>) {
  const made = drawMaker(VERIFY_GENERATING_ENCODER, context, serial).tried(drawn);
  if (isNotApplicable(made)) return made;
  return {
    request: made.sealed,
    algorithms: builtCase(VERIFY_GENERATING_ENCODER, made).algorithms,
    describe: made.describe,
  };
}

const sameAnswer: CaseGenerator = {
  name: "same-answer",
  requirements: ["SUITE-STATELESS"],
  description: "A request is sent twice, and gets the same answer",
  draws: (context) =>
    inputs(context, 1, [...eitherAnswer(), ambiguousKey()]).map(
      (drawn): Draw =>
        (serial) => {
          const probe = probeOf(context, serial, drawn);
          if (isNotApplicable(probe)) return probe;
          const { request, algorithms, describe } = probe;
          return {
            probe: request,
            next: (answer) => ({ request, algorithms, expect: { answers: [answer] } }),
            describe,
          };
        },
    ),
};

/** Most inputs are defective, because only a refusal determines the second answer. */
function lessTrust(
  name: string,
  condition: string,
  narrowings: Arbitrary<Narrowing>,
  needs?: CaseGenerator["needs"],
): CaseGenerator {
  return {
    name,
    requirements: ["INFER-LESS-TRUST"],
    description: `A refused request is still refused ${condition}`,
    needs,
    draws: (context) =>
      fc.tuple(inputs(context, 6, eitherAnswer()), narrowings).map(
        ([drawn, narrow]): Draw =>
          (serial) => {
            const probe = probeOf(context, serial, drawn);
            if (isNotApplicable(probe)) return probe;
            const { request, algorithms, describe } = probe;
            const { less, description } = narrow(request.trust);
            return {
              probe: request,
              next: (answer) => ({
                request: { ...request, trust: { ...request.trust, ...less } },
                algorithms,
                expect:
                  answer === "refused"
                    ? { answers: [answer] }
                    : { answers: [answer, "refused"], latitude: EITHER_ANSWER },
              }),
              describe: () => `${describe()}; then ${description}`,
            };
          },
      ),
  };
}

/** Removes one item from a list, or all of them. */
const removal = fc.option(anyIndex, { freq: 3 }).map(
  (at) =>
    <Item>(list: readonly Item[]) =>
      at === null ? [] : list.toSpliced(at % list.length, 1),
);

const fewerNames = (member: "algorithms" | "runtimeSources") =>
  removal.map(
    (remove): Narrowing =>
      (trust) => {
        const remaining = remove(trust[member]);
        return { less: { [member]: remaining }, description: `\`trust.${member}\` is only ${quoted(remaining)}` };
      },
  );

const fewerIssuers = removal.map(
  (remove): Narrowing =>
    (trust) => {
      const issuers = remove(trust.issuers);
      return {
        less: { issuers },
        description: `the trusted issuers are only ${quoted(issuers.map(({ iss }) => iss))}`,
      };
    },
);

const fewerKeys = fc.tuple(anyIndex, removal).map(
  ([at, remove]): Narrowing =>
    ({ issuers }) => {
      const issuer = pick(issuers, at);
      const remaining = remove(issuer.keys);
      return {
        less: { issuers: issuers.with(at % issuers.length, { ...issuer, keys: remaining }) },
        description: `the keys of ${quoted(issuer.iss)} are only ${quoted(remaining.map(({ kid }) => kid))}`,
      };
    },
);

const shorterAge = magnitude(0, 30 * DAY).map(
  (seconds): Narrowing =>
    (trust) => {
      const maxAge = seconds % (trust.maxAge ?? Number.POSITIVE_INFINITY);
      return { less: { maxAge }, description: `\`maxAge\` is ${maxAge}` };
    },
);

export const relations: Property = {
  name: "relations",
  operation: "aacp.verify",
  generators: [
    sameAnswer,
    lessTrust("fewer-issuers", "when fewer issuers are trusted", fewerIssuers),
    lessTrust("fewer-keys", "when an issuer has fewer keys", fewerKeys),
    lessTrust("fewer-algorithms", "when fewer algorithms are permitted", fewerNames("algorithms")),
    lessTrust("fewer-sources", "when fewer runtime sources are trusted", fewerNames("runtimeSources")),
    lessTrust("shorter-age", "under a shorter `maxAge`", shorterAge, MAX_AGE.needs),
  ],
};
