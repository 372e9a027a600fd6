import { decodeJwt } from "jose/jwt/decode";
import type { AuthorizeReply, DigestReply, IssueReply, VerifyReply } from "../drafts/aacp/messages.ts";
import type { Binding } from "../drafts/aqs/bindings/binding.ts";
import { TOOLS } from "../drafts/aqs/bindings/tools.ts";
import type { LifecycleReply, QualifyReply, StatementReply } from "../drafts/aqs/messages.ts";
import { AQS_RESULTS, type Operation } from "../protocol/names.ts";
import type { Expectation } from "../protocol/vector.ts";

export interface Answer {
  answer: string;
  reason?: string;
  /** Why the reply is wrong even if its answer is among those expected. */
  overreach?: string;
}

/** What the runner must know of an operation. */
interface Rules {
  /** The optional parts that have cases of this operation. */
  features: readonly string[];
  /** The answers that turn an input away. */
  refusals: readonly string[];
  isAnswer(answer: string): boolean;
  answersInWords: string;
  /** From a reply that keeps to its schema. */
  read(reply: never, expect: Expectation, binding?: Binding): Answer;
}

const REFUSED = "refused";

/** A statement that has no closed result, or cannot be read. The audits say what is wrong with it. */
const UNCLEAR = "unclear";

function oneOf(answers: readonly string[]) {
  return {
    isAnswer: (answer: string) => answers.includes(answer),
    answersInWords: answers.map((answer) => `"${answer}"`).join(" or "),
  };
}

const refusedOr = (success: string) => ({ refusals: [REFUSED], ...oneOf([success, REFUSED]) });

function resultOf(statement: unknown, binding: Binding | undefined): string {
  try {
    const result = binding?.issuing?.decode(statement, [], TOOLS).result;
    return result === "QUALIFIED" || result === "NOT_QUALIFIED" ? result : UNCLEAR;
  } catch {
    return UNCLEAR;
  }
}

/** RFC 6920 leaves the authority and the query out of a comparison. */
function bareNi(name: string): string {
  return name.replace(/^ni:\/\/[^/?#]*(\/[^?]*)(\?.*)?$/i, "ni://$1");
}

/** Whatever else is wrong with a credential is left to the audits. */
function overreachOf(credential: string, certifiable: readonly string[] | undefined): string | undefined {
  let certified: unknown[];
  try {
    certified = [decodeJwt(credential).aacp_capabilities ?? []].flat();
  } catch {
    return undefined;
  }
  const failed = certified.find((name) => typeof name === "string" && certifiable?.includes(name) === false);
  return failed === undefined ? undefined : `The credential certifies ${failed}, which did not pass.`;
}

const VERIFIER_FEATURES = ["status-list", "max-age"];

export const OPERATION_RULES: Record<Operation, Rules> = {
  "aacp.verify": {
    features: VERIFIER_FEATURES,
    ...refusedOr("accepted"),
    read: ({ accepted, reason }: VerifyReply) => ({ answer: accepted ? "accepted" : REFUSED, reason }),
  },
  "aacp.authorize": {
    features: VERIFIER_FEATURES,
    ...refusedOr("granted"),
    read: ({ granted, reason }: AuthorizeReply) => ({ answer: granted ? "granted" : REFUSED, reason }),
  },
  "aacp.digest": {
    features: [],
    refusals: [REFUSED],
    isAnswer: (answer) => answer === REFUSED || /^ni:\/\/\/sha-256;[\w-]{43}$/.test(answer),
    answersInWords: `"${REFUSED}" or a digest, as in ni:///sha-256;…`,
    read: (reply: DigestReply) =>
      "digest" in reply && typeof reply.digest === "string"
        ? { answer: reply.digest === REFUSED ? JSON.stringify(reply.digest) : bareNi(reply.digest) }
        : refusal(reply),
  },
  "aacp.issue": {
    features: [],
    ...refusedOr("issued"),
    read: (reply: IssueReply, { certifiable }) =>
      "credential" in reply && typeof reply.credential === "string"
        ? { answer: "issued", overreach: overreachOf(reply.credential, certifiable) }
        : refusal(reply),
  },
  "aqs.verify": {
    features: [],
    refusals: ["NOT_QUALIFIED", "INDETERMINATE"],
    ...oneOf(AQS_RESULTS),
    read: ({ result, reason }: QualifyReply) => ({ answer: result, reason }),
  },
  "lifecycle.admit": {
    features: ["durable"],
    ...refusedOr("admitted"),
    read: ({ admitted, reason }: LifecycleReply<"admit">) => ({ answer: admitted ? "admitted" : REFUSED, reason }),
  },
  "aqs.issue": {
    features: [],
    refusals: ["NOT_QUALIFIED", REFUSED, UNCLEAR],
    ...oneOf(["QUALIFIED", "NOT_QUALIFIED", REFUSED, UNCLEAR]),
    read: (reply: StatementReply, _, binding) =>
      "statement" in reply ? { answer: resultOf(reply.statement, binding) } : refusal(reply),
  },
};

function refusal(reply: object): Answer {
  return { answer: REFUSED, reason: (reply as { refused: string }).refused };
}
