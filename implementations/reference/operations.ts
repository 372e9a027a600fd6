// The protocol's AACP operations, which translate each request into the library's options.
import { randomUUID } from "node:crypto";
import type {
  AuthorizeReply,
  AuthorizeRequest,
  DigestReply,
  DigestRequest,
  IssueReply,
  IssueRequest,
  VerifyReply,
  VerifyRequest,
} from "../../harness/drafts/aacp/messages.ts";
import { isAlgorithm } from "./aacp/algorithms.ts";
import type * as library from "./aacp/index.ts";
import {
  AacpError,
  type AuthorizeOptions,
  createStatusList,
  type IssueOptions,
  type Submission,
  type VerifyOptions,
} from "./aacp/index.ts";
import { TEST_ONLY_KEYS } from "./test-only-keys.ts";

export const ISSUER = "https://reference-issuer.example.org";

export function verifyOptionsFor(request: VerifyRequest): VerifyOptions {
  const { now, agent, trust, require: required, runtime, statusLists } = request;
  return {
    issuers: trust.issuers,
    // A request may permit more than the library can verify.
    algorithms: trust.algorithms.filter(isAlgorithm),
    audience: trust.audience,
    agent,
    profile: required.profile,
    profileVersion: required.minVersion,
    capability: required.capability,
    highRisk: required.highRisk,
    runtime,
    runtimeSources: trust.runtimeSources,
    maxAge: trust.maxAge,
    getStatusList: (uri) => statusLists[uri],
    clock: () => now,
  };
}

export function authorizeOptionsFor(request: AuthorizeRequest): AuthorizeOptions {
  return {
    ...verifyOptionsFor(request),
    operation: request.operation,
    isPermitted: ({ agent, operation }) =>
      request.grants.some((grant) => grant.agent === agent && grant.operation === operation),
  };
}

export function issueOptionsFor({ now, agent, audience, algorithm = "ES256" }: IssueRequest): IssueOptions {
  return {
    issuer: ISSUER,
    key: TEST_ONLY_KEYS[algorithm],
    agent,
    audience,
    // The adapter keeps no state, so each credential gets its own list. That way no two credentials share an entry.
    status: { uri: `${ISSUER}/status/${randomUUID()}`, idx: 0 },
    clock: () => now,
  };
}

export type Library = Pick<
  typeof library,
  "verifyCredential" | "authorizeOperation" | "digestManifest" | "issueCredential"
>;

/** The protocol's `aacp` operations over the library's four entry points. */
export function aacpOperations({ verifyCredential, authorizeOperation, digestManifest, issueCredential }: Library) {
  return {
    async verify(request: VerifyRequest): Promise<VerifyReply> {
      try {
        await verifyCredential(request.credential, verifyOptionsFor(request));
        return { accepted: true };
      } catch (error) {
        return { accepted: false, reason: reasonFor(error) };
      }
    },

    async authorize(request: AuthorizeRequest): Promise<AuthorizeReply> {
      try {
        await authorizeOperation(request.credential, authorizeOptionsFor(request));
        return { granted: true };
      } catch (error) {
        return { granted: false, reason: reasonFor(error) };
      }
    },

    async digest({ manifest }: DigestRequest): Promise<DigestReply> {
      try {
        return { digest: digestManifest(manifest) };
      } catch (error) {
        return { refused: reasonFor(error) };
      }
    },

    async issue(request: IssueRequest): Promise<IssueReply> {
      const options = issueOptionsFor(request);
      try {
        // The profile may be incomplete. The library validates it.
        const { credential } = await issueCredential(request as Submission, options);
        return { credential, statusLists: await statusListsFor(options) };
      } catch (error) {
        return { refused: reasonFor(error) };
      }
    },
  };
}

/** Rethrows any other error, so that it cannot be confused with a refusal. */
function reasonFor(error: unknown): string {
  if (!(error instanceof AacpError)) throw error;
  return `${error.code}: ${error.message}`;
}

async function statusListsFor({ status, key, clock }: IssueOptions): Promise<Record<string, string>> {
  if (!status) return {};
  return { [status.uri]: await createStatusList({ uri: status.uri, size: status.idx + 1 }).sign({ key, clock }) };
}
