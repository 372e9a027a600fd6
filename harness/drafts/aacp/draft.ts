// The Autonomous Agent Certification Protocol: its operations, and how their replies are read.

import { isDeepStrictEqual } from "node:util";
import { decodeJwt } from "jose/jwt/decode";
import type { BuildContext } from "../../engine/case.ts";
import { type Answer, type Draft, type Operation, publishedSchemas } from "../../engine/draft.ts";
import { publishedRequirements } from "../../engine/ledger.ts";
import { UsageError } from "../../usage-error.ts";
import { UNREGISTERED } from "./issue/hosted/needs.ts";
import { registryProblem } from "./issue/hosted/registry.ts";
import type { AuthorizeReply, DigestReply, IssueReply, IssueRequest, VerifyReply } from "./messages.ts";

const REFUSED = "refused";
const VERIFIER_FEATURES = ["status-list", "max-age"];

const refusal = (reply: object): Answer => ({ answer: REFUSED, reason: (reply as { refused: string }).refused });

const operation = (name: string) => ({ name, schemas: publishedSchemas(name), refusals: [REFUSED] });

const VERIFY: Operation = {
  ...operation("aacp.verify"),
  features: VERIFIER_FEATURES,
  algorithms: ({ algorithms }) => algorithms,
  answers: ["accepted", REFUSED],
  read: ({ accepted, reason }: VerifyReply) => ({ answer: accepted ? "accepted" : REFUSED, reason }),
};

const AUTHORIZE: Operation = {
  ...operation("aacp.authorize"),
  features: VERIFIER_FEATURES,
  algorithms: ({ algorithms }) => algorithms,
  answers: ["granted", REFUSED],
  read: ({ granted, reason }: AuthorizeReply) => ({ answer: granted ? "granted" : REFUSED, reason }),
};

/** RFC 6920 leaves the authority and the query out of a comparison. */
function bareNi(name: string): string {
  return name.replace(/^ni:\/\/[^/?#]*(\/[^?]*)(\?.*)?$/i, "ni://$1");
}

const DIGEST: Operation = {
  ...operation("aacp.digest"),
  wrongRefusal: "SUITE-MANIFEST-TEXT",
  answers: {
    test: (answer) => answer === REFUSED || /^ni:\/\/\/sha-256;[\w-]{43}$/.test(answer),
    description: `"${REFUSED}" or a digest, as in ni:///sha-256;…`,
  },
  read: (reply: DigestReply) =>
    "digest" in reply && typeof reply.digest === "string"
      ? { answer: reply.digest === REFUSED ? JSON.stringify(reply.digest) : bareNi(reply.digest) }
      : refusal(reply),
};

/** The audits check everything else about a credential. */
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

const ISSUE: Operation = {
  ...operation("aacp.issue"),
  requires: ["issuer"],
  algorithms: ({ issuerKeys }) => issuerKeys,
  answers: ["issued", REFUSED],
  read: (reply: IssueReply, { certifiable }) =>
    "credential" in reply && typeof reply.credential === "string"
      ? { answer: "issued", overreach: overreachOf(reply.credential, certifiable) }
      : refusal(reply),
  // A case from a vector file brings its own profile, which a hosted issuer is right to refuse.
  check: (request: IssueRequest, { profiles }) =>
    profiles?.every((profile) => !isDeepStrictEqual(profile, request.profile)) ? UNREGISTERED : undefined,
};

/** The cases take their wrong names from this domain. */
const FOREIGN = /(?<![\w-])other\.example(?![\w.-])/;

function checkWorld({ world, fixed, algorithms, features }: BuildContext): void {
  if (!world) return;
  const [foreign] = Object.entries(world).find(([, name]) => typeof name === "string" && FOREIGN.test(name)) ?? [];
  if (foreign)
    throw new UsageError(`The world's \`${foreign}\` is at other.example, which the cases use for wrong names.`);
  if (fixed.length === 0) {
    throw new UsageError(
      '--world is for an adapter that declares what it cannot vary, as in `"fixed": ["trust", "require"]`. This one takes its whole world from each request.',
    );
  }
  if (world.maxAge && !features.includes("max-age"))
    throw new UsageError("The world has a `maxAge`, but the adapter does not declare the feature max-age.");
  const missing = algorithms.find((algorithm) => !world.keys.some(({ alg }) => alg === algorithm));
  if (missing)
    throw new UsageError(`The target declares ${missing}, but the world has no key for it; see setup --algorithm.`);
}

export const AACP: Draft = {
  name: "AACP",
  document: "draft-levi-agent-certification",
  revisions: ["00"],
  requirements: () => publishedRequirements("AACP"),
  operations: [VERIFY, AUTHORIZE, DIGEST, ISSUE],
  models: ["certification"],
  schemas: async () => ({
    ...(await import("./messages.ts")).AACP_SCHEMAS,
    "credential-policy": (await import("./policy.ts")).CredentialPolicy,
    gateway: (await import("./gateway/schema.ts")).GatewayFile,
  }),
  checkDescription: ({ issuer }) => registryProblem(issuer?.profiles ?? []),
  checkContext: checkWorld,
  load: async ({ operations }) => (await import("./tests.ts")).loadTests(operations),
  exchange: async () => (await import("./exchange/script.ts")).CREDENTIAL_EXCHANGE,
};
