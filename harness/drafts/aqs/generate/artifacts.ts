// Finds artifacts and their signers in a world of any size.

import fc, { type Arbitrary } from "fast-check";
import { anyIndex, pick } from "../../../engine/arbitraries.ts";
import { mutations } from "../../../engine/generate.ts";
import { type AqsContext, type AqsStep, mutation } from "../encoder.ts";
import {
  type Artifact,
  type Context,
  type LinkedRequest,
  type Party,
  ROLES,
  type Role,
  type Signature,
} from "../linked-request.ts";
import { edited, linked } from "../verify/steps.ts";
import { at, roleOf, type Target, theMeasurement, theStatement } from "../verify/targets.ts";
import { wholeBundle } from "../verify/terms.ts";
import { type AqsDependent, given, nth } from "./mutations.ts";

export const NOUNS = {
  statement: "statement",
  measurement: "measurement",
  status: "status entry",
  campaign: "campaign",
  result: "result",
  resolution: "resolution",
} satisfies Record<Artifact["type"], string>;

export const TYPES = Object.keys(NOUNS) as Artifact["type"][];

export const SIGNERS: Record<Role, string> = {
  evaluators: "evaluator",
  issuers: "issuer",
  statusAuthorities: "status authority",
  resolvers: "resolver",
  measurers: "measurer",
};

/** Those that sign in every world. */
export const BUSY_ROLES = ROLES.filter((role) => role !== "resolvers");

export const anyRole = (context: AqsContext) =>
  fc.constantFrom<Role>(...BUSY_ROLES, ...given<Role>(context, "alias-resolution", "resolvers"));

export function ofType({ bundle }: LinkedRequest, type: Artifact["type"]): Artifact[] {
  const { results, campaigns, statement, status, resolutions, measurement } = bundle;
  const all = [...results, ...campaigns, statement, ...status, ...resolutions, measurement];
  return all.filter((artifact): artifact is Artifact => artifact?.type === type);
}

export interface Spot {
  target: Target;
  words: string;
}

/** One artifact, of a role's or of all. Its type is drawn first, so that the results do not crowd out the rest. */
export const spots = fc.tuple(anyIndex, anyIndex).map(([typeAt, index]) => (twin: LinkedRequest, role?: Role): Spot => {
  const isOffered = (artifact: Artifact) => role === undefined || roleOf(artifact) === role;
  const type = pick(
    TYPES.filter((each) => ofType(twin, each).some(isOffered)),
    typeAt,
  );
  return { target: (world) => pick(ofType(world, type), index), words: nth(NOUNS[type], ofType(twin, type), index) };
});

const holds = ({ keys }: Party, signature: Signature) => keys.some(({ key }) => key.id === signature.key.id);

/** The pinned party that signed it, wherever that stands in its role. */
export function signerOf({ context }: LinkedRequest, artifact: Artifact): Party {
  const signed = (party: Party) => artifact.signatures.some((signature) => holds(party, signature));
  return at(context[roleOf(artifact)].filter(signed), 0);
}

/** Replaces one of the signatures that count. A drawn world has just as many of them as the threshold asks for. */
export const inPlaceOfSignature = (
  target: Target,
  index: number,
  replacements: (old: Signature, signer: Party, world: LinkedRequest) => Signature[],
): AqsStep =>
  linked((world) => {
    const artifact = target(world);
    const signer = signerOf(world, artifact);
    const old = pick(
      artifact.signatures.filter((signature) => holds(signer, signature)),
      index,
    );
    artifact.signatures = artifact.signatures.flatMap((each) =>
      each === old ? replacements(old, signer, world) : each,
    );
  });

// The artifacts that name a tenant and an assignment.

export type Terms = Pick<Context, "tenant" | "assignment">;

interface Holder {
  /** With its verb. */
  words(twin: LinkedRequest): string;
  in(world: LinkedRequest): Terms | Terms[];
}

const always = (words: string, find: Holder["in"]) => fc.constant<Holder>({ words: () => words, in: find });

export const HOLDERS = {
  bundle: always("the whole bundle is", wholeBundle),
  statement: always("the statement is", theStatement),
  measurement: always("the measurement is", theMeasurement),
  campaign: anyIndex.map(
    (index): Holder => ({
      words: ({ bundle }) => `${nth("campaign", bundle.campaigns, index)} is`,
      in: ({ bundle }) => pick(bundle.campaigns, index),
    }),
  ),
};

/** From the context's terms to others. Its words complete "It is for …". */
export type OtherTerms = (own: Terms) => { words: string; terms: Partial<Terms> };

export function heldBy(holders: Arbitrary<Holder>, others: Arbitrary<OtherTerms>): AqsStep {
  const changes = fc.tuple(holders, others).map(
    ([holder, other]): AqsDependent =>
      (twin) => {
        const { words, terms } = other(twin.context);
        return mutation(`${holder.words(twin)} for ${words}`, edited(holder.in, terms));
      },
  );
  return { draw: () => mutations(changes) };
}
