kind: stealth
name: Lifting a purse
description: The rulebook's Risky Success. A narrow miss gets the purse, and a shout of "Thief!".

party:
  - { name: Johannes, skills: { sneak: 5 } }

opponents:
  - { name: Merchant, skills: { perception: 5 } }

stages:
  - name: The lift
    conceal:
      - { what: hand, risky: true }
