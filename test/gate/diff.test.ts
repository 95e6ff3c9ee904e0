import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, it } from "vitest";
import { parse, stringify } from "yaml";
import { writeData } from "../../src/analysis/diff/formats.js";
import { diff } from "../../src/index.js";
import { editText, whyUnexercised } from "../../src/report/diff/words.js";
import { bytesOfFile } from "../../src/scenario/files.js";
import { folderWith, MAIN, potestas, ROOT } from "../cli/support.js";
import { fighter } from "../support/scenarios.js";
import { duel } from "./support.js";

const AUTHOR = ["-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"];
const gitIn = (folder, ...words) => execFileSync("git", [...AUTHOR, ...words], { cwd: folder, stdio: "pipe" });

/** A repository with these files on main, and a branch checked out. Null removes a file. */
function repository(files) {
  const root = folderWith();
  const git = (...words) => gitIn(root, ...words);
  const write = (changes) => {
    for (const [path, data] of Object.entries(changes)) {
      mkdirSync(dirname(join(root, path)), { recursive: true });
      if (data === null) rmSync(join(root, path));
      else
        writeFileSync(
          join(root, path),
          typeof data === "string" || data instanceof Uint8Array ? data : stringify(data),
        );
    }
  };
  const commit = () => [git("add", "."), git("commit", "-m", "Change")];
  git("init", "-b", "main");
  write(files);
  commit();
  git("checkout", "-b", "change");
  return {
    root,
    git,
    write,
    commit,
    diff: (options = {}) => diff(join(root, "scenarios"), { workers: 1, ...options }),
  };
}

/** One d20 roll, so each point of Difficulty or skill is worth 5 points of win rate. As it stands, 75%. */
const lock = (more = {}) => ({
  name: "Lock",
  kind: "check",
  rules: "../rules.yaml",
  rosters: ["../people.yaml"],
  party: [{ like: "Ann" }],
  skill: "locks",
  difficulty: "average",
  modifiers: { dark: "minor" },
  ...more,
});
const rules = (average, minor, more = {}) => ({ checks: { ladder: { average }, circumstances: { minor } }, ...more });
const people = (locks = 11, troll = 8) => ({
  members: [
    { name: "Ann", skills: { locks } },
    { name: "Troll", skills: { melee: troll }, attacks: [{ skill: "melee" }] },
  ],
});
const PROJECT = { "scenarios/lock.yaml": lock(), "rules.yaml": rules(15, 2), "people.yaml": people() };

const sharesOf = ({ causes }) =>
  Object.fromEntries(causes.map(({ name, share }) => [name, Number(share.outcomes.win.toFixed(9))]));
const unexercisedIn = ({ unexercised }) =>
  unexercised.map(({ subject, name, usedIn }) => [subject, name, usedIn.length]);

describe("diff", () => {
  it("shares an uncommitted move among its causes, and names what nothing exercises", async () => {
    const { write, diff } = repository(PROJECT);
    expect(await diff()).toMatchObject({ scenarios: [{ status: "same" }], unexercised: [] });
    write({
      "rules.yaml": rules(18, 3, { stealth: { base: 12 } }),
      "people.yaml": people(13, 12),
      "policies.yaml": { policies: { idle: { rules: [{ do: "pass" }] } } },
    });
    const result = await diff();
    const [moved] = result.scenarios;
    expect([moved.before.outcomes.win.rate, moved.after.outcomes.win.rate]).toEqual([
      expect.closeTo(0.75),
      expect.closeTo(0.65),
    ]);
    expect(sharesOf(moved)).toEqual({ "checks.ladder.average": -0.15, "checks.circumstances.minor": -0.05, Ann: 0.1 });
    expect(unexercisedIn(result).sort()).toEqual([
      ["member", "Troll", 0],
      ["policy", "idle", 0],
      ["rule", "stealth.base", 1],
    ]);
  });

  it.each(["exact", "sample"])("tells house rules that never apply from those that do nothing: %s", async (method) => {
    const on = (more) => ({ check: "check", ...more });
    const withHouse = (house) => ({ "rules.yaml": rules(15, 2, { house }) });
    const { write, diff } = repository({ ...PROJECT, ...withHouse({ Tools: on({ bonus: 1 }) }) });
    const house = {
      Tools: on({ bonus: 3 }),
      Knack: on({ when: "natural == 20", result: "pass" }),
      Freak: on({ when: "total > 90", result: "fail" }),
      Trollish: on({ for: "Troll", bonus: 5 }),
    };
    write({ ...withHouse(house), "spare.yaml": { house: { Luck: on({ when: "not passed", reroll: true }) } } });
    const { scenarios, unexercised } = await diff({ method, ...(method === "sample" && { trials: 5000 }) });
    expect(sharesOf(scenarios[0])).toEqual({ Tools: expect.closeTo(0.1, method === "exact" ? 9 : 1.5) });
    expect(unexercised.map((edit) => `${editText(edit)}. ${whyUnexercised(edit)}`)).toEqual([
      expect.stringMatching(/^House rule Knack added. It makes no difference in .*lock.yaml$/),
      expect.stringMatching(/^House rule Freak added. It never applies in .*lock.yaml$/),
      expect.stringMatching(/^House rule Trollish added. It never applies in .*lock.yaml$/),
      "House rule Luck added. No scenario uses this house rule",
    ]);
  });

  it("credits a change in the order of house rules", async () => {
    const [Always, Never] = ["pass", "fail"].map((result) => ({ check: "check", result }));
    const Tools = { check: "check", bonus: 1 };
    const { write, diff } = repository({ ...PROJECT, "rules.yaml": rules(15, 2, { house: { Tools, Always, Never } }) });
    write({ "rules.yaml": rules(15, 2, { house: { Tools, Never, Always } }) });
    const [moved] = (await diff()).scenarios;
    expect(sharesOf(moved)).toEqual({ "house (order)": 1 });
    expect(editText(moved.causes[0])).toBe("house (order): [Always, Never] → [Never, Always]");
  });

  it("counts a change as exercised even where another hides it", async () => {
    const { write, diff } = repository(PROJECT);
    // Either would make the lock certain by itself.
    write({ "rules.yaml": rules(1, 2), "people.yaml": people(30) });
    const result = await diff();
    expect(sharesOf(result.scenarios[0])).toEqual({ "checks.ladder.average": 0.125, Ann: 0.125 });
    expect(result.unexercised).toEqual([]);
  });

  it("credits the edit that puts a new member or file to use", async () => {
    const { write, diff } = repository(PROJECT);
    write({
      "people.yaml": { members: [...people().members, { name: "Bo", skills: { locks: 6 } }] },
      "harder.yaml": { extends: "rules.yaml", checks: { ladder: { average: 16 } } },
      "scenarios/lock.yaml": lock({ party: [{ like: "Bo" }], rules: "../harder.yaml" }),
    });
    const [moved] = (await diff()).scenarios;
    expect(moved.outcomeChanges.win.difference).toBeCloseTo(-0.3, 9);
    expect(sharesOf(moved)).toMatchObject({ Bo: -0.25, "checks.ladder.average": -0.05 });
  });

  it.each(["csv", "xlsx"])("takes a spreadsheet apart by member: %s", async (extension) => {
    const file = `people.${extension}`;
    const sheet = (ann, bo, troll) => {
      const members = Object.entries({ Ann: ann, "Bo & Co": bo, Troll: troll }).map(([Name, Locks]) => ({
        Name,
        Locks,
      }));
      return bytesOfFile(file, writeData(file, { Sheet: { members } }));
    };
    const helped = lock({
      rosters: [`../${file}`],
      party: [{ like: "Ann" }, { like: "Bo & Co" }],
      helpers: ["Bo & Co"],
    });
    const { write, diff } = repository({ ...PROJECT, "scenarios/lock.yaml": helped, [file]: sheet("11", "0", "1") });
    write({ [file]: sheet("9", "4", "2") });
    const result = await diff();
    // The helper passes 20 points more often, and a pass is worth 10.
    expect(sharesOf(result.scenarios[0])).toEqual({ Ann: -0.1, "Bo & Co": 0.02 });
    expect(unexercisedIn(result)).toEqual([["member", "Troll", 0]]);
  });

  it("gives the derived counts, and puts the largest move first", async () => {
    const fight = duel({ rules: "../rules.yaml", opponents: [fighter("Bo", { importance: "major" })] });
    const { write, diff } = repository({ ...PROJECT, "scenarios/z.yaml": fight });
    write({ "rules.yaml": rules(16, 2, { counts: { importance: { major: 6 } } }) });
    const { scenarios } = await diff();
    expect(scenarios.map(({ name }) => name)).toEqual(["Duel", "Lock"]);
    expect(scenarios[0].counts).toEqual([
      { step: null, before: { successes: 3, failures: 2 }, after: { successes: 6, failures: 2 } },
    ]);
  });

  it("follows a renamed file, and tells of new, gone and unreadable ones", async () => {
    const named = (name, difficulty) => lock({ name, difficulty });
    const { write, diff } = repository({
      ...PROJECT,
      "scenarios/a.yaml": named("A", 1),
      "scenarios/b.yaml": named("B", 2),
    });
    write({
      "scenarios/lock.yaml": null,
      "scenarios/door.yaml": lock({ difficulty: 17, expect: { winRate: "10%.." } }),
      "scenarios/a.yaml": null,
      "scenarios/b.yaml": "party: [",
      "scenarios/c.yaml": named("C", 3),
    });
    const { scenarios, limits } = await diff();
    expect(scenarios.map(({ name, status }) => `${name} ${status}`)).toEqual([
      "Lock moved",
      "B unreadable",
      "C new",
      "A gone",
    ]);
    expect(sharesOf(scenarios[0])).toEqual({ difficulty: -0.1 });
    expect(limits.map(({ name }) => name)).toEqual(["expect.winRate"]);
  });

  it("plays a plug-in's earlier code", async () => {
    const passing = (when) =>
      `export default { declare: (view) => ${when} ? { action: "pass" } : { action: "attack", attack: view.me.attacks[0], targets: [view.enemy.present[0].name] } };`;
    const { root, write } = repository({
      "scenarios/duel.yaml": duel({ policy: { party: "mine" } }),
      "mine.mjs": passing(false),
    });
    write({ "mine.mjs": passing(true) });
    const { stdout } = await potestas(["diff", "scenarios", "--plugin", "mine.mjs", "--trials", "400", "--json"], root);
    expect(JSON.parse(stdout).scenarios[0]).toMatchObject({
      status: "moved",
      after: { outcomes: { win: { rate: 0 } } },
      causes: [{ subject: "policy", name: "mine" }],
    });
  });

  it("says what to do about an unknown base, or too little history", async () => {
    const { root, write, commit, diff: diffHere } = repository(PROJECT);
    await expect(diffHere({ base: "--output=x" })).rejects.toThrow("no branch, tag or commit");
    write({ "rules.yaml": rules(16, 2) });
    commit();
    const shallow = folderWith();
    gitIn(shallow, "clone", "--depth=1", "--no-single-branch", `file://${root}`, ".");
    await expect(diff(join(shallow, "scenarios"), { base: "origin/main" })).rejects.toThrow("fetch-depth: 0");
  });
});

describe.skipIf(process.platform === "win32")("the sample workflows", () => {
  const ACCEPT = ["baseline", "scenarios", "--baseline", "baseline.json"];

  /** A checkout of a pull request with two rule changes, a changed creature that nothing uses, and an accepted baseline. */
  async function pullRequest() {
    const { root, git, write, commit } = repository(PROJECT);
    git("checkout", "main");
    await potestas(ACCEPT, root);
    commit();
    git("checkout", "-B", "change");
    write({ "rules.yaml": rules(18, 3), "people.yaml": people(11, 12) });
    await potestas(ACCEPT, root);
    commit();
    // Somebody else's later work is no part of it.
    git("checkout", "main");
    write({ "scenarios/lock.yaml": lock({ difficulty: 5 }) });
    commit();
    const checkout = folderWith();
    gitIn(checkout, "clone", "--branch", "change", root, ".");
    mkdirSync(join(checkout, "node_modules/.bin"), { recursive: true });
    symlinkSync(MAIN, join(checkout, "node_modules/.bin/potestas"));
    return checkout;
  }

  it.each(["balance", "balance-sharded"])("%s shows a reviewer what an accepted change did", async (name) => {
    const cwd = await pullRequest();
    const { jobs } = parse(readFileSync(join(ROOT, `docs/workflows/${name}.yml`), "utf8"));
    const GITHUB_STEP_SUMMARY = join(folderWith({ summary: "" }), "summary");
    for (const { steps, strategy } of Object.values(jobs)) {
      const shards = strategy?.matrix.shard ?? [1];
      for (const shard of shards) {
        const env = {
          ...process.env,
          GITHUB_STEP_SUMMARY,
          GITHUB_BASE_REF: "main",
          INDEX: shard,
          COUNT: shards.length,
        };
        for (const { run } of steps.filter((step) => step.run?.includes("potestas "))) {
          expect(spawnSync("bash", ["-e", "-c", run], { cwd, env, encoding: "utf8" })).toMatchObject({ status: 0 });
        }
      }
    }
    const summary = readFileSync(GITHUB_STEP_SUMMARY, "utf8");
    expect(summary).toContain("Passed: the scenario is within its limits");
    expect(summary).toContain("| Win | 75.0% | 55.0% | -20.0 points |");
    expect(summary).toMatch(
      /average: 15 → 18 \| rules.yaml \| -15.0 points \|\n.*minor: 2 → 3 \| rules.yaml \| -5.0 points/,
    );
    expect(summary).toContain("| Troll: skills.melee 8 → 12 | people.yaml | No scenario uses this member |");
  });
});
