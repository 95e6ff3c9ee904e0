// Ordinary-looking scenarios from a seed.
import seedrandom from "seedrandom";

const SKILLS = ["melee", "aim", "persuade", "evade", "endure", "focus", "insight", "heal"];
const TIERS = ["heroic", "heroic", "heroic", "paragon", "paragon", "epic"];

const several = (count, make) => Array.from({ length: count }, (_, index) => make(index + 1));

function luckOf(seed) {
  const random = seedrandom(seed);
  const between = (low, high) => low + Math.floor(random() * (high - low + 1));
  return { random, between, oneOf: (items) => items[between(0, items.length - 1)] };
}

/** Only what plain.mjs can also play. `policies` are shared out at random, and `scale` multiplies the members. */
export function generateChallenge(seed, policies, scale = 1) {
  const { random, between, oneOf } = luckOf(`challenge ${seed}`);
  const member = (name, level, more) => {
    const skills = Object.fromEntries(SKILLS.map((skill) => [skill, level + between(-3, 3)]));
    const attacks = [{ name: "Weapon", skill: oneOf(["melee", "aim"]), damageBonus: between(0, 2) }];
    if (random() < 0.4) attacks.push({ name: "Words", skill: "persuade", type: "mental" });
    if (level > 5 && random() < 0.2) {
      skills.magic = between(14, 20);
      attacks.push({ name: "Spell", skill: "magic", type: "mental", ability: true });
    }
    return { name, skills, attacks, policy: oneOf(policies), ...more };
  };
  const notable = (name) =>
    member(name, between(7, 11), {
      importance: oneOf(["typical", "major"]),
      tier: oneOf(TIERS),
      ...(random() < 0.25 && { removeAfter: between(2, 4) }),
    });

  return {
    name: `Generated ${seed}`,
    party: several(scale * between(2, 6), (n) => notable(`Hero ${n}`)),
    opponents: [
      ...several(scale * between(1, 3), (n) => notable(`Villain ${n}`)),
      ...several(scale * between(0, 2), (n) =>
        member(`Band ${n}`, between(3, 5), { importance: "minor", count: between(2, 5), removeAfter: 1 }),
      ),
    ],
  };
}

function generateStealth(seed, scale) {
  const { random, between, oneOf } = luckOf(`stealth ${seed}`);
  const opponents = several(2 * scale, (n) => ({ name: `Guard ${n}`, skills: { perception: between(2, 8) } }));
  const approach = () => ({
    observers: [oneOf(opponents).name],
    conceal: [
      { what: oneOf(["footsteps", "lantern", "armour"]), modifiers: { light: between(-3, 3) }, risky: random() < 0.2 },
      ...(random() < 0.5 ? [{ what: "disguise", onlyIfNoticed: true }] : []),
    ],
  });
  const stage = (n) => ({
    name: `Stage ${n}`,
    chance: oneOf([1, 1, 0.5]),
    ...(n % 3 === 0 ? { approaches: several(2, (way) => ({ name: `Way ${way}`, ...approach() })) } : approach()),
  });
  const party = several(1 + scale, (n) => ({ name: `Hero ${n}`, skills: { sneak: between(11, 14) + scale } }));
  return { kind: "stealth", name: `Generated ${seed}`, party, opponents, stages: several(3 * scale, stage) };
}

function generateCheck(seed, scale) {
  const { between } = luckOf(`check ${seed}`);
  const party = several(1 + scale, (n) => ({ name: `Hero ${n}`, skills: { athletics: between(4, 9) } }));
  return {
    kind: "check",
    name: `Generated ${seed}`,
    party,
    skill: "athletics",
    difficulty: between(17, 21),
    helpers: party.slice(1).map(({ name }) => name),
    successes: scale * between(3, 5),
    failures: scale * between(2, 4),
  };
}

/** It goes on whatever happens, so every step is played. */
function generateAdventure(seed, scale) {
  const step = (n) => {
    const name = `Step ${n}`;
    const onward = n === 3 * scale ? "win" : `Step ${n + 1}`;
    if (n % 3 === 0)
      return {
        name,
        opponents: generateChallenge(`${seed} ${n}`, ["coordinated"]).opponents,
        next: { loss: onward, draw: onward },
      };
    const {
      party: _party,
      helpers: _helpers,
      ...scene
    } = (n % 3 === 1 ? generateCheck : generateStealth)(`${seed} ${n}`, 1);
    return { ...scene, name, next: { [scene.kind === "check" ? "loss" : "caught"]: onward } };
  };
  const { name, party } = generateChallenge(seed, ["coordinated", "tactical"]);
  for (const { skills } of party) Object.assign(skills, { sneak: skills.evade + 3, athletics: skills.endure });
  return { kind: "adventure", name, party, steps: several(3 * scale, step) };
}

const KINDS = {
  challenge: [
    (seed, scale) => generateChallenge(seed, ["coordinated", "greedy", "tactical"], scale),
    "party.0.skills.melee",
  ],
  stealth: [generateStealth, "party.0.skills.sneak"],
  check: [generateCheck, "party.0.skills.athletics"],
  adventure: [generateAdventure, "party.0.skills.melee"],
};

/** Set BENCH_SEED for other scenarios than the usual. */
export const SEED = process.env.BENCH_SEED ?? "bench";

/** A small and a large scenario of each kind, each with the path of a skill that bears on it. */
export const EVERY_KIND = Object.entries(KINDS).flatMap(([kind, [generate, path]]) =>
  Object.entries({ small: 1, large: 8 }).map(([size, scale]) => ({
    label: `${size} ${kind}`,
    written: generate(SEED, scale),
    path,
  })),
);
