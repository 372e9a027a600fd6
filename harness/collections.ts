/** `Map.groupBy`, which Node 20 lacks. */
export function groupBy<T>(items: Iterable<T>, keyOf: (item: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** Calls `make` once for each object, and keeps the result for as long as the object lives. */
export function onceEach<Key extends object, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => {
    if (!known.has(key)) known.set(key, make(key));
    return known.get(key) as Value;
  };
}

/** Remembers a bounded number of results: most cases share most of their artifacts with their twin. */
export function remembering<T>(limit: number): (name: string, make: () => T) => T {
  const known = new Map<string, T>();
  return (name, make) => {
    if (known.has(name)) return known.get(name) as T;
    const value = make();
    if (known.size >= limit) known.clear();
    known.set(name, value);
    return value;
  };
}
