import type { Call } from "../calls.ts";
import { COMPILING_TIMEOUT, comment, ERRORS, fileText, GENERATED, type Language, RAW, templates } from "../language.ts";
import { absentAsNull, type RecordType, requestName, snakeCase, type Type } from "../request-types.ts";

function typeText(type: Type): string {
  switch (type.kind) {
    case "string":
      return "String";
    case "number":
      return "f64";
    case "boolean":
      return "bool";
    case "json":
      return "Json";
    case "list":
      return `Vec<${typeText(type.of)}>`;
    case "map":
      return `std::collections::BTreeMap<String, ${typeText(type.of)}>`;
    case "nullable":
      return `Option<${typeText(type.of)}>`;
    case "record":
      return type.name;
  }
}

const record = ({ name, fields, comment: about }: RecordType) => [
  "",
  comment("///", about),
  "#[derive(Clone, Debug)]",
  `pub struct ${name} {`,
  fields.map((field) => [
    comment("    ///", field.comment),
    `    pub ${snakeCase(field.name)}: ${typeText(absentAsNull(field))},`,
  ]),
  comment("    ///", RAW),
  "    pub raw: Json,",
  "}",
  "",
  `impl Read for ${name} {`,
  "    fn read(text: &str) -> Result<Self, Unreadable> {",
  "        let members = Members::of(text);",
  "        Ok(Self {",
  fields.map((field) => `            ${snakeCase(field.name)}: members.get("${field.name}")?,`),
  "            raw: Json::read(text)?,",
  "        })",
  "    }",
  "}",
];

const handler = ({ name, comment: todo, refusal }: Call) => [
  "",
  `fn ${snakeCase(name)}(_request: requests::${requestName(name)}) -> Answer {`,
  comment("    //", todo),
  "    let mut reply = Object::default();",
  refusal.map(([member, value]) => `    reply.set("${member}", ${JSON.stringify(value)});`),
  "    Ok(reply)",
  "}",
];

const MANIFEST = "--quiet --manifest-path conformance/Cargo.toml";

export const rust: Language = ({ description, calls, records }) => ({
  files: {
    "src/main.rs": fileText(
      "//! Connects the conformance suite to your implementation.",
      `//! ${ERRORS}`,
      "//! Log with `eprintln!`, because standard output carries the replies.",
      "",
      "mod json;",
      "mod protocol;",
      "mod requests;",
      "",
      "use json::Object;",
      "use protocol::{Answer, Protocol};",
      "",
      comment("//", description.comment),
      `const DESCRIPTION: &str = r#"${JSON.stringify(description.value, null, 2)}"#;`,
      calls.map(handler),
      "",
      "fn main() -> std::io::Result<()> {",
      "    let mut protocol = Protocol::default();",
      calls.map(({ name }) => `    protocol.on("${name}", ${snakeCase(name)});`),
      "    protocol.serve(DESCRIPTION)",
      "}",
    ),
    "src/requests.rs": fileText(
      `//! ${GENERATED}`,
      "#![allow(dead_code)]",
      "",
      "use crate::json::{Json, Members, Read, Unreadable};",
      records.map(record),
    ),
    ...templates("rust", "src/protocol.rs", "src/json.rs", "Cargo.toml"),
  },
  target: { command: `cargo run ${MANIFEST}`, timeout: COMPILING_TIMEOUT },
  build: `cargo build ${MANIFEST}`,
  ignored: ["/target/"],
});
