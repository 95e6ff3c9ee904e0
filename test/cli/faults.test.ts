import { spawnSync } from "node:child_process";
import { closeSync, existsSync, openSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { simulate } from "../../src/engine/simulate.js";
import { Pool } from "../../src/engine/threads/pool.js";
import { load } from "../../src/library/load.js";
import { caseFile, folderWith, MAIN, potestas, ROOT, start } from "./support.js";

const duel = caseFile("duel");
const ATTACK = 'return { action: "attack", attack: view.me.attacks[0], targets: [view.enemy.present[0].name] };';
const WITH_PLUGIN = ["--plugin", "mine.mjs", "--set", "policy.party=mine"];

/** A folder with a custom policy that does this before each of its attacks. */
const pluginThat = (does) =>
  folderWith({
    "mine.mjs": `import * as fs from "node:fs"; let calls = 0;
      export default { declare(view) { calls++; ${does}; ${ATTACK} } };`,
  });

async function interruptedOnceBusy(words, cwd) {
  const { child, ended } = start([...words, ...WITH_PLUGIN], cwd);
  await vi.waitUntil(() => existsSync(join(cwd, "busy")), { timeout: 50_000 });
  child.kill("SIGINT");
  return ended;
}

function poolOf(size, workerFile, canJoinIn = false) {
  const pool = new Pool({ workers: size, canJoinIn }, workerFile);
  onTestFinished(() => pool.close());
  return pool;
}

// On Windows, a signal sent to a child only kills it.
describe.skipIf(process.platform === "win32")("Ctrl-C", () => {
  it("stops a command that keeps the main thread busy", async () => {
    // This stands for any long synchronous work: reading the scenario never ends.
    const cwd = folderWith({
      "stall.cjs": `const fs = require("node:fs");
        const { statSync } = fs;
        fs.statSync = (path, ...rest) => {
          if (!String(path).endsWith("duel.yaml")) return statSync(path, ...rest);
          fs.writeFileSync("busy", "");
          for (;;);
        };
        require("node:module").syncBuiltinESMExports();`,
    });
    const { child, ended } = start(["explain", duel], cwd, ["--require", "./stall.cjs"]);
    await vi.waitUntil(() => existsSync(join(cwd, "busy")), { timeout: 50_000 });
    // Again and again, in case this machine is too slow to have started the watchdog yet.
    const pressing = setInterval(() => child.kill("SIGINT"), 400);
    onTestFinished(() => clearInterval(pressing));
    const { status, stderr } = await ended;
    // A later press can land while it exits, and a shell reports 130 for that too.
    expect([child.signalCode === "SIGINT" ? 130 : status, stderr]).toEqual([130, "Interrupted.\n"]);
  });

  it("gives the finished trials, exactly as a run of that many would, and writes no report", async () => {
    const cwd = pluginThat('if (calls === 500) { fs.writeFileSync("busy", ""); for (;;); }');
    const words = ["run", duel, "--trials", "1e11", "--workers", "1", "--json", "--out", "out"];
    const { status, stdout } = await interruptedOnceBusy(words, cwd);
    const { partial, trials, outcomes } = JSON.parse(stdout);
    expect([status, partial, existsSync(join(cwd, "out"))]).toEqual([130, true, false]);
    expect(trials).toBeGreaterThan(0);
    expect(outcomes).toEqual((await simulate(load(duel).scenario, { trials })).outcomes);
  });

  it.each([
    [["run", duel], /Partial result/],
    [["trace", duel, "--trial", "0"], /^$/],
  ])("stops a custom policy that never returns: %j", async (words, printed) => {
    const ended = await interruptedOnceBusy(words, pluginThat('fs.writeFileSync("busy", ""); for (;;);'));
    expect(ended).toMatchObject({ status: 130, stdout: expect.stringMatching(printed), stderr: "Interrupted.\n" });
  });
});

describe("a worker", () => {
  it("that dies has its block run again with the same result", async () => {
    const cwd = pluginThat(
      'if (calls === 300 && !fs.existsSync("died")) { fs.writeFileSync("died", ""); process.exit(9); }',
    );
    const { stdout } = await potestas(
      ["run", duel, "--trials", "2000", "--workers", "1", "--json", ...WITH_PLUGIN],
      cwd,
    );
    expect(readdirSync(cwd)).toContain("died");
    expect(JSON.parse(stdout).outcomes).toEqual((await simulate(load(duel).scenario, { trials: 2000 })).outcomes);
  });

  it("that dies with a block in reserve has both run again", async () => {
    const died = join(folderWith(), "died");
    const code = `
      const fs = require("node:fs");
      const work = require(${JSON.stringify(join(ROOT, "dist/engine/threads/worker.js"))}).default;
      module.exports = (task) => {
        if (task === null || fs.existsSync(${JSON.stringify(died)})) return work(task);
        fs.writeFileSync(${JSON.stringify(died)}, "");
        process.exit(9);
      };`;
    const workforce = poolOf(2, join(folderWith({ "worker.cjs": code }), "worker.cjs"), true);
    await workforce.start();
    const { scenario } = load(duel);
    const { outcomes } = await simulate(scenario, { trials: 50_000, workforce });
    expect(existsSync(died)).toBe(true);
    expect(outcomes).toEqual((await simulate(scenario, { trials: 50_000 })).outcomes);
  });

  it.each([
    ["this is not JavaScript", false],
    ["process.exit(0)", false],
    ["process.exit(0)", true],
  ])("that cannot load ends the run: %s (this thread joins in: %s)", async (code, canJoinIn) => {
    const workforce = poolOf(2, join(folderWith({ "worker.mjs": code }), "worker.mjs"), canJoinIn);
    const running = simulate(load(duel).scenario, { trials: 1e11, workforce });
    await expect(running).rejects.toThrow("The worker threads cannot start");
  });
});

describe("a custom policy", () => {
  it.each([
    ['throw new Error("boom")', /^The custom policy "mine" failed for .* in round 1: boom\n$/],
    ["process.exit(0)", /^A worker thread died 3 times.*custom policy.*\n$/],
    ["} syntax error {", /^The custom policy .*mine.mjs cannot be loaded.*\n$/],
  ])("ends the run with one line and status 3: %s", async (does, message) => {
    const ended = await potestas(["run", duel, "--json", ...WITH_PLUGIN], pluginThat(does));
    expect(ended).toMatchObject({ status: 3, stdout: "", stderr: expect.stringMatching(message) });
  });

  it("prints to standard error, and leaves the JSON whole", async () => {
    const words = ["run", duel, "--json", "--trials", "200", ...WITH_PLUGIN];
    const { stdout, stderr } = await potestas(words, pluginThat('if (calls === 1) console.log("thinking")'));
    expect(JSON.parse(stdout).trials).toBe(200);
    expect(stderr).toContain("thinking");
  });
});

describe("output", () => {
  it("still has the summary when the report cannot be written", async () => {
    const ended = await potestas(
      ["run", caseFile("cliff"), "--trials", "100"],
      folderWith({ reports: "a file in the way" }),
    );
    expect(ended).toMatchObject({ status: 3, stdout: expect.stringContaining("95% interval") });
    expect(ended.stderr).toMatch(/^Cannot write the report in reports: .*\n$/);
  });

  it.runIf(existsSync("/dev/full"))("fails with status 3 on a full disk", () => {
    const full = openSync("/dev/full", "w");
    onTestFinished(() => closeSync(full));
    const { status, stderr } = spawnSync(process.execPath, [MAIN, "schema"], { stdio: ["ignore", full, "pipe"] });
    expect([status, String(stderr)]).toEqual([3, "Cannot write the output: the disk is full.\n"]);
  });

  it("is quiet on a closed pipe, and the report is still written", async () => {
    const { child, ended } = start(["run", caseFile("cliff"), "--trials", "100"]);
    child.stdout.destroy();
    const { status, stderr, cwd } = await ended;
    expect([status, stderr, readdirSync(join(cwd, "reports")).length]).toEqual([0, "", 1]);
  });

  it("comes whole through a pipe, however long it is", async () => {
    const { stdout } = await potestas([
      "trace",
      duel,
      "--trial",
      "0",
      "--json",
      "--set",
      "successes=150",
      "--set",
      "failures=150",
      "--set",
      "rules.challenge.roundLimit=2000",
    ]);
    // Several times what a pipe holds.
    expect(stdout.length).toBeGreaterThan(300_000);
    expect(JSON.parse(stdout).events.length).toBeGreaterThan(1000);
  });
});
