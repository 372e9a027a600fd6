import { createHash } from "node:crypto";
import type { DigestRequest } from "../../../../harness/drafts/aacp/messages.ts";
import { checkManifestIsJson, checkManifestIsObject, DIGEST_STEPS } from "../../../reference/aacp/digest-steps.ts";
import { niOf } from "../../../reference/aacp/values.ts";
import { aacp } from "../../../reference/adapter.ts";
import type { AacpFault } from "../../variant.ts";
import { enforce, hasOnly } from "../parts.ts";
import { digester, serializer } from "./canonical.ts";

const checksWith = (old: unknown, check: (manifest: unknown) => void) =>
  DIGEST_STEPS.checks.map((known) => (known === old ? check : known));

export const INPUT_FAULTS: AacpFault[] = [
  {
    name: "array-is-object",
    breaks: "AACP-MANIFEST",
    how: "It tests the manifest with typeof, for which an array is an object.",
    start: () =>
      digester({
        checks: checksWith(checkManifestIsObject, (manifest) =>
          enforce(typeof manifest === "object" && manifest !== null),
        ),
      }),
  },
  {
    name: "trailing-comma-dropped",
    breaks: "SUITE-MANIFEST-TEXT",
    how: "Its parser allows a comma after the last member.",
    start: () => digester({ parse: (text) => DIGEST_STEPS.parse(text.replace(/,\}$/, "}")) }),
  },
  {
    name: "surrogates-in-values-only",
    breaks: "JCS-INVALID-INPUT",
    how: "It looks for lone surrogates in values, but not in names.",
    start: () => {
      const checkValues = (value: unknown): void => {
        if (typeof value === "object" && value !== null) Object.values(value).forEach(checkValues);
        else checkManifestIsJson(value);
      };
      return digester({ checks: checksWith(checkManifestIsJson, checkValues), serialize: serializer({}) });
    },
  },
  {
    name: "negative-overflow-missed",
    breaks: "JCS-INVALID-INPUT",
    how: "It checks for Infinity but not for -Infinity, which it writes as null.",
    start: () =>
      digester({
        parse: (text) => {
          DIGEST_STEPS.parse(text);
          return JSON.parse(text, (_, value) => (value === -Infinity ? null : value));
        },
      }),
  },
  {
    name: "one-slash-replaced",
    breaks: "AACP-DIGEST-NI",
    how: "It makes base64url out of base64 with a replace that changes only the first slash.",
    start: () =>
      digester({
        hash: (text) => {
          const base64 = createHash("sha256").update(text).digest("base64");
          return `ni:///sha-256;${base64.replaceAll("+", "-").replace("/", "_").replace("=", "")}`;
        },
      }),
  },
  {
    name: "sha-512-only",
    breaks: "AACP-DIGEST-SHA-256",
    how: "It uses sha-512, and does not offer sha-256.",
    start: () => digester({ hash: (text) => `ni:///sha-512;${createHash("sha512").update(text).digest("base64url")}` }),
  },
  {
    name: "first-chunk-only",
    breaks: "AACP-MANIFEST-JCS",
    how: "It hashes only the first 64 KiB.",
    start: () => digester({ hash: (text) => niOf(text.slice(0, 65_536)) }),
  },
  {
    name: "strict-request",
    breaks: "SUITE-UNKNOWN-MEMBERS",
    how: "It refuses a request with an unknown member.",
    start: () => (request: DigestRequest) =>
      hasOnly(request, ["manifest"]) ? aacp.digest(request) : { refused: "Unknown member" },
  },
];
