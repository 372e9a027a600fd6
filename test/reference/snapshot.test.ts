// A caller may change its arguments as soon as a call has returned its promise.
import { expect, test } from "vitest";
import { authorizeOperation, createStatusList, verifyCredential } from "../../implementations/reference/aacp/index.ts";
import { wipe } from "../support/wipe.ts";
import { CLAIMS, credentialWith, DIGEST, issuerKeys, niOf, OPTIONS, outcomeOf, PLATFORM } from "./fixtures.ts";

test("a drifted agent is refused, though its evidence is then overwritten with a good digest", async () => {
  class Evidence {
    #digest = niOf("drifted");
    source = PLATFORM;
    get digest() {
      return this.#digest;
    }
    set digest(digest) {
      this.#digest = digest;
    }
  }
  for (const runtime of [{ source: PLATFORM, digest: niOf("drifted") }, new Evidence()]) {
    const outcome = outcomeOf(credentialWith(), { runtime });
    runtime.digest = DIGEST;
    expect(await outcome).toBe("configuration_mismatch");
  }
});

test.each([
  ["verifyCredential", verifyCredential, {}],
  ["authorizeOperation", authorizeOperation, { operation: "read", isPermitted: () => true }],
])("%s reads no part of its options later", async (_, call, more) => {
  const uri = "https://issuer.example.org/status/1";
  const { clock, ...data } = OPTIONS;
  const list = createStatusList({ uri, size: 8 });
  const getStatusList = () => list.sign({ key: issuerKeys.privateKey, algorithm: "ES256", clock });
  const options = { ...structuredClone(data), audience: [CLAIMS.aud], clock, getStatusList, ...more };
  options.issuers[0].keys[0].key_ops = ["verify"];
  const pending = call(credentialWith({ status: { status_list: { idx: 0, uri } } }), options);
  wipe(options);
  expect(await pending).toMatchObject(CLAIMS);
});
