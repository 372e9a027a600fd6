import { expect, test, vi } from "vitest";
import { type AuthorizeOptions, authorizeOperation } from "../../implementations/reference/aacp/index.ts";
import { AGENT, CLAIMS, credentialWith, NOW, OPTIONS } from "./fixtures.ts";

function authorize(isPermitted: unknown, credential = credentialWith()) {
  return authorizeOperation(credential, { ...OPTIONS, operation: "logs.read", isPermitted } as AuthorizeOptions);
}

test("the policy is asked about this agent and operation, with the verified claims", async () => {
  const isPermitted = vi.fn(async () => true);
  expect(await authorize(isPermitted)).toEqual(CLAIMS);
  expect(isPermitted.mock.calls).toEqual([[{ agent: AGENT, operation: "logs.read", claims: CLAIMS }]]);
});

test("a valid credential alone grants nothing", async () => {
  await expect(authorize(async () => false)).rejects.toMatchObject({ code: "not_permitted" });
});

test.each([
  [{ exp: NOW }, "expired"],
  [{ status: { status_list: { idx: 0, uri: "https://issuer.example.org/status" } } }, "status_unavailable"],
])("with %j the policy is never asked", async (claims, code) => {
  const isPermitted = vi.fn(() => true);
  await expect(authorize(isPermitted, credentialWith(claims))).rejects.toMatchObject({ code });
  expect(isPermitted).not.toHaveBeenCalled();
});

test("a policy that fails refuses", async () => {
  const cause = new Error("down");
  await expect(authorize(() => Promise.reject(cause))).rejects.toMatchObject({ code: "policy_unavailable", cause });
});

test("no policy, or an answer that is not a boolean, is a TypeError", async () => {
  for (const isPermitted of [undefined, () => ({ allow: false }), () => undefined]) {
    await expect(authorize(isPermitted)).rejects.toBeInstanceOf(TypeError);
  }
});
