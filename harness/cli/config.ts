// The configuration file of `run` and `replay`. Its members are the options of `run`, so no list of them is kept.
import { existsSync } from "node:fs";
import { Command, InvalidArgumentError, type Option } from "commander";
import { errorAt, type ParsedFile } from "../files/parsed-file.ts";
import { parseByName } from "../files/read-yaml.ts";
import { readSource } from "../files/user-files.ts";
import { isObject } from "../json.ts";
import { CONFIG_FILE } from "../protocol/names.ts";
import { field, printable } from "../text.ts";
import { repeated, withTarget } from "./flags.ts";

const WHAT = "a configuration file";

/** The options that can be members. In a file, `update-baseline` would let every later failure pass. */
const optionsOf = (root: Command | null) =>
  root?.commands
    .find((command) => command.name() === "run")
    ?.options.filter((option) => !["config", "update-baseline"].includes(option.name())) ?? [];

const isList = (option: Option) => option.parseArg === repeated || /\brepeatable\b/.test(option.description);

const takesValue = (option: Option) => option.required || option.optional;

/** Commander keeps an option's conflicts in a member that its types leave out. */
const names = (one: Option, other: Option) =>
  (one as Option & { conflictsWith: string[] }).conflictsWith.includes(other.attributeName());

const conflict = (one: Option, other: Option) => names(one, other) || names(other, one);

/** A number is not taken for free text, because YAML would turn `007` into 7 and `0.10` into 0.1. */
const takesNumber = (option: Option) => option.parseArg !== undefined && !isList(option) && !option.argChoices;

/** The value that the flag would have. `undefined` is a flag that is not given. */
function flagValue(option: Option, value: unknown): unknown {
  if (!takesValue(option)) {
    if (typeof value !== "boolean") throw new InvalidArgumentError("It must be true or false.");
    return value ? !option.negate : undefined;
  }
  if (Array.isArray(value) && !isList(option)) throw new InvalidArgumentError("It must be one value, and not a list.");
  return [value].flat().reduce((earlier: unknown, item: unknown) => {
    if (item === null) throw new InvalidArgumentError("It needs a value.");
    if (typeof item !== "string" && !(typeof item === "number" && takesNumber(option)))
      throw new InvalidArgumentError("It must be text; put it in quotes.");
    return option.parseArg ? option.parseArg(String(item), earlier) : item;
  }, undefined);
}

function settingsIn(file: ParsedFile, options: Option[]): Map<Option, unknown> {
  // A file of only comments has no content.
  const content = file.content ?? {};
  if (!isObject(content)) throw errorAt(file, [], `not ${WHAT}: expected flags and their values, as in "runs: 10"`);
  const settings = new Map<Option, unknown>();
  for (const [name, given] of Object.entries(content)) {
    if (name === "$schema") continue;
    const option = options.find((known) => known.name() === name);
    if (!option) {
      const known = options.map((each) => each.name()).join(", ");
      throw errorAt(
        file,
        [name],
        `unknown member "${name}". Use --no-config to ignore this file. The members are these flags of run: ${known}`,
      );
    }
    try {
      const value = flagValue(option, given);
      if (value === undefined) continue;
      const rival = [...settings.keys()].find((other) => conflict(option, other));
      if (rival) throw new InvalidArgumentError(`It cannot be used with "${rival.name()}".`);
      settings.set(option, value);
    } catch (error) {
      if (!(error instanceof InvalidArgumentError)) throw error;
      // The value is not shown, because it may be a secret.
      throw errorAt(file, [name], `the member "${name}" is invalid. ${error.message}`);
    }
  }
  return settings;
}

/** `config` is the value of `--config`, or false after `--no-config`. */
export function readConfig(config: string | false | undefined): ParsedFile | undefined {
  if (config === false || (config === undefined && !existsSync(CONFIG_FILE))) return undefined;
  return parseByName(readSource(config ?? CONFIG_FILE), WHAT);
}

/** The members that belong to one target. Its credentials must not reach another, but its time limit may. */
function targetMembers(): Set<string> {
  return new Set(
    withTarget(new Command()).options.flatMap((option) => (option.name() === "timeout" ? [] : option.name())),
  );
}

/** Gives `command` the file's value for each flag that the command line neither gives nor rules out. */
export function applyConfig(command: Command): void {
  const file = readConfig(command.getOptionValue("config"));
  if (!file) return;
  const options = optionsOf(command.parent);
  // The folder may hold an adapter's own settings under the same name.
  const members = Object.keys(Object(file.content));
  const isForeign = members.length > 0 && !options.some((option) => members.includes(option.name()));
  if (isForeign && command.getOptionValue("config") === undefined) {
    console.log(field("config", `${printable(file.name)} is ignored, since none of its members is a flag`));
    return;
  }
  const settings = settingsIn(file, options);
  const given = command.options.filter((option) => command.getOptionValueSource(option.attributeName()) === "cli");
  const module = options.find((option) => option.name() === "module") as Option;
  // The flags that name a target are `--module` and those that it excludes.
  const hasTarget = given.some((option) => option.name() === "module" || conflict(option, module));
  const ofTarget = targetMembers();
  const replaced = hasTarget ? ofTarget : new Set();
  for (const [option, value] of settings) {
    const name = option.attributeName();
    const isOverridden = given.some((flag) => flag.attributeName() === name || conflict(flag, option));
    const applies = command.options.some((own) => own.attributeName() === name);
    if (applies && !isOverridden && !replaced.has(option.name()))
      command.setOptionValueWithSource(name, value, "config");
  }
  command.setOptionValue("config", file.name);
  if (!given.some((option) => ofTarget.has(option.name()))) command.setOptionValue("targetFile", file.name);
  console.log(field("config", printable(file.name)));
}

/** The file's JSON Schema, for editors. Only the flags' own parsers check the values in full. */
export function configSchema(root: Command): object {
  const schemaOf = (option: Option) => {
    const text = { type: "string", ...(option.argChoices && { enum: option.argChoices }) };
    if (!takesValue(option)) return { type: "boolean" };
    if (isList(option)) return { anyOf: [text, { type: "array", items: text }] };
    return takesNumber(option) ? { anyOf: [text, { type: "number" }] } : text;
  };
  const members = optionsOf(root).map((option) => [option.name(), schemaOf(option)]);
  return {
    description: "The configuration file of `run` and `replay`. Each member is the flag of `run` with that name.",
    type: "object",
    properties: { $schema: { type: "string" }, ...Object.fromEntries(members) },
    additionalProperties: false,
  };
}
