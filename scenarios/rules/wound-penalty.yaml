name: Wound penalty
description: Each wound takes 1 off its bearer's attack and damage checks.
house:
  Wound penalty: { check: [attack, damage], bonus: -me.wounds }
  # Where the players roll everything, a wounded opponent's blows are easier to avoid and to resist.
  Wound penalty of opponents: { check: [avoid, resist], bonus: other.wounds }
