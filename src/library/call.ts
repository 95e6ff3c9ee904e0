// What every function of the library does around its work: check the options, and name them as a program does.
import type { Running } from "../analysis/options.js";
import { withPool } from "../engine/threads/pool.js";
import { withOptionNames } from "../options/naming.js";
import { type Option, optional, readOptions, type Schema, type Values } from "../options/option.js";
import { refuse } from "../scenario/problems.js";
import type { Overrides } from "../scenario/source.js";
import { LOAD_OPTIONS, overridesOf, workers } from "./options.js";

function instanceOf<Value>(type: abstract new (...inputs: never[]) => unknown, what: string): Option<Value, false> {
  const read = (given: unknown): Value =>
    given instanceof type ? (given as Value) : refuse(given, what, "Pass one, or leave it out");
  return optional({ control: { type: "text" }, read }, { label: what, help: what });
}

export const signal = instanceOf<AbortSignal>(AbortSignal, "an AbortSignal");
const onProgress = instanceOf<Running["onProgress"]>(Function, "a function");

const SHARED = { ...LOAD_OPTIONS, workers, signal };

/** What a program passes to a function whose own options are these. */
export type LibraryOptions<Own extends Schema, Progress = { done: number; total: number }> = Values<Own> &
  Values<typeof SHARED> & { onProgress?(progress: Progress): void };

export function call<Options extends Schema, Answer>(
  schema: Options,
  given: object,
  work: (values: Values<Options>) => Answer,
): Answer {
  const rethrow = (error: unknown): never => {
    throw withOptionNames(error, schema, "library");
  };
  try {
    const answer = work(readOptions(schema, given));
    return answer instanceof Promise ? (answer.catch(rethrow) as Answer) : answer;
  } catch (error) {
    return rethrow(error);
  }
}

/** Also takes the options for loading and running, and lends the work a pool of threads, which is closed afterwards. */
export async function callWithWorkforce<Own extends Schema, Answer>(
  own: Own,
  given: object,
  work: (values: Values<Own> & Running, overrides: Overrides) => Promise<Answer>,
): Promise<Answer> {
  return call({ ...(own as Schema), ...SHARED, onProgress }, given, (values) =>
    withPool({ workers: values.workers, signal: values.signal }, (workforce) =>
      work(
        { ...(values as Values<Own>), workforce, onProgress: workforce.following(values.onProgress) },
        overridesOf(values),
      ),
    ),
  );
}
