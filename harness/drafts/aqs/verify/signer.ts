import { type AqsFamily, type AqsStep, defect, variation } from "../encoder.ts";
import { type Party, ROLES, type Role } from "../linked-request.ts";
import {
  agreed,
  campaigns,
  keysOf,
  linked,
  madeBy,
  naming,
  needs,
  OUTSIDER,
  plain,
  secondParties,
  signed,
  trusted,
  unfounded,
  VALID,
} from "./steps.ts";
import {
  at,
  campaignAt,
  LOOSE_MATCHES,
  resultAt,
  SIGNED_KINDS,
  type SignedKind,
  statusAt,
  theMeasurement,
  theStatement,
} from "./targets.ts";

const UNACCEPTED = unfounded("ACCEPTED");

/** The role that would gain most by signing for this one. */
const RIVALS: Record<Role, [Role, string]> = {
  evaluators: ["issuers", "issuer"],
  issuers: ["evaluators", "evaluator"],
  statusAuthorities: ["issuers", "issuer"],
  resolvers: ["measurers", "measurer"],
  measurers: ["statusAuthorities", "status authority"],
};

const PARTY_IN_WORDS: Record<Role, string> = {
  evaluators: "evaluator",
  issuers: "issuer",
  statusAuthorities: "authority",
  resolvers: "resolver",
  measurers: "measurer",
};

type Signer = Parameters<typeof madeBy>[1];

/** A campaign's results name its evaluator too. */
const wholeCampaignBy = (place: number, signer: Signer): AqsStep =>
  linked((world, scenario) => {
    const campaign = campaignAt(place)(world);
    for (const artifact of [campaign, ...campaign.results]) madeBy(() => artifact, signer).linked?.(world, scenario);
  });

/** A chain has one authority. */
const wholeChainBy = (signer: Signer): AqsStep =>
  linked((world, scenario) => {
    for (const entry of world.bundle.status) madeBy(() => entry, signer).linked?.(world, scenario);
  });

/** For each role that every bundle needs: all that it signs is made by another party. */
export const TAKEOVERS = [
  {
    name: "evaluator",
    role: "evaluators",
    pin: "AQS-PIN-EVALUATORS",
    inWords: "The campaign and its results are",
    by: (signer: Signer) => wholeCampaignBy(-1, signer),
  },
  {
    name: "issuer",
    role: "issuers",
    pin: "AQS-PIN-ISSUERS",
    inWords: "The statement is",
    by: (signer: Signer) => madeBy(theStatement, signer),
  },
  {
    name: "authority",
    role: "statusAuthorities",
    pin: "AQS-PIN-AUTHORITIES",
    inWords: "The status chain is",
    by: wholeChainBy,
  },
  {
    name: "measurer",
    role: "measurers",
    pin: "AQS-PIN-MEASUREMENT",
    inWords: "The measurement is",
    by: (signer: Signer) => madeBy(theMeasurement, signer),
  },
] as const;

const second = (parties: Party[]) => at(parties, 1);

const keyOfRival = ({ name, inWords, target, role, pin }: SignedKind) => {
  const [rival, rivalInWords] = RIVALS[role];
  return defect(
    `${name}-key-of-other-role`,
    pin,
    `${inWords} names its usual signer, and is signed by the ${rivalInWords}'s key`,
    signed(target, (_, { context }) => keysOf(at(context[rival], 0), 0)),
    UNACCEPTED,
  );
};

export const signer: AqsFamily = {
  name: "signer",
  groups: [
    {
      twin: plain,
      changes: [
        ...TAKEOVERS.flatMap(({ name, role, pin, inWords, by }) => [
          defect(
            `${name}-stranger`,
            pin,
            `${inWords} made by a party that nobody pinned`,
            by(() => OUTSIDER),
            UNACCEPTED,
          ),
          defect(
            `${name}-other-role`,
            pin,
            `${inWords} made by the pinned ${RIVALS[role][1]}`,
            by((_, { context }) => at(context[RIVALS[role][0]], 0)),
            UNACCEPTED,
          ),
          ...ROLES.filter((other) => other !== role && other !== RIVALS[role][0]).map((other) =>
            defect(
              `${name}-is-${PARTY_IN_WORDS[other]}`,
              pin,
              `${inWords} made by the pinned ${PARTY_IN_WORDS[other]}`,
              other === "resolvers" ? needs("alias-resolution") : {},
              by((_, { context }) => at(context[other], 0)),
              UNACCEPTED,
            ),
          ),
          defect(
            `${name}-none-pinned`,
            pin,
            `The relying party pins no ${name}`,
            needs("named-parties"),
            trusted({ [role]: [] }),
            UNACCEPTED,
          ),
          defect(
            `${name}-other-name`,
            pin,
            `${inWords} signed by the pinned key, in a stranger's name`,
            needs("named-parties"),
            by((parties) => ({ ...at(parties, 0), id: OUTSIDER.id })),
          ),
        ]),
        ...SIGNED_KINDS.map(keyOfRival),
        ...LOOSE_MATCHES.map(({ name, description: inWords, of }) =>
          defect(
            `issuer-${name}`,
            "AQS-PIN-ISSUERS",
            `The issuer's name ${inWords}`,
            needs("named-parties"),
            naming(theStatement, (parties) => of(at(parties, 0).id)),
          ),
        ),
        variation(
          "one-party-in-all-roles",
          VALID,
          "The same party is pinned in every role",
          agreed(({ issuers }) => Object.fromEntries(ROLES.map((role) => [role, structuredClone(issuers)]))),
        ),
        variation(
          "one-key-name-in-all-roles",
          VALID,
          "Each role has a different key, all under one name",
          agreed((context) =>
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
        ...TAKEOVERS.map(({ name, inWords, by }) =>
          variation(`${name}-second`, VALID, `${inWords} made by the second pinned ${name}`, by(second)),
        ),
        ...SIGNED_KINDS.map(({ name, inWords, target, pin }) =>
          defect(
            `${name}-key-of-other-party`,
            pin,
            `${inWords} names the first party of its role, and is signed by the second`,
            signed(target, (parties) => keysOf(second(parties), 0)),
          ),
        ),
        defect(
          "earlier-campaign-stranger",
          "AQS-PIN-EVALUATORS",
          "The first of two campaigns is a stranger's, with its results",
          wholeCampaignBy(0, () => OUTSIDER),
          UNACCEPTED,
        ),
        defect(
          "result-of-other-evaluator",
          "AQS-CAMPAIGN-BINDS",
          "One result is by another pinned evaluator than its campaign",
          needs("result-origin"),
          madeBy(resultAt(-1), second),
        ),
        defect(
          "authority-changes",
          "BINDING-STATUS-WHOLE",
          "The last status entry is by another pinned authority than the first",
          madeBy(statusAt(-1), second),
          { facts: ["whole-chain"] },
        ),
      ],
    },
  ],
};
