kind: stealth
name: Alcuin crosses the bridge
description: The rulebook's false monk. His disguise is tested only once his footsteps have drawn an eye.

party:
  - { name: Alcuin, skills: { sneak: 5 } }

opponents:
  - { name: Guard, skills: { perception: 4 } }
  - { name: Sergeant, skills: { perception: 7 } }

stages:
  - name: Approach
    observers: [Guard]
    conceal: &quiet-monk
      - { what: footsteps }
      - { what: disguise, onlyIfNoticed: true, modifiers: { hooded habit: easy } }
  - name: Midspan # Nothing has changed, so the rolls that passed still stand.
    observers: [Guard]
    conceal: *quiet-monk
  - name: The sergeant arrives # Sharper eyes call for new rolls.
    observers: [Guard, Sergeant]
    conceal: *quiet-monk
