// House rules, attacks with their own targets and policy rules with a chance, laid over generated scenarios.
import * as fc from "fast-check";
import { between, oneOf, record, some, sometimes } from "./generate.js";

const ON_SHEETS = ["me.wounds > 0", "me.tier >= 2", "me.importance != 2", "me.skills.heal > 6"];
const IN_ROUNDS = ["round == 1", "round % 2 == 0", "side.margin <= 2", "enemy.wounds > 0", "side.present > 1"];
const DECLARED = ["me.attacking", "me.passing", "me.timesTargeted > 1", "me.helpers > 0"];
const OF_ACTIONS = ["physical", "mental or ability", "other.passing", "other.treating", "side.attacks > 1"];
const OF_OTHERS = ["other.wounds >= 1", "other.tier < me.tier"];
const OF_ROLLS = ["natural <= 4", "natural >= 17", "total % 2 == 0"];
const OF_RESULTS = ["passed", "not passed", "margin >= 5"];

const DICE = ["2d20kh1", "2d20kl1", "d12+d8", "4dF+10", "2d6!", "3d10kh2"];
const common = {
  for: sometimes(oneOf("party", "opponents", "P1", "O1"), 2),
  uses: sometimes(oneOf(1, 2, "me.tier")),
};

/** The players' checks go with those whose place they take, so that nothing lapses under either reading. */
function onCheck(check, conditions, { hasResult = true, hasExtra = false, amounts = [] } = {}) {
  const bonus = fc.oneof(between(-4, 4), oneOf("-me.wounds", "min(me.skills.focus / 3, 2)", ...amounts));
  const before = { check: oneOf(check), ...common, when: sometimes(oneOf(...ON_SHEETS, ...conditions), 2) };
  const seen = oneOf(...OF_ROLLS, ...(hasResult ? OF_RESULTS : []));
  const either = oneOf(...ON_SHEETS, ...conditions);
  const when = fc.oneof(
    seen,
    seen,
    fc.tuple(seen, either).map(([a, b]) => `(${a}) and (${b})`),
  );
  const after = { ...before, when };
  return fc.oneof(
    record({ ...before, bonus }),
    record({ ...before, die: oneOf(...DICE), bonus: sometimes(bonus) }),
    record({ ...after, reroll: oneOf(true) }),
    ...(hasResult ? [record({ ...after, result: oneOf("pass", "fail") })] : []),
    ...(hasExtra ? [record({ ...after, result: sometimes(oneOf("pass")), extra: oneOf(1, 2, "margin / 6") })] : []),
  );
}

const ofAnAction = [...IN_ROUNDS, ...DECLARED, ...OF_ACTIONS, ...OF_OTHERS];
const onBlows = (check) => onCheck(check, ofAnAction, { hasExtra: true, amounts: ["other.wounds"] });
const effect = oneOf("withdraw", "recover", "wound");
const afterRound = { after: oneOf("round"), ...common, when: oneOf(...ON_SHEETS, ...IN_ROUNDS, ...DECLARED) };
const roll = { roll: oneOf("focus"), difficulty: oneOf(12, 18, "10 + me.wounds") };

const anywhere = onCheck("any", []);
const inChallenges = [
  onBlows(["attack", "avoid"]),
  onBlows(["damage", "resist"]),
  onBlows(["attack", "avoid", "damage", "resist"]),
  onCheck(["activation", "assist", "treatment"], [...IN_ROUNDS, ...DECLARED]),
  onCheck("order", IN_ROUNDS, { hasResult: false }),
  record({ ...afterRound, do: effect }),
  record({ ...afterRound, ...roll, pass: sometimes(effect), fail: effect }),
];
const inStealth = [onCheck("stealth", OF_OTHERS)];
const inChecks = [onCheck("check", [...IN_ROUNDS, ...OF_OTHERS], { hasExtra: true }), onCheck("assist", IN_ROUNDS)];
const BY_KIND = {
  challenge: inChallenges,
  stealth: inStealth,
  check: inChecks,
  adventure: [...inChallenges, ...inStealth, ...inChecks],
};

const changedFirst = ([first, ...rest], change) => [change(first), ...rest];

export const withHouseRules = (scenarios) =>
  scenarios.chain((written) =>
    fc
      .tuple(
        some(fc.oneof(anywhere, ...BY_KIND[written.kind ?? "challenge"]), 1, 3),
        sometimes(oneOf(2, "all")),
        sometimes(oneOf(0.3, 0.75)),
      )
      .map(([rules, targets, chance]) => {
        const house = Object.fromEntries(rules.map((rule, index) => [`H${index + 1}`, rule]));
        const withRules = { ...written, rules: { ...written.rules, house } };
        if (!written.policies) return withRules;
        const party = changedFirst(written.party, (member) => ({
          ...member,
          attacks: changedFirst(member.attacks, (attack) => ({ ...attack, targets })),
        }));
        const policies = Object.entries(written.policies).map(([name, script]) => [
          name,
          script.rules ? { ...script, rules: changedFirst(script.rules, (rule) => ({ ...rule, chance })) } : script,
        ]);
        return { ...withRules, party, policies: Object.fromEntries(policies) };
      }),
  );
