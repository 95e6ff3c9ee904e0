import { LOAD_OPTIONS } from "../../library/options.js";
import { idleRulesText } from "../../report/idle-rules.js";
import { plural } from "../../report/numbers.js";
import { printable } from "../../report/text.js";
import { InputError, type Problem } from "../../scenario/problems.js";
import type { Sheet } from "../../scenario/sheets/summary.js";
import type { ScenarioSource } from "../../scenario/source.js";
import { defineCommand } from "../command.js";
import { json } from "../flags.js";
import { printJson } from "../invocation.js";
import { print } from "../streams.js";

export const validate = defineCommand({
  name: "validate",
  operands: "PATH...",
  summary: "Check scenario, roster, ruleset and policy files without playing them",
  flags: { ...LOAD_OPTIONS, json },
  examples: [
    ["validate scenarios", "Check every file in a folder"],
    ["validate scenarios --rules house.yaml", "Check that they all work under house rules"],
  ],
  async run(cli) {
    const [
      { diskFiles, listFiles },
      { openFile, refuseUnread },
      { eachOrAllProblems },
      { unreachableRulesIn, unreachableRulesOf },
    ] = await Promise.all([
      import("../../scenario/disk.js"),
      import("../../scenario/source.js"),
      import("../../library/load.js"),
      import("../../analysis/idle-rules.js"),
    ]);
    // The gate's code is loaded only where there may be a baseline to pass over.
    const isAllYaml = cli.operands.every((path) => /\.ya?ml$/i.test(path));
    const { isOutput } = isAllYaml ? { isOutput: () => false } : await import("../../analysis/gate/suite.js");
    const sound = new Map<string, string>();
    const warnings: { file: string; message: string }[] = [];
    const sources: ScenarioSource[] = [];
    const sheets = new Map<string, Sheet>();
    const check = (file: string): void => {
      const opened = openFile(file, diskFiles, cli.overrides);
      sound.set(file, opened.kind);
      if (opened.kind === "scenario") sources.push(opened.source);
      for (const sheet of opened.sheets) sheets.set(`${sheet.file}#${sheet.tab}`, sheet);
      const message = idleRulesText(
        opened.kind === "scenario" ? unreachableRulesIn(opened.source.scenario) : unreachableRulesOf(opened.policies),
      );
      if (message) warnings.push({ file, message });
    };
    const checkAllAt = (path: string): unknown => {
      const files = listFiles([path]).filter((file) => !isOutput(file));
      const isSweptInByGlob = cli.operands.length > 1 && isOutput(path);
      if (files.length > 0 || isSweptInByGlob) return eachOrAllProblems(files, check);
      throw new InputError({
        file: path,
        message: "There is nothing here to validate",
        remedy: "Name YAML or JSON scenario files, or a folder that has some",
      });
    };
    const tell = async (problems: Problem[]): Promise<void> => {
      const files = [...sound].map(([file, kind]) => ({ file, kind }));
      for (const { file, message } of warnings) cli.warn(`${file}: ${message}`);
      const data = { format: 1, valid: problems.length === 0, files, sheets: [...sheets.values()], problems, warnings };
      if (cli.flags.json) return printJson(data);
      if (sheets.size > 0) {
        const { sheetTable } = await import("../../report/sheets.js");
        await cli.showBlocks(data.sheets.map(sheetTable), data);
        await print("\n");
      }
      const lines = files.map(({ file, kind }) => `ok  ${printable(file)} (${kind})\n`).join("");
      return print(problems.length > 0 ? lines : `${lines}${plural(files.length, "file is", "files are")} valid.\n`);
    };

    try {
      eachOrAllProblems(cli.operands, checkAllAt);
      refuseUnread(sources);
    } catch (error) {
      if (error instanceof InputError) await tell(error.problems);
      throw error;
    }
    await tell([]);
  },
});
