// Rates a bestiary against a roster of heroes.
import { sum } from "simple-statistics";
import { DEFAULT_SEED } from "../../engine/seed.js";
import { forEachInParallel } from "../../engine/simulate.js";
import type { Values } from "../../options/option.js";
import { type Member, SIDES, type SideName } from "../../rules/member.js";
import { formatCount } from "../../scenario/counting.js";
import { splitTab, stemOf } from "../../scenario/files.js";
import { InputError } from "../../scenario/problems.js";
import type { Sheet } from "../../scenario/sheets/summary.js";
import { RESULT_FORMAT } from "../../stats/result.js";
import type { GridHeading } from "../grid/odds.js";
import type { Running } from "../options.js";
import { policiesOn } from "../policy-labels.js";
import { type Bands, bandOf, bandsIn } from "./bands.js";
import type { Cast } from "./cast.js";
import { headCountsOf, isOutlier, playOtherwise, type RatedCreature, type RatedFight, verdictOn } from "./creatures.js";
import { type RatedHero, rateHeroes } from "./heroes.js";
import type { RATE_OPTIONS } from "./options.js";
import { type Parties, panelOf, partiesOf, possibleParties, sizesFor } from "./parties.js";
import { usualLevels } from "./ranks.js";
import { HEAD_COUNTS, Referee } from "./referee.js";
import { Scale } from "./strength.js";
import { normsOf, rankOfStrength, rankThatFits } from "./suggest.js";

const USUAL_OUTLIER = 2;
/** Enough for every party that six heroes can make. */
const USUAL_PARTIES = 20;
const MOST_FIGHTS = 1_000_000;
/** Finding a strength or a rank plays about this many match-ups, which is what progress is counted in. */
const STEPS_IN_A_RATING = 8;

type Options = Omit<Values<typeof RATE_OPTIONS>, "party" | "attacks"> & Running;

export interface RateResult extends GridHeading<"rate">, Pick<Cast, "rosters"> {
  bands: Bands;
  /** The offset, either way, from which a creature is too strong or too weak. */
  outlier: number;
  /** The policies that each side follows, as reports show them. */
  policies: Record<SideName, string[]>;
  /** The party size at which strength and the game master's play are measured. */
  middleSize: number;
  /** In the bestiary's order. */
  creatures: RatedCreature[];
  heroes: RatedHero[];
  /** By creature, then party size, then head count. */
  fights: RatedFight[];
  /** A fight's `byParty` is in the order of `played`. */
  parties: { size: number; possible: number; played: { heroes: string[]; seed: string }[] }[];
  sheets: Sheet[];
}

export async function rate({ everyone, rosters, sheets }: Cast, options: Options): Promise<RateResult> {
  const { seed = DEFAULT_SEED, outlier = USUAL_OUTLIER } = options;
  const { party: heroes, opponents: creatures } = everyone;
  const bands = bandsIn(options.bands);
  const bySize = partiesFor(heroes, creatures.length, { ...options, seed });
  const middle = bySize[Math.floor((bySize.length - 1) / 2)];
  const referee = new Referee(everyone, options);
  const panel = panelOf(heroes, middle, seed);
  const scale = new Scale(referee, panel);

  const meetings = creatures.flatMap((creature) => bySize.map((parties) => ({ creature, parties })));
  const progress = { done: 0, total: meetings.length * HEAD_COUNTS.length + creatures.length * STEPS_IN_A_RATING };
  const inParallel = <Item, Done>(items: Item[], steps: number, job: (item: Item) => Promise<Done>): Promise<Done[]> =>
    forEachInParallel(items, options, async (item) => {
      const done = await job(item);
      progress.done += steps;
      options.onProgress?.({ ...progress });
      return done;
    });

  const met = await inParallel(meetings, HEAD_COUNTS.length, async ({ creature, parties }) =>
    (await referee.playEveryCount(creature, parties)).map((played, index): RatedFight => {
      const band = bandOf(played.winRate, bands);
      return { creature: creature.name, count: HEAD_COUNTS[index], partySize: parties.size, band, ...played };
    }),
  );
  const fights = met.flat();
  const idleRules = referee.rules.idle;
  const fightsOf = Map.groupBy(fights, ({ creature }) => creature);
  const against = ({ name }: Member, { size }: Parties): RatedFight[] =>
    (fightsOf.get(name) ?? []).filter(({ partySize }) => partySize === size);

  const measured = await inParallel(creatures, STEPS_IN_A_RATING, async (creature) => ({
    creature,
    play: await playOtherwise(referee, creature, panel, against(creature, middle), bands),
    found: await scale.measure(creature),
  }));
  const levelled = measured.map(({ creature, found }) => found && { ...creature, ...found });
  const usual = usualLevels(
    levelled.filter((one) => one !== null),
    outlier,
  );
  const rated = measured.map(({ creature, play, found }, index): RatedCreature => {
    const expected = levelled[index] && usual.get(levelled[index]);
    const offset = found && expected ? found.level - expected.level : null;
    return {
      name: creature.name,
      importance: creature.importance,
      tier: creature.tier,
      strength: found?.strength ?? null,
      offset,
      offsetFrom: expected?.basis ?? null,
      verdict: verdictOn(offset, expected, outlier),
      suggestedRank: null,
      fightsLike: null,
      headCounts: bySize.map((parties) => headCountsOf(against(creature, parties))),
      play,
    };
  });

  const norms = normsOf(levelled.flatMap((one, index) => (one && rated[index].verdict === "fits" ? one : [])));
  const outliers = [...rated.keys()].filter((index) => isOutlier(rated[index]));
  progress.total += outliers.length * STEPS_IN_A_RATING;
  await inParallel(outliers, STEPS_IN_A_RATING, async (index) => {
    const one = rated[index];
    one.suggestedRank = await rankThatFits(scale, creatures[index], one.offset as number, norms, outlier);
    one.fightsLike = rankOfStrength(one, one.strength as number, norms, outlier);
  });

  const method = (["exact", "sample"] as const).find((one) => fights.every((fight) => fight.method === one));
  const { path, tab } = splitTab(rosters.bestiary.file);
  const [party, opponents] = SIDES.map((side) => policiesOn(everyone, side).map(({ label }) => label));
  return {
    format: RESULT_FORMAT,
    analysis: "rate",
    name: tab ?? stemOf(path),
    method: method ?? "mixed",
    seed,
    idleRules,
    rosters,
    bands,
    outlier,
    policies: { party, opponents },
    middleSize: middle.size,
    creatures: rated,
    heroes: rateHeroes(
      heroes,
      creatures.map((creature) => ({
        name: creature.name,
        meetings: bySize.map((parties) => ({ parties, fights: against(creature, parties) })),
      })),
    ),
    fights,
    parties: bySize.map(({ played, ...sized }) => ({
      ...sized,
      played: played.map((one) => ({ heroes: one.heroes.map(({ name }) => name), seed: one.seed })),
    })),
    sheets,
  };
}

function partiesFor(heroes: Member[], creatures: number, options: Options & { seed: string }): Parties[] {
  const { parties: most = Math.max(USUAL_PARTIES, 2 * heroes.length), seed } = options;
  const sizes = sizesFor(heroes.length, options.sizes);
  const parties = sum(sizes.map((size) => Math.min(possibleParties(heroes.length, size), most)));
  const fights = parties * creatures * HEAD_COUNTS.length;
  if (fights > MOST_FIGHTS) {
    throw new InputError({
      message: `That makes ${formatCount(fights)} fights, and the limit is ${formatCount(MOST_FIGHTS)}`,
      remedy: "Give fewer --sizes or --parties, or rate the bestiary in parts",
    });
  }
  return sizes.map((size) => partiesOf(heroes, size, most, seed));
}
