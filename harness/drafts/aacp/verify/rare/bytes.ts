// Valid signatures and digests whose bytes look like something else.
import {
  CONFUSABLE_DIGESTS,
  DER_HEADER,
  type Pattern,
  type Search,
  searchFor,
  signaturePatterns,
} from "../../../../engine/rare-bytes.ts";
import { niName } from "../../../../jose/ni.ts";
import { compact, segmentsOf, type Token } from "../../../../jose/token.ts";
import { ALGORITHMS, type Algorithm } from "../../../../protocol/names.ts";
import { listToken, VERIFY_ENCODER, type VerifyFamily } from "../encoder.ts";
import type { Scenario } from "../scenario.ts";
import { validStatus } from "../status.ts";
import { defect, evidence, issued, validCredential, variation } from "../steps.ts";

const VALID = "SUITE-ACCEPT-VALID";

/** One algorithm for each type of key. */
const LIST_ALGORITHMS: readonly Algorithm[] = ["ES256", "EdDSA", "RS256"];

const signatureOf = (token: Token) => Buffer.from(segmentsOf(compact(token)).signature, "base64url");

const inCredential = (algorithm: Algorithm): Search<Scenario> => ({
  name: `credential ${algorithm}`,
  vary: ({ credential }, attempt) => ({ credential: { ...credential, jti: `${credential.jti}-${attempt}` } }),
  bytesOf: (scenario) => signatureOf(VERIFY_ENCODER.link(scenario).credential),
});

const inList = (algorithm: Algorithm): Search<Scenario> => ({
  name: `list ${algorithm}`,
  vary: ({ status }, attempt) => ({ status: { ...status, uri: `${status.uri}-${attempt}` } }),
  bytesOf: (scenario) => signatureOf(listToken(scenario)),
});

/** DER drops an integer's leading zero bytes, and puts one back if the next byte is 0x80 or above. */
function shortIntegers(zeros: 1 | 2, next: "low" | "high"): Pattern[] {
  const start = zeros === 1 ? "a zero byte" : "two zero bytes";
  return ["r", "s"].map((integer, half) => ({
    name: `${integer}-${zeros}-zero-then-${next}`,
    description: `has an ${integer.toUpperCase()} that begins with ${start} and then a ${next} byte`,
    matches(bytes) {
      const digits = bytes.subarray((half * bytes.length) / 2);
      return digits.readUIntBE(0, zeros) === 0 && digits.readUInt8(zeros) >= 0x80 === (next === "high");
    },
    isTooRare: true,
  }));
}

const ONE_ZERO = [...shortIntegers(1, "low"), ...shortIntegers(1, "high")];

/** Two zero bytes are common only on P-521. Elsewhere a search takes minutes, and is stored only for the R of P-256. */
const ECDSA_PATTERNS: Partial<Record<Algorithm, Pattern[]>> = {
  ES256: [DER_HEADER, ...ONE_ZERO, ...shortIntegers(2, "low").slice(0, 1)],
  ES384: ONE_ZERO,
  ES512: [...ONE_ZERO, ...shortIntegers(2, "low"), ...shortIntegers(2, "high")],
};

function groupsFor(algorithm: Algorithm): VerifyFamily["groups"] {
  const changes = (prefix: string, token: string, search: Search<Scenario>, more: Pattern[] = []) =>
    [...signaturePatterns(algorithm), ...more].map((pattern) =>
      variation(
        prefix + pattern.name,
        VALID,
        `The ${token}'s valid signature ${pattern.description}`,
        searchFor(pattern, search),
      ),
    );
  const ofCredential = {
    twin: validCredential,
    changes: changes("", "credential", inCredential(algorithm), ECDSA_PATTERNS[algorithm]),
  };
  const ofList = {
    twin: { ...validStatus, name: "list-valid" },
    changes: changes("list-", "status list", inList(algorithm)),
  };
  return LIST_ALGORITHMS.includes(algorithm) ? [ofCredential, ofList] : [ofCredential];
}

/** The family has one part for each algorithm, because their signatures can have different bytes. */
export const signatureBytes: readonly VerifyFamily[] = ALGORITHMS.map((algorithm) => ({
  name: "signature-bytes",
  algorithms: [algorithm],
  groups: groupsFor(algorithm),
}));

const niOf = (hex: string) => niName(Buffer.from(hex, "hex"));

export const digestBytes: VerifyFamily = {
  name: "digest-bytes",
  groups: CONFUSABLE_DIGESTS.map(({ name, description, one, other }) => ({
    twin: variation(
      name,
      VALID,
      `The configuration's digest ${description}`,
      issued(() => ({ configDigest: niOf(one), evaluationDigest: niOf(other) })),
      evidence(() => ({ digest: niOf(one) })),
    ),
    changes: [
      defect(
        `${name}-other`,
        "AACP-CHANGE-VOIDS-EVIDENCE",
        `The certified digest ${description}, and the running configuration has a similar one`,
        evidence(() => ({ digest: niOf(other) })),
      ),
    ],
  })),
};
