// Turns a scenario into artifacts that refer to each other. Nothing is signed yet.

import type {
  Campaign,
  LinkedRequest,
  Measurement,
  Party,
  Signature,
  Statement,
  StatusEntry,
} from "./linked-request.ts";
import type { PlannedCampaign, PlannedStatus, Scenario } from "./scenario.ts";

/** The first party of a role signs, with as many of its keys as its threshold requires. */
function signerOf([party]: readonly Party[]): { id: string; signatures: Signature[] } {
  if (!party) throw new Error("A valid scenario must pin a party in every role.");
  return { id: party.id, signatures: party.keys.slice(0, party.threshold).map((pinned) => ({ ...pinned })) };
}

function termsOf({ manifest, context: { tenant, assignment, policy } }: Scenario) {
  return { manifest, tenant, assignment, policy };
}

function linkCampaign(scenario: Scenario, planned: PlannedCampaign, previous?: Campaign): Campaign {
  const signed = () => {
    const { id, signatures } = signerOf(scenario.context.evaluators);
    return { evaluator: id, signatures };
  };
  const { manifest } = scenario;
  return {
    type: "campaign",
    ...planned,
    ...termsOf(scenario),
    ...signed(),
    results: planned.results.map((result) => ({
      type: "result",
      ...result,
      ...signed(),
      manifest,
      campaign: planned.id,
    })),
    previous,
  };
}

function linkStatement(scenario: Scenario, campaigns: readonly Campaign[]): Statement {
  const head = campaigns.at(-1);
  if (!head) throw new Error("A valid scenario must have a campaign.");
  const { id: issuer, signatures } = signerOf(scenario.context.issuers);
  const { createdAt, expiresAt } = scenario;
  return {
    type: "statement",
    ...termsOf(scenario),
    ...{ issuer, signatures, createdAt, expiresAt, head },
    subjects: ["manifest", "head", "graph"],
    graph: [...campaigns],
    result: "QUALIFIED",
  };
}

/** The entry that the pinned authority would append after `previous`. */
function statusEntry(
  authorities: readonly Party[],
  statement: StatusEntry["statement"],
  planned: PlannedStatus,
  previous?: StatusEntry,
): StatusEntry {
  const { id: authority, signatures } = signerOf(authorities);
  const sequence = previous ? previous.sequence + 1 : 0;
  return { type: "status", ...planned, statement, authority, signatures, sequence, previous };
}

function linkMeasurement({ manifest, context, measuredAt, resolutions, digest }: Scenario): Measurement {
  const { id: measurer, signatures } = signerOf(context.measurers);
  const { tenant, assignment, request, measurementMethods } = context;
  const resolved = (alias: string) => resolutions.find((known) => known.alias === alias)?.digest ?? digest(alias);
  return {
    type: "measurement",
    ...{ manifest, measurer, signatures, tenant, assignment, request, measuredAt },
    method: measurementMethods[0] ?? "",
    elements: manifest.elements
      .filter(({ kind }) => kind !== "environment")
      .map((element) => ({
        kind: element.kind,
        name: element.name,
        digest: "digest" in element ? element.digest : resolved(element.alias),
      })),
  };
}

function chained<Planned, Link>(all: readonly Planned[], link: (planned: Planned, previous?: Link) => Link): Link[] {
  const chain: Link[] = [];
  for (const planned of all) chain.push(link(planned, chain.at(-1)));
  return chain;
}

/** The artifacts share the manifest, assignment and policy objects, but each has its own lists. */
export function link(scenario: Scenario): LinkedRequest {
  const { context, manifest, lastSeen } = scenario;
  const campaigns = chained<PlannedCampaign, Campaign>(scenario.campaigns, (planned, previous) =>
    linkCampaign(scenario, planned, previous),
  );
  const statement = linkStatement(scenario, campaigns);
  const status = chained<PlannedStatus, StatusEntry>(scenario.status, (planned, previous) =>
    statusEntry(context.statusAuthorities, statement, planned, previous),
  );
  return {
    bundle: {
      ...{ manifest, campaigns, statement, status },
      results: campaigns.flatMap(({ results }) => results),
      resolutions: scenario.resolutions.map((planned) => {
        const { id: resolver, signatures } = signerOf(context.resolvers);
        return { type: "resolution", ...planned, resolver, signatures, tenant: context.tenant };
      }),
      measurement: linkMeasurement(scenario),
    },
    context: { ...context, lastSeen: lastSeen === undefined ? undefined : status[lastSeen] },
  };
}
