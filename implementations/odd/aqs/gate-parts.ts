// The reference gate, extended to read `emilia-v2` as well as `dsse-v1`.
import { type Changes, replaceSteps } from "../../faulty/aqs/parts.ts";
import { gateHandler, gateWith, presentWith } from "../../faulty/lifecycle/parts.ts";
import { runVerifying, VERIFYING_STEPS } from "../../reference/aqs/emilia-v2/verify.ts";
import { attempt } from "../../reference/aqs/errors.ts";
import type { GateSteps } from "../../reference/aqs/gate/steps.ts";
import type { EmiliaContext, Gate, GateContext, GateStore, Verification } from "../../reference/aqs/index.ts";
import { everyCampaignHasAPass } from "../../reference/aqs-operations.ts";
import { type ContextReader, readDsseContext } from "../../reference/lifecycle-operations.ts";

/** An `emilia-v2` context has only digests, so the tenant and the action come from the request. */
interface EitherContext extends GateContext {
  emilia?: EmiliaContext;
}

const readEitherContext: ContextReader = (request) => {
  if (request.binding !== "emilia-v2") return readDsseContext(request);
  const emilia = request.context as EmiliaContext;
  const clock = () => Date.parse(emilia.now) / 1000;
  return { tenant: request.tenant, request: request.action, emilia, clock } as EitherContext;
};

/** The verifier throws for a context that the format does not allow, such as one with too few keys for its threshold. */
const INVALID: Verification = {
  ...{ result: "INDETERMINATE", reason: "malformed", message: "The context is invalid", statement: null, status: [] },
  claims: { VERIFIED: null, ACCEPTED: null, SATISFIED: null, EXACT_MATCH: null, IN_SCOPE: null },
};

/** A `present` for both bindings, with the named checks replaced. */
export function presentEither(changes: Changes<unknown, unknown> = {}): GateSteps["present"] {
  const presentDsse = presentWith(changes);
  const rules = { ...VERIFYING_STEPS, steps: replaceSteps(VERIFYING_STEPS.steps, changes) };
  return (bundle, context: EitherContext) => {
    if (!context.emilia) return presentDsse(bundle, context);
    const now = timeOf(context);
    const emilia = { ...context.emilia, now: new Date(now * 1000).toISOString() };
    const outcome = attempt(() => runVerifying(rules, bundle, emilia, { policy: everyCampaignHasAPass })) ?? INVALID;
    return { outcome, refresh: () => ({ now, outcome }) };
  };
}

export const timeOf = ({ clock }: GateContext) => clock?.() ?? Date.now() / 1000;

export const present = presentEither();

export const eitherGate = (store: GateStore, changes: Partial<GateSteps> = {}) =>
  gateWith(store, { present, ...changes });

export const handlerOf = (gate: (store: GateStore) => Gate) => gateHandler(gate, { readContext: readEitherContext });
