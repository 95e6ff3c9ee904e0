import { describe, expect, it } from "vitest";
import { declarationsOf, fight, reading, resultsOf } from "../support/fight.js";
import { bystander, fighter, scenarioOf } from "../support/scenarios.js";

const spell = (name, more = {}) => ({ name, skill: "magic", ability: true, ...more });
const mage = (more = {}, attacks = [spell("Smite")]) => fighter("Maud", { skills: { magic: 15 }, attacks, ...more });
const cast = (who, script, more = {}) => fight([who], [bystander("Anton", { skills: { evade: 10 } })], script, more);
const difficultiesOf = ({ all }) => all("activate").map(({ roll }) => roll.difficulty);

describe("an ability", () => {
  it("is activated against 25 before its attack and damage checks", () => {
    const played = cast(mage(), [{ Maud: [10, 5, 1] }]);
    expect(played.all("activate")).toMatchObject([{ roll: { skill: "magic", difficulty: 25, passed: true } }]);
    expect(resultsOf(played)).toEqual(["wound"]);
  });

  it("loses the whole action if that fails", () => {
    expect(resultsOf(cast(mage({ tier: "epic" }), [{ Maud: [9] }]))).toEqual([]);
  });

  it("is activated once for all of its targets", () => {
    expect(resultsOf(cast(mage({ tier: "paragon" }), [{ Maud: [10, 4, 5, 1] }]))).toEqual(["miss", "wound"]);
  });

  it("is 5 harder for each failure, and no easier for a success", () => {
    const script = [{ Maud: [9] }, { Maud: [15, 1] }, { Maud: [14] }, { Maud: [20, 1] }];
    expect(difficultiesOf(cast(mage(), script))).toEqual([25, 30, 30, 35]);
  });

  it("counts failures for each member and each ability apart", () => {
    const twins = mage({ count: 2 }, [spell("Smite"), spell("Scorch")]);
    const script = [
      { "Maud 1": [9], "Maud 2": [10, 1] },
      { "Maud 1": [10, 1], "Maud 2": [10, 1] },
    ];
    const played = cast(twins, script);
    expect(difficultiesOf(played)).toEqual([25, 25, 25, 25]);
    expect(declarationsOf("Maud 1", played.events)).toEqual(["Smite at Anton", "Scorch at Anton"]);
  });

  it("is 5 harder with a paragon effect, which a heroic member cannot have", () => {
    const storm = [spell("Storm", { ability: { effect: "paragon" } })];
    expect(difficultiesOf(cast(mage({ tier: "paragon" }, storm), [{ Maud: [1] }]))).toEqual([30]);
    expect(() => scenarioOf({ party: [mage({}, storm)], opponents: [bystander("Anton")] })).toThrow(/is heroic/);
  });

  it("keeps the circumstances of its activation apart from those of its attack", () => {
    const smite = spell("Smite", { ability: { modifiers: { shrine: -2 } }, modifiers: { dark: 5 } });
    const played = cast(mage({}, [smite]), [{ Maud: [8, 1] }]);
    expect([...difficultiesOf(played), played.all("strike")[0].hit.difficulty]).toEqual([23, 25]);
  });

  it("has the Difficulties that the ruleset gives it", () => {
    const ability = { difficulty: 16, haste: 1, perFailure: 2, paragonEffect: 4 };
    const maud = mage({ tier: "paragon" }, [spell("Storm", { ability: { effect: "paragon" } })]);
    expect(difficultiesOf(cast(maud, [{ Maud: [1] }, { Maud: [1] }], reading({ ability })))).toEqual([21, 23]);
  });

  it("spends a use even when it fails", () => {
    const { events } = cast(mage({}, [spell("Smite", { uses: 1 })]), [{ Maud: [1] }, {}]);
    expect(declarationsOf("Maud", events)).toEqual(["Smite at Anton", "pass"]);
  });

  it("is activated by an opponent's own roll even where players roll", () => {
    const { all } = fight([bystander("Odo")], [mage()], [{ Maud: [10, 20] }], reading({ whoRolls: "players" }));
    expect([all("activate")[0].roll.who, all("strike")[0].hit.who]).toEqual(["Maud", "Odo"]);
  });
});
