import { CHECKS, type Credential } from "../../../reference/aacp/checks.ts";
import * as library from "../../../reference/aacp/index.ts";
import { decodeBase64url } from "../../../reference/aacp/values.ts";
import { resolvePolicy } from "../../../reference/aacp/verify-options.ts";
import { isObject } from "../../../reference/json.ts";
import { aacpOperations } from "../../../reference/operations.ts";
import { orRefuse, refuse } from "../parts.ts";

/** The reference's `decodeJwt`, as steps. Any error is a refusal. */
interface Decoder {
  split(token: string): string[];
  bytes(segment: string): Buffer;
  header(bytes: Buffer): unknown;
  claims(bytes: Buffer): unknown;
  signingInput(header: string, payload: string): string;
}

const utf8 = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });
export const textOf = (bytes: Buffer) => utf8.decode(bytes);
export const jsonOf = (bytes: Buffer) => JSON.parse(textOf(bytes));
export const bytesOf = (segment: string) => decodeBase64url(segment) ?? refuse();

const DECODER: Decoder = {
  split: (token) => token.split("."),
  bytes: bytesOf,
  header: jsonOf,
  claims: jsonOf,
  signingInput: (header, payload) => `${header}.${payload}`,
};

function decode(token: string, steps: Decoder): Credential {
  const segments = steps.split(token);
  if (segments.length !== 3) refuse();
  const [first, payload, signature] = segments.map(steps.bytes) as [Buffer, Buffer, Buffer];
  const [header, claims] = [steps.header(first), steps.claims(payload)];
  if (!isObject(header) || !isObject(claims)) refuse();
  const signingInput = Buffer.from(steps.signingInput(...(segments as [string, string])));
  return { header, payload, signature, signingInput, claims } as Credential;
}

/** The reference's checks behind another decoder. */
export function decodingVerifier(changes: Partial<Decoder>) {
  const verifyCredential: typeof library.verifyCredential = async (token, options) => {
    const policy = resolvePolicy(options);
    const credential = orRefuse(() => decode(token, { ...DECODER, ...changes }));
    for (const check of CHECKS) await check(credential, policy);
    return credential.claims;
  };
  return aacpOperations({ ...library, verifyCredential }).verify;
}

/** The members of the object that the text starts with, repeats included. What follows the object is not read. */
export function leadingMembers(text: string): [string, unknown][] {
  const members: [string, unknown][] = [];
  let [depth, start] = [0, text.indexOf("{") + 1];
  for (const { 0: token, index } of text.matchAll(/"(?:\\.|[^"\\])*"|[{}[\],]/g)) {
    if (depth === 1 && (token === "," || token === "}")) {
      members.push(...Object.entries(JSON.parse(`{${text.slice(start, index)}}`)));
      start = index + 1;
    }
    if (token === "{" || token === "[") depth++;
    if ((token === "}" || token === "]") && --depth === 0) return /^\s*\{/.test(text) ? members : refuse();
  }
  return refuse();
}
