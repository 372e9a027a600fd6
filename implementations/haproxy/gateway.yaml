format: 1
name: agent-conformance's configuration of HAProxy
# scripts/haproxy-report.ts fills in the version that it runs.
version: unknown
note: The agent-conformance project wrote this configuration. HAProxy does not claim to implement AACP, and its authors had no part in it.
url: http://127.0.0.1:${PORT}/logs
credential: { header: Authorization, prefix: "Bearer " }
agent: { header: X-Agent }
runtime:
  source: { header: X-Runtime-Source }
  digest: { header: X-Runtime-Digest }
accepted: [200]
refused: [403]
