import type { AdapterModule } from "./adapter-module.ts";

/** Where the implementation is. An `adapter` is called in this process; the rest are as on the command line. */
export type CheckTarget =
  | { adapter: AdapterModule }
  | { module: string }
  | { url: string; headers?: Record<string, string> }
  | { command: string };

/** Each is as the flag of `run` with that name. */
export interface CheckOptions {
  edition?: string;
  only?: string[];
  skip?: string[];
  binding?: string;
  bindingModules?: string[];
  vectors?: string[];
  seed?: string;
  runs?: number;
  traces?: "default" | "all";
  timeout?: number;
  concurrency?: number;
}
