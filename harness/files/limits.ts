const MIB = 2 ** 20;

/** The limits on users' files. Each one is documented in docs/files.md. */
export const LIMITS = {
  /** Bytes in a report or a vector file. */
  largeFile: 256 * MIB,
  /** Bytes in the input of `inspect`. */
  artifact: 32 * MIB,
  /** Bytes in one line of a log, which may have any number of lines. */
  logLine: 64 * MIB,
  /** Bytes in any other file, and characters in YAML after its aliases are expanded. */
  smallFile: 4 * MIB,
  /** Levels of nesting in JSON. `canonicalize` overflows the stack at about 1,000. */
  depth: 512,
  /** Lower than for JSON, because the YAML library uses several stack frames for each level. */
  yamlDepth: 64,
  /** Values in one JSON file. A limit on bytes does not bound memory well: `{},` takes about 60 bytes once parsed. */
  values: 5_000_000,
  /** Values in an artifact, and separately in a bundle's payloads. `inspect` prints a line for each value. */
  artifactValues: 1_000_000,
  credentialCharacters: MIB,
  envelopes: 20_000,
  signatures: 40_000,
  /** Each signature is checked against the whole payload, which can be large. */
  signaturesPerEnvelope: 32,
  /** Tokens include words, punctuation and spaces. A baseline entry has about 20. */
  yamlTokens: 500_000,
  /** Anchors and aliases together. The YAML library searches all of them for each alias. */
  yamlReferences: 10_000,
  /** Bytes in an evaluation log, and in what its archive expands to. A log is streamed. */
  log: 8192 * MIB,
  /** Bytes in one sample or row of a log, which is held in memory. */
  logRow: 128 * MIB,
  logRuns: 1_000_000,
  pipeSeconds: 10,
} as const;

export const inMib = (bytes: number) => `${bytes / MIB} MiB`;
