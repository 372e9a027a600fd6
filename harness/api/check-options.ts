// The types of the arguments of `check`. They must not import any type that needs Node's types.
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
import type { HttpTarget } from "../transport/adapter.ts";

type Replying<Reply> = Reply | { unsupported: string } | Promise<Reply | { unsupported: string }>;
type LifecycleCall = "open" | "qualify" | "admit" | "invoke" | "recall" | "restart" | "close";

/** What an adapter module exports. It must have the operations that `describe` lists. */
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

/**
 * Where the implementation is. An `adapter` is called in this process, so an endless loop or an exit in it also stops
 * your tests. The others work as on the command line.
 */
export type CheckTarget = { adapter: AdapterModule } | { module: string } | HttpTarget | { command: string };

/** Each option works like the flag of `run` with the same name. */
export interface CheckOptions {
  edition?: string;
  only?: string[];
  skip?: string[];
  binding?: string;
  bindingModules?: string[];
  vectors?: string[];
  seed?: string;
  runs?: number;
  traces?: "default" | "all";
  heavy?: boolean;
  timeout?: number;
  concurrency?: number;
}
