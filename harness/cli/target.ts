// Connects to the target that the flags name. The `serve` command offers that target over HTTP.

import { once } from "node:events";
import type { Deployment } from "../engine/case.ts";
import type { Adapter } from "../transport/adapter.ts";
import { connect, type TargetFlags, targetOf } from "../transport/connect.ts";
import { interruption } from "./interruption.ts";

export const TARGET_FLAGS = ["module", "url", "command", "gateway"] as const;

/** Without a target, a command tests the reference. */
export const hasTarget = (flags: TargetFlags) => TARGET_FLAGS.some((name) => flags[name] !== undefined);

/** Calls `use` with the adapter, and stops the adapter afterward. */
export async function withAdapter<T>(
  flags: TargetFlags,
  use: (adapter: Adapter, deployment: Deployment) => Promise<T>,
): Promise<T> {
  const target = targetOf(flags);
  const connectAdapter = () => connect(target, { timeout: flags.timeout });
  if ((flags.gateway ?? flags.world ?? flags.statusListen ?? flags.statusBase) !== undefined)
    return (await import("./deployment.ts")).withDeployment(flags, connectAdapter, use);
  const adapter = await connectAdapter();
  try {
    return await use(adapter, {});
  } finally {
    await adapter.close();
  }
}

export async function serve(flags: TargetFlags & { port: number }): Promise<void> {
  const { serveAdapter } = await import("../transport/http-server.ts");
  await withAdapter(flags, async (adapter) => {
    const server = await serveAdapter(adapter, flags.port);
    const stopped = once(interruption(), "abort");
    console.log(server.url);
    await stopped;
    await server.close();
  });
}
