import type { AttackRule, PolicyScript, TargetChoice } from "./script.js";

export const DEFAULT_POLICY = "coordinated";
/** The ways in which a whole table might play, careless ones and sharp. The other built-in policies are roles. */
export const WAYS_TO_PLAY = ["random", "greedy", DEFAULT_POLICY, "tactical"];

const easiestWithoutOverkill = (): TargetChoice => [{ pick: "easiest", only: ["no-overkill"] }, "easiest"];

const attackWithoutOverkill = (): AttackRule => ({
  name: "Attack without overkill",
  do: "attack",
  target: easiestWithoutOverkill(),
});

export const RANDOM_ATTACK: AttackRule = { name: "Attack at random", do: "attack", attack: "random", target: "random" };

export const BUILT_IN_POLICIES: ReadonlyMap<string, PolicyScript> = new Map<string, PolicyScript>([
  [
    "coordinated",
    {
      description: "The side plans together, and attacks the easiest targets without wasting attacks.",
      plansWithSide: true,
      rules: [attackWithoutOverkill()],
    },
  ],
  [
    "greedy",
    {
      description: "A careless table: everyone piles onto the easiest target.",
      rules: [{ name: "Attack the easiest", do: "attack", target: "easiest", furtherTargets: "same" }],
    },
  ],
  ["random", { description: "Any attack, on any target.", rules: [RANDOM_ATTACK] }],
  [
    "tactical",
    {
      description: "A sharp table: treats wounds when nearly beaten, spoils enemy treatments, and avoids overkill.",
      rules: [
        {
          name: "Treat when nearly beaten",
          when: "side.margin <= 2 and not me.targeted",
          do: "treat",
          wound: { pick: "easiest", only: ["untargeted", "not-being-treated"], minChance: 0.5 },
        },
        { name: "Spoil a treatment", do: "attack", target: "treater", furtherTargets: easiestWithoutOverkill() },
        attackWithoutOverkill(),
      ],
    },
  ],
  [
    "focus-fire",
    {
      description: "The side plans together, and keeps hitting whoever is already hurt the most.",
      plansWithSide: true,
      rules: [
        {
          name: "Attack the most wounded",
          do: "attack",
          target: [
            { pick: "most-wounded", only: ["wounded", "no-overkill"] },
            { pick: "easiest", only: ["no-overkill"] },
            "easiest",
          ],
        },
      ],
    },
  ],
  [
    "leader-first",
    {
      description: "Everyone goes for the most important enemy.",
      rules: [{ name: "Attack the leader", do: "attack", target: "most-important", furtherTargets: "same" }],
    },
  ],
  [
    "medic",
    {
      description: "Treats a wound whenever that is likelier to work than an attack, and attacks otherwise.",
      rules: [
        {
          name: "Treat a wound",
          when: "not me.targeted and me.treatChance > me.woundChance",
          do: "treat",
          wound: { pick: "easiest", only: ["untargeted", "not-being-treated"], minChance: 0.25 },
        },
        attackWithoutOverkill(),
      ],
    },
  ],
  [
    "supporter",
    {
      description: "Assists the ally with the best chance of a wound. That ally attacks, as does any helper too many.",
      plansWithSide: true,
      rules: [
        {
          name: "Assist the strongest",
          when: "side.assists < maxHelpers",
          do: "assist",
          ally: { pick: "strongest", only: ["worth-helping"] },
        },
        attackWithoutOverkill(),
      ],
    },
  ],
]);
