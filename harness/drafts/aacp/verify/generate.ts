// How generated cases of aacp.verify and aacp.authorize get their background.

import fc, { type Arbitrary } from "fast-check";
import type { Encoder } from "../../../engine/build.ts";
import type { BuildContext } from "../../../engine/case.ts";
import type { Mutation, Mutations } from "../../../engine/change.ts";
import type { GeneratingEncoder } from "../../../engine/generate.ts";
import { drawOf, withBackground } from "../../../engine/generate.ts";
import type { Algorithm } from "../../../protocol/names.ts";
import { backgrounds } from "./background.ts";
import type { VerifyStages } from "./encoder.ts";
import { VERIFY_ENCODER } from "./encoder.ts";
import { mutation } from "./steps.ts";

const QUICK: readonly Algorithm[] = ["ES256", "EdDSA", "Ed25519"];

/** Any declared algorithm, but a slow one only seldom. It shrinks to the first. */
function algorithms({ algorithms: declared, algorithm: first }: BuildContext): Arbitrary<Mutation<VerifyStages>> {
  const weighted = [...new Set([first, ...declared])].map((algorithm) => ({
    arbitrary: fc.constant(algorithm),
    weight: QUICK.includes(algorithm) ? 40 : 1,
  }));
  return fc
    .oneof({ withCrossShrink: true }, ...weighted)
    .map((algorithm) => mutation(algorithm === first ? "" : `the algorithm is ${algorithm}`, { algorithm }));
}

/** Adds a drawn algorithm and a drawn background to the mutations. */
export function inBackground(
  context: BuildContext,
  own: Arbitrary<Mutations<VerifyStages>>,
  background: Arbitrary<Mutation<VerifyStages>[]>,
): Arbitrary<Mutations<VerifyStages>> {
  const signed = fc.tuple(algorithms(context), background).map(([algorithm, others]) => [...others, algorithm]);
  return withBackground(signed, own);
}

export function generating(
  encoder: Encoder<VerifyStages>,
  background: (context: BuildContext) => Arbitrary<Mutation<VerifyStages>[]>,
): GeneratingEncoder<VerifyStages> {
  return {
    ...encoder,
    describesChangeFirst: true,
    draws: (context, change) => inBackground(context, drawOf(change, context), background(context)),
  };
}

export const VERIFY_GENERATING = generating(VERIFY_ENCODER, backgrounds);
