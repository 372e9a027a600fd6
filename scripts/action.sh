#!/usr/bin/env bash
# The second step of action.yml. Inputs arrive as INPUT_* variables, and each value is passed on as a single argument.
set -euo pipefail

out=${INPUT_OUT:-conformance-report}
if [[ $out == *[$'\r\n']* ]]; then
  echo "error: the input 'out' must be a single line." >&2
  exit 2
fi

has_baseline=${INPUT_BASELINE:+yes}
flags=("--out=$out")
[[ ${INPUT_HEAVY:-} != true ]] || flags+=(--heavy)
unset INPUT_HEAVY
for name in module url command baseline edition shard seed runs header only skip; do
  variable=INPUT_$(tr '[:lower:]' '[:upper:]' <<<"$name")
  value=${!variable:-}
  # The adapter inherits this environment.
  unset "$variable"
  if [[ $name =~ ^(header|only|skip)$ ]]; then
    while read -r line; do
      [[ -z $line ]] || flags+=("--$name=$line")
    done <<<"$value"
  elif [[ -n $value ]]; then
    flags+=("--$name=$value")
  fi
done

# An earlier run's files must not be mistaken for this run's.
rm -f -- "$out"/{report.json,report.html,report.md,junit.xml,badge.svg}

# The log quotes the adapter, and the runner must not read any of that as a workflow command.
token=$(node -p 'crypto.randomUUID()')
echo "::stop-commands::$token"
status=0
log=$(mktemp)
trap 'rm -f -- "$log"' EXIT
node "$GITHUB_ACTION_PATH/dist/harness/cli/main.js" run "${flags[@]}" 2>&1 | tee "$log" || status=$?
echo "::$token::"

if [[ ! -f $out/report.md ]]; then
  echo "The conformance suite could not run. The step's log says why." >>"$GITHUB_STEP_SUMMARY"
  exit "$status"
fi

cat -- "$out/report.md" >>"$GITHUB_STEP_SUMMARY"
if [[ -n $has_baseline && $status -le 1 ]]; then
  [[ $status -eq 0 ]] && baseline="met." || baseline="broken. The step's log lists the differences."
  printf '\n**The baseline is %s**\n' "$baseline" >>"$GITHUB_STEP_SUMMARY"
  # The log quotes the adapter, so only text of this exact form may reach the summary.
  # harness/report/baseline/view.ts prints it.
  newer=$(grep -aoE "[0-9]+ results? added since the baseline's edition [0-9a-z.-]+, [0-9]+ failing$" "$log" | tail -n 1 || true)
  [[ -z $newer ]] || printf '\n**New cases:** %s. They can fail this step only after the baseline is updated.\n' "$newer" >>"$GITHUB_STEP_SUMMARY"
fi
node -e '
  const { verdict, summary, resultDigest } = JSON.parse(fs.readFileSync(0, "utf8"));
  console.log(`verdict=${verdict}\ncounts=${JSON.stringify(summary)}\nresult-digest=${resultDigest}`);
' <"$out/report.json" >>"$GITHUB_OUTPUT"
echo "report=$out/report.json" >>"$GITHUB_OUTPUT"
exit "$status"
