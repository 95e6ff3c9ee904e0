import type { BaselineUpdate } from "../../analysis/gate/update.js";
import { type Block, list, paragraph } from "../document.js";
import { idleRulesByFile } from "../idle-rules.js";
import { formatCount, plural } from "../numbers.js";
import { listed } from "../text.js";
import { toleranceText } from "./words.js";

const MOST_NAMED = 20;

export function baselineBlocks({ baseline, tolerance, scenarios, added, changed, removed }: BaselineUpdate): Block[] {
  const exact = scenarios.filter(({ method }) => method === "exact").length;
  const news = Object.entries({ Added: added, Changed: changed, Removed: removed })
    .filter(([, files]) => files.length > 0)
    .map(([what, files]) => `${what}: ${listed(files, MOST_NAMED)}`);
  return [
    paragraph(
      `Recorded ${plural(scenarios.length, "scenario")} (${formatCount(exact)} exactly) in ${baseline}, ` +
        `for a tolerance of ${toleranceText(tolerance)}.`,
    ),
    news.length > 0 ? list(news) : paragraph("Nothing has changed.", "muted"),
    ...idleRulesByFile(scenarios),
  ];
}
