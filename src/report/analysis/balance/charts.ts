import type { BalanceResult } from "../../../analysis/balance/balance.js";
import type { BalanceCell, Highlight } from "../../../analysis/balance/findings.js";
import { winOf } from "../../../analysis/grid/odds.js";
import { type Standing, sideName, type TemplateSide } from "../../../analysis/templates/sides.js";
import { barChart } from "../../charts/bars.js";
import { COLORS } from "../../charts/theme.js";
import type { Chart } from "../../document.js";
import { plural } from "../../numbers.js";
import { RATE_AXIS, rateBar } from "../../run/outcomes.js";
import { capitalised } from "../../text.js";
import { type Matrix, rateHeatmap, roundsHeatmap } from "../grid.js";
import { roughly } from "../words.js";
import { stepName, stepWhom, worthText } from "./words.js";

const standingName = ({ importance, tier }: Standing): string => `${importance} ${tier}`;

/** The standings that were tried, as one axis of a matrix. */
function standingAxis({ tiers, importances }: BalanceResult): {
  labels: string[];
  placeOf(standing: Standing): number;
} {
  const labels = tiers.flatMap((tier) => importances.map((importance) => standingName({ importance, tier })));
  return { labels, placeOf: (standing) => labels.indexOf(standingName(standing)) };
}

/** The win rate before and after a step. A finding about one fight needs no picture. */
export function stepChart({ worst: { cells } }: Highlight, place: number): Chart | undefined {
  if (cells.length < 2) return undefined;
  const [before, after] = cells.map(({ successes }) => successes);
  const bars = cells.map((cell) => ({
    ...rateBar(`Against ${sideName(cell.opponents)}`, winOf(cell)),
    text: roughly(cell.winRate),
  }));
  return {
    type: "chart",
    id: `finding-${place + 1}`,
    title: cells[0].party ? `Win rate of ${sideName(cells[0].party)}` : "The party's win rate",
    description: `The successes needed ${before === after ? "stay at" : `go from ${before} to`} ${after}.`,
    spec: barChart({ bars, axis: RATE_AXIS }),
  };
}

/** Templates against their equals. Undefined where no head count was tried on both sides. */
export function evenMatrix(result: BalanceResult): Chart | undefined {
  const even = result.cells.filter(({ isEven, party }) => isEven && party);
  if (even.length === 0) return undefined;
  const heads = [...new Set(even.map(({ opponents }) => opponents.heads))];
  const { labels, placeOf } = standingAxis(result);
  const marks = even.some(({ meetsTarget }) => meetsTarget) ? " An outlined match is on target." : "";
  return rateHeatmap(
    { id: "even-matches", title: "Even matches", description: `How often the party beats its equals.${marks}` },
    {
      columns: { title: "Members on each side", labels: heads.map(String) },
      rows: { title: "Both sides are", labels },
      cells: even.map((odds) => ({
        column: heads.indexOf(odds.opponents.heads),
        row: placeOf(odds.opponents),
        odds,
        ...(odds.meetsTarget && { outline: "solid" as const }),
      })),
    },
  );
}

function pair(id: string, title: string, matrix: Matrix): [wins: Chart, rounds: Chart] {
  return [
    rateHeatmap({ id: `win-rate-${id}`, title, description: "How often the party wins." }, matrix),
    roundsHeatmap(
      { id: `rounds-${id}`, title: `${title}: length`, description: "How long it lasts on average." },
      matrix,
    ),
  ];
}

/** A scenario's party against every standing (rows) and head count (columns) of opponents. */
export function partyMatrices(result: BalanceResult): [wins: Chart, rounds: Chart] {
  const { heads, cells } = result;
  const { labels, placeOf } = standingAxis(result);
  return pair("opponents", "Against plain opponents", {
    columns: { title: "How many opponents", labels: heads.map(String) },
    rows: { title: "Opponents", labels },
    cells: cells.map((odds) => ({ column: heads.indexOf(odds.opponents.heads), row: placeOf(odds.opponents), odds })),
  });
}

/** Templates of every standing, so many in the party (rows) against so many opponents (columns). */
export function standingMatrices(
  result: BalanceResult,
  partyHeads: number,
  heads: number,
): [wins: Chart, rounds: Chart] {
  const { labels, placeOf } = standingAxis(result);
  return pair(`${partyHeads}-against-${heads}`, `${partyHeads} against ${heads}`, {
    columns: { title: plural(heads, "opponent"), labels },
    rows: { title: `Party of ${partyHeads}`, labels },
    cells: result.cells.flatMap((odds) =>
      odds.party?.heads === partyHeads && odds.opponents.heads === heads
        ? { column: placeOf(odds.opponents), row: placeOf(odds.party), odds }
        : [],
    ),
  });
}

/** The first of the usual parties' standing on both sides, by head count. */
export function headMatrices({
  partyHeads,
  heads,
  cells,
  usual: [{ party: usual }],
}: BalanceResult): [wins: Chart, rounds: Chart] {
  const isPlain = (side: TemplateSide | null): side is TemplateSide =>
    side?.importance === usual.importance && side.tier === usual.tier;
  return pair("heads", capitalised(`${standingName(usual)}s`), {
    columns: { title: "How many opponents", labels: heads.map(String) },
    rows: { title: "Party of", labels: partyHeads.map(String) },
    cells: cells.flatMap((odds: BalanceCell) =>
      isPlain(odds.party) && isPlain(odds.opponents)
        ? { column: heads.indexOf(odds.opponents.heads), row: partyHeads.indexOf(odds.party.heads), odds }
        : [],
    ),
  });
}

/** A chart for steps of importance, and one for steps of tier, on one scale. */
export function worthCharts({ worth: { steps } }: BalanceResult): Chart[] {
  const ends = steps.flatMap(({ worth }) => (worth ? [worth.low, worth.high] : []));
  const domain: [number, number] = [Math.floor(Math.min(0, ...ends)), Math.ceil(Math.max(1, ...ends))];
  return [...new Set(steps.map(({ of }) => of))].map((of) => {
    const bars = steps
      .filter((step) => step.of === of)
      .map((step) => ({
        label: `${stepName(step)}, for ${stepWhom(step)}`,
        text: worthText(step.worth),
        value: step.worth?.points ?? 0,
        low: step.worth?.low,
        high: step.worth?.high,
        color: of === "tier" ? COLORS.green : COLORS.blue,
      }));
    return {
      type: "chart",
      id: `worth-of-${of}`,
      title: `A step of ${of}`,
      description: "In points added to every skill.",
      spec: barChart({ bars, axis: { title: "Skill points", domain } }),
    };
  });
}
