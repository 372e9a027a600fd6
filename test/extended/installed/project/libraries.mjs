// In JavaScript, so that every Node runs it as it is. The compiler still checks it.
import { check } from "agent-conformance";
import { digestManifest } from "agent-conformance/aacp";
import { createGate } from "agent-conformance/aqs";
import "agent-conformance/binding";
import { readEvaluationLog } from "agent-conformance/evaluations";
import manifest from "agent-conformance/package.json" with { type: "json" };

const { verdict } = await check({ module: "./adapter.ts" }, { only: ["aacp.digest/plain/*"] });
const state = await createGate().recall({ tenant: "acme", id: "first" });
const refusal = await readEvaluationLog("package.json").catch((error) => error.message);

console.log(JSON.stringify({ name: manifest.name, verdict, digest: digestManifest("{}"), state, refusal }));
