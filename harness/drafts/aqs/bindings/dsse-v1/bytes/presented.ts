// The statement's graph digest covers the results that are presented, so only the campaign's own list shows the change.
import type { TestResult } from "../../../linked-request.ts";
import type { ByteCase } from "../../binding.ts";
import { Encoder, SUBJECT_NAMES } from "../encoder.ts";
import { tampered } from "./tampering.ts";
import { headOf, present } from "./targets.ts";

const [OMISSION, BINDS, GRAPH] = ["AQS-OMISSION", "AQS-CAMPAIGN-BINDS", "AQS-VERIFY-GRAPH"];

type Lists = (usual: TestResult[]) => { listed?: TestResult[]; presented?: TestResult[] };

function overPresented(name: string, requirement: string, inWords: string, lists: Lists): ByteCase {
  return {
    kind: "defect",
    name: `statement-over-${name}`,
    requirements: [requirement, GRAPH],
    description: `${inWords}, and the statement's graph agrees with the bundle`,
    encode(world, tools) {
      const [{ bundle }, head] = [world, headOf(world)];
      const { listed = head.results, presented = bundle.results } = lists(head.results);
      [head.results, bundle.results] = [listed, presented];
      const encoder = new Encoder(tools);
      const graph = { campaigns: [encoder.digestOf(head)], results: presented.map((one) => encoder.digestOf(one)) };
      return tampered({
        payload({ subject }) {
          const { digest } = present(subject.find((one) => one.name === SUBJECT_NAMES.graph));
          digest.sha256 = tools.sha256(tools.canonical(graph));
        },
      })(world, tools);
    },
  };
}

const another = (usual: TestResult[], passed: boolean) => ({ ...present(usual[0]), test: "sarcasm", passed });

export const PRESENTED_CASES: readonly ByteCase[] = [
  overPresented("first-omitted", OMISSION, "The campaign's first result failed and is left out", (usual) => ({
    listed: [another(usual, false), ...usual],
  })),
  overPresented("last-omitted", OMISSION, "The campaign's last result failed and is left out", (usual) => ({
    listed: [...usual, another(usual, false)],
  })),
  overPresented(
    "flipped",
    OMISSION,
    "The failing result that the campaign lists gives way to a passing one",
    (usual) => ({ presented: usual.map((result) => ({ ...result, passed: true })) }),
  ),
  overPresented("added", BINDS, "A result follows those that the campaign lists", (usual) => ({
    presented: [...usual, another(usual, true)],
  })),
  overPresented("reversed", BINDS, "The results are in the reverse of the campaign's order", (usual) => ({
    presented: usual.toReversed(),
  })),
];
