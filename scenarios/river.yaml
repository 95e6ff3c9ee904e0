kind: stealth
name: Over the river by night
description: Two scouts choose the safest way across, and the sentries do the rolling.
rosters: [rosters/heroes.yaml, rosters/household.yaml]
active: observer
policy: safest

party:
  - like: Corin
  - like: Odo

opponents:
  - { like: Guard, count: 3 }
  - like: Sergeant
  - { name: Hound, skills: { perception: 8 } }

stages:
  - name: The crossing
    approaches:
      - name: Wade the ford
        observers: [Hound]
        conceal:
          - { what: splashing, modifiers: { rain: easy } }
      - name: Bluff the bridge
        observers: [Guard, Sergeant]
        conceal:
          - { what: weapons, modifiers: { torchlight: very-hard } }
          - { what: pedlar's story, onlyIfNoticed: true, modifiers: { past curfew: very-hard } }
  - name: The far bank
    chance: 50%
    observers: [Guard]
    choose: random # In the dark, one path looks like the other.
    approaches:
      - { name: Towpath, conceal: [{ what: footsteps }] }
      - { name: Reeds, conceal: [{ what: rustling, modifiers: { dry stalks: hard }, risky: true }] }
