import { groupBy } from "../../collections.ts";
import type { Call } from "../calls.ts";
import { comment, ERRORS, fileText, GENERATED, type Language, withTrailingCommas } from "../language.ts";
import { type RecordType, requestName, type Type } from "../request-types.ts";

function typeText(type: Type): string {
  switch (type.kind) {
    case "string":
      return type.choices?.map((choice) => `"${choice}"`).join(" | ") ?? "string";
    case "number":
    case "boolean":
      return type.kind;
    case "json":
      return "unknown";
    case "list":
      return `Array<${typeText(type.of)}>`;
    case "map":
      return `Record<string, ${typeText(type.of)}>`;
    case "nullable":
      return `${typeText(type.of)} | null`;
    case "record":
      return type.name;
  }
}

const WIDTH = 80;

/** A long union gets a line for each choice, as a formatter would write it. */
const fitted = (line: string) => (line.length > WIDTH ? line.replace(/(?<=:) | \| /g, "\n    | ") : line);

/** A short list of names stays on one line, for the same reason. */
function literal(value: object): string {
  return withTrailingCommas(value, 2)
    .replace(/"(\w+)":/g, "$1:")
    .replace(/^ *\w+: \[\n[^[{\]]*\],$/gm, (list) => {
      const line = list
        .replace(/,\n *\]/, "]")
        .replace(/\[\n */, "[")
        .replace(/\n */g, " ");
      return line.length > WIDTH ? list : line;
    });
}

const record = ({ name, fields, comment: about }: RecordType) => [
  "",
  comment("//", about),
  // Unlike an interface, an alias can be passed where any members are allowed, as in Node's `JsonWebKey`.
  `export type ${name} = {`,
  fields.map((field) => [
    comment("  //", field.comment),
    fitted(`  ${field.name}${field.isOptional ? "?" : ""}: ${typeText(field.type)};`),
  ]),
  "};",
];

const method = ({ name, comment: todo, refusal }: Call) => [
  comment("  //", todo),
  `  async ${name.split(".")[1]}(_request: requests.${requestName(name)}): Promise<object> {`,
  `    return { ${refusal.map(([member, value]) => `${member}: ${JSON.stringify(value)}`).join(", ")} };`,
  "  },",
];

export const typescript: Language = ({ description, calls, records }) => ({
  files: {
    "adapter.ts": fileText(
      "// Connects the conformance suite to your implementation.",
      `// ${ERRORS}`,
      'import type * as requests from "./requests.js";',
      "",
      comment("//", description.comment),
      `export const describe = ${literal(description.value)};`,
      [...groupBy(calls, ({ name }) => name.replace(/\..*/, ""))].map(([group, ofGroup]) => [
        "",
        `export const ${group} = {`,
        ofGroup.map(method),
        "};",
      ]),
    ),
    "requests.ts": fileText(
      `// ${GENERATED}`,
      "// An object may have more members than its type lists.",
      records.map(record),
    ),
  },
  target: { module: "./conformance/adapter.ts" },
});
