// What `check` and `merge` have in common.

import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import type { SuiteCheck } from "../../analysis/gate/check.js";
import { optional, type Values } from "../../options/option.js";
import { fromText, path } from "../../options/readers.js";
import { refuse } from "../../scenario/problems.js";
import { EXIT } from "../exit.js";
import type { Invocation } from "../invocation.js";

/** These files are replaced unasked, so a slip of the keyboard must not aim one at a scenario, a shard or a baseline. */
function parseOutput(text: string): string {
  return /\.(ya?ml|json)$/i.test(text)
    ? refuse(text, "a name for this output", "End it in .xml or .md")
    : path.read(text);
}

export const VERDICT_FLAGS = {
  junit: optional(fromText(parseOutput), {
    label: "JUnit",
    help: "Also write a check's verdicts to this file as JUnit XML",
    incidental: true,
  }),
  markdown: optional(fromText(parseOutput), {
    label: "Markdown",
    help: "Also write them to this file as Markdown, for a pull request or job summary",
    incidental: true,
  }),
};

function writeOutput(file: string, text: string): void {
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text);
  } catch (cause) {
    throw new Error(`Cannot write ${file} (${(cause as Error).message}).`, { cause });
  }
}

/** Shows and writes every output that was asked for, and gives the exit status. */
export async function deliverCheck(cli: Invocation<Values<typeof VERDICT_FLAGS>>, check: SuiteCheck): Promise<number> {
  const [{ checkMarkdown, checkReport }, { renderJunit }] = await Promise.all([
    import("../../report/gate/check.js"),
    import("../../report/gate/junit.js"),
  ]);
  const { junit, markdown } = cli.flags;
  const report = checkReport(check);
  await cli.show(report);
  if (junit !== undefined) writeOutput(junit, renderJunit(check));
  if (markdown !== undefined) writeOutput(markdown, checkMarkdown(check));
  // With no sources, the latest check's report is always at the same path, where CI can find it.
  await cli.save(report, [], check.shard && `${check.shard.index}/${check.shard.count}`);
  return check.passed ? EXIT.done : EXIT.checkFailed;
}
