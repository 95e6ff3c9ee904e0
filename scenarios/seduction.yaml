name: A seduction at the masque
description: Odo wants the countess's heart, and she wants his secrets.
importance: major
rosters: [rosters/heroes.yaml]
expect: { winRate: 50%..65%, timeoutRate: 0 }

party:
  - like: Odo
    skills: { dance: 10, charm: 12 }
    attacks:
      - { name: Flattery, type: mental, skill: charm, modifiers: { she has heard it all: minor } }
      - { name: The volta, type: mental, skill: dance, against: dance, damage: charm, uses: 2 }

opponents:
  - name: Countess Isaude
    skills: { charm: 11, dance: 7, focus: 9, insight: 9 }
    attacks:
      - { name: A knowing question, type: mental, skill: charm }
