import type { Schema } from "../options/option.js";
import type { Question } from "../questions/question.js";
import { InputError } from "../scenario/problems.js";
import { callWithWorkforce, type LibraryOptions } from "./call.js";
import type { ScenarioInput } from "./load.js";
import { outputOptions, reserveOutputs } from "./outputs.js";
import { subjectOf } from "./subject.js";

/** A list where the question takes several, and null where it may have none. */
export type Inputs = ScenarioInput | readonly ScenarioInput[] | null;

export type OptionsOf<Asked extends { options: Schema; outputs?: object }> = LibraryOptions<Asked["options"]> &
  Partial<Record<keyof NonNullable<Asked["outputs"]>, string>>;

/** The options may be left out unless one of them is required. */
type Arguments<Options> = object extends Options
  ? [input?: Inputs, options?: Options]
  : [input: Inputs, options: Options];

/** The function that asks a question, and resolves to what its command prints with `--json`. */
export function functionFor<Options extends Schema, Result, Saved extends string>(
  question: Question<Options, Result, Saved>,
): (...given: Arguments<LibraryOptions<Options> & Partial<Record<Saved, string>>>) => Promise<Result> {
  return (input?: Inputs, options: object = {}) =>
    callWithWorkforce(
      { ...question.options, ...outputOptions(question.outputs) },
      options,
      async (values, overrides) => {
        const inputs = [input ?? []].flat();
        checkCount(question, inputs.length);
        const writeOutputs = await reserveOutputs(question.outputs, values);
        const subject = await subjectOf(question, inputs, overrides, values);
        const result = await question.answer(subject, values as Parameters<typeof question.answer>[1]);
        if (question.whenStopped !== "gives the best so far") values.signal?.throwIfAborted();
        // A partial answer never replaces a whole one.
        if (!values.signal?.aborted) await writeOutputs(result);
        return result;
      },
    );
}

function checkCount({ name, operands }: Pick<Question, "name" | "operands">, count: number): void {
  if (count === 0 && !operands.startsWith("[")) {
    throw new InputError({ message: `${name} has nothing to work on`, remedy: "Pass a file's path first" });
  }
  if (count > 1 && !operands.includes("...")) {
    throw new InputError({ message: `${name} takes one input, not ${count}`, remedy: "Call it once for each" });
  }
}
