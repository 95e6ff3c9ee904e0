name: Advantage
description: An attack on somebody who is busy treating or assisting, or any attack by the party in round 1, takes the better of two dice.
house:
  Ambush: { check: attack, for: party, when: round <= 1, die: 2d20kh1 }
  Opening: { check: attack, when: other.treating or other.assisting, die: 2d20kh1 }
  # Where the players roll everything, an opponent's advantage is the player's worse die.
  Opening against players: { check: avoid, when: me.treating or me.assisting, die: 2d20kl1 }
