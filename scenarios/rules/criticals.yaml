name: Criticals and fumbles
description: A natural 20 always hits and makes a second wound. A natural 1 always misses.
house:
  Criticals: { check: attack, when: natural >= 20, result: pass, extra: 1 }
  Fumbles: { check: attack, when: natural <= 1, result: fail }
  # Where the players roll everything, they roll to avoid an opponent's blow, so the dice run the other way.
  Criticals against players: { check: avoid, when: natural <= 1, result: fail, extra: 1 }
  Fumbles against players: { check: avoid, when: natural >= 20, result: pass }
