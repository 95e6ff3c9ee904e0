import { describe, expect, it } from "vitest";
import { DUEL, load, open, refused } from "./support.js";

const CAST = `party: [{ name: Corin, skills: { athletics: 4, sneak: 1 } }, { name: Porter, count: 2 }]
opponents: [{ name: Guard, count: 2 }, { name: Hound, skills: { speed: 3, perception: 1 } }]
`;

describe("stealth", () => {
  const stealth = (stages) => `kind: stealth\n${CAST}stages: [${stages}]\n`;
  const WAYS = "approaches: [{ name: Wade, conceal: [] }, { name: Bluff, observers: hound, conceal: [] }]";

  it("gives a plain stage one approach, watched by everybody", () =>
    expect(load(stealth("{ chance: 25%, conceal: [{ what: feet, modifiers: { ice: Very Hard } }] }")).stages).toEqual([
      {
        name: "Stage 1",
        chance: 0.25,
        choose: "safest",
        approaches: [
          {
            name: "Stage 1",
            observers: ["Guard 1", "Guard 2", "Hound"],
            conceal: [
              {
                what: "feet",
                modifiers: [{ label: "ice", size: 5 }],
                onlyIfNoticed: false,
                risky: false,
                impossible: false,
              },
            ],
          },
        ],
      },
    ]));

  it("lets approaches fall back on the stage's observers, and stages on the scenario's policy", () => {
    const { stages } = load(`${stealth(`{ observers: [guard], ${WAYS} }, { choose: bluff, ${WAYS} }`)}policy: random`);
    expect(stages[0].approaches.map(({ observers }) => observers)).toEqual([["Guard 1", "Guard 2"], ["Hound"]]);
    expect(stages.map(({ choose }) => choose)).toEqual(["random", 1]);
  });

  it("spells one thing alike in every stage, so that its roll can stand", () =>
    expect(
      load(stealth("{ conceal: [{ what: Feet }] }, { conceal: [{ what: feet }] }")).stages[1].approaches[0].conceal[0]
        .what,
    ).toBe("Feet"));

  it.each([
    ["", "There are no `stages`"],
    ["{ name: A }", "has nothing to conceal"],
    ["{ chance: 25, conceal: [] }", "0.25 or 25%"],
    ["{ observers: [Corin], conceal: [] }", 'No opponent is called "Corin"'],
    ["{ conceal: [{ what: a, risky: true, onlyIfNoticed: true }] }", "A cover cannot be `risky`"],
    [`{ conceal: [], ${WAYS} }`, "not both"],
    [`{ choose: Wad, ${WAYS} }`, 'Did you mean "Wade"?'],
    [Array(13).fill(`{ ${WAYS} }`).join(), "The limit is 4,096"],
  ])("refuses faulty stages (%#)", (stages, cause) => expect(refused(stealth(stages))).toContain(cause));
});

describe("checks", () => {
  const check = (keys) => `kind: check\n${CAST}skill: Athletics\n${keys}`;

  it("resolves the ladder and a group of helpers", () =>
    expect(load(check("difficulty: Very Difficult\nhelpers: porter\ntake: 20\npressure: no"))).toMatchObject({
      skill: "athletics",
      difficulty: 25,
      helpers: ["Porter 1", "Porter 2"],
      take: 20,
      successes: 1,
      failures: 1,
    }));

  it("keeps an opposed Difficulty for the rules to work out", () =>
    expect(load(check("difficulty: { against: Speed }")).difficulty).toEqual({ against: "speed" }));

  it.each([
    ["", "needs a `difficulty`"],
    ["difficulty: 9\ntake: 10\npressure: rushed", "Someone who is rushed cannot Take 10"],
    ["difficulty: 9\ntake: 15", "Use 10, 20"],
    ["difficulty: 9\nhelpers: [corin]", "cannot help their own check"],
    ["difficulty: 9\nhelpers: [Porter, Porter 1]", "twice"],
    ["difficulty: { against: sped }", 'somebody has "speed"'],
  ])("refuses %j", (keys, cause) => expect(refused(check(keys))).toContain(cause));
});

describe("adventures", () => {
  const adventure = (...steps) =>
    `kind: adventure\n${DUEL}steps:\n${steps.map((step) => `  - { ${step} }\n`).join("")}`;
  const SNEAK = "name: Sneak, kind: stealth, stages: [{ conceal: [] }]";

  it("completes where every outcome leads", () => {
    const { steps } = load(
      adventure(
        `${SNEAK}, next: { pass: End, risky: fight, fail: Fight }`,
        "name: Fight",
        "name: End, next: { draw: Win }",
      ),
    );
    expect(steps.map(({ next }) => next)).toEqual([
      { clean: 2, covered: 2, risky: 1, caught: 1 },
      { win: 2, loss: "loss", draw: "draw", timeout: "timeout" },
      { win: "win", loss: "loss", draw: "win", timeout: "timeout" },
    ]);
  });

  it("gives each step its own importance and party", () => {
    const text = adventure("importance: minor, who: [odo, Brenna]", "name: B").replace(
      "opponents:",
      "  - name: Odo\nopponents:",
    );
    const parties = load(`${text}importance: major`).steps.map(({ scene }) =>
      scene.party.map((m) => `${m.name} ${m.importance}`),
    );
    expect(parties).toEqual([
      ["Odo minor", "Brenna minor"],
      ["Brenna major", "Odo major"],
    ]);
  });

  it("plays a file with the adventure's party and rules, and lets overrides reach into it", () => {
    const files = {
      "in/den.yaml":
        "rules: { stealth: { base: 1 } }\npolicy: greedy\nrosters: r.yaml\nparty: [{ name: X }]\nopponents: [{ like: Wolf }]",
      "in/r.yaml": "members: [{ name: Wolf }]",
    };
    const source = open(adventure("file: in/den.yaml"), files);
    expect(source.scenario.steps[0].scene).toMatchObject({
      name: "den",
      party: [{ name: "Brenna", policy: "greedy" }],
      rules: { stealth: { base: 11 } },
    });
    const changes = ["steps.den.opponents.Wolf.count=2", "rules.stealth.base=9", "policy=random"];
    expect(source.with(changes).scenario.steps[0].scene).toMatchObject({
      party: [{ policy: "random" }],
      opponents: [{ name: "Wolf 1", policy: "random" }, { name: "Wolf 2" }],
      rules: { stealth: { base: 9 } },
    });
  });

  it("keeps a circumstance against one enemy for the steps in which that enemy appears", () => {
    const text = adventure("name: A", "opponents: [{ name: Judge }]").replace(
      "skill: melee",
      "skill: melee, modifiersAgainst: { judge: { a: 1 } }",
    );
    const targets = load(text).steps.map(({ scene }) =>
      scene.party[0].attacks[0].modifiersAgainst.map(({ target }) => target),
    );
    expect(targets).toEqual([[], ["Judge"]]);
  });

  it.each([
    [["name: A", "name: B, next: { loss: A }"], "cycle: A -> B -> A"],
    [["name: A, next: win", "name: B"], 'Nothing leads to the step "B"'],
    [["name: A, next: Figt", "name: Fight"], 'Did you mean "Fight"?'],
    [["name: A", "name: a"], "Duplicate step name"],
    [["next: { caught: loss }"], 'A challenge has no outcome "caught"'],
    [["opponents: [{ name: Rival }]"], 'Duplicate member name "Rival"'],
    [["party: []"], "`who`"],
    [["file: main.yaml"], "cannot be another adventure"],
  ])("refuses the steps %j", (steps, cause) => expect(refused(adventure(...steps))).toContain(cause));
});
