import type { BalanceResult } from "../../../analysis/balance/balance.js";
import type { BalanceCell } from "../../../analysis/balance/findings.js";
import { STANDINGS, type Standing, type TemplateSide } from "../../../analysis/templates/sides.js";
import { barChart } from "../../charts/bars.js";
import { COLORS } from "../../charts/theme.js";
import type { Chart } from "../../document.js";
import { plural } from "../../numbers.js";
import { type Matrix, rateHeatmap, roundsHeatmap } from "../grid.js";
import { stepName, stepWhom, worthText } from "./words.js";

const standingName = ({ importance, tier }: Standing): string => `${importance} ${tier}`;
const STANDING_NAMES = STANDINGS.map(standingName);
const placeOf = (standing: Standing): number => STANDING_NAMES.indexOf(standingName(standing));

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
export function partyMatrices({ heads, cells }: BalanceResult): [wins: Chart, rounds: Chart] {
  return pair("opponents", "Against plain opponents", {
    columns: { title: "How many opponents", labels: heads.map(String) },
    rows: { title: "Opponents", labels: STANDING_NAMES },
    cells: cells.map((odds) => ({ column: heads.indexOf(odds.opponents.heads), row: placeOf(odds.opponents), odds })),
  });
}

/** Templates of every standing, so many in the party (rows) against so many opponents (columns). */
export function standingMatrices(
  { cells }: BalanceResult,
  partyHeads: number,
  heads: number,
): [wins: Chart, rounds: Chart] {
  return pair(`${partyHeads}-against-${heads}`, `${partyHeads} against ${heads}`, {
    columns: { title: plural(heads, "opponent"), labels: STANDING_NAMES },
    rows: { title: `Party of ${partyHeads}`, labels: STANDING_NAMES },
    cells: cells.flatMap((odds) =>
      odds.party?.heads === partyHeads && odds.opponents.heads === heads
        ? { column: placeOf(odds.opponents), row: placeOf(odds.party), odds }
        : [],
    ),
  });
}

/** Typical heroics on both sides, by head count. */
export function headMatrices({ partyHeads, heads, cells }: BalanceResult): [wins: Chart, rounds: Chart] {
  const isPlain = (side: TemplateSide | null): side is TemplateSide =>
    side?.importance === "typical" && side.tier === "heroic";
  return pair("heads", "Typical heroics", {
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
  return (["importance", "tier"] as const).map((of) => {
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
