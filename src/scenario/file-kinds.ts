import type * as z from "zod";
import type { Findings } from "./findings.js";
import { fitTree } from "./fit.js";
import { readNumber, readWord } from "./readers.js";
import { FILE_FORMAT } from "./schema/forms.js";
import { rosterFile } from "./schema/members.js";
import { policyFile } from "./schema/policies.js";
import { RULESET_KEYS, rulesetFile } from "./schema/ruleset.js";
import { scenarioFile } from "./schema/scenarios.js";
import type { Tree } from "./tree.js";

const FILE_SCHEMAS = { scenario: scenarioFile, roster: rosterFile, ruleset: rulesetFile, policy: policyFile };

export type FileKind = keyof typeof FILE_SCHEMAS;
export type WrittenFile<Kind extends FileKind> = z.output<(typeof FILE_SCHEMAS)[Kind]>;

const SCENARIO_KEYS = scenarioFile.options.flatMap((option) => Object.keys(option.shape));
const MARKS = { roster: ["members"], ruleset: RULESET_KEYS, policy: ["policies"] };

/** A file is a scenario unless it has a support file's key, and none that only a scenario could have. */
export function kindOfFile(tree: Tree): FileKind {
  const has = (keys: string[]): boolean => tree.shape === "map" && tree.entries.some(({ key }) => readWord(key, keys));
  const kinds = Object.keys(MARKS) as (keyof typeof MARKS)[];
  const isOf = (kind: keyof typeof MARKS): boolean =>
    has(MARKS[kind]) && !has(SCENARIO_KEYS.filter((key) => !(key in FILE_SCHEMAS[kind].shape)));
  return kinds.find(isOf) ?? "scenario";
}

export function fitFile<Kind extends FileKind>(
  tree: Tree,
  kind: Kind,
  findings: Findings,
): WrittenFile<Kind> | undefined {
  // A later format may differ in any way, so nothing else about it is worth saying.
  const format = tree.shape === "map" ? tree.entries.find(({ key }) => readWord(key, ["format"]))?.value : undefined;
  if (format?.shape === "text" && (readNumber(format.text) ?? 0) > FILE_FORMAT) {
    const message = `This file is in format ${readNumber(format.text)}, and this release reads format ${FILE_FORMAT}`;
    findings.stop(format.at, message, "Upgrade potestas-sim");
  }
  if (tree.shape !== "map") {
    const example = { scenario: "party", roster: "members", ruleset: "challenge", policy: "policies" }[kind];
    const message = tree.shape === "text" && tree.blank ? "The file is empty" : `This is not a ${kind} file`;
    findings.stop(tree.at, message, `A ${kind} file is a YAML or JSON map, with keys such as \`${example}:\``);
  }
  const found = kindOfFile(tree);
  // Any file with no telling key passes for a scenario, so it takes a party to be sure of one.
  if (found !== kind && (found !== "scenario" || tree.entries.some(({ key }) => readWord(key, ["party"])))) {
    findings.stop(tree.at, `This is a ${found} file, not a ${kind} file`, `Name a ${kind} file instead`);
  }
  return fitTree(tree, FILE_SCHEMAS[kind] as z.ZodType, "The file", findings) as WrittenFile<Kind> | undefined;
}
