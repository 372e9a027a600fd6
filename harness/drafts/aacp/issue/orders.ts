// Every order of a few results and criteria, and pairs of short versions.
import { type Order, ordersOf, VERSION_PAIRS } from "../orders.ts";
import {
  capabilitiesNamed,
  criterion,
  defect,
  editEvaluation,
  editProfile,
  editResults,
  failing,
  type IssueFamily,
  POSITIONS,
  passing,
  tallies,
  threeCapabilities,
  threeEvalSets,
  UNMET,
} from "./steps.ts";

const twoCapabilities = capabilitiesNamed((first) => [first, first.replace(/[^.]+$/, "annotate")]);
const twoEvalSets = [threeEvalSets, editProfile(({ evalSets }) => ({ evalSets: evalSets.slice(0, 2) }))];
const eachTwice = editResults((all) => all.flatMap((result) => [result, structuredClone(result)]));
const resultsIn = ({ of }: Order) => editResults((all) => of(all));

/** The first capability fails, although its second result would pass alone. */
const firstFails = [tallies([0, 100], [100, 100], [200, 200], [300, 300]), failing(0)];
const FOUR = "Results 0 and 1 are of one capability, and 2 and 3 of another";

export const orders: IssueFamily = {
  name: "order",
  groups: [
    {
      twin: passing("two-by-two", "Two capabilities pass two eval sets each", twoCapabilities, ...twoEvalSets),
      changes: ordersOf(4).flatMap((order) => [
        passing(
          `sums-${order.name}`,
          `${FOUR}, in the order ${order.name}; only their sums have enough runs`,
          tallies([60, 60], [61, 61], [62, 62], [63, 63]),
          resultsIn(order),
        ),
        defect(
          `eval-sets-${order.name}`,
          UNMET,
          `${FOUR}, in the order ${order.name}; result 0 pulls its sum below the rate`,
          ...firstFails,
          resultsIn(order),
        ),
      ]),
    },
    {
      twin: passing("two", "Two capabilities pass one eval set", twoCapabilities),
      changes: ordersOf(4).map((order) =>
        defect(
          `reruns-${order.name}`,
          UNMET,
          `${FOUR}, all for one eval set and in the order ${order.name}; result 0 pulls its sum below the rate`,
          ...[eachTwice, ...firstFails, resultsIn(order)],
        ),
      ),
    },
    {
      twin: passing("three", "Three capabilities pass", threeCapabilities),
      changes: ordersOf(3).flatMap(({ name, of }) =>
        POSITIONS.map(([position, index]) =>
          defect(
            `criteria-${name}-${position}`,
            UNMET,
            `The criteria are in the order ${name}, and the ${position} capability fails its own, which is stricter`,
            criterion({ minSuccessRate: 0.998 }, index),
            editProfile(({ criteria }) => ({ criteria: of(criteria) })),
            failing(index),
          ),
        ),
      ),
    },
  ],
};

export const versionPairs: IssueFamily = {
  name: "version",
  groups: ["1", "1.0", "1.0.1", "1.1"].map((version) => ({
    twin: passing(
      `short-${version.replaceAll(".", "-")}`,
      `The profile's version is \`${version}\``,
      editProfile(() => ({ version })),
    ),
    changes: VERSION_PAIRS.filter(({ other, isEqual }) => other === version && !isEqual).map(({ name, one }) =>
      defect(
        `evaluated-${name}`,
        "AACP-BOUND-TO-PROFILE",
        `Version \`${one}\` was evaluated, and not \`${version}\``,
        editEvaluation(({ profile }) => ({ profile: { ...profile, version: one } })),
      ),
    ),
  })),
};
