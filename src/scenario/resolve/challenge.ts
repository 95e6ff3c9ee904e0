import { DEFAULT_POLICY } from "../../policy/built-in.js";
import type { Policy } from "../../policy/script.js";
import { deriveCount } from "../../rules/counts.js";
import { type Attack, type Member, SIDES, type SideName } from "../../rules/member.js";
import { formatCount } from "../counting.js";
import { LIMITS } from "../limits.js";
import { isDamaged, placeOf, placeOfKey, resetsOf, sheetOf } from "../origins.js";
import { quote, suggest } from "../problems.js";
import type { ChallengeScenario } from "../scenario.js";
import type { WrittenAttack, WrittenMember } from "../schema/members.js";
import type { WrittenChallenge } from "../schema/scenarios.js";
import { hasAttackColumn } from "../sheets/summary.js";
import type { Context } from "./context.js";
import { type Company, circumstancesOf } from "./members.js";
import { boundScript, type Following, policyNamed, withPolicies } from "./policies.js";
import { heading, requireSide, type Table } from "./table.js";

export function resolveChallenge(written: WrittenChallenge, table: Table, context: Context): ChallengeScenario {
  const { rules } = context;
  const { order, avoid, resist, treat } = rules.challenge.skills;
  context.skills.use(order, ...[avoid, resist, treat].flatMap(Object.values));
  requireSide(written, "opponents", table.opponents, context);
  const importance = written.importance ?? table.importance ?? "typical";
  const book = withPolicies(table.book, written, context.library);
  const inPlay = new Map<string, { policy: Policy; followings: Following[] }>();

  const [party, opponents] = SIDES.map((side, index) => {
    const [allies, enemies] = [table[side], table[SIDES[1 - index]]];
    const chosen = [written.policy, ...table.usualPolicies].find((one) => one?.[side] !== undefined);
    const usual = policyNamed(chosen ?? { [side]: DEFAULT_POLICY }, side, book, context);
    const members = allies.withImportance(importance);
    members.forEach((member, place) => {
      const [entry, twin] = [allies.entryOf(member), members[place - 1]];
      const policy = policyNamed(entry, "policy", book, context) ?? usual;
      member.attacks =
        twin?.group === member.group
          ? twin.attacks
          : (entry.attacks ?? []).map((attack, nth) => aimed(member.attacks[nth], attack, enemies, context));
      checkIsArmed(entry, context);
      if (!policy) return;
      member.policy = policy.name;
      const { followings } = inPlay.get(policy.name) ?? { followings: [] as Following[] };
      if (followings.at(-1)?.allies !== allies) followings.push({ members: [], allies, enemies });
      followings.at(-1)?.members.push(member);
      inPlay.set(policy.name, { policy, followings });
    });
    if (members.length > 0 && !allies.hasGaps) checkSide(written, side, members, allies, context);
    return members;
  });

  return {
    kind: "challenge",
    ...heading(table),
    importance,
    rules,
    party,
    opponents,
    successes: written.successes ?? null,
    failures: written.failures ?? null,
    policies: [...inPlay.values()].map(({ policy, followings }) =>
      "script" in policy ? { name: policy.name, script: boundScript(policy.script, followings, context) } : policy,
    ),
  };
}

/** A spreadsheet that says nothing of attacks would otherwise field members who only stand there. */
function checkIsArmed(entry: WrittenMember, { findings }: Context): void {
  const sheet = sheetOf(entry);
  if (!sheet || entry.attacks || hasAttackColumn(sheet) || resetsOf(entry).includes("attacks")) return;
  findings.add(
    { file: sheet.file, line: sheet.headerRow, column: 1 },
    "This sheet has no Attack column, so none of its members could attack",
    "Add one that holds the skill of each member's attack. Or name the skills that attack: under `rosters`, write { file: PATH, attacks: [melee] }",
  );
}

/** The attack as it stands against these enemies. */
function aimed(attack: Attack, written: WrittenAttack, enemies: Company, context: Context): Attack {
  const { against, modifiersAgainst } = written;
  const isUnsure = enemies.hasGaps || enemies.members.length === 0;
  if (against !== undefined) {
    context.refer(written, "against", enemies.skills.has(against) || isUnsure, () => {
      if ([...enemies.entries.values()].some((entry) => isDamaged(entry, "skills"))) return;
      const remedy = `${suggest(against, enemies.skills)} Or give it to an enemy, if only at 0`;
      context.findings.add(placeOf(written, "against"), `No enemy has the skill ${quote(against)}`, remedy);
    });
  }
  if (!modifiersAgainst) return attack;
  const targets = Object.entries(modifiersAgainst).flatMap(([name, modifiers]) => {
    const target = enemies.find(name)?.name;
    context.refer(modifiersAgainst, name, target !== undefined || isUnsure, () => {
      const at = placeOfKey(modifiersAgainst, name);
      context.findings.add(at, `No enemy is called ${quote(name)}`, enemies.suggest(name));
    });
    return target === undefined ? [] : { target, modifiers: circumstancesOf(modifiers, context) };
  });
  return { ...attack, modifiersAgainst: targets };
}

function checkSide(
  written: WrittenChallenge,
  side: SideName,
  members: Member[],
  company: Company,
  { findings, rules }: Context,
): void {
  if (members.every(({ joins }) => joins > 1)) {
    const at = placeOf(company.entryOf(members[0]), "joins");
    findings.add(at, `Nobody in \`${side}\` is present in round 1`, "Remove `joins` from at least one member");
  }
  const key = side === "party" ? "failures" : "successes";
  if (written[key] || isDamaged(written, key)) return;
  const { total } = deriveCount(members, side, rules.counts);
  if (total < 1 || total > LIMITS.count) {
    findings.add(
      placeOfKey(written, side),
      `The ${key} derived from \`${side}\` come to ${formatCount(total)}, outside the limits of 1 to ${formatCount(LIMITS.count)}`,
      `Change \`rules.counts\`, or give \`${key}\` yourself`,
    );
  }
}
