import { describe, expect, it } from "vitest";
import { simulate } from "../../src/engine/simulate.js";
import { expectRate } from "../support/agreement.js";
import { bystander, fighter, scenarioOf } from "../support/scenarios.js";
import { play } from "../support/table.js";

const adventure = (steps, more = {}) => ({ kind: "adventure", party: [fighter("Brenna")], steps, ...more });
const brawl = (name, more = {}) => ({ name, opponents: [fighter("Thug")], successes: 2, failures: 3, ...more });
const wall = (name, more = {}) => ({ name, kind: "check", skill: "melee", difficulty: 15, ...more });
const blows = (ours, theirs) => ({ Brenna: ours ? [10, ours - 5] : [1], Thug: theirs ? [10, theirs - 5] : [1] });
const carriedTo = ({ all }) => all("step").map(({ carried }) => carried.map(({ who, result }) => `${who} ${result}`));

describe("an adventure", () => {
  it("goes on while its steps are passed, and is won after the last", () => {
    const steps = [wall("Wall"), wall("Roof")];
    expect(play(adventure(steps), [{ Brenna: [10] }, { Brenna: [10] }]).outcome).toBe("win");
    expect(play(adventure(steps), [{ Brenna: [9] }]).outcome).toBe("loss");
  });

  it("branches on a step's outcome", () => {
    const bridge = { kind: "stealth", opponents: [bystander("Guard")], stages: [{ conceal: [{ what: "steps" }] }] };
    const steps = [{ name: "Bridge", ...bridge, next: { pass: "Roof", caught: "Cell" } }, wall("Cell"), wall("Roof")];
    const routeOf = (...faces) =>
      play(
        adventure(steps),
        faces.map((face) => ({ Brenna: [face] })),
      )
        .all("step")
        .map(({ name }) => name);
    expect(routeOf(11, 10)).toEqual(["Bridge", "Roof"]);
    expect(routeOf(10, 10, 10)).toEqual(["Bridge", "Cell", "Roof"]);
  });

  it("ends as a draw when a challenge does", () => {
    const steps = [brawl("Inn", { successes: 1, failures: 1 }), wall("Roof")];
    expect(play(adventure(steps), [blows(15, 15)]).outcome).toBe("draw");
  });

  it("carries a winner's lasting injuries into the next challenge, as failures", () => {
    const played = play(adventure([brawl("Inn"), brawl("Alley", { failures: 2 })]), [
      blows(15, 20),
      blows(15, 21),
      blows(0, 15),
    ]);
    expect(carriedTo(played)).toEqual([[], ["Brenna 21"]]);
    expect([played.all("start")[1].failures, played.outcome]).toEqual([1, "loss"]);
  });

  it("carries all of a loser's wounds, and the lasting ones of its own opponents", () => {
    const steps = [{ name: "Inn", successes: 3, failures: 2, next: { loss: "Roof" } }, wall("Roof")];
    const script = [blows(20, 15), blows(21, 16), { Brenna: [10] }];
    const played = play(adventure(steps, { opponents: [fighter("Thug")] }), script);
    expect(carriedTo(played)[1]).toEqual(["Brenna 15", "Brenna 16", "Thug 21"]);
  });

  it("counts a member's wounds only in the challenges that they take part in", () => {
    const party = [fighter("Odo", { wounds: [{ result: 30 }] }), fighter("Brenna")];
    const steps = [brawl("Inn", { who: ["Brenna"], successes: 1 }), wall("Roof")];
    const played = play(adventure(steps, { party }), [blows(15, 0), { Odo: [10] }]);
    expect([played.all("start")[0].failures, carriedTo(played)[1]]).toEqual([0, ["Odo 30"]]);
  });

  it("restores uses and forgets failed abilities between challenges", () => {
    const party = [fighter("Brenna", { attacks: [{ skill: "melee", ability: true, uses: 1 }] })];
    const steps = [brawl("Inn", { next: { timeout: "Alley" } }), brawl("Alley")];
    const { all } = play(adventure(steps, { party, rules: { challenge: { roundLimit: 1 } } }), [
      blows(0, 0),
      blows(0, 0),
    ]);
    expect(all("activate").map(({ roll }) => roll.difficulty)).toEqual([25, 25]);
  });

  it("gives each step luck of its own", async () => {
    const scenario = scenarioOf(adventure([wall("Wall"), wall("Roof"), wall("Spire")]));
    expectRate((await simulate(scenario, { trials: 20_000 })).outcomes.win.rate, 20_000, 0.55 ** 3);
  });
});
