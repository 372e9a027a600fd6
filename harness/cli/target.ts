import type { Deployment } from "../engine/case.ts";
import type { Adapter } from "../transport/adapter.ts";
import { connect, type TargetFlags, targetOf } from "../transport/connect.ts";

/** Lends the adapter to `use`, and stops it afterwards. */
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
