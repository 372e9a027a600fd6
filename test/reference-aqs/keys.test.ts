import { describe, expect, test } from "vitest";
import { newKeyPair } from "../../harness/jose/keys.ts";
import * as aqs from "../../implementations/reference/aqs/index.ts";
import { keyImporter } from "../../implementations/reference/aqs/keys.ts";
import { countCalls } from "../support/count-calls.ts";
import { actor, bundle, context, evaluator, manifest, measurer } from "./fixtures.ts";

const ROLES = ["evaluators", "resolvers", "issuers", "statusAuthorities", "measurers"] as const;

function marked(role: (typeof ROLES)[number], members: object): aqs.Context {
  const parties = context[role].map((party) => ({ ...party, keys: party.keys.map((key) => ({ ...key, ...members })) }));
  return { ...context, [role]: parties };
}

describe.each([{ use: "enc" }, { key_ops: ["encrypt"] }, { key_ops: [] }, { key_ops: "sign verify" }])(
  "a key with %j",
  (members) => {
    test("is not pinned, in any role", () => {
      for (const role of ROLES)
        expect(aqs.verifyQualification(bundle, marked(role, members)).reason).toBe("signer_untrusted");
      expect(() => aqs.issueStatement(bundle, marked("evaluators", members), evaluator)).toThrow("not pinned");
    });

    test("does not sign", () => {
      const keys = evaluator.keys.map(({ key }) => ({ ...key.export({ format: "jwk" }), ...members }));
      const sign = () => aqs.signResult({ manifest, campaign: "c", test: "t", outcome: "PASSED" }, { id: "lab", keys });
      expect(sign).toThrow('signer.keys[0] has a "use" or "key_ops" that forbids signing');
    });
  },
);

test("a key that is marked for verifying is used, beside one that is not", () => {
  const [key] = measurer.party.keys;
  const keys = [
    { ...key, use: "enc" },
    { ...key, use: "sig", key_ops: ["verify"] },
  ];
  expect(aqs.verifyQualification(bundle, { ...context, measurers: [{ ...measurer.party, keys }] }).reason).toBe(
    "qualified",
  );
});

test("a full cache of keys drops only the one that was used longest ago", () => {
  const { publicKey } = newKeyPair("ed25519");
  const parsed: string[] = [];
  const importKey = keyImporter((name) => {
    parsed.push(name);
    return publicKey;
  });
  for (let count = 0; count < 4200; count++) for (const name of ["busy", `key ${count}`]) importKey(name);
  importKey("key 0");
  expect(parsed.filter((name) => name === "busy" || name === "key 0")).toEqual(["busy", "key 0", "key 0"]);
});

test("a context with more keys than the cache holds has few of them imported again", () => {
  const keys = Array.from({ length: 4200 }, (_, index) => {
    return { ...measurer.party.keys[0], x: Buffer.from(`${index}`.padEnd(32)).toString("base64url") };
  });
  const large = { ...context, evaluators: [evaluator.party, { id: "many", threshold: 1, keys }] };
  const verify = () => expect(aqs.verifyQualification(bundle, structuredClone(large)).reason).toBe("qualified");
  expect(countCalls("createPublicKey", verify)).toBeGreaterThanOrEqual(4200);
  for (let call = 0; call < 3; call++) expect(countCalls("createPublicKey", verify)).toBeLessThan(4200 / 10);
});

test("a key that is replaced in place takes effect at once", () => {
  const changing = structuredClone(context);
  expect(aqs.verifyQualification(bundle, changing).reason).toBe("qualified");
  Object.assign(changing.measurers[0].keys[0], actor(measurer.id, "Ed25519").party.keys[0]);
  expect(aqs.verifyQualification(bundle, changing).reason).toBe("signature_invalid");
});

test("no signature of a whole bundle is remembered", () => {
  const verify = () => aqs.verifyQualification(bundle, context);
  expect([countCalls("verify", verify), countCalls("verify", verify)]).toEqual([8, 8]);
});
