name: Ambush on the north road
description: A casual table under house rules, against hired blades who run when it goes badly.
importance: major
rules: rules/house.yaml
rosters: [rosters/heroes.yaml, rosters/household.yaml]
policies: policies/tables.yaml
policy: { party: casual, opponents: mercenary }
tolerance: { rate: 2%, rounds: 5% }

party:
  - { like: Brenna, policy: champion }
  - like: Corin
  - like: Sister Maud

opponents:
  - name: Captain Rusk
    like: Sergeant
    importance: major
    removeAfter: never
    policy: greedy
    skills: { melee: 13 }
  - { name: Sellsword, like: Sergeant, count: 3 }
