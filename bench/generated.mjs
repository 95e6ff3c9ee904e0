// Ordinary-looking challenges from a seed, using only what plain.mjs can also play.
import seedrandom from "seedrandom";

const SKILLS = ["melee", "aim", "persuade", "evade", "endure", "focus", "insight", "heal"];
const TIERS = ["heroic", "heroic", "heroic", "paragon", "paragon", "epic"];

/** `policies` are shared out among the members at random. */
export function generateChallenge(seed, policies) {
  const random = seedrandom(`challenge ${seed}`);
  const between = (low, high) => low + Math.floor(random() * (high - low + 1));
  const oneOf = (items) => items[between(0, items.length - 1)];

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
  const several = (count, make) => Array.from({ length: count }, (_, index) => make(index + 1));

  return {
    name: `Generated ${seed}`,
    party: several(between(2, 6), (n) => notable(`Hero ${n}`)),
    opponents: [
      ...several(between(1, 3), (n) => notable(`Villain ${n}`)),
      ...several(between(0, 2), (n) =>
        member(`Band ${n}`, between(3, 5), { importance: "minor", count: between(2, 5), removeAfter: 1 }),
      ),
    ],
  };
}
