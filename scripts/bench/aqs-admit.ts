// Whether an admission on verified evidence costs more when the evidence has more results.
import { dsseV1 } from "../../harness/drafts/aqs/bindings/dsse-v1/index.ts";
import { TOOLS } from "../../harness/drafts/aqs/bindings/tools.ts";
import { link } from "../../harness/drafts/aqs/link.ts";
import * as aqs from "../../implementations/reference/aqs/index.ts";
import { scenarioWith } from "./aqs-verify.ts";
import { type Figure, timeInTurns } from "./benchmark.ts";

const FEW = 100;
const MANY = 10_000;
const ADMISSIONS = 200;

export async function aqsAdmit(): Promise<Figure[]> {
  const admissions: Promise<aqs.Admission>[] = [];
  const tasks = [FEW, MANY].map(admitterFor).map((admit) => () => {
    // With a memory store, the whole decision is made before `admit` returns.
    for (let done = 0; done < ADMISSIONS; done++) admissions.push(admit());
  });
  const [few, many] = timeInTurns(tasks).map((time) => time / ADMISSIONS) as [number, number];
  if (!(await Promise.all(admissions)).every(({ admitted }) => admitted))
    throw new Error("The benchmark's request is not admitted");
  const detail = `${many.toFixed(2)} ms, to ${few.toFixed(2)} ms`;
  return [{ name: `verified evidence, ${MANY} results to ${FEW}`, value: many / few, atMost: 1.2, detail }];
}

function admitterFor(results: number): () => Promise<aqs.Admission> {
  const encoded = dsseV1.encode(link(scenarioWith(results)), TOOLS);
  const { bundle, context } = JSON.parse(JSON.stringify(encoded)) as { bundle: aqs.Bundle; context: aqs.Context };
  const { now, lastSeen, ...trust } = context;
  const given = { evidence: aqs.verifyEvidence(bundle, trust), status: bundle.status, measurement: bundle.measurement };
  const gateContext = { ...trust, clock: () => now };
  // A new gate each time, because an id is admitted only once.
  return () => aqs.createGate().admit(given, gateContext, [{ tenant: trust.tenant, ...trust.request }]);
}
