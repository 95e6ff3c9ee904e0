description: The same four heroes at paragon tier. Each starts from the younger self of the same name.
rosters: [heroes.yaml]
members:
  - like: Brenna
    tier: paragon
    skills: { melee: 16, evade: 12, endure: 16, focus: 12, insight: 11 }
  - like: Corin
    tier: paragon
    skills: { aim: 16, evade: 16, endure: 12, focus: 12, insight: 13 }
    attacks:
      - { name: Bow, skill: aim }
      - { name: Black arrows, skill: aim, damageBonus: 6, uses: 2 }
  - like: Sister Maud
    tier: paragon
    skills: { melee: 11, religion: 21, heal: 19, evade: 13, endure: 13, focus: 16, insight: 17 }
    attacks:
      - { name: Mace, skill: melee }
      - name: Holy fire
        type: mental
        skill: religion
        damageBonus: 4
        ability: { effect: paragon, modifiers: { her order's relic: -major } }
  - like: Odo
    tier: paragon
    skills: { acting: 16, evade: 14, endure: 12, focus: 15, insight: 15 }
