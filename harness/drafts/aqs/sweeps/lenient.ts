// Base64 and JSON that the binding refuses, and that a lenient parser reads as the valid original.
import type { JsonObject } from "../../../json.ts";
import { replaced } from "../bindings/dsse-v1/bytes/tampering.ts";
import { type AqsFamily, defect, variation } from "../encoder.ts";
import { at } from "../verify/selectors.ts";
import { type Audience, sample } from "./audience.ts";
import { envelopesIn, onBundle, rewritten, WITH_ALIAS } from "./documents.ts";

type Edits = Record<string, [wording: string, of: (text: string) => string]>;

const encodedInTwo = (bytes: Buffer) => bytes.toString("base64", 0, 1) + bytes.toString("base64", 1);

const BASE64: Edits = {
  "final-line-feed": ["ends in a line feed", (text) => `${text}\n`],
  "leading-space": ["begins with a space", (text) => ` ${text}`],
  "after-padding": ["has `=AAA` after it", (text) => `${text}=AAA`],
  "inner-padding": ["is encoded in two padded parts", (text) => encodedInTwo(Buffer.from(text, "base64"))],
  "high-byte": [
    "begins with a character that has only its low byte right",
    (text) => String.fromCharCode(0x100 + text.charCodeAt(0)) + text.slice(1),
  ],
};

const JSON_TEXT: Edits = {
  "closing-brace": ["has a further closing brace", (text) => `${text}}`],
  "second-value": ["is followed by a second object", (text) => `${text}{}`],
  "final-nul": ["is followed by U+0000", (text) => `${text}\0`],
  "trailing-comma": ["has a comma after its last member", (text) => replaced(text, /}$/, ",}")],
  "not-a-number": ["has an unknown member that is `NaN`", (text) => replaced(text, /}$/, ',"z":NaN}')],
  overflow: ["has an unknown member that is `1e999`", (text) => replaced(text, /}$/, ',"z":1e999}')],
  "rounded-integer": [
    "has an unknown member that is 2^53 + 1, which RFC 8785 never writes",
    (text) => replaced(text, /}$/, ',"z":9007199254740993}'),
  ],
};

export function lenientParsing(audience: Audience): AqsFamily {
  const some = (edits: Edits, key: string) => sample(Object.entries(edits), audience.issues ? 1 : Infinity, key);
  const base64 = (["payload", "sig"] as const).flatMap((member) =>
    some(BASE64, member).map(([name, [wording, of]]) =>
      defect(
        `${member}-${name}`,
        "BINDING-FORM",
        `In the first result, \`${member}\` ${wording}`,
        onBundle((bundle) => {
          const envelope = at(envelopesIn(bundle), 0);
          const holder = member === "sig" ? at(envelope.signatures as JsonObject[], 0) : envelope;
          holder[member] = of(String(holder[member]));
        }),
      ),
    ),
  );
  // Nothing refers to these by digest, so a parser that hashes what it has read cannot refuse them by chance.
  const unreferenced = audience.places.filter((place) => place === "resolution" || place === "measurement");
  const json = some(JSON_TEXT, "json").flatMap(([name, [wording, spell]]) =>
    sample(unreferenced, 1, name).map((place) =>
      defect(
        `${place}-${name}`,
        "BINDING-FORM",
        `The signed payload of a ${place} ${wording}`,
        rewritten(audience, [place], { edit() {}, spell }),
      ),
    ),
  );
  const emptyBeside = (member: string, index: number) =>
    defect(
      `element-with-empty-${member}`,
      "BINDING-FORM",
      `An element of the manifest has both \`alias\` and \`digest\`, and \`${member}\` is empty`,
      rewritten(audience, ["manifest"], {
        edit: ({ elements }) => Object.assign(at(elements as JsonObject[], index), { [member]: "" }),
      }),
    );
  const twin = variation("valid", audience.valid, "The model is an alias, which is resolved", ...WITH_ALIAS);
  const changes = [...base64, ...json, emptyBeside("alias", 0), emptyBeside("digest", 1)];
  return { name: "lenient", groups: [{ twin, changes }] };
}
