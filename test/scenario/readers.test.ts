import { expect, it } from "vitest";
import { InputError, nearest } from "../../src/scenario/problems.js";
import { parseTrials, readChance, readNumber, readRange, readWord } from "../../src/scenario/readers.js";
import { refusal } from "./support.js";

it.each(["1e6", "1_000_000", "1,000,000", "1M", "1m", "1000k", " 1000000 ", "0.001b"])(
  "reads %j as a million trials",
  (text) => expect(parseTrials(text)).toBe(1_000_000),
);

it("reads a fraction of a million without binary error", () => expect(parseTrials("4.1M")).toBe(4_100_000));

it.each(["", "abc", "0", "-5", "1.5", "10.000", "1,5", "1e13", "NaN", "0x10", "k"])("refuses %j as trials", (text) =>
  expect(refusal(() => parseTrials(text))).toContain("is not a number of trials"),
);

it("reads signed numbers, but not ambiguous ones", () => {
  expect(["+2", "−2", "-0", "1_000", ".5"].map(readNumber)).toEqual([2, -2, 0, 1000, 0.5]);
  expect(["1,500", "", "2 3", "Infinity", "1e999"].map(readNumber)).toEqual(Array(5).fill(undefined));
});

it("reads a chance in three ways, but never a bare 25", () => {
  expect(["0.25", "25%", "25 %", "1/4", "7%"].map(readChance)).toEqual([0.25, 0.25, 0.25, 0.25, 0.07]);
  expect(["25", "101%", "-1%", "1/0", "0/0"].map(readChance)).toEqual(Array(5).fill(undefined));
});

it("reads open and closed ranges", () => {
  expect(readRange("4..6")).toEqual({ min: 4, max: 6 });
  expect(readRange("..6.5")).toEqual({ min: null, max: 6.5 });
  expect(readRange("4..")).toEqual({ min: 4, max: null });
  expect(readRange("60..75%", readChance)).toEqual({ min: 0.6, max: 0.75 });
  for (const text of ["6..4", "..", "1..2..3", "0.6..75%", "60..75"])
    expect(readRange(text, readChance)).toBeUndefined();
});

it("keeps the sign of a word while ignoring how it is joined", () => {
  expect(readWord("Very Hard", ["hard", "very-hard"])).toBe("very-hard");
  expect(readWord("-Minor", ["minor", "-minor"])).toBe("-minor");
});

it("suggests across a transposition, and nothing for a stranger", () => {
  expect(nearest("teir", ["type", "their own", "tier"])).toBe("tier");
  expect(nearest("banana", ["tier", "name"])).toBeUndefined();
});

it("writes a problem as one line that cannot steer a terminal", () => {
  const error = new InputError({ file: "a.yaml", line: 2, column: 3, message: "Bad \u001b[2J\nname", remedy: "Why?" });
  expect(error.message).toBe("a.yaml:2:3: Bad \\u001b[2J\\u000aname. Why?");
});
