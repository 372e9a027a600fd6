import type { BuildContext } from "../../../engine/case.ts";
import { UsageError } from "../../../usage-error.ts";
import type { Binding } from "../bindings/binding.ts";
import { TOOLS } from "../bindings/tools.ts";
import { linkIn } from "../encoder.ts";
import { type LinkedRequest, ROLES } from "../linked-request.ts";
import { DAY, HOUR, type Scenario, validScenario } from "../scenario.ts";
import { type Admission, type Grant, ownerOf, type Presentation, type StatementName, type Tenant } from "./steps.ts";

/** One tick of the model. All limits lie hours from every tick, so that no leeway can matter. */
const TICK = 2 * DAY;

/** A qualification is for the request that is admitted first, so that the two have the same bundle. */
const FIRST_ID = "a";

/** The model's world as it stands in one trace, and the requests that are made in it. */
export class Requests {
  ticks = 0;
  drifted = false;
  readonly #issuedIn = new Map<StatementName, number>();
  readonly #binding: Binding;
  readonly #context: BuildContext;
  readonly #name: string;

  /** `name` goes into all that a gate might file something under, so that no two traces meet. */
  constructor(binding: Binding, context: BuildContext, name: string) {
    this.#binding = binding;
    this.#context = context;
    this.#name = name;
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
    return this.#encode(this.#world(presentation, FIRST_ID));
  }

  admit(admission: Admission) {
    const world = this.#world(admission, admission.id);
    const { request: action, tenant, assignment } = world.context;
    const [other] = assignment.scope;
    const exact = { tenant, ...action };
    const authorizations: Record<Grant, object[]> = {
      exact: [exact],
      none: [],
      "other-id": [{ ...exact, id: `${action.id}-2` }],
      "other-action": [{ ...exact, action: other?.action }],
      "other-resource": [{ ...exact, resource: other?.resource }],
      "other-tenant": [{ ...exact, tenant: this.tenant(admission.tenant === "north" ? "south" : "north") }],
    };
    return { ...this.#encode(world), action, authorizations: authorizations[admission.grant] };
  }

  #scenario({ statement, chain }: Presentation, id: string): Scenario {
    const scenario = validScenario(this.#context);
    const { context, manifest } = scenario;
    const start = context.now;
    const timeOf = (tick: number) => start + tick * TICK;
    const issued = timeOf(this.#issuedIn.get(statement) ?? 0);

    manifest.candidate += `-${this.#name}`;
    context.assignment.id += `/${this.#name}`;
    for (const party of ROLES.flatMap((role) => context[role])) party.id += `/${this.#name}`;
    context.tenant = this.tenant(ownerOf(statement));
    context.request.id = this.id(id);

    context.now = timeOf(this.ticks);
    scenario.createdAt = issued - (statement === "successor" ? 7 : 9) * HOUR;
    scenario.expiresAt = issued + 1.5 * TICK;
    // The successor is made between the first one's entries and its own.
    const signing = statement === "successor" ? 6 * HOUR : 8 * HOUR;
    scenario.status = chain.map(({ state, at, fork }, sequence) => ({
      state,
      issuedAt: timeOf(at) - signing + sequence * 120 + (fork ? 60 : 0),
      nextUpdate: timeOf(at) + TICK / 2,
    }));
    // One measurement lasts, so that the very same bundle can be shown again when it has gone stale.
    context.maxMeasurementAge = 30 * DAY;
    scenario.measuredAt = this.drifted ? context.now - HOUR : issued - 2 * HOUR;
    return scenario;
  }

  #world(presentation: Presentation, id: string): LinkedRequest {
    const scenario = this.#scenario(presentation, id);
    const world = linkIn(this.#binding, scenario);
    const { measurement } = world.bundle;
    // Whose statement it is shows only in what was signed before: the measurement is made for this request.
    world.context.tenant = this.tenant(presentation.tenant);
    if (measurement) measurement.tenant = world.context.tenant;
    for (const element of measurement?.elements ?? [])
      if (this.drifted && element.kind === "prompt") element.digest = scenario.digest("drifted prompt");
    return world;
  }

  #encode(world: LinkedRequest) {
    const { name: binding } = this.#binding;
    try {
      const { bundle, context } = this.#binding.encode(world, TOOLS);
      return { tenant: world.context.tenant, binding, bundle, context };
    } catch (cause) {
      throw new UsageError(`The binding ${binding} could not write a step of a trace: ${cause}`, { cause });
    }
  }
}
