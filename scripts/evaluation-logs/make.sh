#!/usr/bin/env bash
# Has the `promptfoo` or `inspect` on the PATH write the logs in test/fixtures/evaluation-logs. It needs no network.
# Usage: make.sh promptfoo|inspect
# Logs record paths in error messages, so install the tools and their Python in a folder whose name may be published.
set -uo pipefail
here=$(cd "$(dirname "$0")" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cp "$here"/*.yaml "$here"/*.py "$work"
cd "$work" && mkdir logs || exit

export PROMPTFOO_DISABLE_TELEMETRY=1 PROMPTFOO_DISABLE_UPDATE=1 PROMPTFOO_DISABLE_SHARING=1
export PROMPTFOO_DISABLE_REMOTE_GENERATION=1 PROMPTFOO_CONFIG_DIR="$work/state" XDG_DATA_HOME="$work/state"

promptfoo_log() {
  ${runner:-} promptfoo eval --no-cache --no-table --no-progress-bar -o "logs/$1.json" -c "${@:2}"
}

inspect_log() {
  inspect eval "${task:-triage.py}" --model mockllm/model --display none --log-dir new --log-format "${1#*.}" "${@:2}"
  mv new/* "logs/$1"
}

version=$("$1" --version) || exit
if [ "$1" = promptfoo ]; then
  promptfoo_log complete triage.yaml --repeat 2
  promptfoo_log mixed mixed.yaml
  promptfoo_log expanded expanded.yaml --repeat 2
  promptfoo_log namesakes namesakes.yaml
  promptfoo_log limited triage.yaml --filter-first-n 2
  # Ctrl-C during the run. Older versions write no file then, so it is exported from their database.
  runner="timeout --foreground -s INT 25" promptfoo_log cancelled triage.yaml --repeat 2 -j 1 --delay 8000
  [ -f logs/cancelled.json ] || promptfoo export eval latest -o logs/cancelled.json || promptfoo export latest -o logs/cancelled.json
else
  inspect_log complete.eval --epochs 2
  inspect_log failure.json --epochs 2 -T trouble=failure
  inspect_log error.eval -T trouble=error --no-fail-on-error
  inspect_log rated.eval -T rated=true
  task=generated.py inspect_log generated.eval
  inspect_log limited.eval --limit 2
  inspect_log chosen.eval --sample-id injection
  inspect_log cancelled.eval -T trouble=cancel --max-samples 1
fi
out="$here/../../test/fixtures/evaluation-logs/$1-$version"
mkdir -p "$out" && cp logs/* "$out"
