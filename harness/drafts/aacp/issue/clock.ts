// Audits of a credential's times, which are as tight on the real clock as on the request's.
import { checkNotAhead } from "../../../engine/clock/audits.ts";
import { decodeToken } from "../../../jose/decode.ts";
import { isFiniteNumber, type JsonObject } from "../../../json.ts";
import type { IssueRequest } from "../messages.ts";
import type { IssuedAudit } from "./audits.ts";

interface IssuedTime extends Pick<IssuedAudit, "description" | "requirements" | "optional"> {
  name: string;
  subject: string;
  /** A time that must not be after the time of issue. */
  timeIn(claims: JsonObject, request: IssueRequest): unknown;
}

const TIMES: readonly IssuedTime[] = [
  {
    name: "iat",
    description: "`iat` is at most 60 s after the call, plus any leeway",
    requirements: ["SUITE-ISSUE-TIMES", "AACP-CLAIM-IAT"],
    subject: "`iat`",
    timeIn: ({ iat }) => iat,
  },
  {
    name: "lifetime",
    description:
      "The lifetime that the profile recommends is counted from at most 60 s after the call, plus any leeway",
    requirements: ["SUITE-RECOMMENDED-LIFETIME"],
    optional: true,
    subject: "`exp` minus the profile's `lifetime`",
    // No valid credential can have a lifetime of zero or less.
    timeIn: ({ exp }, { profile: { lifetime = 0 } }) => lifetime > 0 && isFiniteNumber(exp) && exp - lifetime,
  },
];

export const CLOCK_AUDITS: readonly IssuedAudit[] = TIMES.map(({ name, subject, timeIn, ...info }) => ({
  ...info,
  id: `aacp.issue/clock/${name}`,
  operation: "aacp.issue",
  start: (implementation) => (exchange) => {
    const { request, reply, expect } = exchange;
    if (!("credential" in reply) || !expect.answers.includes("issued")) return undefined;
    const time = timeIn(decodeToken(reply.credential).claims.members ?? {}, request);
    return isFiniteNumber(time)
      ? checkNotAhead({ subject, time, now: request.now }, exchange, implementation)
      : undefined;
  },
}));
