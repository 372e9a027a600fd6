// The GitHub workflow of a new project.
import { stringify } from "yaml";
import { npxFlags } from "../files/package-source.ts";
import type { Scaffold } from "./language.ts";
import type { SuiteSource } from "./suite-source.ts";

/** The log quotes the adapter, and the runner must not read any of that as a workflow command. */
const withoutCommands = (run: string) =>
  `token=$(node -p 'crypto.randomUUID()')\necho "::stop-commands::$token"\ntrap 'echo "::$token::"' EXIT\n${run} 2>&1\n`;

function suiteSteps({ launcher, from, isDependency }: SuiteSource): object[] {
  const name = "Run the conformance suite";
  if (isDependency) return [{ run: "npm ci" }, { name, run: withoutCommands(`${launcher.join(" ")} run`) }];
  // The source is passed in a variable, so that the shell never reads it as code. An empty one stops the step.
  const source = `"\${SUITE:?Set it to a git URL or a tarball}"`;
  const run = `npx ${npxFlags(from ?? "git://unknown").join(" ")} --package=${source} agent-conformance run`;
  return [{ name, env: { SUITE: from ?? "" }, run: withoutCommands(run) }];
}

export function workflowText({ setup, build }: Scaffold, source: SuiteSource, out: string): string {
  const always = `\${{ !cancelled() }}`;
  const steps = [
    { uses: "actions/checkout@v7" },
    { uses: "actions/setup-node@v7", with: { "node-version": 22 } },
    ...(setup ? [setup] : []),
    ...(build ? [{ name: "Build the adapter", run: build }] : []),
    ...suiteSteps(source),
    {
      name: "Write the job summary",
      if: always,
      run: `if [ -f ${out}/report.md ]; then cat ${out}/report.md >>"$GITHUB_STEP_SUMMARY"; fi`,
    },
    { if: always, uses: "actions/upload-artifact@v7", with: { name: "conformance-report", path: out } },
  ];
  const workflow = {
    name: "Conformance",
    on: ["push", "pull_request"],
    permissions: { contents: "read" },
    jobs: { conformance: { "runs-on": "ubuntu-latest", steps } },
  };
  const header = "# Add a step that installs your implementation's dependencies before the suite runs.";
  return `${header}\n${stringify(workflow, { lineWidth: 0 })}`;
}
