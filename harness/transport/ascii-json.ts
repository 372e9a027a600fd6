const NON_ASCII = /[\u007f-\uffff]/g;

/** Escapes every non-ASCII character, so that the JSON means the same whichever encoding the adapter assumes. */
export function asciiJson(value: object | string): string {
  return JSON.stringify(value).replace(NON_ASCII, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}
