import type { AdventureScenario } from "../../scenario/scenario.js";
import { sum } from "../../stats/endings.js";
import type { AdventureResult, StepFigures } from "../../stats/result.js";
import { barChart, stackedBars } from "../charts/bars.js";
import { COLORS } from "../charts/theme.js";
import { type Block, type Chart, list, NO_FIGURE, paragraph, section, type Table, table } from "../document.js";
import { formatAverage, formatMean, formatRate, formatShare } from "../numbers.js";
import { countSentence } from "./counts.js";
import { distributionData, histogram } from "./histogram.js";
import { outcomeSeries, RATE_AXIS, rateFigure } from "./outcomes.js";
import { type KindParts, largest, MOST_BARS, MOST_ROWS } from "./parts.js";
import { firingBlocks, firingData, policiesSentence } from "./policies.js";
import { lengthSentence, roundsChart, roundsData, roundsFigure } from "./rounds.js";

export const failedShare = ({ reached, passed }: StepFigures): number => reached.rate - passed.rate;

function stepsTable({ steps }: AdventureResult, most: number): Table {
  const rows = largest(steps, most, failedShare).map(({ name, reached, passedIfReached, woundsAfter }) => [
    name,
    formatRate(reached),
    passedIfReached ? formatRate(passedIfReached) : NO_FIGURE,
    woundsAfter === null ? NO_FIGURE : formatAverage(woundsAfter, reached.count ?? 0),
  ]);
  const caption = steps.length > most ? `The ${most} steps failed most often` : undefined;
  return table(["Step", "Reached", "Passed if reached", "Wounds after"], rows, caption);
}

function stepsChart({ steps }: AdventureResult): Chart {
  const shown = steps.length > MOST_BARS ? ` These are the ${MOST_BARS} steps failed most often.` : "";
  return {
    type: "chart",
    id: "steps",
    title: "Reaching and passing each step",
    description: `Each bar is the share of all adventures that reach the step. Failing one need not end the adventure.${shown}`,
    spec: stackedBars({
      stacks: largest(steps, MOST_BARS, failedShare).map((step) => ({
        label: step.name,
        values: [step.passed.rate, failedShare(step)],
        text: `${formatRate(step.reached)} reach it`,
      })),
      series: [
        { ...outcomeSeries("win"), label: "Passed" },
        { ...outcomeSeries("loss"), label: "Not passed" },
      ],
      axis: RATE_AXIS,
    }),
  };
}

function injuriesSentence({ injuries, trials }: AdventureResult): string {
  if (injuries.mean === 0) return "The party always ends unwounded.";
  return `The party ends with ${formatMean(injuries)} wounds on average, and with at least one ${formatShare(sum(injuries.shares.slice(1)), trials)} of the time.`;
}

function injuriesChart(result: AdventureResult): Chart {
  return histogram({
    id: "injuries",
    title: "Wounds at the end",
    description: injuriesSentence(result),
    across: "Wounds carried",
    up: "Share of adventures",
    series: [{ label: "", color: COLORS.pink, shares: result.injuries.shares }],
    trials: result.trials,
  });
}

function carriersChart({ injuries, trials }: AdventureResult): Chart {
  const bars = largest(injuries.byMember, MOST_BARS, ({ mean }) => mean).map(({ name, mean }) => ({
    label: name,
    value: mean,
    text: formatAverage(mean, trials),
    color: COLORS.pink,
  }));
  return {
    type: "chart",
    id: "injuries-by-member",
    title: bars.length < injuries.byMember.length ? "Who carries the most" : "Who carries them",
    description: "Each member's wounds at the end of an average adventure, won or not.",
    spec: barChart({ bars, axis: {} }),
    table: table(
      ["Member", "Wounds"],
      bars.map(({ label, text }) => [label, text]),
    ),
  };
}

function challengesList({ steps }: AdventureScenario): Block | undefined {
  const items = steps.flatMap(({ name, scene }) =>
    scene.kind === "challenge"
      ? [`${name}. ${countSentence(scene, "opponents")} ${countSentence(scene, "party")} ${policiesSentence(scene)}`]
      : [],
  );
  return items.length > 0 ? list(items) : undefined;
}

export function adventureParts(scenario: AdventureScenario, result: AdventureResult): KindParts {
  const { outcomes, steps, injuries, policyRules, trials } = result;
  const hasRounds = result.rounds.mean > 0;
  return {
    figures: [
      rateFigure("Win", outcomes.win),
      rateFigure("Loss", outcomes.loss),
      ...(hasRounds ? [roundsFigure(result)] : []),
      { label: "Mean wounds", value: formatMean(injuries), note: "carried at the end" },
    ],
    summary: [stepsTable(result, MOST_BARS * (2 / 3)), list([injuriesSentence(result)])],
    sections: [
      section("Steps", stepsChart(result), stepsTable(result, MOST_ROWS)),
      section(
        "Injuries",
        ...(injuries.mean > 0 ? [injuriesChart(result), carriersChart(result)] : [paragraph(injuriesSentence(result))]),
      ),
      section("Length", hasRounds && paragraph(lengthSentence(result)), hasRounds && roundsChart(result)),
      section("Counts and policies", challengesList(scenario), ...firingBlocks(scenario, policyRules, trials)),
    ],
    csv: [
      {
        id: "steps",
        columns: ["step", "kind", "reached", "passed", "passedIfReached", "woundsBefore", "woundsAfter"],
        rows: steps.map(({ name, kind, reached, passed, passedIfReached, woundsBefore, woundsAfter }) => [
          name,
          kind,
          reached.rate,
          passed.rate,
          passedIfReached?.rate,
          woundsBefore,
          woundsAfter,
        ]),
      },
      roundsData(result),
      distributionData("injuries", "wounds", { share: injuries.shares }),
      {
        id: "injuries-by-member",
        columns: ["name", "wounds"],
        rows: injuries.byMember.map(({ name, mean }) => [name, mean]),
      },
      firingData(policyRules),
    ],
  };
}
