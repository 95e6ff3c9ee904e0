kind: check
name: Up the cliff
description: Three good holds before two slips, with two friends on the rope.
rosters: [rosters/heroes.yaml]

skill: athletics
difficulty: difficult
modifiers: { wet rock: minor, climbing irons: -minor }
helpers: [Brenna, Odo]
successes: 3
failures: 2

party:
  - like: Corin
  - like: Brenna
  - like: Odo
