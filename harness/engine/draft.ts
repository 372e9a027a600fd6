// What a draft gives the engine. A draft's own module stays quick to load, and loads its tests only for a run.
import type { Schema } from "../files/validate.ts";
import type { Description } from "../protocol/adapter.ts";
import type { Requirement } from "../protocol/ledger.ts";
import type { FormatGap, Result } from "../protocol/report.ts";
import type { Expectation } from "../protocol/vector.ts";
import type { Adapter } from "../transport/adapter.ts";
import type { Audit, Exchange } from "./audit.ts";
import type { BuildContext, CaseDefinition, CaseInfo, Deployment } from "./case.ts";
import type { Declaration } from "./declaration.ts";
import type { Editions } from "./editions.ts";
import type { ExchangeScript } from "./exchange-script.ts";
import type { Property } from "./generate.ts";
import type { Ledger } from "./ledger.ts";

export type { Audit, Exchange };

export interface Draft {
  /** The short name that citations use. */
  name: string;
  /** The name of the Internet-Draft, without a revision. */
  document: string;
  /** The revisions that can be tested, oldest first. An adapter that declares none is tested against the first. */
  revisions: readonly [string, ...string[]];
  requirements(): Requirement[];
  operations: readonly Operation[];
  /** The names of its TLA+ models in `tla/`. */
  models?: readonly string[];
  /** The schemas that `npm run generate` writes to `schemas/`, by name. */
  schemas?(): Promise<Record<string, object>>;
  /** Says what is wrong with the parts of a description that only this draft reads, if anything is. */
  checkDescription?(description: Description): string | undefined;
  /** Throws a `UsageError` if the cases cannot be made for this target. */
  checkContext?(context: BuildContext): void;
  /**
   * Returns the tests of at least these of its operations. `bindingModules` are the paths of the user's own wire
   * formats.
   */
  load(options: {
    operations: readonly string[];
    bindingModules: readonly string[];
    ledger: Ledger;
  }): Promise<DraftTests>;
  /** How its issuers are tried with its verifiers at an interop event. */
  exchange?(): Promise<ExchangeScript>;
}

export interface Operation {
  name: string;
  /** The calls that an adapter must offer together, if there is more than one. */
  calls?: readonly string[];
  /** For some features, one more call that an adapter must then offer. */
  featureCalls?: Readonly<Record<string, string>>;
  /** The members of the adapter's description that must come with this operation. */
  requires?: readonly ("issuer" | "bindings")[];
  /** The optional features that have cases of this operation. */
  features?: readonly string[];
  /** The algorithms that its cases cover, if they depend on what the adapter declares. */
  algorithms?(declared: Declaration): readonly string[];
  schemas: { request: Schema; reply: Schema };
  /** The answers that a vector may expect: a list, or a test together with its description. */
  answers: readonly string[] | { test(answer: string): boolean; description: string };
  /** The answers that reject an input. */
  refusals: readonly string[];
  /** What refusing a valid input breaks, if the cases cite first what another wrong answer breaks. */
  wrongRefusal?: string;
  /** Reads a reply that is valid against its schema. */
  read(reply: never, expect: Expectation, binding?: Binding): Answer;
  /** What every request needs of the target. Returns why that is not met, if it is not. */
  check?(request: never, context: BuildContext): string | undefined;
}

export interface Answer {
  answer: string;
  /** The adapter's own explanation. */
  reason?: string;
  /** Why the reply allows too much, even if its answer is one of those expected. */
  overreach?: string;
}

/** The schemas of an operation, as `schemas/` has them. */
export const publishedSchemas = (call: string) => ({ request: `${call}.request`, reply: `${call}.reply` });

/** A wire format. The engine needs only its name, and passes it on to the operation. */
export interface Binding {
  name: string;
}

/** Everything that produces results. */
export interface Tests {
  /** Each twin comes before the cases that differ from it, and the first case of each scope is its simplest. */
  cases: readonly CaseDefinition[];
  audits: readonly Audit[];
  properties: readonly Property[];
  replays: readonly Replay[];
}

export interface DraftTests extends Partial<Tests> {
  bindings?: readonly Binding[];
  /** Those of the bindings that came from `bindingModules`. */
  userBindings?: readonly Binding[];
  /** What the draft requires and one of its bindings cannot carry. */
  gaps?: readonly FormatGap[];
}

/** Sends sequences of calls, such as the traces of a model. */
export interface Replay {
  operation: string;
  binding?: string;
  /** What `explain` says that it sends, if that is not the traces of a model. */
  sends?: string;
  /** One entry for each result, whichever traces are replayed. */
  cases: readonly CaseInfo[];
  /** Returns a result for each of its cases that is chosen. */
  run(session: Session): Promise<Result[]>;
}

/** What the planner needs to know of the suite and of the target. */
export interface Setting {
  context: BuildContext;
  drafts: readonly Draft[];
  ledger: Ledger;
  operations: readonly Operation[];
  bindings: readonly Binding[];
  /** The simplest case of each scope. A target with fixed members is configured for its request. */
  plainCases: ReadonlyMap<string, CaseDefinition>;
}

/** One run in progress. */
export interface Session extends Setting, Pick<Deployment, "wasRequested"> {
  adapter: Adapter;
  /** The ids of the results that are wanted. */
  chosen: ReadonlySet<string>;
  traces: "default" | "all";
  concurrency: number;
  /** Whether the tests of overlapping calls may exceed `concurrency`. */
  mayOverlap: boolean;
  implementation: Description;
  /** The tests of the run's edition and revisions that the adapter has the operations for, before any filter. */
  applicable: Tests;
  editions: Editions;
  /** A replay that is under review passes each of its calls to this, with or without an answer. */
  observe?(exchange: Exchange | undefined): void;
}

export function operationNamed(name: string, operations: readonly Operation[]): Operation {
  const operation = operations.find((known) => known.name === name);
  if (!operation) throw new Error(`No draft has the operation ${name}.`);
  return operation;
}

/** Whether this answer of the operation rejects its input. */
export function isRefusal(
  { operation, answer = "" }: Pick<Result, "operation" | "answer">,
  operations: readonly Operation[],
): boolean {
  return operations.some(({ name, refusals }) => name === operation && refusals.includes(answer));
}
