#!/usr/bin/env node
import { CommanderError } from "commander";
import { printable } from "../text.ts";
import { UsageError } from "../usage-error.ts";
import { program } from "./program.ts";

const COULD_NOT_RUN = 2;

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

try {
  await program().parseAsync();
} catch (error) {
  if (error instanceof UsageError) console.error(`error: ${error.message.split("\n").map(printable).join("\n")}`);
  else if (!(error instanceof CommanderError)) console.error(error);
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : COULD_NOT_RUN;
}
