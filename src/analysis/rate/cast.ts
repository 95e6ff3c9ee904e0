// The heroes and the creatures. They are loaded as one scenario, so that every check and setting of `run` applies to
// them, and each fight is cut from that.
import { DAMAGE_TYPES, type Member } from "../../rules/member.js";
import { isSpreadsheet } from "../../scenario/files.js";
import { InputError, quote, refuse, suggest } from "../../scenario/problems.js";
import { nameKey, readWord } from "../../scenario/readers.js";
import { previewRoster } from "../../scenario/roster-file.js";
import type { ChallengeScenario } from "../../scenario/scenario.js";
import { hasAttackColumn, type Sheet } from "../../scenario/sheets/summary.js";
import { type Files, type Overrides, refuseUnread, scenarioFromObject } from "../../scenario/source.js";
import { groupsOf } from "../groups.js";
import { refuseUnusedPlugins } from "../unused-plugins.js";

type Attacking = string | { skill?: unknown };

/** As a scenario names it under `rosters`. */
export interface RosterEntry {
  file: string;
  attacks?: Attacking[];
}

export interface Cast {
  /** Every hero against one of every creature. */
  everyone: ChallengeScenario;
  rosters: { bestiary: RosterEntry; party: RosterEntry };
  sheets: Sheet[];
}

interface Opened {
  entry: RosterEntry;
  names: string[];
}

export function loadCast(
  paths: { bestiary: string; party: string },
  attacks: string | number | readonly Attacking[] | undefined,
  files: Files,
  overrides: Overrides,
): Cast {
  const [bestiary, party] = openRosters([paths.bestiary, paths.party], attacksIn(attacks), files);
  const heroes = new Set(party.names.map(nameKey));
  const shared = bestiary.names.find((name) => heroes.has(nameKey(name)));
  if (shared !== undefined) {
    const message = `${quote(shared)} is both a creature and a hero`;
    throw new InputError({ file: paths.party, message, remedy: "Rename one of the two" });
  }
  const written = {
    rosters: [bestiary.entry, party.entry],
    party: party.names.map((like) => ({ like })),
    opponents: bestiary.names.map((like) => ({ like, count: 1, joins: 1 })),
  };
  const source = scenarioFromObject(written, { ...overrides, path: "rate", files });
  refuseUnusedPlugins([source.scenario], overrides);
  refuseUnread([source], (scenario) => [oneOfEach(scenario as ChallengeScenario)]);
  return {
    everyone: oneOfEach(source.scenario as ChallengeScenario),
    rosters: { bestiary: bestiary.entry, party: party.entry },
    sheets: source.sheets,
  };
}

/** The head count is the analysis's to choose, and all are there from the start. */
function oneOfEach(scenario: ChallengeScenario): ChallengeScenario {
  const opponents = groupsOf(scenario.opponents).map((one): Member => ({ ...one, name: one.group, joins: 1 }));
  return { ...scenario, opponents };
}

/** "melee,intimidate:mental". */
function attacksIn(given: string | number | readonly Attacking[] = []): Attacking[] {
  const typed =
    typeof given === "object"
      ? given
      : String(given)
          .split(",")
          .filter((text) => text.trim() !== "");
  return typed.map((attack) => {
    if (typeof attack !== "string") return attack;
    const [skill, word] = attack.split(/[:=](.*)/s).map((part) => part.trim());
    if (word === undefined) return skill;
    const type = readWord(word, DAMAGE_TYPES);
    return type
      ? { skill, type }
      : refuse(word, "a type of attack", "In --attacks, write physical or mental after the colon");
  });
}

const skillOf = (attack: Attacking): string => nameKey(String(typeof attack === "string" ? attack : attack?.skill));

/** Each sheet that has no Attack column takes those of the `attacks` that it has a column for. */
function openRosters(paths: string[], attacks: Attacking[], files: Files): Opened[] {
  const previews = paths.map((file) => {
    const { members, sheets, problems } = previewRoster(file, files);
    // Any other problem is reported when the scenario loads, if it matters there.
    if (members.length === 0) {
      const empty = { file, message: "This roster has no members", remedy: "Add a row or an entry for each" };
      throw new InputError(problems.length > 0 ? problems : empty);
    }
    const unarmed = isSpreadsheet(file) ? sheets.find((sheet) => !hasAttackColumn(sheet)) : undefined;
    const columns = unarmed?.columns.filter(({ takenAs }) => ["skill", "ignored"].includes(takenAs)) ?? [];
    return { file, members, unarmed, skills: columns.map(({ key }) => key) };
  });

  const skills = previews.flatMap((preview) => preview.skills);
  if (attacks.length > 0 && previews.every(({ unarmed }) => !unarmed)) {
    const message = "--attacks has no effect: both rosters give their members' attacks";
    throw new InputError({ message, remedy: "Leave it out" });
  }
  const unknown = attacks.map(skillOf).find((skill) => !skills.includes(skill));
  if (unknown !== undefined) {
    const message = `--attacks: No sheet that lacks an Attack column has the skill ${quote(unknown)}`;
    throw new InputError({ message, remedy: suggest(unknown, skills) });
  }

  return previews.map(({ file, members, unarmed, skills }) => {
    const own = attacks.filter((attack) => skills.includes(skillOf(attack)));
    if (unarmed && own.length === 0 && members.every((member) => !member.attacks)) {
      throw new InputError({
        file,
        line: unarmed.headerRow,
        message: "This sheet has no Attack column, so none of its members could attack",
        remedy: 'Add one, or give --attacks the skills that attack, such as "melee,intimidate:mental"',
      });
    }
    return {
      entry: { file, ...(own.length > 0 && { attacks: own }) },
      names: members.map(({ name, like }) => (name ?? like) as string),
    };
  });
}
