import { keyOutcomes, ROUNDING, rateOf } from "../../../analysis/odds.js";
import { changeIn, isReal, mostMoved } from "../../../analysis/paired/effects.js";
import type { OtherReading, ReadingsResult } from "../../../analysis/readings/readings.js";
import { settingTexts } from "../../../analysis/varied.js";
import { OUTCOMES, type Outcome } from "../../../rules/setups.js";
import { type Block, list, paragraph, type Report, section, table } from "../../document.js";
import { idleRulesWarning } from "../../idle-rules.js";
import { formatRate } from "../../numbers.js";
import { listed } from "../../text.js";
import {
  changeCharts,
  changeText,
  effectCells,
  effectColumns,
  effectsCsv,
  marked,
  movement,
  subtitleOf,
  tableKey,
  valueText,
} from "../paired.js";
import { figureName } from "../words.js";

/** A reading that moves a result by less than a point is not worth a designer's worry. */
const NOTABLE = 0.01;

/** "whoRolls: players", or "die: d20, base: 10". */
function labelOf({ changes }: OtherReading, end: "before" | "after" = "after"): string {
  return changes.map((change) => `${change.path.split(".").at(-1)}: ${valueText(change[end])}`).join(", ");
}

function settingsOf({ changes }: OtherReading): string {
  return settingTexts(Object.fromEntries(changes.map(({ path, after }) => [path, after]))).join("; ");
}

function headlineOf(result: ReadingsResult): string {
  const { kind, method, reference, readings, cannotMatter } = result;
  const [first] = keyOutcomes(kind);
  const standing = `The ${figureName(first)} is ${formatRate(rateOf(reference, first))}`;
  if (readings.length + cannotMatter.length === 0) return `${standing}. No assumed reading bears on this ${kind}.`;
  const notable = readings.flatMap((reading) => {
    const outcome = mostMoved(kind, reading);
    return outcome && Math.abs(changeIn(reading, outcome).difference) >= NOTABLE - ROUNDING ? { reading, outcome } : [];
  });
  if (notable.length === 0) {
    return `${standing}, and no other reading ${method === "exact" ? "moves" : "was shown to move"} it by a point.`;
  }
  const [{ reading, outcome }] = notable;
  const others = [...new Set(notable.map((one) => one.reading.path))].slice(1).map((path) => path.split(".")[1]);
  const also = others.length > 0 ? ` Other readings of ${listed(others)} also move the result by a point or more.` : "";
  const doubt = reading.meaning.charAt(0).toLowerCase() + reading.meaning.slice(1);
  const effect = `it takes ${movement(result, reading, outcome)}`;
  return `The reading that matters most is “${labelOf(reading)}” (${doubt}): ${effect}.${also}`;
}

/** Turning draws into losses leaves the win rate alone, yet a table would notice. */
function hiddenMoves({ kind, readings }: ReadingsResult): Block[] {
  const outcomes: readonly Outcome[] = OUTCOMES[kind];
  return readings.flatMap((reading) => {
    const moved = outcomes.filter((outcome) => isReal(changeIn(reading, outcome)));
    const isHidden = !mostMoved(kind, reading) && moved.some((one) => changeIn(reading, one).difference >= NOTABLE);
    const moves = moved.map((outcome) => `${outcome} ${changeText(changeIn(reading, outcome))}`);
    return isHidden ? paragraph(`With “${labelOf(reading)}”, other outcomes do move: ${listed(moves)} points.`) : [];
  });
}

function idleReadings({ cannotMatter }: ReadingsResult): string[] {
  const reasons = [...new Set(cannotMatter.map(({ reason }) => reason))];
  return reasons.map((reason) => {
    const labels = cannotMatter.filter((one) => one.reason === reason).map((one) => labelOf(one));
    return `${reason} (${labels.join("; ")}).`;
  });
}

export function readingsReport(result: ReadingsResult): Report {
  const { readings, cannotMatter } = result;
  const rows = readings.map((reading) => [marked(result, labelOf(reading), reading), ...effectCells(result, reading)]);
  const ranking = table(["Other reading", ...effectColumns(result)], rows);
  const figures = readings.length > 0 ? [ranking, tableKey(result, readings), ...hiddenMoves(result)] : [];
  const idle = cannotMatter.length > 0 ? [list(idleReadings(result))] : [];
  const labelled = readings.map((reading) => ({ ...reading, label: labelOf(reading) }));
  const meanings = readings.map((one) => [labelOf(one), one.meaning, labelOf(one, "before")]);
  const all = [...readings, ...cannotMatter];
  return {
    title: `Assumed readings: ${result.name}`,
    subtitle: subtitleOf(result),
    headline: headlineOf(result),
    opening: [
      ...idleRulesWarning(result.idleRules),
      ...(result.cannotPlay ?? []).map((one) =>
        paragraph(`“${labelOf(one)}” was not tried. ${one.reason}.`, "warning"),
      ),
    ],
    summary: [...figures, ...(idle.length > 0 ? [paragraph("These cannot matter here:"), ...idle] : [])],
    sections: [
      section(
        "How far each reading moves the result",
        all.length > 0 &&
          paragraph("The rulebook leaves these rules open. Each is changed alone, from the rules in force."),
        ...changeCharts(result, labelled, { id: "readings", title: "Other readings" }),
        ...figures,
      ),
      section("What they mean", readings.length > 0 && table(["Other reading", "The doubt", "In force"], meanings)),
      section("Readings that cannot matter here", ...idle),
    ],
    data: result,
    csv: [
      effectsCsv(
        result,
        ["reading", "settings"],
        ["(in force)", null],
        readings.map((reading) => [[reading.path, settingsOf(reading)], reading]),
      ),
      {
        id: "cannot-matter",
        columns: ["reading", "settings", "reason"],
        rows: cannotMatter.map((reading) => [reading.path, settingsOf(reading), reading.reason]),
      },
    ],
  };
}
