// The types of `agent-conformance/binding`, for those who write an AQS binding.
export type * from "../drafts/aqs/bindings/binding.ts";
export type { Fact } from "../drafts/aqs/bindings/facts.ts";

export type {
  AliasedElement,
  Artifact,
  Assignment,
  Bundle,
  Campaign,
  Context,
  ELEMENT_KINDS,
  ElementKind,
  Key,
  LinkedRequest,
  /** @deprecated Use `LinkedRequest`. */
  LinkedRequest as World,
  Manifest,
  Measurement,
  Party,
  PinnedElement,
  Policy,
  ProtectedRequest,
  Resolution,
  ROLES,
  Role,
  Signature,
  State,
  Statement,
  StatusEntry,
  SubjectRole,
  Suite,
  TestResult,
  Versioned,
} from "../drafts/aqs/linked-request.ts";
