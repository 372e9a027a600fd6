// Pinned keys with unusual bytes, ids and neighbors.

import { FIRST_ZERO, LAST_ZERO, type Pattern, searchFor } from "../../../engine/rare-bytes.ts";
import { TOOLS } from "../bindings/tools.ts";
import { type AqsFamily, variation } from "../encoder.ts";
import { type Party, ROLES, type Suite } from "../linked-request.ts";
import { party, type Scenario, testKey } from "../scenario.ts";
import { at } from "../verify/selectors.ts";
import { edited, everyParty, needs, onLinked, VALID, validBundle, withContext } from "../verify/steps.ts";
import { onlyEs256 } from "./bytes.ts";

const coordinate = (suite: Suite, member: "x" | "y", pattern: Pattern) =>
  variation(
    `${suite.toLowerCase()}-${member}-${pattern.name}`,
    VALID,
    `The \`${member}\` of the issuer's ${suite} key ${pattern.description}`,
    ...(suite === "ES256" ? onlyEs256 : []),
    searchFor<Scenario>(pattern, {
      name: `key ${suite} ${member}`,
      vary({ context }, attempt) {
        const keys = [{ key: testKey(`issuer-${attempt}`, suite), keyId: `issuer-${attempt}` }];
        return { context: { ...context, issuers: [{ ...at(context.issuers, 0), keys }] } };
      },
      bytesOf: ({ context }) =>
        Buffer.from(String(TOOLS.publicJwk(at(at(context.issuers, 0).keys, 0).key)[member]), "base64url"),
    }),
  );

/** Pins more keys for each party, after the evidence has been signed with its usual one. */
const pinnedAmong = (position: number, others: (keyId: string) => Party["keys"]) =>
  edited(
    ({ context }) => ROLES.map((role) => at(context[role], 0)),
    ({ keys }) => ({ keys: others(at(keys, 0).keyId).toSpliced(position, 0, ...keys) }),
  );

const positions = Object.entries({ first: 0, middle: 2, last: 4 }).flatMap(([position, index]) => [
  variation(
    `rotation-${position}`,
    VALID,
    `Each party signs with the ${position} of its five keys`,
    pinnedAmong(index, (id) => [1, 2, 3, 4].map((nth) => ({ key: testKey(`${id}-${nth}`), keyId: `${id}-${nth}` }))),
  ),
  variation(
    `party-${position}`,
    VALID,
    `In each role, the ${position} of five parties signs`,
    needs("named-parties"),
    onLinked(({ context }) => {
      for (const role of ROLES) {
        const others = [1, 2, 3, 4].map((nth) => party(`https://party-${nth}.example.org/${role}`, `${role}-${nth}`));
        context[role] = others.toSpliced(index, 0, ...context[role]);
      }
    }),
  ),
]);

const sharedIds = Object.entries({ before: 1, after: 0 }).map(([side, position]) =>
  variation(
    `same-id-${side}`,
    VALID,
    `An ES256 key is pinned ${side} each signing key, under the same id`,
    needs("es256", "free-key-ids"),
    withContext({ suites: ["Ed25519", "ES256"] }),
    pinnedAmong(position, (keyId) => [{ key: testKey(keyId, "ES256"), keyId }]),
  ),
);

const UNUSUAL_IDS = { inherited: "__proto__", zero: "0", escapes: 'https://keys.example/a%2Fb#"cl\u00e9" \\+=' };

const unusualIds = Object.entries(UNUSUAL_IDS).map(([name, keyId]) =>
  variation(
    `id-${name}`,
    VALID,
    `Each key's id is ${JSON.stringify(keyId)}`,
    needs("free-key-ids"),
    everyParty(({ keys }) => ({ keys: keys.map(({ key }) => ({ key, keyId })) })),
  ),
);

export const keySets: AqsFamily = {
  name: "key-set",
  groups: [
    {
      twin: validBundle,
      changes: [
        ...[FIRST_ZERO, LAST_ZERO].map((pattern) => coordinate("Ed25519", "x", pattern)),
        ...(["x", "y"] as const).map((member) => coordinate("ES256", member, FIRST_ZERO)),
        ...[...positions, ...sharedIds, ...unusualIds],
      ],
    },
  ],
};
