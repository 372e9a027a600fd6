import type { LinkedRequest, StatusEntry } from "../../../linked-request.ts";
import { HOUR } from "../../../scenario.ts";
import type { ByteCase } from "../../binding.ts";
import { type Members, rfc3339 } from "../format.ts";
import { type CaseEdits, defect, either, FORM, OTHER_DIGEST, required, setting, variation } from "./byte-case.ts";

const headOf = ({ bundle }: LinkedRequest) => required(bundle.status.at(-1));

const observing = (members: (linked: LinkedRequest) => Members): CaseEdits => ({
  written: ({ bundle }, linked) =>
    void Object.assign(required(bundle.qualification_status_observation), members(linked)),
});

export const STATUS: readonly ByteCase[] = [
  defect(
    "observation-other-head",
    FORM,
    "The observation names an entry other than the last",
    observing(() => ({ head_payload_digest: OTHER_DIGEST })),
  ),
  defect(
    "observation-later-sequence",
    "AQS-STATUS-ROLLBACK",
    "The observation has a higher sequence number than the last entry",
    observing((linked) => ({ sequence: headOf(linked).sequence + 1 })),
  ),
  defect(
    "observation-other-authority",
    FORM,
    "The observation names an authority that is not pinned",
    observing(() => ({ authority_id: "https://status.example.net/signer" })),
  ),
  defect(
    "observation-in-future",
    "BINDING-TIME-ORDER",
    "The observation is dated an hour from now",
    observing(({ context }) => ({ observed_at: rfc3339(context.now + HOUR) })),
  ),
  defect(
    "observation-before-entry",
    FORM,
    "The observation is dated an hour before the entry that it names",
    observing((linked) => ({ observed_at: rfc3339(headOf(linked).issuedAt - HOUR) })),
  ),
  defect(
    "observation-missing",
    ["BINDING-FORM", "AQS-STATUS-MISSING"],
    "The bundle has a status chain and no observation",
    {
      written: ({ bundle }) => {
        bundle.qualification_status_observation = undefined;
      },
    },
  ),
  variation(
    "observation-after-entry",
    "The last entry is observed an hour after it was issued",
    observing((linked) => ({ observed_at: rfc3339(headOf(linked).issuedAt + HOUR) })),
  ),
  defect(
    "valid-until-passed",
    ["BINDING-TIME-LIMITS", "AQS-STATUS-STALE"],
    "The last entry is past its `valid_until`, but not past its next update",
    {
      members: {
        qualification_status: (members, entry) => {
          members.valid_until = rfc3339((entry as StatusEntry).issuedAt + HOUR);
        },
      },
    },
  ),
  defect(
    "status-other-assignment",
    FORM,
    "The status entries name this statement and another assignment",
    setting("qualification_status", { assignment_digest: OTHER_DIGEST }),
  ),
  ...[["manifest", "candidate_manifest_digest"] as const, ["policy", "qualification_policy_digest"] as const].map(
    ([name, member]) =>
      defect(
        `status-other-${name}`,
        FORM,
        `The status entries name this statement and another ${name}`,
        setting("qualification_status", { [member]: OTHER_DIGEST }),
      ),
  ),
  either(
    "earlier-entry-expired",
    "The first status entry says EXPIRED, and the last QUALIFIED",
    "The format lets any state follow any other, and the draft lets a relying party treat an ended qualification as final.",
    {
      linked: ({ bundle }) => {
        required(bundle.status[0]).state = "SUPERSEDED";
      },
    },
  ),
];
