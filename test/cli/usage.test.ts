import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { COMMANDS } from "../../src/cli/commands.js";
import { parse } from "../../src/cli/parse.js";
import { progressLine } from "../../src/cli/progress.js";
import { flagOf } from "../../src/options/naming.js";
import { InputError } from "../../src/scenario/problems.js";
import { potestas, ROOT } from "./support.js";

const parsed = (...words) => parse(words, COMMANDS, new AbortController().signal);
const typed = (line) => parsed(...line.split(" "));

describe("help", () => {
  it.each(COMMANDS)("lists $name, and shows its flags and examples", ({ name, flags, examples }) => {
    expect(parsed()).toContain(`potestas ${name} `);
    const help = parsed(name, "--help");
    for (const [key, option] of Object.entries(flags)) expect(help).toContain(flagOf(key, option));
    expect(help).toContain(`potestas ${examples[0][0]}`);
    expect(parsed("help", name)).toBe(help);
  });

  it("prints the package's version", async () => {
    const { version } = JSON.parse(readFileSync(`${ROOT}/package.json`, "utf8"));
    expect(await potestas(["--version"])).toMatchObject({ status: 0, stdout: `${version}\n` });
  });
});

describe("flags", () => {
  it("keeps a seed and a file's name as text", () => {
    const { cli } = typed("run 007 --seed 007");
    expect([cli.operands, cli.flags.seed]).toEqual([["007"], "007"]);
  });

  it("repeats --set without swallowing a file, and takes no value after a switch", () => {
    const { cli } = typed("run --set a=1 x.yaml --set b=2 --json true");
    expect([cli.operands, cli.flags.set]).toEqual([
      ["x.yaml", "true"],
      ["a=1", "b=2"],
    ]);
  });

  it.each(["check help", "validate a help", "--json run help"])("takes `help` for a path in `%s`", (line) => {
    expect(typed(line).cli.operands.at(-1)).toBe("help");
  });

  it("reads values as people type them", () => {
    expect(typed("run x --trials 10M --precision 0.1% --method Auto --workers=3").cli.flags).toMatchObject({
      trials: 10_000_000,
      precision: 0.001,
      method: "auto",
      workers: 3,
    });
  });

  it("reproduces a command without the flags that change no figure", () => {
    const { cli } = parsed(
      "run",
      "my file.yaml",
      "--json",
      "--workers",
      "2",
      "--out",
      "o",
      "--set",
      "name=Odo's",
      "--seed=-x",
    );
    expect(cli.command()).toBe(`potestas run 'my file.yaml' --seed=-x --set 'name=Odo'\\''s'`);
  });

  it.each([
    ["rnu x", 'Did you mean "run"?'],
    ["crypt.yaml", "potestas run crypt.yaml"],
    ["run x --trails 5", "Did you mean --trials?"],
    ["run x --constructor", 'run has no flag "--constructor"'],
    ["--toString=1", 'potestas has no flag "--toString"'],
    ["run x --trials", "--trials needs a value"],
    ["run x --trials abc", '--trials: "abc" is not a number of trials'],
    ["run x --trials -5", '"-5" is not a number of trials'],
    ["run x --trials 1e13", "from 1 to 1,000,000,000,000"],
    ["run x --trials 5 --trials 6", "more than once"],
    ["run x --workers 0", "from 1 to 256"],
    ["run x --workers 1.5", "from 1 to 256"],
    ["run x --precision 0", "not a precision"],
    ["run x --precision 5", "not a precision"],
    ["run x --method exakt", 'Did you mean "exact"?'],
    ["run x --seed=", "--seed"],
    ["run x --out=", "--out"],
    ["run x --json=no", "takes no value"],
    ["run x --plugin nowhere.mjs", '"nowhere.mjs" is not a file'],
    ["trace x --trial -1", "from 0 to"],
    ["run x --method exact --trials 5", "--trials has no effect"],
    ["weights x --method exact --precision 1%", "--precision has no effect"],
    ["check x --method exact --max-trials 5", "--max-trials has no effect"],
    ["check x --rounds-tolerance 5%", "--rounds-tolerance has no effect"],
    ["tune x --solve successes --max 5", "--max has no effect"],
    ["help rnu", 'Did you mean "run"?'],
    ["explain", "needs a FILE"],
    ["explain x y", '"y" is one argument too many'],
  ])("refuses `%s`", (line, message) => {
    expect(() => typed(line)).toThrow(InputError);
    expect(() => typed(line)).toThrow(message);
  });

  it("shows every bad value at once, with status 2, no stack trace and no files", async () => {
    const { status, stdout, stderr, cwd } = await potestas(["run", "x.yaml", "--trials", "0", "--workers", "many"]);
    expect([status, stdout, readdirSync(cwd)]).toEqual([2, "", []]);
    expect(stderr).toMatch(/^--trials: .*\n--workers: .*\n$/);
  });
});

it("works out the time left from the pace so far", () => {
  expect(progressLine(2500, 10_000, "trials", 10)).toBe("25%, about 30 s left (2,500 of 10,000 trials)");
  expect(progressLine(1, 61, "cells", 10)).toContain("10 min left");
});
