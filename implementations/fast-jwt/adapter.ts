import type * as FastJwt from "fast-jwt";
import type { VerifyRequest } from "../../harness/drafts/aacp/messages.ts";
import type { Description } from "../../harness/protocol/adapter.ts";
import type { Library } from "../js-glue/library.ts";
import { loadRelease } from "../js-glue/release.ts";
import { verifyWith } from "../js-glue/verify.ts";

const { exports: fastJwt, description } = loadRelease<typeof FastJwt>("fast-jwt", import.meta.url);
const decode = fastJwt.createDecoder({ complete: true });

const library: Library = {
  readKid: (token) => decode(token).header.kid,
  verify: (token, { typ, key, algorithms, issuer, audience, subject, requiredClaims, now }) =>
    fastJwt.createVerifier({
      key,
      algorithms: algorithms as FastJwt.Algorithm[] | undefined,
      checkTyp: typ,
      allowedIss: issuer,
      allowedAud: audience,
      allowedSub: subject,
      // The `allowed` options accept a token that lacks the claim.
      requiredClaims,
      clockTimestamp: now * 1000,
    })(token),
};

export const describe: Description = {
  ...description,
  algorithms: ["ES256", "ES384", "ES512", "EdDSA", "RS256", "RS384", "RS512", "PS256", "PS384", "PS512"],
};

export const aacp = { verify: (request: VerifyRequest) => verifyWith(library, request) };
