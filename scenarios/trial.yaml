name: The miller's trial
description: A conflict of words. The judge dislikes Odo, and a surprise witness is called in the third round.
importance: major
rosters: [rosters/heroes.yaml]
policy: { party: defence, opponents: coordinated }

policies:
  defence:
    - name: Steady a rattled friend
      when: side.margin <= 3 and me.treatChance >= 40%
      do: treat
      wound: { pick: easiest, only: [untargeted, not-being-treated] }
    - name: Address the bench
      when: round == 1
      do: attack
      target: { named: Judge }
    - { name: Press the weakest point, do: attack, target: [{ pick: easiest, only: [no-overkill] }, easiest] }

party:
  - like: Sister Maud
    attacks:
      - { name: Plea, type: mental, skill: persuade }
      - { name: The parish register, type: mental, skill: persuade, modifiers: { hard proof: -major }, uses: 1 }
  - like: Odo
    attacks:
      - name: Theatrics
        type: mental
        skill: acting
        modifiersAgainst: { Judge: { dislikes you: major } }
  - name: The miller
    importance: typical
    policy: supporter
    skills: { persuade: 5, acting: 4, focus: 8, insight: 8 }
    wounds: [{ type: mental, result: 17 }] # A night in the cells.
    attacks:
      - { name: Protest, type: mental, skill: persuade }
      - { name: His own ledger, type: mental, skill: persuade, damageBonus: 8, modifiers: { hard proof: -major }, uses: 1 }

opponents:
  - name: Prosecutor
    skills: { law: 11, intimidate: 10, focus: 9, insight: 9 }
    attacks:
      - { name: Cross-examination, type: mental, skill: law, damage: intimidate }
  - name: Judge
    importance: typical
    skills: { law: 9, focus: 10, insight: 8 }
    attacks:
      - { name: Reprimand, type: mental, skill: law, uses: 2 }
  - name: Bribed witness
    importance: minor
    joins: 3
    removeAfter: 1
    skills: { acting: 8, insight: 5 }
    attacks:
      - { name: Perjury, type: mental, skill: acting }
