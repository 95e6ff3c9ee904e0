name: Regeneration
description: After each round, anybody with a score in regeneration rolls it to shake off their oldest wound.
house:
  Regeneration:
    after: round
    when: me.skills.regeneration > 0 and me.wounds > 0
    roll: regeneration
    difficulty: average
    pass: recover
