import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { compileCondition } from "../../src/policy/condition.js";
import { TERMS } from "../../src/policy/terms.js";
import { ExpressionError } from "../../src/rules/expression.js";
import { declarationsOf, declared, fight } from "../support/fight.js";
import { assists, attacks, treats, withOrders } from "../support/orders.js";
import { runs } from "../support/runs.js";
import { bystander, fighter, scenarioOf, wounds } from "../support/scenarios.js";

const watching = (when) => [{ when, do: "withdraw" }];

/** Whether a condition holds for Maud, who declares last in a busy first round, on the side given. */
function holds(when, side = "party") {
  const ours = [
    fighter("Brenna", { skills: { melee: 9 }, wounds: wounds(12) }),
    bystander("Page", { count: 3, policy: assists("Maud") }),
    bystander("Monk", { count: 2, policy: treats("Brenna") }),
    fighter("Maud", { skills: { heal: 2 }, wounds: wounds(20, 21), removeAfter: 7, policy: watching(when) }),
    fighter("Late", { skills: { melee: 20 }, joins: 2 }),
  ];
  const theirs = [
    fighter("Anton", { skills: { melee: 7 }, tier: "epic", policy: attacks("Maud") }),
    fighter("Guard", { count: 3, policy: attacks("Brenna") }),
    bystander("Leech", { wounds: wounds(9), policy: treats("Leech") }),
    bystander("Imp", { count: 5, policy: assists("Anton") }),
  ];
  const more = { insight: { Maud: 20 }, successes: 13, failures: 9 };
  return (side === "party" ? declared(ours, theirs, more) : declared(theirs, ours, more)).Maud === "withdraw";
}

const VALUES = {
  round: 1,
  successes: 1,
  failures: 3,
  maxHelpers: 4,
  "me.wounds": 2,
  "me.margin": 5,
  "me.woundChance": 0.3025,
  "me.treatChance": 0.55,
  "me.targeted": true,
  "me.timesTargeted": 3,
  "me.helpers": 3,
  "side.margin": 6,
  "side.wounds": 3,
  "side.count": 9,
  "side.present": 7,
  "side.attacks": 1,
  "side.treatments": 2,
  "side.assists": 3,
  "side.bestWoundChance": 0.5625,
  "enemy.margin": 12,
  "enemy.wounds": 1,
  "enemy.count": 13,
  "enemy.present": 10,
  "enemy.attacks": 4,
  "enemy.treatments": 1,
  "enemy.assists": 5,
  "enemy.bestWoundChance": 0.4225,
};

describe("a condition's names", () => {
  it.each([...TERMS.keys()])("give %s its value at the table", (name) => {
    expect([holds(`${name} == ${VALUES[name]}`), holds(`${name} != ${VALUES[name]}`)]).toEqual([true, false]);
  });

  it("keep successes and failures for the party's, while side and enemy change places", () => {
    const seen = "successes == 3 and failures == 1 and side.wounds == 3 and side.count == 13 and enemy.margin == 8";
    expect(holds(seen, "opponents")).toBe(true);
  });

  it("follow the challenge from round to round", () => {
    const odo = bystander("Odo", { policy: watching("round == 3 and me.wounds == 1 and me.margin > 10000") });
    const { events } = fight([odo], [fighter("Anton")], [{ Anton: [1] }, { Anton: [10, 10] }, { Anton: [1] }]);
    expect(declarationsOf("Odo", events)).toEqual(["pass", "pass", "withdraw"]);
  });
});

describe("a condition", () => {
  it.each([
    ["round < 1", false],
    ["round <= 1", true],
    ["round > 1", false],
    ["round >= 1", true],
    ["1 + 2 * 3 == 7", true],
    ["(1 + 2) * 3 == 9", true],
    ["8 - 2 - 1 == 10 / 2", true],
    ["-round == 0 - +1", true],
    ["failures % 2 == 1", true],
    ["7%4 == 3", true],
    ["me.treatChance >= 55%", true],
    ["me.treatChance > 55%", false],
    ["me.woundChance == 30.25% and 50% + 50% == 1", true],
    ["true or false and false", true],
    ["(true or false) and false", false],
    ["false || true && !false", true],
    ["not me.targeted", false],
    ["not not me.targeted", true],
    ["not round > 2", true],
    ["not true and false", false],
    ["not true or true", true],
    ["true and not (false or true)", false],
    ["NOT Me.Wounds > 5 AND ME.TARGETED", true],
  ])("such as %s is %s", (when, value) => {
    expect(holds(when)).toBe(value);
  });

  it.each([
    ["me.wonds > 1", /not a name that conditions know.*me\.wounds/s],
    ["not hurt", /not a name/],
    ["constructor.name == 1", /not a name/],
    ["round = 1", /write ==/],
    ["me.wounds", /gives a number/],
    ["1 < round < 3", /needs numbers/],
    ["not round", /yes or no/],
    ["me.woundChance > 50", /write 50%/],
    ["round > 1 round < 3", /one test/],
    ["round > abs(2)", /one test/],
    ["round == '1'", /one test/],
    ["round & 1 == 1", /not an operator/],
    ["(round > 1", /cannot be read/],
    [`round > ${"1 + ".repeat(200)}1`, /over 500 characters/],
  ])("such as %s is refused on loading", (when, message) => {
    const written = withOrders({ party: [fighter("Odo", { policy: watching(when) })], opponents: [fighter("Anton")] });
    expect(() => scenarioOf(written)).toThrow(message);
  });
});

describe("the condition compiler", () => {
  const pieces =
    `round me.wounds me.targeted me.woundChance me side. . true false null this not and or ! - + * / % ** ==
    === != < <= >= = ( ) [ ] , ; ? : ?. ' " \\ \` 0 1 2.5 .5 5. 1e3 1e999 50% __proto__ seat term0 // /* é`.split(
      /\s+/,
    );
  const soups = fc
    .tuple(fc.array(fc.constantFrom(...pieces), { maxLength: 7 }), fc.constantFrom(" ", " ", ""))
    .map(([words, gap]) => words.join(gap));

  it("accepts or cleanly refuses anything", async () => {
    const survives = (text) => {
      try {
        expect(compileCondition(text).topics).toBeInstanceOf(Array);
      } catch (error) {
        if (!(error instanceof ExpressionError)) throw error;
      }
    };
    await fc.assert(fc.property(fc.oneof(soups, soups, fc.string({ unit: "binary" })), survives), runs(20_000));
  });

  it("gives a generated expression the value of its tree", async () => {
    const joined = (left, right, operators) =>
      fc
        .tuple(left, fc.constantFrom(...Object.keys(operators)), right)
        .map(([a, word, b]) => ({ text: `(${a.text} ${word} ${b.text})`, value: operators[word](a.value, b.value) }));
    const term = (name) => fc.constant({ text: name, value: VALUES[name] });
    const { test } = fc.letrec((tie) => ({
      number: fc.oneof(
        { maxDepth: 2 },
        fc.nat(9).map((value) => ({ text: `${value}`, value })),
        term("failures"),
        joined(tie("number"), tie("number"), { "+": (a, b) => a + b, "-": (a, b) => a - b, "*": (a, b) => a * b }),
      ),
      test: fc.oneof(
        { maxDepth: 2 },
        joined(tie("number"), tie("number"), { "<": (a, b) => a < b, ">=": (a, b) => a >= b, "==": (a, b) => a === b }),
        term("me.targeted"),
        tie("test").map(({ text, value }) => ({ text: `not ${text}`, value: !value })),
        joined(tie("test"), tie("test"), { and: (a, b) => a && b, or: (a, b) => a || b }),
      ),
    }));
    await fc.assert(
      fc.property(test, ({ text, value }) => holds(text) === value),
      runs(150),
    );
  });
});
