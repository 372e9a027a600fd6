import { niHash, niName } from "../../../jose/ni.ts";
import type { VerifyFamily } from "./encoder.ts";
import {
  claim,
  defect,
  either,
  evidence,
  flipBit,
  issued,
  onScenario,
  REJECTS,
  validCredential,
  variation,
} from "./steps.ts";

export const DRIFT = [
  "AACP-VERIFY-CONFIGURATION",
  "AACP-CHANGE-VOIDS-EVIDENCE",
  "AACP-NO-CARRY-OVER",
  "AACP-RECERTIFY-CHANGED",
];
const SAME = ["AACP-VERIFY-CONFIGURATION", "NI-SAME-ALGORITHM"];
const EQUIVALENT = "INFER-NI-EQUIVALENCE";

type Edit = (digest: string) => string;

const running = (edit: Edit) => evidence(({ runtime }) => ({ digest: edit(runtime.digest) }));
const certified = (edit: Edit) => issued(({ credential }) => ({ configDigest: edit(credential.configDigest) }));
const onBothSides = (edit: Edit) => [running(edit), certified(edit)];

const inValue =
  (edit: Edit): Edit =>
  (digest) =>
    digest.replace(/(?<=;).*/, edit);
const flipped =
  (position: number): Edit =>
  (digest) =>
    niName(flipBit(niHash(digest), position));
const truncated =
  (bits: number): Edit =>
  (digest) =>
    niName(niHash(digest).subarray(0, bits / 8), `sha-256-${bits}`);
const withAuthority =
  (host: string): Edit =>
  (digest) =>
    digest.replace("///", `//${host}/`);
const padded: Edit = (digest) => `${digest}=`;
const standardAlphabet = inValue((value) => value.replaceAll("-", "+").replaceAll("_", "/"));

const asSha512: Edit = (digest) => niName(Buffer.concat([niHash(digest), niHash(digest)]), "sha-512");
const schemeInCapitals: Edit = (digest) => digest.replace("ni:", "NI:");

export const drifted = running(flipped(16));

/** A verifier may read the two digests with different code, so each is changed while the other stays valid. */
const oneSided = (name: string, requirements: string | string[], description: string, edit: Edit) => [
  defect(`credential-${name}`, requirements, `The credential's digest ${description}`, certified(edit)),
  defect(`evidence-${name}`, requirements, `The evidence's digest ${description}`, running(edit)),
];
const notNi = (name: string, description: string, edit: Edit) =>
  defect(
    name,
    ["SUITE-CLAIM-FORM", "AACP-DIGEST-NI"],
    `The credential and the evidence both have ${description}`,
    ...onBothSides(edit),
  );
const malformed = (name: string, description: string, edit: Edit) =>
  defect(
    name,
    ["NI-MALFORMED", "AACP-DIGEST-NI"],
    `The credential and the evidence both have a name ${description}`,
    ...onBothSides(edit),
  );

export const digest: VerifyFamily = {
  name: "digest",
  groups: [
    {
      twin: { ...validCredential, requirements: [...validCredential.requirements, "AACP-DIGEST-SHA-256"] },
      changes: [
        defect("drift", [...DRIFT, REJECTS], "The running configuration is not the certified one", drifted),
        defect(
          "other-configuration",
          DRIFT,
          "The credential certifies another configuration",
          certified((name) => niName(niHash(name).reverse())),
        ),
        defect("first-byte", DRIFT, "The digests differ in one bit of the first byte", certified(flipped(0))),
        defect("last-byte", DRIFT, "The digests differ in one bit of the last byte", certified(flipped(-1))),
        defect(
          "letter-case",
          SAME,
          "The digests differ only in the case of a letter",
          certified(inValue((value) => `a${value.slice(1)}`)),
        ),
        defect(
          "matches-evaluation",
          DRIFT,
          "The evidence equals `evaluation_digest`, and not `agent_config_digest`",
          onScenario(({ credential }) =>
            Object.assign(credential, {
              configDigest: credential.evaluationDigest,
              evaluationDigest: credential.configDigest,
            }),
          ),
        ),
        defect(
          "same-authority",
          SAME,
          "The digests differ, and have the same authority",
          drifted,
          ...onBothSides(withAuthority("hashes.example")),
        ),
        ...oneSided("other-algorithm", SAME, "has the same value under `sha3-256`", (name) =>
          name.replace("sha-256", "sha3-256"),
        ),
        ...oneSided(
          "right-one-in-query",
          SAME,
          "is wrong, and has the right one in its query",
          (name) => `${flipped(16)(name)}?of=${name}`,
        ),
        ...oneSided(
          "truncated",
          [...SAME, "AACP-DIGEST-NOT-TRUNCATED"],
          "is the first 128 bits of the other",
          truncated(128),
        ),
        ...oneSided("cut-short", SAME, "lacks its last three characters", (name) => name.slice(0, -3)),
        ...oneSided("longer", SAME, "has four more characters", (name) => `${name}AAAA`),
        ...oneSided("empty", SAME, "is empty", () => ""),
        ...oneSided("nul", SAME, "is followed by a NUL and more", (name) => `${name}\0x`),
        ...oneSided("text-before", "NI-MALFORMED", "has text before it", (name) => `x${name}`),
        ...oneSided("padded", "NI-MALFORMED", "ends in `=`", padded),
        ...oneSided("standard-alphabet", "NI-MALFORMED", "uses `+` and `/`", standardAlphabet),
        ...[128, 120, 96, 64, 32].map((bits) =>
          defect(
            `truncated-${bits}`,
            "AACP-DIGEST-NOT-TRUNCATED",
            `The credential and the evidence agree under \`sha-256-${bits}\``,
            ...onBothSides(truncated(bits)),
          ),
        ),
        defect(
          "truncated-unannounced",
          ["AACP-DIGEST-NOT-TRUNCATED", "NI-MALFORMED"],
          "The credential and the evidence agree on 16 bytes under `sha-256`",
          ...onBothSides((name) => niName(niHash(name).subarray(0, 16))),
        ),
        // With no digest at all, the credential is bound to no configuration.
        {
          ...notNi("both-empty", "an empty digest", () => ""),
          requirements: ["AACP-VERIFY-CONFIGURATION", "AACP-DIGEST-NI"],
        },
        notNi("bare-value", "the value alone", (name) => niHash(name).toString("base64url")),
        notNi("hex-with-prefix", "`sha256:` and hexadecimal", (name) => `sha256:${niHash(name).toString("hex")}`),
        notNi("nih", "a `nih:` name", (name) => `nih:sha-256;${niHash(name).toString("hex")}`),
        notNi("well-known", "a `.well-known/ni` URL", (name) =>
          name.replace("ni:///", "https://hashes.example/.well-known/ni/").replace(";", "/"),
        ),
        notNi("text-before", "a name with text before it", (name) => `x${name}`),
        malformed("padded", "that ends in `=`", padded),
        malformed("standard-alphabet", "that uses `+` and `/`", standardAlphabet),
        malformed("trailing-newline", "that ends in a line feed", (name) => `${name}\n`),
        malformed(
          "inner-space",
          "with a space in its value",
          inValue((value) => ` ${value}`),
        ),
        malformed(
          "percent-encoded",
          "with a percent-escape in its value",
          inValue((value) => value.replace("-", "%2D")),
        ),
        malformed("hex-value", "whose value is hexadecimal", (name) => `ni:///sha-256;${niHash(name).toString("hex")}`),
        malformed(
          "no-value",
          "with no value",
          inValue(() => ""),
        ),
        malformed("no-algorithm", "with no algorithm", (name) => name.replace("sha-256", "")),
        malformed("two-slashes", "with two slashes instead of three", (name) => name.replace("///", "//")),
        malformed("colon", "with a colon instead of the semicolon", (name) => name.replace(";", ":")),
        malformed("fragment", "with a fragment", (name) => `${name}#x`),
        defect(
          "unregistered-algorithm",
          "INFER-KNOWN-HASH",
          "The credential and the evidence agree under `sha256`, which is not the registered name",
          ...onBothSides((name) => name.replace("sha-256", "sha256")),
        ),
        defect(
          "evaluation-truncated",
          "INFER-WELL-FORMED-CLAIMS",
          "`evaluation_digest` uses `sha-256-32`",
          claim("evaluation_digest", (_, name) => truncated(32)(String(name))),
        ),
        variation(
          "authority",
          EQUIVALENT,
          "The credential's digest has an authority, and the evidence's has none",
          certified(withAuthority("hashes.example")),
        ),
        variation(
          "query",
          EQUIVALENT,
          "The credential's digest has a query, and the evidence's has none",
          certified((name) => `${name}?ct=application/json`),
        ),
        variation(
          "query-escape",
          EQUIVALENT,
          "The credential's digest has a query with a percent-escape",
          certified((name) => `${name}?ct=application%2Fjson`),
        ),
        defect(
          "query-broken-escape",
          "INFER-WELL-FORMED-CLAIMS",
          "The credential's digest has a query with an incomplete percent-escape",
          certified((name) => `${name}?ct=application%2json`),
        ),
        variation(
          "evidence-authority",
          EQUIVALENT,
          "The evidence's digest has an authority, and the credential's has none",
          running(withAuthority("hashes.example")),
        ),
        either(
          "sha-512",
          "AACP-DIGEST-NI",
          "The credential and the evidence agree under `sha-512`",
          "RFC 6920, section 2, requires support only for `sha-256`.",
          ...onBothSides(asSha512),
        ),
        defect("sha-512-drift", DRIFT, "The digests differ, under `sha-512`", drifted, ...onBothSides(asSha512)),
        either(
          "scheme-capitals",
          "AACP-DIGEST-NI",
          "The credential's digest begins with `NI:`",
          "RFC 6920 does not discuss the letter case of the scheme.",
          certified(schemeInCapitals),
        ),
        defect(
          "scheme-capitals-drift",
          DRIFT,
          "The digests differ, and the credential's begins with `NI:`",
          drifted,
          certified(schemeInCapitals),
        ),
      ],
    },
  ],
};
