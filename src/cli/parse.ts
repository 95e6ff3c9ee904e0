import yargs, { type Argv } from "yargs";
import { flagOf } from "../options/naming.js";
import { type Option, readTyped } from "../options/option.js";
import { shellCommand } from "../report/shell.js";
import { InputError, nearest, type Problem, quote, suggest } from "../scenario/problems.js";
import type { Command } from "./command.js";
import { helpFor, overviewOf, usageOf, version } from "./help.js";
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
const SWITCH = { type: "boolean", nargs: 0 } as const;
const BUILT_IN_FLAGS = ["help", "h", "version"];

type Parsed = { _: (string | number)[]; [flag: string]: unknown };

/** Text to print, for `--help` and `--version`, or else a command to run. Throws an InputError for bad usage. */
export function parse(
  words: string[],
  commands: readonly Command[],
  signal: AbortSignal,
): string | { command: Command; cli: Invocation<never> } {
  // yargs looks flags up in plain objects, where it would find these.
  const inherited = words.flatMap((word) => /^--?([^=]+)/.exec(word)?.[1] ?? []).filter((flag) => flag in {});
  const named = (name: unknown): Command | undefined => commands.find((command) => command.name === name);
  if (inherited.length > 0) throw new InputError(inherited.map((flag) => unknownFlag(flag, named(words[0]))));

  const { command, argv } = dispatch(words, commands);
  const [first, ...operands] = argv._.map(String);
  const wantsHelp = argv.help || argv.h;
  if (command && wantsHelp) return helpFor(command);
  if (!command && first !== undefined) {
    const [topic] = first === "help" ? operands : [first];
    if (topic === undefined) return overviewOf(commands);
    const explained = first === "help" && named(topic);
    if (explained) return helpFor(explained);
    throw new InputError(unknownCommand(topic, commands));
  }
  const problems = flagProblems(words, argv, command);
  if (problems.length > 0) throw new InputError(problems);
  if (argv.version && !wantsHelp) return version();
  if (!command) return overviewOf(commands);

  checkOperands(command, operands);
  const typed = Object.fromEntries(
    Object.entries(command.flags).map(([name, option]) => [name, textsOf(argv[keyOf(name, option)])]),
  );
  return { command, cli: new Invocation(command, operands, readTyped(command.flags, typed) as never, typed, signal) };
}

/** Has yargs pick the command and sort the words. The checks are ours, since its messages have no remedy. */
function dispatch(words: string[], commands: readonly Command[]): { command?: Command; argv: Parsed } {
  let chosen: Command | undefined;
  // yargs' own help would take a last operand of "help" for a request, so that `check help` would check nothing.
  const parser = yargs().locale("en").parserConfiguration(LITERAL).help(false).version(false);
  parser.fail(() => {});
  // A switch may come before the command's name, which must not be taken for its value.
  for (const flag of [...BUILT_IN_FLAGS, "json"]) parser.option(flag, { ...SWITCH, hidden: true });
  for (const command of commands) {
    parser.command(command.name, false, (inner) => {
      chosen = command;
      return withFlags(inner, command);
    });
  }
  const argv = parser.parseSync(words) as Parsed;
  return { command: chosen, argv };
}

function withFlags(parser: Argv, { flags }: Command): Argv {
  for (const [name, option] of Object.entries(flags)) {
    const kind = option.control.type === "switch" ? SWITCH : ({ type: "string" } as const);
    // yargs lays out the help of whatever is not hidden, even when nobody asked for it.
    parser.option(keyOf(name, option), { ...kind, hidden: true });
  }
  return parser;
}

const keyOf = (name: string, option: Option): string => flagOf(name, option).slice("--".length);

const textsOf = (parsed: unknown): string[] => [parsed ?? []].flat().map(String);

function knownFlags(command?: Command): string[] {
  return [...Object.entries(command?.flags ?? {}).map(([name, option]) => keyOf(name, option)), ...BUILT_IN_FLAGS];
}

function flagProblems(words: string[], argv: Parsed, command?: Command): Problem[] {
  const known = ["_", "$0", "--", ...knownFlags(command)];
  const unknown = Object.keys(argv).filter((flag) => !known.includes(flag));
  if (unknown.length > 0) return unknown.map((flag) => unknownFlag(flag, command));
  return Object.entries(command?.flags ?? {}).flatMap(([name, option]) => {
    const flag = flagOf(name, option);
    if (option.control.type === "switch") {
      const hasValue = words.some((word) => word.startsWith(`${flag}=`));
      return hasValue ? { message: `${flag} takes no value`, remedy: "Give it alone" } : [];
    }
    const isEmpty = textsOf(argv[keyOf(name, option)]).includes("");
    return isEmpty ? { message: `${flag} needs a value`, remedy: option.help } : [];
  });
}

function unknownCommand(name: string, commands: readonly Command[]): Problem {
  const names = commands.map((command) => command.name);
  const isFile = /\.(ya?ml|json)$/i.test(name);
  const remedy = isFile ? `To play that file: ${shellCommand(["potestas", "run", name])}` : suggest(name, names);
  return { message: `Unknown command ${quote(name)}`, remedy };
}

function unknownFlag(flag: string, command?: Command): Problem {
  const meant = flag.length > 1 && nearest(flag, knownFlags(command));
  const typed = quote(`${flag.length > 1 ? "--" : "-"}${flag}`);
  return {
    message: `${command?.name ?? "potestas"} has no flag ${typed}`,
    remedy: meant ? `Did you mean --${meant}?` : seeHelp(command),
  };
}

function seeHelp(command?: Command): string {
  return command ? `See potestas ${command.name} --help` : "See potestas --help";
}

function checkOperands(command: Command, operands: string[]): void {
  const wanted = command.operands?.split(" ") ?? [];
  const missing = wanted.filter((word) => !word.startsWith("["))[operands.length];
  const extra = wanted.some((word) => word.includes("...")) ? undefined : operands[wanted.length];
  const remedy = `Usage: ${usageOf(command)}, such as: potestas ${command.examples[0][0]}`;
  if (missing) throw new InputError({ message: `${command.name} needs a ${missing.replace("...", "")}`, remedy });
  if (extra !== undefined) throw new InputError({ message: `${quote(extra)} is one argument too many`, remedy });
}
