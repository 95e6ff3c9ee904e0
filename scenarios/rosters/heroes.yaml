description: Player characters. The scores are examples, since the rulebook gives none.
members:
  - name: Brenna
    skills: { melee: 11, evade: 8, endure: 11, focus: 8, insight: 7, athletics: 7, sneak: 5 }
    attacks:
      - { name: Longsword, skill: melee, damageBonus: 2 }
  - name: Corin
    skills: { aim: 11, evade: 11, endure: 8, focus: 8, insight: 9, athletics: 9, sneak: 10 }
    attacks:
      - { name: Bow, skill: aim }
  - name: Sister Maud
    skills: { melee: 7, persuade: 10, heal: 14, evade: 9, endure: 9, focus: 11, insight: 12, athletics: 3, sneak: 6 }
    attacks:
      - { name: Mace, skill: melee }
      - { name: Rebuke, type: mental, skill: persuade }
  - name: Odo
    skills: { acting: 11, evade: 10, endure: 8, focus: 10, insight: 10, athletics: 4, sneak: 9, locks: 8 }
    attacks:
      - { name: Bluff, type: mental, skill: acting }
