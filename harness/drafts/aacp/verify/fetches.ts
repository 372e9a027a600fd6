// Shows what a verifier fetches for a credential that it must refuse. Every URL points to the suite's status server.
import { fixedCases } from "../../../engine/build.ts";
import type { CaseDefinition, CaseInfo } from "../../../engine/case.ts";
import type { Replay, Session } from "../../../engine/draft.ts";
import { type Judgement, judgeNoAnswer, resultOf } from "../../../engine/judge.ts";
import { planner, type Skip } from "../../../engine/plan.ts";
import { send } from "../../../engine/send.ts";
import { decodeToken } from "../../../jose/decode.ts";
import type { VerifyRequest } from "../messages.ts";
import { VERIFY_ENCODER } from "./encoder.ts";
import { HOUR } from "./scenario.ts";
import { validStatus } from "./status.ts";
import { credential, defect, header, issued, issuedWithKey } from "./steps.ts";

const KEY_URLS = ["jku", "x5u"];

const changes = [
  defect(
    "list-of-forged",
    "TSL-FETCH",
    "An untrusted key signs a credential, so its status list is not fetched",
    credential.signedBy("stranger"),
  ),
  defect(
    "list-of-expired",
    "TSL-FETCH",
    "A credential expired two hours ago, so its status list is not fetched",
    issued(({ now }) => ({ exp: now - 2 * HOUR })),
  ),
  ...KEY_URLS.map((name) =>
    defect(
      name,
      "BCP-HEADER-LOOKUPS",
      `An untrusted key signs a credential, whose \`${name}\` is not followed`,
      issuedWithKey("stranger"),
      header(name, ({ status }) => `${status.uri}/${name}`),
    ),
  ),
];

const [control, ...probes] = fixedCases(VERIFY_ENCODER, [
  { name: "fetch", groups: [{ twin: validStatus, changes }] },
]) as [CaseDefinition, ...CaseDefinition[]];

/** The URL that a case is about: that of its key if it has one, and otherwise that of its list. */
function urlIn({ credential: token, statusLists }: VerifyRequest): string {
  const members = decodeToken(token).header.members ?? {};
  return String(KEY_URLS.map((name) => members[name]).find(Boolean) ?? Object.keys(statusLists)[0]);
}

/** Sends a case. Returns its request, or what to report if it got no answer. */
async function present(definition: CaseDefinition, session: Session) {
  const planned = planner(session)(definition);
  if ("skip" in planned) return { unanswered: planned.skip };
  const { reading, vector } = await send(planned, session.adapter);
  return "answer" in reading ? { request: vector.request as VerifyRequest } : { unanswered: judgeNoAnswer(reading) };
}

const NO_SERVER: Skip = { cause: "feature", detail: "needs --status-listen" };
const NEVER_FETCHES: Skip = { cause: "unused", detail: "the list of a valid credential was not fetched either" };

/** Whether the credential is refused is left to the fixed cases. */
async function judgeFetches(probe: CaseDefinition, session: Session): Promise<Judgement | Skip> {
  const { wasRequested } = session;
  if (!wasRequested) return NO_SERVER;
  const tried = await present(probe, session);
  if (!tried.request) return tried.unanswered;
  // The valid credential comes second, which gives time to a fetch that the verifier did not wait for.
  const valid = await present(control, session);
  const url = urlIn(tried.request);
  if (wasRequested(url)) return { outcome: "warn", detail: `It fetched ${url}.`, request: { ...tried.request } };
  if (!valid.request) return valid.unanswered;
  return wasRequested(urlIn(valid.request)) ? { outcome: "pass" } : NEVER_FETCHES;
}

const infoOf = ({ id, operation, description, requirements, needs }: CaseDefinition): CaseInfo => ({
  ...{ id, operation, description, requirements, needs },
});

export const FETCH_REPLAYS: readonly Replay[] = probes.map((probe) => ({
  operation: probe.operation,
  sends: "this credential and then a valid one, and watches the server of --status-listen",
  cases: [infoOf(probe)],
  run: async (session) => [resultOf(infoOf(probe), await judgeFetches(probe, session))],
}));
