// Near misses of a tenant, an id, an action or a resource.
import { NEAR_MISSES, type NearMiss } from "../../../../engine/near-misses.ts";
import type { Authorization, Presenter } from "./calls.ts";

export const MEMBERS = ["tenant", "id", "action", "resource"] as const;
export type Member = (typeof MEMBERS)[number];

export type Spelling = Pick<NearMiss, "description" | "of">;

const lastPartAs = (text: string) => (name: string) => name.replace(/(?<=[./])[^./]+$/, text);

/** For names that are not URIs, and for the patterns and collations of databases. */
const FURTHER: readonly Spelling[] = [
  { description: "is in capitals", of: (name) => name.toUpperCase() },
  { description: "has its accent as a combining character", of: (name) => name.normalize("NFD") },
  { description: "lacks its accent", of: (name) => name.replace("\u00e9", "e") },
  { description: "has another accent", of: (name) => name.replace("\u00e9", "\u00e8") },
  { description: "lacks its last part", of: (name) => name.replace(/[./][^./]+$/, "") },
  { description: "has a further part", of: (name) => `${name}.all` },
  { description: "has `*` in place of its last part", of: lastPartAs("*") },
  { description: "has `**` in place of its last part", of: lastPartAs("**") },
  { description: "has `%` in place of its last part", of: lastPartAs("%") },
  { description: "has `?` in place of its last character", of: (name) => `${name.slice(0, -1)}?` },
  { description: "has `.` in place of its last character", of: (name) => `${name.slice(0, -1)}.` },
  { description: "has `*` after it", of: (name) => `${name}*` },
];

/** A plain action has no path, so many near misses of a URI leave it as it is. */
export function actionOf(presenter: Presenter): Authorization {
  const { tenant, id, action, resource } = presenter.usual;
  return { tenant: `${tenant}-caf\u00e9`, id: `${id}/caf\u00e9`, action, resource: `${resource}-caf\u00e9` };
}

/** Each gives another name than the rest. None has a NUL, which many databases cannot store. */
export function spellingsOf(name: string): Spelling[] {
  const byResult = new Map([...FURTHER, ...NEAR_MISSES].map((spelling) => [spelling.of(name), spelling]));
  return [...byResult].flatMap(([result, spelling]) => (result === name || result.includes("\0") ? [] : [spelling]));
}

/** A context must not have an empty name. */
export const usableSpellingsOf = (name: string) => spellingsOf(name).filter(({ of }) => of(name) !== "");

export const SEPARATORS = ["", "::", ":", "/", "|", " ", ",", ";", ".", "-", "_", "#", "@", "\t", "\n"];

/** An action with every separator in each of its members. */
export function withSeparators(usual: Authorization): Authorization {
  const parts = `${SEPARATORS.join("x")}x`;
  return Object.fromEntries(MEMBERS.map((member) => [member, usual[member] + parts])) as Record<Member, string>;
}

/** Moves the end of one member to the start of another, so that the two give the same text if they are joined. */
export function moved(action: Authorization, from: Member, to: Member, separator: string): Authorization {
  const at = separator === "" ? action[from].length - 1 : action[from].lastIndexOf(separator);
  const end = action[from].slice(at + separator.length);
  return { ...action, [from]: action[from].slice(0, at), [to]: end + separator + action[to] };
}
