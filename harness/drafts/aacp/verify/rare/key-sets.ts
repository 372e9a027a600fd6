// What else a key set may contain, besides the key that signs.
import { hash } from "node:crypto";
import { publicJwk, strangerCertificate, testKey } from "../../../../jose/keys.ts";
import type { Algorithm } from "../../../../protocol/names.ts";
import type { VerifyRequest } from "../../messages.ts";
import type { VerifyFamily } from "../encoder.ts";
import { asPartner, withKid } from "../keys.ts";
import type { Scenario } from "../scenario.ts";
import { validStatus } from "../status.ts";
import {
  defect,
  either,
  needingKey,
  onScenario,
  request,
  trusted,
  type VerifyStep,
  validCredential,
  variation,
  withIssuerKey,
} from "../steps.ts";

type Jwk = VerifyRequest["trust"]["issuers"][number]["keys"][number];

const VALID = "SUITE-ACCEPT-VALID";
const IGNORED = "INFER-FOREIGN-KEYS-IGNORED";
const UNUSUAL = "INFER-UNUSUAL-KEYS";
const SIDES = ["before", "after"] as const;

/** Replaces the keys of the credential's issuer. */
const listed = (keys: (signing: Jwk, scenario: Scenario) => Jwk[]) =>
  request(({ trust }, scenario) => {
    for (const issuer of trust.issuers.filter(({ iss }) => iss === scenario.credential.iss))
      issuer.keys = keys(publicJwk(scenario.credential.key), scenario);
  });

const beside = (side: (typeof SIDES)[number], other: (signing: Jwk, scenario: Scenario) => Jwk) =>
  listed((signing, scenario) => [signing].toSpliced(side === "before" ? 0 : 1, 0, other(signing, scenario)));

/** A key for the same algorithm as the one that signs. */
const otherKey = ({ credential }: Scenario, kid: string): Jwk => ({
  ...publicJwk(testKey(credential.key.alg, "spare")),
  kid,
});

const filler = (length: number) => Buffer.alloc(length, "filler").toString("base64url");
const spareKey = (alg: Algorithm) => publicJwk(testKey(alg, "spare"));

/** The generator of secp256k1, from SEC 2. */
const SECP256K1 = {
  x: "eb5mfvncu6xVoGKVzocLBwKb_NstzijZWfKBWxb4F5g",
  y: "SDradyajxGVdpPv8DhEIqP0XtEimhVQZnEfQj_sQ1Lg",
};
const RSA_ENCRYPTION = { ...spareKey("RS256"), alg: "RSA-OAEP-256", use: "enc" };
const POST_QUANTUM = { kty: "AKP", alg: "ML-DSA-44", pub: filler(1312) };

const FOREIGN_KEYS: [name: string, description: string, members: Omit<Jwk, "kid">][] = [
  ["unknown-type", "A key of the type `AKP`", POST_QUANTUM],
  ["unknown-curve", "A key on the curve secp256k1", { kty: "EC", crv: "secp256k1", alg: "ES256K", ...SECP256K1 }],
  ["unknown-alg", "An RSA key for an unregistered algorithm", { ...spareKey("RS256"), alg: "X-EXAMPLE" }],
  ["rsa-encryption", "An RSA encryption key", RSA_ENCRYPTION],
  ["ec-agreement", "A P-256 key for key agreement", { ...spareKey("ES256"), alg: "ECDH-ES", key_ops: ["deriveKey"] }],
  ["x25519", "An X25519 key", { kty: "OKP", crv: "X25519", alg: "ECDH-ES", use: "enc", x: filler(32) }],
];

const foreignKeys = SIDES.flatMap((side) => [
  ...FOREIGN_KEYS.map(([name, description, members]) =>
    variation(
      `${name}-${side}`,
      IGNORED,
      `${description} is listed ${side} the signing key`,
      beside(side, () => ({ ...members, kid: name }) as Jwk),
    ),
  ),
  variation(
    `encryption-same-kid-${side}`,
    IGNORED,
    `An encryption key of another type is listed ${side} the signing key, under the same \`kid\``,
    beside(side, ({ kid, kty }) => ({
      ...(kty === "RSA" ? { ...spareKey("ES256"), alg: "ECDH-ES", use: "enc" } : RSA_ENCRYPTION),
      kid,
    })),
  ),
  variation(
    `unpermitted-same-kid-${side}`,
    IGNORED,
    `A signing key of another type, whose algorithm is not permitted, is listed ${side} the one that signs, under the same \`kid\``,
    beside(side, ({ kid, kty }) => ({ ...spareKey(kty === "OKP" ? "ES256" : "EdDSA"), kid })),
  ),
]);

const withMembers = (members: object) => listed((signing) => [{ ...members, ...signing }]);

/** Only the `stranger` test keys have certificates, so here the issuer has that key, under a `kid` of its own. */
const withCertificate = [
  withIssuerKey(({ credential: { key } }) => ({ ...testKey(key.alg, "stranger"), kid: "certified" })),
  listed((signing, { credential: { key } }) => {
    const certificate = strangerCertificate(key.alg);
    const thumbprint = (name: string) => hash(name, Buffer.from(certificate, "base64"), "base64url");
    return [{ ...signing, x5c: [certificate], x5t: thumbprint("sha1"), "x5t#S256": thumbprint("sha256") }];
  }),
];

const optionalMembers = [
  variation("key-ops", VALID, "The key's `key_ops` allows verifying", withMembers({ key_ops: ["verify"] })),
  variation(
    "use-and-key-ops",
    VALID,
    "The key has `use`, `key_ops` and `ext`, before its other members",
    withMembers({ use: "sig", key_ops: ["verify"], ext: true }),
  ),
  variation(
    "structured-members",
    VALID,
    "The key has unknown members that are an object, an array, a number and null",
    withMembers({ owner: { kid: "other", alg: "none" }, regions: ["north"], generation: 7, retired: null }),
  ),
  variation("certificate", UNUSUAL, "The key has `x5c` and both thumbprints", ...withCertificate),
];

/** The signing key's `kid`, and another that some careless lookup takes for it. */
const SIMILAR_KIDS = [
  ["longer", "key-1", "key-10"],
  ["shorter", "key-10", "key-1"],
  ["same-number", "1", "01"],
  ["same-double", "9007199254740993", "9007199254740992"],
  ["padded", "key", "key "],
  ["decomposed", "cl\u00e9", "cle\u0301"],
  ["same-fragment", "https://keys.example/a#1", "https://keys.example/b#1"],
] as const;

const UNUSUAL_KIDS = [
  ["inherited", "__proto__"],
  ["method", "constructor"],
  ["null", "null"],
  ["path", "../keys/2027.pem"],
  ["escapes", 'a%2Fb "c" \\ *'],
  ["base64", "-Ab_+/c="],
] as const;

const kids = [
  ...SIMILAR_KIDS.flatMap(([name, own, other]) =>
    SIDES.map((side) =>
      variation(
        `kid-${name}-${side}`,
        "JWS-KID",
        `The \`kid\` is ${JSON.stringify(own)}, and a key named ${JSON.stringify(other)} is listed ${side} that one`,
        withKid(own),
        beside(side, (_, scenario) => otherKey(scenario, other)),
      ),
    ),
  ),
  ...UNUSUAL_KIDS.map(([name, kid]) =>
    variation(`kid-${name}`, "JWS-KID", `The \`kid\` is ${JSON.stringify(kid)}`, withKid(kid)),
  ),
];

const positions = Object.entries({ first: 0, middle: 2, last: 4 }).flatMap(([position, index]) => [
  variation(
    `rotation-${position}`,
    VALID,
    `The signing key is the ${position} of the issuer's five`,
    listed((signing, scenario) => {
      const others = (["spare", "partner"] as const).map((role) => testKey(scenario.credential.key.alg, role));
      const keys: Jwk[] = [...others, ...others].map((key, at) => publicJwk({ ...key, kid: `rotated-${at}` }));
      return keys.toSpliced(index, 0, signing);
    }),
  ),
  variation(
    `issuer-${position}`,
    VALID,
    `The issuer is the ${position} of five, whose keys all have the same \`kid\``,
    trusted(({ issuer, credential: { key } }) => {
      const keys = [{ ...testKey(key.alg, "partner"), kid: key.kid }];
      const others = [1, 2, 3, 4].map((nth) => ({ iss: `https://issuer-${nth}.example.org/certs`, keys }));
      return { issuers: others.toSpliced(index, 0, issuer) };
    }),
  ),
]);

const partnerHasSameKey = needingKey(
  "partner",
  onScenario(({ partner, credential }) => Object.assign(partner, { keys: [credential.key] })),
);
const besideIssuer = (keys: Jwk[]) =>
  request(({ trust }) => trust.issuers.unshift({ iss: "https://idle.example.org/certs", keys }));

const repeatedKeys = [
  variation("two-issuers-first", VALID, "Two issuers have the same key, and the first issues", partnerHasSameKey),
  variation(
    "two-issuers-second",
    VALID,
    "Two issuers have the same key, and the second issues",
    partnerHasSameKey,
    asPartner,
  ),
  ...SIDES.flatMap((side) => [
    variation(
      `renamed-${side}`,
      VALID,
      `The signing key is also listed under another \`kid\`, ${side} the one in the header`,
      beside(side, (signing) => ({ ...signing, kid: "renamed" })),
    ),
    either(
      `same-type-same-kid-${side}`,
      "JWS-KID",
      `Another key with the same type and \`kid\` is listed ${side} the signing key`,
      "RFC 7517, section 4.5, says that such keys should have distinct ids, so a verifier may refuse to choose.",
      beside(side, ({ kid }, scenario) => otherKey(scenario, kid)),
    ),
  ]),
  variation(
    "listed-twice",
    UNUSUAL,
    "The signing key is listed twice",
    beside("after", (signing) => signing),
  ),
];

export const keySets: VerifyFamily = {
  name: "key-set",
  groups: [
    {
      twin: validCredential,
      changes: [
        ...[...foreignKeys, ...optionalMembers, ...kids, ...positions, ...repeatedKeys],
        variation("other-issuer-empty", IGNORED, "Another trusted issuer has no keys", besideIssuer([])),
        variation(
          "other-issuer-unknown-type",
          IGNORED,
          "Another trusted issuer has only a key of the type `AKP`",
          besideIssuer([{ ...POST_QUANTUM, kid: "unknown-type" }]),
        ),
        defect(
          "encryption-key-signs",
          "BCP-KEY-ONE-ALGORITHM",
          "The key that signs is listed only for encryption",
          withKid("encryption"),
          listed((signing) => [{ ...signing, use: "enc", alg: signing.kty === "RSA" ? "RSA-OAEP-256" : "ECDH-ES" }]),
        ),
      ],
    },
  ],
};

/** The issuer has one key for each algorithm, in this order and under one `kid`. */
const sharingKid = (algorithms: Algorithm[], credentialAlg: Algorithm, listAlg = credentialAlg): VerifyStep => ({
  needs: { algorithms },
  scenario({ issuer, trust, credential, status }) {
    const keyFor = (alg: Algorithm) => ({ ...testKey(alg, "signing"), kid: "shared" });
    issuer.keys = algorithms.map(keyFor);
    Object.assign(trust, { issuers: [issuer], algorithms });
    credential.key = keyFor(credentialAlg);
    status.key = keyFor(listAlg);
  },
});

const KEY_TYPE_PAIRS: [Algorithm, Algorithm][] = [
  ["ES256", "EdDSA"],
  ["ES256", "Ed25519"],
  ["ES256", "RS256"],
  ["EdDSA", "RS256"],
];
const ORDERED_PAIRS = KEY_TYPE_PAIRS.flatMap(([one, other]): [Algorithm, Algorithm][] => [
  [one, other],
  [other, one],
]);
const nameOf = (pair: Algorithm[]) => pair.join("-").toLowerCase();

export const sharedKids: VerifyFamily = {
  name: "shared-kid",
  groups: [
    {
      twin: validCredential,
      changes: ORDERED_PAIRS.flatMap((pair) =>
        pair.map((signer, at) =>
          variation(
            `${nameOf(pair)}-${at === 0 ? "first" : "second"}`,
            "SUITE-SHARED-KID",
            `An ${pair[0]} key and then an ${pair[1]} key have one \`kid\`, and the ${signer} key signs`,
            sharingKid(pair, signer),
          ),
        ),
      ),
    },
    {
      twin: { ...validStatus, name: "list-valid" },
      changes: ORDERED_PAIRS.slice(0, 2).map((pair) =>
        variation(
          `list-${nameOf(pair)}`,
          "SUITE-SHARED-KID",
          `An ${pair[0]} key signs the credential, and an ${pair[1]} key with the same \`kid\` signs the status list`,
          sharingKid(pair, ...pair),
        ),
      ),
    },
  ],
};
