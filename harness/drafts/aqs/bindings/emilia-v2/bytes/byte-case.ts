import type { LinkedRequest } from "../../../linked-request.ts";
import type { ByteCase, Tools } from "../../binding.ts";
import { type Edits, encode, type Written } from "../encoder.ts";
import type { Members, TrustRole } from "../format.ts";

/** Edits at each stage: to the world, while it is written, and to the finished request, where nobody signs again. */
export interface Recipe extends Edits, Pick<ByteCase, "label" | "because"> {
  world?(world: LinkedRequest): void;
  written?(written: Written, world: LinkedRequest, tools: Tools): void;
}

const of =
  (kind: ByteCase["kind"]) =>
  (name: string, requirement: string, description: string, recipe: Recipe): ByteCase => ({
    ...{ kind, name, description, requirements: [requirement], label: recipe.label, because: recipe.because },
    encode(world, tools) {
      recipe.world?.(world);
      const written = encode(world, tools, recipe);
      recipe.written?.(written, world, tools);
      return written;
    },
  });

export const FORM = "BINDING-FORM";

export const defect = of("defect");

export const variation = (name: string, description: string, recipe: Recipe) =>
  of("variation")(name, "SUITE-QUALIFY-VALID", description, recipe);

export const either = (name: string, description: string, because: string, recipe: Recipe) =>
  of("latitude")(name, FORM, description, { ...recipe, because });

/** Sets members in each payload of a role. One that is undefined is left out. */
export const setting = (role: TrustRole, members: Members): Recipe => ({
  members: { [role]: (written: Members) => void Object.assign(written, members) },
});

/** Sets times in each payload of a role, from the artifact that it is written from. */
export const timed = <Source>(role: TrustRole, times: (source: Source) => Members): Recipe => ({
  members: { [role]: (members: object, source: Source) => void Object.assign(members, times(source)) },
});

/** A digest of nothing that any bundle holds. */
export const OTHER_DIGEST = `sha256:${"5a".repeat(32)}`;

/** For a part that every valid world has. */
export function present<Part>(part: Part | undefined): Part {
  if (part === undefined) throw new Error("A valid world has this part");
  return part;
}
