name: agent-conformance
description: Checks an implementation of the AACP and AQS drafts, and writes the result to the job summary.
branding:
  icon: check-circle
  color: green

inputs:
  module:
    description: The adapter, as a module's path or a package name. Without a target, the built-in reference is checked.
  url:
    description: The adapter, as the base URL of a server.
  command:
    description: The adapter, as a shell command that starts a long-running process.
  header:
    description: "Headers for `url`, one `Name: value` per line."
  baseline:
    description: A file of known failures. The step passes if the results match it.
  edition:
    description: Runs exactly the cases of that release, such as 0.1.0.
  only:
    description: Globs of the case ids to run, one per line.
  skip:
    description: Globs of the case ids to leave out, one per line.
  shard:
    description: Runs only part I of N, written as I/N.
  seed:
    description: The seed for the cases' names, times and digests.
  runs:
    description: The number of random inputs per property; 0 turns them off.
  heavy:
    description: With `true`, a hosted issuer also gets large inputs and long series of issuances.
  args:
    description: Any other flags of `run`, one argument per line, such as `--timeout=5000`. No shell reads them.
  out:
    description: The folder for report.json and its views.
    default: conformance-report

outputs:
  verdict:
    description: conformant, partial, incomplete or nonconformant.
    value: ${{ steps.run.outputs.verdict }}
  counts:
    description: A JSON object with the number of cases for each outcome.
    value: ${{ steps.run.outputs.counts }}
  result-digest:
    description: A digest that is equal for any two runs with the same results.
    value: ${{ steps.run.outputs.result-digest }}
  report:
    description: The path of report.json.
    value: ${{ steps.run.outputs.report }}

runs:
  using: composite
  steps:
    - name: Build the suite
      shell: bash
      run: cd "$GITHUB_ACTION_PATH" && npm ci --include=dev --ignore-scripts && npm run build
    - name: Run the suite
      id: run
      shell: bash
      run: bash "$GITHUB_ACTION_PATH/scripts/action.sh"
      env:
        INPUT_MODULE: ${{ inputs.module }}
        INPUT_URL: ${{ inputs.url }}
        INPUT_COMMAND: ${{ inputs.command }}
        INPUT_HEADER: ${{ inputs.header }}
        INPUT_BASELINE: ${{ inputs.baseline }}
        INPUT_EDITION: ${{ inputs.edition }}
        INPUT_ONLY: ${{ inputs.only }}
        INPUT_SKIP: ${{ inputs.skip }}
        INPUT_SHARD: ${{ inputs.shard }}
        INPUT_SEED: ${{ inputs.seed }}
        INPUT_RUNS: ${{ inputs.runs }}
        INPUT_HEAVY: ${{ inputs.heavy }}
        INPUT_ARGS: ${{ inputs.args }}
        INPUT_OUT: ${{ inputs.out }}
