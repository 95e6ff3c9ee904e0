name: The players roll everything
description: Party members roll to avoid and to resist, so the GM's attacks need no dice.
challenge:
  whoRolls: players
