import assert from "node:assert/strict";
import type { IssueRequest } from "../../harness/drafts/aacp/messages.ts";
import type { Profile } from "../../harness/protocol/adapter.ts";
import { VERSION } from "./claims.ts";

// `URL` repairs what RFC 3986 forbids, such as a space or a broken percent-escape.
const isUri = (name: string) => /^[a-z][a-z\d+.-]*:([\w.~:/?#[\]@!$&'()*+,;=-]|%[\da-f]{2})*$/i.test(name);

/** Throws unless the profile has every member that the draft requires. */
export function assertComplete(profile: IssueRequest["profile"]): asserts profile is Profile {
  const { id, version, capabilities, evalSets, environment, criteria, invariants } = profile;
  assert(id && isUri(id), "the profile's id is not a URI");
  assert(version && VERSION.test(version), "malformed profile version");
  assert(capabilities?.length, "the profile has no capability");
  assert(evalSets?.length, "the profile has no eval set");
  assert(
    evalSets.every((set) => set.id && set.digest),
    "an eval set lacks its id or digest",
  );
  assert(environment, "the profile has no environment");
  assert(invariants, "the profile has no list of invariants");
  assert(profile.boundElements?.length, "the profile binds no element");
  assert(profile.invalidatedBy?.length, "the profile does not say what invalidates certification");
  for (const capability of capabilities) {
    assert(isUri(capability.id), "a capability is not a URI");
    const [criterion, ...others] = criteria?.filter((one) => one.capability === capability.id) ?? [];
    assert(criterion?.minSuccessRate !== undefined, "a capability has no required rate");
    assert(others.length === 0, "a capability has several criteria");
  }
}
