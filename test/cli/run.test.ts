import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { caseFile, folderWith, potestas, potestasJson } from "./support.js";

const crypt = caseFile("crypt");
const cliff = readFileSync(caseFile("cliff"), "utf8");
const duel = readFileSync(caseFile("duel"), "utf8");

describe("run", () => {
  it("prints one JSON document and writes nothing", async () => {
    const cwd = folderWith();
    const counts = ["--set", "successes=12", "--set", "failures=7"];
    const result = await potestasJson(["run", crypt, "--method", "exact", ...counts], cwd);
    expect(result.outcomes.win.rate).toBeCloseTo(0.256613975323, 9);
    expect(readdirSync(cwd)).toEqual([]);
  });

  it("names a trial that trace then tells, under the same seed and changes", async () => {
    const cwd = folderWith({ "duel.yaml": duel });
    const { stdout } = await potestas(
      ["run", "duel.yaml", "--trials", "500", "--seed", "007", "--set", "failures=3"],
      cwd,
    );
    const [, outcome, rounds, command] = /a (\w+) in (\d+) rounds.\n +potestas (.*)/.exec(stdout);
    expect(command).toMatch(/--seed 007 --set failures=3$/);
    expect((await potestas(command.split(" "), cwd)).stdout).toContain(`A ${outcome} after ${rounds} rounds`);
    const page = readFileSync(join(cwd, /Report: (.*)/.exec(stdout)[1]), "utf8").replace(/<.*?>/g, "");
    expect(page).toContain("potestas run duel.yaml --trials 500 --seed 007 --set failures=3");
    expect(page).toContain("If the party played differently");
  });

  it("gives namesakes a report each, and one that compares them", async () => {
    const cwd = folderWith({ "a.yaml": cliff, "b.yaml": `${cliff}\nsuccesses: 3\n` });
    const results = await potestasJson(["run", "a.yaml", "b.yaml", "--trials", "100", "--out", "out"], cwd);
    expect(results.map(({ needed }) => needed.successes)).toEqual([1, 3]);
    expect(readdirSync(join(cwd, "out"))).toHaveLength(3);
  });

  it("shows the errors of every file before it runs any", async () => {
    const cwd = folderWith({ "good.yaml": duel, "a.yaml": `sucesses: 3\n${duel}` });
    const { status, stdout, stderr } = await potestas(["run", "good.yaml", "a.yaml", "b.yaml"], cwd);
    expect([status, stdout]).toEqual([2, ""]);
    expect(stderr).toMatch(/^a.yaml:1:1: .*"successes".*\nb.yaml: There is no such file/);
  });

  it("warns of a rule that never fired and a precision not reached", async () => {
    const policy = "policies: { timid: [{ name: Flee, when: round > 500, do: withdraw }, { do: attack }] }";
    const cwd = folderWith({ "a.yaml": `${duel}\n${policy}\n` });
    const flags = "--set policy.party=timid --trials 100 --precision 1% --json".split(" ");
    const { status, stderr } = await potestas(["run", "a.yaml", ...flags], cwd);
    expect(status).toBe(0);
    expect(stderr).toMatch(/(Never fired|Can never fire): “Flee” in timid.*\n.*short of --precision/);
  });

  it("plays a shard's own trials", async () => {
    const { trials, shard } = await potestasJson(["run", crypt, "--trials", "1000", "--shard", "2/4"]);
    expect([trials, shard.from, shard.to]).toEqual([250, 250, 500]);
  });

  it("says what to type when there is no file", async () => {
    expect(await potestas(["run"])).toMatchObject({ status: 2, stderr: expect.stringContaining("potestas init") });
  });
});

it("flags a rule that cannot be reached in validate, and on stderr beside an analysis's JSON", async () => {
  const policy = "policies: { timid: [{ do: pass }, { name: Flee, do: withdraw }] }\n";
  const cwd = folderWith({ "a.yaml": `${duel}\n${policy}policy: { party: timid }\n`, "b.yaml": policy });
  const warning = "Can never fire: “Flee” in timid (rule 1 always applies first).";
  const { status, stderr } = await potestas(["validate", "a.yaml", "b.yaml"], cwd);
  expect([status, stderr]).toEqual([0, `Warning: a.yaml: ${warning}\nWarning: b.yaml: ${warning}\n`]);
  expect((await potestas(["sweep", "a.yaml", "--vary", "successes=1,2", "--json"], cwd)).stderr).toContain(warning);
});
