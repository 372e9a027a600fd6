import { ruleResult } from "../../../engine/rule.ts";
import { formatValue, stringsIn, valuesIn } from "../../../json.ts";
import { CREDENTIAL_TYPE } from "./header.ts";
import { type Credential, type CredentialRule, type Issuance, inClaims } from "./subject.ts";

/** A shorter value could be in a credential by chance. */
const SHORTEST_TELLTALE = 12;
/** What the cases plant. It gives a value away even when the rest is cut off. */
const PLANTED = /SECRET-[\w-]{4,}/g;
const DIGEST = /^(ni:\/\/|sha-?\d+[:=-][\w+/=-]+$|([\da-f]{64}|[\da-f]{96}|[\da-f]{128})$)/i;
const DEEPEST_ENCODING = 3;

/** The texts that a credential has reason to hold. */
function publicTexts({ iss, request }: Issuance, { keys = [] }: Credential): string[] {
  const { agent, audience, profile, evaluation } = request;
  const fixed = [CREDENTIAL_TYPE, "aacp_profile aacp_capabilities agent_config_digest evaluated_at evaluation_digest"];
  return stringsIn([fixed, iss, agent, audience, profile, evaluation, keys.map(({ jwk }) => jwk)]);
}

function unescaped(text: string): string {
  return text.replace(/\\(?:u[\da-fA-F]{4}|["\\/bfnrt])/g, (sequence) => JSON.parse(`"${sequence}"`));
}

/** What base64 in the text decodes to. A prefix may run into it, so each alignment is tried. */
function unwrapped(text: string): string[] {
  const runs = text.split(/[^\w+/-]/).filter((run) => run.length >= SHORTEST_TELLTALE);
  return runs.flatMap((run) => [0, 1, 2, 3].map((start) => Buffer.from(run.slice(start), "base64").toString()));
}

function readingsOf(text: string, depth = DEEPEST_ENCODING): string[] {
  if (depth === 0) return [text];
  const plain = unescaped(text);
  const inner = plain === text ? unwrapped(plain) : [plain, ...unwrapped(plain)];
  return [text, ...inner.flatMap((reading) => readingsOf(reading, depth - 1))];
}

export const LEAK_RULE: CredentialRule = {
  name: "no-manifest-value",
  description: "No value of the manifest shows in the credential",
  requirements: ["AACP-NO-SENSITIVE-VALUES"],
  check: inClaims((_, credential) => {
    const { token, issuance } = credential;
    if (!issuance) return { unchecked: "Whether it gives away a value of the manifest, which takes the manifest." };
    const allowed = publicTexts(issuance, credential);
    const readings = [token.header.text ?? "", token.claims.text ?? ""].flatMap((text) => readingsOf(text));
    const holds = (texts: string[], part: string) => texts.some((text) => text.includes(part));
    return ruleResult(
      valuesIn(issuance.request.manifest).map(([name, value]) => {
        if (typeof value !== "string" || DIGEST.test(value)) return undefined;
        const telltales = [...(value.length >= SHORTEST_TELLTALE ? [value] : []), ...(value.match(PLANTED) ?? [])];
        const leaked = telltales.find((part) => !holds(allowed, part) && holds(readings, part));
        return leaked && `It holds ${formatValue(leaked)}, from the manifest's ${formatValue(name)}.`;
      }),
    );
  }),
};
