import { expect, onTestFinished, test, vi } from "vitest";
import { ALGORITHMS } from "../../harness/protocol/names.ts";
import { freePort, newWorld, referenceGateway, shareSent } from "../deployed/support.ts";
import { runCli } from "../support/cli.ts";

test("a gateway on the reference library is sent 85% of the aacp.verify cases of 0.1.0, and passes each", {
  tags: "sweep",
}, async () => {
  const flags = ["--second-key", "--second-issuer", "--algorithm", ...ALGORITHMS];
  const world = await newWorld(flags, { maxAge: 86_400, secondRuntimeSource: "https://registry.example.org/agents" });
  const port = await freePort();
  vi.stubEnv("GATEWAY_URL", await referenceGateway(world, `http://127.0.0.1:${port}`));
  onTestFinished(() => void vi.unstubAllEnvs());
  const gateway = "implementations/reference-gateway/gateway.yaml";
  const { report, status } = await runCli("--world", world, "--gateway", gateway, "--status-listen", port);
  const { pass, skip } = report.summary;
  console.log(`reference gateway: ${pass} of ${report.results.length} cases`);
  expect([status, report.verdict, pass + skip]).toEqual([0, "partial", report.results.length]);
  expect(shareSent(report.results)).toBeGreaterThanOrEqual(0.85);
});
