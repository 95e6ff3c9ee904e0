name: Luck
description: Each hero can reroll a missed attack, as often in a scene as their score in luck.
house:
  # For two tokens each, whatever the sheets say, write `uses: 2`. The party rolls its own attacks under both readings.
  Luck: { check: attack, for: party, when: not passed, reroll: true, uses: me.skills.luck }
