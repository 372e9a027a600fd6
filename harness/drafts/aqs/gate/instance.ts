// Sends calls to one instance of the implementation's gate, and reads the replies as the model's answers.
import canonicalize from "canonicalize";
import type { Session } from "../../../engine/draft.ts";
import { readCall } from "../../../engine/send.ts";
import type { Reply } from "../../../engine/traces/script.ts";
import type { LifecycleReply, LifecycleRequest } from "../messages.ts";

export const CALLED_AGAIN = "called more than once";
export const CALLED_WITH_OTHER = "called with another object";

function isSameJson(expected: string, given = ""): boolean {
  try {
    return canonicalize(JSON.parse(expected)) === canonicalize(JSON.parse(given));
  } catch {
    return false;
  }
}

/** The draft leaves the label of a refused status to the relying party. */
const ANSWERS = {
  open: () => "done",
  qualify: ({ result }: LifecycleReply<"qualify">) => (result === "QUALIFIED" ? "qualified" : "refused"),
  admit: ({ admitted }: LifecycleReply<"admit">) => (admitted ? "admitted" : "refused"),
  invoke({ calls, executed }: LifecycleReply<"invoke">, admittedObject?: string) {
    if (calls !== 1) return calls === 0 ? "not called" : CALLED_AGAIN;
    if (admittedObject === undefined || isSameJson(admittedObject, executed)) return "called once";
    return executed === undefined ? "called, with no object in `executed`" : CALLED_WITH_OTHER;
  },
  recall: ({ state }: LifecycleReply<"recall">) => state,
  reconcile: ({ state }: LifecycleReply<"reconcile">) => state,
  restart: () => "done",
};

export type CallName = keyof typeof ANSWERS;

/** Whether a restart really kills the process. */
export const isKilled = ({ adapter, context }: Session) =>
  adapter.kill !== undefined && context.features.includes("durable");

type Named = Partial<LifecycleRequest<"admit"> & LifecycleRequest<"invoke">>;

export class GateInstance {
  readonly #session: Session;
  readonly #name: string;
  /** The action objects that it has admitted, by tenant and id. */
  readonly #objects = new Map<string, string | undefined>();
  #opened: { fatalFaults: number | undefined } | undefined;

  constructor(session: Session, name: string) {
    this.#session = session;
    this.#name = name;
  }

  get isOpen(): boolean {
    return this.#opened !== undefined;
  }

  async open(): Promise<Reply> {
    const reply = await this.call("open", {});
    if ("answer" in reply) this.#opened = { fatalFaults: this.#session.adapter.fatalFaultCount?.() };
    return reply;
  }

  /** With `mayThrow`, an error from the gate counts as a refusal. */
  async call(name: CallName, members: object, mayThrow = false): Promise<Reply> {
    const { adapter } = this.#session;
    if (name === "restart" && isKilled(this.#session)) {
      const error = await adapter.kill?.();
      return error === undefined ? { answer: ANSWERS.restart() } : { error };
    }
    const request = { instance: this.#name, ...members };
    const result = await adapter.call(`lifecycle.${name}`, request);
    const isThrown = "fault" in result && result.fault === "thrown";
    const hasDied = this.#opened && adapter.fatalFaultCount?.() !== this.#opened.fatalFaults;
    if ((isThrown || "reply" in result) && hasDied)
      return { error: "the adapter crashed or hung during this trace, and its gate may have lost its state" };
    if (isThrown && mayThrow && !result.inTransport) return { answer: "refused" };
    return readCall(result, `lifecycle.${name}.reply`, (reply: never) => {
      const { reason } = reply as { reason?: unknown };
      const answer = this.#answerIn(name, request, reply);
      return { answer, reason: typeof reason === "string" ? reason : undefined, request };
    });
  }

  async close(): Promise<void> {
    if (this.#opened) await this.#session.adapter.call("lifecycle.close", { instance: this.#name });
  }

  #answerIn(name: CallName, { tenant, action, id = action?.id, actionObject }: Named, reply: never): string {
    const key = JSON.stringify([tenant, id]);
    const answer = ANSWERS[name](reply, this.#objects.get(key));
    if (name === "admit" && answer === "admitted") this.#objects.set(key, actionObject);
    return answer;
  }
}
