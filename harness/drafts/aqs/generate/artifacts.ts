// Finds artifacts and their signers in a request of any size.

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
import { at, roleOf, type Selector, theMeasurement, theStatement } from "../verify/selectors.ts";
import { edited, onLinked } from "../verify/steps.ts";
import { wholeBundle } from "../verify/terms.ts";
import { type AqsDependentMutation, given, nth } from "./mutations.ts";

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

/** The roles that sign something in every bundle. */
export const REQUIRED_ROLES = ROLES.filter((role) => role !== "resolvers");

export const anyRole = (context: AqsContext) =>
  fc.constantFrom<Role>(...REQUIRED_ROLES, ...given<Role>(context, "alias-resolution", "resolvers"));

export function ofType({ bundle }: LinkedRequest, type: Artifact["type"]): Artifact[] {
  const { results, campaigns, statement, status, resolutions, measurement } = bundle;
  const all = [...results, ...campaigns, statement, ...status, ...resolutions, measurement];
  return all.filter((artifact): artifact is Artifact => artifact?.type === type);
}

export interface ChosenArtifact {
  selector: Selector;
  description: string;
}

/** Chooses an artifact, optionally of one role. The type is drawn first, because most artifacts are test results. */
export const anyArtifact = fc
  .tuple(anyIndex, anyIndex)
  .map(([typeAt, index]) => (twin: LinkedRequest, role?: Role): ChosenArtifact => {
    const isCandidate = (artifact: Artifact) => role === undefined || roleOf(artifact) === role;
    const type = pick(
      TYPES.filter((each) => ofType(twin, each).some(isCandidate)),
      typeAt,
    );
    return {
      selector: (linked) => pick(ofType(linked, type), index),
      description: nth(NOUNS[type], ofType(twin, type), index),
    };
  });

const hasKeyOf = ({ keys }: Party, signature: Signature) => keys.some(({ key }) => key.id === signature.key.id);

/** The pinned party that signed the artifact, at whatever position it is in its role's list. */
export function signerOf({ context }: LinkedRequest, artifact: Artifact): Party {
  const signed = (party: Party) => artifact.signatures.some((signature) => hasKeyOf(party, signature));
  return at(context[roleOf(artifact)].filter(signed), 0);
}

/**
 * Replaces one of the signatures that count. A generated artifact has exactly as many of those as the threshold
 * requires.
 */
export const replaceSignature = (
  selector: Selector,
  index: number,
  replacements: (old: Signature, signer: Party, linked: LinkedRequest) => Signature[],
): AqsStep =>
  onLinked((linked) => {
    const artifact = selector(linked);
    const signer = signerOf(linked, artifact);
    const old = pick(
      artifact.signatures.filter((signature) => hasKeyOf(signer, signature)),
      index,
    );
    artifact.signatures = artifact.signatures.flatMap((each) =>
      each === old ? replacements(old, signer, linked) : each,
    );
  });

// The artifacts that name a tenant and an assignment.

type Terms = Pick<Context, "tenant" | "assignment">;

interface Location {
  /** The subject and verb of a clause, such as "the statement is". */
  description(twin: LinkedRequest): string;
  in(linked: LinkedRequest): Terms | Terms[];
}

const always = (description: string, find: Location["in"]) =>
  fc.constant<Location>({ description: () => description, in: find });

export const LOCATIONS = {
  bundle: always("the whole bundle is", wholeBundle),
  statement: always("the statement is", theStatement),
  measurement: always("the measurement is", theMeasurement),
  campaign: anyIndex.map(
    (index): Location => ({
      description: ({ bundle }) => `${nth("campaign", bundle.campaigns, index)} is`,
      in: ({ bundle }) => pick(bundle.campaigns, index),
    }),
  ),
};

/** Derives other terms from the context's. The description completes "It is for …". */
export type OtherTerms = (own: Terms) => { description: string; terms: Partial<Terms> };

export function withOtherTerms(locations: Arbitrary<Location>, others: Arbitrary<OtherTerms>): AqsStep {
  const changes = fc.tuple(locations, others).map(
    ([location, other]): AqsDependentMutation =>
      (twin) => {
        const { description, terms } = other(twin.context);
        return mutation(`${location.description(twin)} for ${description}`, edited(location.in, terms));
      },
  );
  return { draw: () => mutations(changes) };
}
