// Implementations with limits of their own, which no standard forbids. They get warnings, and nothing worse.
import type { DigestRequest, IssueRequest, VerifyRequest } from "../../harness/drafts/aacp/messages.ts";
import type { QualifyRequest } from "../../harness/drafts/aqs/messages.ts";
import type { Variant } from "../faulty/variant.ts";
import { aacp, aqs } from "../reference/adapter.ts";
import { oddVariants } from "./variants.ts";

const isOver = (kilobytes: number, request: object) => JSON.stringify(request).length > kilobytes * 1024;

export const ODD_LIMITS: readonly Variant[] = [
  ...oddVariants("aacp.verify", [
    {
      name: "small-requests",
      how: "It refuses a request of over 64 KB.",
      start: () => (request: VerifyRequest) => (isOver(64, request) ? { accepted: false } : aacp.verify(request)),
    },
  ]),
  ...oddVariants("aacp.digest", [
    {
      name: "small-manifests",
      how: "It refuses a manifest of over 256 KB.",
      start: () => (request: DigestRequest) => (isOver(256, request) ? { refused: "too large" } : aacp.digest(request)),
    },
  ]),
  ...oddVariants("aacp.issue", [
    {
      name: "quota",
      how: "It stops issuing after 800 credentials.",
      start() {
        let issued = 0;
        return async (request: IssueRequest) => {
          const reply = await aacp.issue(request);
          return "credential" in reply && ++issued > 800 ? { refused: "the quota is used up" } : reply;
        };
      },
    },
  ]),
  ...oddVariants("aqs.verify", [
    {
      name: "small-bundles",
      how: "It answers INDETERMINATE to a bundle of over 200 results (spec/dsse-v1.md).",
      start: () => (request: QualifyRequest) =>
        Object(request.bundle).results?.length > 200 ? { result: "INDETERMINATE", claims: {} } : aqs.verify(request),
    },
  ]),
];
