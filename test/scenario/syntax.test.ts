import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { Findings } from "../../src/scenario/findings.js";
import { parseTree } from "../../src/scenario/tree.js";
import { DUEL, load, refused } from "./support.js";

const SAMPLES = ["castle", "trial", "gatehouse", "bridge", "rosters/veterans"].map((name) =>
  readFileSync(`scenarios/${name}.yaml`, "utf8"),
);

function problemsIn(text) {
  try {
    parseTree(text, "a.yaml", new Findings("a.yaml"));
    return [];
  } catch (error) {
    return error.problems;
  }
}

/** Makes every slip of one kind in turn, and lists those that are refused but not on their own line. */
function misplaced(samples, slipsOf, cause) {
  const outcomes = samples.flatMap((text) => {
    const lines = text.split("\n");
    return lines.flatMap((line, index) =>
      slipsOf(line).map((slipped) => ({ slipped, index, problems: problemsIn(lines.with(index, slipped).join("\n")) })),
    );
  });
  const noticed = outcomes.filter(({ problems }) => problems.length > 0);
  expect(noticed.length).toBeGreaterThan(10);
  return noticed.filter(
    ({ index, problems }) => problems.length > 1 || problems[0].line !== index + 1 || !cause.test(problems[0].message),
  );
}

const dropping = (pattern) => (line) =>
  [...line.matchAll(pattern)].map(({ index }) => line.slice(0, index) + line.slice(index + 1));

describe("a slip is marked on its own line", () => {
  it("for a bracket left open", () => expect(misplaced(SAMPLES, dropping(/[\]}]/g), /never closed/)).toEqual([]));

  it.each([
    ["the space after a colon", /(?<=^ *(- )?\w+:) (?=\w[^:]*$)/g, /no space after this colon/],
    ["a colon", /(?<=^ *(- )?\w+):(?= \w[^:]*$)/g, /has no colon/],
  ])("for %s left out", (_, pattern, cause) => expect(misplaced(SAMPLES, dropping(pattern), cause)).toEqual([]));

  it("for a quote left open", () => {
    const quoted = SAMPLES.map((text) => text.replace(/\b(name|skill|what): ([\w ]*\w)(?=,| }|\n)/g, '$1: "$2"'));
    expect(misplaced(quoted, dropping(/(?<=\w)"/g), /quote is never closed/)).toEqual([]);
  });

  it("for a line indented by one space too many", () =>
    expect(misplaced(SAMPLES, (line) => [` ${line}`], /one space too many/)).toEqual([]));

  it("for a line indented by one space too few", () =>
    expect(misplaced(SAMPLES, dropping(/^ /g), /one space too few/)).toEqual([]));

  it("in JSON, where what is left open closes on a later line", () => {
    const json = JSON.stringify(parse(DUEL), null, 2);
    expect(refused(json.replace('"endure": 5\n      }', '"endure": 5\n'))).toMatch(/^main.yaml:5:17: This \{ is never/);
    expect(refused(json.replace('"Brenna"', '"Brenna'))).toMatch(/^main.yaml:4:15: This quote is never/);
  });

  it.each([
    [DUEL.replace("endure: 5 }", "endure: 5 } }"), ":3:47: This } closes nothing"],
    [DUEL.replace("melee: 5,", "melee: 5"), ":3:22: A comma is missing"],
    [DUEL.replace("Brenna", "Brenna: the bold"), ":2:11: This line has a second colon"],
    [`${DUEL}successes 3\n`, ":9:10: This line has no colon"],
    [`${DUEL}successes\n`, ":9:1: This line has no key"],
  ])("for other slips (%#)", (text, message) => expect(refused(text)).toContain(message));
});

describe("a tag", () => {
  const withCondition = (when) => `policy: p\npolicies:\n  p:\n    - when: ${when}\n      do: pass\n${DUEL}`;

  it.each(["! (round > 1)", "!(round > 1)", "!me.targeted", "! me.targeted", "!!me.targeted", "!!null round", "!"])(
    "is never dropped from %s",
    (when) => expect(refused(withCondition(when))).toMatch(/^main.yaml:4:.*Put it in quotes/),
  );

  it("is never dropped from a list or map", () =>
    expect(refused(DUEL.replace("{ melee: 5", "! { melee: 5"))).toContain("Put it in quotes"));

  it("is text once in quotes", () =>
    expect(load(withCondition('"! (round > 1)"')).policies[0].script.rules[0].when).toBe("! (round > 1)"));

  it("is honoured where it gives a value's type", () => {
    const { description, successes } = load(`description: !!str null\nsuccesses: !!int 3\n${DUEL}`);
    expect([description, successes]).toEqual(["null", 3]);
  });
});
