// Everything that `init` writes and says, worked out before any file is touched.
import { stringify } from "yaml";
import { OPERATIONS } from "../drafts/index.ts";
import { CONFIG_FILE, type LANGUAGES } from "../protocol/names.ts";
import { commandLine } from "../report/invocation.ts";
import { UsageError } from "../usage-error.ts";
import { callNames, callsOf, descriptionOf } from "./calls.ts";
import { fileText, type Language, type Scaffold } from "./language.ts";
import { go } from "./languages/go.ts";
import { java } from "./languages/java.ts";
import { python } from "./languages/python.ts";
import { rust } from "./languages/rust.ts";
import { typescript } from "./languages/typescript.ts";
import { requestTypes } from "./request-types.ts";
import { suiteSource } from "./suite-source.ts";
import { workflowText } from "./workflow.ts";

export interface ProjectChoices {
  language: (typeof LANGUAGES)[number];
  operation: string[];
  from?: string;
}

const PRINTERS: Record<ProjectChoices["language"], Language> = { typescript, python, go, java, rust };

const OUT = "conformance/report";

/** Any of a gate's calls stands for the whole gate. */
function operationsNamed(names: readonly string[]) {
  const unknown = names.find((name) => !OPERATIONS.flatMap(callNames).includes(name));
  if (unknown !== undefined)
    throw new UsageError(
      `There is no operation "${unknown}". Choose from ${OPERATIONS.map(({ name }) => name).join(", ")}.`,
    );
  return OPERATIONS.filter((operation) => callNames(operation).some((call) => names.includes(call)));
}

const configText = ({ target }: Scaffold) =>
  fileText(
    "# The flags of `run`, without their dashes. A flag on the command line overrides its member.",
    "# Paths start from the folder in which you run the suite, which is the project's root.",
    stringify({ ...target, out: OUT }, { lineWidth: 0 }).trimEnd(),
  );

export function projectOf({ language, operation, from }: ProjectChoices) {
  const operations = operationsNamed(operation);
  const source = suiteSource(from);
  // The calls of optional features get types too, for the day when the user declares one.
  const typed = operations.flatMap((each) => [...callNames(each), ...Object.values(each.featureCalls ?? {})]);
  const scaffold = PRINTERS[language]({
    description: descriptionOf(operations),
    calls: callsOf(operations),
    records: requestTypes(typed),
    launcher: source.launcher,
  });
  const files = new Map(Object.entries(scaffold.files).map(([name, text]) => [`conformance/${name}`, text]));
  const [adapter] = files.keys();
  files.set(CONFIG_FILE, configText(scaffold));
  files.set("conformance/.gitignore", fileText("/report/", scaffold.ignored ?? []));
  files.set(".github/workflows/conformance.yml", workflowText(scaffold, source, OUT));
  const next = [scaffold.build ?? [], commandLine([...source.launcher, "run"])].flat().join(" && ");
  return { files, adapter, notes: source.note ? [source.note] : [], next };
}
