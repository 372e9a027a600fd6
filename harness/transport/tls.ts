// Reads a target's certificates, and explains TLS errors.
import { createSecureContext, type SecureContextOptions } from "node:tls";
import { readText } from "../files/user-files.ts";
import { UsageError } from "../usage-error.ts";
import type { HttpTarget } from "./adapter.ts";

export type TlsOptions = Pick<SecureContextOptions, "ca" | "cert" | "key">;

/** The error for a missing file shows its path, which must not be a key that was given in place of one. */
function readPem(path: string): string {
  if (path.includes("-----BEGIN")) throw new UsageError("Give the path of a certificate or a key, and not its text.");
  return readText(path);
}

/** Node ignores a file of authorities that contains none, and then trusts no server. */
export function readCertificates(path: string): string {
  const text = readPem(path);
  if (/-----BEGIN (TRUSTED |X509 )?CERTIFICATE-----/.test(text)) return text;
  throw new UsageError(`${path} contains no certificate in PEM form.`);
}

export function tlsOptionsOf({ ca, clientCert, clientKey }: HttpTarget): TlsOptions {
  const trust = ca === undefined ? {} : { ca: readCertificates(ca) };
  if (clientCert === undefined) {
    if (clientKey !== undefined) throw new UsageError("A client key needs its certificate. Add --client-cert.");
    return trust;
  }
  const cert = readCertificates(clientCert);
  const key = clientKey === undefined ? cert : readPem(clientKey);
  const keyPath = clientKey ?? clientCert;
  if (!key.includes("PRIVATE KEY-----"))
    throw new UsageError(`${keyPath} contains no private key in PEM form. Give the key with --client-key.`);
  if (/-----BEGIN ENCRYPTED|Proc-Type: 4,ENCRYPTED/.test(key))
    throw new UsageError(`The key in ${keyPath} is encrypted. Decrypt it first, for example with \`openssl pkey\`.`);
  try {
    createSecureContext({ cert, key });
  } catch (error) {
    throw new UsageError(
      `The key in ${keyPath} cannot be used with the certificate in ${clientCert}: ${(error as Error).message}.`,
    );
  }
  return { ...trust, cert, key };
}

const CLIENT_CERTIFICATE = "give one that it trusts with --client-cert and --client-key";

const ADVICE: [RegExp, string][] = [
  [
    /SELF_SIGNED|UNABLE_TO_(GET_ISSUER|VERIFY_LEAF)|CERT_UNTRUSTED/,
    "to trust a private certificate authority, give its PEM file with --ca, and check that the server sends its intermediate certificates",
  ],
  [/CERT_ALTNAME_INVALID/, "use a host name that the server's certificate lists"],
  [/CERT_HAS_EXPIRED|CERT_NOT_YET_VALID/, "renew the server's certificate, or correct this machine's clock"],
  [
    /alert.(certificate|bad.certificate|unknown.ca|access.denied)/i,
    `the server wants a client certificate, so ${CLIENT_CERTIFICATE}`,
  ],
  [/alert.handshake.failure/i, `if the server wants a client certificate, ${CLIENT_CERTIFICATE}`],
  [/wrong.version.number|packet.length.too.long/i, "the server does not seem to use TLS on this port, so try http://"],
];

/** What to do about an error on an HTTPS connection, if it is one of TLS. */
export function tlsAdvice({ code, message }: NodeJS.ErrnoException, hasResponded: boolean): string | undefined {
  // Some servers reject a client's certificate by closing the connection, without an alert.
  if (code === "ECONNRESET" && !hasResponded) return `if the server wants a client certificate, ${CLIENT_CERTIFICATE}`;
  return ADVICE.find(([pattern]) => pattern.test(`${code} ${message}`))?.[1];
}
