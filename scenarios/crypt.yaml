name: Lord Anton's crypt
description: The rulebook's worked example. The vampire, his servant and two guards take 6 + 2 + 0 + 1 = 9 successes.
importance: major
rosters: [rosters/heroes.yaml, rosters/household.yaml]
expect: { winRate: 90%.., medianRounds: { max: 6 }, timeoutRate: 0 }

party:
  - like: Brenna
  - like: Corin
  - like: Sister Maud
  - like: Odo

opponents:
  - like: Lord Anton
  - like: Gaberk
  - { like: Guard, count: 2 }
