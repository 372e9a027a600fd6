import type { ElementKind, Manifest, Measurement } from "../../linked-request.ts";
import type { Tools } from "../binding.ts";
import { ascending, digestOf } from "./format.ts";

type Element = Manifest["elements"][number];

const ofKind = (elements: readonly Element[], kind: ElementKind) => elements.filter((element) => element.kind === kind);

/** The name is hashed too, so that a renamed element shows. An alias stays as it is, which is no digest. */
function digestsOf(elements: readonly Element[], tools: Tools): string[] {
  return ascending(elements.map((element) => ("digest" in element ? digestOf(element, tools) : element.alias)));
}

/** For a member that holds one digest. Without an element of that kind, the member is missing. */
export function digestOfKind(elements: readonly Element[], kind: ElementKind, tools: Tools): string | undefined {
  const all = ofKind(elements, kind);
  const aliased = all.find((element) => "alias" in element);
  if (aliased) return aliased.alias;
  return all.length > 0 ? digestOf(digestsOf(all, tools), tools) : undefined;
}

function modelOf(element: Element) {
  const names = { provider: "models.example.org", identity: element.name };
  return "digest" in element
    ? { ...names, version: "1", artifact_digest: `sha256:${element.digest}`, pinning_strength: "IMMUTABLE_DIGEST" }
    : { ...names, version: element.alias, artifact_digest: null, pinning_strength: "MUTABLE_ALIAS" };
}

/** The format has room for one model. That is the least pinned, and any other is a dependency. */
export function staticOf(elements: readonly Element[], tools: Tools) {
  const rank = (element: Element) => `${"alias" in element ? 0 : 1}${element.name}`;
  const [model, ...otherModels] = ofKind(elements, "model").sort((a, b) => (rank(a) < rank(b) ? -1 : 1));
  return {
    code_digests: digestsOf(ofKind(elements, "code"), tools),
    dependency_digests: digestsOf([...ofKind(elements, "resource"), ...otherModels], tools),
    prompt_template_digests: digestsOf(ofKind(elements, "prompt"), tools),
    tool_definition_digests: digestsOf(ofKind(elements, "tools"), tools),
    effective_permissions_digest: digestOfKind(elements, "configuration", tools),
    retrieval_configuration_digest: digestOf("no retrieval", tools),
    builder_orchestrator_digest: digestOf("no orchestrator", tools),
    model: model && modelOf(model),
  };
}

export type Static = ReturnType<typeof staticOf>;

/** Nothing here resolves an alias, so a measurement repeats it. A digest in its place would be a second defect. */
export function measuredElements({ manifest, elements }: Measurement): Element[] {
  const aliases = manifest.elements.filter((element) => "alias" in element);
  return elements.map(
    (element) => aliases.find(({ kind, name }) => kind === element.kind && name === element.name) ?? element,
  );
}
