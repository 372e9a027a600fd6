// Steps that edit the JSON documents of a dsse-v1 request, and a scenario that has a document of every type.
import { isObject, type JsonObject } from "../../../json.ts";
import type { Tools } from "../bindings/binding.ts";
import { TamperingEncoder } from "../bindings/dsse-v1/bytes/tampering.ts";
import { boundValues, issuingRequest } from "../bindings/dsse-v1/issuing.ts";
import type { AqsStep } from "../encoder.ts";
import type { Artifact, LinkedRequest } from "../linked-request.ts";
import { at, theMeasurement, theStatement } from "../verify/selectors.ts";
import { aliased, resolved } from "../verify/steps.ts";
import type { Audience, Place } from "./audience.ts";

export const ALIAS = "https://models.example.org/triage/latest";
export const WITH_ALIAS = [aliased("model", ALIAS), resolved(ALIAS)];

/** The artifact of each type that a sweep edits. It is the one whose members the fewest later checks read. */
export const ARTIFACTS: Record<Artifact["type"], (linked: LinkedRequest) => Artifact> = {
  result: ({ bundle }) => at(bundle.results, -1),
  campaign: ({ bundle }) => at(bundle.campaigns, -1),
  resolution: ({ bundle }) => at(bundle.resolutions, -1),
  statement: theStatement,
  status: ({ bundle }) => at(bundle.status, 0),
  measurement: theMeasurement,
};

export const isSigned = (place: Place): place is Artifact["type"] => place in ARTIFACTS;

interface Rewriting {
  edit(document: JsonObject, place: Place, tools: Tools): void;
  /** Changes the canonical text of a payload. */
  spell?(canonical: string): string;
}

/** Edits these documents before they are hashed and signed, so that everything that refers to them agrees. */
export function rewritten({ issues }: Audience, places: readonly Place[], { edit, spell }: Rewriting): AqsStep {
  function encoderFor(linked: LinkedRequest, tools: Tools) {
    const targets = places.filter(isSigned).map((type) => ARTIFACTS[type](linked));
    const copy = (place: Place) => (document: object) => {
      if (!places.includes(place)) return document;
      const edited = structuredClone(document) as JsonObject;
      edit(edited, place, tools);
      return edited;
    };
    return new TamperingEncoder(
      tools,
      {
        manifest: copy("manifest"),
        policy: copy("policy"),
        payload: (payload, _, { type }) => edit(payload as unknown as JsonObject, type, tools),
        spell,
      },
      targets,
    );
  }
  return {
    encode(linked, tools) {
      // The artifacts share these two objects with the context.
      for (const place of ["assignment", "request"] as const)
        if (places.includes(place)) edit(linked.context[place] as unknown as JsonObject, place, tools);
      const encoder = encoderFor(linked, tools);
      if (issues) return issuingRequest(encoder, linked);
      return { bundle: encoder.bundle(linked.bundle), context: encoder.context(linked.context) };
    },
    bound: (linked, tools) => boundValues(encoderFor(linked, tools), linked),
  };
}

/** Edits a document that is sent as plain JSON, after it was hashed. */
export const afterHashing = (place: Place, edit: (document: JsonObject) => void): AqsStep => ({
  sealed({ bundle, context }) {
    const holder = (place === "manifest" ? bundle : context) as JsonObject;
    const document = structuredClone(holder[place]) as JsonObject;
    edit(document);
    holder[place] = document;
  },
});

/** Edits the bundle after everything in it was signed. */
export const onBundle = (edit: (bundle: JsonObject) => void): AqsStep => ({
  sealed: ({ bundle }) => edit(bundle as JsonObject),
});

export const envelopesIn = (bundle: JsonObject): JsonObject[] =>
  Object.values(bundle)
    .flat()
    .filter(isObject)
    .filter((member) => "payload" in member);

/** The document and every object in it, except a subject's set of digests. */
export function objectsIn(value: unknown): JsonObject[] {
  if (Array.isArray(value)) return value.flatMap(objectsIn);
  if (!isObject(value) || "sha256" in value) return [];
  return [value, ...Object.values(value).flatMap(objectsIn)];
}

const BOUND_BY: Partial<Record<Place, string>> = {
  manifest: "AQS-VERIFY-CANDIDATE",
  request: "BINDING-MEASUREMENT",
};

/** What is violated if a plain document does not have the digest that the evidence gives. */
export const requirementsOfDigest = ({ cites }: Audience, place: Place) => [
  "BINDING-DIGEST",
  cites(BOUND_BY[place] ?? "AQS-VERIFY-ASSIGNMENT"),
];

/** Turns a path such as `statement.expiresAt` into a part of an id. */
export const slug = (path: string) => path.replace(/\._?/g, "-").replace(/[A-Z]/g, "-$&").toLowerCase();
