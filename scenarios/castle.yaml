kind: adventure
name: A night at Lord Anton's castle
description: Over the wall, past the watch and down to the crypt. Any noise on the way means a fight, and wounds to carry.
importance: major
rosters: [rosters/heroes.yaml, rosters/household.yaml]

party:
  - like: Brenna
  - like: Corin
  - like: Sister Maud
  - like: Odo

opponents: # He fights in every step that names no opponents, and keeps his wounds between them.
  - { name: Castellan, like: Sergeant, importance: major, tier: paragon, removeAfter: never, skills: { melee: 14 } }

steps:
  - name: The wall
    kind: check
    who: [Corin, Brenna]
    skill: athletics
    difficulty: average
    pressure: rushed
    helpers: [Brenna]
    next: { loss: Fight at the gate }

  - name: The courtyard
    kind: stealth
    opponents:
      - { like: Guard, count: 2 }
    stages:
      - name: Past the brazier
        conceal:
          - { what: footsteps, modifiers: { howling wind: easy } }
    next: { pass: The crypt, caught: Fight at the gate }

  - name: Fight at the gate
    successes: 5
    failures: 5
    next: { loss: Last stand, draw: Last stand, win: The crypt }

  - name: Last stand
    successes: 7
    failures: 9

  - name: The crypt
    file: crypt.yaml
    failures: 7 # It is a long way back to daylight.
