import {
  createHash,
  createPrivateKey,
  createPublicKey,
  type JsonWebKey,
  type KeyObject,
  sign,
  verify,
} from "node:crypto";
import { isObject } from "../checker/json.ts";
import { withFile } from "../files/file-error.ts";
import type { ParsedFile } from "../files/parsed-file.ts";
import { parseJson } from "../files/read-json.ts";
import { readSource } from "../files/user-files.ts";
import { UsageError } from "../usage-error.ts";

/** Node imports a JWK whose private part is damaged, and then signs what nobody can verify. */
export function importPrivateJwk(jwk: JsonWebKey): KeyObject {
  const key = createPrivateKey({ key: jwk, format: "jwk" });
  const hash = key.asymmetricKeyType?.startsWith("ed") ? null : "sha256";
  const probe = Buffer.of(0);
  if (verify(hash, probe, createPublicKey({ key: jwk, format: "jwk" }), sign(hash, probe, key))) return key;
  throw new Error("its private part does not belong to its public part");
}

const IMPORTS = {
  private: { pem: createPrivateKey, jwk: importPrivateJwk },
  public: { pem: createPublicKey, jwk: (key: JsonWebKey) => createPublicKey({ key, format: "jwk" }) },
};

type Kind = keyof typeof IMPORTS;

function fromPem(text: string, kind: Kind): KeyObject {
  try {
    return IMPORTS[kind].pem(text);
  } catch (cause) {
    throw new Error("its PEM is cut off or damaged, or holds no such key", { cause });
  }
}

function fromJwk({ content }: ParsedFile, kind: Kind): KeyObject {
  if (!isObject(content)) throw new Error("expected a JSON object");
  return IMPORTS[kind].jwk(content as JsonWebKey);
}

function readKey(path: string, kind: Kind): KeyObject {
  const source = readSource(path);
  const { text } = source;
  // OpenSSL's own words for these two name no cause.
  if (/-----BEGIN ENCRYPTED|Proc-Type: 4,ENCRYPTED/.test(text))
    throw new UsageError(
      `The key in ${path} is encrypted. \`openssl pkey -in FILE\` prints it without its passphrase.`,
    );
  if (kind === "private" && text.includes("PUBLIC KEY-----") && !text.includes("PRIVATE KEY-----"))
    throw new UsageError(`${path} holds a public key, and signing takes the private one.`);
  const what = `a ${kind} key, in PEM or as a JWK`;
  const key = withFile(path, `read ${what}, from`, () =>
    /^ *-----BEGIN/m.test(text) ? fromPem(text, kind) : fromJwk(parseJson(source, what), kind),
  );
  if (key.asymmetricKeyType === "ed25519" || key.asymmetricKeyDetails?.namedCurve === "prime256v1") return key;
  throw new UsageError(`The key in ${path} is neither Ed25519 nor P-256.`);
}

export const readPrivateKey = (path: string) => readKey(path, "private");
export const readPublicKey = (path: string) => readKey(path, "public");

/** The SHA-256 of the public key in DER, as `openssl pkey -pubout -outform der | sha256sum` gives it. */
export function fingerprint(key: KeyObject): string {
  const publicKey = key.type === "private" ? createPublicKey(key) : key;
  return createHash("sha256")
    .update(publicKey.export({ type: "spki", format: "der" }))
    .digest("hex");
}
