import { DIGEST_STEPS, type DigestSteps, runDigest } from "../../../reference/aacp/digest-steps.ts";
import * as library from "../../../reference/aacp/index.ts";
import { isObject } from "../../../reference/json.ts";
import { aacpOperations } from "../../../reference/operations.ts";

/** The reference's digest, with some steps replaced. */
export function digester(changes: Partial<DigestSteps>) {
  const digestManifest = (manifest: unknown) => runDigest({ ...DIGEST_STEPS, ...changes }, manifest);
  return aacpOperations({ ...library, digestManifest }).digest;
}

interface Style {
  /** The names to write, in order. */
  names(object: Record<string, unknown>, isInArray: boolean): string[];
  name(name: string): string;
  string(text: string): string;
  number(value: number): string;
  comma: string;
}

const JCS: Style = {
  names: (object) => Object.keys(object).sort(),
  name: JSON.stringify,
  string: JSON.stringify,
  number: JSON.stringify,
  comma: ",",
};

/** RFC 8785, but for the given changes. */
export function serializer(changes: Partial<Style>): (value: unknown) => string {
  const style = { ...JCS, ...changes };
  function write(value: unknown, isInArray: boolean): string {
    if (typeof value === "string") return style.string(value);
    if (typeof value === "number") return style.number(value);
    if (Array.isArray(value)) return `[${value.map((item) => write(item, true)).join(style.comma)}]`;
    if (!isObject(value)) return JSON.stringify(value);
    return `{${style.names(value, isInArray).map((name) => `${style.name(name)}:${write(value[name], isInArray)}`)}}`;
  }
  return (value) => write(value, false);
}
