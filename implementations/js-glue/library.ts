export type Claims = Record<string, unknown>;

/** What one signed token must satisfy. Each adapter turns it into its library's options. */
export interface Expected {
  typ: string;
  /** A public key in PEM. Absent only in a setup without an algorithm list. */
  key: string | undefined;
  /** Absent only in a setup without an algorithm list. */
  algorithms: string[] | undefined;
  issuer?: string | undefined;
  audience?: string;
  subject: string;
  requiredClaims: string[];
  /** Seconds since 1970. */
  now: number;
}

/** What the shared adapter code needs from a JWT library. Both calls throw to refuse. */
export interface Library {
  readKid(token: string): unknown;
  verify(token: string, expected: Expected): Claims | Promise<Claims>;
}
