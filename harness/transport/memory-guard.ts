// A worker thread that enforces the memory limit of a module's process. It keeps running while the module is in a loop
// and, unlike a heap limit, it also counts buffers.

import { writeSync } from "node:fs";
import { workerData } from "node:worker_threads";
import { MODULE_MEMORY_VARIABLE } from "./limits.ts";

const POLL_MS = 50;
const STDERR = 2;

const limitMib: number = workerData;

setInterval(() => {
  if (process.memoryUsage.rss() <= limitMib * 1024 * 1024) return;
  try {
    writeSync(STDERR, `\nout of memory: the module used more than ${limitMib} MiB (see ${MODULE_MEMORY_VARIABLE})\n`);
  } finally {
    process.kill(process.pid, "SIGKILL");
  }
}, POLL_MS);
