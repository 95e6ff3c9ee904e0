import type { Findings } from "../findings.js";
import { fromSheet, type Place, placeOf, withPart } from "../origins.js";
import { quote, suggest } from "../problems.js";
import type { WrittenAttack, WrittenRoster } from "../schema/members.js";
import { hasAttackColumn, type Sheet, skillColumnsOf } from "../sheets/summary.js";

/** The members marked with their sheet, and given those of `attacks` whose skill they have a score in. */
export function sheetRoster(
  roster: WrittenRoster,
  sheet: Sheet,
  attacks: WrittenAttack[] | undefined,
  findings: Findings,
): WrittenRoster {
  const { members = [] } = roster;
  if (attacks) checkAttacks(attacks, sheet, findings);
  members.forEach((member, index) => {
    const own = attacks?.filter(({ skill }) => Object.hasOwn(member.skills ?? {}, skill));
    const inherits = own?.length === 0 && member.like !== undefined;
    members[index] = fromSheet(
      own && !inherits ? withPart(member, "attacks", own, placeOf(member) as Place) : member,
      sheet,
    );
  });
  return roster;
}

function checkAttacks(attacks: WrittenAttack[], sheet: Sheet, findings: Findings): void {
  if (hasAttackColumn(sheet)) {
    findings.add(placeOf(attacks), `${sheet.file} has its own Attack column`, "Remove `attacks`, or that column");
  }
  for (const attack of attacks) {
    const column = sheet.columns.find(({ key }) => key === attack.skill);
    if (column?.takenAs === "ignored") findings.addAll(column.faults);
    else if (column?.takenAs !== "skill") {
      const remedy = suggest(attack.skill, skillColumnsOf(sheet));
      findings.add(
        placeOf(attack, "skill"),
        `${sheet.file} has no column of scores called ${quote(attack.skill)}`,
        remedy,
      );
    }
  }
}
