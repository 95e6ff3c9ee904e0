name: House rules
description: An example of a table's own rules. Try them on any scenario with --rules.
extends: players-roll.yaml
checks:
  die: 2d10 # A bell curve, so skill matters more than luck.
counts:
  importance: { major: 3.5 }
challenge:
  simultaneous: party
  aftermathAssist: true
