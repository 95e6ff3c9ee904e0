import { expect, it } from "vitest";
import { solvableMatch, Transitions } from "../../src/engine/challenge/transitions.js";
import { Budget } from "../../src/engine/exact/budget.js";
import { solveRace } from "../../src/engine/exact/race.js";
import { fighter, scenarioOf } from "../support/scenarios.js";

function solved(scenario, reseatsTwins) {
  const budget = new Budget();
  const graph = new Transitions(solvableMatch(scenario), budget, { reseatsTwins });
  return graph.explore(() => {
    const [endings, visited] = [{}, new Set()];
    solveRace(graph, graph.start(), budget, {
      pass: ({ arrangement }) => visited.add(arrangement),
      end({ round, successes, failures }, outcome, chance) {
        const key = `${outcome} ${Math.min(round, 8)} ${successes} ${failures}`;
        endings[key] = (endings[key] ?? 0) + chance;
      },
    });
    return { endings, visited: visited.size };
  });
}

const MORALE = {
  after: "round",
  when: "me.wounds > 0",
  for: "Guard",
  roll: "endure",
  difficulty: 15,
  fail: "withdraw",
};
const limited = [{ skill: "melee", damageBonus: 5, uses: 1 }, { skill: "melee" }];

it.each([
  ["minions", "coordinated", { count: 6, removeAfter: 1 }],
  ["twins who take two wounds", "coordinated", { count: 4, removeAfter: 2 }],
  ["twins who are hit at random", "random", { count: 3, removeAfter: 2 }],
  ["twins who may flee", "coordinated", { count: 4, removeAfter: 2 }, { Morale: MORALE }],
  ["twins with an attack that runs out", "coordinated", { count: 4, removeAfter: 1, attacks: limited }],
])("gives the same odds from fewer arrangements for %s", (_, policy, guard, house = {}) => {
  const scenario = scenarioOf({
    policy: { party: policy },
    successes: 5,
    rules: { house },
    party: [fighter("Ann", { tier: "paragon" }), fighter("Bo")],
    opponents: [fighter("Guard", guard), fighter("Chief", { skills: { evade: 9 } })],
  });
  const [plain, reseated] = [solved(scenario, false), solved(scenario, true)];
  expect(reseated.visited).toBeLessThan(plain.visited);
  for (const [key, chance] of Object.entries(plain.endings)) expect(reseated.endings[key] ?? 0).toBeCloseTo(chance, 12);
});
