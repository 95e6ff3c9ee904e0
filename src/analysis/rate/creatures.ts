// Each creature's rating, from its fights.
import { WAYS_TO_PLAY } from "../../policy/built-in.js";
import type { Member } from "../../rules/member.js";
import { isBuiltIn } from "../scenes.js";
import { BANDS, type Band, type Bands, bandOf } from "./bands.js";
import type { Parties } from "./parties.js";
import type { Rank, Usual } from "./ranks.js";
import { nearestTo, type Played, type Referee } from "./referee.js";
import type { Suggestion } from "./suggest.js";

/** A win rate that only slips over the edge of its band does not hang on anything. */
const TELLING_CHANGE = 0.1;

export interface RatedFight extends Played {
  creature: string;
  count: number;
  partySize: number;
  band: Band;
}

export type HeadCounts = { partySize: number } & Record<Band, number[]>;

/** The creature's fight that is nearest to fair, under each way that a game master might play it. */
export interface PlayedOtherwise {
  count: number;
  partySize: number;
  ways: { policy: string; winRate: number; band: Band }[];
  /** Some way moves it clearly into another band. */
  hangsOnPlay: boolean;
}

export interface RatedCreature extends Rank {
  name: string;
  /** The score in every skill of a plain typical heroic creature that is as hard to beat. Null if there is none. */
  strength: number | null;
  /** The points in every skill by which it is stronger than the others of its rank suggest. */
  offset: number | null;
  offsetFrom: Usual["basis"] | null;
  /** An offset from an assumed trend is too rough to judge by. */
  verdict: "too strong" | "too weak" | "fits" | "not rated";
  /** For an outlier: the rank that suits its skills, and its offset there. Null if none suits them better than its own. */
  suggestedRank: Suggestion | null;
  /** For an outlier: the rank whose creatures are nearest in strength to it as it stands. */
  fightsLike: Rank | null;
  headCounts: HeadCounts[];
  play: PlayedOtherwise;
}

export function headCountsOf(fights: readonly RatedFight[]): HeadCounts {
  const counts = BANDS.map((band) => [band, fights.filter((fight) => fight.band === band).map(({ count }) => count)]);
  return { partySize: fights[0].partySize, ...Object.fromEntries(counts) };
}

export const isOutlier = ({ verdict }: RatedCreature): boolean => verdict === "too strong" || verdict === "too weak";

export function verdictOn(
  offset: number | null,
  usual: Usual | null | undefined,
  outlier: number,
): RatedCreature["verdict"] {
  if (offset === null || usual?.basis === "an assumed trend") return "not rated";
  // An offset is shown to a tenth, and one that reads as 2.0 is not under 2.
  if (Math.round(Math.abs(offset) * 10) / 10 < outlier) return "fits";
  return offset > 0 ? "too strong" : "too weak";
}

export async function playOtherwise(
  referee: Referee,
  creature: Member,
  panel: Parties,
  fights: readonly RatedFight[],
  bands: Bands,
): Promise<PlayedOtherwise> {
  const { count, partySize } = nearestTo((bands.easy + bands.fair) / 2, fights);
  const matchup = { creature, count, parties: panel, isRough: true, isAside: true };
  const own = referee.everyone.policies.find(({ name }) => name === creature.policy);
  const usual = await referee.play(matchup);
  const ways: PlayedOtherwise["ways"] = [];
  let hangsOnPlay = false;
  for (const policy of WAYS_TO_PLAY) {
    const isOwn = own?.name === policy && isBuiltIn(own);
    const { winRate, low, high } = isOwn ? usual : await referee.play({ ...matchup, policy });
    const band = bandOf(winRate, bands);
    const isClear = Math.abs(winRate - usual.winRate) >= TELLING_CHANGE && (low > usual.high || high < usual.low);
    hangsOnPlay ||= isClear && band !== bandOf(usual.winRate, bands);
    ways.push({ policy, winRate, band });
  }
  return { count, partySize, ways, hangsOnPlay };
}
