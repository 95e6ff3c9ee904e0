name: Full defence
description: "Somebody who passes is defending, and is 5 harder to hit. A policy defends with `do: pass`."
house:
  Full defence: { check: attack, when: other.passing, bonus: -5 }
  # Where the players roll everything, they add it to their roll to avoid.
  Full defence of players: { check: avoid, when: me.passing, bonus: 5 }
