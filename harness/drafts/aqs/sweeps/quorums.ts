// A threshold counts distinct keys, however they are pinned and whatever the signatures call them.
import type { Envelope } from "../../../jose/dsse.ts";
import type { JsonObject } from "../../../json.ts";
import { type AqsFamily, type AqsStep, defect, variation } from "../encoder.ts";
import { type Artifact, type Bundle, ROLES, type Suite } from "../linked-request.ts";
import { testKey } from "../scenario.ts";
import { at } from "../verify/selectors.ts";
import { everyParty, keysOf, onLinked, signed, withContext } from "../verify/steps.ts";
import { type Audience, sample } from "./audience.ts";
import { ARTIFACTS, isSigned, WITH_ALIAS } from "./documents.ts";

/** How a second JWK of the same key can differ from the first. */
const COPIES: Record<string, [wording: string, of: (jwk: JsonObject) => JsonObject]> = {
  identical: ["with the same JWK", (jwk) => jwk],
  kid: ["under another `kid`", (jwk) => ({ ...jwk, kid: "copy" })],
  use: ["with a `use`", (jwk) => ({ ...jwk, kid: "copy", use: "sig" })],
  "key-ops": ["with `key_ops`", (jwk) => ({ ...jwk, kid: "copy", key_ops: ["verify"] })],
  comment: ["with an unknown member", (jwk) => ({ ...jwk, kid: "copy", comment: "rotated" })],
  reversed: [
    "with its members reversed",
    (jwk) => Object.fromEntries(Object.entries({ ...jwk, kid: "copy" }).reverse()),
  ],
};

/** The `keyid` of a signature, given the usual one. With each of these, a verifier must find the key. */
const HINTS: Record<string, [wording: string, of: (keyid: string, index: number) => string | undefined]> = {
  named: ["each names its key", (keyid) => keyid],
  absent: ["none has a `keyid`", () => undefined],
  empty: ["each has an empty `keyid`", () => ""],
  "first-absent": ["the first has no `keyid`", (keyid, index) => (index === 0 ? undefined : keyid)],
  "last-empty": ["only the first has a `keyid` that is not empty", (keyid, index) => (index === 0 ? keyid : "")],
};

/** A verifier need not find the key with these, and must never count it twice. */
const MISLEADING: typeof HINTS = {
  copy: ["they name one JWK each", (keyid, index) => (index === 0 ? keyid : "copy")],
  "other-key": ["the second names the party's other key", (keyid, index) => (index === 0 ? keyid : "second")],
  unknown: ["they name unknown keys", (_, index) => `unknown-${index}`],
};

type Hint = (typeof HINTS)[string][1];

function hinted(of: Hint, isChosen: (signatures: Envelope["signatures"]) => boolean = () => true): AqsStep {
  return {
    sealed({ bundle }) {
      for (const member of Object.values(bundle as Record<string, Partial<Envelope> | undefined>).flat()) {
        if (!member?.signatures || !isChosen(member.signatures)) continue;
        for (const [index, signature] of member.signatures.entries())
          Object.assign(signature, { keyid: of(signature.keyid ?? "", index) });
      }
    },
  };
}

/** Changes only the envelope that the first key alone has signed, so that the others stay valid. */
const hintedAlone = (of: Hint) => hinted(of, (signatures) => signatures.every(({ keyid }) => keyid === "first"));

const pinnedTwice = (of: (jwk: JsonObject) => JsonObject): AqsStep => ({
  sealed({ context }) {
    for (const role of ROLES)
      for (const { keys } of (context as Record<string, { keys: JsonObject[] }[]>)[role] ?? [])
        keys.splice(1, 0, of({ ...at(keys, 0) }));
  },
});

/** Members with which a JWK says that it is not for verifying. */
const OTHER_USES: Record<string, JsonObject> = {
  "use-enc": { use: "enc" },
  "key-ops-encrypt": { key_ops: ["encrypt"] },
};

const forOtherUse = Object.entries(OTHER_USES).map(([name, members]) =>
  defect(`issuer-key-${name}`, "SUITE-AQS-KEY-USE", `The issuer needs a key that has \`${JSON.stringify(members)}\``, {
    sealed: ({ context }) =>
      Object.assign(at(at((context as { issuers: { keys: JsonObject[] }[] }).issuers, 0).keys, 0), members),
  }),
);

const twoOfTwo = (suite: Suite) => [
  withContext({ suites: [suite] }),
  everyParty(({ keys }) => ({
    threshold: 2,
    keys: ["first", "second"].map((keyId) => ({ key: testKey(`${at(keys, 0).keyId}-${keyId}`, suite), keyId })),
  })),
  ...WITH_ALIAS,
];

const artifactsIn = ({ results, campaigns, statement, status, resolutions, measurement }: Bundle) =>
  [...results, ...campaigns, statement, ...status, ...resolutions, measurement].filter((one): one is Artifact => !!one);

const sharedKid = onLinked(({ bundle, context }) => {
  const holders = [
    ...artifactsIn(bundle).flatMap(({ signatures }) => signatures),
    ...ROLES.flatMap((role) => at(context[role], 0).keys),
  ];
  for (const holder of holders) holder.keyId = "shared";
});

const reversedSignatures = onLinked(({ bundle }) => {
  for (const { signatures } of artifactsIn(bundle)) signatures.reverse();
});

const sharedWithOtherParty = onLinked(({ context }) => {
  for (const role of ROLES) {
    const signer = at(context[role], 0);
    const other = (nth: number) => ({ id: `${signer.id}-${nth}`, threshold: 1, keys: keysOf(signer, nth) });
    context[role] = [other(0), signer, other(1)];
  }
});

function groupOf(audience: Audience, suite: Suite): AqsFamily["groups"][number] {
  const prefix = suite.toLowerCase();
  const types = audience.places.filter(isSigned);
  const requirement = audience.cites("BINDING-THRESHOLD");
  const isFull = suite === "Ed25519" && !audience.issues;
  const accepted = (name: string, description: string, ...steps: AqsStep[]) =>
    variation(`${prefix}-${name}`, audience.valid, description, ...steps);
  const signedBy = (type: Artifact["type"], ...positions: number[]) =>
    signed(ARTIFACTS[type], (parties) => keysOf(at(parties, 0), ...positions));
  const allHints = Object.entries({ ...HINTS, ...MISLEADING });
  // Each copy meets every hint, or those that find both JWKs, and the types of artifact take turns.
  const countedTwice = Object.entries(COPIES).flatMap(([copy, [pinWording, pin]], row) =>
    allHints
      .filter(([hint]) => isFull || hint === (row === 0 ? "absent" : "copy"))
      .map(([hint, [wording, of]], column) => {
        const type = at(types, (row + column) % types.length);
        return defect(
          `${prefix}-${type}-pinned-twice-${copy}-${hint}`,
          requirement,
          `One key is pinned again ${pinWording}. It makes both signatures of a ${type}, and ${wording}`,
          ...[signedBy(type, 0, 0), pinnedTwice(pin), hintedAlone(of)],
        );
      }),
  );
  const perType = types.flatMap((type) => [
    ...sample(Object.entries(COPIES), 1, type).map(([copy, [wording, pin]]) =>
      defect(
        `${prefix}-${type}-signed-once-${copy}`,
        requirement,
        `One key is pinned again ${wording}. It makes the only signature of a ${type}, which has no \`keyid\``,
        ...[signedBy(type, 0), pinnedTwice(pin), hintedAlone(() => undefined)],
      ),
    ),
    defect(
      `${prefix}-${type}-shared-kid`,
      requirement,
      `Two keys share a \`kid\`, and one of them makes both signatures of a ${type}`,
      signedBy(type, 0, 0),
      sharedKid,
    ),
    defect(
      `${prefix}-${type}-other-party`,
      requirement,
      `A ${type} has one signature, whose key is also pinned for a party with a threshold of one`,
      signedBy(type, 0),
      sharedWithOtherParty,
    ),
  ]);
  return {
    twin: accepted(
      "two-of-two",
      `Every party signs with two ${suite} keys, as its threshold requires`,
      ...twoOfTwo(suite),
    ),
    changes: [
      ...Object.entries(HINTS).flatMap(([hint, [wording, of]]) => [
        ...(hint === "named" ? [] : [accepted(hint, `Of an envelope's signatures, ${wording}`, hinted(of))]),
        ...(isFull
          ? [
              accepted(
                `${hint}-reversed`,
                `The signatures are reversed, and ${wording}`,
                reversedSignatures,
                hinted(of),
              ),
            ]
          : []),
      ]),
      accepted("shared-kid", "The two keys of each party share a `kid`", sharedKid),
      accepted("shared-keys", "Each key is also pinned for another party", sharedWithOtherParty),
      ...sample(Object.entries(COPIES), isFull ? Infinity : 1, suite).map(([copy, [wording, pin]]) =>
        accepted(`spare-copy-${copy}`, `Both keys sign, and the first is pinned again ${wording}`, pinnedTwice(pin)),
      ),
      ...countedTwice,
      ...(suite === "Ed25519" ? perType : []),
      ...(isFull ? forOtherUse : []),
    ],
  };
}

export function quorums(audience: Audience): AqsFamily {
  return { name: "quorum", groups: [groupOf(audience, "Ed25519"), groupOf(audience, "ES256")] };
}
