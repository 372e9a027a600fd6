// The protocol's AACP operations, which translate each request into the library's options.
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
import { AacpError, type AuthorizeOptions, type Submission, type VerifyOptions } from "./aacp/index.ts";
import { signingOptionsFor, statusEntries } from "./signing.ts";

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

export type Library = Pick<
  typeof library,
  "verifyCredential" | "authorizeOperation" | "digestManifest" | "issueCredential"
>;

/** The protocol's `aacp` operations over the library's four entry points. */
export function aacpOperations({ verifyCredential, authorizeOperation, digestManifest, issueCredential }: Library) {
  const nextStatusEntry = statusEntries(`${ISSUER}/status`);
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
      const { agent, audience } = request;
      const signing = signingOptionsFor(request);
      const { status, list } = nextStatusEntry(signing);
      const options = { ...signing, issuer: ISSUER, agent, audience, status };
      try {
        // The profile may be incomplete. The library validates it.
        const { credential } = await issueCredential(request as Submission, options);
        return { credential, statusLists: { [status.uri]: await list() } };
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
