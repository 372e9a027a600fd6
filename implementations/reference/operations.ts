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
import type * as library from "./aacp/index.ts";
import { AacpError, createStatusList, type IssueOptions, type Submission } from "./aacp/index.ts";
import { authorizeOptionsFor, issueOptionsFor, verifyOptionsFor } from "./requests.ts";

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
        // The profile may lack members; finding that out is the library's job.
        const { credential } = await issueCredential(request as Submission, options);
        return { credential, statusLists: await statusListsFor(options) };
      } catch (error) {
        return { refused: reasonFor(error) };
      }
    },
  };
}

/** Any other error is thrown again, so that it is never taken for a refusal. */
function reasonFor(error: unknown): string {
  if (!(error instanceof AacpError)) throw error;
  return `${error.code}: ${error.message}`;
}

async function statusListsFor({ status, key, clock }: IssueOptions): Promise<Record<string, string>> {
  if (!status) return {};
  return { [status.uri]: await createStatusList({ uri: status.uri, size: status.idx + 1 }).sign({ key, clock }) };
}
