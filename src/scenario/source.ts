import type { Policy } from "../policy/script.js";
import { type FileKind, fitFile, kindOfFile } from "./file-kinds.js";
import { type Files, isSpreadsheet, memoryFiles, stemOf } from "./files.js";
import { Findings } from "./findings.js";
import { Library } from "./library.js";
import { withOrigin } from "./origins.js";
import { checkHouseRulesAlone } from "./resolve/house-cast.js";
import { BUILT_IN_BOOK, withPolicies } from "./resolve/policies.js";
import { loadRoster, readRoster } from "./resolve/rosters.js";
import { resolveRules } from "./resolve/rules.js";
import { withStepFiles } from "./resolve/step-files.js";
import { checkRoster } from "./roster-file.js";
import type { Scenario } from "./scenario.js";
import { type Change, type Changed, type Settings, scenarioOf, withSettings } from "./settings/changes.js";
import { type SetPath, setPathsOf } from "./settings/unread.js";
import type { Sheet } from "./sheets/summary.js";
import { parseTree, type Tree, treeOf } from "./tree.js";

export { refuseUnread } from "./settings/unread.js";
export { type FileKind, type Files, memoryFiles, type Settings };

export interface Overrides {
  set?: Settings;
  /** The path of a ruleset file, laid over the scenario's own rules and under `set`. */
  rules?: string;
  /** Module URLs by policy name. A file can never name a module itself. */
  customPolicies?: Record<string, string>;
}

export interface ScenarioSource {
  readonly path: string;
  /** Shares parts with the scenarios that `with` makes, so never change it in place. */
  readonly scenario: Scenario;
  /** Every file that was read for it. */
  readonly files: string[];
  /** How each spreadsheet among them was read. */
  readonly sheets: Sheet[];
  /**
   * With further overrides, and without reading anything again. Throws an InputError as loading would. `flag` is given
   * where the user asked for them: messages then name it, and they are among the `setPaths`.
   */
  with(set: Settings, flag?: string): ScenarioSource;
  /** The paths that the user set, for `refuseUnread` to judge once all the scenarios of a command are known. */
  setPaths(): SetPath[];
}

export type OpenedFile = { sheets: Sheet[] } & (
  | { kind: "scenario"; source: ScenarioSource }
  | { kind: Exclude<FileKind, "scenario">; policies: Policy[] }
);

/** Throws an InputError that holds every problem found. */
export function openScenario(path: string, files: Files, overrides: Overrides = {}): ScenarioSource {
  const library = new Library(files, new Findings(path));
  if (isSpreadsheet(path)) {
    const remedy = "Name it under `rosters` in a scenario, or give it to `potestas validate` or `potestas rate`";
    library.findings.stop({ file: path }, "A spreadsheet is a roster, and not a scenario", remedy);
  }
  return sourceOf(parseTree(files.read(path), path, library.findings), path, [path], library, overrides);
}

/** A scenario from the data that a file would hold. Files that it names are sought as if it were at `path`. */
export function scenarioFromObject(
  data: unknown,
  { path = "scenario", files = memoryFiles({}), ...overrides }: Overrides & { path?: string; files?: Files } = {},
): ScenarioSource {
  const library = new Library(files, new Findings(path));
  return sourceOf(treeOf(data, { file: path }, library.findings), path, [], library, overrides);
}

/** Checks a file of any kind, so a faulty one throws whatever it is taken for. Overrides apply to scenarios only. */
export function openFile(path: string, files: Files, overrides: Overrides = {}): OpenedFile {
  const library = new Library(files, new Findings(path));
  const { findings } = library;
  const tree = isSpreadsheet(path) ? undefined : parseTree(files.read(path), path, findings);
  const kind = tree ? kindOfFile(tree) : "roster";
  let { policies } = BUILT_IN_BOOK;
  if (!tree) checkRoster(loadRoster({ file: path }, undefined, library), library);
  else if (kind === "scenario") {
    const source = sourceOf(tree, path, [path], library, overrides);
    return { kind, source, sheets: source.sheets };
  } else if (kind === "ruleset") checkHouseRulesAlone(resolveRules([fitFile(tree, kind, findings)], library), findings);
  else if (kind === "roster") checkRoster(readRoster(fitFile(tree, kind, findings) ?? {}, library), library);
  else ({ policies } = withPolicies(BUILT_IN_BOOK, fitFile(tree, kind, findings) ?? {}, library));
  findings.throwIfAny();
  return { kind: kind as Exclude<FileKind, "scenario">, policies: [...policies.values()], sheets: library.sheets };
}

function sourceOf(tree: Tree, path: string, read: string[], library: Library, overrides: Overrides): ScenarioSource {
  const { set = [], rules, customPolicies = {} } = overrides;
  const written = fitFile(tree, "scenario", library.findings);
  if (!written) library.findings.throwIfAny();
  const at = { file: path, via: "--rules", overridden: true } as const;
  const ruleOverrides = rules === undefined ? [] : [withOrigin({ extends: rules }, { at, parts: new Map() })];

  const apply = (
    before: Changed,
    asked: Change[],
    settings: Settings,
    shelf: Library,
    flag?: string,
  ): ScenarioSource => {
    const { changed, changes } = withSettings(before, settings, flag ?? "--set", shelf);
    const scenario = scenarioOf(changed, shelf);
    const allAsked = flag === undefined ? asked : [...asked, ...changes];
    return {
      path,
      scenario,
      files: [...new Set([...read, ...shelf.paths])],
      sheets: shelf.sheets,
      with: (more, by) => apply(changed, allAsked, more, shelf.fork(new Findings(path)), by),
      setPaths: () => setPathsOf(allAsked, changed, scenario, shelf),
    };
  };
  const draft = {
    written: withStepFiles(written ?? {}, library),
    ruleOverrides,
    defaultName: stemOf(path),
    customPolicies,
  };
  return apply({ draft, additions: [] }, [], set, library, "--set");
}
