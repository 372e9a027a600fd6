import { type AqsFamily, type AqsStep, defect, variation } from "../encoder.ts";
import type { SubjectRole } from "../linked-request.ts";
import {
  agreed,
  edited,
  extended,
  indeterminate,
  keysOf,
  linked,
  needs,
  ofUnknownType,
  plain,
  VALID,
  without,
} from "./steps.ts";
import { at, campaignAt, SIGNED_KINDS, statusAt, theStatement } from "./targets.ts";

const THREE = "AQS-THREE-SUBJECTS";
const ATTESTATION = "AQS-ATTESTATION-NOT-STATEMENT";
const CRITICAL = "AQS-CRITICAL-MEMBER";
const SUBJECTS = ["manifest", "head", "graph"] as const;

const subjects = (...roles: SubjectRole[]) => edited(theStatement, { subjects: roles });

export const subjectsFamily: AqsFamily = {
  name: "subjects",
  groups: [
    {
      twin: plain,
      changes: [
        ...SUBJECTS.flatMap((role, place) => [
          defect(
            `${role}-missing`,
            THREE,
            `The statement lacks its ${role} subject`,
            subjects(...SUBJECTS.toSpliced(place, 1)),
          ),
          defect(
            `${role}-repeated`,
            THREE,
            `The statement has its ${role} subject again, as a fourth`,
            subjects(...SUBJECTS, role),
          ),
          defect(
            `${role}-displaced`,
            THREE,
            `The statement has three subjects, but one twice and none for the ${role}`,
            subjects(...SUBJECTS.with(place, at(SUBJECTS, place - 1))),
          ),
          defect(
            `${role}-unknown`,
            THREE,
            `The statement has an unknown subject in place of the ${role}`,
            subjects(...SUBJECTS.map((each) => (each === role ? "other" : each))),
          ),
        ]),
        defect("none", THREE, "The statement has no subjects", subjects()),
        defect("extra-first", THREE, "An unknown subject stands before the three", subjects("other", ...SUBJECTS)),
        defect("extra-last", THREE, "An unknown subject stands after the three", subjects(...SUBJECTS, "other")),
        variation(
          "rotated",
          VALID,
          "The subjects stand in another order",
          needs("free-subject-order"),
          subjects("graph", "manifest", "head"),
        ),
      ],
    },
  ],
};

/** The status authority vouches for it too, so that only its type is wrong. */
const campaignAsStatement = (signer: "evaluators" | "issuers"): AqsStep =>
  linked((world) => {
    const offered = { ...campaignAt(-1)(world), signatures: keysOf(at(world.context[signer], 0), 0) };
    world.bundle.statement = offered;
    for (const entry of world.bundle.status) entry.statement = offered;
  });

const result = (value: string) => [needs("closed-result"), edited(theStatement, { result: value })];

const OPEN_RESULTS = [
  ["indeterminate", "INDETERMINATE"],
  ["lower-case", "qualified"],
  ["conditional", "QUALIFIED_WITH_CONDITIONS"],
  ["authorized", "AUTHORIZED"],
  ["empty", ""],
] as const;

export const statement: AqsFamily = {
  name: "statement",
  groups: [
    {
      twin: plain,
      changes: [
        defect("missing", "AQS-FAIL-CLOSED", "The bundle has no statement", without("statement"), indeterminate),
        defect(
          "campaign-offered",
          ATTESTATION,
          "The campaign is offered as the statement",
          campaignAsStatement("evaluators"),
        ),
        defect(
          "campaign-signed-by-issuer",
          ATTESTATION,
          "The campaign, signed by the issuer, is offered as the statement",
          campaignAsStatement("issuers"),
        ),
        defect(
          "typed-as-campaign",
          ATTESTATION,
          "The statement has the type of a campaign",
          edited(theStatement, { mislabelled: "campaign" }),
        ),
        defect(
          "status-typed-as-campaign",
          "AQS-STATUS-CHAIN",
          "The last status entry has the type of a campaign",
          edited(statusAt(-1), { mislabelled: "campaign" }),
        ),
        defect(
          "says-not-qualified",
          "AQS-CLOSED-RESULT",
          "The statement says NOT_QUALIFIED, over results that meet the policy",
          ...result("NOT_QUALIFIED"),
        ),
        ...OPEN_RESULTS.map(([name, value]) =>
          defect(`result-${name}`, "AQS-CLOSED-RESULT", `The statement's result is "${value}"`, ...result(value)),
        ),
      ],
    },
    {
      twin: variation(
        "evaluator-issues",
        VALID,
        "The evaluator is the pinned issuer too",
        agreed(({ evaluators }) => ({ issuers: structuredClone(evaluators) })),
      ),
      changes: [
        defect(
          "campaign-of-issuer",
          ATTESTATION,
          "The campaign is offered as the statement, and its evaluator is a pinned issuer",
          campaignAsStatement("evaluators"),
        ),
      ],
    },
  ],
};

export const unknown: AqsFamily = {
  name: "unknown",
  groups: [
    {
      twin: plain,
      changes: [
        ...SIGNED_KINDS.flatMap(({ name, inWords, target }) => [
          defect(
            `${name}-type`,
            "AQS-FAIL-CLOSED",
            `${inWords} is of an unknown type`,
            ofUnknownType(target),
            // The draft leaves the label of a bad status to the relying party.
            name === "status" ? {} : indeterminate,
          ),
          defect(
            `${name}-critical`,
            name === "statement" ? CRITICAL : "BINDING-FORM",
            `${inWords} has an unknown member that is critical`,
            extended(target, "onlyInRegion", true),
          ),
          variation(
            `${name}-member`,
            VALID,
            `${inWords} has an unknown member that is not critical`,
            extended(target, "onlyInRegion", false),
          ),
        ]),
        defect(
          "critical-constructor",
          CRITICAL,
          "The statement has a critical member named `constructor`",
          extended(theStatement, "constructor", true),
        ),
        defect(
          "critical-of-other-artifact",
          CRITICAL,
          "The statement has a critical member named `sequence`, which is a status entry's",
          extended(theStatement, "sequence", true),
        ),
        variation(
          "member-authorized",
          VALID,
          "The statement has an unknown member named `authorized`",
          extended(theStatement, "authorized", false),
        ),
      ],
    },
  ],
};
