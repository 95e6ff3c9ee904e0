import { DIFF_OPTIONS } from "../../analysis/diff/options.js";
import { LOAD_OPTIONS, workers } from "../../library/options.js";
import { defineCommand } from "../command.js";
import { REPORT_FLAGS } from "../flags.js";
import { VERDICT_FLAGS } from "./check-shared.js";

export const diff = defineCommand({
  name: "diff",
  operands: "PATH...",
  summary: "Show what the changes since a git branch or commit did to the scenarios",
  flags: { ...DIFF_OPTIONS, workers, ...LOAD_OPTIONS, markdown: VERDICT_FLAGS.markdown, ...REPORT_FLAGS },
  examples: [
    ["diff scenarios", "See what your uncommitted edits do"],
    ["diff scenarios --base origin/main --markdown changes.md", "Summarise a branch for its reviewer"],
  ],
  async run(cli) {
    const [{ diffSuite }, { diffMarkdown, diffReport }, { OutputFile, signedOutput }] = await Promise.all([
      import("../../analysis/diff/diff.js"),
      import("../../report/diff/report.js"),
      import("../../scenario/output-file.js"),
    ]);
    const { flags, operands, overrides } = cli;
    const markdown =
      flags.markdown === undefined
        ? undefined
        : new OutputFile(flags.markdown, signedOutput("summary of changes", "markup"));
    const result = await cli.working("scenarios", (running) =>
      diffSuite(operands, overrides, { ...flags, ...running }),
    );
    const report = diffReport(result);
    await cli.show(report);
    await markdown?.write(diffMarkdown(result));
    // With no sources, the latest report is always at the same path, where CI can find it.
    await cli.save({ ...report, command: cli.command() }, []);
  },
});
