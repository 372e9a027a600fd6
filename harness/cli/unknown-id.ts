import { changedIds } from "../engine/editions.ts";
import { UsageError } from "../usage-error.ts";

export function unknownId(kind: string, id: string, known: readonly string[]): UsageError {
  const reason = changedIds().retired.get(id);
  if (reason) return new UsageError(`${id} is retired. ${reason}`);
  const similar = known.filter((other) => other.toLowerCase().includes(id.toLowerCase())).slice(0, 5);
  const help = similar.length > 0 ? `Did you mean ${similar.join(", ")}?` : "`list` shows the built-in ids.";
  return new UsageError(`No ${kind} has the id ${id}. ${help}`);
}
