import { type Exports, importModule } from "../files/import-module.ts";

export type Invoke = (operation: string, request: object) => unknown;

export async function loadModule(specifier: string): Promise<Invoke> {
  return invokerOf(await importModule(specifier));
}

/** `containerOf` finds the object that contains a given export. */
export function invokerOf(containerOf: (name: string) => Exports | undefined): Invoke {
  const describer = containerOf("describe");
  if (describer === undefined) throw new Error("the module does not export `describe`");

  return (operation, request) => {
    if (operation === "describe") {
      return typeof describer.describe === "function" ? describer.describe(request) : describer.describe;
    }
    const [groupName = "", method = ""] = operation.split(".");
    const group = containerOf(groupName)?.[groupName] as Exports | undefined;
    if (typeof group?.[method] !== "function") throw new Error(`the module exports no function \`${operation}\``);
    return group[method](request);
  };
}
