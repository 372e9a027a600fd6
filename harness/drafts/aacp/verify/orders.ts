// Every order of the short lists in a request, and every pair of short versions.
import { ordersOf, VERSION_PAIRS } from "../orders.ts";
import type { VerifyFamily } from "./encoder.ts";
import type { Scenario } from "./scenario.ts";
import { issued, keyOf, needingKey, onScenario, trusted, validCredential, variation } from "./steps.ts";
import { equal, higher, lower } from "./version.ts";

/** A search that stops at the first prefix, or that expects a sorted list, misses the name in some order of these. */
const withNeighbors = (name: string) => [name, name.slice(0, -1), `${name}x`];

/** The issuer, and two with similar names and other keys. */
const similarIssuers = ({ issuer, partner }: Scenario) =>
  withNeighbors(issuer.iss).map((iss) => (iss === issuer.iss ? issuer : { iss, keys: partner.keys }));

export const orders: VerifyFamily = {
  name: "order",
  groups: [
    {
      twin: validCredential,
      changes: ordersOf(3).flatMap(({ name, of }) =>
        Object.entries({
          audiences: issued(({ trust }) => ({ aud: of(withNeighbors(trust.audience)) })),
          capabilities: issued(({ require }) => ({ capabilities: of(withNeighbors(require.capability)) })),
          sources: trusted(({ runtime }) => ({ runtimeSources: of(withNeighbors(runtime.source)) })),
          issuers: trusted((scenario) => ({ issuers: of(similarIssuers(scenario)) })),
          keys: needingKey(
            "spare",
            onScenario((scenario) => {
              const { key } = scenario.credential;
              const similar = (kid: string) => (kid === key.kid ? key : { ...keyOf(scenario, "spare"), kid });
              scenario.issuer.keys = of(withNeighbors(key.kid).map(similar));
            }),
          ),
        }).map(([items, step]) =>
          variation(
            `${items}-${name}`,
            "SUITE-ACCEPT-VALID",
            `The ${items} are the right one (0), one with a shorter name (1) and one with a longer name (2), in the order ${name}`,
            step,
          ),
        ),
      ),
    },
  ],
};

export const versionPairs: VerifyFamily = {
  name: "version-pair",
  groups: [
    {
      twin: equal("valid", "1.2", "1.2"),
      changes: VERSION_PAIRS.flatMap(({ name, one, other, isLower, isEqual }) => {
        if (isEqual) return equal(name, one, other);
        return isLower ? lower(name, one, other) : higher(name, one, other);
      }),
    },
  ],
};
