import { RATE_OPTIONS } from "../analysis/rate/options.js";
import { InputError } from "../scenario/problems.js";
import { defineQuestion } from "./question.js";

export const rate = defineQuestion({
  name: "rate",
  operands: "BESTIARY",
  summary: "Rate a roster of creatures against a roster of heroes",
  options: RATE_OPTIONS,
  examples: [
    ["rate scenarios/bestiary.csv --party scenarios/heroes.csv", "Find fair fights, outliers and each hero's worth"],
    ['rate "game.xlsx#Foes" --party "game.xlsx#Heroes" --sizes 4', "Use two tabs of a workbook"],
    ["rate foes.csv --party heroes.csv --attacks melee,charm:mental", "Use sheets that have no Attack column"],
  ],
  progressUnit: "match-ups",
  whenStopped: "rejects",
  async answer({ paths: [bestiary], files, overrides }, { party, attacks, ...options }) {
    if (bestiary === undefined) {
      throw new InputError({ message: "The bestiary must be a roster file", remedy: "Pass its path" });
    }
    const [{ loadCast }, analysis] = await Promise.all([
      import("../analysis/rate/cast.js"),
      import("../analysis/rate/rate.js"),
    ]);
    return analysis.rate(loadCast({ bestiary, party }, attacks, files, overrides), options);
  },
  report: async (result) => (await import("../report/analysis/rate/report.js")).rateReport(result),
  reportKey: ({ rosters }) => rosters.party.file,
});
