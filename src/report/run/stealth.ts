import type { GiveawayFigures, StealthResult } from "../../stats/result.js";
import { barChart, stackedBars } from "../charts/bars.js";
import { OUTCOME_COLORS } from "../charts/theme.js";
import { type Chart, section, type Table, table } from "../document.js";
import { formatAverage, formatRate, formatShare } from "../numbers.js";
import { capitalised } from "../text.js";
import { outcomeSeries, RATE_AXIS, rateFigure, ratesOf } from "./outcomes.js";
import { type KindParts, largest, MOST_BARS, MOST_ROWS } from "./parts.js";

const placeOf = ({ stage, approach }: GiveawayFigures): string =>
  approach === stage ? stage : `${stage}, ${approach}`;

/** For the middle of a sentence. */
export function giveawayName(giveaway: GiveawayFigures): string {
  const { what, cover } = giveaway;
  const thing = what === null ? "arriving noticed with no cover" : `${cover ? "the cover " : ""}“${what}”`;
  return `${thing} at “${placeOf(giveaway)}”`;
}

/** All of them, or those that catch the most. */
const stagesShown = ({ stages }: StealthResult, most: number): StealthResult["stages"] =>
  largest(stages, most, ({ caught }) => caught.rate);

function stagesTable(result: StealthResult, most: number): Table {
  const rows = stagesShown(result, most).map(({ name, reached, caught }) => [
    name,
    formatRate(reached),
    formatRate(caught),
  ]);
  const caption = rows.length < result.stages.length ? `The ${most} stages that catch the most` : undefined;
  return table(["Stage", "Get this far", "Caught here"], rows, caption);
}

function funnelChart(result: StealthResult): Chart {
  const stages = stagesShown(result, MOST_BARS);
  const shown = stages.length < result.stages.length ? ` These are the ${MOST_BARS} stages that catch the most.` : "";
  return {
    type: "chart",
    id: "funnel",
    title: "Where attempts end",
    description: `Each bar is the share of all attempts that get as far as that stage.${shown}`,
    spec: stackedBars({
      stacks: stages.map(({ name, reached, caught }) => ({
        label: name,
        values: [reached.rate - caught.rate, caught.rate],
        text: `${formatRate(caught)} caught`,
      })),
      series: [
        { ...outcomeSeries("clean"), label: "Get past" },
        { ...outcomeSeries("caught"), label: "Caught here" },
      ],
      axis: RATE_AXIS,
    }),
    table: stagesTable(result, MOST_ROWS),
  };
}

const GIVEAWAY_CHARTS = {
  noticed: {
    id: "noticed",
    title: "What got them noticed",
    description: "How many of the party each roll gets noticed in an average attempt, even if a cover then holds.",
    column: "Noticed per attempt",
    color: OUTCOME_COLORS.risky,
    format: "number",
    textOf: formatAverage,
  },
  caught: {
    id: "giveaways",
    title: "What got them caught",
    description: "The share of all attempts that each roll ends. Where a cover fails, the cover takes the blame.",
    column: "Attempts ended",
    color: OUTCOME_COLORS.caught,
    format: "percent",
    textOf: formatShare,
  },
} as const;

/** Which rolls gave the party away, worst first. Undefined where none ever did. */
function giveawaysChart({ giveaways, trials }: StealthResult, figure: "noticed" | "caught"): Chart | undefined {
  const { column, color, format, textOf, ...words } = GIVEAWAY_CHARTS[figure];
  const bars = giveaways
    .filter((giveaway) => giveaway[figure] > 0)
    .sort((a, b) => b[figure] - a[figure])
    .map((giveaway) => ({
      label: `${placeOf(giveaway)}: ${giveaway.what ?? "no cover"}${giveaway.cover ? " (cover)" : ""}`,
      value: giveaway[figure],
      text: textOf(giveaway[figure], trials),
      color,
    }));
  if (bars.length === 0) return undefined;
  return {
    type: "chart",
    ...words,
    spec: barChart({ bars: bars.slice(0, MOST_BARS), axis: { format } }),
    table: table(
      ["Roll", column],
      bars.slice(0, MOST_ROWS).map(({ label, text }) => [label, text]),
    ),
  };
}

export function stealthParts(result: StealthResult): KindParts {
  const { stages, giveaways, trials } = result;
  const choices = stages
    .filter(({ approaches }) => approaches.length > 1)
    .flatMap(({ name, approaches }) =>
      approaches.map((approach) => [name, approach.name, formatShare(approach.share, trials)]),
    );
  return {
    figures: ratesOf(result).map(([outcome, rate]) => rateFigure(capitalised(outcome), rate)),
    summary: stages.length > 1 ? [stagesTable(result, MOST_BARS / 2)] : [],
    sections: [
      section(
        "Stages",
        stages.length > 1 && funnelChart(result),
        choices.length > 0 && table(["Stage", "Approach", "Share of attempts"], choices, "Approaches taken"),
      ),
      section("Giveaways", giveawaysChart(result, "noticed"), giveawaysChart(result, "caught")),
    ],
    csv: [
      {
        id: "stages",
        columns: ["stage", "reached", "caught"],
        rows: stages.map(({ name, reached, caught }) => [name, reached.rate, caught.rate]),
      },
      {
        id: "giveaways",
        columns: ["stage", "approach", "what", "cover", "noticed", "caught"],
        rows: giveaways.map(({ stage, approach, what, cover, noticed, caught }) => [
          stage,
          approach,
          what,
          cover,
          noticed,
          caught,
        ]),
      },
    ],
  };
}
