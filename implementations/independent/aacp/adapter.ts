import { type AuthorizeRequest, checkAccess } from "./authorize.ts";
import { digestOfManifestText } from "./digest.ts";
import { ISSUER, type IssueRequest, issueCredential } from "./issue.ts";
import { ALGORITHMS } from "./keys.ts";
import { publicKeys } from "./signing.ts";
import { reasonFor } from "./values.ts";
import { checkCredential, type VerifyRequest } from "./verify.ts";

export const describe = {
  protocol: 1,
  name: "independent-aacp",
  version: "1.0.0",
  operations: ["aacp.verify", "aacp.authorize", "aacp.digest", "aacp.issue"],
  algorithms: [...ALGORITHMS.keys()],
  features: ["status-list", "max-age"],
  issuer: { iss: ISSUER, keys: publicKeys },
};

async function verify(request: VerifyRequest) {
  try {
    await checkCredential(request);
    return { accepted: true };
  } catch (error) {
    return { accepted: false, reason: reasonFor(error) };
  }
}

async function authorize(request: AuthorizeRequest) {
  try {
    await checkAccess(request);
    return { granted: true };
  } catch (error) {
    return { granted: false, reason: reasonFor(error) };
  }
}

async function digest(request: { manifest: string }) {
  try {
    return { digest: digestOfManifestText(request.manifest) };
  } catch (error) {
    return { refused: reasonFor(error) };
  }
}

async function issue(request: IssueRequest) {
  try {
    return await issueCredential(request);
  } catch (error) {
    return { refused: reasonFor(error) };
  }
}

export const aacp = { verify, authorize, digest, issue };
