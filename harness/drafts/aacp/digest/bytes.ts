// Manifests whose digest has rare bytes, which a careless encoder drops or changes.
import { hash } from "node:crypto";
import { DIGEST_PATTERNS, firstAttempt } from "../../../engine/rare-bytes.ts";
import { alreadyCanonical, type DigestFamily, validManifest } from "./case.ts";

export const digestBytes: DigestFamily = {
  name: "digest-bytes",
  groups: [
    {
      twin: validManifest,
      cases: DIGEST_PATTERNS.map((pattern) => {
        const manifestAt = (attempt = 0) => `{"model":"${pattern.name}-${attempt}"}`;
        const attempt = firstAttempt(pattern, (each) => hash("sha256", manifestAt(each), "buffer"));
        return alreadyCanonical(
          pattern.name,
          "AACP-DIGEST-NI",
          `The digest ${pattern.description}`,
          manifestAt(attempt),
        );
      }),
    },
  ],
};
