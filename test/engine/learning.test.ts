import { describe, expect, it } from "vitest";
import { Match } from "../../src/engine/challenge/match.js";
import { chanceThat } from "../../src/engine/learning/chance.js";
import { Memo } from "../../src/engine/learning/memo.js";
import { TrialDice } from "../../src/engine/trial-dice.js";
import { dieOf } from "../../src/rules/die.js";
import { State } from "../../src/rules/state.js";
import { upTo } from "../support/agreement.js";
import { loadCase } from "../support/scenarios.js";

/** A memo of `work`, and how many times it has had to run. */
function counted(state, work) {
  const runs = { count: 0 };
  const memo = new Memo(state, () => {
    runs.count++;
    return work();
  });
  return { get: () => memo.get(), runs };
}

describe("a memo", () => {
  it("is keyed on what was read, and not on what was only added to, which it puts back", () => {
    const state = new State();
    const [read, added] = [state.counter(), state.counter()];
    const { get, runs } = counted(state, () => {
      added.add(5);
      return read.value * 2;
    });
    const answers = [0, 1, 0, 1].map((value, index) => {
      [read.stored, added.stored] = [value, index];
      return [get(), added.stored];
    });
    expect(answers).toEqual([
      [0, 0],
      [2, 1],
      [0, 2],
      [2, 3],
    ]);
    expect(runs.count).toBe(2);
  });

  it("tells apart only the values that a threshold can, allowing for what was added first", () => {
    const state = new State();
    const wounds = state.counter();
    const { get, runs } = counted(state, () => {
      wounds.add(1);
      return wounds.isAtLeast(3);
    });
    const answers = upTo(6).map((value) => {
      wounds.stored = value;
      return get();
    });
    expect(answers).toEqual([false, false, true, true, true, true]);
    expect(runs.count).toBe(3);
  });

  it("depends on whatever a memo inside it depends on, even when that one already knows its answer", () => {
    const state = new State();
    const counter = state.counter();
    const inner = counted(state, () => counter.value + 1);
    inner.get();
    const outer = counted(state, () => inner.get() * 10);
    const before = outer.get();
    counter.add(1);
    expect([before, outer.get()]).toEqual([10, 20]);
  });

  it("remembers nothing that read a list", () => {
    const state = new State();
    const list = state.list();
    const { get } = counted(state, () => list.items.length);
    const before = get();
    list.add("wound");
    expect([before, get()]).toEqual([0, 1]);
  });
});

it("finds a chance by trying only as much of a roll as is asked about", () => {
  let paths = 0;
  const chance = chanceThat(new State(), (dice) => {
    paths++;
    const thrown = dice.roll(dieOf("2d6"), 0);
    return thrown.reaches(7) && thrown.ask((natural) => natural % 2 === 0);
  });
  expect(chance).toBeCloseTo((5 + 3 + 1) / 36, 11);
  expect(paths).toBe(3);
});

describe("a challenge", () => {
  it("has nowhere to keep state but its cells", () => {
    const { challenge } = new Match(loadCase("crypt.yaml"));
    const [first] = challenge.everyone;
    for (const holder of [challenge, challenge.tabletop, first.side, first, first.weapons[0]]) {
      expect(() => Object.assign(holder, { hasRerolled: true })).toThrow(TypeError);
    }
  });

  it("is not disturbed by another that is played in the middle of it", () => {
    const [outer, inner] = [0, 1].map(() => new Match(loadCase("crypt-tactical.yaml")));
    const play = ({ challenge, players }, trial, afterPart) => {
      const dice = new TrialDice([1, 2]);
      dice.beginTrial(trial);
      challenge.begin();
      return [challenge.playOut(dice, players, afterPart), challenge.everyone.map(({ wounds }) => wounds.value)];
    };
    for (const trial of upTo(20)) expect(play(outer, trial, () => play(inner, trial + 1))).toEqual(play(outer, trial));
  });
});
