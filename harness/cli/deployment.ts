import { gatewayDialect } from "../drafts/aacp/gateway/gateway-dialect.ts";
import { descriptionOf, readGateway } from "../drafts/aacp/gateway/gateway-file.ts";
import { preflight } from "../drafts/aacp/gateway/preflight.ts";
import { publishing, serveStatusLists } from "../drafts/aacp/gateway/status-server.ts";
import { readWorld } from "../drafts/aacp/gateway/world-folder.ts";
import type { Deployment } from "../engine/case.ts";
import type { Adapter } from "../transport/adapter.ts";
import { connect, type TargetFlags } from "../transport/connect.ts";
import { variableRedactor, withRedaction } from "../transport/redact.ts";
import { UsageError } from "../usage-error.ts";

async function connectGateway(path: string, { world, statusBase }: Deployment, timeout: number): Promise<Adapter> {
  if (!world) throw new UsageError("--gateway needs --world, a folder that setup wrote.");
  const { file, target } = readGateway(path);
  const dialect = gatewayDialect(file, descriptionOf(file, { world, statusBase }));
  return withRedaction(await connect(target, { timeout }, dialect), variableRedactor([file]));
}

/** Lends a deployed target to `use`, with its world and its status lists, and stops all afterwards. */
export async function withDeployment<T>(
  flags: TargetFlags,
  connectAdapter: () => Promise<Adapter>,
  use: (adapter: Adapter, deployment: Deployment) => Promise<T>,
): Promise<T> {
  const { gateway, statusListen, statusBase, timeout } = flags;
  if (statusBase !== undefined && !statusListen) throw new UsageError("--status-base needs --status-listen.");
  const world = flags.world === undefined ? undefined : readWorld(flags.world);
  const server = statusListen && (await serveStatusLists(statusListen, statusBase));
  const deployment = { world, statusBase: server?.base };
  let target: Adapter | undefined;
  try {
    target = gateway === undefined ? await connectAdapter() : await connectGateway(gateway, deployment, timeout);
    const adapter = server ? publishing(target, server) : target;
    if (gateway !== undefined && world) await preflight(adapter, { ...deployment, world }, server);
    return await use(adapter, deployment);
  } finally {
    await target?.close();
    await server?.close();
  }
}
