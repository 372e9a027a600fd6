import { constants, inflateSync, unzipSync } from "node:zlib";
import { requireSignature, requireType } from "../../../reference/aacp/jwt.ts";
import { inflateStatusList, statusAt } from "../../../reference/aacp/status-list.ts";
import { keysOfIssuer } from "../../../reference/aacp/verify-options.ts";
import type { AacpFault } from "../../variant.ts";
import { orRefuse, passes, refuse, skipped } from "../parts.ts";
import { bytesOf } from "./decoder.ts";
import { everyKey, statusVerifier } from "./verifier.ts";

export const STATUS_LIST_FAULTS: AacpFault[] = [
  {
    name: "wide-entries-from-high-end",
    breaks: "TSL-PACKING",
    how: "It reads four-bit entries as hexadecimal digits, the high one of each byte first.",
    start: () =>
      statusVerifier({ read: (list, index) => statusAt(list, list.bits === 4 ? index + 1 - 2 * (index % 2) : index) }),
  },
  {
    name: "mask-from-bits",
    breaks: "SUITE-STATUS-VALID-ONLY",
    how: "It masks an entry with 2 * bits - 1, which is right only for one and two bits.",
    start: () => statusVerifier({ read: (list, index) => statusAt(list, index) & (2 * list.bits - 1) }),
  },
  {
    name: "gzip-too",
    breaks: "TSL-COMPRESSION",
    how: "It inflates with a function that also accepts gzip.",
    start: () =>
      statusVerifier({
        inflate: ({ bits, lst }, maxOutputLength) => ({
          bits,
          bytes: orRefuse(() => unzipSync(bytesOf(lst), { maxOutputLength })),
        }),
      }),
  },
  {
    name: "cut-stream-tolerated",
    breaks: "TSL-COMPRESSION",
    how: "It uses the partial output of a truncated zlib stream.",
    start: () =>
      statusVerifier({
        inflate: ({ bits, lst }, maxOutputLength) => ({
          bits,
          bytes: orRefuse(() => inflateSync(bytesOf(lst), { maxOutputLength, finishFlush: constants.Z_SYNC_FLUSH })),
        }),
      }),
  },
  {
    name: "zlib-by-first-byte",
    breaks: "TSL-COMPRESSION",
    how: "It recognizes zlib by the first byte 0x78, which a stream with a smaller window does not have.",
    start: () =>
      statusVerifier({
        inflate: (list, max) => (bytesOf(list.lst)[0] === 0x78 ? inflateStatusList(list, max) : refuse()),
      }),
  },
  {
    name: "range-in-bits",
    breaks: "TSL-INDEX-RANGE",
    how: "It bounds the index by the list's bits, not its entries, and reads entries past the end as zero.",
    start: () =>
      statusVerifier({
        read: (list, index) => {
          const size = list.bytes.length * 8;
          return index < size && index * list.bits >= size ? 0 : statusAt(list, index);
        },
      }),
  },
  {
    name: "index-wraps",
    breaks: "TSL-INDEX-RANGE",
    how: "It shifts the index, which keeps only its low 32 bits.",
    start: () => statusVerifier({ read: (list, index) => statusAt(list, index >>> 0) }),
  },
  {
    name: "list-signature-not-awaited",
    breaks: "TSL-TOKEN-SIGNED",
    how: "It tests the promise of the list's signature check, not its result.",
    start: () =>
      statusVerifier({
        signature: (list, policy, { claims }) =>
          Boolean(passes(() => requireSignature(list, keysOfIssuer(policy, claims.iss)))),
      }),
  },
  {
    name: "list-crit-ignored",
    breaks: "TSL-TOKEN-SIGNED",
    how: "It checks crit in a credential, but not in a list.",
    start: () => statusVerifier({ critical: skipped }),
  },
  {
    name: "list-typ-if-present",
    breaks: "TSL-TOKEN-FORM",
    how: "It checks a list's typ only when there is one.",
    start: () =>
      statusVerifier({ type: (list) => list.header.typ === undefined || requireType(list, "statuslist+jwt") }),
  },
  {
    name: "list-subject-without-query",
    breaks: "TSL-TOKEN-SUBJECT",
    how: "It leaves the query out when it compares a list's sub with its URI.",
    start: () =>
      statusVerifier({ subject: ({ claims }, _, __, uri) => claims.sub.split("?")[0] === uri.split("?")[0] }),
  },
  {
    name: "ttl-outranks-exp",
    breaks: "TSL-TOKEN-EXPIRY",
    how: "It treats a list that has a ttl as fresh because it has just fetched it, and ignores its exp.",
    start: () =>
      statusVerifier({ expiry: ({ claims: { ttl, exp = Infinity } }, { now }) => ttl !== undefined || now < exp }),
  },
  {
    name: "list-of-any-issuer",
    breaks: "SUITE-STATUS-SIGNER",
    how: "It accepts a list from any trusted issuer.",
    start: () => statusVerifier({ signature: (list, policy) => requireSignature(list, everyKey(policy)) }),
  },
  {
    name: "list-algorithm-of-credential",
    breaks: "SUITE-STATUS-SIGNER",
    how: "It requires the list to use the same algorithm as the credential.",
    algorithms: ["ES256", "EdDSA"],
    start: () => statusVerifier({ algorithm: (list, _, credential) => list.header.alg === credential.header.alg }),
  },
];
