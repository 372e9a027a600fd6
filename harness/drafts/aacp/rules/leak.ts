import { ruleResult } from "../../../engine/rule.ts";
import { formatValue, stringsIn, valuesIn } from "../../../json.ts";
import { type Credential, type CredentialRule, type Issuance, inClaims } from "./credential.ts";
import { CREDENTIAL_TYPE } from "./header.ts";

/** A shorter value could be in a credential by chance. */
const MIN_LEAK_LENGTH = 12;
/** The marker that cases put into secret values. It shows a leak even if the rest of the value is cut off. */
const SECRET_MARKER = /SECRET-[\w-]{4,}/g;
const DIGEST = /^(ni:\/\/|sha-?\d+[:=-][\w+/=-]+$|([\da-f]{64}|[\da-f]{96}|[\da-f]{128})$)/i;
const MAX_ENCODING_DEPTH = 3;

/** The texts that a credential has a reason to contain. */
function publicTexts({ iss, request }: Issuance, { keys = [] }: Credential): string[] {
  const { agent, audience, profile, evaluation } = request;
  const fixed = [CREDENTIAL_TYPE, "aacp_profile aacp_capabilities agent_config_digest evaluated_at evaluation_digest"];
  return stringsIn([fixed, iss, agent, audience, profile, evaluation, keys.map(({ jwk }) => jwk)]);
}

function unescaped(text: string): string {
  return text.replace(/\\(?:u[\da-fA-F]{4}|["\\/bfnrt])/g, (sequence) => JSON.parse(`"${sequence}"`));
}

/** Decodes any base64 in the text. It may directly follow a prefix, so all four alignments are tried. */
function base64Decodings(text: string): string[] {
  const runs = text.split(/[^\w+/-]/).filter((run) => run.length >= MIN_LEAK_LENGTH);
  return runs.flatMap((run) => [0, 1, 2, 3].map((start) => Buffer.from(run.slice(start), "base64").toString()));
}

function decodingsOf(text: string, depth = MAX_ENCODING_DEPTH): string[] {
  if (depth === 0) return [text];
  const plain = unescaped(text);
  const inner = plain === text ? base64Decodings(plain) : [plain, ...base64Decodings(plain)];
  return [text, ...inner.flatMap((decoding) => decodingsOf(decoding, depth - 1))];
}

export const LEAK_RULE: CredentialRule = {
  name: "no-manifest-value",
  description: "No value of the manifest appears in the credential",
  requirements: ["AACP-NO-SENSITIVE-VALUES"],
  check: inClaims((_, credential) => {
    const { token, issuance } = credential;
    if (!issuance) return { unchecked: "Whether it reveals a value of the manifest. That check needs the manifest." };
    const allowed = publicTexts(issuance, credential);
    const decodings = [token.header.text ?? "", token.claims.text ?? ""].flatMap((text) => decodingsOf(text));
    const contains = (texts: string[], part: string) => texts.some((text) => text.includes(part));
    return ruleResult(
      valuesIn(issuance.request.manifest).map(([name, value]) => {
        if (typeof value !== "string" || DIGEST.test(value)) return undefined;
        const candidates = [...(value.length >= MIN_LEAK_LENGTH ? [value] : []), ...(value.match(SECRET_MARKER) ?? [])];
        const leaked = candidates.find((part) => !contains(allowed, part) && contains(decodings, part));
        return leaked && `It contains ${formatValue(leaked)}, from the manifest's ${formatValue(name)}.`;
      }),
    );
  }),
};
