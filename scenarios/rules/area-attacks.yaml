name: Area attacks
description: "A mage whose blast strikes every enemy. Add this file to a scenario's `rosters`, and field `like: Mage`."
# An area belongs to an attack, so this is a roster and not a ruleset. It plays under both readings of who rolls.
members:
  - name: Mage
    skills: { sorcery: 9, evade: 5, endure: 3, focus: 7, insight: 6 }
    attacks:
      - { name: Blast, skill: sorcery, targets: all, damageBonus: -2, uses: 1 }
      - { name: Three darts, skill: sorcery, targets: 3, modifiers: { split aim: major } }
