import { helpersIn } from "../../rules/attempts.js";
import { score } from "../../rules/member.js";
import type { CheckScenario } from "../../scenario/scenario.js";
import type { CheckResult } from "../../stats/result.js";
import { list, paragraph, section } from "../document.js";
import { formatMean, formatNeeded, formatTerm } from "../numbers.js";
import { listed } from "../text.js";
import { rateFigure } from "./outcomes.js";
import type { KindParts } from "./parts.js";
import { decidedChart, lengthSentence, roundsChart, roundsData, roundsFigure } from "./rounds.js";

function factsOf(scenario: CheckScenario, result: CheckResult): string[] {
  const { party, skill, difficulty, modifiers, take, rules } = scenario;
  const base =
    typeof difficulty === "number"
      ? String(difficulty)
      : `${rules.checks.opposedBase} + the best opposing ${difficulty.against}`;
  const circumstances = modifiers.map(({ label, size }) => ` ${formatTerm(size)} (${label})`).join("");
  const working = base + circumstances;
  const helpers = helpersIn(scenario).map(({ name }) => name);
  return [
    `${party[0].name} ${take ? `Takes ${take}` : `rolls ${rules.checks.die}`} and adds ${skill} ${score(party[0], skill)}.`,
    `Difficulty ${result.difficulty}${working === String(result.difficulty) ? "" : ` = ${working}`}.`,
    helpers.length > 0 &&
      `Help from ${listed(helpers)}: +${rules.checks.helpers.bonus} for each helper's check that passes.`,
    `It ends at ${formatNeeded(result.needed, "or")}.`,
    result.time.mean !== result.rounds.mean &&
      `On average it takes as long as ${formatMean(result.time)} ordinary attempts.`,
  ].filter((fact) => typeof fact === "string");
}

export function checkParts(scenario: CheckScenario, result: CheckResult): KindParts {
  const isRace = result.needed.successes > 1 || result.needed.failures > 1;
  const facts = factsOf(scenario, result);
  return {
    figures: [
      rateFigure("Win", result.outcomes.win),
      { label: "Difficulty", value: String(result.difficulty), note: "after circumstances" },
      ...(isRace ? [roundsFigure(result)] : []),
      ...(scenario.take ? [{ label: "Mean time", value: formatMean(result.time), note: "in ordinary attempts" }] : []),
    ],
    summary: [list(isRace ? [...facts, lengthSentence(result)] : facts)],
    sections: [
      section("The check", list(facts)),
      ...(isRace
        ? [section("Length", paragraph(lengthSentence(result)), roundsChart(result), decidedChart(result))]
        : []),
    ],
    csv: [roundsData(result)],
  };
}
