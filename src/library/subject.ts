import { statSync } from "node:fs";
import { refuseUnusedPlugins } from "../analysis/unused-plugins.js";
import type { Question, Subject } from "../questions/question.js";
import { diskFiles, listFiles } from "../scenario/disk.js";
import { InputError } from "../scenario/problems.js";
import { type Overrides, openFile, refuseUnread, type ScenarioSource } from "../scenario/source.js";
import { eachOrAllProblems, load, pathOf, type ScenarioInput } from "./load.js";

/** What a question is asked about, from files on disk or a program's data. `values` are those of its options. */
export async function subjectOf(
  { operands, options }: Pick<Question, "operands" | "options">,
  inputs: readonly ScenarioInput[],
  overrides: Overrides,
  values: Record<string, unknown> = {},
): Promise<Subject> {
  const gate = operands.includes("PATH") ? await import("../analysis/gate/suite.js") : undefined;
  const scenariosAt = (input: ScenarioInput): ScenarioSource[] => {
    const path = pathOf(input);
    if (!gate || path === undefined) return [load(input, overrides)];
    const files = listFiles([path]).filter((file) => !gate.isOutput(file));
    const opened = eachOrAllProblems(files, (file) => openFile(file, diskFiles, overrides));
    const sources = opened.flatMap((one) => (one.kind === "scenario" ? one.source : []));
    if (sources.length > 0) return sources;
    throw new InputError({ file: path, message: "There is no scenario here", remedy: "Name a scenario or its folder" });
  };
  const paths = inputs.flatMap((input) => pathOf(input) ?? []);
  return {
    paths,
    // Only once the scenarios have loaded is every path known to be there.
    get hasFolder() {
      return paths.some((path) => statSync(path).isDirectory());
    },
    files: diskFiles,
    overrides,
    scenarios({ isVaried = false } = {}) {
      const sources = eachOrAllProblems(inputs, scenariosAt).flat();
      const variations = Object.keys(options).map((name) => values[name]);
      refuseUnusedPlugins(
        sources.map(({ scenario }) => scenario),
        overrides,
        variations,
      );
      if (!isVaried) refuseUnread(sources);
      return sources;
    },
  };
}
