import { describe, expect, it } from "vitest";
import * as library from "../../src/index.js";
import { subjectOf } from "../../src/library/subject.js";
import { withOptionNames } from "../../src/options/naming.js";
import { QUESTIONS } from "../../src/questions/all.js";
import { answerForm, fieldsOf } from "../../src/questions/form.js";
import { sweep } from "../../src/questions/sweep.js";
import { tune } from "../../src/questions/tune.js";
import { caseFile, folderWith, potestas } from "./support.js";

const functions = { ...library };
const duel = caseFile("duel");
const inForm = async (question, entries) => answerForm(question, await subjectOf(question, [duel], {}), entries, {});

describe.each(QUESTIONS)("$name", (question) => {
  it("is a function of the library, which refuses a misspelt option", () =>
    expect(functions[question.name](duel, { sett: {} })).rejects.toThrow('Did you mean "set"?'));

  it("gives each field of its form a label of its own", () => {
    const labels = fieldsOf(question).map(({ label }) => label);
    expect(new Set(labels).size).toBe(Object.keys(question.options).length);
  });
});

describe("an error names an option as its caller knows it", () => {
  it("when the value is bad", async () => {
    expect((await potestas(["tune", duel, "--max", "0"])).stderr).toMatch(/^--max: "0" is not/);
    await expect(library.tune(duel, { max: 0 })).rejects.toThrow(/^`max`: "0" is not/);
    await expect(inForm(tune, { max: "0" })).rejects.toThrow(/^“Counts up to”: "0" is not/);
  });

  it("when the analysis asks for it", async () => {
    expect((await potestas(["tune", duel])).stderr).toContain("Give --win-rate a value");
    await expect(library.tune(duel)).rejects.toThrow("Give `winRate` a value");
    await expect(inForm(tune, { winRate: " " })).rejects.toThrow("Give “Aim to win” a value");
  });

  it("but leaves the user's own text, and a command to paste, as they are", () => {
    const error = new library.InputError({ message: '--max: "--max"', remedy: "Try potestas tune a.yaml --max 5" });
    expect(withOptionNames(error, tune.options, "library").message).toBe(
      '`max`: "--max". Try potestas tune a.yaml --max 5.',
    );
  });
});

it("answers a form as the library does, with a value on each line", async () => {
  const { result, report } = await inForm(sweep, { vary: "successes=1..2\n\nfailures=1..2", seed: "" });
  expect(result).toEqual(await library.sweep(duel, { vary: ["successes=1..2", "failures=1..2"], workers: 1 }));
  expect(report.data).toEqual(result);
});

it.each([
  ["compare", { cross: "no" }, "`cross`"],
  ["tune", { winRate: { minimum: 0.5 } }, "`winRate`"],
  ["run", { onProgress: true }, "`onProgress`"],
  ["run", { seed: {} }, "`seed`"],
  ["run", { method: "exact", trials: 5 }, "`trials` has no effect"],
  ["check", { tolerance: { rate: 0.02 } }, "`tolerance` has no effect"],
])("refuses %s with %o", (name, options, message) => expect(functions[name](duel, options)).rejects.toThrow(message));

it("refuses a second input where it would be passed over", () =>
  expect(library.weights([duel, duel])).rejects.toThrow("takes one input"));

it("refuses a plug-in that nobody follows, unless a variant will", async () => {
  const folder = folderWith({ "idle.mjs": 'export default { declare: () => ({ action: "pass" }) };' });
  const options = { plugins: { idle: `${folder}/idle.mjs` }, trials: 20, workers: 1 };
  for (const ask of [library.run, library.weights]) {
    await expect(ask(duel, options)).rejects.toThrow('Nobody follows the plug-in "idle"');
  }
  const { variants } = await library.compare(duel, { ...options, policies: ["idle"] });
  expect(variants[0].outcomes.win.rate).toBe(0);
});

it("names a field, and not a flag, in a form's report", async () => {
  const rate = QUESTIONS.find(({ name }) => name === "rate");
  const sheet = (...names) => `Name,Melee,Attack\n${names.map((name) => `${name},5,Melee\n`).join("")}`;
  const folder = folderWith({ "foes.csv": sheet("Rat"), "heroes.csv": sheet("A", "B", "C") });
  const entries = { party: `${folder}/heroes.csv`, sizes: "1", parties: "2" };
  const { report } = await answerForm(rate, await subjectOf(rate, [`${folder}/foes.csv`], {}), entries, {});
  expect(JSON.stringify(report.opening)).toContain("“Most parties”");
});
