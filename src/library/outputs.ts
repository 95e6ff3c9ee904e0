// The files that a question writes where the user asks, such as `--save`.
import { type Option, optional } from "../options/option.js";
import { path } from "../options/readers.js";
import type { Output } from "../questions/question.js";

type Outputs<Result> = Record<string, Output<Result>> | undefined;

/** An option for each, which takes its path. */
export function outputOptions(outputs: Outputs<never>): Record<string, Option<string, false>> {
  return Object.fromEntries(
    Object.entries(outputs ?? {}).map(([name, { label, help }]) => [
      name,
      optional(path, { label, help, incidental: true }),
    ]),
  );
}

/** Refuses a path that holds someone else's file now, before the work. Gives a function that writes them, and lists them. */
export async function reserveOutputs<Result>(
  outputs: Outputs<Result>,
  values: Record<string, unknown>,
): Promise<(result: Result) => Promise<string[]>> {
  const wanted = Object.entries(outputs ?? {}).filter(([name]) => values[name] !== undefined);
  if (wanted.length === 0) return async () => [];
  const { keepApart, OutputFile, signedOutput } = await import("../scenario/output-file.js");
  const files = wanted.map(
    ([name, { label, syntax }]) => new OutputFile(String(values[name]), signedOutput(label, syntax)),
  );
  keepApart(...files);
  return async (result) => {
    for (const [at, [, output]] of wanted.entries()) await files[at].write(await output.text(result));
    return files.map((file) => file.path);
  };
}
