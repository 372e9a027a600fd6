/** Overwrites every member at every depth. */
export function wipe(value: unknown): void {
  if (typeof value !== "object" || value === null) return;
  for (const [name, member] of Object.entries(value)) {
    wipe(member);
    Reflect.set(value, name, "wiped");
  }
}
