import type { IdleRule } from "../analysis/idle-rules.js";
import { LOAD_OPTIONS, workers } from "../library/options.js";
import { outputOptions, reserveOutputs } from "../library/outputs.js";
import type { AnyQuestion } from "../questions/question.js";
import { paragraph } from "../report/document.js";
import { idleRulesText } from "../report/idle-rules.js";
import { printable } from "../report/text.js";
import { type Command, defineCommand } from "./command.js";
import { REPORT_FLAGS } from "./flags.js";

const PARTIAL = paragraph(
  "Partial result: this was interrupted, and shows only what had been played by then.",
  "warning",
);

/** The command that asks a question, prints the answer and writes its report. */
export function commandFor(question: AnyQuestion): Command {
  const { name, operands, summary, examples } = question;
  return defineCommand({
    name,
    operands,
    summary,
    examples,
    flags: { ...question.options, ...outputOptions(question.outputs), workers, ...LOAD_OPTIONS, ...REPORT_FLAGS },
    async run(cli) {
      const { subjectOf } = await import("../library/subject.js");
      const subject = await subjectOf(question, cli.operands, cli.overrides, cli.flags);
      const writeOutputs = await reserveOutputs(question.outputs, cli.flags);
      const keepsPartial = question.whenStopped === "can show what is finished";
      const result = await cli.working(question.progressUnit, (running) =>
        question.answer(subject, { ...cli.flags, ...running, keepsPartial }),
      );
      // A summary says so itself.
      const idle = cli.flags.json && idleRulesText((result as { idleRules?: IdleRule[] }).idleRules ?? []);
      if (idle) cli.warn(idle);
      const report = await question.report(result);
      if (keepsPartial && (result as { partial?: true }).partial) report.opening = [PARTIAL, ...(report.opening ?? [])];
      await cli.deliver(report, cli.operands, question.reportKey?.(result));
      // A partial answer never replaces a whole one.
      if (cli.signal.aborted) return;
      for (const path of await writeOutputs(result)) await cli.announce(`Saved: ${printable(path)}`);
    },
  });
}
