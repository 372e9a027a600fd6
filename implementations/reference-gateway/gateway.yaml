# A form can carry values that a header cannot. The gateway also takes the headers of the file that `setup` writes.
format: 1
name: reference-gateway
version: 0.2.0
url: ${GATEWAY_URL}
bodyType: form
credential: { body: credential }
agent: { body: agent }
runtime:
  source: { body: source }
  digest: { body: digest }
accepted: [200]
refused: [403]
