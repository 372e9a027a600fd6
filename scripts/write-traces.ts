// Writes tla/traces/ for the models that are named, or for all.
import { writeFileSync } from "node:fs";
import { MODELS } from "../harness/drafts/index.ts";
import { makeTraces } from "../harness/engine/traces/explore.ts";
import { traceFilePath, traceFileText } from "../harness/engine/traces/trace.ts";

const named = process.argv.slice(2);
const unknown = named.find((name) => !MODELS.some((model) => model === name));
if (unknown !== undefined) throw new Error(`${unknown} is not one of the models: ${MODELS.join(", ")}.`);

for (const model of MODELS.filter((name) => named.length === 0 || named.includes(name))) {
  const traces = makeTraces(model);
  writeFileSync(traceFilePath(model), traceFileText(traces));
  const states = [...traces.graphs.values()].flat();
  console.log(
    `${model}: ${states.length} states, ${states.flat().length} transitions, ` +
      `${traces.all.length} traces that take them all, ${traces.covering.length} in a default run`,
  );
}
