// A question as a form: its fields, and the answer to what was typed in them.
import type { Running } from "../analysis/options.js";
import { optionRenamer, withOptionNames } from "../options/naming.js";
import { type Option, readTyped, type Schema } from "../options/option.js";
import type { Block, Report } from "../report/document.js";
import type { Question, Subject } from "./question.js";

export interface Field extends Pick<Option, "label" | "help" | "control" | "byDefault" | "example" | "isRequired"> {
  name: string;
  /** It takes several values, one on each line. */
  repeats: boolean;
}

/** By field name. A blank text, or a switch that is off, leaves the option out. */
export type Entries = Record<string, string | boolean | undefined>;

export function fieldsOf({ options }: Pick<Question, "options">): Field[] {
  return Object.entries(options).map(([name, option]) => {
    const { label, help, control, byDefault, example, isRequired, repeats = false } = option;
    return { name, label, help, control, byDefault, example, isRequired, repeats };
  });
}

function reworded(report: Report, renamed: (text: string) => string): Report {
  const inWords = (block: Block): Block => {
    if (block.type === "list") return { ...block, items: block.items.map(renamed) };
    return block.type === "paragraph" ? { ...block, text: renamed(block.text) } : block;
  };
  return {
    ...report,
    headline: renamed(report.headline),
    opening: report.opening?.map(inWords),
    sections: report.sections.map((section) => ({ ...section, blocks: section.blocks.map(inWords) })),
  };
}

/** The report, or the InputError that it throws, names each option by its field's label. */
export async function answerForm<Options extends Schema, Result, Saved extends string>(
  question: Question<Options, Result, Saved>,
  subject: Subject,
  entries: Entries,
  running: Running,
): Promise<{ result: Result; report: Report }> {
  const typed = fieldsOf(question).map(({ name, repeats }) => {
    const text = String(entries[name] || "");
    return [name, (repeats ? text.split("\n") : [text]).map((line) => line.trim()).filter(Boolean)];
  });
  try {
    const values = readTyped(question.options, Object.fromEntries(typed));
    const result = await question.answer(subject, { ...values, ...running } as Parameters<typeof question.answer>[1]);
    return { result, report: reworded(await question.report(result), optionRenamer(question.options, "form")) };
  } catch (error) {
    throw withOptionNames(error, question.options, "form");
  }
}
