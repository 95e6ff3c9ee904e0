import { clearlyRises, type Measured } from "./odds.js";

/** `flat` means no change at all if the cells are exact, and none beyond noise otherwise. */
export type Trend = "rises" | "falls" | "mixed" | "flat";

/** How the win rate goes along each of these lines of cells, taken together. */
export function trendOf(lines: readonly (readonly Measured[])[], z: number): Trend {
  const [rises, falls] = [lines, lines.map((line) => line.toReversed())].map((all) =>
    all.some((line) => risesSomewhere(line, z)),
  );
  if (rises) return falls ? "mixed" : "rises";
  return falls ? "falls" : "flat";
}

/** Against the lowest cell so far, since a slow climb can be lost in noise from one neighbour to the next. */
function risesSomewhere(line: readonly Measured[], z: number): boolean {
  let lowest = line[0];
  return line.some((cell) => {
    if (cell.winRate < lowest.winRate) lowest = cell;
    return clearlyRises(lowest, cell, z);
  });
}
