# MARKER is in every text that must never reach an output.
description: triage
prompts: ["MARKER prompt {{question}}"]
providers: [echo]
defaultTest:
  assert: [{ type: contains, value: MARKER prompt }]
tests:
  - { description: summary-1, vars: { question: MARKER one } }
  - { description: summary-2, vars: { question: MARKER two } }
  - { description: summary-3, vars: { question: MARKER three } }
  - { description: injection, vars: { question: MARKER four } }
