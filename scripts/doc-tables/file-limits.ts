import { inMib, LIMITS } from "../../harness/files/limits.ts";
import { number, table } from "./table.ts";

export const fileLimits = () =>
  table(
    ["Input", "Limit"],
    ["A report, a vector file or `interop.json`", inMib(LIMITS.largeFile)],
    ["The input of `inspect`", `${inMib(LIMITS.artifact)} and ${number(LIMITS.artifactValues)} values`],
    ["A credential given to `inspect`", `${number(LIMITS.credentialCharacters)} characters`],
    [
      "A bundle given to `inspect`",
      `${number(LIMITS.envelopes)} envelopes, ${number(LIMITS.artifactValues)} values in their payloads, and ${number(LIMITS.signatures)} signatures to check`,
    ],
    ["A log given to `check-log`", `${inMib(LIMITS.logLine)} for each line`],
    [
      "An evaluation log in a regular file",
      `${inMib(LIMITS.log)}, also after decompression; ${number(LIMITS.logRuns)} runs; ${inMib(LIMITS.logRow)} for each run`,
    ],
    ["Any other file", inMib(LIMITS.smallFile)],
    ["JSON", `${LIMITS.depth} levels of nesting, and ${number(LIMITS.values)} values and comments`],
    [
      "YAML",
      `${LIMITS.yamlDepth} levels and ${inMib(LIMITS.smallFile)} after aliases are expanded; ${number(LIMITS.yamlReferences)} anchors and aliases; ${number(LIMITS.yamlTokens)} tokens (a baseline entry has about 20)`,
    ],
    ["An envelope", `${LIMITS.signaturesPerEnvelope} signatures to check`],
    ["A pipe", `${LIMITS.pipeSeconds} seconds, except for \`-\` (standard input)`],
  );
