// Declares the commands. Each is loaded only when it runs, so that `--help` stays quick.
import { Argument, Command, CommanderError, Option } from "commander";
import { DEFAULT_SEED } from "../engine/case.ts";
import { suiteVersion } from "../files/package-files.ts";
import { ALGORITHMS, CONFIG_FILE, LANGUAGES } from "../protocol/names.ts";
import { printable } from "../text.ts";
import { UsageError } from "../usage-error.ts";
import { integer, repeated, shard, withLocalTarget, withOutput, withTarget, withTargetAndCases } from "./flags.ts";

export const COULD_NOT_RUN = 2;

/** A stored report can be compared with its plan only if these are given again. */
const withInputsOfRun = (command: Command) =>
  command
    .option("--binding-module <path>", "the same as in the run; repeatable", repeated)
    .option("--vectors <path>", "the same as in the run; repeatable", repeated);

/** `replay` reads the file of `run`, and takes from it the flags that it has too. */
const withConfig = (command: Command) =>
  command
    .option("--config <file>", `read flags from this YAML or JSON file (default: ${CONFIG_FILE}, if it exists)`)
    .option("--no-config", "read no configuration file")
    .hook("preAction", async () => (await import("./config.ts")).applyConfig(command));

export function program(): Command {
  const root = new Command("agent-conformance")
    .description("Checks implementations of the AACP and AQS drafts on certifying AI agents.")
    .version(suiteVersion())
    .exitOverride();

  root
    .command("init")
    .description("write an adapter to fill in, its configuration file and a GitHub workflow")
    .addOption(new Option("--language <name>", "the adapter's language").choices(LANGUAGES).makeOptionMandatory())
    .requiredOption("--operation <names...>", "what to test, such as aacp.verify; lifecycle.admit is a whole gate")
    .option("--from <source>", "the git URL or the tarball from which npx installs this suite")
    .action(async (flags) => (await import("./init.ts")).init(flags));

  withConfig(withOutput(withTargetAndCases(root.command("run"))))
    .description("test one implementation; without a target, test the built-in reference")
    .option("--edition <version>", "run exactly the cases of that release; by default, all cases")
    .option("--only <glob>", "run only the cases whose id matches, and their twins; repeatable", repeated)
    .option("--skip <glob>", "leave out the cases whose id matches; repeatable", repeated)
    .addOption(
      new Option(
        "--failed <report>",
        "repeat only what did not pass in this report.json, and say which causes are gone",
      ).conflicts(["seed", "edition", "runs", "duration", "traces", "shard", "updateBaseline"]),
    )
    .option("--binding <name>", "test only this one of the adapter's AQS bindings")
    .addOption(
      new Option("--duration <seconds>", "keep generating cases for this long")
        .argParser(integer(1, 2 ** 31))
        .conflicts(["runs", "vectors", "shard"]),
    )
    .option(
      "--concurrency <n>",
      "the number of concurrent calls; an explicit 1 skips the tests of overlap",
      integer(1, 1024),
    )
    .option("--shard <i/n>", "run only part I of N; merge joins the parts' reports", shard)
    .option("--record <file>", "write every call and its reply to this file, as lines that check-log reads")
    .action(async (flags) => (await import("./run.ts")).run(flags));

  withConfig(withTargetAndCases(root.command("replay")))
    .description("repeat one case, and print its request and the reply")
    .argument("<id>", "a case id")
    .action(async (id, flags) => (await import("./run.ts")).replay(id, flags));

  withInputsOfRun(withOutput(root.command("merge")))
    .description("combine the reports of all shards into one report")
    .argument("<reports...>", "each shard's report.json")
    .action(async (paths, flags) => (await import("./reports.ts")).merge(paths, flags));

  withInputsOfRun(root.command("report"))
    .description("render a report as a page, Markdown, JUnit XML and a badge")
    .argument("<report>", "a report.json")
    .option("--out <dir>", "where to write the files; by default, the report's folder")
    .option("--baseline <file>", "a file of known failures, which the views then separate from the new ones")
    .action(async (path, flags) => (await import("./reports.ts")).report(path, flags));

  root
    .command("diff")
    .description("compare two reports, and show regressions, fixes and new cases")
    .argument("<before>", "a report.json")
    .argument("<after>", "a report.json")
    .option("--verbose", "list every case that differs")
    .action(async (before, after, flags) => (await import("./reports.ts")).diff(before, after, flags));

  withInputsOfRun(root.command("sign"))
    .description("sign a report, as an in-toto statement in a DSSE envelope")
    .argument("<report>", "a report.json")
    .requiredOption("--key <file>", "an Ed25519 or P-256 private key without a passphrase, in PEM or as a JWK")
    .option("--out <file>", "where to write the signed report; by default, a .dsse.json file next to the report")
    .action(async (path, flags) => (await import("./reports.ts")).sign(path, flags));

  withInputsOfRun(withTarget(root.command("verify")))
    .description("check a report: its signature, its verdict, and that no planned case is missing")
    .argument("<report>", "a report, signed or not")
    .option("--key <file>", "the publisher's public key, in PEM or as a JWK")
    .option("--rerun", "repeat the run on the given target, and compare the results")
    .option("--out <dir>", "where to write report.json and its views, if the report passes the checks")
    .action(async (path, flags) => (await import("./verify.ts")).verify(path, flags));

  root
    .command("interop")
    .description("run several implementations, give each issuer's credentials to each verifier, and write a site")
    .argument("<event>", "an event file, in YAML or JSON")
    .option("--out <dir>", "where to write the site; by default, the folder `site` next to the event file")
    .option("--participant <name>", "run only this participant, and keep the others' results; repeatable", repeated)
    .action(async (path, flags) => (await import("./interop.ts")).interop(path, flags));

  root
    .command("setup")
    .description("write a world (a folder of names and new keys) to install in a staging gateway")
    .requiredOption("--out <dir>", "where to write the world")
    .addOption(
      new Option("--algorithm <names...>", "generate keys for these algorithms (default: ES256)").choices(ALGORITHMS),
    )
    .option("--second-key", "give the issuer a second key for each algorithm, as in a key rotation")
    .option("--second-issuer", "add a second trusted issuer, with keys of its own")
    .action(async (flags) => (await import("./deployment.ts")).setup(flags));

  withLocalTarget(root.command("serve"))
    .description("serve an adapter, or the reference, over HTTP on 127.0.0.1")
    .requiredOption(
      "--port <n>",
      "the port to listen on; 0 picks a free one, and the first line of output is the URL",
      integer(0, 65_535),
    )
    .action(async (flags) => (await import("./target.ts")).serve(flags));

  root
    .command("list")
    .description("show the ledger of requirements, with their cases")
    .argument("[glob]", "show only the requirements or cases whose id matches")
    .option("--brief", "count the cases without listing them")
    .option("--json", "print JSON")
    .action(async (glob, flags) => (await import("./cases.ts")).list(glob, flags));

  root
    .command("explain")
    .description("explain a requirement or a case")
    .argument("<id>", "a requirement id or a case id")
    .action(async (id) => (await import("./cases.ts")).explain(id));

  root
    .command("inspect")
    .description("decode a credential, profile, manifest, bundle or evaluation log, and list what it violates")
    .argument("<files...>", "artifacts, or folders of them; - reads standard input")
    .option("--policy <file>", "a verifier's policy, to show why it would refuse a credential or a bundle")
    .option("--lines", "read one artifact from each line")
    .option("--as <kind>", "credential, profile, manifest, bundle or evaluation-log; by default it is detected")
    .option("--keys <file>", "a JWK set with which to check the signature")
    .addOption(
      new Option("--log <file>", "check that the bundle reflects this evaluation log; repeatable")
        .argParser(repeated)
        .conflicts(["keys", "lines", "as"]),
    )
    .option("--config <file>", "the configuration of `import`, for a log's thresholds and invariants")
    .option("--previous <file>", "an earlier copy of the profile, to check that a change has a new version")
    .option("--json", "print JSON")
    .action(async (files, flags) => (await import("./survey.ts")).inspectAll(files, flags));

  root
    .command("check-log")
    .description("check the decisions in a log: blame wrong acceptances, and list the refusals by cause")
    .argument("<file>", "JSON lines of op, request and reply; - reads standard input")
    .option("--sequential", "the calls were made one at a time, in the order of the lines; ignore their times")
    .option("--json", "print JSON")
    .action(async (file, flags) => (await import("./check-log.ts")).checkLog(file, flags));

  root
    .command("import")
    .description("turn complete Promptfoo or Inspect logs into AACP and AQS evidence")
    .argument("<logs...>", "Promptfoo's results JSON, or Inspect's .json or .eval logs")
    .requiredOption("--config <file>", "what the logs cannot say, in YAML or JSON")
    .option("--key <file>", "the evaluator's Ed25519 or P-256 private key, which signs AQS results")
    .option("--out <dir>", "a new folder, which gets a numbered folder for each candidate", "evidence")
    .action(async (paths, flags) => (await import("./import.ts")).importCommand(paths, flags));

  root
    .command("issue")
    .description("issue an AACP credential or an AQS statement, or explain why the evidence falls short")
    .addArgument(new Argument("<kind>", "what to issue").choices(["credential", "statement"]))
    .argument("<folder>", "one candidate's folder, as `import` wrote it")
    .requiredOption("--config <file>", "the issuer's terms, in the format of `import`")
    .requiredOption("--key <file>", "the issuer's Ed25519 or P-256 private key, in PEM or as a JWK")
    .requiredOption("--out <file>", "a new file for the credential, or for the bundle with its statement and status")
    .option("--kid <text>", "the key's id, to put beside its signature")
    .option("--status-key <file>", "the key that signs a statement's status; by default, the issuer's")
    .option(
      "--lifetime <seconds>",
      "by default at most a day for a credential, and 30 days for a statement",
      integer(1, 2 ** 28),
    )
    .option("--next-update <seconds>", "how long a statement's first status lasts", integer(1, 2 ** 28), 86_400)
    .action(async (kind, folder, flags) => (await import("./issue.ts")).issue(kind, folder, flags));

  root
    .command("vectors")
    .description("work with the cases as JSON files")
    .command("export")
    .description("write one file for each family of cases")
    .option("--out <dir>", "where to write the files", "vectors")
    .option("--binding-module <path>", "also write the cases in your own AQS wire format; repeatable", repeated)
    .option("--seed <text>", "the seed for the cases' names, times and digests", DEFAULT_SEED)
    .addOption(
      new Option("--algorithm <name>", "the signing algorithm for cases that do not test a particular one")
        .choices(ALGORITHMS)
        .default("ES256"),
    )
    .action(async (flags) => (await import("./cases.ts")).exportVectors(flags));

  root
    .command("model")
    .description("work with the TLA+ models of the lifecycle")
    .command("check")
    .description("check a model's invariants, and with TLC its liveness")
    .argument("[model]", "certification, qualification or a .tla file; by default both models")
    .addOption(
      new Option("--engine <name>", "the model checker; tlc runs the jar that TLA2TOOLS_JAR names")
        .choices(["embedded", "tlc", "docker"])
        .default("embedded"),
    )
    .option("--config <file>", "check only this configuration of the model")
    .option(
      "--max-states <n>",
      "stop the embedded engine after this many states (default: 1000000)",
      integer(1, 2 ** 31),
    )
    .action(async (model, flags) => (await import("./model.ts")).checkModel(model, flags));

  return root;
}

/** Runs one command line, and sets the exit status. */
export async function runCommand(args: readonly string[]): Promise<void> {
  try {
    await program().parseAsync(args, { from: "user" });
  } catch (error) {
    if (error instanceof UsageError) console.error(`error: ${error.message.split("\n").map(printable).join("\n")}`);
    else if (!(error instanceof CommanderError)) console.error(error);
    process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : COULD_NOT_RUN;
    if (process.exitCode === COULD_NOT_RUN) (await import("./stale-badge.ts")).afterFailedRun(args);
  }
}
