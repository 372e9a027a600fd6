import { h } from "preact";
import { render } from "preact-render-to-string";
import { expect, test } from "vitest";
import { DEFAULT_CONTEXT } from "../../harness/engine/case.ts";
import { differenceOf } from "../../harness/report/html/inputs.ts";
import { suite } from "../support/in-process.ts";
import { tokenWith } from "./reports.ts";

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
  const html = render(h("div", null, differenceOf({ request: requestOf(id), twinRequest })));
  const cells = html
    .replaceAll("&quot;", '"')
    .replace(/<\/?mark>/g, "")
    .match(/(?<=<code>).*?(?=<\/code>)/g);
  expect(cells).toEqual([path, expect.not.stringMatching(change), expect.stringMatching(change)]);
});

const LONG = "abcdefghij".repeat(50);

/** The twin's cell and the case's, with each marked difference in «». */
function cellsOf(twin: string, actual: string) {
  const html = render(h("div", null, differenceOf({ request: { agent: actual }, twinRequest: { agent: twin } })));
  const text = html.replaceAll("&quot;", '"').replaceAll("<mark>", "«").replaceAll("</mark>", "»");
  return text.match(/(?<=<code>).*?(?=<\/code>)/g)?.slice(1) ?? [];
}

test.each([
  ["at the end", `${LONG}x`, `${LONG}y`, /^…\w{40}«y»"$/],
  ["in the middle", `${LONG}x${LONG}`, `${LONG}y${LONG}`, /^…\w{40}«y»\w{40}…$/],
  ["in two places", `1${LONG}x${LONG}`, `2${LONG}y${LONG}`, /^"«2»\w{40}…\w{40}«y»\w{40}…$/],
  ["after many escapes", `${"é".repeat(300)}x`, `${"é".repeat(300)}y`, /^…(\\u00e9){40}«y»"$/],
  ["only in length", "z", "z".repeat(5001), /^"z«z{60}… \(4,880 more characters\) …z{60}»"$/],
])("a long value that differs %s is cut around that place", (_, twin, actual, shown) => {
  expect(cellsOf(twin, actual)[1]).toMatch(shown);
});

test("claims that cannot be decoded are compared with the twin's as text", () => {
  const claims = Buffer.from(`{"sub":"${LONG}","aud":"one","aud":"two"}`).toString("base64url");
  const twin = tokenWith({ sub: LONG, aud: "one" });
  expect(cellsOf(twin, twin.replace(/\..*\./, `.${claims}.`))[1]).toMatch(/…\w+","aud":"one"«,"aud":"two"»}$/);
});

test("a status list is compared with the twin's, although its URL differs", () => {
  const withList = (url: string, ttl: number) => ({ statusLists: { [url]: tokenWith({ sub: LONG, ttl }) } });
  const view = differenceOf({ request: withList("https://b", 2), twinRequest: withList("https://a", 1) });
  expect(render(h("div", null, view)).match(/(?<=<code>).*?(?=<\/code>)/g)).toEqual([
    ...["a name in statusLists", "&quot;https://a&quot;", "&quot;https://b&quot;"],
    ...["statusLists.https://b.claims.ttl", "1", "2"],
  ]);
});
