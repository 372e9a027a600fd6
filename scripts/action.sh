#!/usr/bin/env bash
# The second step of action.yml. Inputs arrive as INPUT_* variables, and each value is passed on as a single argument.
set -euo pipefail

out=${INPUT_OUT:-conformance-report}
if [[ $out == *[$'\r\n']* ]]; then
  echo "error: the input 'out' must be a single line." >&2
  exit 2
fi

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

# These come last, so that they override the other inputs.
previous=
while read -r line; do
  line=${line%$'\r'}
  [[ -n $line ]] || continue
  flags+=("$line")
  [[ $previous != --out ]] || out=$line
  [[ $line != --out=* ]] || out=${line#--out=}
  previous=$line
done <<<"${INPUT_ARGS:-}"
unset INPUT_ARGS
if [[ -z $out || $out == *$'\r'* ]]; then
  echo "error: --out in the input 'args' must name a folder." >&2
  exit 2
fi

# An earlier run's files must not be mistaken for this run's. Its report.json stays for now, since --failed may name it.
rm -f -- "$out"/{report.html,report.md,junit.xml,badge.svg}

# The log quotes the adapter, and the runner must not read any of that as a workflow command.
token=$(node -p 'crypto.randomUUID()')
echo "::stop-commands::$token"
status=0
node "$GITHUB_ACTION_PATH/dist/harness/cli/main.js" run "${flags[@]}" 2>&1 || status=$?
echo "::$token::"

if [[ ! -f $out/report.md ]]; then
  what="ran no case"
  if [[ $status -ne 0 ]]; then
    what="could not run"
    rm -f -- "$out/report.json"
  fi
  echo "The conformance suite $what. The step's log says why." >>"$GITHUB_STEP_SUMMARY"
  exit "$status"
fi

cat -- "$out/report.md" >>"$GITHUB_STEP_SUMMARY"
node -e '
  const { verdict, summary, resultDigest } = JSON.parse(fs.readFileSync(0, "utf8"));
  console.log(`verdict=${verdict}\ncounts=${JSON.stringify(summary)}\nresult-digest=${resultDigest}`);
' <"$out/report.json" >>"$GITHUB_OUTPUT"
echo "report=$out/report.json" >>"$GITHUB_OUTPUT"
exit "$status"
