import { max, sampleVariance } from "simple-statistics";
import { BANDS } from "../../../analysis/rate/bands.js";
import { type HeadCounts, isOutlier, type RatedCreature } from "../../../analysis/rate/creatures.js";
import { rankName } from "../../../analysis/rate/ranks.js";
import type { RateResult } from "../../../analysis/rate/rate.js";
import { WAYS_TO_PLAY } from "../../../policy/built-in.js";
import { Z95 } from "../../../stats/intervals.js";
import {
  type Block,
  type Cell,
  NO_FIGURE,
  paragraph,
  type Report,
  section,
  type Table,
  table,
} from "../../document.js";
import { idleRulesWarning } from "../../idle-rules.js";
import { formatCount, plural } from "../../numbers.js";
import { sheetTable } from "../../sheets.js";
import { listed } from "../../text.js";
import { spanOf } from "../words.js";
import { heroCharts, matrixCharts, strengthCharts } from "./charts.js";
import { csvOf } from "./csv.js";
import {
  bandsText,
  countsText,
  outliersOf,
  signedTenths,
  strongestFirst,
  suggestion,
  tenths,
  winPoints,
} from "./words.js";

const ROWS_ON_A_TERMINAL = 30;
const NAMES_IN_A_SENTENCE = 4;

const namesOf = (creatures: readonly RatedCreature[]): string =>
  listed(
    creatures.map(({ name }) => name),
    NAMES_IN_A_SENTENCE,
  );

function headlineOf(result: RateResult): string {
  const { creatures, middleSize, outlier } = result;
  const outliers = outliersOf(result);
  const worst = outliers.map(({ name, offset }) => `${name} (${signedTenths(offset)} in every skill)`);
  const compared = creatures.filter(({ verdict }) => verdict !== "not rated").length;
  const ranks =
    outliers.length > 0
      ? `${outliers.length} of ${plural(creatures.length, "creature")} ${outliers.length === 1 ? "is too strong or weak for its rank" : "are too strong or weak for their rank"}: ${listed(worst, NAMES_IN_A_SENTENCE)}. `
      : `No creature${compared < creatures.length ? " that could be compared" : ""} is ${plural(outlier, "point")} or more from what its rank suggests. `;
  const unfair = creatures.filter(({ headCounts }) =>
    headCounts.some(({ partySize, fair }) => partySize === middleSize && fair.length === 0),
  );
  const fairness =
    unfair.length > 0
      ? `For a party of ${middleSize}, no head count is fair for ${unfair.length <= 2 ? namesOf(unfair) : plural(unfair.length, "creature")}.`
      : `For a party of ${middleSize}, every creature has a head count that is fair.`;
  return (compared > 0 ? ranks : "") + fairness;
}

function subtitleOf({ creatures, heroes, fights, seed }: RateResult): string {
  const { exact = [], sample = [], estimate = [] } = Object.groupBy(fights, ({ method }) => method);
  const trials = spanOf([...new Set(sample.map((fight) => fight.trials))], formatCount);
  const ways = [
    [exact.length, "solved exactly"],
    [sample.length, `sampled with ${trials} trials a party, seed ${seed}`],
    [estimate.length, "hopeless even for the best party"],
  ] as const;
  const how = ways.flatMap(([count, way]) =>
    count === 0 ? [] : count < fights.length ? `${formatCount(count)} ${way}` : way,
  );
  const cast = `${plural(creatures.length, "creature")}, ${plural(heroes.length, "hero", "heroes")}`;
  return `${cast}, ${formatCount(fights.length)} match-ups: ${how.join("; ")}`;
}

function sampleNote({ parties, fights, seed }: RateResult): Block[] {
  const samples = parties
    .filter(({ possible, played }) => played.length < possible)
    .map(({ size, possible, played }) => `${played.length} of the ${formatCount(possible)} parties of ${size}`);
  if (samples.length === 0) return [];
  const errors = fights.map(({ partySize, byParty }) => {
    const { possible = 1 } = parties.find(({ size }) => size === partySize) ?? {};
    if (byParty.length === possible) return 0;
    return byParty.length > 1 ? Math.sqrt(sampleVariance(byParty) * (1 / byParty.length - 1 / possible)) : 1;
  });
  const doubt = plural(Math.min(Math.ceil(100 * Z95 * max(errors)), 100), "point");
  const text = `There are too many parties to play them all, so these figures are from a sample, drawn with the seed ${seed}: ${listed(samples)}. The closest fights may be out by up to ${doubt}. Raise --parties to play more.`;
  return [paragraph(text, "warning")];
}

function offsetCell(creature: RatedCreature): Cell {
  const text = creature.verdict === "not rated" ? NO_FIGURE : signedTenths(creature.offset);
  return isOutlier(creature) ? { text, tone: "bad" } : text;
}

function ratingsTable(result: RateResult, creatures: readonly RatedCreature[]): Table {
  const rows = creatures.map((creature) => [
    creature.name,
    rankName(creature),
    tenths(creature.strength),
    offsetCell(creature),
    ...creature.headCounts.map(({ fair }): Cell => countsText(fair, "–") || { text: "none", tone: "muted" }),
  ]);
  const sizes = result.parties.map(({ size }, index) => `${index === 0 ? "Fair for" : "for"} ${size}`);
  return table(["Creature", "Rank", "Strength", "Offset", ...sizes], rows);
}

function scaleNotes({ creatures }: RateResult): Block[] {
  const unrated = creatures.filter(({ strength }) => strength === null);
  const alone = creatures.filter(({ strength, verdict }) => strength !== null && verdict === "not rated");
  const reason = "without an attack on both sides, or where no skills give even odds, there is nothing to measure";
  return [
    paragraph(
      "A creature of strength 10 is as hard to beat as a typical heroic one with 10 in every skill. An offset of +2 means that it is stronger than others of its rank by 2 points in every skill.",
      "muted",
    ),
    ...(unrated.length > 0 ? [paragraph(`No strength is given for ${namesOf(unrated)}: ${reason}.`, "warning")] : []),
    ...(alone.length > 0
      ? [
          paragraph(
            `There is too little to compare ${namesOf(alone)} with. Add more creatures of the same rank.`,
            "muted",
          ),
        ]
      : []),
  ];
}

function outlierBlocks({ outlier }: RateResult, outliers: readonly RatedCreature[]): Block[] {
  if (outliers.length === 0) return [];
  const rows = outliers.map((creature) => {
    const { name, verdict, offset, fightsLike } = creature;
    const points = Math.max(Math.round(Math.abs(offset ?? 0)), 1);
    const change = `${verdict === "too strong" ? "subtract" : "add"} ${points}`;
    return [name, fightsLike ? rankName(fightsLike) : NO_FIGURE, change, suggestion(creature, outlier)];
  });
  const alone = outliers.filter(({ offsetFrom }) => offsetFrom === "other ranks");
  const note = `No other creature has the rank of ${namesOf(alone)}, so the trend across the other ranks stands in.`;
  return [
    table(["Outlier", "Now as strong as", "To fix it, in every skill", "Or change its rank to"], rows),
    ...(alone.length > 0 ? [paragraph(note, "muted")] : []),
  ];
}

function headCountTable(result: RateResult): Table {
  const cellOf = (counts: HeadCounts): Cell => {
    const parts = BANDS.filter((band) => band === "fair" || counts[band].length > 0);
    const text = parts.map((band) => `${countsText(counts[band], "–") || "none"} ${band}`).join("; ");
    return counts.fair.length > 0 ? text : { text, tone: "muted" };
  };
  const rows = strongestFirst(result).map(({ name, headCounts }) => [name, ...headCounts.map(cellOf)]);
  return table(["Creature", ...result.parties.map(({ size }) => `Against a party of ${size}`)], rows);
}

function heroBlocks({ heroes, parties }: RateResult, mostRows: number, mostNames: number): Block[] {
  if (heroes.every(({ worth }) => worth === null)) {
    const isEveryone = parties.every(({ size }) => size === heroes.length);
    const isTooFew = parties.every(({ played }) => played.length < heroes.length);
    const [everyone, tooFew] = ["every party holds them all", "there are fewer parties of a size than heroes"];
    const reason = isEveryone ? everyone : isTooFew ? tooFew : "every fight is one-sided";
    return [paragraph(`The heroes cannot be compared, because ${reason}.`, "muted")];
  }
  const rows = heroes
    .toSorted((a, b) => (b.worth ?? 0) - (a.worth ?? 0))
    .map(({ name, worth, badAgainst }) => [
      name,
      signedTenths((worth ?? 0) * 100),
      listed(badAgainst, mostNames) || "nothing in particular",
    ]);
  const meaning =
    "Worth is how many points of win rate a party gains by taking this hero instead of another, in close fights.";
  return [
    table(["Hero", "Worth", "Especially bad against"], rows.slice(0, mostRows)),
    paragraph(meaning + moreText(rows.length - mostRows), "muted"),
  ];
}

const moreText = (left: number): string => (left > 0 ? ` The report has ${formatCount(left)} more.` : "");

const spreadOf = ({ play }: RatedCreature): number =>
  Math.max(...play.ways.map(({ winRate }) => winRate)) - Math.min(...play.ways.map(({ winRate }) => winRate));

function playBlocks({ creatures, middleSize, bands }: RateResult): [sentence: Block, ...rest: Block[]] {
  const hanging = creatures.filter(({ play }) => play.hangsOnPlay).sort((a, b) => spreadOf(b) - spreadOf(a));
  const tried = `Each creature's fairest fight against a party of ${middleSize} was replayed with the creatures following other policies (${listed(WAYS_TO_PLAY)})`;
  if (hanging.length === 0) return [paragraph(`${tried}. That made no clear difference to any rating.`)];
  const rows = hanging.map(({ name, play }) => [
    name,
    String(play.count),
    ...play.ways.map(({ winRate, band }) => `${winPoints(winRate, bands)}% ${band}`),
  ]);
  const rates = hanging[0].play.ways.map(({ winRate }) => winRate);
  return [
    paragraph(
      `${tried}. For ${hanging.length} of ${plural(creatures.length, "creature")}, the difficulty depends on how the game master plays: ${namesOf(hanging)}. Against ${hanging[0].name}, the party wins from ${spanOf(rates, (rate) => `${winPoints(rate, bands)}%`)}.`,
    ),
    table(
      ["Creature", "Head count", ...WAYS_TO_PLAY],
      rows,
      "The win rate of a few parties, by how the creatures play",
    ),
  ];
}

export function rateReport(result: RateResult): Report {
  const { parties, policies, sheets } = result;
  const [ranked, outliers, play] = [strongestFirst(result), outliersOf(result), playBlocks(result)];
  const odd = new Set(outliers.slice(0, ROWS_ON_A_TERMINAL));
  const shown = new Set([...new Set([...odd, ...ranked])].slice(0, ROWS_ON_A_TERMINAL));
  const played = `The heroes play ${listed(policies.party)}, and the creatures ${listed(policies.opponents)}.`;
  const fair = `The last columns are the head counts that are fair for a party of each size. ${bandsText(result)}`;
  const sizes = parties.map(({ size }) => size);
  return {
    title: `Ratings: ${result.name}`,
    subtitle: subtitleOf(result),
    headline: headlineOf(result),
    opening: [...idleRulesWarning(result.idleRules), ...sampleNote(result)],
    summary: [
      ratingsTable(
        result,
        ranked.filter((creature) => shown.has(creature)),
      ),
      ...scaleNotes(result),
      paragraph(fair + moreText(ranked.length - shown.size), "muted"),
      ...outlierBlocks(result, [...odd]),
      ...heroBlocks(result, ROWS_ON_A_TERMINAL, NAMES_IN_A_SENTENCE - 1),
      play[0],
    ],
    sections: [
      section(
        "How strong each creature is",
        ...outlierBlocks(result, outliers),
        ...strengthCharts(result),
        ratingsTable(result, ranked),
        ...scaleNotes(result),
      ),
      section(
        "How many make a fight",
        paragraph(`${bandsText(result)} Each figure is the mean over the parties of that size. ${played}`),
        ...sizes.flatMap((size) => matrixCharts(result, size)),
        headCountTable(result),
      ),
      section("The heroes", ...heroCharts(result), ...heroBlocks(result, Infinity, 2 * NAMES_IN_A_SENTENCE)),
      section("How the game master plays", ...play),
      section("How the sheets were read", ...sheets.map(sheetTable)),
    ],
    data: result,
    csv: csvOf(result),
  };
}
