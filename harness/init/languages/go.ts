import { existsSync } from "node:fs";
import type { Call } from "../calls.ts";
import { COMPILING_TIMEOUT, comment, ERRORS, fileText, GENERATED, type Language, RAW, templates } from "../language.ts";
import { absentAsNull, camelCase, pascalCase, type RecordType, requestName, type Type } from "../request-types.ts";

/** A type's name, and the function that reads it. */
function goType(type: Type): [name: string, reader: string] {
  switch (type.kind) {
    case "string":
      return ["string", "readString"];
    case "number":
      return ["float64", "readNumber"];
    case "boolean":
      return ["bool", "readBool"];
    case "json":
      return ["JSON", "readJSON"];
    case "record":
      return [type.name, `read${type.name}`];
  }
  const [name, reader] = goType(type.of);
  if (type.kind === "list") return [`[]${name}`, `listOf(${reader})`];
  if (type.kind === "map") return [`map[string]${name}`, `mapOf(${reader})`];
  // These are nil already if the member is absent.
  return ["list", "map", "json"].includes(type.of.kind) ? [name, reader] : [`*${name}`, `pointerTo(${reader})`];
}

function record({ name, fields, comment: about }: RecordType) {
  const rows = [
    ...fields.map((field) => {
      const [type, reader] = goType(absentAsNull(field));
      const id = pascalCase(field.name).replace(/^Id$/, "ID");
      return { id, type, value: `${reader}(members["${field.name}"])`, note: field.comment };
    }),
    { id: "Raw", type: "JSON", value: "text", note: RAW },
  ];
  const width = Math.max(...rows.map(({ id }) => id.length));
  return [
    "",
    comment("//", about),
    `type ${name} struct {`,
    // gofmt would align fields that are next to each other.
    rows.map(({ id, type, note }, at) => [at > 0 ? "" : [], comment("\t//", note), `\t${id} ${type}`]),
    "}",
    "",
    `func read${name}(text JSON) ${name} {`,
    "\tmembers := mapOf(readJSON)(text)",
    `\treturn ${name}{`,
    rows.map(({ id, value }) => `\t\t${`${id}:`.padEnd(width + 1)} ${value},`),
    "\t}",
    "}",
  ];
}

const handler = ({ name, comment: todo, refusal }: Call) => [
  "",
  `func ${camelCase(name)}(request ${requestName(name)}) (Reply, error) {`,
  comment("\t//", todo),
  `\treturn Reply{${refusal.map(([member, value]) => `"${member}": ${JSON.stringify(value)}`).join(", ")}}, nil`,
  "}",
];

export const go: Language = ({ description, calls, records }) => ({
  files: {
    "adapter.go": fileText(
      "// Connects the conformance suite to your implementation.",
      `// ${ERRORS}`,
      "package main",
      "",
      comment("//", description.comment),
      `const description = \`${JSON.stringify(description.value, null, 2)}\``,
      calls.map(handler),
      "",
      "func main() {",
      calls.map(({ name }) => `\ton("${name}", read${requestName(name)}, ${camelCase(name)})`),
      "\tserve(description)",
      "}",
    ),
    "requests.go": fileText(
      `// ${GENERATED}`,
      "// A member that is absent is nil.",
      "",
      "package main",
      records.map(record),
    ),
    ...templates("go", "protocol.go", "json.go"),
    // Inside the user's module, the adapter can import its packages.
    ...(!existsSync("go.mod") && { "go.mod": fileText("module conformance", "", "go 1.21") }),
  },
  target: { command: "go run -C conformance .", timeout: COMPILING_TIMEOUT },
  build: "go build -C conformance -o build/ .",
  setup: { uses: "actions/setup-go@v6", with: { "go-version": "stable" } },
  ignored: ["/build/"],
});
