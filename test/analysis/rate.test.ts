import * as fc from "fast-check";
import Papa from "papaparse";
import { describe, expect, it } from "vitest";
import { bandsIn } from "../../src/analysis/rate/bands.js";
import { worthsIn } from "../../src/analysis/rate/heroes.js";
import { panelOf, partiesOf } from "../../src/analysis/rate/parties.js";
import { usualLevels } from "../../src/analysis/rate/ranks.js";
import { scenarioOfFight } from "../../src/analysis/rate/scenario.js";
import { evenPoint } from "../../src/analysis/rate/strength.js";
import { simulate } from "../../src/engine/simulate.js";
import { rate } from "../../src/questions/rate.js";
import { renderCsv } from "../../src/report/render/data.js";
import { memoryFiles, scenarioFromObject } from "../../src/scenario/source.js";
import { workbook } from "../scenario/workbook.js";

const HEADER = "Name,Importance,Tier,Remove after,Melee,Evade,Endure,Attack";
const row = (name, skill, rank = "typical,heroic", removal = "") =>
  `${name},${rank},${removal},${skill},${skill},${skill},Melee`;
const sheet = (...rows) => [HEADER, ...rows].join("\n");
const FILES = {
  "heroes.csv": sheet(row("Ann", 9), row("Bo", 8), row("Cy", 7)),
  "foes.csv": sheet(row("Rat", 7, "minor,heroic", 1), row("Orc", 8)),
};

function rated(texts = {}, { set, rules, bestiary = "foes.csv", ...options } = {}) {
  const subject = { paths: [bestiary], files: memoryFiles({ ...FILES, ...texts }), overrides: { set, rules } };
  return rate.answer(subject, { party: "heroes.csv", sizes: [2], ...options });
}
const named = (list, name) => list.find((one) => one.name === name);
const average = (numbers) => numbers.reduce((sum, one) => sum + one, 0) / numbers.length;

describe("a cell is the mean of what a run gives for each party", () => {
  const table = "counts: { successes: { typical: { heroic: [2, 1] } } }\nchecks: { die: 2d10 }";
  const house = `house:
  Criticals: { check: attack, for: Ann, when: natural == 20, extra: 1 }
  Morale: { after: round, for: Orc, when: side.margin <= 2, roll: endure, difficulty: 15, fail: withdraw }`;
  it.each([
    ["under house rules for one hero and one creature", { method: "sample", trials: 60, rules: "house.yaml" }],
    ["solved", { method: "exact" }],
    ["sampled", { method: "sample", trials: 60, seed: "x" }],
    ["under other rules", { method: "exact", rules: "rules.yaml", set: ["rules.challenge.whoRolls=players"] }],
    ["under another policy", { method: "sample", trials: 60, set: ["policy.party=tactical"] }],
  ])("%s", async (_, options) => {
    const texts = { ...FILES, "rules.yaml": table, "house.yaml": house };
    const result = await rated(texts, options);
    expect(result.fights).toHaveLength(2 * 8);
    const [{ played }] = result.parties;
    expect(played.map(({ heroes }) => heroes.join())).toEqual(["Ann,Bo", "Ann,Cy", "Bo,Cy"]);
    for (const fight of result.fights.filter(({ count }) => [1, 3, 8].includes(count))) {
      const rates = [];
      for (const { heroes, seed } of played) {
        const written = {
          rosters: ["foes.csv", "heroes.csv"],
          party: heroes.map((like) => ({ like })),
          opponents: [{ like: fight.creature, count: fight.count }],
        };
        const { scenario } = scenarioFromObject(written, { ...options, files: memoryFiles(texts) });
        const { outcomes } = await simulate(scenario, { method: fight.method, trials: fight.trials, seed });
        rates.push(outcomes.win.rate);
      }
      expect(fight.byParty).toEqual(rates.map((one) => expect.closeTo(one, 12)));
      expect(fight.winRate).toBeCloseTo(average(rates), 12);
    }
  });

  it("and matches the arithmetic of a duel to the first wound", async () => {
    const duel = { "heroes.csv": sheet(row("Ann", 8)), "foes.csv": sheet(row("Orc", 8)) };
    const { fights, creatures, heroes } = await rated(duel, { sizes: undefined, set: ["successes=1", "failures=1"] });
    const wound = 0.55 * 0.55;
    expect(fights[0].winRate).toBeCloseTo((wound * (1 - wound)) / (1 - (1 - wound) ** 2), 9);
    expect([creatures[0].offset, heroes[0].worth]).toEqual([null, null]);
  });

  it("or, where it is hopeless, within a twentieth of a point of that", async () => {
    const ogres = { "foes.csv": sheet(row("Ogre", 10)) };
    const [{ fights }, exact] = [await rated(ogres), await rated(ogres, { method: "exact" })];
    expect(fights.map(({ method }) => method).join(" ")).toMatch(/^(exact )+(estimate ?){3,}$/);
    for (const [index, { winRate, byParty }] of exact.fights.entries()) {
      expect(fights[index].winRate).toBeCloseTo(winRate, 4);
      if (fights[index].method === "estimate") expect(Math.max(...byParty)).toBeLessThan(0.0005);
    }
  });

  it("and opens as a scenario, even for one of a group of heroes", async () => {
    const texts = { ...FILES, "heroes.csv": `${HEADER},Count\n${row("Ann", 9)},\n${row("Guard", 6)},2` };
    const result = await rated(texts);
    const written = scenarioOfFight(result, result.fights[9], result.parties[0].played[1].heroes);
    const { scenario } = scenarioFromObject(written, { files: memoryFiles(texts) });
    expect((await simulate(scenario, { method: "exact" })).outcomes.win.rate).toBeCloseTo(
      result.fights[9].byParty[1],
      12,
    );
  });
});

it("gives the same ratings for a sheet, a workbook, a sheet with --attacks and their YAML twin", async () => {
  const member = (name, skill, more) =>
    `  - { name: ${name}, skills: { melee: ${skill}, evade: ${skill}, endure: ${skill} }, attacks: [{ skill: melee }]${more} }`;
  const texts = {
    "foes.yaml": `members:\n${member("Rat", 7, ", importance: minor, removeAfter: 1")}\n${member("Orc", 8, "")}`,
    "foes.xlsx": workbook({ name: "Foes", rows: FILES["foes.csv"].split("\n").map((line) => line.split(",")) }),
    "bare.csv": FILES["foes.csv"].replace(/,\w+$/gm, ""),
  };
  const figures = async (bestiary, more) => {
    const { fights, creatures, heroes } = await rated(texts, { bestiary, ...more });
    return { fights, creatures, heroes };
  };
  const twin = await figures("foes.yaml");
  expect(await figures("foes.csv")).toEqual(twin);
  expect(await figures("foes.xlsx")).toEqual(twin);
  expect(await figures("bare.csv", { attacks: "Melee:physical" })).toEqual(twin);
});

describe("a bestiary with planted outliers", async () => {
  const foes = sheet(
    ...[7, 7, 7].map((skill, n) => row(`Orc ${"ABC"[n]}`, skill)),
    row("Brute", 11),
    row("Runt", 4),
    ...[11, 11].map((skill, n) => row(`Giant ${"AB"[n]}`, skill, "typical,paragon")),
    "Sheep,typical,heroic,,,7,7,",
  );
  const result = await rated({ "foes.csv": foes });
  const creature = (name) => named(result.creatures, name);

  it("gives each the points that were added to its skills", () => {
    const offsets = [0, 0, 0, 4, -3, 0, 0].map((points) => expect.closeTo(points, 6));
    expect(result.creatures.map(({ offset }) => offset)).toEqual([...offsets, null]);
    const verdicts = ["Orc A", "Brute", "Runt", "Sheep"].map((name) => creature(name).verdict);
    expect(verdicts).toEqual(["fits", "too strong", "too weak", "not rated"]);
  });

  it("puts a plain typical heroic creature at its own skill, and a higher tier above its own", () => {
    expect(creature("Orc A").strength).toBeCloseTo(7, 6);
    expect(creature("Giant A").strength).toBeGreaterThan(12);
  });

  it("suggests the rank whose creatures have such skills", () =>
    expect(creature("Brute").suggestedRank).toEqual({
      importance: "typical",
      tier: "paragon",
      offset: expect.closeTo(0, 6),
    }));

  it("sorts every head count into the band of its win rate", () => {
    for (const { creature: name, count, winRate } of result.fights) {
      const band = winRate >= 0.9 ? "easy" : winRate >= 0.65 ? "fair" : winRate >= 0.35 ? "hard" : "deadly";
      expect(creature(name).headCounts[0][band]).toContain(count);
    }
  });

  it("names them in the headline, and says where no head count is fair", async () => {
    const { headline } = await rate.report(result);
    expect(headline).toContain("Brute (+4.0 in every skill) and Runt (-3.0 in every skill)");
    expect(headline).toContain("For a party of 2, no head count is fair for");
  });

  it("gives a CSV that can be pasted beside the sheet without changing a rating", async () => {
    const lines = renderCsv((await rate.report(result)).csv[0])
      .trim()
      .split("\n");
    expect(Papa.parse(lines[5]).data[0].slice(0, 4)).toEqual(["Runt", "4", "-3", "too weak"]);
    const pasted = foes.split("\n").map((line, index) => `${line},${lines[index]}`);
    expect((await rated({ "foes.csv": pasted.join("\n") })).creatures).toEqual(result.creatures);
  });
});

describe("what a rank suggests", () => {
  const usualOf = (...creatures) => {
    const all = creatures.map(([importance, tier, level]) => ({ importance, tier, level }));
    const usual = usualLevels(all, 2);
    return all.map((one) => usual.get(one).level);
  };
  const heroic = (level) => ["typical", "heroic", level];

  it("is not dragged by an outlier among three", () => expect(usualOf(...[8, 9, 15].map(heroic))).toEqual([9, 8, 8.5]));

  it("between two that disagree, is settled by the other ranks", () =>
    expect(usualOf(heroic(8), heroic(14), ["major", "heroic", 8], ["major", "heroic", 8]).slice(0, 2)).toEqual([8, 8]));

  it("for a creature alone in its rank, follows the trend", () => {
    const tiers = [heroic(8), ["typical", "paragon", 11], ["typical", "epic", 14]];
    expect(usualOf(...tiers, ["major", "heroic", 9], ["major", "paragon", 20])[4]).toBe(12);
  });

  it("passes no verdict where the bestiary shows no trend", async () => {
    const result = await rated({ "foes.csv": sheet(row("Orc", 8), row("King", 18, "major,epic")) }, { sizes: 3 });
    expect(result.creatures[1]).toMatchObject({ offset: expect.closeTo(18 - 8 - 2 * 2, 6), verdict: "not rated" });
    expect((await rate.report(result)).headline).not.toContain("rank");
  });
});

it("finds the even point of any falling curve, and gives up on a flat one", async () => {
  const curve = fc.record({ even: fc.integer({ min: -9000, max: 9000 }), slope: fc.integer({ min: 1, max: 80 }) });
  await fc.assert(
    fc.asyncProperty(curve, async ({ even, slope }) => {
      const found = await evenPoint(async (points) => 1 / (1 + Math.exp(((points - even / 10) * slope) / 10)));
      expect(found).toBeCloseTo(even / 10, 6);
    }),
    { seed: 1 },
  );
  expect(await evenPoint(async () => 0.7)).toBeNull();
});

describe("heroes", () => {
  it("are worth the win rate with them less that without, and one with no Focus is bad against a ghost", async () => {
    const texts = {
      "heroes.csv":
        "Name,Melee,Evade,Endure,Insight,Focus,Attack\nAnn,8,12,12,0,0,Melee\nBo,8,8,8,8,8,Melee\nCy,8,8,8,8,8,Melee",
      "foes.csv": `${HEADER},Attack type\n${row("Orc", 8)},physical\n${row("Ghost", 8)},mental`,
    };
    const { heroes, fights } = await rated(texts);
    const [closest] = fights.slice(8).sort((a, b) => Math.abs(a.winRate - 0.5) - Math.abs(b.winRate - 0.5));
    const [withBo, withCy, without] = closest.byParty;
    expect(heroes[0].against[1].worth).toBeCloseTo((withBo + withCy) / 2 - without, 9);
    expect(heroes.map(({ badAgainst }) => badAgainst)).toEqual([["Ghost"], [], []]);
  });

  const crowd = [...Array(14).keys()];
  const sample = (seed) => partiesOf(crowd, 4, 28, seed).played.map(({ heroes }) => heroes);

  it("are sampled evenly, by the seed, where there are too many parties", () => {
    expect(new Set(sample("a").map(String)).size).toBe(28);
    for (const hero of crowd)
      expect(
        Math.abs(
          sample("a")
            .flat()
            .filter((one) => one === hero).length - 8,
        ),
      ).toBeLessThan(2);
    expect(sample("a")).toEqual(sample("a"));
    expect(sample("a")).not.toEqual(sample("b"));
  });

  it("are equally often in the few parties that strength is measured with, in whatever order they are listed", () => {
    const heroes = crowd.map((n) => ({ name: `Hero ${n}`, skills: { melee: n % 5 } }));
    const [panel, reversed] = [heroes, heroes.toReversed()].map((all) => panelOf(all, partiesOf(all, 4, 28, "a"), "a"));
    expect(reversed).toEqual(panel);
    for (const hero of heroes) expect(panel.played.filter((party) => party.heroes.includes(hero))).toHaveLength(4);
  });

  it("get no credit in a sample for who came along", () => {
    const winRates = sample("a").map((party) => (party.includes(0) ? 0.7 : 0.44));
    expect(worthsIn(sample("a"), winRates, 14)).toEqual(crowd.map((hero) => expect.closeTo(hero ? -0.02 : 0.26, 4)));
  });

  it("are said to have been sampled", async () => {
    const { opening } = await rate.report(await rated({}, { parties: 2 }));
    expect(opening[0].text).toContain("2 of the 3 parties of 2");
  });
});

it("says that a rating hangs on the game master only where the choice of target matters", async () => {
  const foes = { "foes.csv": sheet(row("Orc", 8)) };
  const playOf = async (...heroes) => (await rated({ ...foes, "heroes.csv": sheet(...heroes) })).creatures[0].play;
  const uneven = await playOf("Ann,typical,heroic,,8,18,18,Melee", "Bo,typical,heroic,,8,0,0,Melee");
  expect(uneven.hangsOnPlay).toBe(true);
  expect(uneven.ways[0]).toMatchObject({ policy: "random", band: "easy" });
  expect((await playOf(row("Ann", 8), row("Bo", 8))).hangsOnPlay).toBe(false);
});

it.each(["80%,50%,20%", "80, 50, 20", "80,50,20%", [0.8, 0.5, 0.2]].map((given) => [given]))(
  "reads the bands %s",
  (given) => expect(bandsIn(given)).toEqual({ easy: 0.8, fair: 0.5, hard: 0.2 }),
);

it.each([
  [{}, { bands: "20%,50%,80%" }, "three falling win rates"],
  [{}, { sizes: "2..4" }, "A party of 4 cannot be made from 3 heroes"],
  [{}, { attacks: "melee:magic" }, "is not a type of attack"],
  [
    { "duel.yaml": "party: []\nopponents: []" },
    { bestiary: "duel.yaml" },
    "This is a scenario file, not a roster file",
  ],
  [{}, { attacks: "melee" }, "--attacks has no effect"],
  [{}, { set: ["opponents.Orc.count=3"] }, "does not play that part"],
  [{}, { set: ["rules.stealth.base=3"] }, "Nothing in this scenario uses that rule"],
  [{ "foes.csv": "Name,Melee,Evade\nOrc,8,8" }, {}, "give --attacks the skills that attack"],
  [{ "foes.csv": "Name,Melee,Evade\nOrc,8,8" }, { attacks: "mellee" }, 'Did you mean "melee"?'],
  [{ "foes.csv": sheet(row("Orc", 8), row("Imp", "3+1")) }, {}, 'Row 3, column Evade: "3+1" is not a score'],
  [{ "foes.csv": sheet(row("Orc", 8), row("orc", 8)) }, {}, "Duplicate member name"],
  [{ "foes.csv": sheet(row("ann", 8)) }, {}, "both a creature and a hero"],
  [{ "foes.csv": HEADER }, {}, "This roster has no members"],
  [
    { "heroes.csv": `${HEADER},Count\n${row("Guard", 8)},900` },
    { parties: 10_000, sizes: "2..12" },
    "the limit is 1,000,000",
  ],
])("refuses %o with %o", (texts, options, message) => expect(rated(texts, options)).rejects.toThrow(message));

it("counts its progress up to the total, and stops when it is told to", async () => {
  const told = [];
  await rated({}, { onProgress: (progress) => told.push(progress) });
  expect(told.at(-1).done).toBe(told.at(-1).total);
  const stop = new AbortController();
  await expect(rated({}, { signal: stop.signal, onProgress: () => stop.abort() })).rejects.toThrow("aborted");
});
