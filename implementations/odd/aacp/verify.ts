import type { AuthorizeRequest, VerifyRequest } from "../../../harness/drafts/aacp/messages.ts";
import { MAX_LEEWAY } from "../../../harness/protocol/names.ts";
import { isGranted } from "../../faulty/aacp/authorize.ts";
import { skipped } from "../../faulty/aacp/parts.ts";
import { shapes, verifier } from "../../faulty/aacp/verify/verifier.ts";
import { oddVariants } from "../variants.ts";
import { requireAnyKeyOf, understandsCritical, verifyLeniently } from "./lenient.ts";
import { configured, REVERSED_CHECKS, verifyNested, wary } from "./parts.ts";
import * as scruple from "./strict.ts";
import { EVERY_SCRUPLE, isStringOrUri, scrupulous } from "./strict.ts";

export const ODD_VERIFIERS = oddVariants("aacp.verify", [
  {
    name: "strictest",
    how: "It refuses on every ground that it may, at once.",
    start: () => scrupulous(...scruple.EVERY_SCRUPLE),
  },
  {
    name: "most-lenient",
    how: "It accepts all that it may, at once, and gives no reason (RFC 8259 on a byte-order mark).",
    declares: { leeway: MAX_LEEWAY },
    start: () => verifyLeniently,
  },
  {
    name: "literal-tokens",
    how: "It wants typ to the letter, no name twice, no header character above U+FFFF, and under 8 KB.",
    start: () =>
      scrupulous(scruple.literalTypes, scruple.uniqueNames, scruple.basicPlaneHeaders, scruple.underEightKilobytes),
  },
  {
    name: "kid-ignored",
    how: "It tries every key of the issuer, and takes a crit that lists only standard parameters.",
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
    start: () => scrupulous(scruple.keyIdsPresent, scruple.noKeyHeaders),
  },
  {
    name: "largest-leeway",
    how: "It allows the most skew that can be declared, its last second included.",
    declares: { leeway: MAX_LEEWAY },
    // The reference's window is open at its end, and a microsecond more closes it.
    start: () => configured({ leeway: MAX_LEEWAY + 2 ** -20 }),
  },
  {
    name: "inward-leeway",
    how: "It refuses whatever a minute of skew, either way, would make invalid (spec/protocol.md on leeway).",
    declares: { leeway: 60 },
    start: () => wary(60),
  },
  {
    name: "dates-checked",
    how: "It refuses dates out of order, and a list that is over a day old, past its ttl or without limit.",
    start: () => scrupulous(scruple.timesInOrder, scruple.freshLists),
  },
  {
    name: "exact-version",
    how: "It takes only the required version of the profile.",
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
    how: "It enforces the syntax of URIs, and compares digests as strings, of sha-256 alone.",
    start: () => scrupulous(scruple.uriSyntax, scruple.sameDigestText, scruple.sha256Only),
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
        /^[!-~]+$/.test(request.credential) ? verify(request) : { unsupported: "The credential is no header token" };
    },
  },
]);

export const ODD_AUTHORIZERS = oddVariants("aacp.authorize", [
  {
    name: "grants-first",
    how: "It wants an operation with a colon to be a URI, finds the grant, and only then asks the strictest verifier.",
    start: () => {
      const verify = scrupulous(...EVERY_SCRUPLE);
      return async (request: AuthorizeRequest) => ({
        granted: isStringOrUri(request.operation) && isGranted(request) && (await verify(request)).accepted,
      });
    },
  },
  {
    name: "lenient-evidence",
    how: "It takes its evidence from the most lenient verifier.",
    declares: { leeway: MAX_LEEWAY },
    start: () => async (request: AuthorizeRequest) => ({
      granted: (await verifyLeniently(request)).accepted && isGranted(request),
    }),
  },
]);
