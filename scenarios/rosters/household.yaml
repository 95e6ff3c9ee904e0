description: Lord Anton and those who serve him.
members:
  - name: Lord Anton
    importance: major
    tier: paragon
    skills: { melee: 11, intimidate: 10, evade: 9, endure: 10, focus: 9, insight: 8, perception: 9 }
    attacks:
      - { name: Claws, skill: melee }
      - { name: Dread gaze, type: mental, skill: intimidate }
  - name: Gaberk
    importance: typical
    skills: { melee: 7, heal: 8, evade: 6, endure: 9, focus: 7, insight: 6, perception: 5 }
    attacks:
      - { name: Axe, skill: melee, damageBonus: 2 }
  - name: Guard
    importance: minor
    removeAfter: 1
    skills: { melee: 4, evade: 3, insight: 1, perception: 2 }
    attacks:
      - { name: Spear, skill: melee }
  - name: Sergeant
    like: Guard
    importance: typical
    removeAfter: 3
    skills: { melee: 12, evade: 10, endure: 11, focus: 9, insight: 9, perception: 4 }
