import { join } from "node:path";
import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { parse, stringify } from "yaml";
import { memoryFiles, openScenario } from "../../src/scenario/source.js";
import { gather } from "../../src/studio/gather.js";
import { edited } from "../../src/studio/page/text/edit.js";
import { ROOT } from "../cli/support.js";
import { runs } from "../support/runs.js";

const dataOf = (text: string) => JSON.parse(JSON.stringify(parse(text, { merge: true })));

describe("a control's edit", () => {
  it("changes one number and no other character", () => {
    const text = "# Top\nparty:\n    -   name: A   # the hero\n        skills: {melee:   5,evade: 2}  # ok\n";
    expect(edited(text, { path: ["party", 0, "skills", "melee"], set: 12 })).toBe(text.replace("5", "12"));
  });

  it.each(["melee: 5", "melee:", "melee: '5' # ok", "melee: &m 5\naim: *m", "aim: &m 5\nmelee: *m", "aim: 1"])(
    "leaves only the last number of a drag in %j",
    (text) => {
      const set = (sofar: string, to: number) => edited(sofar, { path: ["melee"], set: to });
      expect([10, -3, 100, 7].reduce(set, `${text}\r\n`)).toBe(set(`${text}\r\n`, 7));
    },
  );

  it("puts a new key among the short lines at the top, after their comments", () => {
    expect(edited("name: X # why\n\n# Heroes\nparty:\n  - like: A\n", { path: ["successes"], set: 7 })).toBe(
      "name: X # why\nsuccesses: 7\n\n# Heroes\nparty:\n  - like: A\n",
    );
  });

  it("spreads a long value over several lines", () => {
    const rule = { when: "round > 1 and me.wounds > 2 and side.margin <= 2", do: "treat" };
    const policies = [{ wary: { rules: [rule, rule] } }];
    const line = `        - { when: ${rule.when}, do: treat }\n`;
    expect(edited("name: X # why\n", { path: ["policies"], set: policies })).toBe(
      `name: X # why\npolicies:\n  - wary:\n      rules:\n${line}${line}`,
    );
  });

  it("gives each house rule a line of its own", () => {
    const add = (text: string, name: string) => edited(text, { path: ["rules", "house", name], set: { bonus: 1 } });
    expect(["A", "B"].reduce(add, "name: X\n")).toBe(
      "name: X\nrules:\n  house:\n    A: { bonus: 1 }\n    B: { bonus: 1 }\n",
    );
  });

  it("makes a list of a lone map that gains a neighbour", () => {
    for (const text of ["rosters: { file: a.csv } # ours\n", "rosters:\n  file: a.csv # ours\n"]) {
      const after = edited(text, { path: ["rosters"], append: "b.csv" });
      expect([dataOf(after), after.includes("# ours")]).toEqual([{ rosters: [{ file: "a.csv" }, "b.csv"] }, true]);
    }
  });

  it("lays a skill over a member who comes from `like`", () => {
    expect(edited("party:\n  - like: A\n  - { like: B }", { path: ["party", 0, "skills", "aim"], set: 3 })).toBe(
      "party:\n  - like: A\n    skills: { aim: 3 }\n  - { like: B }",
    );
  });

  it("finds a key however it was typed", () => {
    const text = "Party:\n- Skills: { Melee: +2 }\nRules: { challenge: { who-rolls: attacker } }\n";
    expect(edited(text, { path: ["party", 0, "skills", "melee"], set: 3 })).toBe(text.replace("+2", "3"));
    expect(edited(text, { path: ["rules", "challenge", "whoRolls"], set: "players" })).toBe(
      text.replace("attacker", "players"),
    );
  });

  it("keeps what a shorthand meant", () => {
    expect(edited("policy: greedy\n", { path: ["policy", "party"], set: "tactical" })).toBe(
      "policy: { party: tactical, opponents: greedy }\n",
    );
    expect(edited("rules: house.yaml # ours\n", { path: ["rules", "checks", "die"], set: "3d6" })).toBe(
      "rules: { extends: house.yaml, checks: { die: 3d6 } } # ours\n",
    );
  });

  it("keeps Windows line ends", () => {
    expect(edited("name: X\r\nparty:\r\n  - like: A\r\n", { path: ["failures"], set: 2 })).toBe(
      "name: X\r\nfailures: 2\r\nparty:\r\n  - like: A\r\n",
    );
  });

  it("removes a member, and not the comments about the others", () => {
    const text = "party:\n  - name: A # first\n    tier: epic\n  # About B\n  - name: B\n";
    expect(edited(text, { path: ["party", 0], remove: true })).toBe("party:\n  # About B\n  - name: B\n");
  });

  it.each([
    ["a: 1\nsuccesses: 7 # tested on Monday\nb: 2\n", { path: ["successes"], remove: true }],
    ["party:\n  - policy: greedy # he is rash\n    name: A # one\n", { path: ["party", 0, "policy"], remove: true }],
    ["helpers:\n  # Both can climb\n  - A # has the rope\n  - B\nz: '# no'\n", { path: ["helpers"], set: ["B"] }],
    ["helpers:\n  - A # has the rope\n", { path: ["helpers", 0], remove: true }],
    ["helpers: [\n  A, # first\n  B # second\n]\n", { path: ["helpers", 0], remove: true }],
    ["helpers: [\n  A, # first\n  B # second\n]\n", { path: ["helpers"], append: "C" }],
    ["policy: { # both\n  party: greedy }\n", { path: ["policy", "party"], remove: true }],
  ])("keeps every comment in %j", (text, edit) => {
    const commentsOf = (one: string) => one.match(/#.*/g)?.sort();
    const after = edited(text, edit);
    expect(commentsOf(after)).toEqual(commentsOf(text));
    expect(dataOf(after)).toEqual(dataOf(edited(stringify(dataOf(text)), edit)));
  });

  it("changes an anchored value for all who share it, where asked to", () => {
    const text = "a: &x [{ rain: 1 }]\nb: *x\n";
    expect(edited(text, { path: ["b", 0, "rain"], set: 2, shared: true })).toBe(text.replace("1", "2"));
  });

  it("writes any name so that it reads back as that name", async () => {
    await fc.assert(
      fc.property(
        fc.string({ minLength: 1 }),
        fc.constantFrom("a: [1]\n", "a:\n  - 1\n", '{"a": [1]}'),
        (name, text) => {
          const { a } = parse(edited(text, { path: ["a"], append: { name } }), { schema: "failsafe" });
          expect(a[1]).toEqual({ name });
        },
      ),
      runs(300),
    );
  });
});

const ANCHORED = `# keep 1
anchors:
  base: &base { melee: &five 5, evade: 3 }
party:
- &hero # keep 2
  name: A
  skills: &sheet
    melee: 7 # keep 3
    evade: *five
- <<: *hero
  name: B
- { name: C, skills: *sheet, description: x }
- name: D
  description: |
    Two
    lines
  skills: { <<: *base, evade: 4, }
opponents: [
  &foe { name: E, skills: *base },
  { <<: [*foe, *hero], name: F }
]
`;

describe("any run of edits", () => {
  const plain = dataOf(ANCHORED);
  const styles = {
    "anchors and merge keys": ANCHORED,
    "block YAML": stringify(plain),
    "indented JSON": JSON.stringify(plain, null, 2),
    "JSON on one line": JSON.stringify(plain),
  };
  const step = fc.record({
    side: fc.constantFrom("party", "opponents"),
    nth: fc.nat(),
    what: fc.constantFrom("melee", "evade", "aim", "count", "add", "remove"),
    value: fc.integer({ min: -3, max: 20 }),
  });

  it.each(Object.entries(styles))("does to %s what it would do to plain data", async (style, original) => {
    await fc.assert(
      fc.property(fc.array(step, { maxLength: 6 }), (steps) => {
        let text = original;
        const expected = dataOf(original);
        for (const { side, nth, what, value } of steps) {
          const [members, index] = [expected[side], nth % expected[side].length];
          if (what === "add" || members.length === 0) {
            members.push({ name: "New", skills: { aim: 1 } });
            text = edited(text, { path: [side], append: members.at(-1) });
          } else if (what === "remove") {
            members.splice(index, 1);
            text = edited(text, { path: [side, index], remove: true });
          } else {
            const path = what === "count" ? [what] : ["skills", what];
            (what === "count" ? members[index] : members[index].skills)[what] = value;
            text = edited(text, { path: [side, index, ...path], set: value });
          }
        }
        expect(style.includes("JSON") ? JSON.parse(text) : dataOf(text)).toEqual(expected);
        if (steps.every(({ what }) => what !== "remove")) expect(text.match(/#.*/g)).toEqual(original.match(/#.*/g));
      }),
      runs(200),
    );
  });
});

describe("on every example", () => {
  const { files, scenarios } = gather(join(ROOT, "scenarios"), { purpose: "publish", label: "" }).folder;

  it.each(scenarios.map(({ path }) => path))("editing %s gives what --set gives", (path) => {
    const changes = { "party.0.skills.insight": 13, "party.0.tier": "epic", "rules.counts.tier.epic": 4 };
    const text = Object.entries(changes).reduce(
      (sofar, [key, set]) => edited(sofar, { path: key.split("."), set }),
      files[path],
    );
    expect(openScenario(path, memoryFiles({ ...files, [path]: text })).scenario).toEqual(
      openScenario(path, memoryFiles(files), { set: changes }).scenario,
    );
  });
});
