import { createServer } from "node:http";
import { connect } from "node:net";
import { pipeline } from "node:stream";
import { beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { connect as connectTarget } from "../../harness/transport/connect.ts";
import { ADAPTER_DIALECT } from "../../harness/transport/http-messages.ts";
import { listen } from "../../harness/transport/listen.ts";
import { proxyFor } from "../../harness/transport/route.ts";
import { startService, tlsKeys, tlsPath } from "./fixtures/service.ts";
import { fault, open, usageError, VERIFY } from "./support.ts";

const CLIENT = { clientCert: tlsPath("cert"), clientKey: tlsPath("key") };
const mutualTls = (name?: string) => ({ ...tlsKeys(name), requestCert: true, ca: tlsKeys().cert });

beforeEach(() => {
  for (const name of Object.keys(process.env)) if (/_proxy$/i.test(name)) vi.stubEnv(name, undefined);
});

describe("TLS", () => {
  test("each missing setting is named, and with all of them the call works", async () => {
    const { url } = await startService({ tls: mutualTls() });
    const ca = tlsPath("cert");
    await expect(open({ url })).rejects.toMatchObject(usageError(/self.signed.*--ca/));
    await expect(open({ url, ca })).rejects.toMatchObject(usageError(/--client-cert and --client-key/));
    const untrusted = { ...CLIENT, clientCert: tlsPath("service-cert") };
    await expect(open({ url, ca, ...untrusted })).rejects.toMatchObject(usageError(/one that it trusts/));
    expect(await (await open({ url, ca, ...CLIENT })).call(VERIFY, {})).toEqual({ reply: {} });
  });

  test("a wrong name and a wrong scheme are explained", async () => {
    const { url } = await startService({ tls: tlsKeys("service-cert") });
    await expect(open({ url, ca: tlsPath("service-cert") })).rejects.toMatchObject(usageError(/use a host name/));
    const plain = (await startService()).url.replace("http", "https");
    await expect(open({ url: plain })).rejects.toMatchObject(usageError(/try http:\/\//));
  });

  test.each([
    [{ ca: tlsPath("key") }, /contains no certificate/],
    [{ clientCert: tlsPath("cert") }, /no private key.*--client-key/],
    [{ ...CLIENT, clientKey: String(tlsKeys().key) }, /^Give the path .* not its text.$/],
    [{ clientKey: tlsPath("key") }, /Add --client-cert/],
  ])("unusable files are rejected (%#)", async (files, message) => {
    const { url } = await startService({ tls: tlsKeys() });
    await expect(open({ url, ...files })).rejects.toMatchObject(usageError(message));
  });
});

/** Answers each plain request itself, and leads every tunnel to one local port. */
async function startProxy(port: number, statusOfTunnel = 200) {
  const seen: string[] = [];
  const server = createServer(({ url, headers }, response) => {
    response.end(JSON.stringify({ url, host: headers.host, login: headers["proxy-authorization"] }));
  }).on("connect", ({ url, headers }, socket) => {
    seen.push(`${url} ${headers["proxy-authorization"]}`);
    onTestFinished(() => void socket.destroy());
    socket.on("error", () => {}).write(`HTTP/1.1 ${statusOfTunnel} Status\r\n\r\n`);
    if (statusOfTunnel === 200) pipeline(socket, connect(port, "127.0.0.1"), socket, () => {});
  });
  const { url, close } = await listen(server, 0);
  onTestFinished(close);
  return { url: url.replace("//", "//user:pass%40word@"), seen };
}

describe("a proxy", () => {
  const login = `Basic ${btoa("user:pass@word")}`;

  test("forwards the requests for an http target", async () => {
    vi.stubEnv("HTTP_PROXY", (await startProxy(0)).url);
    const adapter = await open({ url: "http://service.test:8080/v1" });
    const reply = { url: "http://service.test:8080/v1/aacp/verify", host: "service.test:8080", login };
    expect(await adapter.call(VERIFY, {})).toEqual({ reply });
  });

  test("opens one tunnel to an https target, to which the TLS settings apply", async () => {
    const service = await startService({ tls: mutualTls("service-cert") });
    const proxy = await startProxy(service.port);
    vi.stubEnv("https_proxy", proxy.url);
    const target = { url: "https://service.test", ca: tlsPath("service-cert"), ...CLIENT };
    const adapter = await open(target);
    for (const n of [1, 2]) expect(await adapter.call(VERIFY, { n })).toEqual({ reply: { n } });
    expect(proxy.seen).toEqual([`service.test:443 ${login}`]);
    expect(service.seen[0]?.headers).not.toHaveProperty("proxy-authorization");
    await expect(open({ ...target, ca: undefined })).rejects.toMatchObject(usageError(/--ca.*the proxy is 127/));
    await expect(open({ ...target, url: "https://other.test" })).rejects.toMatchObject(usageError(/use a host name/));
  });

  test("that refuses a tunnel is never taken for the target", async () => {
    vi.stubEnv("HTTPS_PROXY", (await startProxy(0, 403)).url);
    const anyStatus = { ...ADAPTER_DIALECT, read: () => ({ reply: {} }) };
    await expect(connectTarget({ url: "https://service.test" }, { timeout: 30_000 }, anyStatus)).rejects.toMatchObject(
      usageError(/^(?!.*word).*no tunnel.*403.*NO_PROXY/),
    );
  });

  test("that refuses its login says so", async () => {
    vi.stubEnv("HTTPS_PROXY", (await startProxy(0, 407)).url);
    const adapter = await open({ url: "https://service.test" });
    expect(await adapter.call("describe", {})).toEqual(fault("thrown", /the proxy refused the login.*407/));
  });

  test("is not used for a loopback adapter", async () => {
    vi.stubEnv("HTTP_PROXY", (await startProxy(0)).url);
    const adapter = await open({ url: (await startService()).url });
    expect(await adapter.call(VERIFY, {})).toEqual({ reply: {} });
  });

  test("is chosen by the variables", () => {
    vi.stubEnv("ALL_PROXY", "127.0.0.1:3128");
    vi.stubEnv("NO_PROXY", "direct.test, .inner.test");
    const proxied = (host: string) => proxyFor(new URL(`https://${host}`))?.href;
    expect(proxied("service.test")).toBe("http://127.0.0.1:3128/");
    expect(["direct.test", "a.inner.test", "localhost", "[::1]", "127.0.0.2"].filter(proxied)).toEqual([]);
    vi.stubEnv("ALL_PROXY", "socks5://127.0.0.1:1080");
    expect(proxied("service.test")).toBeUndefined();
    vi.stubEnv("ALL_PROXY", "ftp://127.0.0.1:1080");
    expect(() => proxied("service.test")).toThrow(/not a valid http.*add service.test to NO_PROXY/);
  });
});
