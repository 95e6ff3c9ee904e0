import type { Question, Subject } from "../questions/question.js";
import { diskFiles, listFiles } from "../scenario/disk.js";
import { InputError } from "../scenario/problems.js";
import { type Overrides, openFile, type ScenarioSource } from "../scenario/source.js";
import { eachOrAllProblems, load, loadAll, pathOf, type ScenarioInput } from "./load.js";

/** What a question is asked about, from files on disk or a program's data. */
export async function subjectOf(
  { operands }: Pick<Question, "operands">,
  inputs: readonly ScenarioInput[],
  overrides: Overrides,
): Promise<Subject> {
  const subject = { paths: inputs.flatMap((input) => pathOf(input) ?? []), files: diskFiles, overrides };
  if (!operands.includes("PATH")) return { ...subject, scenarios: () => loadAll(inputs, overrides) };

  const { isOutput } = await import("../analysis/gate/suite.js");
  const scenariosAt = (input: ScenarioInput): ScenarioSource[] => {
    const path = pathOf(input);
    if (path === undefined) return [load(input, overrides)];
    const files = listFiles([path]).filter((file) => !isOutput(file));
    const opened = eachOrAllProblems(files, (file) => openFile(file, diskFiles, overrides));
    const sources = opened.flatMap((one) => (one.kind === "scenario" ? one.source : []));
    if (sources.length > 0) return sources;
    throw new InputError({ file: path, message: "There is no scenario here", remedy: "Name a scenario or its folder" });
  };
  return { ...subject, scenarios: () => eachOrAllProblems(inputs, scenariosAt).flat() };
}
