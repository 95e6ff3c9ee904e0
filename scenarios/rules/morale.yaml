name: Morale
description: Once their side is within 2 wounds of being beaten, each opponent rolls Focus after every round, and flees on a failure.
house:
  Morale: { after: round, for: opponents, when: side.margin <= 2, roll: focus, difficulty: 12, fail: withdraw }
