const COMPONENT = /^(0|[1-9][0-9]*)$/;

export function isVersion(value: unknown): value is string {
  return typeof value === "string" && value.split(".").every((part) => COMPONENT.test(part));
}

export function isAtLeast(version: string, minimum: string): boolean {
  const actual = version.split(".");
  const wanted = minimum.split(".");
  const length = Math.max(actual.length, wanted.length);
  for (let position = 0; position < length; position++) {
    const left = BigInt(actual[position] ?? "0");
    const right = BigInt(wanted[position] ?? "0");
    if (left !== right) return left > right;
  }
  return true;
}
