import { once } from "node:events";
import type { TargetFlags } from "../transport/connect.ts";
import { serveAdapter } from "../transport/http-server.ts";
import { interruption } from "./interruption.ts";
import { withAdapter } from "./target.ts";

export async function serve(flags: TargetFlags & { port: number }): Promise<void> {
  await withAdapter(flags, async (adapter) => {
    const server = await serveAdapter(adapter, flags.port);
    const stopped = once(interruption(), "abort");
    console.log(server.url);
    await stopped;
    await server.close();
  });
}
