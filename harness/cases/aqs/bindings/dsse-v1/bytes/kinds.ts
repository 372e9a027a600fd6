import type { ByteCase } from "../../../binding.ts";
import { type Tampering, tampered } from "./tampering.ts";

export function defect(name: string, requirement: string, description: string, edits: Tampering): ByteCase {
  return { kind: "defect", name, requirements: [requirement], description, encode: tampered(edits) };
}

export function variation(name: string, description: string, edits: Tampering): ByteCase {
  const requirements = ["SUITE-QUALIFY-VALID", "BINDING-FORM"];
  return { kind: "variation", name, requirements, description, encode: tampered(edits) };
}

export function either(name: string, description: string, because: string, edits: Tampering): ByteCase {
  return { kind: "latitude", name, description, because, encode: tampered(edits) };
}
