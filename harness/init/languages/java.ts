import type { Call } from "../calls.ts";
import {
  COMPILING_TIMEOUT,
  comment,
  ERRORS,
  fileText,
  GENERATED,
  indented,
  type Language,
  RAW,
  templates,
} from "../language.ts";
import { absentAsNull, camelCase, type RecordType, requestName, type Type } from "../request-types.ts";

const CONTAINERS = { list: "List<", map: "Map<String, ", nullable: "Optional<" };

/** A type's name, and the expression that reads it from the `Json` in `value`. */
function javaType(type: Type, value: string, depth = 0): [name: string, reader: string] {
  switch (type.kind) {
    case "string":
      return ["String", `${value}.string()`];
    case "number":
      return [depth > 0 ? "Double" : "double", `${value}.number()`];
    case "boolean":
      return [depth > 0 ? "Boolean" : "boolean", `${value}.bool()`];
    case "json":
      return ["Json", value];
    case "record":
      return [type.name, `${type.name}.read(${value})`];
  }
  const item = `item${depth || ""}`;
  const [name, reader] = javaType(type.of, item, depth + 1);
  return [`${CONTAINERS[type.kind]}${name}>`, `${value}.${type.kind}(${item} -> ${reader})`];
}

function record({ name, fields, comment: about }: RecordType) {
  const rows = fields.map((field) => {
    const [type, reader] = javaType(absentAsNull(field), `members.getOrDefault("${field.name}", Json.NULL)`);
    return { ...field, type, reader };
  });
  return [
    "",
    comment("  //", about),
    `  record ${name}(`,
    rows.map((row) => [comment("      //", row.comment), `      ${row.type} ${row.name},`]),
    comment("      //", RAW),
    "      Json raw) {",
    `    static ${name} read(Json json) {`,
    "      Map<String, Json> members = json.map(member -> member);",
    `      return new ${name}(`,
    rows.map(({ reader }) => `          ${reader},`),
    "          json);",
    "    }",
    "  }",
  ];
}

const handler = ({ name, comment: todo, refusal }: Call) => [
  "",
  `  static Map<String, ?> ${camelCase(name)}(Requests.${requestName(name)} request) throws Exception {`,
  comment("    //", todo),
  `    return Map.of(${refusal.flatMap((pair) => pair.map((value) => JSON.stringify(value))).join(", ")});`,
  "  }",
];

export const java: Language = ({ description, calls, records }) => {
  const body = fileText(records.map(record));
  const imports = ["List", "Map", "Optional"].filter((name) => body.includes(`${name}<`));
  return {
    files: {
      "Adapter.java": fileText(
        "import java.util.Map;",
        "",
        "// Connects the conformance suite to your implementation. Add its classes and",
        "// libraries to the two class paths in config.yaml.",
        `// ${ERRORS}`,
        "final class Adapter {",
        comment("  //", description.comment),
        '  static final String DESCRIPTION = """',
        indented("      ", JSON.stringify(description.value, null, 2)),
        '      """;',
        calls.map(handler),
        "",
        "  public static void main(String[] arguments) throws Exception {",
        "    var protocol = new Protocol(DESCRIPTION);",
        calls.map(
          ({ name }) => `    protocol.on("${name}", Requests.${requestName(name)}::read, Adapter::${camelCase(name)});`,
        ),
        "    protocol.serve();",
        "  }",
        "}",
      ),
      "Requests.java": fileText(
        imports.map((name) => `import java.util.${name};`),
        "",
        `// ${GENERATED}`,
        "final class Requests {",
        "  private Requests() {}",
        `${body}}`,
      ),
      ...templates("java", "Protocol.java", "Json.java"),
    },
    target: {
      command:
        "javac -cp conformance/build -d conformance/build conformance/*.java && java -cp conformance/build Adapter",
      timeout: COMPILING_TIMEOUT,
    },
    setup: { uses: "actions/setup-java@v5", with: { distribution: "temurin", "java-version": "21" } },
    ignored: ["/build/"],
  };
};
