import type {
  AuthorizeReply,
  AuthorizeRequest,
  DigestReply,
  DigestRequest,
  IssueReply,
  IssueRequest,
  VerifyReply,
  VerifyRequest,
} from "../drafts/aacp/messages.ts";
import type {
  LifecycleReply,
  LifecycleRequest,
  QualifyReply,
  QualifyRequest,
  StatementReply,
  StatementRequest,
} from "../drafts/aqs/messages.ts";
import type { Description } from "../protocol/adapter.ts";

type Replying<Reply> = Reply | { unsupported: string } | Promise<Reply | { unsupported: string }>;
type LifecycleCall = "open" | "qualify" | "admit" | "invoke" | "recall" | "restart" | "close";

/** What an adapter module exports. It has the operations that `describe` lists. */
export interface AdapterModule {
  describe: Description | (() => Description | Promise<Description>);
  aacp?: {
    verify?(request: VerifyRequest): Replying<VerifyReply>;
    authorize?(request: AuthorizeRequest): Replying<AuthorizeReply>;
    digest?(request: DigestRequest): Replying<DigestReply>;
    issue?(request: IssueRequest): Replying<IssueReply>;
  };
  aqs?: {
    verify?(request: QualifyRequest): Replying<QualifyReply>;
    issue?(request: StatementRequest): Replying<StatementReply>;
  };
  lifecycle?: { [Call in LifecycleCall]: (request: LifecycleRequest<Call>) => Replying<LifecycleReply<Call>> };
}
