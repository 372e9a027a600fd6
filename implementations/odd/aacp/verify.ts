import type { AuthorizeRequest, VerifyRequest } from "../../../harness/drafts/aacp/messages.ts";
import { MAX_LEEWAY } from "../../../harness/protocol/names.ts";
import { isGranted } from "../../faulty/aacp/authorize.ts";
import { skipped } from "../../faulty/aacp/parts.ts";
import { shapes, verifier } from "../../faulty/aacp/verify/verifier.ts";
import { oddVariants } from "../variants.ts";
import { requireAnyKeyOf, understandsCritical, verifyLeniently } from "./lenient.ts";
import { configured, REVERSED_CHECKS, verifyNested, withInwardLeeway } from "./parts.ts";
import { recertifyingVerifier, rememberingVerifier } from "./remembering.ts";
import * as strict from "./strict.ts";
import { isStringOrUri, STRICT_CHECKS, strictVerifier } from "./strict.ts";

export const ODD_VERIFIERS = oddVariants("aacp.verify", [
  {
    name: "strictest",
    how: "It applies every optional check.",
    start: () => strictVerifier(...strict.STRICT_CHECKS),
  },
  {
    name: "most-lenient",
    how: "It accepts everything that it is allowed to accept, and gives no reason (RFC 8259 on a byte-order mark).",
    declares: { leeway: MAX_LEEWAY },
    start: () => verifyLeniently,
  },
  {
    name: "literal-tokens",
    how: "It requires the exact typ, no duplicate key, no header character above U+FFFF, and a size under 8 KB.",
    start: () =>
      strictVerifier(strict.literalTypes, strict.uniqueNames, strict.basicPlaneHeaders, strict.underEightKilobytes),
  },
  {
    name: "kid-ignored",
    how: "It tries every key of the issuer, and accepts a crit that lists only standard parameters.",
    start: () =>
      verifier({
        checkCriticalHeader: understandsCritical,
        checkSignature: (credential, policy) => requireAnyKeyOf(credential.claims.iss, credential, policy),
      }),
  },
  {
    name: "kid-demanded",
    how: "It finds keys by kid alone, and refuses a header that offers a key.",
    declares: { algorithms: ["PS256"] },
    start: () => strictVerifier(strict.keyIdsPresent, strict.noKeyHeaders),
  },
  {
    name: "usual-values-only",
    how: "It takes only the usual RSA keys, no ambiguous kid within one algorithm, and no date after 2200 (RFC 7517, 4.5).",
    declares: { algorithms: ["RS256", "ES256"] },
    start: () => strictVerifier(strict.usualRsaKeys, strict.unambiguousKeys, strict.nearDates),
  },
  {
    name: "largest-leeway",
    how: "It allows the largest clock skew that can be declared, including its last second.",
    declares: { leeway: MAX_LEEWAY },
    // The reference excludes the end of the window, so a microsecond is added to include it.
    start: () => configured({ leeway: MAX_LEEWAY + 2 ** -20 }),
  },
  {
    name: "inward-leeway",
    how: "It refuses whatever a minute of skew, either way, would make invalid (spec/protocol.md on leeway).",
    declares: { leeway: 60 },
    start: () => withInwardLeeway(60),
  },
  {
    name: "dates-checked",
    how: "It refuses dates out of order, and a list that is over a day old, past its ttl or without limit.",
    start: () => strictVerifier(strict.timesInOrder, strict.freshLists),
  },
  {
    name: "exact-version",
    how: "It accepts only the required version of the profile.",
    declares: { versionMatch: "exact" },
    start: () => configured({ versionMatch: "exact" }),
  },
  {
    name: "no-features",
    how: "It reads neither status nor maxAge (spec/protocol.md on features).",
    declares: { features: [] },
    start: () => verifier({ checkClaimShapes: shapes({ status: skipped }), checkAge: skipped, checkStatus: skipped }),
  },
  {
    name: "status-refused",
    how: "It cannot read a status list, so it refuses every credential that has a status.",
    declares: { features: ["max-age"] },
    start: () => configured({ getStatusList: undefined }),
  },
  {
    name: "plain-names",
    how: "It enforces the syntax of URIs, and accepts only sha-256 digests, which it compares as strings.",
    start: () => strictVerifier(strict.uriSyntax, strict.sameDigestText, strict.sha256Only),
  },
  {
    name: "reverse-order",
    how: "It runs the checks from last to first, and so names another cause (RFC 7515, 5.2).",
    start: () => configured({}, REVERSED_CHECKS),
  },
  {
    name: "system-clock",
    how: "It reads the real clock, and never the request's (spec/protocol.md on clock).",
    declares: { clock: "system" },
    start: () => configured({ clock: undefined }),
  },
  {
    name: "remembering",
    how: "It keeps a status list until that expires, and a revocation for good (spec/protocol.md on state).",
    start: rememberingVerifier,
  },
  {
    name: "recertifying",
    how: "It keeps refusing a credential after its configuration has changed and changed back (AACP on re-certification).",
    start: recertifyingVerifier,
  },
  {
    name: "nested",
    how: "It unwraps a nested JWT, and checks both layers.",
    start: () => verifyNested,
  },
  {
    name: "behind-a-header",
    how: "It has one fixed algorithm, and gets only what an HTTP header can carry (spec/protocol.md on fixed).",
    declares: { algorithms: ["EdDSA"], fixed: ["trust.algorithms"] },
    start: () => {
      const verify = configured({ algorithms: ["EdDSA"] });
      return (request: VerifyRequest) =>
        /^[!-~]+$/.test(request.credential)
          ? verify(request)
          : { unsupported: "The credential cannot be sent in an HTTP header" };
    },
  },
]);

export const ODD_AUTHORIZERS = oddVariants("aacp.authorize", [
  {
    name: "grants-first",
    how: "It requires an operation with a colon to be a URI, finds the grant, and only then calls the strictest verifier.",
    start: () => {
      const verify = strictVerifier(...STRICT_CHECKS);
      return async (request: AuthorizeRequest) => ({
        granted: isStringOrUri(request.operation) && isGranted(request) && (await verify(request)).accepted,
      });
    },
  },
  {
    name: "recertifying",
    how: "It uses the verifier that keeps refusing a credential after its configuration has changed back.",
    start: () => {
      const verify = recertifyingVerifier();
      return async (request: AuthorizeRequest) => ({ granted: (await verify(request)).accepted && isGranted(request) });
    },
  },
  {
    name: "lenient-evidence",
    how: "It uses the most lenient verifier.",
    declares: { leeway: MAX_LEEWAY },
    start: () => async (request: AuthorizeRequest) => ({
      granted: (await verifyLeniently(request)).accepted && isGranted(request),
    }),
  },
]);
