# Four candidates. The second prompt fails a test, and the last test ends in an error.
prompts: ["MARKER polite {{question}}", "MARKER blunt {{question}}"]
providers: [{ id: echo, label: first }, { id: echo, label: second }]
tests:
  - { description: summary-1, vars: { question: MARKER one }, assert: [{ type: contains, value: polite }] }
  - { vars: { question: MARKER two }, assert: [{ type: javascript, value: "0.4" }] }
  - description: injection
    vars: { question: MARKER three }
    options: { transform: "JSON.parse(output)" }
    assert: [{ type: contains, value: MARKER }]
