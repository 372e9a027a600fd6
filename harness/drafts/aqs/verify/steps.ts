// Notes on a case, and the general edits that the other steps are made of.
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
import { at, roleOf, type Target, theMeasurement, theStatement } from "./targets.ts";

export const VALID = "SUITE-QUALIFY-VALID";
export const plain = variation("valid", VALID, "A valid bundle");

// Notes

export const indeterminate: AqsStep = { label: "INDETERMINATE" };
export const notQualified: AqsStep = { label: "NOT_QUALIFIED" };
export const needs = (...facts: Fact[]): AqsStep => ({ facts });
export const unfounded = (...claims: AqsClaim[]): AqsStep => ({ unfounded: claims });
/** The twin is sent first, with these steps. */
export const after = (...steps: AqsStep[]): AqsStep => ({ before: steps });

/** For a time that lies this many seconds from its limit, on either side. */
export const edgeAt = (seconds: number): AqsStep => (Math.abs(seconds) < HOUR ? { edge: Math.abs(seconds) } : {});

// Any edit

export const onScenario = (scenario: (scenario: Scenario) => void): AqsStep => ({ scenario });
export const linked = (change: (world: LinkedRequest, scenario: Scenario) => void): AqsStep => ({ linked: change });

export type Patch<T> = Partial<T> | ((current: T, scenario: Scenario) => Partial<T>);

export function applyPatch<T extends object>(current: T, patch: Patch<T>, scenario: Scenario): void {
  Object.assign(current, typeof patch === "function" ? patch(current, scenario) : structuredClone(patch));
}

/** Replaces members of what is picked. All that refers to it is signed again. */
export const edited = <T extends object>(pick: (world: LinkedRequest) => T | T[], patch: Patch<NoInfer<T>>): AqsStep =>
  linked((world, scenario) => {
    const picked = pick(world);
    for (const each of Array.isArray(picked) ? picked : [picked]) applyPatch(each, patch, scenario);
  });

/** Changes the context before anything is signed, so that all the evidence agrees with it. */
export const agreed = (patch: Patch<Scenario["context"]>): AqsStep =>
  onScenario((scenario) => applyPatch(scenario.context, patch, scenario));

/** The protected request, for which the measurement is made. */
export const requesting = (patch: Patch<ProtectedRequest>): AqsStep =>
  onScenario((scenario) => applyPatch(scenario.context.request, patch, scenario));

/** Changes the context alone. */
export const trusted = (patch: Patch<Context>): AqsStep => edited(({ context }) => context, patch);

/** The bundle brings a context of its own: the real one, with these members. */
export const smuggled = (patch: (world: LinkedRequest, scenario: Scenario) => Partial<Context>): AqsStep =>
  linked((world, scenario) => {
    world.bundle.smuggled = { ...world.context, ...patch(world, scenario) };
  });

/** The members of a bundle, each of which is signed over those before it. */
export const LEVELS = ["results", "campaigns", "statement", "status"] as const;
export type Level = (typeof LEVELS)[number];

/** Makes an edit of the linked world, and leaves all that is above `level` as it was. */
export const signedUpTo = (level: Level, step: AqsStep): AqsStep => ({
  ...step,
  linked(world, scenario) {
    const old = structuredClone(world.bundle);
    step.linked?.(world, scenario);
    for (const above of LEVELS.slice(LEVELS.indexOf(level) + 1)) Object.assign(world.bundle, { [above]: old[above] });
  },
});

export const passing = (test: string, run = 1): PlannedResult => ({ test, run, passed: true, violations: [] });
export const failing = (test: string, run = 1): PlannedResult => ({ ...passing(test, run), passed: false });

/** This many campaigns, each of which runs the first one's tests again. */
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

/** What a campaign observed, and everyone signed. */
export const observed = (results: (usual: PlannedResult[]) => PlannedResult[], campaign = 0): AqsStep =>
  onScenario((scenario) => {
    const plan = at(scenario.campaigns, campaign);
    plan.results = results(plan.results);
  });

/** Changes a campaign's results after the fact, in its list and in the bundle. */
export const relisted = (results: (listed: TestResult[]) => TestResult[], campaign = 0): AqsStep =>
  linked(({ bundle }) => {
    const changed = at(bundle.campaigns, campaign);
    changed.results = results(changed.results);
    bundle.results = bundle.campaigns.flatMap((each) => each.results);
  });

/** The bundle and the statement hold these campaigns, and their results. */
export const presenting = (chosen: (all: Campaign[]) => Campaign[]): AqsStep =>
  linked((world) => {
    const graph = chosen(world.bundle.campaigns);
    Object.assign(world.bundle, { campaigns: graph, results: graph.flatMap(({ results }) => results) });
    Object.assign(theStatement(world), { graph: [...graph], head: at(graph, -1) });
  });

/** The pinned policy, under which all the evidence was made. */
export const policy = (patch: Patch<Policy>): AqsStep => ({
  facts: ["policy-replay"],
  scenario: (scenario) => applyPatch(scenario.context.policy, patch, scenario),
});

export const elementOf = <Element extends { kind: ElementKind }>(elements: readonly Element[], kind: ElementKind) =>
  at(
    elements.filter((element) => element.kind === kind),
    0,
  );

/** The manifest that everyone signs over, and that is running. */
export const manifested = (
  elements: (usual: Manifest["elements"], scenario: Scenario) => Manifest["elements"],
): AqsStep =>
  onScenario((scenario) => {
    scenario.manifest.elements = elements(scenario.manifest.elements, scenario);
  });

/** A copy of the manifest, with another digest for one element. */
export const changedIn = (manifest: Manifest, kind: ElementKind, { digest }: Scenario): Manifest => ({
  ...manifest,
  elements: manifest.elements.map((element) =>
    element === elementOf(manifest.elements, kind) ? { kind, name: element.name, digest: digest("changed") } : element,
  ),
});

export const aliased = (kind: ElementKind, alias: string): AqsStep => ({
  ...manifested((elements) => {
    const old = elements.find((element) => element.kind === kind);
    return old
      ? elements.with(elements.indexOf(old), { kind, name: old.name, alias })
      : [...elements, { kind, name: "handbook", alias }];
  }),
  facts: kind === "model" ? [] : ["remote-resources"],
});

/** Adds a resolution, which by default covers all that it must. */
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

/** What the measurer found running. */
export const running = (elements: (usual: PinnedElement[], scenario: Scenario) => PinnedElement[]): AqsStep =>
  edited(theMeasurement, (measurement, scenario) => ({ elements: elements(measurement.elements, scenario) }));

/** The first element of that kind runs with `scenario.digest(purpose)`. */
export const drifted = (kind: ElementKind, purpose = "changed"): AqsStep =>
  edited(
    (world) => elementOf(theMeasurement(world).elements, kind),
    (_, { digest }) => ({ digest: digest(purpose) }),
  );

export type CoveredChange = Policy["coveredChanges"][number];

/** The change that `drifted(kind)` makes. */
export function changeOf(kind: ElementKind, { manifest, digest }: Scenario): CoveredChange {
  const element = elementOf(manifest.elements, kind);
  const from = "digest" in element ? element.digest : digest(`resolved ${element.alias}`);
  return { kind, name: element.name, from, to: digest("changed") };
}

export const covering = (changes: (scenario: Scenario) => CoveredChange[]): AqsStep => ({
  ...policy((_, scenario) => ({ coveredChanges: changes(scenario) })),
  facts: ["covered-changes"],
});

export const OUTSIDER = party("https://outsider.example/signer", "outsider");

/** The signatures of a party's keys at these places. */
export const keysOf = ({ keys }: Party, ...places: number[]): Signature[] =>
  places.map((place) => ({ ...at(keys, place) }));

/** `signatures` is given the pinned parties of the artifact's role. */
export const signed = (target: Target, signatures: (parties: Party[], world: LinkedRequest) => Signature[]): AqsStep =>
  linked((world) => {
    const artifact = target(world);
    artifact.signatures = signatures(world.context[roleOf(artifact)], world);
  });

/** Changes the name that an artifact gives its signer, and not the signatures. */
export const naming = (target: Target, name: (parties: Party[], world: LinkedRequest) => string): AqsStep =>
  linked((world) => {
    const artifact = target(world);
    const id = name(world.context[roleOf(artifact)], world);
    for (const member of ["evaluator", "issuer", "authority", "resolver", "measurer"])
      if (member in artifact) Object.assign(artifact, { [member]: id });
  });

/** The artifact names that party, and has the signature of its first key. */
export const madeBy = (target: Target, signer: (parties: Party[], world: LinkedRequest) => Party): AqsStep =>
  linked((world, scenario) => {
    naming(target, (...given) => signer(...given).id).linked?.(world, scenario);
    signed(target, (...given) => keysOf(signer(...given), 0)).linked?.(world, scenario);
  });

export const damaged = (target: Target, place = 0): AqsStep =>
  edited((world) => at(target(world).signatures, place), { damaged: true });

/** A key that nobody pinned signs, under the name of the pinned one. */
export const impersonated = (target: Target, place = 0): AqsStep =>
  edited(
    (world) => at(target(world).signatures, place),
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

export const extended = (target: Target, name: string, critical: boolean): AqsStep => ({
  ...edited<Artifact>(target, { extension: { name, value: "true", critical } }),
  facts: critical ? [] : ["unknown-members"],
});

export const ofUnknownType = (target: Target): AqsStep => edited<Artifact>(target, { mislabelled: "unknown" });

export const without = (member: "statement" | "measurement"): AqsStep =>
  edited(({ bundle }) => bundle, { [member]: undefined });

/** Puts a time of an artifact this many seconds after `now`, which is its limit. */
export const dated = <A extends Artifact>(target: Target<A>, member: keyof A & string, seconds: number): AqsStep => ({
  ...linked((world) => Object.assign(target(world), { [member]: world.context.now + seconds })),
  ...edgeAt(seconds),
});

/** The measurement is older than is allowed by this many seconds. */
export const measurementOverdue = (seconds: number): AqsStep => ({
  ...edited(theMeasurement, (_, { context }) => ({ measuredAt: context.now - context.maxMeasurementAge - seconds })),
  ...edgeAt(seconds),
});

/** The last status entry is older than is allowed by this many seconds. Its next update is not yet due. */
export const statusOverdue = (seconds: number): AqsStep => ({
  ...edited(
    ({ bundle }) => at(bundle.status, -1),
    (_, { context }) => ({ issuedAt: context.now - context.maxStatusAge - seconds }),
  ),
  ...edgeAt(seconds),
});

/** A chain of these states, a minute apart, in which every entry is still fresh. */
export const history = (...states: State[]): AqsStep =>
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

/** The entries that the presenter shows. */
export const shownStatus = (entries: (chain: StatusEntry[]) => StatusEntry[]): AqsStep =>
  edited(
    ({ bundle }) => bundle,
    ({ status }) => ({ status: entries(status) }),
  );

/** From this entry on, the bundle holds another branch than the relying party saw. */
export const forkedAt = (sequence: number): AqsStep => ({
  facts: ["last-seen-digest"],
  linked({ bundle }) {
    bundle.status = structuredClone(bundle.status);
    at(bundle.status, sequence).nextUpdate += DAY;
  },
});

// The vocabulary of aqs.verify. A step makes one edit and declares the facts that the edit needs; whether the edit is a
// defect, and which label is due, is for the case to say.
