import { h } from "preact";
import { render } from "preact-render-to-string";
import { expect, test } from "vitest";
import { DEFAULT_CONTEXT } from "../../harness/engine/case.ts";
import { storedInput } from "../../harness/report/html/inputs.ts";
import { suite } from "../support/in-process.ts";

function requestOf(id: string | undefined) {
  const built = suite.cases.find((definition) => definition.id === id)?.build(DEFAULT_CONTEXT);
  return Object(built).request;
}

test.each([
  ["base64url/header-padded", "credential.header", /="$/],
  ["base64url/claims-padded", "credential.claims", /="$/],
  ["base64url/claims-line-break", "credential.claims", /\\n/],
  ["base64url/trailing-non-ascii", "credential.signature", /\\u200b"$/],
  ["json/claims-invalid-byte", "credential.claims", /\\xff/],
  ["claim/jti-null", "credential.claims.jti", /^null$/],
  ["claim/exp-null", "credential.claims.exp", /^null$/],
])("the page shows the one change of %s", (name, path, change) => {
  const id = `aacp.verify/${name}`;
  const twinRequest = requestOf(suite.cases.find((definition) => definition.id === id)?.twin);
  const html = render(h("div", null, storedInput({ request: requestOf(id), twinRequest }, false)));
  const cells = html.replaceAll("&quot;", '"').match(/(?<=<code>).*?(?=<\/code>)/g);
  expect(cells).toEqual([path, expect.not.stringMatching(change), expect.stringMatching(change)]);
});

test("long values are shown from just before their first difference", () => {
  const [twinRequest, request] = ["x", "y"].map((last) => ({ agent: `${"a".repeat(500)}${last}` }));
  expect(render(h("div", null, storedInput({ request, twinRequest }, false)))).toMatch(/>…a+x.*>…a+y/);
});
