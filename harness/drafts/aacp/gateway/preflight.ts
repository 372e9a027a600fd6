// A misconfigured gateway refuses everything. That says nothing about conformance, so the run stops before any case.

import { randomUUID } from "node:crypto";
import { contextFor, type Deployment, type World } from "../../../engine/case.ts";
import { declarationOf } from "../../../engine/declaration.ts";
import { askDescription } from "../../../engine/suite.ts";
import type { Adapter } from "../../../transport/adapter.ts";
import { UsageError } from "../../../usage-error.ts";
import { AACP } from "../draft.ts";
import type { VerifyReply } from "../messages.ts";
import { verifyRequest } from "../verify/encoder.ts";
import { validScenario } from "../verify/scenario.ts";
import type { StatusServer } from "./status-server.ts";

function checklist(world: World, { kid, alg }: { kid: string; alg: string }): string[] {
  return [
    `it trusts the issuer ${world.issuer}, with this world's ${alg} key ${kid}; each setup makes new keys`,
    ...(world.secondIssuer
      ? ["it keeps each issuer's keys separate, because the second issuer uses that `kid` too"]
      : []),
    `its audience is ${world.audience}`,
    `it requires the profile ${world.profile} at ${world.minVersion}, and the capability ${world.capability}`,
    `it identifies the agent as ${world.agent}, and allows that agent`,
    `it trusts ${world.runtimeSource}, and sees the digest of the running configuration as ${world.configurationDigest}`,
    "it looks for each value where the gateway file puts it, and its clock is correct",
  ];
}

export async function preflight(
  adapter: Adapter,
  deployment: Deployment & { world: World },
  statusServer?: StatusServer,
): Promise<void> {
  const declared = declarationOf(await askDescription(adapter, [AACP]));
  const context = contextFor(declared, randomUUID(), Math.floor(Date.now() / 1000), deployment);
  AACP.checkContext?.(context);
  const present = async (withStatus: boolean) => {
    const scenario = validScenario(context, `preflight ${withStatus}`);
    scenario.status.referenced = withStatus;
    return { scenario, result: await adapter.call("aacp.verify", verifyRequest(scenario, [])) };
  };

  const { scenario, result } = await present(false);
  if ("fault" in result) {
    throw new UsageError(
      `A valid credential got no usable answer: ${result.message}.\nCheck that the gateway is running, and the gateway file's url, method, headers and statuses.`,
    );
  }
  const reply = result.reply as VerifyReply | { unsupported: string };
  if ("unsupported" in reply)
    throw new UsageError(`A value of this world cannot be sent where the gateway file puts it: ${reply.unsupported}.`);
  if (!reply.accepted) {
    const points = checklist(deployment.world, scenario.credential.key).map((point) => `  - ${point}`);
    throw new UsageError(
      [`The gateway refused a valid credential (${reply.reason}). Check that:`, ...points].join("\n"),
    );
  }

  if (!statusServer) return;
  const { result: second } = await present(true);
  const isAccepted = "reply" in second && (second.reply as VerifyReply).accepted;
  if (isAccepted || statusServer.served() > 0) return;
  throw new UsageError(
    `The gateway did not accept a valid credential with a status list, and never fetched the list. Check that it can reach ${statusServer.root}, and may fetch from there; --status-base gives another URL.`,
  );
}
