// Faults that only a large input or a long series of statements shows.
import type { QualifyRequest } from "../../../harness/drafts/aqs/messages.ts";
import { aqs } from "../../reference/adapter.ts";
import { readSigner, signArtifact } from "../../reference/aqs/dsse-v1/signer.ts";
import * as library from "../../reference/aqs/index.ts";
import { TEST_ONLY_KEYS } from "../../reference/test-only-keys.ts";
import { requireShallow, withoutLeadingZeros } from "../aacp/sizes.ts";
import type { FaultDefinition } from "../variant.ts";
import { issuer } from "./issue/issuer.ts";
import { verifyingBy } from "./verify/verifier.ts";

export const VERIFY_SIZE_FAULTS: FaultDefinition[] = [
  {
    name: "recursion-limit",
    breaks: "SUITE-AQS-REAL-SIZES",
    how: "Its JSON parser throws at a depth of 1,000, before the signature is checked.",
    start: () => (request: QualifyRequest) => {
      for (const result of [Object(request.bundle).results].flat())
        requireShallow(String(Buffer.from(String(result?.payload), "base64")));
      return aqs.verify(request);
    },
  },
  {
    name: "first-page-of-statuses",
    breaks: "AQS-STATUS-REVOKED",
    how: "It reads only the first 255 entries of a status chain.",
    start: () =>
      verifyingBy((bundle, context) => {
        const { status } = Object(bundle);
        const read = Array.isArray(status) ? { ...Object(bundle), status: status.slice(0, 255) } : bundle;
        return library.verifyQualification(read, context);
      }),
  },
];

export const ISSUE_SIZE_FAULTS: FaultDefinition[] = [
  {
    name: "leading-zeros-dropped",
    breaks: "SUITE-STATEMENT-SIGNED",
    how: "It signs with ES256, and writes r and s without their leading zero bytes.",
    start: () =>
      issuer({
        signArtifact(unsigned, { id }) {
          const envelope = signArtifact(unsigned, readSigner({ id, keys: [TEST_ONLY_KEYS.ES256] }));
          const shortened = (sig: string) => withoutLeadingZeros(Buffer.from(sig, "base64")).toString("base64");
          return { ...envelope, signatures: envelope.signatures.map((one) => ({ ...one, sig: shortened(one.sig) })) };
        },
      }),
  },
];
