import { expect, it } from "vitest";
import { scenarioFromObject } from "../../src/scenario/source.js";
import { DUEL, load, refusal, refused } from "./support.js";

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const bomb = `a0: &a0 [x, x]\n${times(40, (n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}]`).join("\n")}`;

it.each([
  ["size", "#".repeat(1_000_001), "over the limit of 1,000,000 bytes"],
  ["nesting in brackets", "[".repeat(500_000), "levels of nesting"],
  ["nesting in dashes", "- ".repeat(400_000), "levels of nesting"],
  ["expanded aliases", bomb, "once the aliases are expanded"],
  ["aliases", `a: &a x\nb: [${`[${"*a,".repeat(101)}],`.repeat(100)}]`, "too many aliases"],
  ["symbols", `[${`[${"a,".repeat(500)}],`.repeat(500)}]`, "keys, values and symbols"],
  ["entries", `party:\n${"- name: A\n".repeat(5000)}`, "entries in this list or map"],
  ["members", `${DUEL}  - { name: G, count: 1000 }`, "too many members in `opponents`"],
  ["a count", `${DUEL}successes: 10001`, "from 1 to 10,000"],
  ["a derived count", `${DUEL}rules: { counts: { importance: { typical: 1000 }, tier: { heroic: 11 } } }`, "11,000"],
  ["rounds", `${DUEL}rules: { challenge: { roundLimit: 1e9 } }`, "from 1 to 10,000"],
  ["a score", DUEL.replace("melee: 5", "melee: 1001"), "from -1,000 to 1,000"],
  ["attacks", DUEL.replace("{ skill: melee }", times(21, () => "{ skill: melee }").join()), "The limit is 20"],
  [
    "expanded steps",
    `kind: adventure\n${DUEL}    count: 1000\nsteps: [${"{},".repeat(100)}]`,
    "groups and steps are expanded",
  ],
  ["problems", DUEL + times(500, (n) => `key${n}: 1`).join("\n"), "Stopped after 100 problems"],
])("refuses a file past the limit on %s", (_, text, cause) => expect(refused(text)).toContain(cause));

it("refuses an endless chain of files", () => {
  const files = Object.fromEntries(times(40, (n) => [`${n}.yaml`, `extends: ${n + 1}.yaml`]));
  expect(refused(`${DUEL}rules: 0.yaml`, files)).toContain("files within files");
});

it("refuses an object that holds itself", () => {
  const data = { party: [] };
  data.party.push(data);
  expect(refusal(() => scenarioFromObject(data))).toContain("levels of nesting");
});

it("loads a thousand members a side, each written out", () => {
  const side = (prefix) =>
    times(
      1000,
      (n) =>
        `  - name: ${prefix}${n}\n    skills: { melee: 5, evade: 5, endure: 5, focus: 5, insight: 5 }\n    attacks: [{ name: Sword, skill: melee }]\n`,
    ).join("");
  const { party, opponents } = load(`party:\n${side("P")}opponents:\n${side("O")}`);
  expect([party.length, opponents.length]).toEqual([1000, 1000]);
});
