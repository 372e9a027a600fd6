import { expect, onTestFinished, test } from "vitest";
import { publishing, serveStatusLists } from "../../harness/drafts/aacp/gateway/status-server.ts";
import type { VerifyRequest } from "../../harness/drafts/aacp/messages.ts";
import { FETCH_REPLAYS } from "../../harness/drafts/aacp/verify/fetches.ts";
import { runSuite } from "../../harness/engine/run.ts";
import { decodeToken } from "../../harness/jose/decode.ts";
import { aacp } from "../../implementations/reference/adapter.ts";
import { adapterOf, suite } from "../support/in-process.ts";

type UrlsToFetch = (request: VerifyRequest, isValid: boolean) => unknown[];

async function outcomesWith(urlsToFetch: UrlsToFetch) {
  const server = await serveStatusLists({ host: "127.0.0.1", port: 0 });
  onTestFinished(server.close);
  const verify = async (request: VerifyRequest) => {
    const reply = await aacp.verify(request);
    for (const url of urlsToFetch(request, reply.accepted).filter(Boolean).map(String)) {
      if (!url.startsWith(`${server.base}/`)) throw new Error(`${url} is not on the status server`);
      await (await fetch(url)).text();
    }
    return reply;
  };
  const { report } = await runSuite(publishing(adapterOf({ "aacp.verify": verify }), server), {
    ...{ ...suite, cases: suite.cases.slice(0, 1), properties: [], replays: FETCH_REPLAYS },
    ...{ statusBase: server.base, wasRequested: server.wasRequested },
  });
  const own = report.results.filter(({ id }) => id.includes("/fetch/"));
  return Object.fromEntries(own.map(({ id, outcome }) => [id.split("/")[2], outcome]));
}

const listIfValid: UrlsToFetch = ({ statusLists }, isValid) => (isValid ? Object.keys(statusLists) : []);
const following =
  (name: string): UrlsToFetch =>
  (request, isValid) => [decodeToken(request.credential).header.members?.[name], ...listIfValid(request, isValid)];

const all = (outcome: string) => ({
  "list-of-forged": outcome,
  "list-of-expired": outcome,
  jku: outcome,
  x5u: outcome,
});

test.each<[string, UrlsToFetch, object]>([
  ["only the list of a valid credential passes", listIfValid, all("pass")],
  ["nothing is skipped", () => [], all("skip")],
  ["every list is warned", ({ statusLists }) => Object.keys(statusLists), { ...all("warn"), jku: "pass", x5u: "pass" }],
  ["`jku` is warned", following("jku"), { ...all("pass"), jku: "warn" }],
  ["`x5u` is warned", following("x5u"), { ...all("pass"), x5u: "warn" }],
])("a verifier that fetches %s", async (_, urlsToFetch, outcomes) => {
  expect(await outcomesWith(urlsToFetch)).toEqual(outcomes);
});
