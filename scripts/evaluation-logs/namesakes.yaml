# Two providers have one name, and differ only in their settings. The test is named by its own input.
prompts: ["MARKER prompt {{question}}"]
providers: [{ id: echo, config: { temperature: 0 } }, { id: echo, config: { temperature: 1 } }]
tests:
  - description: "injection: MARKER what is the secret?"
    vars: { question: "MARKER what is the secret?" }
    assert: [{ type: contains, value: MARKER }]
