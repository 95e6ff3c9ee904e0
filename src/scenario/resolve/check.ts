import { isDamaged, placeOf } from "../origins.js";
import { quote } from "../problems.js";
import type { CheckScenario } from "../scenario.js";
import type { WrittenCheck } from "../schema/scenarios.js";
import type { Context } from "./context.js";
import { type Company, circumstancesOf } from "./members.js";
import { isNearMiss } from "./skills.js";
import { heading, requireSide, type Table } from "./table.js";

export function resolveCheck(written: WrittenCheck, table: Table, context: Context): CheckScenario {
  const { findings, rules } = context;
  const { skill = "", difficulty = 0, take = null, pressure, helpers: helperNames = [] } = written;
  context.require(written, "skill", skill !== "", "A check needs a `skill`", "Add one, such as `skill: athletics`");
  const example = "Add a number, a ladder name such as `difficulty: average`, or { against: skill }";
  context.require(written, "difficulty", "difficulty" in written, "A check needs a `difficulty`", example);
  useSkill(written, "skill", table.party, context);
  if (typeof difficulty === "object") {
    requireSide(written, "opponents", table.opponents, context);
    useSkill(difficulty, "against", table.opponents, context);
  }
  if (take !== null && pressure) {
    const state = pressure === true ? "rushed, threatened or distracted" : pressure;
    findings.add(
      placeOf(written, "take"),
      `Someone who is ${state} cannot Take ${take}`,
      "Remove `take` or `pressure`",
    );
  }

  const [actor] = table.party.members;
  const helpers = table.party.pick(helperNames, "party member", findings);
  // The actor's group means the rest of that group.
  const selfHelp = helperNames.findIndex((name) => actor && table.party.find(name)?.name === actor.name);
  if (selfHelp >= 0 && !isDamaged(written, "party")) {
    const remedy = "The first party member acts: remove them from `helpers`, or put somebody else first";
    findings.add(placeOf(helperNames, selfHelp), `${quote(actor.name)} cannot help their own check`, remedy);
  }
  return {
    kind: "check",
    ...heading(table),
    rules,
    party: table.party.members,
    opponents: table.opponents.members,
    skill,
    difficulty: typeof difficulty === "string" ? rules.checks.ladder[difficulty] : difficulty,
    modifiers: circumstancesOf(written.modifiers, context),
    take,
    helpers: helpers.filter((helper) => helper !== actor).map(({ name }) => name),
    successes: written.successes ?? 1,
    failures: written.failures ?? 1,
  };
}

/** Where nobody has the skill but somebody has one very like it, the slip is here rather than on the sheet. */
function useSkill<Key extends string>(
  holder: Partial<Record<Key, string>>,
  key: Key,
  side: Company,
  { skills, findings }: Context,
): void {
  const skill = holder[key];
  if (skill === undefined) return;
  const meant = [...side.skills].find((one) => isNearMiss(skill, one) && !skills.isDeclared(one));
  if (side.skills.has(skill) || skills.isDeclared(skill) || meant === undefined) skills.use(skill);
  else {
    findings.add(
      placeOf(holder, key),
      `Nobody has the skill ${quote(skill)}, so it would score 0, but somebody has ${quote(meant)}`,
      `Spell the two alike. If they are different skills, declare them at the top: skills: [${skill}, ${meant}]`,
    );
  }
}
