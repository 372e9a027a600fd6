// Artifacts that are signed by the wrong party, or that name the wrong one.

import { type AqsFamily, type AqsStep, defect, variation } from "../encoder.ts";
import { type Party, ROLES, type Role } from "../linked-request.ts";
import {
  AQS_NEAR_MISSES,
  at,
  campaignAt,
  nearMissCites,
  resultAt,
  SIGNED_KINDS,
  type SignedKind,
  statusAt,
  theMeasurement,
  theStatement,
} from "./selectors.ts";
import {
  campaigns,
  inContextOnly,
  keysOf,
  madeBy,
  needs,
  onLinked,
  secondParties,
  signed,
  UNTRUSTED_PARTY,
  unfounded,
  VALID,
  validBundle,
  withContext,
  withSignerName,
} from "./steps.ts";

const NOT_ACCEPTED = unfounded("ACCEPTED");

/** For each role, the other role that would gain most by signing in its place. */
const OTHER_ROLES: Record<Role, [Role, string]> = {
  evaluators: ["issuers", "issuer"],
  issuers: ["evaluators", "evaluator"],
  statusAuthorities: ["issuers", "issuer"],
  resolvers: ["measurers", "measurer"],
  measurers: ["statusAuthorities", "status authority"],
};

const PARTY_NAMES: Record<Role, string> = {
  evaluators: "evaluator",
  issuers: "issuer",
  statusAuthorities: "authority",
  resolvers: "resolver",
  measurers: "measurer",
};

type Signer = Parameters<typeof madeBy>[1];

/** Changes the results too, because they name the campaign's evaluator. */
const wholeCampaignBy = (position: number, signer: Signer): AqsStep =>
  onLinked((linked, scenario) => {
    const campaign = campaignAt(position)(linked);
    for (const artifact of [campaign, ...campaign.results]) madeBy(() => artifact, signer).linked?.(linked, scenario);
  });

/** Changes every entry, because a chain has one authority. */
const wholeChainBy = (signer: Signer): AqsStep =>
  onLinked((linked, scenario) => {
    for (const entry of linked.bundle.status) madeBy(() => entry, signer).linked?.(linked, scenario);
  });

/** For each role that every bundle needs: how to have another party make everything that the role signs. */
export const SIGNER_REPLACEMENTS = [
  {
    name: "evaluator",
    role: "evaluators",
    pinRequirement: "AQS-PIN-EVALUATORS",
    description: "The campaign and its results are",
    by: (signer: Signer) => wholeCampaignBy(-1, signer),
  },
  {
    name: "issuer",
    role: "issuers",
    pinRequirement: "AQS-PIN-ISSUERS",
    description: "The statement is",
    by: (signer: Signer) => madeBy(theStatement, signer),
  },
  {
    name: "authority",
    role: "statusAuthorities",
    pinRequirement: "AQS-PIN-AUTHORITIES",
    description: "The status chain is",
    by: wholeChainBy,
  },
  {
    name: "measurer",
    role: "measurers",
    pinRequirement: "AQS-PIN-MEASUREMENT",
    description: "The measurement is",
    by: (signer: Signer) => madeBy(theMeasurement, signer),
  },
] as const;

const second = (parties: Party[]) => at(parties, 1);

const keyOfOtherRole = ({ name, description, selector, role, pinRequirement }: SignedKind) => {
  const [otherRole, otherRoleName] = OTHER_ROLES[role];
  return defect(
    `${name}-key-of-other-role`,
    pinRequirement,
    `${description} names its usual signer, but is signed by the ${otherRoleName}'s key`,
    signed(selector, (_, { context }) => keysOf(at(context[otherRole], 0), 0)),
    NOT_ACCEPTED,
  );
};

export const signer: AqsFamily = {
  name: "signer",
  groups: [
    {
      twin: validBundle,
      changes: [
        ...SIGNER_REPLACEMENTS.flatMap(({ name, role, pinRequirement, description, by }) => [
          defect(
            `${name}-stranger`,
            pinRequirement,
            `${description} made by a party that is not pinned`,
            by(() => UNTRUSTED_PARTY),
            NOT_ACCEPTED,
          ),
          defect(
            `${name}-other-role`,
            pinRequirement,
            `${description} made by the pinned ${OTHER_ROLES[role][1]}`,
            by((_, { context }) => at(context[OTHER_ROLES[role][0]], 0)),
            NOT_ACCEPTED,
          ),
          ...ROLES.filter((other) => other !== role && other !== OTHER_ROLES[role][0]).map((other) =>
            defect(
              `${name}-is-${PARTY_NAMES[other]}`,
              pinRequirement,
              `${description} made by the pinned ${PARTY_NAMES[other]}`,
              other === "resolvers" ? needs("alias-resolution") : {},
              by((_, { context }) => at(context[other], 0)),
              NOT_ACCEPTED,
            ),
          ),
          defect(
            `${name}-none-pinned`,
            pinRequirement,
            `The relying party pins no ${name}`,
            needs("named-parties"),
            inContextOnly({ [role]: [] }),
            NOT_ACCEPTED,
          ),
          defect(
            `${name}-other-name`,
            pinRequirement,
            `${description} signed by the pinned key, but in the name of an untrusted party`,
            needs("named-parties"),
            by((parties) => ({ ...at(parties, 0), id: UNTRUSTED_PARTY.id })),
          ),
        ]),
        ...SIGNED_KINDS.map(keyOfOtherRole),
        ...AQS_NEAR_MISSES.map(({ name, description, of }) =>
          defect(
            `issuer-${name}`,
            nearMissCites(name, "AQS-PIN-ISSUERS"),
            `The issuer's name ${description}`,
            needs("named-parties"),
            withSignerName(theStatement, (parties) => of(at(parties, 0).id)),
          ),
        ),
        variation(
          "one-party-in-all-roles",
          VALID,
          "The same party is pinned in every role",
          withContext(({ issuers }) => Object.fromEntries(ROLES.map((role) => [role, structuredClone(issuers)]))),
        ),
        variation(
          "one-key-name-in-all-roles",
          VALID,
          "Each role has a different key, and all the keys have the same id",
          withContext((context) =>
            Object.fromEntries(
              ROLES.map((role) => [
                role,
                context[role].map((each) => ({ ...each, keys: each.keys.map(({ key }) => ({ key, keyId: "key-1" })) })),
              ]),
            ),
          ),
        ),
      ],
    },
    {
      twin: variation(
        "two-parties",
        VALID,
        "Each role has two parties, and there are two campaigns",
        secondParties,
        campaigns(2),
      ),
      changes: [
        ...SIGNER_REPLACEMENTS.map(({ name, description, by }) =>
          variation(`${name}-second`, VALID, `${description} made by the second pinned ${name}`, by(second)),
        ),
        ...SIGNED_KINDS.map(({ name, description, selector, pinRequirement }) =>
          defect(
            `${name}-key-of-other-party`,
            ["BINDING-THRESHOLD", pinRequirement],
            `${description} names the first party of its role, but is signed by the second`,
            signed(selector, (parties) => keysOf(second(parties), 0)),
          ),
        ),
        defect(
          "earlier-campaign-stranger",
          "AQS-PIN-EVALUATORS",
          "The first of two campaigns and its results are made by an untrusted party",
          wholeCampaignBy(0, () => UNTRUSTED_PARTY),
          NOT_ACCEPTED,
        ),
        defect(
          "result-of-other-evaluator",
          ["BINDING-RESULTS-DISTINCT", "AQS-CAMPAIGN-BINDS"],
          "One result and its campaign are made by different pinned evaluators",
          needs("result-origin"),
          madeBy(resultAt(-1), second),
        ),
        defect(
          "authority-changes",
          "BINDING-STATUS-WHOLE",
          "The first and last status entries are made by different pinned authorities",
          madeBy(statusAt(-1), second),
          { facts: ["whole-chain"] },
        ),
      ],
    },
  ],
};
