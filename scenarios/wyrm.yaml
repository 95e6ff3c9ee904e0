name: The wyrm under the mountain
description: An epic fight, with three targets a turn on both sides and the counts set by the designer.
importance: major
rosters: [rosters/veterans.yaml]
policy: { party: leader-first, opponents: coordinated }
successes: 20
failures: 19

party:
  - like: Brenna
    tier: epic
    skills: { melee: 21, evade: 17, endure: 21, focus: 17, insight: 16 }
  - like: Corin
    tier: epic
    skills: { aim: 21, evade: 21, endure: 17, focus: 17, insight: 18 }
  - like: Sister Maud
    tier: epic
    policy: medic
    skills: { melee: 16, religion: 24, heal: 24, evade: 18, endure: 18, focus: 21, insight: 22 }

opponents:
  - name: The Wyrm
    tier: epic
    skills: { melee: 24, breath: 26, evade: 20, endure: 24, focus: 23, insight: 22 }
    attacks:
      - { name: Bite, skill: melee }
      - { name: Fire, skill: breath, damageBonus: 5, ability: { modifiers: { its own lair: -major } }, uses: 2 }
  - name: Broodling
    count: 2
    importance: typical
    tier: paragon
    removeAfter: 3
    skills: { melee: 17, evade: 18, endure: 17, focus: 15, insight: 15 }
    attacks:
      - { name: Claws, skill: melee }
