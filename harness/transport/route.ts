// How requests reach a server: directly, or through the proxy that the environment names.
import http from "node:http";
import https, { type RequestOptions } from "node:https";
import { isIP } from "node:net";
import { checkServerIdentity } from "node:tls";
import { urlToHttpOptions } from "node:url";
import { getProxyForUrl } from "proxy-from-env";
import { UsageError } from "../usage-error.ts";
import type { Secrets } from "./redact.ts";
import type { TlsOptions } from "./tls.ts";

export interface Route {
  proxy?: URL;
  client: typeof http | typeof https;
  /** The signal ends the connections that the agent is still setting up. */
  newAgent(options: http.AgentOptions, signal: AbortSignal): http.Agent;
  optionsFor(path: string): RequestOptions & { headers?: Record<string, string> };
}

const THIS_MACHINE = /^((.+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|\[::ffff:7f..:\w+\])$/;

function isDecodable({ username, password }: URL): boolean {
  try {
    decodeURIComponent(`${username}:${password}`);
    return true;
  } catch {
    return false;
  }
}

/** A loopback address is never proxied, because it would name the proxy's machine. */
export function proxyFor(base: URL): URL | undefined {
  const named = THIS_MACHINE.test(base.hostname) ? "" : getProxyForUrl(base.href);
  if (named === "") return undefined;
  // The library gives a proxy without a scheme that of the target, where other tools assume http.
  const isAsWritten = Object.entries(process.env).some(([name, value]) => /_proxy$/i.test(name) && value === named);
  const text = isAsWritten ? named : named.replace(/^https:/, "http:");
  const proxy = URL.canParse(text) ? new URL(text) : undefined;
  if (proxy && /^https?:$/.test(proxy.protocol) && isDecodable(proxy)) return proxy;
  // Many shells set this for other tools, and release 0.1.0 ran in spite of it.
  if (named.startsWith("socks") && named === (process.env.all_proxy || process.env.ALL_PROXY)) {
    console.error(`warning: The SOCKS proxy in ALL_PROXY is not supported, so ${base.hostname} is reached directly.`);
    return undefined;
  }
  const variable = `${base.protocol.slice(0, -1).toUpperCase()}_PROXY`;
  throw new UsageError(
    `The proxy in ${variable} or ALL_PROXY is not a valid http:// or https:// URL. Correct it, or add ${base.hostname} to NO_PROXY.`,
  );
}

function straightTo({ protocol }: URL): Pick<Route, "client" | "newAgent"> {
  const client = protocol === "https:" ? https : http;
  return { client, newAgent: (options) => new client.Agent(options) };
}

/** Adds the proxy's login to `secrets`. */
export async function routeTo(base: URL, tls: TlsOptions, secrets: Secrets): Promise<Route> {
  const proxy = proxyFor(base);
  const target = { ...urlToHttpOptions(base), ...tls, headers: undefined };
  if (!proxy) return { ...straightTo(base), optionsFor: (path) => ({ ...target, path }) };

  const { protocol, hostname, port, auth } = urlToHttpOptions(proxy);
  const login = auth && Buffer.from(auth).toString("base64");
  if (login) for (const secret of [login, decodeURIComponent(proxy.password)]) secrets.add(secret);

  if (base.protocol === "http:") {
    // Many proxies open tunnels only to port 443, so a plain request is forwarded instead.
    const headers = { host: base.host, ...(login && { "proxy-authorization": `Basic ${login}` }) };
    // Node would check an HTTPS proxy's certificate against the Host header.
    const servername = isIP(hostname ?? "") ? "" : (hostname ?? "");
    const options = { protocol, hostname, port, servername, auth: target.auth, headers };
    return { proxy, ...straightTo(proxy), optionsFor: (path) => ({ ...options, path: base.origin + path }) };
  }

  const { HttpsProxyAgent } = await import("https-proxy-agent");
  const address = target.hostname ?? "";
  // In a tunnel, Node does not know an IP address as the target's name, and would check the proxy's name instead.
  const identity: RequestOptions = isIP(address)
    ? { checkServerIdentity: (_, certificate) => checkServerIdentity(address, certificate) }
    : {};
  return {
    proxy,
    client: https,
    newAgent: (options, signal) => new HttpsProxyAgent(proxy, { ...options, signal }),
    optionsFor: (path) => ({ ...target, ...identity, headers: undefined, path }),
  };
}
