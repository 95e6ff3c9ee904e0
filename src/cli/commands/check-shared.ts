// What `check` and `merge` have in common.

import type { SuiteCheck } from "../../analysis/gate/check.js";
import { optional, type Values } from "../../options/option.js";
import { path } from "../../options/readers.js";
import type { OutputFile } from "../../scenario/output-file.js";
import { EXIT } from "../exit.js";
import type { Invocation } from "../invocation.js";

export const VERDICT_FLAGS = {
  junit: optional(path, {
    label: "JUnit",
    help: "Also write a check's verdicts to this file as JUnit XML",
    incidental: true,
  }),
  markdown: optional(path, {
    label: "Markdown",
    help: "Also write a summary to this file as Markdown, for a pull request or job summary",
    incidental: true,
  }),
};

/**
 * Refuses at once any output that would replace a file that is not its own. Gives a function that shows a check, writes
 * every output that was asked for, and gives the exit status.
 */
export async function prepareDelivery(
  cli: Invocation<Values<typeof VERDICT_FLAGS>>,
  shardFile?: OutputFile,
): Promise<(check: SuiteCheck) => Promise<number>> {
  const [{ checkMarkdown, checkReport, MARKDOWN_OUTPUT }, { JUNIT_OUTPUT, renderJunit }, { keepApart, OutputFile }] =
    await Promise.all([
      import("../../report/gate/check.js"),
      import("../../report/gate/junit.js"),
      import("../../scenario/output-file.js"),
    ]);
  const { flags } = cli;
  const junit = flags.junit === undefined ? undefined : new OutputFile(flags.junit, JUNIT_OUTPUT);
  const markdown = flags.markdown === undefined ? undefined : new OutputFile(flags.markdown, MARKDOWN_OUTPUT);
  keepApart(junit, markdown, shardFile);
  return async (check) => {
    const report = checkReport(check);
    await cli.show(report);
    if (shardFile) await cli.saveJson(shardFile, check);
    await junit?.write(renderJunit(check));
    await markdown?.write(checkMarkdown(check));
    // With no sources, the latest check's report is always at the same path, where CI can find it.
    await cli.save(report, [], check.shard && `${check.shard.index}/${check.shard.count}`);
    return check.passed ? EXIT.done : EXIT.checkFailed;
  };
}
