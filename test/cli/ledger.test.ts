import { expect, test } from "vitest";
import { cli } from "../support/cli.ts";
import { ledger } from "../support/in-process.ts";

test("list shows every requirement, with its cases or its reason", async () => {
  const { stdout } = await cli("list");
  expect([...ledger.keys()].filter((id) => !stdout.includes(`${id}  `))).toEqual([]);
  expect(stdout).toMatch(/JWS-CRIT {2}MUST, inherited; \d+ cases\n.*\n {4}aacp\.verify\/crit\/unknown\n/);
  expect(stdout).toMatch(/AACP-DPOP .*not testable: .*`cnf`/);
});

test("list takes a pattern, and gives JSON", async () => {
  const { requirements } = JSON.parse((await cli("list", "*/alg/none", "--json")).stdout);
  expect(requirements).toMatchObject([
    { id: "AACP-NO-NONE", cases: expect.arrayContaining(["aacp.verify/alg/none"]) },
    { id: "AACP-VERIFY-ALGORITHM" },
    { id: "AACP-FAILURE-REJECTS" },
  ]);
});

test.each([
  ["jws-crit", ["RFC 7515, section 4.1.11", "a violation gives fail", "aacp.verify/crit/unknown"]],
  ["aacp.verify/exp/now", ["expects    refused", "twin       aacp.verify/exp/valid", "JWT-TIME-EDGES"]],
  ["aacp.verify/typ/capitals", ["accepted or refused", "same media type"]],
])("explain %s", async (id, parts) => {
  const { stdout } = await cli("explain", id);
  for (const part of parts) expect(stdout).toContain(part);
});
