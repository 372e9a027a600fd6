/** Whether a JWK's `use` and `key_ops` allow an operation (RFC 7517, 4.2 and 4.3). Without them, it allows any. */
export function allows(jwk: Readonly<Record<string, unknown>>, operation: "sign" | "verify"): boolean {
  const { use = "sig", key_ops = [operation] } = jwk;
  return use === "sig" && Array.isArray(key_ops) && key_ops.includes(operation);
}
