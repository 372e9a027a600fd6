import { type Envelope, IN_TOTO_TYPE, signedBytes } from "../../../../../jose/dsse.ts";
import type { Artifact, Campaign, LinkedRequest, Manifest, Policy } from "../../../linked-request.ts";
import type { ByteCase, Encoded, Tools } from "../../binding.ts";
import { envelope } from "../../tools.ts";
import { Encoder, type Payload } from "../encoder.ts";

export type Target = Artifact["type"];

/** Completes "The …". */
export const TARGET_NAMES: Record<Target, string> = {
  result: "last result",
  campaign: "campaign",
  statement: "statement",
  status: "last status entry",
  resolution: "resolution of an alias",
  measurement: "measurement",
};
export const TARGETS = Object.keys(TARGET_NAMES) as Target[];

export function required<T>(value: T | undefined): T {
  if (value === undefined) throw new Error("The valid request lacks the part that this case changes");
  return value;
}

export const headOf = ({ bundle }: LinkedRequest): Campaign => required(bundle.campaigns.at(-1));

/** Turns the model into an alias, which the pinned resolver resolves. */
function resolveModel(linked: LinkedRequest): Artifact {
  const { bundle, context } = linked;
  const model = required(bundle.measurement?.elements.find(({ kind }) => kind === "model"));
  const alias = "models.example.org/triage:latest";
  bundle.manifest.elements = bundle.manifest.elements.map((element) =>
    element.kind === "model" ? { kind: "model", name: element.name, alias } : element,
  );
  const { id: resolver, keys: signatures } = required(context.resolvers[0]);
  const period = { from: headOf(linked).startedAt - 86_400, until: context.now + 86_400 };
  const resolution = {
    type: "resolution",
    tenant: context.tenant,
    resolver,
    signatures,
    alias,
    digest: model.digest,
    ...period,
  } as const;
  bundle.resolutions.push(resolution);
  return resolution;
}

function pick(linked: LinkedRequest, target: Target): Artifact {
  if (target === "resolution") return resolveModel(linked);
  const { results, campaigns, statement, status, measurement } = linked.bundle;
  const last = { result: results.at(-1), campaign: campaigns.at(-1), statement, status: status.at(-1), measurement };
  return required(last[target]);
}

export const namingCampaign = (id: string) => (linked: LinkedRequest) => {
  headOf(linked).id = id;
  for (const result of linked.bundle.results) result.campaign = id;
};

/** The edits of a byte case, in the order in which they are applied. Each one affects all the later stages. */
export interface Tampering {
  linked?(linked: LinkedRequest): void;
  manifest?(manifest: object): object;
  policy?(policy: object): object;
  /** The artifact that the next five edits apply to. The default is the statement. */
  on?: Target | "all";
  payload?(payload: Payload, tools: Tools, artifact: Artifact): void;
  spell?(canonical: string): string | Buffer;
  payloadType?: string;
  /** Returns the bytes to sign instead of the correct ones. */
  signOver?(payload: Buffer): Buffer;
  sealed?(envelope: Envelope): void;
  request?(request: { bundle: Record<string, unknown>; context: Record<string, unknown> }): void;
}

export class TamperingEncoder extends Encoder {
  readonly #edits: Tampering;
  readonly #targets: readonly Artifact[] | "all";

  constructor(tools: Tools, edits: Tampering, targets: readonly Artifact[] | "all") {
    super(tools);
    this.#edits = edits;
    this.#targets = targets;
  }

  override manifest(manifest: Manifest): object {
    const written = super.manifest(manifest);
    return this.#edits.manifest?.(written) ?? written;
  }

  override policy(policy: Policy): object {
    const written = super.policy(policy);
    return this.#edits.policy?.(written) ?? written;
  }

  override payload(artifact: Artifact): Payload {
    const edit = this.#editsOf(artifact).payload;
    if (!edit) return super.payload(artifact);
    // Copied, because a payload shares objects with the linked request.
    const payload = structuredClone(super.payload(artifact));
    edit(payload, this.tools, artifact);
    return payload;
  }

  override serialize(artifact: Artifact): Buffer {
    const bytes = super.serialize(artifact);
    return Buffer.from(this.#editsOf(artifact).spell?.(bytes.toString()) ?? bytes);
  }

  override seal(artifact: Artifact): Envelope {
    if (!this.#isTarget(artifact)) return super.seal(artifact);
    const { payloadType = IN_TOTO_TYPE, signOver, sealed } = this.#edits;
    const { tools } = this;
    const bytes = this.serialize(artifact);
    const signer: Tools = signOver ? { ...tools, sign: (signature) => tools.sign(signature, signOver(bytes)) } : tools;
    const written = envelope(payloadType, bytes, artifact.signatures, signer);
    sealed?.(written);
    return written;
  }

  #isTarget(artifact: Artifact): boolean {
    return this.#targets === "all" || this.#targets.includes(artifact);
  }

  #editsOf(artifact: Artifact): Tampering {
    return this.#isTarget(artifact) ? this.#edits : {};
  }
}

export function tampered(edits: Tampering): ByteCase["encode"] {
  return (linked, tools): Encoded => {
    const { on = "statement" } = edits;
    edits.linked?.(linked);
    const encoder = new TamperingEncoder(tools, edits, on === "all" ? on : [pick(linked, on)]);
    const request = { bundle: encoder.bundle(linked.bundle), context: encoder.context(linked.context) };
    edits.request?.(request);
    return request;
  };
}

/** Throws if there is nothing to replace, so that a case cannot become identical to its twin unnoticed. */
export function replaced(text: string, pattern: string | RegExp, replacement: string): string {
  const result = text.replace(pattern, replacement);
  if (result === text) throw new Error(`There is no ${pattern} to replace`);
  return result;
}

/** Signs the payload with this replacement made, and sends it without the replacement. */
export const signedAs = (pattern: string | RegExp, replacement: string): Tampering => ({
  signOver: (payload) => signedBytes(IN_TOTO_TYPE, Buffer.from(replaced(payload.toString(), pattern, replacement))),
});

export function byteDefect(name: string, cited: string | string[], description: string, edits: Tampering): ByteCase {
  return { kind: "defect", name, requirements: [cited].flat(), description, encode: tampered(edits) };
}

export function byteVariation(name: string, description: string, edits: Tampering): ByteCase {
  const requirements = ["SUITE-QUALIFY-VALID", "BINDING-FORM"];
  return { kind: "variation", name, requirements, description, encode: tampered(edits) };
}

export function byteEither(name: string, description: string, because: string, edits: Tampering): ByteCase {
  return { kind: "latitude", name, description, because, encode: tampered(edits) };
}
