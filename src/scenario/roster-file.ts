// A roster on its own, with no scenario to name it.
import { DEFAULT_RULESET } from "../rules/ruleset.js";
import type { Files } from "./files.js";
import { Findings } from "./findings.js";
import { fitTree } from "./fit.js";
import { Library } from "./library.js";
import { sheetOf } from "./origins.js";
import { InputError, type Problem } from "./problems.js";
import { skillsNamedBy } from "./reads/skills.js";
import { Context } from "./resolve/context.js";
import { memberOf } from "./resolve/members.js";
import { loadRoster, type Roster } from "./resolve/rosters.js";
import { sheetEntry, type WrittenMember } from "./schema/members.js";
import type { Sheet } from "./sheets/summary.js";
import { treeOf } from "./tree.js";

/** Which other skills are in use, and who the enemies are, only a scenario can say. */
export function checkRoster(roster: Roster | undefined, library: Library): void {
  const context = new Context(library, DEFAULT_RULESET, {});
  context.skills.use(...skillsNamedBy(DEFAULT_RULESET));
  for (const [member] of roster?.members.values() ?? []) {
    memberOf(member, member.name ?? "", context);
    context.skills.addScores(member.name ?? "", member.skills ?? {}, {}, sheetOf(member));
  }
  context.skills.reportFaultyCells();
}

export interface RosterPreview {
  /** In the file's order, as they are written. */
  members: WrittenMember[];
  /** How each spreadsheet was read, if it got that far. */
  sheets: Sheet[];
  problems: Problem[];
}

/** As much of a roster as can be read, and what is wrong with it. `attacks` is as it would be under `rosters`. */
export function previewRoster(file: string, files: Files, attacks?: readonly unknown[]): RosterPreview {
  const library = new Library(files, new Findings(file));
  const { findings } = library;
  let members: WrittenMember[] = [];
  let problems: Problem[] = [];
  try {
    const entry = fitTree(treeOf({ file, attacks }, { file }, findings), sheetEntry, "The roster", findings);
    const roster = loadRoster({ ...entry, file }, undefined, library);
    members = [...(roster?.members.values() ?? [])].map(([member]) => member);
    checkRoster(roster, library);
    findings.throwIfAny();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    ({ problems } = error);
  }
  return { members, sheets: library.sheets, problems };
}
