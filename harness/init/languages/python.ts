import type { Call } from "../calls.ts";
import { comment, ERRORS, fileText, GENERATED, type Language, templates, withTrailingCommas } from "../language.ts";
import { type RecordType, requestName, snakeCase, type Type } from "../request-types.ts";

function typeText(type: Type): string {
  switch (type.kind) {
    case "string":
      return "str";
    case "number":
      return "float";
    case "boolean":
      return "bool";
    case "json":
      return "typing.Any";
    case "list":
      return `list[${typeText(type.of)}]`;
    case "map":
      return `dict[str, ${typeText(type.of)}]`;
    case "nullable":
      return `${typeText(type.of)} | None`;
    case "record":
      return type.name;
  }
}

const record = ({ name, fields, comment: about }: RecordType) => [
  "",
  "",
  comment("#", about),
  `class ${name}(typing.TypedDict):`,
  fields.map(({ name: member, type, isOptional, comment: note }) => [
    comment("    #", note),
    `    ${member}: ${isOptional ? `typing.NotRequired[${typeText(type)}]` : typeText(type)}`,
  ]),
];

const literal = (value: unknown) => (typeof value === "boolean" ? (value ? "True" : "False") : JSON.stringify(value));

const handler = ({ name, comment: todo, refusal }: Call) => [
  "",
  "",
  `def ${snakeCase(name)}(request: types.${requestName(name)}) -> Reply:`,
  comment("    #", todo),
  `    return {${refusal.map(([member, value]) => `"${member}": ${literal(value)}`).join(", ")}}`,
];

export const python: Language = ({ description, calls, records, launcher }) => {
  // The folder comes first in Python's search path, so these names must not hide a module of the user's.
  const { "test_conformance.py": tests = "", ...fixed } = templates(
    "python",
    "conformance_protocol.py",
    "test_conformance.py",
  );
  return {
    files: {
      "adapter.py": fileText(
        '"""Connects the conformance suite to your implementation.',
        "",
        ERRORS,
        '"""',
        "",
        "import sys",
        "from pathlib import Path",
        "",
        "import conformance_requests as types",
        "from conformance_protocol import Reply, serve",
        "",
        "# Import your project's modules below this line, which lets Python find them.",
        "sys.path.insert(1, str(Path(__file__).resolve().parent.parent))",
        "",
        comment("#", description.comment),
        `DESCRIPTION: Reply = ${withTrailingCommas(description.value, 4)}`,
        calls.map(handler),
        "",
        "",
        'if __name__ == "__main__":',
        "    serve(",
        "        DESCRIPTION,",
        "        {",
        calls.map(({ name }) => `            "${name}": ${snakeCase(name)},`),
        "        },",
        "    )",
      ),
      "conformance_requests.py": fileText(
        `"""${GENERATED}`,
        "",
        "A dictionary may have more members than its type lists.",
        '"""',
        "",
        "import typing",
        records.map(record),
      ),
      ...fixed,
      "test_conformance.py": tests.replace("SUITE: list[str] = []", () => `SUITE = ${withTrailingCommas(launcher, 4)}`),
    },
    target: { command: `${process.platform === "win32" ? "python" : "python3"} conformance/adapter.py` },
    setup: { uses: "actions/setup-python@v6", with: { "python-version": "3.x" } },
    ignored: ["__pycache__/"],
  };
};
