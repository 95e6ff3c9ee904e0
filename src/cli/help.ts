import { createRequire } from "node:module";
import yargs, { type Argv } from "yargs";
import { flagOf } from "../options/naming.js";
import type { Option } from "../options/option.js";
import type { Command } from "./command.js";

const WIDEST_HELP = 110;

export function version(): string {
  return `${createRequire(import.meta.url)("../../package.json").version}\n`;
}

export function usageOf({ name, operands }: Command): string {
  return ["potestas", name, operands, "[flags]"].filter(Boolean).join(" ");
}

export function overviewOf(commands: readonly Command[]): string {
  const page = newPage("Balance simulator for the Potestas role-playing game.\n\nUsage: potestas COMMAND [flags]")
    .example("potestas init", "Write a starter scenario")
    .example("potestas run scenario.yaml", "Play it a million times, and write a report")
    .example("potestas run --help", "See one command's flags and examples");
  for (const { name, summary } of commands) page.command(name, summary);
  return textOf(page);
}

export function helpFor(command: Command): string {
  const page = newPage(`${command.summary}.\n\nUsage: ${usageOf(command)}`);
  for (const [name, option] of Object.entries(command.flags)) {
    const type = option.control.type === "switch" ? "boolean" : "string";
    page.option(flagOf(name, option).slice("--".length), { describe: describe(option), type });
  }
  // The table that yargs makes of examples would wrap a long one, which could then not be pasted.
  const examples = command.examples.map(([words, purpose]) => `  # ${purpose}\n  potestas ${words}`);
  return textOf(page.epilogue(`Examples:\n${examples.join("\n")}`));
}

function describe({ help, byDefault, isRequired, repeats }: Option): string {
  const notes = [isRequired && "required", repeats && "repeatable", byDefault && `default: ${byDefault}`].filter(
    Boolean,
  );
  return notes.length > 0 ? `${help} (${notes.join(", ")})` : help;
}

function newPage(usage: string): Argv {
  return yargs()
    .locale("en")
    .scriptName("potestas")
    .usage(usage)
    .wrap(Math.min(process.stdout.columns || WIDEST_HELP, WIDEST_HELP))
    .version(version())
    .alias("help", "h");
}

function textOf(page: Argv): string {
  let text = "";
  page.showHelp((shown) => {
    text = shown;
  });
  return `${text}\n`;
}
