// The parsers are loaded on first use, so that a command that reads no user's file starts quickly.
import { createRequire } from "node:module";

const require = createRequire(import.meta.url);

export const jsonc = (): typeof import("jsonc-parser") => require("jsonc-parser");
export const yaml = (): typeof import("yaml") => require("yaml");
