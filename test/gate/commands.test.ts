import { spawnSync } from "node:child_process";
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import * as library from "../../src/index.js";
import { folderWith, MAIN, potestas, potestasJson } from "../cli/support.js";
import { withoutTiming } from "../support/agreement.js";
import { coin, duel } from "./support.js";

const SUITE = ["suite", "--baseline", "baseline.json"];

/** A team's repository, with its baseline recorded. */
async function project(options = {}) {
  const root = folderWith({
    "suite/duel.yaml": JSON.stringify(duel({ rules: "house.yaml" })),
    "suite/night/yard.yaml": JSON.stringify(coin(0.5)),
    "suite/house.yaml": "checks: { opposedBase: 10 }",
    "suite/heroes.yaml": "members: [{ name: Cy }]",
  });
  const at = (path) => join(root, path);
  const baseline = at("baseline.json");
  await library.baseline(at("suite"), { baseline, ...options });
  return { root, at, baseline, read: (path) => readFileSync(at(path), "utf8") };
}

const statusesOf = ({ scenarios }) => Object.fromEntries(scenarios.map(({ file, status }) => [file, status]));
const PASSED = { "duel.yaml": "pass", "night/yard.yaml": "pass" };

describe("a suite on disk", () => {
  it("is the same suite from another checkout, or through other paths", async () => {
    const { at, baseline } = await project();
    const elsewhere = folderWith();
    cpSync(at("suite"), join(elsewhere, "renamed"), { recursive: true });
    for (const paths of [join(elsewhere, "renamed"), elsewhere, [at("suite/night"), at("suite/duel.yaml")]]) {
      expect(statusesOf(await library.check(paths, { baseline }))).toEqual(PASSED);
    }
    expect(statusesOf(await library.check(at("suite/night"), { baseline }))).toEqual({
      ...PASSED,
      "duel.yaml": "gone",
    });
  });

  it("does not pass with a scenario unreadable, or with none left", async () => {
    const { at, baseline, read } = await project();
    const recorded = read("baseline.json");
    writeFileSync(at("suite/duel.yaml"), "party: [");
    expect(statusesOf(await library.check(at("suite"), { baseline }))).toEqual({
      ...PASSED,
      "duel.yaml": "unreadable",
    });
    await expect(library.baseline(at("suite"), { baseline })).rejects.toThrow("duel.yaml");
    for (const path of ["suite/duel.yaml", "suite/night"]) rmSync(at(path), { recursive: true });
    expect(await library.check(at("suite"), { baseline })).toMatchObject({ passed: false, counts: { gone: 2 } });
    await expect(library.baseline(at("suite"), { baseline })).rejects.toThrow("no scenarios");
    expect(read("baseline.json")).toBe(recorded);
  });

  it("does not take a misspelt scenario for a file of policies", async () => {
    const { at, baseline } = await project();
    writeFileSync(at("suite/typo.yaml"), "partie: [{ name: Ann }]\npolicies: {}");
    expect(statusesOf(await library.check(at("suite"), { baseline }))).toEqual({
      ...PASSED,
      "typo.yaml": "unreadable",
    });
  });

  it("is recorded again byte for byte, with the tolerances that it had", async () => {
    const { at, baseline, read } = await project({ tolerance: { rate: 0.03 } });
    const recorded = read("baseline.json");
    writeFileSync(baseline, `\ufeff${recorded.replaceAll("\n", "\r\n")}`);
    const update = await library.baseline(at("suite"), { baseline });
    expect(update).toMatchObject({ tolerance: { rate: 0.03, rounds: 0.02 }, added: [], changed: [], removed: [] });
    expect(read("baseline.json")).toBe(recorded);
  });

  it("never has another file taken for its baseline", async () => {
    const { at, read } = await project();
    await expect(library.baseline(at("suite"), { baseline: at("suite/house.yaml") })).rejects.toThrow("not a baseline");
    expect(read("suite/house.yaml")).toBe("checks: { opposedBase: 10 }");
  });
});

describe("the commands", () => {
  it("fail a rule change, and pass it once the command that they show has accepted it", async () => {
    const { root, at, read } = await project();
    writeFileSync(at("suite/house.yaml"), "checks: { opposedBase: 13 }");
    const failed = await potestas(["check", ...SUITE, "--junit", "out/junit.xml", "--markdown", "summary.md"], root);
    expect(failed.status).toBe(1);
    for (const text of [
      failed.stdout,
      read("out/junit.xml"),
      read("summary.md"),
      read("reports/balance-check/index.html"),
    ]) {
      expect(text).toContain("rules.checks.opposedBase");
    }
    const accepted = await potestas(/^ +potestas (.*)$/m.exec(failed.stdout)[1].split(" "), root);
    expect(accepted.stdout).toContain("Changed: duel.yaml");
    // The baseline and the report now lie in the folder that is checked.
    expect(statusesOf(await potestasJson(["check", ".", "--baseline", "baseline.json"], root))).toEqual(PASSED);
  });

  it("give a sharded check the unsplit verdict", async () => {
    const { root, at, baseline } = await project();
    writeFileSync(at("suite/night/yard.yaml"), JSON.stringify(coin(0.6)));
    for (const index of [1, 2, 3]) {
      const { stdout, status } = await potestas(["check", ...SUITE, "--shard", `${index}/3`, "--json"], root);
      expect(status).toBe(index === 2 ? 1 : 0);
      writeFileSync(at(`${index}.json`), stdout);
    }
    const merged = await potestas(["merge", "3.json", "1.json", "2.json", "--json"], root);
    expect(merged.status).toBe(1);
    expect(JSON.parse(merged.stdout).scenarios).toEqual((await library.check(at("suite"), { baseline })).scenarios);
    expect(existsSync(at("reports"))).toBe(false);
    expect(await potestas(["merge", "1.json", "1.json", "3.json"], root)).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/1\/3 is doubled[\s\S]*2\/3 is missing/),
    });
  });

  it("save shards themselves, and merge them by a pattern that no shell has expanded", async () => {
    const { root, at, read } = await project();
    const policy = 'export default {\n  declare: () => ({ action: "pass" }),\n};\n';
    const run = [
      "run",
      "suite/duel.yaml",
      "--trials",
      "50",
      "--plugin",
      "idle.mjs",
      "--set",
      "policy.party=idle",
      "--workers",
      "1",
      "--json",
    ];
    // The second machine's git has changed the plug-in's line ends.
    for (const [index, lineEnd] of [
      [1, "\n"],
      [2, "\r\n"],
    ]) {
      writeFileSync(at("idle.mjs"), policy.replaceAll("\n", lineEnd));
      await potestas([...run, "--shard", `${index}/2`, "--save", `out (new)/run-${index}.json`], root);
      const shard = ["--shard", `${index}/2`, "--save", `out (new)/check-${index}.json`];
      await potestasJson(["check", ...SUITE, ...shard], root);
    }
    expect((await potestasJson(["merge", "out (new)/run-*.json"], root)).outcomes.loss.count).toBe(50);
    expect(statusesOf(await potestasJson(["merge", at("out (new)/check-?.json")], root))).toEqual(PASSED);

    writeFileSync(at("out (new)/run-1.json"), `\ufeff${read("out (new)/run-1.json")}`, "utf16le");
    expect((await potestas(["merge", "out (new)/run-*.json"], root)).stderr).toMatch(/UTF-16.*--save/);
  });

  it("merge a run into the unsplit run's JSON, or a report with a trial to replay", async () => {
    const { root, at } = await project();
    const run = ["run", "suite/duel.yaml", "--trials", "999", "--seed", "monday", "--set", "successes=7", "--json"];
    for (const index of [1, 2]) {
      writeFileSync(at(`${index}.json`), (await potestas([...run, "--shard", `${index}/2`], root)).stdout);
    }
    const whole = await library.run(at("suite/duel.yaml"), { trials: 999, seed: "monday", set: { successes: 7 } });
    expect(withoutTiming(library.merge([at("1.json"), at("2.json")]))).toEqual(withoutTiming(whole));
    const merged = await potestas(["merge", "1.json", "2.json"], root);
    expect(merged).toMatchObject({ status: 0, stdout: expect.stringMatching(/999 trials[\s\S]*Report:/) });
    const replay = await potestas(/^ +potestas (trace .*)$/m.exec(merged.stdout)[1].split(" "), root);
    expect(replay.stdout).toMatch(new RegExp(`trial ${whole.notableTrials[0].trial}, seed monday.*7 successes`, "s"));
  });

  it.each([
    [["suite", "--baseline", "absent.json"], "no baseline here"],
    [[...SUITE, "--set", "sucesses=3"], "sucesses"],
    [[...SUITE, "--tolerance", "1"], "not a tolerance"],
    [[...SUITE, "--shard", "1/2", "--save", "baseline.json"], "would replace this file"],
    [[...SUITE, "--tolerance", "0.5"], "0.5% or 50%"],
    [[...SUITE, "--junit", "out/both", "--markdown", "out/../out/both"], "would both be written"],
  ])("take check %j for bad usage", async (words, message) => {
    const { root } = await project();
    expect(await potestas(["check", ...words], root)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(message),
    });
  });

  it("replace their own outputs, and no other file", async () => {
    const { root, at, read } = await project();
    writeFileSync(at("README.md"), "# Balance check\n\nHow we do it.\n");
    const outputs = ["--junit", "junit.xml", "--markdown", "summary.md", "--json"];
    for (const _again of [1, 2]) expect((await potestas(["check", ...SUITE, ...outputs], root)).status).toBe(0);
    for (const [flag, file] of [
      ["--markdown", "README.md"],
      ["--junit", "baseline.json"],
      ["--junit", "summary.md"],
    ]) {
      const before = read(file);
      const ended = await potestas(["check", ...SUITE, flag, file], root);
      expect(ended).toMatchObject({
        status: 2,
        stdout: "",
        stderr: expect.stringContaining("would replace this file"),
      });
      expect(read(file)).toBe(before);
    }
  });

  it.skipIf(process.platform === "win32")("leave the old baseline whole when the new one does not fit", async () => {
    const { root, read } = await project();
    const [recorded, files] = [read("baseline.json"), readdirSync(root)];
    const words = [process.execPath, MAIN, "baseline", ...SUITE, "--tolerance", "5%"];
    const { status, stderr } = spawnSync("sh", ["-c", 'ulimit -f 1; exec "$@"', "sh", ...words], {
      cwd: root,
      encoding: "utf8",
    });
    expect([status, stderr]).toEqual([3, expect.stringContaining("earlier baseline is kept")]);
    expect([read("baseline.json"), readdirSync(root)]).toEqual([recorded, files]);
  });
});
