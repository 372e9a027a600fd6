// From what is drawn to the requests of aacp.verify and aacp.authorize.

import fc, { type Arbitrary } from "fast-check";
import type { BuildContext, BuiltCase } from "../../../engine/case.ts";
import {
  type Bounds,
  type Draw,
  type Plot,
  type Shown,
  type Strand,
  sentence,
  stepsOf,
  type Twist,
} from "../../../engine/generate.ts";
import { ALGORITHMS, type Algorithm } from "../../../protocol/names.ts";
import { worlds } from "./background.ts";
import { type Door, type VerifyStages, verifyRequest } from "./encoder.ts";
import type { Theme } from "./mutations.ts";
import { demandDefect, validScenario } from "./scenario.ts";

export const VERIFY: Door<VerifyStages> = { operation: "aacp.verify", admitted: "accepted", request: verifyRequest };

const CHEAP: readonly Algorithm[] = ["ES256", "EdDSA", "Ed25519"];

/** Any that is declared, but a costly one seldom. It shrinks to the first. */
function algorithms({ algorithms: declared, context }: Bounds): Arbitrary<Algorithm> {
  const weighted = [...new Set([context.algorithm, ...declared])].map((algorithm) => ({
    arbitrary: fc.constant(algorithm),
    weight: CHEAP.includes(algorithm) ? 40 : 1,
  }));
  return fc.oneof({ withCrossShrink: true }, ...weighted);
}

export interface Drawn<T extends VerifyStages> extends Plot<T> {
  algorithm: Algorithm;
  world: Twist<T>[];
}

/** The world comes first, so that it is the first to shrink. */
export function inWorlds<T extends VerifyStages>(
  bounds: Bounds,
  plots: Arbitrary<Plot<T>>,
  world: Arbitrary<Twist<T>[]> = worlds(bounds),
): Arbitrary<Drawn<T>> {
  return fc.tuple(algorithms(bounds), world, plots).map(([algorithm, world, plot]) => ({ algorithm, world, ...plot }));
}

/** Makes one request. Without a `change` it is the twin. */
export function present<T extends VerifyStages>(
  door: Door<T>,
  context: BuildContext,
  serial: string,
  { algorithm, world, setup, change }: Omit<Drawn<T>, "change"> & Partial<Plot<T>>,
) {
  const scenario = validScenario(context, serial, algorithm);
  const steps = stepsOf([...world, setup, change]);
  const request = door.request(scenario, steps);
  const signed = { words: () => (algorithm === context.algorithm ? "" : `the algorithm is ${algorithm}`), steps: [] };
  return {
    request,
    edge: steps.findLast((step) => step.edge !== undefined)?.edge,
    algorithms: ALGORITHMS.filter((name) => name === algorithm || request.trust.algorithms.includes(name)),
    inWords: () => sentence([change, setup, ...world, signed], scenario, request as T["sealed"]),
  };
}

export function strandThrough<T extends VerifyStages>(
  door: Door<T>,
  world?: (bounds: Bounds) => Arbitrary<Twist<T>[]>,
) {
  const expecting = (answer: string, { request, edge, algorithms }: ReturnType<typeof present>): BuiltCase => ({
    request,
    algorithms,
    expect: { answers: [answer], edge },
  });
  return ({ kind, plots, ...facts }: Theme<T>): Strand => ({
    ...facts,
    draws: (bounds) =>
      inWorlds(bounds, plots(bounds), world?.(bounds)).map(
        (drawn): Draw =>
          (serial) => {
            const twin = present(door, bounds.context, `${serial} twin`, { ...drawn, change: undefined });
            const tried = present(door, bounds.context, serial, drawn);
            if (bounds.context.world && kind === "defect")
              demandDefect(
                tried.request,
                present(door, bounds.context, serial, { ...drawn, change: undefined }).request,
              );
            return {
              twin: expecting(door.admitted, twin),
              tried: expecting(kind === "defect" ? "refused" : door.admitted, tried),
              inWords: (shown?: Shown) => (shown === "twin" ? twin : tried).inWords(),
            };
          },
      ),
  });
}
