import { join } from "node:path";
import type { World } from "../../../engine/case.ts";
import { errorAt } from "../../../files/parsed-file.ts";
import { readJson } from "../../../files/read-json.ts";
import { readYaml } from "../../../files/read-yaml.ts";
import { importPrivateJwk } from "../../../jose/keys.ts";
import type { WorldFile, WorldKeys } from "../../../protocol/world.ts";
import { isUri, isVersion, readNi } from "../rules/syntax.ts";

export const WORLD_FILE = "world.yaml";
export const PRIVATE_KEYS = "private-keys.json";

const isAsciiUri = (name: string) => isUri(name) && /^[!-~]+$/.test(name);

/** Why a correct verifier might refuse the valid credential of this world. */
function problemOf(names: WorldFile): [member: keyof WorldFile, problem: string] | undefined {
  const notUri = (["profile", "capability"] as const).find((member) => !isAsciiUri(names[member]));
  if (notUri) return [notUri, "must be a URI"];
  const invalidUri = (["issuer", "secondIssuer", "audience", "agent"] as const).find(
    (member) => names[member]?.includes(":") && !isAsciiUri(names[member]),
  );
  if (invalidUri) return [invalidUri, "has a colon, so it must be a URI (RFC 7519, section 2)"];
  if (!isVersion(names.minVersion)) return ["minVersion", 'must be whole numbers separated by dots, such as "2.10"'];
  if (
    !names.configurationDigest.startsWith("ni:///sha-256;") ||
    !/;[\w-]+$/.test(names.configurationDigest) ||
    readNi(names.configurationDigest).fault
  )
    return ["configurationDigest", "must be `ni:///sha-256;` and 32 bytes in base64url"];
  const selfAsserted = (["runtimeSource", "secondRuntimeSource"] as const).find(
    (member) => names[member] === names.agent,
  );
  if (selfAsserted) return [selfAsserted, "must differ from `agent`"];
  if (names.secondIssuer === names.issuer) return ["secondIssuer", "must differ from `issuer`"];
  return undefined;
}

function readKeys(path: string): World["keys"] {
  const file = readJson<WorldKeys>(path, "world-keys", "a world's keys of format 1");
  const keys = file.content.keys.map(({ kid, alg, role, ...privateJwk }, at) => {
    try {
      importPrivateJwk(privateJwk);
    } catch (error) {
      throw errorAt(file, ["keys", at], `the key ${kid} must be a private JWK: ${(error as Error).message}`);
    }
    return { kid, alg, role, privateJwk };
  });
  for (const role of new Set(["signing", ...keys.map((key) => key.role)])) {
    const wrong = keys.find(({ alg }) => keys.filter((key) => key.alg === alg && key.role === role).length !== 1);
    if (wrong) throw errorAt(file, ["keys"], `it must have exactly one ${wrong.alg} key in the role ${role}`);
  }
  return keys;
}

export function readWorld(folder: string): World {
  const path = join(folder, WORLD_FILE);
  const file = readYaml<WorldFile>(path, "world", "a world of format 1");
  const problem = problemOf(file.content);
  if (problem) throw errorAt(file, [problem[0]], `\`${problem[0]}\` ${problem[1]}`);
  const { format: _, ...names } = file.content;
  const keys = readKeys(join(folder, PRIVATE_KEYS));
  if (names.secondIssuer === undefined) return { ...names, keys: keys.filter(({ role }) => role !== "partner") };
  if (keys.some(({ role }) => role === "partner")) return { ...names, keys };
  throw errorAt(file, ["secondIssuer"], "`secondIssuer` has no key; see setup --second-issuer");
}
