#!/usr/bin/env node
import { COULD_NOT_RUN, runCommand } from "./program.ts";

let outputFailure: Error | undefined;

process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  // A reader such as `head` may close the pipe before the output ends.
  if (error.code === "EPIPE" || outputFailure) return;
  outputFailure = error;
  // Wait until the process exits, so that a report can still be saved.
  process.once("exit", () => {
    console.error(`error: Cannot write the output: ${error.message}`);
    process.exitCode = COULD_NOT_RUN;
  });
});

await runCommand(process.argv.slice(2));
