// Faults that only a large input or a long series of credentials shows.
import { inflateSync } from "node:zlib";
import canonicalize from "canonicalize";
import type { AuthorizeRequest, DigestRequest, VerifyRequest } from "../../../harness/drafts/aacp/messages.ts";
import { AacpError } from "../../reference/aacp/errors.ts";
import { inflateStatusList, statusAt } from "../../reference/aacp/status-list.ts";
import { aacp } from "../../reference/adapter.ts";
import type { AacpFault } from "../variant.ts";
import { issuer, issuerWithRequest, signatureOf, writingIssuer } from "./issue/issuer.ts";
import { refuse } from "./parts.ts";
import { statusVerifier } from "./verify/verifier.ts";

const SIZES = "SUITE-REAL-SIZES";

/** Throws as Python's JSON parser does, if 1,000 arrays or objects open in a row. */
export function requireShallow(json: string): void {
  if (/(\[|\{"\w+":){1000}/.test(json)) throw new RangeError("maximum recursion depth exceeded");
}

export function withoutLeadingZeros(signature: Buffer): Buffer {
  const halves = [signature.subarray(0, signature.length / 2), signature.subarray(signature.length / 2)];
  return Buffer.concat(halves.map((half) => half.subarray(half.findIndex((byte) => byte !== 0))));
}

export const VERIFY_SIZE_FAULTS: AacpFault[] = [
  {
    name: "recursion-limit",
    breaks: SIZES,
    how: "Its JSON parser throws at a depth of 1,000, before the signature is checked.",
    start: () => (request: VerifyRequest) => {
      for (const segment of request.credential.split(".", 2)) requireShallow(String(Buffer.from(segment, "base64url")));
      return aacp.verify(request);
    },
  },
  {
    name: "list-size-limit",
    breaks: SIZES,
    how: "Its JOSE library refuses a payload of over 128,000 bytes, and so a real status list.",
    start: () => statusVerifier({ critical: ({ header, payload }) => !header.crit && payload.length <= 128_000 }),
  },
  {
    name: "inflates-without-limit",
    breaks: SIZES,
    how: "It inflates any list, and throws when its 32 MiB of memory run out.",
    start: () =>
      statusVerifier({
        inflate({ bits, lst }) {
          try {
            return { bits, bytes: inflateSync(Buffer.from(lst, "base64url"), { maxOutputLength: 2 ** 25 }) };
          } catch (error) {
            if (error instanceof RangeError) throw error;
            return refuse();
          }
        },
      }),
  },
  {
    name: "oversized-list-ignored",
    breaks: "AACP-VERIFY-STATUS",
    how: "It takes a list that is too large to inflate for one that revokes nothing.",
    start: () =>
      statusVerifier({
        inflate: (list, maxBytes) =>
          inflateStatusList(list, maxBytes).catch((error) => {
            if (!(error instanceof AacpError && error.message.includes("inflates to over"))) throw error;
            return { bits: 0, bytes: Buffer.alloc(0) };
          }),
        read: (list, index) => (list.bits === 0 ? 0 : statusAt(list, index)),
      }),
  },
];

export const AUTHORIZE_SIZE_FAULTS: AacpFault[] = [
  {
    name: "first-page-of-grants",
    breaks: SIZES,
    how: "It reads only the first 1,000 grants.",
    start: () => (request: AuthorizeRequest) => aacp.authorize({ ...request, grants: request.grants.slice(0, 1000) }),
  },
];

export const DIGEST_SIZE_FAULTS: AacpFault[] = [
  {
    name: "stack-overflow",
    breaks: SIZES,
    how: "It canonicalizes recursively before it limits the depth.",
    start: () => (request: DigestRequest) => {
      try {
        canonicalize(JSON.parse(request.manifest));
      } catch (error) {
        if (error instanceof RangeError) throw error;
      }
      return aacp.digest(request);
    },
  },
];

export const ISSUE_SIZE_FAULTS: AacpFault[] = [
  {
    name: "leading-zeros-dropped",
    breaks: "JWA-ECDSA-FORM",
    how: "It writes r and s without their leading zero bytes, which one signature in 128 has.",
    start: () => writingIssuer({ signature: (input, signer) => withoutLeadingZeros(signatureOf(input, signer)) }),
  },
  {
    name: "jti-counter-wraps",
    breaks: "JWT-UNIQUE-ID",
    how: "Its `jti` is a counter that starts again after 512 credentials.",
    start() {
      let count = 0;
      return issuer({ claimId: () => ({ jti: `credential-${count++ % 512}` }) });
    },
  },
  {
    name: "violations-of-first-page",
    breaks: "AACP-INVARIANT-EVERY-RUN",
    how: "It looks for violations only in the first 500 results.",
    start: () =>
      issuerWithRequest(({ evaluation }) => ({
        evaluation: {
          ...evaluation,
          results: evaluation.results.map((result, at) => (at < 500 ? result : { ...result, violations: [] })),
        },
      })),
  },
];
