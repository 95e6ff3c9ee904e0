import { expect, it } from "vitest";
import { trace } from "../../src/engine/trace.js";
import { narrate } from "../../src/report/narrate.js";
import { renderNarration } from "../../src/report/render/terminal.js";
import { listFiles, loadScenario } from "../../src/scenario/disk.js";

const roll = (who, skill, die, score, difficulty, bonus = 0) => ({
  who,
  skill,
  roll: die,
  score,
  bonus,
  difficulty,
  passed: die + score + bonus >= difficulty,
});
const told = (events, kind = "challenge") =>
  narrate({ format: 1, kind, name: "Duel", seed: "s", trial: 7, outcome: "win", rounds: 1, events });
const strike = { type: "strike", who: "Anton", attack: "Claws", target: "Odo", cannotResist: false };

it("tells a round: the order, the rule behind each choice, every die and the tallies", () => {
  const lines = told([
    { type: "start", needed: { successes: 2, failures: 3 }, successes: 0, failures: 1 },
    { type: "round", round: 1 },
    {
      type: "declare",
      who: "Anton",
      order: { skill: "insight", roll: 4, score: -1, early: true },
      declaration: { action: "attack", attack: "Claws", targets: ["Odo", "Odo"] },
      policy: "greedy",
      rule: "Go",
    },
    {
      ...strike,
      hit: roll("Anton", "melee", 9, 11, 20),
      damage: roll("Anton", "melee", 6, 11, 18, 2),
      result: "wound",
      wound: { type: "physical", result: 19 },
    },
    { type: "tally", successes: 0, failures: 2 },
  ]);
  expect(renderNarration(lines)).toBe(`Duel: trial 7, seed s
Outcome: a win after 1 round.
The party needs 2 successes before 3 failures. Earlier wounds make it 0 of 2 successes, 1 of 3
    failures.

Round 1
  Declarations, in order:
  Anton (early, 4 - 1 insight = 3) will attack Odo twice with Claws. [greedy: Go]
  All at once:
  Anton attacks Odo with Claws: 9 + 11 melee = 20 against 20, a hit.
    Damage: 6 + 11 melee + 2 bonus = 19 against 18. Odo takes a physical wound (19).
  Now 0 of 2 successes, 2 of 3 failures.

Outcome
  A win after 1 round.
`);
});

it("tells a passed roll to avoid as a miss, where players roll", () => {
  const [, , line] = told([
    { ...strike, hit: roll("Odo", "evade", 15, 10, 21), damage: null, result: "miss", wound: null },
  ]);
  expect(line.text).toBe(
    "Anton attacks Odo with Claws, and Odo rolls to avoid it: 15 + 10 evade = 25 against 21, a miss.",
  );
});

it("tells an observer's passed roll as being noticed", () => {
  const conceal = { type: "conceal", who: "Alcuin", what: "footsteps", cover: false, result: "failed" };
  const [, , line] = told([{ ...conceal, roll: roll("Guard", "perception", 14, 4, 16) }], "stealth");
  expect(line.text).toBe("Alcuin conceals footsteps: Guard rolls 14 + 4 perception = 18 against 16. Noticed.");
});

it("shows every die of real trials of every kind", async () => {
  const files = listFiles(["scenarios"]).filter((file) => /^scenarios.[\w-]+\.yaml$/.test(file));
  expect(files.length).toBeGreaterThan(4);
  for (const file of files) {
    const trial = await trace(loadScenario(file).scenario, 1);
    const text = narrate(trial)
      .map((line) => line.text)
      .join("\n");
    const dice = trial.events.flatMap((event) => [event.order, event.roll, event.hit, event.damage]).filter(Boolean);
    expect(text.match(/ = -?\d+/g) ?? [], file).toHaveLength(dice.length);
    expect(text).not.toMatch(/undefined|NaN/);
  }
});
