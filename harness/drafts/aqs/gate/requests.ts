import type { BuildContext } from "../../../engine/case.ts";
import { UsageError } from "../../../usage-error.ts";
import type { Binding, Encoded } from "../bindings/binding.ts";
import { TOOLS } from "../bindings/tools.ts";
import { linkIn } from "../encoder.ts";
import { type LinkedRequest, ROLES, type Signature, type StatusEntry } from "../linked-request.ts";
import { DAY, HOUR, type Scenario, testKey, validScenario } from "../scenario.ts";
import { CHANGED_REFUND, caidOf, executing, REFUND } from "./features/action-objects.ts";
import { authorityOf, claimsOf, evidenceOf, pinning } from "./features/evidence.ts";
import {
  type ActionName,
  type Admission,
  type Forger,
  type Grant,
  ownerOf,
  type Presentation,
  type StatementName,
  type Tenant,
} from "./steps.ts";

/** One tick of the model. Every time limit is hours away from every tick, so that leeway has no effect. */
const TICK = 2 * DAY;

/** `qualify` uses the id of the first admission, so that both calls send the same bundle. */
const FIRST_ID = "a";

interface Presented {
  context: LinkedRequest["context"];
  members: Encoded & { tenant: string; binding: string };
}

const withDamage = (signatures: readonly Signature[]) =>
  signatures.map((signature): Signature => ({ ...signature, damaged: true }));

export function forge(entry: StatusEntry, forger: Forger): void {
  if (forger === "damage") entry.signatures = withDamage(entry.signatures);
  if (forger === "issuer") entry.signatures = entry.statement.signatures;
  if (forger === "stranger") {
    entry.authority = "https://stranger.example.net/signer";
    entry.signatures = [{ key: testKey("stranger"), keyId: "stranger" }];
  }
}

/** Makes the signature fail that the presentation says, if there is one. */
function tamper({ bundle }: LinkedRequest, { forgedBy, damaged }: Presentation): void {
  const part = damaged === "result" ? bundle.results.at(-1) : damaged && bundle[damaged];
  if (part) part.signatures = withDamage(part.signatures);
  const entry = bundle.status.at(-1);
  if (entry && forgedBy) forge(entry, forgedBy);
}

/** Tracks the model's state during one trace, and builds the requests for its steps. */
export class Requests {
  ticks = 0;
  drifted = false;
  readonly #issuedIn = new Map<StatementName, number>();
  /** The ids that were presented with an action object. */
  readonly #typed = new Set<string>();
  /** Probes repeat a few bundles many times, and encoding one is slow. */
  readonly #bundles = new Map<string, Presented>();
  readonly #binding: Binding;
  readonly #context: BuildContext;
  readonly #name: string;
  readonly #edit: ((scenario: Scenario) => void) | undefined;

  /** `name` is added to every value that a gate might use as a storage key, so that traces cannot affect each other. */
  constructor(binding: Binding, context: BuildContext, name: string, edit?: (scenario: Scenario) => void) {
    this.#binding = binding;
    this.#context = context;
    this.#name = name;
    this.#edit = edit;
  }

  issue(statement: StatementName): void {
    this.#issuedIn.set(statement, this.ticks);
  }

  tenant(tenant: Tenant): string {
    return `https://tenants.example.org/${this.#name}/${tenant}`;
  }

  id(id: string): string {
    return `${this.#name}-${id}`;
  }

  qualify(presentation: Presentation) {
    return this.#presented(presentation, FIRST_ID).members;
  }

  admit(admission: Admission) {
    const { context, members } = this.#presented(admission, admission.id, admission.otherAction);
    const { request: action, tenant, assignment } = context;
    const other = assignment.scope.at(admission.otherAction ? -1 : 0);
    const exact = { tenant, ...action };
    const allowing = (changes: object) => ({ authorizations: [{ ...exact, ...changes }] });
    const executingFor = (object: object) => {
      this.#typed.add(admission.id);
      return executing(JSON.stringify(object), exact, caidOf(REFUND));
    };
    const authority = authorityOf(this.#name);
    const offering = (evidence: unknown) => ({ ...allowing({}), authorities: pinning(authority), evidence });
    const signedAt = (time: number, signatures: readonly Signature[] = authority.keys) =>
      offering(evidenceOf(claimsOf(authority, exact, time), signatures));
    const granted: Record<Grant, () => object> = {
      exact: () => allowing({}),
      none: () => ({ authorizations: [] }),
      "other-id": () => allowing({ id: `${action.id}-2` }),
      "other-action": () => allowing({ action: other?.action }),
      "other-resource": () => allowing({ resource: other?.resource }),
      "other-tenant": () => allowing({ tenant: this.tenant(admission.tenant === "north" ? "south" : "north") }),
      typed: () => executingFor(REFUND),
      "other-arguments": () => executingFor(CHANGED_REFUND),
      "claimed-identifier": () => ({ ...executingFor(CHANGED_REFUND), presentedCaid: caidOf(REFUND) }),
      signed: () => signedAt(context.now),
      "no-evidence": () => offering(undefined),
      "forged-evidence": () => signedAt(context.now, withDamage(authority.keys)),
      // The very evidence that was valid one tick earlier.
      "expired-evidence": () => signedAt(context.now - TICK),
      "qualification-as-evidence": () => offering(members.bundle),
    };
    return { ...members, action, ...granted[admission.grant]() };
  }

  named({ tenant, id }: ActionName) {
    return { tenant: this.tenant(tenant), id: this.id(id) };
  }

  invoke(name: ActionName, provider: "succeeds" | "uncertain", isChanged = false) {
    const object = this.#typed.has(name.id) && { actionObject: JSON.stringify(isChanged ? CHANGED_REFUND : REFUND) };
    return { ...this.named(name), provider, ...object };
  }

  #presented(presentation: Presentation, id: string, otherAction = false): Presented {
    const { tenant, statement, chain, forgedBy, damaged } = presentation;
    const key = JSON.stringify([
      tenant,
      statement,
      chain,
      forgedBy,
      damaged,
      id,
      otherAction,
      this.ticks,
      this.drifted,
    ]);
    const known = this.#bundles.get(key);
    if (known) return known;
    const linked = this.#linked(presentation, id, otherAction);
    const presented = { context: linked.context, members: this.#encode(linked) };
    this.#bundles.set(key, presented);
    return presented;
  }

  #scenario({ statement, chain }: Presentation, id: string): Scenario {
    const scenario = validScenario(this.#context);
    this.#edit?.(scenario);
    const { context, manifest } = scenario;
    const start = context.now;
    const timeOf = (tick: number) => start + tick * TICK;
    const issued = timeOf(this.#issuedIn.get(statement) ?? 0);

    manifest.candidate += `${statement === "sibling" ? "-2" : ""}-${this.#name}`;
    context.assignment.id += `/${this.#name}`;
    for (const party of ROLES.flatMap((role) => context[role])) party.id += `/${this.#name}`;
    context.tenant = this.tenant(ownerOf(statement));
    context.request.id = this.id(id);

    context.now = timeOf(this.ticks);
    scenario.createdAt = issued - (statement === "successor" ? 7 : 9) * HOUR;
    scenario.expiresAt = issued + 1.5 * TICK;
    // The successor is created after the first statement's status entries and before its own.
    const signing = statement === "successor" ? 6 * HOUR : 8 * HOUR;
    scenario.status = chain.map(({ state, at, fork }, sequence) => ({
      state,
      issuedAt: timeOf(at) - signing + sequence * 120 + (fork ? 60 : 0),
      nextUpdate: timeOf(at) + TICK / 2,
    }));
    // The measurement stays fresh, so that the same bundle can be presented again after its status has gone stale.
    context.maxMeasurementAge = 30 * DAY;
    scenario.measuredAt = this.drifted ? context.now - HOUR : issued - 2 * HOUR;
    return scenario;
  }

  #linked(presentation: Presentation, id: string, otherAction: boolean): LinkedRequest {
    const scenario = this.#scenario(presentation, id);
    if (otherAction) Object.assign(scenario.context.request, scenario.context.assignment.scope[0]);
    const linked = linkIn(this.#binding, scenario);
    const { measurement } = linked.bundle;
    // Only the artifacts that were signed earlier name the statement's tenant. The measurement is made for this request.
    linked.context.tenant = this.tenant(presentation.tenant);
    if (measurement) measurement.tenant = linked.context.tenant;
    for (const element of measurement?.elements ?? [])
      if (this.drifted && element.kind === "prompt") element.digest = scenario.digest("drifted prompt");
    tamper(linked, presentation);
    return linked;
  }

  #encode(linked: LinkedRequest) {
    const { name: binding } = this.#binding;
    try {
      const { bundle, context } = this.#binding.encode(linked, TOOLS);
      return { tenant: linked.context.tenant, binding, bundle, context };
    } catch (cause) {
      throw new UsageError(`The binding ${binding} could not write a step of a trace: ${cause}`, { cause });
    }
  }
}
