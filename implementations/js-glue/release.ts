import { createRequire } from "node:module";
import type { Description } from "../../harness/protocol/adapter.ts";
import { setup } from "./setup.ts";

/** Loads the current release of a library, or the old one that LIBRARY_RELEASE names, from the adapter's folder. */
export function loadRelease<Exports>(name: string, adapterUrl: string): { exports: Exports; description: Description } {
  const require = createRequire(adapterUrl);
  const alias = process.env.LIBRARY_RELEASE ? `${name}-${process.env.LIBRARY_RELEASE}` : name;
  return {
    exports: require(alias),
    description: {
      protocol: 1,
      name: `agent-conformance's adapter on ${name}${setup.name === "default" ? "" : ` (${setup.name})`}`,
      version: require(`${alias}/package.json`).version,
      operations: ["aacp.verify"],
      features: ["status-list", "max-age"],
      note: `The agent-conformance project wrote this adapter. ${name} does not claim to implement AACP, and its authors had no part in it.`,
    },
  };
}
