import { configSchema } from "../harness/cli/config.ts";
import { program } from "../harness/cli/program.ts";
import { DRAFTS, OPERATIONS } from "../harness/drafts/index.ts";
import { EvaluationConfig } from "../harness/evaluations/config.ts";
import { schemaFiles } from "../harness/protocol/schemas.ts";

/** The text of each file in `schemas/`, by file name. */
export async function allSchemaFiles(): Promise<Map<string, string>> {
  const ofDrafts = await Promise.all(DRAFTS.map((draft) => draft.schemas?.()));
  return schemaFiles(
    Object.assign({ config: configSchema(program()), "evaluation-config": EvaluationConfig }, ...ofDrafts),
    OPERATIONS.map(({ name }) => name),
  );
}
