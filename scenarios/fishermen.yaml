kind: stealth
name: Johannes among the fishermen
description: The rulebook's burglar hides in a crowd. If anyone makes him speak, no roll can save him.

party:
  - { name: Johannes, skills: { sneak: 6 } }

opponents:
  - { name: Guard, count: 2, skills: { perception: 2 } }
  - { name: Captain, skills: { perception: 4 } }

stages:
  - name: Joining the crowd
    conceal:
      - { what: looks, modifiers: { foreigner: 2, wrong clothes: 2 } }
  - name: Questioned
    chance: 25%
    conceal:
      - { what: accent, impossible: true }
