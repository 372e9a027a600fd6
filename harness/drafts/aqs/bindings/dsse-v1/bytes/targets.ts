import type { Artifact, Campaign, LinkedRequest } from "../../../linked-request.ts";

export type Target = Artifact["type"];

/** Completes "The …". */
export const IN_WORDS: Record<Target, string> = {
  result: "last result",
  campaign: "campaign",
  statement: "statement",
  status: "last status entry",
  resolution: "resolution of an alias",
  measurement: "measurement",
};
export const TARGETS = Object.keys(IN_WORDS) as Target[];

export function present<T>(value: T | undefined): T {
  if (value === undefined) throw new Error("The valid world lacks what this case changes");
  return value;
}

export const headOf = ({ bundle }: LinkedRequest): Campaign => present(bundle.campaigns.at(-1));

/** Turns the model into an alias, which the pinned resolver resolves. */
function resolveModel(world: LinkedRequest): Artifact {
  const { bundle, context } = world;
  const model = present(bundle.measurement?.elements.find(({ kind }) => kind === "model"));
  const alias = "models.example.org/triage:latest";
  bundle.manifest.elements = bundle.manifest.elements.map((element) =>
    element.kind === "model" ? { kind: "model", name: element.name, alias } : element,
  );
  const { id: resolver, keys: signatures } = present(context.resolvers[0]);
  const period = { from: headOf(world).startedAt - 86_400, until: context.now + 86_400 };
  const resolution = {
    type: "resolution",
    tenant: context.tenant,
    resolver,
    signatures,
    alias,
    digest: model.digest,
    ...period,
  } as const;
  bundle.resolutions.push(resolution);
  return resolution;
}

export function pick(world: LinkedRequest, target: Target): Artifact {
  if (target === "resolution") return resolveModel(world);
  const { results, campaigns, statement, status, measurement } = world.bundle;
  const last = { result: results.at(-1), campaign: campaigns.at(-1), statement, status: status.at(-1), measurement };
  return present(last[target]);
}

export const namingCampaign = (id: string) => (world: LinkedRequest) => {
  headOf(world).id = id;
  for (const result of world.bundle.results) result.campaign = id;
};
