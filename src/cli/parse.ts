import { createRequire } from "node:module";
import yargs, { type Argv } from "yargs";
import { readAll } from "../library/options.js";
import { shellCommand } from "../report/shell.js";
import { InputError, nearest, type Problem, quote, suggest } from "../scenario/problems.js";
import type { Command } from "./command.js";
import { Invocation } from "./invocation.js";

/** Nothing is converted or invented: values stay as typed, under the names that were typed. */
const LITERAL = {
  "boolean-negation": false,
  "camel-case-expansion": false,
  "dot-notation": false,
  "parse-numbers": false,
  "parse-positional-numbers": false,
  "short-option-groups": false,
};
const BUILT_IN_FLAGS = ["help", "h", "version"];
const WIDEST_HELP = 110;

type Parsed = { _: (string | number)[]; [flag: string]: unknown };

/** Text to print, for `--help` and `--version`, or else a command to run. Throws an InputError for bad usage. */
export function parse(
  words: string[],
  commands: readonly Command[],
  signal: AbortSignal,
): string | { command: Command; cli: Invocation<never> } {
  // yargs lays out a command's whole help before it runs one, so it is given only that command's flags.
  const names = commands.map(({ name }) => name);
  const at = /^(-|help$)/.test(words[0]) ? words.findIndex((word) => names.includes(word)) : 0;
  const command = commands.find(({ name }) => name === words[at]);
  // yargs looks flags up in plain objects, where it would find these.
  const inherited = words.flatMap((word) => /^--?([^=]+)/.exec(word)?.[1] ?? []).filter((flag) => flag in {});
  if (inherited.length > 0) throw new InputError(inherited.map((flag) => unknownFlag(flag, command)));
  if (!command) return overview(words, commands);
  const { error, argv, output } = parseWith(
    describe(command),
    words.toSpliced(at, 1).map((word, place) => (place < at && word === "help" ? "--help" : word)),
  );
  if (error) throw new InputError(flagProblems(command, argv, error));
  if (output) return `${output}\n`;
  const operands = argv._.map(String);
  checkOperands(command, operands);

  const flags = Object.entries(command.flags);
  const typed = Object.fromEntries(flags.map(([flag]) => [flag, [argv[flag] ?? []].flat().map(String)]));
  const values = readAll(Object.fromEntries(flags.map(([flag, { read }]) => [flag, () => read(typed[flag])])), "--");
  return { command, cli: new Invocation(command, operands, values as never, typed, signal) };
}

function parseWith(parser: Argv, words: string[]): { error?: Error | null; argv: Parsed; output: string } {
  let outcome: ReturnType<typeof parseWith> = { argv: { _: [] }, output: "" };
  parser
    .scriptName("potestas")
    .parserConfiguration(LITERAL)
    .strictOptions()
    .showHelpOnFail(false)
    .wrap(Math.min(process.stdout.columns || WIDEST_HELP, WIDEST_HELP))
    .version(createRequire(import.meta.url)("../../package.json").version)
    .alias("help", "h")
    .parseSync(words, {}, (error, argv, output) => {
      outcome = { error, argv: argv as Parsed, output };
    });
  return outcome;
}

function overview(words: string[], commands: readonly Command[]): string {
  const parser = yargs()
    .locale("en")
    .usage("Balance simulator for the Potestas role-playing game.\n\nUsage: potestas COMMAND [flags]")
    .example("potestas init", "Write a starter scenario")
    .example("potestas run scenario.yaml", "Play it a million times, and write a report")
    .example("potestas run --help", "See one command's flags and examples");
  for (const { name, summary } of commands) parser.command(name, summary);
  const { error, argv, output } = parseWith(parser, words.length > 0 ? words : ["--help"]);
  if (argv._.length > 0) throw new InputError(unknownCommand(String(argv._[0]), commands));
  if (error || !output) throw new InputError({ message: error?.message ?? "No command is given", remedy: seeHelp() });
  return `${output}\n`;
}

function usageOf({ name, operands }: Command): string {
  return ["potestas", name, operands, "[flags]"].filter(Boolean).join(" ");
}

function describe(command: Command): Argv {
  const parser = yargs()
    .locale("en")
    .usage(`${command.summary}.\n\nUsage: ${usageOf(command)}`);
  for (const [name, { help, isSwitch }] of Object.entries(command.flags)) {
    parser.option(name, { describe: help, type: isSwitch ? "boolean" : "string", nargs: isSwitch ? 0 : 1 });
  }
  // The table that yargs makes of examples would wrap a long one, which could then not be pasted.
  const examples = command.examples.map(([words, purpose]) => `  # ${purpose}\n  potestas ${words}`);
  return parser.epilogue(`Examples:\n${examples.join("\n")}`);
}

function unknownCommand(name: string, commands: readonly Command[]): Problem {
  const names = commands.map((command) => command.name);
  const isFile = /\.(ya?ml|json)$/i.test(name);
  const remedy = isFile ? `To play that file: ${shellCommand(["potestas", "run", name])}` : suggest(name, names);
  return { message: `Unknown command ${quote(name)}`, remedy };
}

function unknownFlag(flag: string, command?: Command): Problem {
  const meant = flag.length > 1 && nearest(flag, [...Object.keys(command?.flags ?? {}), ...BUILT_IN_FLAGS]);
  const typed = quote(`${flag.length > 1 ? "--" : "-"}${flag}`);
  return {
    message: `${command?.name ?? "potestas"} has no flag ${typed}`,
    remedy: meant ? `Did you mean --${meant}?` : seeHelp(command),
  };
}

function seeHelp(command?: Command): string {
  return command ? `See potestas ${command.name} --help` : "See potestas --help";
}

function flagProblems(command: Command, argv: Parsed, { message }: Error): Problem[] {
  const known = ["_", "$0", "--", ...Object.keys(command.flags), ...BUILT_IN_FLAGS];
  const unknown = Object.keys(argv).filter((flag) => !known.includes(flag));
  if (unknown.length > 0) return unknown.map((flag) => unknownFlag(flag, command));
  const [, cause, flag] = /^(Not enough|Argument unexpected).*: (.+)$/.exec(message) ?? [];
  if (cause === "Not enough") return [{ message: `--${flag} needs a value`, remedy: command.flags[flag].help }];
  return [
    cause ? { message: `--${flag} takes no value`, remedy: "Give it alone" } : { message, remedy: seeHelp(command) },
  ];
}

function checkOperands(command: Command, operands: string[]): void {
  const wanted = command.operands?.split(" ") ?? [];
  const missing = wanted.filter((word) => !word.startsWith("["))[operands.length];
  const extra = wanted.some((word) => word.includes("...")) ? undefined : operands[wanted.length];
  const remedy = `Usage: ${usageOf(command)}, such as: potestas ${command.examples[0][0]}`;
  if (missing) throw new InputError({ message: `${command.name} needs a ${missing.replace("...", "")}`, remedy });
  if (extra !== undefined) throw new InputError({ message: `${quote(extra)} is one argument too many`, remedy });
}
