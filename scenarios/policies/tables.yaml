description: Ways in which real tables play, for any scenario to use.
policies:
  casual:
    description: Sensible on the whole, but one declaration in five is made without thinking.
    mistakeChance: 20%
    rules:
      - name: Finish off the hurt
        do: attack
        target: [{ pick: most-wounded, only: [wounded, no-overkill] }, easiest]

  mercenary:
    description: Fights for pay, and leaves once the job looks lost.
    rules:
      - name: Cut and run
        when: me.wounds >= 1 and side.margin <= 4
        do: withdraw
      - { name: Earn the wage, do: attack, target: random }

  champion:
    description: Calls out the enemy's leader before anyone else has spoken.
    declaresEarly: true
    rules:
      - { name: Challenge the leader, do: attack, target: most-important, furtherTargets: same }
