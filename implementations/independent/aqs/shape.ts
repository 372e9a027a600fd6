export type Shape<T> = (value: unknown) => value is T;
export type Of<S> = S extends Shape<infer T> ? T : never;
export type Members = Record<string, Shape<unknown>>;
export type Fields<M extends Members> = { [Name in keyof M]: Of<M[Name]> };

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const text = (value: unknown): value is string => typeof value === "string" && value !== "";

export const count = (value: unknown): value is number => Number.isSafeInteger(value) && (value as number) >= 0;

export const absent = (value: unknown): value is undefined => value === undefined;

export const anything = (_value: unknown): _value is unknown => true;

export function matching(pattern: RegExp): Shape<string> {
  return (value): value is string => typeof value === "string" && pattern.test(value);
}

export function oneOf<const T extends (string | null)[]>(...choices: T): Shape<T[number]> {
  return (value): value is T[number] => choices.includes(value as string);
}

export function either<A, B>(first: Shape<A>, second: Shape<B>): Shape<A | B> {
  return (value): value is A | B => first(value) || second(value);
}

export function listOf<T>(item: Shape<T>): Shape<T[]> {
  return (value): value is T[] => Array.isArray(value) && value.every((entry) => item(entry));
}

export function where<T>(shape: Shape<T>, condition: (value: T) => boolean): Shape<T> {
  return (value): value is T => shape(value) && condition(value);
}

/** An object with these members. Others are ignored. */
export function record<M extends Members>(members: M): Shape<Fields<M>> {
  const entries = Object.entries(members);
  return (value): value is Fields<M> => isObject(value) && entries.every(([name, shape]) => shape(value[name]));
}

export function distinct<T>(items: T[], key: (item: T) => string): boolean {
  return new Set(items.map(key)).size === items.length;
}
