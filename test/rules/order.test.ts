import { describe, expect, it } from "vitest";
import { expectRate, upTo } from "../support/agreement.js";
import { declared, reading } from "../support/fight.js";
import { early } from "../support/orders.js";
import { bystander, scenarioOf } from "../support/scenarios.js";
import { narrate } from "../support/table.js";

const watcher = (name, insight, more = {}) => bystander(name, { skills: { insight }, ...more });
const orderOf = (...table) => Object.keys(declared(...table));

describe("the order of declaring", () => {
  it("runs from the lowest Insight result to the highest, across both sides", () => {
    const insight = { Maud: 3, Odo: 20, Anton: 9 };
    expect(orderOf([watcher("Maud", 12), watcher("Odo", 0)], [watcher("Anton", 5)], { insight })).toEqual([
      "Anton",
      "Maud",
      "Odo",
    ]);
  });

  it("holds in a crowd", () => {
    const crowd = upTo(20).map((n) => watcher(`Guard ${n}`, 40 - n));
    expect(orderOf([watcher("Maud", 0)], crowd)).toEqual(["Maud", ...crowd.map(({ name }) => name).reverse()]);
  });

  it("puts those who declare early first, highest result first", () => {
    const policy = early([{ do: "pass" }]);
    const party = [watcher("Odo", 0), watcher("Corin", 5, { policy }), watcher("Maud", 12, { policy })];
    expect(orderOf(party, [watcher("Anton", 8, { policy })])).toEqual(["Maud", "Anton", "Corin", "Odo"]);
  });

  it("follows another skill if the ruleset names one", () => {
    const sides = [[bystander("Maud", { skills: { speed: 9 } })], [watcher("Anton", 8)]];
    expect(orderOf(...sides, reading({ skills: { order: "speed" } }))).toEqual(["Anton", "Maud"]);
  });

  it("is rolled again each round, and ties fall at random", () => {
    const rules = { checks: { die: "d2" }, challenge: { roundLimit: 4000 } };
    const [{ events }] = narrate(
      scenarioOf({ party: [watcher("Maud", 0)], opponents: [watcher("Anton", 0)], rules }),
      0,
      1,
    );
    const spoken = events.filter(({ type }) => type === "declare");
    const ties = upTo(4000).filter((n) => spoken[2 * n].order.roll === spoken[2 * n + 1].order.roll);
    expectRate(ties.length / 4000, 4000, 0.5);
    expectRate(ties.filter((n) => spoken[2 * n].who === "Maud").length / ties.length, ties.length, 0.5);
  });
});
