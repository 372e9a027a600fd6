import type { LinkedRequest } from "../../../linked-request.ts";
import type { ByteCase, Tools } from "../../binding.ts";
import { type Edits, encode, type Written } from "../encoder.ts";
import type { Members, TrustRole } from "../format.ts";

/** Edits at each stage: before encoding, during it, and on the finished request, after which nothing is signed again. */
export interface CaseEdits extends Edits, Pick<ByteCase, "label" | "because" | "edge"> {
  linked?(linked: LinkedRequest): void;
  written?(written: Written, linked: LinkedRequest, tools: Tools): void;
}

const of =
  (kind: ByteCase["kind"]) =>
  (name: string, cited: string | string[], description: string, edits: CaseEdits): ByteCase => ({
    ...{ kind, name, description, requirements: [cited].flat(), label: edits.label, because: edits.because },
    edge: edits.edge,
    encode(linked, tools) {
      edits.linked?.(linked);
      const written = encode(linked, tools, edits);
      edits.written?.(written, linked, tools);
      return written;
    },
  });

export const FORM = "BINDING-FORM";

export const defect = of("defect");

export const variation = (name: string, description: string, edits: CaseEdits) =>
  of("variation")(name, "SUITE-QUALIFY-VALID", description, edits);

export const either = (name: string, description: string, because: string, edits: CaseEdits) =>
  of("latitude")(name, FORM, description, { ...edits, because });

/** Sets members in each payload of a role. A member that is set to undefined is left out. */
export const setting = (role: TrustRole, members: Members): CaseEdits => ({
  members: { [role]: (written: Members) => void Object.assign(written, members) },
});

/** Sets times in each payload of a role, computed from the artifact that the payload encodes. */
export const timed = <Source>(role: TrustRole, times: (source: Source) => Members): CaseEdits => ({
  members: { [role]: (members: object, source: Source) => void Object.assign(members, times(source)) },
});

/** A digest that does not match anything in any bundle. */
export const OTHER_DIGEST = `sha256:${"5a".repeat(32)}`;

/** Returns a part that every valid request has. */
export function required<Part>(part: Part | undefined): Part {
  if (part === undefined) throw new Error("The valid request lacks the part that this case changes");
  return part;
}
