import type { AqsStep } from "../../change.ts";
import { party, testKey } from "../../scenario.ts";
import { type Artifact, type Party, ROLES, type Role, type Signature, type World } from "../../world.ts";
import { at, roleOf, type Target } from "../targets.ts";
import { edited, linked, planned } from "./edits.ts";

export const OUTSIDER = party("https://outsider.example/signer", "outsider");

/** The signatures of a party's keys at these places. */
export const keysOf = ({ keys }: Party, ...places: number[]): Signature[] =>
  places.map((place) => ({ ...at(keys, place) }));

/** `signatures` is given the pinned parties of the artifact's role. */
export const signed = (target: Target, signatures: (parties: Party[], world: World) => Signature[]): AqsStep =>
  linked((world) => {
    const artifact = target(world);
    artifact.signatures = signatures(world.context[roleOf(artifact)], world);
  });

/** Changes the name that an artifact gives its signer, and not the signatures. */
export const naming = (target: Target, name: (parties: Party[], world: World) => string): AqsStep =>
  linked((world) => {
    const artifact = target(world);
    const id = name(world.context[roleOf(artifact)], world);
    for (const member of ["evaluator", "issuer", "authority", "resolver", "measurer"])
      if (member in artifact) Object.assign(artifact, { [member]: id });
  });

/** The artifact names that party, and has the signature of its first key. */
export const madeBy = (target: Target, signer: (parties: Party[], world: World) => Party): AqsStep =>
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
  planned(({ context }) => {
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
