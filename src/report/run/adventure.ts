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

const LOST_HERE = "“Lost here” is the share of all parties whose adventure ends at that step in anything but a win.";

const failedShare = ({ reached, passed }: StepFigures): number => Math.max(reached.rate - passed.rate, 0);

/** Where there are too many to show: first those at which adventures are lost, and then those that are failed most. */
const gravest = (steps: readonly StepFigures[], most: number): StepFigures[] =>
  largest(steps, most, (step) => (step.lost.rate > 0 ? 1 + step.lost.rate : failedShare(step)));

function stepsTable({ steps }: AdventureResult, most: number): Table {
  const rows = gravest(steps, most).map(({ name, reached, passedIfReached, lost, woundsAfter }) => [
    name,
    formatRate(reached),
    passedIfReached ? formatRate(passedIfReached) : NO_FIGURE,
    formatRate(lost),
    woundsAfter === null ? NO_FIGURE : formatAverage(woundsAfter, reached.count ?? 0),
  ]);
  const caption = steps.length > most ? `The ${most} steps that go worst` : undefined;
  return table(["Step", "Reached", "Passed if reached", "Lost here", "Wounds after"], rows, caption);
}

function stepsChart({ steps }: AdventureResult): Chart {
  const shown = steps.length > MOST_BARS ? ` These are the ${MOST_BARS} steps that go worst.` : "";
  return {
    type: "chart",
    id: "steps",
    title: "Reaching and passing each step",
    description: `Each bar is the share of all adventures that reach the step. Failing one need not end the adventure.${shown}`,
    spec: stackedBars({
      stacks: gravest(steps, MOST_BARS).map((step) => ({
        label: step.name,
        // A file may end the adventure badly on a step that was passed.
        values: [
          Math.min(step.passed.rate, step.reached.rate - step.lost.rate),
          Math.max(failedShare(step) - step.lost.rate, 0),
          step.lost.rate,
        ],
        text: `${formatRate(step.reached)} reach it`,
      })),
      series: [
        { ...outcomeSeries("win"), label: "Passed" },
        { ...outcomeSeries("draw"), label: "Failed" },
        { ...outcomeSeries("loss"), label: "Lost here" },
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
    summary: [stepsTable(result, MOST_BARS * (2 / 3)), list([LOST_HERE, injuriesSentence(result)])],
    sections: [
      section("Steps", stepsChart(result), stepsTable(result, MOST_ROWS), paragraph(LOST_HERE, "muted")),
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
        columns: ["step", "kind", "reached", "passed", "passedIfReached", "woundsBefore", "woundsAfter", "lost"],
        rows: steps.map(({ name, kind, reached, passed, passedIfReached, woundsBefore, woundsAfter, lost }) => [
          name,
          kind,
          reached.rate,
          passed.rate,
          passedIfReached?.rate,
          woundsBefore,
          woundsAfter,
          lost.rate,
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
