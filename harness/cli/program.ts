// Declares the commands. Each is loaded only when it runs, so that `--help` stays quick.
import { Command, Option } from "commander";
import { DEFAULT_SEED } from "../engine/case.ts";
import { suiteVersion } from "../files/package-files.ts";
import { ALGORITHMS } from "../protocol/names.ts";
import { integer, repeated, shard, withConclusion, withLocalTarget, withTarget, withTargetAndCases } from "./flags.ts";

export function program(): Command {
  const root = new Command("agent-conformance")
    .description("Checks implementations of the AACP and AQS drafts on certifying AI agents.")
    .version(suiteVersion())
    .exitOverride();

  withConclusion(withTargetAndCases(root.command("run")))
    .description("check one implementation; with no target, the built-in reference")
    .option("--edition <version>", "run exactly the cases of that release; by default, all cases")
    .option("--only <glob>", "only the cases whose id matches, and their twins; repeatable", repeated)
    .option("--skip <glob>", "none of the cases whose id matches; repeatable", repeated)
    .option("--binding <name>", "only this one of the adapter's AQS bindings")
    .addOption(
      new Option("--duration <seconds>", "go on drawing generated cases for this long")
        .argParser(integer(1, 2 ** 31))
        .conflicts(["runs", "vectors", "shard"]),
    )
    .option("--concurrency <n>", "calls in flight", integer(1, 1024), 1)
    .option("--shard <i/n>", "one part of the plan, for merge", shard)
    .action(async (flags) => (await import("./run.ts")).run(flags));

  withTargetAndCases(root.command("replay"))
    .description("repeat one case, and print its request and the reply")
    .argument("<id>", "a case id")
    .action(async (id, flags) => (await import("./replay.ts")).replay(id, flags));

  withConclusion(root.command("merge"))
    .description("join the reports of all shards into that of the whole run")
    .argument("<reports...>", "each shard's report.json")
    .option("--binding-module <path>", "as the run had it, for a baseline; repeatable", repeated)
    .action(async (paths, flags) => (await import("./merge.ts")).merge(paths, flags));

  root
    .command("report")
    .description("render a report as a page, Markdown, JUnit XML and a badge")
    .argument("<report>", "a report.json")
    .option("--out <dir>", "where to write them; by default beside the report")
    .option("--binding-module <path>", "as the run had it, to show every input; repeatable", repeated)
    .option("--vectors <path>", "as the run had it, to show every input; repeatable", repeated)
    .action(async (path, flags) => (await import("./report.ts")).report(path, flags));

  root
    .command("diff")
    .description("show what broke, what was mended and what is only a new case")
    .argument("<before>", "a report.json")
    .argument("<after>", "a report.json")
    .option("--verbose", "name every case")
    .action(async (before, after, flags) => (await import("./diff.ts")).diff(before, after, flags));

  root
    .command("sign")
    .description("wrap a report as an in-toto statement in DSSE")
    .argument("<report>", "a report.json")
    .requiredOption("--key <file>", "an Ed25519 or P-256 private key, in PEM or as a JWK")
    .option("--out <file>", "where to write it; by default beside the report, as .dsse.json")
    .action(async (path, flags) => (await import("./sign.ts")).sign(path, flags));

  withTarget(root.command("verify"))
    .description("check a report: its signature, its verdict, and that no planned case is missing")
    .argument("<report>", "a report, signed or not")
    .option("--key <file>", "the publisher's public key, in PEM or as a JWK")
    .option("--rerun", "repeat the run on the given target, and compare")
    .option("--out <dir>", "if it is sound, where to write report.json and its views")
    .option("--binding-module <path>", "as the run had it; repeatable", repeated)
    .option("--vectors <path>", "as the run had it; repeatable", repeated)
    .action(async (path, flags) => (await import("./verify.ts")).verify(path, flags));

  root
    .command("interop")
    .description("run several implementations, give each issuer's credentials to each verifier, and write a site")
    .argument("<event>", "an event file, in YAML or JSON")
    .option("--out <dir>", "where to write the site; by default site, beside the event file")
    .option("--participant <name>", "run only this one, and keep the others' results; repeatable", repeated)
    .action(async (path, flags) => (await import("./interop.ts")).interop(path, flags));

  root
    .command("setup")
    .description("write a world of names and new keys, to install in a staging gateway")
    .requiredOption("--out <dir>", "where to write it")
    .addOption(new Option("--algorithm <names...>", "make keys for these (default: ES256)").choices(ALGORITHMS))
    .option("--second-key", "give the issuer a second key for each algorithm, as in a rotation")
    .option("--second-issuer", "add a second trusted issuer, with keys of its own")
    .action(async (flags) => (await import("./setup.ts")).setup(flags));

  withLocalTarget(root.command("serve"))
    .description("offer an adapter, or the reference, over HTTP on 127.0.0.1")
    .requiredOption("--port <n>", "0 picks a free one", integer(0, 65_535))
    .action(async (flags) => (await import("./serve.ts")).serve(flags));

  root
    .command("list")
    .description("show the ledger of requirements, with their cases")
    .argument("[glob]", "only the requirements, or the cases, whose id matches")
    .option("--brief", "count the cases without naming them")
    .option("--json", "print JSON")
    .action(async (glob, flags) => (await import("./list.ts")).list(glob, flags));

  root
    .command("explain")
    .description("explain a requirement or a case")
    .argument("<id>", "a requirement id or a case id")
    .action(async (id) => (await import("./explain.ts")).explain(id));

  root
    .command("inspect")
    .description("decode a credential, a profile, a manifest or a bundle, and list the requirements that it breaks")
    .argument("<file>", "the artifact; - reads standard input")
    .option("--as <kind>", "credential, profile, manifest or bundle; by default it is detected")
    .option("--keys <file>", "a JWK set with which to check the signature")
    .option("--json", "print JSON")
    .action(async (file, flags) => (await import("./inspect.ts")).inspect(file, flags));

  root
    .command("vectors")
    .description("work with the cases as JSON files")
    .command("export")
    .description("write one file for each family of cases")
    .option("--out <dir>", "where to write them", "vectors")
    .option("--binding-module <path>", "also writes the cases in an AQS wire format of your own; repeatable", repeated)
    .option("--seed <text>", "makes the cases with other names, times and digests", DEFAULT_SEED)
    .addOption(
      new Option("--algorithm <name>", "signs the cases that are not about one algorithm")
        .choices(ALGORITHMS)
        .default("ES256"),
    )
    .action(async (flags) => (await import("./vectors.ts")).exportVectors(flags));

  root
    .command("model")
    .description("work with the TLA+ models of the lifecycle")
    .command("check")
    .description("check a model's invariants, and with TLC its liveness")
    .argument("[model]", "certification, qualification or a .tla file; by default both models")
    .addOption(
      new Option("--engine <name>", "tlc runs the jar in TLA2TOOLS_JAR")
        .choices(["embedded", "tlc", "docker"])
        .default("embedded"),
    )
    .option("--config <file>", "only this configuration of the model")
    .option("--max-states <n>", "where the embedded engine gives up (default: 1000000)", integer(1, 2 ** 31))
    .action(async (model, flags) => (await import("./model.ts")).checkModel(model, flags));

  return root;
}
