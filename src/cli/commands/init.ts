import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, extname, join } from "node:path";
import { optional } from "../../options/option.js";
import { path as anyPath, oneOf } from "../../options/readers.js";
import { command, paragraph } from "../../report/document.js";
import { shellCommand } from "../../report/shell.js";
import type { Kind } from "../../rules/setups.js";
import { InputError, refuse } from "../../scenario/problems.js";
import { STARTER_FILE, STARTERS } from "../../scenario/starters.js";
import { defineCommand } from "../command.js";
import { json } from "../flags.js";

/** Hidden, so that a search of the folder does not take it for a scenario. */
const SCHEMA_FILE = ".potestas.schema.json";

export const init = defineCommand({
  name: "init",
  operands: "[PATH]",
  summary: `Write a commented starter scenario (${STARTER_FILE} by default)`,
  flags: {
    kind: optional(oneOf(Object.keys(STARTERS) as Kind[]), {
      label: "Kind",
      help: "challenge, stealth, check or adventure",
      byDefault: "challenge",
    }),
    json,
  },
  examples: [
    ["init", "Start with a fight"],
    ["init scenes/heist.yaml --kind stealth", "Choose the file and the kind"],
  ],
  async run(cli) {
    const { kind = "challenge" } = cli.flags;
    const file = fileAt(anyPath.read(cli.operands[0] ?? STARTER_FILE));
    const schema = join(dirname(file), SCHEMA_FILE);
    if (!create(file, `# yaml-language-server: $schema=./${SCHEMA_FILE}\n${STARTERS[kind]}`)) {
      const remedy = `It is left as it is. Name another file: potestas init my-${kind}.yaml`;
      throw new InputError({ file, message: "This file already exists", remedy });
    }
    if (!existsSync(schema)) {
      const { scenarioJsonSchema } = await import("../../scenario/schema/json-schema.js");
      create(schema, `${JSON.stringify(scenarioJsonSchema(), null, 2)}\n`);
    }
    const next = [
      paragraph(`Wrote ${file}`),
      command(shellCommand(["potestas", "run", file]), "Play it:"),
      command(shellCommand(["potestas", "explain", file]), "See the odds behind it:"),
    ];
    await cli.showBlocks(next, { format: 1, kind, file, schema });
  },
});

/** A path that is not a YAML file's is a folder's. */
function fileAt(path: string): string {
  if (/\.ya?ml$/i.test(path)) return path;
  if (extname(path) === "" || existsSync(join(path, "/"))) return join(path, STARTER_FILE);
  return refuse(path, "the name of a YAML file", "End it with .yaml, or name a folder");
}

/** False if something is already there. Leaves no half-written file. */
function create(file: string, text: string): boolean {
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text, { flag: "wx" });
    return true;
  } catch (cause) {
    const { code, syscall, message } = cause as NodeJS.ErrnoException;
    if (code === "EEXIST" && syscall === "open") return false;
    if (syscall === "write") rmSync(file);
    throw new Error(`Cannot write ${file} (${message}). Choose another folder.`, { cause });
  }
}
