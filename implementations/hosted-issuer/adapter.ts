// An issuer that certifies only the profiles of its registry. See docs/hosted-issuer.md.
import { readFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import type { IssueReply, IssueRequest } from "../../harness/drafts/aacp/messages.ts";
import { AacpError, issueCredential, validateProfile } from "../reference/aacp/index.ts";
import { TEST_ONLY_KEYS } from "../reference/test-only-keys.ts";

const ISSUER = "https://hosted-issuer.example.org";
const key = TEST_ONLY_KEYS.ES256;
const { d, ...publicKey } = key;

/** `issue` represents the service. Replace it with a call to your own. */
export function hostedIssuer(registry: readonly unknown[], issue = issueCredential) {
  const profiles = registry.map(validateProfile);
  return {
    describe: {
      protocol: 1,
      name: "hosted-issuer",
      version: "0.2.0",
      operations: ["aacp.issue"],
      issuer: { iss: ISSUER, keys: [publicKey], profiles },
    },
    aacp: {
      async issue({ now, agent, audience, manifest, evaluation, profile: asked }: IssueRequest): Promise<IssueReply> {
        const profile = profiles.find((registered) => isDeepStrictEqual(registered, asked));
        if (!profile) return { refused: "The profile is not registered." };
        try {
          const options = { issuer: ISSUER, key, agent, audience, clock: () => now };
          return { credential: (await issue({ profile, manifest, evaluation }, options)).credential };
        } catch (error) {
          if (error instanceof AacpError) return { refused: error.message };
          throw error;
        }
      },
    },
  };
}

export const { describe, aacp } = hostedIssuer(
  JSON.parse(readFileSync(new URL("profiles.json", import.meta.url), "utf8")),
);
