import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";
import { compileFunction } from "node:vm";
import { buildSync } from "esbuild";
import { packagePath } from "../../harness/files/package-files.ts";
import type { Description } from "../../harness/protocol/adapter.ts";
import type { Adapter } from "../../harness/transport/adapter.ts";
import { REFERENCE } from "./parts.ts";
import { rememberingCrypto } from "./remembering-crypto.ts";

type Operations = Record<string, (request: unknown) => Promise<unknown>>;

export interface Reference extends Adapter {
  /** What each of its two adapters declares. They answer through the same operations. */
  descriptions: [main: Description, emilia: Description];
}

const folder = packagePath(REFERENCE);
const ENTRY = [
  'export * from "./adapter.ts";',
  'export { describe as describeEmilia } from "./emilia-adapter.ts";',
  // The adapter imports AQS on first use, which would attribute all start-up code to one case.
  'export * as eager from "./aqs/index.ts";',
];

// Node cannot unload a module, so the instrumented reference becomes one function, which can run again and again.
const [bundle] = buildSync({
  stdin: { contents: ENTRY.join("\n"), resolveDir: folder },
  bundle: true,
  platform: "node",
  format: "cjs",
  define: { "import.meta.url": JSON.stringify(pathToFileURL(`${folder}/`)) },
  write: false,
}).outputFiles;
const evaluate = compileFunction(`"use strict";${bundle?.text}`, ["module", "require"]);
const require = createRequire(import.meta.url);

const copy = (message: unknown) => JSON.parse(JSON.stringify(message));

/** A new instance under the active mutant, with empty caches. Messages are copied as a transport would copy them. */
export function loadReference(): Reference {
  const loaded = { exports: {} as Record<string, Operations> };
  evaluate(loaded, (name: string) => (name === "node:crypto" ? rememberingCrypto : require(name)));
  return {
    descriptions: copy([loaded.exports.describe, loaded.exports.describeEmilia]),
    async call(operation, request, before = []) {
      const [part = "", name = ""] = operation.split(".");
      const answer = (sent: object) => loaded.exports[part]?.[name]?.(copy(sent));
      try {
        for (const earlier of before) await answer(earlier);
        return { reply: copy(await answer(request)) };
      } catch (error) {
        return { fault: "thrown", message: String(error) };
      }
    },
    close: async () => {},
  };
}
