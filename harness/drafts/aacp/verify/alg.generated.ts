import fc, { type Arbitrary } from "fast-check";
import { anyOf, characterOf, escaped, quoted, textOf } from "../../../engine/arbitraries.ts";
import { mutations } from "../../../engine/generate.ts";
import { pluralize } from "../../../text.ts";
import { alg } from "./alg.ts";
import { json } from "./json.ts";
import { SIGNED } from "./status-forgeries.ts";
import {
  credential,
  defect,
  fromFixedCases,
  header,
  list,
  mutation,
  onStatusList,
  STATUS_LIST,
  type VerifyChange,
} from "./steps.ts";

const NONE = ["AACP-NO-NONE", "AACP-VERIFY-ALGORITHM"];

/** `none`, with at least one of its letters rewritten. */
const rewritten = (rewrite: (letter: string) => string) =>
  fc
    .integer({ min: 1, max: 15 })
    .map((mask) => [..."none"].map((letter, at) => ((mask >> at) & 1 ? rewrite(letter) : letter)).join(""));

const capitalized = rewritten((letter) => letter.toUpperCase());

const padded = fc
  .tuple(textOf(characterOf(" \t\n\r\0\u00a0\u200b\ufeff"), 3), fc.boolean())
  .map(([padding, before]) => (before ? `${padding}none` : `none${padding}`));

const unsignedAs = (names: Arbitrary<string>) =>
  names.map((name) =>
    mutation(`\`alg\` is ${quoted(name)}, with no signature`, header("alg", name), credential.unsigned),
  );

const withEscapes = rewritten(escaped).map((text) =>
  mutation(
    `\`alg\` is written "${text}", with no signature`,
    header("alg", "none"),
    credential.unsigned,
    credential.rewriteJson("header", (members) => members.replace('"none"', `"${text}"`)),
  ),
);

const withArbitrarySignature = fc.uint8Array({ minLength: 1, maxLength: 64 }).map((bytes) =>
  mutation(
    `\`alg\` is \`none\`, with ${pluralize(bytes.length, "arbitrary byte")} as the signature`,
    header("alg", "none"),
    credential.signer(() => () => Buffer.from(bytes)),
  ),
);

const unsignedList = anyOf(fc.constant("none"), capitalized).map((name) =>
  mutation(`the list's \`alg\` is ${quoted(name)}, with no signature`, list.header("alg", name), list.unsigned),
);

export const NONE_ALG: readonly VerifyChange[] = [
  defect("unsigned", NONE, "`alg` is `none` or missing, and there is no signature", {
    draw: () =>
      mutations(
        fromFixedCases(alg, "none", "none-without-dot", "none-without-kid", "none-unknown-kid", "missing-unsigned"),
      ),
  }),
  defect("capitals", NONE, "`alg` is `none` with some capital letters, and there is no signature", {
    draw: () => mutations(unsignedAs(capitalized)),
  }),
  defect("padded", NONE, "`alg` is `none` next to invisible characters, and there is no signature", {
    draw: () => mutations(unsignedAs(padded)),
  }),
  defect("escaped", NONE, "`alg` is `none` written with escapes, and there is no signature", {
    draw: () => mutations(withEscapes),
  }),
  defect("with-signature", NONE, "`alg` is `none`, and the signature is not empty", {
    draw: () => mutations(anyOf(fromFixedCases(alg, "none-with-signature"), withArbitrarySignature)),
  }),
  defect("repeated", "JWS-REPEATED-NAMES", "`alg` appears again, last, as `none`", {
    draw: () => mutations(fromFixedCases(json, "repeated-alg")),
  }),
  defect("permitted", "AACP-NO-NONE", "`alg` is `none`, and the policy lists `none`", {
    draw: () => mutations(fromFixedCases(alg, "none-permitted")),
  }),
  defect(
    "status-list",
    SIGNED,
    "The status list's `alg` is `none`, and it has no signature",
    { draw: () => mutations(unsignedList, onStatusList) },
    STATUS_LIST,
  ),
];
