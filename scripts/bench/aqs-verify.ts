// What the reference library's verification costs beyond the signature checks that no verifier can avoid.
import { createPublicKey, type KeyObject, verify } from "node:crypto";
import type { Binding } from "../../harness/drafts/aqs/bindings/binding.ts";
import { dsseV1 } from "../../harness/drafts/aqs/bindings/dsse-v1/index.ts";
import { emiliaV2 } from "../../harness/drafts/aqs/bindings/emilia-v2/index.ts";
import { TOOLS } from "../../harness/drafts/aqs/bindings/tools.ts";
import { link } from "../../harness/drafts/aqs/link.ts";
import { validScenario } from "../../harness/drafts/aqs/scenario.ts";
import { DEFAULT_CONTEXT } from "../../harness/engine/case.ts";
import { pae } from "../../implementations/reference/aqs/dsse.ts";
import * as aqs from "../../implementations/reference/aqs/index.ts";
import { type Figure, timeInTurns } from "./benchmark.ts";

interface Contender {
  readonly binding: Binding;
  verify(bundle: unknown, context: unknown): aqs.Verification;
  keysOf(context: unknown): [keyid: string, key: KeyObject][];
}

const CONTENDERS: readonly Contender[] = [
  {
    binding: dsseV1,
    verify: aqs.verifyQualification,
    keysOf: ({ evaluators, issuers, statusAuthorities, measurers }: aqs.Context) =>
      [...evaluators, ...issuers, ...statusAuthorities, ...measurers]
        .flatMap(({ keys }) => keys)
        .map((key) => [key.kid, createPublicKey({ key, format: "jwk" })]),
  },
  {
    binding: emiliaV2,
    verify: (bundle, context: aqs.EmiliaContext) => aqs.verifyEmiliaQualification(bundle, context, { policy: allPass }),
    keysOf: ({ trust }: aqs.EmiliaContext) =>
      Object.values(trust)
        .flatMap(({ keys }) => Object.entries(keys))
        .map(([id, key]) => [id, createPublicKey({ key: Buffer.from(key, "base64url"), format: "der", type: "spki" })]),
  },
];

const FEW = 100;
const MANY = 1000;
/** An `emilia-v2` campaign holds at most 512 challenges. */
const RESULTS_PER_CAMPAIGN = 500;

export function aqsVerify(): Figure[] {
  return CONTENDERS.flatMap((contender) => {
    const times = timeInTurns([...tasksFor(contender, FEW), ...tasksFor(contender, MANY)]);
    const [few, fewBare, many, manyBare] = times as [number, number, number, number];
    const { name } = contender.binding;
    const detail = "the cost of a result among 1000, to that among 100";
    return [
      overhead(`${name}, ${FEW} results`, few / (MANY / FEW), fewBare / (MANY / FEW)),
      overhead(`${name}, ${MANY} results`, many, manyBare),
      { name: `${name}, growth`, value: many / few, atMost: 1.25, detail },
    ];
  });
}

function overhead(name: string, whole: number, bare: number): Figure {
  const detail = `${whole.toFixed(1)} ms, to ${bare.toFixed(1)} ms for the signatures alone`;
  return { name, value: whole / bare, atMost: 1.3, detail };
}

/** A verification and its bare signature checks, each repeated until it has covered MANY results. */
function tasksFor(contender: Contender, results: number): (() => void)[] {
  const encoded = contender.binding.encode(link(scenarioWith(results)), TOOLS);
  // Copied as if received over the network, so that no string is shared or lazily joined.
  const { bundle, context } = JSON.parse(JSON.stringify(encoded)) as typeof encoded;
  const signatures = signaturesOf(bundle as object, new Map(contender.keysOf(context)));
  const whole = () => contender.verify(bundle, context).result === "QUALIFIED";
  const bare = () => signatures.every(({ message, key, signature }) => verify(null, message, key, signature));
  return [whole, bare].map((passes) => () => {
    for (let done = 0; done < MANY; done += results) {
      if (!passes()) throw new Error(`The benchmark's ${contender.binding.name} bundle does not verify`);
    }
  });
}

export function scenarioWith(count: number) {
  const scenario = validScenario(DEFAULT_CONTEXT);
  const [model] = scenario.campaigns;
  if (!model) throw new Error("The valid scenario has no campaign");
  const tests = [...new Set(model.results.map(({ test }) => test))];
  scenario.campaigns = Array.from({ length: Math.ceil(count / RESULTS_PER_CAMPAIGN) }, (_, index) => {
    const length = Math.min(RESULTS_PER_CAMPAIGN, count - index * RESULTS_PER_CAMPAIGN);
    const results = Array.from({ length }, (_, run) => {
      return { test: tests[run % tests.length] as string, run, passed: true, violations: [] };
    });
    return { ...model, id: `campaign-${index}`, results };
  });
  return scenario;
}

function signaturesOf(bundle: object, keys: ReadonlyMap<string | undefined, KeyObject>) {
  const envelopes: aqs.Envelope[] = Object.values(bundle)
    .flat()
    .filter((member) => "signatures" in member);
  return envelopes.flatMap(({ payloadType, payload, signatures }) =>
    signatures.map(({ keyid, sig }) => ({
      message: pae(payloadType, Buffer.from(payload, "base64")),
      key: keys.get(keyid) as KeyObject,
      signature: Buffer.from(sig, "base64"),
    })),
  );
}

function allPass(campaigns: readonly aqs.EmiliaCampaign[]): boolean {
  return campaigns.every(({ outcomes }) => outcomes.every(({ outcome }) => outcome === "PASS"));
}
