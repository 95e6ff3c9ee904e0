name: Holding the gatehouse
description: A paragon fight. Everyone of rank strikes twice, and a second wave arrives in the third round.
importance: major
rosters: [rosters/veterans.yaml]
policy: { party: tactical, opponents: focus-fire }
failures: 16 # The gate will not hold for as long as the heroes would.

party:
  - like: Brenna
  - like: Corin
  - like: Sister Maud
  - like: Odo

opponents:
  - name: Warlord
    tier: paragon
    skills: { melee: 19, intimidate: 17, evade: 15, endure: 18, focus: 16, insight: 15 }
    attacks:
      - { name: Maul, skill: melee, damageBonus: 2 }
      - { name: War cry, type: mental, skill: intimidate, ability: true }
  - name: Ogre
    count: 3
    importance: typical
    tier: paragon
    removeAfter: 4
    skills: { melee: 15, evade: 12, endure: 18, focus: 13, insight: 12 }
    attacks:
      - { name: Club, skill: melee }
  - name: Bonesetter
    importance: typical
    policy: medic
    skills: { melee: 8, heal: 20, evade: 16, endure: 14, focus: 16, insight: 10 }
    attacks:
      - { name: Knife, skill: melee }
  - &raider
    name: Raider
    count: 2
    importance: minor
    removeAfter: 1
    skills: { melee: 11, evade: 10, insight: 8 }
    attacks:
      - { name: Hatchet, skill: melee }
  - { <<: *raider, name: Latecomer, count: 4, joins: 3 }
