// Small scenarios, as a file would hold them, that between them use every feature and every reading.
import * as fc from "fast-check";
import * as words from "../../src/policy/script.js";
import { READINGS } from "../../src/rules/ruleset.js";
import { runs } from "./runs.js";

export const between = (min, max) => fc.noBias(fc.integer({ min, max }));
export const oneOf = (...values) => fc.noBias(fc.constantFrom(...values));
export const some = (item, minLength, maxLength) => fc.noBias(fc.array(item, { minLength, maxLength }));
/** Present about once in `rarity` times. */
export const sometimes = (value, rarity = 3) =>
  fc.oneof({ arbitrary: fc.constant(undefined), weight: rarity - 1 }, { arbitrary: value, weight: 1 });
export const record = (model) => fc.record(model).map((value) => JSON.parse(JSON.stringify(value)));
const named = (prefix) => (list) => list.map((entry, index) => ({ name: `${prefix}${index + 1}`, ...entry }));

/** Runs an asynchronous property on the same scenarios every time. */
export const forAll = (arbitrary, numRuns, holds) =>
  fc.assert(fc.property(arbitrary, holds), { ...runs(numRuns), endOnFailure: true });

/** What only a sampled policy may look at: the order of declaring, and the totals of wounds. */
const ORDER_AND_TOTALS = [
  "me.targeted",
  "not me.targeted and side.margin <= 3",
  "me.timesTargeted >= 2",
  "me.treatChance > 30%",
  "enemy.attacks > 0",
  "enemy.treatments + enemy.assists > 0",
];
const OWN_DECLARATIONS = ["me.helpers > 0", "side.attacks >= 1", "side.assists + side.treatments == 0"];
const COUNTS = ["side.margin <= 2", "enemy.margin > 1", "side.count > enemy.count"];
const STATE = [
  "round == 2",
  "round % 2 == 1",
  "successes > failures",
  "me.wounds >= 1",
  "me.margin == 1",
  "me.woundChance < 25%",
  "me.woundChance < side.bestWoundChance",
  "enemy.bestWoundChance > 0.3",
  "side.wounds > 1 or enemy.wounds == 1",
  "side.present > enemy.present",
];

function script({ allies, enemies, plans, solvable, ignoresCounts }) {
  const hearsEnemy = !plans && !solvable;
  const hearsSide = plans || !solvable;
  const heard = (list, ofEnemy, ofSide) =>
    list.filter((word) => (hearsEnemy || !ofEnemy.includes(word)) && (hearsSide || !ofSide.includes(word)));
  const choice = (picks, filters, name, more = {}) =>
    some(
      record({
        pick: oneOf(...picks),
        named: sometimes(oneOf(name), 6),
        only: filters.length > 0 ? sometimes(fc.subarray(filters, { minLength: 1, maxLength: 1 }), 2) : oneOf([]),
        ...more,
      }),
      1,
      2,
    );
  const target = choice(
    heard(words.TARGET_PICKS, ["treater"], []),
    heard(words.TARGET_FILTERS, [], ["untargeted", "no-overkill"]),
    `${enemies}1`,
  );
  const conditions = [
    ...STATE,
    ...(hearsSide ? OWN_DECLARATIONS : []),
    ...(hearsEnemy ? ORDER_AND_TOTALS : []),
    ...COUNTS,
  ].filter((text) => !ignoresCounts || !/(side|enemy)\.(margin|count)/.test(text));
  const when = oneOf(...conditions);
  const attack = record({
    when: sometimes(when, 2),
    do: oneOf("attack"),
    attack: oneOf("best", "random", { named: "A1" }, { type: "mental" }, { type: "physical" }),
    target,
    furtherTargets: sometimes(fc.oneof(target, oneOf("same"))),
  });
  const assist = record({
    when,
    do: oneOf("assist"),
    ally: choice(
      heard(words.ALLY_PICKS, [], ["treater"]),
      heard(words.ALLY_FILTERS, ["untargeted"], ["needs-help", "attacking", "worth-helping"]),
      `${allies}1`,
    ),
  });
  const treat = record({
    when: sometimes(when, 2),
    do: oneOf("treat"),
    wound: choice(words.WOUND_PICKS, heard(words.WOUND_FILTERS, ["untargeted"], []), `${allies}1`, {
      minChance: sometimes(oneOf(0.25, 0.5)),
    }),
  });
  const rest = record({ when, do: oneOf("withdraw", "pass") });
  return record({
    plansWithSide: oneOf(plans),
    declaresEarly: sometimes(oneOf(true), 4),
    mistakeChance: sometimes(oneOf(0.1, 0.5), 4),
    rules: some(fc.oneof(attack, attack, assist, rest, ...(solvable ? [] : [treat])), 1, 3).map((rules) => [
      ...rules,
      { do: "attack" },
    ]),
  });
}

const SKILLS = ["melee", "persuade", "evade", "endure", "focus", "insight", "heal", "sneak", "perception"];
const skills = record({ ...Object.fromEntries(SKILLS.map((skill) => [skill, between(2, 11)])), magic: between(8, 22) });
const type = oneOf("physical", "mental");
const modifiers = record({ footing: between(-4, 4) });

function member({ enemies, policies, plain, minors = true, groups = 3 }) {
  const beyondPlain = (model) => (plain ? {} : model);
  const attack = fc
    .tuple(
      oneOf({ skill: "melee" }, { skill: "melee" }, { skill: "persuade" }, { skill: "magic", ability: true }),
      record({
        type,
        against: sometimes(oneOf("focus"), 6),
        damage: sometimes(oneOf("endure"), 6),
        damageBonus: sometimes(between(-2, 8)),
        modifiers: sometimes(modifiers),
        ...beyondPlain({
          uses: sometimes(between(1, 2), 5),
          modifiersAgainst: sometimes(record({ [`${enemies}1`]: modifiers }), 5),
        }),
      }),
    )
    .map(([kind, rest]) => ({ ...kind, ...rest }));
  return record({
    count: sometimes(between(2, groups), 4),
    importance: oneOf("typical", "major", ...(minors ? ["minor"] : [])),
    tier: oneOf("heroic", "heroic", "heroic", "paragon", "epic"),
    skills,
    attacks: some(attack, 1, 2).map(named("A")),
    policy: sometimes(policies, 2),
    removeAfter: sometimes(between(1, 3), 2),
    wounds: sometimes(some(record({ type, result: between(8, 34) }), 1, 1), 5),
    ...beyondPlain({ joins: sometimes(between(2, 4), 5) }),
  });
}

/** The first member is there from the start. An epic member's abilities have paragon effects. */
const side = (prefix, options, most) =>
  some(member(options), 1, most)
    .map(named(prefix))
    .map((members) =>
      members.map(({ joins, ...one }, place) => ({
        ...one,
        ...(place > 0 && joins && { joins }),
        attacks: one.attacks.map((attack) =>
          attack.ability && one.tier === "epic" && !options.plain
            ? { ...attack, ability: { effect: "paragon" } }
            : attack,
        ),
      })),
    );

const reading = (name) => sometimes(oneOf(...READINGS[name]), 2);
const checkRules = record({
  die: sometimes(oneOf("2d10", "3d6", "d12"), 4),
  helpers: sometimes(record({ max: oneOf(0, 1, 1, 2), bonus: between(1, 4) })),
});
const stealthRules = record({
  die: sometimes(oneOf("d20", "3d6")),
  base: between(6, 11),
  riskyMargin: sometimes(between(0, 4)),
});
const rules = record({
  checks: checkRules,
  stealth: stealthRules,
  counts: record({ places: reading("places"), tierAppliesTo: reading("tierAppliesTo"), rankBy: reading("rankBy") }),
  challenge: record({
    whoRolls: reading("whoRolls"),
    simultaneous: reading("simultaneous"),
    overkill: reading("overkill"),
    minorsCannotResist: reading("minorsCannotResist"),
    aftermathAssist: sometimes(oneOf(true)),
    roundLimit: oneOf(3, 8, 15, 15),
    ability: sometimes(record({ perFailure: oneOf(-1, 0, 2) }), 6),
  }),
});

const BUILT_IN = ["coordinated", "greedy", "random", "focus-fire", "leader-first", "supporter"];

/** These pay no heed to what allies declare, so they crowd onto one wound or one ally. */
const HEEDLESS = {
  nurse: oneOf([{ do: "treat" }, { do: "attack" }]),
  squire: oneOf([{ do: "assist", ally: { only: "attacking" } }, { do: "attack" }]),
};

function policiesFor(allies, enemies, { solvable = false, ignoresCounts = false }) {
  const own = [`${allies} plans`, `${allies} acts`];
  const scripts = own.map((name, index) => [name, script({ allies, enemies, plans: !index, solvable, ignoresCounts })]);
  const reacting = solvable ? [] : ["medic", "nurse", "squire", ...(ignoresCounts ? [] : ["tactical", "tactical"])];
  return { scripts: Object.fromEntries(scripts), names: oneOf(...own, ...own, ...own, ...BUILT_IN, ...reacting) };
}

/** `solvable` keeps to policies that exact solving covers, and `ignoresCounts` to those that suit a one-pass grid. */
export function challenges(options = {}) {
  const [ours, theirs] = [policiesFor("P", "O", options), policiesFor("O", "P", options)];
  const [most, groups] = options.solvable ? [2, 2] : [3, 3];
  const count = options.solvable || options.ignoresCounts ? between(2, 5) : fc.oneof(between(2, 7), oneOf("derived"));
  return record({
    party: side("P", { enemies: "O", policies: ours.names, groups }, most),
    opponents: side("O", { enemies: "P", policies: theirs.names, groups }, most),
    policy: record({ party: ours.names, opponents: theirs.names }),
    policies: record({ ...ours.scripts, ...theirs.scripts, ...HEEDLESS }),
    successes: count,
    failures: count,
    rules,
  });
}

/** The opponents are the party under other names, with readings that favour neither. */
export const mirroredChallenges = challenges().map((written) => {
  const mirror = (part) =>
    JSON.parse(
      JSON.stringify(part)
        .replace(/"([PO])(?=[\d ])/g, (_, side) => (side === "P" ? '"O' : '"P'))
        .replaceAll("successes > failures", "failures > successes"),
    );
  const ours = Object.fromEntries(Object.entries(written.policies).filter(([name]) => !name.startsWith("O")));
  const fair = { whoRolls: "attacker", simultaneous: "draw", minorsCannotResist: "everyone" };
  return {
    ...written,
    opponents: mirror(written.party),
    policy: { party: written.policy.party, opponents: mirror(written.policy.party) },
    policies: { ...ours, ...mirror(ours) },
    successes: written.failures,
    rules: { ...written.rules, challenge: { ...written.rules.challenge, ...fair } },
  };
});

const plainPolicies = oneOf("coordinated", "greedy", "random", "tactical", "tactical");

/** Only what bench/plain.mjs can play. */
export const plainChallenges = record({
  party: side("P", { policies: plainPolicies, plain: true }, 3),
  opponents: side("O", { policies: plainPolicies, plain: true }, 3),
  policy: record({ party: plainPolicies, opponents: plainPolicies }),
  successes: sometimes(between(3, 6), 2),
  failures: sometimes(between(3, 6), 2),
  rules: record({
    challenge: record({ whoRolls: reading("whoRolls"), overkill: reading("overkill"), roundLimit: oneOf(5, 12) }),
  }),
});

const people = (prefix, least, most) =>
  some(record({ skills, count: sometimes(between(2, 2), 5) }), least, most).map(named(prefix));

const thing = fc
  .tuple(
    oneOf({}, {}, { risky: true }, { onlyIfNoticed: true }, { onlyIfNoticed: true }),
    record({
      what: oneOf("steps", "looks", "story"),
      modifiers: sometimes(record({ light: oneOf("very-easy", "easy", 1) })),
      impossible: sometimes(oneOf(true), 12),
    }),
  )
  .map(([kind, rest]) => ({ ...kind, ...rest }));
const watched = {
  observers: sometimes(oneOf(["O1"], ["O2"], ["O1", "O2"], []), 2),
  conceal: fc.uniqueArray(thing, { minLength: 1, maxLength: 3, selector: ({ what }) => what }),
};
const chance = sometimes(oneOf(0, 0.25, 0.5, 0.9));
const sneaking = {
  kind: oneOf("stealth"),
  active: oneOf("sneaker", "observer"),
  stages: some(
    fc.oneof(
      record({ chance, ...watched }),
      record({
        chance,
        approaches: some(record(watched), 2, 3).map(named("Way ")),
        choose: oneOf("safest", "random", "Way 2"),
      }),
    ),
    1,
    4,
  ),
};

export const stealths = record({ ...sneaking, party: people("P", 1, 2), opponents: people("O", 2, 3), rules });

const checking = {
  kind: oneOf("check"),
  skill: oneOf("heal"),
  difficulty: fc.oneof(between(8, 24), oneOf("easy", "difficult", { against: "focus" })),
  modifiers: sometimes(record({ tools: oneOf("minor", "-major", 1) })),
  take: sometimes(oneOf(10, 20), 4),
  successes: between(1, 5),
  failures: between(1, 4),
};

export const checks = record({ ...checking, party: people("P", 1, 6), opponents: people("O", 1, 2), rules }).map(
  (written) => ({ ...written, helpers: written.party.slice(1).map(({ name }) => name) }),
);

/** A failed step may lead on, so that wounds from lost fights are carried too. */
export const adventuresOf = (casts, mostSteps) =>
  fc
    .tuple(
      casts,
      some(
        fc.tuple(
          fc.oneof(
            record({ successes: between(2, 6), failures: between(2, 8), who: sometimes(oneOf(["P1"]), 6) }),
            record({ successes: between(2, 6), failures: between(2, 8) }),
            record(checking),
            record(sneaking),
          ),
          oneOf(true, true, false),
        ),
        2,
        mostSteps,
      ),
    )
    .map(([{ successes: _s, failures: _f, ...cast }, steps]) => ({
      ...cast,
      kind: "adventure",
      opponents: cast.opponents.length > 1 ? cast.opponents : [...cast.opponents, { ...cast.opponents[0], name: "O2" }],
      steps: steps.map(([step, leadsOn], index) => ({
        ...step,
        ...(leadsOn && index + 1 < steps.length && { next: { fail: `Step ${index + 2}` } }),
      })),
    }));

export const EVERY_KIND = {
  challenge: challenges(),
  stealth: stealths,
  check: checks,
  adventure: adventuresOf(challenges(), 4),
};
