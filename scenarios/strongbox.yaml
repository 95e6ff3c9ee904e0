kind: check
name: The locksmith's masterpiece
description: With all night to work, Odo Takes 20. That is not quite enough, so it rests on Corin's help.
rosters: [rosters/heroes.yaml]

skill: locks
difficulty: { against: craft }
modifiers: { makeshift picks: minor }
take: 20
helpers: [Corin]

party:
  - like: Odo
  - { like: Corin, skills: { locks: 2 } }

opponents:
  - { name: Locksmith, skills: { craft: 17 } }
