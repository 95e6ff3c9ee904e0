import type { Kind } from "../rules/setups.js";

const challenge = `name: Bandits at the ford
# A race: the party needs so many wounds on the opponents before it takes so many itself.
importance: typical # minor, typical or major: that of every member who states none.

# Both counts come from the members' importance and tier. To set your own, remove the #:
#successes: 5
#failures: 5

# How each side plays. \`potestas policies\` lists the choices.
policy: { party: coordinated, opponents: coordinated }

party:
  - name: Brenna
    # Skills are free names, and one that is missing scores 0. Evade avoids a physical attack
    # and Endure resists it; Insight and Focus do the same for a mental one.
    skills: { melee: 8, evade: 5, endure: 7, insight: 3, focus: 4 }
    attacks:
      - { name: Sword, skill: melee, damageBonus: 2 }
  - name: Corin
    skills: { archery: 8, evade: 7, endure: 4, insight: 6, focus: 3, heal: 5 }
    attacks:
      # A modifier is your own label and a size. Positive is harder: minor is +2, major +5.
      - { name: Bow, skill: archery, modifiers: { river mist: minor } }

opponents:
  - name: Bandit chief
    importance: major
    tier: heroic # A paragon attacks two targets a round, and an epic three.
    skills: { melee: 9, intimidate: 7, evade: 7, endure: 7, insight: 4, focus: 5 }
    attacks:
      - { name: Axe, skill: melee }
      - { name: Threats, skill: intimidate, type: mental }
  - name: Bandit
    count: 2
    importance: minor # A minor opponent cannot resist: any hit wounds.
    removeAfter: 1 # Out of the fight after one wound.
    skills: { melee: 5, evade: 4 }
    attacks:
      - { name: Club, skill: melee }

# House rules go here, or in a file that several scenarios share. To try this one, remove the #:
#rules: { challenge: { whoRolls: players } }
`;

const stealth = `kind: stealth
name: Into the granary
# Each thing to conceal is one roll of Sneak against the best observer's Perception.

party:
  - { name: Odo, skills: { sneak: 7 } }

opponents:
  - { name: Watchman, skills: { perception: 3 } }
  - { name: Dog, skills: { perception: 6 } }

stages:
  - name: The yard
    observers: [Watchman] # All the opponents, if left out.
    conceal:
      # A modifier is your own label and a size: very-easy, easy, average, hard, very-hard or a number.
      - { what: footsteps, modifiers: { rain: easy } }
      # A cover is rolled only by someone who has been noticed. Without one, they are caught.
      - { what: disguise, onlyIfNoticed: true }
  - name: The door
    chance: 50% # The dog is awake half the time.
    observers: [Dog]
    conceal:
      - { what: scent, risky: true } # A narrow miss is a Risky Success.
`;

const check = `kind: check
name: Picking the lock

party: # The first member acts.
  - { name: Odo, skills: { lockpicking: 7 } }
  - { name: Corin, skills: { lockpicking: 2 } }

skill: lockpicking
# A number, very-easy, easy, average, difficult or very-difficult.
difficulty: average
# A modifier is your own label and a size. Positive is harder: minor is +2, major +5.
modifiers: { poor light: minor }
helpers: [Corin] # Each makes an easy check, and a pass gives +2.

# Attempts go on until one of these is reached. Both are 1 if left out.
successes: 3
failures: 2

#take: 10 # In place of the die. Take 20 takes twenty times as long.
`;

const adventure = `kind: adventure
name: The toll tower
# One party plays the steps in order, and carries its wounds from each to the next.

party:
  - name: Brenna
    skills: { melee: 8, athletics: 7, sneak: 3, evade: 5, endure: 7 }
    attacks: [{ name: Sword, skill: melee }]
  - name: Odo
    skills: { melee: 5, athletics: 4, sneak: 8, evade: 7, endure: 4, heal: 4 }
    attacks: [{ name: Knife, skill: melee }]

steps:
  - name: The wall
    kind: check
    skill: athletics
    difficulty: average
    helpers: [Odo]
    # Where each outcome leads: a step, win or loss. By default a pass goes on and a failure loses.
    next: { loss: The guardroom }

  - name: The stair
    kind: stealth
    opponents: [{ name: Sentry, skills: { perception: 2 } }]
    stages:
      - conceal: [{ what: footsteps }]
    next: { pass: win, caught: The guardroom }

  - name: The guardroom # With no kind, a step is a challenge.
    opponents:
      - name: Guard
        count: 2
        skills: { melee: 5, evade: 4, endure: 4 }
        attacks: [{ name: Spear, skill: melee }]
`;

export const STARTERS: Record<Kind, string> = { challenge, stealth, check, adventure };

/** What `init` writes and `run` plays when no file is named. */
export const STARTER_FILE = "scenario.yaml";
