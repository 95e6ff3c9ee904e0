// A question as a form: its fields, and the answer to what was typed in them.
import type { Running } from "../analysis/options.js";
import { withOptionNames } from "../options/naming.js";
import { type Option, readTyped, type Schema } from "../options/option.js";
import type { Report } from "../report/document.js";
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

/** An InputError that it throws names each option by its field's label. */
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
    return { result, report: await question.report(result) };
  } catch (error) {
    throw withOptionNames(error, question.options, "form");
  }
}
