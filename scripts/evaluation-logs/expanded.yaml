# A list as a variable's value makes one test for each of its items.
prompts: ["MARKER prompt {{question}}"]
providers: [echo]
tests:
  - description: summary
    vars: { question: [MARKER one, MARKER two] }
    assert: [{ type: contains, value: MARKER }]
  - { description: unchecked, vars: { question: MARKER three } }
