// Connects to a deployed target. The `setup` command writes the world for one.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { gatewayDialect } from "../drafts/aacp/gateway/gateway-dialect.ts";
import { descriptionOf, readGateway } from "../drafts/aacp/gateway/gateway-file.ts";
import { GATEWAY_FILE, newWorldFiles, type WorldChoices } from "../drafts/aacp/gateway/new-world.ts";
import { preflight } from "../drafts/aacp/gateway/preflight.ts";
import { publishing, serveStatusLists } from "../drafts/aacp/gateway/status-server.ts";
import { PRIVATE_KEYS, readWorld, WORLD_FILE } from "../drafts/aacp/gateway/world-folder.ts";
import type { Deployment } from "../engine/case.ts";
import { NPX_LAUNCHER } from "../files/package-source.ts";
import { writeText } from "../files/write-files.ts";
import type { Algorithm } from "../protocol/names.ts";
import { commandLine, launcher } from "../report/invocation.ts";
import type { Adapter } from "../transport/adapter.ts";
import { connect, httpSettingsOf, type TargetFlags } from "../transport/connect.ts";
import { variableRedactor, withRedaction } from "../transport/redact.ts";
import { UsageError } from "../usage-error.ts";

async function connectGateway(path: string, { world, statusBase }: Deployment, flags: TargetFlags): Promise<Adapter> {
  if (!world) throw new UsageError("--gateway needs --world, a folder that setup wrote.");
  const { file, target } = readGateway(path, httpSettingsOf(flags));
  const dialect = gatewayDialect(file, descriptionOf(file, { world, statusBase }));
  return withRedaction(await connect(target, { timeout: flags.timeout }, dialect), variableRedactor([file]));
}

/** Calls `use` with a deployed target, its world and its status lists, and closes everything afterward. */
export async function withDeployment<T>(
  flags: TargetFlags,
  connectAdapter: () => Promise<Adapter>,
  use: (adapter: Adapter, deployment: Deployment) => Promise<T>,
): Promise<T> {
  const { gateway, statusListen, statusBase } = flags;
  if (statusBase !== undefined && !statusListen) throw new UsageError("--status-base needs --status-listen.");
  const world = flags.world === undefined ? undefined : readWorld(flags.world);
  const server = statusListen && (await serveStatusLists(statusListen, statusBase));
  const deployment = { world, statusBase: server?.base, wasRequested: server?.wasRequested };
  let target: Adapter | undefined;
  try {
    target = gateway === undefined ? await connectAdapter() : await connectGateway(gateway, deployment, flags);
    const adapter = server ? publishing(target, server) : target;
    if (gateway !== undefined && world) await preflight(adapter, { ...deployment, world }, server);
    return await use(adapter, deployment);
  } finally {
    await target?.close();
    await server?.close();
  }
}

type SetupFlags = Omit<WorldChoices, "algorithms"> & { out: string; algorithm?: Algorithm[] };

const OWNER_ONLY = 0o600;

function nextSteps(folder: string, launch: string[]): string {
  const run = [...launch, "run", "--world", folder, "--gateway", join(folder, GATEWAY_FILE), "--out", "report"];
  return `\
WARNING: anyone who has ${PRIVATE_KEYS} can get through any gateway that trusts this world.
Install it in a staging system only, and remove it before you publish a report.

1. Edit ${WORLD_FILE} if your gateway needs other names.
2. Configure the gateway with those names and the public keys: jwks.json, or pem/, where each file's name is its kid.
   It must trust no other issuer, key or algorithm, and must not track replays.
3. Put its URL, and where it expects the credential, in ${GATEWAY_FILE}.
4. Run: ${commandLine(run)}
   If it fetches status lists, add: --status-listen 127.0.0.1:8099
`;
}

export function setup({ out, algorithm: algorithms = ["ES256"], ...choices }: SetupFlags): void {
  const files = newWorldFiles({ ...choices, algorithms });
  files.set("NEXT.txt", nextSteps(out, [...(NPX_LAUNCHER ?? ["npx", "agent-conformance"])]));
  const taken = [...files.keys()].map((name) => join(out, name)).find((path) => existsSync(path));
  if (taken)
    throw new UsageError(`${taken} already exists, and setup never overwrites a file. Give a new folder with --out.`);
  for (const [name, text] of files) writeText(join(out, name), text, name === PRIVATE_KEYS ? OWNER_ONLY : undefined);
  console.log(`Wrote a world with new keys to ${out}.\n\n${nextSteps(out, launcher()).trimEnd()}`);
}
