// The form of the statement: its subjects, type and result. Also unknown types and members in any artifact.

import { type AqsFamily, type AqsStep, defect, variation } from "../encoder.ts";
import type { SubjectRole } from "../linked-request.ts";
import { at, campaignAt, SIGNED_KINDS, statusAt, theStatement } from "./selectors.ts";
import {
  edited,
  indeterminate,
  keysOf,
  needs,
  ofUnknownType,
  onLinked,
  VALID,
  validBundle,
  withContext,
  without,
  withUnknownMember,
} from "./steps.ts";

const THREE = "AQS-THREE-SUBJECTS";
const ATTESTATION = "AQS-ATTESTATION-NOT-STATEMENT";
const CRITICAL = "AQS-CRITICAL-MEMBER";
const SUBJECTS = ["manifest", "head", "graph"] as const;

const subjects = (...roles: SubjectRole[]) => edited(theStatement, { subjects: roles });

export const subjectsFamily: AqsFamily = {
  name: "subjects",
  groups: [
    {
      twin: validBundle,
      changes: [
        ...SUBJECTS.flatMap((role, position) => [
          defect(
            `${role}-missing`,
            THREE,
            `The statement lacks its ${role} subject`,
            subjects(...SUBJECTS.toSpliced(position, 1)),
          ),
          defect(
            `${role}-repeated`,
            THREE,
            `The statement has a fourth subject, which repeats the ${role} subject`,
            subjects(...SUBJECTS, role),
          ),
          defect(
            `${role}-displaced`,
            THREE,
            `The statement has three subjects, but one is a duplicate and the ${role} subject is missing`,
            subjects(...SUBJECTS.with(position, at(SUBJECTS, position - 1))),
          ),
          defect(
            `${role}-unknown`,
            THREE,
            `The statement has an unknown subject in place of the ${role}`,
            subjects(...SUBJECTS.map((each) => (each === role ? "other" : each))),
          ),
        ]),
        defect("none", THREE, "The statement has no subjects", subjects()),
        defect(
          "extra-first",
          THREE,
          "An unknown subject comes before the three required ones",
          subjects("other", ...SUBJECTS),
        ),
        defect(
          "extra-last",
          THREE,
          "An unknown subject comes after the three required ones",
          subjects(...SUBJECTS, "other"),
        ),
        variation(
          "rotated",
          VALID,
          "The subjects are in another order",
          needs("free-subject-order"),
          subjects("graph", "manifest", "head"),
        ),
      ],
    },
  ],
};

/** The status chain refers to the campaign too, so that only its type is wrong. */
const campaignAsStatement = (signer: "evaluators" | "issuers"): AqsStep =>
  onLinked((linked) => {
    const offered = { ...campaignAt(-1)(linked), signatures: keysOf(at(linked.context[signer], 0), 0) };
    linked.bundle.statement = offered;
    for (const entry of linked.bundle.status) entry.statement = offered;
  });

const result = (value: string) => [needs("closed-result"), edited(theStatement, { result: value })];

const INVALID_RESULTS = [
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
      twin: validBundle,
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
          "The statement says NOT_QUALIFIED, although the results meet the policy",
          ...result("NOT_QUALIFIED"),
        ),
        ...INVALID_RESULTS.map(([name, value]) =>
          defect(`result-${name}`, "AQS-CLOSED-RESULT", `The statement's result is "${value}"`, ...result(value)),
        ),
      ],
    },
    {
      twin: variation(
        "evaluator-issues",
        VALID,
        "The evaluator is also the pinned issuer",
        withContext(({ evaluators }) => ({ issuers: structuredClone(evaluators) })),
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
      twin: validBundle,
      changes: [
        ...SIGNED_KINDS.flatMap(({ name, description, selector }) => [
          defect(
            `${name}-type`,
            "AQS-FAIL-CLOSED",
            `${description} is of an unknown type`,
            ofUnknownType(selector),
            // The draft leaves the label of a bad status to the relying party.
            name === "status" ? {} : indeterminate,
          ),
          defect(
            `${name}-critical`,
            name === "statement" ? CRITICAL : "BINDING-FORM",
            `${description} has an unknown member that is critical`,
            withUnknownMember(selector, "onlyInRegion", true),
          ),
          variation(
            `${name}-member`,
            VALID,
            `${description} has an unknown member that is not critical`,
            withUnknownMember(selector, "onlyInRegion", false),
          ),
        ]),
        defect(
          "critical-constructor",
          CRITICAL,
          "The statement has a critical member named `constructor`",
          withUnknownMember(theStatement, "constructor", true),
        ),
        defect(
          "critical-of-other-artifact",
          CRITICAL,
          "The statement has a critical member named `sequence`, which only status entries define",
          withUnknownMember(theStatement, "sequence", true),
        ),
        variation(
          "member-authorized",
          VALID,
          "The statement has an unknown member named `authorized`",
          withUnknownMember(theStatement, "authorized", false),
        ),
      ],
    },
  ],
};
