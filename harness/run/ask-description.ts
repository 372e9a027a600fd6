import { registryFlaw } from "../cases/aacp/issue/hosted/registry.ts";
import { schemaProblem } from "../files/validate.ts";
import type { Description } from "../protocol/describe.ts";
import { LIFECYCLE_CALLS, OPERATIONS } from "../protocol/names.ts";
import type { Adapter } from "../transport/adapter.ts";
import { UsageError } from "../usage-error.ts";
import { declarationOf } from "./declaration.ts";

export async function askDescription(adapter: Adapter): Promise<Description> {
  const result = await adapter.call("describe", {});
  if ("fault" in result) throw new UsageError(`The adapter's describe failed: ${result.message}`);
  const problem = schemaProblem("describe.reply", result.reply);
  if (problem) throw new UsageError(`The adapter's describe reply is wrong: ${problem}.`);
  const description = result.reply as Description;
  const flaw = registryFlaw(description.issuer?.profiles ?? []);
  if (flaw) throw new UsageError(`The adapter's ${flaw} Correct the profile, or leave it out of \`describe\`.`);
  if (declarationOf(description).operations.length === 0) {
    throw new UsageError(
      `The adapter lists ${description.operations.join(", ")}, but this release tests ${OPERATIONS.join(", ")}.`,
    );
  }
  const demand = (member: "issuer" | "bindings", of: RegExp) => {
    const operation = description.operations.find((name) => of.test(name));
    if (operation && !description[member])
      throw new UsageError(`The adapter's describe reply lists ${operation}, so it must have \`${member}\`.`);
  };
  demand("issuer", /^(aacp|aqs)\.issue$/);
  demand("bindings", /^(aqs\.(verify|issue)|lifecycle\.admit)$/);
  const lacking = LIFECYCLE_CALLS.filter((call) => !description.operations.includes(call));
  if (lacking.length > 0 && lacking.length < LIFECYCLE_CALLS.length)
    throw new UsageError(`The adapter lists some lifecycle operations, but not ${lacking.join(", ")}.`);
  return description;
}
