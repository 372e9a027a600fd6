import assert from "node:assert/strict";
import current, { type Algorithm, type JwtHeader, type VerifyOptions } from "jsonwebtoken";
import type { IssueRequest, VerifyRequest } from "../../harness/drafts/aacp/messages.ts";
import type { Description } from "../../harness/protocol/adapter.ts";
import { issueWith } from "../js-glue/issue.ts";
import type { Claims, Library } from "../js-glue/library.ts";
import { loadRelease } from "../js-glue/release.ts";
import { verifyWith } from "../js-glue/verify.ts";
import { signer, signingIdentity } from "./issuer.ts";

const { exports: jwt, description } = loadRelease<typeof current>("jsonwebtoken", import.meta.url);

// Release 1.1.2 cannot return a header, so every release is run with the current one's `decode`.
function headerOf(token: string): JwtHeader {
  const decoded = current.decode(token, { complete: true });
  assert(decoded, "jwt malformed");
  return decoded.header;
}

// The callback form is the one that every release has.
function verify(token: string, key: string | undefined, options: VerifyOptions): Promise<Claims> {
  return new Promise((resolve, reject) => {
    jwt.verify(token, key as string, options, (error, claims) => (error ? reject(error) : resolve(claims as Claims)));
  });
}

const library: Library = {
  readKid: (token) => headerOf(token).kid,
  async verify(token, { typ, key, algorithms, issuer, audience, subject, requiredClaims, now }) {
    const options = {
      algorithms: algorithms as Algorithm[] | undefined,
      issuer,
      audience,
      subject,
      clockTimestamp: now,
    };
    const claims = await verify(token, key, options);
    // The library has no option for either of these.
    assert(headerOf(token).typ === typ, `typ is not ${typ}`);
    for (const name of requiredClaims) assert(claims[name] !== undefined, `${name} is missing`);
    return claims;
  },
};

// Release 1.1.2 verifies only RSA correctly, and has no option for the time.
const verifier: Description =
  description.version === "1.1.2"
    ? { ...description, algorithms: ["RS256", "RS384", "RS512"], clock: "system" }
    : { ...description, algorithms: ["ES256", "ES384", "ES512", "RS256", "RS384", "RS512", "PS256", "PS384", "PS512"] };

// Only the current release issues.
export const describe: Description = process.env.LIBRARY_RELEASE
  ? verifier
  : { ...verifier, operations: ["aacp.verify", "aacp.issue"], issuer: signingIdentity };

export const aacp = {
  verify: (request: VerifyRequest) => verifyWith(library, request),
  issue: (request: IssueRequest) => issueWith(signer, request),
};
