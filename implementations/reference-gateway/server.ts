// A small gateway on the reference library. It uses a world from `setup`, reads the real clock and fetches status
// lists.
// Usage: server.ts WORLD-FOLDER [PORT] [STATUS-BASE]. It listens on 127.0.0.1, and its first line is its URL.
import { readFileSync } from "node:fs";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { parse } from "yaml";
import { AacpError, type VerifyOptions, verifyCredential } from "../reference/aacp/index.ts";

type Presented = Record<string, string | undefined>;

const [folder = "world", port = "8080", statusBase] = process.argv.slice(2);
const read = (name: string) => parse(readFileSync(join(folder, name), "utf8"));
const world = read("world.yaml");
const issuers: VerifyOptions["issuers"] = [
  { iss: world.issuer, keys: read("jwks.json").keys },
  ...(world.secondIssuer ? [{ iss: world.secondIssuer, keys: read("second-issuer/jwks.json").keys }] : []),
];

/** The URI comes from a credential, so it is fetched only if it is under the configured base URL. */
async function getStatusList(uri: string): Promise<string | undefined> {
  if (!statusBase || !URL.canParse(uri) || !new URL(uri).href.startsWith(`${statusBase}/`)) return undefined;
  const response = await fetch(uri, {
    headers: { accept: "application/statuslist+jwt" },
    redirect: "error",
    signal: AbortSignal.timeout(5000),
  });
  const body = await response.text();
  return response.ok ? body : undefined;
}

const policy = {
  issuers,
  algorithms: [...new Set(issuers.flatMap(({ keys }) => keys.map(({ alg }) => alg)))] as VerifyOptions["algorithms"],
  audience: world.audience,
  profile: world.profile,
  profileVersion: world.minVersion,
  capability: world.capability,
  highRisk: world.highRisk,
  runtimeSources: [world.runtimeSource, world.secondRuntimeSource ?? []].flat(),
  maxAge: world.maxAge,
  getStatusList,
};

function fromHeaders({ authorization = "", ...others }: Presented): Presented {
  const credential = /^Bearer (.*)$/i.exec(authorization)?.[1];
  return {
    credential,
    agent: others["x-agent"],
    source: others["x-runtime-source"],
    digest: others["x-runtime-digest"],
  };
}

/** In production, the agent and the runtime evidence come from whatever authenticated them, and never from the caller. */
async function presented(request: IncomingMessage): Promise<Presented> {
  if (request.method !== "POST") return fromHeaders(request.headers as Presented);
  return Object.fromEntries(new URLSearchParams(await text(request)));
}

const server = createServer(async (request, response) => {
  try {
    const { credential = "", agent = "", source, digest } = await presented(request);
    const runtime = source === undefined || digest === undefined ? null : { source, digest };
    await verifyCredential(credential, { ...policy, agent, runtime });
    response.writeHead(200).end();
  } catch (error) {
    if (error instanceof AacpError) return response.writeHead(403).end(error.code);
    console.error(error);
    response.writeHead(500).end();
  }
});

server.listen(Number(port), "127.0.0.1", () => {
  console.log(`http://127.0.0.1:${(server.address() as AddressInfo).port}`);
});
