// The calls of a history, each with the answers that are right.
import type { BuildContext } from "../../../../engine/case.ts";
import { UsageError } from "../../../../usage-error.ts";
import type { Binding } from "../../bindings/binding.ts";
import { TOOLS } from "../../bindings/tools.ts";
import { linkIn } from "../../encoder.ts";
import { type Context, type LinkedRequest, type ProtectedRequest, ROLES, type State } from "../../linked-request.ts";
import type { QualifyRequest } from "../../messages.ts";
import { type Scenario, validScenario } from "../../scenario.ts";
import { at } from "../../verify/selectors.ts";
import { passing } from "../../verify/steps.ts";

export interface Expected {
  answers: readonly string[];
  /** What any other answer breaks. */
  requirement: string;
  /** The rule that a requirement of the contract serves. It is cited second. */
  related?: string;
  /** Any other answer only warns, and the history continues. */
  warns?: boolean;
  /** A gate may take the request for malformed, so an error counts as a refusal. */
  mayThrow?: boolean;
  /** Of the calls in a crowd that have this mark, all but one must be refused. */
  isRival?: boolean;
  /** Explains a wrong answer. */
  detail?: string;
}

export interface Call extends Expected {
  operation: "qualify" | "admit" | "invoke" | "recall" | "restart";
  members: object;
  description: string;
}

/** Calls that overlap. The first `inFlight` are sent together, and each of the rest when an earlier one returns. */
export interface Crowd {
  calls: readonly Call[];
  inFlight: number;
}

/** Waits for the answers to an earlier step, and is given them. */
export interface Question {
  about: Call | Crowd;
  answers?: readonly string[];
}

/** Its next step is made while the gate works on the last one, so it must ask for any answer that it depends on. */
export type History<Returned = void> = Generator<Call | Crowd | Question, Returned, void>;

export function* answersTo(about: Call | Crowd): History<readonly string[]> {
  const question: Question = { about };
  yield question;
  return question.answers ?? [];
}

/** Sends the calls, and waits for their answers. */
export function* ask(step: Call | Crowd): History<readonly string[]> {
  yield step;
  return yield* answersTo(step);
}

export interface Authorization extends ProtectedRequest {
  tenant: string;
}

export type ActionName = Pick<Authorization, "tenant" | "id">;

/** A request of `aqs.verify`, and the action that its context is for. */
export interface Presentation {
  sealed: QualifyRequest;
  wanted: Authorization;
}

export function presentationOf(sealed: QualifyRequest, { tenant, request }: Context): Presentation {
  return { sealed, wanted: { tenant, id: request.id, action: request.action, resource: request.resource } };
}

export const VERIFIES = "SUITE-GATE-VERIFIES";
export const ID_ONCE = "SUITE-GATE-ID-ONCE";
export const MEMORY = "SUITE-GATE-MEMORY";
export const EXACT = "SUITE-GATE-EXACT-NAMES";
export const NOT_AUTHORIZED = "AQS-NOT-AUTHORIZATION";

export const QUALIFIED: Expected = { answers: ["qualified"], requirement: "SUITE-QUALIFY-VALID" };
export const ADMITTED: Expected = { answers: ["admitted"], requirement: "SUITE-ADMIT-VALID" };
export const refusedUnder = (requirement: string): Expected => ({ answers: ["refused"], requirement });
export const REPEATED: Expected = { ...refusedUnder(ID_ONCE), related: "AQS-ONE-TIME" };
export const ROLLED_BACK: Expected = { ...refusedUnder(MEMORY), related: "AQS-STATUS-ROLLBACK" };
export const FORKED: Expected = { ...refusedUnder(MEMORY), related: "AQS-STATUS-EQUIVOCATION" };
export const orRefused = (accepted: Expected): Expected => ({ ...accepted, answers: [...accepted.answers, "refused"] });

export function qualify(what: string, { sealed, wanted }: Presentation, expected = QUALIFIED): Call {
  const members = { tenant: wanted.tenant, ...sealed };
  return { operation: "qualify", members, description: `qualify ${what}`, ...expected };
}

export function admit(
  what: string,
  { sealed, wanted }: Presentation,
  expected = ADMITTED,
  authorizations: readonly Authorization[] = [wanted],
): Call {
  const { tenant, ...action } = wanted;
  const members = { tenant, ...sealed, action, authorizations };
  return { operation: "admit", members, description: `admit ${what}`, ...expected };
}

export function invoke(what: string, { tenant, id }: ActionName, provider: "succeeds" | "uncertain"): Call {
  const expected = { answers: ["called once"], requirement: "SUITE-INVOKE-ADMITTED" };
  return { operation: "invoke", members: { tenant, id, provider }, description: `invoke ${what}`, ...expected };
}

export function invokeInVain(what: string, name: ActionName, requirement = "AQS-ONE-TIME"): Call {
  return { ...invoke(what, name, "succeeds"), answers: ["not called"], requirement };
}

export function recall(what: string, { tenant, id }: ActionName, state: string, requirement = "SUITE-RECALL"): Call {
  return { operation: "recall", members: { tenant, id }, description: `recall ${what}`, answers: [state], requirement };
}

export const RESTART: Call = {
  ...{ operation: "restart", members: {}, description: "the gate restarts" },
  ...{ answers: ["done"], requirement: "AQS-DURABLE-ADMISSION" },
};

/** Gives the scenario more status entries, a minute apart. Chains with another `branch` differ in each of them. */
export function extended(scenario: Scenario, states: readonly State[], branch = 0): Scenario {
  const head = at(scenario.status, -1);
  const added = states.map((state, index) => ({ ...head, state, issuedAt: head.issuedAt + 60 * (index + 1) + branch }));
  return { ...scenario, status: [...scenario.status, ...added] };
}

/** The gate has no record of this action. */
export function* isUnknown(what: string, name: ActionName, requirement?: string): History {
  yield recall(what, name, "none", requirement);
  yield invokeInVain(what, name, requirement);
}

/** Makes the scenarios of one history. Its name is in every value that a gate might use as a storage key. */
export class Presenter {
  readonly binding: Binding;
  readonly context: BuildContext;
  readonly name: string;

  constructor(binding: Binding, context: BuildContext, name: string) {
    this.binding = binding;
    this.context = context;
    this.name = name;
  }

  /** Statements for different assignments have nothing to do with each other, but share their signed results. */
  scenario(assignment: string | number = "usual"): Scenario {
    const scenario = validScenario(this.context);
    const { context, manifest } = scenario;
    manifest.candidate += `-${this.name}`;
    context.assignment.id += `/${this.name}-${assignment}`;
    for (const party of ROLES.flatMap((role) => context[role])) party.id += `/${this.name}-signer`;
    context.tenant = `https://tenants.example.org/${this.name}/north`;
    context.request.id = `request-${this.name}`;
    return scenario;
  }

  /** The action that a scenario is for, unless it is changed. */
  get usual(): Authorization {
    const { tenant, request } = this.scenario().context;
    return { tenant, ...request };
  }

  /** A valid bundle for this action, with as few signatures as possible. Its assignment covers the `others` too. */
  valid(wanted: Authorization, assignment?: string | number, others: readonly Authorization[] = []): Presentation {
    return this.present(this.smallest(wanted, assignment, others));
  }

  smallest(wanted: Authorization, assignment?: string | number, others: readonly Authorization[] = []): Scenario {
    const scenario = this.scenario(assignment);
    const { context, campaigns, status } = scenario;
    const { tenant, ...request } = wanted;
    const entries = [...others, wanted].map(({ action, resource }) => ({ action, resource }));
    Object.assign(context, { tenant, request, vocabulary: [...new Set(entries.map(({ action }) => action))] });
    context.assignment.scope = [...new Map(entries.map((entry) => [JSON.stringify(entry), entry])).values()];
    context.policy.requiredTests = [...context.policy.mustPass];
    for (const campaign of campaigns) campaign.results = context.policy.mustPass.map((test) => passing(test));
    scenario.status = status.slice(-1);
    return scenario;
  }

  present(scenario: Scenario, edit?: (linked: LinkedRequest) => void): Presentation {
    return this.writing("a valid bundle", () => {
      const linked = linkIn(this.binding, scenario);
      edit?.(linked);
      const { bundle, context } = this.binding.encode(linked, TOOLS);
      return presentationOf({ binding: this.binding.name, bundle, context }, linked.context);
    });
  }

  /** A user's binding may throw, and then the run cannot take place. */
  writing<Written>(what: string, write: () => Written): Written {
    try {
      return write();
    } catch (cause) {
      throw new UsageError(`The binding ${this.binding.name} could not write ${what} for a gate: ${cause}`, { cause });
    }
  }
}
