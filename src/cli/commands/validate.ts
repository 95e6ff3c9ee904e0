import { plural } from "../../report/numbers.js";
import { printable } from "../../report/text.js";
import { InputError } from "../../scenario/problems.js";
import { defineCommand } from "../command.js";
import { json, SCENARIO_FLAGS } from "../flags.js";
import { eachOrAllProblems, printJson } from "../invocation.js";
import { print } from "../streams.js";

export const validate = defineCommand({
  name: "validate",
  operands: "PATH...",
  summary: "Check scenario, roster, ruleset and policy files without playing them",
  flags: { ...SCENARIO_FLAGS, json },
  examples: [["validate scenarios", "Check every file in a folder"]],
  async run(cli) {
    const [{ diskFiles, listFiles }, { openFile }] = await Promise.all([
      import("../../scenario/disk.js"),
      import("../../scenario/source.js"),
    ]);
    const files = eachOrAllProblems(listFiles(cli.operands), (file) => ({
      file,
      kind: openFile(file, diskFiles, cli.overrides).kind,
    }));
    if (files.length === 0) throw new InputError({ message: "There are no YAML or JSON files" });
    if (cli.flags.json) return printJson({ files });
    await print(
      `${files.map(({ file, kind }) => `ok  ${printable(file)} (${kind})\n`).join("")}${plural(files.length, "file")}\n`,
    );
  },
});
