name: Armour
description: A score in armour is taken off the physical damage checks made against its wearer.
house:
  Armour: { check: damage, when: physical, bonus: -other.skills.armour }
  # Where the players roll everything, they add it to their roll to resist.
  Armour of players: { check: resist, when: physical, bonus: me.skills.armour }
