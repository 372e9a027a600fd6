// The steps that AQS cases are made from. A step makes one edit and declares the facts that the edit needs. The case
// decides whether the edit is a defect, and which label is expected.

import type { AqsClaim } from "../../../protocol/names.ts";
import type { Fact } from "../bindings/facts.ts";
import { type AqsStep, variation } from "../encoder.ts";
import {
  type Artifact,
  type Campaign,
  type Context,
  type ElementKind,
  type LinkedRequest,
  type Manifest,
  type Party,
  type PinnedElement,
  type Policy,
  type ProtectedRequest,
  ROLES,
  type Role,
  type Signature,
  type State,
  type StatusEntry,
  type TestResult,
} from "../linked-request.ts";
import { DAY, HOUR, type PlannedResult, party, type Scenario, testKey } from "../scenario.ts";
import { at, roleOf, type Selector, theMeasurement, theStatement } from "./selectors.ts";

export const VALID = "SUITE-QUALIFY-VALID";
export const validBundle = variation("valid", VALID, "A valid bundle");

// Notes

export const indeterminate: AqsStep = { label: "INDETERMINATE" };
export const notQualified: AqsStep = { label: "NOT_QUALIFIED" };
export const needs = (...facts: Fact[]): AqsStep => ({ facts });
export const unfounded = (...claims: AqsClaim[]): AqsStep => ({ unfounded: claims });
/** Sends the twin, with these steps applied, just before the case's own request. */
export const afterTwin = (...steps: AqsStep[]): AqsStep => ({ before: steps });

/** Notes that a time is this many seconds before or after its limit. */
export const edgeAt = (seconds: number): AqsStep => (Math.abs(seconds) < HOUR ? { edge: Math.abs(seconds) } : {});

// General edits

export const onScenario = (scenario: (scenario: Scenario) => void): AqsStep => ({ scenario });
export const onLinked = (change: (linked: LinkedRequest, scenario: Scenario) => void): AqsStep => ({ linked: change });

type Patch<T> = Partial<T> | ((current: T, scenario: Scenario) => Partial<T>);

function applyPatch<T extends object>(current: T, patch: Patch<T>, scenario: Scenario): void {
  Object.assign(current, typeof patch === "function" ? patch(current, scenario) : structuredClone(patch));
}

/** Replaces members of the selected objects. Everything that refers to them is signed again. */
export const edited = <T extends object>(pick: (linked: LinkedRequest) => T | T[], patch: Patch<NoInfer<T>>): AqsStep =>
  onLinked((linked, scenario) => {
    const picked = pick(linked);
    for (const each of Array.isArray(picked) ? picked : [picked]) applyPatch(each, patch, scenario);
  });

/** Changes the context before anything is signed, so that all the evidence agrees with it. */
export const withContext = (patch: Patch<Scenario["context"]>): AqsStep =>
  onScenario((scenario) => applyPatch(scenario.context, patch, scenario));

/** Changes the protected request. The measurement is made for the changed request. */
export const withRequest = (patch: Patch<ProtectedRequest>): AqsStep =>
  onScenario((scenario) => applyPatch(scenario.context.request, patch, scenario));

/** Changes only the context, and leaves the evidence as it was. */
export const inContextOnly = (patch: Patch<Context>): AqsStep => edited(({ context }) => context, patch);

/** Puts a context into the bundle. It is a copy of the real context, with these members replaced. */
export const smuggled = (patch: (linked: LinkedRequest, scenario: Scenario) => Partial<Context>): AqsStep =>
  onLinked((linked, scenario) => {
    linked.bundle.smuggled = { ...linked.context, ...patch(linked, scenario) };
  });

/** The members of a bundle. The signatures of each one cover those before it. */
const LEVELS = ["results", "campaigns", "statement", "status"] as const;
export type Level = (typeof LEVELS)[number];

/** Applies a step, but signs again only up to `level`. The later levels stay as they were. */
export const signedUpTo = (level: Level, step: AqsStep): AqsStep => ({
  ...step,
  linked(linked, scenario) {
    const old = structuredClone(linked.bundle);
    step.linked?.(linked, scenario);
    for (const above of LEVELS.slice(LEVELS.indexOf(level) + 1)) Object.assign(linked.bundle, { [above]: old[above] });
  },
});

// Campaigns and results

export const passing = (test: string, run = 1): PlannedResult => ({ test, run, passed: true, violations: [] });
export const failing = (test: string, run = 1): PlannedResult => ({ ...passing(test, run), passed: false });

/** Makes this many campaigns, each of which repeats the tests of the first. */
export const campaigns = (count: number): AqsStep =>
  onScenario((scenario) => {
    const first = at(scenario.campaigns, 0);
    scenario.campaigns = Array.from({ length: count }, (_, index) => ({
      ...structuredClone(first),
      id: `campaign-${index + 1}`,
      startedAt: first.startedAt - (count - 1 - index) * 2 * DAY,
      completedAt: first.completedAt - (count - 1 - index) * 2 * DAY,
      results: first.results.map((result) => ({ ...structuredClone(result), run: index + 1 })),
    }));
  });

/** Changes a campaign's results before anything is signed. */
export const withResults = (results: (usual: PlannedResult[]) => PlannedResult[], campaign = 0): AqsStep =>
  onScenario((scenario) => {
    const plan = at(scenario.campaigns, campaign);
    plan.results = results(plan.results);
  });

/** Changes a campaign's results after linking, both in the campaign's list and in the bundle. */
export const withListedResults = (results: (listed: TestResult[]) => TestResult[], campaign = 0): AqsStep =>
  onLinked(({ bundle }) => {
    const changed = at(bundle.campaigns, campaign);
    changed.results = results(changed.results);
    bundle.results = bundle.campaigns.flatMap((each) => each.results);
  });

/** Chooses the campaigns that the bundle and the statement contain, together with their results. */
export const withPresentedCampaigns = (chosen: (all: Campaign[]) => Campaign[]): AqsStep =>
  onLinked((linked) => {
    const graph = chosen(linked.bundle.campaigns);
    Object.assign(linked.bundle, { campaigns: graph, results: graph.flatMap(({ results }) => results) });
    Object.assign(theStatement(linked), { graph: [...graph], head: at(graph, -1) });
  });

/** Changes the pinned policy. All the evidence is made under the changed policy. */
export const policy = (patch: Patch<Policy>): AqsStep => ({
  facts: ["policy-replay"],
  scenario: (scenario) => applyPatch(scenario.context.policy, patch, scenario),
});

// The manifest and the measurement

export const elementOf = <Element extends { kind: ElementKind }>(elements: readonly Element[], kind: ElementKind) =>
  at(
    elements.filter((element) => element.kind === kind),
    0,
  );

/** Changes the manifest's elements before anything is signed or measured. */
export const withElements = (
  elements: (usual: Manifest["elements"], scenario: Scenario) => Manifest["elements"],
): AqsStep =>
  onScenario((scenario) => {
    scenario.manifest.elements = elements(scenario.manifest.elements, scenario);
  });

/** A copy of the manifest, with another digest for one element. */
export const changedManifest = (manifest: Manifest, kind: ElementKind, { digest }: Scenario): Manifest => ({
  ...manifest,
  elements: manifest.elements.map((element) =>
    element === elementOf(manifest.elements, kind) ? { kind, name: element.name, digest: digest("changed") } : element,
  ),
});

export const aliased = (kind: ElementKind, alias: string): AqsStep => ({
  ...withElements((elements) => {
    const old = elements.find((element) => element.kind === kind);
    return old
      ? elements.with(elements.indexOf(old), { kind, name: old.name, alias })
      : [...elements, { kind, name: "handbook", alias }];
  }),
  facts: kind === "model" ? [] : ["remote-resources"],
});

/** Adds a resolution, which by default is valid from before the campaigns until after `now`. */
export const resolved = (alias: string, patch: Patch<Scenario["resolutions"][number]> = {}): AqsStep => ({
  facts: ["alias-resolution"],
  scenario(scenario) {
    const { context, digest, resolutions } = scenario;
    const resolution = {
      alias,
      digest: digest(`resolved ${alias}`),
      from: context.now - 20 * DAY,
      until: context.now + 5 * DAY,
    };
    applyPatch(resolution, patch, scenario);
    resolutions.push(resolution);
  },
});

/** Changes the elements that the measurement lists as running. */
export const withMeasuredElements = (
  elements: (usual: PinnedElement[], scenario: Scenario) => PinnedElement[],
): AqsStep =>
  edited(theMeasurement, (measurement, scenario) => ({ elements: elements(measurement.elements, scenario) }));

/** The first element of that kind runs with `scenario.digest(purpose)`. */
export const drifted = (kind: ElementKind, purpose = "changed"): AqsStep =>
  edited(
    (linked) => elementOf(theMeasurement(linked).elements, kind),
    (_, { digest }) => ({ digest: digest(purpose) }),
  );

export type CoveredChange = Policy["coveredChanges"][number];

/** The change that `drifted(kind)` makes. */
export function coveredChangeOf(kind: ElementKind, { manifest, digest }: Scenario): CoveredChange {
  const element = elementOf(manifest.elements, kind);
  const from = "digest" in element ? element.digest : digest(`resolved ${element.alias}`);
  return { kind, name: element.name, from, to: digest("changed") };
}

export const withCoveredChanges = (changes: (scenario: Scenario) => CoveredChange[]): AqsStep => ({
  ...policy((_, scenario) => ({ coveredChanges: changes(scenario) })),
  facts: ["covered-changes"],
});

// Signers

export const UNTRUSTED_PARTY = party("https://outsider.example/signer", "outsider");

/** Signatures by the party's keys at these positions. */
export const keysOf = ({ keys }: Party, ...positions: number[]): Signature[] =>
  positions.map((position) => ({ ...at(keys, position) }));

/** Replaces an artifact's signatures. The callback gets the pinned parties of the artifact's role. */
export const signed = (
  selector: Selector,
  signatures: (parties: Party[], linked: LinkedRequest) => Signature[],
): AqsStep =>
  onLinked((linked) => {
    const artifact = selector(linked);
    artifact.signatures = signatures(linked.context[roleOf(artifact)], linked);
  });

/** Changes the signer that an artifact names, but not its signatures. */
export const withSignerName = (
  selector: Selector,
  name: (parties: Party[], linked: LinkedRequest) => string,
): AqsStep =>
  onLinked((linked) => {
    const artifact = selector(linked);
    const id = name(linked.context[roleOf(artifact)], linked);
    for (const member of ["evaluator", "issuer", "authority", "resolver", "measurer"])
      if (member in artifact) Object.assign(artifact, { [member]: id });
  });

/** Makes an artifact name this party as its signer, and signs it with the party's first key. */
export const madeBy = (selector: Selector, signer: (parties: Party[], linked: LinkedRequest) => Party): AqsStep =>
  onLinked((linked, scenario) => {
    withSignerName(selector, (...given) => signer(...given).id).linked?.(linked, scenario);
    signed(selector, (...given) => keysOf(signer(...given), 0)).linked?.(linked, scenario);
  });

export const damaged = (selector: Selector, position = 0): AqsStep =>
  edited((linked) => at(selector(linked).signatures, position), { damaged: true });

/** Signs with an untrusted key, under the id of the pinned key. */
export const impersonated = (selector: Selector, position = 0): AqsStep =>
  edited(
    (linked) => at(selector(linked).signatures, position),
    ({ key }) => ({ key: testKey("outsider", key.suite) }),
  );

/** Changes the party that signs in each role. */
export const everyParty = (patch: (signer: Party) => Partial<Party>): AqsStep =>
  onScenario(({ context }) => {
    for (const role of ROLES) Object.assign(at(context[role], 0), patch(at(context[role], 0)));
  });

const secondParty = (role: Role): Party => party(`https://second.example.org/${role}`, `second-${role}`);

export const secondParties: AqsStep = {
  facts: ["named-parties"],
  scenario({ context }) {
    for (const role of ROLES) context[role].push(secondParty(role));
  },
};

// The form of artifacts

export const withUnknownMember = (selector: Selector, name: string, critical: boolean): AqsStep => ({
  ...edited<Artifact>(selector, { extension: { name, value: "true", critical } }),
  facts: critical ? [] : ["unknown-members"],
});

export const ofUnknownType = (selector: Selector): AqsStep => edited<Artifact>(selector, { mislabelled: "unknown" });

export const without = (member: "statement" | "measurement"): AqsStep =>
  edited(({ bundle }) => bundle, { [member]: undefined });

// Times and status

/** Sets one of an artifact's times to this many seconds after `now`, which is its limit. */
export const dated = <A extends Artifact>(
  selector: Selector<A>,
  member: keyof A & string,
  seconds: number,
): AqsStep => ({
  ...onLinked((linked) => Object.assign(selector(linked), { [member]: linked.context.now + seconds })),
  ...edgeAt(seconds),
});

/** Makes the measurement exceed its maximum age by this many seconds. */
export const measurementTooOld = (seconds: number): AqsStep => ({
  ...edited(theMeasurement, (_, { context }) => ({ measuredAt: context.now - context.maxMeasurementAge - seconds })),
  ...edgeAt(seconds),
});

/** Makes the last status entry exceed its maximum age by this many seconds. Its next update is not yet due. */
export const statusTooOld = (seconds: number): AqsStep => ({
  ...edited(
    ({ bundle }) => at(bundle.status, -1),
    (_, { context }) => ({ issuedAt: context.now - context.maxStatusAge - seconds }),
  ),
  ...edgeAt(seconds),
});

/** A chain of these states, a minute apart, in which every entry is still fresh. */
export const withStatusChain = (...states: State[]): AqsStep =>
  onScenario((scenario) => {
    const { now } = scenario.context;
    scenario.status = states.map((state, index) => ({
      state,
      issuedAt: now - 2 * HOUR - (states.length - 1 - index) * 60,
      nextUpdate: now + 2 * DAY,
    }));
  });

export const lastSeen = (sequence: number): AqsStep =>
  onScenario((scenario) => Object.assign(scenario, { lastSeen: sequence }));

/** Chooses the status entries that the bundle contains. */
export const withPresentedStatus = (entries: (chain: StatusEntry[]) => StatusEntry[]): AqsStep =>
  edited(
    ({ bundle }) => bundle,
    ({ status }) => ({ status: entries(status) }),
  );

/** From this entry on, the bundle's chain differs from the one that the relying party saw. */
export const forkedAt = (sequence: number): AqsStep => ({
  facts: ["last-seen-digest"],
  linked({ bundle }) {
    bundle.status = structuredClone(bundle.status);
    at(bundle.status, sequence).nextUpdate += DAY;
  },
});
