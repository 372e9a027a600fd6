name: Conformance

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  reference:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 22
      - id: suite
        uses: ./
        with:
          module: implementations/reference/adapter.ts
          out: out/reference
      - name: Require a whole run
        env:
          VERDICT: ${{ steps.suite.outputs.verdict }}
        run: test "$VERDICT" = conformant
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v7
        with:
          name: conformance-report
          path: out/reference
