import type { Readable, Writable } from "node:stream";
import { packagePath } from "../files/package-files.ts";
import { UsageError } from "../usage-error.ts";
import type { Transport } from "./channel.ts";
import { MODULE_MEMORY_MIB, MODULE_MEMORY_VARIABLE } from "./limits.ts";
import { LineChannel } from "./line-channel.ts";
import { ProcessTree } from "./process-tree.ts";

const HOST = packagePath("dist", "harness", "transport", "module-host.js");

export function moduleTransport(specifier: string): Transport {
  const memoryMib = process.env[MODULE_MEMORY_VARIABLE] || String(MODULE_MEMORY_MIB);
  if (!/^[1-9]\d*$/.test(memoryMib))
    throw new UsageError(`${MODULE_MEMORY_VARIABLE} must be a whole number of MiB, but is "${memoryMib}".`);
  return {
    label: `the module ${specifier}`,
    comebackMs: 0,
    open(listener) {
      // Messages use file descriptors 3 and 4, so nothing that the module prints can corrupt them.
      const tree = new ProcessTree(process.execPath, [HOST, specifier, memoryMib], {
        stdio: ["ignore", "pipe", "pipe", "pipe", "pipe"],
      });
      const [, stdout, stderr, requests, replies] = tree.root.stdio as [null, Readable, Readable, Writable, Readable];
      return new LineChannel(tree, { requests, replies, logs: [stdout, stderr] }, listener);
    },
  };
}
