// The files that `setup` writes.

import { createPublicKey, type KeyObject, randomBytes } from "node:crypto";
import { Seeded } from "../../../engine/case.ts";
import { newKeyPair } from "../../../jose/keys.ts";
import type { Algorithm } from "../../../protocol/names.ts";
import type { WorldKeys } from "../../../protocol/world.ts";
import { configDigest } from "../verify/scenario.ts";
import { PRIVATE_KEYS, WORLD_FILE } from "./world-folder.ts";

export interface WorldChoices {
  algorithms: readonly Algorithm[];
  secondKey?: boolean;
  secondIssuer?: boolean;
}

type Role = WorldKeys["keys"][number]["role"];

interface NewKey {
  kid: string;
  alg: Algorithm;
  role: Role;
  key: KeyObject;
}

export const GATEWAY_FILE = "gateway.yaml";

const CURVES: Partial<Record<Algorithm, string>> = { ES256: "P-256", ES384: "P-384", ES512: "P-521" };
const NAMES: Record<Role, string> = { signing: "issuer", spare: "issuer-second", partner: "second-issuer" };

function generateKey(alg: Algorithm, role: Role): KeyObject {
  const namedCurve = CURVES[alg];
  if (namedCurve) return newKeyPair("ec", { namedCurve }).privateKey;
  if (alg.startsWith("Ed")) return newKeyPair("ed25519").privateKey;
  return newKeyPair("rsa", { modulusLength: role === "spare" ? 4096 : 2048 }).privateKey;
}

const asJson = (value: object) => `${JSON.stringify(value, null, 2)}\n`;

/** One issuer's public keys, as a JWK set and as PEM files. */
function publicFiles(folder: string, keys: readonly NewKey[]): [path: string, text: string][] {
  const publicKeys = keys.map(({ kid, alg, key }) => ({ kid, alg, key: createPublicKey(key) }));
  const jwks = publicKeys.map(({ kid, alg, key }) => ({ ...key.export({ format: "jwk" }), kid, alg, use: "sig" }));
  return [
    [`${folder}jwks.json`, asJson({ keys: jwks })],
    ...publicKeys.map(({ kid, key }): [string, string] => [
      `${folder}pem/${kid}.pem`,
      String(key.export({ type: "spki", format: "pem" })),
    ]),
  ];
}

const worldText = ({ secondIssuer }: WorldChoices) => `\
# Configure the verifier with these values. If you change one, change it both here and in the verifier.
format: 1
issuer: https://issuer.staging.example.org/certs # its keys are in jwks.json
${secondIssuer ? "secondIssuer: https://partner.staging.example.org/certs # its keys are in second-issuer/jwks.json\n" : ""}\
audience: https://api.staging.example.org/logs
profile: https://profiles.staging.example.org/log-analysis
minVersion: "2.10" # most cases about versions need this value
capability: https://capabilities.staging.example.org/logs.read
highRisk: true
# maxAge: 86400 # if the verifier limits the seconds since the evaluation; the cases about age need this limit
agent: spiffe://agents.staging.example.org/triage
runtimeSource: https://platform.staging.example.org/attest
# secondRuntimeSource: https://registry.staging.example.org/agents
configurationDigest: ${configDigest(new Seeded(randomBytes(16).toString("hex")))}
`;

const GATEWAY_TEXT = `\
# How to present a credential to the gateway. Each value goes into a header, a query parameter or a member of the body.
format: 1
name: my-gateway
version: "1"
url: http://127.0.0.1:8080/logs
credential: { header: Authorization, prefix: "Bearer " }
# Leave out what the gateway does not take from the request. It must then use the value in world.yaml.
agent: { header: X-Agent }
runtime:
  source: { header: X-Runtime-Source }
  digest: { header: X-Runtime-Digest }
accepted: [200]
refused: [401, 403] # add 400 if that is its answer to a malformed credential
`;

/** The text of each file of a world with new random keys, by its path in the folder. */
export function newWorldFiles(choices: WorldChoices): Map<string, string> {
  const roles: Role[] = ["signing"];
  if (choices.secondKey) roles.push("spare");
  if (choices.secondIssuer) roles.push("partner");
  const keys = [...new Set(choices.algorithms)].flatMap((alg) =>
    roles.map((role): NewKey => ({ kid: `${NAMES[role]}-${alg}`, alg, role, key: generateKey(alg, role) })),
  );
  const privateJwks = keys.map(({ key, ...facts }) => ({ ...facts, ...key.export({ format: "jwk" }) }));
  const partners = keys.filter(({ role }) => role === "partner");
  // A `kid` is unique only within its issuer, and some cases check whether the verifier knows that.
  const underSharedKid = partners.map((key) => ({ ...key, kid: `${NAMES.signing}-${key.alg}` }));
  return new Map([
    [PRIVATE_KEYS, asJson({ format: 1, keys: privateJwks })],
    [".gitignore", `${PRIVATE_KEYS}\n`],
    [WORLD_FILE, worldText(choices)],
    [GATEWAY_FILE, GATEWAY_TEXT],
    ...publicFiles(
      "",
      keys.filter(({ role }) => role !== "partner"),
    ),
    ...(choices.secondIssuer ? publicFiles("second-issuer/", [...partners, ...underSharedKid]) : []),
  ]);
}
